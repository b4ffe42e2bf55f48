# Every idol is a different problem in haulage. Its `tackle` lies at an outpost in the valley.
records:
  temple-idols:
    title: Idols
    secret: true
    fields: {name: text, kg: integer, seen: text, fixed: text, trouble: text, cut: text, tackle: text, remedy: text, rumour: text}
    rows:
      - name: the Squatting God
        kg: 480
        seen: Cthulhu squats on a block with his claws on his knees, all in gold. He has the look of someone about to stand up.
        fixed: >-
          It is the plug of a steam vent. Lift it, and in one turn the room is scalding, for 1d3 hits a round. The steam
          then takes one more room each turn, unless something as big is put in the hole.
        trouble: It hates to go downhill. Each hex farther from the temple adds 40 kg to its weight, though not to its worth.
        cut: The cut bleeds brine, and the piece crawls back at a walking pace whenever it is not watched.
        tackle: a blindfold of woven lead
        remedy: With its eyes covered it cannot tell which way it is going, and gains no weight.
        rumour: They've a strip of lead cloth over there, left by a monk. He said it was for something that shouldn't see the view.
      - name: the Hanged Moon
        kg: 320
        seen: A gold ball of wings and feelers hangs from the roof on three chains, turning slowly, with one eye open.
        fixed: >-
          It hangs 10 metres up, over a shaft. Each chain takes a turn and a Tinker roll to part. With one gone it swings;
          with two gone it strikes the wall like a gong; with three it goes down the shaft, unless it is roped.
        trouble: It is round. On any failed Haul roll it gets away, and rolls to the lowest hex next door. Those below Dodge or take 2d6 hits.
        cut: It is hollow and full of the sea. The jet deals 1d6 hits, and does not stop for a week.
        tackle: a hay net of ship's cable
        remedy: Slung in the net it can be lowered safely, and cannot roll.
        rumour: They have a hay net there that would hold a bull. Made by a sailor, and he wouldn't say what he'd caught in it.
      - name: the Dreamer
        kg: 600
        seen: Cthulhu lies curled on his side on a stone bed, two metres of gold, with a feeler in his mouth. His ribs move.
        fixed: >-
          Nothing holds it down. But it is asleep, and every jolt or shout is a Sneak roll. On the third failure it screams
          until it is sung to, and everything in the temple comes.
        trouble: Its dreams leak. At noon each bearer must Resist or sleep for 1d3 hours, and wake with wet hair.
        cut: It screams, as above, and the cutter has the same wound by morning, for 1d3 IP.
        tackle: a musical box with a coral handle
        remedy: While someone turns the handle, it neither wakes nor dreams.
        rumour: There's a musical box there that put a whole wedding to sleep. It came off the mountain in a flood.
      - name: the Advocate
        kg: 280
        seen: A gold Cthulhu the size of a child stands in a pulpit, with one claw raised as if to make a small point.
        fixed: >-
          Four bolts hold it, a turn's work each. It talks pleasantly throughout, and offers to keep its voice down in
          return for being told one shameful thing by each of the party.
        trouble: Each night it tells one bearer, privately, what the others are planning. It begins with who knew about it all along.
        cut: Every piece talks. Coins struck from it give evidence.
        tackle: a scold's bridle of cold iron
        remedy: Bridled, it can only hum reproachfully.
        rumour: They keep an iron gag there with eight little sleeves to it. Nobody has ever had a face that it fitted.
      - name: the Ember
        kg: 400
        seen: Cthulhu rises from a basin of coals with his wings spread. The gold is dull red at the edges, and the air over it shakes.
        fixed: >-
          It stands free, but a touch deals 1d3 hits and rope burns through in a round. A dozen buckets of water cool it for
          a turn, with a bang that brings a wandering monster.
        trouble: It never stays cool. It fires a sledge in one hex, sinks into ice, and leaves a line of smoke that anyone can follow.
        cut: It is molten inside. Whoever breaks the skin must Dodge or take 2d6 hits, and a tenth of it runs away down the cracks.
        tackle: a founder's quilt of stone wool
        remedy: Wrapped in the quilt it is merely warm, and pleasant to sleep against.
        rumour: They've a blanket there that they wash by throwing it in the fire. A bell founder left it to pay his bill.
      - name: the Pillar
        kg: 720
        seen: A gold Cthulhu three metres tall stands with bowed head and lifted arms. A great spur of the roof rests on his palms.
        fixed: >-
          It really is holding up the roof. Without a prop, the room falls in 1d6 rounds after it is moved, for 3d6 hits,
          and one more room falls each turn.
        trouble: Its arms are up. It goes through a doorway, or a hex of forest, only with a Haul roll and a turn of advice from everyone.
        cut: Each piece cut off brings down a rock on the cutter, indoors or out. Dodge, or take 1d6 hits.
        tackle: a pair of miner's screw jacks
        remedy: The jacks will hold the roof for a day. They weigh 15 kg each.
        rumour: They have the two jacks there that held up the Crannock mine while ninety people crawled out.
      - name: the Bridegroom
        kg: 360
        seen: A slim gold Cthulhu sits on one half of a double throne, in a crown of dead flowers, holding out a ring.
        fixed: >-
          No force will shift it while the other seat is empty. Once someone has sat there and taken the ring it can be
          lifted, and that person is married.
        trouble: It is jealous. Whoever helps, heals or touches the spouse must Dodge or have an accident, for 1d6 hits.
        cut: The spouse takes 1 IP for each cut, wherever they are.
        tackle: a blank annulment, sealed by the bishop
        remedy: Filled in and read aloud, it frees the spouse. The idol weeps a noble's worth of gold a day thereafter.
        rumour: Somebody there won an annulment at cards, signed and sealed with the names left out. It's been offered round at every wedding since.
      - name: the Drowned King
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
        kg: 520
        seen: A gold Cthulhu broods on a nest of gold. All over its back cling copies of itself, the size of frogs.
        fixed: >-
          The little ones hold on to the floor. There are sixty, each worth 20 nobles, and each takes a round to prise up.
          Any that is put down runs back and takes hold again.
        trouble: It drops a little one in every hex, which sits in the path and cheeps until the cult comes for it.
        cut: All the little ones attack, as a rat swarm with armour 3.
        tackle: a lodestone as big as a loaf
        remedy: The little ones take it for their mother, let go of everything else, and cling to it quietly.
        rumour: There's a black stone there that pulls the nails from your boots. Ducklings follow it about.
      - name: the Host
        kg: 560
        seen: A fat gold Cthulhu reclines at a stone table, mouth open. The mouth is polished bright, and is about the size of a head.
        fixed: >-
          Its tail goes through a ring in the floor, and uncurls only while it is chewing. A day's food keeps it busy for
          one round, and getting it clear takes six.
        trouble: It must have a day's food in every hex. If it gets none it helps itself, and the nearest bearer must Dodge or take 1d6 hits.
        cut: It bites the tool in half, and then, on a failed Dodge roll, the hand, for 1d6 hits.
        tackle: a cheese of legendary hardness
        remedy: The cheese lasts it a week. It weighs 20 kg, and has seen off three sieges.
        rumour: They've a cheese there that was made for a coronation, four kings ago. They use it to chock the cart.
      - name: the Bashful God
        kg: 360
        seen: A gold Cthulhu stands with his wings wrapped round him and his claws over his face. One eye shows between them.
        fixed: >-
          It cannot be budged while anyone is looking at it. With every eye shut it lifts easily, but each room crossed in that way
          takes a Dodge roll from the leading bearer.
        trouble: A glance stops it dead, on somebody's foot, for 1d3 hits. Every creature met on the way will want to look.
        cut: It blushes to a dull red, and the axe and the hand take 1d3 hits. The piece can never be found when it is wanted.
        tackle: a bathing tent on poles
        remedy: Inside the tent it cannot be seen, and goes along quite happily. The poles serve for carrying.
        rumour: They've a striped tent there with no floor, that a duchess used for getting into the lake.
      - name: the Weathercock
        kg: 300
        seen: A gold Cthulhu balances by one claw on a tall iron spike, with his wings out. He swings round to point at you.
        fixed: >-
          It lifts off the spike, 6 metres up, with a Climb roll and a Haul roll. It always faces whoever most wants it, and
          turns hard enough to knock a bearer down.
        trouble: It draws lightning. Roll a d6 in each hex, and on a 1 whoever is nearest must Dodge or take 2d6 hits.
        cut: A gale blows out of the cut for a turn, putting out lights and slamming every door in the place.
        tackle: a long copper chain
        remedy: With the chain trailing behind, the lightning goes to ground, and only cooks the grass.
        rumour: They took a copper chain off the old steeple, and the steeple burnt down that same week.
      - name: the Usurer
        kg: 400
        seen: A lean gold Cthulhu sits at a stone counter, with one palm out. Coins are sunk in him like currants.
        fixed: >-
          It comes away for a deposit. Something worth 20 nobles must be put in its hand, where it slowly sinks in.
        trouble: It charges by the hex. Each takes a tenth of the coin that the bearers have, and when that is gone, a tooth each.
        cut: The piece is a loan. In a week the cutter must return twice the weight, in gold or in person.
        tackle: a bankrupt's certificate
        remedy: Whoever holds it cannot be charged, and the idol sulks. It covers everyone on the same rope.
        rumour: There's a man there with a paper that says nobody can ever ask him for money again. He's had it framed.
      - name: the Twins
        kg: 640
        seen: Two gold Cthulhus sit back to back, exactly alike, with their feelers plaited together.
        fixed: >-
          They are one casting, and each has hold of a ring in the floor. Either lets go if it is praised, and grips again on hearing
          the other praised. It takes two flatterers, whispering, and two Parley rolls.
        trouble: Each wants to go in front. Unless it is turned round in every hex, with a Haul roll, the one behind digs in its heels.
        cut: The other one screams, and will not stop until it has been cut to match.
        tackle: a barber's great mirror
        remedy: With the mirror lashed on at the back, each believes that it is leading.
        rumour: They've a looking glass there as big as a door. It came up on a mule, and the mule has been vain ever since.
      - name: the Sieve
        kg: 440
        seen: A gold Cthulhu stands in a stone tray, pierced all over with tiny holes. Gold dust trickles out of him and climbs back up his legs.
        fixed: >-
          The tray is part of the floor. Lifted out of it, the idol begins to run away like an hourglass, and the dust sets off home.
        trouble: It loses 20 kg in every hex, in a glittering thread that leads straight from the temple to the party.
        cut: The piece falls to dust, and gets into the cutter's lungs. Endure, or lose 1d3 IP and sneeze a noble.
        tackle: a barrel of cobbler's wax
        remedy: An hour's work with warm wax stops every hole. It must then be kept out of the sun.
        rumour: They've a whole barrel of wax there, from when the cobbler meant to make the road waterproof.
      - name: the Piper
        kg: 340
        seen: A gold Cthulhu sits cross-legged, with a feeler in each hole of a gold bagpipe. The bag is slowly filling.
        fixed: >-
          It is not fixed at all, but any pressure on the bag sounds it. Lifting it in silence takes a Tinker roll, and so does each
          doorway.
        trouble: It plays whenever it is jolted. Every encounter roll succeeds on 1 to 3, and whatever comes is dancing and furious.
        cut: It lets out a drone that goes on for an hour. All who hear must Resist or march in step to the sanctum.
        tackle: a set of eight great corks
        remedy: Corked, it swells a little in each hex and makes no sound. Stand well back to uncork it.
        rumour: They've eight corks there as big as loaves, in a case, and a note saying "You will know when."
      - name: the Anchor
        kg: 680
        seen: A gold Cthulhu hangs head down with his arms curved out like flukes. A chain goes up from his tail, into the roof, and is taut.
        fixed: >-
          The chain takes three turns with a file, or one spell. Something very large is moored to the other end, a long way
          overhead, and begins to drift.
        trouble: It catches on everything. Leaving any hex of forest or mountains takes a Haul roll, and a failure costs 2 more points.
        cut: Someone far above gives two tugs, and then lets down a boat hook. Dodge or take 1d6 hits.
        tackle: a pair of oxhide sheaths
        remedy: With its flukes sheathed it slides like a sledge, and needs no other.
        rumour: They've two leather things there like slippers for a plough. A sailor ordered them, and kept looking up.
      - name: the Changeling
        kg: 240
        seen: A gold infant Cthulhu lies in a stone crib, holding up its arms. It is the size of a calf.
        fixed: >-
          It wants to be picked up. It then holds on to whoever did so, who must Endure or take 1d3 hits, and cannot be put down
          without a Parley roll.
        trouble: It is growing. It gains 40 kg each dawn, all of it lead, and howls at night unless it is walked up and down.
        cut: It cries for its parent. The ground shakes, and a wandering monster comes at once.
        tackle: a teething ring of whalebone
        remedy: With the ring in its beak it lets go, keeps quiet and stays the same size.
        rumour: They use a bone ring there as a horse collar. It has tooth marks in it, from the inside.
      - name: the Judge
        kg: 520
        seen: A gold Cthulhu sits in a high chair, in a wig of his own feelers, with a black cloth folded ready on his knee.
        fixed: >-
          It will rise only when a case has been heard. Somebody must be accused of something true, and defended with a Parley roll. If
          that fails, the sentence is 1d6 hits.
        trouble: It weighs 40 kg more for each lie told within its hearing, and takes the weight off for each confession.
        cut: That is contempt. The cutter cannot speak until they have spent a night locked up.
        tackle: an usher's black rod
        remedy: Rap it three times and cry "All rise", and the idol gets up and walks for one hex. It works three times a day.
        rumour: They've a black stick there from the old assizes. Bang it on the floor and you can't help standing up.
      - name: the Moth
        kg: 280
        seen: A gold Cthulhu clings high on the wall with his wings spread flat, furred with gold dust, just above the biggest lamp.
        fixed: >-
          No lever will shift it. If every other light is put out, it flutters down to the one that is left, and whoever holds that must
          Dodge or take 1d6 hits.
        trouble: After dusk it drags its bearers towards the brightest light in sight, which is usually the volcano, at a hex an hour.
        cut: The dust gets everywhere. The cutter glitters for a month, cannot Sneak, and is followed by bats.
        tackle: a lighthouse keeper's lantern
        remedy: It outshines the mountain. By night the idol will crawl after it unaided, a hex in two hours.
        rumour: They've a lamp there that came from the coast. They lit it once, and the cocks crowed in three parishes.

