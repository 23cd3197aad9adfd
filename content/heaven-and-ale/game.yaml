# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Heaven & Ale
language: it

# I valori delle carte sono una nostra ricostruzione, e ogni carta lo dice. Se possiedi il mazzo
# originale e ne hai copiato i valori in cards.yaml, metti qui `false`.
# The card values are our reconstruction. With the original values typed in, set this to `false`.
show-notice: true
notice: "Valori ricostruiti: non sono quelli dell’autore"

shapes:
  action: one of advance N, resource N, disc, monk
  bonus: one of first-player, ducats, brewmaster, resource-marker
  half: {ahead: action, behind: action, bonus: bonus}
  action-rule:
    action: one of advance, resource, disc, monk
    figure: optional plain
    text: text
  space:
    kind: one of resource, monk, disc, barrel
    holds: optional list of number
    meeple: optional one of automa, player
    step: optional text
    skip: optional text
    stop: optional text

field-names:
  plain: metà chiara
  wood: metà di legno
  ahead: Automa davanti
  behind: Automa dietro o pari
  bonus: bonus

documents:
  rules:
    kind: document
    title: Regole dell’Automa
    subtitle: Per giocare in solitario, contro un mazzo di {12} carte
    source: rules.yaml
    template: rules
    color: "#7a2e1d"
    pages: 2
    labels:
      notice: >-
        **Le carte sono una ricostruzione.** Le regole sono di Mauro Gibertoni, ma non abbiamo trovato le sue
        carte: azioni, numeri e bonus di questo mazzo sono nostri, e nessuno li ha ancora provati al tavolo.
      emblem: Luppolo e orzo
    pictures:
      hop: icons/hop.svg
      barley: icons/barley.svg
    blocks:
      orientation:
        turn: image
        turn-alt: text
        stages:
          first: {card: card, alt: text, caption: text}
          second: {card: card, alt: text, caption: text}
      anatomy: {card: card, alt: text, ahead: text, behind: text, bonus: text, wood: text}
      actions: list of action-rule
      example: {condition: image, condition-alt: text, action: action, spaces: list of space}
  cards:
    kind: deck
    title: Carte dell’Automa
    source: cards.yaml
    size: poker
    template: automa
    fields: {plain: half, wood: half}
    labels:
      name: Automa
    pictures:
      wood: wood.svg
      ahead: icons/ahead.svg
      behind: icons/behind.svg
      start: icons/start.svg
      meeple: icons/automa.svg
      hop: icons/hop.svg
      barley: icons/barley.svg
  complete:
    kind: bundle
    title: Regole e carte dell’Automa
    parts: [rules, cards]

editions:
  - papers: [a4, letter]
  - {documents: [cards], layout: duplex, papers: [a4, letter]}
