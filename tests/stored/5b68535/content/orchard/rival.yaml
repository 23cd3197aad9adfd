- id: neighbor
  title: The neighbor
  rows:
    - {condition: If it can pay, action: Pick, icon: apple, figure: 2}
    - {condition: Otherwise, action: Sell, icon: coin, figure: 1}
  footer: Ties go to the left.
