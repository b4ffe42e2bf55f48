generators:
  levels-map:
    kind: hexmap
    fields: {county: "${colour}"}
    map:
      columns: 5
      rows: 4
      width: 80
      height: 110
      legend: true
      labels: true
      route: true
      reach: 2
      scale: 1 hex = 2 miles
      words: {cheapest route: best towpath}
      terrain:
        mere: {share: 1, cost: impassable, symbol: water}
        fen: {share: 4, cost: 2, symbol: marsh, label: Wet fen, fields: {going: soft}}
        downs: {share: 3, symbol: hills}
        copse: {share: 2, cost: 2, on: [downs], symbol: forest}
        tor: {count: 1, cost: 3, on: [downs], symbol: rocks}
      edges:
        river: {count: 1, cost: 1d6, crossing: ford, text: "It runs ${colour}."}
        dyke: {symbol: wall, cost: 2, on: [fen, downs]}
      hex:
        fields:
          name: ${title colour} ${title hex.terrain}
      die: ${1d6 + hex.height / 50 - count hex.nearby}
      places:
        wharf: {count: 1, start: true, on: [fen], dealings: true, symbol: town}
        beacon: {count: 1, goal: true, symbol: tower, named: false, label: Old beacon}
        hamlet:
          roll: 3-4
          most: 3
          dealings: true
          fields: {name: "${given-name}wick", souls: "${3d6 * 10}"}
          text: ${souls} souls of the ${county} county.
        cache: {roll: 6+, most: 2, secret: true, text: SECRETPLACE under ${hex.name}.}
      dealings:
        none: {weight: 1}
        toll: ${dealing.from} overcharges ${dealing.to}.
  plain-hexes:
    kind: hexmap
    map: {columns: 3, rows: 3, legend: false, places: {ruin: {roll: 1-2}}}
  culvert:
    kind: dungeon
    parameters: {molecule: vinegar}
    template: culvert.md
    map:
      molecule: ${molecule}
      molecules: {vinegar: CC(=O)O}
      barriers: 60%
      splits: 1 in 2
      trapped: 0.3
      secret_doors: 1
      width: 80
      height: 100
      rooms:
        grate: {count: 1, entrance: true, elements: [C], text: Rust flakes off.}
        sump: {goal: true, elements: [O, halogens], size: huge, shape: apse, feature: pool}
        niche: {exits: 1, size: [small, medium], shape: [cave, round], weight: 2, text: "${1d6} rats."}
        junction: {exits: 2+, label: Meeting of drains, fields: {feature: pillars}}
      entrances: {count: 1, text: "A ladder to room ${entrance.room}."}
      keys: {fields: {name: "${colour} key"}}
      passages: {fields: {smell: "${smells}"}}
      traps: A sluice, for ${1d6} hits.
  lock-house:
    kind: dungeon
    map:
      width: 80
      height: 90
      words: {locked door: barred hatch}
      graph:
        - porch - kitchen - loft
        - "kitchen - office: locked"
        - "porch - yard: open trapped"
        - "yard - shed: door"
        - "loft - nook: hidden"
        - "office - vault: secret trapped"
      rooms:
        porch: {entrance: true, text: Boots in a row.}
        kitchen: {size: large, feature: [fire, table]}
        vault: {text: SECRETROOM ledgers.}
  cellars:
    kind: dungeon
    map:
      size: ${1d4 + 5}
      loops: 2
      barriers: 3/10
      rooms:
        store: ${cargo}, in room ${room.number}.
    text: |
      ${players_map}

      ${key}
  feud:
    kind: relationships
    unique: true
    fields: {crew: [Wren, Osier]}
    map:
      extra: 1
      width: 80
      height: 90
      agents:
        hand: {for: crew, as: who, shape: oval, fields: {name: "${who}", motive: wages}}
        owner: {shape: banner, fields: {name: The Company, role: wants the water}, text: It owns the locks.}
        keeper: {count: 1d2+1, shape: hexagon, fields: {name: "${given-name}", role: "keeper ${agent.number}"}}
        lurker: {shape: box, secret: true, fields: {name: SECRETAGENT}}
      ties:
        knows: {from: keeper, to: hand, every: true, mutual: true, line: double}
        owes: {from: keeper, to: [keeper, owner], weight: 2, line: heavy, label: "owes ${2d6}p to", text: "${tie.to} is patient."}
        watches: {from: owner, secret: true, count: 1, text: SECRETTIE}
        hates: {line: zigzag}
  survey:
    template: survey.md
    fields:
      land: ${levels-map}
      land-hexes: ${land.hexes}
      picture: ${land.picture}
      players-picture: ${land.players_picture}
      web: ${feud}
