wood: {other: wood, icon: wood}
stone: {other: stone, icon: cube gray}
grain: {other: grain, icon: grain}
coin: {one: coin, other: coins, icon: coin}
point: {one: point, other: points, icon: points}
advance: {other: advance, icon: advance}
build: {other: build, icon: hammer}
ahead: {other: ahead, icon: flag}
