# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Caylus
language: it

shapes:
  building:
    name: text
    aka: optional text
    cost: optional formula
    bonus: optional formula
    action: optional formula
    effect: optional text
    benefit: optional formula

documents:
  aid:
    kind: document
    title: Scheda di riferimento
    source: aid.yaml
    template: aid
    color: "#23477a"
    pages: 2
    labels:
      emblem: Il castello di Caylus
    pictures:
      castle: icons/castle.svg
    blocks:
      buildings:
        about: optional text
        columns:
          name: text
          cost: optional text
          bonus: optional text
          action: optional text
          benefit: optional text
        rows: list of building
      legend: list of text

editions:
  - papers: [a4, letter]
  - {errata-since: "1.0", papers: [a4, letter]}
