# yaml-language-server: $$schema=../../schemas/game.json
title: $title
language: $language  # of the sources; each locale/<lang>.po adds a language
documents:
  cards:
    kind: deck
    source: $source
    size: poker  # standard, bridge, euro, mini-euro, mini-us, tarot, square, or mm as 63x88
${read}  rules:
    kind: document
    title: Rules
    source: rules.yaml
