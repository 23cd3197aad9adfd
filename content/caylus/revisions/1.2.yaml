# What this revision printed. Written by `rulepress release`: keep it, and do not edit it.
format: 1
sequence: 3
date: 2026-12-25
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
    "(built in)/blocks/library/code.html.j2": e29275da25f4e5450db38941f2c3be7c
    "(built in)/blocks/library/components.html.j2": 3bb2117cd930786d0addadfd379df8ea
    "(built in)/blocks/library/example.html.j2": ea9494f51ab4c1da5c4e2baa84819c18
    "(built in)/blocks/library/faq.html.j2": c2ec51c0995bae59a72a33489312f65a
    "(built in)/blocks/library/flow.html.j2": 97e0d0830400673a4bd96a2a5c7b6f72
    "(built in)/blocks/library/grid.html.j2": 3dd52eabc9c381b01e25b5a88df0080b
    "(built in)/blocks/library/label.html.j2": 65365daa10b8549a740d3bac927c3646
    "(built in)/blocks/library/legend.html.j2": 9c268f0bb64745a9d76a11a60dd1b866
    "(built in)/blocks/library/outline.html.j2": c976126a863dac42186f79a48a62ed18
    "(built in)/blocks/library/panel.html.j2": 41972ce9b2f7658a39df343b07e73a9c
    "(built in)/blocks/library/pictures.html.j2": 27ba9bec416b16bdc70dae0df98a0b42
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
    "(built in)/caylus/tiled-aid.css": 15dac1d59272304b45eeb71016d15112
    "(built in)/document.css": 81698c8c79a35ab655fec7a4ee7deb5f
    "(built in)/document.html.j2": 7896282ffa780d0b73bc25472be3e16d
    "(built in)/library/documents/blocks.css": 16b792cc30c5bc0f4743b2d764d0418d
    "(built in)/library/documents/blocks.html.j2": 3e01100a5829300900bf6061d89959cb
    "(built in)/library/documents/page.css": 05d98c9c5017a3884617e0cd52ce5994
    "(built in)/library/documents/page.html.j2": 2dd78edb045a1b916794c08ba4b62ccf
    "(built in)/library/documents/plain.css": e99a77280f880f40d26a78bc12321554
    "(built in)/library/documents/theme.css": de2334c051c3e76b6da5fcd574438433
    "(built in)/library/themes/art.html.j2": 4a9eece6e82d46a61e99c81fc071eb17
    "(design)": 0a50ef369e6abd6f5fd777831a44c7ff
  reference:
    "(built in)/base.css": 2088414208ea91971ac512c382c32429
    "(built in)/blocks/heading.html.j2": 63b92edcd3273d78b5b66958aa714c37
    "(built in)/blocks/image.html.j2": 387d38078a244f3cb969c0742aebc3ad
    "(built in)/blocks/library/actions.html.j2": e826d32c2a2a9ecb247f883704df6d43
    "(built in)/blocks/library/callouts.html.j2": e53e4f9e52eb37621b5580ad73174641
    "(built in)/blocks/library/card.html.j2": f5d80d194fecab6121ed3e293188fd63
    "(built in)/blocks/library/code.html.j2": e29275da25f4e5450db38941f2c3be7c
    "(built in)/blocks/library/components.html.j2": 3bb2117cd930786d0addadfd379df8ea
    "(built in)/blocks/library/example.html.j2": ea9494f51ab4c1da5c4e2baa84819c18
    "(built in)/blocks/library/faq.html.j2": c2ec51c0995bae59a72a33489312f65a
    "(built in)/blocks/library/flow.html.j2": 97e0d0830400673a4bd96a2a5c7b6f72
    "(built in)/blocks/library/grid.html.j2": 3dd52eabc9c381b01e25b5a88df0080b
    "(built in)/blocks/library/label.html.j2": 65365daa10b8549a740d3bac927c3646
    "(built in)/blocks/library/legend.html.j2": 9c268f0bb64745a9d76a11a60dd1b866
    "(built in)/blocks/library/outline.html.j2": c976126a863dac42186f79a48a62ed18
    "(built in)/blocks/library/panel.html.j2": 41972ce9b2f7658a39df343b07e73a9c
    "(built in)/blocks/library/pictures.html.j2": 27ba9bec416b16bdc70dae0df98a0b42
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
    "(built in)/caylus/turn-card.css": 8b9922e517c0e74417dc1227c6a257c4
    "(built in)/library/cards/back.html.j2": d09b7d1f86d735a0631697767022cd5e
    "(built in)/library/cards/cards.css": bcabd83bfd70ef92dd23acc1b8992d62
    "(built in)/library/cards/classic.html.j2": 96459d223e6ba2be3741319baad00a00
    "(built in)/library/cards/reference.html.j2": 3902143f05d9bf15695338ad140a2d9d
    "(built in)/library/documents/blocks.css": 16b792cc30c5bc0f4743b2d764d0418d
    "(built in)/library/documents/blocks.html.j2": 3e01100a5829300900bf6061d89959cb
    "(built in)/library/documents/page.css": 05d98c9c5017a3884617e0cd52ce5994
    "(built in)/library/documents/page.html.j2": 2dd78edb045a1b916794c08ba4b62ccf
    "(built in)/library/documents/plain.css": e99a77280f880f40d26a78bc12321554
    "(built in)/library/documents/theme.css": de2334c051c3e76b6da5fcd574438433
    "(built in)/library/themes/art.html.j2": 4a9eece6e82d46a61e99c81fc071eb17
    "(built in)/parts.html.j2": c5a73af8e6f0bfb4338cd1751aeb883e
    "(design)": c4ecb09e2f28288918349ffee016fea4
