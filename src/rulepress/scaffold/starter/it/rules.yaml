# yaml-language-server: $schema=../../schemas/document.json
setup:
  title: Preparazione
  blocks:
    order:
      steps:
        shuffle: Mescola il mazzo.
        deal: Dai a ogni giocatore {2} carte e {3 coin}.
turn:
  title: Il tuo turno
  blocks:
    play: Gioca una carta, pagane il costo e applicane l’effetto. Poi pesca una carta.
end:
  title: Fine della partita
  blocks:
    winner: La partita finisce quando il mazzo si esaurisce. Vince il giocatore più ricco.
