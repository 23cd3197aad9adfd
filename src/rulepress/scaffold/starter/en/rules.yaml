# yaml-language-server: $schema=../../schemas/document.json
setup:
  title: Setup
  blocks:
    order:
      steps:
        shuffle: Shuffle the deck.
        deal: Give each player {2} cards and {3 coin}.
turn:
  title: Your turn
  blocks:
    play: Play a card, pay its cost and do what it says. Then draw a card.
end:
  title: End of the game
  blocks:
    winner: The game ends when the deck runs out. The richest player wins.
