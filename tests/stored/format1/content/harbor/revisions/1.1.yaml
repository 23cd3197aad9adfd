# What this revision printed. Written by `rulepress release`: keep it, and do not edit it.
format: 1
sequence: 2
date: 2026-12-25
icons:
  coin: aa124e46d804
  fish: fddf0115bade
languages:
  en:
    ships:
      title: Ships
      look: 431cef505eb5
      values:
        size: 57x89
        color: "#2c5c94"
        labels/crew: Crew
        pictures/flag: "(picture 4d827da05f03)"
        back: Harbor
      cards:
        cog:
          count: 2
          title: Cog
          text: "Take {3 fish|fish}, then **return** home."
          crew: "{3}"
          trade/price: "{2 :fish|fish} → {1 :coin|coin}  or  {3 :fish|fish}"
          trade/when: "At dawn"
          order: "{sail|sail} {2}"
          tags/719c0b: Slow
          tags/815421: Sturdy
        skiff:
          title: Skiff
          text: "Take {1 fish|fish}."
          back: "Small ship"
          crew: "{1}"
          order: "{:coin|coin} {coin|coin}"
    events:
      title: ""
      look: b97ded844c54
      values:
        size: "63.5x88.9"
        back: Event
      cards:
        storm:
          count: 2
          title: Storm
          type: Event
          text: "Pay {2 coin|coins} or return home."
        fog-adc168:
          title: Fog
          type: Event
          cost: '1'
          text: "No ship sails."
        fog-131e20:
          title: Fog
          type: Event
          cost: '2'
          text: "One ship sails."
        af3d87:
          type: Rumor
          text: "Look at the top card."
    rules:
      title: Rules
      look: 8bee7762a8a0
      values:
        "(game)": Harbor
        title: Rules
        subtitle: "For {2} to {4} players"
        color: "#23477a"
        setup/title: Setup
        setup/style: box
        setup/f1c4d3: "Each player takes {3 coin|coins}."
        setup/5fe882/6cbf35/text: "Shuffle the ships."
        setup/5fe882/deal/title: Deal
        setup/5fe882/deal/text: "Give {2} to each player."
        setup/e9f7ac/card: "(picture dfe92f626f28)"
        setup/e9f7ac/alt: "The Cog"
        setup/aa9809/card: "(picture dd6ce8630cf8)"
        setup/aa9809/alt: "The back of a ship"
        prices/title: Prices
        prices/list/columns/name: Catch
        prices/list/columns/price: Price
        prices/list/cod/name: Cod
        prices/list/cod/price: "{2 coin|coins}"
        prices/flag/file: "(picture 4d827da05f03)"
        prices/flag/alt: "A red flag"
        prices/flag/width: "{20}"
        "(structure)": 2925e37d25ae
  de:
    ships:
      title: Schiffe
      look: 431cef505eb5
      values:
        size: 57x89
        color: "#2c5c94"
        labels/crew: Besatzung
        pictures/flag: "(picture 4d827da05f03)"
        back: Hafen
      cards:
        cog:
          count: 2
          title: Kogge
          text: "Nimm {3 fish|Fische} und **kehre** heim."
          crew: "{3}"
          trade/price: "{2 :fish|Fische} → {1 :coin|Münze}  oder  {3 :fish|Fische}"
          trade/when: "Bei Tagesanbruch"
          order: "{sail|Segel} {2}"
          tags/719c0b: Langsam
          tags/815421: Robust
        skiff:
          title: Jolle
          text: "Nimm {1 fish|Fisch}."
          back: "Kleines Schiff"
          crew: "{1}"
          order: "{:coin|Münze} {coin|Münze}"
    events:
      title: ""
      look: b97ded844c54
      values:
        size: "63.5x88.9"
        back: Ereignis
      cards:
        storm:
          count: 2
          title: Sturm
          type: Ereignis
          text: "Zahle {2 coin|Münzen} oder kehre heim."
        fog-adc168:
          title: Nebel
          type: Ereignis
          cost: '1'
          text: "Kein Schiff segelt."
        fog-131e20:
          title: Nebel
          type: Ereignis
          cost: '2'
          text: "Ein Schiff segelt."
        af3d87:
          type: Gerücht
          text: "Sieh dir die oberste Karte an."
    rules:
      title: Regeln
      look: 8bee7762a8a0
      values:
        "(game)": Hafen
        title: Regeln
        subtitle: "Für {2} bis {4} Personen"
        color: "#23477a"
        setup/title: Aufbau
        setup/style: box
        setup/f1c4d3: "Alle nehmen {3 coin|Münzen}."
        setup/5fe882/6cbf35/text: "Mische die Schiffe."
        setup/5fe882/deal/title: Austeilen
        setup/5fe882/deal/text: "Gib jeder Person {2}."
        setup/e9f7ac/card: "(picture c52d9718ec6a)"
        setup/e9f7ac/alt: "Die Kogge"
        setup/aa9809/card: "(picture e2273bd3329e)"
        setup/aa9809/alt: "Die Rückseite eines Schiffs"
        prices/title: Preise
        prices/list/columns/name: Fang
        prices/list/columns/price: Preis
        prices/list/cod/name: Dorsch
        prices/list/cod/price: "{2 coin|Münzen}"
        prices/flag/file: "(picture 4d827da05f03)"
        prices/flag/alt: "Eine rote Flagge"
        prices/flag/width: "{20}"
        "(structure)": 2925e37d25ae
