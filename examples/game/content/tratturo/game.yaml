title: Tratturo
language: it
author: Example Games
theme: parchment
documents:
  rules:
    kind: document
    title: Regolamento
    subtitle: Dai monti alla fiera, un pascolo dopo l’altro
    source: rules.md
    size: a5
    image: cover.svg
    cover: true
    contents: true
    text-size: 10.5
    margin: 12
    pages: 8
    color: green
  cards:
    kind: deck
    title: Carte
    source: cards.yaml
    design: classic
    color: green
    icon: wool
    types:
      Cammino: {color: green, icon: boot}
      Aiutante: {color: orange, icon: sun}
      A riposo: {color: blue, icon: moon}
  tiles:
    kind: tokens
    title: Tessere
    source: tiles.yaml
    shape: hex
    size: 32
    color: brown
    back: "?"
  goods: {kind: tokens, title: Pecore e formaggi, source: goods.yaml, shape: round, size: 20}
  markers: {kind: tokens, title: Segnalini, source: markers.yaml, shape: round, size: 20}
  board:
    kind: board
    title: Tabellone
    image: board.svg
    size: 370x250
    lap: 5
    color: brown
    places:
      fold: {text: Stazzo, x: 26, y: 110, size: 17}
      fair: {text: Fiera, x: 344, y: 110, size: 17}
      first: {text: "{1}", x: 110, y: 227, size: 28, style: dark}
      second: {text: "{2}", x: 140, y: 227, size: 28, style: dark}
      third: {text: "{3}", x: 170, y: 227, size: 28, style: dark}
      fourth: {text: "{4}", x: 200, y: 227, size: 28, style: dark}
      fifth: {text: "{5}", x: 230, y: 227, size: 28, style: dark}
      sixth: {text: "{6}", x: 260, y: 227, size: 28, style: dark}
      last: {text: "{7}", x: 290, y: 227, size: 28, style: dark}
  box:
    kind: box
    title: Astuccio
    holds: [cards]
    subtitle: "Da {2} a {@cards/dog/count} pastori"
    text: >-
      L’estate è finita, e mancano {@board/places/last/text|giorno|giorni} alla fiera.
      Chi si ferma a pascolare fa crescere il gregge, chi corre vince i premi. E i lupi aspettano entrambi.
    image: cover.svg center
    icon: wool
    color: green
  complete:
    kind: bundle
    title: Carte, tessere e segnalini
    parts: [cards, tiles, goods, markers]
    layout: duplex
    share-sheets: true
editions:
  - documents: [rules, board, box, complete]
  - {documents: [rules], booklet: true}
