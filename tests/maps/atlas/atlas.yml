# Maps of every kind. Whatever players may not see is spelt with "xq".
tables:
  rumour:
    rows: [The well is sweet, The miller lies, The pass is shut]
generators:
  cellar:
    kind: dungeon
    map:
      size: ${2d4+3}
      rooms:
        lair: {count: 1, goal: true, size: large, feature: altar, text: Something sleeps.}
        den: ${1d4+1} rats. ${rumour}.
        shrine: {secret: true, text: An xq-idol.}
      traps: An xq-pit.
  vault:
    kind: dungeon
    parameters: {molecule: caffeine}
    map:
      molecule: ${molecule}
      rooms:
        dead end: {elements: [H], text: "${rumour}."}
        hall: Echoes.
  tomb:
    kind: dungeon
    map:
      graph:
        - porch - hall: open
        - hall - crypt: locked
        - crypt - xqwell: secret trapped
      rooms:
        porch: {entrance: true}
        hall: {feature: pillars}
        crypt: {feature: tomb}
        xqwell: {shape: round}
  wilds:
    kind: hexmap
    map:
      columns: 7
      rows: 6
      route: true
      terrain:
        lake: {share: 1, cost: impassable}
        valley: {share: 3, cost: 1}
        hills: {share: 3, cost: 2}
        peaks: {share: 2, cost: impassable, symbol: mountains}
        forest: {share: 2, cost: 2, on: [valley, hills]}
        volcano: {count: 1, cost: 3, on: [peaks]}
      edges:
        river: {count: 1, cost: 1d6, crossing: ford}
        ridge: {count: 2, cost: impassable, crossing: pass}
      places:
        town: {count: 1, start: true, on: [valley], dealings: true, fields: {name: "Bog & <Fort>"}}
        shrine: {count: 1, goal: true, on: [volcano]}
        hoard: {roll: 1, secret: true, named: true, label: xq-hoard, fields: {name: xq-gold}}
        village: {roll: 2-3, dealings: true, fields: {name: "Unter${hex.number}"}, text: "${rumour}."}
      dealings:
        feud: ${dealing.from} hates ${dealing.to}.
  plot:
    kind: relationships
    map:
      agents:
        hero: {count: 3, shape: oval, fields: {name: "Hero ${index}"}}
        contact: {count: 3, fields: {name: "Contact ${index}", role: "${rumour}"}}
        spy: {secret: true, label: xq-spy, fields: {name: xq-Jost}}
      ties:
        knows: {from: hero, to: contact, every: true}
        owes: {from: contact}
        xq-watches: {from: contact, secret: true, count: 1}
  keep:
    kind: dungeon
    map:
      size: ${1d6+8}
      compass: true
      strict_locks: true
      barriers: 60%
      secret_doors: 1
      entrances: ${1d2}
      rooms: [hall]
  still:
    kind: dungeon
    parameters: {molecule: acetone}
    map: {molecule: "${molecule}", compass: true, strict_locks: true, barriers: 50%}
  retort:
    kind: dungeon
    parameters: {molecule: caffeine}
    map: {molecule: "${molecule}", diagram: true}
  march:
    kind: hexmap
    map:
      columns: 7
      rows: 6
      journeys: true
      terrain:
        lake: {share: 1, cost: impassable}
        valley: {share: 3, cost: 1}
        hills: {share: 3, cost: 2}
        mountains: {share: 2, cost: 3}
        volcano: {count: 1, cost: 3, on: [mountains]}
      edges:
        river: {count: 1, cost: 1d6, crossing: ford}
        ridge: {count: 1, cost: impassable, crossing: pass}
      places:
        town: {count: 1, start: true, on: [valley], dealings: true, fields: {name: Ayr}}
        shrine: {count: 1, goal: true, on: [volcano], travel: 12-15}
        mine: {count: 1, travel: 3-5, dealings: true}
        den: {count: 1, travel: 5+, from: [town, mine], secret: true, label: xq-den}
        inn: {roll: 1, most: 3, dealings: true}
      reach: 2
      dealings:
        pact: {third: true, text: "${dealing.from} and ${dealing.to} starve ${dealing.third}."}
      roads:
        high road: {cost: 1, text: A toll is due.}
        drove: {to: south, from: mine, symbol: track}
        track: {to: mine}
        xq-path: {from: mine, to: den}
