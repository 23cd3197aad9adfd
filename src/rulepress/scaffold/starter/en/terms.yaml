# yaml-language-server: $schema=../../schemas/terms.json
# In any text, {2 stone} prints an amount, {stone} the name and {:stone} the icon.
stone: {one: stone, other: stones, icon: stone}
coin: {one: coin, other: coins, icon: coin}
