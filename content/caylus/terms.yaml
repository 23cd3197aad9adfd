# yaml-language-server: $schema=../../schemas/terms.json
food: {one: cibo, other: cibo, icon: food.svg}
wood: {one: legno, other: legno, icon: wood.svg}
stone: {one: pietra, other: pietre, icon: stone.svg}
cloth: {one: stoffa, other: stoffe, icon: cloth.svg}
gold: {one: oro, other: oro, icon: gold.svg}
cube: {one: cubo, other: cubi, icon: cube.svg}
cube-not-gold: {one: cubo (non oro), other: cubi (non oro), icon: cube-not-gold.svg}
denier: {one: denaro, other: denari, icon: denier.svg}
vp: {one: VP, other: VP, icon: vp.svg}
favor: {one: favore reale, other: favori reali, icon: favor.svg}
income: {one: rendita, other: rendita, icon: income.svg}

worker: {one: lavoratore, other: lavoratori, icon: worker.svg}
provost: {one: prevosto, other: prevosti, icon: provost.svg}
bailiff: {one: balivo, other: balivi, icon: bailiff.svg}
bridge: {one: ponte, other: ponti, icon: bridge.svg}
batch: {one: lotto, other: lotti, icon: batch.svg}
house: {one: casetta, other: casette, icon: house.svg}

dungeon: {other: Segrete, icon: dungeon.svg}
walls: {other: Mura, icon: walls.svg}
towers: {other: Torri, icon: towers.svg}

wooden-building: {one: costruzione di legno, other: costruzioni di legno, icon: build-wood.svg}
stone-building: {one: costruzione di pietra, other: costruzioni di pietra, icon: build-stone.svg}
prestige-building: {one: costruzione prestigiosa, other: costruzioni prestigiose, icon: build-prestige.svg}
residence: {one: Residenza, other: Residenze, icon: build-residence.svg}
