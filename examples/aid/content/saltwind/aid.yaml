tide:
  title: A tide
  blocks:
    phases:
      flow:
        income: {icon: coins, title: Income, text: "Take {2 coin} and your rents"}
        crew: {icon: meeple blue, title: Crew, text: "Send out {sailor|sailors}, one at a time"}
        catch: {icon: die-5, title: Catch, text: Roll for every boat at sea}
        deliver: {icon: barrel, title: Deliver, text: "Fill {order|orders} for {fame}"}
        ebb: {icon: moon, title: Ebb, text: Bring everyone home}
    details:
      row:
        crew:
          panel:
            number: 2
            title: Crew
            color: blue
            items:
              place: Put a {sailor} {:sailor} on a free quay or building, and use it at once.
              toll: A rival’s building costs {1 coin}, paid to its owner.
              pass: The first to pass starts the next tide.
        catch:
          panel:
            number: 3
            title: Catch
            color: green
            text: Each boat at sea rolls one die.
            blocks:
              dice:
                track:
                  low: {icon: die-1, caption: storm}
                  mid: {text: 1 fish, caption: "{2}–{3}"}
                  high: {text: 2 fish, caption: "{4}–{5}"}
                  six: {text: 1 amber, caption: "{6}"}
              storm: In a storm, lose {1 timber} or the boat.
        deliver:
          panel:
            number: 4
            title: Deliver
            color: red
            items:
              fill: Pay the fee and the goods on an {order} {:order}, and score it.
              most: Whoever fills the most gains {1 favor}.
              spoil: Then half of your {fish} spoils.

quays:
  title: The quays
  style: left
  blocks:
    list:
      actions:
        sail: {icon: flag, title: Set sail, text: Put a boat to sea., cost: 1 timber, gain: 1 fish}
        pans: {icon: sun, title: Salt pans, text: Never on the last tide., gain: 2 salt}
        market: {icon: swap, title: Market, cost: 2 fish, gain: 5 coin}
        office: {icon: scroll, title: Harbor office, text: "Draw {3} and keep one.", cost: 1 coin, gain: 1 order}
        yard: {icon: hammer, title: Yard, text: Build a tile from the back of this sheet.}

box:
  title: In the box
  style: left
  blocks:
    list:
      components:
        sailors: {count: "{16}", icon: meeple blue, text: sailors}
        goods: {count: "{60}", icon: cubes-3, text: goods}
        coins: {count: "{40}", icon: coins, text: coins}
        tiles: {count: "{15}", icon: tile, text: buildings}

order:
  title: An order
  style: right
  blocks:
    parts:
      callouts:
        card: orders/feast
        width: 44
        items:
          fee: {at: 2 20, title: Fee., text: "The {coin|coins} that you pay to deliver."}
          fame: {at: 98 20, title: Fame., text: Scored when you deliver.}
          goods: {at: 2 84, title: Goods., text: "All at once, from your own store."}
    feast:
      example: >-
        Ines has {4 fish}, {1 salt} and {3 coin}. She delivers the {@orders/feast/title} and scores
        {@orders/feast/points fame}. Her last {fish} keeps, since half of one rounds down.

questions:
  title: Questions
  style: small two-columns
  blocks:
    list:
      faq:
        own: {question: May I use my own building twice?, answer: "No. It holds one {sailor} in each tide, like a quay."}
        empty: {question: What if a good runs out?, answer: Goods are not limited. Use anything in their place.}
        tie: {question: "Who gains the {favor} in a tie?", answer: The tied player who passed first.}
        amber: {question: "Can {amber} stand for another good?", answer: "Yes, in an {order}, but never in the yard."}

buildings:
  title: Buildings
  style: new-page
  blocks:
    sheds:
      tiles:
        title: Sheds
        text: Build them from the first tide on.
        color: "#c8955a"
        columns: 5
        items:
          nets: {icon: fish, title: Net loft, cost: 2 timber, points: 2 fame, text: 2 fish}
          saw: {icon: wood, title: Sawpit, cost: 1 timber + 1 fish, points: 2 fame, text: 2 timber}
          boil: {icon: fire, title: Boilery, cost: 2 timber, points: 2 fame, text: 1 timber -> 3 salt}
          stall: {icon: coins, title: Stall, cost: 1 timber + 1 salt, points: 3 fame, text: 1 salt -> 3 coin}
          cooper: {icon: barrel, title: Cooperage, cost: 3 timber, points: 3 fame, text: "None of your {fish} spoils"}
    houses:
      tiles:
        title: Houses
        text: From the third tide on. The last line is the owner’s rent.
        color: "#4f8a6b"
        columns: 5
        items:
          inn: {icon: food, title: Inn, cost: 2 timber + 2 fish, points: 4 fame, text: 3 coin -> 1 sailor, extra: 1 coin}
          chandler: {icon: gear, title: Chandlery, cost: 3 timber + 1 salt, points: 4 fame, text: 2 coin -> 3 timber, extra: 1 timber}
          carver: {icon: gem, title: Carver, cost: 2 timber + 1 amber, points: 5 fame, text: 1 amber -> 4 fame, extra: 2 coin}
          notary: {icon: scroll, title: Notary, cost: 2 timber + 2 salt, points: 5 fame, text: 2 order / 1 favor, extra: 1 coin}
          bank: {icon: key, title: Counting house, cost: 3 timber + 1 amber, points: 6 fame, text: 4 coin -> 3 fame, extra: 2 coin}
    landmarks:
      tiles:
        title: Landmarks
        text: One for each player. They take no {sailor}.
        color: "#35669b"
        columns: 5
        items:
          light: {icon: tower, title: Lighthouse, cost: 3 timber + 1 amber, points: 10 fame, text: Ignore storms}
          guild: {icon: crown, title: Guildhall, cost: 3 salt + 2 amber, points: 12 fame, text: "{1 favor} at once"}
          mole: {icon: stone, title: Breakwater, cost: 5 timber, points: 8 fame, text: Reroll one die}
          chapel: {icon: star, title: Chapel, cost: 3 fish + 1 amber, points: 9 fame, text: "Take {1 sailor}"}
          school: {icon: book, title: Pilot school, cost: 2 salt + 1 amber, points: 9 fame, text: Win every tie}

favors:
  title: Favors of the guild
  blocks:
    how: For each {favor} {:favor}, move one space along a row and take what it shows.
    tracks:
      track:
        rows:
          fame: {title: Renown, color: red, spaces: [1 fame, 2 fame, 3 fame, 5 fame, 8 fame]}
          purse: {title: Purse, color: yellow, spaces: [2 coin, 3 coin, 4 coin, 6 coin, 9 coin]}
          store: {title: Store, color: green, spaces: [1 fish, 1 timber / 1 salt, 2 salt, 1 amber, 2 amber]}
        gates:
          third: {after: 2, text: opens with the third tide}
          last: {after: 4, text: last tide only}

end:
  title: Final score
  style: left
  blocks:
    pad:
      scoring:
        players: 4
        rows:
          track: {title: So far, points: fame}
          amber: {each: 1 amber, points: 3 fame}
          coins: {each: 4 coin, points: 1 fame}
          orders: {title: Unfilled, each: 1 order, points: -2 fame}

symbols:
  title: Symbols
  style: right
  blocks:
    key:
      legend:
        columns: 3
        items:
          trade: {icon: arrow-right, text: pay and get}
    tie: The most {fame} wins. In a tie, the most {amber} decides.
