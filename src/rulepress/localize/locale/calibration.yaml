# The words that Rulepress prints on the calibration sheet. The translations are model-written.
where: on the calibration sheet
printed-by: []
words:
  title:
    en: Line up fronts and backs
    it: Allinea fronte e retro
    de: Vorder- und Rückseiten ausrichten
    fr: Aligner recto et verso
    es: Alinea anverso y reverso
    pt: Alinhe a frente e o verso
    nl: Voor- en achterkant uitlijnen
    pl: Wyrównaj awersy i rewersy
  front:
    en: Front
    it: Fronte
    de: Vorderseite
    fr: Recto
    es: Anverso
    pt: Frente
    nl: Voorkant
    pl: Przód
  back:
    en: Back
    it: Retro
    de: Rückseite
    fr: Verso
    es: Reverso
    pt: Verso
    nl: Achterkant
    pl: Tył
  print:
    en: Print this sheet on plain paper at 100%, {sides}.
    it: Stampa questo foglio su carta comune al 100%, {sides}.
    de: "Drucke dieses Blatt mit 100% auf Normalpapier: {sides}."
    fr: Imprimez cette feuille sur du papier ordinaire à 100%, {sides}.
    es: Imprime esta hoja en papel normal al 100%, {sides}.
    pt: Imprima esta folha em papel comum a 100%, {sides}.
    nl: Druk dit vel af op gewoon papier op 100%, {sides}.
    pl: Wydrukuj ten arkusz na zwykłym papierze w skali 100%, {sides}.
  hold:
    en: Hold it up to a light, with the back toward you and this text upright.
    it: Guardalo in controluce, con il retro verso di te e questo testo diritto.
    de: Halte es gegen das Licht, die Rückseite zu dir und diesen Text aufrecht.
    fr: Tenez-la à contre-jour, le verso vers vous et ce texte à l’endroit.
    es: Mírala al trasluz, con el reverso hacia ti y este texto derecho.
    pt: Segure-a contra a luz, com o verso para si e este texto direito.
    nl: Houd het tegen het licht, met de achterkant naar je toe en deze tekst rechtop.
    pl: Spójrz na niego pod światło, tyłem do siebie, z tym tekstem ustawionym prosto.
  read:
    en: A line shows through each scale. Read the number of the dash that lies on it.
    it: Dietro ogni scala traspare una linea. Leggi il numero del trattino che vi si sovrappone.
    de: Durch jede Skala scheint eine Linie. Lies die Zahl des Strichs ab, der auf ihr liegt.
    fr: Une ligne transparaît sous chaque échelle. Lisez le numéro du trait qui la recouvre.
    es: Tras cada escala se ve una línea. Lee el número de la marca que coincide con ella.
    pt: Vê-se uma linha através de cada escala. Leia o número do traço que coincide com ela.
    nl: Door elke schaal schijnt een lijn. Lees het getal af van het streepje dat erop ligt.
    pl: Przez każdą skalę prześwituje linia. Odczytaj liczbę przy kresce, która się z nią pokrywa.
  save:
    en: "Save the two numbers, X first:"
    it: "Salva i due numeri, prima la X:"
    de: "Speichere die beiden Zahlen, zuerst X:"
    fr: "Enregistrez les deux nombres, X en premier :"
    es: "Guarda los dos números, primero la X:"
    pt: "Guarde os dois números, primeiro o X:"
    nl: "Sla de twee getallen op, eerst X:"
    pl: "Zapisz obie liczby, najpierw X:"
  check:
    en: Print this sheet again. Both lines now lie on the dash at 0.
    it: "Ristampa questo foglio: ora le due linee cadono sullo 0."
    de: Drucke dieses Blatt noch einmal. Beide Linien liegen jetzt auf der 0.
    fr: Réimprimez cette feuille. Les deux lignes tombent maintenant sur le 0.
    es: Vuelve a imprimir esta hoja. Ahora las dos líneas caen en el 0.
    pt: Imprima esta folha de novo. As duas linhas ficam agora no 0.
    nl: Druk dit vel opnieuw af. Beide lijnen liggen nu op de 0.
    pl: Wydrukuj ten arkusz ponownie. Obie linie leżą teraz na kresce 0.
  add:
    en: The backs of this sheet are already moved by {offset}. Add your readings to that.
    it: Il retro di questo foglio è già spostato di {offset}. Somma a questi valori quelli che leggi.
    de: Die Rückseite dieses Blatts ist schon um {offset} verschoben. Addiere deine Werte dazu.
    fr: Le verso de cette feuille est déjà décalé de {offset}. Ajoutez-y vos mesures.
    es: El reverso de esta hoja ya está desplazado {offset}. Suma a eso tus lecturas.
    pt: O verso desta folha já está deslocado {offset}. Some a isso as suas leituras.
    nl: De achterkant van dit vel is al {offset} verschoven. Tel je metingen daarbij op.
    pl: Tył tego arkusza jest już przesunięty o {offset}. Dodaj do tego swoje odczyty.
  turn:
    en: Turn the sheet over to read the scales.
    it: Gira il foglio per leggere le scale.
    de: Drehe das Blatt um, um die Skalen abzulesen.
    fr: Retournez la feuille pour lire les échelles.
    es: Da la vuelta a la hoja para leer las escalas.
    pt: Vire a folha para ler as escalas.
    nl: Draai het vel om en lees de schalen af.
    pl: Odwróć arkusz, aby odczytać skale.
