- id: tide
  title: A Tide
  icon: wave
  blocks:
    phases:
      flow:
        - {title: Income., text: "Take {2 coin} and your rents."}
        - {title: Crew., text: "Send out your {sailor|sailors}, one at a time."}
        - {title: Catch., text: Roll for every boat at sea.}
        - {title: Deliver., text: "Fill orders for {fame}."}
        - {title: Ebb., text: Bring everyone home.}
    dice:
      track:
        low: {icon: die-1, caption: storm}
        mid: {text: 1 fish, caption: "{2}–{3}"}
        high: {text: 2 fish, caption: "{4}–{5}"}
        six: {text: 1 amber, caption: "{6}"}
  back:
    title: The Quays
    blocks:
      quays:
        actions:
          - {icon: ship, title: Set sail, cost: 1 timber, gain: 1 fish}
          - {icon: sun, title: Salt pans, gain: 2 salt}
          - {icon: swap, title: Market, cost: 2 fish, gain: 5 coin}
          - {icon: crown, title: Guild, cost: 3 coin, gain: 1 favor}
      heading: {heading: Symbols}
      key: {legend: fish timber salt amber coin fame sailor favor}
