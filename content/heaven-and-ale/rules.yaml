# yaml-language-server: $schema=../../schemas/document.json
purpose:
  style: lead
  blocks:
    idea: >-
      L’Automa {:automa} prende il posto dell’avversario in una partita a due. È guidato da un mazzo di carte e
      richiede pochissima gestione, così puoi pensare solo al tuo birrificio. Ti servono il gioco base e le
      {12} carte Automa.

setup:
  title: Preparazione
  style: left
  blocks:
    intro: "Prepara una partita per due, con queste differenze:"
    changes:
      steps:
        barrels: Metti in gioco solo le botti grandi {:barrel}, perché l’Automa non prende botti.
        meeple: Dai all’Automa il suo meeple e nient’altro.
        shuffle: Mescola il mazzo tenendo la **metà di legno in basso** su tutte le carte.
        first: Sorteggia il primo giocatore.
    deck:
      orientation:
        turn: icons/turn.svg
        turn-alt: Ruota il mazzo
        stages:
          first:
            card: cards/back
            alt: Il mazzo coperto, con la metà di legno in basso
            caption: "**A inizio round:** legno in basso"
          second:
            card: cards/back
            alt: Il mazzo coperto e ruotato, con la metà di legno in alto
            caption: "**Dopo la prima botte:** legno in alto"

turn:
  title: Il turno dell’Automa
  style: right
  blocks:
    draw: >-
      **Pesca una carta: vale solo la metà superiore.** Scoprila di lato, come una pagina. Prima di muovere,
      confronta i due meeple per sapere
      quale azione eseguire.
    card:
      anatomy:
        card: cards/3
        alt: Una carta Automa, con le due azioni e il bonus della metà chiara in alto
        ahead: "**L’Automa è davanti a te** {:player}: prima azione."
        behind: "**È dietro o sul tuo stesso spazio:** seconda azione."
        bonus: "**Bonus:** quello che occupa se rientra per primo."
        wood: >-
          **Metà di legno.** Appena l’Automa supera il primo spazio botte, ruota il mazzo: questa metà resta in
          alto fino alla fine del round.

actions:
  title: Le quattro azioni
  blocks:
    moving: >-
      L’Automa si limita a muoversi sul tracciato e a raccogliere quello che trova dove si ferma, in una pila
      tutta sua. Non usa denaro e non prende botti. Quando muove di X spazi, **conta solo quelli in cui può
      raccogliere qualcosa**: salta gli spazi vuoti e gli spazi botte.
    list:
      actions:
        advance:
          action: advance
          figure: X
          text: Muove di X spazi e prende tutto quello che trova. Se ci sono due dischi, ne prende uno solo.
        resource:
          action: resource
          figure: X
          text: >-
            Muove di X spazi e prende tutte le risorse. Se invece trova monaci o dischi, li lascia e va a prendere
            le risorse del primo spazio che ne ha.
        disc:
          action: disc
          text: Va al prossimo spazio con un disco e lo prende. Se ce ne sono due, ne prende uno solo.
        monk:
          action: monk
          text: Va al prossimo spazio con un monaco e prende tutti i monaci che ci sono.

example:
  title: Esempio di mossa
  style: new-page
  blocks:
    move:
      example:
        condition: icons/behind.svg
        condition-alt: L’Automa è dietro o sul tuo stesso spazio
        action: resource 2
        spaces:
          from: {kind: resource, meeple: automa, step: parte da qui}
          monk: {kind: monk, holds: [1], step: "conta {1}"}
          you: {kind: resource, meeple: player, skip: "solo tu: salta"}
          disc: {kind: disc, holds: [1], step: "conta {2}"}
          empty: {kind: resource, skip: "vuoto: salta"}
          barrel: {kind: barrel, skip: "botte: salta"}
          to: {kind: resource, holds: [2, 4], stop: si ferma}
    story: >-
      L’Automa è dietro di te, quindi esegue la seconda azione: *{resource}* {2}. Conta lo spazio del monaco e
      quello del disco. Lì non ci sono risorse, perciò prosegue e prende le tessere da {2} e da {4}, che a fine
      partita gli daranno {6} punti. Ha superato la prima botte: ruota il mazzo.

