title: Saltwind
language: en
author: Example Games
theme: parchment
documents:
  harbormaster:
    kind: deck
    title: The Harbormaster
    source: harbormaster.yaml
    design: split
    numbered: true
    color: teal
    icon: ship
    back: Harbormaster
    types: {sail: blue, deliver: green, build: orange, sell: purple}
  smuggler:
    kind: deck
    title: The Smuggler
    source: smuggler.yaml
    design: split
    upside-down: true
    icon: barrel
    color: red
    back: Smuggler
    types: {sail: blue, deliver: green, build: orange}
  buildings:
    kind: deck
    source: buildings.yaml
    design: recipe
    icon: house
    color: brown
    back: Buildings
    types: {Shed: {color: orange, icon: wood}, House: {color: green, icon: house}, Landmark: {color: blue, icon: flag}}
  summary:
    kind: deck
    source: summary.yaml
    design: reference
    color: teal
