coin: {one: coin, other: coins, icon: coin.svg}
fish: {other: fish, icon: fish.svg}
sail: sail
