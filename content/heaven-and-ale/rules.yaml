# yaml-language-server: $schema=../../schemas/document.json
# Il segno † accompagna ogni nostro chiarimento che compare fuori dal suo riquadro.
purpose:
  style: lead
  blocks:
    idea: >-
      L’Automa {:automa} prende il posto dell’avversario in una partita a due: giocate a turno, come al solito.
      Lo guida un mazzo di carte che si gestisce in un attimo, così puoi pensare solo al tuo birrificio.

summary:
  title: Il turno dell’Automa
  blocks:
    steps:
      flow:
        draw: {icon: draw a97542, title: Pesca, text: una carta e guarda la metà superiore.}
        compare:
          icon: automa.svg
          title: Confronta
          text: i meeple per sapere quale azione vale.
        move: {icon: advance e0604a, title: Muovi, text: l’Automa e dagli quello che raccoglie.}
        discard: {icon: discard a97542, title: Scarta, text: la carta pescata.†}
        turn: {icon: rotate, title: Ruota, text: il mazzo se l’Automa ha appena superato la prima botte.}
    ours: {note: "† Chiarimenti nostri, non dell’autore."}

turn:
  title: Come si legge una carta
  style: left
  blocks:
    draw: >-
      Scopri la carta come se sfogliassi un libro. **Vale solo la metà superiore.**
      Confronta i meeple prima di muovere.
    card:
      callouts:
        card: cards/3
        width: 42
        alt: Una carta Automa, con le due azioni e il bonus della metà chiara in alto
        items:
          ahead: {at: 0 14, text: "**Prima azione:** se l’Automa è davanti a te."}
          behind: {at: 0 29, text: "**Seconda azione:** se è dietro di te o sul tuo stesso spazio."}
          bonus: {at: 0 42, text: "**Bonus:** dove si mette l’Automa se rientra per primo nello {start}."}
          wood: {at: 0 74, text: "**Metà di legno:** sostituisce la **metà chiara** dopo la prima botte."}

actions:
  title: Le quattro azioni
  style: right
  blocks:
    moving: >-
      **Conta solo gli spazi con qualcosa da prendere**: salta quelli vuoti e le botti.
    list:
      actions:
        advance:
          icon: advance e0604a
          title: "{advance} X"
          text: Percorre X spazi e prende tutto, ma non più di un disco.
        resource:
          icon: resource.svg
          title: "{resource} X"
          text: >-
            Percorre X spazi e prende tutte le risorse. Se trova monaci o dischi, li lascia e va alle prossime
            risorse: le prende tutte.†
        disc:
          icon: disc 9668bd with star
          title: "{disc}"
          text: Va al prossimo spazio con dischi e ne prende uno solo.
        monk:
          icon: monk.svg
          title: "{monk}"
          text: Va al prossimo spazio con monaci e li prende tutti.
    pile: L’Automa mette quello che raccoglie in una pila tutta sua. Non usa {ducats} e non prende botti.

components:
  title: Componenti
  blocks:
    list:
      components:
        cards: {count: "{@cards/count}", card: cards/back, text: carte Automa}
        reference: {count: "{@reference/count}", card: reference/back, text: carte promemoria}
        game: {count: "{1}", icon: meeples, text: gioco base}

setup:
  title: Preparazione
  blocks:
    intro: "Come in una partita a due, ma:"
    changes:
      steps:
        barrels: Metti in gioco solo le botti grandi {:barrel}, perché l’Automa non prende botti.
        meeple: Dai all’Automa il suo meeple e nient’altro.
        shuffle: Mescola le carte, tutte con la **metà di legno in basso**, e forma un mazzo coperto.
        first: Sorteggia il primo giocatore.
    deck:
      orientation:
        turn: icons/turn.svg
        turn-alt: Ruota il mazzo
        stages:
          first:
            card: cards/1
            alt: Una carta con la metà di legno in basso
            caption: "**A inizio round:** legno in basso"
          second:
            card: cards/1
            alt: La stessa carta ruotata, con la metà di legno in alto
            caption: "**Dopo la prima botte:** legno in alto"

track:
  title: Il tracciato
  style: new-page
  blocks:
    map:
      route:
        start: start
        bonuses: [first-player, ducats, brewmaster, resource-marker]
        out: [resource, resource, monk, disc, resource, resource, disc, resource, resource, monk, resource, disc,
              resource, barrel]
        home: [resource, disc, resource, monk, resource, disc, resource, resource, resource, disc, monk, barrel,
               resource]
        keys:
          start: Ogni round comincia e finisce nello **{start}**, dove si trovano i quattro bonus.
          light: Fino alla prima botte vale la **metà chiara** delle carte.
          barrel: Appena l’Automa supera la **prima botte**, ruota il mazzo.
          wood: Da qui alla fine del round vale la **metà di legno**.

