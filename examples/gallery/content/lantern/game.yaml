title: Lantern
language: en
author: Example Games
theme: parchment
documents:
  cards:
    kind: deck
    source: cards.yaml
    design: classic
    icon: sun
    stats: [attack, health]
