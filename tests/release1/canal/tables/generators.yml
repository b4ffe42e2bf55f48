generators:
  dice-forms:
    fields:
      sum: ${3d6} ${d20} ${2D6 + 1} ${d%} ${d00} ${4dF}
      digits: ${d66} ${d666} ${d066}
      kept: ${4d6kh3} ${2d20kl1} ${2d20k} ${4d6dl1} ${4d6dh1}
      exploding: ${6d2!} ${4d3!kh3}
      sums: ${(1d6 + 2) * 10} ${1d20 / 3} ${1d4 - 5}
  slot-forms:
    parameters: {level: 2, water: pound, ports: [Ash, Brill, Cole]}
    fields:
      table: ${sign}; ${[colour]}; ${[fish-${water}]}; \${sign}; `${sign}`
      remembered: ${foe = beasts}; ${foe.level}; ${foe.Hit-Dice}; ${foe.build.wounds}; ${a pal = passengers}; ${pal}
      silent: ${let boat = boat-name}${boat.first} ${boat.last}
      item: ${ports.2}
      sums: ${level * 2 + 1d6}; ${7 / level}; ${level - 3}
      quoted: ${"of the *${title colour}* flag"}
      choice: ${if level > 2 then "dire" else if level = 2 then "fair" else "mild"}${if level != 2 then "never"}
      fallback: ${foe.cry or "silence"}; ${(beasts where level = 9) or passengers}
      tests: ${if not (level < 1 or level >= 3) and "brill" in ports then "yes"}; ${if foe.tags has "greedy" then "greedy" else "content"}
      modified: ${greeting plus 4}; ${greeting minus level}; ${greeting with 3d6}
      looked-up: ${greeting at 7}; ${greeting at level}; ${bank at 5 by 3}; ${beasts at "otter"}
      filtered: ${beasts where level <= level and tags has "greedy"}; ${bread where price > 2}; ${all beasts where level < 3}
      several: ${3 of sign}; ${level of 1d6}; ${1d4 different sign}; ${9 different colour}; ${2 of bargee}
      columns: ${bread}; ${bread.loaf}; ${bread apart}; ${boat-name}; ${boat-name together}
      one: ${one of "red", "grey", colour}; ${one of ports}; ${2 different ports where it != "Ash"}
      lists: ${let herd = all beasts where level < 3}${herd.name}; ${herd sorted by speed}; ${herd where temper = "shy"}
      called: ${bargee(job = "priest", age = 40 + 2d10)}
      odd-tables: ${net}; ${luck}; ${bank}; ${flotsam}; ${coin}; ${knots}; ${cargo}; ${tools}
      sheets: ${catch}; ${delays}; ${songs}; ${horses}; ${smells}; ${ledger/debts}; ${wages}; ${birds}
  modifier-forms:
    fields:
      beast: ${beasts where level < 3}
      signs: ${3 different sign}
      numbers: ${3 of 1d20}
      articles: ${a beast}; ${the beast}; ${the sign}; ${capitalise a colour}
      plurals: ${plural beast}; ${plural "bag of salt"}; ${plural "wolf" for 1}; ${1d3 x beast}; ${words 3 x beast}
      cases: ${possessive beast}; ${title "oil on the water"}; ${upper beast}; ${lower "LOUD"}
      figures: ${words 2d20}; ${ordinal 1d30}; ${signed 1d4}
      series: ${list signs}; ${either signs}; ${commas signs}
      totals: ${count numbers}; ${total numbers}; ${highest numbers}; ${lowest (1, 1d6 - 2)}; ${first signs}; ${last signs}
      rolled: ${beast.hit-dice} gives ${roll beast.hit-dice}
    text: |
      ${articles}. ${plurals}. ${cases}. ${figures}. ${series}. ${totals}. ${rolled}.

      ${bullets signs}

      ${numbered signs}

      ${paragraphs signs}
  secret-forms:
    fields:
      culprit: {text: SECRETPART ${given-name}, secret: true}
      told: {text: "${colour}", secret: true}
    text: |
      Open ${sign}. ${culprit} ${upper culprit} ${secret "SECRETSLOT"}
      :secret[SECRETGENMARK ${sign} ${traitors} ${spies} ${conspiracy}] Told: ${reveal told}. Then ${sign}.

      :::secret
      SECRETGENBOX ${1d6}
      :::
  conspiracy:
    secret: true
    text: SECRETGENERATOR at ${1d12} bells
  bargee:
    title: A bargee
    description: Somebody met on the towpath.
    parameters: {job: '${one of "legger", "steerer"}', age: 30}
    fields:
      name: {text: "${given-name}", label: Known as}
      hat: ${colour}
    text: ${name} the ${job}, ${age}, in ${a hat} hat
  ambush:
    parameters: {danger: 2}
    fields:
      foe: ${beasts where level <= danger}
      number: ${2d4}
    text: ${capitalise words number x foe} of level ${foe.level}, under ${sign}.
  gang:
    unique: true
    repeats: [colour]
    fields:
      chief:
        name: ${given-name}
        age: ${30 + 4d10}
      sign: ${[sign]}
      flags: ["${colour}", "${colour}", "${colour}", "${colour}"]
      informer: {text: "SECRETINFORMER ${given-name}", secret: true}
      crews:
        repeat: 1d2+1
        fields: {head: "${given-name}", size: "${2d4}"}
        text: Crew ${index}, of ${words size}, under ${head}
      pets:
        for: 2 different beasts where level < 3
        as: pet
        if: pet.level > 1
        text: ${a pet}
      haunts: {repeat: 3, text: "${knots}", unique: [knots]}
    text: |
      ## The gang of ${chief}

      Its ${total crews.size} hands fly ${flags}, keep ${pets}, tie ${haunts} and watch for ${sign}. :secret[${informer} talks.]

      ${bullets crews}
  manifest:
    title: Manifest
    parameters: {barge: Patience}
    unique: [cargo]
    template: manifest.md
    fields:
      skipper: {name: "${given-name}", age: "${20 + 2d10}"}
      skipper-mood: ${one of "sour", "merry"}
      contraband: {text: SECRETCARGO brandy, secret: true}
      loads: {repeat: 2, fields: {what: "${cargo}", crates: "${1d10}"}}
      pet: ${beasts where level < 3}
      signs: ${3 different sign}