tables:
  temple-asking:
    title: What is asked for the tackle
    secret: true
    rows:
      - The price is 3 nobles, until they guess what it is wanted for. Then it is a twentieth.
      - It goes to whoever throws a large cousin (FC 2) in two falls out of three.
      - They will lend it against a hostage, who will be well fed and made to work.
      - They will trade it for a cultist's robe, having a score of their own to settle.
      - It was promised to ${captain} for 5 nobles, to be fetched on the fourth day. They could be outbid.
      - They will give it to anyone who carries a letter to ${captive} and swears not to read it. It is a bill.
      - They will part with it for a day's work, as they are short-handed since the hired hand went up the mountain.
      - A visiting grandchild has adopted it and will have to be bargained with. The child wants a real sword.
      - It is free to anyone who gets back the 6 nobles that ${spy} owes them.
      - They think it lucky, and will stake it only on a throw of dice, against the party's best weapon.
      - They will swap it for the party's mule, or failing that for everybody's boots.
      - It is propping up the roof. They will let it go when something else is.
      - They have lost a dog near the temple, and will give it for the dog.
      - It goes to anyone who can make the old aunt in the corner laugh. She has not since the old duke's funeral.
      - They will hire it out at a noble a day, and send a nephew along to see that it is not scratched.
      - They want it known that they were never asked, and will leave it by the gate at dusk for 2 nobles under a stone.
      - It comes with a niece of fourteen, who wants to be an adventurer. It is both or neither.
      - They will give it for the truth about what it is for, and will know if they are not getting it.
  temple-buyer:
    title: Who would buy an idol
    secret: true
    rows:
      - The mint at Bogfort will melt it and ask nothing, for nine parts in ten. The coins are always slightly damp.
      - The bishop will pay a tenth of its worth to have it destroyed, and will then keep it in his bedroom.
      - A banker from the lowlands will give a tenth in coin and the rest in paper. The bank fails in the spring.
      - The Upland Court declares it treasure trove, and awards the finders a tenth and a dinner.
      - A polite foreigner with wide, unblinking eyes has a tenth of its worth ready in pearls, and a ship waiting.
      - The goldsmiths' guild will pay a tenth of its worth to have it buried again before it ruins the price of gold.
      - A duke wants it for a fountain, and offers a tenth down and a ruined castle for the balance.
      - A rival congregation offers a tenth of its worth, and a promise that the party will be eaten last.
      - The hospice at Witch Pass will raise a tenth of its worth to have it made into bells, which ring by themselves at high tide.
      - A mercenary captain offers a tenth of its worth now, or to come and take it for nothing in the spring.
      - The knockers will pay a tenth of its worth in silver, to put it back in the ground where it belongs.
      - A showman will pay a tenth of its worth, and take it round the fairs. Every town that it visits gets a cult.
      - Provost Tschudi of Bogfort can find a tenth of its worth by Saturday, and does not seem surprised to see it.
      - Nine villages club together to offer a tenth of its worth, on condition that it is dropped on a tenth village.
