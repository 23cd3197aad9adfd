# Words that Rulepress prints on boxes, and beside tokens and boards. The translations are model-written.
where: on a box, or in the margin of a sheet
printed-by: [box]
words:
  glue: {en: Glue, it: Colla, de: Kleben, fr: Colle, es: Pegar, pt: Colar, nl: Lijm, pl: Klej}
  fold-box:
    en: cut solid lines, fold dashed ones
    it: taglia le linee continue, piega quelle tratteggiate
    de: volle Linien schneiden, gestrichelte falten
    fr: couper les traits pleins, plier les pointillés
    es: corta las líneas continuas, dobla las discontinuas
    pt: corte as linhas contínuas, dobre as tracejadas
    nl: volle lijnen snijden, stippellijnen vouwen
    pl: linie ciągłe przetnij, przerywane zagnij
  cut-rings:
    printed-by: [tokens]
    en: cut just inside the rings
    it: taglia appena dentro i cerchi
    de: knapp innerhalb der Kreise schneiden
    fr: couper juste à l’intérieur des cercles
    es: corta justo por dentro de los círculos
    pt: corte rente ao interior dos círculos
    nl: net binnen de cirkels knippen
    pl: tnij tuż wewnątrz okręgów
  join-edges:
    printed-by: [board]
    en: trim at the marks, tape edge to edge
    it: rifila ai segni, unisci i bordi con il nastro
    de: an den Marken schneiden, Kante an Kante kleben
    fr: couper aux repères, scotcher bord à bord
    es: recorta por las marcas, une los bordes con cinta
    pt: corte pelas marcas, una as bordas com fita
    nl: op de tekens snijden, rand aan rand plakken
    pl: przytnij przy znacznikach, sklej na styk
  join-laps:
    printed-by: [board]
    en: trim at the marks, glue onto the hatched strips
    it: rifila ai segni, incolla sulle strisce a righe
    de: an den Marken schneiden, auf die Schraffur kleben
    fr: couper aux repères, coller sur les hachures
    es: recorta por las marcas, pega sobre las franjas rayadas
    pt: corte pelas marcas, cole sobre as faixas riscadas
    nl: op de tekens snijden, op de arcering lijmen
    pl: przytnij przy znacznikach, naklej na kreskowane paski
