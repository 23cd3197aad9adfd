# The words that Rulepress prints in footers. The translations are model-written.
where: in footers
printed-by: [game]
words:
  revision:
    en: Revision {revision}
    it: Revisione {revision}
    de: Fassung {revision}
    fr: Révision {revision}
    es: Revisión {revision}
    pt: Revisão {revision}
    nl: Revisie {revision}
    pl: Wersja {revision}
  changed:
    en: Revision {revision} with unreleased changes
    it: Revisione {revision} con modifiche non pubblicate
    de: Fassung {revision} mit unveröffentlichten Änderungen
    fr: Révision {revision} avec modifications non publiées
    es: Revisión {revision} con cambios sin publicar
    pt: Revisão {revision} com alterações não publicadas
    nl: Revisie {revision} met ongepubliceerde wijzigingen
    pl: Wersja {revision} z nieopublikowanymi zmianami
  unreleased:
    en: Unreleased
    it: Versione non pubblicata
    de: Unveröffentlicht
    fr: Version non publiée
    es: Versión sin publicar
    pt: Versão não publicada
    nl: Ongepubliceerd
    pl: Wersja nieopublikowana
  draft:
    en: DRAFT
    it: BOZZA
    de: ENTWURF
    fr: BROUILLON
    es: BORRADOR
    pt: RASCUNHO
    nl: CONCEPT
    pl: SZKIC
