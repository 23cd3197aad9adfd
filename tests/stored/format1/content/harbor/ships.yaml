- id: cog
  title: Cog
  text: Take {3 fish}, then **return** home.
  crew: 3
  order: sail 2
  trade: {price: 2 fish -> 1 coin / 3 fish, when: At dawn}
  tags: [Slow, Sturdy]
  count: 2
- title: Skiff
  text: Take {1 fish}.
  crew: 1
  order: coin
  back: Small ship
