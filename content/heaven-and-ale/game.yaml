# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Heaven & Ale
language: it
theme:
  base: parchment
  fonts: {title: [Grenze Gotisch, Alegreya]}

# I valori delle carte sono una nostra ricostruzione, e ogni carta lo dice. Se possiedi il mazzo
# originale e ne hai copiato i valori in cards.yaml, metti qui `false`.
# The card values are our reconstruction. With the original values typed in, set this to `false`.
show-notice: true
notice: "Valori ricostruiti, non dell’autore"

credits: >-
  Heaven & Ale è di Michael Kiesling e Andreas Schmidt, la modalità in solitario è di Mauro Gibertoni. I valori
  delle carte sono una nostra ricostruzione, non i suoi. Testi, traduzione e disegni sono opera di un modello
  linguistico.
license: >-
  I nostri testi e disegni hanno licenza MIT, che non dà alcun diritto sul gioco, sul suo nome o sui suoi marchi.
unofficial: Heaven & Ale (eggertspiele, 2017)

shapes:
  action: one of advance 1-6, resource 1-6, disc, monk
  bonus: one of first-player, ducats, brewmaster, resource-marker
  half: {ahead: action, behind: action, bonus: bonus}
  space-kind: one of resource, monk, disc, barrel
  space:
    kind: space-kind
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
    subtitle: Per giocare in solitario contro un mazzo di {@cards/count} carte
    byline: di Mauro Gibertoni
    source: rules.yaml
    template: leaflet
    image: masthead.svg
    color: "#7a2e1d"
    pages: 2
    margin: 12
    text-size: 9.9
    labels:
      masthead: Un’abbazia tra i filari di luppolo e i campi d’orzo
      short-notice: "**Le carte sono una ricostruzione:** i loro valori sono nostri, non dell’autore."
      notice: >-
        **Le carte sono una ricostruzione.** Le regole sono di Mauro Gibertoni, ma non abbiamo trovato le sue
        carte: azioni, numeri e bonus di questo mazzo sono nostri, e nessuno li ha ancora provati al tavolo.
    blocks:
      orientation:
        turn: image
        turn-alt: text
        stages:
          first: {card: card, alt: text, caption: text}
          second: {card: card, alt: text, caption: text}
      route:
        start: one of start
        bonuses: list of bonus
        out: list of space-kind
        home: list of space-kind
        keys: {start: text, light: text, barrel: text, wood: text}
      scene: {card: card, alt: text, on-card: text, action: action, spaces: list of space}
  cards:
    kind: deck
    title: Carte dell’Automa
    source: cards.yaml
    size: poker
    design: split
    upside-down: true
    draw-pile: true
    template: barrel-card
    fields: {plain: half, wood: half}
    labels:
      name: Automa
      ahead: se davanti
      behind: altrimenti
      automa: "{:automa}"
      player: "{:player}"
    pictures: {wood: wood.svg, seal: seal.svg, abbey: abbey.svg, emblem: emblem.svg}
  reference:
    kind: deck
    title: Carte promemoria
    source: reference.yaml
    design: reference
    template: reminder
    color: "#3c6b40"
    icon: barrel
    back: Promemoria
    min-text-size: 7.5
  box:
    kind: box
    title: Scatola
    holds: [cards, reference]
    # In ogni bustina stanno una carta di scarto e due fogli, fronte e retro: 18 × 0,73 mm, più un margine.
    sleeves: thick
    depth: 14
    template: barrel-box
    heading: "{@game/title} · {@cards/labels/name}"
    subtitle: "{@cards/labels/name}"
    image: masthead.svg 93% 100%
    text: "{@rules/subtitle}. Serve il gioco base."
    labels: {byline: "{@rules/byline}"}
    pictures: {wood: wood.svg top, seal: seal.svg, emblem: emblem.svg}
  complete:
    kind: bundle
    title: Regole e carte dell’Automa
    parts: [rules, cards, reference]
    share-sheets: true

editions:
  # La prima è quella consigliata: senza i dorsi non si vede com’è girato il mazzo.
  - {documents: [cards, complete], layout: duplex, papers: [a4, letter]}
  - papers: [a4, letter]
  - {documents: [rules], booklet: true, papers: [a4, letter]}
