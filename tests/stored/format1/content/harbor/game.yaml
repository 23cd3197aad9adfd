format: 1
title: Harbor
language: en
notice: Test print
shapes:
  trade: {price: formula, when: optional text}
field-names: {trade: exchange}
documents:
  ships:
    kind: deck
    title: Ships
    source: ships.yaml
    template: ship
    size: bridge
    color: blue
    labels: {crew: Crew}
    pictures: {flag: flag.svg}
    fields: {crew: number, trade: optional trade, order: "one of sail N, coin", tags: optional list of text}
  events:
    kind: deck
    source: events.xlsx
    back: Event
  rules:
    kind: document
    title: Rules
    subtitle: For {2} to {4} players
    source: rules.yaml
    color: "#23477a"
    pages: 1
    blocks:
      sample: {card: card, alt: text}
  complete: {kind: bundle, parts: [rules, ships, events]}
editions:
  - papers: [a4]
  - {documents: [ships], layout: duplex, papers: [a4]}
  - {errata-since: "1.0", papers: [a4]}
