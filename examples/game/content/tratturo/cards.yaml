# The cost, which prints in the corner, is the number of steps.
- id: grazing
  title: Passo lento
  type: Cammino
  cost: 1
  image: grazing.svg
  text: Se ti fermi su una tessera che dà {sheep|pecore}, prendi {1 :sheep} in più.
  flavor: Chi va piano bruca di più.
  count: 4
- id: milking
  title: Mungitura
  type: Cammino
  cost: 1
  image: milking.svg
  text: Prima di muovere, prendi {1 :cheese}.
  flavor: Il latte non aspetta la fiera.
  count: 4
- id: lookout
  title: Vedetta
  type: Cammino
  cost: 2
  image: lookout.svg
  text: Prima di muovere, guarda in segreto {3|tessera coperta|tessere coperte}.
  flavor: Dall’alto si vede già domani.
  count: 5
- id: bagpipe
  title: Zampogna
  type: Cammino
  cost: 2
  image: bagpipe.svg
  text: Prima di muovere, prendi {1 :sheep} a un avversario che ne ha più di te.
  flavor: È venuta da sola, lo giuro.
  count: 3
- id: dawn
  title: Partenza all’alba
  type: Cammino
  cost: 3
  image: dawn.svg
  text: In questo turno puoi attraversare rocce e laghi, senza fermartici.
  flavor: Il sole ci troverà per strada.
  count: 3
- id: night
  title: Marcia notturna
  type: Cammino
  cost: 4
  image: night.svg
  text: Prima di muovere, perdi {1 :sheep}.
  flavor: Le conteremo domattina.
  count: 3

- id: dog
  title: Mastino
  type: Aiutante
  image: dog.svg
  text: Quando ti fermi sui {@tiles/wolves/title}, puoi girare questa carta per non perdere nulla.
  flavor: Bianco come una pecora, ma morde.
  count: 4
  back:
    title: Mastino stanco
    type: A riposo
    image: dog-tired.svg
    text: Rigira questa carta quando ti fermi a una {@tiles/spring/title}.
- id: mule
  title: Mulo
  type: Aiutante
  image: mule.svg
  text: Mentre muovi, puoi girare questa carta per fare fino a {2|passo|passi} in più.
  flavor: Oggi ha deciso di sì.
  count: 4
  back:
    title: Mulo stanco
    type: A riposo
    image: mule-tired.svg
    text: "{@cards/dog/back/text}"
