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
