# Six families of six, so that a d66 picks one. `dicepress check` holds each to the lists in guidelines.yml.
# Any adventure may cite an entry, so it says only what is true of the whole kind: no other monster, and no particular place or person.
records:
  monsters:
    title: Monsters
    fields:
      name: text
      plural: text
      throw: {type: integer, label: d66}
      picture: picture
      family: {choices: [people, beasts, hidden folk, dead, lurkers, terrors]}
      size: {refers_to: sizes}
      temper: {refers_to: tempers}
      level: {type: integer, min: 0, max: 6}
      fc: {type: integer, label: FC}
      hp: {type: integer, label: HP}
      ip: {type: integer, label: IP}
      armour: {type: integer, min: 0, max: 3}
      damage: dice
      morale: integer
      attack: text
      number: {type: dice, label: Met}
      danger: {type: integer, min: 1, max: 4}
      haunts: list
      look: text
      gloss: optional text   # what it is, where the name does not say and there is no room for the look
      power: text
      wants: text
      weakness: text
    rules:
      - require: fc = size.fc + temper.bonus + level / 2
        message: the ${name} has FC ${fc}, which its size, temper and level do not give
        hint: write "fc" as ${size.fc + temper.bonus + level / 2}, or change its temper
      - require: hp = 3 * level
        message: the ${name} has ${hp} HP, and a monster has 3 for each level
        hint: write "hp" as ${3 * level}, or change its level
      - require: ip = size.ip
        message: the ${name} has ${ip} IP, and a ${size} creature has ${size.ip}
        hint: write "ip" as ${size.ip}, or change its size
      - require: damage = size.damage and max(damage) = max(size.damage)
        message: the ${name} deals ${damage}, and a ${size} creature deals ${size.damage}
        hint: write "damage" as ${size.damage}, and put anything worse in its power
      - require: morale = temper.bonus
        message: the ${name} has morale ${morale}, and a ${temper} creature has ${temper.bonus}
        hint: write "morale" as ${temper.bonus}, or change its temper
    rows:
      - name: herder
        plural: herders
        throw: 11
        picture: ../content/art/monsters/herder.svg
        family: people
        size: medium
        temper: meek
        level: 0
        fc: 0
        hp: 0
        ip: 6
        armour: 0
        damage: 1d6
        morale: 0
        attack: staff
        number: 1d6
        danger: 1
        haunts: [meadow, hills, village]
        look: Smells of smoke and whey, and has been watching you for an hour.
        power: Knows every path within a day's walk. Can yodel a message to the next hex.
        wants: to get the cattle down before the snow
        weakness: Any threat to the herd
      - name: cultist
        plural: cultists
        throw: 12
        picture: ../content/art/monsters/cultist.svg
        family: people
        size: medium
        temper: meek
        level: 0
        fc: 0
        hp: 0
        ip: 6
        armour: 0
        damage: 1d6
        morale: 0
        attack: sickle
        number: 2d6
        danger: 1
        haunts: [volcano, dungeon, village]
        look: A neighbour in a sackcloth hood, with ash under the fingernails.
        power: Passes for an honest villager. Never checks morale while a leader is watching.
        wants: to be thought worthy
        weakness: Being called by name
      - name: bandit
        plural: bandits
        throw: 13
        picture: ../content/art/monsters/bandit.svg
        family: people
        size: medium
        temper: bold
        level: 0
        fc: 1
        hp: 0
        ip: 6
        armour: 1
        damage: 1d6
        morale: 1
        attack: axe
        number: 1d6
        danger: 1
        haunts: [road, forest, hills]
        look: An unpaid soldier in the rags of two different liveries.
        power: Has a bow too, and shoots from cover. Would rather take a toll than fight.
        wants: your purse and your boots
        weakness: A better offer
      - name: zealot
        plural: zealots
        throw: 14
        picture: ../content/art/monsters/zealot.svg
        family: people
        size: medium
        temper: fierce
        level: 0
        fc: 2
        hp: 0
        ip: 6
        armour: 0
        damage: 1d6
        morale: 2
        attack: flail
        number: 1d6
        danger: 2
        haunts: [volcano, dungeon]
        look: Barefoot, shaved, scarred in spirals and smiling.
        power: Never checks morale, and fights for one more round after going down.
        wants: to die where the god can see
        weakness: Charges at any blasphemer
      - name: soldier
        plural: soldiers
        throw: 15
        picture: ../content/art/monsters/soldier.svg
        family: people
        size: medium
        temper: fierce
        level: 0
        fc: 2
        hp: 0
        ip: 6
        armour: 2
        damage: 1d6
        morale: 2
        attack: spear
        number: 1d6
        danger: 2
        haunts: [road, village]
        look: Mail, a kettle hat and a cold that has lasted since autumn.
        power: Carries a shield. Has +1 FC in a rank of three or more.
        wants: back pay and dry feet
        weakness: An order from anyone well dressed
      - name: knight
        plural: knights
        throw: 16
        picture: ../content/art/monsters/knight.svg
        family: people
        size: medium
        temper: deadly
        level: 2
        fc: 4
        hp: 6
        ip: 6
        armour: 3
        damage: 1d6
        morale: 3
        attack: sword
        number: 1
        danger: 3
        haunts: [road, ruins]
        look: A tower of dented steel, bound by a vow that made sense at the time.
        power: Carries a shield. Has +1 FC on horseback, and is worth 3d6 nobles alive.
        wants: a worthy opponent, and witnesses
        weakness: Cannot refuse a duel
      - name: adder
        plural: adders
        throw: 21
        picture: ../content/art/monsters/adder.svg
        family: beasts
        size: tiny
        temper: bold
        level: 0
        fc: 1
        hp: 0
        ip: 1
        armour: 0
        damage: 1
        morale: 1
        attack: bite
        number: 1d3
        danger: 1
        haunts: [meadow, hills, marsh, ruins]
        look: A zigzag on a warm stone, just where you meant to put your hand.
        power: Search or tread on it. If its bite injures, Endure or lose 1 IP an hour for 1d6 hours.
        wants: to be left in the sun
        weakness: Cold
      - name: wolverine
        plural: wolverines
        throw: 22
        picture: ../content/art/monsters/wolverine.svg
        family: beasts
        size: small
        temper: deadly
        level: 0
        fc: 3
        hp: 0
        ip: 3
        armour: 1
        damage: 1d3
        morale: 3
        attack: bite
        number: 1
        danger: 1
        haunts: [forest, mountains]
        look: Fifteen kilograms of bad temper in a fur coat.
        power: Follows a party for days. Each night, Search or it spoils 1d6 days' food.
        wants: your bacon
        weakness: Follows any bait
      - name: wolf
        plural: wolves
        throw: 23
        picture: ../content/art/monsters/wolf.svg
        family: beasts
        size: medium
        temper: bold
        level: 0
        fc: 1
        hp: 0
        ip: 6
        armour: 0
        damage: 1d6
        morale: 1
        attack: bite
        number: 2d3
        danger: 1
        haunts: [forest, hills, meadow, mountains]
        look: Grey, thin and patient. The one you can see is there to be seen.
        power: Sets on whoever is last in line. If a bite injures, Haul or be dragged down.
        wants: whatever lags behind
        weakness: Fire
      - name: boar
        plural: boars
        throw: 24
        picture: ../content/art/monsters/boar.svg
        family: beasts
        size: medium
        temper: fierce
        level: 0
        fc: 2
        hp: 0
        ip: 6
        armour: 1
        damage: 1d6
        morale: 2
        attack: tusks
        number: 1d3
        danger: 1
        haunts: [forest, marsh]
        look: A bristling wedge that comes out of the bracken at knee height.
        power: Has +1 FC in the round after it charges. Once wounded, never checks morale.
        wants: you out of its thicket
        weakness: Cannot turn quickly, or look up
      - name: lammergeier
        plural: lammergeiers
        throw: 25
        picture: ../content/art/monsters/lammergeier.svg
        family: beasts
        size: large
        temper: bold
        level: 0
        fc: 2
        hp: 0
        ip: 12
        armour: 0
        damage: 1d6+2
        morale: 1
        attack: talons
        number: 1d3
        danger: 2
        haunts: [mountains, glacier, volcano]
        look: A rust-red vulture with a beard, and wings as wide as a barn door.
        gloss: A vulture.
        power: "Flies at climbers: Climb or fall. Drops its catch on the rocks."
        wants: marrow
        weakness: Needs a cliff to take off
      - name: bear
        plural: bears
        throw: 26
        picture: ../content/art/monsters/bear.svg
        family: beasts
        size: large
        temper: fierce
        level: 0
        fc: 3
        hp: 0
        ip: 12
        armour: 1
        damage: 1d6+2
        morale: 2
        attack: claws
        number: 1
        danger: 2
        haunts: [forest, mountains, caves]
        look: It stands up to see you better, and keeps on standing up.
        power: If it wins by 3 or more it hugs, and deals damage each round until you Haul free.
        wants: to be fat by winter
        weakness: Honey, or a great din
      - name: knocker
        plural: knockers
        throw: 31
        picture: ../content/art/monsters/knocker.svg
        family: hidden folk
        size: small
        temper: bold
        level: 0
        fc: 1
        hp: 0
        ip: 3
        armour: 1
        damage: 1d3
        morale: 1
        attack: pick
        number: 2d6
        danger: 1
        haunts: [caves, dungeon, mountains]
        look: A knee-high miner with a candle growing out of its head.
        gloss: A mine imp.
        power: "Walks through stone. Its third knock drops any roof: Dodge or take 2d6."
        wants: a tenth of whatever is dug
        weakness: Whistling
      - name: barbegazi
        plural: barbegazi
        throw: 32
        picture: ../content/art/monsters/barbegazi.svg
        family: hidden folk
        size: small
        temper: meek
        level: 1
        fc: 0
        hp: 3
        ip: 3
        armour: 1
        damage: 1d3
        morale: 0
        attack: ice axe
        number: 1d6
        danger: 1
        haunts: [glacier, mountains]
        look: A beard full of icicles, on two feet as long as skis.
        gloss: A ski-footed gnome.
        power: Outruns anything on snow. Starts avalanches, or digs you out.
        wants: news of the valleys
        weakness: Faints indoors
      - name: redcap
        plural: redcaps
        throw: 33
        picture: ../content/art/monsters/redcap.svg
        family: hidden folk
        size: small
        temper: deadly
        level: 1
        fc: 3
        hp: 3
        ip: 3
        armour: 1
        damage: 1d3
        morale: 3
        attack: pikestaff
        number: 1d3
        danger: 2
        haunts: [ruins, dungeon]
        look: A little old man in iron boots, wringing out his hat.
        gloss: A goblin.
        power: Nobody can outrun it. Regains all its HP whenever it injures.
        wants: to keep its cap wet
        weakness: Dies if its cap dries
      - name: kelpie
        plural: kelpies
        throw: 34
        picture: ../content/art/monsters/kelpie.svg
        family: hidden folk
        size: large
        temper: bold
        level: 2
        fc: 3
        hp: 6
        ip: 12
        armour: 0
        damage: 1d6+2
        morale: 1
        attack: hooves
        number: 1
        danger: 2
        haunts: [river, lake, marsh]
        look: A fine black pony, ready saddled, with weed in its mane.
        gloss: A river pony.
        power: "Touch it and stick: two rounds to Haul free before it dives."
        wants: a rider
        weakness: Its bridle commands it
      - name: troll
        plural: trolls
        throw: 35
        picture: ../content/art/monsters/troll.svg
        family: hidden folk
        size: large
        temper: fierce
        level: 1
        fc: 3
        hp: 3
        ip: 12
        armour: 2
        damage: 1d6+2
        morale: 2
        attack: fists
        number: 1
        danger: 3
        haunts: [river, caves, mountains, dungeon]
        look: A mossy boulder, until it asks where you think you are going.
        power: Regains 2 IP a round, even when down, unless the wound has been burnt.
        wants: a toll, paid in goats
        weakness: Sunlight turns it to stone
      - name: giant
        plural: giants
        throw: 36
        picture: ../content/art/monsters/giant.svg
        family: hidden folk
        size: huge
        temper: bold
        level: 2
        fc: 4
        hp: 6
        ip: 18
        armour: 1
        damage: 2d6
        morale: 1
        attack: pine trunk
        number: 1
        danger: 4
        haunts: [mountains, hills, glacier]
        look: Six metres of shepherd, in a coat made of forty fleeces.
        power: Throws boulders 100 metres. Its blow strikes everyone that it beats in melee.
        wants: to be asked to a wedding
        weakness: Believes what it is told
      - name: bog body
        plural: bog bodies
        throw: 41
        picture: ../content/art/monsters/bog-body.svg
        family: dead
        size: medium
        temper: meek
        level: 0
        fc: 0
        hp: 0
        ip: 6
        armour: 1
        damage: 1d6
        morale: 0
        attack: grip
        number: 2d6
        danger: 1
        haunts: [marsh, lake, ruins, dungeon]
        look: Brown and creased as a saddle, with the noose still round its neck.
        power: Never checks morale. Arrows and spears deal only 1 hit, after armour. Half speed.
        wants: someone to take its place
        weakness: Lies down if the noose is cut
      - name: frozen pilgrim
        plural: frozen pilgrims
        throw: 42
        picture: ../content/art/monsters/frozen-pilgrim.svg
        family: dead
        size: medium
        temper: bold
        level: 0
        fc: 1
        hp: 0
        ip: 6
        armour: 1
        damage: 1d6
        morale: 1
        attack: cold hands
        number: 1d6
        danger: 1
        haunts: [glacier, mountains, road]
        look: White with frost, it leans on its staff and asks how far it is now.
        power: Flames near it go out. If its touch injures, Endure or drop what you hold.
        wants: to be let in from the cold
        weakness: Follows any bell
      - name: ghoul
        plural: ghouls
        throw: 43
        picture: ../content/art/monsters/ghoul.svg
        family: dead
        size: medium
        temper: fierce
        level: 0
        fc: 2
        hp: 0
        ip: 6
        armour: 0
        damage: 1d6
        morale: 2
        attack: bite
        number: 1d6
        danger: 2
        haunts: [caves, dungeon, ruins]
        look: It ate its family one bad winter. At night it uses their voices.
        power: Mimics anyone it has eaten. If its bite injures, Endure or go rigid for a turn.
        wants: to be full, just once
        weakness: Must stop to eat fresh meat
      - name: black dog
        plural: black dogs
        throw: 44
        picture: ../content/art/monsters/black-dog.svg
        family: dead
        size: medium
        temper: fierce
        level: 2
        fc: 3
        hp: 6
        ip: 6
        armour: 0
        damage: 1d6
        morale: 2
        attack: bite
        number: 1
        danger: 2
        haunts: [road, marsh, hills, ruins]
        look: Calf-sized, silent and dry in the heaviest rain.
        power: "Bays three times, an hour apart. Hear the third outdoors: Resist or lose all HP."
        wants: to see one person to the grave
        weakness: Cannot cross a threshold
      - name: ash wight
        plural: ash wights
        throw: 45
        picture: ../content/art/monsters/ash-wight.svg
        family: dead
        size: medium
        temper: fierce
        level: 3
        fc: 3
        hp: 9
        ip: 6
        armour: 1
        damage: 1d6
        morale: 2
        attack: burning grasp
        number: 1d3
        danger: 3
        haunts: [volcano, dungeon, ruins]
        look: The hollow cast of someone who ran from the fire, glowing at the cracks.
        power: Seeps under doors. All in melee with it must Endure or choke, with −1 FC.
        wants: to find its children
        weakness: A bucket of water deals it 2d6
      - name: ice witch
        plural: ice witches
        throw: 46
        picture: ../content/art/monsters/ice-witch.svg
        family: dead
        size: medium
        temper: bold
        level: 4
        fc: 3
        hp: 12
        ip: 6
        armour: 2
        damage: 1d6
        morale: 1
        attack: icicle
        number: 1
        danger: 3
        haunts: [glacier, mountains, lake]
        look: A bride who fell into a crevasse, and has had a long time to think.
        power: "Walks through ice. Her kiss, or a look once a day: Resist or follow her until dawn."
        wants: a warm heart, to keep
        weakness: Her name, said kindly
      - name: rat swarm
        plural: rat swarms
        throw: 51
        picture: ../content/art/monsters/rat-swarm.svg
        family: lurkers
        size: medium
        temper: bold
        level: 0
        fc: 1
        hp: 0
        ip: 6
        armour: 0
        damage: 1d6
        morale: 1
        attack: bites
        number: 1d3
        danger: 1
        haunts: [dungeon, caves, ruins, village]
        look: The floor moves, all of it, towards the smell of your candles.
        power: Gets inside armour, which is no help. Weapons deal it only 1 hit; a torch deals 1d6.
        wants: tallow, leather and cheese
        weakness: Follows a piper
      - name: cave spider
        plural: cave spiders
        throw: 52
        picture: ../content/art/monsters/cave-spider.svg
        family: lurkers
        size: small
        temper: fierce
        level: 0
        fc: 2
        hp: 0
        ip: 3
        armour: 1
        damage: 1d3
        morale: 2
        attack: fangs
        number: 1d6
        danger: 1
        haunts: [caves, dungeon, forest]
        look: White, blind and as wide as a cartwheel, with one foot on a thread.
        power: Search or walk into its web. If its bite injures, Endure or sleep for an hour.
        wants: to fill its larder
        weakness: Cannot find what keeps still
      - name: straw bride
        plural: straw brides
        throw: 53
        picture: ../content/art/monsters/straw-bride.svg
        family: lurkers
        size: medium
        temper: fierce
        level: 1
        fc: 2
        hp: 3
        ip: 6
        armour: 0
        damage: 1d6
        morale: 2
        attack: skinning knife
        number: 1
        danger: 2
        haunts: [meadow, hills, village, ruins]
        look: A doll made for company one lonely summer. The face is not straw.
        power: Only fire and blades harm it. Looks like the last person whose skin it took.
        wants: its makers, one by one
        weakness: Burns like the straw it is
      - name: rennet ooze
        plural: rennet oozes
        throw: 54
        picture: ../content/art/monsters/rennet-ooze.svg
        family: lurkers
        size: large
        temper: meek
        level: 0
        fc: 1
        hp: 0
        ip: 12
        armour: 0
        damage: 1d6+2
        morale: 0
        attack: smothering
        number: 1
        danger: 2
        haunts: [caves, dungeon]
        look: A cheese forgotten in the dark for a century. It has come on wonderfully.
        power: Never checks morale. A blade splits it in two, each with half its IP. Eats leather.
        wants: milk, or anything like it
        weakness: A fistful of salt deals it 2d6
      - name: bell jack
        plural: bell jacks
        throw: 55
        picture: ../content/art/monsters/bell-jack.svg
        family: lurkers
        size: medium
        temper: bold
        level: 0
        fc: 1
        hp: 0
        ip: 6
        armour: 3
        damage: 1d6
        morale: 1
        attack: hammer
        number: 1d3
        danger: 2
        haunts: [dungeon, ruins]
        look: A bronze man from a clock tower, still keeping some kind of time.
        gloss: A clockwork man.
        power: Never checks morale. Its din draws wandering monsters.
        wants: to strike the hour on something
        weakness: A key in its back stops it
      - name: stone warden
        plural: stone wardens
        throw: 56
        picture: ../content/art/monsters/stone-warden.svg
        family: lurkers
        size: large
        temper: bold
        level: 0
        fc: 2
        hp: 0
        ip: 12
        armour: 3
        damage: 1d6+2
        morale: 1
        attack: fists
        number: 1
        danger: 3
        haunts: [dungeon, ruins, volcano]
        look: A statue with a worn path in front of it, twelve paces each way.
        power: Never checks morale. A blade that rolls a natural 1 against it snaps.
        wants: to hear the password
        weakness: Obeys its orders to the letter
      - name: tatzelwurm
        plural: tatzelwurms
        throw: 61
        picture: ../content/art/monsters/tatzelwurm.svg
        family: terrors
        size: medium
        temper: fierce
        level: 1
        fc: 2
        hp: 3
        ip: 6
        armour: 2
        damage: 1d6
        morale: 2
        attack: claws
        number: 1d3
        danger: 2
        haunts: [mountains, caves, hills, dungeon]
        look: The front of a cat on two metres of snake.
        gloss: A cat-headed snake.
        power: "Breathes poison once a fight: all in melee Endure or take 1d6."
        wants: milk, straight from the cow
        weakness: Skids on sand
      - name: cult priest
        plural: cult priests
        throw: 62
        picture: ../content/art/monsters/cult-priest.svg
        family: terrors
        size: medium
        temper: bold
        level: 3
        fc: 2
        hp: 9
        ip: 6
        armour: 1
        damage: 1d6
        morale: 1
        attack: black knife
        number: 1
        danger: 2
        haunts: [volcano, dungeon]
        look: Kind eyes, a beautiful voice and something moving under the robe.
        power: "Three times a day, speaks a word: one hearer must Resist or obey it for a round."
        wants: to be awake when the god is
        weakness: Cannot help explaining
      - name: salamander
        plural: salamanders
        throw: 63
        picture: ../content/art/monsters/salamander.svg
        family: terrors
        size: large
        temper: fierce
        level: 1
        fc: 3
        hp: 3
        ip: 12
        armour: 2
        damage: 1d6+2
        morale: 2
        attack: burning bite
        number: 1
        danger: 3
        haunts: [volcano, caves, dungeon]
        look: A newt as long as a boat, the colour of a horseshoe on the anvil.
        power: Swims in lava. Whoever beats it in melee takes 1 hit, whatever their armour.
        wants: charcoal
        weakness: Snow or water halves its FC
      - name: lindworm
        plural: lindworms
        throw: 64
        picture: ../content/art/monsters/lindworm.svg
        family: terrors
        size: huge
        temper: fierce
        level: 2
        fc: 5
        hp: 6
        ip: 18
        armour: 2
        damage: 2d6
        morale: 2
        attack: jaws
        number: 1
        danger: 4
        haunts: [forest, marsh, lake, caves]
        look: What you took for a fallen tree goes twice round the hill.
        gloss: A serpent.
        power: "Swallows whom it beats by 4+: 1d6 a round until dealt 6 from inside."
        wants: a cow a week
        weakness: Gulps any bait
      - name: star-spawn
        plural: star-spawn
        throw: 65
        picture: ../content/art/monsters/star-spawn.svg
        family: terrors
        size: huge
        temper: fierce
        level: 4
        fc: 6
        hp: 12
        ip: 18
        armour: 1
        damage: 2d6
        morale: 2
        attack: tentacles
        number: 1
        danger: 4
        haunts: [volcano, dungeon, lake]
        look: Wet wings, a beard of feelers and an outline that hurts to follow.
        power: On seeing it, Resist or flee for 1d6 rounds. If slain, it forms again in an hour.
        wants: to end the long sleep
        weakness: Cannot pass a five-pointed star
      - name: glacier dragon
        plural: glacier dragons
        throw: 66
        picture: ../content/art/monsters/glacier-dragon.svg
        family: terrors
        size: vast
        temper: fierce
        level: 5
        fc: 7
        hp: 15
        ip: 30
        armour: 3
        damage: 3d6
        morale: 2
        attack: jaws
        number: 1
        danger: 4
        haunts: [glacier, mountains]
        look: Blue, ancient and gritty with moraine. It moves a little every year.
        power: "Tunnels in ice. Every third round, breathes hail for 20 metres: Dodge or take 3d6."
        wants: the ice back, as it was
        weakness: No armour under the jaw
