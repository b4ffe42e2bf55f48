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
      21-22: The Court will pay fifty nobles for its own seal, and ask no questions.
      23-24: The glacier is giving back an army, a rank every summer. The general is due this year.
      25-26: When the lake at Crannock is low, there is smoke from the drowned chimneys.
      31-32: The great bell at the hospice has cracked, and they are hiding it.
      33-34: Someone in Kirkmatt is paying for cheese with coins that are hot to the touch.
      35-36: A giant has been asking the way to Bogfort, and what people wear there.
      41-42: The MacHargs have lifted forty head of cattle, and want someone to take them back.
      43-44: There is a light in Corbie Tower, and the stairs fell in a century ago.
      45-46: All the witches of the valley bought new boots in the same week.
      51-52: The peat cutters have dug up a man who asked what year it was.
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
      54-56: Moving its young
      61-63: Mourning
      64-66: Staring at the Harga