languages:
  it:
    aid:
      title: "Scheda di riferimento"
      look: a77f4136fc6c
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
        turn/road/file: "(picture 05cbb5a4c104)"
        turn/road/alt: "La strada parte dal castello, tocca le costruzioni speciali, passa il {bridge|ponte} e prosegue tra le altre costruzioni."
        turn/places/castle: castello
        turn/places/special: "costruzioni speciali"
        turn/places/bridge: "{bridge|ponte}"
        turn/places/active: "queste si attivano"
        turn/places/provost: "{provost|prevosto}"
        turn/places/idle: "queste no"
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
        turn/phases/special/stables: "**Scuderie:** chi è qui diventa primo, secondo e terzo, in ordine di arrivo. Gli altri seguono nell’ordine di prima."
        turn/phases/special/inn: "**Locanda:** il {worker|lavoratore} a sinistra passa a destra e rimanda a casa quello che c’era. Se a sinistra non c’è nessuno, quello a destra può restare."
        turn/phases/provost/title: "Muovere il {provost|prevosto}"
        turn/phases/provost/amounts/reach: "{3}"
        turn/phases/provost/amounts/price: "{1}"
        turn/phases/provost/text: "Nell’ordine dei segnalini sul {bridge|ponte}, ognuno può spostare il {provost|prevosto} {:provost|prevosto} avanti o indietro fino a {3|spazi}, pagando {1 denier|denaro} per spazio. Il {provost|prevosto} resta sulla strada, oltre il {bridge|ponte}."
        turn/phases/buildings/title: "Attivare le altre costruzioni"
        turn/phases/buildings/text: "Dal {bridge|ponte} fino allo spazio del {provost|prevosto} compreso. La produzione è obbligatoria, il resto è facoltativo."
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
        turn/phases/bailiff/move: "Il {bailiff|balivo} {:bailiff|balivo} avanza sempre: di {2|spazi} se il {provost|prevosto} è più avanti, altrimenti di {1}. Poi porta lì il {provost|prevosto}."
        turn/phases/bailiff/reached: "**Valuta una sezione** se il {bailiff|balivo} ne ha raggiunto o superato lo spazio di valutazione, o se è stata completata in questo turno."
        turn/phases/bailiff/once: "Ogni sezione si valuta una sola volta."
        setup/title: Preparazione
        setup/style: left
        setup/steps/random/text: "Disponi a caso le costruzioni rosa e sorteggia l’ordine di turno."
        setup/steps/money/text: "Denari, in ordine di turno: {5 :denier|denari} {6 :denier|denari} {6 :denier|denari} {7 :denier|denari} {7 :denier|denari}"
        setup/steps/goods/text: "Ognuno prende {6} {worker|lavoratori}, {2} cubi di {food|cibo} e {1} di {wood|legno}."
        setup/steps/officials/text: "Il {bailiff|balivo} e il {provost|prevosto} partono sull’ultima costruzione rosa."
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
        castle/how: "Alla valutazione, conta le tue {house|casette} nella sezione: se non ne hai, perdi {vp|VP}; se ne hai abbastanza, ricevi i {favor|favori} della colonna."
        favors/title: "Favori reali"
        favors/style: right
        favors/rules/advance/text: "Per ogni favore {:favor|favore reale} fai avanzare di una casella il tuo segnalino su una riga a scelta, se può avanzare. Poi usa un effetto di quella riga, dalla prima colonna fino al segnalino."
        favors/rules/limit/text: "Al massimo un favore per riga in ogni fase, quindi non più di {4}."
        favors/rules/open/text: "Una sbarra si supera solo dopo la valutazione della sezione indicata."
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
        favors/effects/building/fifth: Architetto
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
        credits/who: "Caylus è un gioco di William Attia (Ystari). Questa scheda segue il «Caylus Help» di Andrea Cassola. È un’edizione amatoriale non ufficiale, con testi e disegni propri."
        special/title: "Costruzioni speciali e fisse"
        special/style: "new-page group"
        special/table/color: "#e9dcae"
        special/table/across: "{5}"
        special/table/about: "Le speciali sono prima del {bridge|ponte}, le fisse lungo la strada. Non si costruiscono e non hanno proprietario."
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
        special/table/inn/effect: "Se hai il {worker|lavoratore} a destra, piazzare ti costa {1 :denier|denaro}"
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
        residential/table/about: "Verdi. Con il Notaio, sostituiscono una costruzione iniziale o una tua di legno o di pietra, mai il Notaio."
        residential/table/columns/cost: Costo
        residential/table/columns/bonus: Bonus
        residential/table/columns/action: Azione
        residential/table/columns/benefit: Beneficio
        residential/table/residence/name: "{residence|Residenza}"
        residential/table/residence/cost: "{1 :denier|denaro} + {1 :cloth|stoffa}"
        residential/table/residence/bonus: "{2 :vp|VP}"
        residential/table/residence/benefit: "{+1 :income|rendita}"
        residential/table/residence/art: "(picture 93e15f6116a8)"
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
        stone/table/workshop/aka: "tessera: Bottega"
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
        stone/table/aside: "Il Gioielliere manca nelle prime scatole. Le prime tessere del Sarto hanno\n{1 :cloth|stoffa} → {2 :vp|VP} o {3 :cloth|stoffe} → {5 :vp|VP}.\nFa fede la tua tessera."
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
        prestige/table/weaver/aka: "tessera: Tessitore"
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
        legend/icons/exchange/text: "paghi e ottieni"
        legend/columns: "Il **bonus** va a chi costruisce, l’**azione** al {worker|lavoratore}, il **beneficio** al proprietario."
        byline: "Un gioco di William Attia"
        image: "(picture 17c3ce547c85)"
        "(structure)": ce9c4b9688df
    reference:
      title: "Carte di riferimento"
      look: 6ff0b319d110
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
      look: a77f4136fc6c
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
        turn/strip/special/title: Specials
        turn/strip/provost/icon: "(picture 0649daa0b335)"
        turn/strip/provost/title: "{provost|provost}"
        turn/strip/buildings/icon: "(picture 622c35bbdc6a)"
        turn/strip/buildings/title: Road
        turn/strip/castle/icon: "(picture 2be6019fec65)"
        turn/strip/castle/title: Castle
        turn/strip/bailiff/icon: "(picture e945184d6662)"
        turn/strip/bailiff/title: "{bailiff|bailiff}"
        turn/road/file: "(picture 05cbb5a4c104)"
        turn/road/alt: "The road starts at the castle, passes the special buildings, crosses the {bridge|bridge} and goes on past the other buildings."
        turn/places/castle: castle
        turn/places/special: "special buildings"
        turn/places/bridge: "{bridge|bridge}"
        turn/places/active: "these are activated"
        turn/places/provost: "{provost|provost}"
        turn/places/idle: "these are not"
        turn/places/bailiff: "{bailiff|bailiff}"
        turn/places/scoring: "scoring space"
        turn/phases/income/title: Income
        turn/phases/income/amounts/base: "{2}"
        turn/phases/income/text: "Take {2 denier|deniers}, and also:"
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
        turn/phases/buildings/text: "From the {bridge|bridge} up to and including the {provost|provost’s} space. Production is mandatory; everything else is optional."
        turn/phases/buildings/beyond: "**Beyond the {provost|provost},** {worker|workers} go home with nothing."
        turn/phases/buildings/new: "**A new building** of wood or stone goes on the road’s first empty space, with its owner’s {house|house} on it."
        turn/phases/castle/title: "Build the castle"
        turn/phases/castle/amounts/cubes: "{3}"
        turn/phases/castle/text: "In the order of the workers in the castle."
        turn/phases/castle/batch: "**A {batch|batch}** {:batch|batch} is {3} different cubes, one of them {food|food}. For each {batch|batch}, place a {house|house} {:house|house} and gain the section’s {vp|VP}. When a section is full, go on to the next."
        turn/phases/castle/nothing: "**If you are here and deliver nothing,** lose {2 vp|VP}, unless you have a {batch|batch} and the {towers|Towers} are full. Your score never drops below {0}."
        turn/phases/castle/most: "**Most batches this turn:** {1 favor|royal favor}. A tie goes to whoever entered the castle first."
        turn/phases/bailiff/title: "Move the {bailiff|bailiff}"
        turn/phases/bailiff/amounts/far: "{2}"
        turn/phases/bailiff/amounts/near: "{1}"
        turn/phases/bailiff/move: "The {bailiff|bailiff} {:bailiff|bailiff} always moves forward: {2|spaces} if the {provost|provost} is ahead of him, otherwise {1}. Then put the {provost|provost} on his space."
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
        two-players/rules/order/text: "Turn order alternates every turn, and the Stables are not used."
        two-players/rules/placing/text: "Once your opponent has passed, a placement costs {3 :denier|deniers}. It still costs {1 :denier|denier} on your own building and {1 :denier|denier} with the Inn."
        castle/title: "The castle and its scoring"
        castle/style: left
        castle/scoring/columns/name: Section
        castle/scoring/columns/room: Room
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
        castle/how: "When a section is scored, count your {house|houses} in it. With none, you lose {vp|VP}; with enough, you gain the {favor|favors} at the top of that column."
        favors/title: "Royal favors"
        favors/style: right
        favors/rules/advance/text: "For each favor {:favor|royal favor}, move your marker one step along a row of your choice, if it can advance. Then use any one effect in that row, from the first column up to your marker."
        favors/rules/limit/text: "At most one favor per row in each phase, so no more than {4}."
        favors/rules/open/text: "A marker cannot cross a bar until the section named there is scored."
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
        favors/effects/building/fifth: Architect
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
        credits/who: "Caylus is a game by William Attia (Ystari). This aid follows Andrea Cassola’s “Caylus Help.” It is an unofficial fan edition, with its own wording and art."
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
        special/table/inn/effect: "If your {worker|worker} is on the right, placing costs {1 :denier|denier}"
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
        special/table/carpenter/effect: "Pay for and build {1 :wooden-building|wooden building}"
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
        neutral/table/carpenter/effect: "Pay for and build {1 :wooden-building|wooden building}"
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
        wooden/table/mason/effect: "Pay for and build {1 :stone-building|stone building}"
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
        residential/table/about: "Green. Built with the Lawyer. Replaces a neutral building or your own wooden or stone one, never the Lawyer."
        residential/table/columns/cost: Cost
        residential/table/columns/bonus: Bonus
        residential/table/columns/action: Action
        residential/table/columns/benefit: Benefit
        residential/table/residence/name: "{residence|Residence}"
        residential/table/residence/cost: "{1 :denier|denier} + {1 :cloth|cloth}"
        residential/table/residence/bonus: "{2 :vp|VP}"
        residential/table/residence/benefit: "{+1 :income|income}"
        residential/table/residence/art: "(picture 93e15f6116a8)"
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
        stone/table/architect/effect: "Pay for and build {1 :prestige-building|prestige building} on one of your {residence|Residences}"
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
        stone/table/aside: "Early boxes have no Jeweller. Early Tailor tiles show\n{1 :cloth|cloth} → {2 :vp|VP} or {3 :cloth|cloth} → {5 :vp|VP}.\nGo by your own tile."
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
        prestige/table/aside: "Built with the Architect. The {residence|Residence} that is replaced no longer gives {income|income}."
        legend/title: Legend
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
        legend/icons/exchange/text: "pay to get"
        legend/columns: "The **bonus** goes to the builder, the **action** to the {worker|worker}, the **benefit** to the owner."
        byline: "A game by William Attia"
        image: "(picture 17c3ce547c85)"
        "(structure)": ce9c4b9688df
    reference:
      title: "Reference cards"
      look: 6ff0b319d110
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
