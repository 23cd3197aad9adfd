# Words that Rulepress prints in documents. The translations are model-written.
where: in rules and aids
printed-by: [document.uses_library]
words:
  contents:
    printed-by: [document.has_contents]
    en: Contents
    it: Indice
    de: Inhalt
    fr: Sommaire
    es: Índice
    pt: Índice
    nl: Inhoud
    pl: Spis treści
  page:
    printed-by: [document.is_markdown]
    en: "page {page}"
    it: "pagina {page}"
    de: "Seite {page}"
    fr: "page {page}"
    es: "página {page}"
    pt: "página {page}"
    nl: "pagina {page}"
    pl: "strona {page}"
  example: {en: Example, it: Esempio, de: Beispiel, fr: Exemple, es: Ejemplo, pt: Exemplo, nl: Voorbeeld, pl: Przykład}
  total: {en: Total, it: Totale, de: Summe, fr: Total, es: Total, pt: Total, nl: Totaal, pl: Suma}
