- id: wyrm
  title: Marsh Wyrm
  type: Creature
  cost: 6
  icon: dragon
  text: "**Ambush.** Deal {2} damage."
  flavor: The reeds go quiet first.
  points: 3
  attack: 5
  health: 4
  back: {title: Wounded Wyrm, color: gray, text: It flees at the end of the round., attack: 2, health: 1}
- id: fireball
  title: Fireball
  type: Spell
  cost: 2
  icon: fire
  text: Deal {3} damage to a creature and {1} to each of its neighbors.
- id: smith
  title: Village Smith
  type: Worker
  cost: 3
  icon: hammer
  text: Gain {2 iron}. You may pay {1 coin} to draw a card.
  flavor: Dawn sounds like an anvil here.
  attack: 1
  health: 2
