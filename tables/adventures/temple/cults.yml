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
          Cthulhu will rise when the stars are right. These are almanac makers who have calculated that this will take
          eleven thousand years, and who see no reason why he should not be shown a forgery.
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
        third-omen: The waters break. A warm, cloudy flood takes out every bridge on the map.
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
