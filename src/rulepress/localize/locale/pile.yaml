# The words of a draw pile on a published site. The translations are model-written.
where: on the game's website, where a deck is played on the screen
printed-by: [deck.is_draw_pile]
on-request: true
words:
  play:
    en: "Play on the screen: {title}"
    it: "Gioca sullo schermo: {title}"
    de: "Am Bildschirm spielen: {title}"
    fr: "Jouer à l’écran : {title}"
    es: "Jugar en pantalla: {title}"
    pt: "Jogar no navegador: {title}"
    nl: "Speel op het scherm: {title}"
    pl: "Graj na ekranie: {title}"
  draw:
    en: Draw a card
    it: Pesca una carta
    de: Karte ziehen
    fr: Piocher une carte
    es: Robar una carta
    pt: Tirar uma carta
    nl: Trek een kaart
    pl: Dobierz kartę
  reshuffle:
    en: Shuffle the discards
    it: Rimescola gli scarti
    de: Ablagestapel mischen
    fr: Mélanger la défausse
    es: Barajar los descartes
    pt: Baralhar os descartes
    nl: Schud de aflegstapel
    pl: Przetasuj odrzucone
  shuffle:
    en: Shuffle all
    it: Mescola tutto
    de: Alle mischen
    fr: Tout mélanger
    es: Barajar todo
    pt: Baralhar tudo
    nl: Schud alles
    pl: Potasuj całość
  take-back:
    en: Take back
    it: Annulla
    de: Rückgängig
    fr: Annuler
    es: Deshacer
    pt: Desfazer
    nl: Neem terug
    pl: Cofnij
  turn-deck:
    en: Turn the deck
    it: Ruota il mazzo
    de: Stapel drehen
    fr: Faire pivoter la pioche
    es: Girar el mazo
    pt: Girar o baralho
    nl: Draai de stapel
    pl: Obróć talię
  turn-card:
    en: Turn the card
    it: Ruota la carta
    de: Karte drehen
    fr: Faire pivoter la carte
    es: Girar la carta
    pt: Girar a carta
    nl: Draai de kaart
    pl: Obróć kartę
  flip-card:
    en: Show its other side
    it: Mostra l’altro lato
    de: Andere Seite zeigen
    fr: Voir l’autre face
    es: Ver la otra cara
    pt: Ver o outro lado
    nl: Toon de andere kant
    pl: Pokaż drugą stronę
  left:
    en: "Left:"
    it: "Nel mazzo:"
    de: "Übrig:"
    fr: "Reste :"
    es: "Quedan:"
    pt: "Restam:"
    nl: "Over:"
    pl: "Zostało:"
  turned:
    en: Turned
    it: Ruotato
    de: Gedreht
    fr: Pivotée
    es: Girado
    pt: Girado
    nl: Gedraaid
    pl: Obrócona
  discards:
    en: "Discards:"
    it: "Scarti:"
    de: "Ablagestapel:"
    fr: "Défausse :"
    es: "Descartes:"
    pt: "Descartes:"
    nl: "Aflegstapel:"
    pl: "Odrzucone:"
  turn-hint:
    en: Shuffling all the cards turns the deck back as it began. Shuffling the discards, when it runs out, keeps it as it is turned.
    it: Se mescoli tutto, il mazzo torna nel verso iniziale. Se rimescoli gli scarti quando finisce, resta nel verso in cui si trova.
    de: Mischst du alle Karten, liegt der Stapel wieder wie zu Beginn. Ist er leer und du mischst den Ablagestapel, bleibt seine Ausrichtung erhalten.
    fr: Tout mélanger remet la pioche dans son sens de départ. Quand elle est vide, mélanger la défausse conserve son sens actuel.
    es: Al barajar todo, el mazo vuelve a su orientación inicial. Si se agota y barajas los descartes, conserva su orientación.
    pt: Ao baralhar tudo, o baralho volta à orientação inicial. Quando acaba, baralhar os descartes mantém a orientação.
    nl: Schud je alles, dan ligt de stapel weer zoals aan het begin. Is hij op en schud je de aflegstapel, dan blijft de richting gelijk.
    pl: Potasowanie całości przywraca początkowe ułożenie talii. Gdy talia się skończy, przetasowanie odrzuconych kart zachowuje jej ułożenie.
  changed:
    en: The deck has changed since you last played. Your game goes on with its present cards.
    it: Il mazzo è cambiato dall’ultima volta. La partita continua con le carte attuali.
    de: Der Stapel hat sich seit dem letzten Mal geändert. Deine Partie geht mit den aktuellen Karten weiter.
    fr: Le paquet a changé depuis la dernière fois. La partie continue avec les cartes actuelles.
    es: El mazo ha cambiado desde la última vez. La partida sigue con las cartas actuales.
    pt: O baralho mudou desde a última vez. A partida continua com as cartas atuais.
    nl: De stapel is sinds de vorige keer veranderd. Je spel gaat verder met de huidige kaarten.
    pl: Talia zmieniła się od ostatniego razu. Gra toczy się dalej z aktualnymi kartami.
  unsaved:
    en: This browser cannot save your game, so keep the page open.
    it: "Questo browser non può salvare la partita: tieni aperta la pagina."
    de: Dieser Browser kann deine Partie nicht speichern. Lass die Seite geöffnet.
    fr: Ce navigateur ne peut pas enregistrer la partie. Gardez la page ouverte.
    es: Este navegador no puede guardar la partida. Mantén la página abierta.
    pt: Este navegador não consegue guardar a partida. Mantenha a página aberta.
    nl: Deze browser kan je spel niet bewaren. Houd de pagina open.
    pl: Ta przeglądarka nie może zapisać gry. Nie zamykaj strony.
  needs-script:
    en: Turn on JavaScript to play.
    it: Per giocare, attiva JavaScript.
    de: Aktiviere JavaScript, um zu spielen.
    fr: Activez JavaScript pour jouer.
    es: Activa JavaScript para jugar.
    pt: Ative o JavaScript para jogar.
    nl: Zet JavaScript aan om te spelen.
    pl: Włącz JavaScript, aby grać.
