records:
  tasks:
    title: Tasks
    fields:
      name: {type: text, label: Task}
      statistic: {choices: [Brawn, Grace, Wits, Nerve]}
      use: {type: text, label: Roll it to}
    rows:
      - [Climb, Brawn, "Get up or down rock, ice, a wall or a rope"]
      - [Endure, Brawn, "Stand up to cold, poison, sickness or a long march"]
      - [Haul, Brawn, "Lift, drag, force a door or break a grip"]
      - [Swim, Brawn, "Cross a torrent, dive or keep a friend afloat"]
      - [Dodge, Grace, "Get out of the way, leap a gap or keep your feet"]
      - [Shoot, Grace, "Hit a mark with a bow, a sling or anything thrown"]
      - [Sneak, Grace, "Hide, move quietly or pick a pocket"]
      - [Tinker, Grace, "Open a lock, disarm a trap or make a repair"]
      - [Heal, Wits, "Save the dying, nurse the injured or know a herb"]
      - [Lore, Wits, "Recall a legend, read an old script or value a find"]
      - [Search, Wits, "Find what is hidden, or notice it in time"]
      - [Track, Wits, "Follow a trail, find the way or forage a day's food"]
      - [Cast, Nerve, "Work a spell"]
      - [Herd, Nerve, "Calm, drive or ride an animal"]
      - [Parley, Nerve, "Persuade, deceive, threaten or rally"]
      - [Resist, Nerve, "Keep your head against terror or enchantment"]
  classes:
    title: Classes
    fields: {name: text, fc: integer, hp: integer, wants: text}
    rows:
      - [fighter, 3, 4, Brawn]
      - [scout, 2, 3, Grace]
      - [caster, 1, 2, Nerve]
