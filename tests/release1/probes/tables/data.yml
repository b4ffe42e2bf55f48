tables:
  finds:
    title: Small *finds*
    dice: d6
    columns: [Find, Worth]
    rows:
      1-3: [a **tin** whistle, 2p]
      4-5: [Rope, 1p]
      6: {text: [SECRETROW, 9p], secret: true}
  dark-plots: {secret: true, unused: meant, rows: [SECRETTABLE]}
records:
  beasts:
    title: Canal beasts
    fields:
      name: text
      level: {type: integer, label: Lvl}
      speed: number
      hit dice: dice
      swims: boolean
      tags: list
      cry: optional text
      weakness: optional secret text
      description: optional text
    rows:
      - name: lock troll
        level: 3
        speed: 1.5
        hit dice: 1d6+1
        swims: yes
        tags: [cold, greedy]
        weakness: SECRETFIELD
        description: It sleeps *under* the sill all day.
  spies: {secret: true, rows: [{name: SECRETSET, pay: 1}]}
generators:
  keeper:
    parameters: {job: keeper}
    fields: {name: '${one of "Ada", "Bram", "Cora"}', age: "${20 + 2d10}", keys: [iron, brass]}
    text: "**${name}** the ${job}"
  hut:
    kind: dungeon
    map: {graph: [porch - den], width: 40, height: 40, legend: false}
