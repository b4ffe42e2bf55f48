# One cult is drawn for each Temple, and states its mood. Its fields turn up all through the adventure: `sign` on the spy,
# `need` wherever the plot puts it, `room` in the temple, and the three omens and `doom` in the calendar.
# `hiding` describes the need, but not its place. The columns from `cultists` to `keeper` are those of rooms.yml.
# `aftermath` is for a plot in which the rite has been done already; a cult without one says `not rite done`.
# Names are plural ("the Ebbing Friars are"), and no text gives a pronoun to a rolled person.
records:
  temple-cults:
    title: Cults of the Sleeper
    secret: true
    fields:
      name: text
      creed: text
      garb: text
      sign: text
      challenge: text
      answer: text
      rite: text
      plan: text
      need: text
      hiding: text
      flaw: text
      rumour: text
      errand: text
      room: text
      room-seen: text
      room-truth: text
      cultists: {type: integer, default: 0}
      zealots: {type: integer, default: 0}
      hours: {choices: [always, day, night], default: always}
      creature: {refers_to: monsters, optional: true}
      number: {type: integer, default: 1}
      doing: optional text
      alarm: optional text
      treasure: optional text
      nobles: {type: integer, default: 0}
      keeper: optional text
      first-omen: text
      second-omen: text
      third-omen: text
      doom: text
      aftermath: optional text
    rows:
      - name: the Returning Tide
        facts: dread, not old cult
        creed: >-
          They are quarrymen who split a summit stone and found a seashell in it, still alive. The sea was here once, Cthulhu lay
          at the bottom of it, and both are coming back. Each of them has been held under until they stopped struggling, and
          brought round.
        garb: tarred smocks and cork belts
        sign: a fossil shell worn inside the shirt
        challenge: How stands the water?
        answer: Rising.
        rite: High Water
        plan: >-
          They lash ${captive} to a spar before the idol, as a figurehead, and sound a conch until the sea answers from inside the
          mountain.
        need: a stone conch
        hiding: It is as big as a calf's head. Brine runs from its lip without stopping, and kills any plant that it reaches.
        flaw: >-
          The conch must be blown three times, and each blast must last a full breath. A crack, a plug of wax or a blow to the
          ribs will cut it short.
        rumour: Somebody has bought every barrel of pitch between here and Bogfort, and us so far from the sea.
        errand: painting a tide mark on the rocks, far above the height of any roof
        room: The Shipyard
        room-seen: >-
          A black ship stands on stocks, twelve metres long and wider than any way out. It has benches and ankle irons, and no
          deck.
        room-truth: >-
          It is meant to sink with the faithful aboard. Stowed in it are 100 metres of rope, four pulleys and a list of who sits
          where. Any cultist who is shown their own name on the list checks morale.
        first-omen: Every well in ${village} turns salt.
        second-omen: Gulls arrive in hundreds, and sit along the roofs facing uphill.
        third-omen: The streams run warm and salt, and there are things in them with no eyes.
        doom: >-
          The ice comes off ${volcano} in one night. ${village} lies under thirty metres of salt water, and on still days
          something can be seen walking in its street.
        cultists: 2
        hours: day
        doing: They are caulking the hull from inside, and hear little over their mallets.
        alarm: Pull up the ladder and throw tools
        aftermath: >-
          The sea has answered, and is on its way up. It got into ${captive} first, who coughs brine and can feel how near it is.
          If the conch is filled with fresh water and poured out before the idol, three times, the tide turns.
      - name: the Wakeful
        facts: sorrow, old cult, born to it, not recruits, not rite done
        creed: >-
          Cthulhu must be watched or he will stir, they say, and somebody's eyes must always be open. The watch has passed from
          parent to child for nine generations. Nobody has ever thanked them, and they are so tired that they have resolved to
          hand it on.
        garb: nightshirts and collars of thorn
        sign: a ring of small scabs under the chin
        challenge: Is it morning?
        answer: Not yet.
        rite: the Changing of the Watch
        plan: >-
          They lay ${captive} before the idol, unable ever to sleep, and close their own eyes at last. The vigil spreads from
          there to everyone in the valley.
        need: a cradle of black glass
        hiding: It is small enough to carry under one arm, and rocks by itself. Whoever has it yawns all day.
        flaw: >-
          All of them must close their eyes at the same moment. A cowbell would prevent it, and so would a sincere offer to take
          one night's watch.
        rumour: >-
          My cousin met six people in nightshirts up there, standing in a cold stream and holding each other upright. They asked
          what it is like to sleep a night through.
        errand: marching a nodding comrade up and down through the nettles
        room: The Watch Room
        room-seen: >-
          Leather slings hang in a row, at the height of an armpit, all facing one crack in the wall. The smallest would fit a
          child of six.
        room-truth: >-
          Far down the crack is a closed eyelid. If nobody watches it for a whole turn it twitches, and all in the temple must
          Dodge or fall. A crock holds ${1d4+2} bitter lozenges, each as good as a night's sleep.
        first-omen: Everyone in ${village} has the same dream, of a staircase going down into green water.
        second-omen: The cattle will not lie down, and the milk fails.
        third-omen: Nobody in the valley sleeps without an Endure roll. A sleepless night restores no IP or breath.
        doom: >-
          Nobody within a day's walk of ${volcano} ever sleeps again. By midwinter ${village} is empty, and its people have
          carried the complaint to Bogfort.
        cultists: 1
        doing: The watcher hangs in a sling, and will answer questions but not look round.
        alarm: Keep watching
        keeper: the watcher
      - name: the Worshipful Company of Ripeners
        facts: folly, not rite done, not old cult
        creed: >-
          They are cheesemakers who rented a warm cave. Something in it improved the cheese, and then began to explain itself.
          They hold that Cthulhu is not dead but maturing, and that people could be brought on in the same way.
        garb: white aprons and muslin veils
        sign: blue veins under the fingernails
        challenge: Is it ready?
        answer: It wants a little longer.
        rite: the First Cutting
        plan: >-
          They salt ${captive}, roll a great cheese of many years' keeping before the idol, and introduce the one to the other.
          The slices go to market next morning.
        need: a crock of the old rennet
        hiding: It is sealed with lead and packed in wet moss. It came from no calf, and it leans towards warm things.
        flaw: The culture cannot stand soap or cold. A bucket of suds or snow over the crock undoes years of work.
        rumour: The blue cheese that took the prize at Bogfort came from up there. The judge has not been the same shape since.
        errand: milking somebody else's cows, very gently, into a stone pail
        room: The Ripening Shelves
        room-seen: Cheeses lie on spruce planks up to the roof. Those at the far end are long, and narrow at one end.
        room-truth: >-
          The long ones are former members, alive in their rinds, and will gossip with anyone who turns them over. Eating a slice
          of a round one brings dreams of the way to the idol.
        first-omen: All the milk in ${village} sets in the pail, in a spiral.
        second-omen: A soft white bloom covers the north side of every house.
        third-omen: Everyone who has eaten cheese this week is found at dusk facing the mountain, and sweating slightly.
        doom: >-
          The cheese is superb, and sells from here to the coast. In spring everyone who has tasted it goes down to the cellar,
          lies on a shelf and waits.
        treasure: eight round cheeses of 5 kg
        nobles: 16
        cultists: 2
        hours: day
        doing: They go along the shelves, tapping and listening.
        alarm: Roll cheeses at the intruders
      - name: the Choir Below
        facts: wonder, not families, not old cult
        creed: >-
          They were the singers of an abbey until one of them put an ear to the rock. The mountain holds a single note, too low to
          hear, and it is the first sound of Cthulhu's name. They have worked out the rest, and it is the loveliest music ever
          made.
        garb: scorched surplices, with felt over their shoes
        sign: a habit of humming one low note between sentences
        challenge: Who has the note?
        answer: He that is under it.
        rite: the Long Amen
        plan: >-
          The name has one part more than they can sing. They give it to ${captive}, and the idol draws the note out of the
          prisoner like a thread.
        need: a tuning fork of green bronze
        hiding: It is as long as a forearm, and has been bound in rags to keep it quiet. Dust stands in rings round it.
        flaw: The chord takes a turn to build. Anyone who can Resist joining in, and sings flat instead, brings it down.
        rumour: Put a bowl of water on the chapel floor at midnight and you'll see it shiver in verses.
        errand: singing to a cliff and writing down what comes back, which is not the same
        room: The Organ Loft
        room-seen: Lava tubes of every width rise into the dark, each stopped with a felt plug on a cord.
        room-truth: >-
          Steam drives it. The thinnest pipe shatters glass, the middle ones call the whole cult to the idol, and the widest makes
          everyone outside this room Endure or fall senseless for a round. A Lore roll tells which cord is which.
        first-omen: The chapel bell in ${village} sounds by itself, faintly and without stopping.
        second-omen: Echoes arrive before the shout.
        third-omen: Every pane and crock in the valley rings, in one enormous chord.
        doom: >-
          The name is sung, and its owner turns over. Half of ${volcano} slides on to ${village}. The survivors are deaf, and all
          of them hum.
        cultists: 1
        hours: day
        doing: The tuner is high among the pipes, with wax in both ears.
        alarm: Pull the widest plug
        aftermath: >-
          The name has been sung, and is still sinking through the rock towards its owner. The last note goes on coming out of
          ${captive}, who can speak only in whispers between breaths. If the fork is struck before the idol and then stopped with
          a bare hand, the name stops too.
      - name: the Creditors
        facts: dread, not old cult
        creed: >-
          They are ruined farmers who threw the mountain their last coins and were paid back double. Next they lent it a cow, and
          then a grandfather. Cthulhu has never missed a payment, and they keep what came back of the grandfather in a locked room
          at home.
        garb: black gowns sewn all over with tally sticks
        sign: a notched hazel stick up the left sleeve
        challenge: What is owed?
        answer: Everything.
        rite: Quarter Day
        plan: They read the roll before the idol and pledge the whole valley, with ${captive} as the first instalment.
        need: the parish land roll
        hiding: It is as thick as a bolster, and a clerk's hand is still gripping it. It names every field in the valley, and every soul.
        flaw: The security must be theirs to give. Anyone named in the roll who comes before the idol and refuses, aloud, voids the whole.
        rumour: Three families paid off their debts last spring, in wet coins with nobody's head on them.
        errand: measuring a field with a chain, and then measuring its owner
        room: The Counting House
        room-seen: High desks face a round hole in the floor. A basket hangs over it from a windlass.
        room-truth: >-
          Whatever is lowered at night comes up doubled at dawn, once for each lender. A copy of coin or goods is damp, and
          lasts a month. A copy of a living thing screams until it is killed.
        first-omen: A neat number appears in chalk on every door in ${village}.
        second-omen: Every coin in the valley is found wet, however it was kept.
        third-omen: Small things go missing, and receipts are left. Each character loses one item at random.
        doom: >-
          The loan is repaid in full. Every soul in ${village} goes down into the ground at midnight, and at dawn two of each come
          up, wet, and walk to the houses.
        cultists: 2
        hours: day
        doing: They are casting accounts, with wool in their ears.
        alarm: Lock the ledger in a desk
        aftermath: >-
          The pledge has been accepted, and the valley falls due. The first instalment was taken from ${captive}, who has no
          shadow and no warmth. If the roll is burnt before the idol by someone who is named in it, the debt is void.
      - name: the Moulting Friars
        facts: dread, not families, not old cult
        creed: >-
          They came to the hot springs as lepers, and their skins came off and left them well. Each further shedding leaves them
          smoother, with fewer bones. Cthulhu is simply the one who has done it most often.
        garb: hooded habits of something thin and translucent
        sign: a lack of eyebrows, and of lines on the palms
        challenge: What lies under?
        answer: Another.
        rite: the Great Slough
        plan: >-
          The mountain is a skin too. They scrape ${captive} before the idol until there is nothing left to shed, and use what
          comes away to start the split.
        need: a strigil of whale ivory
        hiding: It lies in a case of salt, wrapped in something that has fingernails. Whatever it scrapes comes away in one piece.
        flaw: >-
          They shed for the rite, and a fresh skin cannot stand grit. A sack of salt or sand, flung among them, sends them all
          howling for the door.
        rumour: I found old Gebhard hanging on a thorn bush, all of him but the inside. And I saw him on Sunday, looking well.
        errand: holding one of their number by the wrists while the others pull
        room: The Wardrobe
        room-seen: Some sixty people hang in rows from wooden shoulders, quite flat, stirring in the draught.
        room-truth: >-
          The flat people are cast skins, each labelled. One can be worn for a day as a perfect disguise. Taking it off needs a
          Resist roll, and on a failure the wearer's own comes too, for 1d3 IP.
        first-omen: Everyone in ${village} itches.
        second-omen: The bark slides off the trees, and the limewash off the chapel, each in one piece.
        third-omen: The turf on the high slopes comes loose in sheets. What is under it is pink.
        doom: >-
          ${volcano} splits from the summit down, and something pale and as long as the valley draws itself out and goes off
          towards the sea. The people of ${village} follow it, and leave their skins in their beds.
        cultists: 1
        hours: night
        doing: The wardrobe keeper stands among the skins, oiling them, and is hard to tell from the stock.
        alarm: Hang still, then follow
        aftermath: >-
          The split has begun, and runs a little farther up the mountain every hour. Seven skins were taken from ${captive}, who
          is alive, and can be seen through. If the strigil is drawn backwards along the crack before the idol, it closes.
      - name: the Correctors of the Heavens
        facts: folly, not rite done
        creed: >-
          Cthulhu will rise when the stars are right. These are almanac makers who have calculated that this will take forty
          thousand years, and who see no reason why he should not be shown a forgery.
        garb: blue gowns pricked with holes, and smoked spectacles
        sign: a ring of soot round the right eye
        challenge: What is the hour?
        answer: Later than it is.
        rite: the Conjunction
        plan: They raise a false sky of four hundred lamps on poles round the idol. ${captive}, soaked in oil, is the comet.
        need: a lens of rock crystal
        hiding: It is as wide as a plate, and lies in a slate box. Through it the stars are visible at noon.
        flaw: Every lamp matters. Move or put out any three, and the sky spells something that sends him deeper asleep.
        rumour: There's a new star over the mountain, and on windy nights it swings.
        errand: carrying a tall mirror to a place marked on a chart, and apologising to it
        room: The Orrery
        room-seen: Brass globes wheel through the room on iron arms, at about the height of the head. There are too many planets.
        room-truth: >-
          Crossing takes a Dodge roll or costs 1d6 hits, unless one crawls. A crank sets the hour by which the cult lives. Winding
          it on or back makes them change from day posts to night posts, or the reverse, and works once.
        first-omen: The cocks of ${village} crow at midnight, and the hens roost at noon.
        second-omen: The moon rises in the wrong place, hesitates, and goes back.
        third-omen: The stars stay out all day, and are visibly being moved.
        doom: >-
          The Sleeper opens one eye, sees the trick and closes it. The valley was in his glance, and it is night there for good,
          under stars that nobody knows.
        cultists: 1
        hours: day
        doing: The oiler rides round on a planet, and speaks in instalments.
        alarm: Speed up the planets
      - name: the Good Neighbours
        facts: sorrow, old cult, not recruits, not rite done
        creed: >-
          They are decent hill people who have given the mountain one life a year for two centuries, and it has never buried them.
          They take no pleasure in Cthulhu. Each remembers the name of everyone whom they have helped to carry up.
        garb: their Sunday clothes, with flour sacks over their heads
        sign: a loop of red wool round one button
        challenge: Whose turn is it?
        answer: It comes to us all.
        rite: the Arrears
        plan: >-
          Last year they let the victim go, out of pity, and the mountain has been restless since. They give it ${captive}, and it
          learns that it has only to rumble to be fed.
        need: the founders' carving knife
        hiding: It is an ordinary kitchen knife, worn very thin. Its handle has two hundred notches.
        flaw: They can only do it masked. Anyone who is called by name, or unhooded, goes home in shame.
        rumour: We're known for our hospitality. Most years some pedlar likes it so well that he never leaves.
        errand: tending a row of small, nameless cairns, with their hoods rolled up
        room: The Room of Belongings
        room-seen: Two hundred packs sit on numbered shelves, each dusted, each with a pair of boots in front.
        room-truth: >-
          Any ordinary piece of gear can be found here in a turn. Each label gives an address, and every family would give a bed
          and a favour for news.
        first-omen: A loaf and a black ribbon are left on the step of everyone who knows ${captive}.
        second-omen: Ash falls softly all day. Old people in ${village} sit out in it and will not be brought indoors.
        third-omen: A long groan comes from the mountain every hour, and the cattle answer it.
        doom: >-
          The mountain is quiet for a week, and then wants another. By spring ${village} has run out of strangers, and the lots
          are drawn in the schoolroom.
        treasure: the purses, which have never been touched
        nobles: 20
        cultists: 1
        hours: day
        doing: The duster can tell who owned each pack, and what they talked about on the way up.
        alarm: Stand aside
      - name: the Midwives
        facts: wonder, stone floor
        creed: >-
          They have listened at the mountain's side and heard two heartbeats. Cthulhu is far away under the sea, they say, but he
          left an egg here to keep warm. Nothing like it has been born since before there were eyes, and they mean it to be met
          with kindness.
        garb: rolled sleeves, oilcloth aprons and starched caps
        sign: forearms scalded pink to the elbow
        challenge: How far apart?
        answer: Closer every night.
        rite: the Lying-In
        plan: >-
          They crack the floor before the idol and draw out the child. It must have a name and a first memory, and they give it
          those of ${captive}, who keeps neither.
        need: a pair of whalebone forceps
        hiding: It is as long as an arm, and is rolled in clean flannel. The blades part and close a little, in time with the tremors.
        flaw: >-
          The forceps must be at blood heat. If they are plunged in snow or cold water at the last moment, the child draws back
          for a century.
        rumour: Lie down on the high pasture and you'll feel it kick. I did, and I cried all the way home, and I couldn't tell you why.
        errand: lying with their ears to the ground, timing the tremors with a sandglass
        room: The Nursery
        room-seen: A cradle the size of a barn stands under a slowly turning wheel of glass stars. They are in no pattern that you know.
        room-truth: >-
          The rattle is a chapel bell of 40 kg, and any creature of the temple stops for a round to listen when it is rung. The
          blankets would muffle a sledge, or break a long fall.
        first-omen: The ground tightens and lets go, once an hour.
        second-omen: Every cow, goat and cat in ${village} gives birth, whether or not it was expecting to.
        third-omen: The waters break. Every spring in the valley runs warm and cloudy.
        doom: >-
          The child is forty metres long and the colours of a pigeon's neck. It goes through ${village} in a morning, meaning no
          harm, and by autumn it is learning to fly.
        treasure: the rattle
        nobles: 20
        cultists: 2
        hours: day
        doing: They are hemming a sheet, from opposite ends, and are too far apart to talk.
        alarm: Guard the cradle
        aftermath: >-
          The shell is broken, and the child is working its way up. It has been given the name and memories of ${captive}, who is
          as blank and sweet as a baby. If the forceps are chilled and laid in the crack before the idol, it draws back, and
          returns what it was lent.
      - name: the Last Company
        facts: sorrow, not families, not recruits, not old cult
        creed: >-
          They are what is left of a regiment that was marched on to a frozen lake. They were the rearguard, and watched from the
          shore. Cthulhu has all the drowned in his keeping, and they will do anything that he asks to have their friends back.
        garb: faded green doublets, with a dead comrade's name sewn on the breast
        sign: a strip of the old colours, tied under one sleeve
        challenge: Who is missing?
        answer: Nobody, at last.
        rite: the General Muster
        plan: They hold ${captive} under water before the idol, to carry the order down, and beat a drum until the regiment comes up.
        need: a drum headed with sharkskin
        hiding: It is a side drum, with a boy's initials on the strap. It mutters a march when it is damp.
        flaw: >-
          The roll must be called to the end. Anyone who answers to one of the names and says "Let us rest" will break their
          hearts, and the rite.
        rumour: Some old pikemen come down to the pond on frosty nights and read out names. They leave a gap after each.
        errand: standing bareheaded round a puddle, while one of them calls a roll
        room: The Mess
        room-seen: Dry boots stand in ranks, hundreds of pairs, each with a folded blanket. A sand table shows the valley.
        room-truth: >-
          The table marks every hidden place on the map. The blankets would muffle a sledge. A cultist who is asked about any one
          pair of boots will talk for a turn, and notice nothing else.
        first-omen: Ice forms on every pond in ${village}, and there are hands spread against the under side.
        second-omen: Wet bootprints, in column of four, lead uphill from every pond.
        third-omen: Dripping figures stand at the edge of the village after dark, looking at the lit windows.
        doom: >-
          The regiment comes up, with all the other drowned behind it. They are very cold, and know nobody. They go into the
          houses of ${village} to get warm, and they never do.
        cultists: 2
        hours: day
        doing: They are greasing the boots, as they do every day.
        alarm: Fall in, and advance in step
        aftermath: >-
          The order has been delivered, and the regiment is on the march from a long way down. ${captive} was brought round, has
          seen them, and knows that they are not the men who were lost. If the retreat is beaten on the drum before the idol, they
          turn back.
      - name: the Anglers
        facts: folly, not old cult
        creed: >-
          They are a fishing club who let a line down the crater for a bet, and had a bite. They do not so much worship Cthulhu as
          mean to land him. They have been playing him, in shifts, ever since.
        garb: thigh boots and hats stuck with hooks
        sign: a groove worn across the right forefinger
        challenge: Any luck?
        answer: You should have seen it.
        rite: the Strike
        plan: They show ${captive} to the idol, bait the great hook, wait for the float to go under, and all pull together.
        need: a gaff of meteor iron
        hiding: Its shaft has been sawn short, and it is wrapped in a sack. Every buckle within ten paces points at it.
        flaw: The line is under terrible strain, and just in front of the idol it is spliced with a bootlace. One good blow would part it.
        rumour: They've had nine kilometres of rope off the ropewalk, and a cork the size of a haycock.
        errand: digging for worms with a plough, and rejecting any shorter than a leg
        room: The Reel
        room-seen: A drum as high as a house is wound with wet cable, which runs taut into the floor. Every so often it gives one click.
        room-truth: >-
          Knocking out the pawl lets the drum spin, and all in the room must Dodge or take 1d6 hits. With the spare cable, 200
          metres long, the reel would haul anything to this room from anywhere in the temple.
        first-omen: Every trout in the valley leaves the water and sets off downhill on its elbows.
        second-omen: The whole mountain nods twice, like a rod. Crockery falls in ${village}.
        third-omen: The ground slopes a little more towards the volcano. Eggs roll off tables.
        doom: >-
          Cthulhu is the stronger. ${volcano} goes down the hole after the rod, and the valley after that, with ${village} on it
          like crumbs on a cloth.
        cultists: 2
        doing: They sit on stools with their eyes on the cable, and ask everyone to keep their voices down.
        alarm: Say "Sh!", and stay with the reel
        keeper: the cultist with the sandwiches
        aftermath: >-
          They have hooked him, and he has begun to run. The bait came off, and ${captive} is back in the cells with a story that
          nobody will believe. Only the gaff can reach down, in front of the idol, and twist out the hook.
      - name: the Understudies
        facts: folly, not old cult
        creed: >-
          They are strolling players who found the script of the end of the world, with the parts not yet cast. Cthulhu is the
          lead, and is late. They feel that if they simply begin, he will have to come on.
        garb: pasteboard crowns and green greasepaint
        sign: a line of green behind the ears
        challenge: How is the house?
        answer: Very quiet.
        rite: the First Night
        plan: They give the whole play before the idol, in five acts. ${captive} has the part of Mankind, which is short and ends badly.
        need: the prompter's copy
        hiding: It is bound in something with pores, and has been strapped shut. It whispers your next line.
        flaw: They are deeply superstitious. Whistle in the sanctum, or wish them good luck, and they will not go on that night.
        rumour: I've been given two free seats for something on the mountain. So has everyone. It says 'no latecomers, no survivors'.
        errand: pasting bills on boulders, and quarrelling over the size of the names
        room: The Scene Dock
        room-seen: >-
          Painted flats lean in stacks. You can see a drowned city, a sky with the wrong stars, and a very good ${village} in
          flames.
        room-truth: >-
          A flat carried in front of the party passes for a wall on a Sneak roll. There are a thunder sheet, a trapdoor on wheels
          and a flying harness that takes 300 kg.
        first-omen: People in ${village} find themselves speaking in verse, and turning to say private things aloud.
        second-omen: The far mountains look flat, and ripple when the wind blows.
        third-omen: The sun dims three times, and a bell rings. People hurry to find a seat.
        doom: >-
          Cthulhu misses his cue, and the play cannot end without him. Everyone in ${village} goes through the last act every
          night, with the screaming, and gets up again at dawn.
        cultists: 2
        hours: day
        doing: They are touching up the flames, and complaining about the casting.
        alarm: Shake the thunder sheet
        aftermath: >-
          The play was given, and has been held at the last line until the lead arrives. ${captive} has been told to stay dead,
          and is getting cramp. Anyone who stands before the idol and reads the final direction from the prompter's copy brings
          down the curtain.
      - name: the Household Staff
        facts: folly, old cult, not rite done
        creed: >-
          They are servants who were turned off without a character, and found a great house standing empty. The master is away at
          sea. They have kept his rooms aired for thirty years, and have now had word that he is coming home.
        garb: black livery, with green baize slippers
        sign: a way of coming into a room without seeming to
        challenge: Is the master at home?
        answer: He is resting.
        rite: the Homecoming
        plan: >-
          They line up before the idol in order of rank and sound the gong. He is hungry after the journey, and ${captive} is
          something light on a tray.
        need: the dinner gong
        hiding: It is the size of a tea tray, and is always damp. Nobody who touches it feels like eating.
        flaw: Nothing may be served until everything is perfect. One dirty fork, pointed out, sends them back to begin again.
        rumour: Somebody up there has sent down for eight hundred napkins and a toothpick the length of a pike.
        errand: dusting the boulders along the path, and raking the scree
        room: The Master's Bedroom
        room-seen: A bed forty paces long has been turned down. On the pillow is a whole candied ox.
        room-truth: >-
          A row of bell pulls is labelled with the rooms of the temple. Tugging one sends every cultist in the quarters to that
          room at a smooth run. The warming pan would do as a sledge.
        first-omen: Everyone in ${village} wakes to find their boots cleaned and their secrets put away in a different drawer.
        second-omen: Luggage begins to arrive. It comes up out of the ponds, in sealskin, and is too heavy to lift.
        third-omen: A red carpet of algae unrolls from the gate to the village.
        doom: >-
          The master sends word that he is detained, and lends the house to his nephews. There are nine, and they have ${village}
          for breakfast and go out shooting.
        cultists: 2
        hours: day
        doing: They are smoothing the sheet, on snowshoes.
        alarm: Enquire whether the visitors are expected
      - name: the Unlettered
        facts: wonder, not old cult
        creed: >-
          They were copyists, until one of them noticed that every word wears a little off the thing that it names. Cthulhu has
          lasted because nobody can pronounce him. They mean to do the same kindness for everything else.
        garb: undyed smocks, and a chalk line across the lips
        sign: a habit of saying "the thing" and pointing
        challenge: Who are you?
        answer: I couldn't say.
        rite: the Erasure
        plan: Before the idol they write the name of everything in the valley on ${captive}, in very small letters, and rub it all off.
        need: a block of grey pumice
        hiding: It lies in a box with a blank label. Whoever picks it up forgets the word for what they were about to do.
        flaw: The list must be complete. Give a new name to anything in the sanctum, aloud, and they must stop and begin again.
        rumour: Two of them came and asked what we call the little bit at the end of a bootlace. And now I can't tell you.
        errand: taking the arms off a signpost, and burying them decently
        room: The Scriptorium
        room-seen: Books lie open on sloping desks. Over each a dry pen is moving backwards by itself, and the inkwells are filling up.
        room-truth: >-
          A sip from an inkwell gives one whole book, and +1 to Lore for a day. Whoever writes their name under a pen is
          overlooked by everybody until dawn, friends included, unless they strike a blow.
        first-omen: The inn sign in ${village} is blank, and nobody can quite remember what it was.
        second-omen: The gravestones are smooth. Dogs no longer come when called.
        third-omen: Words go missing. Each player picks a common noun, and takes 1 hit whenever they say it.
        doom: >-
          There is a place between some high things where some of those with legs used to do something with the ones that give the
          white stuff. It is not on the map, and nobody who goes there can ask the way out.
        cultists: 1
        hours: day
        doing: The librarian turns the pages for the pens, and has few nouns left.
        alarm: Point, and hunt for the word
        aftermath: >-
          The names have been rubbed out, and the things are beginning to follow. ${captive} is very clean, and answers to
          nothing. The words are all in the pumice, and come out again if it is crushed before the idol.
      - name: the Winders
        facts: wonder, stone floor
        creed: >-
          They are clockmakers who have found the works of the world under this mountain, wheel behind wheel, farther down than a
          lamp will show. Cthulhu is the weight that drives it all, and he has nearly reached the bottom of the shaft. They
          believe that they are saving everyone.
        garb: leather aprons, with a lens screwed into one eye
        sign: a faint, regular ticking
        challenge: Fast or slow?
        answer: Running down.
        rite: the Winding
        plan: >-
          They set a key in the floor before the idol and wind him all the way up. One small part has worn out, and they take it
          from the heart of ${captive}.
        need: a winding key of blue steel
        hiding: It is as long as an arm, and turns by itself once a day, whatever is holding it.
        flaw: The works are very fine. A handful of grit, a long hair or a spoonful of honey on the key stops them for a year.
        rumour: I watched a drop hang under the pump for as long as it takes to say a prayer. Then it fell, and the birds went on.
        errand: oiling a rocking stone, and timing a waterfall
        room: The Escapement
        room-seen: A pendulum the size of a millstone sweeps the room from wall to wall. The dust falls in jerks.
        room-truth: >-
          Crossing takes a Dodge roll or costs 1d6 hits. If the pendulum is held, with a hard Haul roll, time stops for everyone
          outside this room for 1d6 rounds. It works once a day.
        first-omen: Noon comes twice in ${village}. The same lark goes up, and sings the same notes.
        second-omen: The streams run in ticks, a bucketful at a time.
        third-omen: The sun crosses the sky in jerks, and shadows click from one place to the next.
        doom: >-
          They overwind it. The valley goes through four hundred years by morning. Travellers find ${village} a few green mounds
          in a wood of enormous oaks.
        cultists: 1
        hours: day
        doing: The regulator stands just clear of the swing, counting, and must start again if spoken to.
        alarm: Put the pendulum between self and danger
        aftermath: >-
          The spring is wound too tight, and the valley is beginning to gain. ${captive} ticks, and is a year older every morning.
          Nine turns of the key, backwards, in the socket before the idol, let it down and give back the years.
      - name: the Salters
        facts: dread, not rite done, not old cult
        creed: >-
          They are butchers who came through a famine, and do not say how. When Cthulhu rises he will be hungry, and he will spare
          those who have laid something by for him. They no longer see any difference between one kind of meat and another.
        garb: leather aprons, scrubbed white, and sacking hoods
        sign: cracked white hands, and a look that divides you into joints
        challenge: Will it keep?
        answer: If it is hung.
        rite: the Laying Down
        plan: >-
          They offer ${captive} to the idol as a sample. If it gives satisfaction, the mountain breathes out enough salt and smoke
          to do the whole valley.
        need: a flensing knife of grey flint
        hiding: It is slippery with old lard. Whoever holds it can see where everyone would come apart.
        flaw: They will not offer tainted meat. If the prisoner is ill, or is made to seem so with a Heal roll, the rite is off.
        rumour: A stranger at the market took hold of my little one's arm, quite gently, and felt it all the way up, and thanked me.
        errand: scrubbing a long table in a stream, which runs pink below them
        room: The Smokehouse
        room-seen: Blue smoke hangs in layers. Long shapes in muslin turn slowly on their hooks. Some of them are wearing rings.
        room-truth: >-
          Anyone who hangs still among them cannot be found. There are hooks, chains and a block and tackle that lifts any weight.
          People in ${village} would know the rings.
        first-omen: The dew in ${village} is brine, and the gardens blacken.
        second-omen: A smell of roasting comes down from the mountain. Everyone's mouth waters, and the dogs hide.
        third-omen: It snows salt. The sheep stand still in it, and do not try to shake it off.
        doom: >-
          ${village} is found next week under a white crust, with everyone at their work. Their eyes still move. They will keep
          for centuries.
        treasure: the rings
        nobles: 14
        zealots: 1
        hours: day
        doing: The curer goes down the rows with a skewer, testing each, and hums.
        alarm: Douse the lamp, and take a cleaver
      - name: the Grafters
        facts: wonder
        creed: >-
          They are orchard keepers who were sent a cutting from overseas. It took. Mankind is a hardy rootstock, they say, that
          has never yet been allowed to flower, and those who have seen the blossom do not argue.
        garb: sacking, tied with raffia and daubed with wax
        sign: a bandaged finger, which moves on its own
        challenge: Has it taken?
        answer: It is in bud.
        rite: the Blossoming
        plan: They bind a slip of the god's own growth to ${captive}, before the idol, and force it into flower. The pollen does the rest.
        need: a pruning knife of narwhal tooth
        hiding: It is stuck in an old walking stick, which has put out leaves and one small sucker.
        flaw: The young growth is very tender. A goat let into the sanctum would finish it in a minute.
        rumour: I was given a pear by a stranger on that hill. It held on to the branch, and then to me.
        errand: going from tree to tree with a hare's tail and a pot of green pollen
        room: The Hothouse
        room-seen: >-
          People are trained flat along the warm wall, with their arms tied out on wires. They have bark to the chin, and white
          flowers for eyes.
        room-truth: >-
          Those on the wall are past speech, and quite content. Each of ${words 1d4+2} ripe fruits gives its eater a third arm for
          a day, which is +1 to Climb and Haul. Whoever eats a second must Resist or take root at the next dawn.
        first-omen: Every fence post and chair leg in ${village} comes into bud.
        second-omen: The apples ripen in a night. They have lashes.
        third-omen: Green pollen fills the air, and the sunsets are like nothing ever seen.
        doom: >-
          By midsummer ${village} is an orchard, in rows, each tree in its own boots. People come a long way to see it in bloom,
          and some of them stay.
        cultists: 2
        hours: day
        doing: They are tying in new shoots, and talking to them by name.
        alarm: Shield the trees
        aftermath: >-
          The graft has taken, and the first pollen is on the wind. ${captive} is in blossom down one arm, and in no pain. If the
          slip is cut away before the idol, with the narwhal knife and a Heal roll, everything that it has seeded withers.
      - name: the Electors
        facts: folly, not rite done
        creed: >-
          They are good republicans who object to being destroyed by a god that nobody chose. They have therefore nominated
          Cthulhu for the valley's seat at the Upland Court, so that it can all be done properly.
        garb: green sashes and enormous rosettes
        sign: a thumb stained with sepia
        challenge: Can we count on you?
        answer: On all eight.
        rite: the Poll
        plan: >-
          They count the votes of the dead, the drowned and the unborn before the idol. The law requires an opposing candidate,
          and says what becomes of the loser. It is ${captive}.
        need: the parish ballot urn
        hiding: It is of pewter, and as big as a churn. It is already half full, however often it is emptied.
        flaw: Anyone may stand, up to the last minute. A third candidate with a good speech splits the vote.
        rumour: Somebody came to the door and kissed the baby, and it's had a ring of little round marks ever since.
        errand: canvassing a graveyard, and getting a good response
        room: The Committee Room
        room-seen: A map of the valley is stuck with green pins. Placards are stacked to the roof, reading WHY SETTLE FOR LESS?
        room-truth: The canvass book says what everyone in the valley wants most, which is +1 to Parley with any of them.
        first-omen: Every wall in ${village} has a poster on it, and the eyes follow you in both directions.
        second-omen: Free beer is left at every door. It is flat, salt and very popular.
        third-omen: Rosettes appear on the gravestones.
        doom: Cthulhu is returned with a large majority, and keeps all of his promises. ${village} is the first to benefit.
        treasure: a tub of coin marked "expenses"
        nobles: 18
        cultists: 2
        hours: day
        doing: They are folding leaflets, and ask whether they can count on the party.
        alarm: Demand a recount of the intruders
      - name: the Hollowed
        facts: dread, not families
        creed: >-
          Cthulhu's children have no bodies that will last in the air, and need somewhere to stay. These people have made room.
          Each has given up a little more of the inside every month, and speaks of the lodger with shy pride.
        garb: loose grey gowns, laced up the front from navel to throat
        sign: a second pulse, slower than the first
        challenge: Are you alone?
        answer: Never.
        rite: the Lodging
        plan: >-
          The eldest of the brood needs a whole body to itself. They make room in ${captive}, before the idol, and invite it in,
          and it calls the rest.
        need: a long silver spoon
        hiding: It has been tied in a bundle of rowan twigs. The bowl is worn thin on one side, and is warm.
        flaw: >-
          The lodgers cannot abide wormwood or strong spirits. A flask of either, thrown on a flame, sets every host retching for
          a turn.
        rumour: >-
          My brother came back from the mountain so light that I could lift him with one arm. He asked me not to hold the candle
          behind him.
        errand: kneeling at a stream with their mouths open, while something in each of them drinks
        room: The Room of Jars
        room-seen: Stoppered jars fill the shelves, each labelled with a name. The things in them are red, and are still working.
        room-truth: >-
          Each holds what one cultist has given up. Its owner will obey whoever threatens it, and dies if it is broken. Finding a
          particular jar takes a Search roll.
        first-omen: A cow in ${village} is found standing in its stall, alive, and weighing no more than a basket.
        second-omen: Everyone wakes with a sore throat and a wet pillow. The windows have been opened from outside.
        third-omen: Thin grey things lie along the branches, waiting for people to yawn.
        doom: >-
          ${village} goes on much as before. The hay is got in, and travellers are pressed to stay the night. Nobody there blinks
          unless they are being watched.
        cultists: 1
        hours: night
        doing: The feeder goes along the shelves with a dropper, and lingers at one jar.
        alarm: Snatch one jar, and run
        aftermath: >-
          The eldest has moved in, and is calling the rest. ${captive} is still there too, and can speak while it sleeps. It can
          be drawn out through the mouth with the spoon, before the idol, by a Heal roll, and the brood then has no one to follow.
      - name: the Veiled
        facts: dread, not old cult
        creed: >-
          One of them saw Cthulhu, for a moment, at the bottom of a well, and afterwards could not stand to see anything less. The
          others took it on trust. They look at the world only through gauze, so as to be fresh for him, and have cut off their
          eyelids so as not to miss him.
        garb: black smocks, and gauze veils with an eye painted on
        sign: a habit of wetting the eyes with a fingertip
        challenge: What have you seen?
        answer: Nothing yet.
        rite: the Unveiling
        plan: >-
          They make ${captive} look into a mirror held before the idol, until the god looks back. Then they lift their veils, and
          so does the sky.
        need: a mirror of black glass
        hiding: It is as wide as a plate, and is tied face down to a board. Something on the other side is tapping, patiently.
        flaw: The glass must be perfectly clear. Breath, grease or a thrown handful of flour will blind it.
        rumour: They were all round the house last night, feeling the shutters. They had no lantern. One of them said, 'This one's awake.'
        errand: crossing the hillside in a line, hand in hand, sniffing
        room: The Room of Faces
        room-seen: Hundreds of clay faces cover the walls, shiny with handling. The newest are yours, with the eyes closed.
        room-truth: >-
          The cult learns strangers by touch, from these. Whoever breaks their own likeness has +1 to pass as a member. If two are
          exchanged, the cult hunts each owner in place of the other.
        first-omen: Every lamb and kitten in ${village} is found with its eyes sealed over.
        second-omen: The pupils of everyone in the valley open wide and stay so. Daylight hurts.
        third-omen: A crease runs across the sky from ridge to ridge, with lashes.
        doom: >-
          The sky opens, and looks at ${village}. The people are still there, in the street, with their heads tipped back. Birds
          have nested on some of them.
        cultists: 1
        hours: day
        doing: The modeller works by touch, and asks to feel the faces of any who come in.
        alarm: Go on modelling
        aftermath: >-
          The god has looked back, and is slowly waking to what he saw. ${captive} has not blinked since, and he sees whatever the
          prisoner sees. If the mirror is held up to the idol's own face for three rounds, he loses interest.
      - name: the Huntsmen
        facts: dread, not rite done, not old cult
        creed: >-
          They were foresters who wounded something in a cave and followed the blood. It let them catch up. Cthulhu, they learned,
          keeps the world as a lord keeps a deer park, and will want beaters when he wakes.
        garb: raw hides, and masks made of deer skulls
        sign: teeth filed at the back, where it does not show
        challenge: What runs?
        answer: Everything that can.
        rite: the Unharbouring
        plan: >-
          They blood ${captive} before the idol, sound a horn, and give the quarry a count of one hundred. What comes out of the
          mountain to follow does not stop at one.
        need: a horn made from a thigh bone
        hiding: It is stopped with clay at both ends. Any beast that smells it lies down and offers its throat.
        flaw: >-
          The quarry must run. If the prisoner, or anyone who takes the prisoner's place, can Resist and stand still for the
          count, there is no hunt.
        rumour: >-
          We found the drover two days after. He'd run until his boots wore through, and there wasn't a mark on him, or a track
          behind him.
        errand: walking in line through the bracken, tapping sticks, and driving every living thing uphill
        room: The Game Larder
        room-seen: "Heads look down from every wall: chamois, lynx, ox, and then the others. Each has a brass plate with a distance on it."
        room-truth: >-
          A map of past runs shows every pass, ford and hidden place in the valley. On the rack are three spears, a net and a pot
          of musk, whose wearer cannot be tracked for a day.
        first-omen: Every deer and hare in the valley comes into ${village} and stands in the street, shaking.
        second-omen: A red thumbprint appears on the forehead of each child, and will not wash off.
        third-omen: Something keeps pace with all who travel, just out of sight, and stops when they stop.
        doom: >-
          The hunt goes through ${village} before dawn, and is in no hurry. A few of the strongest get as far as Bogfort, and that
          is how it finds the way.
        zealots: 1
        hours: day
        doing: The master of the larder is engraving a plate, and asks each visitor how far they think that they could run.
        alarm: Take the net, and circle behind
      - name: the Empty Cradles
        facts: sorrow, not families, not recruits, not old cult
        creed: >-
          They are parents who lost their children in one winter of fever. Cthulhu dreams everything that has ever been, and in
          the temple, on good nights, they can hear the children playing in his sleep. They only want to go where that is.
        garb: mourning black, with a small shoe hung round the neck
        sign: a child's mitten in the pocket
        challenge: How old, now?
        answer: Still the same.
        rite: the Calling Home
        plan: >-
          They send ${captive} into the dream to hold its door open, and ring the children in for supper. The door does not close
          again, and it opens inwards.
        need: a school handbell
        hiding: Its clapper is tied up with a hair ribbon. A label in a teacher's writing says "They are not ours."
        flaw: What answers the bell has the voices but not the memories. Get one parent to ask it something that only the child would know.
        rumour: They buy small shoes every autumn, in the same sizes. None of those children lived to be seven.
        errand: calling names across the hillside, in the voice that one uses at bedtime
        room: The Playroom
        room-seen: Toys lie about on a clean rag rug. A top is spinning, and a rocking horse is just coming to rest.
        room-truth: >-
          Small cold hands take hold of anyone who sits down, and will lead them to any room that they name. Letting go takes a
          Resist roll, or costs 1 IP. No cultist will fight in here.
        first-omen: Skipping rhymes are heard in ${village} at night, from under the ground.
        second-omen: The living children all have a new friend, and will not say who.
        third-omen: Everyone hears their own dead, calling from uphill.
        doom: >-
          The parents go in, smiling. Then the children of ${village} get out of bed and follow the sound of the game, and the
          door is still open.
        cultists: 1
        hours: night
        doing: This parent sits on the floor with open arms, quite still, and asks visitors not to frighten them off.
        alarm: Stay, and plead for quiet
        aftermath: >-
          The door is open, and is widening. ${captive} is holding it, and is awake for only a few minutes in each hour. If the
          bell is rung before the idol by someone who says "Bedtime", and means it, the voices go in and the prisoner can let go.
      - name: the Pardoners
        facts: sorrow, not families, not old cult
        creed: >-
          Each of them once did something that cannot be put right, and has found no priest who could make it weigh less. Cthulhu
          does not forgive. But he is so large that beside him nothing has ever mattered, and they have felt that, and slept.
        garb: sackcloth, with a stone sewn into the hem
        sign: a raw patch on one wrist, from washing
        challenge: What did you do?
        answer: It will not matter.
        rite: the Remission
        plan: >-
          They each whisper their crime to ${captive}, who is made to drink it from a bowl before the idol. From that hour nothing
          done in the valley matters to anyone.
        need: a sin-eater's wooden bowl
        hiding: It is wrapped in a shroud. It is empty, and weighs as much as a full bucket.
        flaw: >-
          It needs them all of one mind. If a single cultist is forgiven to their face, by someone who has heard the whole story, the
          rest cannot go on.
        rumour: >-
          One of them mended my roof in the night, and left money. I knew him. He was driving the cart, the day that my wife was
          killed.
        errand: carrying stones up a hill on their backs, and bringing them down again
        room: The Wall of Confessions
        room-seen: Folded papers are pushed into every crack of the rock, thousands of them. The same few hands have written them all.
        room-truth: >-
          A turn of reading gives the worst secret of any cultist, which is +1 to Parley with them. Whoever adds a true one of
          their own regains all HP, and the cult knows it by dawn.
        first-omen: People in ${village} begin to leave gates unshut and fires unbanked.
        second-omen: A baby cries all day in a house where three people are sitting.
        third-omen: A man falls in the street, and people step over him all day.
        doom: >-
          Nobody in ${village} is ever unhappy again. The cows go unmilked and the old unfed, and when the snow comes in at the
          doors, no one gets up.
        cultists: 1
        hours: night
        doing: This one is writing the same confession as on every other night, and would like to read it to somebody.
        alarm: Go on writing
        aftermath: >-
          They have been let off, and the lightness is spreading down the valley. ${captive} has all their crimes, and remembers
          doing each one. If the bowl is filled before the idol and a single cultist freely drinks their own back, it all returns.
      - name: the Remnant
        facts: sorrow, old cult, born to it, not recruits, not rite done
        creed: >-
          Their people came from the sea, and were stranded when the mountains rose. Each generation is born a little drier and
          dies a little younger. Cthulhu is only the name of home to them, and these are the last.
        garb: wet shawls, stitched with fish scales
        sign: three closed slits behind each ear
        challenge: How far is the sea?
        answer: One night's walk.
        rite: the Going Down
        plan: >-
          They pour out the last of their sea before the idol, with the blood of ${captive} to make up the measure. It cuts its
          own way to the coast, through whatever lies between.
        need: a flask of the first sea
        hiding: It is of thick green glass, in a wicker jacket. The water in it rises and falls twice a day.
        flaw: Fresh water spoils the measure. They would also give it up for a real promise of carts, barrels and an escort to the coast.
        rumour: They come down when it rains and stand in the road with their faces up. My gran used to leave salt out for them.
        errand: carrying an old woman in a tub to a place from which she thinks that she can smell the sea
        room: The Last Shore
        room-seen: >-
          A few barrowloads of sand have been raked into a beach. The wall behind is painted blue, by someone who had only been
          told.
        room-truth: >-
          Their dead are under the sand, each with a pearl in the mouth. Anyone who describes the real sea here, from memory, has
          +1 to Parley with the whole cult, unless the graves have been robbed.
        first-omen: Everyone in ${village} wakes homesick, and cannot say for where.
        second-omen: A line of damp appears across the valley, dead straight, running through the chapel and eleven houses.
        third-omen: The ground along the line begins to sag, and there is a sound of shingle under it.
        doom: >-
          A gorge opens from ${volcano} to the coast, and ${village} goes into it. The last of the sea people ride the flood down,
          and find that they can no longer breathe there.
        treasure: the pearls of the dead
        nobles: 20
        cultists: 2
        hours: day
        doing: They sit with their feet in a basin, and one rocks it to make waves.
        alarm: Lie down across the graves
      - name: the Lamplighters
        facts: wonder, new cult, dark sanctum
        creed: >-
          They are miners who were shut in by a fall, and on the ninth day of darkness began to see. Everything living shines,
          they found, and under the mountain is a shining as big as a country. They call it Cthulhu, and want everyone to have the
          sight of it.
        garb: pit clothes, daubed with something that glows blue
        sign: a faint light at the back of the throat
        challenge: Is it dark?
        answer: Only on top.
        rite: the Kindling
        plan: >-
          They set a wick between the lips of ${captive}, before the idol, and light it. The flame passes to everything that
          lives, and burns for as long as there is life to feed it.
        need: a wick of drowned women's hair
        hiding: It is coiled in a horn lantern. It is wet through, and gives as much light as a candle.
        flaw: It will catch only where there is no other fire. One ordinary flame in the sanctum, kept alight for three rounds, spoils it.
        rumour: >-
          I saw them cross the alp at night with no lantern, and I could see their bones, blue, like the veins in a leaf. I wish
          I'd followed.
        errand: standing round a flowering thorn with their eyes shut, admiring it
        room: The Dark Garden
        room-seen: Ferns of blue light grow from the floor, and close as you pass. Your own hands have begun to glimmer.
        room-truth: >-
          After a turn here with no flame, one sees living things through a metre of rock, until dawn. One also shines, and Sneak
          is hard. A picked frond gives light for a week.
        first-omen: The milk in ${village} glows in the pail.
        second-omen: At night every root in the valley can be seen through the soil, and every sleeper through the wall.
        third-omen: All living things shine like lamps, and the dead wood of the houses looks like holes.
        doom: >-
          For three nights the valley is the most beautiful thing on earth, and is seen from the coast. On the fourth there is a
          fine white ash in the shape of grass, cattle and ${village}.
        cultists: 2
        hours: night
        doing: They sit among the ferns, shining, and see intruders through the rock a round before they arrive.
        alarm: Call out where the intruders are
        aftermath: >-
          The flame has caught, and is passing from root to root. ${captive} shines too brightly to look at, and is lighter every
          day. The wick will draw it all back, if it is laid on the prisoner's tongue before the idol and then pinched out.
      - name: the Cartographers
        facts: wonder, new cult, stone floor
        creed: >-
          They were sent to survey the valley, and their triangles would not close. There is a city folded into the error, with
          green towers and a harbour, where Cthulhu lies. They have walked its outer streets, and nowhere else has seemed real
          since.
        garb: oilskin capes, ruled all over with fine lines
        sign: a shadow that falls a little to the left of everyone else's
        challenge: Where are we?
        answer: Nearly there.
        rite: the Unfolding
        plan: >-
          They draw the last line of their map through ${captive}, who must stand before the idol and be in both places. The city
          then opens out to its full size.
        need: a pair of three-legged compasses
        hiding: It lies in a case that is too small to hold it. Any circle drawn with it has a corner.
        flaw: All depends on one brass peg in the sanctum floor. If it is moved by a finger's breadth, the figures come out ordinary.
        rumour: >-
          I took the short cut behind the barn and went down a street. Green stone, and steps up to my chest. Then I was behind
          the barn.
        errand: running a chain between two stakes, and getting a longer answer each time
        room: The Drawing Office
        room-seen: One sheet of paper covers a great table, folded in ways that make your eyes water. There is weather over parts of it.
        room-truth: >-
          It shows the temple with every secret door. Whoever makes a Lore roll and looks into one of the folds sees any one hex
          of the valley, as it is now. A failure costs 1d3 hits, from a corner that was not there.
        first-omen: The street of ${village} is eleven paces longer than it was.
        second-omen: At sunset there are towers among the peaks, and the sound of a harbour.
        third-omen: Every path in the valley has a kerb of green stone, and a street name.
        doom: >-
          The city opens like a hand. ${village} is still there, in a crack between two paving stones, and its people can
          sometimes be heard.
        cultists: 2
        hours: day
        doing: They are inking a street. One has an arm in the paper, up to the shoulder.
        alarm: Fold up the map, and guard it
        aftermath: >-
          The line is drawn, and the city has begun to open. ${captive} is half in it, can be seen only from one side, and hears
          the harbour. A circle drawn round the idol with the compasses, in three rounds, folds it all up again.
