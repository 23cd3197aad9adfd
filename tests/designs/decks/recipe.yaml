- {id: mill, title: Windmill, type: Building, cost: 2 wood + 1 stone, formula: 2 grain -> 3 coin, points: 2, icon: house}
- id: all
  title: Masons' Guild
  type: Guild
  cost: "{3 stone} {4 coin}"
  formula: "{1 :stone} → {2 :point}"
  text: Use this once a round.
  flavor: Measure twice.
  points: 5
  icon: tower
  attack: 1
- {id: order, title: Royal Order, type: Contract, formula: "{2 :wood} + {1 :grain} + {3 :stone} → {7 :point}"}
- {id: art, title: Pasture, cost: 2, image: view.svg center, formula: "{1 :grain}"}
- {id: text, title: Market, cost: "{5 coin}", text: "Swap {1 wood} for {1 stone}.", icon: scale-balanced}
- {id: empty}
