title: Moonrise
language: en
author: Example Games
theme: night
documents:
  cards: {kind: deck, source: cards.csv, design: index}
