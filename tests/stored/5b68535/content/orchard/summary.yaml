- id: turn
  title: Your turn
  blocks:
    phases:
      flow:
        - {title: Draw, text: two cards.}
        - {title: Sell, text: "for {1 coin} each."}
