tables:
  wanderers:
    title: Every third room
    dice: 2d4                    # `dicepress check` makes sure that every roll has one row
    rows:
      2: The Snuffer, a tall brass thing, doing its rounds
      3-4: ${1d4+1} moths as big as hounds
      5: A drip of hot wax, then another
      6-7: A wax copy of one of you, not quite finished
      8: The miller, who came to lengthen his own candle
  finds:
    title: In the wax
    rows:                        # a list: six rows make a d6
      - silver wick scissors
      - ${3d6} christening pennies
      - a stub that burns under water
      - a jar of royal honey
      - a candle with your name on it
      - a match that has been lit for a century

generators:
  crypt:                         # try: dicepress roll crypt --seed 2
    kind: dungeon
    unique: [finds]
    map:
      size: 7
      width: 88                  # millimetres
      height: 115
      rooms:
        steps:
          count: 1
          entrance: true
          feature: stairs
          text: Seven pairs of boots stand in a row. A sign asks you to add yours.
        vats:
          count: 1
          feature: pool
          text: Tallow simmers with no fire under it. Something is swimming.
        hives:
          count: 1
          shape: cave
          text: Pale bees nest in ${2d4} skulls, and hum the village gossip.
        nursery:
          count: 1
          feature: table
          text: Unlit candles for the unborn. One is black, and four feet tall.
        store:
          count: 1
          feature: crates
          text: Bales of wick, plaited from hair. Under them lies ${finds}.
        ossuary:
          count: 1
          feature: tomb
          text: Spent stubs, each labelled. One puddle still holds ${finds}.
        hall of flames:
          count: 1
          goal: true
          size: large
          feature: pillars
          text: >-
            ${200 + 3d20} candles burn here.
            :secret[Mother Wick's is among them, relit, and she is feeding it with the others.]
