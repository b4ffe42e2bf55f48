tables:
  wares:
    title: Goblin goods
    rows:                        # a list: six rows make a d6
      - a door, folded small
      - ${2d4} spare minutes
      - a map of your mistakes
      - boots that walk home
      - a storm in a thimble
      - the last word, bottled
  prices:
    title: They ask for
    rows:
      - your shadow, on Sundays
      - the colour of your eyes
      - a song you will then forget
      - your seat at a wedding
      - one good night's sleep
      - your middle name
  haggle:
    title: The answer
    dice: 2d6                    # `dicepress check` makes sure that every roll has one row
    modified: true               # the roll may have something added
    rows:
      2-4: Offended. Pay twice.
      5-8: The price stands.
      9-11: Roll another price, and choose.
      12+: A gift! Be afraid.
  trouble:
    title: Each hour
    rows:
      - Someone is selling your boots. You are barefoot.
      - The bailiffs come, as ${3d6} crows.
      - A child begs you to buy her back.
      - The river rises a foot.
      - Your last purchase wants a word.
      - The stalls change places.
  trader:
    rows: [heron in spectacles, polite drowned man, fox in mourning, owl with a cough]

generators:
  stall:                         # try: dicepress roll stall -n 3
    text: ${capitalise a trader} offers **${wares}**, and asks only for ${prices}.
  tonight:
    unique: true                 # no row comes up twice
    text: |
      ${stall}

      ${stall}
