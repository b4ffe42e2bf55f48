# The rooms that fill a temple up, and its locks, traps and passers-by.
records:
  temple-side-rooms:
    title: Other rooms of the temple
    secret: true
    fields: {name: text, feature: {type: text, default: none}, seen: text, truth: text, keeper: optional text}
    rows:
      - name: The Kitchen
        feature: fire
        seen: A cauldron is set over a crack in the floor. Something in it keeps putting an arm over the side.
        truth: The cook, a zealot with a ladle, has not been thanked in six years. Everyone in the temple eats from this pot at dusk.
        keeper: the cook
      - name: The Library
        feature: table
        seen: The books are chained to the shelves, and some have pulled their chains taut.
        truth: A turn and a Lore roll find how the rite can be spoiled. On a disaster the reader speaks only backwards until dawn. Three loose volumes are worth 10 nobles each.
      - name: The Oracle
        feature: well
        seen: A three-legged stool stands over a fuming crack. A slate beside it says ONE QUESTION, THEN FRESH AIR.
        truth: Whoever sits and breathes gets a true answer, in their own voice, and must Endure or lose 1d3 IP. A second question is answered by something else, which asks one back.
      - name: The Hall of Ancestors
        feature: statue
        seen: Portrait busts line the wall. From left to right the eyes get larger and the necks go.
        truth: The last is no bust, but a very old cult priest in a tub, who wants the water changed and will trade directions for it.
        keeper: the old cult priest
      - name: The Mushroom Beds
        feature: tomb
        seen: Pale caps grow in long boxes. Each clump has roughly the outline of a person with folded arms.
        truth: Eating one gives a memory of the cult's, such as the challenge and its answer. Eating a second takes a Resist roll, or the eater wants to join.
      - name: The Sulphur Works
        feature: crates
        seen: Yellow crust furs the walls. A canary lies on its back in a cage by the door.
        truth: Bad air fills the room to waist height. It is harmless to anyone who stays upright, and it burns. A flame held low deals 2d6 hits to all. A purse of ${2d6} nobles lies on the floor.
      - name: The Confessional
        seen: A wooden booth is built against a hole in the rock. A voice from the hole says, "Next."
        truth: The voice is a knocker, who has been hearing the cult's sins for years and is bursting to tell someone. The fee is a candle for each secret.
        keeper: the knocker
      - name: The Aquarium
        feature: pool
        seen: One wall is black glass. There is water behind it, going a long way back, and a light is coming nearer.
        truth: The light hangs from something that only wants to look. The glass breaks at 6 hits, and floods this room and its neighbours to the chest for a turn, sweeping away all who fail to Swim.
      - name: The Workshop
        feature: table
        seen: Hundreds of little clay idols are drying on racks. None of them is any good.
        truth: The potter, a cultist, is starved of praise and will lend a handcart to an admirer. One figure, made during a fever, is perfect; cultists who see it must Resist or kneel.
        keeper: the potter
      - name: The Stair That Goes Down
        feature: stairs
        seen: A spiral stair descends from the middle of the floor. Chalk marks on the wall record attempts.
        truth: It has no bottom, but the top is never more than ten steps back. Pursuers who are led down it do not know that. A pack on the ninetieth step holds ${2d6} nobles and a long diary.
      - name: The Infirmary
        feature: table
        seen: Three people lie in wet sheets, at different stages of turning into something.
        truth: They are cultists, and one has had second thoughts. The nurse's cupboard holds two draughts that restore 1d3 IP, and a pot of grease that is +1 to Haul anything over stone.
        keeper: the patient with second thoughts
      - name: The Bell Pit
        feature: pit
        seen: A bell hangs mouth upwards in a pit, with its rope going down into the rock.
        truth: It is rung from below, when something is wanted. A turn after the party first comes in, it rings. Unless food is thrown in, ${words 1d3+1} cultists arrive at a run with a goat.
      - name: The Hall of Casts
        feature: statue
        seen: Grey figures crouch and run and shield their faces. A path has been swept between them.
        truth: They are victims of an old eruption. One is an ash wight, which turns its head to follow anyone small, and attacks only if a figure is broken. Anyone who runs or fights here must Dodge or break one.
        keeper: the ash wight
      - name: The Boiler
        feature: fire
        seen: Copper pipes meet at a riveted tank with three wheels. A needle trembles a little short of a painted skull.
        truth: One wheel fills the sanctum with fog, and one makes the floors too hot for bare feet. The third moves the needle; a turn later the tank bursts, for 3d6 hits, and everyone comes.
      - name: The Goat Shed
        feature: crates
        seen: A dozen black goats look round. Each wears a paper crown with a date on it.
        truth: They know what the dates mean. If let out they make for the gate by the shortest way, avoiding every trap, and knock down anyone in robes.
        keeper: the senior goat
      - name: The Mural
        feature: pillars
        seen: A painting of the end of the world goes right round the room. One corner is still wet.
        truth: The wet corner shows the party, quite recognisably, with the one who knew standing apart and holding something gold behind their back.
      - name: The Crossing
        feature: pit
        seen: A stream of lava two metres wide runs across the floor. There is a plank, standing on end in a bucket of water.
        truth: The wet plank lasts for three crossings. Jumping is an easy Dodge roll, and failure costs 2d6 hits and a boot. A salamander comes for anything that is dropped in.
      - name: The Robing Room
        seen: Robes hang on numbered pegs, opposite a tall mirror. Your reflections are already wearing them.
        truth: There are enough for everyone. A reflection copies its owner a little late, and points urgently at the safest way out if asked.
      - name: The Egg Store
        feature: pool
        seen: Trays of warm water hold grey globes like frogspawn, each as big as a cabbage. They turn to watch.
        truth: One hatches in the hands of whoever picks it up, and loves them. It eats a fish a day and doubles each month. No creature of the temple will strike someone who is holding it.
      - name: The Penance Cell
        feature: pillars
        seen: Someone in a hair shirt is chained to a pillar, well within reach of the key.
        truth: This zealot is being punished for asking where the money goes, and has been thinking it over. A Parley roll gains a guide; a disaster gains a very loud alarm.
        keeper: the penitent
      - name: The Echo
        feature: rubble
        seen: The cave is round, smooth and empty. You hear someone say, "Is that all there is in here?"
        truth: The echo comes a minute early. Have it say things, and give 1 HP back to any player who then says them. It also gives a minute's warning of wandering monsters.
      - name: The Post Room
        feature: table
        seen: Bottles bob up in a stone basin, each with a paper inside. There are trays marked IN and DEEPER.
        truth: Other congregations write from all over the world, mostly to boast. Today's bottle says that an inspector is on the way, and gives no description.
      - name: The Ossuary
        feature: tomb
        seen: Bones have been wired together into one enormous animal, by someone working from a description.
        truth: Two ghouls live in the ribcage, as caretakers. They are paid in leftovers and are open to offers. The spine would make two fine sledge runners.
        keeper: the thinner ghoul
      - name: The Wine Cellar
        feature: crates
        seen: Casks lie in racks. A pair of legs sticks out from behind the last one, singing.
        truth: The legs belong to a cultist who takes everyone for old friends. One cask is plum brandy, worth 12 nobles, which burns as well as lamp oil. The casks would serve as rollers.
        keeper: the singer
      - name: The Shrine of Other Gods
        feature: altar
        seen: Stolen saints stand with their faces to the wall, in dunces' caps.
        truth: Each of the first three to be turned round and dusted grants +1 to one roll, at a moment of the player's choosing. One has a silver halo, worth 8 nobles, and takes it personally.
      - name: The Lodestone
        feature: altar
        seen: A black boulder bristles with knives, buckles and pans. A suit of mail is spread on it, with somebody still inside.
        truth: Anyone in metal armour must Haul or join it. The somebody is a soldier, who came to rob the place three days ago and is very thirsty. Among the knives is a sword worth 15 nobles.
        keeper: the soldier
      - name: The Schoolroom
        feature: table
        seen: Small desks face a blackboard. The word on it hurts to look at, and has been broken into syllables.
        truth: Reading it out deals 1d3 hits to everyone who hears, and opens any lock within earshot. It fades from the mind after one use. Rubbing it out earns the gratitude of the children.
      - name: The Waiting Room
        feature: pillars
        seen: Five brown, creased people sit along a bench, holding numbered tokens. A board on the wall shows 4.
        truth: They are bog bodies, sacrificed long ago and not yet seen. They attack anyone who goes through without taking a token. Changing the board sends one shuffling off to the sanctum.
        keeper: the bog body with number 5
      - name: The Bat Roost
        feature: rubble
        seen: The roof is furry and the floor is soft. A line of planks leads across.
        truth: A light brings down ten thousand bats, which put it out and pour through the temple for a turn. In that time nobody can see, hear or give the alarm.
      - name: The Weaving Shed
        feature: table
        seen: A green tapestry is growing on a loom. The threads lead up to the ceiling, where they are being made.
        truth: The ${words 1d3+1} cave spiders overhead are kept in flies and do not want trouble. There are 60 metres of silk line here, as strong as chain and weighing nothing.
        keeper: the largest cave spider
      - name: The Hot Seat
        feature: well
        seen: A stone chair sits over a hole, under a shaft. The floor round it is wet, and the ceiling of the shaft is dented.
        truth: A geyser blows every third turn, after a gurgle. It deals 1d6 hits to all in the room. Anything on the chair lands on the mountainside, in deep snow, for 1d6 more.
      - name: The Trophy Room
        feature: statue
        seen: The gear of earlier visitors is mounted on shields, with dates. There is a blank shield with today's.
        truth: Here are a crossbow, a shirt of mail with a hole in it, and a lantern. The labels say what killed each owner, which gives away two of the temple's dangers.
      - name: The Laundry
        feature: pool
        seen: Robes go round and round in a whirlpool. One of them is waving.
        truth: A cultist fell in an hour ago, and will be the party's friend for life, or about three turns. There are wet robes for all.
        keeper: the wet cultist
      - name: The Map of the Sea
        feature: table
        seen: The floor is a chart of an ocean, and is wet. Tiny ships are crossing it.
        truth: They are real. Anyone who walks across must Dodge or sink one, and hear it. A ship picked up holds ${2d6} nobles' worth of very small cargo, and a captain with a grievance.
      - name: The Sock
        seen: The room is quite empty but for one sock, in the exact middle, under a beam of light.
        truth: It is only a sock. The cult has been afraid to touch it for years, and will not follow anyone in here or strike anyone who wears it.
      - name: The Forge
        feature: fire
        seen: Sickles hang in rows over an anvil. The bellows are working by themselves, and have ribs.
        truth: The smith, a zealot, will mend anything for anyone and asks no questions. Here are chain, crowbars and a pair of iron runners. The bellows bite, for 1d3 hits.
        keeper: the smith
      - name: The Hall of Doors
        feature: pillars
        seen: Thirty doors stand in frames about the floor, each with a house number. They come from ${village}.
        truth: Knock at one, and it is heard at that house. Open it, and you can see in but not pass. A cultist with a notebook is listening at the third.
        keeper: the cultist with the notebook
      - name: The Choir School
        feature: table
        seen: Eight jars stand on a shelf, in order of size, with a head in each. They are looking at a tuning fork.
        truth: They sing whatever is hummed to them, in parts, until told to stop, and can be heard three rooms away. The bass would like to be taken to see the sky.
      - name: The Cold Room
        feature: crates
        seen: Frost furs the walls. In the middle of the floor a small bearded person sits in a tub of snow, turning a fan.
        truth: The barbegazi was tricked into a contract, and knows the temple well from the ankles down. It will trade that for a lawyer's opinion, or a lift to the door.
        keeper: the barbegazi
      - name: The Museum of Mankind
        feature: statue
        seen: Glass cases hold a spoon, a shoe and a stuffed shepherd. The labels are in the past tense.
        truth: It is for the instruction of whatever comes next. The case marked MONEY holds ${3d6} nobles. The case marked HERO is empty, and shuts on anyone who steps in (Haul).
      - name: The Slide
        feature: stairs
        seen: A polished stone chute goes down through the floor. Beside it is a pile of mats.
        truth: It comes out, against all reason, through the ceiling of the sanctum, for 1d3 hits without a mat. It does not work upwards.
      - name: The Suggestion Box
        feature: table
        seen: A stone mouth is set in the wall, with a pencil on a string. It is chewing.
        truth: A written suggestion is read out to the whole cult an hour later, as the will of the god. It works once; the second is read out with the writer's whereabouts.
      - name: The Tannery
        feature: pool
        seen: Something with a great many arms has been pegged out flat across the whole floor.
        truth: It is not quite dead. Whoever crosses must Sneak or be held (Haul). If it is unpegged it goes off down the passage like a rug in a gale, and clears the next room of cultists.
      - name: The Lamp Room
        feature: crates
        seen: Hundreds of lamps are burning on shelves, each with a name on it. Some are very low.
        truth: There is one for everyone in the temple, and the party's have just been lit. Blowing one out takes all its owner's HP. Only one can be found in a turn, and an old cultist is watching.
        keeper: the old cultist
      - name: The Gymnasium
        feature: pillars
        seen: Ropes, rings and a vaulting horse have been provided for someone with no bones.
        truth: Two zealots have tied themselves in a knot and cannot get out. They will trade the challenge and its answer for help, and then feel obliged to attack.
        keeper: one or other of the zealots
      - name: The Sounding Well
        feature: well
        seen: A knotted line goes down a shaft from a great drum. A slate beside it has a column of figures, getting smaller.
        truth: The figures are the depth to something, and reach nothing on the night of the rite. There are 300 metres of good line. Whoever pulls on it gets two pulls back.
      - name: The Aviary
        feature: rubble
        seen: Gulls stand on every ledge, hundreds of them, in silence. They all look at your pack.
        truth: They mob anyone with food, for 1 hit a round until it is dropped. They will follow a fish anywhere, through any number of cultists.
      - name: The Guest Book
        feature: table
        seen: A lectern holds a huge book, with a pen. The last entry is in the handwriting of one of you.
        truth: It is dated next week, and says, "Lovely visit. Should have brought more rope." Whoever signs is expected, and may once pass a guard by saying so.
      - name: The Waxworks
        feature: statue
        seen: The history of the cult is shown in six scenes. The heat has made everyone in them look very sorry.
        truth: The fifth scene shows how the rite once went wrong, and so how to spoil it. One figure in the sixth is a live zealot, who is shirking.
        keeper: the shirker
      - name: The Salt Store
        feature: crates
        seen: White dunes fill the room. A shovel stands in one, with a hat on it and two boots underneath.
        truth: The cult makes its own sea from this. Whoever walks on the dunes must Dodge or sink to the neck. The owner of the boots is well preserved, and has ${2d6} nobles.
      - name: The Quiet Room
        feature: altar
        seen: There are cushions, a box of handkerchiefs and a picture of a meadow. A notice says IT IS NORMAL TO HAVE DOUBTS.
        truth: A cult priest with a soft voice hears doubts here, in confidence, and pulls a lever. The cushions are on a trapdoor, over a chute to the cells.
        keeper: the cult priest
      - name: The Plaster Shop
        feature: statue
        seen: The idol is here, in two halves, inside out. It is a mould.
        truth: With a turn's work and the plaster in the bins, it makes a copy that weighs 60 kg. There is a pot of gold paint. By lamplight the cult would not notice for a day.
      - name: The Playpen
        feature: pool
        seen: A low fence surrounds a paddling pool. Something the size of a dog is trying to fit a round peg into a square hole.
        truth: It is a hatchling of the god's, as harmless as a lamb, and takes to whoever helps. If it is left it cries, and a wandering monster comes.
      - name: The Dumb Waiter
        feature: table
        seen: A hatch in the wall has a rope, a bell and a stack of dirty plates.
        truth: The box holds one person, folded. One ring takes it to the leader's cell and two to the cells. Three rings take it down, and it comes back clean.
      - name: The Earthquake Room
        feature: pillars
        seen: Eight bronze toads sit in a ring with their mouths open, under eight bronze balls. One ball is trembling.
        truth: A ball drops towards any heavy tread in the temple, and a cultist notes it down. So the cult will know when the idol moves, and which way, unless this is seen to.
        keeper: the cultist on duty
      - name: The Sacristy
        feature: table
        seen: Knives are laid out on velvet, from a lancet to a thing like a ploughshare. One outline is empty.
        truth: The sacristan, a cultist, has lost the one that matters and is under the table in tears. The rest are worth ${2d6 + 4} nobles. The lost one is in the sacristan's sleeve.
        keeper: the sacristan

