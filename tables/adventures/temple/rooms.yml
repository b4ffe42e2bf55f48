# A temple has one room of each `use`, and fills up from side-rooms.yml. The leader's cell and the cult's own room
# come from their records. `seen` is read aloud, and `keeper` is who holds any key that the plan puts there.
records:
  temple-rooms:
    title: Rooms of the temple
    secret: true
    fields:
      name: text
      use: {choices: [gate, back way, quarters, cells, treasury, sanctum]}
      feature: {type: text, default: none}
      outside: optional text
      seen: text
      truth: text
      keeper: optional text
    rows:
      - name: The Mouth
        use: gate
        feature: pillars
        outside: A face twenty metres high is carved in the cliff. Steps go up between its feelers, and it is breathing steam.
        seen: The porch is ribbed like a palate. A rack of slippers stands by a notice about boots.
        truth: Two zealots give the challenge. Every third turn the mountain breathes out, and for a minute nobody can see a thing.
        keeper: the elder zealot
      - name: The Dairy
        use: gate
        feature: table
        outside: A trim chalet with geraniums is built against the cliff. Far too many paths lead to it.
        seen: A spotless kitchen goes back, and back, and turns to black stone. Somebody is making butter.
        truth: The butter maker is a zealot, who gives the challenge as small talk. A cord under the churn rings in the quarters.
        keeper: the butter maker
      - name: The Drawbridge
        use: gate
        feature: pit
        outside: A bronze door stands across a cleft full of red light. The bridge is lowered at dawn and dusk, for the slops.
        seen: A great windlass fills half the room. A game of draughts is in progress on its drum.
        truth: Three cultists call the challenge across the cleft, which is 4 metres wide. The one who is losing would welcome any interruption.
        keeper: the cultist who is winning
      - name: The Porter's Lodge
        use: gate
        feature: statue
        outside: An avenue of basalt columns leads to an open arch, whose corners add up to too much.
        seen: A statue with a worn face stands in the middle of the floor, holding out one hand like a beggar.
        truth: It is a stone warden. It gives the challenge and stops anyone who walks in without the answer. Its orders do not cover crawling, or being carried.
        keeper: the stone warden
      - name: The Pilgrims' Bath
        use: gate
        feature: pool
        outside: A hot waterfall comes down over terraces of white crust. There is a handrail going in behind it.
        seen: The only way on is through a steaming pool, chest deep. Pegs line the wall, and some have clothes on.
        truth: Two cultists give the challenge and hand out towels. Wading puts out torches and slackens bowstrings. There are ${words 1d3+2} sets of robes on the pegs.
        keeper: a cultist with the towels
      - name: The Wreck
        use: gate
        feature: crates
        outside: The stern of a ship sticks out of the mountainside, two thousand metres above the sea. A ladder hangs from the rail.
        seen: The hold is crusted with barnacles, which are alive. Where the bows should be, a tunnel begins.
        truth: A zealot in a hammock gives the challenge, and has a gong in reach. The barnacles click at strangers, unless splashed with salt water.
        keeper: the zealot
      - name: The Kennel
        use: gate
        feature: rubble
        outside: A lava tube opens at the head of a scree, fenced with ribs. A milk churn is left there every morning.
        seen: Two chains run from a ring in the wall to a heap of straw. The straw is purring.
        truth: Two tatzelwurms lie there, and lie down again for the cult's answer or a bowl of milk. The chains leave a safe strip 30 cm wide along the left wall.
        keeper: the fatter tatzelwurm
      - name: The Clock Door
        use: gate
        feature: pillars
        outside: A clock face with thirteen hours is set in the rock. The doors under it open for one minute as each hour strikes.
        seen: Weights and chains hang all round. Two bronze figures with hammers are trundling towards you on a rail.
        truth: The two bell jacks chime the challenge, and strike whoever is on the rail without answering. Hanging on a weight holds the doors open.
        keeper: one of the bell jacks
      - name: The Ticket Office
        use: gate
        feature: table
        outside: A painted board says SEE THE WONDERFUL CAVES, with an arrow. Many footprints follow it, all one way.
        seen: There are a turnstile, a rack of souvenirs and a hatch with somebody behind it.
        truth: The cultist in the hatch gives the challenge. Those who cannot answer are sold a ticket for a penny, and two zealots show them to the cells.
        keeper: the cultist in the hatch
      - name: The Ferry
        use: gate
        feature: pool
        outside: A black lake goes in under the mountain by a low arch. A horn hangs on a post.
        seen: A flat boat is moored to a quay of skulls, set like cobbles. The water is just short of boiling.
        truth: The ferryman, a zealot, gives the challenge halfway over, and has a foot on the bung. A round in the water deals 1d3 hits. The boat would carry the idol.
        keeper: the ferryman
      - name: The Ear
        use: gate
        feature: well
        outside: A cave shaped exactly like an ear opens in a bare slope. The moss round it has been trimmed.
        seen: The passage curls inward, smooth and waxy, to a round door of stretched hide. Your breathing sounds like a saw.
        truth: The door gives the challenge in a whisper, and opens to the answer or a knife. Anything said aloud here is heard in the quarters.
      - name: The Refuge
        use: gate
        feature: fire
        outside: A stone refuge with a lamp in the window stands just where a traveller would want one. It has no back wall.
        seen: There are six beds, a fire and a pot of soup. The beds are on rails.
        truth: Two cultists in friars' habits give the challenge as a grace. Whoever eats must Endure or sleep for an hour, and the beds are then wheeled to the cells.
        keeper: the stouter cultist
      - name: The Scree Door
        use: gate
        feature: rubble
        outside: The path ends at a heap of boulders, one of which has a bell pull in the shape of a squid.
        seen: A mossy boulder sits in the middle of the floor, with a lunch pail beside it.
        truth: The boulder is a troll, hired by the week, who has the challenge written on one hand and the answer on the other, and cannot read.
        keeper: the troll
      - name: The Thousand Steps
        use: gate
        feature: stairs
        outside: A stair goes straight up the cone, with steps made for a longer leg. At the top, somebody is watching you climb.
        seen: The landing has a bench, a water jug and a row of round stones, each chocked with a wedge.
        truth: Two zealots give the challenge when the climbers have no breath to answer. A stone sent down the stair deals 1d6 hits to all who fail to Dodge. At night they see nothing.
        keeper: the zealot with the mallet

      - name: The Midden
        use: back way
        feature: rubble
        outside: a rubbish chute on the north face, marked by a streak of eggshells and a crowd of choughs
        seen: You are up to the waist in peelings, candle ends and broken crockery.
        truth: A rat swarm lives here and prefers the peelings. Someone comes with a bucket after each meal. The chute is too narrow for the idol.
      - name: The Flue
        use: back way
        feature: fire
        outside: a chimney among the summit rocks, whose smoke smells of onions
        seen: Hams hang in the smoke, in rows, above a slow fire. One of them has a tattoo.
        truth: The drop is 10 metres, with a Climb roll. A strong beam over the shaft would take a pulley, and the idol would just fit.
      - name: The Drain
        use: back way
        feature: pool
        outside: a warm spring low on the west side, which runs soapy on Mondays
        seen: Stone tubs stand round a sluice. Wet robes hang everywhere, with their arms out.
        truth: The last 5 metres are under water, and take a Swim roll. Opening the sluice flushes anything in the room, of any weight, out on to the hillside.
      - name: The Quitter's Hole
        use: back way
        feature: crates
        outside: a burrow behind a juniper, with a worn-out spoon beside it
        seen: You come out behind a stack of barrels. There is a candle, a blanket and a tally of 2,000 days.
        truth: The digger, a cultist, finished last week and has not found the nerve to go. It would take a day with picks to widen the hole for the idol.
        keeper: the digger
      - name: The Ice House
        use: back way
        feature: crates
        outside: a crack in a tongue of old ice, from which comes a smell of incense
        seen: Sides of beef are stacked against a blue wall. Among them stands someone with a staff.
        truth: The frozen pilgrim asks the way, loudly, until answered. The ice tunnel is smooth, wide and steep, and the idol would go down it very fast.
        keeper: the frozen pilgrim
      - name: The Eyrie
        use: back way
        feature: tomb
        outside: a ledge on the east cliff, white with droppings, where big birds wait at the same hour each day
        seen: A stone table stands open to the sky. The bones on it have been picked very clean.
        truth: The cult leaves its dead here for two lammergeiers, who ignore anyone lying still. The ledge takes a Climb roll. With 40 metres of rope the idol could be lowered.
      - name: The Old Shrine
        use: back way
        feature: altar
        outside: a wayside shrine on the south slope, whose saint has scrape marks on the ground beside her
        seen: A little chapel has been walled off and forgotten. A five-pointed star is set in the floor.
        truth: Nothing of the cult's will come in, so it is safe to rest here. The star is lead, weighs 5 kg and can be prised up. The stair is wide enough for the idol.
      - name: The Goods Hoist
        use: back way
        feature: crates
        outside: a rope that comes down a cliff into a thicket, with a basket on the end and a shopping list in the basket
        seen: A donkey stands in a treadwheel, among sacks. It looks at you without hope.
        truth: Two tugs on the rope and the donkey hauls up 100 kg. Going down, the brake would hold the idol on a Tinker roll. The donkey will follow anyone.
      - name: The Bee Hole
        use: back way
        feature: crates
        outside: a crack on the sunny side, where wild bees go in and come out drunk
        seen: Combs hang from the roof like curtains. The honey is green.
        truth: Without smoke, passing takes a Sneak roll or costs 1d3 hits. A spoonful of the honey makes anyone agreeable for a turn. The idol would need the crack widened, for half a day.
      - name: The Privy
        use: back way
        feature: well
        outside: a little wooden hut that sticks out from the cliff, high up, over a very green patch of grass
        seen: There is a plank with three holes in it. One is much larger than the others, and not round.
        truth: It takes a Climb roll to come up, and on a 1 in 6 a cultist is in occupation. The big hole would pass the idol, with a soft landing.
      - name: The Old Level
        use: back way
        feature: rubble
        outside: a mine gallery that was bricked up in a hurry, with the rails still running under the wall
        seen: An ore truck stands at the end of its track. Three picks lie where they were dropped.
        truth: The wall takes a turn to open. The truck carries any weight and the track runs downhill all the way out, but the brake has been taken for a relic.
      - name: The Root
        use: back way
        feature: pillars
        outside: a hollow larch, the only tree on that side, which is warm to the touch and sometimes coughs
        seen: Roots come through the roof, with steps cut in them. A row of small boots stands at the bottom.
        truth: The cult's children use it to get out and play, and one is on the way up now. It is much too narrow for the idol.
        keeper: the child
      - name: The Blowhole
        use: back way
        feature: pit
        outside: a round shaft that breathes in all morning and out all afternoon, with a collection of hats beside it
        seen: A grating covers the floor, and the wind through it lifts your hair. Washing is tied on by all four corners.
        truth: In the afternoon the draught lets a person down like a feather. With a sail tied on, it would take the idol up. In the morning it is a fall of 10 metres.
      - name: The Smugglers' Door
        use: back way
        feature: crates
        outside: a slab with a keyhole, at the end of a path that is swept every night with a branch
        seen: Kegs and bales are stacked behind a false wall. From the dust, whoever owns them has never noticed the temple.
        truth: Two bandits rent this cave from nobody, and think that the chanting is the wind. They will be appalled. The door is wide enough for the idol.
        keeper: one of the bandits

      - name: The Refectory
        use: quarters
        feature: table
        seen: Long tables run between tiers of bunks. A rota on the wall has been much altered.
        truth: There are ${words 1d4+5} cultists here, quarrelling over whose turn it is. Anyone in a robe is handed a mop. The rota shows who is where, all week.
        keeper: the cultist in charge of the rota
      - name: The Honeycomb
        use: quarters
        seen: The walls are full of six-sided holes. From many of them stick pairs of feet.
        truth: The feet belong to ${words 2d4+4} cultists, all having the same dream and murmuring it in unison. A Sneak roll gets past. Words whispered to one are believed by all.
        keeper: a sleeper in the top row
      - name: The Rehearsal Room
        use: quarters
        feature: statue
        seen: Bedrolls have been pushed to the walls. People are walking through a ceremony round a stack of barrels with a mop on top.
        truth: A cult priest is drilling ${words 1d4+4} cultists, and needs someone to stand in for the victim. Watching for a turn shows how the rite can be spoiled.
        keeper: the cult priest
      - name: The Family Quarters
        use: quarters
        feature: fire
        seen: Blankets on strings divide a cave into homes. There are drawings of a squid on the wall, at knee height.
        truth: Here live ${words 1d4+4} cultists and their five children, who will show anyone round for a sweet. The parents would leave if they had anywhere to go.
        keeper: the smallest child
      - name: The Steam Room
        use: quarters
        feature: pool
        seen: Benches rise into hot fog. You can make out knees.
        truth: Two zealots and ${words 1d4+3} cultists are sweating here, unarmed. Nobody can tell a stranger at arm's length, and the gossip is excellent.
        keeper: a zealot in a towel
      - name: The Novices' Hall
        use: quarters
        feature: pillars
        seen: Straw pallets lie in rows, each with a bowl and a card of things to learn.
        truth: The ${words 1d4+4} cultists here joined last month and do not know each other's faces. One zealot is testing them on the challenge and its answer, aloud.
        keeper: the zealot
      - name: The Hammocks
        use: quarters
        feature: pillars
        seen: Hammocks hang in five tiers, and all swing together, as if the mountain were at sea.
        truth: In them are ${words 1d4+5} cultists, and half are seasick. One rope holds up the lot, and is tied off by the door.
        keeper: the cultist in the top hammock
      - name: The Common Room
        use: quarters
        feature: table
        seen: Sagging chairs face a dartboard with a bishop on it. Somebody has put up paper chains.
        truth: It is a zealot's birthday, and ${words 1d4+4} cultists are hiding behind the chairs in the dark. They will jump out at whoever comes in next.
        keeper: the cultist with the cake
      - name: The Tanks
        use: quarters
        feature: pool
        seen: Stone troughs stand in rows, each full of water, each with a pair of slippers beside it.
        truth: Under the water ${words 1d4+4} cultists are practising, with reeds. They hear nothing. A thumb on a reed brings one up in a hurry.
        keeper: the cultist in the end trough
      - name: The Drill Hall
        use: quarters
        feature: statue
        seen: Bunks line the walls. In the middle, a straw figure is dressed very much like one of you.
        truth: Two zealots are teaching ${words 1d4+3} cultists which end of a sickle to hold. The class checks morale at the first sight of blood, even its own.
        keeper: the louder zealot
      - name: The Silent Dormitory
        use: quarters
        seen: People sit on their beds with their hoods down, looking at you. A notice says DAY 212.
        truth: These ${words 1d4+5} cultists have vowed not to make a sound before the rite, and none will be the first to break it. They fight, and raise the alarm, in mime.
        keeper: the cultist nearest the notice
      - name: The Packing Room
        use: quarters
        feature: crates
        seen: The beds have been stripped and the trunks corded. Every label says THE DEEP, NOT WANTED ON VOYAGE.
        truth: There are ${words 1d4+4} cultists here, sitting on lids. They are giving away whatever they will not need, which includes spare robes, a crossbow and all their soap.
        keeper: a cultist who has packed it by mistake

      - name: The Guest Room
        use: cells
        feature: table
        seen: Behind a gilded grille are a feather bed, a bowl of pears and someone in a clean white shift.
        truth: ${captive} is being fattened by two motherly cultists, who will be hurt by any rudeness. The grille is only latched, but the bed has a bell on it.
        keeper: one of the two cultists
      - name: The Birdcage
        use: cells
        feature: pit
        seen: An iron cage hangs over a glowing pit. Its chain runs to a winch, where somebody sits knitting.
        truth: ${captive} is in the cage. The knitter is a zealot with one foot on the release. If it is kicked, there are three rounds in which to Haul on the chain.
        keeper: the knitter
      - name: The Oubliette
        use: cells
        feature: well
        seen: There is a round hole in the floor, and a bucket on a rope. Two voices below are playing I Spy.
        truth: ${captive} is 6 metres down with a ghoul, who is last year's spare and has so far been very good about it. Both expect to be pulled up.
      - name: The Tide Cell
        use: cells
        feature: pool
        seen: Steps go down into black water. Someone is chained to the wall, wet to the chin.
        truth: The water rises and falls with a sea a long way off, and is to accustom ${captive} to it. The chain takes a Tinker roll, or three loud blows. A zealot looks in every third turn.
      - name: The Chalk Circle
        use: cells
        feature: statue
        seen: Someone sits on a stool in a chalk ring, keeping very still. A statue stands over the stool with its fist raised.
        truth: The stone warden has orders to strike ${captive} on leaving the ring. Nothing has been said about making the ring bigger. The chalk is on a ledge.
        keeper: the stone warden
      - name: The Larder
        use: cells
        feature: crates
        seen: Five long bundles of white silk hang from hooks. Each has a label with a date.
        truth: ${captive} is asleep in the second. Three hold goats, and one a pedlar who will be no help at all. Three cave spiders come down when a thread is cut.
        keeper: the pedlar
      - name: The Bottle
        use: cells
        feature: statue
        seen: A glass bottle three metres tall stands on a plinth. Someone is inside it, with a chair and a small ship.
        truth: ${captive} went in before the neck was drawn. The glass breaks at 3 hits, loudly. A cultist comes each turn to take out the cork and let in some air.
        keeper: the cultist who sees to the cork
      - name: The Open Door
        use: cells
        feature: table
        seen: A cell has no door and no bars. Someone sits at the very back of it, and shakes their head at you.
        truth: A black dog lies across the inside of the threshold, which it cannot cross, and is invisible while it sleeps. ${captive} has counted its breaths, and knows when it turns over.
      - name: The Counterweight
        use: cells
        feature: pit
        seen: Someone stands on a small platform over a shaft. A rope runs from it, over a wheel, to a net full of cowbells.
        truth: If ${captive} steps off, the bells come down. It takes 60 kg to make up the weight, or a volunteer. The zealot on guard is asleep, and is about 60 kg.
        keeper: the sleeping zealot
      - name: The Studio
        use: cells
        feature: statue
        seen: Someone is holding a difficult pose on a block, in plaster up to the waist.
        truth: Two cultists are making a memorial of ${captive} in advance, and mean to finish tomorrow. Chipping the sitter out takes a turn; carrying the whole thing takes two people.
        keeper: the cultist with the trowel
      - name: The Identity Parade
        use: cells
        feature: pillars
        seen: Five people in white shifts and sacks are chained to five pillars. All of them say, "Thank goodness. It's me."
        truth: One is ${captive}, and the rest are zealots, who will come along quietly until the worst moment. Only the real one is surprised to be rescued.
        keeper: the third zealot
      - name: The Detention Room
        use: cells
        feature: table
        seen: Someone is chained to a desk, copying out lines. A grey figure in a gown stands behind, glowing at the cracks.
        truth: The ash wight is teaching ${captive} the responses for the rite, and does not notice anyone who is sitting at a desk. It lets pupils leave the room if they put up a hand.
        keeper: the ash wight

      - name: The Offertory
        use: treasury
        feature: crates
        seen: Coins, spoons and wedding rings have been sorted into cheese moulds. One mould has a lid, with a stone on it.
        truth: The open moulds hold ${3d6 * 5 + 40} nobles' worth. The covered one holds a rennet ooze, and a ruby worth 50 that can be seen inside it.
      - name: The Drowned Bank
        use: treasury
        feature: crates
        seen: Sea chests stand in puddles, hung with fresh weed. Each has the name of a different ship.
        truth: They hold ${3d6 * 5 + 60} nobles in foreign coin. Four bog bodies in sailors' slops are folded into the largest, and get out if anything is taken without a signature in the book.
        keeper: the topmost bog body
      - name: The Vestry
        use: treasury
        feature: table
        seen: Copes stiff with pearls stand round the walls by themselves. A tall gold tiara sits on a block, shaped for no human head.
        truth: The four copes are worth ${2d4 + 15} nobles each and weigh 8 kg. The tiara is worth 60. Whoever tries it on breathes only water for a turn; there is a bucket.
      - name: The Weighing Room
        use: treasury
        feature: altar
        seen: A great balance hangs from the roof. One pan is heaped with silver plate. In the other sits a little old man in iron boots.
        truth: The plate weighs 20 kg and is worth ${3d6 * 5 + 50} nobles. The redcap is asleep, and wakes if his pan goes down.
        keeper: the redcap
      - name: The Glass Garden
        use: treasury
        feature: rubble
        seen: Needles of black glass grow from the floor, waist high. Necklaces have been tossed over the farthest, as at a fair.
        truth: There are six, worth ${2d6 + 15} nobles each. Each can be fished for with a pole and a Tinker roll. A failure breaks glass, loudly; wading in costs 1d6 hits.
      - name: The Founders' Vault
        use: treasury
        feature: tomb
        seen: Seven dried figures sit round a table, each with a gold mask and a hand of cards. There is an eighth chair.
        truth: The masks are worth ${2d4 + 12} nobles each. They can be won, one a turn, on a d6 roll of 4 or more against a stake of 1 IP. If one is snatched, its owner gets up as an ash wight.
        keeper: the dealer
      - name: The Wishing Well
        use: treasury
        feature: well
        seen: A clear pool is floored with coins. It looks about knee deep.
        truth: It is 6 metres deep and scalding, for 1d3 hits a round. The coins come to ${3d6 * 5 + 50} nobles. Each one taken out undoes somebody's wish, and a few of them will come to ask why.
      - name: The Dowry
        use: treasury
        feature: crates
        seen: Twelve painted chests stand open, full of linen and silver. A bride sits on the last, with her back to you.
        truth: The silver is worth ${3d6 * 5 + 50} nobles. She is a straw bride, and lets it go to anyone who proposes. She will hold them to it.
        keeper: the straw bride
      - name: The Strongroom
        use: treasury
        feature: crates
        seen: An iron safe as big as a hut has nine locks, and a notice about the penalties.
        truth: The safe has no back, and stands a little way from the wall. In it are ${3d6 * 5 + 50} nobles and ${words 1d3+1} adders. Trying the locks rings a bell in the quarters.
      - name: The Oyster Beds
        use: treasury
        feature: pool
        seen: Oysters as wide as tables lie in shallow water, ajar. In each is a pearl, and in one a hand.
        truth: The five pearls are worth ${2d6 + 15} nobles each. Snatching one takes a Dodge roll or costs 1d6 hits. The oysters gape at anyone who sings, and fall asleep at a sermon.
      - name: The Coining Room
        use: treasury
        feature: fire
        seen: Gold drips from a crack in the roof, a drop a minute, into a mould. Something long and red is curled round the mould.
        truth: A salamander keeps it soft, and is paid in charcoal, though not lately. The rack behind holds ${3d6 * 5 + 50} nobles, each with a squid on it, which will take some explaining.
        keeper: the salamander
      - name: The Reliquary
        use: treasury
        feature: altar
        seen: Jewelled caskets stand in niches, each with a little window. Behind each window something is tapping.
        truth: The six caskets are worth ${2d6 + 12} nobles each, and hold fingers of the founder. The fingers point at thieves, and drum loudly whenever their bearer tries to Sneak.

      - name: The Crater Floor
        use: sanctum
        feature: statue
        seen: The roof goes up to a coin of daylight. A causeway leads over a crust of cooling lava, which ticks.
        truth: Off the causeway, the crust takes one person but not two. A star-spawn sleeps under it, and breaks through 1d6 rounds after the idol leaves the room.
      - name: The Drowned Nave
        use: sanctum
        feature: statue
        seen: Green light wavers on rows of pews. Your hair lifts and drifts, and a shoal of something goes by overhead, in the air.
        truth: The room believes that it is under water. Anyone can Swim in the air, missiles are useless and falls are harmless. A star-spawn roosts in the vault, and drops if blood is spilt.
      - name: The Wrong Angle
        use: sanctum
        feature: statue
        seen: The room has four corners, and you keep counting five. The floor is level and everything on it leans.
        truth: Crossing with open eyes takes a Resist roll, or one arrives back at the door. A star-spawn is folded into the fifth corner, and unfolds if anyone points at it or touches the idol twice.
      - name: The Amphitheatre
        use: sanctum
        feature: statue
        seen: Steep rings of seats go down to a stage. Each seat has a cushion with a name worked on it. One is five metres wide.
        truth: A whisper on the stage is heard in every room. Two zealots are putting out hymn sheets. The wide seat is for a star-spawn, which comes up through the stage at midnight to sit for an hour.
        keeper: one of the zealots
      - name: The Heart
        use: sanctum
        feature: statue
        seen: The walls are red, wet and ribbed, and once a minute they move. Candles stand about in their own wax.
        truth: Each beat shuts every way out for a round. A star-spawn hangs in a caul on the wall, not quite finished. It tears free in three rounds if the beat quickens, as it does at any fight.
      - name: The Ice Dome
        use: sanctum
        feature: statue
        seen: Fire from a trench has hollowed a dome in the ice above. It rains here always. There is a huge dark shape in the ceiling.
        truth: The shape is a star-spawn, with a hand's breadth of ice to go. It thaws out on the night of the rite, or in a turn if the fire is stoked. Two cultists tend the trench.
        keeper: one of the stokers
      - name: The Whispering Dome
        use: sanctum
        feature: statue
        seen: The roof is a perfect bowl of black glass. Your own thoughts come back from it, aloud, a moment late.
        truth: Whatever the players say at the table, everyone in the room hears. Two stone wardens stand by the idol, and move against anyone who is heard to mean it harm.
        keeper: one of the stone wardens
      - name: The Tide Hall
        use: sanctum
        feature: statue
        seen: The floor is ribbed sand, and the pillars are hung with wet weed to twice your height.
        truth: Every sixth turn the sea comes in from nowhere, for one turn, and all must Swim or lose 1d3 IP. A star-spawn comes in with it, and goes out with it unless it has hold of something.
      - name: The Nest
        use: sanctum
        feature: statue
        seen: A bank of scales runs right round the room, as high as your chest. The only gap is between a nose and a tail.
        truth: The lindworm is asleep, and takes the idol for its egg. Passing the gap takes a Sneak roll. It would not notice the loss if it were left something else as large and warm.
      - name: The Bridge of Hair
        use: sanctum
        feature: statue
        seen: A pillar rises out of a lake of fire. The bridge to it is plaited from the hair of the faithful, and smells singed.
        truth: The bridge takes 900 kg, counting a person as 70, and a blade cuts it in two rounds. A fall is death, unless a Dodge roll catches a strand. Two salamanders bask below, and climb up if anything drips on them.
      - name: The Congregation
        use: sanctum
        feature: statue
        seen: Two hundred grey figures kneel in rows, with their heads bowed. There is a narrow aisle.
        truth: All are hollow ash but ${words 1d2+1}, which are ash wights. They rise against anyone who turns their back on the idol, or fails to bow. Water shows which they are, by hissing.
      - name: The Night Sky
        use: sanctum
        feature: statue
        seen: There seem to be no walls or roof, only stars, above and below. A strip of carpet leads out among them.
        truth: Whoever steps off the carpet must Resist or drift, a metre a round. One star is getting bigger. It is a star-spawn, and arrives three turns after the party does.
      - name: The Throat
        use: sanctum
        feature: statue
        seen: The floor is soft, and slopes to a black hole. Something like a wet bell hangs from the roof, as big as a cow.
        truth: If blood or food touches the floor the room swallows, and all must Climb or slide towards the hole, for 2d6 hits. If the bell is tickled, everything loose is thrown out through the nearest door, idol and all.
      - name: The Unfinished Chapel
        use: sanctum
        feature: statue
        seen: Scaffolding goes up into the dark. Half of the carvings are horrible, and the rest are chalked "horror here".
        truth: Four cultists are working late, 10 metres up, with a good supply of bricks (1d6 hits). The largest gargoyle is a star-spawn, sitting for its portrait, and will not move until it is hurt or told that it may.
        keeper: the foreman
