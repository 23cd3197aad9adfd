# What this revision printed. Written by `rulepress release`: keep it, and do not edit it.
format: 1
sequence: 4
date: 2026-12-31
icons:
  food: af634444b96b
  wood: 86e22b6103ac
  stone: 65efe349331b
  cloth: 20f179accb3b
  gold: 0caf9155f1ed
  cube: ea0444707ed0
  cube-not-gold: 07355bb25628
  denier: d7e3c2e331c6
  vp: 72d27ab5ef6c
  favor: bd832865487d
  income: fd96eed05f8c
  worker: fd533454db52
  provost: 0649daa0b335
  bailiff: e945184d6662
  bridge: 841ea5cab1c5
  batch: 9e0ef8cdf7ca
  house: e8ca978b2816
  dungeon: fa0b04ff1280
  walls: a97ff664163e
  towers: d26eedcd2c0a
  wooden-building: 4d873d9054e8
  stone-building: c93d92faa874
  prestige-building: 366a29bf747b
  residence: 1af295fbcb1f
looks:
  aid:
    "(built in)/base.css": 2088414208ea91971ac512c382c32429
    "(built in)/blocks/heading.html.j2": 63b92edcd3273d78b5b66958aa714c37
    "(built in)/blocks/image.html.j2": 387d38078a244f3cb969c0742aebc3ad
    "(built in)/blocks/library/actions.html.j2": e826d32c2a2a9ecb247f883704df6d43
    "(built in)/blocks/library/callouts.html.j2": e53e4f9e52eb37621b5580ad73174641
    "(built in)/blocks/library/card.html.j2": f5d80d194fecab6121ed3e293188fd63
    "(built in)/blocks/library/cells.html.j2": 7a03b4f259553382630237871bba9e66
    "(built in)/blocks/library/code.html.j2": e29275da25f4e5450db38941f2c3be7c
    "(built in)/blocks/library/components.html.j2": 3bb2117cd930786d0addadfd379df8ea
    "(built in)/blocks/library/example.html.j2": ea9494f51ab4c1da5c4e2baa84819c18
    "(built in)/blocks/library/faq.html.j2": c2ec51c0995bae59a72a33489312f65a
    "(built in)/blocks/library/flow.html.j2": 97e0d0830400673a4bd96a2a5c7b6f72
    "(built in)/blocks/library/grid.html.j2": ed850c6c1aa28bce31ec7b9f4af89d84
    "(built in)/blocks/library/html-break.html.j2": c7a4de3f3633f15bee644856aa7e2c9d
    "(built in)/blocks/library/html-rule.html.j2": d584a0cd119254b2c0e3246e2678511d
    "(built in)/blocks/library/html-style.html.j2": 80817bf70f55fd197fc48470783d4f9a
    "(built in)/blocks/library/label.html.j2": 65365daa10b8549a740d3bac927c3646
    "(built in)/blocks/library/legend.html.j2": 9c268f0bb64745a9d76a11a60dd1b866
    "(built in)/blocks/library/outline.html.j2": 8c9f4441f27f32f4c6c8890b4cce9549
    "(built in)/blocks/library/panel.html.j2": 41972ce9b2f7658a39df343b07e73a9c
    "(built in)/blocks/library/pictures.html.j2": de3cf81a56fe511226be980a53fee631
    "(built in)/blocks/library/row.html.j2": a4af5bf420c25a567bca74b8b173029e
    "(built in)/blocks/library/rule.html.j2": fbe2dda419635542fdb29ffdfdf70a9a
    "(built in)/blocks/library/scoring.html.j2": fbd2f5bbae8aaa7d4cfcb3d600f06a1d
    "(built in)/blocks/library/subheading.html.j2": ae4aae25d24a1d3de9de9acddfbacc94
    "(built in)/blocks/library/tiles.html.j2": 9e0aac54d8d4937591aaadc7d1de399e
    "(built in)/blocks/library/track.html.j2": 0994c756881861b1892df9c4dbe08b7a
    "(built in)/blocks/list.html.j2": 25c934e895a39c9937208858ae2a2837
    "(built in)/blocks/note.html.j2": 85f3518b9170865eac5322bdd70af043
    "(built in)/blocks/steps.html.j2": ff54acfe4094cc2964483e77e55ee467
    "(built in)/blocks/table.html.j2": 10dcb2e981fd49dafbe767f310907004
    "(built in)/blocks/text.html.j2": 0ac89ccc8a8e01dff19c60b1c2cc4671
    "(built in)/caylus/blocks/building-tiles.html.j2": 0011eec89591694caf93f2de7cc222d4
    "(built in)/caylus/blocks/buildings.html.j2": f7e1ff8eb7a3a8632b62a017198c34d6
    "(built in)/caylus/blocks/favor-tracks.html.j2": 7403c5f2fe129426bff387b455d829ef
    "(built in)/caylus/blocks/legend.html.j2": 0c37d147fa8b7347749d5efe1fc3b548
    "(built in)/caylus/blocks/phase-panels.html.j2": 63966db99c633c38f4f92980d00be24d
    "(built in)/caylus/blocks/road-captions.html.j2": 4f0f74c8ccf9bea2caf45db9a17d647e
    "(built in)/caylus/tiled-aid.css": aa4ffb4abd247d5f548a3b1e46166ac6
    "(built in)/document.css": 2464847f5019952a7745dbbe1a2b7fbf
    "(built in)/document.html.j2": 7896282ffa780d0b73bc25472be3e16d
    "(built in)/library/documents/blocks.css": fb0fa8d9ca744a12cbc48590ce1a31c1
    "(built in)/library/documents/blocks.html.j2": 77ddb4f1c309ca6a0b61b07963ca291e
    "(built in)/library/documents/page.css": 4fef6cd5eedb075d057d678232cbd8cc
    "(built in)/library/documents/page.html.j2": 7e6b423403d4f74abcd3b33129e0ead7
    "(built in)/library/documents/plain.css": e99a77280f880f40d26a78bc12321554
    "(built in)/library/documents/theme.css": de2334c051c3e76b6da5fcd574438433
    "(built in)/library/themes/art.html.j2": 64c330d95c57225093c1c1b8bfb7cd5c
    "(built in)/library/themes/plain.yaml": 71fe3cf546b57e257c528c951b7d69f2
    "(design)": 0a50ef369e6abd6f5fd777831a44c7ff
  reference:
    "(built in)/base.css": 2088414208ea91971ac512c382c32429
    "(built in)/blocks/heading.html.j2": 63b92edcd3273d78b5b66958aa714c37
    "(built in)/blocks/image.html.j2": 387d38078a244f3cb969c0742aebc3ad
    "(built in)/blocks/library/actions.html.j2": e826d32c2a2a9ecb247f883704df6d43
    "(built in)/blocks/library/callouts.html.j2": e53e4f9e52eb37621b5580ad73174641
    "(built in)/blocks/library/card.html.j2": f5d80d194fecab6121ed3e293188fd63
    "(built in)/blocks/library/cells.html.j2": 7a03b4f259553382630237871bba9e66
    "(built in)/blocks/library/code.html.j2": e29275da25f4e5450db38941f2c3be7c
    "(built in)/blocks/library/components.html.j2": 3bb2117cd930786d0addadfd379df8ea
    "(built in)/blocks/library/example.html.j2": ea9494f51ab4c1da5c4e2baa84819c18
    "(built in)/blocks/library/faq.html.j2": c2ec51c0995bae59a72a33489312f65a
    "(built in)/blocks/library/flow.html.j2": 97e0d0830400673a4bd96a2a5c7b6f72
    "(built in)/blocks/library/grid.html.j2": ed850c6c1aa28bce31ec7b9f4af89d84
    "(built in)/blocks/library/html-break.html.j2": c7a4de3f3633f15bee644856aa7e2c9d
    "(built in)/blocks/library/html-rule.html.j2": d584a0cd119254b2c0e3246e2678511d
    "(built in)/blocks/library/html-style.html.j2": 80817bf70f55fd197fc48470783d4f9a
    "(built in)/blocks/library/label.html.j2": 65365daa10b8549a740d3bac927c3646
    "(built in)/blocks/library/legend.html.j2": 9c268f0bb64745a9d76a11a60dd1b866
    "(built in)/blocks/library/outline.html.j2": 8c9f4441f27f32f4c6c8890b4cce9549
    "(built in)/blocks/library/panel.html.j2": 41972ce9b2f7658a39df343b07e73a9c
    "(built in)/blocks/library/pictures.html.j2": de3cf81a56fe511226be980a53fee631
    "(built in)/blocks/library/row.html.j2": a4af5bf420c25a567bca74b8b173029e
    "(built in)/blocks/library/rule.html.j2": fbe2dda419635542fdb29ffdfdf70a9a
    "(built in)/blocks/library/scoring.html.j2": fbd2f5bbae8aaa7d4cfcb3d600f06a1d
    "(built in)/blocks/library/subheading.html.j2": ae4aae25d24a1d3de9de9acddfbacc94
    "(built in)/blocks/library/tiles.html.j2": 9e0aac54d8d4937591aaadc7d1de399e
    "(built in)/blocks/library/track.html.j2": 0994c756881861b1892df9c4dbe08b7a
    "(built in)/blocks/list.html.j2": 25c934e895a39c9937208858ae2a2837
    "(built in)/blocks/note.html.j2": 85f3518b9170865eac5322bdd70af043
    "(built in)/blocks/steps.html.j2": ff54acfe4094cc2964483e77e55ee467
    "(built in)/blocks/table.html.j2": 10dcb2e981fd49dafbe767f310907004
    "(built in)/blocks/text.html.j2": 0ac89ccc8a8e01dff19c60b1c2cc4671
    "(built in)/caylus/blocks/building-tiles.html.j2": 0011eec89591694caf93f2de7cc222d4
    "(built in)/caylus/blocks/buildings.html.j2": f7e1ff8eb7a3a8632b62a017198c34d6
    "(built in)/caylus/blocks/favor-tracks.html.j2": 7403c5f2fe129426bff387b455d829ef
    "(built in)/caylus/blocks/legend.html.j2": 0c37d147fa8b7347749d5efe1fc3b548
    "(built in)/caylus/blocks/phase-panels.html.j2": 63966db99c633c38f4f92980d00be24d
    "(built in)/caylus/blocks/road-captions.html.j2": 4f0f74c8ccf9bea2caf45db9a17d647e
    "(built in)/caylus/turn-card.css": 8b9922e517c0e74417dc1227c6a257c4
    "(built in)/library/cards/back.html.j2": 650a4eef84c22734de7412f83066f7e8
    "(built in)/library/cards/cards.css": 94449de2ed1f5780e6080633336d8a38
    "(built in)/library/cards/classic.html.j2": 4f8a5b620b3f30945749d9529ae70c47
    "(built in)/library/cards/index.html.j2": 5d0e681c53566ec8fb6a659bb3e13f5d
    "(built in)/library/cards/prompt.html.j2": ac80d0e0e0dd53a28da73094e5f0f224
    "(built in)/library/cards/recipe.html.j2": 64062a9b65d3fd7c6c9129c8a35ff956
    "(built in)/library/cards/reference.html.j2": c83725d5db2f2e4f698dfed936665bcb
    "(built in)/library/cards/split.html.j2": 9adcc10671c65788f7b81341185ed18c
    "(built in)/library/cards/values.html.j2": 9269139c1dd374778678330ef6b56daf
    "(built in)/library/documents/blocks.css": fb0fa8d9ca744a12cbc48590ce1a31c1
    "(built in)/library/documents/blocks.html.j2": 77ddb4f1c309ca6a0b61b07963ca291e
    "(built in)/library/documents/page.css": 4fef6cd5eedb075d057d678232cbd8cc
    "(built in)/library/documents/page.html.j2": 7e6b423403d4f74abcd3b33129e0ead7
    "(built in)/library/documents/plain.css": e99a77280f880f40d26a78bc12321554
    "(built in)/library/documents/theme.css": de2334c051c3e76b6da5fcd574438433
    "(built in)/library/themes/art.html.j2": 64c330d95c57225093c1c1b8bfb7cd5c
    "(built in)/library/themes/plain.yaml": 71fe3cf546b57e257c528c951b7d69f2
    "(built in)/parts.html.j2": c5a73af8e6f0bfb4338cd1751aeb883e
    "(design)": c4ecb09e2f28288918349ffee016fea4
markings:
  reference:
    upside-down: 'no'
    numbered: 'no'
