iron: {other: iron, icon: iron}
coin: {one: coin, other: coins, icon: coin}
