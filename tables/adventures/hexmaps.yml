# The plain procedure for a hex map. temple/land.yml maps the same country, with the places that the Temple needs.
generators:
  mondotron:
    title: The Mondotron
    description: A stretch of upland, with a place rolled for every hex. A larger die gives a plainer land.
    kind: hexmap
    template: adventures/mondotron.md
    unique: true
    repeats: [land-obstacle, land-ending, land-valley, land-forest, land-hills, land-mountains, land-glacier]
    parameters:
      die: 1d6
      spread: 0
      columns: 6
      rows: 5
      figures: yes   # whether the key ends with its creatures' statistics
    map:
      columns: ${columns}
      rows: ${rows}
      width: 114
      height: 130
      scale: 1 hex = 1 km
      terrain:
        valley: {share: 3, cost: 1, symbol: grass, fields: {ground: low, haunt: meadow}}
        hills: {share: 3, cost: 2, fields: {ground: low, haunt: hills}}
        mountains: {share: 3, cost: 3, fields: {ground: high, haunt: mountains}}
        glacier: {share: 1, cost: 3, fields: {ground: high, haunt: glacier}}
        forest: {share: 2, cost: 2, symbol: pines, on: [valley, hills], fields: {ground: low, haunt: forest}}
      edges:
        river:
          count: 1
          cost: 1d6
          crossing: ford
          text: ${land-obstacle.river}
        ridge:
          count: 2
          cost: 1d6
          crossing: pass
          text: ${land-obstacle.ridge}
        crevasse:
          count: 1
          cost: 1d6
          on: [glacier]
          text: Climb or take 2d6 hits
      hex:
        fields:
          word: ${land-word}
          name: ${word} ${[land-${hex.terrain}]}
          landmark: ${[land-mark-${hex.terrain}]}
          luck: ${2d6}
          lair: {if: luck <= 3, text: "${land-beast}", secret: true}
          hazard: {if: luck = 4, text: "${(land-hazard where ground = hex.ground or ground = \"any\").hazard}", secret: true}
          treasure: {if: luck >= 11, text: "${land-cache}", secret: true}
      die: ${roll die - (if hex.terrain = "mountains" then 1 else 0) + spread * count hex.nearby}
      places:
        town:
          count: ${if 1d6 = 1 then 1 else 0}
          on: [valley]
          dealings: true
          fields:
            name: &settlement ${land-village-start}${land-village-end}
            seen: A small town of ${(2d6 + 4) * 100} people, with a market every week or two.
            trait: ${place-trait}
        home:
          count: 1
          start: true
          label: village
          symbol: village
          on: [valley, hills, forest]
          dealings: true
          fields:
            name: *settlement
            seen: A village of ${3d6 * 10} people.
            trait: ${place-trait}
        dungeon:
          roll: 0-1
          <<: &site
            on: [valley, hills, forest, mountains]
            label: ${lower site.name}
            symbol: ${site.symbol}
          fields: &dungeon {site: "${land-dungeons}", name: &name "${hex.word} ${site.name}", seen: "${site.seen}"}
        goal: {<<: *site, count: 1, goal: true, travel: 5+, fields: *dungeon}
        special place:
          <<: *site
          roll: 2
          fields: {site: "${land-wonders}", name: *name, seen: "${site.seen}"}
        hidden place:
          <<: *site
          roll: 3
          secret: true
          fields: {site: "${land-hideaways}", name: *name, seen: "${site.seen}"}
        outpost:
          <<: *site
          roll: 4
          dealings: true
          fields: {site: "${land-outposts}", name: *name, seen: "${site.seen}"}
        village:
          roll: 5
          on: [valley, hills, forest]
          dealings: true
          fields:
            site: ${land-villages}
            name: *settlement
            seen: A village of ${3d6 * 10} people. ${site.seen}
      dealings:
        none: {weight: 2}
        unbalanced:
          weight: 2
          secret: true
          fields: &neighbours {this-place: "${dealing.from}", that-place: "${dealing.to}"}
          text: ${land-unbalanced}
        balanced: {secret: true, fields: *neighbours, text: "${land-balanced}"}
        three-sided:
          third: true
          secret: true
          fields: {<<: *neighbours, third-place: "${dealing.third}"}
          text: ${land-three-sided}
