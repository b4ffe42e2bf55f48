tables:
  gap:
    dice: d6
    rows:
      1-2: Low
      4-6: High
  overlap:
    dice: d4
    rows:
      1-3: Low
      3-4: High
  unreachable:
    dice: 2d4
    rows:
      1: Never
      2-8: Always
  undiced:
    dice: 2q6
    rows: [One]
  loop: ["${loop}"]
  plot: {secret: true, rows: [Treason]}
records:
  boats:
    fields: {name: text, length: integer}
    rows:
      - {name: Punt, length: short}
      - {name: Raft}
      - {name: Barge, length: 90}
    rules:
      - require: length <= 72
        message: ${name} is ${length - 72} feet too long
        hint: shorten the ${name}
generators:
  trip:
    fields: {first: "${1d6 +}"}
  cave:
    kind: dungeon
    map: {molecule: not a molecule}
