prices:
  title: Prices
  blocks:
    list:
      actions:
        - {id: sell, icon: swap, title: Sell, cost: 1 apple, gain: 1 coin / 2 wood}
    key: {legend: all}
