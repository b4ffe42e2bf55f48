records:
  builds:
    fields: {name: text, bite: dice, wounds: integer}
    rows:
      - [slight, 1d4, 3]
      - [hulking, 2d6, 12]
  ranks:
    rows:
      - {level: 1, attack: 1}
      - {level: 2, attack: 1}
      - {level: 3, attack: 2}
  beasts:
    title: Beasts of the cut
    fields:
      name: text
      level: {type: integer, min: 1, max: 3}
      build: {refers_to: builds}
      attack: {type: integer, label: ATK}
      hit dice: dice
      speed: {type: number, default: 1.5}
      swims: {type: boolean, optional: true}
      temper: {choices: [shy, bold], default: bold}
      tags: optional list
      plural: optional text
      cry: optional text
      weakness: optional secret text
      description: {optional: true}
    rows:
      - name: lock troll
        level: 3
        build: hulking
        attack: 2
        hit dice: 1d6+1
        swims: yes
        tags: [cold, greedy]
        cry: "*Toll!*"
        weakness: SECRETFIELD daylight
        description: It sleeps under the sill.
      - {name: mud goose, level: 1, build: slight, attack: 1, hit dice: 1d3, plural: mud geese, weight: 3, tags: "loud, greedy"}
      - {name: otter, level: 2, build: slight, attack: 1, hit dice: 1d4, temper: shy, speed: 3, swims: true}
      - {name: SECRETRECORD wyrm, level: 3, build: hulking, attack: 2, hit dice: 2d6, secret: true}
    rules:
      - require: mean(hit-dice) <= mean(build.bite) and attack = ranks[level].attack
        message: ${name} is too strong for a ${build} beast
        hint: use ${build.bite}
      - when: has(cry) or not swims
        forbid: max(hit-dice) > builds["hulking"].wounds * 2 or min(level, 2) < abs(0 - 1) or count(tags) / 2 >= 2
      - against: beasts
        when: other.level != level and temper in ["shy"] and "cold" not in tags
        forbid: common(other.tags, tags + ["tame"])
        severity: warning
  passengers:
    weighted_by: often
    fields: {name: text, often: integer}
    rows:
      pedlar: {often: 5}
      bishop: {often: 1}
  spies:
    secret: true
    rows:
      - {name: SECRETSET Quill, pay: 4}
