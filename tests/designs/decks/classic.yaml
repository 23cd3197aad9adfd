- id: all
  title: Marsh Wyrm
  type: Creature
  cost: 6
  icon: dragon
  text: "**Ambush.** Deal {2} damage."
  flavor: The reeds go quiet first.
  points: 3
  attack: 5
  health: 4
  back: {title: Wounded Wyrm, text: It flees., attack: 2}
- {id: spell, title: Fireball, type: Spell, cost: 2, text: "Deal {3} damage."}
- id: five
  title: Warden of the Northern Gate
  type: Worker — Guard
  cost: "{2 wood} {1 stone}"
  text: "Gain {2 coin}."
  attack: 12
  health: 10
  speed: 2
  range: 1
  luck: 3
- id: long
  title: Harvest Festival
  type: Event
  text: >-
    Each player may pay {2 grain} to gain {3 point}. Then the player with the fewest points draws two cards,
    keeps one and passes the other to the left.
  played: Draw a card.
- {id: art, title: Old Mill, type: Building, cost: 3, image: view.svg center, text: "Gain {1 grain}.", points: 1}
- {id: title, title: Gold}
- {id: text, text: Skip your next turn., back: Omen}
- {id: figures, cost: 1, points: 12, health: 1d6}
- {id: empty, back: "When the last omen is drawn, finish the round and count your points."}
