# yaml-language-server: $schema=../../schemas/cards.json
- id: well
  title: Well
  type: Building
  cost: 2
  image: well.svg
  text: Pay {2 stone} and draw **one** card.
  flavor: The first thing built, and the last one left.
  points: 2
  count: 3
- id: quarry
  title: Quarry
  type: Building
  cost: 1
  icon: mountain
  text: Take {2 stone}.
  flavor: Every wall in the village began here.
  points: 1
  count: 4
- id: fair
  title: Fair
  type: Event
  color: red
  icon: coins
  text: Every player takes {3 coin}.
  flavor: By noon, even the geese have a price.
  count: 2
