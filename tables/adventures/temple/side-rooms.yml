# The rooms that fill a temple up, and its locks, traps and passers-by. The columns are explained in rooms.yml.
# Traps and passers-by are met in the passages, so they must agree with the `floor` that the fabric states.
records:
  temple-side-rooms:
    title: Other rooms of the temple
    secret: true
    fields:
      name: text
      feature: {type: text, default: none}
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
      - name: The Kitchen
        facts: not fasting
        feature: fire
        seen: A cauldron is set over a crack in the floor. Strings of dried fish hang above it.
        zealots: 1
        hours: day
        doing: The cook has never once been thanked, and would do much for a second helping asked for.
        alarm: Guard the pot, with a ladle
        truth: Everyone in the temple eats from this pot at dusk. There is food here for twenty days.
      - name: The Library
        feature: table
        seen: The books are chained to the shelves, and some have pulled their chains taut.
        truth: >-
          A turn and a Lore roll find all that the cult knows of its own rite. On a disaster the reader speaks only backwards
          until dawn.
        treasure: three loose volumes
        nobles: 18
      - name: The Oracle
        feature: well
        seen: A three-legged stool stands over a fuming crack. The floor round it is scored by heels.
        truth: >-
          Whoever sits and breathes gets one true answer, in their own voice, and must Endure or lose 1d3 IP. A second question is
          answered by something else, which asks one back and tells the cult what it learns.
      - name: The Hall of Ancestors
        facts: not sorrow, not dread, old cult
        feature: statue
        seen: Portrait busts line the wall. From left to right the eyes get larger and the necks go. The last stands in a tub.
        cultists: 1
        doing: The last is no bust, but the oldest member, who wants the water changed and will trade directions for it.
        alarm: Splash
        truth: The busts are hollow, and each would hide a small object or fit over a head.
        keeper: the one in the tub
      - name: The Mushroom Beds
        facts: not folly
        feature: tomb
        seen: Pale caps grow in long boxes. Each clump has the outline of a person with folded arms.
        truth: >-
          Eating one gives a dead person's memory of the temple, such as the challenge and its answer. Eating a second takes a
          Resist roll, or the eater answers to that person's name until dawn.
      - name: The Sulphur Works
        feature: crates
        seen: Yellow crust furs the walls, and the lamp is hung very high. Dead mice lie about the floor, with a purse among them.
        truth: >-
          Bad air fills the room to waist height. Whoever stoops must Endure or lose 1d3 IP. It burns, and a flame held low deals
          2d6 hits to all.
        treasure: a dropped purse
        nobles: 7
      - name: The Confessional
        facts: folly
        weight: 2
        seen: A wooden booth is built against the rock. A voice from inside the rock says, "Next."
        creature: knocker
        doing: It has been hearing the cult's sins for years, and is bursting to tell someone. The fee is a candle for each secret.
        alarm: Withdraw into the wall, and listen
        truth: The booth holds two, and no member will look into it while the curtain is drawn.
        keeper: the knocker
      - name: The Window on the Deep
        facts: not folly
        feature: pool
        seen: One wall is black glass. There is water behind it, going a long way back, and a light is coming nearer.
        truth: >-
          The light hangs from something that only wants to look. Anyone who meets its eye must Resist or stand for a turn. The
          glass breaks at 6 hits, and all here must then Swim or be swept out of the room, for 1d6 hits.
      - name: The Pottery
        facts: not dread, not sorrow
        feature: table
        seen: Hundreds of little clay idols are drying on racks. All but one are lumpish.
        cultists: 1
        hours: day
        doing: The potter is starved of praise, and will lend a handcart to an admirer.
        alarm: Shield the racks
        truth: >-
          One figure, made during a fever, is perfect. Cultists who are shown it must Resist or kneel for a round. It breaks if it
          is dropped.
      - name: The Stair That Goes Down
        facts: not sorrow, not dread
        feature: stairs
        seen: A spiral stair descends from the middle of the floor. Chalk marks on the wall record attempts.
        truth: >-
          It leads nowhere and has no bottom, but the top is never more than ten steps back for someone who walks backwards.
          Pursuers who are led down it are gone for a day. A pack lies on the ninetieth step.
        treasure: the silver in the pack
        nobles: 8
      - name: The Infirmary
        feature: table
        seen: Three cots stand behind a sheet. A cupboard has a mortar on top of it.
        cultists: 1
        doing: The patient has a scalded leg, has had time to think, and would like to be carried out of the mountain.
        alarm: Pretend to be asleep
        truth: The cupboard holds two draughts that restore 1d3 IP, and a pot of grease that is +1 to Haul anything over stone.
        keeper: the patient
      - name: The Bell Pit
        facts: dread
        weight: 3
        feature: pit
        seen: A bell hangs in a pit, with its rope going down into the rock. A pair of small shoes stands at the edge.
        truth: >-
          It is rung from below, when something is wanted, and it rings a round after the party comes in. Unless meat is thrown
          down within a minute, the rope comes up and feels about. The nearest must Dodge or take 1d6 hits.
      - name: The Hall of Casts
        facts: not folly
        feature: statue
        seen: Grey figures crouch and run and shield their faces. A path has been swept between them.
        creature: ash wight
        doing: It stands among them and turns its head to follow anyone small. It attacks only if a figure is broken.
        alarm: Stand still
        truth: They are victims of an old eruption. Anyone who runs or fights here must Dodge or break one.
      - name: The Boiler
        feature: fire
        seen: Copper pipes meet at a riveted tank with three wheels. A needle trembles a little short of a red line.
        truth: >-
          The first wheel fills the sanctum with fog for three turns, and the second sounds a whistle in the quarters. The third
          moves the needle. A turn later the tank bursts, for 3d6 hits to all here, and raises the alarm.
      - name: The Goat Shed
        facts: folly
        weight: 2
        feature: crates
        seen: A dozen black goats look round. Each wears a paper crown with a date on it.
        truth: >-
          They know what the dates mean. If let out they make for the gate by the shortest open way, avoiding every trap, and
          knock down anyone in the cult's dress.
      - name: The Mural
        facts: not sorrow
        feature: pillars
        seen: A painting of the end of the world goes right round the room. One corner is still wet.
        truth: >-
          The wet corner shows the party, with the one who knew about the gold standing apart and hiding something bright. It can
          be smeared in a round, by whoever sees it first.
      - name: The Crossing
        feature: pit
        seen: A stream of lava two metres wide runs across the floor. A plank stands on end in a bucket of water.
        creature: salamander
        doing: It lies in the stream, and comes for anything that is dropped in.
        alarm: Put up its head to see
        truth: >-
          The plank lasts for three crossings between soakings. Jumping is an easy Dodge roll, and failure costs 2d6 hits. The
          idol would need a bridge of slabs, which is an hour's work.
      - name: The Robing Room
        seen: The cult's dress hangs on numbered pegs, opposite a tall mirror. Your reflections are already wearing it.
        truth: >-
          There is enough for everyone. A reflection copies its owner a little late, and if asked will point towards the nearest
          danger.
      - name: The Egg Store
        facts: wonder
        weight: 3
        feature: pool
        seen: Trays of warm water hold clear globes as big as cabbages. In each a small gold spark turns to watch you.
        truth: >-
          One hatches in the hands of whoever picks it up, and loves them. It eats a fish a day and doubles each month. No cultist
          will strike someone who is holding it.
      - name: The Penance Cell
        feature: pillars
        seen: Someone in a hair shirt is chained to a pillar, with the padlock hanging open.
        zealots: 1
        doing: >-
          The penitent asked where the money goes, and has been thinking it over. A Parley roll gains a guide, and a disaster
          raises the alarm.
        alarm: Stay, until told otherwise
        truth: The chain is 5 metres long and would hold the idol.
        keeper: the penitent
      - name: The Echo
        facts: not dread, not sorrow
        feature: rubble
        seen: The walls are as smooth as the inside of an egg. You hear one of yourselves say, "Is that all there is in here?"
        truth: >-
          The echo comes a minute early. Have it say things, and give 1 HP back to any player who then says them. It also gives a
          minute's warning of wandering monsters.
      - name: The Post Room
        facts: folly
        weight: 2
        feature: table
        seen: Bottles bob up in a stone basin, each with a paper inside. There are trays marked IN and DEEPER.
        truth: >-
          Other congregations write from all over the world, mostly to boast. The top letter says that an inspector is on the way,
          and gives no description.
      - name: The Ossuary
        facts: not wonder
        feature: tomb
        seen: Bones have been wired together into one enormous animal, by someone working from a description.
        creature: ghoul
        number: 2
        doing: They live in the ribcage, are paid in leftovers, and are open to offers.
        alarm: Follow, and wait for the fallen
        truth: >-
          The two longest bones would make fine sledge runners. Taking them brings down the rest, and all beneath must Dodge or
          take 1d6 hits.
        keeper: the thinner ghoul
      - name: The Wine Cellar
        facts: folly, not fasting
        weight: 2
        feature: crates
        seen: Casks lie in racks. A pair of legs sticks out from behind the last one, singing.
        cultists: 1
        doing: The singer takes everyone for old friends, and will vouch for them.
        alarm: Join in with the noise
        truth: The casks would serve as rollers. The smallest burns as well as lamp oil.
        treasure: a keg of plum brandy
        nobles: 12
        keeper: the singer
      - name: The Shrine of Other Gods
        facts: not dread
        feature: altar
        seen: Stolen saints stand with their faces to the wall. One has been given a shawl, in secret, against the damp.
        truth: >-
          Each of the first three to be turned round and dusted grants +1 to one roll, at a moment of the player's choosing.
          Robbing any of them undoes it all.
        treasure: a silver halo
        nobles: 8
      - name: The Lodestone
        facts: not dread, not sorrow
        feature: altar
        seen: A black boulder bristles with knives, buckles and pans. A suit of mail is spread on it, with somebody still inside.
        creature: soldier
        doing: This deserter came alone to rob the place, is very thirsty, and will serve whoever undoes the straps.
        alarm: Play dead
        truth: Anyone in metal armour must Haul or be stuck too. Pulling off any one thing takes another Haul roll.
        treasure: a fine sword
        nobles: 15
      - name: The Word
        feature: table
        seen: Benches face a slate. The word on it hurts to look at, and has been broken into syllables.
        truth: >-
          Reading it out deals 1d3 hits to everyone who hears, and opens any lock within earshot. One person can carry it away in
          their head, for one use, and the slate is then blank.
      - name: The Waiting Room
        facts: folly
        weight: 2
        feature: pillars
        seen: Brown, creased people sit along a bench, holding numbered tokens. A board on the wall shows 4.
        creature: bog body
        number: 5
        doing: They were sacrificed long ago, and have not yet been seen. They attack anyone who goes through without taking a token.
        alarm: Keep their places
        truth: The board turns by a handle. Whoever holds the number that it shows gets up and shuffles off to the sanctum.
        keeper: the bog body with number 5
      - name: The Bat Roost
        feature: rubble
        seen: The roof is furry and the floor is soft. A line of planks leads across.
        truth: >-
          A light held high brings down ten thousand bats, which put it out and pour through the temple for a turn. In that time
          nobody can see, hear or give the alarm.
      - name: The Weaving Shed
        feature: table
        seen: A green tapestry is growing on a loom. The threads lead up to the ceiling, where they are being made.
        creature: cave spider
        number: 2
        doing: They are kept in flies, and come down only if the loom is touched.
        alarm: Go on spinning
        truth: >-
          A bobbin on the floor holds 60 metres of silk line, as strong as chain and weighing nothing. Its end is still tied to
          the loom.
      - name: The Geyser
        feature: well
        seen: A round hole in the floor is ringed with white crust. The walls are wet to the roof, and something gurgles below.
        truth: >-
          It blows every third turn, a minute after a gurgle, for 1d6 hits to all in the room. A stone jammed in the hole holds it
          for a turn more, and doubles the damage.
      - name: The Trophy Room
        facts: not wonder
        feature: statue
        seen: The gear of earlier visitors is mounted on boards, with labels. There is a row of new boards, one for each of you.
        truth: >-
          Here are a crossbow, a shirt of mail with a hole in it, and a lantern. The labels say what killed each owner, which
          gives away two of the temple's dangers.
      - name: The Laundry
        facts: folly
        weight: 2
        feature: pool
        seen: Washing goes round and round in a whirlpool. Some of it is waving.
        cultists: 1
        doing: This one fell in, and if fished out will be the party's friend for life, or about three turns.
        alarm: Go round faster
        truth: >-
          There is a wet set of the cult's dress for everyone. Reaching for it without a pole takes a Dodge roll, or one goes
          round too.
        keeper: the wet cultist
      - name: The Map of the Sea
        facts: wonder
        weight: 3
        feature: pool
        seen: The floor is a chart of an ocean, and is wet. Tiny ships are crossing it, under tiny clouds.
        truth: >-
          They are real. Anyone who walks across must Dodge or sink one, and hear it. One is on a reef, and whoever lifts it off
          will be met one day by a captain who has seen their face in the sky.
      - name: The Sock
        facts: folly
        weight: 2
        seen: In the exact middle of the floor, under a beam of light, lies one sock. Everything else has been moved back against the walls.
        truth: >-
          It is only a sock. The cult has been afraid to touch it for years, goes round by the walls, and will not strike anyone
          who wears it.
      - name: The Forge
        feature: fire
        seen: Sickles hang in rows over an anvil. The bellows are working by themselves, and have ribs.
        zealots: 1
        hours: day
        doing: The smith is deaf, will mend anything for anyone, and asks no questions.
        alarm: Hear nothing, and work on
        truth: >-
          Here are 10 metres of chain, two crowbars and a pair of iron runners. The bellows bite anyone who takes them unasked,
          for 1d3 hits.
      - name: The Hall of Doors
        facts: not folly
        feature: pillars
        seen: Thirty house doors stand in frames about the floor. They are the doubles of those in ${village}.
        cultists: 1
        hours: night
        doing: The listener goes from keyhole to keyhole with a notebook, and sometimes scratches at one.
        alarm: Hide among the frames
        truth: A knock on one is heard at that house. Through its keyhole one can see and speak, but nothing can pass.
      - name: The Choir School
        facts: not dread, not sorrow
        feature: table
        seen: Eight jars stand on a shelf, in order of size, with a head in each. They are looking at a tuning fork.
        truth: >-
          They sing whatever is hummed to them, in parts, until told to stop, and can be heard three rooms away. The bass would
          like to be taken to see the sky, and will tell what he has overheard.
      - name: The Cold Room
        facts: not lava rising, not dread
        feature: crates
        seen: Frost furs the walls. A small bearded person lies senseless in a tub of snow, with enormous feet sticking out.
        creature: barbegazi
        doing: >-
          It was carried in to keep the stores cold, and fainted, as its kind do indoors. Taken outside it wakes, and will dig or
          guide for a day.
        alarm: Stay in a faint
        truth: The tub holds six buckets of snow, which does not melt for an hour wherever it is taken.
      - name: The Museum of Mankind
        facts: not dread, not sorrow
        feature: statue
        seen: Glass cases hold a spoon, a shoe and a cradle. The labels are in the past tense.
        truth: >-
          It is for the instruction of whatever comes next. The case marked MONEY stands inside the one marked THIEF, which shuts
          on anyone who steps in (Haul).
        treasure: one of every coin
        nobles: 11
      - name: The Suggestion Box
        facts: folly
        weight: 2
        feature: table
        seen: A stone mouth is set in the wall, with a pencil on a string. It is chewing.
        truth: >-
          A written suggestion is read out to the whole cult an hour later, as the will of the god. It works once. The second is
          read out with the writer's whereabouts.
      - name: The Tannery
        facts: not sorrow
        feature: pool
        seen: Something with a great many arms has been pegged out flat across the whole floor. One eye has been left in.
        truth: >-
          It is not quite dead. Whoever crosses must Sneak or be held (Haul), unless they step on the pegs, as the cult does. If
          it is unpegged it drags itself away, and any cultist who meets it checks morale.
      - name: The Lamp Room
        facts: not folly
        feature: crates
        seen: Rows of lamps are burning on shelves, each with a name on it. A few at the end have only just been lit.
        truth: >-
          There is one for everyone in the temple, the party included. Blowing one out takes all its owner's HP, until they rest.
          Finding an enemy's takes a turn and a Search roll, and the cult can do the same.
      - name: The Gymnasium
        facts: folly
        weight: 2
        feature: pillars
        seen: Ropes, rings and a vaulting horse have been provided for someone with no bones. There is a knot on the mat, with four feet.
        zealots: 2
        doing: They cannot get undone. They will trade the challenge and its answer for help, and then feel obliged to attack.
        alarm: Roll towards the noise
        truth: There are 20 metres of rope here, and mats that take 1d6 off any fall.
        keeper: one or other of the zealots
      - name: The Sounding Well
        facts: dread
        weight: 3
        feature: well
        seen: A knotted line goes down a shaft from a great drum. A slate beside it has a column of figures, getting smaller.
        truth: >-
          The figures are the depth to something, and the last is eleven metres. There are 300 metres of good line on the drum.
          Whoever pulls on it gets two pulls back, and then must let go or Haul, or go in for 2d6 hits.
      - name: The Aviary
        feature: rubble
        seen: Gulls stand on every ledge, hundreds of them, in silence. They all look at your packs.
        truth: >-
          They mob any stranger with food, for 1 hit a round until it is dropped. They will follow a thrown fish anywhere, through
          any number of cultists.
      - name: The Guest Book
        facts: folly
        weight: 2
        feature: table
        seen: A lectern holds a huge book, with a pen. The last entry is in the handwriting of one of you.
        truth: >-
          It has next year's date, and says, "Lovely visit. Should have brought more rope." Whoever signs is expected, and may
          once pass a guard by saying so.
      - name: The Waxworks
        facts: folly
        weight: 2
        feature: statue
        seen: The history of the cult is shown in six scenes. The heat has made everyone in them look very sorry.
        zealots: 1
        hours: day
        doing: One figure in the last scene is alive, and shirking. It will not move unless it is sure that it has been noticed.
        alarm: Keep even stiller
        truth: The figures wear the cult's real dress. One of them, left at a post, passes for a guard until it is spoken to.
      - name: The Salt Store
        feature: crates
        seen: White dunes fill the room, with a plank walk across them. A shovel stands in one, beside a hat.
        truth: >-
          Whoever leaves the plank walk must Dodge or sink to the neck. The hat's owner is a metre down, well preserved. There are
          sacks, and all the salt that anyone could want.
        treasure: a dead carrier's belt
        nobles: 6
      - name: The Quiet Room
        facts: folly
        weight: 2
        feature: altar
        seen: There are cushions, a box of handkerchiefs and a picture of a meadow. A notice says IT IS NORMAL TO HAVE DOUBTS.
        zealots: 1
        hours: day
        doing: The counsellor hears doubts in a soft voice, in confidence, and then pulls a lever.
        alarm: Wait by the lever
        truth: The cushions are on a trapdoor, over a padded pit 3 metres deep. Nobody in it can be heard.
      - name: The Plaster Shop
        feature: statue
        seen: A hollow god lies here in two halves, inside out. Bins of white powder stand behind it.
        truth: >-
          It is a mould of the idol. An hour's work makes a copy that weighs 60 kg, and there is a pot of gold paint. By lamplight
          it deceives anyone who does not touch it.
      - name: The Playpen
        facts: folly
        weight: 2
        feature: pool
        seen: A low fence surrounds a paddling pool. Something the size of a dog is trying to fit a round peg into a square hole.
        truth: >-
          It is a hatchling of the god's, as harmless as a lamb, and takes to whoever helps. If it is then left it cries, and a
          wandering monster comes.
      - name: The Earthquake Room
        feature: pillars
        seen: Eight bronze toads sit in a ring with their mouths open, under eight bronze balls. One ball is trembling.
        truth: >-
          A ball drops towards any very heavy tread in the temple, and the toad booms. So the alarm is raised as soon as the idol
          moves, unless the mouths have been stuffed.
      - name: The Sacristy
        facts: folly, not rite done
        weight: 2
        feature: table
        seen: Knives are laid out on velvet, from a lancet to a thing like a ploughshare. One outline is empty.
        cultists: 1
        hours: day
        doing: >-
          The sacristan has lost one, and is under the table in tears. It is up the sacristan's sleeve, and whoever says so has a
          friend.
        alarm: Stay under the table
        truth: The labels give the order of service, and show how the rite can be spoiled.
        treasure: a set of knives
        nobles: 12
      - name: The Room of Chairs
        facts: dread
        weight: 3
        feature: table
        seen: >-
          Chairs stand in a ring, facing inwards. There is one for each of you, and one more, which creaks as if someone had
          turned to look.
        truth: >-
          When the party leaves, there is one more set of footsteps. Until the extra is counted aloud, by someone who then makes a
          Resist roll, whoever is last in line has −1 to every save.
      - name: The Drying Room
        facts: dread
        weight: 3
        feature: crates
        seen: Long hair hangs from racks in hanks, brown and fair and grey. It all leans towards you.
        truth: >-
          It winds round the throat of anyone who brushes it, for 1d3 hits a round until cut. Crossing upright takes a Dodge roll.
          It shrinks from a flame, and burns with a scream that is heard two rooms away.
      - name: The Low Voice
        facts: dread
        weight: 3
        feature: rubble
        seen: There is a crack at the foot of the wall. A child's voice comes out of it, and says that its arm is stuck.
        truth: >-
          There is no child. An arm that is put in is held (Haul) and gnawed, for 1d3 hits a round. The voice knows the temple
          well, and gives one true answer for each piece of meat.
      - name: The Mask Shop
        facts: dread
        weight: 3
        feature: table
        seen: Plaster faces cover a table, all with their eyes screwed shut and straws in their nostrils. One has no straws.
        zealots: 1
        hours: day
        doing: The mask maker asks visitors to lie down, just for a moment, and has a bowl ready mixed.
        alarm: Fling wet plaster at the first face
        truth: >-
          Whoever holds a mask to their own face sees that person's last minute, which shows one other room of the temple. They
          must Resist or lose 1d3 HP.
      - name: The Leech Bath
        facts: dread
        weight: 3
        feature: pool
        seen: A sunken bath is full of something black that folds over and over. A clean white towel lies ready.
        truth: >-
          A bather loses 1d3 IP and all fear, and passes every Resist roll for an hour. Nor will they run from anything. A jarful,
          thrown, makes a foe Endure or lose a round.
      - name: The Wet Footprints
        facts: dread
        weight: 3
        seen: Nobody is here. Bare wet footprints are crossing the floor towards you, one at a time.
        truth: >-
          They stop toe to toe with one character, and follow that one from then on. Whenever the character sleeps they climb into
          the bed, and no IP are regained. A line of salt turns them, and they take up with the next person to pass.
      - name: The Feeding Hatch
        facts: dread
        weight: 3
        feature: crates
        seen: A row of iron hatches is set low in the wall, each with a bowl before it. One hatch is open, and its bowl is untouched.
        creature: ghoul
        doing: It is on the ceiling, over the way that the party came in. It drops on the last to leave.
        alarm: Follow along the ceiling
        truth: >-
          Behind the hatches are kennels a metre deep, with names scratched inside. A drip of spittle from above gives warning to
          anyone who stands still.
      - name: The Doll's House
        facts: dread
        weight: 3
        feature: table
        seen: >-
          A model of ${village} covers a table, with the roofs off. There is a wax figure in every bed. Several have been held
          near a candle.
        truth: >-
          What is done to a figure is felt by its person, as 1d3 hits at most. The party's own are here too, and can be taken
          away. The figure of ${spy} is the only one with a blanket.
      - name: The Breathing Wall
        facts: dread
        weight: 3
        seen: Shapes stand out from one wall, like people under a sheet. The stone over their mouths goes in and out.
        truth: >-
          Whoever leans on the wall sinks in, and must Haul free within three rounds or stay. The newest shape can be dug out in a
          turn, and is a pedlar who knows the way to the gate. The others ask for it too, and come out in pieces.
      - name: The Rat King's Court
        facts: dread
        weight: 3
        feature: rubble
        seen: Someone is sitting in a high-backed chair with a blanket over their knees. The face is moving about under the skin.
        creature: rat swarm
        doing: It is wearing the body, and has learnt to nod and beckon. It pours out over whoever comes within reach.
        alarm: Get up and walk, badly
        truth: Small bones crunch underfoot everywhere but along the walls. The ring is on the hand that beckons.
        treasure: a garnet ring
        nobles: 14
      - name: The Mirror That Is Late
        facts: dread
        weight: 3
        seen: A tall mirror shows this room as it was a minute ago. You watch yourselves come in. Something comes in behind you.
        truth: >-
          It can be seen only in the glass, where it gains a pace each round, from six. If it reaches a reflection, that character
          loses 1d3 IP. Covering the mirror stops it. Breaking it lets the thing out, and the next cultist whom the party would
          meet is found dead.
      - name: The Well of Hands
        facts: dread
        weight: 3
        feature: well
        seen: A shaft is lined with grey hands, from the rim down into the dark. They open as your light falls on them.
        truth: >-
          They pass down whatever they are given, and pass up something that an earlier visitor lost, such as a lantern or a
          knife. If they get hold of a wrist, its owner must Haul or be passed down 10 metres and dropped. They will pass a person
          back for a pair of gloves.
      - name: The Skinning Shed
        facts: dread
        weight: 3
        feature: table
        seen: A young woman sits sewing, with her back to a row of wooden frames. She has a very sweet face, and straw at her wrists.
        creature: straw bride
        doing: >-
          Her face is wearing out. She asks each visitor to come into the light, and will trade any secret of the temple for a
          strip of skin (1 IP).
        alarm: Put down her sewing
        truth: The lamp beside the work table is full, and stands on a rickety stool.
        keeper: the straw bride
      - name: The Lullaby
        facts: dread
        weight: 3
        feature: pillars
        seen: >-
          Someone is humming, just behind your head, wherever you turn. Hollows in the floor are the shape of people lying on
          their sides.
        truth: >-
          Anyone who stays more than a minute must Resist or lie down. The stone closes over a sleeper in three turns, and after
          the first it takes a pick to free them. Stopped ears are proof against it.
      - name: The Teeth
        facts: dread
        weight: 3
        feature: pillars
        seen: White stalactites meet white stalagmites, in two neat rows. There is a shred of cloth caught between two of them.
        truth: >-
          They close on the third person to pass between, who must Dodge or take 2d6 hits. Anything warm counts as a person, even
          a torch on a pole. The cult goes through in pairs, a minute apart.
      - name: The Candle Works
        facts: dread
        weight: 3
        feature: fire
        seen: Candles hang in pairs over a vat. Each has a ribbon round it, with a name, and there is a heap of buttons in the strainer.
        cultists: 1
        hours: night
        doing: The chandler calls each candle by its name, and apologises when trimming it.
        alarm: Tip the vat across the floor
        truth: >-
          One of these burns for six turns, and leans towards any trap within 10 metres. It whimpers as it gets low, and Sneak is
          then hard. There are twelve.
      - name: The Red Cap
        facts: dread
        weight: 3
        feature: altar
        seen: A stone block has a gutter round it, and a cup at the corner. Iron boot prints go round and round on the floor.
        creature: redcap
        doing: >-
          He is behind the block, and has not been fed. His cap is barely damp, and he asks nicely for a cupful (1 IP) before he
          takes it.
        alarm: Run down whoever flees
        truth: A brazier stands by the wall. A wet thing held over it would be dry in two rounds.
        keeper: the redcap
      - name: The Height Marks
        facts: sorrow, old cult
        weight: 3
        seen: A child's height has been marked on the rock, with dates, beside a ring bolt. The marks go up for eleven years.
        truth: >-
          A loose stone hides a rag doll and a map of the temple, drawn from what could be heard. It shows every passage, but no
          room has a name except "singing" and "crying".
      - name: The Shoe Room
        facts: sorrow
        weight: 3
        feature: crates
        seen: Shoes are heaped to the roof. Someone has begun sorting them into pairs, along the wall.
        cultists: 1
        hours: day
        doing: >-
          The sorter is looking for a brother's, and has been told that he left of his own accord. They are near the top, and a
          Search roll finds them.
        alarm: Go on sorting
        truth: Anyone can hide in the heap, or find felt slippers that are +1 to Sneak for a day.
      - name: The Pit Pony
        facts: sorrow
        weight: 3
        feature: crates
        seen: A blind white pony walks round and round a post. The mill that it used to turn has been taken away.
        truth: >-
          It pulls as a mule does, and knows the way to the gate. It will leave its circle for a Herd roll or an apple. At its
          first smell of grass it stops dead for a turn, whatever is behind.
      - name: The Unsent Parcel
        facts: sorrow
        weight: 3
        feature: table
        seen: A skeleton sits against the wall with a parcel on its knees, neatly tied. The address is in ${village}.
        truth: >-
          The parcel holds a wedding shawl, forty years late. The bride is still living, and for the shawl and the truth will lend
          her ox and her grandsons for a day.
        treasure: a lace shawl
        nobles: 10
      - name: The Room of Last Words
        facts: sorrow
        weight: 3
        feature: crates
        seen: Corked shells lie on shelves, each with a date. One has lost its cork, and is saying, very faintly, "Is it going to hurt?"
        truth: >-
          Each holds a voice, for one hearing. One that is opened among cultists makes them check morale. Five can be carried
          without clinking.
      - name: The Old Guard
        facts: sorrow
        weight: 3
        feature: statue
        seen: A statue stands with its arms curved, as if it were holding something. A few small bones lie at its feet.
        creature: stone warden
        doing: >-
          It was ordered to keep the baby safe until its mother came back. It stops anyone who comes near the bones, and would
          follow a woman who said that she had come.
        alarm: Stoop over the bones
        truth: The order is scratched on the wall, in a hurry, with a woman's name under it.
      - name: The Forgetting Pool
        facts: sorrow
        weight: 3
        feature: pool
        seen: Steps lead down to a milky pool. Lockets, letters and locks of hair have been left along the edge.
        truth: >-
          Whoever washes here forgets one person entirely, and regains all HP. A cupful in the face makes a foe Resist or forget
          the last turn. The water keeps for an hour.
        treasure: abandoned lockets
        nobles: 13
      - name: The Rescue Party
        facts: sorrow
        weight: 3
        feature: rubble
        seen: Four dead people sit roped together round a cold lantern. They have pitchforks, and their best boots on.
        truth: >-
          They came for an earlier prisoner. The last to die wrote down what they had learnt, which is the place of one secret door, and asks that their families be told. Their rope is sound, and 30 metres long.
      - name: The Cage of Larks
        facts: sorrow
        weight: 3
        feature: crates
        seen: Wicker cages hang under a painted sky. The larks in them have worn their heads bare against the tops.
        truth: >-
          They are kept to test the air. One that is carried falls silent a round before any trap or wandering monster. If they
          are all let go they make for the gate, and can be followed.
      - name: The Pilgrim's Rest
        facts: sorrow, not lava rising
        weight: 3
        feature: altar
        seen: Frost covers the floor. Someone with a staff is walking slowly round the walls, with one hand on the rock, in a groove.
        creature: frozen pilgrim
        doing: >-
          It was told that the hospice is just round the corner. It follows anyone who rings a bell, and fights for them if they
          promise to lead it out.
        alarm: Keep walking
        truth: The groove is shoulder deep. Pilgrims' badges have been trodden into the frost at the bottom.
        treasure: silver badges
        nobles: 6
      - name: The Apology
        facts: sorrow
        weight: 3
        feature: table
        seen: The word SORRY has been cut into the walls, thousands of times, smaller and smaller. A chisel lies on the floor.
        cultists: 1
        doing: The carver held the bowl at a killing, and cannot stop. Given some real amends to make, the carver will do it at any risk.
        alarm: Go on carving
        truth: The wall is so weakened that one blow brings down a cartload, and all beside it must Dodge or take 1d6 hits.
        keeper: the carver
      - name: The Wedding Breakfast
        facts: sorrow
        weight: 3
        feature: table
        seen: >-
          A table is laid for a wedding, under a skin of clear stone. The guests are still in their places, and the fiddler's bow
          is lifted.
        truth: >-
          The dripping roof has sealed them. If the tune on the fiddler's page is played or whistled to its end, they sigh and
          fall to dust, and everyone who hears has +1 to their next save. Until then the cup cannot be moved.
        treasure: a loving cup
        nobles: 16
      - name: The Lighthouse Lamp
        facts: sorrow, not born to it
        weight: 3
        feature: fire
        seen: A great lamp turns on a pedestal, and sweeps the walls with its beam. There is no window.
        cultists: 1
        hours: night
        doing: The tender lost a boat's crew by sleeping once, and will not leave the lamp before dawn.
        alarm: Stay with the lamp
        truth: Crossing between sweeps takes a Sneak roll. The reflector weighs 5 kg, and throws any light 100 metres.
      - name: The Nameless Graves
        facts: sorrow
        weight: 3
        feature: tomb
        seen: Nine blank headstones stand in a row. A pot of paint and a brush have been left by the first.
        truth: >-
          Whoever lays an ear to a grave hears a name, and must Resist or lose 1 HP to the story that comes with it. If all nine
          are painted in, which takes two turns, a cold hand will turn aside the next blow that would put the painter down.
      - name: The Little Ones' Room
        facts: sorrow, families
        weight: 3
        feature: table
        seen: Small beds stand in a row. Each has a stone on the pillow, with a face drawn on it.
        truth: >-
          Two of the cult's children are under the end bed. They have been told that everyone outside is dead, and ask whether the
          party are ghosts. They know where every key is, and want to come too.
      - name: The Snow Room
        facts: wonder
        weight: 3
        seen: It is snowing, out of the bare rock. The flakes are warm, and each is a tiny, perfect letter.
        truth: >-
          They settle into an account of whatever has last been asked aloud. A Lore roll reads one true sentence before it melts.
          Each person may ask once.
      - name: The Tide Pool
        facts: wonder
        weight: 3
        feature: pool
        seen: A rock pool lies in full sunlight, with no sun. A warm wind smells of some other coast.
        truth: >-
          Whoever sits here for a turn is rested as if for an hour. It is real sunlight, and a mirror would carry it round a
          corner. The anemones close a round before anyone else comes in.
      - name: The Stone Orchard
        facts: wonder
        weight: 3
        feature: pillars
        seen: Trees of white stone grow down from the roof, in blossom. A petal falls, and rings on the floor.
        truth: >-
          One ripe fruit hangs 5 metres up. Whoever eats it is stone for a turn, and can be neither hurt nor moved. Climbing
          shakes down petals, for 1d3 hits to those below.
      - name: The Whale's Dream
        facts: wonder
        weight: 3
        seen: A whale made of dim light swims slowly through the room, with its fins in the walls. Its song comes up through your feet.
        truth: >-
          It passes once a turn, on a round of the whole temple, and keeps to the passages once it has left this room. Whoever
          walks inside it cannot be seen or heard, and can keep up for two rooms with a Sneak roll.
      - name: The Small Moon
        facts: wonder
        weight: 3
        feature: pool
        seen: A moon the size of a cheese goes round the room at head height. The water in a basin heaps up to follow it.
        truth: >-
          It can be caught in a bag, and tugs gently. It gives light for 10 metres, and draws any water within a pace of it up out
          of the way. Under the open sky it goes home.
      - name: The Library of Rain
        facts: wonder
        weight: 3
        feature: crates
        seen: >-
          Stoppered flasks fill the shelves, each with a little cloud in it. The labels give places and dates, some from before
          there were people.
        truth: >-
          One that is opened fills a room with rain for a turn, and puts out every flame. It is as good as a bucket of water on
          everything there. Three can be carried safely.
      - name: The Unborn Animals
        facts: wonder
        weight: 3
        feature: statue
        seen: Creatures stand half out of the walls, as if wading. They are of no kind that there has been yet.
        truth: >-
          The smallest is nearly free, and comes loose if it is given a name. It is as big as a hare, has hands, and will fetch
          one thing that it is shown before it goes off to begin.
      - name: The Upper Room
        facts: wonder
        weight: 3
        feature: table
        seen: A table is laid on the ceiling, with benches. The candles burn downwards, and the wine stays in the jug.
        truth: >-
          Whoever drinks falls to the ceiling, for 1d3 hits, and stays that way up for a turn. Poured over a load, the jugful
          makes it weigh nothing for as long. The jug is 5 metres up.
      - name: The Singing Sand
        facts: wonder
        weight: 3
        seen: Black sand covers the floor. It shivers into a pattern at each sound, like frost on a pane.
        truth: >-
          In perfect silence it draws the temple, with a small ring for each footfall in it. That shows where everyone is, for as
          long as no player speaks.
      - name: The Ancient Air
        facts: wonder
        weight: 3
        feature: pillars
        seen: Ferns as tall as masts stand in a green haze. A dragonfly as long as your arm goes by, and takes no notice.
        truth: >-
          The air has hung here since the world was young. A minute of it gives +1 to Haul and Climb for a turn, and a
          waterskin holds one dose. Any flame flares, for 1d3 hits to its bearer.
      - name: The Shadow Play
        facts: wonder
        weight: 3
        feature: fire
        seen: A fire burns in the middle of an empty room. On the walls, the shadows of tall, finned people are dancing.
        truth: >-
          They make room for the party's shadows. Whoever dances for a turn exchanges shadows until dawn, and any cultist who sees
          the new one bows and asks no questions. The old one comes home with wet feet.
      - name: The Seed
        facts: wonder
        weight: 3
        feature: altar
        seen: A seed as big as a fist floats over a stone dish. Roots of light go out from it to the walls, and are drawn in again.
        truth: >-
          Wherever it is put in water it grows in three rounds into a tree of coral 10 metres tall, which fills a passage, props a
          roof or bridges a gap. It does this once.
      - name: The Glassblower
        facts: wonder
        weight: 3
        feature: fire
        seen: Bubbles of glass rise from a pool of fire and gather under the roof. Each has a small landscape in it.
        creature: salamander
        doing: It blows them for its own pleasure, and gives one to anyone who brings charcoal or watches without speaking.
        alarm: Sink out of sight
        truth: A bubble shows one hex of the valley as it is now. Taking one unasked needs a Climb roll, over the fire.
        treasure: a glass bubble
        nobles: 15
      - name: The Bride in the Ice
        facts: wonder, not lava rising
        weight: 3
        feature: pillars
        seen: A column of blue ice goes from floor to roof. A woman in white is walking about inside it, a long way off.
        creature: ice witch
        doing: >-
          She comes to the surface to ask what flowers are out. She answers a question for each that is well described, and tries
          to keep the best speaker.
        alarm: Walk away into the ice
        truth: A ring lies frozen a hand's breadth in, and the name Verena can be read inside it. Melting it out takes a turn.
        treasure: a wedding ring
        nobles: 9
      - name: The Still Waterfall
        facts: wonder
        weight: 3
        feature: pool
        seen: A waterfall hangs from the roof without moving. Each drop stays where it is put.
        truth: >-
          It can be climbed, shaped, or carried off in armfuls. It all falls at once when someone says "now", wherever it has been
          left, and those under it must Dodge or be knocked down.
      - name: The Oil Store
        feature: crates
        seen: Jars as tall as a person stand in rows. The floor between them shines.
        truth: >-
          Three are empty, and would each hide someone. A full one, tipped over, makes any floor +1 to Haul across, and anyone who
          runs on it must Dodge or fall. A fire here brings the whole cult with buckets.
      - name: The Rope Walk
        feature: table
        seen: Strands run the length of the room, from hooks to a wheel. Coils are stacked at the far end.
        cultists: 2
        hours: day
        doing: They walk backwards, spinning, and cannot let go without spoiling a day's work.
        alarm: Stretch a line across at shin height
        truth: There are 80 metres of finished rope. The coil tied with red wool is a reject, and parts under any load above 100 kg.
      - name: The Guard Post
        feature: table
        seen: A table and two stools stand behind a low wall. A gong hangs within reach.
        zealots: 2
        hours: night
        doing: They give the challenge again, and ask where the party has been sent and by whom.
        alarm: Beat the gong, and hold the wall
        truth: The wall is cover against missiles. The gong hangs by one cord, which a hard Shoot roll would part.
      - name: The Timber Store
        feature: crates
        seen: Props, planks and poles are stacked to the roof, behind two stakes.
        truth: >-
          A sledge or a set of rollers can be made here in an hour, noisily. Knocking out the stakes brings down the stack, and
          all in front must Dodge or take 1d6 hits.
      - name: The Cistern
        feature: pool
        seen: A causeway one pace wide crosses a tank of clear water. A dipper hangs on a chain.
        truth: >-
          Only one can fight abreast, and whoever loses a round must Dodge or fall in. The water is 2 metres deep, and would hide
          anything that sinks.
      - name: The Speaking Tubes
        feature: table
        seen: Six brass mouths stick out of the wall, each with a wooden plug. Voices mutter behind them.
        truth: >-
          They run to the gate, quarters, cells, treasury, sanctum and leader's cell, and are not labelled. One can listen at any,
          or give an order with a Parley roll. A disaster raises the alarm.
      - name: The Fallen Roof
        feature: rubble
        seen: Half of the roof is down, and the rest stands on one cracked prop. Grit trickles from it.
        truth: >-
          A rope round the prop and a Haul roll bring down the rest, for 2d6 hits to all beneath. Crossing the heap afterwards
          takes a turn, and clearing it for the idol takes half a day.
      - name: The Powder Room
        feature: crates
        seen: Felt slippers stand in a row before a stack of small kegs. The only lamp is behind thick glass.
        truth: >-
          It is for blasting. Two kegs are still dry, and each weighs 10 kg and deals 3d6 hits to all in a room. A bare flame here
          sets them off on a d6 roll of 1, each round.
      - name: The Beast Pen
        feature: rubble
        seen: A fence of iron bars shuts off one side of the room. Behind it are a saucer and a much-clawed post.
        creature: tatzelwurm
        doing: It is behind the bars, hates the cult, and goes for anyone in its dress first.
        alarm: Yowl
        truth: The latch can be lifted from across the room, with a string. The key of the collar is no longer to be found.
        treasure: a silver collar
        nobles: 10
      - name: The Scribe's Desk
        feature: table
        seen: A sloping desk holds ink, green wax and a spike of old notes.
        cultists: 1
        hours: day
        doing: The scribe is short-sighted, and writes out whatever is dictated in a firm enough voice.
        alarm: Hide the seal
        truth: A sealed note is +1 to Parley with any guard. The spike shows who gives orders to whom, and how they sign.
      - name: The Mud Pots
        feature: pool
        seen: Grey mud plops in a dozen craters. A path winds between them, marked with white stones.
        truth: >-
          Whoever leaves the path goes in to the knee, for 1d3 hits. The stones are loose, and anyone in a hurry follows them
          wherever they have been put.
      - name: The Stray Jack
        feature: statue
        seen: A bronze man stands in the corner with his hammer raised. There is a square hole in his back, and something sticks out of it.
        creature: bell jack
        doing: It is stopped, by the key in its back. If that is drawn it marches straight ahead, striking whatever it meets.
        alarm: Stay stopped
        truth: A sack truck stands beside the wall, and would take 200 kg. The bronze man can be wheeled about on it, and aimed.

  temple-wanderer:
    title: Met in the temple
    secret: true
    fields:
      name: text
      text: text
      cultists: {type: integer, default: 0}
      zealots: {type: integer, default: 0}
      creature: {refers_to: monsters, optional: true}
      number: {type: integer, default: 1}
    rows:
      - name: the ladder
        text: They are carrying a very long ladder, and ask for help with the corner.
        facts: folly
        weight: 2
        cultists: 2
      - name: the cleaner
        text: This one is following the party's dirty footprints with a cloth, head down, and will shortly reach their boots.
        facts: folly, not flooded
        weight: 2
        zealots: 1
      - name: the goat
        text: A goat in a garland goes by at speed, and they are a round behind it. Whoever catches it is not asked any questions.
        facts: folly
        weight: 2
        cultists: 2
      - name: the pane
        text: >-
          They are carrying a pane of black glass, very carefully, at the width of the passage. They would agree to anything
          rather than drop it.
        facts: folly
        weight: 2
        cultists: 2
      - name: the seating plan
        text: This one has a list, and needs everybody's name for a seating plan. Those on the list are expected everywhere.
        facts: folly
        weight: 2
        zealots: 1
      - name: the lost one
        text: This one has been lost for days, asks to tag along, and gives the answer to every challenge.
        facts: folly
        weight: 2
        cultists: 1
      - name: the sweethearts
        text: They are holding hands, which is forbidden. They spring apart, and will trade a secret for silence.
        facts: not dread, not sorrow
        cultists: 1
        zealots: 1
      - name: the lawsuit
        text: It is half out of the wall, measuring for a lawsuit. It will name what is in the next room for a signed statement.
        facts: folly
        weight: 2
        creature: knocker
      - name: the repair
        text: It is on its way to be mended, and strikes thirteen on whatever it passes. It goes straight by anyone who is lying down.
        facts: folly
        weight: 2
        creature: bell jack
      - name: the blessing
        text: This one is collecting weapons in a sack, to be blessed. They do come back, in a turn, with +1 FC for one fight.
        facts: folly
        weight: 2
        zealots: 1
      - name: the sleepwalker
        text: This one is asleep, and answers any one question truthfully in somebody else's voice.
        cultists: 1
      - name: the tremor
        text: The rock jumps, and grit falls. Everyone must Dodge or fall down, and for a round no other noise can be heard.
      - name: the procession
        text: They walk blindfold, each holding the one in front. It is easy to join on, and no guard stops them.
        cultists: 3
      - name: the rats
        text: >-
          It is leaving the mountain with its young, and attacks only what stands in the way. It makes for the back way, under any
          doors.
        creature: rat swarm
      - name: the stray
        text: It has slipped its collar, and wants something to play with. Anything dragged on a string will lead it anywhere.
        creature: tatzelwurm
      - name: the patrol
        text: They carry a shuttered lantern, and stop every twenty paces to listen. They give the challenge from well out of reach.
        zealots: 2
      - name: the oil round
        text: This one is going round with a can of lamp oil, and can be heard whistling a round before being seen.
        cultists: 1
      - name: the porters
        text: They are bent under sacks, and see only feet. Anyone who takes a sack is one of them.
        cultists: 2
      - name: the messenger
        text: >-
          This one is running with a note, which says "Strangers in the valley. Change nothing, watch everything." It is sealed,
          and would serve as a pass.
        cultists: 1
      - name: the relief
        text: They are on their way to relieve a guard, late and quarrelling. They would let someone else do it.
        cultists: 1
        zealots: 1
      - name: the warden
        text: >-
          It is walking to a new post, and fills the passage. Its orders are to stop for nothing, and it would push or drag any
          load that was in its way.
        facts: not dread
        creature: stone warden
      - name: the spider
        text: It is stringing a line across the way that the party has just come. Those who keep still are walked over.
        creature: cave spider
      - name: the draught
        text: A cold wind puts out every bare flame. It blows towards the nearest secret door.
      - name: the gong
        text: A gong sounds, far off. For a turn every member of the cult kneels with covered eyes, unless touched.
      - name: the feeler
        text: >-
          A tentacle as thick as a thigh is feeling its way along from a crack. It takes one loose object and withdraws, or else
          the nearest person must Dodge or take 1d6 hits.
        facts: not sorrow
      - name: the wave
        text: >-
          A wave comes down the passage, knee deep, and goes on round the corner. It leaves a live fish, and carries off whatever
          has been put down.
        facts: not dread, not icy, not sorrow
      - name: the dragging
        text: >-
          They are dragging a long, wet sack, which is trying to sit up. What is inside was a pedlar, and knows one room of the
          temple, and begs not to be looked at.
        facts: dread
        weight: 3
        zealots: 2
      - name: the voice
        text: It keeps just beyond the light, and calls for help in the voice of a lost child. It attacks whoever comes alone.
        facts: dread
        weight: 3
        creature: ghoul
      - name: the crawler
        text: >-
          This one is crawling along the ceiling, with the head turned right round, and gives the challenge. A wrong answer brings
          a scream that carries three rooms.
        facts: dread
        weight: 3
        cultists: 1
      - name: the extra
        text: >-
          There is one more shadow on the wall than there are people. It has a knife. Unless the light is put out at once, a
          random character takes 1d6 hits.
        facts: dread
        weight: 3
      - name: the smiler
        text: >-
          This one has been opened from throat to navel and neatly laced up again, and wants to show somebody. To refuse is to be
          known for a stranger, and to look takes a Resist roll or costs 1d3 HP.
        facts: dread
        weight: 3
        zealots: 1
      - name: the iron boots
        text: Iron boots are heard, a long way off and coming very fast. There are two rounds in which to climb, hide or set a spear.
        facts: dread
        weight: 3
        creature: redcap
      - name: the nooses
        text: >-
          They come slowly, holding out the ends of their nooses. Whoever takes one finds it round their own neck, and has no air
          until it is cut.
        facts: dread
        weight: 3
        creature: bog body
        number: 2
      - name: the passing
        text: >-
          Something goes by on the other side of the wall, and takes a full minute to do so. It stops, and comes back, if anyone
          makes a sound; then all must Dodge or take 1d6 hits from falling rock.
        facts: dread
        weight: 3
      - name: the hand
        text: >-
          The last in line feels a small, cold hand slip into theirs. If they keep hold, it squeezes once before each trap. If
          they look, it takes a finger, for 1 IP.
        facts: dread
        weight: 3
      - name: the sniffers
        text: >-
          The cultists go on all fours, on leashes, with their noses to the ground. They find anyone who is hiding, unless a
          stronger smell is laid.
        facts: dread
        weight: 3
        cultists: 2
        zealots: 1
      - name: the searcher
        text: It looks into each face in turn, and goes on. If it is given a toy, it stands holding it for an hour and lets nobody else by.
        facts: sorrow, not flooded
        weight: 3
        creature: ash wight
      - name: the runaway
        text: >-
          This one has a bundle, and has got as far as this three times before. With company as far as the open air, it will be
          different.
        facts: sorrow
        weight: 3
        cultists: 1
      - name: the bearers
        text: They are carrying a dead friend on a plank, and are too tired to go on. Anyone who takes an end is never reported.
        facts: sorrow
        weight: 3
        cultists: 2
      - name: the old one
        text: >-
          This one is very old, takes a character for a son or daughter come at last, and wants to show them to everybody. No
          guard has the heart to object.
        facts: sorrow, not born to it
        weight: 3
        cultists: 1
      - name: the dog
        text: >-
          It falls in beside whoever has the fewest IP, and looks up at them. It attacks only those who attack that person, and
          stops at the first threshold.
        facts: sorrow
        weight: 3
        creature: black dog
      - name: the lullaby
        text: >-
          A woman is singing a cradle song, somewhere in the rock, and keeps stopping at the same line. Whoever supplies it, with
          a Lore roll, regains all HP.
        facts: sorrow
        weight: 3
      - name: the flogged
        text: >-
          The zealot is leading the other back from a flogging, and is the one in tears. They are twins. Either would turn on the
          cult for the other's sake.
        facts: sorrow
        weight: 3
        cultists: 1
        zealots: 1
      - name: the pilgrim
        text: >-
          It has mistaken the mountain for a hospice, and asks for a bed. Given a blanket, it lies down and thaws, and leaves a
          good iron-shod staff.
        facts: sorrow, not lava rising
        weight: 3
        creature: frozen pilgrim
      - name: the child
        text: A child in a nightshirt has had a bad dream, and asks to be taken back to the quarters. Whoever carries the child is let by.
        facts: sorrow, families
        weight: 3
      - name: the note
        text: >-
          A paper has been pushed into a crack at eye level. It says "If you have come for me, I am sorry, I could not wait," and
          on the back is the cult's challenge and answer.
        facts: sorrow
        weight: 3
      - name: the shoal
        text: >-
          A shoal of silver fish comes through the air, parts round the party, and closes again. It turns aside at the next trap
          or guard.
        facts: wonder
        weight: 3
      - name: the green lamps
        text: Every flame turns green, and everyone's hair floats. For three rounds all can swim in the air, and nothing weighs anything.
        facts: wonder
        weight: 3
      - name: the medusa
        text: >-
          A jellyfish of pale light drifts along under the roof, and follows whoever sings. It lights 10 metres, and stings anyone
          who touches it for 1d3 hits.
        facts: wonder
        weight: 3
      - name: the dreamer
        text: This one is floating along asleep, a metre from the floor, trailing a cord. Whoever holds the cord is taken for the attendant.
        facts: wonder
        weight: 3
        cultists: 1
      - name: the selves
        text: >-
          The party meets itself, going the other way, wet and exhausted. There is time for one question, and the answer is what
          would happen if things went badly.
        facts: wonder
        weight: 3
      - name: the flowering
        text: Sea anemones open all over the walls, in every colour, and close again. Where there is a hidden door they leave its outline.
        facts: wonder
        weight: 3
      - name: the newt
        text: >-
          It comes along the passage like a sunrise, and wants only to get by. Those who do not flatten themselves must Dodge or
          take 1d3 hits. It leaves a scale that stays warm for a year.
        facts: wonder, not flooded, not icy
        weight: 3
        creature: salamander
      - name: the singers
        text: >-
          They are singing a round, and frost ferns of gold grow on the air behind them. They leave a gap for a fourth voice, and
          whoever fills it is accepted without a word.
        facts: wonder
        weight: 3
        cultists: 3
      - name: the old sea
        text: >-
          For one round the rock turns as clear as water, and the whole temple hangs in it. Show the players your map for a count
          of five.
        facts: wonder
        weight: 3
      - name: the elder
        text: >-
          Something tall and finned walks through the party, in a dress of pearls, ten thousand years ago. It is going to the
          sanctum by the shortest way, and can be followed for two rooms.
        facts: wonder
        weight: 3
      - name: the dropped bundle
        text: >-
          A bundle lies in the way, still warm. It holds a set of the cult's dress and a heel of bread. Its owner will miss it in
          a turn, and the guards will then look harder at faces.
        facts: not flooded
      - name: the shift
        text: A bell rings twice, and bolts are heard all over the temple. For the next turn every guard is looking towards the gate.
      - name: the fumes
        text: A yellow mist comes along at knee height and rises. Those who do not move on within three rounds must Endure or lose 1d3 IP.
      - name: the inspection
        text: This one is testing the floor for traps with a pole, and can be followed safely for two passages by anyone who makes a Sneak roll.
        zealots: 1
      - name: the water carriers
        text: >-
          They have a full tub slung between them, and cannot put it down quickly. They are grumbling, in useful detail, about the
          guard on the cells.
        cultists: 2
      - name: the adders
        text: The heat has driven them out of a crack. They lie across the way, and could be got into a sack with a Herd roll.
        facts: not flooded, not icy
        creature: adder
        number: 2
      - name: the quarrel
        text: The zealot has the other by the throat, over a word in a prayer. Whichever the party helps will owe them one lie.
        cultists: 1
        zealots: 1
      - name: the blood
        text: >-
          A trail of fresh drops leads to the next room. Someone has lately tried to escape, and has dropped a knife and a stub of
          chalk on the way.
        facts: not flooded

