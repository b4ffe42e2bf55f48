# Every idol is a different problem in haulage. Its `tackle` lies at an outpost in the valley.
records:
  temple-idols:
    title: Idols
    secret: true
    fields: {name: text, kg: integer, seen: text, fixed: text, trouble: text, cut: text, tackle: text, remedy: text, rumour: text}
    rows:
      - name: the Squatting God
        facts: idol rooted, stone floor, not piece taken
        kg: 480
        seen: Cthulhu squats on a block with his claws on his knees, all in gold. He has the look of someone about to stand up.
        fixed: >-
          It is the plug of a steam vent. Lift it, and in one turn the room is scalding, for 1d3 hits a round, unless something as
          big is put in the hole.
        trouble: It hates to go downhill. Each hex farther from the temple adds 40 kg to its weight, though not to its worth.
        cut: The cut bleeds brine, and the piece crawls back at a walking pace whenever it is not watched.
        tackle: a blindfold of woven lead
        remedy: With its eyes covered it cannot tell which way it is going, and gains no weight.
        rumour: They've a strip of lead cloth over there, left by a monk. He said it was for something that shouldn't see the view.
      - name: the Hanged Moon
        facts: idol rooted, idol aloft, stone floor, stone roof, not piece taken
        kg: 320
        seen: A gold ball of wings and feelers hangs from the roof on three chains, turning slowly, with one eye open.
        fixed: >-
          It hangs 10 metres up, over a blind shaft. Each chain takes a turn and a Tinker roll to part. With one gone it swings,
          and with two it strikes the wall like a gong. With three it drops down the shaft, unless it is roped.
        trouble: >-
          It is round. On any failed Haul roll it gets away, and rolls to the lowest hex next door. Those below Dodge or take 2d6
          hits.
        cut: It is hollow and full of the sea. The jet deals 1d6 hits, and does not stop for a week.
        tackle: a hay net of ship's cable
        remedy: Slung in the net it can be lowered safely, and cannot roll.
        rumour: They have a hay net there that would hold a bull. Made by a sailor, and he wouldn't say what he'd caught in it.
      - name: the Dreamer
        kg: 600
        seen: Cthulhu lies curled on his side on a stone bed, two metres of gold, with a feeler in his mouth. His ribs move.
        fixed: >-
          Nothing holds it down. But it is asleep, and each jolt in lifting it is a Sneak roll. On the third failure it screams
          until it is sung to, which raises the alarm.
        trouble: Its dreams leak. At noon each bearer must Resist or sleep for 1d3 hours, and wake with wet hair.
        cut: It screams until it is sung to, and the cutter has the same wound by morning, for 1d3 IP.
        tackle: a musical box with a coral handle
        remedy: While someone turns the handle, it neither wakes nor dreams.
        rumour: There's a musical box there that put a whole wedding to sleep. It came off the mountain in a flood.
      - name: the Advocate
        facts: not sorrow, not wonder
        kg: 280
        seen: A gold Cthulhu the size of a child stands in a pulpit, with one claw raised as if to make a small point.
        fixed: >-
          Four bolts hold it, a turn's work each. It talks pleasantly throughout, and offers to keep its voice down in return for
          being told one shameful thing by each of the party.
        trouble: Each night it tells one bearer, privately, what the others are planning. It begins with who knew about it all along.
        cut: Every piece talks. Coins struck from it give evidence.
        tackle: a scold's bridle of cold iron
        remedy: Bridled, it can only hum reproachfully.
        rumour: They keep an iron gag there with eight little sleeves to it. Nobody has ever had a face that it fitted.
      - name: the Ember
        facts: idol rooted, hot idol, not dark sanctum
        kg: 400
        seen: Cthulhu rises from a basin of coals with his wings spread. The gold is dull red at the edges, and the air over it shakes.
        fixed: >-
          It stands free, but a touch deals 1d3 hits and rope burns through in a round. A dozen buckets of water cool it for a
          turn, with a bang that brings a wandering monster.
        trouble: It never stays cool. It fires a sledge in one hex, sinks into ice, and leaves a line of smoke that anyone can follow.
        cut: It is molten inside. Whoever breaks the skin must Dodge or take 2d6 hits, and a tenth of it runs away down the cracks.
        tackle: a founder's quilt of stone wool
        remedy: Wrapped in the quilt it is merely warm, and pleasant to sleep against.
        rumour: They've a blanket there that they wash by throwing it in the fire. A bell founder left it to pay his bill.
      - name: the Pillar
        facts: idol rooted, stone roof, stone floor
        kg: 720
        seen: A gold Cthulhu three metres tall stands with bowed head and lifted arms. A great spur of the roof rests on his palms.
        fixed: >-
          It really is holding up the roof. Without a prop, the room falls in 1d6 rounds after it is moved, for 3d6 hits to all
          who are still there.
        trouble: Its arms are up, and catch on everything. Entering a hex of forest takes a Haul roll, and a failure costs 2 more points.
        cut: Each piece cut off brings down a rock on the cutter, indoors or out. Dodge, or take 1d6 hits.
        tackle: a pair of miner's screw jacks
        remedy: The jacks will hold the roof for a day. They weigh 15 kg each.
        rumour: They have the two jacks there that held up a mine while ninety people crawled out.
      - name: the Bridegroom
        facts: not wonder, not sorrow, idol rooted
        kg: 360
        seen: A slim gold Cthulhu sits on one half of a double throne, in a crown of dead flowers, holding out a ring.
        fixed: >-
          No force will shift it while the other seat is empty. Once someone has sat there and taken the ring it can be lifted,
          and that person is married.
        trouble: It is jealous. Whoever helps, heals or touches the spouse must Dodge or have an accident, for 1d6 hits.
        cut: The spouse takes 1 IP for each cut, wherever they are.
        tackle: a blank annulment, sealed by the bishop
        remedy: Filled in and read aloud, it frees the spouse. The idol weeps a noble's worth of gold a day thereafter.
        rumour: >-
          Somebody there won an annulment at cards, signed and sealed with the names left out. It's been offered round at every
          wedding since.
      - name: the Drowned King
        facts: idol rooted, stone floor
        kg: 440
        seen: A crowned gold Cthulhu looks up from the bottom of a clear green pool. Small blind fish go in and out of his beard.
        fixed: >-
          The pool is 6 metres deep. Getting a rope round the idol takes three successful Swim rolls, and on a disaster a gold
          hand closes on the diver's ankle.
        trouble: It brings its weather. Rain falls on it without a break, fords take a Swim roll, and any camp is a pond by morning.
        cut: The cutter's lungs fill. Endure, or lose 1d3 IP and cough up a live shrimp.
        tackle: a brewer's tun on runners
        remedy: Kept under salt water in the tun, it is content and the rain stops. The tun serves as a sledge.
        rumour: They've a barrel there on runners, big enough to drown a horse in. It was built for a bet.
      - name: the Mother of Thousands
        facts: not sorrow, not piece taken
        kg: 520
        seen: A gold Cthulhu broods on a nest of gold. All over its back cling copies of itself, the size of frogs.
        fixed: >-
          The little ones hold on to the floor. There are twenty, and each takes a round to prise up. Any that is put down runs
          back and takes hold again, so they need a stout sack.
        trouble: It drops a little one in every hex, which sits in the path and cheeps until the cult comes for it.
        cut: The little ones swarm over the cutter, for 1d6 hits a round, until the piece is put back or thrown away.
        tackle: a lodestone as big as a loaf
        remedy: The little ones take it for their mother, let go of everything else, and cling to it quietly.
        rumour: There's a black stone there that pulls the nails from your boots. Ducklings follow it about.
      - name: the Host
        facts: folly, stone floor
        weight: 2
        kg: 560
        seen: A fat gold Cthulhu reclines at a stone table, mouth open. The mouth is polished bright, and is about the size of a head.
        fixed: >-
          Its tail goes through a ring in the floor, and uncurls only while it is chewing. A day's food keeps it busy for one
          round, and getting it clear takes six.
        trouble: >-
          It must have a day's food in every hex. If it gets none it helps itself, and the nearest bearer must Dodge or take 1d6
          hits.
        cut: It bites the tool in half, and then, on a failed Dodge roll, the hand, for 1d6 hits.
        tackle: a cheese of legendary hardness
        remedy: The cheese lasts it a week. It weighs 20 kg, and has seen off three sieges.
        rumour: They've a cheese there that was made for a coronation, four kings ago. They use it to chock the cart.
      - name: the Bashful God
        facts: folly, not piece taken
        weight: 2
        kg: 360
        seen: A gold Cthulhu stands with his wings wrapped round him and his claws over his face. One eye shows between them.
        fixed: >-
          It cannot be budged while anyone is looking at it. With every eye shut it lifts easily, but each room crossed in that
          way takes a Dodge roll from the leading bearer.
        trouble: A glance stops it dead, on somebody's foot, for 1d3 hits. Every creature met on the way will want to look.
        cut: It blushes to a dull red, and the axe and the hand take 1d3 hits. The piece can never be found when it is wanted.
        tackle: a bathing tent on poles
        remedy: Inside the tent it cannot be seen, and goes along quite happily. The poles serve for carrying.
        rumour: They've a striped tent there with no floor, that a duchess used for getting into the lake.
      - name: the Weathercock
        facts: idol aloft, not dread, not sorrow
        kg: 300
        seen: A gold Cthulhu balances by one claw on a tall iron spike, with his wings out. He swings round to point at you.
        fixed: >-
          It lifts off the spike, 6 metres up, with a Climb roll and a Haul roll. It always faces whoever most wants it, and turns
          hard enough to knock a bearer down.
        trouble: It draws lightning. Roll a d6 in each hex, and on a 1 whoever is nearest must Dodge or take 2d6 hits.
        cut: A gale blows out of the cut for a turn, putting out lights and slamming every door in the place.
        tackle: a long copper chain
        remedy: With the chain trailing behind, the lightning goes to ground, and only cooks the grass.
        rumour: They took a copper chain off the old steeple, and the steeple burnt down that same week.
      - name: the Usurer
        facts: not sorrow, not wonder, not piece taken
        kg: 400
        seen: A lean gold Cthulhu sits at a stone counter, with one palm out. Coins are sunk in him like currants.
        fixed: It comes away for a deposit. Something worth 10 nobles must be put in its hand, where it slowly sinks in.
        trouble: It charges by the hex. Each takes a tenth of the coin that the bearers have, and when that is gone, a tooth each.
        cut: The piece is a loan. In a week the cutter must return twice the weight, in gold or in person.
        tackle: a bankrupt's certificate
        remedy: Whoever holds it cannot be charged, and the idol sulks. It covers everyone on the same rope.
        rumour: There's a paper there that says nobody can ever ask its owner for money again. It's been framed.
      - name: the Twins
        facts: folly, stone floor
        weight: 2
        kg: 640
        seen: Two gold Cthulhus sit back to back, exactly alike, with their feelers plaited together.
        fixed: >-
          They are one casting, and each has hold of a ring in the floor. Either lets go if it is praised, and grips again on
          hearing the other praised. It takes two flatterers, whispering, and two Parley rolls.
        trouble: Each wants to go in front. Unless it is turned round in every hex, with a Haul roll, the one behind digs in its heels.
        cut: The other one screams, and will not stop until it has been cut to match.
        tackle: a barber's great mirror
        remedy: With the mirror lashed on at the back, each believes that it is leading.
        rumour: They've a looking glass there as big as a door. It came up on a mule, and the mule has been vain ever since.
      - name: the Sieve
        facts: idol rooted, stone floor, not piece taken
        kg: 440
        seen: >-
          A gold Cthulhu stands in a stone tray, pierced all over with tiny holes. Gold dust trickles out of him and climbs back
          up his legs.
        fixed: The tray is part of the floor. Lifted out of it, the idol begins to run away like an hourglass, and the dust sets off home.
        trouble: It loses 10 kg in every hex, in a glittering thread that leads straight from the temple to the party.
        cut: The piece falls to dust, and gets into the cutter's lungs. Endure, or lose 1d3 IP.
        tackle: a barrel of cobbler's wax
        remedy: An hour's work with warm wax stops every hole. It must then be kept out of the sun.
        rumour: They've a whole barrel of wax there, from when the cobbler meant to make the road waterproof.
      - name: the Piper
        facts: folly
        weight: 2
        kg: 340
        seen: A gold Cthulhu sits cross-legged, with a feeler in each hole of a gold bagpipe. The bag is slowly filling.
        fixed: >-
          It is not fixed at all, but any pressure on the bag sounds it. Lifting it in silence takes a Tinker roll, and so does
          each doorway.
        trouble: It plays whenever it is jolted. Every encounter roll succeeds on 1 to 3, and whatever comes is dancing and furious.
        cut: It lets out a drone that goes on for an hour. All who hear must Resist or march in step to the sanctum.
        tackle: a set of eight great corks
        remedy: Corked, it swells a little in each hex and makes no sound. Stand well back to uncork it.
        rumour: They've eight corks there as big as loaves, in a case, and a note saying 'You will know when.'
      - name: the Anchor
        facts: idol rooted, idol aloft, stone roof, not sorrow
        kg: 680
        seen: >-
          A gold Cthulhu hangs head down with his arms curved out like flukes. A chain goes up from his tail, into the roof, and
          is taut.
        fixed: >-
          It hangs 3 metres up, and the chain takes three turns with a file. Something very large is moored to the other end, a
          long way overhead, and begins to drift.
        trouble: It catches on everything. Leaving any hex of forest or mountains takes a Haul roll, and a failure costs 2 more points.
        cut: Someone far above gives two tugs, and then lets down a boat hook. Dodge or take 1d6 hits.
        tackle: a pair of oxhide sheaths
        remedy: With its flukes sheathed it slides like a sledge, and needs no other.
        rumour: They've two leather things there like slippers for a plough. A sailor ordered them, and kept looking up.
      - name: the Changeling
        facts: not wonder
        kg: 240
        seen: A gold infant Cthulhu lies in a stone crib, holding up its arms. It is the size of a calf.
        fixed: >-
          It wants to be picked up. It then holds on to whoever first took hold, who must Endure or take 1d3 hits, and it lets go
          only for a Parley roll.
        trouble: Out of its crib it grows. It gains 40 kg each dawn, all of it lead, and howls at night unless it is walked up and down.
        cut: It cries for its parent. The ground shakes, and a wandering monster comes at once.
        tackle: a teething ring of whalebone
        remedy: With the ring in its beak it lets go, keeps quiet and stays the same size.
        rumour: They use a bone ring there as a horse collar. It has tooth marks in it, from the inside.
      - name: the Judge
        facts: folly
        weight: 2
        kg: 520
        seen: A gold Cthulhu sits in a high chair, in a wig of his own feelers, with a black cloth folded ready on his knee.
        fixed: >-
          It will rise only when a case has been heard. Somebody must be accused of something true, and defended with a Parley
          roll. If that fails, the sentence is 1d6 hits.
        trouble: It weighs 40 kg more for each lie told within its hearing, and takes the weight off for each confession.
        cut: That is contempt. The cutter cannot speak until they have spent a night locked up.
        tackle: an usher's black rod
        remedy: Rap it three times and cry "All rise", and the idol gets up and walks for one hex. It works three times a day.
        rumour: They've a black stick there from the old assizes. Bang it on the floor and you can't help standing up.
      - name: the Moth
        facts: idol aloft, stone roof, dark sanctum, not dread
        kg: 280
        seen: A gold Cthulhu clings high on the wall with his wings spread flat, furred with gold dust, just above the biggest lamp.
        fixed: >-
          No lever will shift it. If every other light is put out, it flutters down to the one that is left, and whoever holds
          that must Dodge or take 1d6 hits.
        trouble: >-
          After dusk it drags its bearers towards the brightest light in sight, which is usually the volcano, at a hex an hour,
          unless it is tied to a tree.
        cut: The dust gets everywhere. The cutter glitters for a month, cannot Sneak, and is followed by bats.
        tackle: a lighthouse keeper's lantern
        remedy: It outshines the mountain. By night the idol will crawl after it unaided, a hex in two hours.
        rumour: They've a lamp there that came from the coast. They lit it once, and the cocks crowed in three parishes.
      - name: the Follower
        facts: dread, not piece taken
        weight: 3
        kg: 440
        seen: A gaunt gold Cthulhu stands on tiptoe, with one arm reaching out. You do not remember its being so near the edge of its block.
        fixed: >-
          Nothing holds it. Whenever no living eye is on it, it moves a pace towards the last stranger who touched it, and if it
          arrives it grips, for 1d6 hits a round (Haul).
        trouble: It must be watched all night. Each watcher rolls to Endure, and on a failure wakes with its hand on their throat.
        cut: The piece is always found in the cutter's bed, a little higher up each morning. On the third it is in the mouth, for 1d6 IP.
        tackle: a glass eye in a locket
        remedy: Hung where it can see the idol, the eye counts as a watcher.
        rumour: There's a glass eye there that won't shut. They took it out of a dead sentry, and it's still on duty.
      - name: the Crowded God
        facts: dread
        weight: 3
        kg: 360
        seen: >-
          A gold Cthulhu crouches with its wings folded. Faces press outwards from under the gold, all over it, like knuckles in a
          glove.
        fixed: >-
          It lifts freely, but bare skin sinks into it. Whoever touches it ungloved must Haul free or lose 1 IP a round, and at
          none is one of the faces.
        trouble: >-
          It eats through cloth and leather in three hexes. The faces beg the bearers by name to stop and rest against it, and at
          each halt the most wounded must Resist or do so.
        cut: A person's worth of blood comes out, and one face goes slack. The rest scream for a turn.
        tackle: a shroud of woven horsehair
        remedy: It cannot abide horsehair. Wrapped in the shroud it is safe to handle, and the faces sleep.
        rumour: They've a hair shroud there that some penitent wove. It's never been used, because no corpse would lie still in it.
      - name: the Open Mouth
        facts: dread
        weight: 3
        kg: 520
        seen: >-
          The gold head of Cthulhu lies on its side, as high as your chest. The feelers are spread, and the hole behind them goes
          back much farther than the head does.
        fixed: >-
          It is breathing in, always, and has sucked itself fast to the floor. It lets go for a turn after it has swallowed
          something alive, of the size of a hen or larger.
        trouble: >-
          It draws towards it whatever is loose. In each hex one bearer must Dodge, or lose a piece of gear down it; on a
          disaster, a hand, for 1d6 IP.
        cut: The cut is another mouth.
        tackle: a bung of rowan wood
        remedy: With the bung hammered in, it comes free and is quiet. Something knocks on the other side at night.
        rumour: There's a bung there as big as a milking stool, with a prayer burnt round it. The cooper who made it never spoke again.
      - name: the Plague God
        facts: dread
        weight: 3
        kg: 400
        seen: A swollen gold Cthulhu lolls on a stone seat, covered in gold blisters. As you watch, one of them rises.
        fixed: >-
          It is stuck down by its own discharge, which takes a turn to scrape away. Each scraper must Endure, or find a gold spot
          on one hand.
        trouble: >-
          Each bearer must Endure at dusk or gain a spot. Every spot spreads by night, and costs 1 IP that does not heal until it
          has been cut out, with a Heal roll.
        cut: The blisters burst. All within 5 metres gain 1d3 spots.
        tackle: a cask of thieves' vinegar
        remedy: Washed down with it each morning, the idol is clean to handle. There is enough for a week.
        rumour: They've a cask there that the corpse robbers used, in the plague year. Not one of them ever caught it.
      - name: the Mourner
        facts: sorrow
        weight: 3
        kg: 480
        seen: A gold Cthulhu kneels with his head bowed over his empty arms. Water runs from his eyes, and has worn two grooves in the gold.
        fixed: >-
          It is too heavy for any force to lift until something is laid in its arms. That must be a thing that its giver would
          truly grieve to lose, and it is never given back.
        trouble: >-
          Its bearers remember their dead. In each hex one of them must Resist or sit down by the path, which costs 1 more point,
          unless another listens to the story.
        cut: It makes no sound, and turns its head away. The cutter regains no HP until the piece is put back or given to the poor.
        tackle: a christening gown
        remedy: With the gown in its arms it is comforted. It can be lifted, and troubles nobody.
        rumour: There's a christening gown there that was never worn. They air it every spring, and can't bring themselves to give it away.
      - name: the Exile
        facts: sorrow, not piece taken
        weight: 3
        kg: 320
        seen: >-
          A small, worn gold Cthulhu stands with one claw shading his eyes, as if looking out to sea. His feet have been rubbed
          away by kisses.
        fixed: It is chained down, as it has often been found at the gate. The three chains take a turn each, or a Tinker roll.
        trouble: >-
          It longs for water. At any river or lake it throws itself in, unless the bearers make a Haul roll, and takes an hour to
          drag out. At night it calls, like a seal, and there is an encounter on 1 or 2.
        cut: The piece turns to salt water within the day.
        tackle: a great pink sea shell
        remedy: With the shell tied to its ear it believes that it is nearly home, and lies still.
        rumour: A sailor died there, a long way from the coast, with a big shell held to his ear. They've kept it.
      - name: the Ransom
        facts: sorrow
        weight: 3
        kg: 560
        seen: >-
          Cthulhu has been roughly made out of rings, lockets and christening spoons, half melted together. You can still read
          some of the names.
        fixed: >-
          Each piece was paid to keep someone safe, and holds on. It comes loose when ten of the names have been read aloud, with
          a promise to look after them.
        trouble: >-
          People know their own. At each inhabited place they come out and walk behind it, and it takes a Parley roll, or 10 kg of
          the gold, to send them home.
        cut: Somebody in ${village}, whose name was on that piece, falls gravely ill.
        tackle: a priest's book of quittances
        remedy: An hour spent in writing the names into it releases them all. The idol is then only gold, and nobody knows it.
        rumour: There's a book there that an old priest used for letting people off their vows. It has plenty of pages left.
      - name: the Armillary
        facts: wonder, not piece taken
        weight: 3
        kg: 400
        seen: >-
          Cthulhu is made of a hundred gold rings, turning one within another without touching. He is there only when they all
          line up, once in each breath.
        fixed: >-
          The rings must be stopped at the instant when he is whole, with a rod and a Tinker roll. A failure snaps the rod and
          deals 1d3 hits.
        trouble: >-
          The sky goes with it. Within its hex it is always a clear midnight, under strange stars, and the bearers need a light.
          It can be seen from anywhere in the valley, as a pillar of dark.
        cut: One ring rolls away, and a star goes out. The others run wild for a turn, for 1d6 hits to anyone within reach.
        tackle: an astronomer's brass pin
        remedy: Slid through the rings, it locks them at noon.
        rumour: They've a brass pin there as long as your arm, that a stargazer left. It casts the same shadow all day.
      - name: the Gardener
        facts: wonder, not hot idol
        weight: 3
        kg: 360
        seen: A gold Cthulhu sits with his claws open in his lap. Coral, weed and sea lilies of living gold grow out of him, and sway.
        fixed: >-
          It has put down fine gold roots. They can be coaxed out in two turns with a Heal roll, or torn up with a Haul roll and a
          shriek that raises the alarm.
        trouble: >-
          Wherever it rests for an hour it roots again, and a garden of sea flowers comes up for a hundred paces round. Anyone can
          follow the gardens.
        cut: The piece takes root in the cutter's pack, or hand. It is very beautiful, and costs 1 IP to pull out.
        tackle: a tub of glazed porcelain
        remedy: Its roots cannot pass the glaze. Potted, it travels quietly, and flowers on the third day.
        rumour: There's a blue and white tub there that came from the other side of the world, for an orange tree. The tree died.
      - name: the Bell
        facts: wonder
        weight: 3
        kg: 600
        seen: >-
          Cthulhu's wings sweep down and meet, so that he is a great gold bell. The air round him trembles with a note that has
          not yet been struck.
        fixed: >-
          It stands on its rim, and sounds as soon as it is tilted, unless someone crawls in and holds the tongue. That takes an
          Endure roll in each room.
        trouble: >-
          At any failed Haul roll it rings. All within a hex see the valley as it was under the sea, for an hour, and must Resist
          or wander off after the fishes.
        cut: It is cracked for ever. The note turns sour, and all who hear it take 1d3 hits.
        tackle: a bellringer's leather muffle
        remedy: With the muffle strapped on its tongue it only purrs.
        rumour: They've the muffle there that was made for the great bell, when the old duke died. You can shout into it and hear nothing.
      - name: the Reflection
        facts: wonder, idol rooted, stone floor, not piece taken
        weight: 3
        kg: 280
        seen: A block stands empty beside a sheet of still water. In the water, a gold Cthulhu is sitting on it.
        fixed: It can be felt, roped and lifted only by someone who is watching its reflection. Each thing done in that way is hard.
        trouble: >-
          It is there only while it is reflected. In any hex without a river or a lake the bearers need a pan of water and a
          Tinker roll, or it drops through the sledge and takes an hour to find.
        cut: The piece can be seen only in a mirror, and no merchant will take it.
        tackle: a lady's silver hand mirror
        remedy: Tied so as to face the idol, it keeps it solid. After a week of that it stays so, and can be seen.
        rumour: There's a hand mirror there that shows one more chair than the room has. They keep it in a drawer.
      - name: the Carrier
        facts: sorrow
        weight: 3
        kg: 400
        seen: A stooping gold Cthulhu carries a small gold human figure on his shoulders, as one carries a tired child.
        fixed: >-
          It will not be lifted until someone takes over its burden. The small figure weighs 10 kg, comes away in the arms, and
          cannot be put down again until the idol is out of the valley.
        trouble: >-
          The small figure grows warm, and asks in each hex whether they are nearly there. Whoever carries it must Resist at dusk
          or regain no HP that night.
        cut: The small figure cries out, and its carrier loses 1 IP.
        tackle: a pedlar's back basket
        remedy: Tucked into the basket with a blanket, the small figure sleeps, and anyone can take a turn with it.
        rumour: There's a basket there that a pedlar carried his lame boy in, for twelve years. It's still the shape of him.
      - name: the Counterpoise
        kg: 480
        seen: A gold Cthulhu sits in the pan of a great stone balance. The other pan is empty, and yet the beam is level.
        fixed: >-
          If it is lifted off, the beam swings and strikes a gong, which raises the alarm. Its weight in stones must go into its
          pan as it comes out, which takes three turns and a Tinker roll.
        trouble: It must be kept level. Entering hills or mountains takes a Haul roll, and on a failure it weighs double until the next hex.
        cut: The piece weighs as much as the whole, until it is put back or the rest is melted.
        tackle: a ship's gimballed cradle
        remedy: Hung in the cradle it stays level on any slope. The cradle has runners.
        rumour: They've a cot there that came out of a captain's cabin. You can turn it right over and not spill a cup.
        facts: not piece taken
      - name: the Beacon
        kg: 360
        seen: A gold Cthulhu stands with his wings raised, polished like a mirror. Every light in the room is gathered in his chest.
        fixed: It stands on a pivot, and comes off with a Haul roll. Whoever faces it with a light must Dodge or be blind for a turn.
        trouble: It flashes through any cloth. By day, everyone in the valley knows which hex it is in, and there is an encounter on 1 or 2.
        cut: The cut edge shines like the sun, and the cutter must Dodge or be blind until dawn.
        tackle: a keg of lampblack and size
        remedy: One coat makes it look like an iron stove. It washes off in a river or heavy rain.
        rumour: They've a keg there of the blackest paint you ever saw. Somebody spilt a little, and people still walk round the hole.

