# The Temple is rolled from the top down, and each part may use the names and must fit the facts above it: first the
# plot's shape, then the people, then the maps and the clock, then the job and the plot, and last the talk about all these.
# Rows never count or place anyone in their prose. They do it in columns, from which the templates make the roster,
# the figures and the list of creatures.
generators:
  temple:
    title: The Temple Under the Volcano
    description: A valley, a cult, a temple and a huge gold idol, ready to run.
    template: adventures/temple.md
    unique: true
    repeats: [given-name]
    fields:
      shape: ${temple-shape}
      volcano: ${land-volcano-name}
      village: ${land-village-start}${land-village-end}
      captive: &person ${given-name} ${family-name}
      patron: ${temple-patron} ${family-name}
      stranger: {text: *person, secret: true}
      cult:
        secret: true
        fields:
          leader: {fields: {name: "${temple-leader-name}"}}
          deputy: *person
      leader: ${cult.leader}
      deputy: ${cult.deputy}
      sect: ${temple-cults}
      villagers:
        repeat: 4
        fields:
          work: ${temple-villagers}
          name: ${if work.woman then woman-name else given-name} ${family-name}
      spy: {text: "${one of villagers}", secret: true}
      innocents: {text: "${3 different villagers where name != spy.name}", secret: true}
      prophet: ${temple-leaders}   # what the leader is like
      second: ${temple-deputies}   # and the deputy
      patrol: {secret: true, fields: {cultists: "${1d3 + 2}", zealots: "${1d2}"}}
      signal: ${temple-signal}
      rivals: ${temple-rivals}
      captain: {text: "${if rivals.woman then woman-name else given-name} ${family-name}", secret: true}
      power: ${temple-powers}
      idol: ${temple-idols}
      bounds: ${temple-bounds}
      fabric: ${temple-fabric}
      land: ${temple-land}
      halls: {text: "${temple-halls}", secret: true}
      clock: ${temple-clock}
      relic: {text: '${first (land.places where kind = "need")}', secret: true}
      spot:
        secret: true
        fields:
          need: ${temple-spot(sort = "need")}
          keepsake: ${temple-spot(sort = "keepsake")}
          tackle: ${temple-spot(sort = "tackle")}
          wonder: ${temple-spot(sort = "wonder")}
          camp: ${temple-spot(sort = "camp")}
          lair: ${temple-spot(sort = "lair")}
      inside:
        secret: true
        fields:
          gate: room ${(halls.rooms where kind = "gate").number}
          back: room ${(halls.rooms where kind = "back way").number}
          sanctum: room ${halls.goal.number}
          quarters: room ${(halls.rooms where kind = "quarters").number}
          cells: room ${(halls.rooms where kind = "cells").number}
          treasury: room ${(halls.rooms where kind = "treasury").number}
          study: room ${(halls.rooms where kind = "study").number}
          works: room ${(halls.rooms where kind = "works").number}
      climax: {text: "At midnight ${leader} begins ${sect.rite}.", secret: true}
      knower: ${temple-knower}
      confidence: ${temple-confidences}
      opening: ${temple-openings}
      job: ${temple-jobs}
      plot: ${temple-plots at shape}
      web: {text: "${temple-web}", secret: true}
      meetings: ${4 different temple-meetings}
      wanderers: ${4 different temple-wanderer}
      asking: ${temple-asking}
      buyer: ${temple-buyer}
      sequels: ${2 different temple-sequels}
      gossip:
        secret: true
        for: 2 different land.places where kind in "tackle, wonder, outpost"
        as: place
        fields:
          about: ${place}
          rumour: ${temple-rumours}

  temple-spot:
    title: A place in the valley, with its hex
    secret: true
    parameters: {sort: need}
    fields:
      place: ${first (land.places where kind = sort)}
    text: "**${place.name}** (${place.number})"

  temple-halls:
    title: The temple
    kind: dungeon
    secret: true
    map:
      size: ${1d2 + 10}
      width: 114
      height: 108
      scale: 1 square = 2 metres
      compass: true
      strict_locks: true
      secret_doors: 1
      barriers: 2 in 5
      trapped: 1 in 5
      rooms:
        gate:
          count: 1
          entrance: true
          size: medium
          shape: [square, rectangle, apse]
          fields: &room
            sort: ${temple-rooms where use = room.kind}
            name: ${sort.name}
            feature: ${sort.feature}
            seen: ${sort.seen}
            truth: ${sort.truth}
        back way: {count: 1, entrance: true, size: medium, shape: cave, fields: *room}
        sanctum: {count: 1, goal: true, size: huge, shape: [apse, round, octagon], fields: *room}
        quarters: {count: 1, size: large, fields: *room}
        cells: {count: 1, size: medium, fields: *room}
        treasury: {count: 1, size: medium, fields: *room}
        study:
          count: 1
          size: medium
          shape: [square, rectangle]
          feature: table
          fields:
            name: The Cell of ${leader}
            seen: ${prophet.cell}
            truth: ${prophet.cell-truth}
        works:
          count: 1
          size: large
          fields:
            sort: ${sect}
            name: ${sect.room}
            seen: ${sect.room-seen}
            truth: ${sect.room-truth}
        side room:
          size: [medium, medium, large]
          fields:
            sort: ${temple-side-rooms}
            name: ${sort.name}
            feature: ${sort.feature}
            seen: ${sort.seen}
            truth: ${sort.truth}
      keys:
        fields:
          name: ${temple-key}
          place: ${temple-key-place}
      traps: ${temple-trap}

  temple-web:
    title: Who wants what
    kind: relationships
    secret: true
    map:
      height: 92
      legend: false
      extra: 0
      agents:
        party: {shape: oval, fields: {name: The party}}
        leader: {shape: banner, fields: {name: "${leader}", role: leads the cult}}
        deputy: {fields: {name: "${deputy}", role: deputy}}
        spy: {fields: {name: "${spy}", role: "${spy.work}"}}
        captive: {fields: {name: "${captive}", role: prisoner}}
        patron: {fields: {name: "${patron}", role: patron}}
        stranger: {fields: {name: "${stranger}", role: "${plot.role}"}}
        rival: {shape: hexagon, fields: {name: "${captain}", role: "${rivals.role}"}}
        power: {shape: hexagon, fields: {name: "${power}", role: old neighbour}}
      ties:
        hires: {from: patron, to: party, count: 1}
        wants back: {from: patron, to: captive, count: "${if job.aim then 0 else 1}"}
        seeks leader: {from: patron, to: leader, count: '${if job.seeks = "leader" then 1 else 0}', label: "${job.tie}"}
        seeks deputy: {from: patron, to: deputy, count: '${if job.seeks = "deputy" then 1 else 0}', label: "${job.tie}"}
        seeks spy: {from: patron, to: spy, count: '${if job.seeks = "spy" then 1 else 0}', label: "${job.tie}"}
        seeks power: {from: patron, to: power, count: '${if job.seeks = "power" then 1 else 0}', label: "${job.tie}"}
        plots: {from: stranger, to: leader, count: 1, label: "${plot.tie}"}
        holds: {from: leader, to: captive, count: 1, line: heavy}
        serves: {from: deputy, to: leader, count: 1, label: "${second.tie}"}
        reports to: {from: spy, to: deputy, count: 1}
        watches: {from: spy, to: party, count: 1, line: dotted}
        races: {from: rival, to: party, count: 1, mutual: true}
        would rob: {from: rival, to: leader, count: 1, line: zigzag}
        resents: {from: power, to: leader, count: 1, line: zigzag, label: "${power.tie}"}
