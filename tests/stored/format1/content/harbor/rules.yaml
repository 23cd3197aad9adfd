setup:
  title: Setup
  style: box
  blocks:
    - Each player takes {3 coin}.
    - steps:
        - Shuffle the ships.
        - {title: Deal, text: "Give {2} to each player."}
    - sample: {card: ships/cog, alt: The Cog}
    - sample: {card: ships/back, alt: The back of a ship}
prices:
  title: Prices
  blocks:
    list:
      table:
        columns: {name: Catch, price: Price}
        rows:
          cod: {name: Cod, price: "{2 coin}"}
    flag:
      image: {file: flag.svg, alt: A red flag, width: 20}
