# The Temple is rolled from the top down, and each part may use the names above it: first the people, then what they
# want, then the maps, then the job and the plot, and last the talk about all of these.
# The valley is `temple-land`, in ../hexmaps.yml.
generators:
  temple:
    title: The Temple Under the Volcano
    description: A valley, a cult, a temple and a huge gold idol, ready to run.
    template: adventures/temple.md
    unique: true
    repeats: [given-name]
    fields:
      volcano: ${land-volcano-name}
      village: ${land-village-start}${land-village-end}
      captive: &person ${given-name} ${family-name}
      patron: *person
      captain: {text: *person, secret: true}
      stranger: {text: *person, secret: true}
      villagers:
        repeat: 4
        fields:
          name: *person
          work: ${temple-villagers}
      spy: {text: "${one of villagers}", secret: true}
      innocents: {text: "${villagers where name != spy.name}", secret: true}
      signal: ${temple-signal}
      cult:
        secret: true
        fields:
          leader:
            fields:
              name: ${temple-leader-name}
              nature: ${temple-leaders}
          deputy:
            fields:
              name: *person
              nature: ${temple-deputies}
          sect: ${temple-cults}
        text: ${sect}
      leader: ${cult.leader}
      deputy: ${cult.deputy}
      sect: ${cult.sect}
      rivals: ${temple-rivals}
      power: ${temple-powers}
      knower: ${temple-knower}
      idol: ${temple-idols}
      confidence: ${temple-confidences}
      land: ${temple-land}
      halls: {text: "${temple-halls}", secret: true}
      bounds: ${temple-bounds}
      fabric: ${temple-fabric}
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
      opening: ${temple-openings}
      job: ${temple-jobs}
      plot: ${temple-plots}
      web: {text: "${temple-web}", secret: true}
      meetings: ${3 different temple-meeting}
      wanderers: ${6 different temple-wanderer}
      asking: ${temple-asking}
      buyer: ${temple-buyer}
      sequels: ${2 different temple-sequel}
      gossip:
        secret: true
        for: 2 different land.places where kind in "tackle, wonder, dungeon, special place, outpost, village"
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
    title: The rooms of the Temple
    kind: dungeon
    secret: true
    map:
      size: ${1d3 + 11}
      height: 160
      scale: 1 square = 2 metres
      secret_doors: 1
      barriers: 2 in 5
      trapped: 1 in 4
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
            seen: ${leader.nature.cell}
            truth: ${leader.nature.cell-truth}
        works:
          count: 1
          size: large
          fields:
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
    title: Who wants what in the Temple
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
        serves: {from: deputy, to: leader, count: 1, label: "${deputy.nature.tie}"}
        reports to: {from: spy, to: deputy, count: 1}
        watches: {from: spy, to: party, count: 1, line: dotted}
        races: {from: rival, to: party, count: 1, mutual: true}
        would rob: {from: rival, to: leader, count: 1, line: zigzag}
        resents: {from: power, to: leader, count: 1, line: zigzag, label: "${power.tie}"}
