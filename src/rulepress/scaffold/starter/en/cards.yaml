# yaml-language-server: $schema=../../schemas/cards.json
- id: well
  title: Well
  type: Building
  cost: 2
  image: well.svg
  text: Pay {2 stone} and draw **one** card.
  count: 3
- id: quarry
  title: Quarry
  type: Building
  cost: 1
  color: brown
  text: Take {2 stone}.
  count: 4
- id: fair
  title: Fair
  type: Event
  color: red
  text: Every player takes {3 coin}.
  count: 2
