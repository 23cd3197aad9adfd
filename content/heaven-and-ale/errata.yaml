# Dopo la 0.1 sono cambiati l'aspetto e le parole, ma nessun valore: nessuna carta va sostituita.
"0.1":
  minor:
    - game
    - rules
    - cards
    - reference
    - box
    # Questa frase ha ceduto il numero delle carte all'elenco dei componenti.
    - rules/purpose/idea
# Dopo la 0.2 sono cambiate solo le parole, e la scatola ha fatto posto alle bustine.
"0.2":
  minor: [game, rules, cards, reference, box, box/size]
