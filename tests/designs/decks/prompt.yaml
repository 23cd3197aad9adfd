- {id: short, text: What would you take to the moon?}
- {id: quiz, type: Nature, text: Which bird can fly backward?, answer: The hummingbird}
- id: all
  title: Round two
  type: History
  cost: 1
  points: 2
  text: Which city was once called Byzantium?
  flavor: It has had three names.
  answer: Istanbul
- id: long
  type: Dare
  text: >-
    Tell the story of your worst journey in exactly three sentences. The player to your left then
    tells it again, as a weather report.
- {id: art, image: view.svg center, text: Where is this?, answer: The Alps}
- {id: answer, answer: Forty-two}
- {id: empty}