tables:
  class-fighter:
    title: Fighter
    columns: [Weapon, Armour, You served]
    apart: true
    rows:
      - [a halberd, a new leather jack, "in a pike square, until it broke"]
      - [a sword and shield, a patched jack, "a lord who is now a head on a gate"]
      - [an axe and shield, a dead man's jack, "on both sides of the same siege"]
      - [a claymore, a scorched jack, "as a champion in lawsuits"]
      - [a spear and shield, your mother's jack, "the drovers, against your own cousins"]
      - [a mace and shield, a rusty mail shirt, "at Witch Pass, and left without asking"]
  class-scout:
    title: Scout
    columns: [Weapon, Tool, You know]
    apart: true
    rows:
      - [a bow and 20 arrows, a rope and a grapnel, a way into Bogfort by night]
      - [a bow and 20 arrows, a set of lockpicks, the smugglers' marks on cairns]
      - [a crossbow with 20 bolts, a pair of crampons, a fence who asks no questions]
      - [a sling and an axe, a lantern and oil, twenty words of Knocker]
      - [a sling and a spear, a pair of snowshoes, how to whistle across a valley]
      - [a sword, a steel mirror, where a tax collector is buried]
  scout-task: [Climb, Search, Shoot, Sneak, Tinker, Track]
  class-caster:
    title: Caster
    columns: [Keepsake, Magic has left you with, Your teacher]
    apart: true
    rows:
      - [a healer's bag, one white eye, died owing you a last lesson]
      - [an ash staff, a shadow that lags, could not forgive you]
      - [a lantern, hair that is always wet, walked into the glacier]
      - [a tame jackdaw, no sense of cold, wants a certain book back]
      - [a pen and ink, a smell of struck flint, is in the cells at Bogfort]
      - [a flask of spirit, a voice that echoes, still talks to you in dreams]
  occupation:
    title: Former occupation
    dice: d66
    columns: [Trade, Task]
    rows:
      - [thatcher, Climb]
      - [crystal hunter, Climb]
      - [wild-hay mower, Climb]
      - [charcoal burner, Endure]
      - [peat cutter, Endure]
      - [pedlar, Endure]
      - [miner, Haul]
      - [cheese porter, Haul]
      - [stonemason, Haul]
      - [log driver, Swim]
      - [eel catcher, Swim]
      - [village wrestler, Dodge]
      - [tumbler, Dodge]
      - [chamois hunter, Shoot]
      - [crow scarer, Shoot]
      - [salt smuggler, Sneak]
      - [cattle thief, Sneak]
      - [clockmaker, Tinker]
      - [farrier, Tinker]
      - [midwife, Heal]
      - [barber, Heal]
      - [herb gatherer, Heal]
      - [notary's clerk, Lore]
      - [ballad singer, Lore]
      - [toll keeper, Search]
      - [gold panner, Search]
      - [wolf catcher, Track]
      - [pass guide, Track]
      - [drover, Herd]
      - [muleteer, Herd]
      - [beekeeper, Herd]
      - [innkeeper, Parley]
      - [matchmaker, Parley]
      - [relic seller, Parley]
      - [gravedigger, Resist]
      - [sin eater, Resist]
  odd-object:
    title: Odd object
    dice: d66
    rows:
      - a bell that only dogs can hear
      - an icicle that has never melted
      - the deed to a drowned field
      - a glass eye that rolls uphill
      - half a wedding ring, sawn
      - a pardon with no name on it
      - a skull that whistles for rain
      - a key stamped "Do not"
      - a candle that burns under water
      - a map with one peak too many
      - a tooth that aches near gold
      - a rind of the first cheese
      - a die with two sixes and no one
      - a bishop's left glove
      - a jar with an echo in it
      - a spoon that blackens in poison
      - your own death notice, undated
      - a wolf's tail, still warm
      - a needle that points to graves
      - a seashell found on a summit
      - a very convincing false beard
      - a lens that shows yesterday
      - a love letter to a mountain
      - a coin of a king not yet born
      - a giant's milk tooth
      - a thread that will not break
      - a cuckoo that has lost its clock
      - a bridle for three jaws
      - a pot of paint the colour of fog
      - a reference from a hangman
      - a mirror that runs late
      - a pine cone that opens at a lie
      - a very old portrait of you
      - a twist of emergency pepper
      - a badge from a lost shrine
      - an egg that ticks
  misfire:
    title: Misfires
    dice: d6
    rows:
      1: "**It bursts.** The gun is ruined, and deals its damage to you."
      2: "**It hangs fire,** and goes off next round, wherever it is pointing."
      3-4: "**It is fouled.** Clearing it takes a turn."
      5-6: "**A flash in the pan.** It is still loaded. Try again next round."
  lasting-wound:
    title: Lasting wounds
    rows:
      - "**A scar** worth a drink in any inn. It does you no harm."
      - "**Two fingers** gone. Tinker is always hard."
      - "**An eye** gone. Shoot is always hard."
      - "**A bad knee.** You move 15 metres in a round."
      - "**A cracked head.** Lose 1d3 from your Wits score."
      - "**Something torn inside.** Lose 1 IP for good."
generators:
  character:
    title: Character
    description: A level 1 character, ready to go to market.
    parameters:
      class: ${one of "fighter", "scout", "caster"}
    fields:
      name: ${given-name} ${family-name}
      figures: {text: "${classes at class}", label: FC and HP}
      rolled:
        label: Statistics as rolled
        fields: {brawn: "${3d6}", grace: "${3d6}", wits: "${3d6}", nerve: "${3d6}"}
        text: ${brawn}, ${grace}, ${wits}, ${nerve}
      # The one swap allowed puts the best score where the class wants it, and the score that was there in its place.
      best: ${highest (rolled.brawn, rolled.grace, rolled.wits, rolled.nerve)}
      displaced: ${if figures.wants = "Brawn" then rolled.brawn else if figures.wants = "Grace" then rolled.grace else rolled.nerve}
      swapped: >-
        ${if displaced = best then "" else if rolled.brawn = best then "Brawn" else if rolled.grace = best then "Grace"
        else if rolled.nerve = best then "Nerve" else "Wits"}
      brawn: ${if figures.wants = "Brawn" then best else if swapped = "Brawn" then displaced else rolled.brawn}
      grace: ${if figures.wants = "Grace" then best else if swapped = "Grace" then displaced else rolled.grace}
      wits: ${if swapped = "Wits" then displaced else rolled.wits}
      nerve: ${if figures.wants = "Nerve" then best else if swapped = "Nerve" then displaced else rolled.nerve}
      ip: {text: "${if brawn >= 13 then 7 else if brawn <= 8 then 5 else 6}", label: IP}
      former: {text: "${occupation}", label: Former occupation}
      object: {text: "${odd-object}", label: Odd object}
      pennies: ${3d6 * 40}
      contacts: {text: "${woman-name} ${family-name} would take you in, and you are in debt to ${man-name} ${family-name}."}
      fighter:
        if: class = "fighter"
        fields:
          kit: ${class-fighter}
        text: You fight with ${kit.weapon}, and wear ${kit.armour}. You served ${kit.you-served}.
      scout:
        if: class = "scout"
        fields:
          kit: ${class-scout}
          expert: ${2 different scout-task where it != former.task}
        text: You are EXPERT in ${expert}. You have ${kit.weapon}, with ${kit.tool}. You know ${kit.you-know}.
      caster:
        if: class = "caster"
        fields:
          kit: ${class-caster}
          school: ${traditions}
          known: ${2 different spells where tradition = school.name and magnitude = 1}
        text: >-
          You are ${a school.name} with 4 breath, and your spells are *${known.1}* and *${known.2}*.${if known.1.price then " ${known.1.price}"}${if known.2.price then " ${known.2.price}"}
          You have ${school.focus} and ${kit.keepsake}. Magic has left you with ${kit.magic-has-left-you-with}. Your teacher ${kit.your-teacher}.
    text: |
      **${name}**, level 1 ${class}, once ${a former.trade} (one letter in ${former.task}).

      Brawn ${brawn}, Grace ${grace}, Wits ${wits}, Nerve ${nerve}${if swapped then " (${figures.wants} and ${swapped} swapped)"}. FC ${figures.fc}, HP ${figures.hp}, IP ${ip}, load ${brawn + 10} kg.

      ${fighter}${scout}${caster} You carry the starting gear, ${pennies} pennies and ${object}. ${contacts}
