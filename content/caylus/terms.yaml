# yaml-language-server: $schema=../../schemas/terms.json
# I simboli sono i pezzi della scatola. Il segno su ogni cubo serve a chi non distingue i colori o stampa senza.
food: {one: cibo, other: cibo, icon: cube f09ab8 with dot}
wood: {one: legno, other: legno, icon: cube 96602f with minus}
stone: {one: pietra, other: pietre, icon: cube a9abab with triangle}
cloth: {one: stoffa, other: stoffe, icon: cube 8a56ac with wave}
gold: {one: oro, other: oro, icon: cube f6cf3a with star}
cube: {one: cubo, other: cubi, icon: cube white}
cube-not-gold: {one: cubo (non oro), other: cubi (non oro), icon: cube-not-gold.svg}
denier: {one: denaro, other: denari, icon: denier.svg}
vp: {one: VP, other: VP, icon: shield c5352b}
favor: {one: favore reale, other: favori reali, icon: favor.svg}
income: {one: rendita, other: rendita, icon: income.svg}

worker: {one: lavoratore, other: lavoratori, icon: worker.svg}
provost: {one: prevosto, other: prevosti, icon: disc white}
bailiff: {one: balivo, other: balivi, icon: cylinder white}
bridge: {one: ponte, other: ponti, icon: bridge.svg}
batch: {one: lotto, other: lotti, icon: batch.svg}
house: {one: casetta, other: casette, icon: house 7fb0e6}

dungeon: {other: Segrete, icon: dungeon.svg}
walls: {other: Mura, icon: walls.svg}
towers: {other: Torri, icon: towers.svg}

wooden-building: {one: costruzione di legno, other: costruzioni di legno, icon: build-wood.svg}
stone-building: {one: costruzione di pietra, other: costruzioni di pietra, icon: build-stone.svg}
prestige-building: {one: costruzione prestigiosa, other: costruzioni prestigiose, icon: build-prestige.svg}
residence: {one: Residenza, other: Residenze, icon: build-residence.svg}
