# yaml-language-server: $schema=../../schemas/terms.json
# Le azioni: il nome è la didascalia stampata sulla carta.
advance: {other: avanza, icon: advance e0604a}
resource: {other: cerca risorse, icon: resource.svg}
disc: {other: prossimo disco, icon: disc 9668bd with star}
monk: {other: prossimo monaco, icon: monk.svg}

# I bonus dello spazio iniziale.
first-player: {other: primo giocatore, icon: flag 5b93cf}
ducats: {other: ducati, icon: coins}
brewmaster: {other: mastro birraio, icon: brewmaster.svg}
resource-marker: {other: segnalino risorsa, icon: bag with arrow-up}

automa: {other: Automa, icon: automa.svg}
player: {other: il tuo meeple, icon: meeple white}
barrel: {one: botte, other: botti, icon: barrel}
start: {other: spazio iniziale, icon: start.svg}
