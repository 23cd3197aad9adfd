# yaml-language-server: $schema=../../schemas/cards.json
- id: well
  title: Pozzo
  type: Edificio
  cost: 2
  image: well.svg
  text: Paga {2 stone} e pesca **una** carta.
  flavor: Il primo a sorgere, l’ultimo a restare.
  points: 2
  count: 3
- id: quarry
  title: Cava
  type: Edificio
  cost: 1
  icon: mountain
  text: Prendi {2 stone}.
  flavor: Ogni muro del paese è nato qui.
  points: 1
  count: 4
- id: fair
  title: Fiera
  type: Evento
  color: red
  icon: coins
  text: Ogni giocatore prende {3 coin}.
  flavor: A mezzogiorno hanno un prezzo anche le oche.
  count: 2
