title: Table Talk
language: en
author: Example Games
theme: modern
documents:
  cards: {kind: deck, source: cards.csv, design: prompt, upside-down: true, stamp: false}
