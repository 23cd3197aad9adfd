title: Saltwind
language: en
author: Example Games
theme: parchment
documents:
  aid:
    kind: document
    title: Player aid
    subtitle: Fish, build and ship from a small harbor, in {6} tides
    source: aid.yaml
    icon: fish
    color: "#1f5673"
    credits: Saltwind was invented to show the blocks of Rulepress. Nobody has played it.
    pages: 2
    margin: 11
    text-size: 11.5
    min-text-size: 8
  orders:
    kind: deck
    title: Orders
    source: orders.yaml
    design: classic
