# A temple has one room of each `use`, and fills up from side-rooms.yml. The leader's cell and the cult's own room
# come from their records. The facts are declared in settings.yml.
#
# The roster and the list of creatures are added up from the columns, so the prose places nobody:
#   seen                 is read aloud, and is true at any hour
#   truth                is how the room works, even with its occupants gone
#   cultists, zealots    are here at the `hours` given, and otherwise in the quarters
#   creature, number     is a monster that is always here
#   doing, alarm         are what the occupants do when met, and when the alarm is raised
#   treasure, nobles     are what can be carried off, and its whole worth
#   keeper               is an occupant who never leaves, and holds any key that the plan puts here
# Only the map says what doors and exits a room has. Every gate has a member of the cult on watch, and will pass the idol.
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
    rows:
      - name: The Mouth
        use: gate
        feature: pillars
        outside: A face twenty metres high is carved in the cliff. Steps go up between its feelers, and it is breathing steam.
        seen: The porch is ribbed like a palate. Warm drops fall from its roof.
        zealots: 2
        doing: They stand on either side of the tongue, and give the challenge together.
        alarm: One holds the porch, one runs in
        truth: Every third turn the mountain breathes out, and for a minute nobody here can see a thing. A rumble gives a round's warning.
        keeper: the elder zealot
      - name: The Dairy
        use: gate
        facts: folly
        weight: 2
        feature: table
        outside: A trim chalet with geraniums is built against the cliff. Far too many paths lead to it.
        seen: A spotless kitchen goes back, and back, and turns to black stone. Somebody is making butter.
        zealots: 1
        doing: The butter maker gives the challenge as small talk.
        alarm: Pull the cord, and keep churning
        truth: A cord under the churn raises the alarm. It can be cut by anyone who is down there, picking up a dropped spoon.
        keeper: the butter maker
      - name: The Drawbridge
        use: gate
        feature: pit
        outside: A bronze bridge stands raised over a cleft full of red light. It is lowered at dawn and dusk, for the slops.
        seen: A great windlass fills half the room. A game of draughts is laid out on its drum.
        cultists: 3
        doing: They call the challenge across the cleft, and seldom look up from the board.
        alarm: Keep the bridge up, and shout
        truth: >-
          The cleft is 4 metres wide and 10 deep. A hard Shoot roll knocks out the pawl from the far side, and the bridge comes
          down with a crash.
        keeper: the cultist who is winning
      - name: The Porter's Lodge
        use: gate
        facts: not dread
        feature: statue
        outside: An avenue of basalt columns leads to an open arch, whose corners add up to too much.
        seen: A statue with a worn face stands in the middle of the floor, holding out one hand like a beggar.
        cultists: 1
        creature: stone warden
        doing: >-
          The cultist gives the challenge from a stool. The statue is the warden, and has orders to stop whoever walks in without
          the answer.
        alarm: Hide behind the warden
        truth: The orders are cut in the wall for all to read. They say nothing of crawling, or of being carried.
        keeper: the cultist on the stool
      - name: The Pilgrims' Bath
        use: gate
        feature: pool
        outside: A hot waterfall comes down over terraces of white crust. A handrail goes in behind it.
        seen: The only way on is through a steaming pool, chest deep. Pegs line the wall, and some have clothes on.
        cultists: 2
        doing: They give the challenge from the far side, once the callers are in the water.
        alarm: Beat the surface with paddles, and shout
        truth: >-
          Wading puts out any torch not held high, and gives those on the bank the higher ground. Three sets of the cult's dress
          hang on the pegs.
        keeper: the cultist with the towels
      - name: The Wreck
        use: gate
        facts: not folly
        feature: crates
        outside: >-
          The stern of a ship sticks out of the mountainside, two thousand metres above the sea. A cargo ramp leads up to a hole
          in it.
        seen: The hold is crusted with barnacles, which are alive. Where the bows should be, the planks turn gradually to stone.
        zealots: 1
        doing: The lookout gives the challenge from a hammock, with a ship's bell in reach.
        alarm: Ring the bell
        truth: The barnacles click at strangers, which makes Sneak hard. A splash of salt water quiets them.
        keeper: the lookout
      - name: The Kennel
        use: gate
        feature: rubble
        outside: A lava tube opens at the head of a scree, fenced with ribs. A milk churn stands outside.
        seen: Two chains run from a ring in the wall to a heap of straw. The straw is purring.
        cultists: 1
        creature: tatzelwurm
        number: 2
        doing: The handler gives the challenge from a ledge. The beasts are in the straw, and lie down again for a bowl of milk.
        alarm: Slip the chains
        truth: Each chain reaches to within 30 cm of the left wall. The floor is polished, and a bucket of sand stands by the way in.
        keeper: the handler
      - name: The Clock Door
        use: gate
        facts: not sorrow, not dread
        feature: pillars
        outside: A clock face with thirteen hours is set in the rock. The doors under it open for one minute as each hour strikes.
        seen: Weights and chains hang all round. Two bronze figures with hammers are trundling towards you on a rail.
        cultists: 1
        creature: bell jack
        number: 2
        doing: >-
          The timekeeper calls the challenge down from among the wheels. The jacks strike whoever is on the rail, unless a brake
          is pulled.
        alarm: Set the clock striking
        truth: Hanging on a weight holds the outer doors open. The key that stops the works is on a hook, 5 metres up.
        keeper: the timekeeper
      - name: The Ticket Office
        use: gate
        facts: folly
        weight: 2
        feature: table
        outside: A painted board says SEE THE WONDERFUL CAVES, with an arrow. Many footprints follow it, all one way.
        seen: There are a turnstile, a rack of souvenirs and a hatch with somebody behind it.
        cultists: 1
        zealots: 2
        doing: >-
          The cultist in the hatch gives the challenge. Those who cannot answer are sold a ticket for a penny, and the zealots
          show them to the cells.
        alarm: Lock the turnstile
        truth: The turnstile lifts out of its socket. One of the souvenirs is a tea towel, with a fair plan of the first three rooms.
        keeper: the cultist in the hatch
      - name: The Ferry
        use: gate
        facts: dread
        weight: 3
        feature: pool
        outside: A black lake goes in under the mountain by a low arch. A horn hangs on a post.
        seen: A flat boat is moored to a quay of skulls, set like cobbles. The water is just short of boiling, and smells of broth.
        zealots: 1
        doing: The ferry's keeper comes at the horn, gives the challenge halfway over, and has a foot on the bung.
        alarm: Take the boat to mid-water
        truth: >-
          Swimming across takes three rounds, at 1d3 hits a round. A ledge goes round the side, with a Climb roll. The boat would
          carry the idol.
        keeper: the ferry's keeper
      - name: The Ear
        use: gate
        facts: not sorrow
        feature: well
        outside: A cave shaped exactly like an ear opens in a bare slope. The moss round it has been trimmed.
        seen: The passage curls inward, smooth and waxy, to a drum of stretched hide. Your breathing sounds like a saw.
        cultists: 2
        doing: >-
          They sit behind the hide with their cheeks against it, and whisper the challenge. They have heard all that was said on
          the slope.
        alarm: Beat on the hide
        truth: The hide unlaces, or yields to a knife. A sudden shout into the ear deafens and stuns anyone within for 1d3 rounds.
        keeper: the cultist on the left
      - name: The Refuge
        use: gate
        facts: dread
        weight: 3
        feature: fire
        outside: A stone refuge with a lamp in the window stands just where a traveller would want one. It has no back wall.
        seen: There are six beds, a fire and a pot of something hot. The beds are on rails, and the rails are bright with use.
        cultists: 2
        doing: They play the hosts, and give the challenge as a grace. They do not drink.
        alarm: Kick over the pot and run
        truth: >-
          Whoever drinks must Endure or sleep for an hour, and is wheeled to the cells. A warning is scratched on the under side
          of every bowl.
        keeper: the stouter host
      - name: The Scree Door
        use: gate
        facts: folly
        weight: 2
        feature: rubble
        outside: The path ends at a heap of boulders, one of which has a bell pull in the shape of a squid.
        seen: The cave bends twice to keep out the daylight. A mossy boulder sits in the middle of the floor, beside a lunch pail.
        cultists: 1
        creature: troll
        doing: >-
          The boulder is the troll, who has the challenge written on one hand and the answer on the other, and cannot read. The
          cultist prompts.
        alarm: Explain it to the troll
        truth: Two mirrors, or polished shields, would bring the sun round both bends.
        keeper: the troll
      - name: The Thousand Steps
        use: gate
        feature: stairs
        outside: A stair goes straight up the cone, with steps made for a longer leg. At the top, somebody is watching you climb.
        seen: The landing has a bench, a water jug and a row of round stones, each chocked with a wedge.
        zealots: 2
        doing: They give the challenge when the climbers have no breath to answer. At night they cannot see the stair.
        alarm: Knock out the wedges
        truth: >-
          A stone sent down the stair deals 1d6 hits to all who fail to Dodge. There are five. A smooth gutter beside the steps
          would take a sledge.
        keeper: the zealot with the mallet
      - name: The Hanging Porch
        use: gate
        facts: dread
        weight: 3
        feature: pillars
        outside: A slot in the cliff is hung with what look like bell ropes. The crows will not go near it.
        seen: The dead hang from the roof by their wrists, so close that you must push between them. Each has a little bell on one toe.
        zealots: 2
        doing: They hang among the rest, holding on with their hands, and speak the challenge into the ear of whoever is passing.
        alarm: Drop, and attack from behind
        truth: Going through in silence takes a Sneak roll, or a crawl. A Search roll picks out any feet that are warm.
        keeper: the zealot with clean feet
      - name: The Stitched Door
        use: gate
        facts: dread
        weight: 3
        outside: A wound ten metres long runs up the mountainside, sewn shut with cable. The lowest stitches have been let out.
        seen: The walls are pink, and swollen almost together. They flinch from your light.
        cultists: 2
        doing: They are dressing the rock with grease, and give the challenge in a sickroom whisper.
        alarm: Drive a spike into the wall
        truth: >-
          If the wall is cut or burnt it clenches for a turn, and all in the room must Dodge or take 1d6 hits. Stroked, it opens
          wide enough for a cart.
        keeper: the cultist with the grease pot
      - name: The Gate of Tongues
        use: gate
        facts: dread
        weight: 3
        feature: pillars
        outside: A voice that you know is calling for help from a square black doorway.
        seen: Small dried things are nailed round the walls in hundreds. They lift and curl as you come in.
        zealots: 1
        creature: ghoul
        doing: >-
          The zealot gives the challenge, and holds the ghoul on a short chain. It does the voices of people who have gone missing
          from the valley.
        alarm: Let go of the chain
        truth: The things on the walls repeat whatever was last said here, very softly. A turn of listening in silence gives the answer.
        keeper: the zealot
      - name: The Leaving Place
        use: gate
        facts: sorrow, not born to it
        weight: 3
        feature: crates
        outside: Parcels are heaped before a plain iron gate, each with a name on it. The lowest have rotted, and none has been opened.
        seen: A bench faces the bars. The stone in front of it is worn into two hollows, by knees.
        cultists: 2
        doing: They give the challenge with their backs turned, so as not to see whose family it is.
        alarm: Drop the bar, and call out
        truth: >-
          The parcels are from those whom members left behind. Any cultist who is handed their own will stop and read for a turn.
          Finding it takes a Search roll.
        keeper: the cultist who does not turn round
      - name: The Weeping Wall
        use: gate
        facts: sorrow
        weight: 3
        feature: pool
        outside: Water runs from two caves, side by side, high on a cliff. Between them and below is a door.
        seen: The walls stream with warm salt water. A stone cup stands on a ledge, worn thin.
        cultists: 2
        doing: They give the challenge gently, and offer the cup to all who answer. To refuse it is to be known for a stranger.
        alarm: Sound a conch
        truth: >-
          Whoever drinks remembers their worst loss as if it were today, and the player says what it was. For an hour they have +1
          to Parley with cultists, and −1 FC.
        keeper: the cultist who fills the cup
      - name: The Last Inn
        use: gate
        facts: sorrow
        weight: 3
        feature: table
        outside: The gable of a house sticks out of an old lava flow. Its sign still hangs, and its door has been dug clear.
        seen: The tables are laid under a finger's depth of ash. A grey figure stands at the foot of the stairs, looking up.
        cultists: 1
        creature: ash wight
        doing: >-
          The cultist gives the challenge from behind the bar. The wight has been told that its children are upstairs, and may
          come down when it has kept out enough strangers.
        alarm: Point out the strangers to the wight
        truth: >-
          The stairs end in solid rock. Three pairs of small clogs lie under the lowest step, and anyone who gives them to the
          wight sets it free.
        keeper: the cultist behind the bar
      - name: The Rainbow Stair
        use: gate
        facts: wonder
        weight: 3
        feature: stairs
        outside: Spray from a hot fall makes a bow against the cliff, by sun or by moon. Someone is walking up it.
        seen: The colours come in with you and lie along the floor, firm as planks. There is nothing under them but mist.
        cultists: 2
        doing: They tend the lamps that keep the colours solid, and sing out the challenge.
        alarm: Shutter the lamps
        truth: >-
          The bow takes any weight while the lamps here are lit. Without them it is a fall of 5 metres into a warm pool. Wet rungs
          go up behind the waterfall to the same place.
        keeper: the cultist with the taper
      - name: The Standing Wave
        use: gate
        facts: wonder
        weight: 3
        feature: pool
        outside: A wall of green water fills the mouth of a cave, upright, like glass in a frame. Small fish come to the edge and look out.
        seen: You step out of the water quite dry. Its ripples move on the walls around you.
        zealots: 2
        doing: They see all comers magnified in the water, and give the challenge as each steps through.
        alarm: Stand at the water's face with flails
        truth: >-
          The water is three paces thick, and puts out flames. Anything in it weighs nothing. With a Swim roll one can rise inside
          it and step out on a ledge, unseen, above the heads of any guards.
        keeper: the taller zealot
      - name: The Moth Gate
        use: gate
        facts: wonder
        weight: 3
        feature: pillars
        outside: A great white door is set in the rock. As you come near, you see that it is made of living moths.
        seen: Wings cover every wall, opening and closing together. The air is soft with their dust.
        cultists: 1
        zealots: 1
        doing: They breathe the challenge so as not to disturb the wings, and carry no light.
        alarm: Uncover a lamp, and slip away
        truth: >-
          Any bare flame draws the whole cloud, which blinds everyone here for a turn. Whoever stands still for a minute is
          covered, and can walk slowly past as a piece of the wall.
        keeper: the cultist
      - name: The Barrier
        use: gate
        feature: crates
        outside: A timber palisade closes the mouth of a quarry. Cart ruts go in under the gate.
        seen: A guard hut, a woodpile and a weighing beam stand under the overhang. Deliveries are chalked on a board.
        cultists: 2
        zealots: 1
        doing: The zealot gives the challenge. The others prod every load that comes in, but none that goes out.
        alarm: Shut the gate and blow a horn
        truth: >-
          The board shows that lamp oil is overdue, and that nobody knows the new carter. The palisade is an easy Climb at the end
          by the woodpile.
        keeper: the zealot
      - name: The Lepers' Gate
        use: gate
        facts: sorrow, not born to it
        weight: 3
        feature: table
        outside: A low stone house is built against the mountain, with a hatch for alms and a clapper on a string.
        seen: Twenty beds stand along the walls, made up and empty. The back wall has been broken through from the other side.
        cultists: 2
        doing: They give the challenge from behind a screen, and warn callers that they are catching. It is not true.
        alarm: Come forward with hands outstretched
        truth: >-
          The sick were left here to die, and something under the mountain was the only one to call. Their names are over the
          beds. Any cultist checks morale on being asked after one of them.
        keeper: the cultist with the clapper
      - name: The Net Loft
        use: gate
        feature: crates
        outside: Fishing nets hang across a cave mouth, a long way from any water. They are hung with shells, which clack.
        seen: Net hangs behind net, so that the way in winds like a maze. Shapes show dimly through the meshes.
        cultists: 3
        doing: They sit mending, and give the challenge without looking up.
        alarm: Cut down the nets
        truth: >-
          Whoever is under a falling net must Dodge, or be held until cut free. The nets can be passed in silence on one's belly.
          One would hold the idol.
        keeper: the cultist with the needle
      - name: The Turning Stone
        use: gate
        feature: pillars
        outside: A round slab as high as a house stands in a groove across the cave. There is a spyhole in the middle.
        seen: A capstan with four bars takes up most of the floor. The groove for the slab is black with grease.
        cultists: 2
        zealots: 1
        doing: The zealot gives the challenge through the spyhole. The others wind, which takes three rounds each way.
        alarm: Roll the slab shut, and wedge it
        truth: A stone dropped in the groove stops the slab a body's width short of closing, and cannot be seen from the capstan.
        keeper: the zealot at the spyhole

      - name: The Midden
        use: back way
        feature: rubble
        outside: a rubbish chute, marked by a streak of eggshells and a crowd of choughs
        seen: You are up to the waist in old peelings, candle ends and broken crockery.
        creature: rat swarm
        doing: It prefers the peelings, unless somebody is carrying candles or cheese.
        alarm: Stay in the heap
        truth: A turn's digging finds a torn set of the cult's dress. The chute is too narrow for the idol.
      - name: The Flue
        use: back way
        facts: dread
        weight: 3
        feature: fire
        outside: a chimney among the summit rocks, whose smoke leaves grease on the snow
        seen: Hams hang in the smoke, in rows, above a slow fire. One of them has a tattoo.
        truth: The drop is 10 metres, with a Climb roll. A strong beam over the shaft would take a pulley, and the idol would just fit.
      - name: The Drain
        use: back way
        feature: pool
        outside: a warm spring, low down, which sometimes runs soapy
        seen: Stone tubs stand round a sluice. Wet clothes hang everywhere, with their arms out.
        truth: >-
          The last 5 metres are under water, and take a Swim roll. Opening the sluice flushes anything in the room, even the idol,
          out on to the hillside.
      - name: The Quitter's Hole
        use: back way
        facts: sorrow, not born to it
        weight: 3
        feature: crates
        outside: a burrow behind a juniper, with a worn-out spoon beside it
        seen: You come out behind a stack of barrels. There are a candle, a blanket and a long tally of days.
        cultists: 1
        doing: >-
          The digger finished a month ago, and sits looking at the daylight. Told that somebody at home is still waiting, the
          digger will answer any question, and go.
        alarm: Keep quiet, and hope
        truth: It would take half a day with picks to widen the hole for the idol.
        keeper: the digger
      - name: The Ice House
        use: back way
        facts: not lava rising
        feature: crates
        outside: a crack in a tongue of old ice, from which comes a smell of incense
        seen: Sides of beef are stacked against a blue wall. Among them stands someone with a staff, and your flames shrink.
        creature: frozen pilgrim
        doing: It asks how far it is now, more loudly each time. Any answer under a kilometre contents it.
        alarm: Walk towards any bell
        truth: The ice tunnel is smooth, wide and steep. The idol would go down it very fast, and anyone below must Dodge or take 2d6 hits.
        keeper: the frozen pilgrim
      - name: The Eyrie
        use: back way
        facts: not folly
        feature: tomb
        outside: a ledge on a cliff, white with droppings, where big birds wait
        seen: A stone table stands open to the sky. The bones on it have been picked very clean.
        creature: lammergeier
        number: 2
        doing: They are used to being fed here, and fly at climbers. Marrow bones thrown from below draw them off for a turn.
        alarm: Circle outside
        truth: The ledge takes a Climb roll. With 40 metres of rope the idol could be lowered from it.
      - name: The Old Shrine
        use: back way
        feature: altar
        outside: a wayside shrine, whose saint has scrape marks on the ground beside her
        seen: Dust lies thick in a little chapel. A five-pointed star is set in the floor.
        truth: >-
          The cult shuns this place, so it is safe to rest here. The star is lead, weighs 5 kg and can be prised up. The steps
          behind the saint are wide enough for the idol.
      - name: The Goods Hoist
        use: back way
        facts: folly
        weight: 2
        feature: crates
        outside: a rope that comes down a cliff into a thicket, with a basket on the end and a shopping list in the basket
        seen: A donkey stands in a treadwheel, among sacks. It looks at you without hope.
        truth: >-
          Two tugs on the rope and the donkey hauls up 100 kg. Going down, the brake would hold the idol on a Tinker roll. The
          donkey will follow anyone.
      - name: The Bee Hole
        use: back way
        facts: not dread, not sorrow
        feature: crates
        outside: a crack on the sunny side, where wild bees go in and come out drunk
        seen: Combs hang from the roof like curtains, with the light coming through. The honey is green.
        truth: >-
          Without smoke, passing takes a Sneak roll or costs 1d3 hits. A spoonful of the honey makes anyone agreeable for a turn.
          The crack would need half a day's widening for the idol.
      - name: The Privy
        use: back way
        facts: folly
        weight: 2
        feature: well
        outside: a little wooden hut that sticks out from the cliff, high up, over a very green patch of grass
        seen: There is a plank with three holes in it. One is much larger than the others, and not round.
        truth: It takes a Climb roll to come up. The big hole would pass the idol, with a soft landing.
      - name: The Old Level
        use: back way
        feature: rubble
        outside: a mine gallery that was half bricked up in a hurry, with the rails still running in
        seen: An ore truck stands at the end of its track. Three picks lie where they were dropped.
        truth: >-
          A person can squeeze past the bricks, and a turn's work clears them. The truck would carry the idol, and the track runs
          downhill all the way out, but there is no brake.
      - name: The Root
        use: back way
        facts: not dread, families
        feature: pillars
        outside: a hollow larch, the only tree on that side, which is warm to the touch
        seen: Roots come through the roof, with steps cut in them. A row of small boots stands at the bottom.
        truth: >-
          The cult's children climb out this way to look at the stars. One is hiding here now, and will trade directions for
          anything from outside. The trunk is much too narrow for the idol.
      - name: The Blowhole
        use: back way
        facts: wonder
        weight: 3
        feature: pit
        outside: a round shaft that breathes in all morning and out from noon to dawn, with petals hanging in the air above it
        seen: Wind sings through a floor of pierced stone. Seeds and feathers turn overhead in a column of light.
        truth: >-
          While it blows outwards, the draught lets a person down like thistledown, and would lift the idol if a sail were tied
          on. In the morning it is a fall of 10 metres.
      - name: The Smugglers' Door
        use: back way
        facts: folly
        weight: 2
        feature: crates
        outside: a slab with a keyhole, at the end of a path that is swept every night with a branch
        seen: Kegs and bales are stacked to the roof. Somebody has hung up a sampler that says ASK NO QUESTIONS.
        creature: bandit
        number: 2
        doing: They rent the cave from what they take to be a choral society, and will be appalled.
        alarm: Leave, with a keg each
        truth: The slab opens to a Tinker roll or three knocks, and is wide enough for the idol.
        keeper: the bandit with the rent book
      - name: The Crawl
        use: back way
        facts: dread
        weight: 3
        outside: a slot under a boulder, hardly knee high, with scratches leading out of it
        seen: You drag yourselves out of the crack into a low cave. Fingernails are stuck in the rock around it.
        truth: >-
          The crawl is 30 metres long, and nobody can wear mail or turn round in it. Halfway, a dead fugitive blocks it, face to
          face, and must be pushed ahead (Haul) or taken apart (Resist). The idol will never pass.
      - name: The Corpse Chute
        use: back way
        facts: dread
        weight: 3
        feature: tomb
        outside: a greased stone slide that ends over a gully, where the nettles grow taller than a rider
        seen: Shrouded bundles wait in a row at the top of the slide. The shroud of the nearest is sucked in and out at the mouth.
        creature: ghoul
        doing: It lies in the nearest shroud, and pleads to be untied in the voice of a girl.
        alarm: Lie still, and wait for stragglers
        truth: >-
          The slide is a hard Climb, or an easy one with spikes. Anyone sewn into a shroud is sent out unexamined. The idol would
          go down it too.
        keeper: the ghoul
      - name: The Cast Shell
        use: back way
        facts: dread
        weight: 3
        feature: pillars
        outside: a ribbed, horny tube that sticks out of the scree, wide enough to walk up
        seen: You climb out through a split in the back of something's skin. It fills the cave, and it had a great many legs.
        creature: cave spider
        number: 2
        doing: They have strung the inside of the husk, and wait with a foot on the threads.
        alarm: Drop on whatever runs
        truth: >-
          Whatever shed the husk has gone deeper. A plate of it makes a shield that weighs nothing. The tube would take the idol,
          though it booms at every step.
      - name: The Sump
        use: back way
        facts: dread
        weight: 3
        feature: pool
        outside: a still pool under an overhang, with a knotted cord going down into it
        seen: You surface in a black cave. The cord is tied to the wrist of someone who is sitting on the bank, long dead.
        truth: >-
          The dive takes two Swim rolls, and each failure costs 1d3 IP. Between them is a pocket of air, where a voice offers to
          show a shorter way; there is none. The idol could be dragged through on a rope.
      - name: The Mothers' Path
        use: back way
        facts: sorrow
        weight: 3
        feature: crates
        outside: a turning cupboard set in the rock, where people used to leave the babies that they could not feed
        seen: Baskets are stacked to the roof, very old. Each has half of a token pinned to it.
        truth: >-
          The cupboard takes one person, curled up, and rings a small bell unless the clapper is held. The other halves of the
          tokens are still kept in ${village}, and each that is brought home earns a favour. The idol will not fit.
      - name: The Rescuers' Shaft
        use: back way
        facts: sorrow
        weight: 3
        feature: rubble
        outside: a shaft with a rotten windlass, and nine names cut on a board
        seen: >-
          The shaft ends in a heap of spoil. The diggers stopped a hand's breadth from this room, and there are scratches on this
          side too.
        creature: knocker
        doing: >-
          It broke through at last, years too late, and keeps a candle for each of the nine. It guides anyone who will carry up
          the bones.
        alarm: Knock twice, as a warning
        truth: The shaft is 15 metres deep. With a new axle, which is two hours' work, the windlass would raise the idol.
        keeper: the knocker
      - name: The Dog's Door
        use: back way
        facts: sorrow
        weight: 3
        outside: a gap between two slabs, where an old sheepdog lies with its nose pointing in
        seen: A crook and a hat lie just inside. Scraps have been put down near the gap, on a clean plate.
        truth: >-
          The dog's master went in two years ago and is dead. Given the hat, it will follow the party, and growls a round before
          any wandering monster. One slab must be levered over (Haul) before the idol can pass.
      - name: The Geode
        use: back way
        facts: wonder
        weight: 3
        feature: pillars
        outside: a split boulder that throws violet light on the snow at sunrise
        seen: You are inside a jewel. Crystals as long as spears point in from every side, and each holds a small, late picture of you.
        truth: >-
          The crystals show what passed here up to a day ago, and a turn's study gives the challenge and its answer. Clearing a
          way for the idol takes an hour, and rings like a belfry.
      - name: The Still Tarn
        use: back way
        facts: wonder
        weight: 3
        feature: pool
        outside: a tarn that reflects a lighted doorway, where the cliff above it has none
        seen: You walk up out of a pool, upside down for a moment, into a cave full of ripples of light.
        truth: >-
          The doorway can be walked through, either way, while the water is perfectly still. A splash shuts it for a turn. The
          idol would pass if it were lowered gently, with a Haul roll.
      - name: The Fossil Stair
        use: back way
        facts: wonder
        weight: 3
        feature: stairs
        outside: a coiled stone shell as big as a barn, weathering out of the cliff
        seen: Chamber after chamber of pearl winds inward, each smaller than the last. You have been growing smaller with them.
        truth: >-
          Whoever comes in this way is knee high for a turn, with +1 to Sneak and no FC. Whatever goes out by it shrinks too, so
          that for one turn a single person could carry the idol.
      - name: The Aqueduct
        use: back way
        feature: pool
        outside: a wooden flume on trestles, which carries snow water into a hole in the cliff
        seen: The flume empties into a cistern. Buckets and yokes hang along the wall.
        truth: >-
          Walking the flume takes a Climb roll, over a drop of 10 metres. Most of the temple's drinking water comes from here. The
          trestles would give way under the idol unless they were propped, which is half a day's work.
      - name: The Smoke Hole
        use: back way
        feature: fire
        outside: a crack from which smoke rises at dawn and dusk, and at no other time
        seen: You come down into the back of a great hearth, among warm ashes. Firewood is stacked on either side.
        truth: >-
          The crack is an easy Climb, and covers everyone in soot, which is +1 to Sneak until they wash. For an hour at dawn and
          dusk the fire is lit, and there is no air in it. The idol would stick.
      - name: The Goat Path
        use: back way
        feature: rubble
        outside: a ledge where wild goats go round a corner, and come back with white muzzles
        seen: The walls are rock salt, licked into smooth hollows. Droppings cover the floor.
        truth: >-
          The ledge is two hands wide, and takes a Climb roll, over a drop of 10 metres. Following a goat makes it easy. The idol
          could be lowered from here with 20 metres of rope.

      - name: The Refectory
        use: quarters
        facts: folly, not fasting
        weight: 2
        feature: table
        seen: Long tables run between tiers of bunks. A rota on the wall has been much altered.
        cultists: 6
        doing: They are quarrelling over whose turn it is. Anyone in the cult's dress is handed a mop.
        alarm: Argue about who should go, then go
        truth: The rota shows who is where. An alteration in the same chalk empties any one post for an hour.
        keeper: the cultist in charge of the rota
      - name: The Honeycomb
        use: quarters
        facts: not folly
        seen: The walls are full of six-sided holes. From some of them stick pairs of feet.
        cultists: 6
        doing: They are all having the same dream, and murmur it in unison. A Sneak roll gets past.
        alarm: Wake together, and come without a word
        truth: The holes join at the back. Words whispered into an empty one are believed by every sleeper, until dawn.
        keeper: a sleeper in the top row
      - name: The Rehearsal Room
        use: quarters
        facts: folly, not rite done
        weight: 2
        feature: statue
        seen: Bedrolls have been pushed to the walls. People are walking through a ceremony round a stack of barrels with a mop on top.
        cultists: 5
        zealots: 1
        doing: The zealot is drilling the others, and needs someone to stand in for the victim.
        alarm: Come in procession, in the right order
        truth: Every move is chalked on the floor. A turn's study shows how the rite can be spoiled.
        keeper: the zealot
      - name: The Family Quarters
        use: quarters
        facts: sorrow, families
        weight: 3
        feature: fire
        seen: Blankets on strings divide a cave into homes. Somebody has drawn the sun on the wall, at knee height, and got it wrong.
        cultists: 5
        doing: >-
          They have three children between them, who have hardly seen the outside. They would leave if they were offered somewhere
          to go.
        alarm: Hide the children first, then come
        truth: No cultist will shoot or use fire here. A bundle is packed and ready under one of the beds.
        keeper: the eldest parent
      - name: The Steam Room
        use: quarters
        facts: not dread
        feature: pool
        seen: Sleeping benches rise into hot fog. You can make out knees.
        cultists: 4
        zealots: 2
        doing: They are sweating, with their weapons out of reach. A turn among them is worth a rumour.
        alarm: Grope for weapons, and come late
        truth: Nobody can tell a stranger here at arm's length. The cult's dress hangs on a rail, six sets of it.
        keeper: a zealot in a towel
      - name: The Novices' Hall
        use: quarters
        facts: recruits
        feature: pillars
        seen: Pallets lie in rows, each with a bowl and a card of things to learn.
        cultists: 5
        zealots: 1
        doing: Most of the cultists are newly joined, and hardly know each other's faces. The zealot is testing them aloud.
        alarm: Follow the zealot, well behind
        truth: Each card has the challenge and its answer. Two of the pallets are spare, and whoever lies on one is taken for a new arrival.
        keeper: the zealot
      - name: The Hammocks
        use: quarters
        facts: not dread, not sorrow
        feature: pillars
        seen: Hammocks hang in five tiers, and all swing together, as if the mountain were at sea.
        cultists: 6
        doing: They lie watching the roof. On solid ground they roll like sailors.
        alarm: Swarm down the ropes
        truth: One rope holds up the lot, and is tied off at shoulder height. Cutting it deals 1d6 hits to everyone aloft.
        keeper: the cultist in the top hammock
      - name: The Common Room
        use: quarters
        facts: folly, not fasting
        weight: 2
        feature: table
        seen: Bunks and sagging chairs face a dartboard with a bishop on it. Somebody has put up paper chains.
        cultists: 5
        doing: They are hiding behind the chairs, to surprise a friend on a birthday. They jump out at whoever comes in next.
        alarm: Come in paper hats
        truth: There is a barrel of beer, from which everyone in the temple will have a mug before the day is out.
        keeper: the cultist with the cake
      - name: The Tanks
        use: quarters
        facts: dread
        weight: 3
        feature: pool
        seen: Stone troughs stand in rows, full to the brim. There are people lying on the bottom with their eyes open.
        cultists: 5
        doing: They are resting. They hear nothing, but see whoever leans over, and can go a turn between breaths.
        alarm: Rise, streaming, and come barefoot
        truth: >-
          Each trough has a stone lid, which one person can slide shut with a Haul roll. Three are shut already, and one of those
          is knocking.
        keeper: the cultist in the end trough
      - name: The Drill Hall
        use: quarters
        feature: statue
        seen: Bunks line the walls. In the middle, a straw figure has been hacked nearly in two.
        cultists: 4
        zealots: 2
        doing: The zealots are drilling the others with sickles. The class has no heart for it, and checks morale at the first wound.
        alarm: Form two ranks and advance
        truth: The rack holds four spears, two shields and a crossbow. It stands on a rug, and would come down with one pull.
        keeper: the louder zealot
      - name: The Silent Dormitory
        use: quarters
        facts: dread
        weight: 3
        seen: People sit on the edges of their beds, facing the wall. None of them turns round.
        cultists: 6
        doing: They do nothing while they are watched. Each time that the party looks away, they are all a few steps nearer.
        alarm: Follow the intruders, at a distance
        truth: A small mirror is nailed to the wall at each bed, and shows the whole room. With those covered, anyone can pass unseen.
        keeper: the nearest cultist
      - name: The Packing Room
        use: quarters
        facts: folly, not rite done
        weight: 2
        feature: crates
        seen: The beds have been stripped and the trunks corded. Every label says NOT WANTED ON VOYAGE.
        cultists: 5
        doing: They are sitting on lids, and giving away whatever they will not need.
        alarm: Unpack their sickles
        truth: The heap of things to go has four sets of the cult's dress, a crossbow and all their soap. A trunk would hide a person.
        keeper: a cultist who has packed it by mistake
      - name: The Heap
        use: quarters
        facts: dread
        weight: 3
        seen: There are no beds. In the middle of the floor is a mound of arms and backs, rising and falling.
        cultists: 5
        zealots: 1
        doing: >-
          They sleep knotted together, and cannot stand to be apart. A hand goes out to any passing ankle, and draws it in unless
          its owner can Dodge.
        alarm: Come all at once, holding hands
        truth: >-
          Whoever lies in the warm hollow for a turn smells of the cult, and is not challenged again that day. They must Resist,
          or be unable to sleep alone for a month.
        keeper: someone near the bottom
      - name: The Graves
        use: quarters
        facts: dread
        weight: 3
        feature: tomb
        seen: The floor is black earth, in long mounds. A reed sticks up from the head of each, and some of the reeds are whistling.
        cultists: 4
        zealots: 2
        doing: They lie buried, to practise. They feel every footstep on the earth, but none on the stone kerb.
        alarm: Burst out of the ground
        truth: >-
          Going round by the kerb takes a Sneak roll. Digging out takes a sleeper two rounds. One mound has a reed and no whistle,
          and has been forgotten for some time.
        keeper: the zealot in the deepest grave
      - name: The Room of Marks
        use: quarters
        facts: dread
        weight: 3
        feature: table
        seen: Cots surround a chair with straps. Ring-shaped bruises cover every arm and neck that you can see.
        cultists: 5
        zealots: 1
        doing: >-
          They are keeping each other awake, except the zealot, who lies smiling. Something visits whoever sleeps here, and they
          would pay well for one safe night.
        alarm: Leave the room gladly
        truth: >-
          Anyone who sleeps here loses 1 IP, and wakes knowing the way to the sanctum. A five-pointed star chalked on the floor
          stops it.
        keeper: the zealot
      - name: The Letter Room
        use: quarters
        facts: sorrow, not rite done, not born to it
        weight: 3
        feature: table
        seen: People sit on their bunks with boards on their knees, writing. The floor is covered with beginnings.
        cultists: 5
        doing: They are writing to those whom they will not see again. Each would give a secret for a promise to deliver one.
        alarm: Finish the line, then come
        truth: The finished letters go into a box, which has no back and stands over a crack full of fire. Nobody here has looked behind it.
        keeper: the cultist who cannot spell
      - name: The Sick Bay
        use: quarters
        facts: sorrow
        weight: 3
        feature: fire
        seen: All the beds have been pulled up round one. Somebody in it is breathing with long gaps.
        cultists: 5
        doing: >-
          They are sitting up with the oldest of them, who is past fighting and wants to hear a cowbell once more. They ask strangers
          only to be quiet.
        alarm: Leave one to watch, and come
        truth: A Heal roll eases the end, and any cowbell does better. Whoever manages either is not betrayed by anyone who saw it.
        keeper: the cultist holding the cup
      - name: The Painted Windows
        use: quarters
        facts: sorrow, not born to it
        weight: 3
        seen: Over each bunk a window has been painted on the rock, with a view. No two are of the same place.
        cultists: 6
        doing: They lie looking at their windows, and touch them up from memory.
        alarm: Come slowly
        truth: >-
          Each view is of its painter's home, and a Lore roll names it. A cultist who is given true news of that place checks
          morale, and on a failure goes back to it.
        keeper: the cultist with the brush
      - name: The Floating Beds
        use: quarters
        facts: wonder
        weight: 3
        seen: >-
          Sleepers hang in the air at different heights, turning slowly, with their blankets trailing. Each is tied by an ankle to
          a ring.
        cultists: 6
        doing: They drift while they dream, and fall if they are woken, for 1d3 hits.
        alarm: Fall, pick themselves up, and limp out
        truth: >-
          Anyone who sleeps here weighs nothing until they wake, wherever they are towed. So does whatever they are holding, up to
          100 kg.
        keeper: the highest sleeper
      - name: The Dream Pool
        use: quarters
        facts: wonder
        weight: 3
        feature: pool
        seen: "Mats lie round a pool like the spokes of a wheel. Pictures rise through the water: a stair, a whale, somebody's mother."
        cultists: 5
        zealots: 1
        doing: The cultists sleep with their hair in the water. The zealot draws whatever comes up, and does not look round.
        alarm: Wake slowly, and come in a daze
        truth: A sleeper dreams of anything that is named in their ear, and the pool shows it truly. It will show any room of the temple.
        keeper: the zealot
      - name: The Glow-Worm Cave
        use: quarters
        facts: wonder
        weight: 3
        feature: pillars
        seen: Ten thousand threads of blue light hang over a ring of beds. They brighten wherever someone is breathing.
        cultists: 5
        doing: They lie on their backs, tracing constellations.
        alarm: Come with jars of light
        truth: >-
          Any noise above a whisper puts out every light for a turn. Otherwise the glow follows intruders across the roof, and
          Sneak is hard.
        keeper: the cultist with the pointer
      - name: The Barracks
        use: quarters
        feature: fire
        seen: Plank bunks stand round an iron stove. Boots are drying in a row.
        cultists: 4
        zealots: 2
        doing: The cultists are mending clothes. The zealots keep to their own end, and the two sorts do not speak.
        alarm: Zealots run, cultists stop for boots
        truth: Blocking the stovepipe drives everyone out in three rounds. A theft from either end of the room is blamed on the other.
        keeper: the zealot nearest the stove
      - name: The Lying-Down Room
        use: quarters
        facts: sorrow
        weight: 3
        feature: tomb
        seen: The beds are coffins, each made by its owner. Some have been carved with flowers, and one has a shelf for a pipe.
        cultists: 5
        doing: They are planing and polishing, and are shyly pleased to be asked about the work.
        alarm: Put the tools away, then come
        truth: >-
          Two coffins are spare. Nobody here would dream of lifting a closed lid, and one that is carried through the temple is
          bowed to.
        keeper: the cultist with the plane
      - name: The Long Bench
        use: quarters
        feature: table
        seen: Sleeping shelves are cut in the walls, behind curtains. A bench runs down the middle, covered with half-made things.
        cultists: 5
        zealots: 1
        doing: The cultists are dipping torches. The zealot is behind a curtain, and listens to everything.
        alarm: Light torches, and spread out
        truth: >-
          Thirty torches and a pot of warm pitch stand on the bench. Half of the shelves are empty, and a drawn curtain is never
          disturbed.
        keeper: the zealot behind the curtain
      - name: The Gallery of Beds
        use: quarters
        feature: stairs
        seen: The floor is bare. All the beds are on a wooden gallery, 3 metres up, with one ladder.
        cultists: 6
        doing: They are up there, dicing for chores. They can see the middle of the floor, but not the part beneath them.
        alarm: Come down the ladder, one a round
        truth: The ladder is not fastened. Without it, each who jumps must Dodge or take 1d3 hits.
        keeper: the cultist with the dice

      - name: The Guest Room
        use: cells
        facts: not dread, not rite done, not fasting
        feature: table
        seen: Behind a gilded grille are feather beds, a bowl of pears and someone in a clean white shift.
        cultists: 2
        doing: They are fattening the prisoner, and are hurt by any rudeness.
        alarm: Stand in front of the grille
        truth: >-
          ${captive} is behind the grille, which is only latched. Every bed has a bell sewn into it, and getting up quietly takes
          a Sneak roll.
        keeper: the cultist with the tray
      - name: The Birdcage
        use: cells
        facts: not wonder
        feature: pit
        seen: An iron cage hangs over a glowing pit. Its chain runs to a winch, where somebody sits knitting.
        zealots: 1
        doing: The knitter has one foot on the release, and would rather bargain than lose the prisoner.
        alarm: Threaten to kick the release
        truth: >-
          ${captive} is in the cage. If the release is kicked, there are three rounds in which to Haul on the chain. A spike
          through the winch prevents it.
        keeper: the knitter
      - name: The Oubliette
        use: cells
        facts: folly
        weight: 2
        feature: well
        seen: There is a round hole in the floor, and a bucket on a rope. Two voices below are playing at riddles.
        creature: ghoul
        doing: It is down the hole too, and has so far been very good about it. It expects to be pulled up first.
        alarm: Call up to ask what is happening
        truth: ${captive} is 6 metres down. The rope takes one at a time.
      - name: The Tide Cell
        use: cells
        facts: dread, not prisoner willing
        weight: 3
        feature: pool
        seen: Steps go down into black water. Someone is chained to the wall, wet to the chin, and is trying not to make ripples.
        zealots: 1
        doing: The gaoler sits on the top step, dropping in scraps to keep something interested.
        alarm: Throw in the whole bucket
        truth: >-
          The chain that holds ${captive} takes a Tinker roll, or three loud blows. At any splash a cold arm feels along the wall,
          and whoever is in the water must keep still (Resist) or take 1d6 hits.
        keeper: the gaoler
      - name: The Chalk Circle
        use: cells
        facts: not dread
        feature: statue
        seen: Someone sits on a stool in a chalk ring, keeping very still. A statue stands over the stool with its fist raised.
        creature: stone warden
        doing: >-
          It has orders to strike any prisoner who crosses the line without being sent for. Nothing has been said about making the
          ring bigger.
        alarm: Keep to its orders
        truth: ${captive} is on the stool. The chalk is on a ledge, and there is enough for 100 metres.
        keeper: the stone warden
      - name: The Larder
        use: cells
        facts: dread, prisoner sealed, not prisoner willing
        weight: 3
        feature: crates
        seen: Five long bundles of white silk hang from hooks. Two of them are moving, but not in the same way.
        creature: cave spider
        number: 3
        doing: They come down when a thread is cut, and go for whatever moves most.
        alarm: Drop on the first to run
        truth: >-
          ${captive} is in one of the moving bundles, and can hear but not speak. The other is full of eggs, and deals 1d3 hits to
          whoever opens it. A Heal roll, or a question and a wriggle, tells which is which.
      - name: The Bottle
        use: cells
        facts: not dread, not sorrow, prisoner sealed
        feature: statue
        seen: A glass bottle three metres tall stands on a plinth. Someone is inside it, with a chair and a small ship.
        cultists: 1
        doing: The attendant climbs a ladder each turn, to take out the cork and let in some air.
        alarm: Run off with the ladder
        truth: >-
          ${captive} went in before the neck was drawn. The glass breaks at 3 hits, loudly. If the cork stays in for three turns,
          there is no air.
        keeper: the attendant
      - name: The Open Cell
        use: cells
        facts: not folly
        feature: table
        seen: An alcove has a stone sill and no bars. Someone is lying on a high shelf at the back of it, with their feet drawn up.
        creature: black dog
        doing: It lies in the shadow inside the sill, which it cannot cross. It lets anyone in, and nobody out unless a zealot calls it off.
        alarm: Stand up
        truth: >-
          ${captive} is on the shelf, 3 metres from the sill. A plank would bridge the gap. A doorstep laid across the alcove
          would pen the dog in one half.
      - name: The Counterweight
        use: cells
        facts: folly
        weight: 2
        feature: pit
        seen: Someone sits on a small platform over a shaft. A rope runs from it, over a wheel, to a net full of cowbells.
        zealots: 1
        doing: The guard is asleep, and with a little ballast would do very well as a weight.
        alarm: Wake, and grab the rope
        truth: >-
          If ${captive} steps off, the bells come down and raise the alarm. It takes something as heavy to make the exchange, and
          a Tinker roll.
        keeper: the sleeping guard
      - name: The Studio
        use: cells
        facts: folly, not rite done, prisoner sealed
        weight: 2
        feature: statue
        seen: Someone is holding a difficult pose on a block, in plaster up to the waist.
        cultists: 2
        doing: They are making a memorial in advance, and would value an opinion.
        alarm: Throw a sheet over the work
        truth: The sitter is ${captive}. Chipping off the plaster takes a turn, and carrying the whole thing takes two people.
        keeper: the cultist with the trowel
      - name: The Four Pillars
        use: cells
        facts: not sorrow, not rite done, not prisoner is a child, not prisoner willing
        feature: pillars
        seen: Four people with sacks over their heads are chained to four pillars. All of them begin whispering, "Here. It's me."
        zealots: 3
        doing: They are posing as prisoners, and will come along quietly until the worst moment.
        alarm: Slip their chains and attack
        truth: ${captive} is at the third pillar. Only that chain is really fastened (Tinker), and only those wrists are raw.
        keeper: the zealot at the first pillar
      - name: The Lesson
        use: cells
        facts: sorrow
        weight: 3
        feature: table
        seen: >-
          Someone is tied to a small desk, among other small desks. A grey figure stands behind, glowing at the cracks, and
          strokes their hair.
        creature: ash wight
        doing: >-
          It takes any prisoner for its own child, found at last. It lets pupils leave with someone who asks politely and promises
          to bring them home by dark.
        alarm: Put its arms round the prisoner
        truth: ${captive} is at the desk, grey with ash and coughing. A full fire bucket stands in the corner.
      - name: The Wall
        use: cells
        facts: dread, prisoner sealed, not prisoner willing
        weight: 3
        feature: rubble
        seen: A row of niches has been bricked up, each with one brick left out. At the newest gap there is an eye.
        cultists: 2
        doing: They push water through the gaps with a sponge on a stick, and have not noticed which of the old ones still take it.
        alarm: Put in the last brick
        truth: >-
          ${captive} is in the newest niche, which takes a turn to open, or two loud rounds. Something in the next one has learnt
          the prisoner's voice, and begs too. It seizes whoever reaches in, for 1d6 hits.
        keeper: the cultist with the sponge
      - name: The Hand
        use: cells
        facts: dread
        weight: 3
        feature: statue
        seen: A stone hand as big as a cart comes out of the floor. Someone is sitting in it, and the fingers are not quite closed.
        zealots: 1
        doing: The guard goes about in felt slippers, and speaks only by signs.
        alarm: Clap, once, and then bargain
        truth: >-
          ${captive} is in the hand, which tightens at each loud noise. The third deals 1d6 hits a round. It opens for a minute if
          its wrist is stroked, or if someone else's head is laid on the thumb.
        keeper: the guard
      - name: The Thread
        use: cells
        facts: dread
        weight: 3
        feature: well
        seen: Someone sits unbound beside a hole in the floor. A wet grey thread comes out of the hole and goes into their ear.
        cultists: 1
        doing: The nurse keeps the thread damp, and says that it is nearly always fatal to pull.
        alarm: Take hold of the thread
        truth: >-
          Drawing it out of ${captive} takes a turn and a Heal roll, and a failure costs the prisoner 1d3 IP. Cutting is quick,
          but the end stays in, and the cult hears whatever the prisoner hears.
        keeper: the nurse
      - name: The Condemned Cell
        use: cells
        facts: sorrow, old cult, not rite done, not prisoner willing
        weight: 3
        feature: table
        seen: Behind a row of bars, the walls are covered with names, one under another. Someone sits below the last.
        cultists: 1
        doing: >-
          The old turnkey has sat up with every one of them, and can say how each took it. Asked whether it was right, the turnkey
          weeps and looks the other way.
        alarm: Stay with the prisoner
        truth: >-
          ${captive} is behind the bars, whose lock takes a Tinker roll. Earlier prisoners have filed one bar nearly through, each
          doing a little for the next.
        keeper: the turnkey
      - name: The Two Chains
        use: cells
        facts: sorrow, not rite done, not prisoner willing
        weight: 3
        feature: pillars
        seen: Two people sit back to back against a pillar, under one blanket. One chain goes round them both.
        cultists: 1
        doing: >-
          This one spoke up for the prisoner and was chained here for it, and is now too lame to run. Whoever is found here alone
          will be killed.
        alarm: Say that nobody has been
        truth: >-
          ${captive} will not willingly leave a friend behind. The chain takes a Tinker roll, and carrying someone makes the
          bearer burdened.
      - name: The Borrowed Home
        use: cells
        facts: sorrow, not rite done
        weight: 3
        feature: fire
        seen: >-
          A cottage room has been built inside the cave, with a painted view. Someone sits at the hearth, between two people who
          are smiling hard.
        cultists: 2
        doing: They play the prisoner's family, so that there shall be no fear, and have come to mean it.
        alarm: Beg the intruders to go
        truth: >-
          ${captive} is kept dosed with poppy, and half believes it. Anything from the real home clears the prisoner's head at
          once, and so does an hour in the open air.
        keeper: the one who plays the mother
      - name: The Bubble
        use: cells
        facts: wonder, prisoner sealed
        weight: 3
        feature: pool
        seen: >-
          A ball of sea water hangs in the air, as big as a haystack. Someone is curled in the middle, breathing it, among small
          silver fish.
        cultists: 1
        doing: The attendant keeps it round with a long feather.
        alarm: Push it up to the roof
        truth: >-
          ${captive} can be reached with a Swim roll, and must be held head down for a round afterwards or lose 1d3 IP. A blade
          bursts the ball, and everyone here must Dodge or be knocked flat.
        keeper: the attendant
      - name: The Slow Light
        use: cells
        facts: wonder, prisoner sealed, not rite done, not prisoner willing
        weight: 3
        seen: Someone is running towards you through a shaft of amber light, with both feet off the ground. They do not get any nearer.
        cultists: 2
        doing: They take turns to polish the crystal from which the light falls.
        alarm: Swing the beam towards the intruders
        truth: >-
          A day in the light is one heartbeat, and whatever enters it sticks. Shading the crystal, 5 metres up, lets ${captive}
          finish the stride, shouting. The beam can be turned on anyone who fails to Dodge.
        keeper: the cultist with the cloth
      - name: The Nailed Shadow
        use: cells
        facts: wonder, not rite done
        weight: 3
        feature: pillars
        seen: Someone walks to and fro in the middle of a bright room, quite free. Their shadow stays where it is.
        zealots: 1
        doing: The guard keeps the lamps filled, and carries a hammer and spare nails.
        alarm: Nail the nearest intruder's shadow
        truth: >-
          Three silver nails hold the shadow of ${captive}, who can go no more than five paces from it. Each takes a Haul roll to
          draw. In total darkness the prisoner can simply walk away, and never has a shadow again.
        keeper: the guard
      - name: The Lock-Up
        use: cells
        feature: table
        seen: Three iron cages stand along the wall. One has a blanket in it, and somebody under the blanket.
        cultists: 1
        zealots: 1
        doing: The zealot watches the cages. The cultist fetches and carries, and goes out for water every third turn.
        alarm: Stand back to back before the cage
        truth: >-
          ${captive} is in the middle cage. Its lock takes a Tinker roll, but the hinge pins can be knocked out in a noisy round.
          Prisoners' gear is in a chest under the table.
        keeper: the zealot
      - name: The Treadwheel
        use: cells
        facts: not rite done, not prisoner willing
        feature: well
        seen: A great wooden wheel turns beside a well. Someone is walking inside it, behind slats.
        cultists: 2
        doing: They empty the buckets as they come up, and grumble at any slackening.
        alarm: Jam the wheel, and guard its hatch
        truth: >-
          ${captive} is in the wheel, whose hatch is only pegged. It creaks so that all the temple hears, and if it stops for a
          turn the alarm is raised. A goat could work it.
        keeper: the cultist with the wet sleeves
      - name: The Pit
        use: cells
        feature: pit
        seen: An iron grating is set in the floor, with a boulder on it. Fingers show between the bars.
        cultists: 2
        doing: They sit with their backs to the boulder, and have been told not to listen.
        alarm: Sit on the boulder
        truth: >-
          ${captive} is in a pit 2 metres deep. Shifting the boulder takes two people and a Haul roll, or the crowbar that is kept
          on a high ledge.
        keeper: the cultist with wool in both ears
      - name: The Shrine
        use: cells
        facts: not dread, not folly
        feature: altar
        seen: Someone lies on a bier behind a screen of gilt lattice, among lamps and flowers. Their wrists are tied with silk.
        cultists: 3
        doing: They kneel in turn to ask the prisoner's blessing, and let anyone else do so who waits in the line.
        alarm: Link arms before the screen
        truth: ${captive} is on the bier. Each worshipper has a minute alone behind the screen, and there is room under the bier for two.
        keeper: the cultist who trims the lamps
      - name: The Glass Coffin
        use: cells
        facts: wonder
        weight: 3
        feature: tomb
        seen: Someone lies in a shell as long as a boat, under a lid of clear pearl. It opens a little, and closes, as they breathe.
        cultists: 2
        doing: They pour sea water over the hinge, and wipe the lid.
        alarm: Tap the shell, so that it clamps
        truth: >-
          ${captive} is inside. The shell opens to moonlight, or to a white lamp moved slowly overhead. Forcing it takes a Haul
          roll, and a failure costs 1d6 hits.
        keeper: the cultist with the ewer
      - name: The Stocks
        use: cells
        feature: table
        seen: A beam with holes in it runs the length of the room. Someone sits behind it, held by the ankles.
        zealots: 1
        doing: The guard sits on the far end of the beam, and gets up only for a superior or a blasphemer.
        alarm: Stand over the prisoner
        truth: >-
          The beam is held by one wedge, which comes out with a blow. ${captive} has been sitting so long as to move at half speed
          for three turns.
        keeper: the guard

      - name: The Offertory
        use: treasury
        facts: not dread, not sorrow, coin
        feature: crates
        seen: Coins, spoons and wedding rings have been sorted into cheese moulds. The largest mould has a lid, with a stone on it.
        creature: rennet ooze
        doing: It is under the lid, and comes out when the weight on the shelf changes.
        alarm: Stay under the lid
        truth: A crock of salt stands on the top shelf, in case of accidents.
        treasure: coin, spoons and rings
        nobles: 95
      - name: The Drowned Bank
        use: treasury
        facts: coin
        feature: crates
        seen: Sea chests stand in puddles, hung with fresh weed. Each has the name of a different ship.
        creature: bog body
        number: 4
        doing: They are folded into the largest chest, and get out if anything is taken without a signature.
        alarm: Climb out, one by one
        truth: A ledger lies open, with a pen. Whoever signs their true name may take what they like, and will drown if ever they go to sea.
        treasure: foreign coin
        nobles: 120
        keeper: the topmost bog body
      - name: The Vestry
        use: treasury
        feature: table
        seen: >-
          The copes of some older priesthood stand round the walls by themselves, stiff with pearls. A tall gold tiara sits on a
          block, shaped for no human head.
        truth: >-
          Each cope weighs 8 kg. Whoever touches the tiara must Resist or put it on, and can then breathe only water for a turn.
          There is a bucket.
        treasure: four copes and a tiara
        nobles: 125
      - name: The Weighing Room
        use: treasury
        feature: altar
        seen: A great balance hangs from the roof. One pan is heaped with silver. In the other lies a little old man in iron boots.
        creature: redcap
        doing: He is asleep, and wakes if his pan goes down. His cap is kept wet by a drip from a hanging jar.
        alarm: Wake, and run down the slowest
        truth: The silver weighs 20 kg, and can be exchanged for stones with a Tinker roll. The jar over the other pan can be corked.
        treasure: silver plate
        nobles: 100
        keeper: the redcap
      - name: The Glass Garden
        use: treasury
        facts: wonder
        weight: 3
        feature: rubble
        seen: Needles of black glass grow from the floor, waist high, and chime as you breathe. Necklaces hang on the farthest like dew.
        truth: Each necklace can be fished for with a pole and a Tinker roll. A failure breaks glass, loudly. Wading in costs 1d6 hits.
        treasure: six necklaces
        nobles: 120
      - name: The Founders' Vault
        use: treasury
        facts: not sorrow, old cult
        feature: tomb
        seen: Seven grey figures sit round a table, each with a gold mask and a hand of cards. There is an eighth chair.
        creature: ash wight
        doing: It is the dealer, and the rest are only ash. It rises if a mask is snatched.
        alarm: Go on dealing
        truth: The masks can be won, one a turn, on a d6 roll of 4 or more. Each loss costs 1 IP.
        treasure: seven gold masks
        nobles: 105
        keeper: the dealer
      - name: The Wishing Well
        use: treasury
        facts: sorrow, coin
        weight: 3
        feature: well
        seen: A clear pool is floored with coins. As the water stirs you hear them, very small, each saying "please".
        truth: >-
          It looks knee deep, but is 6 metres and scalding, for 1d3 hits a round. A net hangs behind a pillar of rock. Whoever
          keeps the coins hears every wish at night, until they have granted one.
        treasure: small coin, in great quantity
        nobles: 85
      - name: The Dowry
        use: treasury
        facts: not wonder
        feature: crates
        seen: >-
          Twelve painted chests stand open, full of linen and silver. A bride sits on the last, with her back to you. The skin of
          her neck does not fit.
        creature: straw bride
        doing: She gives the silver to anyone who proposes, and comes for their skin in a year and a day.
        alarm: Turn round
        truth: The linen is as dry as tinder, and a fire here would fill the room in three rounds.
        treasure: a bride's silver
        nobles: 110
        keeper: the straw bride
      - name: The Strongroom
        use: treasury
        facts: folly, coin
        weight: 2
        feature: crates
        seen: An iron safe as big as a hut has nine locks, and a notice about the penalties.
        creature: adder
        number: 3
        doing: They are asleep among the bags.
        alarm: Sleep on
        truth: Trying the locks raises the alarm. The safe has no back, and stands a little way from the wall.
        treasure: bagged coin
        nobles: 105
      - name: The Oyster Beds
        use: treasury
        facts: not dread, not sorrow
        feature: pool
        seen: Oysters as wide as tables lie in shallow water, ajar. A soft light comes from inside each.
        truth: >-
          Snatching a pearl takes a Dodge roll or costs 1d6 hits. The oysters gape at anyone who sings, for as long as the song
          lasts, and a song carries two rooms.
        treasure: five pearls like hens' eggs
        nobles: 115
      - name: The Coining Room
        use: treasury
        facts: coin
        feature: fire
        seen: Gold drips from a crack in the roof, a drop an hour, into a mould. Something long and red is curled round the mould.
        creature: salamander
        doing: It keeps the metal soft, and is paid in charcoal, though not lately. For a sackful it looks the other way.
        alarm: Uncoil across the rack
        truth: The rack is behind the mould. Every piece on it is stamped with the god's head, and will be recognised in ${village}.
        treasure: new coin, still warm
        nobles: 110
        keeper: the salamander
      - name: The Reliquary
        use: treasury
        facts: folly
        weight: 2
        feature: altar
        seen: Jewelled caskets stand in niches, each with a little window. Behind each window something is tapping.
        truth: >-
          Each holds a finger of some prophet. The fingers point at thieves, and drum loudly whenever their bearer tries to Sneak.
          They can be shaken out, but they follow.
        treasure: six caskets
        nobles: 100
      - name: The Tooth Room
        use: treasury
        facts: dread
        weight: 3
        feature: crates
        seen: Jars of teeth line the shelves, sorted by size. The gold ones have a tray to themselves, and they are chattering.
        truth: >-
          They bite the hand that takes them, for 1 hit through anything but mail. In a bag they whisper how their owners died,
          and Sneak is hard until they are boiled or promised burial.
        treasure: gold teeth
        nobles: 80
      - name: The Three Statues
        use: treasury
        facts: dread
        weight: 3
        feature: statue
        seen: Three gold statues kneel with their hands out. The work is wonderfully fine. One of them has a wet eye.
        truth: >-
          They are people, covered with leaf and hung with chains, and the third is alive. Washing that one clean takes a turn and
          a Heal roll, and gains a witness who knows the sanctum. Pulling off the chains in haste kills.
        treasure: gold chains and armlets
        nobles: 115
      - name: The Gullet
        use: treasury
        facts: dread, coin
        weight: 3
        feature: well
        seen: A round hole in the wall is just wide enough for an arm. Gold glints at the far end. The rim is wet.
        truth: >-
          The money is at the full stretch of an arm, a third of it at each reach. The hole closes on a d6 roll of 1, then of 1 or
          2, and so on, for 1d6 IP. It gags at a stick, but lies slack for a minute after raw meat.
        treasure: slimy coin
        nobles: 120
      - name: The Swimmers
        use: treasury
        facts: dread, coin
        weight: 3
        feature: pit
        seen: A pit is filled with copper pennies, with gold scattered on top. A hand sticks up from the middle. The pennies shift.
        creature: bog body
        number: 3
        doing: They lie under the surface, and pull down whoever wades in.
        alarm: Sink out of sight
        truth: >-
          Anyone in the pit must Haul or go under, with no air. A plank or a door would take a person's weight. The copper is not
          worth its carriage.
        treasure: scattered gold coin
        nobles: 90
      - name: The Rings
        use: treasury
        facts: sorrow, not born to it
        weight: 3
        feature: table
        seen: >-
          Wedding rings hang on threads from the roof, dozens of them, each with a paper tag. They touch and part with a very
          small sound.
        truth: >-
          Each was given up on joining, and the tag says by whom and who was left. Taking them quietly needs a turn and a Sneak
          roll. A cultist who is handed their own ring will not fight.
        treasure: wedding rings
        nobles: 90
      - name: The Savings
        use: treasury
        facts: sorrow, coin, village trusted
        weight: 3
        feature: crates
        seen: Stockings, teapots and clay pigs fill the shelves. Each has a label, such as "For the roof" or "Anna's schooling".
        truth: >-
          It all came from houses in ${village}, where people would know their own. If it is given back, the party has ten willing
          bearers for a day, and earns the XP as if it had been kept.
        treasure: small savings
        nobles: 85
      - name: The Watcher's Hoard
        use: treasury
        facts: sorrow
        weight: 3
        feature: tomb
        seen: A child in a circlet lies on a slab, dry as a leaf, among silver toys. The floor beside it is worn in a ring.
        creature: black dog
        doing: >-
          It has waited here for the child to be buried. It attacks thieves, but lets anyone take the toys who first wraps the
          body and lifts it gently.
        alarm: Lie down across the slab
        truth: >-
          The body weighs 5 kg. If the toys leave the valley before it is in a grave, each who shared in them loses all HP at
          every new moon.
        treasure: a circlet and silver toys
        nobles: 110
      - name: The Shoal
        use: treasury
        facts: wonder, coin
        weight: 3
        seen: Gold coins swim through the air in a shoal, flashing as they turn. They keep just above your reach.
        truth: >-
          They scatter from a hand, but come to a single light in the dark, and can be netted in a cloak with a Dodge roll, a
          third at a time. Under the open sky they are ordinary money.
        treasure: swimming coin
        nobles: 105
      - name: The Amber Room
        use: treasury
        facts: wonder
        weight: 3
        feature: altar
        seen: Lumps of amber stand on ledges, each lit from within by the sun of a different day. In one of them it is snowing.
        truth: >-
          Each gives light like a candle. One that is broken lets out its day, and fills a room for a turn with noon, gale, fog,
          snow or thunder, as can be seen beforehand.
        treasure: five lumps of amber
        nobles: 100
      - name: The Coral Tree
        use: treasury
        facts: wonder
        weight: 3
        feature: pool
        seen: A tree of red coral grows from a basin, with sapphires for fruit. It leans a little towards whoever is speaking.
        truth: >-
          It lets fall one stone for each true thing that it has never been told, and it has heard a great deal about gods. If a
          branch is broken it screams, and raises the alarm.
        treasure: eight sapphires
        nobles: 120
      - name: The Counting Table
        use: treasury
        facts: coin
        feature: table
        seen: Three iron-bound chests stand behind a table, with scales and a ledger.
        truth: >-
          The left chest holds stones and the right a bell on a spring, which raises the alarm. The floor is scuffed only before
          the middle one, whose lock takes a Tinker roll. The ledger names ${spy}.
        treasure: coin in rolls
        nobles: 100

      - name: The Crater Floor
        use: sanctum
        facts: not stone roof, not stone floor, not dark sanctum, spawn at home
        feature: statue
        seen: The walls go up to a small round piece of sky. A broad causeway leads over a crust of cooling lava, which ticks.
        creature: star-spawn
        doing: It sleeps under the crust, and breaks through 1d6 rounds after anyone but the cult takes the idol from the room.
        alarm: Sleep on
        truth: Off the causeway, the crust takes one person but not two. Whoever goes through takes 2d6 hits.
      - name: The Drowned Nave
        use: sanctum
        facts: wonder, not hot idol, not dark sanctum
        weight: 3
        feature: statue
        seen: Green light wavers on rows of pews. Your hair lifts and drifts, and a shoal of something goes by overhead, in the air.
        zealots: 2
        hours: night
        doing: They hang near the vault like hawks, and dive on whoever is below.
        alarm: Dive on the first intruder
        truth: >-
          The room believes that it is under water. Anyone can Swim in the air, missiles are useless and falls are harmless. While
          it is in here the idol needs half as many bearers.
      - name: The Wrong Angle
        use: sanctum
        facts: dread, spawn at home
        weight: 3
        feature: statue
        seen: You count the corners of the room, and count again, and there is one more. The floor is level and everything on it leans.
        creature: star-spawn
        doing: It is folded into the extra corner, unseen. It unfolds, over three rounds, if anyone points at the place or sheds blood.
        alarm: Stay folded
        truth: >-
          Crossing with open eyes takes a Resist roll, or one arrives back where one started. The cult crosses with its eyes covered,
          along a groove in the floor.
      - name: The Amphitheatre
        use: sanctum
        facts: folly
        weight: 2
        feature: statue
        seen: Steep rings of seats go down to a stage. Each seat has a cushion with a name worked on it. One is five metres wide.
        zealots: 2
        hours: night
        doing: They are putting out hymn sheets, and take anyone in the seats for early.
        alarm: Announce the intruders from the stage
        truth: A whisper on the stage is heard in every room, and is generally obeyed. The wide cushion would do as a sledge.
      - name: The Heart
        use: sanctum
        facts: dread, not stone floor, not stone roof, spawn at home
        weight: 3
        feature: statue
        seen: The walls are red, wet and ribbed, and once a minute they move. A grey bag as big as a hayrick hangs from one of them.
        creature: star-spawn
        doing: It is in the bag, not quite finished. It tears free after three rounds of a quickened beat.
        alarm: Kick
        truth: The beat quickens at any fight or running. A slow drum or a lullaby, with a Herd roll, brings it down again.
      - name: The Ice Dome
        use: sanctum
        facts: not lava rising, not stone roof, not dark sanctum, spawn at home
        feature: statue
        seen: >-
          Fire from a trench has hollowed a dome in the ice above. Drops fall all round its edge. There is a huge dark shape in
          the ceiling.
        cultists: 2
        creature: star-spawn
        doing: The cultists keep the fire low. The shape is the star-spawn, with a hand's breadth of ice to go.
        alarm: Heap fuel on the fire
        truth: If the fire is stoked, the shape drops in a turn. Putting the fire out takes ten buckets, or a cartload of snow.
        keeper: the older stoker
      - name: The Whispering Dome
        use: sanctum
        facts: not dread, not sorrow
        feature: statue
        seen: The roof is a perfect bowl of black glass. Your own thoughts come back from it, aloud, a moment late.
        creature: stone warden
        number: 2
        doing: >-
          They stand by the idol, with orders to strike anyone who is heard to mean it harm. Meaning to take it somewhere nicer is
          not harm.
        alarm: Listen
        truth: >-
          Whatever the players say at the table, everyone in the room hears. So are the cult's thoughts heard, and any question
          put to a member here answers itself.
      - name: The Tide Hall
        use: sanctum
        facts: not hot idol
        feature: statue
        seen: Ribs of sand lie across the flagstones, and the pillars are hung with wet weed to twice your height.
        truth: >-
          Every sixth turn the sea comes in from nowhere, for a minute, and all must Swim or lose 1d3 IP. A cold wind gives three
          rounds' warning, and the cult climbs to ledges. Lashed to a few casks, the idol would float out of the room on the ebb.
      - name: The Nest
        use: sanctum
        facts: not idol aloft
        feature: statue
        seen: A bank of scales runs right round the idol, as high as your chest. The only gap is between a nose and a tail.
        creature: lindworm
        doing: >-
          It is asleep, and takes the idol for its egg. It knows the cult by smell, and would accept anything else as large in
          exchange.
        alarm: Open one eye
        truth: >-
          Passing the gap takes a Sneak roll, which is easy in clothes that one of the cult has worn. A dead cow's worth of bones lies by the
          wall, with room in the ribs for bait.
      - name: The Bridge of Hair
        use: sanctum
        facts: dread, not stone floor, not stone roof, not dark sanctum
        weight: 3
        feature: statue
        seen: >-
          An island of rock stands in a lake of fire, with the idol on it. The bridge is plaited from human hair, and some of it
          still has scalp on.
        creature: salamander
        doing: It basks below, and climbs up if anything drips on it.
        alarm: Raise its head
        truth: >-
          The bridge takes 900 kg, counting a person as 70, and a blade cuts it in two rounds. Whoever falls must Dodge to catch a
          strand, or take 3d6 hits on the burning shore.
      - name: The Congregation
        use: sanctum
        facts: not folly, not wonder
        feature: statue
        seen: Two hundred grey figures kneel in rows, with their heads bowed. Many have an arm round a smaller one.
        creature: ash wight
        number: 2
        doing: They kneel among the rest, and rise against anyone who breaks a figure.
        alarm: Turn their heads
        truth: >-
          The figures are hollow ash. A sprinkle of water shows any that is more, by hissing. The aisle is too narrow for the idol
          until six have been lifted aside, each with a Tinker roll.
      - name: The Night Sky
        use: sanctum
        facts: wonder, not stone roof, not stone floor, not dark sanctum, spawn at home
        weight: 3
        feature: statue
        seen: There seem to be no walls or roof, only stars, above and below. A pavement leads out among them.
        creature: star-spawn
        doing: It is the one star that is getting bigger. It starts when a stranger touches the idol, and arrives in three turns.
        alarm: Keep its distance
        truth: >-
          Whoever steps off the pavement drifts, a metre a round, until a rope is thrown. Anything that is pushed off weighs
          nothing, and can be towed along the edge.
      - name: The Throat
        use: sanctum
        facts: dread, not stone floor, not stone roof, not hot idol
        weight: 3
        feature: statue
        seen: The floor is soft, and slopes past the idol to a black hole. Something like a wet bell hangs overhead, as big as a cow.
        zealots: 2
        hours: night
        doing: They are roped to the wall, and are oiling the floor.
        alarm: Cut their own hands
        truth: >-
          If blood or food touches the floor the room swallows, and all who are not roped must Climb or take 2d6 hits. If the bell
          is tickled, everything loose is coughed out into the passage.
      - name: The Unfinished Chapel
        use: sanctum
        facts: folly, spawn at home
        weight: 2
        feature: statue
        seen: Scaffolding goes up into the dark. Half of the carvings are horrible, and the rest are chalked "horror here".
        cultists: 3
        creature: star-spawn
        doing: The masons are 10 metres up. Their model is under a dust sheet, and will not move until it is hurt or told that it may.
        alarm: Throw bricks, then pull off the sheet
        truth: A dropped brick deals 1d6 hits. The scaffold has poles, planks, a pulley and 40 metres of rope.
        keeper: the master mason
      - name: The Eye
        use: sanctum
        facts: dread, not stone floor, not hot idol
        weight: 3
        feature: statue
        seen: >-
          The floor is a shallow dome, wet and clear, with a ring of colour far down in it. The black part in the middle follows
          your light.
        truth: >-
          It is an eye. Whoever looks straight down must Resist or stand staring until dragged away. If it is scratched, as by
          nailed boots or a sledge, it blinks a round later, and all must Dodge or take 2d6 hits. Blankets would prevent that.
      - name: The Hall of Backs
        use: sanctum
        facts: dread
        weight: 3
        feature: statue
        seen: >-
          Figures in sacking stand all round the walls with their faces to the stone, and cords round their necks. One has just
          stopped moving.
        creature: bog body
        number: 6
        doing: >-
          They take one step backwards, towards the nearest stranger, for each word that a stranger speaks here. They arrive at
          the twentieth.
        alarm: Turn round
        truth: Twenty footprints are worn into the floor behind each place. Count the players' words aloud, without saying why.
      - name: The Low Place
        use: sanctum
        facts: dread, not stone roof, not idol aloft
        weight: 3
        feature: statue
        seen: The roof is grey and wrinkled, and hangs down in folds almost to the idol. It is warm. Hairs as thick as ropes grow out of it.
        zealots: 2
        hours: night
        doing: They comb the hairs, on their knees, and never raise their voices.
        alarm: Pull a hair, and lie flat
        truth: >-
          The roof is the under side of something asleep. At a shout, a pulled hair or a torch held high, it settles, and all must
          Dodge into the gutters or take 2d6 hits. It lifts again after a turn.
      - name: The Hall of Candles
        use: sanctum
        facts: sorrow
        weight: 3
        feature: statue
        seen: Candle stubs cover the floor, thousands of them, each on a slip of paper with a name. A few are alight.
        cultists: 2
        hours: night
        doing: They go round on their knees with a taper, and can never keep more than a few going. They would be grateful for help.
        alarm: Stand between the intruders and the candles
        truth: >-
          While a candle burns, the dead person named can be heard breathing. Anyone may write a name and ask one question. There
          is no way to bring out the idol without crushing hundreds, unless a turn is spent in moving them.
      - name: The Buried Church
        use: sanctum
        facts: sorrow, not idol aloft
        weight: 3
        feature: statue
        seen: This was a parish church. Lava has come in at the windows and hardened there, and the idol has the place of the altar.
        creature: ash wight
        doing: >-
          It was the sexton, and barred the doors to keep the people safe. It asks everyone whether it did right, and attacks
          those who lie.
        alarm: Toll the bell
        truth: The bell rope still hangs. Rung for the dead, nine slow strokes, it lays any ash wight that hears, and raises the alarm.
        keeper: the sexton
      - name: The Waiting Table
        use: sanctum
        facts: sorrow
        weight: 3
        feature: statue
        seen: A long table has been set before the idol, with a chair for everyone whom you have lost. You can see their coats on the backs.
        truth: >-
          Whoever sits has a turn in that company, and regains all HP. Getting up takes a Resist roll, which is easy if a living
          friend asks, and each failure costs a turn and 1 IP. The cult keeps its eyes on the floor here.
      - name: The Wrecks' Chapel
        use: sanctum
        facts: sorrow
        weight: 3
        feature: statue
        seen: Figureheads lean from the walls, dozens of them, all looking at the idol. Salt water runs down their faces.
        creature: bog body
        number: 4
        doing: They were sailors, and stand before the idol with their nooses made fast to one another. They ask what port this is.
        alarm: Haul in their ropes, and stand close
        truth: >-
          Each figurehead has its ship's name under it. Anyone who reads them all out, which takes a turn, and promises to report
          them lost, may pass the dead unharmed.
      - name: The Forest of Pearl
        use: sanctum
        facts: wonder
        weight: 3
        feature: statue
        seen: Pillars of mother-of-pearl branch overhead like beeches. Every sound comes back from them as a chord.
        cultists: 2
        hours: night
        doing: They walk among the pillars with wet fingers, playing them.
        alarm: Strike the pillars with mallets
        truth: >-
          A pillar that is struck rings so that all here must Endure or drop what they hold. A steady hum, kept up by three
          people, cancels every other sound in the room.
      - name: The Rain That Rises
        use: sanctum
        facts: wonder, not hot idol, not stone roof
        weight: 3
        feature: statue
        seen: Drops gather on the floor and fall upwards, shining, into a lake on the roof. You can see yourselves in it, looking down.
        creature: kelpie
        doing: It grazes upside down at the lake's edge, and trots down the wall to offer a ride.
        alarm: Come down and stand very invitingly
        truth: >-
          Whoever is soaked through, which takes two turns, falls up 5 metres into the lake, and stays until dry. The cult wears
          oilskins here, and two spare ones hang by the way in. The idol is too heavy to rise.
      - name: The Leviathan's Ribs
        use: sanctum
        facts: wonder
        weight: 3
        feature: statue
        seen: The vault is the ribcage of something that swam. Pale lights move along it, where the blood used to go.
        zealots: 2
        hours: night
        doing: They sit high on the spine, with their legs dangling, and watch the floor.
        alarm: Slide down the ribs
        truth: >-
          Anyone who lays a hand on a rib remembers the ocean, and can hold their breath for a turn, once. The ribs are an easy
          Climb, and would take a pulley. The lights go out for a turn if the bone is struck.
      - name: The Great Hall
        use: sanctum
        feature: statue
        seen: Two rows of square pillars lead to the idol. A gallery runs round the walls, with a curtain behind it.
        zealots: 3
        hours: night
        doing: One walks the floor with a lantern, and the others lie up in the gallery.
        alarm: Hold the gallery steps
        truth: >-
          The gallery is 5 metres up. One can go right round the room behind its curtain with an easy Sneak roll. The rollers on
          which the idol came in are still stacked under the steps.
      - name: The Hall of Hooks
        use: sanctum
        facts: dread
        weight: 3
        feature: statue
        seen: Chains hang from the dark in hundreds, each ending in a hook. They sway towards you, a little, like weed.
        zealots: 2
        hours: night
        doing: They hang overhead by the skin of their backs, at prayer, and can let themselves down in a round.
        alarm: Set all the chains swinging
        truth: >-
          The hooks go for open wounds. Anyone who has lost IP must Dodge each round, or be caught and lifted for 1d3 hits. Hooked
          to the idol, six chains would raise it.
      - name: The Listening Dark
        use: sanctum
        facts: dread
        weight: 3
        feature: statue
        seen: Your light shrinks to the size of an apple. Only the gold shows, far off. All round you, something stops chewing.
        creature: ghoul
        number: 3
        doing: They crouch along the walls and hunt by ear. They let alone anyone who hums as the cult does, on one note.
        alarm: Creep up to the way in
        truth: >-
          No flame lights more than a metre here, so that every task is hard. Bones lie everywhere but on a path of felt, which
          can be followed barefoot.
      - name: The Empty Thrones
        use: sanctum
        facts: sorrow, not idol aloft
        weight: 3
        feature: statue
        seen: Eleven great plinths stand in a ring, with a name cut on each and nothing on it. The idol has the twelfth place.
        cultists: 1
        hours: night
        doing: The sweeper dusts all twelve alike, and says that the others were gods too, and were forgotten.
        alarm: Go on sweeping
        truth: >-
          Whoever reads out a name and leaves an offering is answered, very faintly, and has +1 to one roll in this room. Each god
          can manage that once, and is then gone for good, with a sound like a sigh.
      - name: The Ex-Votos
        use: sanctum
        facts: sorrow
        weight: 3
        feature: statue
        seen: Small wax arms, eyes and babies hang all over the walls. Under each is written what was asked. Not one says thank you.
        zealots: 2
        hours: night
        doing: They take down the oldest, to make room, and melt them in a pot.
        alarm: Throw the pot, then charge
        truth: >-
          There is wax enough to stop any ears or grease any sledge. A fire would run round the walls in three rounds, and every
          cultist present would try to save one particular piece.
      - name: The Hall of Slow Stars
        use: sanctum
        facts: wonder, not dark sanctum
        weight: 3
        feature: statue
        seen: Sparks as big as plums wheel round the idol in their thousands, from floor to roof. They part to let you through.
        truth: >-
          Each is a sun, and can be put out with finger and thumb. They follow the idol wherever it goes indoors, and light it
          like noon. Whoever swallows one is proof against cold for a year, and must Endure or take 1d6 hits.
      - name: The Organ of Tides
        use: sanctum
        facts: wonder
        weight: 3
        feature: statue
        seen: The walls are pierced with a thousand holes, and each breathes one soft note. The chord changes with every step that you take.
        cultists: 2
        hours: night
        doing: They pace out a slow figure, which makes a hymn, and hear at once if anyone else is on the floor.
        alarm: Stamp out a discord
        truth: >-
          The floor is the keyboard. Crossing in tune takes a Lore roll, or following in another's steps. A discord raises the
          alarm, and dragging the idol makes a tremendous one unless the holes are stuffed, which takes two turns.
      - name: The Function Room
        use: sanctum
        facts: folly, not idol rooted
        weight: 2
        feature: statue
        seen: Stacking stools stand along the walls. A board gives the bookings, and most are for Worship, but one is for Country Dancing.
        cultists: 2
        hours: night
        doing: They are caretakers, and want to know whether the party has booked.
        alarm: Flash the lamps, and jingle things
        truth: >-
          Whoever chalks a booking on the board has the room to themselves for that hour, except for the leader, who never reads
          it. A notice asks users to put the idol back where they found it.
      - name: The Spring Clean
        use: sanctum
        facts: folly
        weight: 2
        feature: statue
        seen: Dust sheets cover everything but the idol. Some of the shapes under them are hard to account for.
        creature: bell jack
        number: 2
        doing: They are under two of the sheets, and have been set to strike whatever uncovers them.
        alarm: Blunder about, sheeted
        truth: >-
          There are a dozen sheets, and nobody looks twice at a thing that is under one, even if it is moving slowly towards the
          way out.
      - name: The Stepped Pit
        use: sanctum
        feature: statue
        seen: The floor goes down in square steps, each as high as a table, to the idol at the bottom. A brazier stands at every corner.
        zealots: 2
        hours: night
        doing: They walk the top step in opposite directions, and meet once a minute.
        alarm: Tip the braziers down the steps
        truth: >-
          Whoever is a step higher has +1 FC. There are five steps, and raising the idol up each takes a Haul roll. Anything long
          and flat would make a ramp.
        facts: not idol aloft
      - name: The Veils
        use: sanctum
        feature: statue
        seen: Seven curtains hang one behind another, each thinner than the last. Through them you see the gleam of gold.
        zealots: 3
        hours: night
        doing: They stand between the curtains, and see intruders as shadows against the light.
        alarm: Strike through the cloth
        truth: >-
          Nobody can see more than an outline beyond the next curtain, and whoever has no light behind them is invisible. The
          cloth is strong, and would wrap or sling the idol.
