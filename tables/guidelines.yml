# Every figure of a monster follows from these lists. The rules in monsters.yml hold the bestiary to them,
# and the generator in mostrotron.yml reads them too.
records:
  sizes:
    title: Size
    weighted_by: chances
    fields:
      name: {type: text, label: Size}
      throw: {type: text, label: 2d6}
      chances: {type: integer, label: In 36}
      like: {type: text, label: As big as}
      fc: {type: integer, label: FC}
      ip: {type: integer, label: IP}
      damage: dice
      number: {type: dice, label: Met}
    rows:
      - [tiny, 2, 1, a rat, 0, 1, 1, 3d6]
      - [small, 3–5, 9, a dog, 0, 3, 1d3, 2d6]
      - [medium, 6–8, 16, a person, 0, 6, 1d6, 1d6]
      - [large, 9–10, 7, a bull, 1, 12, 1d6+2, 1d3]
      - [huge, 11, 2, a hay wagon, 2, 18, 2d6, 1]
      - [vast, 12, 1, a chapel, 3, 30, 3d6, 1]
  tempers:
    title: Temper
    weighted_by: chances
    fields:
      name: {type: text, label: Temper}
      throw: {type: text, label: d6}
      chances: {type: integer, label: In 6}
      like: {type: text, label: Fights}
      bonus: {type: integer, label: FC and morale}
    rows:
      - [meek, 1, 1, if cornered, 0]
      - [bold, 2–3, 2, if it pays, 1]
      - [fierce, 4–5, 2, for a living, 2]
      - [deadly, 6, 1, for the love of it, 3]
  hides:
    title: Armour
    fields:
      armour: integer
      like: {type: text, label: As good as}
    rows:
      - [0, skin]
      - [1, fur or leather]
      - [2, scales or mail]
      - [3, stone or plate]