example:
  title: Esempio di mossa
  blocks:
    move:
      scene:
        card: cards/2
        alt: La carta pescata, con la metà chiara in alto
        # Se la carta ha un'altra azione, al suo posto compare solo quella dell'esempio.
        on-card: "{@cards/2/plain/behind}"
        action: resource 2
        spaces:
          from: {kind: resource, meeple: automa, step: parte da qui}
          monk: {kind: monk, holds: [1], step: "conta {1}"}
          you: {kind: resource, meeple: player, skip: "{@empty/skip}"}
          disc: {kind: disc, holds: [1], step: "conta {2}"}
          empty: {kind: resource, skip: "vuoto: salta"}
          barrel: {kind: barrel, skip: "botte: salta"}
          to: {kind: resource, holds: {low: 2, high: 4}, stop: si ferma}
    story: >-
      L’Automa è dietro di te, quindi esegue la seconda azione: *{@move/action}*. Conta lo spazio del monaco e
      quello del disco; salta il tuo, ma solo perché non c’è niente da prendere. Sullo spazio del disco non ci
      sono risorse, perciò prosegue e prende le tessere da {@to/low} e da {@to/high},† che a fine partita gli
      daranno {6} punti.† Poiché ha superato la prima botte, scarta la carta† e ruota il mazzo.

round:
  title: Fine del round
  style: left
  blocks:
    home: >-
      Se l’Automa rientra per primo nello {start}, occupa il bonus indicato dalla carta, senza riscuoterlo.†
      Quando siete rientrati entrambi,† rimescola tutto il mazzo con il legno in basso. Chi occupa il bonus
      *{first-player}* inizia il round successivo.†
    bonuses:
      legend: {terms: "first-player, ducats, brewmaster, resource-marker", columns: 2}

score:
  title: Punteggio
  style: right
  blocks:
    sum: >-
      A fine partita l’Automa ottiene **la somma di tutte le risorse** che ha raccolto. Monaci e dischi non gli
      danno punti. Tu calcoli il tuo punteggio come nel gioco base.
    values:
      scoring:
        resources: {each: "{:resource}", points: il suo valore†}
        others: {each: "{:monk} {:disc}", points: "{0}"}

rulings:
  title: Chiarimenti di questa edizione †
  style: box small
  blocks:
    whose:
      note: "Il regolamento originale lascia aperti questi casi. Le risposte sono nostre, non dell’autore."
    cases:
      list:
        second-player:
          title: Se inizi tu la partita,
          text: metti l’Automa su un bonus libero qualsiasi.
        both-at-start:
          title: Inizio del round.
          text: Nello {start} i meeple sono alla pari. Chi non è ancora partito è dietro all’altro.
        several-tiles:
          title: Più tessere.
          text: Anche quando l’Automa prosegue in cerca di risorse, prende tutte quelle dello spazio.
        discard:
          title: La carta pescata
          text: si scarta dopo la mossa.
        turning:
          title: Rotazione del mazzo.
          text: >-
            Ruotalo di {180}°, sempre coperto, dopo la mossa che supera la prima botte. Per quella mossa e
            il suo bonus vale la metà chiara.
        empty-deck:
          title: Se il mazzo finisce durante il round,
          text: rimescola gli scarti senza cambiarne il verso.
        past-the-end:
          title: Fine del tracciato.
          text: >-
            Se l’Automa supera l’ultimo spazio, o più avanti non c’è ciò che cerca, rientra nello {start}.
        you-are-home:
          title: Se rientri prima tu,
          text: l’Automa è dietro di te e continua a giocare. A fine round il mazzo si rimescola comunque.
        home-second:
          title: Se l’Automa rientra per secondo,
          text: >-
            occupa il primo bonus libero tra questi: *{first-player}*, quello della carta, un altro qualsiasi.
        no-reward:
          title: L’Automa non riscuote mai un bonus.
          text: Se però occupa *{first-player}*, inizia lui il round successivo.
        sum:
          title: Somma delle risorse.
          text: Contano i valori delle tessere dell’Automa. Il bonus *{first-player}* non gli dà punti.
        winner:
          title: Vince
          text: chi ha più punti. In caso di parità la vittoria è condivisa, come nel gioco base.

credits:
  style: credits
  blocks:
    who: >-
      La modalità in solitario è di Mauro Gibertoni («Modalità Automa», revisione 1.0, 21 settembre 2018).
      Heaven & Ale è un gioco di Michael Kiesling e Andreas Schmidt (eggertspiele, 2017). Questa è un’edizione
      amatoriale non ufficiale, con testi e disegni nostri: per giocare serve il gioco base.