languages:
  it:
    aid:
      title: "Scheda di riferimento"
      look: 324334b5fdbb
      values:
        "(game)": Caylus
        title: "Scheda di riferimento"
        color: "#23477a"
        turn/title: "Le sette fasi del turno"
        turn/strip/income/icon: "(picture fd96eed05f8c)"
        turn/strip/income/title: Rendita
        turn/strip/place/icon: "(picture fd533454db52)"
        turn/strip/place/title: Lavoratori
        turn/strip/special/icon: "(picture 56e6e1d1aadc)"
        turn/strip/special/title: Speciali
        turn/strip/provost/icon: "(picture 0649daa0b335)"
        turn/strip/provost/title: "{provost|prevosto}"
        turn/strip/buildings/icon: "(picture 622c35bbdc6a)"
        turn/strip/buildings/title: Strada
        turn/strip/castle/icon: "(picture 2be6019fec65)"
        turn/strip/castle/title: Castello
        turn/strip/bailiff/icon: "(picture e945184d6662)"
        turn/strip/bailiff/title: "{bailiff|balivo}"
        turn/marks/disc: "la {residence|Residenza} dà {income|rendita}"
        turn/marks/cross: "questo {worker|lavoratore} resta a mani vuote"
        turn/road/file: "(picture 05cbb5a4c104)"
        turn/road/alt: "La strada parte dal castello, tocca le costruzioni speciali, passa il {bridge|ponte} e prosegue tra le altre costruzioni."
        turn/places/castle: castello
        turn/places/special: "costruzioni speciali"
        turn/places/bridge: "{bridge|ponte}"
        turn/places/active: "si attivano"
        turn/places/provost: "{provost|prevosto}"
        turn/places/idle: "non si attivano"
        turn/places/bailiff: "{bailiff|balivo}"
        turn/places/scoring: valutazione
        turn/phases/income/title: Rendita
        turn/phases/income/amounts/base: "{2}"
        turn/phases/income/text: "Ricevi {2 denier|denari}, e inoltre:"
        turn/phases/income/residence: "{+1 :income|rendita} per ogni {residence|Residenza}"
        turn/phases/income/library: "{+1 :income|rendita} per la Biblioteca"
        turn/phases/income/hotel: "{+2 :income|rendita} per l’Hotel"
        turn/phases/place/title: "Piazzare lavoratori"
        turn/phases/place/amounts/own: "{1}"
        turn/phases/place/amounts/inn: "{1}"
        turn/phases/place/amounts/owner: "{1 vp|VP}"
        turn/phases/place/text: "In ordine di turno, finché tutti non hanno passato."
        turn/phases/place/pass: "**Passare:** metti il tuo segnalino sul {bridge|ponte} {:bridge|ponte}. Il primo che passa riceve {1 denier|denaro}."
        turn/phases/place/own: "**Su una tua costruzione:** paga {1 denier|denaro}."
        turn/phases/place/other: "**Su un’altra costruzione o nel castello:** paga il numero più basso ancora scoperto sul {bridge|ponte}. Se la costruzione è di un avversario, questi guadagna {1 vp|VP}."
        turn/phases/place/limit: "**Un solo {worker|lavoratore}** {:worker|lavoratore} per costruzione, tranne Scuderie ({3} posti), castello e Locanda. Solo la Locanda può ospitarne due dello stesso colore. Le costruzioni verdi e blu non ospitano {worker|lavoratori}."
        turn/phases/special/title: "Attivare le costruzioni speciali"
        turn/phases/special/text: "Quelle prima del {bridge|ponte}, in ordine."
        turn/phases/special/stables: "**Scuderie:** chi è qui diventa primo, secondo e terzo, in ordine di arrivo. Gli altri seguono nell’ordine precedente."
        turn/phases/special/inn: "**Locanda:** il {worker|lavoratore} a sinistra passa a destra e rimanda a casa quello che c’era. Se a sinistra non c’è nessuno, quello a destra può restare."
        turn/phases/provost/title: "Muovere il {provost|prevosto}"
        turn/phases/provost/amounts/reach: "{3}"
        turn/phases/provost/amounts/price: "{1}"
        turn/phases/provost/text: "Nell’ordine dei segnalini sul {bridge|ponte}, ognuno può spostare il {provost|prevosto} {:provost|prevosto} avanti o indietro fino a {3|spazi}, pagando {1 denier|denaro} per spazio. Il {provost|prevosto} resta sulla strada, oltre il {bridge|ponte}."
        turn/phases/buildings/title: "Attivare le altre costruzioni"
        turn/phases/buildings/text: "Dal {bridge|ponte} fino allo spazio del {provost|prevosto} compreso. La produzione (ricevere cubi gratis) è obbligatoria, il resto no."
        turn/phases/buildings/beyond: "**Oltre il {provost|prevosto}** i {worker|lavoratori} tornano a casa a mani vuote."
        turn/phases/buildings/new: "**Una nuova costruzione** di legno o di pietra va sul primo spazio libero della strada, con una {house|casetta} del proprietario."
        turn/phases/castle/title: "Costruire il castello"
        turn/phases/castle/amounts/cubes: "{3}"
        turn/phases/castle/text: "Nell’ordine dei lavoratori nel castello."
        turn/phases/castle/batch: "**Un {batch|lotto}** {:batch|lotto} è formato da {3} cubi diversi, uno dei quali di {food|cibo}. Per ogni {batch|lotto} piazzi una {house|casetta} {:house|casetta} e guadagni i {vp|VP} della sezione; se è piena, passi alla successiva."
        turn/phases/castle/nothing: "**Se sei qui e non consegni lotti** perdi {2 vp|VP}, salvo che tu abbia un {batch|lotto} e le {towers|Torri} siano piene. Il punteggio non scende mai sotto {0}."
        turn/phases/castle/most: "**Chi consegna più lotti nel turno:** {1 favor|favore reale}. A parità, va a chi è entrato prima nel castello."
        turn/phases/bailiff/title: "Muovere il {bailiff|balivo}"
        turn/phases/bailiff/amounts/far: "{2}"
        turn/phases/bailiff/amounts/near: "{1}"
        turn/phases/bailiff/move: "Il {bailiff|balivo} {:bailiff|balivo} avanza sempre: di {2|spazi} se il {provost|prevosto} è più avanti, altrimenti di {1}. Poi metti il {provost|prevosto} sullo spazio del {bailiff|balivo}."
        turn/phases/bailiff/reached: "**Valuta una sezione** se il {bailiff|balivo} ne ha raggiunto o superato lo spazio di valutazione, o se è stata completata in questo turno."
        turn/phases/bailiff/once: "Ogni sezione si valuta una sola volta."
        setup/title: Preparazione
        setup/style: left
        setup/steps/random/text: "Disponi a caso le costruzioni rosa e sorteggia l’ordine di turno."
        setup/steps/money/text: "Denari, in ordine di turno: {5 :denier|denari} {6 :denier|denari} {6 :denier|denari} {7 :denier|denari} {7 :denier|denari}"
        setup/steps/goods/text: "Ognuno prende {6} {worker|lavoratori}, {2} cubi di {food|cibo} e {1} di {wood|legno}."
        setup/steps/officials/text: "Il {bailiff|balivo} e il {provost|prevosto} partono dall’ultima costruzione rosa."
        two-players/title: "Partita a due"
        two-players/style: left
        two-players/rules/money/text: "Ognuno parte con {5 :denier|denari}."
        two-players/rules/order/text: "L’ordine si inverte a ogni turno e le Scuderie non si usano."
        two-players/rules/placing/text: "Quando uno dei due ha passato, piazzare costa {3 :denier|denari}; il costo resta {1 :denier|denaro} su una tua costruzione e {1 :denier|denaro} con la Locanda."
        castle/title: "Il castello e la sua valutazione"
        castle/style: left
        castle/scoring/columns/name: Sezione
        castle/scoring/columns/room: Posti
        castle/scoring/columns/batch: "Per {batch|lotto}"
        castle/scoring/columns/none: "Nessuna casetta"
        castle/scoring/columns/one: "{1 favor|favore reale}"
        castle/scoring/columns/two: "{2 favor|favori reali}"
        castle/scoring/columns/three: "{3 favor|favori reali}"
        castle/scoring/dungeon/name: "{:dungeon|Segrete} {dungeon|Segrete}"
        castle/scoring/dungeon/room: "{6 house|casette}"
        castle/scoring/dungeon/batch: "{5 vp|VP}"
        castle/scoring/dungeon/none: "{-2 vp|VP}"
        castle/scoring/dungeon/one: "{2 house|casette} o più"
        castle/scoring/dungeon/two: ""
        castle/scoring/dungeon/three: ""
        castle/scoring/walls/name: "{:walls|Mura} {walls|Mura}"
        castle/scoring/walls/room: "{10 house|casette}"
        castle/scoring/walls/batch: "{4 vp|VP}"
        castle/scoring/walls/none: "{-3 vp|VP}"
        castle/scoring/walls/one: "{2 house|casette}"
        castle/scoring/walls/two: "{3}–{4 house|casette}"
        castle/scoring/walls/three: "{5 house|casette} o più"
        castle/scoring/towers/name: "{:towers|Torri} {towers|Torri}"
        castle/scoring/towers/room: "{14 house|casette}"
        castle/scoring/towers/batch: "{3 vp|VP}"
        castle/scoring/towers/none: "{-4 vp|VP}"
        castle/scoring/towers/one: "{2}–{3 house|casette}"
        castle/scoring/towers/two: "{4}–{5 house|casette}"
        castle/scoring/towers/three: "{6 house|casette} o più"
        castle/how: "Conta le tue {house|casette} nella sezione valutata: se non ne hai perdi {vp|VP}, con una sola non succede nulla, con più di una ricevi i {favor|favori} della colonna."
        favors/title: "Favori reali"
        favors/style: right
        favors/rules/advance/text: "Per ogni favore {:favor|favore reale} fai avanzare di una casella il tuo segnalino su una riga a scelta, se può avanzare. Poi usa un effetto di quella riga, dalla prima colonna fino al segnalino."
        favors/rules/limit/text: "Al massimo un favore per riga in ogni fase, quindi non più di {4}."
        favors/rules/open/text: "Una barra nera si supera solo dopo la valutazione della sezione indicata."
        favors/effects/columns/first: "{1}"
        favors/effects/columns/second: "{2}"
        favors/effects/columns/third: "{3}"
        favors/effects/columns/fourth: "{4}"
        favors/effects/columns/fifth: "{5}"
        favors/effects/gates/dungeon/after: "{2}"
        favors/effects/gates/dungeon/text: "{:dungeon|Segrete} {dungeon|Segrete}"
        favors/effects/gates/walls/after: "{4}"
        favors/effects/gates/walls/text: "{:walls|Mura} {walls|Mura}"
        favors/effects/vp/name: "{vp|VP}"
        favors/effects/vp/color: "#b5443a"
        favors/effects/vp/first: "{1 vp|VP}"
        favors/effects/vp/second: "{2 vp|VP}"
        favors/effects/vp/third: "{3 vp|VP}"
        favors/effects/vp/fourth: "{4 vp|VP}"
        favors/effects/vp/fifth: "{5 vp|VP}"
        favors/effects/deniers/name: Denari
        favors/effects/deniers/color: "#66707a"
        favors/effects/deniers/first: "{3 denier|denari}"
        favors/effects/deniers/second: "{4 denier|denari}"
        favors/effects/deniers/third: "{5 denier|denari}"
        favors/effects/deniers/fourth: "{6 denier|denari}"
        favors/effects/deniers/fifth: "{7 denier|denari}"
        favors/effects/cubes/name: Cubi
        favors/effects/cubes/color: "#7a539a"
        favors/effects/cubes/first: "{1 food|cibo}"
        favors/effects/cubes/second: "{1 wood|legno} o {1 stone|pietra}"
        favors/effects/cubes/third: "{1 cloth|stoffa}"
        favors/effects/cubes/fourth: "{1 cube|cubo} → {2 cube-not-gold|cubi (non oro)}"
        favors/effects/cubes/fifth: "{1 gold|oro}"
        favors/effects/building/name: Costruire
        favors/effects/building/color: "#8f6334"
        favors/effects/building/first: niente
        favors/effects/building/second: "Carpentiere\n{1 wood|legno} in meno"
        favors/effects/building/third: "Muratore\n{1 stone|pietra} in meno"
        favors/effects/building/fourth: "Notaio\n{1 denier|denaro} in meno"
        favors/effects/building/fifth: "Architetto\ncosto pieno"
        end/title: "Fine della partita"
        end/style: right
        end/final: "La partita finisce con la valutazione delle {towers|Torri}. Poi aggiungi:"
        end/points/gold/each: "{1 :gold|oro}"
        end/points/gold/points: "{3 :vp|VP}"
        end/points/cubes/each: "{3 :cube-not-gold|cubi (non oro)}"
        end/points/cubes/points: "{1 :vp|VP}"
        end/points/deniers/each: "{4 :denier|denari}"
        end/points/deniers/points: "{1 :vp|VP}"
        end/winner: "Vince chi ha più {vp|VP}; in caso di parità la vittoria è condivisa."
        credits/who: "Caylus è un gioco di William Attia (Ystari). Questa scheda amatoriale non ufficiale segue e corregge il «Caylus Help» di Andrea Cassola, con testi e disegni propri."
        special/title: "Costruzioni speciali e fisse"
        special/style: "new-page group"
        special/table/color: "#e9dcae"
        special/table/across: "{5}"
        special/table/about: "Le speciali si trovano prima del {bridge|ponte}, le fisse lungo la strada. Non si costruiscono e non hanno proprietario."
        special/table/columns/cost: Costo
        special/table/columns/bonus: Bonus
        special/table/columns/action: Azione
        special/table/columns/benefit: Beneficio
        special/table/gate/name: Cancello
        special/table/gate/effect: "Sposta gratis il {worker|lavoratore} in un posto consentito"
        special/table/gate/art: "(picture 56e6e1d1aadc)"
        special/table/trading-post/name: "Bottega commerciale"
        special/table/trading-post/action: "{3 :denier|denari}"
        special/table/trading-post/art: "(picture 20d31cb2f2d2)"
        special/table/guild/name: "Gilda dei mercanti"
        special/table/guild/effect: "Muovi gratis il {provost|prevosto} {:provost|prevosto} fino a {3} spazi"
        special/table/guild/art: "(picture b654854d24b9)"
        special/table/joust-field/name: "Campo del torneo"
        special/table/joust-field/action: "{1 :denier|denaro} + {1 :cloth|stoffa} → {1 :favor|favore reale}"
        special/table/joust-field/art: "(picture 40816ae5d8f0)"
        special/table/stables/name: Scuderie
        special/table/stables/effect: "Risali nell’ordine di turno"
        special/table/stables/art: "(picture 2fdfeafe0544)"
        special/table/inn/name: Locanda
        special/table/inn/effect: "Chi occupa il posto di destra paga {1 :denier|denaro} a piazzamento"
        special/table/inn/art: "(picture 31862243b422)"
        special/table/gold-mine/name: "Miniera d’oro"
        special/table/gold-mine/aka: fissa
        special/table/gold-mine/action: "{1 :gold|oro}"
        special/table/gold-mine/art: "(picture f588c5a90932)"
        special/table/peddler/name: Venditore
        special/table/peddler/aka: fisso
        special/table/peddler/action: "{2 :denier|denari} → {1 :cube-not-gold|cubo (non oro)}"
        special/table/peddler/art: "(picture 5311485b586d)"
        special/table/carpenter/name: Carpentiere
        special/table/carpenter/aka: fisso
        special/table/carpenter/effect: "Paga e costruisci {1 :wooden-building|costruzione di legno}"
        special/table/carpenter/art: "(picture 2ca32ce41c11)"
        special/table/sample: "Come leggere una tessera"
        neutral/title: "Costruzioni iniziali"
        neutral/style: group
        neutral/table/color: "#eda6bd"
        neutral/table/across: "{6}"
        neutral/table/about: "Rosa, neutrali. Non si costruiscono e non hanno proprietario."
        neutral/table/columns/cost: Costo
        neutral/table/columns/bonus: Bonus
        neutral/table/columns/action: Azione
        neutral/table/columns/benefit: Beneficio
        neutral/table/carpenter/name: Carpentiere
        neutral/table/carpenter/effect: "Paga e costruisci {1 :wooden-building|costruzione di legno}"
        neutral/table/carpenter/art: "(picture 2ca32ce41c11)"
        neutral/table/neutral-farm/name: Fattoria
        neutral/table/neutral-farm/action: "{1 :food|cibo}  o  {1 :cloth|stoffa}"
        neutral/table/neutral-farm/art: "(picture 80fd377fa64b)"
        neutral/table/forest/name: Foresta
        neutral/table/forest/action: "{1 :food|cibo}  o  {1 :wood|legno}"
        neutral/table/forest/art: "(picture c176b2c4897b)"
        neutral/table/marketplace/name: Mercato
        neutral/table/marketplace/action: "{1 :cube|cubo} → {4 :denier|denari}"
        neutral/table/marketplace/art: "(picture b88e5f956429)"
        neutral/table/quarry/name: Cava
        neutral/table/quarry/action: "{1 :stone|pietra}"
        neutral/table/quarry/art: "(picture 5cbc0d30e1e8)"
        neutral/table/sawmill/name: Segheria
        neutral/table/sawmill/action: "{1 :wood|legno}"
        neutral/table/sawmill/art: "(picture 622c35bbdc6a)"
        wooden/title: "{:wooden-building|costruzione di legno} Costruzioni di legno"
        wooden/style: group
        wooden/table/color: "#d6a56e"
        wooden/table/across: "{4}"
        wooden/table/about: "Marroni. Il proprietario riceve {1 vp|VP} quando un avversario vi piazza un {worker|lavoratore}."
        wooden/table/columns/cost: Costo
        wooden/table/columns/bonus: Bonus
        wooden/table/columns/action: Azione
        wooden/table/columns/benefit: Beneficio
        wooden/table/food-farm/name: Fattoria
        wooden/table/food-farm/cost: "{1 :wood|legno} + {1 :food|cibo}"
        wooden/table/food-farm/bonus: "{2 :vp|VP}"
        wooden/table/food-farm/action: "{2 :food|cibo}  o  {1 :cloth|stoffa}"
        wooden/table/food-farm/art: "(picture 80fd377fa64b)"
        wooden/table/cloth-farm/name: Fattoria
        wooden/table/cloth-farm/cost: "{1 :wood|legno} + {1 :food|cibo}"
        wooden/table/cloth-farm/bonus: "{2 :vp|VP}"
        wooden/table/cloth-farm/action: "{2 :cloth|stoffe}  o  {1 :food|cibo}"
        wooden/table/cloth-farm/art: "(picture 80fd377fa64b)"
        wooden/table/quarry/name: Cava
        wooden/table/quarry/cost: "{1 :wood|legno} + {1 :food|cibo}"
        wooden/table/quarry/bonus: "{2 :vp|VP}"
        wooden/table/quarry/action: "{2 :stone|pietre}"
        wooden/table/quarry/art: "(picture 5cbc0d30e1e8)"
        wooden/table/sawmill/name: Segheria
        wooden/table/sawmill/cost: "{1 :wood|legno} + {1 :food|cibo}"
        wooden/table/sawmill/bonus: "{2 :vp|VP}"
        wooden/table/sawmill/action: "{2 :wood|legno}"
        wooden/table/sawmill/art: "(picture 622c35bbdc6a)"
        wooden/table/lawyer/name: Notaio
        wooden/table/lawyer/cost: "{1 :wood|legno} + {1 :cloth|stoffa}"
        wooden/table/lawyer/bonus: "{4 :vp|VP}"
        wooden/table/lawyer/action: "{1 :denier|denaro} + {1 :cloth|stoffa} → {1 :residence|Residenza}"
        wooden/table/lawyer/art: "(picture e9a8e367ff36)"
        wooden/table/marketplace/name: Mercato
        wooden/table/marketplace/cost: "{1 :wood|legno} + {1 :cube|cubo}"
        wooden/table/marketplace/bonus: "{4 :vp|VP}"
        wooden/table/marketplace/action: "{1 :cube|cubo} → {6 :denier|denari}"
        wooden/table/marketplace/art: "(picture b88e5f956429)"
        wooden/table/mason/name: Muratore
        wooden/table/mason/cost: "{1 :wood|legno} + {1 :food|cibo}"
        wooden/table/mason/bonus: "{4 :vp|VP}"
        wooden/table/mason/effect: "Paga e costruisci {1 :stone-building|costruzione di pietra}"
        wooden/table/mason/art: "(picture 1246f737d62a)"
        wooden/table/peddler/name: Venditore
        wooden/table/peddler/cost: "{1 :wood|legno} + {1 :cube|cubo}"
        wooden/table/peddler/bonus: "{4 :vp|VP}"
        wooden/table/peddler/action: "{1 :denier|denaro} → {1 :cube-not-gold|cubo (non oro)}  o  {2 :denier|denari} → {2 :cube-not-gold|cubi (non oro)}"
        wooden/table/peddler/art: "(picture 5311485b586d)"
        residential/title: "{:residence|Residenza} {residence|Residenze}"
        residential/style: group
        residential/table/color: "#9ccb7e"
        residential/table/across: "{1}"
        residential/table/about: "Verdi. Sostituiscono una costruzione iniziale o una tua costruzione di legno o di pietra, tranne il Notaio."
        residential/table/columns/cost: Costo
        residential/table/columns/bonus: Bonus
        residential/table/columns/action: Azione
        residential/table/columns/benefit: Beneficio
        residential/table/residence/name: "{residence|Residenza}"
        residential/table/residence/cost: "{1 :denier|denaro} + {1 :cloth|stoffa}"
        residential/table/residence/bonus: "{2 :vp|VP}"
        residential/table/residence/benefit: "{+1 :income|rendita}"
        residential/table/residence/art: "(picture 93e15f6116a8)"
        replacing/occupied: "**Notaio:** se la costruzione è occupata, paghi subito e la sostituisci dopo che è stata attivata. Le costruzioni di legno o di pietra sostituite si possono ricostruire."
        stone/title: "{:stone-building|costruzione di pietra} Costruzioni di pietra"
        stone/style: group
        stone/table/color: "#b9bdc1"
        stone/table/across: "{5}"
        stone/table/about: "Grigie. Il proprietario riceve {1 vp|VP} quando un avversario vi piazza un {worker|lavoratore} e l’eventuale beneficio quando questi la attiva."
        stone/table/columns/cost: Costo
        stone/table/columns/bonus: Bonus
        stone/table/columns/action: Azione
        stone/table/columns/benefit: Beneficio
        stone/table/stone-farm/name: Fattoria
        stone/table/stone-farm/cost: "{1 :stone|pietra} + {1 :food|cibo}"
        stone/table/stone-farm/bonus: "{3 :vp|VP}"
        stone/table/stone-farm/action: "{2 :food|cibo} + {1 :cloth|stoffa}"
        stone/table/stone-farm/benefit: "{1 :food|cibo}  o  {1 :cloth|stoffa}"
        stone/table/stone-farm/art: "(picture 80fd377fa64b)"
        stone/table/park/name: Parco
        stone/table/park/cost: "{1 :stone|pietra} + {1 :food|cibo}"
        stone/table/park/bonus: "{3 :vp|VP}"
        stone/table/park/action: "{2 :wood|legno} + {1 :food|cibo}"
        stone/table/park/benefit: "{1 :wood|legno}  o  {1 :food|cibo}"
        stone/table/park/art: "(picture 38a497bb0bad)"
        stone/table/workshop/name: Negozio
        stone/table/workshop/aka: "o Bottega"
        stone/table/workshop/cost: "{1 :stone|pietra} + {1 :food|cibo}"
        stone/table/workshop/bonus: "{3 :vp|VP}"
        stone/table/workshop/action: "{2 :stone|pietre} + {1 :cloth|stoffa}"
        stone/table/workshop/benefit: "{1 :stone|pietra}  o  {1 :cloth|stoffa}"
        stone/table/workshop/art: "(picture 2cce226d005c)"
        stone/table/alchemist/name: Alchimista
        stone/table/alchemist/cost: "{1 :stone|pietra} + {1 :food|cibo}"
        stone/table/alchemist/bonus: "{6 :vp|VP}"
        stone/table/alchemist/action: "{2 :cube|cubi} → {1 :gold|oro}  o  {4 :cube|cubi} → {2 :gold|oro}"
        stone/table/alchemist/art: "(picture 78460f03b898)"
        stone/table/architect/name: Architetto
        stone/table/architect/aka: "{2} tessere"
        stone/table/architect/cost: "{1 :stone|pietra} + {1 :food|cibo}"
        stone/table/architect/bonus: "{6 :vp|VP}"
        stone/table/architect/effect: "Paga e costruisci {1 :prestige-building|costruzione prestigiosa} al posto di una tua {residence|Residenza}"
        stone/table/architect/art: "(picture e7c3039f1199)"
        stone/table/bank/name: Banca
        stone/table/bank/cost: "{1 :stone|pietra} + {1 :wood|legno}"
        stone/table/bank/bonus: "{6 :vp|VP}"
        stone/table/bank/action: "{2 :denier|denari} → {1 :gold|oro}  o  {5 :denier|denari} → {2 :gold|oro}"
        stone/table/bank/art: "(picture ddd17630df8f)"
        stone/table/church/name: Chiesa
        stone/table/church/cost: "{1 :stone|pietra} + {1 :cloth|stoffa}"
        stone/table/church/bonus: "{3 :vp|VP} + {1 :favor|favore reale}"
        stone/table/church/action: "{2 :denier|denari} → {3 :vp|VP}  o  {4 :denier|denari} → {5 :vp|VP}"
        stone/table/church/art: "(picture 1d5173a06d61)"
        stone/table/jeweller/name: Gioielliere
        stone/table/jeweller/cost: "{1 :stone|pietra} + {1 :cloth|stoffa}"
        stone/table/jeweller/bonus: "{6 :vp|VP}"
        stone/table/jeweller/action: "{1 :gold|oro} → {5 :vp|VP}  o  {2 :gold|oro} → {9 :vp|VP}"
        stone/table/jeweller/art: "(picture 2d6e7b5fb1fc)"
        stone/table/tailor/name: Sarto
        stone/table/tailor/cost: "{1 :stone|pietra} + {1 :wood|legno}"
        stone/table/tailor/bonus: "{6 :vp|VP}"
        stone/table/tailor/action: "{2 :cloth|stoffe} → {4 :vp|VP}  o  {3 :cloth|stoffe} → {6 :vp|VP}"
        stone/table/tailor/art: "(picture 9b3e81b05764)"
        stone/table/aside: "Il Gioielliere manca nelle prime edizioni. Le prime tessere del Sarto riportano\n{1 :cloth|stoffa} → {2 :vp|VP} o {3 :cloth|stoffe} → {5 :vp|VP}.\nFa fede la tua tessera."
        prestige/title: "{:prestige-building|costruzione prestigiosa} Costruzioni prestigiose"
        prestige/style: group
        prestige/table/color: "#9cc0ea"
        prestige/table/across: "{5}"
        prestige/table/about: "Blu. Non hanno azione e non ospitano lavoratori."
        prestige/table/columns/cost: Costo
        prestige/table/columns/bonus: Bonus
        prestige/table/columns/action: Azione
        prestige/table/columns/benefit: Beneficio
        prestige/table/statue/name: Statua
        prestige/table/statue/cost: "{2 :stone|pietre} + {1 :gold|oro}"
        prestige/table/statue/bonus: "{7 :vp|VP} + {1 :favor|favore reale}"
        prestige/table/statue/art: "(picture 9165fefb06f3)"
        prestige/table/granary/name: Granaio
        prestige/table/granary/cost: "{3 :food|cibo} + {1 :gold|oro}"
        prestige/table/granary/bonus: "{10 :vp|VP}"
        prestige/table/granary/art: "(picture dd6f1f56e83b)"
        prestige/table/library/name: Biblioteca
        prestige/table/library/cost: "{3 :wood|legno} + {1 :gold|oro}"
        prestige/table/library/bonus: "{10 :vp|VP}"
        prestige/table/library/benefit: "{+1 :income|rendita}"
        prestige/table/library/art: "(picture 0eb5347b1cca)"
        prestige/table/weaver/name: Filanda
        prestige/table/weaver/aka: "o Tessitore"
        prestige/table/weaver/cost: "{3 :cloth|stoffe} + {1 :gold|oro}"
        prestige/table/weaver/bonus: "{12 :vp|VP}"
        prestige/table/weaver/art: "(picture 027550b43cfb)"
        prestige/table/theater/name: Teatro
        prestige/table/theater/cost: "{3 :wood|legno} + {2 :gold|oro}"
        prestige/table/theater/bonus: "{14 :vp|VP} + {1 :favor|favore reale}"
        prestige/table/theater/art: "(picture 5dd84bce00e8)"
        prestige/table/college/name: Università
        prestige/table/college/cost: "{3 :stone|pietre} + {2 :gold|oro}"
        prestige/table/college/bonus: "{14 :vp|VP} + {1 :favor|favore reale}"
        prestige/table/college/art: "(picture cd8cee1b404a)"
        prestige/table/monument/name: Monumento
        prestige/table/monument/cost: "{4 :stone|pietre} + {2 :gold|oro}"
        prestige/table/monument/bonus: "{14 :vp|VP} + {2 :favor|favori reali}"
        prestige/table/monument/art: "(picture 2d5bf907083a)"
        prestige/table/hotel/name: Hotel
        prestige/table/hotel/cost: "{3 :stone|pietre} + {2 :gold|oro}"
        prestige/table/hotel/bonus: "{16 :vp|VP}"
        prestige/table/hotel/benefit: "{+2 :income|rendita}"
        prestige/table/hotel/art: "(picture 0d01cc7ec03b)"
        prestige/table/cathedral/name: Cattedrale
        prestige/table/cathedral/cost: "{5 :stone|pietre} + {3 :gold|oro}"
        prestige/table/cathedral/bonus: "{25 :vp|VP}"
        prestige/table/cathedral/art: "(picture f462e982de0f)"
        prestige/table/aside: "Si costruiscono con l’Architetto. La {residence|Residenza} sostituita non dà più {income|rendita}."
        legend/title: Legenda
        legend/columns: "Il **bonus** va a chi costruisce, l’**azione** a chi piazza il {worker|lavoratore}, il **beneficio** al proprietario."
        legend/icons/food/symbol: "{:food|cibo}"
        legend/icons/food/text: "{food|cibo}"
        legend/icons/wood/symbol: "{:wood|legno}"
        legend/icons/wood/text: "{wood|legno}"
        legend/icons/stone/symbol: "{:stone|pietra}"
        legend/icons/stone/text: "{stone|pietra}"
        legend/icons/cloth/symbol: "{:cloth|stoffa}"
        legend/icons/cloth/text: "{cloth|stoffa}"
        legend/icons/gold/symbol: "{:gold|oro}"
        legend/icons/gold/text: "{gold|oro}"
        legend/icons/cube/symbol: "{:cube|cubo}"
        legend/icons/cube/text: "{cube|cubo} qualsiasi"
        legend/icons/cube-not-gold/symbol: "{:cube-not-gold|cubo (non oro)}"
        legend/icons/cube-not-gold/text: "{cube|cubo} a scelta, tranne l’{gold|oro}"
        legend/icons/denier/symbol: "{:denier|denaro}"
        legend/icons/denier/text: "{denier|denaro}"
        legend/icons/vp/symbol: "{:vp|VP}"
        legend/icons/vp/text: "punti prestigio ({vp|VP})"
        legend/icons/favor/symbol: "{:favor|favore reale}"
        legend/icons/favor/text: "{favor|favore reale}"
        legend/icons/income/symbol: "{:income|rendita}"
        legend/icons/income/text: "{income|rendita} in {denier|denari}"
        legend/icons/wooden-building/symbol: "{:wooden-building|costruzione di legno}"
        legend/icons/wooden-building/text: "{wooden-building|costruzione di legno}"
        legend/icons/stone-building/symbol: "{:stone-building|costruzione di pietra}"
        legend/icons/stone-building/text: "{stone-building|costruzione di pietra}"
        legend/icons/prestige-building/symbol: "{:prestige-building|costruzione prestigiosa}"
        legend/icons/prestige-building/text: "{prestige-building|costruzione prestigiosa}"
        legend/icons/residence/symbol: "{:residence|Residenza}"
        legend/icons/residence/text: "{residence|Residenza}"
        legend/icons/exchange/icon: "(picture 57a9e83732a4)"
        legend/icons/exchange/text: scambio
        byline: "Un gioco di William Attia"
        image: "(picture 17c3ce547c85)"
        "(structure)": fbe9a67a4093
    reference:
      title: "Carte di riferimento"
      look: e34cd189bcfa
      values:
        size: "63.5x88.9"
        icon: "(picture 2be6019fec65)"
        back: Caylus
      cards:
        caylus:
          count: 5
          title: "Un turno di Caylus"
          color: "#2c5c94"
          phases/income/icon: "(picture fd96eed05f8c)"
          phases/income/title: Rendita
          phases/income/text: "{2 :denier|denari} più le costruzioni con {:income|rendita}"
          phases/place/icon: "(picture fd533454db52)"
          phases/place/title: "Piazzare lavoratori"
          phases/place/text: "finché tutti non hanno passato"
          phases/special/icon: "(picture 56e6e1d1aadc)"
          phases/special/title: "Attivare le costruzioni speciali"
          phases/special/text: "prima del {bridge|ponte}, in ordine"
          phases/provost/icon: "(picture 0649daa0b335)"
          phases/provost/title: "Muovere il {provost|prevosto}"
          phases/provost/text: "fino a {3|spazi}, {1 :denier|denaro} per spazio"
          phases/buildings/icon: "(picture 622c35bbdc6a)"
          phases/buildings/title: "Attivare le altre costruzioni"
          phases/buildings/text: "fino al {provost|prevosto} compreso"
          phases/castle/icon: "(picture 2be6019fec65)"
          phases/castle/title: "Costruire il castello"
          phases/castle/text: "{3} cubi diversi, tra cui {:food|cibo}"
          phases/bailiff/icon: "(picture e945184d6662)"
          phases/bailiff/title: "Muovere il {bailiff|balivo}"
          phases/bailiff/text: "di {1}, o di {2} se {:provost|prevosto} è più avanti"
          end/title: "Fine della partita"
          end/gold/each: "{1 :gold|oro}"
          end/gold/points: "{3 :vp|VP}"
          end/cubes/each: "{3 :cube-not-gold|cubi (non oro)}"
          end/cubes/points: "{1 :vp|VP}"
          end/deniers/each: "{4 :denier|denari}"
          end/deniers/points: "{1 :vp|VP}"
  en:
    aid:
      title: "Player aid"
      look: 324334b5fdbb
      values:
        "(game)": Caylus
        title: "Player aid"
        color: "#23477a"
        turn/title: "The seven phases of a turn"
        turn/strip/income/icon: "(picture fd96eed05f8c)"
        turn/strip/income/title: Income
        turn/strip/place/icon: "(picture fd533454db52)"
        turn/strip/place/title: Workers
        turn/strip/special/icon: "(picture 56e6e1d1aadc)"
        turn/strip/special/title: "Special buildings"
        turn/strip/provost/icon: "(picture 0649daa0b335)"
        turn/strip/provost/title: "{provost|provost}"
        turn/strip/buildings/icon: "(picture 622c35bbdc6a)"
        turn/strip/buildings/title: Road
        turn/strip/castle/icon: "(picture 2be6019fec65)"
        turn/strip/castle/title: Castle
        turn/strip/bailiff/icon: "(picture e945184d6662)"
        turn/strip/bailiff/title: "{bailiff|bailiff}"
        turn/marks/disc: "a {residence|Residence} gives {income|income}"
        turn/marks/cross: "this {worker|worker} gets nothing"
        turn/road/file: "(picture 05cbb5a4c104)"
        turn/road/alt: "The road starts at the castle, passes the special buildings, crosses the {bridge|bridge} and goes on past the other buildings."
        turn/places/castle: castle
        turn/places/special: "special buildings"
        turn/places/bridge: "{bridge|bridge}"
        turn/places/active: activated
        turn/places/provost: "{provost|provost}"
        turn/places/idle: "not activated"
        turn/places/bailiff: "{bailiff|bailiff}"
        turn/places/scoring: "scoring space"
        turn/phases/income/title: Income
        turn/phases/income/amounts/base: "{2}"
        turn/phases/income/text: "Take {2 denier|deniers}, plus:"
        turn/phases/income/residence: "{+1 :income|income} per {residence|Residence}"
        turn/phases/income/library: "{+1 :income|income} for the Library"
        turn/phases/income/hotel: "{+2 :income|income} for the Hotel"
        turn/phases/place/title: "Place workers"
        turn/phases/place/amounts/own: "{1}"
        turn/phases/place/amounts/inn: "{1}"
        turn/phases/place/amounts/owner: "{1 vp|VP}"
        turn/phases/place/text: "In turn order, until everyone has passed."
        turn/phases/place/pass: "**Pass:** put your marker on the {bridge|bridge} {:bridge|bridge}. The first player to pass takes {1 denier|denier}."
        turn/phases/place/own: "**On your own building:** pay {1 denier|denier}."
        turn/phases/place/other: "**On any other building, or in the castle:** pay the lowest number still uncovered on the {bridge|bridge}. If an opponent owns the building, they gain {1 vp|VP}."
        turn/phases/place/limit: "**Only one {worker|worker}** {:worker|worker} per building, except in the Stables (room for {3}), the castle and the Inn. Only the Inn can hold two of the same color. Green and blue buildings take no {worker|workers}."
        turn/phases/special/title: "Activate the special buildings"
        turn/phases/special/text: "Those before the {bridge|bridge}, in order."
        turn/phases/special/stables: "**Stables:** players here become first, second and third, in order of arrival. The others follow in their old order."
        turn/phases/special/inn: "**Inn:** the {worker|worker} on the left moves to the right, and any worker already there goes home. If the left is empty, the one on the right may stay."
        turn/phases/provost/title: "Move the {provost|provost}"
        turn/phases/provost/amounts/reach: "{3}"
        turn/phases/provost/amounts/price: "{1}"
        turn/phases/provost/text: "In the order of the markers on the {bridge|bridge}, each player may move the {provost|provost} {:provost|provost} up to {3|spaces} forward or back, paying {1 denier|denier} per space. The {provost|provost} must stay on the road, past the {bridge|bridge}."
        turn/phases/buildings/title: "Activate the other buildings"
        turn/phases/buildings/text: "From the {bridge|bridge} up to and including the {provost|provost’s} space. Production (taking free cubes) is mandatory; the rest is optional."
        turn/phases/buildings/beyond: "**Beyond the {provost|provost},** {worker|workers} go home with nothing."
        turn/phases/buildings/new: "**A new building** (wooden or stone) goes on the road’s first empty space, with its owner’s {house|house} on it."
        turn/phases/castle/title: "Build the castle"
        turn/phases/castle/amounts/cubes: "{3}"
        turn/phases/castle/text: "In the order of the workers in the castle."
        turn/phases/castle/batch: "**A {batch|batch}** {:batch|batch} is {3} different cubes, one of them {food|food}. For each {batch|batch}, place a {house|house} {:house|house} and gain the section’s {vp|VP}. When a section is full, go on to the next."
        turn/phases/castle/nothing: "**If you are here and deliver nothing,** lose {2 vp|VP}, unless you have a {batch|batch} and the {towers|Towers} are full. Your score never drops below {0}."
        turn/phases/castle/most: "**Most batches this turn:** {1 favor|royal favor}. A tie goes to whoever entered the castle first."
        turn/phases/bailiff/title: "Move the {bailiff|bailiff}"
        turn/phases/bailiff/amounts/far: "{2}"
        turn/phases/bailiff/amounts/near: "{1}"
        turn/phases/bailiff/move: "The {bailiff|bailiff} {:bailiff|bailiff} always moves forward: {2|spaces} if the {provost|provost} is ahead of him, otherwise {1}. Then put the {provost|provost} on the {bailiff|bailiff’s} space."
        turn/phases/bailiff/reached: "**Score a section** if the {bailiff|bailiff} has reached or passed its scoring space, or if it was completed this turn."
        turn/phases/bailiff/once: "Each section is scored only once."
        setup/title: Setup
        setup/style: left
        setup/steps/random/text: "Lay out the pink buildings at random, and draw for turn order."
        setup/steps/money/text: "Deniers, in turn order: {5 :denier|deniers} {6 :denier|deniers} {6 :denier|deniers} {7 :denier|deniers} {7 :denier|deniers}"
        setup/steps/goods/text: "Everyone takes {6} {worker|workers}, {2} {food|food} and {1} {wood|wood}."
        setup/steps/officials/text: "The {bailiff|bailiff} and the {provost|provost} start on the last pink building."
        two-players/title: "With two players"
        two-players/style: left
        two-players/rules/money/text: "Each player starts with {5 :denier|deniers}."
        two-players/rules/order/text: "The players take turns going first, and the Stables are not used."
        two-players/rules/placing/text: "Once your opponent has passed, a placement costs {3 :denier|deniers}. It still costs {1 :denier|denier} on your own building and {1 :denier|denier} with the Inn."
        castle/title: "Scoring the castle"
        castle/style: left
        castle/scoring/columns/name: Section
        castle/scoring/columns/room: Spaces
        castle/scoring/columns/batch: "Per {batch|batch}"
        castle/scoring/columns/none: "No houses"
        castle/scoring/columns/one: "{1 favor|royal favor}"
        castle/scoring/columns/two: "{2 favor|royal favors}"
        castle/scoring/columns/three: "{3 favor|royal favors}"
        castle/scoring/dungeon/name: "{:dungeon|Dungeon} {dungeon|Dungeon}"
        castle/scoring/dungeon/room: "{6 house|houses}"
        castle/scoring/dungeon/batch: "{5 vp|VP}"
        castle/scoring/dungeon/none: "{-2 vp|VP}"
        castle/scoring/dungeon/one: "{2 house|houses} or more"
        castle/scoring/dungeon/two: ""
        castle/scoring/dungeon/three: ""
        castle/scoring/walls/name: "{:walls|Walls} {walls|Walls}"
        castle/scoring/walls/room: "{10 house|houses}"
        castle/scoring/walls/batch: "{4 vp|VP}"
        castle/scoring/walls/none: "{-3 vp|VP}"
        castle/scoring/walls/one: "{2 house|houses}"
        castle/scoring/walls/two: "{3}–{4 house|houses}"
        castle/scoring/walls/three: "{5 house|houses} or more"
        castle/scoring/towers/name: "{:towers|Towers} {towers|Towers}"
        castle/scoring/towers/room: "{14 house|houses}"
        castle/scoring/towers/batch: "{3 vp|VP}"
        castle/scoring/towers/none: "{-4 vp|VP}"
        castle/scoring/towers/one: "{2}–{3 house|houses}"
        castle/scoring/towers/two: "{4}–{5 house|houses}"
        castle/scoring/towers/three: "{6 house|houses} or more"
        castle/how: "Count your {house|houses} in the section being scored. With none, you lose {vp|VP}; with just one, nothing happens; with more, you gain that column’s {favor|favors}."
        favors/title: "Royal favors"
        favors/style: right
        favors/rules/advance/text: "For each favor {:favor|royal favor}, move your marker one step along a row of your choice, if it can advance. Then use any one effect in that row, from the first column up to your marker."
        favors/rules/limit/text: "At most one favor per row in each phase, so no more than {4}."
        favors/rules/open/text: "A marker cannot cross a black bar until the section below it is scored."
        favors/effects/columns/first: "{1}"
        favors/effects/columns/second: "{2}"
        favors/effects/columns/third: "{3}"
        favors/effects/columns/fourth: "{4}"
        favors/effects/columns/fifth: "{5}"
        favors/effects/gates/dungeon/after: "{2}"
        favors/effects/gates/dungeon/text: "{:dungeon|Dungeon} {dungeon|Dungeon}"
        favors/effects/gates/walls/after: "{4}"
        favors/effects/gates/walls/text: "{:walls|Walls} {walls|Walls}"
        favors/effects/vp/name: "{vp|VP}"
        favors/effects/vp/color: "#b5443a"
        favors/effects/vp/first: "{1 vp|VP}"
        favors/effects/vp/second: "{2 vp|VP}"
        favors/effects/vp/third: "{3 vp|VP}"
        favors/effects/vp/fourth: "{4 vp|VP}"
        favors/effects/vp/fifth: "{5 vp|VP}"
        favors/effects/deniers/name: Deniers
        favors/effects/deniers/color: "#66707a"
        favors/effects/deniers/first: "{3 denier|deniers}"
        favors/effects/deniers/second: "{4 denier|deniers}"
        favors/effects/deniers/third: "{5 denier|deniers}"
        favors/effects/deniers/fourth: "{6 denier|deniers}"
        favors/effects/deniers/fifth: "{7 denier|deniers}"
        favors/effects/cubes/name: Cubes
        favors/effects/cubes/color: "#7a539a"
        favors/effects/cubes/first: "{1 food|food}"
        favors/effects/cubes/second: "{1 wood|wood} or {1 stone|stone}"
        favors/effects/cubes/third: "{1 cloth|cloth}"
        favors/effects/cubes/fourth: "{1 cube|cube} → {2 cube-not-gold|cubes (not gold)}"
        favors/effects/cubes/fifth: "{1 gold|gold}"
        favors/effects/building/name: Build
        favors/effects/building/color: "#8f6334"
        favors/effects/building/first: nothing
        favors/effects/building/second: "Carpenter\n{1 wood|wood} less"
        favors/effects/building/third: "Mason\n{1 stone|stone} less"
        favors/effects/building/fourth: "Lawyer\n{1 denier|denier} less"
        favors/effects/building/fifth: "Architect\nfull cost"
        end/title: "End of the game"
        end/style: right
        end/final: "The game ends when the {towers|Towers} are scored. Then add:"
        end/points/gold/each: "{1 :gold|gold}"
        end/points/gold/points: "{3 :vp|VP}"
        end/points/cubes/each: "{3 :cube-not-gold|cubes (not gold)}"
        end/points/cubes/points: "{1 :vp|VP}"
        end/points/deniers/each: "{4 :denier|deniers}"
        end/points/deniers/points: "{1 :vp|VP}"
        end/winner: "The player with the most {vp|VP} wins. Tied players share the victory."
        credits/who: "Caylus is a game by William Attia (Ystari). This unofficial fan aid follows and corrects Andrea Cassola’s “Caylus Help,” with its own wording and art."
        special/title: "Special and fixed buildings"
        special/style: "new-page group"
        special/table/color: "#e9dcae"
        special/table/across: "{5}"
        special/table/about: "Special buildings come before the {bridge|bridge}, fixed ones along the road. They cannot be built and have no owner."
        special/table/columns/cost: Cost
        special/table/columns/bonus: Bonus
        special/table/columns/action: Action
        special/table/columns/benefit: Benefit
        special/table/gate/name: Gate
        special/table/gate/effect: "Move this {worker|worker} to any legal space for free"
        special/table/gate/art: "(picture 56e6e1d1aadc)"
        special/table/trading-post/name: "Trading Post"
        special/table/trading-post/action: "{3 :denier|deniers}"
        special/table/trading-post/art: "(picture 20d31cb2f2d2)"
        special/table/guild/name: "Merchants’ Guild"
        special/table/guild/effect: "Move the {provost|provost} {:provost|provost} up to {3|spaces} for free"
        special/table/guild/art: "(picture b654854d24b9)"
        special/table/joust-field/name: "Joust Field"
        special/table/joust-field/action: "{1 :denier|denier} + {1 :cloth|cloth} → {1 :favor|royal favor}"
        special/table/joust-field/art: "(picture 40816ae5d8f0)"
        special/table/stables/name: Stables
        special/table/stables/effect: "Move up in the turn order"
        special/table/stables/art: "(picture 2fdfeafe0544)"
        special/table/inn/name: Inn
        special/table/inn/effect: "In the right-hand space, you pay {1 :denier|denier} per placement"
        special/table/inn/art: "(picture 31862243b422)"
        special/table/gold-mine/name: "Gold Mine"
        special/table/gold-mine/aka: fixed
        special/table/gold-mine/action: "{1 :gold|gold}"
        special/table/gold-mine/art: "(picture f588c5a90932)"
        special/table/peddler/name: Peddler
        special/table/peddler/aka: fixed
        special/table/peddler/action: "{2 :denier|deniers} → {1 :cube-not-gold|cube (not gold)}"
        special/table/peddler/art: "(picture 5311485b586d)"
        special/table/carpenter/name: Carpenter
        special/table/carpenter/aka: fixed
        special/table/carpenter/effect: "Build {1 :wooden-building|wooden building} at its cost"
        special/table/carpenter/art: "(picture 2ca32ce41c11)"
        special/table/sample: "How to read a tile"
        neutral/title: "Neutral buildings"
        neutral/style: group
        neutral/table/color: "#eda6bd"
        neutral/table/across: "{6}"
        neutral/table/about: "Pink. They cannot be built and have no owner."
        neutral/table/columns/cost: Cost
        neutral/table/columns/bonus: Bonus
        neutral/table/columns/action: Action
        neutral/table/columns/benefit: Benefit
        neutral/table/carpenter/name: Carpenter
        neutral/table/carpenter/effect: "Build {1 :wooden-building|wooden building} at its cost"
        neutral/table/carpenter/art: "(picture 2ca32ce41c11)"
        neutral/table/neutral-farm/name: Farm
        neutral/table/neutral-farm/action: "{1 :food|food}  or  {1 :cloth|cloth}"
        neutral/table/neutral-farm/art: "(picture 80fd377fa64b)"
        neutral/table/forest/name: Forest
        neutral/table/forest/action: "{1 :food|food}  or  {1 :wood|wood}"
        neutral/table/forest/art: "(picture c176b2c4897b)"
        neutral/table/marketplace/name: Marketplace
        neutral/table/marketplace/action: "{1 :cube|cube} → {4 :denier|deniers}"
        neutral/table/marketplace/art: "(picture b88e5f956429)"
        neutral/table/quarry/name: Quarry
        neutral/table/quarry/action: "{1 :stone|stone}"
        neutral/table/quarry/art: "(picture 5cbc0d30e1e8)"
        neutral/table/sawmill/name: Sawmill
        neutral/table/sawmill/action: "{1 :wood|wood}"
        neutral/table/sawmill/art: "(picture 622c35bbdc6a)"
        wooden/title: "{:wooden-building|wooden building} Wooden buildings"
        wooden/style: group
        wooden/table/color: "#d6a56e"
        wooden/table/across: "{4}"
        wooden/table/about: "Brown. The owner gains {1 vp|VP} when an opponent places a {worker|worker} here."
        wooden/table/columns/cost: Cost
        wooden/table/columns/bonus: Bonus
        wooden/table/columns/action: Action
        wooden/table/columns/benefit: Benefit
        wooden/table/food-farm/name: Farm
        wooden/table/food-farm/cost: "{1 :wood|wood} + {1 :food|food}"
        wooden/table/food-farm/bonus: "{2 :vp|VP}"
        wooden/table/food-farm/action: "{2 :food|food}  or  {1 :cloth|cloth}"
        wooden/table/food-farm/art: "(picture 80fd377fa64b)"
        wooden/table/cloth-farm/name: Farm
        wooden/table/cloth-farm/cost: "{1 :wood|wood} + {1 :food|food}"
        wooden/table/cloth-farm/bonus: "{2 :vp|VP}"
        wooden/table/cloth-farm/action: "{2 :cloth|cloth}  or  {1 :food|food}"
        wooden/table/cloth-farm/art: "(picture 80fd377fa64b)"
        wooden/table/quarry/name: Quarry
        wooden/table/quarry/cost: "{1 :wood|wood} + {1 :food|food}"
        wooden/table/quarry/bonus: "{2 :vp|VP}"
        wooden/table/quarry/action: "{2 :stone|stone}"
        wooden/table/quarry/art: "(picture 5cbc0d30e1e8)"
        wooden/table/sawmill/name: Sawmill
        wooden/table/sawmill/cost: "{1 :wood|wood} + {1 :food|food}"
        wooden/table/sawmill/bonus: "{2 :vp|VP}"
        wooden/table/sawmill/action: "{2 :wood|wood}"
        wooden/table/sawmill/art: "(picture 622c35bbdc6a)"
        wooden/table/lawyer/name: Lawyer
        wooden/table/lawyer/cost: "{1 :wood|wood} + {1 :cloth|cloth}"
        wooden/table/lawyer/bonus: "{4 :vp|VP}"
        wooden/table/lawyer/action: "{1 :denier|denier} + {1 :cloth|cloth} → {1 :residence|Residence}"
        wooden/table/lawyer/art: "(picture e9a8e367ff36)"
        wooden/table/marketplace/name: Marketplace
        wooden/table/marketplace/cost: "{1 :wood|wood} + {1 :cube|cube}"
        wooden/table/marketplace/bonus: "{4 :vp|VP}"
        wooden/table/marketplace/action: "{1 :cube|cube} → {6 :denier|deniers}"
        wooden/table/marketplace/art: "(picture b88e5f956429)"
        wooden/table/mason/name: Mason
        wooden/table/mason/cost: "{1 :wood|wood} + {1 :food|food}"
        wooden/table/mason/bonus: "{4 :vp|VP}"
        wooden/table/mason/effect: "Build {1 :stone-building|stone building} at its cost"
        wooden/table/mason/art: "(picture 1246f737d62a)"
        wooden/table/peddler/name: Peddler
        wooden/table/peddler/cost: "{1 :wood|wood} + {1 :cube|cube}"
        wooden/table/peddler/bonus: "{4 :vp|VP}"
        wooden/table/peddler/action: "{1 :denier|denier} → {1 :cube-not-gold|cube (not gold)}  or  {2 :denier|deniers} → {2 :cube-not-gold|cubes (not gold)}"
        wooden/table/peddler/art: "(picture 5311485b586d)"
        residential/title: "{:residence|Residence} {residence|Residences}"
        residential/style: group
        residential/table/color: "#9ccb7e"
        residential/table/across: "{1}"
        residential/table/about: "Green. Each replaces a neutral building or one of your own wooden or stone buildings, except the Lawyer."
        residential/table/columns/cost: Cost
        residential/table/columns/bonus: Bonus
        residential/table/columns/action: Action
        residential/table/columns/benefit: Benefit
        residential/table/residence/name: "{residence|Residence}"
        residential/table/residence/cost: "{1 :denier|denier} + {1 :cloth|cloth}"
        residential/table/residence/bonus: "{2 :vp|VP}"
        residential/table/residence/benefit: "{+1 :income|income}"
        residential/table/residence/art: "(picture 93e15f6116a8)"
        replacing/occupied: "**Lawyer:** if the building is occupied, pay now and replace it after it has been activated. A replaced wooden or stone building can be built again."
        stone/title: "{:stone-building|stone building} Stone buildings"
        stone/style: group
        stone/table/color: "#b9bdc1"
        stone/table/across: "{5}"
        stone/table/about: "Gray. The owner gains {1 vp|VP} when an opponent places a {worker|worker} here, and any benefit when that opponent activates it."
        stone/table/columns/cost: Cost
        stone/table/columns/bonus: Bonus
        stone/table/columns/action: Action
        stone/table/columns/benefit: Benefit
        stone/table/stone-farm/name: Farm
        stone/table/stone-farm/cost: "{1 :stone|stone} + {1 :food|food}"
        stone/table/stone-farm/bonus: "{3 :vp|VP}"
        stone/table/stone-farm/action: "{2 :food|food} + {1 :cloth|cloth}"
        stone/table/stone-farm/benefit: "{1 :food|food}  or  {1 :cloth|cloth}"
        stone/table/stone-farm/art: "(picture 80fd377fa64b)"
        stone/table/park/name: Park
        stone/table/park/cost: "{1 :stone|stone} + {1 :food|food}"
        stone/table/park/bonus: "{3 :vp|VP}"
        stone/table/park/action: "{2 :wood|wood} + {1 :food|food}"
        stone/table/park/benefit: "{1 :wood|wood}  or  {1 :food|food}"
        stone/table/park/art: "(picture 38a497bb0bad)"
        stone/table/workshop/name: Workshop
        stone/table/workshop/aka: ""
        stone/table/workshop/cost: "{1 :stone|stone} + {1 :food|food}"
        stone/table/workshop/bonus: "{3 :vp|VP}"
        stone/table/workshop/action: "{2 :stone|stone} + {1 :cloth|cloth}"
        stone/table/workshop/benefit: "{1 :stone|stone}  or  {1 :cloth|cloth}"
        stone/table/workshop/art: "(picture 2cce226d005c)"
        stone/table/alchemist/name: Alchemist
        stone/table/alchemist/cost: "{1 :stone|stone} + {1 :food|food}"
        stone/table/alchemist/bonus: "{6 :vp|VP}"
        stone/table/alchemist/action: "{2 :cube|cubes} → {1 :gold|gold}  or  {4 :cube|cubes} → {2 :gold|gold}"
        stone/table/alchemist/art: "(picture 78460f03b898)"
        stone/table/architect/name: Architect
        stone/table/architect/aka: "{2} tiles"
        stone/table/architect/cost: "{1 :stone|stone} + {1 :food|food}"
        stone/table/architect/bonus: "{6 :vp|VP}"
        stone/table/architect/effect: "Build {1 :prestige-building|prestige building} at its cost,\non one of your {residence|Residences}"
        stone/table/architect/art: "(picture e7c3039f1199)"
        stone/table/bank/name: Bank
        stone/table/bank/cost: "{1 :stone|stone} + {1 :wood|wood}"
        stone/table/bank/bonus: "{6 :vp|VP}"
        stone/table/bank/action: "{2 :denier|deniers} → {1 :gold|gold}  or  {5 :denier|deniers} → {2 :gold|gold}"
        stone/table/bank/art: "(picture ddd17630df8f)"
        stone/table/church/name: Church
        stone/table/church/cost: "{1 :stone|stone} + {1 :cloth|cloth}"
        stone/table/church/bonus: "{3 :vp|VP} + {1 :favor|royal favor}"
        stone/table/church/action: "{2 :denier|deniers} → {3 :vp|VP}  or  {4 :denier|deniers} → {5 :vp|VP}"
        stone/table/church/art: "(picture 1d5173a06d61)"
        stone/table/jeweller/name: Jeweller
        stone/table/jeweller/cost: "{1 :stone|stone} + {1 :cloth|cloth}"
        stone/table/jeweller/bonus: "{6 :vp|VP}"
        stone/table/jeweller/action: "{1 :gold|gold} → {5 :vp|VP}  or  {2 :gold|gold} → {9 :vp|VP}"
        stone/table/jeweller/art: "(picture 2d6e7b5fb1fc)"
        stone/table/tailor/name: Tailor
        stone/table/tailor/cost: "{1 :stone|stone} + {1 :wood|wood}"
        stone/table/tailor/bonus: "{6 :vp|VP}"
        stone/table/tailor/action: "{2 :cloth|cloth} → {4 :vp|VP}  or  {3 :cloth|cloth} → {6 :vp|VP}"
        stone/table/tailor/art: "(picture 9b3e81b05764)"
        stone/table/aside: "Early editions have no Jeweller. Early Tailor tiles show\n{1 :cloth|cloth} → {2 :vp|VP} or {3 :cloth|cloth} → {5 :vp|VP}.\nGo by your own tile."
        prestige/title: "{:prestige-building|prestige building} Prestige buildings"
        prestige/style: group
        prestige/table/color: "#9cc0ea"
        prestige/table/across: "{5}"
        prestige/table/about: "Blue. They have no action and take no workers."
        prestige/table/columns/cost: Cost
        prestige/table/columns/bonus: Bonus
        prestige/table/columns/action: Action
        prestige/table/columns/benefit: Benefit
        prestige/table/statue/name: Statue
        prestige/table/statue/cost: "{2 :stone|stone} + {1 :gold|gold}"
        prestige/table/statue/bonus: "{7 :vp|VP} + {1 :favor|royal favor}"
        prestige/table/statue/art: "(picture 9165fefb06f3)"
        prestige/table/granary/name: Granary
        prestige/table/granary/cost: "{3 :food|food} + {1 :gold|gold}"
        prestige/table/granary/bonus: "{10 :vp|VP}"
        prestige/table/granary/art: "(picture dd6f1f56e83b)"
        prestige/table/library/name: Library
        prestige/table/library/cost: "{3 :wood|wood} + {1 :gold|gold}"
        prestige/table/library/bonus: "{10 :vp|VP}"
        prestige/table/library/benefit: "{+1 :income|income}"
        prestige/table/library/art: "(picture 0eb5347b1cca)"
        prestige/table/weaver/name: Weaver
        prestige/table/weaver/aka: ""
        prestige/table/weaver/cost: "{3 :cloth|cloth} + {1 :gold|gold}"
        prestige/table/weaver/bonus: "{12 :vp|VP}"
        prestige/table/weaver/art: "(picture 027550b43cfb)"
        prestige/table/theater/name: Theater
        prestige/table/theater/cost: "{3 :wood|wood} + {2 :gold|gold}"
        prestige/table/theater/bonus: "{14 :vp|VP} + {1 :favor|royal favor}"
        prestige/table/theater/art: "(picture 5dd84bce00e8)"
        prestige/table/college/name: College
        prestige/table/college/cost: "{3 :stone|stone} + {2 :gold|gold}"
        prestige/table/college/bonus: "{14 :vp|VP} + {1 :favor|royal favor}"
        prestige/table/college/art: "(picture cd8cee1b404a)"
        prestige/table/monument/name: Monument
        prestige/table/monument/cost: "{4 :stone|stone} + {2 :gold|gold}"
        prestige/table/monument/bonus: "{14 :vp|VP} + {2 :favor|royal favors}"
        prestige/table/monument/art: "(picture 2d5bf907083a)"
        prestige/table/hotel/name: Hotel
        prestige/table/hotel/cost: "{3 :stone|stone} + {2 :gold|gold}"
        prestige/table/hotel/bonus: "{16 :vp|VP}"
        prestige/table/hotel/benefit: "{+2 :income|income}"
        prestige/table/hotel/art: "(picture 0d01cc7ec03b)"
        prestige/table/cathedral/name: Cathedral
        prestige/table/cathedral/cost: "{5 :stone|stone} + {3 :gold|gold}"
        prestige/table/cathedral/bonus: "{25 :vp|VP}"
        prestige/table/cathedral/art: "(picture f462e982de0f)"
        prestige/table/aside: "Built with the Architect. The replaced {residence|Residence} no longer gives {income|income}."
        legend/title: Legend
        legend/columns: "The **bonus** goes to the builder, the **action** to whoever placed the {worker|worker}, the **benefit** to the owner."
        legend/icons/food/symbol: "{:food|food}"
        legend/icons/food/text: "{food|food}"
        legend/icons/wood/symbol: "{:wood|wood}"
        legend/icons/wood/text: "{wood|wood}"
        legend/icons/stone/symbol: "{:stone|stone}"
        legend/icons/stone/text: "{stone|stone}"
        legend/icons/cloth/symbol: "{:cloth|cloth}"
        legend/icons/cloth/text: "{cloth|cloth}"
        legend/icons/gold/symbol: "{:gold|gold}"
        legend/icons/gold/text: "{gold|gold}"
        legend/icons/cube/symbol: "{:cube|cube}"
        legend/icons/cube/text: "any {cube|cube}"
        legend/icons/cube-not-gold/symbol: "{:cube-not-gold|cube (not gold)}"
        legend/icons/cube-not-gold/text: "any {cube|cube} but {gold|gold}"
        legend/icons/denier/symbol: "{:denier|denier}"
        legend/icons/denier/text: "{denier|denier}"
        legend/icons/vp/symbol: "{:vp|VP}"
        legend/icons/vp/text: "prestige points ({vp|VP})"
        legend/icons/favor/symbol: "{:favor|royal favor}"
        legend/icons/favor/text: "{favor|royal favor}"
        legend/icons/income/symbol: "{:income|income}"
        legend/icons/income/text: "{income|income} in {denier|deniers}"
        legend/icons/wooden-building/symbol: "{:wooden-building|wooden building}"
        legend/icons/wooden-building/text: "{wooden-building|wooden building}"
        legend/icons/stone-building/symbol: "{:stone-building|stone building}"
        legend/icons/stone-building/text: "{stone-building|stone building}"
        legend/icons/prestige-building/symbol: "{:prestige-building|prestige building}"
        legend/icons/prestige-building/text: "{prestige-building|prestige building}"
        legend/icons/residence/symbol: "{:residence|Residence}"
        legend/icons/residence/text: "{residence|Residence}"
        legend/icons/exchange/icon: "(picture 57a9e83732a4)"
        legend/icons/exchange/text: exchange
        byline: "A game by William Attia"
        image: "(picture 17c3ce547c85)"
        "(structure)": fbe9a67a4093
    reference:
      title: "Reference cards"
      look: e34cd189bcfa
      values:
        size: "63.5x88.9"
        icon: "(picture 2be6019fec65)"
        back: Caylus
      cards:
        caylus:
          count: 5
          title: "A turn of Caylus"
          color: "#2c5c94"
          phases/income/icon: "(picture fd96eed05f8c)"
          phases/income/title: Income
          phases/income/text: "{2 :denier|deniers} plus buildings that show {:income|income}"
          phases/place/icon: "(picture fd533454db52)"
          phases/place/title: "Place workers"
          phases/place/text: "until everyone has passed"
          phases/special/icon: "(picture 56e6e1d1aadc)"
          phases/special/title: "Activate the special buildings"
          phases/special/text: "before the {bridge|bridge}, in order"
          phases/provost/icon: "(picture 0649daa0b335)"
          phases/provost/title: "Move the {provost|provost}"
          phases/provost/text: "up to {3|spaces}, {1 :denier|denier} per space"
          phases/buildings/icon: "(picture 622c35bbdc6a)"
          phases/buildings/title: "Activate the other buildings"
          phases/buildings/text: "through the {provost|provost’s} space"
          phases/castle/icon: "(picture 2be6019fec65)"
          phases/castle/title: "Build the castle"
          phases/castle/text: "{3} different cubes, incl. {:food|food}"
          phases/bailiff/icon: "(picture e945184d6662)"
          phases/bailiff/title: "Move the {bailiff|bailiff}"
          phases/bailiff/text: "{1|space}, or {2} if {:provost|provost} is ahead"
          end/title: "End of the game"
          end/gold/each: "{1 :gold|gold}"
          end/gold/points: "{3 :vp|VP}"
          end/cubes/each: "{3 :cube-not-gold|cubes (not gold)}"
          end/cubes/points: "{1 :vp|VP}"
          end/deniers/each: "{4 :denier|deniers}"
          end/deniers/points: "{1 :vp|VP}"
