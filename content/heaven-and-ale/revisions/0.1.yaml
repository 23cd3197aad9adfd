# What this revision printed. Written by `rulepress release`: keep it, and do not edit it.
format: 1
sequence: 1
date: 2026-12-25
icons:
  advance: 5790d34b704a
  resource: b61d7f664919
  disc: 5986ee7b9047
  monk: b5e1d2aa0be4
  first-player: 458c2fc6c492
  ducats: 64eb2b06fde1
  brewmaster: b4b8cafafaea
  resource-marker: 11707fdccdfb
  automa: 0e0e18a1473b
  player: 89d867f5d3e9
  barrel: bb750be14c93
  start: a58118c9bdb2
languages:
  it:
    rules:
      title: "Regole dell’Automa"
      look: c64c8fe6ca1d
      values:
        "(game)": "Heaven & Ale"
        title: "Regole dell’Automa"
        subtitle: "Per giocare in solitario, contro un mazzo di {12} carte"
        color: "#7a2e1d"
        labels/emblem: "Luppolo e orzo"
        labels/notice: "**Le carte sono una ricostruzione.** Le regole sono di Mauro Gibertoni, ma non abbiamo trovato le sue carte: azioni, numeri e bonus di questo mazzo sono nostri, e nessuno li ha ancora provati al tavolo."
        pictures/barley: "(picture 2c046895dc79)"
        pictures/hop: "(picture e601653f37a4)"
        purpose/style: lead
        purpose/idea: "L’Automa {:automa|Automa} prende il posto dell’avversario in una partita a due. È guidato da un mazzo di carte e richiede pochissima gestione, così puoi pensare solo al tuo birrificio. Ti servono il gioco base e le {12} carte Automa."
        setup/title: Preparazione
        setup/style: left
        setup/intro: "Prepara una partita per due, con queste differenze:"
        setup/changes/barrels/text: "Metti in gioco solo le botti grandi {:barrel|botte}, perché l’Automa non prende botti."
        setup/changes/meeple/text: "Dai all’Automa il suo meeple e nient’altro."
        setup/changes/shuffle/text: "Mescola il mazzo tenendo la **metà di legno in basso** su tutte le carte."
        setup/changes/first/text: "Sorteggia il primo giocatore."
        setup/deck/turn: "(picture 35a1d54300ee)"
        setup/deck/turn-alt: "Ruota il mazzo"
        setup/deck/stages/first/card: "(picture c62dad7d13fa)"
        setup/deck/stages/first/alt: "Il mazzo coperto, con la metà di legno in basso"
        setup/deck/stages/first/caption: "**A inizio round:** legno in basso"
        setup/deck/stages/second/card: "(picture c62dad7d13fa)"
        setup/deck/stages/second/alt: "Il mazzo coperto e ruotato, con la metà di legno in alto"
        setup/deck/stages/second/caption: "**Dopo la prima botte:** legno in alto"
        turn/title: "Il turno dell’Automa"
        turn/style: right
        turn/draw: "**Pesca una carta: vale solo la metà superiore.** Scoprila di lato, come una pagina. Prima di muovere, confronta i due meeple per sapere quale azione eseguire."
        turn/card/card: "(picture 81e014ef2f96)"
        turn/card/alt: "Una carta Automa, con le due azioni e il bonus della metà chiara in alto"
        turn/card/ahead: "**L’Automa è davanti a te** {:player|il tuo meeple}: prima azione."
        turn/card/behind: "**È dietro o sul tuo stesso spazio:** seconda azione."
        turn/card/bonus: "**Bonus:** quello che occupa se rientra per primo."
        turn/card/wood: "**Metà di legno.** Appena l’Automa supera il primo spazio botte, ruota il mazzo: questa metà resta in alto fino alla fine del round."
        actions/title: "Le quattro azioni"
        actions/moving: "L’Automa si limita a muoversi sul tracciato e a raccogliere quello che trova dove si ferma, in una pila tutta sua. Non usa denaro e non prende botti. Quando muove di X spazi, **conta solo quelli in cui può raccogliere qualcosa**: salta gli spazi vuoti e gli spazi botte."
        actions/list/advance/action: "{:advance|avanza} {advance|avanza}"
        actions/list/advance/figure: X
        actions/list/advance/text: "Muove di X spazi e prende tutto quello che trova. Se ci sono due dischi, ne prende uno solo."
        actions/list/resource/action: "{:resource|cerca risorse} {resource|cerca risorse}"
        actions/list/resource/figure: X
        actions/list/resource/text: "Muove di X spazi e prende tutte le risorse. Se invece trova monaci o dischi, li lascia e va a prendere le risorse del primo spazio che ne ha."
        actions/list/disc/action: "{:disc|prossimo disco} {disc|prossimo disco}"
        actions/list/disc/text: "Va al prossimo spazio con un disco e lo prende. Se ce ne sono due, ne prende uno solo."
        actions/list/monk/action: "{:monk|prossimo monaco} {monk|prossimo monaco}"
        actions/list/monk/text: "Va al prossimo spazio con un monaco e prende tutti i monaci che ci sono."
        example/title: "Esempio di mossa"
        example/style: new-page
        example/move/condition: "(picture 6b69e32c1c43)"
        example/move/condition-alt: "L’Automa è dietro o sul tuo stesso spazio"
        example/move/action: "{:resource|cerca risorse} {resource|cerca risorse} {2}"
        example/move/spaces/from/kind: "{:resource|cerca risorse} {resource|cerca risorse}"
        example/move/spaces/from/meeple: "{:automa|Automa} {automa|Automa}"
        example/move/spaces/from/step: "parte da qui"
        example/move/spaces/monk/kind: "{:monk|prossimo monaco} {monk|prossimo monaco}"
        example/move/spaces/monk/holds/56b342: "{1}"
        example/move/spaces/monk/step: "conta {1}"
        example/move/spaces/you/kind: "{:resource|cerca risorse} {resource|cerca risorse}"
        example/move/spaces/you/meeple: "{:player|il tuo meeple} {player|il tuo meeple}"
        example/move/spaces/you/skip: "solo tu: salta"
        example/move/spaces/disc/kind: "{:disc|prossimo disco} {disc|prossimo disco}"
        example/move/spaces/disc/holds/56b342: "{1}"
        example/move/spaces/disc/step: "conta {2}"
        example/move/spaces/empty/kind: "{:resource|cerca risorse} {resource|cerca risorse}"
        example/move/spaces/empty/skip: "vuoto: salta"
        example/move/spaces/barrel/kind: "{:barrel|botte} {barrel|botte}"
        example/move/spaces/barrel/skip: "botte: salta"
        example/move/spaces/to/kind: "{:resource|cerca risorse} {resource|cerca risorse}"
        example/move/spaces/to/holds/b728cd: "{2}"
        example/move/spaces/to/holds/63bce1: "{4}"
        example/move/spaces/to/stop: "si ferma"
        example/story: "L’Automa è dietro di te, quindi esegue la seconda azione: *{resource|cerca risorse}* {2}. Conta lo spazio del monaco e quello del disco. Lì non ci sono risorse, perciò prosegue e prende le tessere da {2} e da {4}, che a fine partita gli daranno {6} punti. Ha superato la prima botte: ruota il mazzo."
        round/title: "Fine del round"
        round/style: left
        round/home: "Se l’Automa rientra per primo nello {start|spazio iniziale} {:start|spazio iniziale}, si mette sul bonus indicato dalla carta: {first-player|primo giocatore} {:first-player|primo giocatore}, {ducats|ducati} {:ducats|ducati}, {brewmaster|mastro birraio} {:brewmaster|mastro birraio} o {resource-marker|segnalino risorsa} {:resource-marker|segnalino risorsa}. A fine round rimescola tutto il mazzo, con il legno in basso."
        score/title: Punteggio
        score/style: right
        score/sum: "A fine partita l’Automa ottiene **la somma di tutte le risorse** {:resource|cerca risorse} che ha raccolto. I monaci {:monk|prossimo monaco} e i dischi {:disc|prossimo disco} non gli danno punti. Tu calcoli il tuo punteggio come nel gioco base."
        rulings/title: "Chiarimenti di questa edizione"
        rulings/style: box
        rulings/whose: "Il regolamento originale lascia aperti questi casi. Le risposte sono nostre, non dell’autore."
        rulings/cases/second-player/title: "Inizi tu la partita."
        rulings/cases/second-player/text: "Metti l’Automa su uno spazio ricompensa libero qualsiasi."
        rulings/cases/both-at-start/title: "Inizio del round."
        rulings/cases/both-at-start/text: "Due meeple nello {start|spazio iniziale} sono alla pari. Chi non è ancora partito è dietro chi è partito."
        rulings/cases/several-tiles/title: "Più tessere."
        rulings/cases/several-tiles/text: "Anche quando prosegue in cerca di risorse, prende tutte quelle dello spazio."
        rulings/cases/past-the-end/title: "Fine del tracciato."
        rulings/cases/past-the-end/text: "Se supera l’ultimo spazio, o davanti a sé non ha il disco, il monaco o la risorsa che cerca, va allo {start|spazio iniziale}."
        rulings/cases/turning/title: "Ruotare il mazzo."
        rulings/cases/turning/text: "Dopo la mossa che supera la prima botte, ruotalo di {180}° lasciandolo a faccia in giù. Per quella mossa e per il suo bonus vale ancora la metà pescata."
        rulings/cases/empty-deck/title: "Il mazzo finisce durante il round."
        rulings/cases/empty-deck/text: "Rimescola gli scarti, con in alto la metà in uso."
        rulings/cases/you-are-home/title: "Sei rientrato, l’Automa no."
        rulings/cases/you-are-home/text: "È dietro di te e continua a giocare i suoi turni."
        rulings/cases/home-second/title: "L’Automa rientra per secondo."
        rulings/cases/home-second/text: "Prende lo spazio del primo giocatore se è libero, come vuole il gioco base; altrimenti il bonus della carta; altrimenti uno spazio libero qualsiasi. Non riscuote mai la ricompensa."
        rulings/cases/you-first/title: "Rientri per primo tu."
        rulings/cases/you-first/text: "Rimescola comunque il mazzo, dopo ogni round."
        rulings/cases/sum/title: "Somma delle risorse."
        rulings/cases/sum/text: "Somma i numeri sulle sue tessere risorsa. Lo spazio del primo giocatore non gli dà punti."
        rulings/cases/winner/title: "Chi vince."
        rulings/cases/winner/text: "Chi ha più punti. In caso di parità la vittoria è condivisa, come nel gioco base."
        summary/title: "Il turno in breve"
        summary/steps/draw/icon: "(picture 400f28e1bdb1)"
        summary/steps/draw/title: Pesca
        summary/steps/draw/text: "una carta e guarda la metà superiore."
        summary/steps/compare/icon: "(picture 0e0e18a1473b)"
        summary/steps/compare/title: Confronta
        summary/steps/compare/text: "i meeple. Davanti: prima azione; se no, seconda."
        summary/steps/move/icon: "(picture 5790d34b704a)"
        summary/steps/move/title: Muovi
        summary/steps/move/text: "e raccogli, saltando spazi vuoti e botti."
        summary/steps/turn/icon: "(picture 35a1d54300ee)"
        summary/steps/turn/title: Ruota
        summary/steps/turn/text: "il mazzo, superata la prima botte."
        credits/style: credits
        credits/who: "La modalità in solitario è di Mauro Gibertoni («Modalità Automa», revisione 1.0, 21 settembre 2018). Heaven & Ale è un gioco di Michael Kiesling e Andreas Schmidt (eggertspiele, 2017). Questa è un’edizione amatoriale non ufficiale, con testi e disegni propri: per giocare serve il gioco originale."
        "(structure)": f52935630880
    cards:
      title: "Carte dell’Automa"
      look: 98f3a2c5a6ef
      values:
        size: "63.5x88.9"
        labels/name: Automa
        pictures/ahead: "(picture 65f0e23e77c2)"
        pictures/barley: "(picture 2c046895dc79)"
        pictures/behind: "(picture 6b69e32c1c43)"
        pictures/hop: "(picture e601653f37a4)"
        pictures/meeple: "(picture 0e0e18a1473b)"
        pictures/start: "(picture a58118c9bdb2)"
        pictures/wood: "(picture d8c32f8e21f2)"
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
  en:
    rules:
      title: "Automa rules"
      look: c64c8fe6ca1d
      values:
        "(game)": "Heaven & Ale"
        title: "Automa rules"
        subtitle: "For solo play, against a deck of {12} cards"
        color: "#7a2e1d"
        labels/emblem: "Hops and barley"
        labels/notice: "**The cards are a reconstruction.** The rules are Mauro Gibertoni’s, but we could not find his cards: the actions, numbers and bonuses in this deck are ours, and they have not been playtested."
        pictures/barley: "(picture 2c046895dc79)"
        pictures/hop: "(picture e601653f37a4)"
        purpose/style: lead
        purpose/idea: "The Automa {:automa|Automa} stands in for your opponent in a two-player game. A deck of cards runs it with next to no upkeep, so you can keep your mind on your own brewery. You need the base game and the {12} Automa cards."
        setup/title: Setup
        setup/style: left
        setup/intro: "Set up for two players, with these changes:"
        setup/changes/barrels/text: "Lay out only the large barrels {:barrel|barrel}, since the Automa takes no barrels."
        setup/changes/meeple/text: "Give the Automa its meeple and nothing else."
        setup/changes/shuffle/text: "Shuffle the deck with every card’s **wood half at the bottom**."
        setup/changes/first/text: "Choose the first player at random."
        setup/deck/turn: "(picture 35a1d54300ee)"
        setup/deck/turn-alt: "Rotate the deck"
        setup/deck/stages/first/card: "(picture c62dad7d13fa)"
        setup/deck/stages/first/alt: "The face-down deck, with the wood half at the bottom"
        setup/deck/stages/first/caption: "**As a round begins:** wood at the bottom"
        setup/deck/stages/second/card: "(picture c62dad7d13fa)"
        setup/deck/stages/second/alt: "The face-down deck turned around, with the wood half on top"
        setup/deck/stages/second/caption: "**Past the first barrel:** wood on top"
        turn/title: "The Automa’s turn"
        turn/style: right
        turn/draw: "**Draw a card and read only its upper half.** Flip it sideways, like a page. Before moving, compare the two meeples to see which action applies."
        turn/card/card: "(picture 3d43c0b66dc1)"
        turn/card/alt: "An Automa card, with the two actions and the bonus of its light half on top"
        turn/card/ahead: "**Automa ahead of you** {:player|your meeple}: first action."
        turn/card/behind: "**Behind you or on your space:** second action."
        turn/card/bonus: "**Bonus:** the space it takes if it finishes first."
        turn/card/wood: "**The wood half.** Once the Automa has passed the first barrel space, rotate the deck: this half stays on top until the round ends."
        actions/title: "The four actions"
        actions/moving: "All the Automa does is travel the track and pick things up where it lands. Keep its haul in a separate pile. It never pays and never claims barrels. When it moves X spaces, **count only those that hold something it can take**: skip empty spaces and barrel spaces."
        actions/list/advance/action: "{:advance|advance} {advance|advance}"
        actions/list/advance/figure: X
        actions/list/advance/text: "It moves X spaces and takes whatever is there. If there are two discs, it leaves one."
        actions/list/resource/action: "{:resource|seek resources} {resource|seek resources}"
        actions/list/resource/figure: X
        actions/list/resource/text: "It moves X spaces and takes every resource there. If it lands on monks or discs, it leaves them and takes the resources of the next space that has any."
        actions/list/disc/action: "{:disc|next disc} {disc|next disc}"
        actions/list/disc/text: "It goes to the next scoring disc and takes it. If there are two, it leaves one."
        actions/list/monk/action: "{:monk|next monk} {monk|next monk}"
        actions/list/monk/text: "It goes to the next space that holds a monk, and takes every monk there."
        example/title: "A sample move"
        example/style: new-page
        example/move/condition: "(picture 6b69e32c1c43)"
        example/move/condition-alt: "The Automa is behind you or on your space"
        example/move/action: "{:resource|seek resources} {resource|seek resources} {2}"
        example/move/spaces/from/kind: "{:resource|seek resources} {resource|seek resources}"
        example/move/spaces/from/meeple: "{:automa|Automa} {automa|Automa}"
        example/move/spaces/from/step: "starts here"
        example/move/spaces/monk/kind: "{:monk|next monk} {monk|next monk}"
        example/move/spaces/monk/holds/56b342: "{1}"
        example/move/spaces/monk/step: "count {1}"
        example/move/spaces/you/kind: "{:resource|seek resources} {resource|seek resources}"
        example/move/spaces/you/meeple: "{:player|your meeple} {player|your meeple}"
        example/move/spaces/you/skip: "only you: skip"
        example/move/spaces/disc/kind: "{:disc|next disc} {disc|next disc}"
        example/move/spaces/disc/holds/56b342: "{1}"
        example/move/spaces/disc/step: "count {2}"
        example/move/spaces/empty/kind: "{:resource|seek resources} {resource|seek resources}"
        example/move/spaces/empty/skip: "empty: skip"
        example/move/spaces/barrel/kind: "{:barrel|barrel} {barrel|barrel}"
        example/move/spaces/barrel/skip: "barrel: skip"
        example/move/spaces/to/kind: "{:resource|seek resources} {resource|seek resources}"
        example/move/spaces/to/holds/b728cd: "{2}"
        example/move/spaces/to/holds/63bce1: "{4}"
        example/move/spaces/to/stop: "stops here"
        example/story: "The Automa is behind you, so it takes the second action: *{resource|seek resources}* {2}. It counts the monk’s space and the disc’s. There are no resources there, so it goes on and takes the {2} and {4} tiles, worth {6} points at the end of the game. It has passed the first barrel: rotate the deck."
        round/title: "End of a round"
        round/style: left
        round/home: "If the Automa reaches the {start|starting area} {:start|starting area} first, it stands on the bonus shown on the card: {first-player|first player} {:first-player|first player}, {ducats|ducats} {:ducats|ducats}, {brewmaster|brewmaster} {:brewmaster|brewmaster} or {resource-marker|resource marker} {:resource-marker|resource marker}. When the round ends, reshuffle the whole deck, wood at the bottom."
        score/title: Scoring
        score/style: right
        score/sum: "At the end of the game, the Automa scores **the sum of all the resources** {:resource|seek resources} it has collected. Monks {:monk|next monk} and discs {:disc|next disc} are worth nothing. You score as in the base game."
        rulings/title: "This edition’s rulings"
        rulings/style: box
        rulings/whose: "The original rules leave these cases open. The answers are ours, not the designer’s."
        rulings/cases/second-player/title: "You start the game."
        rulings/cases/second-player/text: "Put the Automa on any free reward space."
        rulings/cases/both-at-start/title: "As a round begins."
        rulings/cases/both-at-start/text: "Two meeples in the {start|starting area} count as on the same space. The first to leave is then ahead."
        rulings/cases/several-tiles/title: "Several tiles."
        rulings/cases/several-tiles/text: "When it goes on in search of resources, it still takes all those on the space."
        rulings/cases/past-the-end/title: "End of the track."
        rulings/cases/past-the-end/text: "If it moves past the last space, or the disc, monk or resource it seeks does not lie ahead, it goes to the {start|starting area}."
        rulings/cases/turning/title: "Rotating the deck."
        rulings/cases/turning/text: "After the move that passes the first barrel, rotate it {180}°, keeping it face down. The half you drew still applies to that move and its bonus."
        rulings/cases/empty-deck/title: "The deck runs out during a round."
        rulings/cases/empty-deck/text: "Reshuffle the discards, keeping the current half on top."
        rulings/cases/you-are-home/title: "You finish and it is still on the track."
        rulings/cases/you-are-home/text: "It counts as behind you, and plays on."
        rulings/cases/home-second/title: "The Automa finishes second."
        rulings/cases/home-second/text: "The base game sends it to the first-player space, if free. Failing that, use the card’s bonus, or else any free space. It only blocks the space and gains nothing."
        rulings/cases/you-first/title: "You finish first."
        rulings/cases/you-first/text: "Reshuffle the deck anyway, after every round."
        rulings/cases/sum/title: "Sum of the resources."
        rulings/cases/sum/text: "Add up the numbers on its resource tiles. The first-player space is worth nothing to it."
        rulings/cases/winner/title: "Who wins."
        rulings/cases/winner/text: "Whoever has more points. Tied players share the win, as usual."
        summary/title: "The turn at a glance"
        summary/steps/draw/icon: "(picture 400f28e1bdb1)"
        summary/steps/draw/title: Draw
        summary/steps/draw/text: "a card and look at its upper half."
        summary/steps/compare/icon: "(picture 0e0e18a1473b)"
        summary/steps/compare/title: Compare
        summary/steps/compare/text: "meeples. Ahead: first action; otherwise, second."
        summary/steps/move/icon: "(picture 5790d34b704a)"
        summary/steps/move/title: Move
        summary/steps/move/text: "and collect. Skip empty spaces and barrels."
        summary/steps/turn/icon: "(picture 35a1d54300ee)"
        summary/steps/turn/title: Rotate
        summary/steps/turn/text: "the deck once past the first barrel."
        credits/style: credits
        credits/who: "The solo mode is by Mauro Gibertoni (“Modalità Automa,” revision 1.0, September 21, 2018). Heaven & Ale is a game by Michael Kiesling and Andreas Schmidt (eggertspiele, 2017). This is an unofficial fan edition, with its own wording and art: you need the published game to play."
        "(structure)": f52935630880
    cards:
      title: "Automa cards"
      look: 98f3a2c5a6ef
      values:
        size: "63.5x88.9"
        labels/name: Automa
        pictures/ahead: "(picture 65f0e23e77c2)"
        pictures/barley: "(picture 2c046895dc79)"
        pictures/behind: "(picture 6b69e32c1c43)"
        pictures/hop: "(picture e601653f37a4)"
        pictures/meeple: "(picture 0e0e18a1473b)"
        pictures/start: "(picture a58118c9bdb2)"
        pictures/wood: "(picture d8c32f8e21f2)"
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
