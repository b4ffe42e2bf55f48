# The Temple's valley is the Mondotron's country, with the places that the adventure needs and a clock made to fit it.
generators:
  temple-land:
    title: The valley
    kind: hexmap
    map:
      columns: 9
      rows: 7
      width: 114
      height: 132
      scale: 1 hex = 1 km
      journeys: true
      terrain:
        valley: {share: 2, cost: 1, symbol: grass, fields: {ground: low, haunt: meadow}}
        hills: {share: 3, cost: 2, fields: {ground: low, haunt: hills}}
        mountains: {share: 3, cost: 3, fields: {ground: high, haunt: mountains}}
        glacier: {share: 1, cost: 3, fields: {ground: high, haunt: glacier}}
        forest: {share: 2, cost: 2, symbol: pines, on: [valley, hills], fields: {ground: low, haunt: forest}}
        volcano: {count: 1, cost: 3, on: [mountains, glacier], fields: {ground: high, haunt: volcano}}
      edges:
        river: {count: 1, cost: 1d6, crossing: ford, text: '${one of "Dodge or take 1 hit", "Swim or take 1d6 hits"}'}
        ridge: {count: 2, cost: 1d6, crossing: pass, text: '${one of "Dodge or take 1 hit", "Climb or take 1d3 hits"}'}
        crevasse: {count: 1, cost: 1d6, on: [glacier], text: Climb or take 2d6 hits}
      roads:
        way out: {from: home, symbol: road, cost: 1}
      hex:
        fields:
          landmark: ${[land-mark-${hex.terrain}]}
          luck: ${1d50}
          lair: {if: luck = 1, text: "${land-beast}", secret: true}
          hazard: {if: luck = 2 or luck = 3, text: '${(land-hazard where ground = hex.ground or ground = "any").hazard}', secret: true}
          treasure: {if: luck = 4, text: "${land-cache}", secret: true}
      places:   # none has a second creature of the old neighbour's kind
        home:
          count: 1
          start: true
          label: village
          symbol: village
          on: [valley]
          fields:
            site: ${temple-villages}
            name: ${village}
            seen: A village of ${(2d6 + 8) * 10} people. ${site.seen}
        temple:
          count: 1
          goal: true
          secret: true
          on: [volcano]
          travel: 15-20   # so that three days will do for a raid and the walk back
          fields: {name: The Temple}
        camp:
          count: 1
          secret: true
          on: [hills, forest]
          fields: {name: "${land-word} Camp", seen: "${rivals.camp}"}
        lair:
          count: 1
          secret: true
          symbol: cave
          on: [mountains, hills]
          travel: 6+
          from: [home, temple]
          fields: {name: "${land-word} ${power.home}", seen: "${power.seen}"}
        need:
          count: 1
          on: [valley, hills, forest, mountains]
          travel: 8-16
          label: dungeon
          symbol: ${site.symbol}
          fields: {site: "${reveal (land-dungeons where not (creatures has power.creature))}", name: &name "${land-word} ${site.name}", seen: "${site.seen}"}
        keepsake:
          count: 1
          on: [valley, hills, forest, mountains]
          travel: 7+
          from: [home, temple]
          label: hidden place
          symbol: ${site.symbol}
          secret: true
          fields: {site: "${land-hideaways where not (creatures has power.creature)}", name: *name, seen: "${site.seen}"}
        tackle:
          count: 1
          travel: 6+
          <<: &outpost
            on: [valley, hills, forest]
            label: outpost
            symbol: ${site.symbol}
            fields: {site: "${land-outposts}", name: *name, seen: "${site.seen}"}
        wonder:
          count: 1
          on: [valley, hills, forest, mountains]
          travel: 3-12
          label: special place
          symbol: ${site.symbol}
          fields: {site: "${reveal (land-wonders where not (creatures has power.creature))}", name: *name, seen: "${site.seen}"}
        outpost: {<<: *outpost, count: 1}

  # A day is 16 points, and an errand or a raid takes 8. There is time for the plot's errand and the temple, but
  # never for all four errands. Costs may end in a half, so they are doubled to divide.
  temple-clock:
    title: The days that the valley has
    fields:
      errands: {text: '${land.places where kind in "need, keepsake, tackle, lair"}', secret: true}
      everything: {text: "${(temple-tour(here = land.start, left = errands)).points + 5 * 8}", secret: true}
      least: {text: '${(temple-tour(here = land.start, left = errands where kind = "need")).points + 2 * 8}', secret: true}
      last: ${reveal highest (4, (2 * least + 31) / 32, (2 * everything - 24) / 32)}
      eve: ${last - 1}
      due: ${eve}   # the patron's deadline, if there is one

  temple-tour:
    title: The cheapest way to the temple by way of some places
    secret: true
    parameters: {here: "${land.start}", left: []}
    fields:
      ways:
        for: here.journeys where kind in left.kind
        as: leg
        text: >-
          ${let stop = first (left where kind = leg.kind)}${leg.mean + (if count left = 1
          then (first (stop.journeys where kind = "temple")).mean
          else (temple-tour(here = stop, left = left where kind != leg.kind)).points)}
      points: ${lowest ways}
