# What this revision printed. Written by `rulepress release`: keep it, and do not edit it.
format: 1
sequence: 2
date: 2026-12-25
icons:
  advance: d9ae5a3e0e26
  resource: e807222d70fc
  disc: 2e160c001846
  monk: c21320c56abb
  first-player: 8763bad23f98
  ducats: c8c1a9190466
  brewmaster: df6128c3f7f2
  resource-marker: 4239b6f40d24
  automa: ad12c9e01b22
  player: 5f57a3833922
  barrel: 26ceee96cef7
  start: c67ddd68e7ea
looks:
  rules:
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
    "(built in)/document.css": 81698c8c79a35ab655fec7a4ee7deb5f
    "(built in)/document.html.j2": 7896282ffa780d0b73bc25472be3e16d
    "(built in)/heaven-and-ale/blocks/actions.html.j2": c0cea50c4c0c85e7ee00af46c77dcd2a
    "(built in)/heaven-and-ale/blocks/anatomy.html.j2": 1dc36431a0a4a864c094cb7dcb494546
    "(built in)/heaven-and-ale/blocks/example.html.j2": 838cc23ea64fb25084b8811fdfe1fcb6
    "(built in)/heaven-and-ale/blocks/orientation.html.j2": 0cf42fe74ae2f3642c5decd39ebc7c3c
    "(built in)/heaven-and-ale/blocks/route.html.j2": f02edaa3ef7c9116ad3e97ac0fd910e1
    "(built in)/heaven-and-ale/blocks/scene.html.j2": c07643c5d75495dc5b30a9fd6c918af8
    "(built in)/heaven-and-ale/leaflet.css": fe4963c11b11407b39ee80f32e7d829c
    "(built in)/heaven-and-ale/leaflet.html.j2": eb7f9b265d857e1ebe0a71b3d4e59152
    "(built in)/heaven-and-ale/tile.svg": babc903e1c21c44535b9c6a3ba65d68b
    "(built in)/library/documents/blocks.css": 16b792cc30c5bc0f4743b2d764d0418d
    "(built in)/library/documents/blocks.html.j2": 3e01100a5829300900bf6061d89959cb
    "(built in)/library/documents/page.css": 05d98c9c5017a3884617e0cd52ce5994
    "(built in)/library/documents/page.html.j2": 2dd78edb045a1b916794c08ba4b62ccf
    "(built in)/library/documents/plain.css": e99a77280f880f40d26a78bc12321554
    "(built in)/library/documents/theme.css": de2334c051c3e76b6da5fcd574438433
    "(built in)/library/themes/art.html.j2": 4a9eece6e82d46a61e99c81fc071eb17
    "(design)": 6512de3c6bbcd98eeb47786eb1e24db3
  cards:
    "(built in)/base.css": 2088414208ea91971ac512c382c32429
    "(built in)/heaven-and-ale/barrel-card-back.html.j2": 94de6beb3f0d2167aabe17aa7a791b25
    "(built in)/heaven-and-ale/barrel-card.css": 915107f93a66d3071616469d17de62ab
    "(built in)/heaven-and-ale/barrel-card.html.j2": 00df1e4b4a2fe99d637a637b5a2be2c6
    "(built in)/heaven-and-ale/barrel.html.j2": 45197829a9bdd958cf9638ba6e0a8b60
    "(built in)/library/cards/cards.css": bcabd83bfd70ef92dd23acc1b8992d62
    "(built in)/library/cards/classic.html.j2": 96459d223e6ba2be3741319baad00a00
    "(built in)/library/cards/split.html.j2": e6e1839b8c66a604745492d1d78fd01d
    "(built in)/library/themes/art.html.j2": 4a9eece6e82d46a61e99c81fc071eb17
    "(built in)/parts.html.j2": c5a73af8e6f0bfb4338cd1751aeb883e
    "(design)": e620c67a3a0b98c7206f796dce86ebb2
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
    "(built in)/heaven-and-ale/blocks/actions.html.j2": c0cea50c4c0c85e7ee00af46c77dcd2a
    "(built in)/heaven-and-ale/blocks/anatomy.html.j2": 1dc36431a0a4a864c094cb7dcb494546
    "(built in)/heaven-and-ale/blocks/example.html.j2": 838cc23ea64fb25084b8811fdfe1fcb6
    "(built in)/heaven-and-ale/blocks/orientation.html.j2": 0cf42fe74ae2f3642c5decd39ebc7c3c
    "(built in)/heaven-and-ale/blocks/route.html.j2": f02edaa3ef7c9116ad3e97ac0fd910e1
    "(built in)/heaven-and-ale/blocks/scene.html.j2": c07643c5d75495dc5b30a9fd6c918af8
    "(built in)/heaven-and-ale/reminder.css": 8818885707d15812af06198133e3897b
    "(built in)/heaven-and-ale/reminder.html.j2": d0cd693928886a0f27e7ebb3a4e6ddde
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
    "(design)": 9554d2783297bc93d7ec57c1b29c1f5c
  box:
    "(built in)/base.css": 2088414208ea91971ac512c382c32429
    "(built in)/heaven-and-ale/barrel-box.css": 1bb39d09ae92cd132301035b56c6ce73
    "(built in)/heaven-and-ale/barrel-box.html.j2": 20fc4d9b23af14b917e18ed7d8ef3665
    "(built in)/heaven-and-ale/barrel.html.j2": 45197829a9bdd958cf9638ba6e0a8b60
    "(built in)/library/box/box.css": 1849af8c662fbf929898bb3df2d63566
    "(built in)/library/box/box.html.j2": aa9c850809c9d4099642a0917ede8d81
    "(built in)/library/themes/art.html.j2": 4a9eece6e82d46a61e99c81fc071eb17
    "(design)": e5e77bcf0195519be70b136c3244c957