icon-drawings:
  af634444b96b: "<svg viewBox=\"0 0 24 24\" color=\"#f09ab8\" data-marks=\"9.5 14.5 10.5\" data-amount=\"repeat\" data-shape=\"14031ee258cad1eb0f72d51da904cdc2\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>resource good block marker</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#f09ab8\" stroke=\"none\" d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path class=\"shade dark\" fill=\"#cc748e\" stroke=\"none\" d=\"M16.8 7.2 21.8 2.2V16.8L16.8 21.8Z\" />\n    <path class=\"shade light\" fill=\"#f8d2df\" stroke=\"none\" d=\"M2.2 7.2 7.2 2.2H21.8L16.8 7.2Z\" />\n    <path d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path stroke-width=\"0.85\" d=\"M2.2 7.2h14.6v14.6m0 -14.6l5 -5\" />\n  </g>\n<g transform=\"translate(9.5 14.5) scale(0.4375) translate(-12 -12)\"><g fill=\"#2b2118\"><g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M4 12A8 8 0 0 1 20 12A8 8 0 0 1 4 12Z\" />\n    <path d=\"M4 12A8 8 0 0 1 20 12A8 8 0 0 1 4 12Z\" />\n  </g>\n</g></g></svg>"
  86e22b6103ac: "<svg viewBox=\"0 0 24 24\" color=\"#96602f\" data-marks=\"9.5 14.5 10.5\" data-amount=\"repeat\" data-shape=\"b49a6b3a3307ee690960b599120a17c4\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>resource good block marker</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#96602f\" stroke=\"none\" d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path class=\"shade dark\" fill=\"#774420\" stroke=\"none\" d=\"M16.8 7.2 21.8 2.2V16.8L16.8 21.8Z\" />\n    <path class=\"shade light\" fill=\"#b6906d\" stroke=\"none\" d=\"M2.2 7.2 7.2 2.2H21.8L16.8 7.2Z\" />\n    <path d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path stroke-width=\"0.85\" d=\"M2.2 7.2h14.6v14.6m0 -14.6l5 -5\" />\n  </g>\n<g transform=\"translate(9.5 14.5) scale(0.4375) translate(-12 -12)\"><g fill=\"#2b2118\"><g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M2.5 9h19v6h-19Z\" />\n    <path d=\"M2.5 9h19v6h-19Z\" />\n  </g>\n</g><g fill=\"#ffffff\" class=\"shade\"><g fill=\"none\" stroke=\"#ffffff\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path fill=\"#ffffff\" stroke=\"none\" d=\"M2.5 9h19v6h-19Z\" />\n    <path d=\"M2.5 9h19v6h-19Z\" />\n  </g>\n</g></g></svg>"
  65efe349331b: "<svg viewBox=\"0 0 24 24\" color=\"#a9abab\" data-marks=\"9.5 14.5 10.5\" data-amount=\"repeat\" data-shape=\"960f2a3feae0f4484a2cfe6d140c9a2b\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>resource good block marker</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#a9abab\" stroke=\"none\" d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path class=\"shade dark\" fill=\"#888382\" stroke=\"none\" d=\"M16.8 7.2 21.8 2.2V16.8L16.8 21.8Z\" />\n    <path class=\"shade light\" fill=\"#d8d9d9\" stroke=\"none\" d=\"M2.2 7.2 7.2 2.2H21.8L16.8 7.2Z\" />\n    <path d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path stroke-width=\"0.85\" d=\"M2.2 7.2h14.6v14.6m0 -14.6l5 -5\" />\n  </g>\n<g transform=\"translate(9.5 14.5) scale(0.4375) translate(-12 -12)\"><g fill=\"#2b2118\"><g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M12 2.4L22.2 20.4L1.8 20.4Z\" />\n    <path d=\"M12 2.4L22.2 20.4L1.8 20.4Z\" />\n  </g>\n</g></g></svg>"
  20f179accb3b: "<svg viewBox=\"0 0 24 24\" color=\"#8a56ac\" data-marks=\"9.5 14.5 10.5\" data-amount=\"repeat\" data-shape=\"4d0a7bec1248ddaea2f4091e5f351022\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>resource good block marker</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#8a56ac\" stroke=\"none\" d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path class=\"shade dark\" fill=\"#6d3d83\" stroke=\"none\" d=\"M16.8 7.2 21.8 2.2V16.8L16.8 21.8Z\" />\n    <path class=\"shade light\" fill=\"#ad89c5\" stroke=\"none\" d=\"M2.2 7.2 7.2 2.2H21.8L16.8 7.2Z\" />\n    <path d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path stroke-width=\"0.85\" d=\"M2.2 7.2h14.6v14.6m0 -14.6l5 -5\" />\n  </g>\n<g transform=\"translate(9.5 14.5) scale(0.4375) translate(-12 -12)\"><g fill=\"#2b2118\"><g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M1.76 7.26Q4.55 3.24 8.03 3.43Q9.44 3.5 10.95 4.3Q11.92 4.81 13.22 5.81Q14.25 6.61 14.93 6.97Q15.65 7.35 16.18 7.38Q17.44 7.44 18.96 5.26Q19.07 5.1 19.21 4.96Q19.35 4.82 19.52 4.72Q19.69 4.61 19.87 4.54Q20.05 4.47 20.25 4.43Q20.44 4.4 20.64 4.4Q20.83 4.4 21.03 4.45Q21.22 4.49 21.4 4.57Q21.58 4.65 21.74 4.76Q21.9 4.87 22.04 5.01Q22.18 5.15 22.28 5.32Q22.39 5.49 22.46 5.67Q22.53 5.85 22.57 6.05Q22.6 6.24 22.6 6.44Q22.6 6.63 22.55 6.83Q22.51 7.02 22.43 7.2Q22.35 7.38 22.24 7.54Q19.45 11.56 15.97 11.37Q14.56 11.3 13.05 10.5Q12.08 9.99 10.78 8.99Q9.75 8.19 9.07 7.83Q8.35 7.45 7.82 7.42Q6.56 7.36 5.04 9.54Q4.93 9.7 4.79 9.84Q4.65 9.98 4.48 10.08Q4.31 10.19 4.13 10.26Q3.95 10.33 3.75 10.37Q3.56 10.4 3.36 10.4Q3.17 10.4 2.97 10.35Q2.78 10.31 2.6 10.23Q2.42 10.15 2.26 10.04Q2.1 9.93 1.96 9.79Q1.82 9.65 1.72 9.48Q1.61 9.31 1.54 9.13Q1.47 8.95 1.43 8.75Q1.4 8.56 1.4 8.36Q1.4 8.17 1.45 7.97Q1.49 7.78 1.57 7.6Q1.65 7.42 1.76 7.26Z\" />\n    <path d=\"M1.76 7.26Q4.55 3.24 8.03 3.43Q9.44 3.5 10.95 4.3Q11.92 4.81 13.22 5.81Q14.25 6.61 14.93 6.97Q15.65 7.35 16.18 7.38Q17.44 7.44 18.96 5.26Q19.07 5.1 19.21 4.96Q19.35 4.82 19.52 4.72Q19.69 4.61 19.87 4.54Q20.05 4.47 20.25 4.43Q20.44 4.4 20.64 4.4Q20.83 4.4 21.03 4.45Q21.22 4.49 21.4 4.57Q21.58 4.65 21.74 4.76Q21.9 4.87 22.04 5.01Q22.18 5.15 22.28 5.32Q22.39 5.49 22.46 5.67Q22.53 5.85 22.57 6.05Q22.6 6.24 22.6 6.44Q22.6 6.63 22.55 6.83Q22.51 7.02 22.43 7.2Q22.35 7.38 22.24 7.54Q19.45 11.56 15.97 11.37Q14.56 11.3 13.05 10.5Q12.08 9.99 10.78 8.99Q9.75 8.19 9.07 7.83Q8.35 7.45 7.82 7.42Q6.56 7.36 5.04 9.54Q4.93 9.7 4.79 9.84Q4.65 9.98 4.48 10.08Q4.31 10.19 4.13 10.26Q3.95 10.33 3.75 10.37Q3.56 10.4 3.36 10.4Q3.17 10.4 2.97 10.35Q2.78 10.31 2.6 10.23Q2.42 10.15 2.26 10.04Q2.1 9.93 1.96 9.79Q1.82 9.65 1.72 9.48Q1.61 9.31 1.54 9.13Q1.47 8.95 1.43 8.75Q1.4 8.56 1.4 8.36Q1.4 8.17 1.45 7.97Q1.49 7.78 1.57 7.6Q1.65 7.42 1.76 7.26Z\" />\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M1.76 16.46Q4.55 12.44 8.03 12.63Q9.44 12.7 10.95 13.5Q11.92 14.01 13.22 15.01Q14.25 15.81 14.93 16.17Q15.65 16.55 16.18 16.58Q17.44 16.64 18.96 14.46Q19.07 14.3 19.21 14.16Q19.35 14.02 19.52 13.92Q19.69 13.81 19.87 13.74Q20.05 13.67 20.25 13.63Q20.44 13.6 20.64 13.6Q20.83 13.6 21.03 13.65Q21.22 13.69 21.4 13.77Q21.58 13.85 21.74 13.96Q21.9 14.07 22.04 14.21Q22.18 14.35 22.28 14.52Q22.39 14.69 22.46 14.87Q22.53 15.05 22.57 15.25Q22.6 15.44 22.6 15.64Q22.6 15.83 22.55 16.03Q22.51 16.22 22.43 16.4Q22.35 16.58 22.24 16.74Q19.45 20.76 15.97 20.57Q14.56 20.5 13.05 19.7Q12.08 19.19 10.78 18.19Q9.75 17.39 9.07 17.03Q8.35 16.65 7.82 16.62Q6.56 16.56 5.04 18.74Q4.93 18.9 4.79 19.04Q4.65 19.18 4.48 19.28Q4.31 19.39 4.13 19.46Q3.95 19.53 3.75 19.57Q3.56 19.6 3.36 19.6Q3.17 19.6 2.97 19.55Q2.78 19.51 2.6 19.43Q2.42 19.35 2.26 19.24Q2.1 19.13 1.96 18.99Q1.82 18.85 1.72 18.68Q1.61 18.51 1.54 18.33Q1.47 18.15 1.43 17.95Q1.4 17.76 1.4 17.56Q1.4 17.37 1.45 17.17Q1.49 16.98 1.57 16.8Q1.65 16.62 1.76 16.46Z\" />\n    <path d=\"M1.76 16.46Q4.55 12.44 8.03 12.63Q9.44 12.7 10.95 13.5Q11.92 14.01 13.22 15.01Q14.25 15.81 14.93 16.17Q15.65 16.55 16.18 16.58Q17.44 16.64 18.96 14.46Q19.07 14.3 19.21 14.16Q19.35 14.02 19.52 13.92Q19.69 13.81 19.87 13.74Q20.05 13.67 20.25 13.63Q20.44 13.6 20.64 13.6Q20.83 13.6 21.03 13.65Q21.22 13.69 21.4 13.77Q21.58 13.85 21.74 13.96Q21.9 14.07 22.04 14.21Q22.18 14.35 22.28 14.52Q22.39 14.69 22.46 14.87Q22.53 15.05 22.57 15.25Q22.6 15.44 22.6 15.64Q22.6 15.83 22.55 16.03Q22.51 16.22 22.43 16.4Q22.35 16.58 22.24 16.74Q19.45 20.76 15.97 20.57Q14.56 20.5 13.05 19.7Q12.08 19.19 10.78 18.19Q9.75 17.39 9.07 17.03Q8.35 16.65 7.82 16.62Q6.56 16.56 5.04 18.74Q4.93 18.9 4.79 19.04Q4.65 19.18 4.48 19.28Q4.31 19.39 4.13 19.46Q3.95 19.53 3.75 19.57Q3.56 19.6 3.36 19.6Q3.17 19.6 2.97 19.55Q2.78 19.51 2.6 19.43Q2.42 19.35 2.26 19.24Q2.1 19.13 1.96 18.99Q1.82 18.85 1.72 18.68Q1.61 18.51 1.54 18.33Q1.47 18.15 1.43 17.95Q1.4 17.76 1.4 17.56Q1.4 17.37 1.45 17.17Q1.49 16.98 1.57 16.8Q1.65 16.62 1.76 16.46Z\" />\n  </g>\n</g><g fill=\"#ffffff\" class=\"shade\"><g fill=\"none\" stroke=\"#ffffff\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path fill=\"#ffffff\" stroke=\"none\" d=\"M1.76 7.26Q4.55 3.24 8.03 3.43Q9.44 3.5 10.95 4.3Q11.92 4.81 13.22 5.81Q14.25 6.61 14.93 6.97Q15.65 7.35 16.18 7.38Q17.44 7.44 18.96 5.26Q19.07 5.1 19.21 4.96Q19.35 4.82 19.52 4.72Q19.69 4.61 19.87 4.54Q20.05 4.47 20.25 4.43Q20.44 4.4 20.64 4.4Q20.83 4.4 21.03 4.45Q21.22 4.49 21.4 4.57Q21.58 4.65 21.74 4.76Q21.9 4.87 22.04 5.01Q22.18 5.15 22.28 5.32Q22.39 5.49 22.46 5.67Q22.53 5.85 22.57 6.05Q22.6 6.24 22.6 6.44Q22.6 6.63 22.55 6.83Q22.51 7.02 22.43 7.2Q22.35 7.38 22.24 7.54Q19.45 11.56 15.97 11.37Q14.56 11.3 13.05 10.5Q12.08 9.99 10.78 8.99Q9.75 8.19 9.07 7.83Q8.35 7.45 7.82 7.42Q6.56 7.36 5.04 9.54Q4.93 9.7 4.79 9.84Q4.65 9.98 4.48 10.08Q4.31 10.19 4.13 10.26Q3.95 10.33 3.75 10.37Q3.56 10.4 3.36 10.4Q3.17 10.4 2.97 10.35Q2.78 10.31 2.6 10.23Q2.42 10.15 2.26 10.04Q2.1 9.93 1.96 9.79Q1.82 9.65 1.72 9.48Q1.61 9.31 1.54 9.13Q1.47 8.95 1.43 8.75Q1.4 8.56 1.4 8.36Q1.4 8.17 1.45 7.97Q1.49 7.78 1.57 7.6Q1.65 7.42 1.76 7.26Z\" />\n    <path d=\"M1.76 7.26Q4.55 3.24 8.03 3.43Q9.44 3.5 10.95 4.3Q11.92 4.81 13.22 5.81Q14.25 6.61 14.93 6.97Q15.65 7.35 16.18 7.38Q17.44 7.44 18.96 5.26Q19.07 5.1 19.21 4.96Q19.35 4.82 19.52 4.72Q19.69 4.61 19.87 4.54Q20.05 4.47 20.25 4.43Q20.44 4.4 20.64 4.4Q20.83 4.4 21.03 4.45Q21.22 4.49 21.4 4.57Q21.58 4.65 21.74 4.76Q21.9 4.87 22.04 5.01Q22.18 5.15 22.28 5.32Q22.39 5.49 22.46 5.67Q22.53 5.85 22.57 6.05Q22.6 6.24 22.6 6.44Q22.6 6.63 22.55 6.83Q22.51 7.02 22.43 7.2Q22.35 7.38 22.24 7.54Q19.45 11.56 15.97 11.37Q14.56 11.3 13.05 10.5Q12.08 9.99 10.78 8.99Q9.75 8.19 9.07 7.83Q8.35 7.45 7.82 7.42Q6.56 7.36 5.04 9.54Q4.93 9.7 4.79 9.84Q4.65 9.98 4.48 10.08Q4.31 10.19 4.13 10.26Q3.95 10.33 3.75 10.37Q3.56 10.4 3.36 10.4Q3.17 10.4 2.97 10.35Q2.78 10.31 2.6 10.23Q2.42 10.15 2.26 10.04Q2.1 9.93 1.96 9.79Q1.82 9.65 1.72 9.48Q1.61 9.31 1.54 9.13Q1.47 8.95 1.43 8.75Q1.4 8.56 1.4 8.36Q1.4 8.17 1.45 7.97Q1.49 7.78 1.57 7.6Q1.65 7.42 1.76 7.26Z\" />\n    <path fill=\"#ffffff\" stroke=\"none\" d=\"M1.76 16.46Q4.55 12.44 8.03 12.63Q9.44 12.7 10.95 13.5Q11.92 14.01 13.22 15.01Q14.25 15.81 14.93 16.17Q15.65 16.55 16.18 16.58Q17.44 16.64 18.96 14.46Q19.07 14.3 19.21 14.16Q19.35 14.02 19.52 13.92Q19.69 13.81 19.87 13.74Q20.05 13.67 20.25 13.63Q20.44 13.6 20.64 13.6Q20.83 13.6 21.03 13.65Q21.22 13.69 21.4 13.77Q21.58 13.85 21.74 13.96Q21.9 14.07 22.04 14.21Q22.18 14.35 22.28 14.52Q22.39 14.69 22.46 14.87Q22.53 15.05 22.57 15.25Q22.6 15.44 22.6 15.64Q22.6 15.83 22.55 16.03Q22.51 16.22 22.43 16.4Q22.35 16.58 22.24 16.74Q19.45 20.76 15.97 20.57Q14.56 20.5 13.05 19.7Q12.08 19.19 10.78 18.19Q9.75 17.39 9.07 17.03Q8.35 16.65 7.82 16.62Q6.56 16.56 5.04 18.74Q4.93 18.9 4.79 19.04Q4.65 19.18 4.48 19.28Q4.31 19.39 4.13 19.46Q3.95 19.53 3.75 19.57Q3.56 19.6 3.36 19.6Q3.17 19.6 2.97 19.55Q2.78 19.51 2.6 19.43Q2.42 19.35 2.26 19.24Q2.1 19.13 1.96 18.99Q1.82 18.85 1.72 18.68Q1.61 18.51 1.54 18.33Q1.47 18.15 1.43 17.95Q1.4 17.76 1.4 17.56Q1.4 17.37 1.45 17.17Q1.49 16.98 1.57 16.8Q1.65 16.62 1.76 16.46Z\" />\n    <path d=\"M1.76 16.46Q4.55 12.44 8.03 12.63Q9.44 12.7 10.95 13.5Q11.92 14.01 13.22 15.01Q14.25 15.81 14.93 16.17Q15.65 16.55 16.18 16.58Q17.44 16.64 18.96 14.46Q19.07 14.3 19.21 14.16Q19.35 14.02 19.52 13.92Q19.69 13.81 19.87 13.74Q20.05 13.67 20.25 13.63Q20.44 13.6 20.64 13.6Q20.83 13.6 21.03 13.65Q21.22 13.69 21.4 13.77Q21.58 13.85 21.74 13.96Q21.9 14.07 22.04 14.21Q22.18 14.35 22.28 14.52Q22.39 14.69 22.46 14.87Q22.53 15.05 22.57 15.25Q22.6 15.44 22.6 15.64Q22.6 15.83 22.55 16.03Q22.51 16.22 22.43 16.4Q22.35 16.58 22.24 16.74Q19.45 20.76 15.97 20.57Q14.56 20.5 13.05 19.7Q12.08 19.19 10.78 18.19Q9.75 17.39 9.07 17.03Q8.35 16.65 7.82 16.62Q6.56 16.56 5.04 18.74Q4.93 18.9 4.79 19.04Q4.65 19.18 4.48 19.28Q4.31 19.39 4.13 19.46Q3.95 19.53 3.75 19.57Q3.56 19.6 3.36 19.6Q3.17 19.6 2.97 19.55Q2.78 19.51 2.6 19.43Q2.42 19.35 2.26 19.24Q2.1 19.13 1.96 18.99Q1.82 18.85 1.72 18.68Q1.61 18.51 1.54 18.33Q1.47 18.15 1.43 17.95Q1.4 17.76 1.4 17.56Q1.4 17.37 1.45 17.17Q1.49 16.98 1.57 16.8Q1.65 16.62 1.76 16.46Z\" />\n  </g>\n</g></g></svg>"
  0caf9155f1ed: "<svg viewBox=\"0 0 24 24\" color=\"#f6cf3a\" data-marks=\"9.5 14.5 10.5\" data-amount=\"repeat\" data-shape=\"656b31965529c328111025b73eead95f\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>resource good block marker</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#f6cf3a\" stroke=\"none\" d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path class=\"shade dark\" fill=\"#d2a427\" stroke=\"none\" d=\"M16.8 7.2 21.8 2.2V16.8L16.8 21.8Z\" />\n    <path class=\"shade light\" fill=\"#fbe9a6\" stroke=\"none\" d=\"M2.2 7.2 7.2 2.2H21.8L16.8 7.2Z\" />\n    <path d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path stroke-width=\"0.85\" d=\"M2.2 7.2h14.6v14.6m0 -14.6l5 -5\" />\n  </g>\n<g transform=\"translate(9.5 14.5) scale(0.4375) translate(-12 -12)\"><g fill=\"#2b2118\"><g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M12 1.9L15.23 8.45L22.46 9.5L17.23 14.6L18.47 21.8L12 18.4L5.53 21.8L6.77 14.6L1.54 9.5L8.77 8.45Z\" />\n    <path d=\"M12 1.9L15.23 8.45L22.46 9.5L17.23 14.6L18.47 21.8L12 18.4L5.53 21.8L6.77 14.6L1.54 9.5L8.77 8.45Z\" />\n  </g>\n</g></g></svg>"
  ea0444707ed0: "<svg viewBox=\"0 0 24 24\" color=\"#f1ede4\" data-marks=\"9.5 14.5 10.5\" data-amount=\"repeat\" data-shape=\"7e1362b2420ed052b58c7b079f20d6da\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>resource good block marker</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#f1ede4\" stroke=\"none\" d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path class=\"shade dark\" fill=\"#cdc2b7\" stroke=\"none\" d=\"M16.8 7.2 21.8 2.2V16.8L16.8 21.8Z\" />\n    <path class=\"shade light\" fill=\"#f9f7f3\" stroke=\"none\" d=\"M2.2 7.2 7.2 2.2H21.8L16.8 7.2Z\" />\n    <path d=\"M2.2 7.2L7.2 2.2L21.8 2.2L21.8 16.8L16.8 21.8L2.2 21.8Z\" />\n    <path stroke-width=\"0.85\" d=\"M2.2 7.2h14.6v14.6m0 -14.6l5 -5\" />\n  </g>\n</svg>"
  07355bb25628: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\" data-amount=\"repeat\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#fffdf6\" stroke=\"none\" d=\"M2.2 7.2L7.2 2.2H21.8V16.8L16.8 21.8H2.2Z\"/>\n    <path class=\"shade\" fill=\"#f09ab8\" stroke=\"none\" d=\"M2.2 7.2h7.3v7.3h-7.3Z\"/>\n    <path class=\"shade\" fill=\"#96602f\" stroke=\"none\" d=\"M9.5 7.2h7.3v7.3h-7.3Z\"/>\n    <path class=\"shade\" fill=\"#a9abab\" stroke=\"none\" d=\"M2.2 14.5h7.3v7.3h-7.3Z\"/>\n    <path class=\"shade\" fill=\"#8a56ac\" stroke=\"none\" d=\"M9.5 14.5h7.3v7.3h-7.3Z\"/>\n    <path class=\"shade\" fill=\"#f7c6d7\" stroke=\"none\" d=\"M2.2 7.2l5 -5h7.3l-5 5Z\"/>\n    <path class=\"shade\" fill=\"#bd9067\" stroke=\"none\" d=\"M9.5 7.2l5 -5h7.3l-5 5Z\"/>\n    <path class=\"shade\" fill=\"#784c25\" stroke=\"none\" d=\"M16.8 7.2l5 -5v7.3l-5 5Z\"/>\n    <path class=\"shade\" fill=\"#6e4489\" stroke=\"none\" d=\"M16.8 14.5l5 -5v7.3l-5 5Z\"/>\n    <path d=\"M2.2 7.2L7.2 2.2H21.8V16.8L16.8 21.8H2.2Z\"/>\n    <path stroke-width=\"0.85\" d=\"M2.2 7.2h14.6v14.6m0 -14.6l5 -5M9.5 21.8V7.2l5 -5M2.2 14.5h14.6l5 -5\"/>\n  </g>\n</svg>\n"
  d7e3c2e331c6: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\" color=\"#e6e8ea\" data-amount=\"inside\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#e6e8ea\" stroke=\"none\" d=\"M1.2 12a10.8 10.8 0 1 0 21.6 0a10.8 10.8 0 1 0 -21.6 0Z\"/>\n    <path class=\"shade\" fill=\"#aeb3b8\" stroke=\"none\" d=\"M19.64 4.36A10.8 10.8 0 0 1 4.36 19.64L5.6 18.4A9.05 9.05 0 0 0 18.4 5.6Z\"/>\n    <path class=\"shade\" fill=\"#ffffff\" stroke=\"none\" d=\"M19.64 4.36A10.8 10.8 0 0 0 4.36 19.64L5.6 18.4A9.05 9.05 0 0 1 18.4 5.6Z\"/>\n    <path d=\"M1.2 12a10.8 10.8 0 1 0 21.6 0a10.8 10.8 0 1 0 -21.6 0Z\"/>\n    <path stroke-width=\"0.4\" d=\"M3.1 12a8.9 8.9 0 1 0 17.8 0a8.9 8.9 0 1 0 -17.8 0Z\"/>\n  </g>\n</svg>\n"
  72d27ab5ef6c: "<svg viewBox=\"0 0 24 24\" color=\"#c5352b\" data-marks=\"12 11.8 11\" data-amount=\"inside\" data-shape=\"3053959d86b20461f73b62bcb082099b\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>defense armor block guard protect</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#c5352b\" stroke=\"none\" d=\"M12 1.7Q16 4 20.8 3.8V11C20.8 16.6 17 20.2 12 22.4C7 20.2 3.2 16.6 3.2 11V3.8Q8 4 12 1.7Z\" />\n    <path class=\"shade dark\" fill=\"#a2241d\" stroke=\"none\" d=\"M7.44 19.67C8.19 20.11 8.99 20.51 9.82 20.88C14.82 18.68 18.62 15.08 18.62 9.48V3.76Q19.69 3.85 20.8 3.8V11C20.8 16.6 17 20.2 12 22.4C10.31 21.66 8.76 20.75 7.44 19.67Z\" />\n    <path class=\"shade light\" stroke=\"#d6726b\" d=\"M5.5 10.6V6Q7.4 5.9 9 5.4\" />\n    <path d=\"M12 1.7Q16 4 20.8 3.8V11C20.8 16.6 17 20.2 12 22.4C7 20.2 3.2 16.6 3.2 11V3.8Q8 4 12 1.7Z\" />\n  </g>\n</svg>"
  bd832865487d: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\" data-amount=\"repeat\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"0.85\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#5b93e0\" d=\"M10.6 14.5C9.6 9.5 6.8 7 4.2 7.6C.8 8.6 1.2 14 4.8 14.2C4.2 12 7.2 11.4 8.2 14.5Z\"/>\n    <path class=\"tint\" fill=\"#5b93e0\" d=\"M13.4 14.5C14.4 9.5 17.2 7 19.8 7.6C23.2 8.6 22.8 14 19.2 14.2C19.8 12 16.8 11.4 15.8 14.5Z\"/>\n    <path class=\"tint\" fill=\"#5b93e0\" d=\"M9 16.5q-.4 2 -3 2.4q1.6 2.6 4.2 .2L12 22.8l1.8 -3.7q2.6 2.4 4.2 -.2q-2.6 -.4 -3 -2.4Z\"/>\n    <path class=\"tint\" fill=\"#7fb0f2\" stroke=\"none\" d=\"M12 1.2C6.6 6.4 9.6 9.5 10.6 14.5h2.8C14.4 9.5 17.4 6.4 12 1.2Z\"/>\n    <path class=\"shade\" fill=\"#6b95cd\" stroke=\"none\" d=\"M12 1.2V14.5h1.4C14.4 9.5 17.4 6.4 12 1.2Z\"/>\n    <path d=\"M12 1.2C6.6 6.4 9.6 9.5 10.6 14.5h2.8C14.4 9.5 17.4 6.4 12 1.2Z\"/>\n    <path class=\"tint\" fill=\"#f2c23e\" d=\"M7.2 14.2h9.6v2.6H7.2Z\"/>\n  </g>\n</svg>\n"
  fd96eed05f8c: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#e6e8ea\" d=\"M5.4 8a6.6 6.6 0 1 0 13.2 0a6.6 6.6 0 1 0 -13.2 0Z\"/>\n    <path stroke-width=\"0.5\" d=\"M7.3 8a4.7 4.7 0 1 0 9.4 0a4.7 4.7 0 1 0 -9.4 0Z\"/>\n    <path class=\"tint\" fill=\"#f3cfa6\" d=\"M1.5 17.5l4 -2.2q2 -.8 4.2 0l4.8 1.2q1.2 .6 .8 1.6l5.2 -2.8q2.4 -.4 1.8 1.6l-7 5q-1.2 .7 -3 .5l-6.5 -1l-4.3 1.4Z\"/>\n    <path stroke-width=\"0.85\" d=\"M15.3 18.1q-1 1.2 -5 .4\"/>\n  </g>\n</svg>\n"
  fd533454db52: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#ea8a35\" stroke=\"none\" d=\"M7 6.5v12.5a5 2.6 0 0 0 10 0V6.5Z\"/>\n    <path class=\"shade\" fill=\"#c6752d\" stroke=\"none\" d=\"M14 6.5V21.4q3 -.7 3 -2.4V6.5Z\"/>\n    <path d=\"M7 6.5v12.5a5 2.6 0 0 0 10 0V6.5Z\"/>\n    <path class=\"shade\" stroke=\"#f6c293\" stroke-width=\"1\" d=\"M9.2 11v6\"/>\n    <path class=\"tint\" fill=\"#f6c293\" d=\"M7 6.5a5 2.6 0 1 0 10 0a5 2.6 0 1 0 -10 0Z\"/>\n  </g>\n</svg>\n"
  0649daa0b335: "<svg viewBox=\"0 0 24 24\" color=\"#f1ede4\" data-marks=\"12 9.7 8\" data-amount=\"repeat\" data-shape=\"a1dc3637202b8c0cb3ecc3e21237ffda\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>disk marker token counter chip</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#f1ede4\" stroke=\"none\" d=\"M1.7 9.7A10.3 6 0 0 1 22.3 9.7v4.8A10.3 6 0 0 1 1.7 14.5Z\" />\n    <path class=\"shade dark\" fill=\"#cdc2b7\" stroke=\"none\" d=\"M16.12 15.2C19.76 14.27 22.3 12.16 22.3 9.7V14.5C22.3 16.96 19.76 19.07 16.12 20Z\" />\n    <path class=\"shade light\" fill=\"#f9f7f3\" stroke=\"none\" d=\"M1.7 9.7C1.7 6.39 6.31 3.7 12 3.7C17.69 3.7 22.3 6.39 22.3 9.7C22.3 13.01 17.69 15.7 12 15.7C6.31 15.7 1.7 13.01 1.7 9.7Z\" />\n    <path d=\"M1.7 9.7A10.3 6 0 0 1 22.3 9.7v4.8A10.3 6 0 0 1 1.7 14.5Z\" />\n    <path stroke-width=\"0.85\" d=\"M1.7 9.7A10.3 6 0 0 0 22.3 9.7\" />\n  </g>\n</svg>"
  e945184d6662: "<svg viewBox=\"0 0 24 24\" color=\"#f1ede4\" data-marks=\"12 15.2 8.5\" data-amount=\"repeat\" data-shape=\"7bdb3278546258f6888688949a6141be\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>worker marker piece</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#f1ede4\" stroke=\"none\" d=\"M5.2 5.2A6.8 3.4 0 0 1 18.8 5.2v13.6A6.8 3.4 0 0 1 5.2 18.8Z\" />\n    <path class=\"shade dark\" fill=\"#cdc2b7\" stroke=\"none\" d=\"M14.72 8.32C17.12 7.79 18.8 6.59 18.8 5.2V18.8C18.8 20.19 17.12 21.39 14.72 21.92Z\" />\n    <path class=\"shade light\" fill=\"#f9f7f3\" stroke=\"none\" d=\"M5.2 5.2C5.2 3.32 8.24 1.8 12 1.8C15.76 1.8 18.8 3.32 18.8 5.2C18.8 7.08 15.76 8.6 12 8.6C8.24 8.6 5.2 7.08 5.2 5.2Z\" />\n    <path d=\"M5.2 5.2A6.8 3.4 0 0 1 18.8 5.2v13.6A6.8 3.4 0 0 1 5.2 18.8Z\" />\n    <path stroke-width=\"0.85\" d=\"M5.2 5.2A6.8 3.4 0 0 0 18.8 5.2\" />\n  </g>\n</svg>"
  841ea5cab1c5: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"shade\" fill=\"#8fc3e6\" stroke=\"none\" d=\"M1.5 18h21v4h-21Z\"/>\n    <path class=\"tint\" fill=\"#d5d2c8\" stroke=\"none\" d=\"M1.5 8Q12 1 22.5 8V19H18V17A6 6 0 0 0 6 17V19H1.5Z\"/>\n    <path class=\"shade\" fill=\"#b5b2aa\" stroke=\"none\" d=\"M19.5 6.3L22.5 8V19H19.5Z\"/>\n    <path d=\"M1.5 8Q12 1 22.5 8V19H18V17A6 6 0 0 0 6 17V19H1.5Z\"/>\n    <path stroke-width=\"0.85\" d=\"M1.5 11.2Q12 4.4 22.5 11.2M12 7.8V11M6.5 8.8l1.8 3.4M17.5 8.8l-1.8 3.4\"/>\n    <path stroke-width=\"0.85\" d=\"M1.5 22q2.6 -1.6 5.25 0t5.25 0t5.25 0t5.25 0\"/>\n  </g>\n</svg>\n"
  9e0ef8cdf7ca: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#efe9dc\" stroke=\"none\" d=\"M1.5 13.5L4.08 10.92L12.68 10.92L12.68 19.52L10.1 22.1L1.5 22.1Z\"/>\n    <path class=\"shade\" fill=\"#cbc6bb\" stroke=\"none\" d=\"M10.1 13.5L12.68 10.92L12.68 19.52L10.1 22.1Z\"/>\n    <path d=\"M1.5 13.5L4.08 10.92L12.68 10.92L12.68 19.52L10.1 22.1L1.5 22.1Z\"/>\n    <path stroke-width=\"0.85\" d=\"M1.5 13.5h8.6v8.6m0 -8.6l2.58 -2.58\"/>\n    <path class=\"tint\" fill=\"#efe9dc\" stroke=\"none\" d=\"M11.5 13.5L14.08 10.92L22.68 10.92L22.68 19.52L20.1 22.1L11.5 22.1Z\"/>\n    <path class=\"shade\" fill=\"#cbc6bb\" stroke=\"none\" d=\"M20.1 13.5L22.68 10.92L22.68 19.52L20.1 22.1Z\"/>\n    <path d=\"M11.5 13.5L14.08 10.92L22.68 10.92L22.68 19.52L20.1 22.1L11.5 22.1Z\"/>\n    <path stroke-width=\"0.85\" d=\"M11.5 13.5h8.6v8.6m0 -8.6l2.58 -2.58\"/>\n    <path class=\"tint\" fill=\"#f09ab8\" stroke=\"none\" d=\"M6.3 4.4L8.88 1.82L17.48 1.82L17.48 10.42L14.9 13L6.3 13Z\"/>\n    <path class=\"shade\" fill=\"#cc829c\" stroke=\"none\" d=\"M14.9 4.4L17.48 1.82L17.48 10.42L14.9 13Z\"/>\n    <path d=\"M6.3 4.4L8.88 1.82L17.48 1.82L17.48 10.42L14.9 13L6.3 13Z\"/>\n    <path stroke-width=\"0.85\" d=\"M6.3 4.4h8.6v8.6m0 -8.6l2.58 -2.58\"/>\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M8.6 8.7a2 2 0 1 0 4 0a2 2 0 1 0 -4 0Z\"/>\n  </g>\n</svg>\n"
  e8ca978b2816: "<svg viewBox=\"0 0 24 24\" color=\"#7fb0e6\" data-marks=\"8.6 15.2 8.5\" data-shape=\"186afc0243836d447c404411f702c745\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>building settlement home village hut</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#7fb0e6\" stroke=\"none\" d=\"M2 11.6L8.6 4.6L15.6 2.6L22 9.4L22 18.6L15.2 21.4L2 21.4Z\" />\n    <path class=\"shade dark\" fill=\"#6388b9\" stroke=\"none\" d=\"M15.2 11.6 22 9.4V18.6L15.2 21.4Z\" />\n    <path class=\"shade light\" fill=\"#c5dbf4\" stroke=\"none\" d=\"M8.6 4.6 15.6 2.6 22 9.4 15.2 11.6Z\" />\n    <path d=\"M2 11.6L8.6 4.6L15.6 2.6L22 9.4L22 18.6L15.2 21.4L2 21.4Z\" />\n    <path stroke-width=\"0.85\" d=\"M8.6 4.6L15.2 11.6V21.4M15.2 11.6L22 9.4\" />\n  </g>\n</svg>"
  fa0b04ff1280: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#d5d2c8\" stroke=\"none\" d=\"M3.5 22V2.5h3.4v2.8h3.4v-2.8h3.4v2.8h3.4v-2.8h3.4V22Z\"/>\n    <path class=\"shade\" fill=\"#b5b2aa\" stroke=\"none\" d=\"M17.1 2.5h3.4v19.5h-3.4Z\"/>\n    <path d=\"M3.5 22V2.5h3.4v2.8h3.4v-2.8h3.4v2.8h3.4v-2.8h3.4V22Z\"/>\n    <path class=\"tint\" fill=\"#f7edd2\" d=\"M7 22V14a4.5 4.5 0 0 1 9 0V22Z\"/>\n    <path stroke-width=\"0.85\" d=\"M10 9.8V22M13 9.8V22M7 14.4h9M7 18.2h9\"/>\n  </g>\n</svg>\n"
  a97ff664163e: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#d5d2c8\" stroke=\"none\" d=\"M1.8 21.5V7h4.08v3h4.08v-3h4.08v3h4.08v-3h4.08V21.5Z\"/>\n    <path class=\"shade\" fill=\"#b5b2aa\" stroke=\"none\" d=\"M18.12 7h4.08v14.5h-4.08Z\"/>\n    <path d=\"M1.8 21.5V7h4.08v3h4.08v-3h4.08v3h4.08v-3h4.08V21.5Z\"/>\n    <path stroke-width=\"0.85\" d=\"M1.8 13.8H22.2M1.8 17.6H22.2M8 13.8V17.6M16 13.8V17.6M12 17.6V21.4\"/>\n  </g>\n</svg>\n"
  d26eedcd2c0a: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#d5d2c8\" stroke=\"none\" d=\"M8 16h8v6h-8Z\"/>\n    <path class=\"shade\" fill=\"#b5b2aa\" stroke=\"none\" d=\"M14.24 16h1.76v6h-1.76Z\"/>\n    <path d=\"M8 16h8v6h-8Z\"/>\n    <path class=\"tint\" fill=\"#d5d2c8\" stroke=\"none\" d=\"M2.6 9.8h7v12.2h-7Z\"/>\n    <path class=\"shade\" fill=\"#b5b2aa\" stroke=\"none\" d=\"M8.06 9.8h1.54v12.2h-1.54Z\"/>\n    <path d=\"M2.6 9.8h7v12.2h-7Z\"/>\n    <path class=\"tint\" fill=\"#5f88bd\" stroke=\"none\" d=\"M1.7 9.8L6.1 1.8L10.5 9.8Z\"/>\n    <path class=\"shade\" fill=\"#5073a0\" stroke=\"none\" d=\"M7.22 9.8L6.1 1.8L10.5 9.8Z\"/>\n    <path d=\"M1.7 9.8L6.1 1.8L10.5 9.8Z\"/>\n    <path class=\"tint\" fill=\"#d5d2c8\" stroke=\"none\" d=\"M14.4 12.5h7v9.5h-7Z\"/>\n    <path class=\"shade\" fill=\"#b5b2aa\" stroke=\"none\" d=\"M19.86 12.5h1.54v9.5h-1.54Z\"/>\n    <path d=\"M14.4 12.5h7v9.5h-7Z\"/>\n    <path class=\"tint\" fill=\"#5f88bd\" stroke=\"none\" d=\"M13.5 12.5L17.9 4.5L22.3 12.5Z\"/>\n    <path class=\"shade\" fill=\"#5073a0\" stroke=\"none\" d=\"M19.02 12.5L17.9 4.5L22.3 12.5Z\"/>\n    <path d=\"M13.5 12.5L17.9 4.5L22.3 12.5Z\"/>\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M5 15.9V13.3a0.8 0.8 0 0 1 1.6 0V15.9Z\"/>\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M16.8 18.4V15.8a0.8 0.8 0 0 1 1.6 0V18.4Z\"/>\n  </g>\n</svg>\n"
  4d873d9054e8: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\" data-amount=\"repeat\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#b9834c\" stroke=\"none\" d=\"M4 1.8h16q2.2 0 2.2 2.2v16q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2V4q0 -2.2 2.2 -2.2Z\"/>\n    <path class=\"shade\" fill=\"#9d6f40\" stroke=\"none\" d=\"M1.8 19.5h20.4v.5q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2Z\"/>\n    <path d=\"M4 1.8h16q2.2 0 2.2 2.2v16q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2V4q0 -2.2 2.2 -2.2Z\"/>\n    <path class=\"tint\" fill=\"#fffdf6\" stroke-width=\"0.85\" d=\"M6 19V12H4.5L12 5L19.5 12H18V19Z\"/>\n    <path stroke-width=\"0.85\" d=\"M6 12h12M12 5v14M9 12v7M15 12v7\"/>\n  </g>\n</svg>\n"
  c93d92faa874: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\" data-amount=\"repeat\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#9da2a6\" stroke=\"none\" d=\"M4 1.8h16q2.2 0 2.2 2.2v16q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2V4q0 -2.2 2.2 -2.2Z\"/>\n    <path class=\"shade\" fill=\"#85898d\" stroke=\"none\" d=\"M1.8 19.5h20.4v.5q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2Z\"/>\n    <path d=\"M4 1.8h16q2.2 0 2.2 2.2v16q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2V4q0 -2.2 2.2 -2.2Z\"/>\n    <path class=\"tint\" fill=\"#fffdf6\" stroke-width=\"0.85\" d=\"M5.5 19V6h3v2.2h2V6h3v2.2h2V6h3V19Z\"/>\n    <path stroke-width=\"0.85\" d=\"M5.5 12h13M5.5 15.5h13M12 12v3.5M9 15.5V19M15 15.5V19\"/>\n  </g>\n</svg>\n"
  366a29bf747b: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\" data-amount=\"repeat\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#5b8fd0\" stroke=\"none\" d=\"M4 1.8h16q2.2 0 2.2 2.2v16q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2V4q0 -2.2 2.2 -2.2Z\"/>\n    <path class=\"shade\" fill=\"#4d79b0\" stroke=\"none\" d=\"M1.8 19.5h20.4v.5q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2Z\"/>\n    <path d=\"M4 1.8h16q2.2 0 2.2 2.2v16q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2V4q0 -2.2 2.2 -2.2Z\"/>\n    <path class=\"tint\" fill=\"#fffdf6\" stroke-width=\"0.85\" d=\"M5 19V11L7.5 4.5L10 11L12 9L14 11L16.5 4.5L19 11V19Z\"/>\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M10.3 19V16.4q0 -2.04 1.7 -3.4q1.7 1.36 1.7 3.4V19Z\"/>\n  </g>\n</svg>\n"
  1af295fbcb1f: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\" data-amount=\"repeat\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#6fae55\" stroke=\"none\" d=\"M4 1.8h16q2.2 0 2.2 2.2v16q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2V4q0 -2.2 2.2 -2.2Z\"/>\n    <path class=\"shade\" fill=\"#5e9348\" stroke=\"none\" d=\"M1.8 19.5h20.4v.5q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2Z\"/>\n    <path d=\"M4 1.8h16q2.2 0 2.2 2.2v16q0 2.2 -2.2 2.2H4q-2.2 0 -2.2 -2.2V4q0 -2.2 2.2 -2.2Z\"/>\n    <path class=\"tint\" fill=\"#fffdf6\" stroke-width=\"0.85\" d=\"M6 19V12H4.5L7.5 6.5h6.5V4.5h2.3v2l3.2 5.5H18V19Z\"/>\n    <path stroke-width=\"0.85\" d=\"M6 12h12\"/>\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M10.4 19V15.6a1.6 1.6 0 0 1 3.2 0V19Z\"/>\n  </g>\n</svg>\n"
