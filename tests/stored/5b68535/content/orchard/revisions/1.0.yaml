# What this revision printed. Written by `rulepress release`: keep it, and do not edit it.
format: 1
sequence: 1
date: 2026-12-25
icons:
  apple: 3181596564d6
  coin: b5d4a11bcdef
  wood: a55e1d1cd2a5
looks:
  rules:
    "(design)": 9a0df619a75b8878cca2ff6151aae3f3
  aid:
    "(design)": 9a0df619a75b8878cca2ff6151aae3f3
  cards:
    "(design)": 0e658ea48b8625c1cc80796f7c5b2d62
    "templates/helper.css": 978b2448a9555e58d22fd8aa657b0b15
    "templates/helper.html.j2": b57957ecf45d24e1f43339fb22915ae4
  seasons:
    "(design)": f554aa6cfe5b325c7392740c40b3c785
  riddles:
    "(design)": 4979af266a17ba5fc24bd30e5306a154
  stalls:
    "(design)": 57e44bc1e5ae0dd3ea2067bb6a945509
  rival:
    "(design)": 42a05eee2715ee4fec1dabd96f0b0b5d
    "templates/rival.html.j2": 65820ea5cadee02ad5d3d0af1e278125
  summary:
    "(design)": 0456848b53be599dde3278f107e90ab5
  fruit:
    "(design)": 7f4d29de3e265cf9710e279dcceb0755
  plots:
    "(design)": f7d2ce96c73d32dbfd3cfbc9c852b1cf
  map:
    "(design)": cd6ab30ed0c146fee01b849cecdc5e3e
  box:
    "(design)": 2bce64a4ca752a723982250549e106fc
