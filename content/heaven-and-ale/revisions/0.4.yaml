# What this revision printed. Written by `rulepress release`: keep it, and do not edit it.
format: 1
sequence: 4
date: 2026-12-31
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
    "(built in)/document.css": 2464847f5019952a7745dbbe1a2b7fbf
    "(built in)/document.html.j2": 7896282ffa780d0b73bc25472be3e16d
    "(built in)/heaven-and-ale/blocks/actions.html.j2": c0cea50c4c0c85e7ee00af46c77dcd2a
    "(built in)/heaven-and-ale/blocks/anatomy.html.j2": 1dc36431a0a4a864c094cb7dcb494546
    "(built in)/heaven-and-ale/blocks/example.html.j2": 838cc23ea64fb25084b8811fdfe1fcb6
    "(built in)/heaven-and-ale/blocks/orientation.html.j2": 0cf42fe74ae2f3642c5decd39ebc7c3c
    "(built in)/heaven-and-ale/blocks/route.html.j2": f02edaa3ef7c9116ad3e97ac0fd910e1
    "(built in)/heaven-and-ale/blocks/scene.html.j2": c07643c5d75495dc5b30a9fd6c918af8
    "(built in)/heaven-and-ale/leaflet.css": b37743fd3f3f0b2922348368c4c47db5
    "(built in)/heaven-and-ale/leaflet.html.j2": eb7f9b265d857e1ebe0a71b3d4e59152
    "(built in)/heaven-and-ale/tile.svg": babc903e1c21c44535b9c6a3ba65d68b
    "(built in)/library/documents/blocks.css": fb0fa8d9ca744a12cbc48590ce1a31c1
    "(built in)/library/documents/blocks.html.j2": 77ddb4f1c309ca6a0b61b07963ca291e
    "(built in)/library/documents/page.css": 4fef6cd5eedb075d057d678232cbd8cc
    "(built in)/library/documents/page.html.j2": 7e6b423403d4f74abcd3b33129e0ead7
    "(built in)/library/documents/plain.css": e99a77280f880f40d26a78bc12321554
    "(built in)/library/documents/theme.css": de2334c051c3e76b6da5fcd574438433
    "(built in)/library/themes/art.html.j2": 64c330d95c57225093c1c1b8bfb7cd5c
    "(built in)/library/themes/plain.yaml": 71fe3cf546b57e257c528c951b7d69f2
    "(design)": 6512de3c6bbcd98eeb47786eb1e24db3
  cards:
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
    "(built in)/heaven-and-ale/barrel-card-back.html.j2": 94de6beb3f0d2167aabe17aa7a791b25
    "(built in)/heaven-and-ale/barrel-card.css": 915107f93a66d3071616469d17de62ab
    "(built in)/heaven-and-ale/barrel-card.html.j2": 00df1e4b4a2fe99d637a637b5a2be2c6
    "(built in)/heaven-and-ale/barrel.html.j2": 45197829a9bdd958cf9638ba6e0a8b60
    "(built in)/heaven-and-ale/blocks/actions.html.j2": c0cea50c4c0c85e7ee00af46c77dcd2a
    "(built in)/heaven-and-ale/blocks/anatomy.html.j2": 1dc36431a0a4a864c094cb7dcb494546
    "(built in)/heaven-and-ale/blocks/example.html.j2": 838cc23ea64fb25084b8811fdfe1fcb6
    "(built in)/heaven-and-ale/blocks/orientation.html.j2": 0cf42fe74ae2f3642c5decd39ebc7c3c
    "(built in)/heaven-and-ale/blocks/route.html.j2": f02edaa3ef7c9116ad3e97ac0fd910e1
    "(built in)/heaven-and-ale/blocks/scene.html.j2": c07643c5d75495dc5b30a9fd6c918af8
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
    "(design)": e620c67a3a0b98c7206f796dce86ebb2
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
    "(built in)/heaven-and-ale/blocks/actions.html.j2": c0cea50c4c0c85e7ee00af46c77dcd2a
    "(built in)/heaven-and-ale/blocks/anatomy.html.j2": 1dc36431a0a4a864c094cb7dcb494546
    "(built in)/heaven-and-ale/blocks/example.html.j2": 838cc23ea64fb25084b8811fdfe1fcb6
    "(built in)/heaven-and-ale/blocks/orientation.html.j2": 0cf42fe74ae2f3642c5decd39ebc7c3c
    "(built in)/heaven-and-ale/blocks/route.html.j2": f02edaa3ef7c9116ad3e97ac0fd910e1
    "(built in)/heaven-and-ale/blocks/scene.html.j2": c07643c5d75495dc5b30a9fd6c918af8
    "(built in)/heaven-and-ale/reminder.css": 3b2fa06babe8601c9bbf7632ceb0c235
    "(built in)/heaven-and-ale/reminder.html.j2": 0c0d2c9ae14c760fffe813c9269c9282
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
    "(design)": 9554d2783297bc93d7ec57c1b29c1f5c
  box:
    "(built in)/base.css": 2088414208ea91971ac512c382c32429
    "(built in)/heaven-and-ale/barrel-box.css": 1bb39d09ae92cd132301035b56c6ce73
    "(built in)/heaven-and-ale/barrel-box.html.j2": 20fc4d9b23af14b917e18ed7d8ef3665
    "(built in)/heaven-and-ale/barrel.html.j2": 45197829a9bdd958cf9638ba6e0a8b60
    "(built in)/library/box/box.css": 1d08896e3722577d46ad770c1660baa1
    "(built in)/library/box/box.html.j2": 77d17298c3b6b507b4f4fbe107604fbf
    "(built in)/library/themes/art.html.j2": 64c330d95c57225093c1c1b8bfb7cd5c
    "(built in)/library/themes/plain.yaml": 71fe3cf546b57e257c528c951b7d69f2
    "(design)": e5e77bcf0195519be70b136c3244c957
markings:
  cards:
    upside-down: 'yes'
    numbered: 'no'
  reference:
    upside-down: 'no'
    numbered: 'no'
