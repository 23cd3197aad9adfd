- id: feast
  title: Abbey Feast
  type: Order
  cost: 2
  icon: fish
  text: Deliver {3 fish} and {1 salt}.
  points: 5
- id: keel
  title: A New Keel
  type: Order
  cost: 1
  icon: wood
  text: Deliver {3 timber}.
  points: 3
