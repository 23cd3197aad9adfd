# What this revision printed. Written by `rulepress release`: keep it, and do not edit it.
format: 1
sequence: 1
date: 2026-12-25
icons:
  food: fbb07d79da69
  wood: f10b406dfb9a
  stone: a6d8e0b7f9aa
  cloth: 5404d9e5b0b0
  gold: 90d732d0cc38
  cube: ca9b0a24dc9e
  cube-not-gold: db210f942555
  denier: 7edeafb3d849
  vp: 880fff9a9945
  favor: de3add018678
  income: 712ab8b279b3
  worker: 4eed1098167e
  provost: 210539a28a50
  bailiff: 5510f9b1d67c
  bridge: 33bf0396205d
  batch: cf593cfaab74
  house: db4055bfd7ad
  dungeon: 967147f9739a
  walls: f6d6d8ca8f9c
  towers: f8ee145b4d2e
  wooden-building: 5a4b2a585267
  stone-building: 75b3f067d35a
  prestige-building: e66e821dffd1
  residence: 65f9549bd650
languages:
  it:
    aid:
      title: "Scheda di riferimento"
      look: 49438b9341dc
      values:
        "(game)": Caylus
        title: "Scheda di riferimento"
        color: "#23477a"
        labels/emblem: "Il castello di Caylus"
        pictures/castle: "(picture d245c695438d)"
        turn/title: "Le sette fasi del turno"
        turn/style: left
        turn/phases/income/title: Rendita
        turn/phases/income/text: "Ricevi {2 denier|denari}, più {1} per ogni {residence|Residenza}, {1} per la Biblioteca e {2} per l’Hotel."
        turn/phases/place/title: "Piazzare lavoratori"
        turn/phases/place/text: "In ordine di turno, finché tutti non hanno passato."
        turn/phases/place/pass: "**Passare:** metti il tuo segnalino sul {bridge|ponte} {:bridge|ponte}. Il primo che passa riceve {1 denier|denaro}."
        turn/phases/place/own: "**Su una tua costruzione:** paga {1 denier|denaro}."
        turn/phases/place/other: "**Su un’altra costruzione o nel castello:** paga il numero più basso ancora scoperto sul {bridge|ponte}. Se la costruzione è di un avversario, questi guadagna {1 vp|VP}."
        turn/phases/place/limit: "Un solo {worker|lavoratore} {:worker|lavoratore} per costruzione, tranne Scuderie ({3} posti), castello e Locanda. Solo la Locanda può ospitarne due dello stesso colore. Non si piazza sulle costruzioni verdi o blu."
        turn/phases/special/title: "Attivare le costruzioni speciali"
        turn/phases/special/text: "Quelle prima del {bridge|ponte}, in ordine."
        turn/phases/special/inn: "**Locanda:** il {worker|lavoratore} a sinistra passa a destra e rimanda a casa quello che c’era. Se a sinistra non c’è nessuno, quello a destra può restare."
        turn/phases/provost/title: "Muovere il prevosto"
        turn/phases/provost/text: "Nell’ordine dei segnalini sul {bridge|ponte}, ognuno può spostare il {provost|prevosto} {:provost|prevosto} avanti o indietro fino a {3} spazi, pagando {1 denier|denaro} per spazio. Il {provost|prevosto} resta sulla strada, oltre il {bridge|ponte}."
        turn/phases/buildings/title: "Attivare le altre costruzioni"
        turn/phases/buildings/text: "Dal {bridge|ponte} fino allo spazio del {provost|prevosto} compreso. La produzione è obbligatoria, il resto è facoltativo."
        turn/phases/castle/title: "Costruire il castello"
        turn/phases/castle/text: "Nell’ordine dei lavoratori nel castello."
        turn/phases/castle/batch: "Un {batch|lotto} {:batch|lotto} è formato da {3} cubi diversi, uno dei quali di {food|cibo} {:food|cibo}. Per ogni {batch|lotto} piazzi una {house|casetta} {:house|casetta} e guadagni i {vp|VP} della sezione. Le casette che non ci stanno vanno nella sezione successiva."
        turn/phases/castle/nothing: "**Sei nel castello ma non consegni lotti:** {-2 vp|VP}, a meno che tu abbia un {batch|lotto} ma le {towers|Torri} siano piene. Il punteggio non scende mai sotto {0}."
        turn/phases/castle/most: "**Chi consegna più lotti nel turno:** {1 favor|favore reale}. A parità, va a chi è entrato prima nel castello."
        turn/phases/bailiff/title: "Muovere il balivo"
        turn/phases/bailiff/move: "Il {bailiff|balivo} {:bailiff|balivo} va sempre avanti: di {2} spazi se il {provost|prevosto} è davanti a lui, altrimenti di {1}. Poi il {provost|prevosto} lo raggiunge."
        turn/phases/bailiff/reached: "Se il {bailiff|balivo} raggiunge o supera lo spazio di valutazione di una sezione, valutala (una sola volta)."
        turn/phases/bailiff/completed: "Una sezione completata in questo turno si valuta nella fase {6}."
        setup/title: Preparazione
        setup/style: right
        setup/steps/random/text: "Disponi a caso le costruzioni rosa e sorteggia l’ordine di turno."
        setup/steps/money/text: "Denari {:denier|denaro}, in ordine di turno: {5}, {6}, {6}, {7}, {7}."
        setup/steps/goods/text: "Ognuno prende {2 food|cibo} e {1 wood|legno}."
        setup/steps/officials/text: "Il {bailiff|balivo} e il {provost|prevosto} partono sull’ultima costruzione rosa."
        two-players/title: "Partita a due"
        two-players/style: right
        two-players/rules/money/text: "Ognuno parte con {5 denier|denari}."
        two-players/rules/order/text: "L’ordine si inverte a ogni turno e le Scuderie non si usano."
        two-players/rules/placing/text: "Quando uno dei due ha passato, piazzare costa {3 denier|denari}; il costo resta {1} su una tua costruzione o con la Locanda."
        castle/title: "Il castello e la sua valutazione"
        castle/style: right
        castle/scoring/columns/name: Sezione
        castle/scoring/columns/room: Posti
        castle/scoring/columns/batch: "Per {batch|lotto}"
        castle/scoring/columns/none: "Nessuna casetta"
        castle/scoring/columns/one: "{1 favor|favore reale}"
        castle/scoring/columns/two: "{2 favor|favori reali}"
        castle/scoring/columns/three: "{3 favor|favori reali}"
        castle/scoring/dungeon/name: "{:dungeon|Segrete} {dungeon|Segrete}"
        castle/scoring/dungeon/room: "{6}"
        castle/scoring/dungeon/batch: "{5 vp|VP}"
        castle/scoring/dungeon/none: "{-2 vp|VP}"
        castle/scoring/dungeon/one: "{2} o più"
        castle/scoring/dungeon/two: ""
        castle/scoring/dungeon/three: ""
        castle/scoring/walls/name: "{:walls|Mura} {walls|Mura}"
        castle/scoring/walls/room: "{10}"
        castle/scoring/walls/batch: "{4 vp|VP}"
        castle/scoring/walls/none: "{-3 vp|VP}"
        castle/scoring/walls/one: "{2}"
        castle/scoring/walls/two: "{3}–{4}"
        castle/scoring/walls/three: "{5} o più"
        castle/scoring/towers/name: "{:towers|Torri} {towers|Torri}"
        castle/scoring/towers/room: "{14}"
        castle/scoring/towers/batch: "{3 vp|VP}"
        castle/scoring/towers/none: "{-4 vp|VP}"
        castle/scoring/towers/one: "{2}–{3}"
        castle/scoring/towers/two: "{4}–{5}"
        castle/scoring/towers/three: "{6}"
        castle/how: "Le ultime quattro colonne valgono alla valutazione, secondo le tue casette {:house|casetta} nella sezione."
        favors/title: "Favori reali"
        favors/style: right
        favors/rules/advance/text: "Per ogni favore {:favor|favore reale} fai avanzare di una casella il tuo segnalino su una riga a scelta, se può avanzare. Poi usa un effetto di quella riga, dalla prima colonna fino al segnalino."
        favors/rules/limit/text: "Al massimo un favore per riga in ogni turno, quindi non più di {4}."
        favors/rules/open/text: "Le colonne {1}–{2} sono aperte dall’inizio, la {3} e la {4} dopo la valutazione delle {dungeon|Segrete}, la {5} dopo quella delle {walls|Mura}."
        favors/effects/columns/name: Riga
        favors/effects/columns/first: "{1}"
        favors/effects/columns/second: "{2}"
        favors/effects/columns/third: "{3}"
        favors/effects/columns/fourth: "{4}"
        favors/effects/columns/fifth: "{5}"
        favors/effects/vp/name: "{vp|VP}"
        favors/effects/vp/first: "{1 vp|VP}"
        favors/effects/vp/second: "{2 vp|VP}"
        favors/effects/vp/third: "{3 vp|VP}"
        favors/effects/vp/fourth: "{4 vp|VP}"
        favors/effects/vp/fifth: "{5 vp|VP}"
        favors/effects/deniers/name: Denari
        favors/effects/deniers/first: "{3 denier|denari}"
        favors/effects/deniers/second: "{4 denier|denari}"
        favors/effects/deniers/third: "{5 denier|denari}"
        favors/effects/deniers/fourth: "{6 denier|denari}"
        favors/effects/deniers/fifth: "{7 denier|denari}"
        favors/effects/cubes/name: Cubi
        favors/effects/cubes/first: "{1 food|cibo}"
        favors/effects/cubes/second: "{1 wood|legno} o {1 stone|pietra}"
        favors/effects/cubes/third: "{1 cloth|stoffa}"
        favors/effects/cubes/fourth: "{1 cube|cubo} → {2 cube-not-gold|cubi (non oro)}"
        favors/effects/cubes/fifth: "{1 gold|oro}"
        favors/effects/building/name: Costruire
        favors/effects/building/first: niente
        favors/effects/building/second: "Carpentiere {-1 wood|legno}"
        favors/effects/building/third: "Muratore {-1 stone|pietra}"
        favors/effects/building/fourth: "Notaio {-1 denier|denaro}"
        favors/effects/building/fifth: Architetto
        favors/discount: "Nella riga Costruire, {-1} è uno sconto sul costo."
        end/title: "Fine della partita"
        end/style: right
        end/final: "La partita finisce con la valutazione delle {towers|Torri}. Aggiungi {3 vp|VP} per ogni {gold|oro} {:gold|oro}, {1 vp|VP} ogni {3 cube|cubi} diversi dall’oro e {1 vp|VP} ogni {4 denier|denari}. Vince chi ha più {vp|VP}; in caso di parità la vittoria è condivisa."
        credits/style: "right credits"
        credits/who: "Caylus è un gioco di William Attia (Ystari). Questa scheda segue il «Caylus Help» di Andrea Cassola. È un’edizione amatoriale non ufficiale, con testi e disegni propri."
        special/title: "Costruzioni speciali e fisse"
        special/style: "new-page left band"
        special/table/about: "Le speciali sono prima del {bridge|ponte}, le fisse lungo la strada. Non si costruiscono e non hanno proprietario."
        special/table/columns/name: Costruzione
        special/table/columns/action: Azione
        special/table/gate/name: Cancello
        special/table/gate/effect: "Sposta gratis il {worker|lavoratore} in un posto consentito"
        special/table/trading-post/name: Bottega
        special/table/trading-post/action: "{3 :denier|denari}"
        special/table/guild/name: "Gilda dei mercanti"
        special/table/guild/effect: "Muovi gratis il {provost|prevosto} {:provost|prevosto} fino a {3} spazi"
        special/table/joust-field/name: "Campo del torneo"
        special/table/joust-field/action: "{1 :denier|denaro} + {1 :cloth|stoffa} → {1 :favor|favore reale}"
        special/table/stables/name: Scuderie
        special/table/stables/effect: "Risali nell’ordine di turno"
        special/table/inn/name: Locanda
        special/table/inn/effect: "Chi ha il {worker|lavoratore} a destra paga {1 :denier|denaro} per ogni piazzamento"
        special/table/gold-mine/name: "Miniera d’oro"
        special/table/gold-mine/aka: fissa
        special/table/gold-mine/action: "{1 :gold|oro}"
        special/table/peddler/name: Venditore
        special/table/peddler/aka: fisso
        special/table/peddler/action: "{2 :denier|denari} → {1 :cube-not-gold|cubo (non oro)}"
        special/table/carpenter/name: Carpentiere
        special/table/carpenter/aka: fisso
        special/table/carpenter/effect: "Paga e costruisci {1 wooden-building|costruzione di legno}"
        neutral/title: "Costruzioni iniziali"
        neutral/style: "left band"
        neutral/table/about: "Rosa, neutrali. Non si costruiscono e non hanno proprietario."
        neutral/table/columns/name: Costruzione
        neutral/table/columns/action: Azione
        neutral/table/carpenter/name: Carpentiere
        neutral/table/carpenter/effect: "Paga e costruisci {1 wooden-building|costruzione di legno}"
        neutral/table/neutral-farm/name: Fattoria
        neutral/table/neutral-farm/action: "{1 :food|cibo}  o  {1 :cloth|stoffa}"
        neutral/table/forest/name: Foresta
        neutral/table/forest/action: "{1 :food|cibo}  o  {1 :wood|legno}"
        neutral/table/marketplace/name: Mercato
        neutral/table/marketplace/action: "{1 :cube|cubo} → {4 :denier|denari}"
        neutral/table/quarry/name: Cava
        neutral/table/quarry/action: "{1 :stone|pietra}"
        neutral/table/sawmill/name: Segheria
        neutral/table/sawmill/action: "{1 :wood|legno}"
        wooden/title: "{:wooden-building|costruzione di legno} Costruzioni di legno"
        wooden/style: "left band"
        wooden/table/about: "Marroni. Ogni {worker|lavoratore} avversario piazzato dà al proprietario {1 :vp|VP}."
        wooden/table/columns/name: Costruzione
        wooden/table/columns/cost: Costo
        wooden/table/columns/bonus: Bonus
        wooden/table/columns/action: Azione
        wooden/table/food-farm/name: Fattoria
        wooden/table/food-farm/cost: "{1 :wood|legno} + {1 :food|cibo}"
        wooden/table/food-farm/bonus: "{2 :vp|VP}"
        wooden/table/food-farm/action: "{2 :food|cibo}  o  {1 :cloth|stoffa}"
        wooden/table/cloth-farm/name: Fattoria
        wooden/table/cloth-farm/cost: "{1 :wood|legno} + {1 :food|cibo}"
        wooden/table/cloth-farm/bonus: "{2 :vp|VP}"
        wooden/table/cloth-farm/action: "{2 :cloth|stoffe}  o  {1 :food|cibo}"
        wooden/table/quarry/name: Cava
        wooden/table/quarry/cost: "{1 :wood|legno} + {1 :food|cibo}"
        wooden/table/quarry/bonus: "{2 :vp|VP}"
        wooden/table/quarry/action: "{2 :stone|pietre}"
        wooden/table/sawmill/name: Segheria
        wooden/table/sawmill/cost: "{1 :wood|legno} + {1 :food|cibo}"
        wooden/table/sawmill/bonus: "{2 :vp|VP}"
        wooden/table/sawmill/action: "{2 :wood|legno}"
        wooden/table/lawyer/name: Notaio
        wooden/table/lawyer/cost: "{1 :wood|legno} + {1 :cloth|stoffa}"
        wooden/table/lawyer/bonus: "{4 :vp|VP}"
        wooden/table/lawyer/action: "{1 :denier|denaro} + {1 :cloth|stoffa} → {1 :residence|Residenza}"
        wooden/table/marketplace/name: Mercato
        wooden/table/marketplace/cost: "{1 :wood|legno} + {1 :cube|cubo}"
        wooden/table/marketplace/bonus: "{4 :vp|VP}"
        wooden/table/marketplace/action: "{1 :cube|cubo} → {6 :denier|denari}"
        wooden/table/mason/name: Muratore
        wooden/table/mason/cost: "{1 :wood|legno} + {1 :food|cibo}"
        wooden/table/mason/bonus: "{4 :vp|VP}"
        wooden/table/mason/effect: "Paga e costruisci {1 :stone-building|costruzione di pietra}"
        wooden/table/peddler/name: Venditore
        wooden/table/peddler/cost: "{1 :wood|legno} + {1 :cube|cubo}"
        wooden/table/peddler/bonus: "{4 :vp|VP}"
        wooden/table/peddler/action: "{1 :denier|denaro} → {1 :cube-not-gold|cubo (non oro)}  o  {2 :denier|denari} → {2 :cube-not-gold|cubi (non oro)}"
        residential/title: "{:residence|Residenza} Costruzioni residenziali"
        residential/style: "left band"
        residential/table/about: "Verdi. Si costruiscono dal Notaio, al posto di una costruzione iniziale o di una tua di legno o di pietra. Mai al posto del Notaio."
        residential/table/columns/name: Costruzione
        residential/table/columns/cost: Costo
        residential/table/columns/bonus: Bonus
        residential/table/columns/benefit: Beneficio
        residential/table/residence/name: Residenza
        residential/table/residence/cost: "{1 :denier|denaro} + {1 :cloth|stoffa}"
        residential/table/residence/bonus: "{2 :vp|VP}"
        residential/table/residence/benefit: "{+1 :income|rendita}"
        stone/title: "{:stone-building|costruzione di pietra} Costruzioni di pietra"
        stone/style: "right band"
        stone/table/about: "Grigie. Se un avversario vi piazza un {worker|lavoratore}, il proprietario guadagna {1 :vp|VP}; quando l’avversario lo attiva, prende anche l’eventuale beneficio."
        stone/table/columns/name: Costruzione
        stone/table/columns/cost: Costo
        stone/table/columns/bonus: Bonus
        stone/table/columns/action: Azione
        stone/table/columns/benefit: Beneficio
        stone/table/stone-farm/name: Fattoria
        stone/table/stone-farm/cost: "{1 :stone|pietra} + {1 :food|cibo}"
        stone/table/stone-farm/bonus: "{3 :vp|VP}"
        stone/table/stone-farm/action: "{2 :food|cibo} + {1 :cloth|stoffa}"
        stone/table/stone-farm/benefit: "{1 :food|cibo}  o  {1 :cloth|stoffa}"
        stone/table/park/name: Parco
        stone/table/park/cost: "{1 :stone|pietra} + {1 :food|cibo}"
        stone/table/park/bonus: "{3 :vp|VP}"
        stone/table/park/action: "{2 :wood|legno} + {1 :food|cibo}"
        stone/table/park/benefit: "{1 :wood|legno}  o  {1 :food|cibo}"
        stone/table/workshop/name: Negozio
        stone/table/workshop/aka: Bottega
        stone/table/workshop/cost: "{1 :stone|pietra} + {1 :food|cibo}"
        stone/table/workshop/bonus: "{3 :vp|VP}"
        stone/table/workshop/action: "{2 :stone|pietre} + {1 :cloth|stoffa}"
        stone/table/workshop/benefit: "{1 :stone|pietra}  o  {1 :cloth|stoffa}"
        stone/table/alchemist/name: Alchimista
        stone/table/alchemist/cost: "{1 :stone|pietra} + {1 :food|cibo}"
        stone/table/alchemist/bonus: "{6 :vp|VP}"
        stone/table/alchemist/action: "{2 :cube|cubi} → {1 :gold|oro}  o  {4 :cube|cubi} → {2 :gold|oro}"
        stone/table/architect/name: Architetto
        stone/table/architect/aka: "{2} tessere"
        stone/table/architect/cost: "{1 :stone|pietra} + {1 :food|cibo}"
        stone/table/architect/bonus: "{6 :vp|VP}"
        stone/table/architect/effect: "Paga e costruisci {1 :prestige-building|costruzione prestigiosa} al posto di una tua {residence|Residenza}"
        stone/table/bank/name: Banca
        stone/table/bank/cost: "{1 :stone|pietra} + {1 :wood|legno}"
        stone/table/bank/bonus: "{6 :vp|VP}"
        stone/table/bank/action: "{2 :denier|denari} → {1 :gold|oro}  o  {5 :denier|denari} → {2 :gold|oro}"
        stone/table/church/name: Chiesa
        stone/table/church/cost: "{1 :stone|pietra} + {1 :cloth|stoffa}"
        stone/table/church/bonus: "{6 :vp|VP} + {1 :favor|favore reale}"
        stone/table/church/action: "{2 :denier|denari} → {3 :vp|VP}  o  {4 :denier|denari} → {5 :vp|VP}"
        stone/table/jeweller/name: Gioielliere
        stone/table/jeweller/cost: "{1 :stone|pietra} + {1 :cloth|stoffa}"
        stone/table/jeweller/bonus: "{6 :vp|VP}"
        stone/table/jeweller/action: "{1 :gold|oro} → {5 :vp|VP}  o  {2 :gold|oro} → {9 :vp|VP}"
        stone/table/tailor/name: Sarto
        stone/table/tailor/cost: "{1 :stone|pietra} + {1 :wood|legno}"
        stone/table/tailor/bonus: "{6 :vp|VP}"
        stone/table/tailor/action: "{1 :cloth|stoffa} → {2 :vp|VP}  o  {3 :cloth|stoffe} → {5 :vp|VP}"
        stone/editions: "Il Gioielliere è una tessera extra, che manca nelle prime scatole. Le prime tessere del Sarto hanno {1 :cloth|stoffa} → {2 :vp|VP} o {3 :cloth|stoffe} → {5 :vp|VP}: fa fede la tua tessera. Bottega e Tessitore sono i nomi stampati sulle tessere."
        prestige/title: "{:prestige-building|costruzione prestigiosa} Costruzioni prestigiose"
        prestige/style: "right band"
        prestige/table/about: "Blu. Non hanno azione e non ospitano lavoratori. La {residence|Residenza} sostituita non dà più {income|rendita}."
        prestige/table/columns/name: Costruzione
        prestige/table/columns/cost: Costo
        prestige/table/columns/bonus: Bonus
        prestige/table/columns/benefit: Beneficio
        prestige/table/statue/name: Statua
        prestige/table/statue/cost: "{3 :stone|pietre} + {1 :gold|oro}"
        prestige/table/statue/bonus: "{7 :vp|VP} + {1 :favor|favore reale}"
        prestige/table/granary/name: Granaio
        prestige/table/granary/cost: "{3 :food|cibo} + {1 :gold|oro}"
        prestige/table/granary/bonus: "{10 :vp|VP}"
        prestige/table/library/name: Biblioteca
        prestige/table/library/cost: "{3 :wood|legno} + {1 :gold|oro}"
        prestige/table/library/bonus: "{10 :vp|VP}"
        prestige/table/library/benefit: "{+1 :income|rendita}"
        prestige/table/weaver/name: Filanda
        prestige/table/weaver/aka: Tessitore
        prestige/table/weaver/cost: "{3 :cloth|stoffe} + {1 :gold|oro}"
        prestige/table/weaver/bonus: "{12 :vp|VP}"
        prestige/table/theater/name: Teatro
        prestige/table/theater/cost: "{3 :wood|legno} + {2 :gold|oro}"
        prestige/table/theater/bonus: "{14 :vp|VP} + {1 :favor|favore reale}"
        prestige/table/college/name: Università
        prestige/table/college/cost: "{3 :stone|pietre} + {2 :gold|oro}"
        prestige/table/college/bonus: "{14 :vp|VP} + {1 :favor|favore reale}"
        prestige/table/monument/name: Monumento
        prestige/table/monument/cost: "{4 :stone|pietre} + {2 :gold|oro}"
        prestige/table/monument/bonus: "{14 :vp|VP} + {2 :favor|favori reali}"
        prestige/table/hotel/name: Hotel
        prestige/table/hotel/cost: "{3 :stone|pietre} + {2 :gold|oro}"
        prestige/table/hotel/bonus: "{16 :vp|VP}"
        prestige/table/hotel/benefit: "{+2 :income|rendita}"
        prestige/table/cathedral/name: Cattedrale
        prestige/table/cathedral/cost: "{5 :stone|pietre} + {3 :gold|oro}"
        prestige/table/cathedral/bonus: "{25 :vp|VP}"
        legend/title: Legenda
        legend/style: "right box"
        legend/icons/food: "{:food|cibo} {food|cibo}"
        legend/icons/wood: "{:wood|legno} {wood|legno}"
        legend/icons/stone: "{:stone|pietra} {stone|pietra}"
        legend/icons/cloth: "{:cloth|stoffa} {cloth|stoffa}"
        legend/icons/gold: "{:gold|oro} {gold|oro}"
        legend/icons/cube: "{:cube|cubo} {cube|cubo} qualsiasi"
        legend/icons/cube-not-gold: "{:cube-not-gold|cubo (non oro)} {cube-not-gold|cubo (non oro)}"
        legend/icons/denier: "{:denier|denaro} {denier|denaro}"
        legend/icons/vp: "{:vp|VP} punti prestigio (VP)"
        legend/icons/favor: "{:favor|favore reale} {favor|favore reale}"
        legend/icons/income: "{:income|rendita} {income|rendita}"
        legend/icons/exchange: "→ paghi e ottieni"
        legend/icons/wooden: "{:wooden-building|costruzione di legno} di legno"
        legend/icons/stone-building: "{:stone-building|costruzione di pietra} di pietra"
        legend/icons/prestige: "{:prestige-building|costruzione prestigiosa} prestigiosa"
        legend/icons/residence: "{:residence|Residenza} {residence|Residenza}"
        legend/icons/provost: "{:provost|prevosto} {provost|prevosto}"
        legend/icons/bailiff: "{:bailiff|balivo} {bailiff|balivo}"
        legend/columns: "Il **bonus** va a chi costruisce, l’**azione** al {worker|lavoratore}, il **beneficio** al proprietario."
        "(structure)": 74ce1d9001bf
  en:
    aid:
      title: "Player aid"
      look: 49438b9341dc
      values:
        "(game)": Caylus
        title: "Player aid"
        color: "#23477a"
        labels/emblem: "The castle of Caylus"
        pictures/castle: "(picture d245c695438d)"
        turn/title: "The seven phases of a turn"
        turn/style: left
        turn/phases/income/title: Income
        turn/phases/income/text: "Take {2 denier|deniers}, plus {1} for each {residence|Residence}, {1} for the Library and {2} for the Hotel."
        turn/phases/place/title: "Place workers"
        turn/phases/place/text: "In turn order, until everyone has passed."
        turn/phases/place/pass: "**Pass:** your marker goes to the {bridge|bridge} {:bridge|bridge}. The first player to pass takes {1 denier|denier}."
        turn/phases/place/own: "**On your own building:** pay {1 denier|denier}."
        turn/phases/place/other: "**On any other building, or in the castle:** pay the lowest number still uncovered on the {bridge|bridge}. If an opponent owns the building, they gain {1 vp|VP}."
        turn/phases/place/limit: "One {worker|worker} {:worker|worker} per building, except the Stables (room for {3}), the castle and the Inn. You may have two in the same place only at the Inn. Green and blue buildings take no workers."
        turn/phases/special/title: "Activate the special buildings"
        turn/phases/special/text: "Those before the {bridge|bridge}, in order."
        turn/phases/special/inn: "**Inn:** a {worker|worker} on the left shifts to the right, ousting the one there. With no newcomer, the right-hand one can remain."
        turn/phases/provost/title: "Move the provost"
        turn/phases/provost/text: "In the order of the markers on the {bridge|bridge}, each player may move the {provost|provost} {:provost|provost} up to {3} spaces either way, paying {1 denier|denier} per space. The {provost|provost} never leaves the road that lies beyond the {bridge|bridge}."
        turn/phases/buildings/title: "Activate the other buildings"
        turn/phases/buildings/text: "Follow the road from the {bridge|bridge} through the {provost|provost’s} space. You must take goods produced; other actions are optional."
        turn/phases/castle/title: "Build the castle"
        turn/phases/castle/text: "In the order of the workers in the castle."
        turn/phases/castle/batch: "A {batch|batch} {:batch|batch} is {3} different cubes, one of them {food|food} {:food|food}. For each {batch|batch}, place a {house|house} {:house|house} and gain the section’s {vp|VP}. Once a section is full, keep building in the next."
        turn/phases/castle/nothing: "**In the castle but delivering nothing:** {-2 vp|VP}, unless you have a {batch|batch} and the {towers|Towers} are full. Your score never falls below {0}."
        turn/phases/castle/most: "**Whoever delivers most batches this turn:** {1 favor|royal favor}. A tie goes to the player who entered the castle first."
        turn/phases/bailiff/title: "Move the bailiff"
        turn/phases/bailiff/move: "The {bailiff|bailiff} {:bailiff|bailiff} always moves forward: {2} spaces if the {provost|provost} is ahead of him, otherwise {1}. The {provost|provost} then joins him."
        turn/phases/bailiff/reached: "If the {bailiff|bailiff} reaches or passes a section’s scoring space, score that section (only ever once)."
        turn/phases/bailiff/completed: "A section completed this turn is scored in phase {6}."
        setup/title: Setup
        setup/style: right
        setup/steps/random/text: "Randomize the pink buildings and the turn order."
        setup/steps/money/text: "Deniers {:denier|denier}, in turn order: {5}, {6}, {6}, {7}, {7}."
        setup/steps/goods/text: "Everyone takes {2 food|food} and {1 wood|wood}."
        setup/steps/officials/text: "Place the {bailiff|bailiff} and the {provost|provost} on the last pink tile."
        two-players/title: "With two players"
        two-players/style: right
        two-players/rules/money/text: "Each player starts with {5 denier|deniers}."
        two-players/rules/order/text: "Swap turn order each turn; ignore the Stables."
        two-players/rules/placing/text: "After your opponent passes, each worker costs {3 denier|deniers} ({1} on your own building or with the Inn)."
        castle/title: "Scoring the castle"
        castle/style: right
        castle/scoring/columns/name: Section
        castle/scoring/columns/room: Spaces
        castle/scoring/columns/batch: "Per {batch|batch}"
        castle/scoring/columns/none: "No houses"
        castle/scoring/columns/one: "{1 favor|royal favor}"
        castle/scoring/columns/two: "{2 favor|royal favors}"
        castle/scoring/columns/three: "{3 favor|royal favors}"
        castle/scoring/dungeon/name: "{:dungeon|Dungeon} {dungeon|Dungeon}"
        castle/scoring/dungeon/room: "{6}"
        castle/scoring/dungeon/batch: "{5 vp|VP}"
        castle/scoring/dungeon/none: "{-2 vp|VP}"
        castle/scoring/dungeon/one: "{2} or more"
        castle/scoring/dungeon/two: ""
        castle/scoring/dungeon/three: ""
        castle/scoring/walls/name: "{:walls|Walls} {walls|Walls}"
        castle/scoring/walls/room: "{10}"
        castle/scoring/walls/batch: "{4 vp|VP}"
        castle/scoring/walls/none: "{-3 vp|VP}"
        castle/scoring/walls/one: "{2}"
        castle/scoring/walls/two: "{3}–{4}"
        castle/scoring/walls/three: "{5} or more"
        castle/scoring/towers/name: "{:towers|Towers} {towers|Towers}"
        castle/scoring/towers/room: "{14}"
        castle/scoring/towers/batch: "{3 vp|VP}"
        castle/scoring/towers/none: "{-4 vp|VP}"
        castle/scoring/towers/one: "{2}–{3}"
        castle/scoring/towers/two: "{4}–{5}"
        castle/scoring/towers/three: "{6}"
        castle/how: "The last four columns apply at scoring, by your houses {:house|house} in the section."
        favors/title: "Royal favors"
        favors/style: right
        favors/rules/advance/text: "For each favor {:favor|royal favor}, move your marker one step along a row of your choice, if it can advance. Then use any one effect in that row, from the first column up to your marker."
        favors/rules/limit/text: "At most one favor per row in each turn, so no more than {4}."
        favors/rules/open/text: "Columns {1}–{2} are open from the start, {3} and {4} after the {dungeon|Dungeon} is scored, and {5} after the {walls|Walls} are scored."
        favors/effects/columns/name: Row
        favors/effects/columns/first: "{1}"
        favors/effects/columns/second: "{2}"
        favors/effects/columns/third: "{3}"
        favors/effects/columns/fourth: "{4}"
        favors/effects/columns/fifth: "{5}"
        favors/effects/vp/name: "{vp|VP}"
        favors/effects/vp/first: "{1 vp|VP}"
        favors/effects/vp/second: "{2 vp|VP}"
        favors/effects/vp/third: "{3 vp|VP}"
        favors/effects/vp/fourth: "{4 vp|VP}"
        favors/effects/vp/fifth: "{5 vp|VP}"
        favors/effects/deniers/name: Deniers
        favors/effects/deniers/first: "{3 denier|deniers}"
        favors/effects/deniers/second: "{4 denier|deniers}"
        favors/effects/deniers/third: "{5 denier|deniers}"
        favors/effects/deniers/fourth: "{6 denier|deniers}"
        favors/effects/deniers/fifth: "{7 denier|deniers}"
        favors/effects/cubes/name: Cubes
        favors/effects/cubes/first: "{1 food|food}"
        favors/effects/cubes/second: "{1 wood|wood} or {1 stone|stone}"
        favors/effects/cubes/third: "{1 cloth|cloth}"
        favors/effects/cubes/fourth: "{1 cube|cube} → {2 cube-not-gold|cubes (not gold)}"
        favors/effects/cubes/fifth: "{1 gold|gold}"
        favors/effects/building/name: Build
        favors/effects/building/first: nothing
        favors/effects/building/second: "Carpenter {-1 wood|wood}"
        favors/effects/building/third: "Mason {-1 stone|stone}"
        favors/effects/building/fourth: "Lawyer {-1 denier|denier}"
        favors/effects/building/fifth: Architect
        favors/discount: "In the Build row, {-1} is a discount on the cost."
        end/title: "End of the game"
        end/style: right
        end/final: "The game ends when the {towers|Towers} are scored. Add {3 vp|VP} for each {gold|gold} {:gold|gold}, {1 vp|VP} for every {3 cube|cubes} other than gold and {1 vp|VP} for every {4 denier|deniers}. Most {vp|VP} wins; tied players share the victory."
        credits/style: "right credits"
        credits/who: "Caylus is a game by William Attia (Ystari). This aid follows Andrea Cassola’s “Caylus Help.” It is an unofficial fan edition, with its own wording and art."
        special/title: "Special and fixed buildings"
        special/style: "new-page left band"
        special/table/about: "Special buildings lie before the {bridge|bridge}, fixed ones along the road. They cannot be built and have no owner."
        special/table/columns/name: Building
        special/table/columns/action: Action
        special/table/gate/name: Gate
        special/table/gate/effect: "Move this {worker|worker} to any legal space, for free"
        special/table/trading-post/name: "Trading Post"
        special/table/trading-post/action: "{3 :denier|deniers}"
        special/table/guild/name: "Merchants’ Guild"
        special/table/guild/effect: "Move the {provost|provost} {:provost|provost} up to {3} spaces for free"
        special/table/joust-field/name: "Joust Field"
        special/table/joust-field/action: "{1 :denier|denier} + {1 :cloth|cloth} → {1 :favor|royal favor}"
        special/table/stables/name: Stables
        special/table/stables/effect: "Move up in the turn order"
        special/table/inn/name: Inn
        special/table/inn/effect: "Whoever has the {worker|worker} on the right pays {1 :denier|denier} for every placement"
        special/table/gold-mine/name: "Gold Mine"
        special/table/gold-mine/aka: fixed
        special/table/gold-mine/action: "{1 :gold|gold}"
        special/table/peddler/name: Peddler
        special/table/peddler/aka: fixed
        special/table/peddler/action: "{2 :denier|deniers} → {1 :cube-not-gold|cube (not gold)}"
        special/table/carpenter/name: Carpenter
        special/table/carpenter/aka: fixed
        special/table/carpenter/effect: "Pay for and build {1 wooden-building|wooden building}"
        neutral/title: "Neutral buildings"
        neutral/style: "left band"
        neutral/table/about: "Pink. They cannot be built and have no owner."
        neutral/table/columns/name: Building
        neutral/table/columns/action: Action
        neutral/table/carpenter/name: Carpenter
        neutral/table/carpenter/effect: "Pay for and build {1 wooden-building|wooden building}"
        neutral/table/neutral-farm/name: Farm
        neutral/table/neutral-farm/action: "{1 :food|food}  or  {1 :cloth|cloth}"
        neutral/table/forest/name: Forest
        neutral/table/forest/action: "{1 :food|food}  or  {1 :wood|wood}"
        neutral/table/marketplace/name: Marketplace
        neutral/table/marketplace/action: "{1 :cube|cube} → {4 :denier|deniers}"
        neutral/table/quarry/name: Quarry
        neutral/table/quarry/action: "{1 :stone|stone}"
        neutral/table/sawmill/name: Sawmill
        neutral/table/sawmill/action: "{1 :wood|wood}"
        wooden/title: "{:wooden-building|wooden building} Wooden buildings"
        wooden/style: "left band"
        wooden/table/about: "Brown. An opponent’s {worker|worker} earns the owner {1 :vp|VP} when placed."
        wooden/table/columns/name: Building
        wooden/table/columns/cost: Cost
        wooden/table/columns/bonus: Bonus
        wooden/table/columns/action: Action
        wooden/table/food-farm/name: Farm
        wooden/table/food-farm/cost: "{1 :wood|wood} + {1 :food|food}"
        wooden/table/food-farm/bonus: "{2 :vp|VP}"
        wooden/table/food-farm/action: "{2 :food|food}  or  {1 :cloth|cloth}"
        wooden/table/cloth-farm/name: Farm
        wooden/table/cloth-farm/cost: "{1 :wood|wood} + {1 :food|food}"
        wooden/table/cloth-farm/bonus: "{2 :vp|VP}"
        wooden/table/cloth-farm/action: "{2 :cloth|cloth}  or  {1 :food|food}"
        wooden/table/quarry/name: Quarry
        wooden/table/quarry/cost: "{1 :wood|wood} + {1 :food|food}"
        wooden/table/quarry/bonus: "{2 :vp|VP}"
        wooden/table/quarry/action: "{2 :stone|stone}"
        wooden/table/sawmill/name: Sawmill
        wooden/table/sawmill/cost: "{1 :wood|wood} + {1 :food|food}"
        wooden/table/sawmill/bonus: "{2 :vp|VP}"
        wooden/table/sawmill/action: "{2 :wood|wood}"
        wooden/table/lawyer/name: Lawyer
        wooden/table/lawyer/cost: "{1 :wood|wood} + {1 :cloth|cloth}"
        wooden/table/lawyer/bonus: "{4 :vp|VP}"
        wooden/table/lawyer/action: "{1 :denier|denier} + {1 :cloth|cloth} → {1 :residence|Residence}"
        wooden/table/marketplace/name: Marketplace
        wooden/table/marketplace/cost: "{1 :wood|wood} + {1 :cube|cube}"
        wooden/table/marketplace/bonus: "{4 :vp|VP}"
        wooden/table/marketplace/action: "{1 :cube|cube} → {6 :denier|deniers}"
        wooden/table/mason/name: Mason
        wooden/table/mason/cost: "{1 :wood|wood} + {1 :food|food}"
        wooden/table/mason/bonus: "{4 :vp|VP}"
        wooden/table/mason/effect: "Pay for and build {1 :stone-building|stone building}"
        wooden/table/peddler/name: Peddler
        wooden/table/peddler/cost: "{1 :wood|wood} + {1 :cube|cube}"
        wooden/table/peddler/bonus: "{4 :vp|VP}"
        wooden/table/peddler/action: "{1 :denier|denier} → {1 :cube-not-gold|cube (not gold)}  or  {2 :denier|deniers} → {2 :cube-not-gold|cubes (not gold)}"
        residential/title: "{:residence|Residence} Residential buildings"
        residential/style: "left band"
        residential/table/about: "Green. Built at the Lawyer, in place of a neutral building or one of your own wooden or stone ones. Never in place of the Lawyer."
        residential/table/columns/name: Building
        residential/table/columns/cost: Cost
        residential/table/columns/bonus: Bonus
        residential/table/columns/benefit: Benefit
        residential/table/residence/name: Residence
        residential/table/residence/cost: "{1 :denier|denier} + {1 :cloth|cloth}"
        residential/table/residence/bonus: "{2 :vp|VP}"
        residential/table/residence/benefit: "{+1 :income|income}"
        stone/title: "{:stone-building|stone building} Stone buildings"
        stone/style: "right band"
        stone/table/about: "Gray. An opponent’s {worker|worker} earns the owner {1 :vp|VP} when placed, and any benefit when activated."
        stone/table/columns/name: Building
        stone/table/columns/cost: Cost
        stone/table/columns/bonus: Bonus
        stone/table/columns/action: Action
        stone/table/columns/benefit: Benefit
        stone/table/stone-farm/name: Farm
        stone/table/stone-farm/cost: "{1 :stone|stone} + {1 :food|food}"
        stone/table/stone-farm/bonus: "{3 :vp|VP}"
        stone/table/stone-farm/action: "{2 :food|food} + {1 :cloth|cloth}"
        stone/table/stone-farm/benefit: "{1 :food|food}  or  {1 :cloth|cloth}"
        stone/table/park/name: Park
        stone/table/park/cost: "{1 :stone|stone} + {1 :food|food}"
        stone/table/park/bonus: "{3 :vp|VP}"
        stone/table/park/action: "{2 :wood|wood} + {1 :food|food}"
        stone/table/park/benefit: "{1 :wood|wood}  or  {1 :food|food}"
        stone/table/workshop/name: Workshop
        stone/table/workshop/aka: Workshop
        stone/table/workshop/cost: "{1 :stone|stone} + {1 :food|food}"
        stone/table/workshop/bonus: "{3 :vp|VP}"
        stone/table/workshop/action: "{2 :stone|stone} + {1 :cloth|cloth}"
        stone/table/workshop/benefit: "{1 :stone|stone}  or  {1 :cloth|cloth}"
        stone/table/alchemist/name: Alchemist
        stone/table/alchemist/cost: "{1 :stone|stone} + {1 :food|food}"
        stone/table/alchemist/bonus: "{6 :vp|VP}"
        stone/table/alchemist/action: "{2 :cube|cubes} → {1 :gold|gold}  or  {4 :cube|cubes} → {2 :gold|gold}"
        stone/table/architect/name: Architect
        stone/table/architect/aka: "{2} tiles"
        stone/table/architect/cost: "{1 :stone|stone} + {1 :food|food}"
        stone/table/architect/bonus: "{6 :vp|VP}"
        stone/table/architect/effect: "Pay for {1 :prestige-building|prestige building} to replace your own {residence|Residence}"
        stone/table/bank/name: Bank
        stone/table/bank/cost: "{1 :stone|stone} + {1 :wood|wood}"
        stone/table/bank/bonus: "{6 :vp|VP}"
        stone/table/bank/action: "{2 :denier|deniers} → {1 :gold|gold}  or  {5 :denier|deniers} → {2 :gold|gold}"
        stone/table/church/name: Church
        stone/table/church/cost: "{1 :stone|stone} + {1 :cloth|cloth}"
        stone/table/church/bonus: "{6 :vp|VP} + {1 :favor|royal favor}"
        stone/table/church/action: "{2 :denier|deniers} → {3 :vp|VP}  or  {4 :denier|deniers} → {5 :vp|VP}"
        stone/table/jeweller/name: Jeweller
        stone/table/jeweller/cost: "{1 :stone|stone} + {1 :cloth|cloth}"
        stone/table/jeweller/bonus: "{6 :vp|VP}"
        stone/table/jeweller/action: "{1 :gold|gold} → {5 :vp|VP}  or  {2 :gold|gold} → {9 :vp|VP}"
        stone/table/tailor/name: Tailor
        stone/table/tailor/cost: "{1 :stone|stone} + {1 :wood|wood}"
        stone/table/tailor/bonus: "{6 :vp|VP}"
        stone/table/tailor/action: "{1 :cloth|cloth} → {2 :vp|VP}  or  {3 :cloth|cloth} → {5 :vp|VP}"
        stone/editions: "Early copies do not include the extra Jeweller tile. Early Tailor tiles show {1 :cloth|cloth} → {2 :vp|VP} or {3 :cloth|cloth} → {5 :vp|VP}: go by your own tile."
        prestige/title: "{:prestige-building|prestige building} Prestige buildings"
        prestige/style: "right band"
        prestige/table/about: "Blue. They have no action and take no workers. A replaced {residence|Residence} stops paying {income|income}."
        prestige/table/columns/name: Building
        prestige/table/columns/cost: Cost
        prestige/table/columns/bonus: Bonus
        prestige/table/columns/benefit: Benefit
        prestige/table/statue/name: Statue
        prestige/table/statue/cost: "{3 :stone|stone} + {1 :gold|gold}"
        prestige/table/statue/bonus: "{7 :vp|VP} + {1 :favor|royal favor}"
        prestige/table/granary/name: Granary
        prestige/table/granary/cost: "{3 :food|food} + {1 :gold|gold}"
        prestige/table/granary/bonus: "{10 :vp|VP}"
        prestige/table/library/name: Library
        prestige/table/library/cost: "{3 :wood|wood} + {1 :gold|gold}"
        prestige/table/library/bonus: "{10 :vp|VP}"
        prestige/table/library/benefit: "{+1 :income|income}"
        prestige/table/weaver/name: Weaver
        prestige/table/weaver/aka: Weaver
        prestige/table/weaver/cost: "{3 :cloth|cloth} + {1 :gold|gold}"
        prestige/table/weaver/bonus: "{12 :vp|VP}"
        prestige/table/theater/name: Theater
        prestige/table/theater/cost: "{3 :wood|wood} + {2 :gold|gold}"
        prestige/table/theater/bonus: "{14 :vp|VP} + {1 :favor|royal favor}"
        prestige/table/college/name: College
        prestige/table/college/cost: "{3 :stone|stone} + {2 :gold|gold}"
        prestige/table/college/bonus: "{14 :vp|VP} + {1 :favor|royal favor}"
        prestige/table/monument/name: Monument
        prestige/table/monument/cost: "{4 :stone|stone} + {2 :gold|gold}"
        prestige/table/monument/bonus: "{14 :vp|VP} + {2 :favor|royal favors}"
        prestige/table/hotel/name: Hotel
        prestige/table/hotel/cost: "{3 :stone|stone} + {2 :gold|gold}"
        prestige/table/hotel/bonus: "{16 :vp|VP}"
        prestige/table/hotel/benefit: "{+2 :income|income}"
        prestige/table/cathedral/name: Cathedral
        prestige/table/cathedral/cost: "{5 :stone|stone} + {3 :gold|gold}"
        prestige/table/cathedral/bonus: "{25 :vp|VP}"
        legend/title: Legend
        legend/style: "right box"
        legend/icons/food: "{:food|food} {food|food}"
        legend/icons/wood: "{:wood|wood} {wood|wood}"
        legend/icons/stone: "{:stone|stone} {stone|stone}"
        legend/icons/cloth: "{:cloth|cloth} {cloth|cloth}"
        legend/icons/gold: "{:gold|gold} {gold|gold}"
        legend/icons/cube: "{:cube|cube} any {cube|cube}"
        legend/icons/cube-not-gold: "{:cube-not-gold|cube (not gold)} {cube-not-gold|cube (not gold)}"
        legend/icons/denier: "{:denier|denier} {denier|denier}"
        legend/icons/vp: "{:vp|VP} prestige points (VP)"
        legend/icons/favor: "{:favor|royal favor} {favor|royal favor}"
        legend/icons/income: "{:income|income} {income|income}"
        legend/icons/exchange: "→ pay to get"
        legend/icons/wooden: "{:wooden-building|wooden building} wooden bldg."
        legend/icons/stone-building: "{:stone-building|stone building} stone bldg."
        legend/icons/prestige: "{:prestige-building|prestige building} prestige bldg."
        legend/icons/residence: "{:residence|Residence} {residence|Residence}"
        legend/icons/provost: "{:provost|provost} {provost|provost}"
        legend/icons/bailiff: "{:bailiff|bailiff} {bailiff|bailiff}"
        legend/columns: "The **bonus** goes to the builder, the **action** to the {worker|worker}, the **benefit** to the owner."
        "(structure)": 74ce1d9001bf
