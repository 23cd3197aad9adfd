# yaml-language-server: $schema=../../schemas/terms.json
# Le azioni: il nome è la didascalia stampata sulla carta.
advance: {other: avanza, icon: advance.svg}
resource: {other: cerca risorse, icon: resource.svg}
disc: {other: prossimo disco, icon: disc.svg}
monk: {other: prossimo monaco, icon: monk.svg}

# I bonus dello spazio iniziale.
first-player: {other: primo giocatore, icon: first-player.svg}
ducats: {other: ducati, icon: ducats.svg}
brewmaster: {other: mastro birraio, icon: brewmaster.svg}
resource-marker: {other: segnalino risorsa, icon: resource-marker.svg}

automa: {other: Automa, icon: automa.svg}
player: {other: il tuo meeple, icon: player.svg}
barrel: {one: botte, other: botti, icon: barrel.svg}
start: {other: spazio iniziale, icon: start.svg}
