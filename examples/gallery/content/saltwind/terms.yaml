fish: {one: fish, other: fish, icon: cube blue with dot}
timber: {one: timber, other: timber, icon: cube brown with triangle}
salt: {one: salt, other: salt, icon: cube white with ring}
amber: {one: amber, other: amber, icon: gem orange}
coin: {one: coin, other: coins, icon: coin}
fame: {one: fame, other: fame, icon: points}
sailor: {one: sailor, other: sailors, icon: meeple blue}
favor: {one: favor, other: favors, icon: star}

# What the two Automas test and do.
ahead: {other: ahead, icon: crown}
behind: {other: behind, icon: hourglass}
sail: {other: Set sail, icon: ship}
deliver: {other: Deliver, icon: barrel}
build: {other: Build, icon: hammer}
sell: {other: Sell fish, icon: coins}