tables:
  temple-key:
    title: Keys of the temple
    secret: true
    rows: [coral key, whalebone key, obsidian key, green bronze key, key like a fish hook, key with eight wards, barnacled key,
      warm iron key, narwhal key, key that drips, pumice key, shark-tooth key, mother-of-pearl key, key tied to a cork,
      left-handed key, key like a starfish, finger-bone key, key wound with hair, black glass key, amber key, lead key,
      key with a child's ribbon, driftwood key, key that hums]
  temple-key-place:
    title: Where the key is
    secret: true
    rows:
      - under a loose stone that rocks
      - on a ledge over the way in
      - at the bottom of a lamp, in the oil
      - in the toe of a lost slipper
      - behind a carved eye that has been thumbed shiny
      - on a thread, down a warm crack
      - inside a dried fish on a nail
      - set in a candle, a finger's breadth down
      - text: marking the place in a hymn book
        facts: not dread
      - text: under a mat that says IÄ
        facts: folly
      - in the mouth of a carved fish
      - text: in a jar of pickled eyes
        facts: dread
      - text: behind a picture of the seaside
        facts: folly
      - text: in the fist of a dried hand, which has to be broken
        facts: dread
      - text: under the tongue of a severed head in a niche
        facts: dread
      - text: in a bowl of milk teeth
        facts: dread
      - text: sewn into a rag doll
        facts: sorrow
      - text: in a child's shoe, with a dead flower
        facts: sorrow
      - text: folded in a letter that begins "Dear Mother"
        facts: sorrow
      - text: behind a small portrait, worn pale with kissing
        facts: sorrow
      - text: turning slowly in the air, just above head height
        facts: wonder
      - text: inside a shell, which opens if it is breathed on
        facts: wonder
      - text: at the heart of a drop of water as big as an apple
        facts: wonder
      - text: invisible, though its shadow can be seen on the wall
        facts: wonder
      - in a pot of grease, with a string hanging out
      - in the hollow handle of a broom
      - under an upturned bucket
      - wedged behind a torch bracket
      - in the pocket of an apron on a peg
      - in a tinderbox, under the tinder
      - pressed into a lump of clay beside the way in
      - at the end of a chalk arrow that someone has tried to rub out
  temple-trap:
    title: Traps of the temple
    secret: true
    rows:
      - text: The walls are scalded clean. A loose step lets out steam; Dodge or take 1d6 hits.
        facts: not icy
      - text: The wear on the floor goes round one slab. It tips into a pit 5 metres deep, for 1d6 hits.
        facts: not flooded
      - text: Dead moths lie in a dip in the floor. The air there is bad; Endure, or lose 1d3 IP and your light.
        facts: not flooded
      - A gut string at knee height leads to forty cowbells. Whoever fails to Dodge brings a wandering monster.
      - The ceiling glitters. A shout or a clash of metal drops needles of glass; Dodge or take 1d6 hits.
      - text: A carved face has a wet chin. It squirts ink at eye level; Dodge, or be blind for a turn and purple for a week.
        facts: not dread, not sorrow
      - A handrail is shiny only in patches. The rest is smeared with jellyfish; Endure, or lose the use of that hand for an hour.
      - There are grooves in both walls. A portcullis drops behind the second person through, and takes a hard Haul roll to lift.
      - text: A greased ramp slopes sideways to a rack of spikes. There are holds at shoulder height; use them, or Dodge against 1d6 hits.
        facts: not flooded
      - A notice says KNEEL. A bronze blade sweeps across at chest height, for 1d6 hits to all who are standing.
      - text: The floor rings hollow, and is a thin crust. Anyone who is burdened, or moving the idol, drops 5 metres for 1d6 hits.
        facts: not flooded
      - A painted spiral covers one wall, and the floor before it is worn. Resist, or stand gazing until someone pulls you away.
      - text: Limpets cover the floor, except in a zigzag. Whoever treads on them is held by the boot, and must Haul or go on barefoot.
        facts: not icy
      - A row of shells is set in the wall at ear height. Resist, or listen for a turn and hear nothing else for an hour.
      - text: Two scorch marks face each other. A slab between them lets out fire; Dodge or take 1d6 hits.
        facts: not icy
      - text: A puddle reaches from wall to wall, and does not ripple. It is 5 metres deep; Swim, or lose whatever is in your hands.
        facts: dry
      - A rope runs up the wall from a net on the floor. Dodge, or hang from the roof with a bell ringing.
      - text: A mat says WIPE YOUR FEET. It is a flatfish, and whoever obeys must Dodge or take 1d3 hits.
        facts: folly, not icy
        weight: 2
      - text: >-
          Fish hooks hang on hairs at the height of the eyes, and glint if a light is held low. Dodge, or take 1d3 hits and find
          Search hard for a day.
        facts: dread
        weight: 3
      - text: >-
          The passage narrows, and its walls are streaked with brown. They close on anyone who touches both at once; Haul, or take
          1d6 hits each round.
        facts: dread
        weight: 3
      - text: >-
          A shed skin lies below a round hole. An arm with too many joints takes the last in line by the hair; Haul, or take 1d6
          hits and be left behind.
        facts: dread
        weight: 3
      - text: >-
          Someone is lying face down in the way, in new boots. The body is a bladder of spores; whoever turns it over must Endure
          or lose 1d3 IP.
        facts: dread
        weight: 3
      - text: >-
          Names are scratched along the wall, each breaking off in the middle. A whisper asks for yours, and whoever gives it is
          mute for an hour.
        facts: dread
        weight: 3
      - text: >-
          A row of small holes runs along at ankle height, and something in them is breathing. Dodge, or take 1d3 hits and move at
          half speed for a day.
        facts: dread, not flooded
        weight: 3
      - text: Dead flowers are tied to a ring in the wall. The next stone drops a beam; Dodge or take 1d6 hits.
        facts: sorrow
        weight: 3
      - text: A voice that you loved calls from behind, and a notice says DO NOT TURN. Whoever looks back must Resist or lose all HP.
        facts: sorrow
        weight: 3
      - text: >-
          Someone has written "not this one" beside a step, in blood, from below. It turns over and breaks the shin; Dodge or lose
          1d3 IP.
        facts: sorrow
        weight: 3
      - text: The walls run with tears, and the air tastes of salt. Resist, or sit down and weep aloud for a turn.
        facts: sorrow, not icy
        weight: 3
      - text: Pebbles lie on the ceiling. For three paces down is up; Dodge, or fall twice, for 1d6 hits in all.
        facts: wonder
        weight: 3
      - text: A moth hangs motionless in the air. Whoever walks into that spot stays there for a turn, unless pulled out with a pole.
        facts: wonder
        weight: 3
      - text: >-
          A thread of light crosses the way, and hums. Breaking it turns all that you wear to ringing glass for a turn, with no
          armour and no Sneak.
        facts: wonder
        weight: 3
      - text: Flowers of salt grow from the walls, and lean after you. A touch bursts them; Endure, or sleep for a turn and dream aloud.
        facts: wonder
        weight: 3
      - One wall has a row of fresh chips in it. A wire looses a crossbow from the other; Dodge or take 1d6 hits.
      - A smell of fish oil comes from a bucket on a beam. A cord tips it; Dodge, or take 1d6 hits if anyone near has a flame.
      - text: A round stone sits at the top of a groove, behind a peg. A treadle frees it; all must Dodge or take 1d6 hits.
        facts: not flooded
      - text: White dust lies along a seam in the roof. A wire drops quicklime; Dodge, or take 1d3 hits and be blind until washed.
        facts: not flooded
      - text: >-
          A pair of bellows is built into the wall, under a loose step. It blows out every flame and sounds a horn; roll for a
          wandering monster.
        facts: not flooded
      - text: >-
          A chain is pegged to the wall and leads under a heap of sacking. Iron jaws lie there; Dodge, or take 1d6 hits and be
          held (Tinker).
        facts: not flooded
      - text: The water turns slowly over one spot. A drain opens underfoot; Haul, or be held under with no air until helped.
        facts: needs flooded
      - text: A line of stakes shows where to wade. Beside it are sea urchins; Dodge, or take 1d3 hits and limp for an hour.
        facts: needs flooded
      - text: The ice has been polished, and the grit stops short. Dodge, or slide into a rack of scythe blades for 1d6 hits.
        facts: needs icy
      - text: Icicles as long as lances hang over a tripwire. Dodge or take 1d6 hits.
        facts: needs icy