languages:
  it:
    rules:
      title: "Regole dell’Automa"
      look: b5397dfa505c
      values:
        "(game)": "Heaven & Ale"
        title: "Regole dell’Automa"
        subtitle: "Per giocare in solitario, contro un mazzo di {12} carte"
        color: "#7a2e1d"
        labels/masthead: "Un’abbazia tra i filari di luppolo e i campi d’orzo"
        labels/notice: "**Le carte sono una ricostruzione.** Le regole sono di Mauro Gibertoni, ma non abbiamo trovato le sue carte: azioni, numeri e bonus di questo mazzo sono nostri, e nessuno li ha ancora provati al tavolo."
        labels/short-notice: "**Le carte sono una ricostruzione:** i loro valori sono nostri, non dell’autore."
        purpose/style: lead
        purpose/idea: "L’Automa {:automa|Automa} prende il posto dell’avversario in una partita a due: giocate a turno, come al solito. È guidato da un mazzo di carte che si gestisce in un attimo, così puoi pensare solo al tuo birrificio."
        summary/title: "Il turno dell’Automa"
        summary/steps/draw/icon: "(picture ef48f8fa05d8)"
        summary/steps/draw/title: Pesca
        summary/steps/draw/text: "una carta e guarda la metà superiore."
        summary/steps/compare/icon: "(picture ad12c9e01b22)"
        summary/steps/compare/title: Confronta
        summary/steps/compare/text: "i meeple per sapere quale azione vale."
        summary/steps/move/icon: "(picture d9ae5a3e0e26)"
        summary/steps/move/title: Muovi
        summary/steps/move/text: "l’Automa e dagli quello che raccoglie."
        summary/steps/discard/icon: "(picture 98d17b6a3a7f)"
        summary/steps/discard/title: Scarta
        summary/steps/discard/text: "la carta che hai pescato."
        summary/steps/turn/icon: "(picture e0bd17aa0494)"
        summary/steps/turn/title: Ruota
        summary/steps/turn/text: "il mazzo se l’Automa ha appena superato la prima botte."
        turn/title: "Come si legge una carta"
        turn/style: left
        turn/draw: "Gira la carta come la pagina di un libro, così non si capovolge. **Vale solo la metà superiore.** Confronta i meeple prima di muovere."
        turn/card/card: "(picture b680a1a1672a)"
        turn/card/alt: "Una carta Automa, con le due azioni e il bonus della metà chiara in alto"
        turn/card/width: "{42}"
        turn/card/ahead/text: "**Prima azione:** se l’Automa è davanti a te."
        turn/card/behind/text: "**Seconda azione:** se è dietro di te o sul tuo stesso spazio."
        turn/card/bonus/text: "**Bonus:** dove si mette l’Automa se rientra per primo nello {start|spazio iniziale}."
        turn/card/wood/text: "**Metà di legno:** sostituisce la **metà chiara** dopo la prima botte."
        actions/title: "Le quattro azioni"
        actions/style: right
        actions/moving: "Quando l’Automa muove di X spazi, **conta solo quelli in cui può raccogliere qualcosa**: salta gli spazi vuoti e gli spazi botte."
        actions/list/advance/icon: "(picture d9ae5a3e0e26)"
        actions/list/advance/title: "{advance|avanza} X"
        actions/list/advance/text: "Muove di X spazi e prende tutto quello che trova. Se ci sono due dischi, ne prende uno solo."
        actions/list/resource/icon: "(picture e807222d70fc)"
        actions/list/resource/title: "{resource|cerca risorse} X"
        actions/list/resource/text: "Muove di X spazi e prende tutte le risorse. Se invece trova monaci o dischi, li lascia e va a prendere le risorse del primo spazio che ne ha."
        actions/list/disc/icon: "(picture 2e160c001846)"
        actions/list/disc/title: "{disc|prossimo disco}"
        actions/list/disc/text: "Va al prossimo spazio con un disco e lo prende. Se ce ne sono due, ne prende uno solo."
        actions/list/monk/icon: "(picture c21320c56abb)"
        actions/list/monk/title: "{monk|prossimo monaco}"
        actions/list/monk/text: "Va al prossimo spazio con un monaco e prende tutti i monaci che ci sono."
        actions/pile: "L’Automa mette quello che raccoglie in una pila tutta sua. Non usa {ducats|ducati} e non prende botti."
        components/title: Componenti
        components/list/cards/count: "{12}"
        components/list/cards/card: "(picture 9db3b588bfdb)"
        components/list/cards/text: "carte Automa"
        components/list/reference/count: "{6}"
        components/list/reference/card: "(picture 2501c6457841)"
        components/list/reference/text: "carte promemoria"
        components/list/game/count: "{1}"
        components/list/game/icon: "(picture 8ea530e01137)"
        components/list/game/text: "gioco base"
        setup/title: Preparazione
        setup/intro: "Prepara una partita per due, con queste differenze:"
        setup/changes/barrels/text: "Metti in gioco solo le botti grandi {:barrel|botte}, perché l’Automa non prende botti."
        setup/changes/meeple/text: "Dai all’Automa il suo meeple e nient’altro."
        setup/changes/shuffle/text: "Mescola il mazzo tenendo la **metà di legno in basso** su tutte le carte, e mettilo a faccia in giù."
        setup/changes/first/text: "Sorteggia il primo giocatore."
        setup/deck/turn: "(picture 22d4a3edf0b3)"
        setup/deck/turn-alt: "Ruota il mazzo"
        setup/deck/stages/first/card: "(picture 30400d63a1d9)"
        setup/deck/stages/first/alt: "Una carta con la metà di legno in basso"
        setup/deck/stages/first/caption: "**A inizio round:** legno in basso"
        setup/deck/stages/second/card: "(picture 30400d63a1d9)"
        setup/deck/stages/second/alt: "La stessa carta ruotata, con la metà di legno in alto"
        setup/deck/stages/second/caption: "**Dopo la prima botte:** legno in alto"
        track/title: "Il tracciato"
        track/style: new-page
        track/map/start: "{:start|spazio iniziale} {start|spazio iniziale}"
        track/map/bonuses/a58e01: "{:first-player|primo giocatore} {first-player|primo giocatore}"
        track/map/bonuses/b27475: "{:ducats|ducati} {ducats|ducati}"
        track/map/bonuses/a39bbf: "{:brewmaster|mastro birraio} {brewmaster|mastro birraio}"
        track/map/bonuses/dec68c: "{:resource-marker|segnalino risorsa} {resource-marker|segnalino risorsa}"
        track/map/out/6c7b30: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/out/6c7b30-2: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/out/30369f: "{:monk|prossimo monaco} {monk|prossimo monaco}"
        track/map/out/0ed926: "{:disc|prossimo disco} {disc|prossimo disco}"
        track/map/out/6c7b30-3: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/out/6c7b30-4: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/out/0ed926-2: "{:disc|prossimo disco} {disc|prossimo disco}"
        track/map/out/6c7b30-5: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/out/6c7b30-6: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/out/30369f-2: "{:monk|prossimo monaco} {monk|prossimo monaco}"
        track/map/out/6c7b30-7: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/out/0ed926-3: "{:disc|prossimo disco} {disc|prossimo disco}"
        track/map/out/6c7b30-8: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/out/aa7bf5: "{:barrel|botte} {barrel|botte}"
        track/map/home/6c7b30: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/home/0ed926: "{:disc|prossimo disco} {disc|prossimo disco}"
        track/map/home/6c7b30-2: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/home/30369f: "{:monk|prossimo monaco} {monk|prossimo monaco}"
        track/map/home/6c7b30-3: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/home/0ed926-2: "{:disc|prossimo disco} {disc|prossimo disco}"
        track/map/home/6c7b30-4: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/home/6c7b30-5: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/home/6c7b30-6: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/home/0ed926-3: "{:disc|prossimo disco} {disc|prossimo disco}"
        track/map/home/30369f-2: "{:monk|prossimo monaco} {monk|prossimo monaco}"
        track/map/home/aa7bf5: "{:barrel|botte} {barrel|botte}"
        track/map/home/6c7b30-7: "{:resource|cerca risorse} {resource|cerca risorse}"
        track/map/keys/start: "Ogni round comincia e finisce nello **{start|spazio iniziale}**, dove si trovano i quattro bonus."
        track/map/keys/light: "Fino alla prima botte vale la **metà chiara** delle carte."
        track/map/keys/barrel: "Appena l’Automa supera la **prima botte**, ruota il mazzo."
        track/map/keys/wood: "Da qui alla fine del round vale la **metà di legno**."
        example/title: "Esempio di mossa"
        example/move/card: "(picture cf71a916774d)"
        example/move/alt: "La carta pescata, con la metà chiara in alto"
        example/move/on-card: "{resource|cerca risorse} {2}"
        example/move/action: "{:resource|cerca risorse} {resource|cerca risorse} {2}"
        example/move/spaces/from/kind: "{:resource|cerca risorse} {resource|cerca risorse}"
        example/move/spaces/from/meeple: "{:automa|Automa} {automa|Automa}"
        example/move/spaces/from/step: "parte da qui"
        example/move/spaces/monk/kind: "{:monk|prossimo monaco} {monk|prossimo monaco}"
        example/move/spaces/monk/holds/56b342: "{1}"
        example/move/spaces/monk/step: "conta {1}"
        example/move/spaces/you/kind: "{:resource|cerca risorse} {resource|cerca risorse}"
        example/move/spaces/you/meeple: "{:player|il tuo meeple} {player|il tuo meeple}"
        example/move/spaces/you/skip: "vuoto: salta"
        example/move/spaces/disc/kind: "{:disc|prossimo disco} {disc|prossimo disco}"
        example/move/spaces/disc/holds/56b342: "{1}"
        example/move/spaces/disc/step: "conta {2}"
        example/move/spaces/empty/kind: "{:resource|cerca risorse} {resource|cerca risorse}"
        example/move/spaces/empty/skip: "vuoto: salta"
        example/move/spaces/barrel/kind: "{:barrel|botte} {barrel|botte}"
        example/move/spaces/barrel/skip: "botte: salta"
        example/move/spaces/to/kind: "{:resource|cerca risorse} {resource|cerca risorse}"
        example/move/spaces/to/holds/low: "{2}"
        example/move/spaces/to/holds/high: "{4}"
        example/move/spaces/to/stop: "si ferma"
        example/story: "L’Automa è dietro di te, quindi esegue la seconda azione: *{resource|cerca risorse} {2}*. Conta lo spazio del monaco e quello del disco; salta il tuo, ma solo perché non c’è niente da prendere. Sullo spazio del disco non ci sono risorse, perciò prosegue e prende le tessere da {2} e da {4}, che a fine partita gli daranno {6} punti. Ha superato la prima botte: scarta la carta e ruota il mazzo."
        round/title: "Fine del round"
        round/style: left
        round/home: "Se l’Automa rientra per primo nello {start|spazio iniziale}, occupa il bonus indicato dalla carta, senza riscuoterlo. Quando siete rientrati entrambi, rimescola tutto il mazzo con il legno in basso. Il round successivo lo inizia chi occupa il bonus *{first-player|primo giocatore}*."
        round/bonuses/first-player/symbol: "{:first-player|primo giocatore}"
        round/bonuses/first-player/text: "{first-player|primo giocatore}"
        round/bonuses/ducats/symbol: "{:ducats|ducati}"
        round/bonuses/ducats/text: "{ducats|ducati}"
        round/bonuses/brewmaster/symbol: "{:brewmaster|mastro birraio}"
        round/bonuses/brewmaster/text: "{brewmaster|mastro birraio}"
        round/bonuses/resource-marker/symbol: "{:resource-marker|segnalino risorsa}"
        round/bonuses/resource-marker/text: "{resource-marker|segnalino risorsa}"
        score/title: Punteggio
        score/style: right
        score/sum: "A fine partita l’Automa ottiene **la somma di tutte le risorse** che ha raccolto. Monaci e dischi non gli danno punti. Tu calcoli il tuo punteggio come nel gioco base."
        score/values/resources/each: "{:resource|cerca risorse}"
        score/values/resources/points: "il suo numero"
        score/values/others/each: "{:monk|prossimo monaco} {:disc|prossimo disco}"
        score/values/others/points: "{0}"
        rulings/title: "Chiarimenti di questa edizione"
        rulings/style: "box small"
        rulings/whose: "Il regolamento originale lascia aperti questi casi. Le risposte sono nostre, non dell’autore."
        rulings/cases/second-player/title: "Se inizi tu la partita,"
        rulings/cases/second-player/text: "metti l’Automa su un bonus libero qualsiasi."
        rulings/cases/both-at-start/title: "Inizio del round."
        rulings/cases/both-at-start/text: "Due meeple nello {start|spazio iniziale} contano come sullo stesso spazio. Chi non è ancora partito è dietro chi è partito."
        rulings/cases/several-tiles/title: "Più tessere."
        rulings/cases/several-tiles/text: "Anche quando l’Automa prosegue in cerca di risorse, prende tutte quelle dello spazio."
        rulings/cases/discard/title: "La carta pescata"
        rulings/cases/discard/text: "si scarta dopo la mossa."
        rulings/cases/turning/title: "Ruotare il mazzo."
        rulings/cases/turning/text: "Dopo la mossa con cui l’Automa supera la prima botte, ruota il mazzo di {180}°, a faccia in giù. Per quella mossa e per il suo bonus vale ancora la metà chiara."
        rulings/cases/empty-deck/title: "Se il mazzo finisce durante il round,"
        rulings/cases/empty-deck/text: "rimescola gli scarti, tutti con la metà in uso in alto."
        rulings/cases/past-the-end/title: "Fine del tracciato."
        rulings/cases/past-the-end/text: "Se l’Automa supera l’ultimo spazio, o davanti a sé non ha il disco, il monaco o la risorsa che cerca, va allo {start|spazio iniziale}."
        rulings/cases/you-are-home/title: "Se rientri per primo tu,"
        rulings/cases/you-are-home/text: "l’Automa è dietro di te e continua a giocare. A fine round rimescola comunque il mazzo."
        rulings/cases/home-second/title: "Se l’Automa rientra per secondo,"
        rulings/cases/home-second/text: "occupa il bonus *{first-player|primo giocatore}*, se è libero; altrimenti quello della carta; altrimenti uno libero qualsiasi."
        rulings/cases/no-reward/title: "L’Automa non riscuote mai un bonus."
        rulings/cases/no-reward/text: "Se però occupa il bonus *{first-player|primo giocatore}*, inizia lui il round successivo."
        rulings/cases/sum/title: "Somma delle risorse."
        rulings/cases/sum/text: "Somma i numeri sulle tessere risorsa dell’Automa. Il bonus *{first-player|primo giocatore}* non gli dà punti."
        rulings/cases/winner/title: "Chi vince."
        rulings/cases/winner/text: "Chi ha più punti. In caso di parità la vittoria è condivisa, come nel gioco base."
        credits/style: credits
        credits/who: "La modalità in solitario è di Mauro Gibertoni («Modalità Automa», revisione 1.0, 21 settembre 2018). Heaven & Ale è un gioco di Michael Kiesling e Andreas Schmidt (eggertspiele, 2017). Questa è un’edizione amatoriale non ufficiale, con testi e disegni propri: per giocare serve il gioco base."
        byline: "Ideato da Mauro Gibertoni"
        image: "(picture 8a39d202841a)"
        "(structure)": d5d9c2d6074d
    cards:
      title: "Carte dell’Automa"
      look: d51ff9610819
      values:
        size: "63.5x88.9"
        labels/ahead: davanti
        labels/automa: "{:automa|Automa}"
        labels/behind: altrimenti
        labels/name: Automa
        labels/player: "{:player|il tuo meeple}"
        pictures/abbey: "(picture 85159db87d8b)"
        pictures/emblem: "(picture f6afc25ff44b)"
        pictures/seal: "(picture ba6461037cfb)"
        pictures/wood: "(picture 8af4e034ab9f)"
        back: "Heaven & Ale"
      cards:
        '1':
          plain/ahead: "{:advance|avanza} {advance|avanza} {2}"
          plain/behind: "{:advance|avanza} {advance|avanza} {6}"
          plain/bonus: "{:ducats|ducati} {ducats|ducati}"
          wood/ahead: "{:advance|avanza} {advance|avanza} {2}"
          wood/behind: "{:resource|cerca risorse} {resource|cerca risorse} {2}"
          wood/bonus: "{:first-player|primo giocatore} {first-player|primo giocatore}"
        '2':
          plain/ahead: "{:resource|cerca risorse} {resource|cerca risorse} {1}"
          plain/behind: "{:resource|cerca risorse} {resource|cerca risorse} {2}"
          plain/bonus: "{:first-player|primo giocatore} {first-player|primo giocatore}"
          wood/ahead: "{:advance|avanza} {advance|avanza} {1}"
          wood/behind: "{:resource|cerca risorse} {resource|cerca risorse} {3}"
          wood/bonus: "{:brewmaster|mastro birraio} {brewmaster|mastro birraio}"
        '3':
          plain/ahead: "{:advance|avanza} {advance|avanza} {5}"
          plain/behind: "{:disc|prossimo disco} {disc|prossimo disco}"
          plain/bonus: "{:brewmaster|mastro birraio} {brewmaster|mastro birraio}"
          wood/ahead: "{:resource|cerca risorse} {resource|cerca risorse} {1}"
          wood/behind: "{:advance|avanza} {advance|avanza} {1}"
          wood/bonus: "{:resource-marker|segnalino risorsa} {resource-marker|segnalino risorsa}"
        '4':
          plain/ahead: "{:resource|cerca risorse} {resource|cerca risorse} {3}"
          plain/behind: "{:resource|cerca risorse} {resource|cerca risorse} {4}"
          plain/bonus: "{:resource-marker|segnalino risorsa} {resource-marker|segnalino risorsa}"
          wood/ahead: "{:advance|avanza} {advance|avanza} {1}"
          wood/behind: "{:advance|avanza} {advance|avanza} {3}"
          wood/bonus: "{:ducats|ducati} {ducats|ducati}"
        '5':
          plain/ahead: "{:disc|prossimo disco} {disc|prossimo disco}"
          plain/behind: "{:monk|prossimo monaco} {monk|prossimo monaco}"
          plain/bonus: "{:ducats|ducati} {ducats|ducati}"
          wood/ahead: "{:advance|avanza} {advance|avanza} {2}"
          wood/behind: "{:monk|prossimo monaco} {monk|prossimo monaco}"
          wood/bonus: "{:brewmaster|mastro birraio} {brewmaster|mastro birraio}"
        '6':
          plain/ahead: "{:advance|avanza} {advance|avanza} {1}"
          plain/behind: "{:advance|avanza} {advance|avanza} {2}"
          plain/bonus: "{:first-player|primo giocatore} {first-player|primo giocatore}"
          wood/ahead: "{:advance|avanza} {advance|avanza} {3}"
          wood/behind: "{:disc|prossimo disco} {disc|prossimo disco}"
          wood/bonus: "{:resource-marker|segnalino risorsa} {resource-marker|segnalino risorsa}"
        '7':
          plain/ahead: "{:resource|cerca risorse} {resource|cerca risorse} {3}"
          plain/behind: "{:advance|avanza} {advance|avanza} {6}"
          plain/bonus: "{:brewmaster|mastro birraio} {brewmaster|mastro birraio}"
          wood/ahead: "{:advance|avanza} {advance|avanza} {3}"
          wood/behind: "{:resource|cerca risorse} {resource|cerca risorse} {3}"
          wood/bonus: "{:ducats|ducati} {ducats|ducati}"
        '8':
          plain/ahead: "{:monk|prossimo monaco} {monk|prossimo monaco}"
          plain/behind: "{:advance|avanza} {advance|avanza} {4}"
          plain/bonus: "{:resource-marker|segnalino risorsa} {resource-marker|segnalino risorsa}"
          wood/ahead: "{:advance|avanza} {advance|avanza} {2}"
          wood/behind: "{:resource|cerca risorse} {resource|cerca risorse} {4}"
          wood/bonus: "{:first-player|primo giocatore} {first-player|primo giocatore}"
        '9':
          plain/ahead: "{:advance|avanza} {advance|avanza} {4}"
          plain/behind: "{:resource|cerca risorse} {resource|cerca risorse} {4}"
          plain/bonus: "{:ducats|ducati} {ducats|ducati}"
          wood/ahead: "{:monk|prossimo monaco} {monk|prossimo monaco}"
          wood/behind: "{:resource|cerca risorse} {resource|cerca risorse} {2}"
          wood/bonus: "{:resource-marker|segnalino risorsa} {resource-marker|segnalino risorsa}"
        '10':
          plain/ahead: "{:disc|prossimo disco} {disc|prossimo disco}"
          plain/behind: "{:resource|cerca risorse} {resource|cerca risorse} {1}"
          plain/bonus: "{:first-player|primo giocatore} {first-player|primo giocatore}"
          wood/ahead: "{:resource|cerca risorse} {resource|cerca risorse} {2}"
          wood/behind: "{:advance|avanza} {advance|avanza} {3}"
          wood/bonus: "{:ducats|ducati} {ducats|ducati}"
        '11':
          plain/ahead: "{:advance|avanza} {advance|avanza} {2}"
          plain/behind: "{:advance|avanza} {advance|avanza} {4}"
          plain/bonus: "{:brewmaster|mastro birraio} {brewmaster|mastro birraio}"
          wood/ahead: "{:resource|cerca risorse} {resource|cerca risorse} {2}"
          wood/behind: "{:advance|avanza} {advance|avanza} {2}"
          wood/bonus: "{:first-player|primo giocatore} {first-player|primo giocatore}"
        '12':
          plain/ahead: "{:resource|cerca risorse} {resource|cerca risorse} {5}"
          plain/behind: "{:disc|prossimo disco} {disc|prossimo disco}"
          plain/bonus: "{:resource-marker|segnalino risorsa} {resource-marker|segnalino risorsa}"
          wood/ahead: "{:resource|cerca risorse} {resource|cerca risorse} {3}"
          wood/behind: "{:disc|prossimo disco} {disc|prossimo disco}"
          wood/bonus: "{:brewmaster|mastro birraio} {brewmaster|mastro birraio}"
    reference:
      title: "Carte promemoria"
      look: 7471598343a4
      values:
        size: "63.5x88.9"
        color: "#3c6b40"
        icon: "(picture 26ceee96cef7)"
        back: Promemoria
      cards:
        '1':
          title: "Il turno dell’Automa"
          steps/draw/title: Pesca
          steps/draw/text: "una carta e guarda la metà superiore."
          steps/compare/title: Confronta
          steps/compare/text: "i meeple per sapere quale azione vale."
          steps/move/title: Muovi
          steps/move/text: "l’Automa e dagli quello che raccoglie."
          steps/discard/title: Scarta
          steps/discard/text: "la carta che hai pescato."
          steps/turn/title: Ruota
          steps/turn/text: "il mazzo se l’Automa ha appena superato la prima botte."
          ahead: "**Prima azione:** se l’Automa è davanti a te."
          behind: "**Seconda azione:** se è dietro di te o sul tuo stesso spazio."
        '2':
          title: "Le quattro azioni"
          list/advance/icon: "(picture d9ae5a3e0e26)"
          list/advance/title: "{advance|avanza} X"
          list/advance/text: "Muove di X spazi e prende tutto quello che trova. Se ci sono due dischi, ne prende uno solo."
          list/resource/icon: "(picture e807222d70fc)"
          list/resource/title: "{resource|cerca risorse} X"
          list/resource/text: "Muove di X spazi e prende tutte le risorse. Se invece trova monaci o dischi, li lascia e va a prendere le risorse del primo spazio che ne ha."
          list/disc/icon: "(picture 2e160c001846)"
          list/disc/title: "{disc|prossimo disco}"
          list/disc/text: "Va al prossimo spazio con un disco e lo prende. Se ce ne sono due, ne prende uno solo."
          list/monk/icon: "(picture c21320c56abb)"
          list/monk/title: "{monk|prossimo monaco}"
          list/monk/text: "Va al prossimo spazio con un monaco e prende tutti i monaci che ci sono."
          moving: "Salta gli spazi vuoti e gli spazi botte."
        '3':
          title: "I simboli"
          track-title: "Sul tracciato"
          track/automa/symbol: "{:automa|Automa}"
          track/automa/text: "{automa|Automa}"
          track/player/symbol: "{:player|il tuo meeple}"
          track/player/text: "{player|il tuo meeple}"
          track/resource/symbol: "{:resource|cerca risorse}"
          track/resource/text: risorsa
          track/monk/symbol: "{:monk|prossimo monaco}"
          track/monk/text: monaco
          track/disc/symbol: "{:disc|prossimo disco}"
          track/disc/text: disco
          track/barrel/symbol: "{:barrel|botte}"
          track/barrel/text: "{barrel|botte}"
          bonus-title: "I bonus dello {start|spazio iniziale}"
          bonus/first-player/symbol: "{:first-player|primo giocatore}"
          bonus/first-player/text: "{first-player|primo giocatore}"
          bonus/ducats/symbol: "{:ducats|ducati}"
          bonus/ducats/text: "{ducats|ducati}"
          bonus/brewmaster/symbol: "{:brewmaster|mastro birraio}"
          bonus/brewmaster/text: "{brewmaster|mastro birraio}"
          bonus/resource-marker/symbol: "{:resource-marker|segnalino risorsa}"
          bonus/resource-marker/text: "{resource-marker|segnalino risorsa}"
          rule: "L’Automa non riscuote mai un bonus."
        '4':
          title: "Fine del round"
          home: "Se l’Automa rientra per primo nello {start|spazio iniziale}, occupa il bonus indicato dalla carta, senza riscuoterlo. Quando siete rientrati entrambi, rimescola tutto il mazzo con il legno in basso. Il round successivo lo inizia chi occupa il bonus *{first-player|primo giocatore}*."
          score: Punteggio
          sum: "A fine partita l’Automa ottiene **la somma di tutte le risorse** che ha raccolto. Monaci e dischi non gli danno punti. Tu calcoli il tuo punteggio come nel gioco base."
          values/resources/each: "{:resource|cerca risorse}"
          values/resources/points: "il suo numero"
          values/others/each: "{:monk|prossimo monaco} {:disc|prossimo disco}"
          values/others/points: "{0}"
        '5':
          title: "Chiarimenti I"
          whose: "Di questa edizione, non dell’autore."
          cases/second-player/title: "Se inizi tu la partita,"
          cases/second-player/text: "metti l’Automa su un bonus libero qualsiasi."
          cases/both-at-start/title: "Inizio del round."
          cases/both-at-start/text: "Due meeple nello {start|spazio iniziale} contano come sullo stesso spazio. Chi non è ancora partito è dietro chi è partito."
          cases/turning/title: "Ruotare il mazzo."
          cases/turning/text: "Dopo la mossa con cui l’Automa supera la prima botte, ruota il mazzo di {180}°, a faccia in giù. Per quella mossa e per il suo bonus vale ancora la metà chiara."
          cases/empty-deck/title: "Se il mazzo finisce durante il round,"
          cases/empty-deck/text: "rimescola gli scarti, tutti con la metà in uso in alto."
          cases/past-the-end/title: "Fine del tracciato."
          cases/past-the-end/text: "Se l’Automa supera l’ultimo spazio, o davanti a sé non ha il disco, il monaco o la risorsa che cerca, va allo {start|spazio iniziale}."
        '6':
          title: "Chiarimenti II"
          whose: "Di questa edizione, non dell’autore."
          cases/you-are-home/title: "Se rientri per primo tu,"
          cases/you-are-home/text: "l’Automa è dietro di te e continua a giocare. A fine round rimescola comunque il mazzo."
          cases/home-second/title: "Se l’Automa rientra per secondo,"
          cases/home-second/text: "occupa il bonus *{first-player|primo giocatore}*, se è libero; altrimenti quello della carta; altrimenti uno libero qualsiasi."
          cases/no-reward/title: "L’Automa non riscuote mai un bonus."
          cases/no-reward/text: "Se però occupa il bonus *{first-player|primo giocatore}*, inizia lui il round successivo."
          cases/sum/title: "Somma delle risorse."
          cases/sum/text: "Somma i numeri sulle tessere risorsa dell’Automa. Il bonus *{first-player|primo giocatore}* non gli dà punti."
          cases/winner/title: "Chi vince."
          cases/winner/text: "Chi ha più punti. In caso di parità la vittoria è condivisa, come nel gioco base."
    box:
      title: Scatola
      look: 83d1f013a39a
      values:
        size: "65.6x91x8"
        title: Scatola
        heading: "Heaven & Ale · Automa"
        subtitle: Automa
        text: "Per giocare in solitario, contro un mazzo di {12} carte. Serve il gioco base."
        image: "(picture aff647696f47)"
        labels/byline: "Ideato da Mauro Gibertoni"
        pictures/emblem: "(picture f6afc25ff44b)"
        pictures/seal: "(picture ba6461037cfb)"
        pictures/wood: "(picture 8b8507d69437)"
        "(game)": "Heaven & Ale"
  en:
    rules:
      title: "Automa rules"
      look: b5397dfa505c
      values:
        "(game)": "Heaven & Ale"
        title: "Automa rules"
        subtitle: "For solo play, against a deck of {12} cards"
        color: "#7a2e1d"
        labels/masthead: "An abbey among hop poles and barley fields"
        labels/notice: "**The cards are a reconstruction.** The rules are Mauro Gibertoni’s, but we could not find his cards: the actions, numbers and bonuses in this deck are ours, and they have not been playtested."
        labels/short-notice: "**The cards are a reconstruction:** their values are ours, not the designer’s."
        purpose/style: lead
        purpose/idea: "The Automa {:automa|Automa} stands in for your opponent in a two-player game, and you take turns as usual. A deck of cards runs it with next to no upkeep, so you can keep your mind on your own brewery."
        summary/title: "The Automa’s turn"
        summary/steps/draw/icon: "(picture ef48f8fa05d8)"
        summary/steps/draw/title: Draw
        summary/steps/draw/text: "a card and look at its top half."
        summary/steps/compare/icon: "(picture ad12c9e01b22)"
        summary/steps/compare/title: Compare
        summary/steps/compare/text: "the meeples to see which action applies."
        summary/steps/move/icon: "(picture d9ae5a3e0e26)"
        summary/steps/move/title: Move
        summary/steps/move/text: "the Automa and add what it takes to its pile."
        summary/steps/discard/icon: "(picture 98d17b6a3a7f)"
        summary/steps/discard/title: Discard
        summary/steps/discard/text: "the card you drew."
        summary/steps/turn/icon: "(picture e0bd17aa0494)"
        summary/steps/turn/title: Rotate
        summary/steps/turn/text: "the deck if the Automa just passed the first barrel."
        turn/title: "Reading a card"
        turn/style: left
        turn/draw: "Flip the card like the page of a book, so the same half stays on top. **Only the top half counts.** Compare the meeples before moving."
        turn/card/card: "(picture 52164d2887c0)"
        turn/card/alt: "An Automa card, with the two actions and the bonus of its light half on top"
        turn/card/width: "{42}"
        turn/card/ahead/text: "**First action:** if the Automa is ahead of you."
        turn/card/behind/text: "**Second action:** if it is behind you or on your space."
        turn/card/bonus/text: "**Bonus:** where the Automa goes if it is the first back in the {start|starting area}."
        turn/card/wood/text: "**Wood half:** replaces the **light half** after the first barrel."
        actions/title: "The four actions"
        actions/style: right
        actions/moving: "When the Automa moves X spaces, **count only spaces with something it could take**. Skip empty spaces and barrel spaces."
        actions/list/advance/icon: "(picture d9ae5a3e0e26)"
        actions/list/advance/title: "{advance|advance} X"
        actions/list/advance/text: "It moves X spaces and takes everything there. If there are two discs, it takes only one."
        actions/list/resource/icon: "(picture e807222d70fc)"
        actions/list/resource/title: "{resource|seek resources} X"
        actions/list/resource/text: "It moves X spaces and takes all the resources there. If it finds monks or discs instead, it leaves them and goes on to the next space with resources and takes those."
        actions/list/disc/icon: "(picture 2e160c001846)"
        actions/list/disc/title: "{disc|next disc}"
        actions/list/disc/text: "It goes to the next scoring disc and takes it. If there are two, it takes only one."
        actions/list/monk/icon: "(picture c21320c56abb)"
        actions/list/monk/title: "{monk|next monk}"
        actions/list/monk/text: "It goes to the next space with a monk and takes all the monks there."
        actions/pile: "The Automa keeps all it collects in a pile of its own. It uses no {ducats|ducats} and never takes barrels."
        components/title: Components
        components/list/cards/count: "{12}"
        components/list/cards/card: "(picture 6431a60878a1)"
        components/list/cards/text: "Automa cards"
        components/list/reference/count: "{6}"
        components/list/reference/card: "(picture d800fb10c02f)"
        components/list/reference/text: "reference cards"
        components/list/game/count: "{1}"
        components/list/game/icon: "(picture 8ea530e01137)"
        components/list/game/text: "base game"
        setup/title: Setup
        setup/intro: "Set up for two players, with these changes:"
        setup/changes/barrels/text: "Lay out only the large barrels {:barrel|barrel}, since the Automa takes no barrels."
        setup/changes/meeple/text: "Give the Automa its meeple and nothing else."
        setup/changes/shuffle/text: "Shuffle the deck with every card’s **wood half at the bottom**, and place it face down."
        setup/changes/first/text: "Choose the first player at random."
        setup/deck/turn: "(picture 22d4a3edf0b3)"
        setup/deck/turn-alt: "Rotate the deck"
        setup/deck/stages/first/card: "(picture c2466168f3a3)"
        setup/deck/stages/first/alt: "A card with its wood half at the bottom"
        setup/deck/stages/first/caption: "**As a round begins:** wood at the bottom"
        setup/deck/stages/second/card: "(picture c2466168f3a3)"
        setup/deck/stages/second/alt: "The same card rotated, with its wood half on top"
        setup/deck/stages/second/caption: "**Past the first barrel:** wood on top"
        track/title: "The track"
        track/style: new-page
        track/map/start: "{:start|starting area} {start|starting area}"
        track/map/bonuses/a58e01: "{:first-player|first player} {first-player|first player}"
        track/map/bonuses/b27475: "{:ducats|ducats} {ducats|ducats}"
        track/map/bonuses/a39bbf: "{:brewmaster|brewmaster} {brewmaster|brewmaster}"
        track/map/bonuses/dec68c: "{:resource-marker|resource marker} {resource-marker|resource marker}"
        track/map/out/6c7b30: "{:resource|seek resources} {resource|seek resources}"
        track/map/out/6c7b30-2: "{:resource|seek resources} {resource|seek resources}"
        track/map/out/30369f: "{:monk|next monk} {monk|next monk}"
        track/map/out/0ed926: "{:disc|next disc} {disc|next disc}"
        track/map/out/6c7b30-3: "{:resource|seek resources} {resource|seek resources}"
        track/map/out/6c7b30-4: "{:resource|seek resources} {resource|seek resources}"
        track/map/out/0ed926-2: "{:disc|next disc} {disc|next disc}"
        track/map/out/6c7b30-5: "{:resource|seek resources} {resource|seek resources}"
        track/map/out/6c7b30-6: "{:resource|seek resources} {resource|seek resources}"
        track/map/out/30369f-2: "{:monk|next monk} {monk|next monk}"
        track/map/out/6c7b30-7: "{:resource|seek resources} {resource|seek resources}"
        track/map/out/0ed926-3: "{:disc|next disc} {disc|next disc}"
        track/map/out/6c7b30-8: "{:resource|seek resources} {resource|seek resources}"
        track/map/out/aa7bf5: "{:barrel|barrel} {barrel|barrel}"
        track/map/home/6c7b30: "{:resource|seek resources} {resource|seek resources}"
        track/map/home/0ed926: "{:disc|next disc} {disc|next disc}"
        track/map/home/6c7b30-2: "{:resource|seek resources} {resource|seek resources}"
        track/map/home/30369f: "{:monk|next monk} {monk|next monk}"
        track/map/home/6c7b30-3: "{:resource|seek resources} {resource|seek resources}"
        track/map/home/0ed926-2: "{:disc|next disc} {disc|next disc}"
        track/map/home/6c7b30-4: "{:resource|seek resources} {resource|seek resources}"
        track/map/home/6c7b30-5: "{:resource|seek resources} {resource|seek resources}"
        track/map/home/6c7b30-6: "{:resource|seek resources} {resource|seek resources}"
        track/map/home/0ed926-3: "{:disc|next disc} {disc|next disc}"
        track/map/home/30369f-2: "{:monk|next monk} {monk|next monk}"
        track/map/home/aa7bf5: "{:barrel|barrel} {barrel|barrel}"
        track/map/home/6c7b30-7: "{:resource|seek resources} {resource|seek resources}"
        track/map/keys/start: "Each round begins and ends in the **{start|starting area}**, with its four bonuses."
        track/map/keys/light: "Up to the first barrel, use the **light half** of the cards."
        track/map/keys/barrel: "As soon as the Automa is past the **first barrel**, rotate the deck."
        track/map/keys/wood: "From here to the end of the round, use the **wood half**."
        example/title: "A sample move"
        example/move/card: "(picture 2eb65a61493c)"
        example/move/alt: "The drawn card, with its light half on top"
        example/move/on-card: "{resource|seek resources} {2}"
        example/move/action: "{:resource|seek resources} {resource|seek resources} {2}"
        example/move/spaces/from/kind: "{:resource|seek resources} {resource|seek resources}"
        example/move/spaces/from/meeple: "{:automa|Automa} {automa|Automa}"
        example/move/spaces/from/step: "starts here"
        example/move/spaces/monk/kind: "{:monk|next monk} {monk|next monk}"
        example/move/spaces/monk/holds/56b342: "{1}"
        example/move/spaces/monk/step: "count {1}"
        example/move/spaces/you/kind: "{:resource|seek resources} {resource|seek resources}"
        example/move/spaces/you/meeple: "{:player|your meeple} {player|your meeple}"
        example/move/spaces/you/skip: "empty: skip"
        example/move/spaces/disc/kind: "{:disc|next disc} {disc|next disc}"
        example/move/spaces/disc/holds/56b342: "{1}"
        example/move/spaces/disc/step: "count {2}"
        example/move/spaces/empty/kind: "{:resource|seek resources} {resource|seek resources}"
        example/move/spaces/empty/skip: "empty: skip"
        example/move/spaces/barrel/kind: "{:barrel|barrel} {barrel|barrel}"
        example/move/spaces/barrel/skip: "barrel: skip"
        example/move/spaces/to/kind: "{:resource|seek resources} {resource|seek resources}"
        example/move/spaces/to/holds/low: "{2}"
        example/move/spaces/to/holds/high: "{4}"
        example/move/spaces/to/stop: "stops here"
        example/story: "The Automa is behind you, so it takes the second action: *{resource|seek resources} {2}*. It counts the monk space and the disc space, and skips yours only because there is nothing to take. The disc space has no resources, so it goes on and takes the {2} and {4} tiles, worth {6} points at the end of the game. It has passed the first barrel, so discard the card and rotate the deck."
        round/title: "End of a round"
        round/style: left
        round/home: "If the Automa is the first back in the {start|starting area}, it occupies the bonus shown on its card, without collecting it. Once you are both back, reshuffle the whole deck, wood at the bottom. Whoever is on the *{first-player|first player}* bonus starts the next round."
        round/bonuses/first-player/symbol: "{:first-player|first player}"
        round/bonuses/first-player/text: "{first-player|first player}"
        round/bonuses/ducats/symbol: "{:ducats|ducats}"
        round/bonuses/ducats/text: "{ducats|ducats}"
        round/bonuses/brewmaster/symbol: "{:brewmaster|brewmaster}"
        round/bonuses/brewmaster/text: "{brewmaster|brewmaster}"
        round/bonuses/resource-marker/symbol: "{:resource-marker|resource marker}"
        round/bonuses/resource-marker/text: "{resource-marker|resource marker}"
        score/title: Scoring
        score/style: right
        score/sum: "At the end of the game, the Automa scores **the sum of all the resources** it has collected. Its monks and discs are worth nothing. You score as in the base game."
        score/values/resources/each: "{:resource|seek resources}"
        score/values/resources/points: "its number"
        score/values/others/each: "{:monk|next monk} {:disc|next disc}"
        score/values/others/points: "{0}"
        rulings/title: "This edition’s rulings"
        rulings/style: "box small"
        rulings/whose: "The original rules leave these cases open. The answers are ours, not the designer’s."
        rulings/cases/second-player/title: "If you are the first player at setup,"
        rulings/cases/second-player/text: "put the Automa on any free bonus."
        rulings/cases/both-at-start/title: "As a round begins."
        rulings/cases/both-at-start/text: "Two meeples in the {start|starting area} count as on the same space. One that has not left yet is behind one that has."
        rulings/cases/several-tiles/title: "Several tiles."
        rulings/cases/several-tiles/text: "When the Automa goes on to find resources, it still takes every tile on that space."
        rulings/cases/discard/title: "The drawn card"
        rulings/cases/discard/text: "is discarded after the move."
        rulings/cases/turning/title: "Rotating the deck."
        rulings/cases/turning/text: "After the Automa’s move past the first barrel, rotate the deck {180}°, still face down. That move and its bonus still use the light half."
        rulings/cases/empty-deck/title: "If the deck runs out during a round,"
        rulings/cases/empty-deck/text: "reshuffle the discards, all with the current half on top."
        rulings/cases/past-the-end/title: "End of the track."
        rulings/cases/past-the-end/text: "If the Automa moves past the last space, or what it seeks does not lie ahead, it goes to the {start|starting area}."
        rulings/cases/you-are-home/title: "If you are back first,"
        rulings/cases/you-are-home/text: "the Automa counts as behind you and plays on. Reshuffle after the round as usual."
        rulings/cases/home-second/title: "If the Automa is back second,"
        rulings/cases/home-second/text: "it occupies the first of these that is free: *{first-player|first player}*, the bonus on its card, or any other bonus."
        rulings/cases/no-reward/title: "The Automa never collects a bonus."
        rulings/cases/no-reward/text: "If it is on *{first-player|first player}*, though, it does start the next round."
        rulings/cases/sum/title: "Sum of the resources."
        rulings/cases/sum/text: "Add up the numbers on the Automa’s resource tiles. It gets no points for the *{first-player|first player}* bonus."
        rulings/cases/winner/title: "Winning."
        rulings/cases/winner/text: "The higher score wins. In a tie you share the win, as in the base game."
        credits/style: credits
        credits/who: "The solo mode is by Mauro Gibertoni (“Modalità Automa,” revision 1.0, September 21, 2018). Heaven & Ale is a game by Michael Kiesling and Andreas Schmidt (eggertspiele, 2017). This is an unofficial fan edition, with its own wording and art. You need the base game to play."
        byline: "Designed by Mauro Gibertoni"
        image: "(picture 8a39d202841a)"
        "(structure)": d5d9c2d6074d
    cards:
      title: "Automa cards"
      look: d51ff9610819
      values:
        size: "63.5x88.9"
        labels/ahead: ahead
        labels/automa: "{:automa|Automa}"
        labels/behind: otherwise
        labels/name: Automa
        labels/player: "{:player|your meeple}"
        pictures/abbey: "(picture 85159db87d8b)"
        pictures/emblem: "(picture f6afc25ff44b)"
        pictures/seal: "(picture ba6461037cfb)"
        pictures/wood: "(picture 8af4e034ab9f)"
        back: "Heaven & Ale"
      cards:
        '1':
          plain/ahead: "{:advance|advance} {advance|advance} {2}"
          plain/behind: "{:advance|advance} {advance|advance} {6}"
          plain/bonus: "{:ducats|ducats} {ducats|ducats}"
          wood/ahead: "{:advance|advance} {advance|advance} {2}"
          wood/behind: "{:resource|seek resources} {resource|seek resources} {2}"
          wood/bonus: "{:first-player|first player} {first-player|first player}"
        '2':
          plain/ahead: "{:resource|seek resources} {resource|seek resources} {1}"
          plain/behind: "{:resource|seek resources} {resource|seek resources} {2}"
          plain/bonus: "{:first-player|first player} {first-player|first player}"
          wood/ahead: "{:advance|advance} {advance|advance} {1}"
          wood/behind: "{:resource|seek resources} {resource|seek resources} {3}"
          wood/bonus: "{:brewmaster|brewmaster} {brewmaster|brewmaster}"
        '3':
          plain/ahead: "{:advance|advance} {advance|advance} {5}"
          plain/behind: "{:disc|next disc} {disc|next disc}"
          plain/bonus: "{:brewmaster|brewmaster} {brewmaster|brewmaster}"
          wood/ahead: "{:resource|seek resources} {resource|seek resources} {1}"
          wood/behind: "{:advance|advance} {advance|advance} {1}"
          wood/bonus: "{:resource-marker|resource marker} {resource-marker|resource marker}"
        '4':
          plain/ahead: "{:resource|seek resources} {resource|seek resources} {3}"
          plain/behind: "{:resource|seek resources} {resource|seek resources} {4}"
          plain/bonus: "{:resource-marker|resource marker} {resource-marker|resource marker}"
          wood/ahead: "{:advance|advance} {advance|advance} {1}"
          wood/behind: "{:advance|advance} {advance|advance} {3}"
          wood/bonus: "{:ducats|ducats} {ducats|ducats}"
        '5':
          plain/ahead: "{:disc|next disc} {disc|next disc}"
          plain/behind: "{:monk|next monk} {monk|next monk}"
          plain/bonus: "{:ducats|ducats} {ducats|ducats}"
          wood/ahead: "{:advance|advance} {advance|advance} {2}"
          wood/behind: "{:monk|next monk} {monk|next monk}"
          wood/bonus: "{:brewmaster|brewmaster} {brewmaster|brewmaster}"
        '6':
          plain/ahead: "{:advance|advance} {advance|advance} {1}"
          plain/behind: "{:advance|advance} {advance|advance} {2}"
          plain/bonus: "{:first-player|first player} {first-player|first player}"
          wood/ahead: "{:advance|advance} {advance|advance} {3}"
          wood/behind: "{:disc|next disc} {disc|next disc}"
          wood/bonus: "{:resource-marker|resource marker} {resource-marker|resource marker}"
        '7':
          plain/ahead: "{:resource|seek resources} {resource|seek resources} {3}"
          plain/behind: "{:advance|advance} {advance|advance} {6}"
          plain/bonus: "{:brewmaster|brewmaster} {brewmaster|brewmaster}"
          wood/ahead: "{:advance|advance} {advance|advance} {3}"
          wood/behind: "{:resource|seek resources} {resource|seek resources} {3}"
          wood/bonus: "{:ducats|ducats} {ducats|ducats}"
        '8':
          plain/ahead: "{:monk|next monk} {monk|next monk}"
          plain/behind: "{:advance|advance} {advance|advance} {4}"
          plain/bonus: "{:resource-marker|resource marker} {resource-marker|resource marker}"
          wood/ahead: "{:advance|advance} {advance|advance} {2}"
          wood/behind: "{:resource|seek resources} {resource|seek resources} {4}"
          wood/bonus: "{:first-player|first player} {first-player|first player}"
        '9':
          plain/ahead: "{:advance|advance} {advance|advance} {4}"
          plain/behind: "{:resource|seek resources} {resource|seek resources} {4}"
          plain/bonus: "{:ducats|ducats} {ducats|ducats}"
          wood/ahead: "{:monk|next monk} {monk|next monk}"
          wood/behind: "{:resource|seek resources} {resource|seek resources} {2}"
          wood/bonus: "{:resource-marker|resource marker} {resource-marker|resource marker}"
        '10':
          plain/ahead: "{:disc|next disc} {disc|next disc}"
          plain/behind: "{:resource|seek resources} {resource|seek resources} {1}"
          plain/bonus: "{:first-player|first player} {first-player|first player}"
          wood/ahead: "{:resource|seek resources} {resource|seek resources} {2}"
          wood/behind: "{:advance|advance} {advance|advance} {3}"
          wood/bonus: "{:ducats|ducats} {ducats|ducats}"
        '11':
          plain/ahead: "{:advance|advance} {advance|advance} {2}"
          plain/behind: "{:advance|advance} {advance|advance} {4}"
          plain/bonus: "{:brewmaster|brewmaster} {brewmaster|brewmaster}"
          wood/ahead: "{:resource|seek resources} {resource|seek resources} {2}"
          wood/behind: "{:advance|advance} {advance|advance} {2}"
          wood/bonus: "{:first-player|first player} {first-player|first player}"
        '12':
          plain/ahead: "{:resource|seek resources} {resource|seek resources} {5}"
          plain/behind: "{:disc|next disc} {disc|next disc}"
          plain/bonus: "{:resource-marker|resource marker} {resource-marker|resource marker}"
          wood/ahead: "{:resource|seek resources} {resource|seek resources} {3}"
          wood/behind: "{:disc|next disc} {disc|next disc}"
          wood/bonus: "{:brewmaster|brewmaster} {brewmaster|brewmaster}"
    reference:
      title: "Reference cards"
      look: 7471598343a4
      values:
        size: "63.5x88.9"
        color: "#3c6b40"
        icon: "(picture 26ceee96cef7)"
        back: Reference
      cards:
        '1':
          title: "The Automa’s turn"
          steps/draw/title: Draw
          steps/draw/text: "a card and look at its top half."
          steps/compare/title: Compare
          steps/compare/text: "the meeples to see which action applies."
          steps/move/title: Move
          steps/move/text: "the Automa and add what it takes to its pile."
          steps/discard/title: Discard
          steps/discard/text: "the card you drew."
          steps/turn/title: Rotate
          steps/turn/text: "the deck if the Automa just passed the first barrel."
          ahead: "**First action:** if the Automa is ahead of you."
          behind: "**Second action:** if it is behind you or on your space."
        '2':
          title: "The four actions"
          list/advance/icon: "(picture d9ae5a3e0e26)"
          list/advance/title: "{advance|advance} X"
          list/advance/text: "It moves X spaces and takes everything there. If there are two discs, it takes only one."
          list/resource/icon: "(picture e807222d70fc)"
          list/resource/title: "{resource|seek resources} X"
          list/resource/text: "It moves X spaces and takes all the resources there. If it finds monks or discs instead, it leaves them and goes on to the next space with resources and takes those."
          list/disc/icon: "(picture 2e160c001846)"
          list/disc/title: "{disc|next disc}"
          list/disc/text: "It goes to the next scoring disc and takes it. If there are two, it takes only one."
          list/monk/icon: "(picture c21320c56abb)"
          list/monk/title: "{monk|next monk}"
          list/monk/text: "It goes to the next space with a monk and takes all the monks there."
          moving: "Skip empty spaces and barrel spaces."
        '3':
          title: Icons
          track-title: "On the track"
          track/automa/symbol: "{:automa|Automa}"
          track/automa/text: "{automa|Automa}"
          track/player/symbol: "{:player|your meeple}"
          track/player/text: "{player|your meeple}"
          track/resource/symbol: "{:resource|seek resources}"
          track/resource/text: resource
          track/monk/symbol: "{:monk|next monk}"
          track/monk/text: monk
          track/disc/symbol: "{:disc|next disc}"
          track/disc/text: "scoring disc"
          track/barrel/symbol: "{:barrel|barrel}"
          track/barrel/text: "{barrel|barrel}"
          bonus-title: "Bonuses in the {start|starting area}"
          bonus/first-player/symbol: "{:first-player|first player}"
          bonus/first-player/text: "{first-player|first player}"
          bonus/ducats/symbol: "{:ducats|ducats}"
          bonus/ducats/text: "{ducats|ducats}"
          bonus/brewmaster/symbol: "{:brewmaster|brewmaster}"
          bonus/brewmaster/text: "{brewmaster|brewmaster}"
          bonus/resource-marker/symbol: "{:resource-marker|resource marker}"
          bonus/resource-marker/text: "{resource-marker|resource marker}"
          rule: "The Automa never collects a bonus."
        '4':
          title: "End of a round"
          home: "If the Automa is the first back in the {start|starting area}, it occupies the bonus shown on its card, without collecting it. Once you are both back, reshuffle the whole deck, wood at the bottom. Whoever is on the *{first-player|first player}* bonus starts the next round."
          score: Scoring
          sum: "At the end of the game, the Automa scores **the sum of all the resources** it has collected. Its monks and discs are worth nothing. You score as in the base game."
          values/resources/each: "{:resource|seek resources}"
          values/resources/points: "its number"
          values/others/each: "{:monk|next monk} {:disc|next disc}"
          values/others/points: "{0}"
        '5':
          title: "Rulings I"
          whose: "Our rulings, not the designer’s."
          cases/second-player/title: "If you are the first player at setup,"
          cases/second-player/text: "put the Automa on any free bonus."
          cases/both-at-start/title: "As a round begins."
          cases/both-at-start/text: "Two meeples in the {start|starting area} count as on the same space. One that has not left yet is behind one that has."
          cases/turning/title: "Rotating the deck."
          cases/turning/text: "After the Automa’s move past the first barrel, rotate the deck {180}°, still face down. That move and its bonus still use the light half."
          cases/empty-deck/title: "If the deck runs out during a round,"
          cases/empty-deck/text: "reshuffle the discards, all with the current half on top."
          cases/past-the-end/title: "End of the track."
          cases/past-the-end/text: "If the Automa moves past the last space, or what it seeks does not lie ahead, it goes to the {start|starting area}."
        '6':
          title: "Rulings II"
          whose: "Our rulings, not the designer’s."
          cases/you-are-home/title: "If you are back first,"
          cases/you-are-home/text: "the Automa counts as behind you and plays on. Reshuffle after the round as usual."
          cases/home-second/title: "If the Automa is back second,"
          cases/home-second/text: "it occupies the first of these that is free: *{first-player|first player}*, the bonus on its card, or any other bonus."
          cases/no-reward/title: "The Automa never collects a bonus."
          cases/no-reward/text: "If it is on *{first-player|first player}*, though, it does start the next round."
          cases/sum/title: "Sum of the resources."
          cases/sum/text: "Add up the numbers on the Automa’s resource tiles. It gets no points for the *{first-player|first player}* bonus."
          cases/winner/title: "Winning."
          cases/winner/text: "The higher score wins. In a tie you share the win, as in the base game."
    box:
      title: "Tuck box"
      look: 83d1f013a39a
      values:
        size: "65.6x91x8"
        title: "Tuck box"
        heading: "Heaven & Ale · Automa"
        subtitle: Automa
        text: "For solo play, against a deck of {12} cards. Requires the base game."
        image: "(picture aff647696f47)"
        labels/byline: "Designed by Mauro Gibertoni"
        pictures/emblem: "(picture f6afc25ff44b)"
        pictures/seal: "(picture ba6461037cfb)"
        pictures/wood: "(picture 8b8507d69437)"
        "(game)": "Heaven & Ale"
