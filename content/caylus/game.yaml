# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Caylus
language: it
unofficial: Caylus, di William Attia (Ystari)
credits: >-
  Caylus è un gioco di William Attia (Ystari). La scheda segue e corregge il «Caylus Help» di Andrea Cassola. Testi,
  traduzione e disegni sono stati realizzati per questo progetto da un modello linguistico.
license: >-
  I nostri testi e disegni sono distribuiti con licenza MIT, che non dà alcun diritto sul gioco, sul suo nome o sui
  suoi marchi.
theme:
  base: parchment
  palette: {accent: "#23477a", border: "#16294a"}
  fonts: {text: Fira Sans Condensed}

shapes:
  phase:
    title: text
    # Le cifre che più testi citano. Si stampano solo dove un testo le cita.
    amounts: optional list of text
    text: optional text
    items: optional list of text
  favor-row: {name: text, color: color, first: text, second: text, third: text, fourth: text, fifth: text}
  gate: {after: number, text: text}
  building:
    name: text
    aka: optional text
    cost: optional formula
    bonus: optional formula
    action: optional formula
    effect: optional text
    benefit: optional formula
    art: image

documents:
  aid:
    kind: document
    title: Scheda di riferimento
    byline: Un gioco di William Attia
    source: aid.yaml
    template: tiled-aid
    image: town.svg
    color: "#23477a"
    pages: 2
    margin: 8
    blocks:
      road-captions: {disc: text, cross: text}
      phase-panels: list of phase
      favor-tracks: {columns: list of text, gates: list of gate, rows: list of favor-row}
      building-tiles:
        color: color
        across: number
        about: text
        columns: {cost: text, bonus: text, action: text, benefit: text}
        rows: list of building
        aside: optional text
        sample: optional text
  reference:
    kind: deck
    title: Carte di riferimento
    source: reference.yaml
    design: reference
    template: turn-card
    icon: castle.svg
    min-text-size: 7

editions:
  - papers: [a4, letter]
  - {errata-since: "1.0", papers: [a4, letter]}