languages:
  en:
    rules:
      title: Rules
      look: 3e120eea84bb
      values:
        "(game)": Orchard
        "(author)": "Example Games"
        title: Rules
        7fdaa8/text: "A game about ![an orchard](map.svg) and its *harvest*."
        setup/title: Setup
        ca590c/text: "Shuffle the {4} helpers."
        e9dcb2/text: "Take {2 coin|coins}, and ~~no~~ one `start` card."
        pick/title: Picking
        b288ab/text: "Play a Picker, as in [](#setup), or read [the notes](https://example.org/notes)."
        782131/picture: "(picture 7be8c15331f3)"
        782131/caption: "A picker"
        04e286/text: Players
        c54c90/text: Trees
        d7a148/name: "{2}"
        d7a148/trees-2: "Six **old** ones"
        e18469/text: "**Example.** The wasp takes {1 apple|apple} & leaves \\*nothing\\*."
        584ce4/08a97b/each: "{3 :apple|apples}"
        584ce4/08a97b/points: "{1 :coin|coin}"
        95eea1/picture: "(picture 7a283d42b3be)"
        "(structure)": 2384dafae68b
    aid:
      title: "Player aid"
      look: 3e120eea84bb
      values:
        "(game)": Orchard
        "(author)": "Example Games"
        title: "Player aid"
        prices/title: Prices
        prices/list/sell/icon: "(picture 9238580182b7)"
        prices/list/sell/title: Sell
        prices/list/sell/cost: "{1 :apple|apple}"
        prices/list/sell/gain: "{1 :coin|coin}  or  {2 :wood|logs}"
        prices/key/apple/symbol: "{:apple|apple}"
        prices/key/apple/text: "{apple|apple}"
        prices/key/coin/symbol: "{:coin|coin}"
        prices/key/coin/text: "{coin|coin}"
        prices/key/wood/symbol: "{:wood|log}"
        prices/key/wood/text: "{wood|log}"
        icon: "(picture 3181596564d6)"
        "(structure)": 144dd109ca1a
    cards:
      title: Helpers
      look: 8ceb86866338
      values:
        size: "63.5x88.9"
        labels/played: "When played"
        labels/reach: Reach
        back: Orchard
      cards:
        picker:
          count: 3
          title: Picker
          type: Picker
          cost: '2'
          text: "Take {3 apple|apples}. **Then** pay {1 coin|coin}, or 2*X coins."
          back/title: "Tired picker"
          back/text: "Rest for {1|day}."
          flavor: "The _best_ ones hang highest."
          icon: "(picture 1cb0da2a7de2)"
          reach: '2'
        wasp:
          title: Wasp
          type: Pest
          points: '1'
          played: "Each Picker drops {1 apple|apple}."
    seasons:
      title: ""
      look: b97ded844c54
      values:
        size: 44x68
        back: Orchard
      cards:
        spring-1:
          rank: '1'
          suit: Spring
        autumn-9:
          rank: '9'
          suit: Autumn
    riddles:
      title: ""
      look: b97ded844c54
      values:
        size: "63.5x88.9"
        back: Orchard
      cards:
        core:
          text: "What is left of an apple?"
          answer: "The core"
    stalls:
      title: ""
      look: b97ded844c54
      values:
        size: 88x63
        back: Orchard
      cards:
        press:
          title: "Cider press"
          cost: "{2 :wood|logs}"
          icon: "(picture 26ceee96cef7)"
          formula: "{2 :apple|apples} → {3 :coin|coins}"
    rival:
      title: ""
      look: 760935ae2893
      values:
        size: "63.5x88.9"
        back: Orchard
      cards:
        neighbor:
          title: "The neighbor"
          d3bef5/condition: "If it can pay"
          d3bef5/action: Pick
          d3bef5/figure: '2'
          d3bef5/icon: "(picture 3181596564d6)"
          e38e8d/condition: Otherwise
          e38e8d/action: Sell
          e38e8d/figure: '1'
          e38e8d/icon: "(picture b5d4a11bcdef)"
          footer: "Ties go to the left."
    summary:
      title: ""
      look: b97ded844c54
      values:
        size: "63.5x88.9"
        back: Orchard
      cards:
        turn:
          title: "Your turn"
          phases/draw/title: Draw
          phases/draw/text: "two cards."
          phases/sell/title: Sell
          phases/sell/text: "for {1 coin|coin} each."
    fruit:
      title: Fruit
      look: b97ded844c54
      values:
        size: 22x22
        shape: round
      cards:
        apple:
          count: 4
          title: "{1}"
          back/title: "{5}"
          icon: "(picture 3181596564d6)"
    plots:
      title: ""
      look: b97ded844c54
      values:
        size: "36.9504x32"
        shape: hex
        back: "?"
      cards:
        meadow:
          count: 2
          title: Meadow
          points: '2'
          icon: "(picture fcc218e35c35)"
    map:
      title: ""
      look: b97ded844c54
      values:
        size: 300x200
        image: "(picture 7a283d42b3be)"
        places/barn/text: Barn
        places/barn/x: '60'
        places/barn/y: '100'
    box:
      title: ""
      look: b97ded844c54
      values:
        size: "68.1x93.5x8"
        subtitle: "For {2} to {4} players"
        "(game)": Orchard
        "(author)": "Example Games"
  de:
    rules:
      title: Regeln
      look: 3e120eea84bb
      values:
        "(game)": Obstgarten
        "(author)": "Example Games"
        title: Regeln
        7fdaa8/text: "Ein Spiel über ![einen Obstgarten](map.svg) und seine *Ernte*."
        setup/title: Aufbau
        ca590c/text: "Mischt die {4} Helfer."
        e9dcb2/text: "Nimm {2 coin|Münzen} und ~~keine~~ eine Karte `Start`."
        pick/title: Pflücken
        b288ab/text: "Spiele einen Pflücker, siehe [](#setup), oder lies [die Hinweise](https://example.org/notes)."
        782131/picture: "(picture 60cc9139beef)"
        782131/caption: "Ein Pflücker"
        04e286/text: "Spieler*innen"
        c54c90/text: Bäume
        d7a148/name: "{2}"
        d7a148/trees-2: "Sechs **alte**"
        e18469/text: "**Beispiel.** Die Wespe nimmt {1 apple|Apfel} & lässt \\*nichts\\* übrig."
        584ce4/08a97b/each: "{3 :apple|Äpfel}"
        584ce4/08a97b/points: "{1 :coin|Münze}"
        95eea1/picture: "(picture 7a283d42b3be)"
        "(structure)": 2384dafae68b
    aid:
      title: Spielhilfe
      look: 3e120eea84bb
      values:
        "(game)": Obstgarten
        "(author)": "Example Games"
        title: Spielhilfe
        prices/title: Preise
        prices/list/sell/icon: "(picture 9238580182b7)"
        prices/list/sell/title: Verkaufen
        prices/list/sell/cost: "{1 :apple|Apfel}"
        prices/list/sell/gain: "{1 :coin|Münze}  oder  {2 :wood|Stämme}"
        prices/key/apple/symbol: "{:apple|Apfel}"
        prices/key/apple/text: "{apple|Apfel}"
        prices/key/coin/symbol: "{:coin|Münze}"
        prices/key/coin/text: "{coin|Münze}"
        prices/key/wood/symbol: "{:wood|Stamm}"
        prices/key/wood/text: "{wood|Stamm}"
        icon: "(picture 3181596564d6)"
        "(structure)": 144dd109ca1a
    cards:
      title: Helfer
      look: 8ceb86866338
      values:
        size: "63.5x88.9"
        labels/played: "Beim Ausspielen"
        labels/reach: Reichweite
        back: Obstgarten
      cards:
        picker:
          count: 3
          title: Pflücker
          type: Pflücker
          cost: '2'
          text: "Nimm {3 apple|Äpfel}. Zahle **dann** {1 coin|Münze} oder 2*X Münzen."
          back/title: "Müder Pflücker"
          back/text: "Ruhe {1|Tag} aus."
          flavor: "Die _besten_ hängen ganz oben."
          icon: "(picture 1cb0da2a7de2)"
          reach: '2'
        wasp:
          title: Wespe
          type: Schädling
          points: '1'
          played: "Jeder Pflücker verliert {1 apple|Apfel}."
    seasons:
      title: ""
      look: b97ded844c54
      values:
        size: 44x68
        back: Obstgarten
      cards:
        spring-1:
          rank: '1'
          suit: Frühling
        autumn-9:
          rank: '9'
          suit: Herbst
    riddles:
      title: ""
      look: b97ded844c54
      values:
        size: "63.5x88.9"
        back: Obstgarten
      cards:
        core:
          text: "Was bleibt von einem Apfel?"
          answer: "Das Gehäuse"
    stalls:
      title: ""
      look: b97ded844c54
      values:
        size: 88x63
        back: Obstgarten
      cards:
        press:
          title: Mostpresse
          cost: "{2 :wood|Stämme}"
          icon: "(picture 26ceee96cef7)"
          formula: "{2 :apple|Äpfel} → {3 :coin|Münzen}"
    rival:
      title: ""
      look: 760935ae2893
      values:
        size: "63.5x88.9"
        back: Obstgarten
      cards:
        neighbor:
          title: "Der Nachbar"
          d3bef5/condition: "Wenn er zahlen kann"
          d3bef5/action: Pflücken
          d3bef5/figure: '2'
          d3bef5/icon: "(picture 3181596564d6)"
          e38e8d/condition: Sonst
          e38e8d/action: Verkaufen
          e38e8d/figure: '1'
          e38e8d/icon: "(picture b5d4a11bcdef)"
          footer: "Bei Gleichstand gilt links."
    summary:
      title: ""
      look: b97ded844c54
      values:
        size: "63.5x88.9"
        back: Obstgarten
      cards:
        turn:
          title: "Dein Zug"
          phases/draw/title: Ziehen
          phases/draw/text: "zwei Karten."
          phases/sell/title: Verkaufen
          phases/sell/text: "für je {1 coin|Münze}."
    fruit:
      title: Obst
      look: b97ded844c54
      values:
        size: 22x22
        shape: round
      cards:
        apple:
          count: 4
          title: "{1}"
          back/title: "{5}"
          icon: "(picture 3181596564d6)"
    plots:
      title: ""
      look: b97ded844c54
      values:
        size: "36.9504x32"
        shape: hex
        back: "?"
      cards:
        meadow:
          count: 2
          title: Wiese
          points: '2'
          icon: "(picture fcc218e35c35)"
    map:
      title: ""
      look: b97ded844c54
      values:
        size: 300x200
        image: "(picture 7a283d42b3be)"
        places/barn/text: Scheune
        places/barn/x: '60'
        places/barn/y: '100'
    box:
      title: ""
      look: b97ded844c54
      values:
        size: "68.1x93.5x8"
        subtitle: "Für {2} bis {4} Personen"
        "(game)": Obstgarten
        "(author)": "Example Games"
