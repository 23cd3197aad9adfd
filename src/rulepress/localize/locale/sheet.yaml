# The words that Rulepress prints in the margins of sheets. The translations are model-written.
where: in the margins of sheets
printed-by: [cut]
words:
  number:
    en: Sheet {sheet} of {sheets}
    it: Foglio {sheet} di {sheets}
    de: Bogen {sheet} von {sheets}
    fr: Feuille {sheet} sur {sheets}
    es: Hoja {sheet} de {sheets}
    pt: Folha {sheet} de {sheets}
    nl: Vel {sheet} van {sheets}
    pl: Arkusz {sheet} z {sheets}
  fronts:
    en: fronts
    it: fronte
    de: Vorderseiten
    fr: recto
    es: anverso
    pt: frente
    nl: voorkant
    pl: awersy
  backs:
    en: backs
    it: retro
    de: Rückseiten
    fr: verso
    es: reverso
    pt: verso
    nl: achterkant
    pl: rewersy
  scale:
    en: Print at 100%, actual size
    it: Stampa al 100%, dimensioni effettive
    de: In Originalgröße drucken, 100%
    fr: Imprimer à 100%, taille réelle
    es: Imprime al 100%, tamaño real
    pt: Imprima a 100%, tamanho real
    nl: Afdrukken op 100%, ware grootte
    pl: Drukuj w skali 100%, rozmiar rzeczywisty
  one-sided:
    en: one-sided
    it: solo fronte
    de: einseitig
    fr: recto seul
    es: a una cara
    pt: só frente
    nl: enkelzijdig
    pl: jednostronnie
  flip-long:
    en: two-sided, flip on long edge
    it: fronte-retro, lato lungo
    de: beidseitig, lange Kante
    fr: recto verso, bord long
    es: a doble cara, borde largo
    pt: frente e verso, lado maior
    nl: dubbelzijdig, lange zijde
    pl: dwustronnie, długa krawędź
  flip-short:
    en: two-sided, flip on short edge
    it: fronte-retro, lato corto
    de: beidseitig, kurze Kante
    fr: recto verso, bord court
    es: a doble cara, borde corto
    pt: frente e verso, lado menor
    nl: dubbelzijdig, korte zijde
    pl: dwustronnie, krótka krawędź
  fold:
    en: one-sided, fold on the dashed line
    it: solo fronte, piega sul tratteggio
    de: einseitig, an der Strichlinie falten
    fr: recto seul, plier sur les pointillés
    es: a una cara, dobla por la línea discontinua
    pt: só frente, dobre no tracejado
    nl: enkelzijdig, vouw op de stippellijn
    pl: jednostronnie, zegnij na linii przerywanej
  low-ink:
    en: low ink
    it: risparmio inchiostro
    de: tintensparend
    fr: économie d’encre
    es: ahorro de tinta
    pt: economia de tinta
    nl: inktbesparend
    pl: oszczędność tuszu
  offset:
    en: backs moved {offset}
    it: retro spostato di {offset}
    de: Rückseiten um {offset} verschoben
    fr: verso décalé de {offset}
    es: reverso desplazado {offset}
    pt: verso deslocado {offset}
    nl: achterkant {offset} verschoven
    pl: rewersy przesunięte o {offset}
  stamp:
    en: rev. {revision}
    it: rev. {revision}
    de: Fass. {revision}
    fr: rév. {revision}
    es: rev. {revision}
    pt: rev. {revision}
    nl: rev. {revision}
    pl: wer. {revision}
  stamp-unreleased:
    en: unreleased
    it: inedita
    de: unveröffentlicht
    fr: non publiée
    es: sin publicar
    pt: não publicada
    nl: ongepubliceerd
    pl: nieopublikowana