round:
  title: Fine del round
  style: left
  blocks:
    home: >-
      Se l’Automa rientra per primo nello {start} {:start}, si mette sul bonus indicato dalla carta:
      {first-player} {:first-player}, {ducats} {:ducats}, {brewmaster} {:brewmaster} o
      {resource-marker} {:resource-marker}. A fine round rimescola tutto il mazzo, con il legno in basso.

score:
  title: Punteggio
  style: right
  blocks:
    sum: >-
      A fine partita l’Automa ottiene **la somma di tutte le risorse** {:resource} che ha raccolto. I monaci
      {:monk} e i dischi {:disc} non gli danno punti. Tu calcoli il tuo punteggio come nel gioco base.

rulings:
  title: Chiarimenti di questa edizione
  style: box
  blocks:
    whose:
      note: Il regolamento originale lascia aperti questi casi. Le risposte sono nostre, non dell’autore.
    cases:
      list:
        second-player:
          title: Inizi tu la partita.
          text: Metti l’Automa su uno spazio ricompensa libero qualsiasi.
        both-at-start:
          title: Inizio del round.
          text: Due meeple nello {start} sono alla pari. Chi non è ancora partito è dietro chi è partito.
        several-tiles:
          title: Più tessere.
          text: Anche quando prosegue in cerca di risorse, prende tutte quelle dello spazio.
        past-the-end:
          title: Fine del tracciato.
          text: >-
            Se supera l’ultimo spazio, o davanti a sé non ha il disco, il monaco o la risorsa che cerca, va allo
            {start}.
        turning:
          title: Ruotare il mazzo.
          text: >-
            Dopo la mossa che supera la prima botte, ruotalo di {180}° lasciandolo a faccia in giù. Per quella mossa
            e per il suo bonus vale ancora la metà pescata.
        empty-deck:
          title: Il mazzo finisce durante il round.
          text: Rimescola gli scarti, con in alto la metà in uso.
        you-are-home:
          title: Sei rientrato, l’Automa no.
          text: È dietro di te e continua a giocare i suoi turni.
        home-second:
          title: L’Automa rientra per secondo.
          text: >-
            Prende lo spazio del primo giocatore se è libero, come vuole il gioco base; altrimenti il bonus della
            carta; altrimenti uno spazio libero qualsiasi. Non riscuote mai la ricompensa.
        you-first:
          title: Rientri per primo tu.
          text: Rimescola comunque il mazzo, dopo ogni round.
        sum:
          title: Somma delle risorse.
          text: Somma i numeri sulle sue tessere risorsa. Lo spazio del primo giocatore non gli dà punti.
        winner:
          title: Chi vince.
          text: Chi ha più punti. In caso di parità la vittoria è condivisa, come nel gioco base.

summary:
  title: Il turno in breve
  blocks:
    steps:
      steps:
        draw: {icon: icons/card.svg, title: Pesca, text: una carta e guarda la metà superiore.}
        compare: {icon: icons/automa.svg, title: Confronta, text: "i meeple. Davanti: prima azione; se no, seconda."}
        move: {icon: icons/advance.svg, title: Muovi, text: "e raccogli, saltando spazi vuoti e botti."}
        turn: {icon: icons/turn.svg, title: Ruota, text: "il mazzo, superata la prima botte."}

credits:
  style: credits
  blocks:
    who: >-
      La modalità in solitario è di Mauro Gibertoni («Modalità Automa», revisione 1.0, 21 settembre 2018).
      Heaven & Ale è un gioco di Michael Kiesling e Andreas Schmidt (eggertspiele, 2017). Questa è un’edizione
      amatoriale non ufficiale, con testi e disegni propri: per giocare serve il gioco originale.
