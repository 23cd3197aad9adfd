# yaml-language-server: $schema=../../schemas/cards.json
- id: well
  title: Pozzo
  type: Edificio
  cost: 2
  image: well.svg
  text: Paga {2 stone} e pesca **una** carta.
  count: 3
- id: quarry
  title: Cava
  type: Edificio
  cost: 1
  color: brown
  text: Prendi {2 stone}.
  count: 4
- id: fair
  title: Fiera
  type: Evento
  color: red
  text: Ogni giocatore prende {3 coin}.
  count: 2
