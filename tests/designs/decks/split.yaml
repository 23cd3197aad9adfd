- id: halves
  icon: barrel
  rows:
    - {condition: "{:ahead} ahead", action: "{advance}", figure: 1}
    - {condition: behind, action: "{build}", figure: 6}
  footer: "Bonus: {2 coin}"
  second:
    rows:
      - {condition: "{:ahead} ahead", action: "{build}", figure: 2}
      - {condition: behind, action: "{advance}", figure: 12}
    footer: First player
- id: three
  title: The Builder
  icon: gear
  rows:
    - {condition: "If it has {3 :wood}", action: "{build}", figure: 1}
    - {condition: If a field is free, action: Harvest, figure: 2, icon: grain}
    - {condition: Otherwise, action: "{advance}", figure: 3}
  footer: Ties go to the left.
- id: eight
  rows: [{action: "{build}", figure: 1}, {action: Rest}, {action: Trade, figure: 2}, {action: Pass}]
  second:
    rows: [{action: "{advance}", figure: 1}, {action: Rest}, {action: Trade, figure: 2}, {action: Pass}]
- {id: all, title: Rival, type: Hard, cost: 1, points: 2, text: Then shuffle., attack: 1, rows: [{action: "{advance}", figure: 2}]}
- {id: titled, title: Day, rows: [{action: Work}], second: {title: Night, rows: [{action: Sleep}]}}
- {id: art, image: view.svg center, rows: [{condition: Always, action: Explore}]}
- {id: text, title: Shuffle, text: Shuffle the deck.}
- {id: empty}
