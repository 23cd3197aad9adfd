# yaml-language-server: $schema=../../schemas/terms.json
# In ogni testo, {2 stone} stampa una quantità, {stone} il nome e {:stone} l’icona.
stone: {one: pietra, other: pietre, icon: stone}
coin: {one: moneta, other: monete, icon: coin}
