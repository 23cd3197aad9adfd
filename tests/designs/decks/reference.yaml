- id: turn
  title: Your turn
  icon: hourglass
  blocks:
    phases:
      flow:
        - {title: Draw, text: two cards.}
        - {title: Act, text: twice.}
        - {title: Feed, text: "with {1 grain}."}
  back:
    title: Icons
    blocks:
      key: {legend: wood stone coin point}
- id: actions
  title: Actions
  type: Player aid
  blocks:
    list:
      actions:
        - {icon: hammer, title: Build, cost: 2 wood, gain: 3 point}
        - {icon: swap, title: Sell, cost: 1 grain, gain: 2 coin}
- {id: all, title: Notes, cost: 1, points: 2, attack: 3, flavor: Be brief., blocks: {list: {list: [One, Two]}}}
- {id: bare, blocks: {note: A card with no title.}}
- {id: text, title: Winning, text: The most points win.}
- {id: empty}
