# What this revision printed. Written by `rulepress release`: keep it, and do not edit it.
format: 1
sequence: 1
date: 2026-12-25
icons:
  sheep: a99d79c9edd7
  cheese: 424ee2d81864
  point: ac3625ddc287
looks:
  rules:
    "(design)": 9a0df619a75b8878cca2ff6151aae3f3
  cards:
    "(design)": 72b366dbad6253ef579e77ec915aaf29
  tiles:
    "(design)": f7d2ce96c73d32dbfd3cfbc9c852b1cf
  goods:
    "(design)": 7f4d29de3e265cf9710e279dcceb0755
  markers:
    "(design)": 7f4d29de3e265cf9710e279dcceb0755
  board:
    "(design)": cd6ab30ed0c146fee01b849cecdc5e3e
  box:
    "(design)": 2bce64a4ca752a723982250549e106fc
languages:
  it:
    rules:
      title: Regolamento
      look: 3e120eea84bb
      values:
        "(game)": Tratturo
        "(author)": "Example Games"
        title: Regolamento
        subtitle: "Dai monti alla fiera, un pascolo dopo l’altro"
        color: "#3c7442"
        8d654a/text: "*Da {2} a {4} pastori, circa {20|minuti}.*"
        f1f098/text: "A settembre le greggi lasciano i monti e scendono al piano lungo il tratturo, la grande strada d’erba. Hai {7|giorni} per condurre il tuo dallo Stazzo alla Fiera. Vince chi ha più {point|punti} tra {sheep|pecore}, {cheese|formaggi} e premi."
        components/title: Materiale
        2f3a51/journey/count: '22'
        2f3a51/journey/card: "(picture cd090bc817f1)"
        2f3a51/journey/text: "Carte Cammino"
        2f3a51/dogs/count: "{4}"
        2f3a51/dogs/card: "(picture e621a8a0cd0e)"
        2f3a51/dogs/text: "Carte Mastino"
        2f3a51/mules/count: "{4}"
        2f3a51/mules/card: "(picture 682e7d14e599)"
        2f3a51/mules/text: "Carte Mulo"
        2f3a51/tiles/count: "{28}"
        2f3a51/tiles/card: "(picture e011b36f427d)"
        2f3a51/tiles/text: Tessere
        2f3a51/sheep/count: "{24}"
        2f3a51/sheep/card: "(picture ee5f79d6e9ea)"
        2f3a51/sheep/text: "Gettoni {sheep|pecora}"
        2f3a51/cheese/count: "{10}"
        2f3a51/cheese/card: "(picture a41239f8f17e)"
        2f3a51/cheese/text: "Gettoni {cheese|formaggio}"
        2f3a51/flocks/count: "{4}"
        2f3a51/flocks/card: "(picture 2cdbf4a53a52)"
        2f3a51/flocks/text: "Segnalini gregge"
        2f3a51/prizes/count: '3'
        2f3a51/prizes/card: "(picture 8e720d9d0160)"
        2f3a51/prizes/text: Premi
        2f3a51/day/count: '1'
        2f3a51/day/card: "(picture d86dbfba9ebb)"
        2f3a51/day/text: "Segnalino Giorno"
        9823f3/text: "Ogni gettone vale {1} da un lato e {3} dall’altro. Puoi cambiarli quando vuoi."
        bf4311/sheep/symbol: "{:sheep|pecora}"
        bf4311/sheep/text: "{sheep|pecora}"
        bf4311/cheese/symbol: "{:cheese|formaggio}"
        bf4311/cheese/text: "{cheese|formaggio}"
        bf4311/point/symbol: "{:point|punto}"
        bf4311/point/text: "{point|punto}"
        setup/title: Preparazione
        setup/style: new-page
        c63026/card: board/front
        c63026/alt: "Il tabellone, con i monti a sinistra e il piano a destra"
        c63026/width: "{108}"
        c63026/fold/title: Stazzo
        c63026/fair/title: Fiera
        c63026/days/title: Giorni
        c63026/obstacles/title: "Rocce e laghi"
        016fd1/text: "Mescola le tessere e mettine una, coperta, su ogni casella chiara del tabellone. Quella che avanza esce dal gioco senza essere vista."
        727859/text: "Metti il segnalino Giorno sul primo cerchio, i premi accanto alla Fiera e i gettoni a portata di mano."
        2e125e/text: "Ognuno mette un segnalino gregge nello Stazzo. Poi prende {3 sheep|pecore}, un Mastino e un Mulo, dal lato Aiutante."
        075821/text: "Mescola le carte Cammino e danne {3} a testa. Le altre formano il mazzo."
        f995a8/text: "Comincia chi stamattina si è alzato per primo. L’ultimo di turno prende {1 sheep|pecora} in più."
        turn/title: "Il turno"
        turn/style: new-page
        4b0458/text: "Ogni giorno ciascuno gioca un turno, in senso orario. Poi il segnalino Giorno avanza."
        22e9fe/scout/icon: "(picture 4d37c5ec7311)"
        22e9fe/scout/title: Esplora
        22e9fe/play/icon: "(picture 7dfb9bc74367)"
        22e9fe/play/title: Gioca
        22e9fe/move/icon: "(picture a92bdae70124)"
        22e9fe/move/title: Muovi
        22e9fe/stop/icon: "(picture ebc41ee7e519)"
        22e9fe/stop/title: Sosta
        22e9fe/draw/icon: "(picture 899526d229f1)"
        22e9fe/draw/title: Pesca
        836bf6/text: "**Esplora.** Scopri le tessere adiacenti al tuo gregge."
        04e389/text: "**Gioca** una carta dalla mano, applicane il testo e scartala."
        3705a8/text: "**Muovi** il gregge di almeno un passo, e al massimo di quanti ne indica l’angolo della carta."
        dfdfab/text: "**Sosta.** Se ti fermi su una tessera, scoprila e applicala: vedi [](#tiles)."
        05e0b1/text: "**Pesca** una carta. Se il mazzo è finito, rimescola gli scarti."
        move/title: Muovere
        77961d/text: "Un passo porta a una casella adiacente, in qualsiasi direzione. Lo Stazzo e la Fiera sono una casella ciascuno, e ospitano tutte le greggi. Altrove puoi superare un altro gregge, ma non fermarti con lui. Non puoi entrare in rocce e laghi, né finire dove sei partito. Se non hai mosse, resti fermo e salti la sosta."
        d3fd97/text: "**Esempio.** Marco ha accanto una Masseria scoperta. Gioca Mungitura per fermarsi lì, a colpo sicuro. Con Marcia notturna farebbe fino a {4|passi}, ma alla cieca."
        d3a3e1/picture: "(picture 72b8c3a6f8bc)"
        d3a3e1/width: "{30}"
        d3a3e1/caption: Piano
        55a9e2/picture: "(picture fcdc369d7b5e)"
        55a9e2/width: "{24}"
        55a9e2/caption: "Al sicuro"
        b67957/picture: "(picture 7a64fb30011a)"
        b67957/width: "{30}"
        b67957/caption: "Di corsa"
        cards/title: "Le carte"
        cards/style: new-page
        60714c/card: "(picture 75b8af033b86)"
        60714c/alt: "Una carta con le sue parti numerate"
        60714c/width: "{44}"
        60714c/steps/title: Passi
        60714c/steps/text: "Di quante caselle puoi muovere."
        60714c/type/title: Tipo
        60714c/type/text: "Solo le carte Cammino vanno nel mazzo."
        60714c/text/title: Testo
        60714c/text/text: "Vale solo nel turno in cui giochi la carta."
        helpers/title: "Gli aiutanti"
        0150d0/text: "Mastino e Mulo restano davanti a te. Per usarne uno, giralo: non potrai usarlo di nuovo finché non ti fermi a una Fonte."
        fc72b3/picture: "(picture e621a8a0cd0e)"
        fc72b3/width: "{42}"
        fc72b3/caption: Pronto
        317f9a/picture: "(picture e621a8a0cd0e)"
        317f9a/width: "{42}"
        317f9a/caption: "A riposo"
        tiles/title: "Le tessere"
        tiles/style: new-page
        8b06e3/text: "Conta solo la tessera su cui ti fermi. Dopo averla applicata, toglila dal gioco: solo i Lupi restano sul tabellone."
        214d58/picture: "(picture e011b36f427d)"
        214d58/width: "{20}"
        214d58/caption: Pascolo
        e65c12/picture: "(picture a40c4106a13f)"
        e65c12/width: "{20}"
        e65c12/caption: Trifoglio
        47f3e5/picture: "(picture e3ebe71a6527)"
        47f3e5/width: "{20}"
        47f3e5/caption: Fonte
        55a9e2-1/picture: "(picture fcdc369d7b5e)"
        55a9e2-1/width: "{20}"
        55a9e2-1/caption: Masseria
        f936ce/picture: "(picture e092986ac298)"
        f936ce/width: "{20}"
        f936ce/caption: Lupi
        9eceb4/text: Tessera
        dd34fd/text: Copie
        42b76e/text: Effetto
        2f89bc/name: Pascolo
        2f89bc/copie-2: "{9}"
        2f89bc/effetto-3: "{+1 :sheep|pecora}"
        83172b/name: Trifoglio
        83172b/copie-2: "{4}"
        83172b/effetto-3: "{+2 :sheep|pecore}"
        c90c8c/name: Fonte
        c90c8c/copie-2: "{4}"
        c90c8c/effetto-3: "{+1 :sheep|pecora}, e i tuoi aiutanti tornano pronti."
        d221a8/name: Masseria
        d221a8/copie-2: "{5}"
        d221a8/effetto-3: "{+1 :cheese|formaggio}/{3 :sheep|pecore}, cioè per ogni gruppo completo che hai. Il gregge non cala."
        ef79fc/name: Lupi
        ef79fc/copie-2: "{6}"
        ef79fc/effetto-3: "{-2 :sheep|pecore}, o tutte se ne hai meno."
        83458c/text: "**Esempio.** Ines gioca Partenza all’alba, fa {3|passi} e si ferma su una tessera coperta: Lupi! Gira il Mastino e salva il gregge. Al prossimo turno cercherà una Fonte."
        218502/picture: "(picture a5bf7d57d62f)"
        218502/width: "{84}"
        218502/alt: "Un mastino bianco fa la guardia al gregge"
        end/title: "Fine della partita"
        end/style: new-page
        0664f9/text: "Chi entra nella Fiera prende il premio più alto rimasto, se c’è, e non gioca altri turni. Nessuno può più togliergli {sheep|pecore}."
        8c396d/picture: "(picture 8e720d9d0160)"
        8c396d/caption: Primo
        dc92bd/picture: "(picture 4b90b6dfa020)"
        dc92bd/caption: Secondo
        fdd488/picture: "(picture 09830bd6588f)"
        fdd488/caption: Terzo
        1b7953/text: "La partita finisce dopo il giorno {7}, o appena sono arrivati tutti. Chi è ancora per strada conta i passi che gli mancano per la via più breve: vedi [](#move)."
        d8f71f/sheep/each: "{1 :sheep|pecora}"
        d8f71f/sheep/points: "{1 :point|punto}"
        d8f71f/cheese/each: "{1 :cheese|formaggio}"
        d8f71f/cheese/points: "{2 :point|punti}"
        d8f71f/prize/each: Premio
        d8f71f/prize/points: "Il valore"
        d8f71f/late/each: "Ogni passo mancante"
        d8f71f/late/points: "{-2 :point|punti}"
        5d8671/text: "Vince chi ha più {point|punti}. A parità vince chi è arrivato prima o, se nessuno di loro è arrivato, chi è più vicino. Se la parità resta, la vittoria è condivisa."
        9a9c0f/text: "**Esempio.** Ines arriva per prima con {6 :sheep|pecore} e {2 :cheese|formaggi}: li conta, poi aggiunge il premio da {7 point|punti}."
        questions/title: "Domande frequenti"
        questions/style: new-page
        d8c728/passing/question: "Se passo sui Lupi senza fermarmi, perdo qualcosa?"
        d8c728/passing/answer: "No. Le tessere che attraversi non hanno effetto, e quelle coperte restano coperte."
        d8c728/empty/question: "Posso fermarmi su una casella rimasta senza tessera?"
        d8c728/empty/answer: "Sì, ma non ottieni nulla."
        d8c728/poor/question: "Posso giocare Marcia notturna se non ho {sheep|pecore}?"
        d8c728/poor/answer: "Sì. Non puoi perdere ciò che non hai."
        d8c728/ties/question: "Con Zampogna, scelgo io l’avversario?"
        d8c728/ties/answer: "Sì, tra quelli ancora per strada che hanno più {sheep|pecore} di te. Se non ce ne sono, muovi soltanto."
        d8c728/supply/question: "E se finiscono i gettoni?"
        d8c728/supply/answer: "La riserva non ha limiti. Usa fagioli o monete."
        making/title: "Prima di giocare"
        883b46/text: "Stampa tutto a dimensioni effettive, meglio se su cartoncino. Carte, tessere e gettoni vanno stampati fronte e retro. Incolla le parti del tabellone lungo la striscia a righe. L’astuccio contiene le carte; per il resto basta una bustina."
        6c04e3/picture: "(picture df31e45a31bf)"
        6c04e3/width: "{84}"
        6c04e3/alt: "Il pastore cammina sotto la luna"
        image: "(picture e6de3e2de813)"
        "(structure)": a0825239e816
    cards:
      title: Carte
      look: b97ded844c54
      values:
        size: "63.5x88.9"
        color: "#3c7442"
        icon: "(picture a99d79c9edd7)"
        back: Tratturo
      cards:
        grazing:
          count: 4
          title: "Passo lento"
          type: Cammino
          cost: '1'
          text: "Se ti fermi su una tessera che dà {sheep|pecore}, prendi {1 :sheep|pecora} in più."
          image: "(picture b1a424d37b05)"
          flavor: "Chi va piano bruca di più."
        milking:
          count: 4
          title: Mungitura
          type: Cammino
          cost: '1'
          text: "Prima di muovere, prendi {1 :cheese|formaggio}."
          image: "(picture 712f93efba1b)"
          flavor: "Il latte non aspetta la fiera."
        lookout:
          count: 5
          title: Vedetta
          type: Cammino
          cost: '2'
          text: "Prima di muovere, guarda in segreto {3|tessere coperte}."
          image: "(picture bcd6efbc19f7)"
          flavor: "Dall’alto si vede già domani."
        bagpipe:
          count: 3
          title: Zampogna
          type: Cammino
          cost: '2'
          text: "Prima di muovere, prendi {1 :sheep|pecora} a un avversario che ne ha più di te."
          image: "(picture e5192e743043)"
          flavor: "È venuta da sola, lo giuro."
        dawn:
          count: 3
          title: "Partenza all’alba"
          type: Cammino
          cost: '3'
          text: "In questo turno puoi attraversare rocce e laghi, senza fermartici."
          image: "(picture 722b0db2f2c7)"
          flavor: "Il sole ci troverà per strada."
        night:
          count: 3
          title: "Marcia notturna"
          type: Cammino
          cost: '4'
          text: "Prima di muovere, perdi {1 :sheep|pecora}."
          image: "(picture df31e45a31bf)"
          flavor: "Le conteremo domattina."
        dog:
          count: 4
          title: Mastino
          type: Aiutante
          text: "Quando ti fermi sui Lupi, puoi girare questa carta per non perdere nulla."
          image: "(picture a5bf7d57d62f)"
          back/title: "Mastino stanco"
          back/type: "A riposo"
          back/text: "Rigira questa carta quando ti fermi a una Fonte."
          back/image: "(picture db24216b3c87)"
          flavor: "Bianco come una pecora, ma morde."
        mule:
          count: 4
          title: Mulo
          type: Aiutante
          text: "Mentre muovi, puoi girare questa carta per fare fino a {2|passi} in più."
          image: "(picture 5d1cebb35815)"
          back/title: "Mulo stanco"
          back/type: "A riposo"
          back/text: "Rigira questa carta quando ti fermi a una Fonte."
          back/image: "(picture 07653e165b1b)"
          flavor: "Oggi ha deciso di sì."
    tiles:
      title: Tessere
      look: b97ded844c54
      values:
        size: "36.9504x32"
        color: "#7a5233"
        shape: hex
        back: "?"
      cards:
        meadow:
          count: 9
          title: Pascolo
          text: "{+1 :sheep|pecora}"
          color: "#3c7442"
          icon: "(picture 0b229333c9ee)"
        clover:
          count: 4
          title: Trifoglio
          text: "{+2 :sheep|pecore}"
          color: "#008080"
          icon: "(picture d19dad98c14a)"
        farm:
          count: 5
          title: Masseria
          text: "{+1 :cheese|formaggio}/{3 :sheep|pecore}"
          color: "#d0702a"
          icon: "(picture 003f5610a58d)"
        spring:
          count: 4
          title: Fonte
          text: "{+1 :sheep|pecora}"
          color: "#2c5c94"
          icon: "(picture 203025f145f2)"
        wolves:
          count: 6
          title: Lupi
          text: "{-2 :sheep|pecore}"
          color: "#a8322d"
          icon: "(picture 7f402c6e55f0)"
    goods:
      title: "Pecore e formaggi"
      look: b97ded844c54
      values:
        size: 20x20
        shape: round
      cards:
        sheep:
          count: 24
          title: "{1}"
          color: "#3c7442"
          back/title: "{3}"
          back/color: "#008080"
          back/icon: "(picture a99d79c9edd7)"
          icon: "(picture a99d79c9edd7)"
        cheese:
          count: 10
          title: "{1}"
          color: "#e3b634"
          back/title: "{3}"
          back/color: "#d0702a"
          back/icon: "(picture 424ee2d81864)"
          icon: "(picture 424ee2d81864)"
    markers:
      title: Segnalini
      look: b97ded844c54
      values:
        size: 20x20
        shape: round
      cards:
        red:
          color: "#a8322d"
          icon: "(picture 417c1a6bfa39)"
        blue:
          color: "#2c5c94"
          icon: "(picture 64f768c57405)"
        yellow:
          color: "#e3b634"
          icon: "(picture d86838c2bbb9)"
        purple:
          color: "#6a4287"
          icon: "(picture ef01cdbfb007)"
        day:
          title: Giorno
          color: "#d0702a"
          icon: "(picture 67993d4ef587)"
        gold:
          color: "#e3b634"
          points: '7'
          icon: "(picture 93b23ff11ab9)"
        silver:
          color: "#6b7075"
          points: '4'
          icon: "(picture 78a34f1bb505)"
        bronze:
          color: "#7a5233"
          points: '2'
          icon: "(picture 507b33e30c8f)"
    board:
      title: Tabellone
      look: b97ded844c54
      values:
        size: 370x250
        image: "(picture 23861d52509a)"
        places/fold/text: Stazzo
        places/fold/x: '26'
        places/fold/y: '110'
        places/fold/size: '17'
        places/fair/text: Fiera
        places/fair/x: '344'
        places/fair/y: '110'
        places/fair/size: '17'
        places/first/text: "{1}"
        places/first/x: '110'
        places/first/y: '227'
        places/first/size: '28'
        places/first/style: dark
        places/second/text: "{2}"
        places/second/x: '140'
        places/second/y: '227'
        places/second/size: '28'
        places/second/style: dark
        places/third/text: "{3}"
        places/third/x: '170'
        places/third/y: '227'
        places/third/size: '28'
        places/third/style: dark
        places/fourth/text: "{4}"
        places/fourth/x: '200'
        places/fourth/y: '227'
        places/fourth/size: '28'
        places/fourth/style: dark
        places/fifth/text: "{5}"
        places/fifth/x: '230'
        places/fifth/y: '227'
        places/fifth/size: '28'
        places/fifth/style: dark
        places/sixth/text: "{6}"
        places/sixth/x: '260'
        places/sixth/y: '227'
        places/sixth/size: '28'
        places/sixth/style: dark
        places/last/text: "{7}"
        places/last/x: '290'
        places/last/y: '227'
        places/last/size: '28'
        places/last/style: dark
        color: "#7a5233"
    box:
      title: Astuccio
      look: b97ded844c54
      values:
        size: "65.6x91x11.6"
        title: Astuccio
        subtitle: "Da {2} a {4} pastori"
        text: "L’estate è finita, e mancano {7|giorni} alla fiera. Chi si ferma a pascolare fa crescere il gregge, chi corre vince i premi. E i lupi aspettano entrambi."
        image: "(picture 1b9702ba5fce)"
        icon: "(picture a99d79c9edd7)"
        color: "#3c7442"
        "(game)": Tratturo
        "(author)": "Example Games"
  en:
    rules:
      title: Rulebook
      look: 3e120eea84bb
      values:
        "(game)": Tratturo
        "(author)": "Example Games"
        title: Rulebook
        subtitle: "From the mountains to the fair, one pasture at a time"
        color: "#3c7442"
        8d654a/text: "*For {2} to {4} shepherds, about {20|minutes}.*"
        f1f098/text: "In September the flocks leave the mountains and come down to the plain along the *tratturo*, the great road of grass. You have {7|days} to lead yours from the Fold to the Fair. Whoever has the most {point|points} from {sheep|sheep}, {cheese|cheese} and prizes wins."
        components/title: Components
        2f3a51/journey/count: '22'
        2f3a51/journey/card: "(picture 5e0582796b11)"
        2f3a51/journey/text: "Trail cards"
        2f3a51/dogs/count: "{4}"
        2f3a51/dogs/card: "(picture 3863d0882859)"
        2f3a51/dogs/text: "Sheepdog cards"
        2f3a51/mules/count: "{4}"
        2f3a51/mules/card: "(picture 32d1807f31ca)"
        2f3a51/mules/text: "Mule cards"
        2f3a51/tiles/count: "{28}"
        2f3a51/tiles/card: "(picture e7774bb198b0)"
        2f3a51/tiles/text: tiles
        2f3a51/sheep/count: "{24}"
        2f3a51/sheep/card: "(picture ee5f79d6e9ea)"
        2f3a51/sheep/text: "{sheep|sheep} tokens"
        2f3a51/cheese/count: "{10}"
        2f3a51/cheese/card: "(picture a41239f8f17e)"
        2f3a51/cheese/text: "{cheese|cheese} tokens"
        2f3a51/flocks/count: "{4}"
        2f3a51/flocks/card: "(picture 2cdbf4a53a52)"
        2f3a51/flocks/text: "flock markers"
        2f3a51/prizes/count: '3'
        2f3a51/prizes/card: "(picture 8e720d9d0160)"
        2f3a51/prizes/text: prizes
        2f3a51/day/count: '1'
        2f3a51/day/card: "(picture 974d6257f51e)"
        2f3a51/day/text: "Day marker"
        9823f3/text: "Each token is worth {1} on one side and {3} on the other. Make change at any time."
        bf4311/sheep/symbol: "{:sheep|sheep}"
        bf4311/sheep/text: "{sheep|sheep}"
        bf4311/cheese/symbol: "{:cheese|cheese}"
        bf4311/cheese/text: "{cheese|cheese}"
        bf4311/point/symbol: "{:point|point}"
        bf4311/point/text: "{point|point}"
        setup/title: Setup
        setup/style: new-page
        c63026/card: board/front
        c63026/alt: "The board, with the mountains on the left and the plain on the right"
        c63026/width: "{108}"
        c63026/fold/title: Fold
        c63026/fair/title: Fair
        c63026/days/title: Days
        c63026/obstacles/title: "Crags and lakes"
        016fd1/text: "Shuffle the tiles and put one face down on each pale space of the board. Remove the leftover tile from the game, unseen."
        727859/text: "Put the Day marker on the first circle, the prizes beside the Fair and the tokens within reach."
        2e125e/text: "Each player puts a flock marker in the Fold, then takes {3 sheep|sheep}, a Sheepdog and a Mule, Helper side up."
        075821/text: "Shuffle the Trail cards and deal {3} to each player. The rest form the deck."
        f995a8/text: "Whoever got up earliest this morning goes first. The last player takes {1 sheep|sheep} more."
        turn/title: "Your turn"
        turn/style: new-page
        4b0458/text: "Each day, everyone takes one turn, going clockwise. Then the Day marker advances."
        22e9fe/scout/icon: "(picture 4d37c5ec7311)"
        22e9fe/scout/title: Scout
        22e9fe/play/icon: "(picture 7dfb9bc74367)"
        22e9fe/play/title: Play
        22e9fe/move/icon: "(picture a92bdae70124)"
        22e9fe/move/title: Move
        22e9fe/stop/icon: "(picture ebc41ee7e519)"
        22e9fe/stop/title: Stop
        22e9fe/draw/icon: "(picture 899526d229f1)"
        22e9fe/draw/title: Draw
        836bf6/text: "**Scout.** Reveal the tiles next to your flock."
        04e389/text: "**Play** a card from your hand, follow its text and discard it."
        3705a8/text: "**Move** your flock at least one step, and no more than the number in the card’s corner."
        dfdfab/text: "**Stop.** If you end on a tile, reveal it and resolve it: see [](#tiles)."
        05e0b1/text: "**Draw** a card. If the deck is empty, reshuffle the discards."
        move/title: Moving
        77961d/text: "A step takes you to an adjacent space, in any direction. The Fold and the Fair are one space each, with room for every flock. Elsewhere you may pass another flock, but not stop on its space. You cannot enter crags or lakes, or end where you began. If you have no move, stay put and skip your stop."
        d3fd97/text: "**Example.** Marco is next to a face-up Farm. He plays Milking to stop there, a sure thing. Night March would take him up to {4|steps}, but into the unknown."
        d3a3e1/picture: "(picture cec5fc9dca0b)"
        d3a3e1/width: "{30}"
        d3a3e1/caption: Slow
        55a9e2/picture: "(picture d63f5c86e670)"
        55a9e2/width: "{24}"
        55a9e2/caption: Safe
        b67957/picture: "(picture b4df19b4fc35)"
        b67957/width: "{30}"
        b67957/caption: Fast
        cards/title: "The cards"
        cards/style: new-page
        60714c/card: "(picture e3529dde2ea6)"
        60714c/alt: "A card with its parts numbered"
        60714c/width: "{44}"
        60714c/steps/title: Steps
        60714c/steps/text: "How many spaces you may move."
        60714c/type/title: Type
        60714c/type/text: "Only Trail cards go in the deck."
        60714c/text/title: Text
        60714c/text/text: "It applies only on the turn you play the card."
        helpers/title: Helpers
        0150d0/text: "Your Sheepdog and Mule stay in front of you. To use one, flip it. You cannot use it again until you stop at a Spring."
        fc72b3/picture: "(picture 3863d0882859)"
        fc72b3/width: "{42}"
        fc72b3/caption: Ready
        317f9a/picture: "(picture 3863d0882859)"
        317f9a/width: "{42}"
        317f9a/caption: Resting
        tiles/title: "The tiles"
        tiles/style: new-page
        8b06e3/text: "Only the tile you stop on counts. After resolving it, remove it from the game: only Wolves stay on the board."
        214d58/picture: "(picture e7774bb198b0)"
        214d58/width: "{20}"
        214d58/caption: Pasture
        e65c12/picture: "(picture 9dadd20e8cef)"
        e65c12/width: "{20}"
        e65c12/caption: Clover
        47f3e5/picture: "(picture dac0f209e0f0)"
        47f3e5/width: "{20}"
        47f3e5/caption: Spring
        55a9e2-1/picture: "(picture d63f5c86e670)"
        55a9e2-1/width: "{20}"
        55a9e2-1/caption: Farm
        f936ce/picture: "(picture ade929acf5f8)"
        f936ce/width: "{20}"
        f936ce/caption: Wolves
        9eceb4/text: Tile
        dd34fd/text: Copies
        42b76e/text: Effect
        2f89bc/name: Pasture
        2f89bc/copie-2: "{9}"
        2f89bc/effetto-3: "{+1 :sheep|sheep}"
        83172b/name: Clover
        83172b/copie-2: "{4}"
        83172b/effetto-3: "{+2 :sheep|sheep}"
        c90c8c/name: Spring
        c90c8c/copie-2: "{4}"
        c90c8c/effetto-3: "{+1 :sheep|sheep}, and your helpers are ready again."
        d221a8/name: Farm
        d221a8/copie-2: "{5}"
        d221a8/effetto-3: "{+1 :cheese|cheese}/{3 :sheep|sheep}, that is, for each full set you own. You keep your flock."
        ef79fc/name: Wolves
        ef79fc/copie-2: "{6}"
        ef79fc/effetto-3: "{-2 :sheep|sheep}, or all of them if you have fewer."
        83458c/text: "**Example.** Ines plays Early Start, takes {3|steps} and stops on a face-down tile: Wolves! She flips her Sheepdog and saves the flock. Next turn she will look for a Spring."
        218502/picture: "(picture a5bf7d57d62f)"
        218502/width: "{84}"
        218502/alt: "A white sheepdog guards the flock"
        end/title: "End of the game"
        end/style: new-page
        0664f9/text: "When you enter the Fair, take the highest prize left, if any. You take no more turns, and nobody can take your {sheep|sheep}."
        8c396d/picture: "(picture 8e720d9d0160)"
        8c396d/caption: First
        dc92bd/picture: "(picture 4b90b6dfa020)"
        dc92bd/caption: Second
        fdd488/picture: "(picture 09830bd6588f)"
        fdd488/caption: Third
        1b7953/text: "The game ends after day {7}, or as soon as everyone has arrived. If you are still on the road, count the steps you have left by the shortest way: see [](#move)."
        d8f71f/sheep/each: "{1 :sheep|sheep}"
        d8f71f/sheep/points: "{1 :point|point}"
        d8f71f/cheese/each: "{1 :cheese|cheese}"
        d8f71f/cheese/points: "{2 :point|points}"
        d8f71f/prize/each: Prize
        d8f71f/prize/points: "Its value"
        d8f71f/late/each: "Each step left"
        d8f71f/late/points: "{-2 :point|points}"
        5d8671/text: "Whoever has the most {point|points} wins. A tie goes to the player who arrived first or, if none of them arrived, to the closest. If still tied, they share the win."
        9a9c0f/text: "**Example.** Ines arrives first with {6 :sheep|sheep} and {2 :cheese|cheeses}. She scores those, then adds her prize of {7 point|points}."
        questions/title: "Common questions"
        questions/style: new-page
        d8c728/passing/question: "Do I lose anything if I pass Wolves without stopping?"
        d8c728/passing/answer: "No. Tiles that you cross have no effect, and face-down ones stay face down."
        d8c728/empty/question: "Can I stop on a space whose tile is gone?"
        d8c728/empty/answer: "Yes, but you get nothing."
        d8c728/poor/question: "Can I play Night March with no {sheep|sheep}?"
        d8c728/poor/answer: "Yes. You cannot lose what you do not have."
        d8c728/ties/question: "With Bagpipes, do I choose the opponent?"
        d8c728/ties/answer: "Yes, among those still on the road who have more {sheep|sheep} than you. If there are none, you just move."
        d8c728/supply/question: "What if the tokens run out?"
        d8c728/supply/answer: "The supply is unlimited. Use beans or coins."
        making/title: "Before you play"
        883b46/text: "Print everything at actual size, on card stock if you can. Print the cards, tiles and tokens on both sides. Glue the parts of the board along the hatched strip. The tuck box holds the cards, and a small bag will do for the rest."
        6c04e3/picture: "(picture df31e45a31bf)"
        6c04e3/width: "{84}"
        6c04e3/alt: "The shepherd walks under the moon"
        image: "(picture e6de3e2de813)"
        "(structure)": a0825239e816
    cards:
      title: Cards
      look: b97ded844c54
      values:
        size: "63.5x88.9"
        color: "#3c7442"
        icon: "(picture a99d79c9edd7)"
        back: Tratturo
      cards:
        grazing:
          count: 4
          title: "Easy Pace"
          type: Trail
          cost: '1'
          text: "If you stop on a tile that gives {sheep|sheep}, take {1 :sheep|sheep} more."
          image: "(picture b1a424d37b05)"
          flavor: "The slow flock eats best."
        milking:
          count: 4
          title: Milking
          type: Trail
          cost: '1'
          text: "Before you move, take {1 :cheese|cheese}."
          image: "(picture 712f93efba1b)"
          flavor: "Milk won’t wait for the fair."
        lookout:
          count: 5
          title: Lookout
          type: Trail
          cost: '2'
          text: "Before you move, secretly look at {3|face-down tiles}."
          image: "(picture bcd6efbc19f7)"
          flavor: "From up here you can see tomorrow."
        bagpipe:
          count: 3
          title: Bagpipes
          type: Trail
          cost: '2'
          text: "Before you move, take {1 :sheep|sheep} from an opponent who has more than you."
          image: "(picture e5192e743043)"
          flavor: "She followed me, I swear."
        dawn:
          count: 3
          title: "Early Start"
          type: Trail
          cost: '3'
          text: "This turn you may cross crags and lakes, but not stop on them."
          image: "(picture 722b0db2f2c7)"
          flavor: "The sun will find us on the road."
        night:
          count: 3
          title: "Night March"
          type: Trail
          cost: '4'
          text: "Before you move, lose {1 :sheep|sheep}."
          image: "(picture df31e45a31bf)"
          flavor: "We’ll count them in the morning."
        dog:
          count: 4
          title: Sheepdog
          type: Helper
          text: "When you stop on Wolves, you may flip this card to lose nothing."
          image: "(picture a5bf7d57d62f)"
          back/title: "Tired Sheepdog"
          back/type: Resting
          back/text: "Flip this card back when you stop at a Spring."
          back/image: "(picture db24216b3c87)"
          flavor: "White as a sheep, but he bites."
        mule:
          count: 4
          title: Mule
          type: Helper
          text: "While you move, you may flip this card to take up to {2|extra steps}."
          image: "(picture 5d1cebb35815)"
          back/title: "Tired Mule"
          back/type: Resting
          back/text: "Flip this card back when you stop at a Spring."
          back/image: "(picture 07653e165b1b)"
          flavor: "Today he feels like it."
    tiles:
      title: Tiles
      look: b97ded844c54
      values:
        size: "36.9504x32"
        color: "#7a5233"
        shape: hex
        back: "?"
      cards:
        meadow:
          count: 9
          title: Pasture
          text: "{+1 :sheep|sheep}"
          color: "#3c7442"
          icon: "(picture 0b229333c9ee)"
        clover:
          count: 4
          title: Clover
          text: "{+2 :sheep|sheep}"
          color: "#008080"
          icon: "(picture d19dad98c14a)"
        farm:
          count: 5
          title: Farm
          text: "{+1 :cheese|cheese}/{3 :sheep|sheep}"
          color: "#d0702a"
          icon: "(picture 003f5610a58d)"
        spring:
          count: 4
          title: Spring
          text: "{+1 :sheep|sheep}"
          color: "#2c5c94"
          icon: "(picture 203025f145f2)"
        wolves:
          count: 6
          title: Wolves
          text: "{-2 :sheep|sheep}"
          color: "#a8322d"
          icon: "(picture 7f402c6e55f0)"
    goods:
      title: "Sheep and cheese"
      look: b97ded844c54
      values:
        size: 20x20
        shape: round
      cards:
        sheep:
          count: 24
          title: "{1}"
          color: "#3c7442"
          back/title: "{3}"
          back/color: "#008080"
          back/icon: "(picture a99d79c9edd7)"
          icon: "(picture a99d79c9edd7)"
        cheese:
          count: 10
          title: "{1}"
          color: "#e3b634"
          back/title: "{3}"
          back/color: "#d0702a"
          back/icon: "(picture 424ee2d81864)"
          icon: "(picture 424ee2d81864)"
    markers:
      title: Markers
      look: b97ded844c54
      values:
        size: 20x20
        shape: round
      cards:
        red:
          color: "#a8322d"
          icon: "(picture 417c1a6bfa39)"
        blue:
          color: "#2c5c94"
          icon: "(picture 64f768c57405)"
        yellow:
          color: "#e3b634"
          icon: "(picture d86838c2bbb9)"
        purple:
          color: "#6a4287"
          icon: "(picture ef01cdbfb007)"
        day:
          title: Day
          color: "#d0702a"
          icon: "(picture 67993d4ef587)"
        gold:
          color: "#e3b634"
          points: '7'
          icon: "(picture 93b23ff11ab9)"
        silver:
          color: "#6b7075"
          points: '4'
          icon: "(picture 78a34f1bb505)"
        bronze:
          color: "#7a5233"
          points: '2'
          icon: "(picture 507b33e30c8f)"
    board:
      title: Board
      look: b97ded844c54
      values:
        size: 370x250
        image: "(picture 23861d52509a)"
        places/fold/text: Fold
        places/fold/x: '26'
        places/fold/y: '110'
        places/fold/size: '17'
        places/fair/text: Fair
        places/fair/x: '344'
        places/fair/y: '110'
        places/fair/size: '17'
        places/first/text: "{1}"
        places/first/x: '110'
        places/first/y: '227'
        places/first/size: '28'
        places/first/style: dark
        places/second/text: "{2}"
        places/second/x: '140'
        places/second/y: '227'
        places/second/size: '28'
        places/second/style: dark
        places/third/text: "{3}"
        places/third/x: '170'
        places/third/y: '227'
        places/third/size: '28'
        places/third/style: dark
        places/fourth/text: "{4}"
        places/fourth/x: '200'
        places/fourth/y: '227'
        places/fourth/size: '28'
        places/fourth/style: dark
        places/fifth/text: "{5}"
        places/fifth/x: '230'
        places/fifth/y: '227'
        places/fifth/size: '28'
        places/fifth/style: dark
        places/sixth/text: "{6}"
        places/sixth/x: '260'
        places/sixth/y: '227'
        places/sixth/size: '28'
        places/sixth/style: dark
        places/last/text: "{7}"
        places/last/x: '290'
        places/last/y: '227'
        places/last/size: '28'
        places/last/style: dark
        color: "#7a5233"
    box:
      title: "Tuck box"
      look: b97ded844c54
      values:
        size: "65.6x91x11.6"
        title: "Tuck box"
        subtitle: "For {2} to {4} shepherds"
        text: "Summer is over, and the fair is {7|days} away. Stop to graze and your flock grows, or hurry and win the prizes. The wolves are waiting either way."
        image: "(picture 1b9702ba5fce)"
        icon: "(picture a99d79c9edd7)"
        color: "#3c7442"
        "(game)": Tratturo
        "(author)": "Example Games"