tables:
  temple-asking:
    title: What is asked for the tackle
    secret: true
    rows:
      - The price is 3 nobles, or a twentieth of the gold if the owner learns what it is wanted for.
      - text: It goes to whoever can throw its owner in two falls out of three, each a Haul roll.
        facts: not dread
      - It can be borrowed against a pledge of the party's best weapon.
      - It can be had for a set of the cult's dress, for the owner has a score to settle.
      - It has been promised to someone else for 5 nobles, and it will take 6 and a Parley roll to break the bargain.
      - text: It goes to anyone who will carry a letter to ${captive} and swear not to read it. The letter is a bill.
        facts: folly
        weight: 2
      - The owner is behind with the work, and will give it for two hours of everybody's labour.
      - It is free to anyone who will take over a debt of 4 nobles, which is owed to ${spy}.
      - The owner thinks it lucky, and will only stake it on a throw of dice, against 3 nobles a time.
      - text: The owner will swap it for a mule, or failing that for everybody's boots.
        facts: folly
        weight: 2
      - text: It goes to anyone who can make its owner laugh, which has not been done in nine years. Let the players try.
        facts: folly
        weight: 2
      - The owner wants it known that nobody ever asked, and will leave it outside for 2 nobles under a stone.
      - It is given for the truth about what it is for, and the owner will know a lie.
      - text: >-
          The owner will give it to anyone who will sit for an hour by a crack in the ground, and say honestly whether they hear it too.
          They do, and must Resist or lose all HP.
        facts: dread
        weight: 3
      - text: The owner has a sore that has begun to whisper, and will give it to whoever cuts the thing out, with a Heal roll.
        facts: dread
        weight: 3
      - text: The owner asks only for a lock of hair from each of them, and will not say who wants it. The cult will then know their names.
        facts: dread
        weight: 3
      - text: >-
          The owner thrusts it on them, and will not take it back. Something has come scratching for it every night, and will now come to
          the party, who must Resist or get no rest.
        facts: dread
        weight: 3
      - text: The owner has lost someone to the mountain, and will give it for a promise to bring back the body, or a button.
        facts: sorrow
        weight: 3
      - text: The owner has a grave to dig and cannot face it. It is two hours' work, and somebody should say a few words.
        facts: sorrow
        weight: 3
      - text: The owner has not dared to open a letter, for six years. It goes to whoever reads it out, and the news is bad.
        facts: sorrow
        weight: 3
      - text: The owner will part with it after telling the whole story of a marriage, which takes two hours.
        facts: sorrow
        weight: 3
      - text: >-
          The owner has dreamed of the party every night for a year, and has it wrapped and ready. All that is asked is to hear
          how the dream ends.
        facts: wonder
        weight: 3
      - text: The price is one happy memory, which the owner draws out on a spindle. The player says what is lost.
        facts: wonder
        weight: 3
      - text: The owner wants a flask of the air from inside the mountain, and will lend it on that promise.
        facts: wonder
        weight: 3
  temple-buyer:
    title: Who would buy an idol
    secret: true
    rows:
      - text: The mint at Bogfort will melt it, ask nothing, and keep nine parts in ten. The coins are always slightly damp.
        facts: piece taken
      - text: The bishop will pay a tenth of its worth to have it destroyed, and will then keep it in his bedroom.
        facts: not sorrow, not bishop marches
      - A banker from the lowlands will give a tenth in coin and the rest in paper. The bank fails within the year.
      - text: The Upland Court declares it treasure trove, and awards the finders a tenth and a dinner.
        facts: not dread
      - A polite foreigner with wide, unblinking eyes has a tenth of its worth ready in pearls, and a ship waiting.
      - The goldsmiths' guild will pay a tenth of its worth to have it buried again before it ruins the price of gold.
      - text: A duke wants it for a fountain, and offers a tenth down and a ruined castle for the balance.
        facts: folly
        weight: 2
      - text: A rival congregation offers a tenth of its worth, and a promise that the party will be eaten last.
        facts: folly
        weight: 2
      - The hospice at Witch Pass will raise a tenth of its worth to have it made into bells, which ring by themselves at high tide.
      - A mercenary captain offers a tenth of its worth now, or to come back with a company and take it for nothing.
      - A showman will pay a tenth of its worth, and take it round the fairs. Every town that it visits gets a cult.
      - Provost Tschudi of Bogfort can find a tenth of its worth within the week, and does not seem surprised to see it.
      - text: Nine villages club together to offer a tenth of its worth, on condition that it is dropped on a tenth village.
        facts: folly
        weight: 2
      - text: A tenth of its worth is found on the party's beds one morning, wet, with a note of where to leave it. The door was bolted.
        facts: dread
        weight: 3
      - text: The governor of an orphanage offers a tenth of its worth. The children have been drawing it for months.
        facts: dread
        weight: 3
      - text: >-
          A surgeon will pay a tenth of its worth to open it. The party is asked to stay in town until he has, in case it needs
          holding down.
        facts: dread
        weight: 3
      - text: A countess will sell all that she has to raise a tenth of its worth. She has been told that it can bring back her son.
        facts: sorrow
        weight: 3
      - text: The families of those whom the cult took can raise a tenth of its worth by selling their farms. They want to watch it melt.
        facts: sorrow
        weight: 3
      - text: An old king, who is going blind, offers a tenth of its worth to have one thing bright enough to see.
        facts: sorrow
        weight: 3
      - text: An observatory will pay a tenth of its worth to beat it into a mirror, in which they expect to see the other side of the sky.
        facts: wonder
        weight: 3
      - text: A woman comes up the river on a barge drawn by seals, with a tenth of its worth in amber. She calls it by a pet name.
        facts: wonder
        weight: 3
      - text: >-
          A shipwright offers a tenth of its worth, for a figurehead. The ship will never need a wind, and the party may have the
          first voyage.
        facts: wonder
        weight: 3