languages:
  it:
    rules:
      title: "Regole dell’Automa"
      look: 6f8ec00ada53
      values:
        "(game)": "Heaven & Ale"
        title: "Regole dell’Automa"
        subtitle: "Per giocare in solitario contro un mazzo di {12} carte"
        color: "#7a2e1d"
        labels/masthead: "Un’abbazia tra i filari di luppolo e i campi d’orzo"
        labels/notice: "**Le carte sono una ricostruzione.** Le regole sono di Mauro Gibertoni, ma non abbiamo trovato le sue carte: azioni, numeri e bonus di questo mazzo sono nostri, e nessuno li ha ancora provati al tavolo."
        labels/short-notice: "**Le carte sono una ricostruzione:** i loro valori sono nostri, non dell’autore."
        purpose/style: lead
        purpose/idea: "L’Automa {:automa|Automa} prende il posto dell’avversario in una partita a due: giocate a turno, come al solito. Lo guida un mazzo di carte che si gestisce in un attimo, così puoi pensare solo al tuo birrificio."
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
        summary/steps/discard/text: "la carta pescata.†"
        summary/steps/turn/icon: "(picture e0bd17aa0494)"
        summary/steps/turn/title: Ruota
        summary/steps/turn/text: "il mazzo se l’Automa ha appena superato la prima botte."
        summary/ours: "† Chiarimenti nostri, non dell’autore."
        turn/title: "Come si legge una carta"
        turn/style: left
        turn/draw: "Scopri la carta come se sfogliassi un libro. **Vale solo la metà superiore.** Confronta i meeple prima di muovere."
        turn/card/card: "(picture 1c2d42af8aeb)"
        turn/card/alt: "Una carta Automa, con le due azioni e il bonus della metà chiara in alto"
        turn/card/width: "{42}"
        turn/card/ahead/text: "**Prima azione:** se l’Automa è davanti a te."
        turn/card/behind/text: "**Seconda azione:** se è dietro di te o sul tuo stesso spazio."
        turn/card/bonus/text: "**Bonus:** dove si mette l’Automa se rientra per primo nello {start|spazio iniziale}."
        turn/card/wood/text: "**Metà di legno:** sostituisce la **metà chiara** dopo la prima botte."
        actions/title: "Le quattro azioni"
        actions/style: right
        actions/moving: "**Conta solo gli spazi con qualcosa da prendere**: salta quelli vuoti e le botti."
        actions/list/advance/icon: "(picture d9ae5a3e0e26)"
        actions/list/advance/title: "{advance|avanza} X"
        actions/list/advance/text: "Percorre X spazi e prende tutto, ma non più di un disco."
        actions/list/resource/icon: "(picture e807222d70fc)"
        actions/list/resource/title: "{resource|cerca risorse} X"
        actions/list/resource/text: "Percorre X spazi e prende tutte le risorse. Se trova monaci o dischi, li lascia e va alle prossime risorse: le prende tutte.†"
        actions/list/disc/icon: "(picture 2e160c001846)"
        actions/list/disc/title: "{disc|prossimo disco}"
        actions/list/disc/text: "Va al prossimo spazio con dischi e ne prende uno solo."
        actions/list/monk/icon: "(picture c21320c56abb)"
        actions/list/monk/title: "{monk|prossimo monaco}"
        actions/list/monk/text: "Va al prossimo spazio con monaci e li prende tutti."
        actions/pile: "L’Automa mette quello che raccoglie in una pila tutta sua. Non usa {ducats|ducati} e non prende botti."
        components/title: Componenti
        components/list/cards/count: "{12}"
        components/list/cards/card: "(picture 61f6835dc615)"
        components/list/cards/text: "carte Automa"
        components/list/reference/count: "{6}"
        components/list/reference/card: "(picture 2501c6457841)"
        components/list/reference/text: "carte promemoria"
        components/list/game/count: "{1}"
        components/list/game/icon: "(picture 8ea530e01137)"
        components/list/game/text: "gioco base"
        setup/title: Preparazione
        setup/intro: "Come in una partita a due, ma:"
        setup/changes/barrels/text: "Metti in gioco solo le botti grandi {:barrel|botte}, perché l’Automa non prende botti."
        setup/changes/meeple/text: "Dai all’Automa il suo meeple e nient’altro."
        setup/changes/shuffle/text: "Mescola le carte, tutte con la **metà di legno in basso**, e forma un mazzo coperto."
        setup/changes/first/text: "Sorteggia il primo giocatore."
        setup/deck/turn: "(picture 22d4a3edf0b3)"
        setup/deck/turn-alt: "Ruota il mazzo"
        setup/deck/stages/first/card: "(picture 4e5472d59f27)"
        setup/deck/stages/first/alt: "Una carta con la metà di legno in basso"
        setup/deck/stages/first/caption: "**A inizio round:** legno in basso"
        setup/deck/stages/second/card: "(picture 4e5472d59f27)"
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
        example/move/card: "(picture 4c999d46730b)"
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
        example/story: "L’Automa è dietro di te, quindi esegue la seconda azione: *{resource|cerca risorse} {2}*. Conta lo spazio del monaco e quello del disco; salta il tuo, ma solo perché non c’è niente da prendere. Sullo spazio del disco non ci sono risorse, perciò prosegue e prende le tessere da {2} e da {4},† che a fine partita gli daranno {6} punti.† Poiché ha superato la prima botte, scarta la carta† e ruota il mazzo."
        round/title: "Fine del round"
        round/style: left
        round/home: "Se l’Automa rientra per primo nello {start|spazio iniziale}, occupa il bonus indicato dalla carta, senza riscuoterlo.† Quando siete rientrati entrambi,† rimescola tutto il mazzo con il legno in basso. Chi occupa il bonus *{first-player|primo giocatore}* inizia il round successivo.†"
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
        score/values/resources/points: "il suo valore†"
        score/values/others/each: "{:monk|prossimo monaco} {:disc|prossimo disco}"
        score/values/others/points: "{0}"
        rulings/title: "Chiarimenti di questa edizione †"
        rulings/style: "box small"
        rulings/whose: "Il regolamento originale lascia aperti questi casi. Le risposte sono nostre, non dell’autore."
        rulings/cases/second-player/title: "Se inizi tu la partita,"
        rulings/cases/second-player/text: "metti l’Automa su un bonus libero qualsiasi."
        rulings/cases/both-at-start/title: "Inizio del round."
        rulings/cases/both-at-start/text: "Nello {start|spazio iniziale} i meeple sono alla pari. Chi non è ancora partito è dietro all’altro."
        rulings/cases/several-tiles/title: "Più tessere."
        rulings/cases/several-tiles/text: "Anche quando l’Automa prosegue in cerca di risorse, prende tutte quelle dello spazio."
        rulings/cases/discard/title: "La carta pescata"
        rulings/cases/discard/text: "si scarta dopo la mossa."
        rulings/cases/turning/title: "Rotazione del mazzo."
        rulings/cases/turning/text: "Ruotalo di {180}°, sempre coperto, dopo la mossa che supera la prima botte. Per quella mossa e il suo bonus vale la metà chiara."
        rulings/cases/empty-deck/title: "Se il mazzo finisce durante il round,"
        rulings/cases/empty-deck/text: "rimescola gli scarti senza cambiarne il verso."
        rulings/cases/past-the-end/title: "Fine del tracciato."
        rulings/cases/past-the-end/text: "Se l’Automa supera l’ultimo spazio, o più avanti non c’è ciò che cerca, rientra nello {start|spazio iniziale}."
        rulings/cases/you-are-home/title: "Se rientri prima tu,"
        rulings/cases/you-are-home/text: "l’Automa è dietro di te e continua a giocare. A fine round il mazzo si rimescola comunque."
        rulings/cases/home-second/title: "Se l’Automa rientra per secondo,"
        rulings/cases/home-second/text: "occupa il primo bonus libero tra questi: *{first-player|primo giocatore}*, quello della carta, un altro qualsiasi."
        rulings/cases/no-reward/title: "L’Automa non riscuote mai un bonus."
        rulings/cases/no-reward/text: "Se però occupa *{first-player|primo giocatore}*, inizia lui il round successivo."
        rulings/cases/sum/title: "Somma delle risorse."
        rulings/cases/sum/text: "Contano i valori delle tessere dell’Automa. Il bonus *{first-player|primo giocatore}* non gli dà punti."
        rulings/cases/winner/title: Vince
        rulings/cases/winner/text: "chi ha più punti. In caso di parità la vittoria è condivisa, come nel gioco base."
        credits/style: credits
        credits/who: "La modalità in solitario è di Mauro Gibertoni («Modalità Automa», revisione 1.0, 21 settembre 2018). Heaven & Ale è un gioco di Michael Kiesling e Andreas Schmidt (eggertspiele, 2017). Questa è un’edizione amatoriale non ufficiale, con testi e disegni nostri: per giocare serve il gioco base."
        byline: "di Mauro Gibertoni"
        image: "(picture 8a39d202841a)"
        "(structure)": 5249e1ad2d2e
    cards:
      title: "Carte dell’Automa"
      look: 87d12dee1b26
      values:
        size: "63.5x88.9"
        labels/ahead: "se davanti"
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
      look: 5f5e7e2de5fe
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
          steps/discard/text: "la carta pescata.†"
          steps/turn/title: Ruota
          steps/turn/text: "il mazzo se l’Automa ha appena superato la prima botte."
          ahead: "**Prima azione:** se l’Automa è davanti a te."
          behind: "**Seconda azione:** se è dietro di te o sul tuo stesso spazio."
          ours: "† Chiarimenti nostri, non dell’autore."
        '2':
          title: "Le quattro azioni"
          list/advance/icon: "(picture d9ae5a3e0e26)"
          list/advance/title: "{advance|avanza} X"
          list/advance/text: "Percorre X spazi e prende tutto, ma non più di un disco."
          list/resource/icon: "(picture e807222d70fc)"
          list/resource/title: "{resource|cerca risorse} X"
          list/resource/text: "Percorre X spazi e prende tutte le risorse. Se trova monaci o dischi, li lascia e va alle prossime risorse: le prende tutte.†"
          list/disc/icon: "(picture 2e160c001846)"
          list/disc/title: "{disc|prossimo disco}"
          list/disc/text: "Va al prossimo spazio con dischi e ne prende uno solo."
          list/monk/icon: "(picture c21320c56abb)"
          list/monk/title: "{monk|prossimo monaco}"
          list/monk/text: "Va al prossimo spazio con monaci e li prende tutti."
          moving: "**Conta solo gli spazi con qualcosa da prendere**: salta quelli vuoti e le botti."
          ours: "† Chiarimenti nostri, non dell’autore."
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
        '4':
          title: "Fine del round"
          home: "Se l’Automa rientra per primo nello {start|spazio iniziale}, occupa il bonus indicato dalla carta, senza riscuoterlo.† Quando siete rientrati entrambi,† rimescola tutto il mazzo con il legno in basso. Chi occupa il bonus *{first-player|primo giocatore}* inizia il round successivo.†"
          score: Punteggio
          sum: "A fine partita l’Automa ottiene **la somma di tutte le risorse** che ha raccolto. Monaci e dischi non gli danno punti. Tu calcoli il tuo punteggio come nel gioco base."
          values/resources/each: "{:resource|cerca risorse}"
          values/resources/points: "il suo valore†"
          values/others/each: "{:monk|prossimo monaco} {:disc|prossimo disco}"
          values/others/points: "{0}"
          ours: "† Chiarimenti nostri, non dell’autore."
        '5':
          title: "Chiarimenti I"
          ours: "† Chiarimenti nostri, non dell’autore."
          cases/second-player/title: "Se inizi tu la partita,"
          cases/second-player/text: "metti l’Automa su un bonus libero qualsiasi."
          cases/both-at-start/title: "Inizio del round."
          cases/both-at-start/text: "Nello {start|spazio iniziale} i meeple sono alla pari. Chi non è ancora partito è dietro all’altro."
          cases/turning/title: "Rotazione del mazzo."
          cases/turning/text: "Ruotalo di {180}°, sempre coperto, dopo la mossa che supera la prima botte. Per quella mossa e il suo bonus vale la metà chiara."
          cases/empty-deck/title: "Se il mazzo finisce durante il round,"
          cases/empty-deck/text: "rimescola gli scarti senza cambiarne il verso."
          cases/past-the-end/title: "Fine del tracciato."
          cases/past-the-end/text: "Se l’Automa supera l’ultimo spazio, o più avanti non c’è ciò che cerca, rientra nello {start|spazio iniziale}."
        '6':
          title: "Chiarimenti II"
          ours: "† Chiarimenti nostri, non dell’autore."
          cases/you-are-home/title: "Se rientri prima tu,"
          cases/you-are-home/text: "l’Automa è dietro di te e continua a giocare. A fine round il mazzo si rimescola comunque."
          cases/home-second/title: "Se l’Automa rientra per secondo,"
          cases/home-second/text: "occupa il primo bonus libero tra questi: *{first-player|primo giocatore}*, quello della carta, un altro qualsiasi."
          cases/no-reward/title: "L’Automa non riscuote mai un bonus."
          cases/no-reward/text: "Se però occupa *{first-player|primo giocatore}*, inizia lui il round successivo."
          cases/sum/title: "Somma delle risorse."
          cases/sum/text: "Contano i valori delle tessere dell’Automa. Il bonus *{first-player|primo giocatore}* non gli dà punti."
          cases/winner/title: Vince
          cases/winner/text: "chi ha più punti. In caso di parità la vittoria è condivisa, come nel gioco base."
    box:
      title: Scatola
      look: 5d6235a08864
      values:
        size: "68.6x94x14.6"
        title: Scatola
        heading: "Heaven & Ale · Automa"
        subtitle: Automa
        text: "Per giocare in solitario contro un mazzo di {12} carte. Serve il gioco base."
        image: "(picture aff647696f47)"
        labels/byline: "di Mauro Gibertoni"
        pictures/emblem: "(picture f6afc25ff44b)"
        pictures/seal: "(picture ba6461037cfb)"
        pictures/wood: "(picture 8b8507d69437)"
        "(game)": "Heaven & Ale"
  en:
    rules:
      title: "Automa rules"
      look: 6f8ec00ada53
      values:
        "(game)": "Heaven & Ale"
        title: "Automa rules"
        subtitle: "For solo play against a deck of {12} cards"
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
        summary/steps/discard/text: "the card you drew.†"
        summary/steps/turn/icon: "(picture e0bd17aa0494)"
        summary/steps/turn/title: Rotate
        summary/steps/turn/text: "the deck if the Automa just passed the first barrel."
        summary/ours: "† Our rulings, not the designer’s."
        turn/title: "Reading a card"
        turn/style: left
        turn/draw: "Flip the card sideways, like the page of a book. **Only the top half counts.** Compare the meeples before moving."
        turn/card/card: "(picture 9683205d313a)"
        turn/card/alt: "An Automa card, with the two actions and the bonus of its light half on top"
        turn/card/width: "{42}"
        turn/card/ahead/text: "**First action:** if the Automa is ahead of you."
        turn/card/behind/text: "**Second action:** if it is behind you or on your space."
        turn/card/bonus/text: "**Bonus:** where the Automa goes if it returns to the {start|starting area} first."
        turn/card/wood/text: "**Wood half:** replaces the **light half** after the first barrel."
        actions/title: "The four actions"
        actions/style: right
        actions/moving: "**Count only spaces with something to take.** Skip empty spaces and barrels."
        actions/list/advance/icon: "(picture d9ae5a3e0e26)"
        actions/list/advance/title: "{advance|advance} X"
        actions/list/advance/text: "It moves X spaces and takes everything there, but no more than one disc."
        actions/list/resource/icon: "(picture e807222d70fc)"
        actions/list/resource/title: "{resource|seek resources} X"
        actions/list/resource/text: "It moves X spaces and takes all the resources there. If it finds monks or discs, it leaves them, goes on to the next resources, and takes them all.†"
        actions/list/disc/icon: "(picture 2e160c001846)"
        actions/list/disc/title: "{disc|next disc}"
        actions/list/disc/text: "It goes to the next space with scoring discs and takes only one."
        actions/list/monk/icon: "(picture c21320c56abb)"
        actions/list/monk/title: "{monk|next monk}"
        actions/list/monk/text: "It goes to the next space with monks and takes them all."
        actions/pile: "The Automa keeps everything it takes in its own pile. It never uses {ducats|ducats} or takes barrels."
        components/title: Components
        components/list/cards/count: "{12}"
        components/list/cards/card: "(picture 024320946e6d)"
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
        setup/deck/stages/first/card: "(picture ecc2f3dbbf20)"
        setup/deck/stages/first/alt: "A card with its wood half at the bottom"
        setup/deck/stages/first/caption: "**As a round begins:** wood at the bottom"
        setup/deck/stages/second/card: "(picture ecc2f3dbbf20)"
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
        example/move/card: "(picture f1f4056b96be)"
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
        example/story: "The Automa is behind you, so it takes the second action: *{resource|seek resources} {2}*. It counts the monk space and the disc space, and skips yours only because there is nothing to take. The disc space has no resources, so it goes on and takes the {2} and {4} tiles,† worth {6} points at the end of the game.† It has passed the first barrel, so discard the card† and rotate the deck."
        round/title: "End of a round"
        round/style: left
        round/home: "If the Automa returns to the {start|starting area} first, it occupies the bonus shown on its card but does not collect it.† Once you are both back,† reshuffle the whole deck, wood at the bottom. Whoever is on the *{first-player|first player}* bonus starts the next round.†"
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
        score/values/resources/points: "its value†"
        score/values/others/each: "{:monk|next monk} {:disc|next disc}"
        score/values/others/points: "{0}"
        rulings/title: "This edition’s rulings †"
        rulings/style: "box small"
        rulings/whose: "The original rules leave these cases open. The answers are ours, not the designer’s."
        rulings/cases/second-player/title: "If you start the game,"
        rulings/cases/second-player/text: "put the Automa on any free bonus."
        rulings/cases/both-at-start/title: "Start of a round."
        rulings/cases/both-at-start/text: "Meeples in the {start|starting area} are level. One that has not left yet is behind one that has."
        rulings/cases/several-tiles/title: "Several tiles."
        rulings/cases/several-tiles/text: "When the Automa goes on to find resources, it still takes every tile on that space."
        rulings/cases/discard/title: "The drawn card"
        rulings/cases/discard/text: "is discarded after the move."
        rulings/cases/turning/title: "Rotating the deck."
        rulings/cases/turning/text: "Rotate it {180}°, still face down, after the move that passes the first barrel. That move and its bonus use the light half."
        rulings/cases/empty-deck/title: "If the deck runs out mid-round,"
        rulings/cases/empty-deck/text: "reshuffle the discards, keeping the same half on top."
        rulings/cases/past-the-end/title: "End of the track."
        rulings/cases/past-the-end/text: "If the Automa passes the last space, or what it seeks is nowhere ahead, it returns to the {start|starting area}."
        rulings/cases/you-are-home/title: "If you return first,"
        rulings/cases/you-are-home/text: "the Automa counts as behind you and plays on. Reshuffle after the round as usual."
        rulings/cases/home-second/title: "If the Automa returns second,"
        rulings/cases/home-second/text: "put it on the first of these that is free: *{first-player|first player}*, the bonus on its card, any other bonus."
        rulings/cases/no-reward/title: "The Automa never collects a bonus."
        rulings/cases/no-reward/text: "If it is on *{first-player|first player}*, though, it does start the next round."
        rulings/cases/sum/title: "Sum of the resources."
        rulings/cases/sum/text: "Add up the values of the Automa’s tiles. It gets no points for the *{first-player|first player}* bonus."
        rulings/cases/winner/title: "The higher score wins."
        rulings/cases/winner/text: "In a tie, you share the win, as in the base game."
        credits/style: credits
        credits/who: "The solo mode is by Mauro Gibertoni (“Modalità Automa,” revision 1.0, September 21, 2018). Heaven & Ale is a game by Michael Kiesling and Andreas Schmidt (eggertspiele, 2017). This is an unofficial fan edition, with its own wording and art. You need the base game to play."
        byline: "by Mauro Gibertoni"
        image: "(picture 8a39d202841a)"
        "(structure)": 5249e1ad2d2e
    cards:
      title: "Automa cards"
      look: 87d12dee1b26
      values:
        size: "63.5x88.9"
        labels/ahead: "it’s ahead"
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
      look: 5f5e7e2de5fe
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
          steps/discard/text: "the card you drew.†"
          steps/turn/title: Rotate
          steps/turn/text: "the deck if the Automa just passed the first barrel."
          ahead: "**First action:** if the Automa is ahead of you."
          behind: "**Second action:** if it is behind you or on your space."
          ours: "† Our rulings, not the designer’s."
        '2':
          title: "The four actions"
          list/advance/icon: "(picture d9ae5a3e0e26)"
          list/advance/title: "{advance|advance} X"
          list/advance/text: "It moves X spaces and takes everything there, but no more than one disc."
          list/resource/icon: "(picture e807222d70fc)"
          list/resource/title: "{resource|seek resources} X"
          list/resource/text: "It moves X spaces and takes all the resources there. If it finds monks or discs, it leaves them, goes on to the next resources, and takes them all.†"
          list/disc/icon: "(picture 2e160c001846)"
          list/disc/title: "{disc|next disc}"
          list/disc/text: "It goes to the next space with scoring discs and takes only one."
          list/monk/icon: "(picture c21320c56abb)"
          list/monk/title: "{monk|next monk}"
          list/monk/text: "It goes to the next space with monks and takes them all."
          moving: "**Count only spaces with something to take.** Skip empty spaces and barrels."
          ours: "† Our rulings, not the designer’s."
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
        '4':
          title: "End of a round"
          home: "If the Automa returns to the {start|starting area} first, it occupies the bonus shown on its card but does not collect it.† Once you are both back,† reshuffle the whole deck, wood at the bottom. Whoever is on the *{first-player|first player}* bonus starts the next round.†"
          score: Scoring
          sum: "At the end of the game, the Automa scores **the sum of all the resources** it has collected. Its monks and discs are worth nothing. You score as in the base game."
          values/resources/each: "{:resource|seek resources}"
          values/resources/points: "its value†"
          values/others/each: "{:monk|next monk} {:disc|next disc}"
          values/others/points: "{0}"
          ours: "† Our rulings, not the designer’s."
        '5':
          title: "Rulings I"
          ours: "† Our rulings, not the designer’s."
          cases/second-player/title: "If you start the game,"
          cases/second-player/text: "put the Automa on any free bonus."
          cases/both-at-start/title: "Start of a round."
          cases/both-at-start/text: "Meeples in the {start|starting area} are level. One that has not left yet is behind one that has."
          cases/turning/title: "Rotating the deck."
          cases/turning/text: "Rotate it {180}°, still face down, after the move that passes the first barrel. That move and its bonus use the light half."
          cases/empty-deck/title: "If the deck runs out mid-round,"
          cases/empty-deck/text: "reshuffle the discards, keeping the same half on top."
          cases/past-the-end/title: "End of the track."
          cases/past-the-end/text: "If the Automa passes the last space, or what it seeks is nowhere ahead, it returns to the {start|starting area}."
        '6':
          title: "Rulings II"
          ours: "† Our rulings, not the designer’s."
          cases/you-are-home/title: "If you return first,"
          cases/you-are-home/text: "the Automa counts as behind you and plays on. Reshuffle after the round as usual."
          cases/home-second/title: "If the Automa returns second,"
          cases/home-second/text: "put it on the first of these that is free: *{first-player|first player}*, the bonus on its card, any other bonus."
          cases/no-reward/title: "The Automa never collects a bonus."
          cases/no-reward/text: "If it is on *{first-player|first player}*, though, it does start the next round."
          cases/sum/title: "Sum of the resources."
          cases/sum/text: "Add up the values of the Automa’s tiles. It gets no points for the *{first-player|first player}* bonus."
          cases/winner/title: "The higher score wins."
          cases/winner/text: "In a tie, you share the win, as in the base game."
    box:
      title: "Tuck box"
      look: 5d6235a08864
      values:
        size: "68.6x94x14.6"
        title: "Tuck box"
        heading: "Heaven & Ale · Automa"
        subtitle: Automa
        text: "For solo play against a deck of {12} cards. Requires the base game."
        image: "(picture aff647696f47)"
        labels/byline: "by Mauro Gibertoni"
        pictures/emblem: "(picture f6afc25ff44b)"
        pictures/seal: "(picture ba6461037cfb)"
        pictures/wood: "(picture 8b8507d69437)"
        "(game)": "Heaven & Ale"
