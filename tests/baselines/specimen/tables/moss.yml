tables:
  weather:
    title: Sky over the moss
    dice: 2d6
    rows:
      2-4: Fog so thick that the next post cannot be seen from the last
      5-7: Drizzle, for ${1d4} watches
      8-10: A cold wind
      11-12: Sun, and midges
  finds:
    title: In the peat
    rows: [A tub of butter, A bronze pin, One shoe, An oak paddle, A plait of hair, A cart wheel]
records:
  gear:
    fields: {item: text, price: integer, use: text}
    rows:
      - [Pole, 2, Tests the ground ahead]
      - [Lantern, 12, Shows the next post]
      - [Mud pattens, 140, Cross soft ground at half speed]
  beasts:
    fields: {name: text, level: integer, armour: integer, bite: dice, habit: text}
    rows:
      - [bog hound, 2, 1, 1d6+1, "It follows a party all day, and howls when they take the right path."]
