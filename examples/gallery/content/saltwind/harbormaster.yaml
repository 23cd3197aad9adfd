- id: 1
  title: Fair Winds
  icon: sun
  rows:
    - {condition: "If it has {3 :fish}", action: "{deliver}", figure: 1}
    - {condition: If a boat is in port, action: "{sail}", figure: 2}
    - {condition: Otherwise, action: "{sell}", figure: 3}
  footer: It then gains {1 favor}.
- id: 2
  title: Slack Water
  icon: wave
  rows:
    - {condition: "If it has {2 :timber}", action: "{build}", figure: 1}
    - {condition: If you have passed, action: "{deliver}", figure: 2}
    - {condition: Otherwise, action: "{sail}", figure: 1}
  footer: Shuffle its deck.
