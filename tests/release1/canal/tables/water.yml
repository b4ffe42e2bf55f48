x-shared: &two-dice
  dice: 2d6
tables:
  sky:
    <<: *two-dice
    title: Canal weather
    description: Roll at dawn.
    rows:
      2 or less: Ice
      3-5: Drizzle for ${1d4} hours
      6–8: Mist
      9,10: Wind
      11+: Sun, and ${sign}
  sign:
    rows: [a heron, oil on the water, an unlit lamp, bells, a loose rope, eels]
  flotsam:
    rows:
      - text: ${1d6} apples
        weight: 3
      - a **tin** whistle
      - text: SECRETROW signet
        secret: true
      - text: a crown, never found
        weight: 0
      - two things, ${2 more}
      - a chest :secret[with a SECRETCELL lining]
  colour: [green, ochre, black]
  bread:
    Columns: [Loaf, Price]
    rows:
      - [Rye, 1]
      - loaf: Barley, twice baked
        price: 3
      - text: ["Seed, with honey", 5]
  boat-name:
    columns: [First, Last]
    apart: true
    rows:
      - [Patient, Otter]
      - [Leaking, Duchess]
      - [Second, Chance]
  bank:
    dice: d6
    second_dice: d4
    rows:
      1-3: Nettles
      4-6:
        1-2: A milestone
        3: A stable
        4: A gallows
  greeting:
    dice: 2d6
    modified: true
    rows:
      <=1: Stones
      2-6: Silence
      7-12: A nod
      13+: Supper
  net:
    dice: d6
    gaps: meant
    overlaps: meant
    rows:
      1-3: Weed
      3-4: A perch
  luck:
    dice: d%
    rows:
      - {roll: 01-60, text: Nothing}
      - {roll: 61-96, text: A penny}
      - {roll: 97-00, text: A pearl}
  digits:
    dice: d66
    unused: meant
    rows: {11-26: Low water, 31-46: Slack water, 51-66: High water}
  traitors:
    secret: true
    rows: [SECRETTABLE cook, SECRETTABLE mate]
  fish-pound: [tench, bream]
  fish-river: [trout, dace]
  given-name: [Ada, Bram, Cora, Dov, Elsa, Finn, Greta, Hob]
  coin: [No, 010, 1:30]
---
tables:
  as-typed:
    unused: meant
    rows:
      - Snag: a sunken cart
      - **Rotten** plank
      - "Ahoy!" she calls
      - "Berth #3"