tables:
  temple-key:
    title: Keys of the temple
    secret: true
    rows: [coral key, whalebone key, obsidian key, green bronze key, key like a fish hook, key with eight wards, barnacled key,
      warm iron key, narwhal key, key that drips, pumice key, shark-tooth key, mother-of-pearl key, key tied to a cork,
      left-handed key, key like a starfish]
  temple-key-bearer:
    title: Who has the key
    secret: true
    rows:
      - a cultist who has come here to cry
      - a zealot doing a round of the locks
      - a cultist asleep behind the door
      - a cultist who is looking everywhere for it
      - a temple cat with too many toes
      - a cultist refilling the lamps
      - a zealot walking backwards as a penance
      - a cultist eating a private sausage
      - a cultist who is using it to stir something
      - a zealot picking barnacles off the wall with it
      - a very small cultist on an errand
      - a tame crab, which will not let go
  temple-key-place:
    title: Where the key is
    secret: true
    rows:
      - under a loose flagstone that rocks
      - on the ledge over the way in
      - at the bottom of a lamp, in the oil
      - in the toe of a lost slipper
      - behind a carved eye that has been thumbed shiny
      - on a thread, down a warm crack in the floor
      - inside a dried fish nailed to the wall
      - set in a candle, a finger's breadth down
      - marking the place in a hymn book
      - under a mat that says IÄ
      - in the mouth of a carved fish
      - in a jar of pickled eyes, looking back
      - stuck to the ceiling with something green
      - on a nail behind a picture of the seaside
  temple-trap:
    title: Traps of the temple
    secret: true
    rows:
      - The walls are scalded clean. A loose step lets out steam; Dodge or take 1d6 hits.
      - The dust goes round one slab. It tips into a 5-metre pit of warm ash, for 1d3 hits and a lot of coughing.
      - Dead moths lie in a dip in the floor. Bad air; Endure or lose 1d3 IP and your light.
      - A gut string at shin height leads to forty cowbells. Roll for a wandering monster, twice.
      - The ceiling glitters. A slammed door or a shout drops needles of glass; Dodge or take 1d6 hits.
      - A carved face has a wet chin. It squirts ink at eye level; Dodge or be blind for a turn and purple for a week.
      - The handrail is shiny only in patches. The rest is smeared with jellyfish; Endure or lose the use of that hand for an hour.
      - There are grooves in both walls. A portcullis drops behind the second person through, and takes a hard Haul roll to lift.
      - The floor is greased, and slopes to a rack of spikes. There are holds at shoulder height; Dodge or take 1d6 hits.
      - A notice says KNEEL. A bronze blade sweeps across at chest height, for 1d6 hits.
      - The floor rings hollow, and is a thin crust. Anyone burdened, or carrying the idol, drops 5 metres for 1d6 hits.
      - A painted spiral covers the far end. Resist, or stand admiring it until someone comes.
      - Limpets cover the floor, except in a zigzag. Whoever treads on them must Haul or stay until someone comes.
      - A row of shells is set in the wall at ear height. Resist, or listen for a turn and hear nothing else for an hour.
      - Two scorch marks face each other. A slab between them lets out fire; Dodge or take 1d6 hits.
      - A puddle reaches from wall to wall, and does not ripple. It is 5 metres deep; Swim or lose whatever is in your hands.
      - A net of wet rope lies under the dust. Dodge, or hang from the roof with a bell ringing.
      - A mat says WIPE YOUR FEET. It is a flatfish; whoever does not must Dodge or take 1d3 hits.
  temple-wanderer:
    title: Met in the temple
    secret: true
    rows:
      - "${capitalise words 1d3+1} cultists carrying a very long ladder, who ask you to get the door."
      - A zealot, barefoot, following a trail of your muddy prints with a cloth.
      - A cult priest rehearsing a sermon, who wants an opinion on the ending.
      - "${deputy}, alone, somewhere that a deputy has no reason to be."
      - "${leader}, with two zealots, making an inspection."
      - A goat in a garland, going the other way at speed. Two cultists are a round behind it.
      - A rat swarm, leaving, with its young.
      - A scout for ${rivals.name} (as a bandit), in a robe that does not fit, who gives the challenge wrong.
      - A cultist sleepwalking, who answers any question truthfully in somebody else's voice.
      - A tremor. Lamps swing, every unlocked door comes open, and the chanting falters and goes on.
      - Two zealots dragging a cultist to the cells for laughing.
      - A tentacle as thick as a thigh, feeling its way along from a drain. It takes one loose object and withdraws.
      - A procession of ${words 1d4+4} cultists with their eyes shut, each holding the one in front. It is easy to join.
      - A cultist with a tray, taking ${captive} a last meal for approval.
      - A tatzelwurm that has slipped its collar, and wants to play with something until it dies.
      - "${spy}, up from the village to report, and horrified to be seen."
      - A bell jack on its way to be mended, striking thirteen on whatever it passes.
      - A cultist collecting for a present for ${leader}. There is a card to sign.
      - Two cultists carrying a pane of black glass, very carefully, at the width of the passage.
      - A zealot going the rounds with a list, who needs your names for the seating plan.
      - A cultist who has been lost since Tuesday, and asks to tag along.
      - "${capitalise words 1d3+1} cultists on their hands and knees, looking for somebody's eye."
      - A wave, ankle deep, which comes down the passage, turns the corner and goes on.
      - A ghoul with a mop and bucket, who says not to mind it.
      - A knocker, half out of the wall, measuring for a lawsuit.
      - A cultist running with a bucket of water, and a moment later another with a bucket of fish.
      - A zealot and a cultist, holding hands, who spring apart and will agree to anything.
      - A cave spider, paying out a line behind it for the washing.
      - A cult priest showing round two rich visitors, who are thinking of joining.
      - A cultist in the costume for the rite, who cannot see out and needs to be led to the privy.
      - A stone warden being walked to a new post by a cultist who has forgotten the word for "stop".
      - The lamps turn green, and everyone's hair floats. It passes in a round.
      - A bog body with a numbered token, asking whether it has been called.
      - A zealot with a sack, collecting everybody's weapons to be blessed.
      - An ash wight, which looks into each face in turn, and goes on.
      - "${captive}, escaping, with three cultists a round behind. It is the fourth time this week."
