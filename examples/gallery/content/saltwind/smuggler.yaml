- id: 1
  rows:
    - {condition: "{:ahead} {ahead}", action: "{deliver}", figure: 1}
    - {condition: "{:behind} {behind}", action: "{sail}", figure: 6}
  footer: "When it passes: {2 coin}"
  second:
    rows:
      - {condition: "{:ahead} {ahead}", action: "{sail}", figure: 2}
      - {condition: "{:behind} {behind}", action: "{build}", figure: 3}
    footer: "When it passes: {1 amber}"
