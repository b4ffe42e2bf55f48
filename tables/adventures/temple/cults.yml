# One cult is drawn for each Temple. Its fields turn up all through the adventure: `sign` on the spy, `need` in a
# hex of the valley, `room` in the temple, and the three omens and `doom` in the calendar.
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
      first-omen: text
      second-omen: text
      third-omen: text
      doom: text
    rows:
      - name: the Returning Tide
        creed: >-
          They are quarrymen who found seashells on a summit and drew the obvious conclusion. The sea was here once,
          Cthulhu lay at the bottom of it, and both are coming back. They are sorry about the cattle.
        garb: tarred smocks and cork belts
        sign: a fossil shell worn inside the shirt
        challenge: How stands the water?
        answer: Rising.
        rite: High Water
        plan: >-
          They will lash ${captive} to the idol as a figurehead and sound a conch until the mountain answers by melting
          its ice.
        need: a stone conch
        hiding: It is as big as a calf's head, and is being used to prop something up. It drips brine.
        flaw: The conch must be blown in one breath, three times. Crack it, stuff it or make the blower laugh.
        rumour: Somebody has bought every barrel of pitch between here and Bogfort, and there isn't a boat in the parish.
        errand: painting a tide mark on the rocks, far above the height of any roof
        room: The Shipyard
        room-seen: A ship twelve metres long stands on stocks, nearly finished. It is much wider than any way out.
        room-truth: >-
          None of the builders has seen a ship, but it would float. Aboard are 100 metres of rope, four pulleys, food
          for a month and a passenger list. ${deputy} is not on it, and has not been told.
        first-omen: Every well in ${village} turns salt.
        second-omen: Gulls arrive in hundreds, and sit along the roofs facing uphill.
        third-omen: The streams run warm and twice their height. Every ford takes a Swim roll.
        doom: >-
          The ice comes off ${volcano} in one night. ${village} lies under thirty metres of salt water, and on still
          days something can be seen walking in its street.
      - name: the Wakeful
        creed: >-
          The world is Cthulhu's dream, they say, and will end when he wakes. They do his waking for him so that he can
          sleep on. The elders have not lain down for years, and have lately decided that it is somebody else's turn.
        garb: nightshirts and collars of thorn
        sign: a ring of small scabs under the chin
        challenge: Did you sleep well?
        answer: Not a wink.
        rite: the Changing of the Watch
        plan: >-
          They will put ${captive} to bed in the idol's lap and all lie down at last. Their vigil then passes to everyone
          else in the valley.
        need: a cradle of black glass
        hiding: It is wrapped in fleeces to muffle it, for it rocks by itself. Whoever carries it yawns all day.
        flaw: Every one of them must be asleep at the same moment. One cowbell would do it.
        rumour: My cousin went up for a stray and met six people in nightshirts, standing in a stream and slapping each other.
        errand: marching a nodding comrade up and down through the nettles
        room: The Standing Dormitory
        room-seen: Leather slings hang from the roof, each at the height of an armpit. The floor is set with tacks.
        room-truth: >-
          Crossing in haste takes a Dodge roll or costs 1 hit. A crock holds ${1d4+2} bitter lozenges, each as good as a
          night's sleep. Any cultist who hears a lullaby must Resist or drop off for a day.
        first-omen: Everyone in ${village} has the same dream, of a staircase going down into green water.
        second-omen: The cattle will not lie down, and the milk fails.
        third-omen: Nobody in the valley sleeps without an Endure roll. A sleepless night restores no IP or breath.
        doom: >-
          Nobody within a day's walk of ${volcano} ever sleeps again. By midwinter ${village} is empty, and its people
          have carried the complaint to Bogfort.
      - name: the Worshipful Company of Ripeners
        creed: >-
          They are cheesemakers who rented a warm cave. Something in it improved the cheese, and then began to explain
          itself. They hold that Cthulhu is not dead but maturing, and that people could be brought on in the same way.
        garb: white aprons and muslin veils
        sign: blue veins under the fingernails
        challenge: Is it ready?
        answer: It wants a little longer.
        rite: the First Cutting
        plan: >-
          They will salt ${captive}, open the great cheese that has lain under the idol for nine years, and introduce the
          one to the other. The slices go to market next morning.
        need: a crock of the old rennet
        hiding: It is sealed with lead and sunk in cold water. It came from no calf, and it leans towards warm things.
        flaw: The culture cannot stand soap or cold. A bucket of either in the vat undoes nine years' work.
        rumour: The blue cheese that took the prize at Bogfort came from up there. The judge has not been the same shape since.
        errand: milking somebody else's cows, very gently, into a stone pail
        room: The Ripening Shelves
        room-seen: Cheeses lie on spruce planks up to the roof. Those at the far end are long, and narrow at one end.
        room-truth: >-
          The long ones are senior members, alive in their rinds, and will gossip with anyone who turns them over. The
          ${2d4+4} round ones weigh 5 kg and fetch 2 nobles each. Eating one brings dreams of the way to the idol.
        first-omen: All the milk in ${village} sets in the pail, in a spiral.
        second-omen: A soft white bloom covers the north side of every house.
        third-omen: Anyone who has eaten cheese this week must Resist at dusk or walk one hex towards the temple.
        doom: >-
          The cheese is superb, and sells from here to the coast. In spring everyone who has tasted it goes down to the
          cellar, lies on a shelf and waits.
      - name: the Choir Below
        creed: >-
          They were the singers of an abbey until one of them put an ear to the rock. The mountain holds a single note,
          too low to hear, and it is the first sound of Cthulhu's name. They have worked out the rest.
        garb: scorched surplices, with wax in their ears
        sign: a habit of humming one low note between sentences
        challenge: Who has the note?
        answer: He that is under it.
        rite: the Long Amen
        plan: >-
          The name has forty parts and they have thirty-nine. ${captive} has the voice for the last, and will not survive
          reaching it.
        need: a tuning fork of green bronze
        hiding: It is as long as a forearm and has been driven into a beam to keep it quiet. Dust stands in rings round it.
        flaw: The chord takes ten minutes to build. One confident person singing flat brings it down.
        rumour: Put a bowl of water on the chapel floor at midnight and you'll see it shiver in verses.
        errand: shouting at a cliff and writing down what comes back, which is not the same
        room: The Organ Loft
        room-seen: Lava tubes of every width rise into the dark, each stopped with a felt plug on a cord.
        room-truth: >-
          Steam drives it. The thinnest pipe shatters glass, the middle ones call the whole cult to the idol, and the
          widest makes everyone else in the temple Endure or fall down. The cords are not labelled.
        first-omen: The chapel bell in ${village} sounds by itself, faintly and without stopping.
        second-omen: Echoes arrive before the shout.
        third-omen: Every pane and crock in the valley cracks. Any shout in the mountains starts a slide on a 1 in 6.
        doom: >-
          The name is sung, and its owner turns over. Half of ${volcano} slides on to ${village}. The survivors are deaf,
          and all of them hum.
      - name: the Creditors
        creed: >-
          They are ruined farmers who lent the mountain their last coins and were paid back double. Cthulhu, they say,
          is the only honest debtor in the world. They have since lent him much that was not theirs.
        garb: black gowns sewn all over with tally sticks
        sign: a notched hazel stick up the left sleeve
        challenge: What is owed?
        answer: Everything.
        rite: Quarter Day
        plan: >-
          They will put up the whole valley as security, with ${captive} as the first instalment, and call in the loan.
        need: the parish land roll
        hiding: A frightened clerk left it here in a butter tub. It names every field in the valley, and every soul.
        flaw: They are sticklers. Any fair objection to the paperwork, made aloud, stops the rite for a day.
        rumour: Three families paid off their debts last spring, in wet coins with nobody's head on them.
        errand: measuring a field with a chain, and then measuring its owner
        room: The Counting House
        room-seen: High desks face a round hole in the floor. A basket hangs over it from a windlass.
        room-truth: >-
          Whatever is lowered at night comes up doubled at dawn, once for each lender. The copy is damp and lasts a
          month; living things come up wrong. The ledger shows what ${spy} is paid, and for what.
        first-omen: A neat number appears in chalk on every door in ${village}.
        second-omen: Every coin in the valley is found wet, however it was kept.
        third-omen: Small things go missing, and receipts are left. Each character loses one item at random.
        doom: >-
          The loan is repaid in full. Molten gold runs down the street of ${village} to the height of the eaves, and the
          three nearest lords go to war over it.
      - name: the Moulting Friars
        creed: >-
          They came to the hot springs as lepers, and their skins came off and left them well. Each further shedding
          leaves them smoother, with fewer bones. Cthulhu is simply the one who has done it most often.
        garb: hooded habits of something thin and translucent
        sign: a lack of eyebrows, and of lines on the palms
        challenge: What are you wearing?
        answer: Only this, for now.
        rite: the Great Slough
        plan: >-
          The mountain is a skin too. They will bathe ${captive} until there is nothing left to shed, and use what
          remains to start the split.
        need: a strigil of whale ivory
        hiding: It lies in a case of salt, among the crutches of the cured. Whatever it scrapes comes away in one piece.
        flaw: A fresh skin cannot stand grit. A sack of salt or sand in the bath sends them all howling for the door.
        rumour: I found old Gebhard hanging on a thorn bush, all of him but the inside. And I saw him on Sunday, looking well.
        errand: pegging out their old skins to air, and arguing over whose is whose
        room: The Wardrobe
        room-seen: Some sixty people hang in rows from wooden shoulders, quite flat, stirring in the draught.
        room-truth: >-
          They are cast skins, each labelled. One can be worn for a day as a perfect disguise, though it takes a Resist
          roll to put on. Three are marked "${leader}", and the newest has no legs.
        first-omen: Everyone in ${village} itches.
        second-omen: The bark slides off the trees, and the limewash off the chapel, each in one piece.
        third-omen: The turf on the high slopes comes loose in sheets. Mountain hexes cost 1 more.
        doom: >-
          ${volcano} splits from the summit down, and something pale and as long as the valley draws itself out and goes off
          towards the sea. ${village} is on the way.
      - name: the Correctors of the Heavens
        creed: >-
          Cthulhu will rise when the stars are right. These are almanac makers who have calculated that this will take forty thousand years, and who see no reason why he should not be shown a forgery.
        garb: blue gowns pricked with holes, and smoked spectacles
        sign: a ring of soot round the right eye
        challenge: What is the hour?
        answer: Later than it is.
        rite: the Conjunction
        plan: >-
          They will light a false sky of four hundred lamps over the idol. ${captive}, soaked in oil and swung on a chain,
          is to be the comet.
        need: a lens of rock crystal
        hiding: It is as wide as a plate, and lies face down under a slate. Through it the stars are visible at noon.
        flaw: Every lamp matters. Move or put out any three, and the sky spells something that sends him deeper asleep.
        rumour: There's a new star over the mountain, and on windy nights it swings.
        errand: carrying a tall mirror to a place marked on a chart, and apologising to it
        room: The Orrery
        room-seen: Brass globes wheel through the room on iron arms, at about the height of the head. There are too many planets.
        room-truth: >-
          Crossing takes a Dodge roll or costs 1d6 hits, unless one crawls. A crank sets the date by which the cult
          lives. Winding it back puts off the rite by a day, and this works twice before anyone looks outside.
        first-omen: The cocks of ${village} crow at midnight, and the hens roost at noon.
        second-omen: The moon rises in the wrong place, hesitates, and goes back.
        third-omen: Dawn does not come. It is starlight in the valley from now on, and travellers need a light.
        doom: >-
          The Sleeper opens one eye, sees the trick and closes it. The valley was in his glance, and it is night there
          for good, under stars that nobody knows.
      - name: the Good Neighbours
        creed: >-
          They are decent local people who have fed the mountain one stranger a year for two centuries, and it has never
          erupted. They take no pleasure in Cthulhu. They run him as they would a dyke, with a rota.
        garb: their Sunday clothes, with flour sacks over their heads
        sign: a loop of red wool round one button
        challenge: Whose turn is it?
        answer: It comes to us all.
        rite: the Arrears
        plan: >-
          Last year's stranger got away, and the mountain is restless. They will give it ${captive} and an apology,
          and it will learn that it has only to rumble to be fed again.
        need: the founders' carving knife
        hiding: Last year's stranger stole it and dropped it here, with a shoe. Its handle has two hundred notches.
        flaw: They can only do it masked. Anyone who is called by name, or unhooded, goes home in shame.
        rumour: We're known for our hospitality. Every year some pedlar likes it so well that he never leaves.
        errand: sharing a picnic, with their hoods rolled up as far as the nose
        room: The Lost Property
        room-seen: Two hundred packs sit on numbered shelves, each dusted, each with a pair of boots in front.
        room-truth: >-
          Any ordinary piece of gear can be found here in a turn. The purses, untouched, come to ${2d6 * 5} nobles. There
          is an empty place for each of the characters, already labelled.
        first-omen: The people of ${village} become very kind to the characters, and ask whether they have family.
        second-omen: Half the village is away "at a sick aunt's". The other half will not meet anyone's eye.
        third-omen: Ash falls all day. Somebody has greased the hinges of the characters' door and taken the bolt.
        doom: >-
          The mountain is quiet for a week, and then wants another. By spring ${village} has run out of people it can
          spare, and has opened a very cheap inn on the Bogfort road.
      - name: the Midwives
        creed: >-
          They have listened at the mountain's side and heard two heartbeats. Cthulhu is far away under the sea, they
          say, but he left an egg here to keep warm. It is overdue, and they are the only ones who care.
        garb: rolled sleeves, oilcloth aprons and starched caps
        sign: forearms scalded pink to the elbow
        challenge: How far apart?
        answer: Closer every night.
        rite: the Lying-In
        plan: >-
          They will crack the floor beneath the idol and bring the child out. It will love the first face that it sees and
          eat the second. ${captive} is to be the second.
        need: a pair of whalebone forceps
        hiding: They are three metres long, and have been taken for part of a loom. They come apart at the hinge.
        flaw: The egg must be kept hot to the last. Snow or a stream turned into the sanctum puts it off for a century.
        rumour: Somebody's ordered nine hundred ells of flannel, and a bonnet that would go over a haystack.
        errand: lying with their ears to the ground, timing the tremors with a sandglass
        room: The Nursery
        room-seen: A cot the size of a barn stands under a slowly turning mobile of ox skulls.
        room-truth: >-
          The rattle is a church bell, worth 30 nobles and 40 kg in weight. Anything born of the mountain stops to listen
          while it is rung. The blankets would muffle a sledge, or break a long fall.
        first-omen: The ground tightens and lets go, once an hour.
        second-omen: Every cow, goat and cat in ${village} gives birth, whether or not it was expecting to.
        third-omen: The waters break. A warm, cloudy flood comes down, and the fords cost as much as the rest of the river.
        doom: >-
          It is a healthy child, forty metres long. It calls ${leader} mother, goes through ${village} in a morning,
          and by autumn is learning to fly.
      - name: the Last Company
        creed: >-
          They are pikemen who lost every war they were hired for, and resolved to join the side that is bound to win in
          the end. Cthulhu has not yet acknowledged their letters. They drill daily, so as to be ready.
        garb: slashed green doublets, with rope tentacles on their helmets
        sign: an eight-armed star tattooed under the tongue
        challenge: Who goes there?
        answer: Everyone, in time.
        rite: the General Muster
        plan: >-
          They will send ${captive} down the vent with dispatches, and beat a drum to call up every soldier who ever
          drowned.
        need: a drum headed with sharkskin
        hiding: A deserter buried it here under his own cuirass. It mutters a march when rain falls on it.
        flaw: They obey any order that looks official. A sealed letter from the deep would march them anywhere.
        rumour: A recruiting sergeant came through offering a noble down and no pay until the end of the world. Four lads went.
        errand: practising a manoeuvre for fighting alongside something eighty metres tall
        room: The Map Room
        room-seen: A sand table shows the whole of the Uplands. A dried octopus has been placed on the capital.
        room-truth: >-
          The table shows every hidden place in the valley. In the desk are blank orders, green wax and the seal that
          ${leader} uses to forge replies from Cthulhu, to keep up morale.
        first-omen: Call-up papers are nailed to the gravestones in ${village}.
        second-omen: Wet bootprints, in column of four, lead uphill from every pond.
        third-omen: Pickets stand on the road out. They drip, and let nobody leave.
        doom: >-
          Nine thousand drowned soldiers parade in the meadows and are billeted on ${village}. They take Bogfort in a
          week. It is the company's first victory.
      - name: the Anglers
        creed: >-
          They are a fishing club who let a line down the crater for a bet, and had a bite. They do not so much worship
          Cthulhu as mean to land him. They have been playing him, in shifts, for six years.
        garb: thigh boots and hats stuck with hooks
        sign: a groove worn across the right forefinger
        challenge: Any luck?
        answer: You should have seen it.
        rite: the Strike
        plan: >-
          He has been nibbling since spring. They will lower ${captive} past the idol on the great hook, wait for the float to
          go under, and all pull together.
        need: a gaff of meteor iron
        hiding: It is four metres long and has been holding up the roof. Every buckle in the room points at it.
        flaw: The line is under terrible strain, and is spliced in one place with a bootlace. A child could cut it.
        rumour: They've had nine kilometres of rope off the ropewalk, and a cork the size of a haycock.
        errand: digging for worms with a plough, and rejecting any shorter than a leg
        room: The Reel
        room-seen: A drum as high as a house is wound with wet cable, which runs taut into the floor. Every so often it gives one click.
        room-truth: >-
          Knocking out the pawl lets the drum spin, and all in the room must Dodge or take 1d6 hits. A spare cable, 200 metres
          long, would let the reel haul anything from anywhere in the temple.
        first-omen: Every trout in the valley leaves the water and sets off downhill on its elbows.
        second-omen: The whole mountain nods twice, like a rod. Crockery falls in ${village}.
        third-omen: The ground slopes a little more towards the volcano. Every hex entered while leaving it costs 1 more.
        doom: >-
          Cthulhu is the stronger. ${volcano} goes down the hole after the rod, and the valley after that, with ${village} on it
          like crumbs on a cloth.
      - name: the Understudies
        creed: >-
          They are strolling players who found the script of the end of the world, with the parts not yet cast. Cthulhu is
          the lead, and is late. They feel that if they simply begin, he will have to come on.
        garb: pasteboard crowns and green greasepaint
        sign: a line of green behind the ears
        challenge: How is the house?
        answer: Very quiet.
        rite: the First Night
        plan: >-
          They will give the whole play before the idol, in five acts. ${captive} has the part of Mankind, which is short and
          ends with a real knife.
        need: the prompter's copy
        hiding: It is bound in something with pores, and has been put under a heavy stone. It whispers your next line.
        flaw: They are deeply superstitious. Whistle in the sanctum, or wish them good luck, and they will not go on that night.
        rumour: I've been given two free seats for something on the mountain. So has everyone. It says "no latecomers, no survivors".
        errand: pasting bills on boulders, and quarrelling over the size of the names
        room: The Scene Dock
        room-seen: Painted flats lean in stacks. You can see a drowned city, a sky with the wrong stars, and a very good ${village} in flames.
        room-truth: >-
          A flat carried in front of the party passes for a wall on a Sneak roll. There are a thunder sheet, a trapdoor on
          wheels and a flying harness that takes 300 kg.
        first-omen: People in ${village} find themselves speaking in verse, and turning to say private things aloud.
        second-omen: The far mountains look flat, and ripple when the wind blows.
        third-omen: The sun dims three times, and a bell rings. Everyone must Resist at dusk or start up the mountain to find a seat.
        doom: >-
          Cthulhu misses his cue, and the play cannot end without him. Everyone in ${village} goes through the last act every night,
          with the screaming, and gets up again at dawn.
      - name: the Household Staff
        creed: >-
          They are servants who were turned off without a character, and found a great house standing empty. The master is
          away at sea. They have kept his rooms aired for thirty years, and have now had word that he is coming home.
        garb: black livery, with green baize slippers
        sign: a way of coming into a room without seeming to
        challenge: Is the master at home?
        answer: He is resting.
        rite: the Homecoming
        plan: >-
          They will line up before the idol in order of rank and sound the gong. He will be hungry after the journey, and
          ${captive} is something light on a tray.
        need: the dinner gong
        hiding: It was pawned by a footman, and is being used as a lid. It is damp, and nobody who touches it feels like eating.
        flaw: Nothing may be served until everything is perfect. One dirty fork, pointed out, sends them back to begin again.
        rumour: Somebody up there has sent down for eight hundred napkins and a toothpick the length of a pike.
        errand: dusting the boulders along the path, and raking the scree
        room: The Master's Bedroom
        room-seen: A bed forty paces long has been turned down. On the pillow is a whole candied ox.
        room-truth: >-
          A row of bells is labelled with the rooms of the temple. Ringing one sends every cultist in earshot there at a
          smooth run. The warming pan would do as a sledge.
        first-omen: Everyone in ${village} wakes to find their boots cleaned and their secrets put away in a different drawer.
        second-omen: Luggage begins to arrive. It comes up out of the ponds, in sealskin, and is too heavy to lift.
        third-omen: A red carpet of algae unrolls from the gate to the village. It is slippery, and costs 1 more in each hex.
        doom: >-
          The master sends word that he is detained, and lends the house to his nephews. There are nine, and they have
          ${village} for breakfast and go out shooting.
      - name: the Unlettered
        creed: >-
          They were copyists, until one of them noticed that every word wears a little off the thing that it names. Cthulhu
          has lasted because nobody can pronounce him. They mean to do the same kindness for everything else.
        garb: undyed smocks, and a stitch of thread through the lips
        sign: a habit of saying "the thing" and pointing
        challenge: Who are you?
        answer: I couldn't say.
        rite: the Erasure
        plan: >-
          They have written the name of everything in the valley on ${captive}, in very small letters. Before the idol they
          will rub it all off, however deep it goes.
        need: a block of grey pumice
        hiding: It lies in a box with a blank label. Whoever picks it up forgets the word for what they were about to do.
        flaw: The list must be complete. Give a new name to anything in the sanctum, aloud, and they have to find room for it.
        rumour: Two of them came and asked what we call the little bit at the end of a bootlace. And now I can't tell you.
        errand: taking the arms off a signpost, and burying them decently
        room: The Scriptorium
        room-seen: People sit at sloping desks, running dry pens backwards along the lines. The inkwells are filling up.
        room-truth: >-
          The copyists never look up. A sip from an inkwell gives one whole book, and +1 to Lore for a day. Anything
          that has its name unwritten here is overlooked by everybody until dawn.
        first-omen: The inn sign in ${village} is blank, and nobody can quite remember what it was.
        second-omen: The gravestones are smooth. Dogs no longer come when called.
        third-omen: Words go missing. Each player picks a common noun, and takes 1 hit whenever they say it.
        doom: >-
          There is a place between some high things where some of those with legs used to do something with the ones that
          give the white stuff. It is not on the map, and nobody who goes there can ask the way out.
      - name: the Winders
        creed: >-
          They are clockmakers who have found the works of the world, under this mountain, and been shocked at the state of
          them. Cthulhu is the weight that drives it all, and he has nearly reached the bottom of the shaft.
        garb: leather aprons, with a lens screwed into one eye
        sign: a faint, regular ticking
        challenge: Fast or slow?
        answer: Running down.
        rite: the Winding
        plan: >-
          They will put a key in the idol's back and wind him all the way up. One small part has worn out, and ${captive} is
          exactly the right size.
        need: a winding key as long as an oar
        hiding: It has been stuck in the ground to tie a goat to. It turns by itself, once a day, and so has the goat.
        flaw: The works are very fine. A handful of grit, a long hair or a spoonful of honey stops them for a year.
        rumour: We had two Wednesdays last week, and some people came down from the mountain and apologised.
        errand: oiling a rocking stone, and timing a waterfall
        room: The Escapement
        room-seen: A pendulum the size of a millstone sweeps the room from wall to wall. The dust falls in jerks.
        room-truth: >-
          Crossing takes a Dodge roll or costs 1d6 hits. If the pendulum is held, with a hard Haul roll, time stops for everyone
          outside this room for 1d6 rounds. It works once a day.
        first-omen: Noon comes twice in ${village}, and the second lunch is not enjoyed.
        second-omen: The streams run in ticks, a bucketful at a time.
        third-omen: The day is over in six hours. The party has only 8 travel points.
        doom: >-
          They overwind it. The valley goes through four hundred years by morning, and travellers find ${village} a few green
          mounds, with one very old man who says that he is the baby.
      - name: the Salters
        creed: >-
          They are pork butchers who have thought about what is coming, and hate the waste. When Cthulhu rises he will
          eat everyone at once, and most will spoil. With a little planning, mankind could last him all winter.
        garb: striped aprons and straw hats
        sign: cracked white hands, and a look that divides you into joints
        challenge: Will it keep?
        answer: If it is hung.
        rite: the Laying Down
        plan: >-
          They will offer ${captive} to the idol as a sample. If it gives satisfaction, the mountain will breathe out enough
          salt and smoke to do the whole valley.
        need: a grandmother's receipt book
        hiding: It is in a crock, under a layer of lard. The page for "a large family" is much thumbed.
        flaw: They will not serve tainted meat. If the prisoner can be made to seem ill, or has eaten garlic, it is all off for a month.
        rumour: There's not a bay leaf or a peppercorn to be had in the parish. And a man pinched my arm and said "nearly".
        errand: leaving out trays of acorns and cream cakes, with a notice saying HELP YOURSELF
        room: The Smokehouse
        room-seen: Blue smoke hangs in layers. Long shapes in muslin turn slowly on their hooks, and one of them coughs.
        room-truth: >-
          The cougher is a pedlar, only lightly done, who knows the way to the gate. An overhead rail runs from here to every
          room next door, with hooks that take any weight.
        first-omen: The dew in ${village} is brine, and the lettuces are found pickled.
        second-omen: A delicious smell comes down from the mountain. Everyone is hungry, and uneasy about it.
        third-omen: It snows salt. The streams cannot be drunk, and a day without carried water costs 1 IP.
        doom: >-
          ${village} is found next week under a white crust, with everyone at their work and in excellent condition. They are
          still aware. They will keep for centuries.
      - name: the Ladder Brethren
        creed: >-
          They hold that the world was hung upside down by mistake, so that heaven is underfoot and the good have been going
          the wrong way. Cthulhu is an angel, seen from behind. They propose to turn things over.
        garb: habits tied at the ankle, and shoes on their hands
        sign: a flat, bald, calloused crown to the head
        challenge: Which way is up?
        answer: You are standing on it.
        rite: the Righting
        plan: >-
          They will hang ${captive} by the heels over the idol as a plumb bob, and cut the cord. Whichever way the bob falls is
          down from then on, and they have greased the ceiling.
        need: a plummet of white lead
        hiding: It is on the ceiling, at the end of its string. It weighs 5 kg, upwards.
        flaw: They are dizzy and purple by the end of the prayers. Stand a few of them on their feet and the rest lose their place.
        rumour: I've seen footprints under the bridge. On the under side of it, I mean.
        errand: roping the trees to the ground, and a puzzled cow to the trees
        room: The Upper Room
        room-seen: A table is laid on the ceiling, with benches. The candles burn downwards, and the soup stays in.
        room-truth: >-
          Whoever says grace here falls to the ceiling, for 1d3 hits, and stays that way up for an hour. So does anything that is
          sprinkled with the soup. There is enough to make a great weight weigh nothing, once, for a turn.
        first-omen: Smoke in ${village} comes out of the doors and goes down the well.
        second-omen: It rains out of the ponds.
        third-omen: Everything weighs half. Loads are doubled, and anyone who fails a Climb roll goes up.
        doom: >-
          The valley is turned out like a pudding. The cattle go first, then the lake, then ${village}, a house at a time. For
          years afterwards it comes down in other countries.
      - name: the Bereaved
        creed: >-
          They have heard that Cthulhu lies dead in his house, and that nobody went to the funeral. They are professional
          mourners, and were scandalised. It has not been explained to them that he is also dreaming.
        garb: black crape to the ground, and tall hats with weepers
        sign: an onion in the pocket
        challenge: Were you close?
        answer: We had lost touch.
        rite: the Wake
        plan: >-
          They will give him the send-off that he never had, loudly enough to be heard on the sea bed. A person of his rank
          cannot go without a servant, and ${captive} is to be buried with the idol.
        need: a tear bottle of green glass
        hiding: It is as tall as a child and nearly full. It has a tide.
        flaw: They cannot go on if anyone speaks ill of the dead. One frank remark about him, in the eulogy, starts a brawl.
        rumour: The joiner has had an order for a coffin, and he's had to ask for the loan of the common to lay it out.
        errand: walking very slowly behind an empty cart, for practice
        room: The Cold Collation
        room-seen: Trestles are laid with ham for five hundred. A book of condolence lies open, and some of the entries are wet.
        room-truth: >-
          Anyone who signs and looks sad is taken for family, and may go anywhere for a turn. The hearse parked here has plumes,
          good axles and a brake, and would carry anything on level ground.
        first-omen: Every mirror in ${village} is found turned to the wall, and the bees have been told.
        second-omen: The black sheep of every flock set off uphill in pairs.
        third-omen: Nobody can stop crying. Search and Shoot are hard.
        doom: >-
          It is called a wake, and Cthulhu does. He is touched, and comes to thank everyone in ${village} personally.
      - name: the Grafters
        creed: >-
          They are orchard keepers who were sent a cutting from overseas. It took. They say that mankind is a hardy rootstock
          with disappointing fruit, and that Cthulhu is a variety worth growing.
        garb: sacking, tied with raffia and daubed with wax
        sign: a bandaged finger, which moves on its own
        challenge: Has it taken?
        answer: It is in bud.
        rite: the Blossoming
        plan: >-
          They will cut ${captive} back hard, bind on a slip from the idol, and force it overnight in the heat. By dawn it will
          be in flower, and the wind is set fair for the valley.
        need: a pruning knife of narwhal tooth
        hiding: It is stuck in a doorpost, which has put out leaves and one small sucker.
        flaw: The young growth is very tender. A goat let into the sanctum would finish it in a minute.
        rumour: I was given a pear by a stranger on that hill. It held on to the branch, and then to me.
        errand: going from tree to tree with a rabbit's tail, and then trying it on a shepherd
        room: The Hothouse
        room-seen: People are trained flat along the warm wall, with their arms tied out on wires. They wish you good morning.
        room-truth: >-
          They are senior members, and quite content. Each of ${words 1d4+2} ripe fruits gives its eater a third arm for a day,
          which is +1 to Climb and Haul, and has views of its own.
        first-omen: Every fence post and chair leg in ${village} comes into bud.
        second-omen: The apples ripen in a night. They have lashes.
        third-omen: Green pollen fills the air. Anyone out of doors with an uncovered face must Endure or lose 1 IP.
        doom: >-
          By midsummer ${village} is an orchard, in rows, each tree in its own boots. The crop is heavy, and walks to market.
      - name: the Electors
        creed: >-
          They are good republicans who object to being destroyed by a god that nobody chose. They have therefore nominated
          Cthulhu for the valley's seat at the Upland Court, so that it can all be done properly.
        garb: green sashes and enormous rosettes
        sign: a thumb stained with sepia
        challenge: Can we count on you?
        answer: On all eight.
        rite: the Poll
        plan: >-
          They have enrolled the dead, the drowned and the unborn, and will count the votes before the idol. The law requires an
          opposing candidate, and says what becomes of the loser. It is ${captive}.
        need: the parish ballot urn
        hiding: The returning officer fled here with it, and his bones are still sitting on the lid. It is already half full.
        flaw: Anyone may stand, up to the last minute. A third candidate with a good speech splits the vote.
        rumour: Somebody came to the door and kissed the baby, and it's had a ring of little round marks ever since.
        errand: canvassing a graveyard, and getting a good response
        room: The Committee Room
        room-seen: A map of the valley is stuck with green pins. Placards are stacked to the roof, reading WHY SETTLE FOR LESS?
        room-truth: >-
          The canvass book says what everyone in the valley wants most, which is +1 to Parley with any of them. A tub of
          ${3d6 + 10} nobles is labelled "expenses".
        first-omen: Every wall in ${village} has a poster on it, and the eyes follow you in both directions.
        second-omen: Free beer is left at every door. It is flat, salt and very popular.
        third-omen: The dead get up to vote. Every encounter in the valley is joined by 1d3 bog bodies, asking the way.
        doom: >-
          Cthulhu is returned with a large majority, and keeps all of his promises. ${village} is the first to benefit.
