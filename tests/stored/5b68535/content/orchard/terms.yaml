apple: {one: apple, other: apples, icon: apple}
coin: {one: coin, other: coins, icon: coin}
wood: {one: log, other: logs, icon: cube brown}
