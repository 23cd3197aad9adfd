title: Orchard
language: en
author: Example Games
theme: parchment
documents:
  rules: {kind: document, title: Rules, source: rules.md, size: a5, contents: true}
  aid: {kind: document, title: Player aid, source: aid.yaml, icon: apple, pages: 1}
  cards:
    kind: deck
    title: Helpers
    source: cards.yaml
    design: classic
    template: helper
    stats: {reach: Reach}
    paragraphs: {played: When played}
    types: {Picker: green, Pest: {color: red, icon: skull}}
  seasons: {kind: deck, source: seasons.csv, design: index, size: mini-euro}
  riddles: {kind: deck, source: riddles.yaml, design: prompt, upside-down: true}
  stalls: {kind: deck, source: stalls.yaml, design: recipe, size: 88x63}
  rival: {kind: deck, source: rival.yaml, design: split, numbered: true, template: rival}
  summary: {kind: deck, source: summary.yaml, design: reference, theme: modern}
  fruit: {kind: tokens, title: Fruit, source: fruit.yaml, shape: round, size: 22}
  plots: {kind: tokens, source: plots.yaml, shape: hex, size: 32, back: "?"}
  map:
    kind: board
    image: map.svg
    size: 300x200
    lap: 5
    places:
      barn: {text: Barn, x: 60, y: 100}
  box: {kind: box, holds: [cards], sleeves: thin, subtitle: "For {2} to {4} players"}
  complete: {kind: bundle, parts: [rules, cards, fruit], layout: duplex, share-sheets: true}
editions:
  - {papers: [a4]}
