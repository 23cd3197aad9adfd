# yaml-language-server: $$schema=../../schemas/game.json
title: $title
language: $language  # of the sources; each locale/<lang>.po adds a language
theme: parchment  # or modern, night
documents:
  cards:
    kind: deck
    source: cards.yaml
    size: poker  # standard, bridge, euro, mini-euro, mini-us, tarot, square, or 63x88 in mm, or 2.5x3.5in
    design: classic  # classic, index, prompt, recipe, split or reference
  rules:
    kind: document
    title: Rules
    source: rules.yaml
