tables:
  omen:
    rows: [ravens, ash on the snow, an owl at noon, "**red** sky", hour of bells, Éclair & <script>alert("x")</script>]
  name:
    rows: [Orsola, Benedikt, Verena, Jost, Regula, Ueli]
  place:
    rows: [old mill, the ford, university, "*Witch* Pass", man-at-arms’ hut]
  mood:
    dice: 2d6
    rows:
      2-5: hostile
      6-8: wary for ${1d4} hours
      9+: friendly, with ${omen}
  loot:
    rows:
      - {text: "${1d6 x \"cheese\"}", weight: 5}
      - a gold tooth
      - a bag of salt
      - ${2 more}
      - {text: the xq-crown, secret: true}
  folk:
    dice: d66
    columns: [First, Last name, Plural]
    rows:
      11-26: [Anna, Smith, Annas]
      31-46: [Bero, "${title omen}", Beri]
      51-66: [Clo, "", Clotilde]
  looks:
    apart: true
    columns: [Hair, Eyes]
    rows: [[red, grey], [black, green], [white, brown], [none, one]]
  layers:
    dice: d6
    gaps: meant
    overlaps: meant
    rows:
      1-3: fog
      3-5: rain
  hills-beast:
    rows: [goat, eagle]
  marsh-beast:
    rows: [heron, leech]
  gossip:
    rows:
      - ${leader.name} has a twin
      - ${let who = name}${who} owes ${who}’s mother ${3d6kh2} groats
  spiral:
    unused: meant
    rows: [the end, "down ${spiral}", "round ${spiral}"]
  xq-plot:
    secret: true
    rows: [xq-poison, "xq-arson at ${the place}"]
records:
  weapons:
    fields: {name: text, damage: dice, plural: optional text}
    rows:
      - {name: staff, damage: 1d4}
      - {name: axe, damage: 1d8+1, plural: axen}
  monsters:
    fields:
      name: text
      level: integer
      speed: number
      tags: list
      flies: boolean
      weapon: {type: text, refers_to: weapons}
      xq-bane: secret text
    rows:
      - {name: wolf, level: 1, speed: 1.5, tags: [beast, cold], flies: no, weapon: staff, xq-bane: xq-fire}
      - {name: ice witch, level: 3, speed: 0.75, tags: [cold], flies: yes, weapon: axe, xq-bane: xq-salt}
      - {name: ox, level: 2, speed: 1, tags: [beast], flies: no, weapon: axe, xq-bane: xq-flies, weight: 3}
  villains:
    fields: {name: text, motive: text}
    rows:
      - {name: the Margrave, motive: tolls}
      - {name: xq-lich, motive: xq-eternity, secret: true}
