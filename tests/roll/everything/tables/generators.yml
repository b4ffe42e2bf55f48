generators:
  encounter:
    parameters:
      danger: ${1d3}
    fields:
      foe: ${monsters where level <= danger}
      number: ${1d4}
      land: ${one of "hills", "marsh"}
    text: >-
      ${capitalise words number x foe}, ${mood minus foe.level}, with ${plural foe.weapon for number}
      (${roll foe.weapon.damage} hits) and ${a [${land}-beast]}. :secret[They fear ${foe.xq-bane}.]
      Pace ${foe.speed * number / 3}.
  cult:
    unique: true
    repeats: [mood]
    fields:
      leader:
        name: ${[name]}
        age: ${30 + 4d10}
      xq-traitor: {text: "${name}", secret: true}
      signs: ${3 different omen}
      cells:
        repeat: 1d3
        fields:
          head: ${name}
          size: ${2d4}
        text: The ${words ordinal index} cell, of ${words size}, under **${head}**
      beasts:
        for: 2 different monsters
        as: beast
        if: beast.level < 3
        text: ${a beast}
      kit: [rope, "${loot}", {text: a lamp, if: 1d2 = 1}]
    text: |
      ## The cult of ${leader}

      Its ${total cells.size} members keep ${beasts or "nothing"}, and watch for ${either signs}.
      ${if leader.age > 52 then "The leader is old."}
      ${if xq-traitor = "Jost" then "xq-Jost is nervous."}
      They say ${gossip}.

      ${numbered cells}
      **Kit:** ${commas kit}

      - ${if 1d2 = 1 then "sworn"}
      - *${possessive leader}* word
        - is ${upper name}

      | Who | Mood |
      | --- | --- |
      | ${folk.first} | ${mood with 3d6 plus 1} |

      :::read-aloud Heard at ${the place}
      ${paragraphs 2 of omen}
      :::

      :::secret
      ${xq-traitor} plans ${xq-plot}.
      :::

      > ${looks}, at ${1d6}. ![a seal](seal.svg)
  listed:
    fields:
      who:
        name: ${folk}
        looks: ${looks together}
      weather: {text: "${layers}", label: The *sky*}
      foes: ${bullets 1d2 different monsters}
      meeting: ${encounter(danger = 3)}
      boss: ${villains}
      truth: ${xq-plot}
  pinned:
    unique: [name, omen]
    fields:
      leader: {name: "${[name]}", age: "${30 + 4d10}"}
      foe: ${monsters}
      sign: ${omen}
      other: ${omen}
      xq-spy: {text: "${name}", secret: true}
      motive: {text: "${xq-plot}", secret: true}
    text: ${leader}, ${leader.age}, with ${a foe} of level ${foe.level}, under ${sign} and ${other}.
  greeting:
    parameters: {who: stranger, party: "${title 2 of name}"}
    text: Hail, ${who}, and your ${count party} friends
  oracle: The cards say ${reveal xq-plot}.
  cellar:
    kind: dungeon
  delve: Below lies ${cellar.key}
