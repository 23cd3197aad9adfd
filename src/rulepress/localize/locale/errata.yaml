# The words that Rulepress prints on errata sheets. The translations are model-written.
where: on errata sheets
printed-by: [game]
on-request: true
words:
  title:
    en: Errata
    it: Errata corrige
    de: Errata
    fr: Errata
    es: Fe de erratas
    pt: Errata
    nl: Errata
    pl: Errata
  since:
    en: For owners of revision {revision}
    it: Per chi ha la revisione {revision}
    de: Für alle, die Fassung {revision} besitzen
    fr: Si vous avez la révision {revision}
    es: Para quien tenga la revisión {revision}
    pt: Para quem tem a revisão {revision}
    nl: Voor wie revisie {revision} heeft
    pl: Dla posiadaczy wersji {revision}
  what:
    en: What changed
    it: Che cosa cambia
    de: Was sich ändert
    fr: Ce qui change
    es: Qué cambia
    pt: O que muda
    nl: Wat verandert
    pl: Co się zmienia
  old:
    en: Before
    it: Prima
    de: Vorher
    fr: Avant
    es: Antes
    pt: Antes
    nl: Was
    pl: Było
  new:
    en: Now
    it: Ora
    de: Jetzt
    fr: Maintenant
    es: Ahora
    pt: Agora
    nl: Nu
    pl: Jest
  to-do:
    en: What to do
    it: Che cosa fare
    de: Was zu tun ist
    fr: Que faire
    es: Qué hacer
    pt: O que fazer
    nl: Wat te doen
    pl: Co zrobić
  replace:
    en: "**Replace** {cards}."
    it: "**Sostituisci** {cards}."
    de: "**Ersetzen:** {cards}."
    fr: "**Remplacez** {cards}."
    es: "**Sustituye** {cards}."
    pt: "**Substitua** {cards}."
    nl: "**Vervang** {cards}."
    pl: "**Wymień:** {cards}."
  add:
    en: "**Add** {cards}."
    it: "**Aggiungi** {cards}."
    de: "**Hinzufügen:** {cards}."
    fr: "**Ajoutez** {cards}."
    es: "**Añade** {cards}."
    pt: "**Acrescente** {cards}."
    nl: "**Voeg toe:** {cards}."
    pl: "**Dodaj:** {cards}."
  discard:
    en: "**Throw away** {cards}."
    it: "**Elimina** {cards}."
    de: "**Aussortieren:** {cards}."
    fr: "**Jetez** {cards}."
    es: "**Desecha** {cards}."
    pt: "**Elimine** {cards}."
    nl: "**Gooi weg:** {cards}."
    pl: "**Wyrzuć:** {cards}."
  reprint:
    en: "**Print again:** {documents}."
    it: "**Da ristampare:** {documents}."
    de: "**Neu drucken:** {documents}."
    fr: "**À réimprimer :** {documents}."
    es: "**Vuelve a imprimir:** {documents}."
    pt: "**Imprima de novo:** {documents}."
    nl: "**Opnieuw afdrukken:** {documents}."
    pl: "**Wydrukuj ponownie:** {documents}."
  print:
    en: "**Print, as it is new:** {documents}."
    it: "**Stampa le novità:** {documents}."
    de: "**Neu dabei, bitte drucken:** {documents}."
    fr: "**Nouveau, à imprimer :** {documents}."
    es: "**Imprime las novedades:** {documents}."
    pt: "**Imprima as novidades:** {documents}."
    nl: "**Nieuw, dus afdrukken:** {documents}."
    pl: "**Wydrukuj nowości:** {documents}."
  retire:
    en: "**No longer used:** {documents}."
    it: "**Non serve più:** {documents}."
    de: "**Entfällt:** {documents}."
    fr: "**Ne sert plus :** {documents}."
    es: "**Ya no se usa:** {documents}."
    pt: "**Já não se usa:** {documents}."
    nl: "**Niet meer nodig:** {documents}."
    pl: "**Już niepotrzebne:** {documents}."
  sheets:
    en: The new cards are on the reprint sheets that come with this page.
    it: Le carte nuove sono nei fogli di ristampa che accompagnano questa pagina.
    de: Die neuen Karten stehen auf den Nachdruckbögen zu dieser Seite.
    fr: Les nouvelles cartes sont sur les feuilles à réimprimer jointes à cette page.
    es: Las cartas nuevas están en las hojas de reimpresión que acompañan a esta página.
    pt: As cartas novas estão nas folhas de reimpressão que acompanham esta página.
    nl: De nieuwe kaarten staan op de herdrukvellen bij deze pagina.
    pl: Nowe karty są na arkuszach dodruku dołączonych do tej strony.
  sheets-of-pieces:
    printed-by: [tokens]
    en: The new pieces are on the reprint sheets that come with this page.
    it: I pezzi nuovi sono nei fogli di ristampa che accompagnano questa pagina.
    de: Die neuen Teile stehen auf den Nachdruckbögen zu dieser Seite.
    fr: Les nouveaux éléments sont sur les feuilles à réimprimer jointes à cette page.
    es: Las piezas nuevas están en las hojas de reimpresión que acompañan a esta página.
    pt: As peças novas estão nas folhas de reimpressão que acompanham esta página.
    nl: De nieuwe onderdelen staan op de herdrukvellen bij deze pagina.
    pl: Nowe elementy są na arkuszach dodruku dołączonych do tej strony.
  update:
    en: "Update for revision {revision}"
    it: "Aggiornamento per la revisione {revision}"
    de: "Aktualisierung für Fassung {revision}"
    fr: "Mise à jour pour la révision {revision}"
    es: "Actualización para la revisión {revision}"
    pt: "Atualização para a revisão {revision}"
    nl: "Update voor revisie {revision}"
    pl: "Aktualizacja dla wersji {revision}"
  replace-all:
    printed-by: [deck]
    en: "**Replace all {count} cards.**"
    it: "**Sostituisci tutte le {count} carte.**"
    de: "**Alle {count} Karten ersetzen.**"
    fr: "**Remplacez les {count} cartes.**"
    es: "**Sustituye las {count} cartas.**"
    pt: "**Substitua todas as {count} cartas.**"
    nl: "**Vervang alle {count} kaarten.**"
    pl: "**Wymień wszystkie karty ({count}).**"
  replace-all-pieces:
    printed-by: [tokens]
    en: "**Replace all {count} pieces.**"
    it: "**Sostituisci tutti i pezzi ({count}).**"
    de: "**Alle {count} Teile ersetzen.**"
    fr: "**Remplacez les {count} éléments.**"
    es: "**Sustituye las {count} piezas.**"
    pt: "**Substitua todas as {count} peças.**"
    nl: "**Vervang alle {count} onderdelen.**"
    pl: "**Wymień wszystkie elementy ({count}).**"
  is-new:
    en: "New: {name}"
    it: "Novità: {name}"
    de: "Neu: {name}"
    fr: "Nouveau : {name}"
    es: "Novedad: {name}"
    pt: "Novidade: {name}"
    nl: "Nieuw: {name}"
    pl: "Nowość: {name}"
  is-removed:
    en: "Removed: {name}"
    it: "Non c’è più: {name}"
    de: "Entfällt: {name}"
    fr: "Suppression : {name}"
    es: "Se elimina: {name}"
    pt: "Deixa de existir: {name}"
    nl: "Vervalt: {name}"
    pl: "Usunięto: {name}"
  renamed:
    en: "{old} is now called {new}."
    it: "{old} ora si chiama {new}."
    de: "{old} heißt jetzt {new}."
    fr: "{old} s’appelle désormais {new}."
    es: "{old} ahora se llama {new}."
    pt: "{old} agora chama-se {new}."
    nl: "{old} heet nu {new}."
    pl: "{old} nazywa się teraz {new}."
  reach:
    en: "This shows in: {places}."
    it: "La modifica compare in: {places}."
    de: "Das betrifft: {places}."
    fr: "Cela concerne : {places}."
    es: "El cambio aparece en: {places}."
    pt: "A alteração aparece em: {places}."
    nl: "Dit is te zien in: {places}."
    pl: "Zmiana dotyczy: {places}."
  moved:
    en: "It has moved."
    it: "Ha cambiato posto."
    de: "Steht jetzt an anderer Stelle."
    fr: "A changé de place."
    es: "Ha cambiado de lugar."
    pt: "Mudou de lugar."
    nl: "Is verplaatst."
    pl: "Przeniesiono."
  icon:
    en: "The icon changed."
    it: "È cambiato il simbolo."
    de: "Das Symbol wurde geändert."
    fr: "L’icône a changé."
    es: "Ha cambiado el icono."
    pt: "O ícone mudou."
    nl: "Het pictogram is gewijzigd."
    pl: "Zmieniła się ikona."
  marking:
    printed-by: [deck.design, tokens]
    en: "The color or icon changed."
    it: "È cambiato il colore o il simbolo."
    de: "Farbe oder Symbol wurde geändert."
    fr: "La couleur ou l’icône a changé."
    es: "Ha cambiado el color o el icono."
    pt: "A cor ou o ícone mudou."
    nl: "De kleur of het pictogram is gewijzigd."
    pl: "Zmienił się kolor lub ikona."
  art:
    en: The art changed.
    it: È cambiata l’illustrazione.
    de: Das Bild wurde geändert.
    fr: L’illustration a changé.
    es: Ha cambiado la ilustración.
    pt: A ilustração mudou.
    nl: De illustratie is gewijzigd.
    pl: Zmieniła się ilustracja.
  pictured:
    en: The picture shows a corrected card or piece.
    it: L’immagine mostra una carta o un pezzo che è stato corretto.
    de: Das Bild zeigt eine korrigierte Karte oder ein korrigiertes Teil.
    fr: L’image montre une carte ou un élément corrigé.
    es: La imagen muestra una carta o pieza corregida.
    pt: A imagem mostra uma carta ou peça corrigida.
    nl: De afbeelding toont een gecorrigeerde kaart of een gecorrigeerd onderdeel.
    pl: Ilustracja pokazuje poprawioną kartę lub element.
  order:
    en: The order changed.
    it: È cambiato l’ordine.
    de: Die Reihenfolge wurde geändert.
    fr: L’ordre a changé.
    es: Ha cambiado el orden.
    pt: A ordem mudou.
    nl: De volgorde is gewijzigd.
    pl: Zmieniła się kolejność.
  layout:
    en: The layout changed.
    it: È cambiata l’impaginazione.
    de: Das Layout wurde geändert.
    fr: La mise en page a changé.
    es: Ha cambiado la maquetación.
    pt: A paginação mudou.
    nl: De opmaak is gewijzigd.
    pl: Zmienił się układ.
  card:
    en: Card {id}
    it: Carta {id}
    de: Karte {id}
    fr: Carte {id}
    es: Carta {id}
    pt: Carta {id}
    nl: Kaart {id}
    pl: Karta {id}
  cards:
    en: Cards
    it: Carte
    de: Karten
    fr: Cartes
    es: Cartas
    pt: Cartas
    nl: Kaarten
    pl: Karty
  all-cards:
    en: All cards
    it: Tutte le carte
    de: Alle Karten
    fr: Toutes les cartes
    es: Todas las cartas
    pt: Todas as cartas
    nl: Alle kaarten
    pl: Wszystkie karty
  field-title:
    en: title
    it: titolo
    de: Titel
    fr: titre
    es: título
    pt: título
    nl: titel
    pl: tytuł
  field-type:
    en: type
    it: tipo
    de: Typ
    fr: type
    es: tipo
    pt: tipo
    nl: type
    pl: typ
  field-cost:
    en: cost
    it: costo
    de: Kosten
    fr: coût
    es: coste
    pt: custo
    nl: kosten
    pl: koszt
  field-text:
    en: text
    it: testo
    de: Text
    fr: texte
    es: texto
    pt: texto
    nl: tekst
    pl: tekst
  field-color:
    en: color
    it: colore
    de: Farbe
    fr: couleur
    es: color
    pt: cor
    nl: kleur
    pl: kolor
  field-back:
    en: back
    it: dorso
    de: Rückseite
    fr: dos
    es: reverso
    pt: verso
    nl: achterkant
    pl: rewers
  field-size:
    en: size
    it: formato
    de: Format
    fr: format
    es: tamaño
    pt: tamanho
    nl: formaat
    pl: format
  field-count:
    en: copies
    it: copie
    de: Anzahl
    fr: exemplaires
    es: copias
    pt: cópias
    nl: aantal
    pl: liczba kopii
  field-flavor:
    printed-by: [deck.design]
    en: flavor text
    it: testo di colore
    de: Stimmungstext
    fr: texte d’ambiance
    es: texto de ambientación
    pt: texto de ambientação
    nl: sfeertekst
    pl: tekst fabularny
  field-points:
    printed-by: [deck.design]
    en: points
    it: punti
    de: Punkte
    fr: points
    es: puntos
    pt: pontos
    nl: punten
    pl: punkty
  field-rank:
    printed-by: [deck.design]
    en: rank
    it: valore
    de: Wert
    fr: valeur
    es: valor
    pt: valor
    nl: waarde
    pl: wartość
  field-suit:
    printed-by: [deck.design]
    en: suit
    it: seme
    de: Farbe
    fr: enseigne
    es: palo
    pt: naipe
    nl: kleur
    pl: kolor
  field-answer:
    printed-by: [deck.design]
    en: answer
    it: risposta
    de: Antwort
    fr: réponse
    es: respuesta
    pt: resposta
    nl: antwoord
    pl: odpowiedź
  field-second:
    printed-by: [deck.design]
    en: second half
    it: seconda metà
    de: zweite Hälfte
    fr: seconde moitié
    es: segunda mitad
    pt: segunda metade
    nl: tweede helft
    pl: druga połowa
  field-formula:
    printed-by: [deck.design]
    en: formula
    it: formula
    de: Formel
    fr: formule
    es: fórmula
    pt: fórmula
    nl: formule
    pl: formuła
