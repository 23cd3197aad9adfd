# The words on a published site. The translations are model-written.
where: on the game's website
printed-by: [game]
on-request: true
words:
  games:
    en: Print-and-play games
    it: Giochi da stampare
    de: Spiele zum Ausdrucken
    fr: Jeux à imprimer
    es: Juegos para imprimir
    pt: Jogos para imprimir
    nl: Spellen om zelf te printen
    pl: Gry do wydrukowania
  kind:
    en: Print and play
    it: Stampa e gioca
    de: Drucken und spielen
    fr: À imprimer et à jouer
    es: Imprime y juega
    pt: Imprimir e jogar
    nl: Print en speel
    pl: Wydrukuj i graj
  by:
    en: by {author}
    it: di {author}
    de: von {author}
    fr: par {author}
    es: de {author}
    pt: de {author}
    nl: door {author}
    pl: "autor: {author}"
  language:
    en: Language
    it: Lingua
    de: Sprache
    fr: Langue
    es: Idioma
    pt: Idioma
    nl: Taal
    pl: Język
  download:
    en: Download
    it: Scarica
    de: Herunterladen
    fr: Télécharger
    es: Descargar
    pt: Transferir
    nl: Downloaden
    pl: Pobierz
  zip:
    en: All files as a ZIP
    it: Tutti i file in uno ZIP
    de: Alle Dateien als ZIP
    fr: Tous les fichiers en ZIP
    es: Todos los archivos en un ZIP
    pt: Todos os arquivos num ZIP
    nl: Alle bestanden als ZIP
    pl: Wszystkie pliki jako ZIP
  what:
    en: What to print
    it: Che cosa stampare
    de: Was du druckst
    fr: Quoi imprimer
    es: Qué imprimir
    pt: O que imprimir
    nl: Wat je print
    pl: Co wydrukować
  paper:
    en: Your paper
    it: I tuoi fogli
    de: Dein Papier
    fr: Votre papier
    es: Tu papel
    pt: O seu papel
    nl: Je papier
    pl: Twój papier
  sides:
    printed-by: [cut]
    en: Fronts and backs
    it: Fronte e retro
    de: Vorder- und Rückseiten
    fr: Recto et verso
    es: Anversos y reversos
    pt: Frente e verso
    nl: Voor- en achterkanten
    pl: Awersy i rewersy
  fronts:
    printed-by: [cut]
    en: For sleeves
    it: Per le bustine
    de: Für Kartenhüllen
    fr: Pour protège-cartes
    es: Para fundas
    pt: Para protetores
    nl: Voor sleeves
    pl: Do koszulek
  fronts-hint:
    printed-by: [cut]
    en: Fronts only. Any printer will do.
    it: Solo il fronte. Va bene ogni stampante.
    de: Nur Vorderseiten. Geht mit jedem Drucker.
    fr: Recto seul. Toute imprimante convient.
    es: Solo anversos. Sirve cualquier impresora.
    pt: Só a frente. Qualquer impressora serve.
    nl: Alleen voorkanten. Kan op elke printer.
    pl: Same awersy. Wystarczy dowolna drukarka.
  duplex:
    printed-by: [cut]
    en: Two-sided
    it: Fronte-retro
    de: Beidseitig
    fr: Recto verso
    es: A doble cara
    pt: Frente e verso
    nl: Dubbelzijdig
    pl: Dwustronnie
  duplex-hint:
    printed-by: [cut]
    en: Each back is printed behind its front.
    it: Ogni retro è stampato dietro al suo fronte.
    de: Jede Rückseite wird hinter ihre Vorderseite gedruckt.
    fr: Chaque verso est imprimé derrière son recto.
    es: Cada reverso se imprime detrás de su anverso.
    pt: Cada verso é impresso atrás da sua frente.
    nl: Elke achterkant komt achter zijn voorkant.
    pl: Każdy rewers drukuje się za swoim awersem.
  fold:
    printed-by: [cut]
    en: Folded and glued
    it: Da piegare e incollare
    de: Gefaltet und geklebt
    fr: À plier et à coller
    es: Para doblar y pegar
    pt: Para dobrar e colar
    nl: Vouwen en lijmen
    pl: Do złożenia i sklejenia
  fold-hint:
    printed-by: [cut]
    en: Backs too, printed on one side.
    it: Anche il retro, stampando su un lato solo.
    de: Mit Rückseiten, einseitig gedruckt.
    fr: Avec les versos, imprimés d’un seul côté.
    es: Con reversos, impresos a una cara.
    pt: Com versos, impressos de um só lado.
    nl: Met achterkanten, enkelzijdig geprint.
    pl: Z rewersami, drukowane jednostronnie.
  single:
    printed-by: [cut]
    en: For a print shop
    it: Per la tipografia
    de: Für eine Druckerei
    fr: Pour un imprimeur
    es: Para una imprenta
    pt: Para uma gráfica
    nl: Voor een drukkerij
    pl: Do drukarni
  single-hint:
    printed-by: [cut]
    en: One piece on each page, with bleed.
    it: Un pezzo per pagina, con abbondanza.
    de: Ein Teil pro Seite, mit Beschnitt.
    fr: Une pièce par page, avec fond perdu.
    es: Una pieza por página, con sangrado.
    pt: Uma peça por página, com sangria.
    nl: Eén onderdeel per pagina, met afloop.
    pl: Jeden element na stronie, ze spadem.
  flip:
    en: Your printer flips on the
    it: La stampante gira il foglio sul
    de: Dein Drucker wendet über die
    fr: Votre imprimante retourne sur le
    es: Tu impresora voltea por el
    pt: A sua impressora vira pela
    nl: Je printer draait om de
    pl: Twoja drukarka obraca kartkę
  long:
    en: Long edge
    it: Lato lungo
    de: Lange Kante
    fr: Bord long
    es: Borde largo
    pt: Borda longa
    nl: Lange zijde
    pl: Wzdłuż długiej krawędzi
  short:
    en: Short edge
    it: Lato corto
    de: Kurze Kante
    fr: Bord court
    es: Borde corto
    pt: Borda curta
    nl: Korte zijde
    pl: Wzdłuż krótkiej krawędzi
  binding:
    printed-by: [document]
    en: Rules
    it: Regole
    de: Regeln
    fr: Règles
    es: Reglas
    pt: Regras
    nl: Spelregels
    pl: Zasady
  loose:
    printed-by: [document]
    en: Loose pages
    it: Fogli sciolti
    de: Lose Seiten
    fr: Feuilles volantes
    es: Hojas sueltas
    pt: Folhas soltas
    nl: Losse pagina’s
    pl: Luźne kartki
  booklet:
    printed-by: [document]
    en: Booklet
    it: Libretto
    de: Heft
    fr: Livret
    es: Cuadernillo
    pt: Livreto
    nl: Boekje
    pl: Książeczka
  ink:
    en: Ink
    it: Inchiostro
    de: Tinte
    fr: Encre
    es: Tinta
    pt: Tinta
    nl: Inkt
    pl: Tusz
  full:
    en: Full color
    it: A colori
    de: Volle Farbe
    fr: En couleurs
    es: A todo color
    pt: Colorido
    nl: In kleur
    pl: Pełny kolor
  low:
    en: Low ink
    it: Risparmio inchiostro
    de: Tinte sparen
    fr: Économie d’encre
    es: Ahorro de tinta
    pt: Economia de tinta
    nl: Weinig inkt
    pl: Oszczędzanie tuszu
  pages:
    en: "Pages: {count}"
    it: "Pagine: {count}"
    de: "Seiten: {count}"
    fr: "Pages : {count}"
    es: "Páginas: {count}"
    pt: "Páginas: {count}"
    nl: "Pagina’s: {count}"
    pl: "Strony: {count}"
  cards:
    printed-by: [deck]
    en: "Cards: {count}"
    it: "Carte: {count}"
    de: "Karten: {count}"
    fr: "Cartes : {count}"
    es: "Cartas: {count}"
    pt: "Cartas: {count}"
    nl: "Kaarten: {count}"
    pl: "Karty: {count}"
  tokens:
    printed-by: [tokens]
    en: "Tokens: {count}"
    it: "Segnalini: {count}"
    de: "Marker: {count}"
    fr: "Jetons : {count}"
    es: "Fichas: {count}"
    pt: "Fichas: {count}"
    nl: "Fiches: {count}"
    pl: "Żetony: {count}"
  page:
    printed-by: [document]
    en: "{title}, page {number}"
    it: "{title}, pagina {number}"
    de: "{title}, Seite {number}"
    fr: "{title}, page {number}"
    es: "{title}, página {number}"
    pt: "{title}, página {number}"
    nl: "{title}, pagina {number}"
    pl: "{title}, strona {number}"
  bundle:
    printed-by: [bundle]
    en: "In one file, in place of: {parts}"
    it: "In un solo file, al posto di: {parts}"
    de: "In einer Datei, anstelle von: {parts}"
    fr: "En un seul fichier, à la place de : {parts}"
    es: "En un solo archivo, en lugar de: {parts}"
    pt: "Num só arquivo, em vez de: {parts}"
    nl: "In één bestand, in plaats van: {parts}"
    pl: "W jednym pliku, zamiast: {parts}"
  holds:
    printed-by: [bundle]
    en: "In one file: {parts}"
    it: "In un solo file: {parts}"
    de: "In einer Datei: {parts}"
    fr: "En un seul fichier : {parts}"
    es: "En un solo archivo: {parts}"
    pt: "Num só arquivo: {parts}"
    nl: "In één bestand: {parts}"
    pl: "W jednym pliku: {parts}"
  how:
    en: How to print it
    it: Come stampare
    de: So druckst du
    fr: Comment imprimer
    es: Cómo imprimir
    pt: Como imprimir
    nl: Zo print je het
    pl: Jak drukować
  step-scale:
    en: Print at 100%, or “actual size”, and never “fit to page”.
    it: Stampa al 100%, o a “dimensioni effettive”, mai con “adatta alla pagina”.
    de: Drucke mit 100 % oder „Tatsächliche Größe“, nie mit „An Seite anpassen“.
    fr: "Imprimez à 100 %, ou en « taille réelle », jamais en « ajuster à la page »."
    es: Imprime al 100 %, o a «tamaño real», nunca con «ajustar a la página».
    pt: Imprima a 100%, ou em “tamanho real”, nunca com “ajustar à página”.
    nl: Print op 100% of ‘ware grootte’, nooit ‘passend op pagina’.
    pl: Drukuj w skali 100% („rzeczywisty rozmiar”), nigdy z opcją „dopasuj do strony”.
  step-cut:
    printed-by: [cut]
    en: Use card stock for what you cut out, and cut along the marks.
    it: Usa del cartoncino per ciò che va ritagliato, e taglia seguendo i segni.
    de: Nimm Karton für alles, was du ausschneidest, und schneide entlang der Marken.
    fr: Prenez du papier cartonné pour ce qui se découpe, et coupez en suivant les repères.
    es: Usa cartulina para lo que se recorta y corta siguiendo las marcas.
    pt: Use cartolina para o que for recortar e corte pelas marcas.
    nl: Gebruik stevig papier voor wat je uitknipt, en snijd langs de tekens.
    pl: Elementy do wycięcia drukuj na kartonie i tnij według znaczników.
  step-duplex:
    printed-by: [cut]
    en: Try one two-sided sheet on plain paper first, to see that fronts and backs line up.
    it: Prova prima un foglio fronte-retro su carta comune, per vedere se fronte e retro combaciano.
    de: Teste zuerst einen beidseitigen Bogen auf Normalpapier und prüfe, ob beide Seiten übereinanderliegen.
    fr: Essayez d’abord une feuille recto verso sur papier ordinaire, pour vérifier l’alignement.
    es: Prueba antes una hoja a doble cara en papel normal, para ver si las dos caras coinciden.
    pt: Teste primeiro uma folha frente e verso em papel comum, para ver se os lados coincidem.
    nl: Probeer eerst één dubbelzijdig vel op gewoon papier, om te zien of beide kanten gelijk liggen.
    pl: Najpierw wydrukuj jeden arkusz dwustronnie na zwykłym papierze i sprawdź, czy strony się pokrywają.
  step-fold:
    printed-by: [cut]
    en: Fold each sheet on the dashed line and glue it, before you cut.
    it: Prima di tagliare, piega ogni foglio sul tratteggio e incollalo.
    de: Falte jeden Bogen an der gestrichelten Linie und klebe ihn zusammen, bevor du schneidest.
    fr: Pliez chaque feuille sur les pointillés et collez-la avant de couper.
    es: Dobla cada hoja por la línea discontinua y pégala antes de cortar.
    pt: Dobre cada folha pela linha tracejada e cole-a antes de cortar.
    nl: Vouw elk vel op de stippellijn en lijm het voordat je snijdt.
    pl: Przed cięciem złóż każdy arkusz wzdłuż linii przerywanej i sklej go.
  step-sleeves:
    printed-by: [deck]
    en: Slide each card into a sleeve, in front of a spare playing card.
    it: Infila ogni carta in una bustina, davanti a una carta da gioco che non usi.
    de: Stecke jede Karte vor eine übrige Spielkarte in eine Hülle.
    fr: Glissez chaque carte dans un protège-carte, devant une carte à jouer inutilisée.
    es: Mete cada carta en una funda, delante de un naipe que te sobre.
    pt: Coloque cada carta num protetor, à frente de uma carta de baralho que sobre.
    nl: Schuif elke kaart in een sleeve, voor een speelkaart die je over hebt.
    pl: Wsuń każdą kartę do koszulki, przed niepotrzebną kartę do gry.
  step-booklet:
    printed-by: [document]
    en: Stack the booklet’s sheets in order, fold them in half and staple the fold.
    it: Impila in ordine i fogli del libretto, piegali a metà e spillali sulla piega.
    de: Lege die Bögen des Hefts der Reihe nach aufeinander, falte sie mittig und hefte sie im Falz.
    fr: Empilez les feuilles du livret dans l’ordre, pliez-les en deux et agrafez le pli.
    es: Apila en orden las hojas del cuadernillo, dóblalas por la mitad y grapa el pliegue.
    pt: Empilhe as folhas do livreto por ordem, dobre-as ao meio e prenda a dobra.
    nl: Leg de vellen van het boekje op volgorde, vouw ze dubbel en niet ze in de vouw.
    pl: Ułóż arkusze książeczki po kolei, złóż je na pół i zszyj na zgięciu.
  step-board:
    printed-by: [board]
    en: Trim the board’s sheets at their marks, and join them as their margins show.
    it: Rifila i fogli del tabellone ai segni e uniscili come indicato nei margini.
    de: Beschneide die Bögen des Spielplans an den Marken und füge sie zusammen, wie es ihr Rand zeigt.
    fr: Recoupez les feuilles du plateau aux repères, et assemblez-les comme l’indiquent leurs marges.
    es: Recorta las hojas del tablero por las marcas y únelas como indican sus márgenes.
    pt: Apare as folhas do tabuleiro pelas marcas e junte-as como as margens indicam.
    nl: Snijd de vellen van het bord bij op de tekens, en verbind ze zoals in de marge staat.
    pl: Przytnij arkusze planszy według znaczników i połącz je tak, jak pokazują marginesy.
  step-box:
    printed-by: [box]
    en: Cut the box on its solid lines, fold the dashed ones and glue the tabs.
    it: Ritaglia la scatola sulle linee continue, piega quelle tratteggiate e incolla le linguette.
    de: Schneide die Schachtel an den durchgezogenen Linien aus, falte die gestrichelten und klebe die Laschen.
    fr: Découpez la boîte sur les traits pleins, pliez sur les pointillés et collez les languettes.
    es: Recorta la caja por las líneas continuas, dobla las discontinuas y pega las solapas.
    pt: Recorte a caixa pelas linhas contínuas, dobre as tracejadas e cole as abas.
    nl: Knip het doosje uit langs de doorgetrokken lijnen, vouw de stippellijnen en lijm de plakranden.
    pl: Wytnij pudełko wzdłuż linii ciągłych, zagnij przerywane i sklej zakładki.
  step-pages:
    printed-by: [document]
    en: Rules and aids go on plain paper. To use both sides, flip upright pages on the long edge.
    it: Regole e schede vanno su carta comune. Per il fronte-retro, gira le pagine verticali sul lato lungo.
    de: Regeln und Spielhilfen kommen auf Normalpapier. Für beidseitigen Druck wende Hochformat über die lange Kante.
    fr: Règles et aides vont sur papier ordinaire. En recto verso, retournez les pages en portrait sur le bord long.
    es: Las reglas y ayudas van en papel normal. A doble cara, voltea las páginas verticales por el borde largo.
    pt: Regras e resumos vão em papel comum. Em frente e verso, vire as páginas verticais pela borda longa.
    nl: Regels en overzichten gaan op gewoon papier. Draai staande pagina’s bij dubbelzijdig om de lange zijde.
    pl: Zasady i pomoce drukuj na zwykłym papierze. Strony pionowe obracaj wzdłuż długiej krawędzi.
  step-weight:
    printed-by: [cut]
    en: A good weight is 200 to 300 g/m².
    it: Va bene una grammatura da 200 a 300 g/m².
    de: Gut geeignet sind 200 bis 300 g/m².
    fr: Un grammage de 200 à 300 g/m² convient.
    es: Va bien un gramaje de 200 a 300 g/m².
    pt: Uma boa gramatura é de 200 a 300 g/m².
    nl: Een goed gewicht is 200 tot 300 g/m².
    pl: Dobra gramatura to od 200 do 300 g/m².
  step-box-stock:
    printed-by: [box]
    en: Print the box on card stock of 200 to 300 g/m².
    it: Stampa la scatola su cartoncino da 200 a 300 g/m².
    de: Drucke die Schachtel auf Karton mit 200 bis 300 g/m².
    fr: Imprimez la boîte sur du papier cartonné de 200 à 300 g/m².
    es: Imprime la caja en cartulina de 200 a 300 g/m².
    pt: Imprima a caixa em cartolina de 200 a 300 g/m².
    nl: Print het doosje op karton van 200 tot 300 g/m².
    pl: Pudełko drukuj na kartonie o gramaturze od 200 do 300 g/m².
  step-plain:
    printed-by: [deck]
    en: For cards that go in sleeves, plain paper is enough.
    it: Per le carte da imbustare basta la carta comune.
    de: Für Karten, die in Hüllen kommen, reicht Normalpapier.
    fr: Pour les cartes sous protège-cartes, du papier ordinaire suffit.
    es: Para las cartas que van en fundas basta con papel normal.
    pt: Para as cartas que vão em protetores, basta papel comum.
    nl: Voor kaarten die in sleeves gaan is gewoon papier genoeg.
    pl: Na karty wkładane do koszulek wystarczy zwykły papier.
  step-one-sided:
    printed-by: [cut]
    en: For a file marked “one-sided”, turn two-sided printing off.
    it: Per i file da stampare su un lato solo, disattiva il fronte-retro.
    de: Schalte für einseitige Dateien den beidseitigen Druck aus.
    fr: Pour un fichier en recto seul, désactivez le recto verso.
    es: Para los archivos a una cara, desactiva la impresión a doble cara.
    pt: Para os arquivos de um só lado, desative a impressão frente e verso.
    nl: Zet dubbelzijdig printen uit voor enkelzijdige bestanden.
    pl: Dla plików jednostronnych wyłącz druk dwustronny.
  step-flip-long:
    en: For a file marked “two-sided”, print on both sides and flip on the long edge.
    it: Per i file fronte-retro, stampa su entrambi i lati girando il foglio sul lato lungo.
    de: Drucke beidseitige Dateien auf beide Seiten, und wende über die lange Kante.
    fr: Pour un fichier recto verso, imprimez des deux côtés en retournant sur le bord long.
    es: Imprime los archivos a doble cara por ambos lados, volteando por el borde largo.
    pt: Imprima os arquivos frente e verso dos dois lados, virando pela borda longa.
    nl: Print dubbelzijdige bestanden op beide kanten, en draai om de lange zijde.
    pl: Pliki dwustronne drukuj po obu stronach, obracając wzdłuż długiej krawędzi.
  step-flip-short:
    en: For a file marked “two-sided”, print on both sides and flip on the short edge.
    it: Per i file fronte-retro, stampa su entrambi i lati girando il foglio sul lato corto.
    de: Drucke beidseitige Dateien auf beide Seiten, und wende über die kurze Kante.
    fr: Pour un fichier recto verso, imprimez des deux côtés en retournant sur le bord court.
    es: Imprime los archivos a doble cara por ambos lados, volteando por el borde corto.
    pt: Imprima os arquivos frente e verso dos dois lados, virando pela borda curta.
    nl: Print dubbelzijdige bestanden op beide kanten, en draai om de korte zijde.
    pl: Pliki dwustronne drukuj po obu stronach, obracając wzdłuż krótkiej krawędzi.
  step-trim:
    printed-by: [cut]
    en: Cut the pieces out along the marks.
    it: Ritaglia i pezzi seguendo i segni.
    de: Schneide die Teile entlang der Marken aus.
    fr: Découpez les pièces en suivant les repères.
    es: Recorta las piezas siguiendo las marcas.
    pt: Recorte as peças pelas marcas.
    nl: Snijd de onderdelen uit langs de tekens.
    pl: Wytnij elementy według znaczników.
  step-way-up:
    printed-by: [deck]
    en: Keep them all the same way up as on the sheet.
    it: Tienile tutte nello stesso verso che hanno sul foglio.
    de: Lass alle so herum, wie sie auf dem Bogen liegen.
    fr: Gardez-les toutes dans le même sens que sur la feuille.
    es: Mantenlas todas en el mismo sentido que en la hoja.
    pt: Mantenha todas no mesmo sentido em que estão na folha.
    nl: Houd ze allemaal in dezelfde richting als op het vel.
    pl: Wszystkie ułóż w tę samą stronę, co na arkuszu.
  step-backs:
    printed-by: [deck]
    en: In clear sleeves, slide each card’s back in behind, facing out and the same way up as its front.
    it: Nelle bustine trasparenti, infila dietro ogni carta il suo retro, rivolto in fuori e nello stesso verso del fronte.
    de: Stecke bei klaren Hüllen die Rückseite dahinter, mit dem Bild nach außen und so herum wie die Vorderseite.
    fr: Dans un protège-carte transparent, glissez le verso derrière, face visible et dans le même sens que le recto.
    es: En fundas transparentes, mete detrás el reverso de cada carta, hacia fuera y en el mismo sentido que el anverso.
    pt: Em protetores transparentes, ponha atrás o verso de cada carta, para fora e no mesmo sentido da frente.
    nl: Schuif bij doorzichtige sleeves de achterkant erachter, naar buiten en in dezelfde richting als de voorkant.
    pl: Do przezroczystej koszulki wsuń z tyłu rewers, obrazkiem na zewnątrz i w tę samą stronę co awers.
  backs-hint:
    printed-by: [deck]
    en: The backs, for clear sleeves, in the same order as the fronts.
    it: Il retro delle carte, per le bustine trasparenti, nello stesso ordine del fronte.
    de: Die Rückseiten für klare Hüllen, in der Reihenfolge der Vorderseiten.
    fr: Les versos, pour protège-cartes transparents, dans l’ordre des rectos.
    es: Los reversos, para fundas transparentes, en el orden de los anversos.
    pt: Os versos, para protetores transparentes, na ordem das frentes.
    nl: De achterkanten, voor doorzichtige sleeves, in de volgorde van de voorkanten.
    pl: Rewersy do przezroczystych koszulek, w tej samej kolejności co awersy.
  box-none:
    printed-by: [box]
    en: The box is for cards without sleeves. Sleeved cards do not fit.
    it: La scatola è per carte senza bustine. Quelle imbustate non ci stanno.
    de: Die Schachtel ist für Karten ohne Hüllen. Mit Hüllen passen sie nicht hinein.
    fr: La boîte est pour des cartes sans protège-cartes. Avec, elles n’y entrent pas.
    es: La caja es para cartas sin fundas. Con fundas no caben.
    pt: A caixa é para cartas sem protetores. Com eles, não cabem.
    nl: Het doosje is voor kaarten zonder sleeves. Met sleeves passen ze niet.
    pl: Pudełko jest na karty bez koszulek. W koszulkach się nie zmieszczą.
  box-thin:
    printed-by: [box]
    en: The box has room for cards in thin sleeves.
    it: Nella scatola stanno anche le carte in bustine sottili.
    de: Die Schachtel hat Platz für Karten in dünnen Hüllen.
    fr: La boîte peut contenir les cartes sous protège-cartes fins.
    es: En la caja caben las cartas con fundas finas.
    pt: Na caixa cabem as cartas com protetores finos.
    nl: In het doosje passen kaarten in dunne sleeves.
    pl: Pudełko mieści karty w cienkich koszulkach.
  box-thick:
    printed-by: [box]
    en: The box has room for cards in thick sleeves.
    it: Nella scatola stanno anche le carte in bustine spesse.
    de: Die Schachtel hat Platz für Karten in dicken Hüllen.
    fr: La boîte peut contenir les cartes sous protège-cartes épais.
    es: En la caja caben las cartas con fundas gruesas.
    pt: Na caixa cabem as cartas com protetores grossos.
    nl: In het doosje passen kaarten in dikke sleeves.
    pl: Pudełko mieści karty w grubych koszulkach.
  box-depth:
    printed-by: [box]
    en: It takes a pile of up to {depth} mm, so measure yours first.
    it: "Contiene un mazzo alto fino a {depth} mm: misura prima il tuo."
    de: Sie fasst einen Stapel bis {depth} mm, miss deinen also vorher.
    fr: Elle reçoit une pile de {depth} mm au plus, mesurez donc d’abord la vôtre.
    es: Admite un mazo de hasta {depth} mm, así que mide antes el tuyo.
    pt: Leva um baralho de até {depth} mm, por isso meça antes o seu.
    nl: Er past een stapel tot {depth} mm in, dus meet eerst de jouwe.
    pl: Wejdzie do niego stos do {depth} mm, więc najpierw zmierz swój.
  other-files:
    en: "The other files are the same things, to print in other ways. Their names say how:"
    it: "Gli altri file sono le stesse cose, da stampare in altri modi. Il nome dice come:"
    de: "Die anderen Dateien enthalten dasselbe für andere Druckarten. Ihr Name sagt, für welche:"
    fr: "Les autres fichiers ont le même contenu, à imprimer autrement. Leur nom dit comment :"
    es: "Los demás archivos son lo mismo, para imprimir de otras formas. Su nombre dice cómo:"
    pt: "Os outros arquivos são o mesmo, para imprimir de outras formas. O nome diz como:"
    nl: "De andere bestanden zijn hetzelfde, om anders te printen. Hun naam zegt hoe:"
    pl: "Pozostałe pliki to te same elementy do innych sposobów druku. Mówi o tym ich nazwa:"
  still-right:
    en: Nothing that you printed needs to be replaced.
    it: Non devi sostituire nulla di ciò che hai stampato.
    de: Du musst nichts ersetzen, was du gedruckt hast.
    fr: Rien de ce que vous avez imprimé n’est à remplacer.
    es: No hace falta sustituir nada de lo que imprimiste.
    pt: Não é preciso substituir nada do que imprimiu.
    nl: Je hoeft niets te vervangen van wat je hebt geprint.
    pl: Nie musisz wymieniać niczego, co masz wydrukowane.
  new-since:
    en: "New since your revision: {parts}."
    it: "Novità dopo la tua revisione: {parts}."
    de: "Neu seit deiner Revision: {parts}."
    fr: "Nouveau depuis votre révision : {parts}."
    es: "Novedades desde tu revisión: {parts}."
    pt: "Novidades desde a sua revisão: {parts}."
    nl: "Nieuw sinds jouw revisie: {parts}."
    pl: "Nowości od twojej wersji: {parts}."
  unofficial:
    en: "Unofficial. To play, you need the published game: {game}."
    it: "Non ufficiale. Per giocare serve il gioco originale: {game}."
    de: "Inoffiziell. Zum Spielen brauchst du das Originalspiel: {game}."
    fr: "Non officiel. Pour jouer, il vous faut le jeu édité : {game}."
    es: "No oficial. Para jugar necesitas el juego original: {game}."
    pt: "Não oficial. Para jogar, é preciso ter o jogo original: {game}."
    nl: "Onofficieel. Om te spelen heb je het originele spel nodig: {game}."
    pl: "Materiał nieoficjalny. Do gry potrzebny jest oryginał: {game}."
  license:
    en: Terms of use
    it: Condizioni d’uso
    de: Nutzungsbedingungen
    fr: Conditions d’utilisation
    es: Condiciones de uso
    pt: Termos de uso
    nl: Gebruiksvoorwaarden
    pl: Warunki korzystania
  read:
    printed-by: [document]
    en: "Read: {title}"
    it: "Leggi: {title}"
    de: "Lesen: {title}"
    fr: "Lire : {title}"
    es: "Leer: {title}"
    pt: "Ler: {title}"
    nl: "Lees: {title}"
    pl: "Czytaj: {title}"
  pictures:
    en: A closer look
    it: Da vicino
    de: Aus der Nähe
    fr: De plus près
    es: De cerca
    pt: De perto
    nl: Van dichtbij
    pl: Z bliska
  errata:
    en: Already printed it?
    it: L’hai già stampato?
    de: Schon gedruckt?
    fr: "Déjà imprimé ?"
    es: ¿Ya lo has impreso?
    pt: Já imprimiu?
    nl: Al geprint?
    pl: Masz już wydruk?
  errata-hint:
    en: Look for the revision in your copy’s small print, and print only what has changed.
    it: Cerca la revisione nelle scritte in piccolo della tua copia, e stampa solo ciò che è cambiato.
    de: Suche die Revision im Kleingedruckten deines Exemplars und drucke nur, was sich geändert hat.
    fr: Cherchez la révision dans les petits caractères de votre exemplaire, et n’imprimez que ce qui a changé.
    es: Busca la revisión en la letra pequeña de tu copia e imprime solo lo que ha cambiado.
    pt: Procure a revisão nas letras pequenas da sua cópia e imprima só o que mudou.
    nl: Zoek de revisie in de kleine lettertjes van je exemplaar, en print alleen wat er is veranderd.
    pl: Znajdź numer wersji w drobnym druku swojego egzemplarza i wydrukuj tylko to, co się zmieniło.
  own:
    en: I own revision {revision}
    it: Ho la revisione {revision}
    de: Ich habe Revision {revision}
    fr: J’ai la révision {revision}
    es: Tengo la revisión {revision}
    pt: Tenho a revisão {revision}
    nl: Ik heb revisie {revision}
    pl: Mam wersję {revision}
  current:
    en: Your copy is up to date.
    it: La tua copia è aggiornata.
    de: Dein Exemplar ist aktuell.
    fr: Votre exemplaire est à jour.
    es: Tu copia está al día.
    pt: A sua cópia está atualizada.
    nl: Je exemplaar is actueel.
    pl: Twój egzemplarz jest aktualny.
  update:
    en: "All you need, in one file: {parts}"
    it: "Tutto quello che serve, in un solo file: {parts}"
    de: "Alles Nötige in einer Datei: {parts}"
    fr: "Tout le nécessaire, en un seul fichier : {parts}"
    es: "Todo lo necesario, en un solo archivo: {parts}"
    pt: "Tudo o que é preciso, num só ficheiro: {parts}"
    nl: "Alles wat je nodig hebt, in één bestand: {parts}"
    pl: "Wszystko, czego trzeba, w jednym pliku: {parts}"
  read-errata:
    en: The errata sheet says what has changed, and what to print again.
    it: Il foglio di errata dice che cosa è cambiato e che cosa ristampare.
    de: Das Errata-Blatt sagt dir, was sich geändert hat und was du neu druckst.
    fr: La feuille d’errata indique ce qui a changé et ce qu’il faut réimprimer.
    es: La hoja de erratas dice qué ha cambiado y qué hay que reimprimir.
    pt: A folha de errata diz o que mudou e o que imprimir de novo.
    nl: Op het erratablad staat wat er is veranderd en wat je opnieuw print.
    pl: Errata podaje, co się zmieniło i co wydrukować ponownie.
  print-again:
    en: The game has changed since. Print it again from the files above.
    it: Da allora il gioco è cambiato. Ristampalo con i file qui sopra.
    de: Das Spiel hat sich seitdem geändert. Drucke es mit den Dateien oben neu.
    fr: Le jeu a changé depuis. Réimprimez-le avec les fichiers ci-dessus.
    es: El juego ha cambiado desde entonces. Vuelve a imprimirlo con los archivos de arriba.
    pt: O jogo mudou desde então. Imprima-o de novo com os arquivos acima.
    nl: Het spel is sindsdien veranderd. Print het opnieuw met de bestanden hierboven.
    pl: Gra od tamtej pory się zmieniła. Wydrukuj ją ponownie z plików powyżej.
  missing-language:
    en: Is your language missing?
    it: Manca la tua lingua?
    de: Fehlt deine Sprache?
    fr: "Votre langue manque ?"
    es: ¿Falta tu idioma?
    pt: Falta o seu idioma?
    nl: Ontbreekt jouw taal?
    pl: Brakuje twojego języka?
  translate-hint:
    en: You can translate this game in your browser, with nothing to install.
    it: Puoi tradurre questo gioco nel browser, senza installare nulla.
    de: Du kannst dieses Spiel im Browser übersetzen, ohne etwas zu installieren.
    fr: Vous pouvez traduire ce jeu dans votre navigateur, sans rien installer.
    es: Puedes traducir este juego en el navegador, sin instalar nada.
    pt: Pode traduzir este jogo no navegador, sem instalar nada.
    nl: Je kunt dit spel in je browser vertalen, zonder iets te installeren.
    pl: Możesz przetłumaczyć tę grę w przeglądarce, niczego nie instalując.
  translate:
    en: Translate it
    it: Traducilo
    de: Jetzt übersetzen
    fr: Le traduire
    es: Traducirlo
    pt: Traduzir
    nl: Vertaal het
    pl: Przetłumacz
  credits:
    en: Credits
    it: Crediti
    de: Mitwirkende
    fr: Crédits
    es: Créditos
    pt: Créditos
    nl: Colofon
    pl: Twórcy
  cover:
    en: Cover picture
    it: Immagine di copertina
    de: Titelbild
    fr: Image de couverture
    es: Imagen de portada
    pt: Imagem de capa
    nl: Omslagafbeelding
    pl: Okładka
  made-with:
    en: Made with Rulepress
    it: Fatto con Rulepress
    de: Erstellt mit Rulepress
    fr: Réalisé avec Rulepress
    es: Hecho con Rulepress
    pt: Feito com Rulepress
    nl: Gemaakt met Rulepress
    pl: Złożono w Rulepress
