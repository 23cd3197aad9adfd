sheep: {one: pecora, other: pecore, icon: wool}
cheese: {one: formaggio, other: formaggi, icon: cheese.svg}
point: {one: punto, other: punti, icon: points}
