tables:
  weather:
    title: Upland weather
    dice: 2d6
    rows:
      2: "**Blizzard.** Nobody travels. Tomorrow, deep snow adds 1 to the cost of each hex."
      3: "**Thunderstorm** from noon. Anyone on a ridge must Dodge or take 2d6 hits."
      4: "**Fog.** Track to leave each hex by the side you meant to."
      5: "**Sleet.** Lose 4 travel points. Climb and Shoot are hard."
      6: "**Rain.** Rivers cost 2d6 to cross."
      7-8: "**Grey and dry,** with cloud on the tops."
      9-10: "**Bright.** You can see, and be seen, for five hexes."
      11: "**The warm wind.** Tempers fray. Loud noise on a snow slope starts an avalanche."
      12: "**A perfect day.** Gain 4 travel points."
  upland-settlement:
    title: Settlements
    rows: [Bogfort, Crannock, Silberloch, Kirkmatt, Three Larches, Ennet]
  upland-rumour:
    title: Talk in the inn
    dice: d66
    rows:
      11-12: The stream below the Harga ran warm all winter, and the trout in it have no eyes.
      13-14: The night shift at Silberloch went down twelve strong and came up thirteen.
      15-16: A knight has held the bridge at Three Larches since spring. Nobody has seen him eat.
      21-22: The Court will pay fifty nobles for its own seal, before Untervald learns that it is lost.
      23-24: The glacier is giving back an army, a rank every summer. The general is due this year.
      25-26: When the lake at Crannock is low, there is smoke from the drowned chimneys.
      31-32: The great bell at the hospice has cracked, and they are hiding it.
      33-34: Someone in Kirkmatt is paying for cheese with coins that are hot to the touch.
      35-36: A giant has been asking the way to Bogfort, and what people wear there.
      41-42: The MacHargs have lifted forty head of cattle, and want someone to take them back.
      43-44: There is a light in Corbie Tower, and the stairs fell in a century ago.
      45-46: All the witches of the valley bought new boots in the same week.
      51-52: The water in the cellar of Gunther's lodge is a foot lower than last year, and warm.
      53-54: A lowland bank's mule train went into the fog at Witch Pass, and only the mules came out.
      55-56: Nobody from Ennet has come to market for a month. Their cows came by themselves.
      61-62: The knockers have stopped knocking. The old miners are moving their families.
      63-64: A pedlar is selling maps to a gold idol. All six buyers got a different map.
      65-66: The Provost of Bogfort casts no shadow on market days.
  reaction:
    title: Reactions
    dice: 2d6
    modified: true
    rows:
      2 or less: "**Attacks,** or runs for help."
      3-5: "**Threatens.** It wants you gone, or wants something of yours."
      6-8: "**Waits** to see what you do."
      9-11: "**Talks,** trades or lets you by."
      12+: "**Takes to you,** and may be hard to get rid of."
  wilderness-encounter:
    title: Encounters
    dice: 2d6
    columns: [Road, Forest, Heights, Water, Underground]
    rows:
      2: [black dog, lindworm, glacier dragon, lindworm, ash wight]
      3: [straw bride, tatzelwurm, ice witch, ice witch, redcap]
      4: [adder, cave spider, tatzelwurm, black dog, ghoul]
      5: [bandit, boar, lammergeier, kelpie, cave spider]
      6: [soldier, wolf, wolf, boar, rat swarm]
      7: [herder, herder, barbegazi, adder, knocker]
      8: [bandit, bandit, knocker, bog body, cultist]
      9: [wolf, wolverine, frozen pilgrim, boar, bog body]
      10: [herder, bear, bear, kelpie, rennet ooze]
      11: [frozen pilgrim, black dog, troll, troll, bell jack]
      12: [knight, giant, giant, star-spawn, troll]
  encounter-sign:
    title: The sign of it
    rows:
      - Every bird and insect has gone quiet.
      - Fresh tracks cross yours, and then turn to follow them.
      - Someone has left a good pack here, and one boot.
      - Your animals stop, and stand trembling.
      - A cairn has been built in haste, with an arrow pointing back.
      - Half a chamois lies on the path, still steaming.
  upland-opening:
    title: Openings
    columns: [A stranger, Far off]
    apart: true
    rows:
      - [a bride walking the wrong way, "a lantern on the glacier, signalling"]
      - [a bailiff measuring the road, smoke from a hut that fell last year]
      - [a child leading a blindfolded bear, "ravens, in a perfect ring"]
      - [a monk who is soaked to the neck, a bell tolling under the scree]
      - [a soldier selling one fine boot, "a waterfall, stopping"]
      - [an old woman who has your name, a party dressed just like you]
  upland-doing:
    title: What it is doing
    dice: d66
    rows:
      11-13: Eating something you know
      14-16: Asleep across the path
      21-23: Hurt, and looking behind it
      24-26: Burying something
      31-33: Stuck fast, and furious
      34-36: Waiting for other prey
      41-43: Quarrelling over a captive
      44-46: Lost
      51-53: Tracking you backwards
      54-56: Carrying something wrapped
      61-63: Mourning
      64-66: Staring at the Harga
generators:
  encounter:
    title: Encounter
    description: What the party meets. The ground is road, forest, heights, water or underground.
    parameters:
      ground: ${one of "road", "forest", "heights", "water", "underground"}
    fields:
      row: ${wilderness-encounter}
      kind: >-
        ${if ground = "road" then row.road else if ground = "forest" then row.forest else if ground = "heights" then row.heights
        else if ground = "water" then row.water else if ground = "underground" then row.underground else ground}
      foe: ${monsters at kind}
      number: ${roll foe.number}
      distance: ${if ground = "underground" then 10 else 2d6 * 10}
      sign: ${if foe.danger >= 3 then encounter-sign}
    text: >-
      ${if sign then "${sign} Then: "}**${capitalise words number x foe}** (${ground}), ${distance} metres off.
      *Doing:* ${upland-doing}. *Reaction:* ${reaction}