icon-drawings:
  d9ae5a3e0e26: "<svg viewBox=\"0 0 24 24\" color=\"#e0604a\" data-shape=\"1f2d040962c9a112344833e428bf0c6f\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>arrows chevrons forward move skip pass</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#e0604a\" stroke=\"none\" d=\"M2 4H7.2L13.2 12L7.2 20H2L8 12L2 4Z\" />\n    <path class=\"shade dark\" fill=\"#bc4433\" stroke=\"none\" d=\"M13.2 12 7.2 20H2L8 12H13.2Z\" />\n    <path d=\"M2 4H7.2L13.2 12L7.2 20H2L8 12L2 4Z\" />\n    <path class=\"tint main\" fill=\"#e0604a\" stroke=\"none\" d=\"M11 4H16.2L22.2 12L16.2 20H11L17 12L11 4Z\" />\n    <path class=\"shade dark\" fill=\"#bc4433\" stroke=\"none\" d=\"M22.2 12 16.2 20H11L17 12H22.2Z\" />\n    <path d=\"M11 4H16.2L22.2 12L16.2 20H11L17 12L11 4Z\" />\n  </g>\n</svg>"
  e807222d70fc: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint\" fill=\"#b3d47a\" stroke=\"none\" d=\"M12 1.4L21.4 6.7V17.3L12 22.6L2.6 17.3V6.7Z\"/>\n    <path class=\"shade\" fill=\"#86b055\" stroke=\"none\" d=\"M21.4 6.7V17.3L12 22.6L2.6 17.3L4.4 16.3L12 20.4L19.4 16.2V7.8Z\"/>\n    <path class=\"shade\" stroke=\"#e2f0c4\" d=\"M4.9 12V8.1L8 6.3\"/>\n    <path d=\"M12 1.4L21.4 6.7V17.3L12 22.6L2.6 17.3V6.7Z\"/>\n    <path d=\"M12 17.4V19.2\"/>\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M12 8.8C10.2 7.72 10.38 5.56 12 4.12C13.62 5.56 13.8 7.72 12 8.8ZM11.85 11C9.78 11.8 8.1 10.24 7.96 7.96C10.21 7.55 12.12 8.8 11.85 11ZM12.15 11C11.88 8.8 13.79 7.55 16.04 7.96C15.9 10.24 14.22 11.8 12.15 11ZM11.85 14.5C9.78 15.3 8.1 13.74 7.96 11.46C10.21 11.05 12.12 12.3 11.85 14.5ZM12.15 14.5C11.88 12.3 13.79 11.05 16.04 11.46C15.9 13.74 14.22 15.3 12.15 14.5ZM11.85 18C9.78 18.8 8.1 17.24 7.96 14.96C10.21 14.55 12.12 15.8 11.85 18ZM12.15 18C11.88 15.8 13.79 14.55 16.04 14.96C15.9 17.24 14.22 18.8 12.15 18Z\"/>\n  </g>\n</svg>\n"
  2e160c001846: "<svg viewBox=\"0 0 24 24\" color=\"#9668bd\" data-marks=\"12 9.7 8\" data-amount=\"repeat\" data-shape=\"1e040b7d6551dbca9ab7468a3c5b0202\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>disk marker token counter chip</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#9668bd\" stroke=\"none\" d=\"M1.7 9.7A10.3 6 0 0 1 22.3 9.7v4.8A10.3 6 0 0 1 1.7 14.5Z\" />\n    <path class=\"shade dark\" fill=\"#774b92\" stroke=\"none\" d=\"M16.12 15.2C19.76 14.27 22.3 12.16 22.3 9.7V14.5C22.3 16.96 19.76 19.07 16.12 20Z\" />\n    <path class=\"shade light\" fill=\"#b695d1\" stroke=\"none\" d=\"M1.7 9.7C1.7 6.39 6.31 3.7 12 3.7C17.69 3.7 22.3 6.39 22.3 9.7C22.3 13.01 17.69 15.7 12 15.7C6.31 15.7 1.7 13.01 1.7 9.7Z\" />\n    <path d=\"M1.7 9.7A10.3 6 0 0 1 22.3 9.7v4.8A10.3 6 0 0 1 1.7 14.5Z\" />\n    <path stroke-width=\"0.85\" d=\"M1.7 9.7A10.3 6 0 0 0 22.3 9.7\" />\n  </g>\n<g transform=\"translate(12 9.7) scale(0.333333) translate(-12 -12)\"><g fill=\"#2b2118\"><g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M12 1.9L15.23 8.45L22.46 9.5L17.23 14.6L18.47 21.8L12 18.4L5.53 21.8L6.77 14.6L1.54 9.5L8.77 8.45Z\" />\n    <path d=\"M12 1.9L15.23 8.45L22.46 9.5L17.23 14.6L18.47 21.8L12 18.4L5.53 21.8L6.77 14.6L1.54 9.5L8.77 8.45Z\" />\n  </g>\n</g><g fill=\"#ffffff\" class=\"shade\"><g fill=\"none\" stroke=\"#ffffff\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path fill=\"#ffffff\" stroke=\"none\" d=\"M12 1.9L15.23 8.45L22.46 9.5L17.23 14.6L18.47 21.8L12 18.4L5.53 21.8L6.77 14.6L1.54 9.5L8.77 8.45Z\" />\n    <path d=\"M12 1.9L15.23 8.45L22.46 9.5L17.23 14.6L18.47 21.8L12 18.4L5.53 21.8L6.77 14.6L1.54 9.5L8.77 8.45Z\" />\n  </g>\n</g></g></svg>"
  c21320c56abb: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n<g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<path class=\"tint\" fill=\"#b57b45\" stroke=\"none\" d=\"M2.6 22.2C2.6 17.6 4.4 15.4 8 14.4H16C19.6 15.4 21.4 17.6 21.4 22.2Z\"/>\n<path class=\"shade\" fill=\"#8f5a2e\" stroke=\"none\" d=\"M16 14.4C19.6 15.4 21.4 17.6 21.4 22.2H17Z\"/>\n<path d=\"M2.6 22.2C2.6 17.6 4.4 15.4 8 14.4H16C19.6 15.4 21.4 17.6 21.4 22.2Z\"/>\n<path stroke-width=\".85\" d=\"M12 18V22.2\"/>\n<path class=\"tint\" fill=\"#b57b45\" stroke=\"none\" d=\"M12 1.6C16.6 3.6 19 8 19 12.2C19 15.4 15.4 16.8 12 18.6C8.6 16.8 5 15.4 5 12.2C5 8 7.4 3.6 12 1.6Z\"/>\n<path class=\"shade\" fill=\"#8f5a2e\" stroke=\"none\" d=\"M12 1.6C16.6 3.6 19 8 19 12.2C19 15.4 15.4 16.8 12 18.6C18 14 18 7 12 1.6Z\"/>\n<path class=\"shade\" stroke=\"#dcb98f\" stroke-width=\"1\" d=\"M7 9Q7.8 6 10 4.4\"/>\n<path d=\"M12 1.6C16.6 3.6 19 8 19 12.2C19 15.4 15.4 16.8 12 18.6C8.6 16.8 5 15.4 5 12.2C5 8 7.4 3.6 12 1.6Z\"/>\n<path class=\"tint\" fill=\"#f8dcb8\" d=\"M12 5.8C14.6 7.2 15.8 9.4 15.8 11.4C15.8 13.4 14 15.2 12 15.4C10 15.2 8.2 13.4 8.2 11.4C8.2 9.4 9.4 7.2 12 5.8Z\"/>\n<path class=\"tint\" fill=\"#4a3626\" stroke-width=\".85\" d=\"M12 5.8Q14.6 7.2 15.4 9.4Q12 8 8.6 9.4Q9.4 7.2 12 5.8Z\"/>\n<path fill=\"#2b2118\" stroke=\"none\" d=\"M10 11.2a0.6 0.6 0 1 0 1.2 0a0.6 0.6 0 1 0 -1.2 0ZM12.8 11.2a0.6 0.6 0 1 0 1.2 0a0.6 0.6 0 1 0 -1.2 0Z\"/>\n<path stroke-width=\".6\" d=\"M11 13.2Q12 13.9 13 13.2\"/>\n</g>\n</svg>\n"
  8763bad23f98: "<svg viewBox=\"0 0 24 24\" color=\"#5b93cf\" data-shape=\"454896bff49f08c62da1b83b17ddf17e\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>banner control claim goal start</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#5b93cf\" stroke=\"none\" d=\"M5.6 3.8C11 .8 14.6 6.6 21.4 3.8L18.6 9.2L21.4 14C14.6 17 11 11.2 5.6 14Z\" />\n    <path class=\"shade dark\" fill=\"#456ea3\" stroke=\"none\" d=\"M13 14.08V3.73C15.42 4.46 18.01 5.2 21.4 3.8L18.6 9.2L21.4 14C18.01 15.49 15.42 14.8 13 14.08Z\" />\n    <path class=\"shade light\" stroke=\"#b5cee9\" d=\"M8 5.4Q9.4 4.9 10.8 5.1\" />\n    <path d=\"M5.6 3.8C11 .8 14.6 6.6 21.4 3.8L18.6 9.2L21.4 14C14.6 17 11 11.2 5.6 14Z\" />\n    <path class=\"tint\" fill=\"#a8703f\" d=\"M4.6 1.8h0a1.2 1.2 0 0 1 1.2 1.2v18.2a1.2 1.2 0 0 1 -1.2 1.2h0a1.2 1.2 0 0 1 -1.2 -1.2v-18.2a1.2 1.2 0 0 1 1.2 -1.2Z\" />\n  </g>\n</svg>"
  c8c1a9190466: "<svg viewBox=\"0 0 24 24\" color=\"#f2c23e\" data-shape=\"44279f341b09a16ffc629636664a14c1\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>money cash income treasure wealth stack</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#f2c23e\" stroke=\"none\" d=\"M1.7 15.2A7.3 2.9 0 0 1 16.3 15.2v3.3A7.3 2.9 0 0 1 1.7 18.5Z\" />\n    <path class=\"shade dark\" fill=\"#ce982a\" stroke=\"none\" d=\"M11.92 17.86C14.5 17.41 16.3 16.39 16.3 15.2V18.5C16.3 19.69 14.5 20.71 11.92 21.16Z\" />\n    <path class=\"shade light\" fill=\"#f9e4a8\" stroke=\"none\" d=\"M1.7 15.2C1.7 13.6 4.97 12.3 9 12.3C13.03 12.3 16.3 13.6 16.3 15.2C16.3 16.8 13.03 18.1 9 18.1C4.97 18.1 1.7 16.8 1.7 15.2Z\" />\n    <path d=\"M1.7 15.2A7.3 2.9 0 0 1 16.3 15.2v3.3A7.3 2.9 0 0 1 1.7 18.5Z\" />\n    <path stroke-width=\"0.85\" d=\"M1.7 15.2A7.3 2.9 0 0 0 16.3 15.2\" />\n    <path class=\"tint main\" fill=\"#f2c23e\" stroke=\"none\" d=\"M1.7 11.9A7.3 2.9 0 0 1 16.3 11.9v3.3A7.3 2.9 0 0 1 1.7 15.2Z\" />\n    <path class=\"shade dark\" fill=\"#ce982a\" stroke=\"none\" d=\"M11.92 14.56C14.5 14.11 16.3 13.09 16.3 11.9V15.2C16.3 16.39 14.5 17.41 11.92 17.86Z\" />\n    <path class=\"shade light\" fill=\"#f9e4a8\" stroke=\"none\" d=\"M1.7 11.9C1.7 10.3 4.97 9 9 9C13.03 9 16.3 10.3 16.3 11.9C16.3 13.5 13.03 14.8 9 14.8C4.97 14.8 1.7 13.5 1.7 11.9Z\" />\n    <path d=\"M1.7 11.9A7.3 2.9 0 0 1 16.3 11.9v3.3A7.3 2.9 0 0 1 1.7 15.2Z\" />\n    <path stroke-width=\"0.85\" d=\"M1.7 11.9A7.3 2.9 0 0 0 16.3 11.9\" />\n    <path class=\"tint main\" fill=\"#f2c23e\" stroke=\"none\" d=\"M1.7 8.6A7.3 2.9 0 0 1 16.3 8.6v3.3A7.3 2.9 0 0 1 1.7 11.9Z\" />\n    <path class=\"shade dark\" fill=\"#ce982a\" stroke=\"none\" d=\"M11.92 11.26C14.5 10.81 16.3 9.79 16.3 8.6V11.9C16.3 13.09 14.5 14.11 11.92 14.56Z\" />\n    <path class=\"shade light\" fill=\"#f9e4a8\" stroke=\"none\" d=\"M1.7 8.6C1.7 7 4.97 5.7 9 5.7C13.03 5.7 16.3 7 16.3 8.6C16.3 10.2 13.03 11.5 9 11.5C4.97 11.5 1.7 10.2 1.7 8.6Z\" />\n    <path d=\"M1.7 8.6A7.3 2.9 0 0 1 16.3 8.6v3.3A7.3 2.9 0 0 1 1.7 11.9Z\" />\n    <path stroke-width=\"0.85\" d=\"M1.7 8.6A7.3 2.9 0 0 0 16.3 8.6\" />\n    <path class=\"tint main\" fill=\"#f2c23e\" stroke=\"none\" d=\"M1.7 5.3A7.3 2.9 0 0 1 16.3 5.3v3.3A7.3 2.9 0 0 1 1.7 8.6Z\" />\n    <path class=\"shade dark\" fill=\"#ce982a\" stroke=\"none\" d=\"M11.92 7.96C14.5 7.51 16.3 6.49 16.3 5.3V8.6C16.3 9.79 14.5 10.81 11.92 11.26Z\" />\n    <path class=\"shade light\" fill=\"#f9e4a8\" stroke=\"none\" d=\"M1.7 5.3C1.7 3.7 4.97 2.4 9 2.4C13.03 2.4 16.3 3.7 16.3 5.3C16.3 6.9 13.03 8.2 9 8.2C4.97 8.2 1.7 6.9 1.7 5.3Z\" />\n    <path d=\"M1.7 5.3A7.3 2.9 0 0 1 16.3 5.3v3.3A7.3 2.9 0 0 1 1.7 8.6Z\" />\n    <path stroke-width=\"0.85\" d=\"M1.7 5.3A7.3 2.9 0 0 0 16.3 5.3\" />\n    <path class=\"tint main\" fill=\"#f2c23e\" stroke=\"none\" d=\"M10.2 16A6.1 6.1 0 0 1 22.4 16A6.1 6.1 0 0 1 10.2 16Z\" />\n    <path class=\"shade dark\" fill=\"#ce982a\" stroke=\"none\" d=\"M12.16 20.48C12.99 20.9 13.93 21.14 14.92 21.14C18.29 21.14 21.02 18.41 21.02 15.04C21.02 13.27 20.26 11.67 19.06 10.56C21.04 11.57 22.4 13.62 22.4 16C22.4 19.37 19.67 22.1 16.3 22.1C14.7 22.1 13.25 21.49 12.16 20.48Z\" />\n    <path d=\"M10.2 16A6.1 6.1 0 0 1 22.4 16A6.1 6.1 0 0 1 10.2 16Z\" />\n    <path stroke-width=\"0.85\" d=\"M13 16A3.3 3.3 0 0 1 19.6 16A3.3 3.3 0 0 1 13 16Z\" />\n  </g>\n</svg>"
  df6128c3f7f2: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n<g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<path class=\"tint\" fill=\"#fbf3df\" d=\"M16 9.6H19.4Q22.2 9.6 22.2 12.4V16Q22.2 19.4 16 19.6V16.9Q19.5 16.9 19.5 15V12.3H16Z\"/>\n<path class=\"tint\" fill=\"#f0ad35\" stroke=\"none\" d=\"M3.8 7H16.2L16.8 22.2H3.2Z\"/>\n<path class=\"shade\" fill=\"#d08820\" stroke=\"none\" d=\"M13 7H16.2L16.8 22.2H13Z\"/>\n<path class=\"shade\" stroke=\"#fadf9f\" stroke-width=\"1.15\" d=\"M5.6 13V19\"/>\n<path d=\"M3.8 7H16.2L16.8 22.2H3.2Z\"/>\n<path stroke-width=\".85\" d=\"M8.2 14.6V19.4M12.2 12V19.4\"/>\n<path class=\"tint\" fill=\"#fff\" d=\"M4.2 9A2.8 2.8 0 0 1 4.8 3.5A3.4 3.4 0 0 1 10.6 2.8A3.2 3.2 0 0 1 15.2 3.6A2.7 2.7 0 0 1 15.4 9H9.4V10.2A1.7 1.7 0 0 1 6 10.2V9Z\"/>\n</g>\n</svg>\n"
  4239b6f40d24: "<svg viewBox=\"0 0 24 24\" color=\"#cfa468\" data-marks=\"12 15.4 8.5\" data-shape=\"8daf6add32bbc58ce68da1a36214a926\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>sack pouch purse flour spice</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#cfa468\" stroke=\"none\" d=\"M9.4 7.6L7 2.6Q8.8 1.6 10.2 2.8Q12 1.2 13.8 2.8Q15.2 1.6 17 2.6L14.6 7.6C18.4 10 20.8 13.8 20.8 17.2C20.8 21 17.6 22.2 12 22.2S3.2 21 3.2 17.2C3.2 13.8 5.6 10 9.4 7.6Z\" />\n    <path class=\"shade dark\" fill=\"#ac7d4a\" stroke=\"none\" d=\"M4.01 19.91C5.46 20.46 7.42 20.68 9.82 20.68C15.42 20.68 18.62 19.48 18.62 15.68C18.62 12.28 16.21 8.48 12.42 6.08L14.11 2.57Q15.39 1.71 17 2.6L14.6 7.6C18.4 10 20.8 13.8 20.8 17.2C20.8 21 17.6 22.2 12 22.2C8.04 22.2 5.29 21.6 4.01 19.91Z\" />\n    <path class=\"shade light\" stroke=\"#e9d6bb\" d=\"M5.7 16.4Q6 13.6 8 11.6\" />\n    <path d=\"M9.4 7.6L7 2.6Q8.8 1.6 10.2 2.8Q12 1.2 13.8 2.8Q15.2 1.6 17 2.6L14.6 7.6C18.4 10 20.8 13.8 20.8 17.2C20.8 21 17.6 22.2 12 22.2S3.2 21 3.2 17.2C3.2 13.8 5.6 10 9.4 7.6Z\" />\n    <path class=\"tint\" fill=\"#cf4436\" d=\"M9.3 6.4h5.4a1.1 1.1 0 0 1 1.1 1.1v0.1a1.1 1.1 0 0 1 -1.1 1.1h-5.4a1.1 1.1 0 0 1 -1.1 -1.1v-0.1a1.1 1.1 0 0 1 1.1 -1.1Z\" />\n  </g>\n<g transform=\"translate(12 15.4) scale(0.354167) translate(-12 -12)\"><g fill=\"#2b2118\"><g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path fill=\"#2b2118\" stroke=\"none\" d=\"M8.6 22V12H3.2L12 1.8L20.8 12H15.4V22H8.6Z\" />\n    <path d=\"M8.6 22V12H3.2L12 1.8L20.8 12H15.4V22H8.6Z\" />\n  </g>\n</g></g></svg>"
  ad12c9e01b22: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n  <!-- Black in low ink too, so that it is never taken for the player's meeple. -->\n  <path fill=\"#352d28\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linejoin=\"round\" d=\"M12 1.8C14.6 1.8 15.7 3.9 15.6 7.3C18.6 8.4 22.2 9.7 22.2 11.7C22.2 13.5 19.4 13.7 17.2 13.6C18.5 16.2 21 19 21 21C21 21.8 20.5 22 19.8 22H15.4C14.3 22 13.4 18 12 18C10.6 18 9.7 22 8.6 22H4.2C3.5 22 3 21.8 3 21C3 19 5.5 16.2 6.8 13.6C4.6 13.7 1.8 13.5 1.8 11.7C1.8 9.7 5.4 8.4 8.4 7.3C8.3 3.9 9.4 1.8 12 1.8Z\"/>\n  <path class=\"shade\" fill=\"none\" stroke=\"#8b8179\" stroke-width=\"1.15\" stroke-linecap=\"round\" d=\"M10.2 5.8Q10.3 4 11.6 3.6\"/>\n  <path class=\"tint\" fill=\"#f1d78c\" d=\"M11.3 9.4L11.4 8.1L12.6 8.1L12.7 9.4L13.6 9.7L14.5 9.0L15.3 9.8L14.6 10.7L14.9 11.6L16.2 11.7L16.2 12.9L14.9 13.0L14.6 13.9L15.3 14.8L14.5 15.6L13.6 14.9L12.7 15.2L12.6 16.5L11.4 16.5L11.3 15.2L10.4 14.9L9.5 15.6L8.7 14.8L9.4 13.9L9.1 13.0L7.8 12.9L7.8 11.7L9.1 11.6L9.4 10.7L8.7 9.8L9.5 9.0L10.4 9.7Z\"/>\n  <circle cx=\"12\" cy=\"12.3\" r=\"1.4\" fill=\"#352d28\"/>\n</svg>\n"
  5f57a3833922: "<svg viewBox=\"0 0 24 24\" color=\"#f1ede4\" data-marks=\"12 12.4 7.5\" data-shape=\"283750aaf463b157b4f72f9803034294\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>worker player person follower figure</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#f1ede4\" stroke=\"none\" d=\"M12 1.8C14.6 1.8 15.7 3.9 15.6 7.3C18.6 8.4 22.2 9.7 22.2 11.7C22.2 13.5 19.4 13.7 17.2 13.6C18.5 16.2 21 19 21 21C21 21.8 20.5 22 19.8 22H15.4C14.3 22 13.4 18 12 18C10.6 18 9.7 22 8.6 22H4.2C3.5 22 3 21.8 3 21C3 19 5.5 16.2 6.8 13.6C4.6 13.7 1.8 13.5 1.8 11.7C1.8 9.7 5.4 8.4 8.4 7.3C8.3 3.9 9.4 1.8 12 1.8Z\" />\n    <path class=\"shade dark\" fill=\"#cdc2b7\" stroke=\"none\" d=\"M14.25 20.8H18.08C18.77 20.8 19.27 20.6 19.27 19.8C19.27 17.8 16.77 15 15.47 12.4C17.67 12.5 20.48 12.3 20.48 10.5C20.48 9.96 20.22 9.48 19.78 9.03C21.18 9.77 22.2 10.64 22.2 11.7C22.2 13.5 19.4 13.7 17.2 13.6C18.5 16.2 21 19 21 21C21 21.8 20.5 22 19.8 22H15.4C15 22 14.63 21.47 14.25 20.8ZM3.01 20.8H6.88C7.97 20.8 8.88 16.8 10.28 16.8C10.81 16.8 11.26 17.36 11.68 18.07C10.46 18.6 9.61 22 8.6 22H4.2C3.5 22 3 21.8 3 21C3 20.93 3 20.87 3.01 20.8ZM15.61 6.74C15.03 6.52 14.44 6.31 13.88 6.1C13.93 4.3 13.65 2.87 12.98 1.92C14.76 2.37 15.58 4.12 15.61 6.74ZM1.88 12.19C2.84 12.43 4.03 12.45 5.08 12.4C4.89 12.78 4.68 13.16 4.45 13.54C3.22 13.4 2.17 13.02 1.88 12.19Z\" />\n    <path class=\"shade light\" stroke=\"#f9f7f3\" d=\"M10.2 5.8Q10.3 4 11.6 3.6\" />\n    <path d=\"M12 1.8C14.6 1.8 15.7 3.9 15.6 7.3C18.6 8.4 22.2 9.7 22.2 11.7C22.2 13.5 19.4 13.7 17.2 13.6C18.5 16.2 21 19 21 21C21 21.8 20.5 22 19.8 22H15.4C14.3 22 13.4 18 12 18C10.6 18 9.7 22 8.6 22H4.2C3.5 22 3 21.8 3 21C3 19 5.5 16.2 6.8 13.6C4.6 13.7 1.8 13.5 1.8 11.7C1.8 9.7 5.4 8.4 8.4 7.3C8.3 3.9 9.4 1.8 12 1.8Z\" />\n  </g>\n</svg>"
  26ceee96cef7: "<svg viewBox=\"0 0 24 24\" color=\"#bd8248\" data-shape=\"c6015ccbd77d5b570f11cf7baef47f32\" xmlns=\"http://www.w3.org/2000/svg\">\n  <desc>cask keg beer wine goods cargo</desc>\n  <g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n    <path class=\"tint main\" fill=\"#bd8248\" stroke=\"none\" d=\"M6.6 2.2H17.4C21 8 21 16 17.4 21.8H6.6C3 16 3 8 6.6 2.2Z\" />\n    <path class=\"shade dark\" fill=\"#9b6032\" stroke=\"none\" d=\"M14.4 21.8Q16 12 14.4 2.2H17.4C21 8 21 16 17.4 21.8H14.4Z\" />\n    <path class=\"shade light\" stroke=\"#e1c7ad\" d=\"M6.4 10.4V13.6\" />\n    <path d=\"M6.6 2.2H17.4C21 8 21 16 17.4 21.8H6.6C3 16 3 8 6.6 2.2Z\" />\n    <path stroke-width=\"0.85\" d=\"M10.2 2.2Q8.4 12 10.2 21.8M13.8 2.2Q16.2 12 13.8 21.8\" />\n    <path class=\"tint\" fill=\"#a9abab\" d=\"M4.9 5.6h14.2a0.9 0.9 0 0 1 0.9 0.9v0.8a0.9 0.9 0 0 1 -0.9 0.9h-14.2a0.9 0.9 0 0 1 -0.9 -0.9v-0.8a0.9 0.9 0 0 1 0.9 -0.9Z\" />\n    <path class=\"tint\" fill=\"#a9abab\" d=\"M4.9 15.8h14.2a0.9 0.9 0 0 1 0.9 0.9v0.8a0.9 0.9 0 0 1 -0.9 0.9h-14.2a0.9 0.9 0 0 1 -0.9 -0.9v-0.8a0.9 0.9 0 0 1 0.9 -0.9Z\" />\n  </g>\n</svg>"
  c67ddd68e7ea: "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 24\">\n<g fill=\"none\" stroke=\"#2b2118\" stroke-width=\"1.15\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<path d=\"M12 5.6V1M10.2 2.6H13.8\"/>\n<path class=\"tint\" fill=\"#dcc79e\" d=\"M2.4 16H21.6V22H2.4Z\"/>\n<path class=\"tint\" fill=\"#b5492f\" d=\"M1.6 16L4 12.6H20L22.4 16Z\"/>\n<path class=\"tint\" fill=\"#f6ead0\" stroke=\"none\" d=\"M6.6 22V11.4L12 5.6L17.4 11.4V22Z\"/>\n<path class=\"shade\" fill=\"#dcc79e\" stroke=\"none\" d=\"M15.4 9.3L17.4 11.4V22H15.4Z\"/>\n<path d=\"M6.6 22V11.4L12 5.6L17.4 11.4V22Z\"/>\n<path class=\"tint\" fill=\"#b5492f\" stroke-width=\".85\" d=\"M5 12L12 4.6L19 12H16.6L12 7.2L7.4 12Z\"/>\n<path class=\"tint\" fill=\"#5b87b3\" stroke-width=\".85\" d=\"M10.5 12.4a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0Z\"/>\n<path class=\"tint\" fill=\"#7c4a26\" stroke-width=\".85\" d=\"M9.9 22v-2.64q0 -2.31 2.1 -3.36q2.1 1.05 2.1 3.36v2.64Z\"/>\n</g>\n</svg>\n"
