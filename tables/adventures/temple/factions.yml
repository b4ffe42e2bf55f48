# Everyone besides the cult's leader who wants something. No text gives a pronoun to a rolled person.
# `as` and `creature` name the monster whose figures someone has. The moves of the rivals and the old neighbour fall on
# any plot's calendar, so they stay outside the temple, close no way, and touch nobody who has a name.
facts:
  strange deputy: The deputy has no ordinary past, and so no twin or childhood friend.

records:
  temple-deputies:
    title: The leader's right hand
    secret: true
    fields: {name: text, tie: text, look: text, turn: text, as: {refers_to: monsters, default: cultist}}
    rows:
      - name: the true believer
        tie: doubts
        look: is young, shaven and never blinks
        turn: suspects that the leader's faith is weak, and given any proof will turn on the leader
        as: zealot
      - name: the bookkeeper
        tie: robs
        look: has inky cuffs and a ring of keys that open nothing
        turn: has been filing gold off the idol, and will do a great deal to avoid an audit
        facts: not dread, not hot idol, not idol aloft, piece taken
      - name: the lover
        tie: adores
        look: is large and slow, and smells of violets
        turn: fears that the rite will kill the leader too, and will help anyone who promises to prevent that
        facts: not rite done
      - name: the founder's child
        tie: resents
        look: wears vestments made for someone taller
        turn: was passed over, and will call off the guard of any one room for those who promise a vacancy
        facts: not new cult, not old cult
      - name: the informer
        tie: spies on
        look: is the loudest at prayers
        turn: was planted by the Upland Court nine years ago, has had no orders since, and longs to be relieved
        facts: not new cult, not dread, recruits
      - name: the gaoler
        tie: lies to
        look: has a broken nose and carries a covered dish
        turn: has grown fond of the prisoner, and is looking for a substitute of about the same size
        as: zealot
        facts: not rite done, not prisoner sealed
      - name: the coward
        tie: dreads
        look: wears two amulets, of different religions
        turn: joined for the company, never thought that it would come to this, and surrenders if spoken to firmly
        facts: not dread, recruits
      - name: the scholar
        tie: corrects
        look: has a squint and a satchel of notes
        turn: believes that one word of the rite is mistranslated, and will tell everything to anyone who listens
      - name: the changeling
        tie: will replace
        look: is very smooth, and leaves damp prints on chairs
        turn: came up the vent last year in the real deputy's clothes, and can be bought with fresh fish
        facts: strange deputy
        as: zealot
      - name: the old soak
        tie: covers for
        look: has a purple nose and a fine voice
        turn: has run everything for years without thanks, and will change sides for a bottle and a kind word
        facts: not dread, not fasting
      - name: the parent
        tie: mothers
        look: is stout and grey, with a shawl over one arm in case of draughts
        turn: came only to see that the leader eats properly, and would end the whole thing if it were shown to be bad for the chest
        facts: folly, strange deputy, not leader has no kin, not fasting
      - name: the hangman
        tie: measures
        look: has soft hands and a length of cord to fidget with
        turn: is a hired professional, has not been paid for months, and will down tools if reminded of it
        as: zealot
        facts: not dread, not born to it
      - name: the rival prophet
        tie: upstages
        look: has a taller hat than is strictly allowed
        turn: has had a revelation that the date is wrong, and wants only a small disaster to prove it
        facts: folly, not rite done
      - name: the convert
        tie: bores
        look: has shining eyes and a bag of tracts
        turn: has been through five religions in four years, and is ripe for a sixth
        facts: folly, recruits
      - name: the creditor
        tie: duns
        look: is dressed for town, and holds a handkerchief to the nose
        turn: has lent the cult a fortune, has just learnt what happens to debts when the world ends, and is thinking hard
        facts: folly
      - name: the sleepwalker
        tie: dreams for
        look: goes about with both eyes shut and never bumps into anything
        turn: has been asleep for three years, and if woken is a horrified cobbler who knows every door
        facts: strange deputy, recruits, not dread
      - name: the poisoner
        tie: is dosing
        look: is attentive, and always brings the leader's cup in person
        turn: needs another month for the stuff to work, and will help anyone who can put off the rite
        facts: not rite done, not fasting
      - name: the hostage
        tie: is pledged to
        look: wears a thin gold chain on one ankle
        turn: was once meant for the knife, talked fast, and would do anything for the prisoner short of changing places
        facts: not new cult
      - name: the steward
        tie: nags
        look: carries a slate, and sighs
        turn: cares only that things are tidy, and will sign out anything at all to a person with the right docket
        facts: not dread
      - name: the old flame
        tie: jilted
        look: is handsome in a ruined way, and wears a pressed flower
        turn: once jilted the leader, and believes that an apology would stop all this, but will not go first
        facts: not dread, not young leader
      - name: the bereaved
        tie: clings to
        look: wears a child's cap pinned inside one sleeve
        turn: was promised the child back, and will turn on the cult if made to see that it was a lie
        facts: not folly
      - name: the surgeon
        tie: cuts for
        look: has very clean hands, and looks at your joints
        turn: wants to know what is inside people who have been touched by the god, and will trade any secret for a volunteer
        as: zealot
        facts: not folly
      - name: the tongueless
        tie: listens for
        look: has no tongue, and writes on a slate in a lovely hand
        turn: gave it freely, has regretted it every day since, and will help anyone who waits for the whole sentence
        facts: not folly
      - name: the next
        tie: waits on
        look: is already growing something under the collar, and strokes it
        turn: knows that the god will discard the leader, and would gladly see that hurried
        as: zealot
        facts: not folly
      - name: the nurse
        tie: pities
        look: is grey with tiredness, and smells of liniment
        turn: stays only for the sick and the simple among the cult, and will lead them out if promised that nobody will hang
        facts: not folly
      - name: the sergeant
        tie: guards
        look: stands very straight, and notes where your hands are
        turn: believes none of it, but swore an oath, and will stand aside at once if released from it by the leader, even through a trick
        as: zealot
      - name: the listener
        tie: hears for
        look: keeps one ear to the wall, even while talking
        turn: has heard the god sing, once, and will follow anyone who can hum three notes of it
      - name: the mapmaker
        tie: charts for
        look: has a coastline inked over both arms, and it moves
        turn: wants only to see that shore, and will leave with anyone who says that they are going to the sea
      - name: the accuser
        tie: watches
        look: never raises a voice, and is never interrupted
        turn: has had four members drowned for doubting, and will believe any charge against any other
        as: zealot
        facts: not folly
      - name: the debtor
        tie: owes
        look: has a rope burn round the neck, long healed
        turn: was cut down alive by the leader, and will do anything at all that does not harm that one person

  temple-rivals:
    title: Others who want the gold
    secret: true
    fields:
      name: text
      role: text
      woman: {type: boolean, default: false}
      band: text
      creature: {refers_to: monsters}
      number: integer
      as: {refers_to: monsters}
      look: text
      trick: text
      plan: text
      offer: text
      camp: text
      first-move: text
      last-move: text
      rumour: text
    rows:
      - name: the Free Company of the Goose
        role: unpaid captain
        band: mercenaries
        creature: soldier
        number: 5
        as: soldier
        look: has a gouty foot, and a goose that is consulted on tactics
        trick: Moves at half speed, and cannot be surprised while the goose lives.
        plan: They are owed two years' pay, and mean to go in by the front door in good order.
        offer: They will fight for a half share, on a written contract, and keep to its exact words.
        camp: Tents stand in a ruled line behind a ditch. The goose is sentry, and cannot be sneaked past.
        first-move: buy half of the village's flour, and pay in receipts
        last-move: march to the foot of the mountain, and stand there in ranks, waiting for a better plan
        rumour: There are pikes camped out there, and no war. They asked the smith how much a wagon axle will take.
        facts: not dread
      - name: the Poor Sisters of Saint Barbara
        role: false abbess
        band: robbers in wimples
        creature: bandit
        number: 6
        as: bandit
        look: has a gentle voice and knuckles like walnuts
        trick: A first blow struck from behind a blessing always surprises.
        plan: They have a keg of blasting powder in a reliquary, and no clear idea of how much to use.
        offer: They will lend a keg of powder (4d6 hits, or one wall) for first pick of the loot, and take second pick too.
        camp: Habits are drying on a line, next to a razor strop. Somebody is being taught a hymn, with threats.
        first-move: go round the village collecting for the poor, and take the candlesticks
        last-move: try a pinch of their powder on the mountainside, and are deaf for the rest of the day
        rumour: Those nuns out there are very devout. I saw one carry a calf under each arm.
        facts: folly
      - name: the Society for Useful Knowledge
        role: antiquary
        band: scholars, with a hired escort
        creature: soldier
        number: 3
        as: herder
        look: wears three pairs of spectacles and labels everything
        trick: Is too interested to be frightened, and is expert in Lore.
        plan: They regard the cult as a charming survival, and expect to get the idol for some beads.
        offer: They will pay 2 nobles for each room accurately described, and publish it as their own work.
        camp: A striped pavilion has a carpet, a bath and a packing case of ominous size, already addressed.
        first-move: put up a notice offering a noble for "curious traditions"
        last-move: set out chairs on the mountainside, to observe
        rumour: There's gentry camped out there who'll pay you to be measured. They've a crate with them you could keep a bull in.
        facts: folly, not rivals steal
      - name: the Gallowglass Cousins
        role: elder
        band: one large family
        creature: bandit
        number: 7
        as: bandit
        look: is tiny, ancient, and carried in a creel by the largest grandson
        trick: Fights by way of the grandson underneath, and surrenders if he falls.
        plan: They never go underground. They wait for others to bring things out, and meet them on the path.
        offer: They will be wonderfully helpful with directions, food and a sledge, and ask for nothing.
        camp: A stolen bullock turns on a spit. Everyone has the same ears, and is delighted to see you.
        first-move: set a child to follow the party, openly, eating an apple
        last-move: dig a pit on the way down from the temple, and sit behind it
        rumour: That family is back, out there. They've never done a day's work, but they always turn up when somebody else has.
        facts: not dread, not rivals steal
      - name: the Order of the Dry Rock
        role: last grand master
        band: the last of a holy order
        creature: soldier
        number: 3
        as: knight
        look: is seventy, and has vowed never to kneel until it is done
        trick: Once knocked over, regards the vow as broken and gives up.
        plan: They mean to kill everyone in the temple, prisoners included to be safe, and tip the idol into the crater.
        offer: They will go first through any door, for those who swear to take nothing.
        camp: A row of graves has been dug in advance, with one for each of the company and several spare.
        first-move: take down the name of everyone in the village, for burning later
        last-move: fire the farms at the foot of the mountain
        rumour: Some holy warriors are out there, fasting. They asked how many live in the village, and how well it would burn.
        facts: not rivals steal
      - name: the Deep Level Partnership
        role: mine captain
        band: miners
        creature: bandit
        number: 6
        as: bandit
        look: is blue with old coal scars, and tastes rocks
        trick: Can bring down any one doorway in a round.
        plan: They mean to tunnel to the idol from their camp, and have badly misjudged the distance.
        offer: They will trade a winch and their labour for a quarter share.
        camp: A spoil heap is badly disguised as a haystack. From under it comes a steady tapping.
        first-move: buy candles in the village by the sackful
        last-move: strike hot water, and give up their tunnel
        rumour: Those people out there say they're digging a well. It's the first I've seen that goes sideways.
      - name: the Incomparable Zanetti Troupe
        role: ringmaster
        band: tumblers
        creature: bandit
        number: 5
        as: bandit
        look: has a waxed wig and has never been seen to stop smiling
        trick: On winning a round, may take the loser's weapon in place of damage.
        plan: They have a plaster idol, gilded, and mean to exchange it for the real one during a performance.
        offer: They are two short for their act, and will split evenly with any who join it.
        camp: Painted wagons stand round a tightrope. Something large under a sheet is being touched up.
        first-move: give a show in the village, and go through everyone's luggage in the interval
        last-move: offer a show at the gate, and are turned away
        rumour: There's a circus out there that has been a fortnight in a place with no audience.
        facts: folly, wagons
      - name: the Revenue
        role: assessor of taxes
        band: tax collectors
        creature: soldier
        number: 4
        as: herder
        look: is mild, grey and has never been successfully lied to
        trick: Whoever would strike first must Resist, or remember something undeclared and stop.
        plan: The temple has never paid hearth tax on the volcano. They have come to distrain.
        offer: They will swear the party in as bailiffs, at a twentieth of all that is recovered, before tax.
        camp: A folding desk stands in the open, with a barrier across the path beside it.
        first-move: list everything that the party owns, so as to know later what is new
        last-move: set up a desk at the foot of the mountain, and claim a tenth of whatever comes down
        rumour: Don't go that way with anything you're fond of. There's a desk.
        facts: folly, not rivals steal
      - name: the Widows of Silberloch
        role: treasurer
        woman: true
        band: miners' widows
        creature: bandit
        number: 8
        as: bandit
        look: is in deep black, and carries a list
        trick: Anyone who would strike a mourner must first Resist.
        plan: Their husbands died digging gold that was sold to this mountain. They have worked out what is owed, and have brought handcarts.
        offer: They will nurse, cook and carry for anyone who takes a wage and not a share.
        camp: Black washing hangs in rows. A kettle is on, and somebody is putting an edge on a coal shovel.
        first-move: call on every house in the village, and learn everything
        last-move: climb to within sight of the gate, and read out their husbands' names until dark
        rumour: There's a lot of women in black camped out there. They say it's an outing.
      - name: the Heirs of Baron Stoss
        role: family solicitor
        band: cousins
        creature: bandit
        number: 5
        as: herder
        look: is worn to a thread, and sleeps with the will
        trick: Can set any two of the cousins fighting with a word.
        plan: The estate goes to whichever of them first lays a hand on the idol. They go everywhere together, watching each other.
        offer: Each will privately offer 20 nobles to have the others delayed.
        camp: Several tents have been pitched as far apart as the ground allows. Each has its own fire and its own food taster.
        first-move: each hire a guide in the village, and each bribe the others' guides
        last-move: race for the mountain, and spend the day tripping each other
        rumour: That family out there is devoted. If one gets up in the night, they all do.
        facts: folly
      - name: the Brothers of the Pure Flame
        role: master
        band: apprentice alchemists
        creature: herder
        number: 4
        as: herder
        look: has no eyebrows and a slight green glow
        trick: Throws one flask a fight, for 1d6 hits that ignore armour.
        plan: They have a method for turning gold into lead, and need a large sample to prove it.
        offer: They will trade an acid that eats any lock for a promise of filings, and then they will want the rest.
        camp: A ring of scorched grass surrounds a tent with no top. Everyone is lying down with their fingers in their ears.
        first-move: turn the chapel's candlesticks into lead, as a free demonstration
        last-move: blow up their own camp
        rumour: I sold those scholars out there an egg, and they paid in gold, and by the time I got home it wasn't.
        facts: folly
      - name: the Kirkmatt Ringers
        role: tower captain
        band: bellringers
        creature: bandit
        number: 6
        as: bandit
        look: is deaf, exact and enormously strong in the arms
        trick: Is proof against anything that has to be heard.
        plan: They want a gold tenor bell, so as to be one up on Crannock. They have dug the casting pit already.
        offer: They are the best rope handlers in the Uplands, and count double as bearers for anyone who will give them half.
        camp: People stand in a circle, pulling on ropes that are not there and counting. Behind them is a very deep hole.
        first-move: borrow every ladder in the village
        last-move: light their furnace, which can be seen from every hex
        rumour: Those folk out there asked what note I thought a squid would give.
        facts: folly
      - name: the Previous Party
        role: self-appointed leader
        band: adventurers
        creature: soldier
        number: 3
        as: soldier
        look: has the same gear as one of the characters, but newer
        trick: Carries a draught that restores 1d6 IP.
        plan: They heard of the gold a month ago, and have been arguing ever since about the marching order.
        offer: They will swap 30 metres of rope and a lantern for somebody to go in front.
        camp: Bedrolls lie round a long pole and a small new grave. A voice is saying, "But what if we set fire to it?"
        first-move: start a fight at the inn
        last-move: get as far as the gate, and go back for more rope
        rumour: We had some like you through last week. They searched my henhouse for secret doors.
        facts: folly
      - name: the Embassy of the Coast
        role: ambassador
        band: wet, silent footmen
        creature: bandit
        number: 4
        as: soldier
        look: is muffled to the eyes, which do not close, and is sponged hourly
        trick: Loses 1 IP for each hour that passes without a sponging.
        plan: They say that their own congregation only lent the idol, and have come about it in person.
        offer: They will pay a tenth of the idol's worth in pearls, and regard the local cult as dangerous amateurs.
        camp: A closed coach stands in a pond, with the blinds down. The horses have been left to find their own way home.
        first-move: buy all the salt in the village, and a bath
        last-move: walk into the nearest stream and stand there, up to the eyes, waiting
        rumour: The foreigner out there ordered a dozen trout, and sent back the ones that were dead.
        facts: wagons
      - name: the Mountaineering Club
        role: president
        band: gentlefolk
        creature: herder
        number: 5
        as: herder
        look: has a peeling nose and seven fingers
        trick: Never needs to roll to Climb.
        plan: They have climbed everything else, and want the idol to put on the summit, which is two metres short of a record.
        offer: They will lend ropes and pulleys to anyone who will carry the idol to the summit first.
        camp: There are a flag, a hip bath and a great many hampers. Somebody is climbing a boulder by its hardest side.
        first-move: hire every porter in the village, at double the rate
        last-move: reach the summit, plant a flag, and come down again for tea
        rumour: They go up the hills out there and then they come down again. There's nothing up there; I asked.
        facts: folly
      - name: the Tooth Drawers' Guild
        role: grand extractor
        band: barbers
        creature: bandit
        number: 5
        as: bandit
        look: has a dazzling yellow smile, and looks at your mouth while you talk
        trick: Anyone injured must Endure or lose a tooth and the next round.
        plan: They mean to take it a little at a time, with small drills, and to be gone before it feels anything.
        offer: They will trade a jar of sleeping vapour, enough for one room, for a turn alone with the idol.
        camp: A chair with straps stands under a striped awning. A drummer is practising, to cover the noise.
        first-move: offer free inspections in the village, and ask questions of people who cannot refuse
        last-move: lie up near the gate with their jars, waiting for everyone to be busy
        rumour: Don't yawn as you go by that camp.
        facts: folly
      - name: the Quiet Men
        role: paymaster
        band: hired killers
        creature: bandit
        number: 4
        as: soldier
        look: has a soft voice, and remembers the names of your family
        trick: Deals double damage to anyone who has not yet drawn a weapon.
        plan: They let others do the carrying, and leave nobody who could say what became of it.
        offer: They will offer even shares in writing, and mean none of it.
        camp: There is no fire and no talk. Under the leaves lies somebody who came on the place by chance.
        first-move: ask at the inn which room the party has
        last-move: string a wire across the way down from the temple, at the height of a throat
        rumour: My nephew went that way after a goat, on Monday. The goat's come back.
        facts: not folly
      - name: the Ransomers of Crannock
        role: schoolmaster
        band: townsfolk
        creature: herder
        number: 8
        as: herder
        look: carries a list of forty names, and has begun to cross some off
        trick: Never checks morale while any of the forty may be alive.
        plan: Their children are held for a ransom that the town cannot raise. They have never stolen anything, and mean to walk in and ask.
        offer: They will carry, dig or die for anyone who promises them twenty kilograms of the gold.
        camp: People in town shoes sit round a poor fire. One of them is sewing a name into a small coat.
        first-move: beg from door to door in the village, and get eleven pennies
        last-move: draw lots for who shall knock at the gate, and the one who does is not seen again
        rumour: There's decent folk sleeping rough out there. You can hear one of the women, nights.
        facts: not folly
      - name: the Lepers of Saint Job
        role: prior
        band: outcasts
        creature: bandit
        number: 6
        as: bandit
        look: wears a tin mask, with a kind face painted on it
        trick: Feels no pain, and fights on for a round after going down.
        plan: They have been told that touching the idol cures. They have nothing to lose, and nobody will lay hands on them.
        offer: They will go ahead through any trap, for one minute alone with the idol.
        camp: A clapper hangs on a post, beside a bowl of vinegar for coins. Beyond it the huts are swept and neat.
        first-move: stand at the edge of the village until food is put out
        last-move: start up the mountain on their knees, singing
        rumour: Leave bread at the post out there and walk away. They're no harm, but they've a look of hope that I don't like.
        facts: not folly, not rivals steal
      - name: the Remnant of the Ninth
        role: ensign
        band: veterans of a lost war
        creature: soldier
        number: 5
        as: soldier
        look: is nineteen, and wears the colours wound under a shirt
        trick: While the colours are shown, none of the company checks morale.
        plan: They want enough to bring three hundred dead home from a foreign field, and will take no more than that.
        offer: They will hold any one doorway for as long as they live, for ten kilograms of the gold.
        camp: Pegs have been set out for sixty tents. Three are pitched.
        first-move: mend the churchyard wall, unasked
        last-move: call the whole roll at the foot of the mountain, and dig in there
        rumour: They blow the last post out there each night, and it goes on a long while.
        facts: not folly
      - name: the Magpie Folk
        role: dreamer
        band: wanderers
        creature: herder
        number: 6
        as: herder
        look: is hung with bits of mirror, and seems to be lit from elsewhere
        trick: Once a day, steps into one reflection and out of another in sight.
        plan: They believe that all gold is spilt sunlight, and mean to leave it on a peak at dawn to be taken back.
        offer: They will show a way that takes 1 point off any six hexes, to those who promise the sun a tenth.
        camp: Every twig is hung with glass. It is a little earlier in the day here than outside.
        first-move: trade a bright pebble for each brass button in the village
        last-move: ring the mountain with mirrors, so that dusk comes an hour late
        rumour: There's a glitter out there, even at night. My girl went to look, and came home happy.
      - name: the Bank of Zeegau
        role: factor
        band: bank guards
        creature: soldier
        number: 4
        as: soldier
        look: is brisk and civil, and writes down what you say
        trick: 'Carries a pistol: 1d6+1 at 20 metres, ignoring 2 armour.'
        plan: They hold a mortgage on the mountain, and will take the idol from whoever brings it into the open.
        offer: They will advance 30 nobles and two mules, against half of the gold.
        camp: A wagon with iron axles stands empty inside a rope fence. The sentry is awake.
        first-move: measure the road for a heavy wagon
        last-move: bring their wagon to the foot of the mountain, and load their weapons
        rumour: There's a wagon out there built to carry a church, and nothing in it.
        facts: not rivals steal, wagons
      - name: the Gilded
        role: first-dipped
        band: pilgrims
        creature: bandit
        number: 5
        as: bandit
        look: has one arm of gold to the elbow, and the flesh above it is black
        trick: The gold hand deals 2 more hits, and what it wounds will not heal before the new moon.
        plan: Each once touched a piece of the idol, and it is spreading. They believe that the whole of it would finish the work.
        offer: They can point to the idol through any thickness of rock, and will, for a promise to be let near.
        camp: Bandages soak in a pot. One bedroll holds a figure that is all gold, and whose eyes follow you.
        first-move: pay for bread in the village with a finger
        last-move: lie down on the mountainside, as near to the idol as they can get
        rumour: One of those people out there dropped a tooth, and I had it assayed. I wish I had not picked it up.
        facts: not folly, not rivals steal, piece taken
      - name: the Branded Company
        role: outlaw chief
        band: outlaws
        creature: bandit
        number: 7
        as: bandit
        look: has a branded cheek, and keeps every promise to the letter
        trick: Shoots first in any round, and on a natural 6 pins an arm.
        plan: They mean to wait for the cult to be at its prayers, and then go in fast with axes.
        offer: They will fight beside the party for a third, and will not cheat first.
        camp: Hides are stretched between the trees. A deer hangs from a bough, and a lookout sits above it.
        first-move: have every axe ground in the village
        last-move: take cover within a bowshot of the gate
        rumour: There's smoke out there that isn't charcoal, and the deer have got scarce.

  temple-powers:
    title: Older neighbours
    secret: true
    fields:
      name: text
      role: text
      creature: {refers_to: monsters}
      number: {type: integer, default: 1}
      home: text
      seen: text
      grievance: text
      tie: text
      token: optional text   # added to the treasury
      price: text
      gift: text
      wrath: text
      rumour: text
    rows:
      - name: Old Grimsel
        role: a giant
        creature: giant
        home: Fold
        seen: A sheepfold has walls as high as a church. The sheep are the ordinary size, and look embarrassed.
        grievance: The cult borrowed his soup pot last autumn, and said that it would be only for the afternoon.
        tie: lent a pot to
        token: In one corner stands a soup pot the size of a bath, which belongs to Old Grimsel.
        price: his pot, and a proper invitation to something, in writing
        gift: He will carry the idol for one day, though he will not go indoors for it.
        wrath: throws rocks at the mountain all morning, and anyone on its slopes must Dodge or take 1d6 hits
        rumour: The big shepherd up there isn't a bad sort. He stood outside my sister's wedding all night, just to hear the band.
        facts: not dread
      - name: Gaffer Tapp
        role: a knocker, and head of a gang
        creature: knocker
        number: 8
        home: Adit
        seen: A mine entrance, knee high, is beautifully timbered. A row of tiny boots stands outside.
        grievance: They say that the idol is gold from their seam, and that they never had their tenth.
        tie: claims a tenth from
        price: a tenth of the idol, on oath
        gift: They will open a tunnel from any one room of the temple to the open air, when someone knocks three times.
        wrath: has the gang knock under the village all night, so that nobody there rests
        rumour: Leave a pasty at the little mine up there and it's gone by morning, with the crust left and a complaint about the filling.
        facts: not dread
      - name: Lady Silvretta
        role: an ice witch
        creature: ice witch
        home: Bower
        seen: A wedding breakfast is laid in a cave of blue ice. The guests are in the walls.
        grievance: The cult's fires are melting her, and she has lost two bridesmaids this year.
        tie: is melted by
        price: one dance, which costs her partner 1d3 IP
        gift: She will lay a road of ice for one night, on which a sledge crosses any hex for 1 point.
        wrath: sends a frost, and everyone out of doors tonight must Endure or lose 1d3 IP
        rumour: If a lady up there asks whether you're with the bride or the groom, say the bride.
      - name: Mossback
        role: a troll
        creature: troll
        home: Bridge
        seen: A fine stone bridge crosses nothing at all. A tariff is chalked on it, in goats.
        grievance: The cult diverted his stream to cool the temple, and now people just walk round.
        tie: lost a stream to
        price: that everyone crosses the bridge, pays, and remarks on the drop
        gift: He will show the way to the back door, and come along after dark to hold it.
        wrath: stands in the village street after dark, and charges a goat for going past
        rumour: There's a bridge up there with no river. Go over it anyway. It means a lot to him.
        facts: folly
      - name: Grandmother Firn
        role: a barbegazi with many grandchildren
        creature: barbegazi
        number: 6
        home: Drift
        seen: A snowdrift has been carved into beds and benches, all open to the sky. Tracks like those of skis go out from it in all directions, some of them up cliffs.
        grievance: The cult has taken her youngest to keep the meat cold. He is in a box in their treasury.
        tie: wants a child back from
        token: A lead-lined box is furred with frost. Grandmother Firn's grandson lies in a faint inside it, with some chops.
        price: her grandson, and all the gossip of the village
        gift: She will drop an avalanche on any one hex of mountain, at any signal that the party chooses.
        wrath: drops an avalanche on the mountain's far side, as a warning
        rumour: >-
          My uncle was dug out of a drift up there by something with a beard, and it wouldn't let him go until he'd said who had
          married whom.
        facts: not dread
      - name: Sir Ulrich the Late
        role: a frozen pilgrim, and leader of others
        creature: frozen pilgrim
        number: 10
        home: Cross
        seen: Ten figures stand round a wayside cross, white with rime. One is holding a map upside down.
        grievance: The temple's keepers turned the signpost round ninety years ago, to catch travellers. These are the ones they missed.
        tie: was misled by
        price: a promise to lead them to a chapel afterwards, with a bell
        gift: They will carry anything anywhere, day and night, as ten bearers who never tire or dream.
        wrath: leads the pilgrims through the village, just missing the chapel, and every hearth there goes out
        rumour: There's a party up there that has been asking the way since my grandfather's time. Nobody likes to tell them.
        facts: not new cult
      - name: Auntie Cinder
        role: a salamander
        creature: salamander
        home: Kiln
        seen: A lime kiln glows, though nobody has fed it for years. The snow lies back from it in a perfect ring.
        grievance: The crater was her nest until the chanting began. She left an egg behind, and it is in the temple's treasury.
        tie: was evicted by
        token: A warm stone egg, as big as a loaf, is being used to air socks. It is Auntie Cinder's.
        price: a sack of charcoal now, and the egg later
        gift: She will swim up the vent and rise in the sanctum at a chosen hour, in a temper.
        wrath: paces round her kiln, and the smoke of the burning heather is seen all over the valley
        rumour: The old kiln up there has never gone out. We take the bread up to it, and it likes to be thanked.
        facts: not dread
      - name: Goodman Ash
        role: an ash wight
        creature: ash wight
        home: Hearth
        seen: One room of a farmhouse sticks out of an old lava flow. Four stools are set at the table, three of them small.
        grievance: His three children were caught by the last eruption. The cult keeps their hollow casts in its treasury, as ornaments.
        tie: seeks three children from
        token: Three small grey figures stand on a shelf, holding hands. They are Goodman Ash's children.
        price: his children, unbroken, at 10 kg each
        gift: He will seep under any door in the temple and draw the bolt, three times.
        wrath: comes down to the village and goes from cradle to cradle, looking
        rumour: There's a house up there, in the old lava, where somebody calls three names every evening at suppertime.
        facts: not folly
      - name: Long Meg
        role: a lindworm
        creature: lindworm
        home: Coils
        seen: A mossy wall goes twice round a knoll. It is warm, and a gate has been hung between two parts of it.
        grievance: She sloughs once in a century, and the cult took the skin for a carpet before she had finished with it.
        tie: was skinned by
        token: Forty metres of scaly hide lie folded in a corner. They are Long Meg's.
        price: her old skin, and a cow while she waits
        gift: She will lie across any river, ridge or crevasse for a day, as a bridge that takes any weight.
        wrath: eats the village's bull, and leaves the ring on the chapel step
        rumour: Don't sit on the wall up there. It's not that she minds, but she's ticklish.
        facts: not dread
      - name: Dapple
        role: a kelpie
        creature: kelpie
        home: Tarn
        seen: A small black lake is steaming. A pony stands in the middle of it, on the surface, lifting one hoof after another.
        grievance: >-
          The mountain has made his lake as hot as soup, and the cult has his bridle in its treasury, so that he cannot leave it for
          long.
        tie: is bridled by
        token: A silver bridle hangs on a nail, dripping. It is Dapple's.
        price: his bridle, handed over and not just shown
        gift: He will pull as four mules for a day and a night, and promises not to go near deep water.
        wrath: stands saddled where the village children play, and has one of them by dusk
        rumour: The pony up there used to drown one a year, regular. He's missed two, and he's getting fretful.
      - name: Sergeant Peat
        role: a bog body, and in command of others
        creature: bog body
        number: 8
        home: Moss
        seen: Eight brown heads stick out of a bog in a straight line. The end one says, "Eyes front."
        grievance: >-
          They were given to the mountain two thousand years ago on the promise that it would never need another, and they take the
          rite personally.
        tie: was sacrificed before
        price: to have their nooses cut afterwards, by someone who says thank you
        gift: They will march into the temple by the gate, slowly, and keep everyone there busy for three turns.
        wrath: marches his men through the village at dusk, and they look in at every window
        rumour: The peat cutters leave that bit alone. They got tired of being told to smarten up.
      - name: Mistress Flax
        role: a straw bride
        creature: straw bride
        home: Loft
        seen: A hay barn has curtains. Somebody very still is sitting at the upper window, in a veil.
        grievance: The last of the three men who made her has taken refuge with the cult, and thinks that he is safe there.
        tie: wants a husband from
        price: a man named Jöri, who is in the valley patrol
        gift: She will lend a skin that has been a cultist's and still knows the way round. It fits anyone.
        wrath: comes down to the village and tries on a dairymaid, for size
        rumour: There's a lady up there who asks everyone if they've seen Jöri. Say that you have, and say it was somewhere else.
      - name: Old Shuck
        role: a black dog
        creature: black dog
        home: Grave
        seen: A lonely grave has been dug open. Beside it is a hollow, worn by something large lying in one place.
        grievance: He had guarded his master for ninety years, and went after a hare, once. The cult has the skull in its treasury.
        tie: wants a skull from
        token: A skull has been made into a sugar bowl. It was Old Shuck's master.
        price: the skull, and to be told that he is a good dog
        gift: He will bay at the gate on a night of the party's choosing, and whoever is on guard there will run.
        wrath: bays three times over the village, and all who are out of doors there must Resist or lose their HP
        rumour: The black dog up there has stopped foretelling deaths. He just lies with his chin on his paws.
      - name: Old Quarters
        role: a bell jack
        creature: bell jack
        home: Belfry
        seen: The top of a clock tower lies on its side in the scree, where an avalanche left it. Somebody inside says, "Nearly four."
        grievance: The cult took the bell, and there has been nothing to hit since.
        tie: lost a bell to
        token: A bronze bell of 60 kg is being used as a coal scuttle. It belongs to Old Quarters.
        price: the bell, or anything else that will ring and keep still
        gift: It will strike thirteen at the temple's gate, and for a turn the cult will take day for night, or night for day.
        wrath: walks down to the village and strikes the hours on whoever is nearest
        rumour: You can still get the time from the old clock up there, but stand well back when you ask.
        facts: not dread
      - name: Bruin the Hermit
        role: a bear who has taken holy orders
        creature: bear
        home: Cell
        seen: A cave has a cross over it, and a bell pull set very high. A habit the size of a tent is drying on a bush.
        grievance: He ate the last hermit and felt obliged to carry on the work. The cult has been poaching his congregation.
        tie: preaches against
        price: that the party sit through a sermon, which takes 4 points, and put honey in the plate
        gift: He will come as far as the third room, forgiving people with both paws.
        wrath: lapses, and eats every beehive in the village
        rumour: The holy man up there has got very broad, and doesn't say much. But it's a lovely service.
        facts: folly
      - name: Dowager Grey
        role: a glacier dragon, very old and slow
        creature: glacier dragon
        home: Snout
        seen: A tongue of dirty ice ends in two caves, side by side. A cold wind goes in at them, and after a time comes out.
        grievance: She says that the idol was cast from her hoard while she slept. She is coming to get it, at a metre a year.
        tie: was robbed by
        price: half the idol, to lie on
        gift: She will breathe once, towards the mountain. For a day the patrol and everyone else of the cult who is out of doors must lie up.
        wrath: turns over in her sleep, and hail falls on the whole valley for an hour
        rumour: That glacier is the only one in the Uplands that's going uphill.
      - name: Mother Thin
        role: a ghoul
        creature: ghoul
        home: Larder
        seen: A cottage has been dug into the scree. The table is laid for five, and a voice inside is doing all five parts.
        grievance: The cult no longer buries its dead where she can get them, and she is forgetting how people talk.
        tie: is starved by
        price: one body, fresh, and no questions
        gift: She will come to the gate and speak in the voice of any of the cult that she has eaten.
        wrath: calls outside the village all night, in the voices of its dead
        rumour: If you hear your mother up there, think when you last saw her, and keep walking.
        facts: not folly
      - name: Red Wattie
        role: a redcap
        creature: redcap
        home: Peel
        seen: A stump of a tower has a washing line. What hangs on it is small, and drips.
        grievance: The cult takes the lone travellers who used to be his, and his cap is drying out.
        tie: is cheated by
        price: a cupful of blood from each, which is 1 IP
        gift: He will run down any one person in the open valley, and bring back what they carried.
        wrath: catches a pedlar outside the village, and takes his time
        rumour: Don't go by the old tower in ones. You'll hear iron boots, and there's no use running.
        facts: not folly
      - name: Lastwatch
        role: a stone warden
        creature: stone warden
        home: Gate
        seen: An arch stands alone, with no wall. A statue paces before it, in a trench that it has worn knee deep.
        grievance: >-
          It was set to keep the thing under the mountain asleep. The cult has taken the tablet of its orders, and it cannot
          leave its post without them.
        tie: was disarmed by
        token: A slate tablet, cut with orders in a dead tongue, props up a shelf. It belongs to Lastwatch.
        price: the tablet, read aloud, with the word "relieved" added at the end
        gift: It will walk to the temple and stand in any one doorway for ever.
        wrath: strikes its arch once an hour, and the sound makes old people weep
        rumour: There's a statue up there that has been on guard since before the ice. Someone ought to tell it.
      - name: King Marrow
        role: a lammergeier, a century old, who talks
        creature: lammergeier
        home: Eyrie
        seen: A slope is white with split bones. They have been laid out in a map of the valley, and it is up to date.
        grievance: The cult shot his mate, and has her wings in its treasury.
        tie: was widowed by
        token: Two rust-red wings, each as long as a door, are nailed to a board. They belonged to King Marrow's mate.
        price: her wings, carried to the top of any peak
        gift: He will fly over once a day, and drop word of where everyone in the open is.
        wrath: drops bones on the village roofs, one for each house
        rumour: There used to be two of those great birds up there. He still leaves room for her on the ledge.
        facts: not folly
      - name: Grey Agnes
        role: a wolf who was once a woman
        creature: wolf
        home: Den
        seen: A den under a rock has a swept floor. A wedding ring hangs on a root, where a long nose could touch it.
        grievance: She was the first that the cult tried its prayers on. Her own skin is in its treasury.
        tie: was changed by
        token: A woman's whole skin lies folded in lavender. It is Grey Agnes's.
        price: her skin, and that nobody watches
        gift: She will track anyone in the valley without fail, and warn of any ambush.
        wrath: sits outside her old house in the village all night, and is stoned
        rumour: There's a wolf up there that comes to the chapel door on Sundays. We don't shoot at that one.
        facts: not folly, not old cult
      - name: Goody Spindle
        role: a cave spider, very old
        creature: cave spider
        home: Loom
        seen: A cave mouth is curtained with silk. Pictures are woven into it, and the newest is of you, arriving.
        grievance: She weaves what will happen, and since the cult resolved on its rite every cloth ends in the same blank.
        tie: is blinded by
        price: a true account of what each character most fears
        gift: 'She will weave one hour of the future: the party may take back one roll, once, each.'
        wrath: hangs a small shroud on every door in the village
        rumour: My gran had her wedding veil from that cave. It had all of us in it, and we weren't born.

  temple-villagers:
    title: People of the village
    fields:
      name: text
      manner: text
      help: text
      price: secret text   # why this one would be the spy
      woman: {type: boolean, default: false}
      creature: {refers_to: monsters, optional: true}
    rows:
      - name: innkeeper
        manner: Agrees with everyone, in turn.
        help: Has beds at 2 pennies, and a trunk of gear left by guests who did not come back.
        price: the inn is mortgaged to the cult
      - name: smith
        manner: Shouts, from habit, even secrets.
        help: Can build a sledge in a day, for a noble.
        price: the cult is the only customer who pays on time
      - name: priest
        manner: Keeps bees, and prefers them.
        help: Has the parish records, and will nurse the hurt for nothing.
        price: the cult's god answers, and the chapel's never has
        facts: not dread
      - name: midwife
        woman: true
        manner: Knows what everyone looked like naked and furious.
        help: Is expert in Heal, and will come out at any hour.
        price: the cult knows which babies were swapped
      - name: carrier
        manner: Speaks only to the mule, but loudly enough.
        help: Has two mules for hire, at a groat a day each.
        price: half the carrying trade goes up that mountain
        facts: not dread
      - name: chamois hunter
        manner: Looks past you, at the skyline.
        help: Will guide for two groats a day, but not underground.
        price: the cult saw what really happened to a hunting partner
      - name: reeve
        manner: Wants no trouble, and defines it broadly.
        help: Can lend the parish's handcart, and sign a warrant that most of the valley will respect.
        price: the cult has promised to spare one house
      - name: schoolteacher
        manner: Corrects your grammar while you bleed.
        help: Reads any old script, and owns the only spyglass.
        price: the cult lends books
        facts: not dread
      - name: gravedigger
        manner: Looks you up and down, and seems to be rounding.
        help: Lends picks, planks and rollers, and knows which graves are empty.
        price: the cult pays by the kilogram
      - name: goose child
        manner: Is ten, and charges for everything.
        help: Sees all who come and go, and runs messages for a penny.
        price: the cult pays twopence
        facts: folly, not bishop marches
      - name: ropemaker
        manner: Walks backwards, even off duty.
        help: Has 200 metres in stock, and can splice a sling for any load.
        price: the cult passes on messages from a dead spouse
        facts: not dread
      - name: bath keeper
        manner: Is pink, damp and confidential.
        help: An hour in the hot spring restores 1 IP, once a day, for a groat.
        price: the cult can turn the hot spring off
        facts: not dread
      - name: baker
        manner: Has been up since two, and wants you to know it.
        help: Sells a loaf that keeps for a month and will stop an arrow, and sees who is about before dawn.
        price: the cult has paid for a new oven
        facts: not dread
      - name: cheesemaker
        manner: Taps things, and people, and listens.
        help: Owns the biggest scales in the valley, and a sledge for 300 kg.
        price: the cult owns the only cave that is warm enough
        facts: not dread
      - name: veteran
        manner: Was at every battle, on the side that was right.
        help: Will come along for a day, armed, if anybody listens.
        price: the cult has heard all the stories and asks for more
        creature: soldier
        facts: not dread
      - name: launderer
        manner: Knows you by your stains.
        help: Has three sets of very odd robes in the wash, and could mislay them for a noble.
        price: the cult has promised an end to all laundry
        facts: folly
      - name: mole catcher
        manner: Speaks softly, and from lower down than you expect.
        help: Can tell from the molehills where the ground is hollow, and so leads the way to any back door.
        price: something took hold of the other end of a trap, and made terms
      - name: fiddler
        manner: Answers questions with a bar or two of something pointed.
        help: Is asked to every house, and can keep a crowd in one place for an hour.
        price: the cult supplies the tunes
      - name: apothecary
        manner: Has tried everything in the shop, and is on the second shelf again.
        help: Sells a sleeping powder, enough for one cooking pot, at 2 nobles.
        price: the cult alone has the antidote to something on the first shelf
        facts: folly
      - name: night watchman
        manner: Is asleep, but can keep up a conversation.
        help: Lends a lantern, a rattle and the key of the lock-up.
        price: the cult does the rounds
        facts: folly
      - name: tailor
        manner: Talks through a mouthful of pins, and is sorry about your coat.
        help: Can copy any garment overnight from a description, for ten groats.
        price: the cult's members need new sleeves so often
        facts: not dread
      - name: oldest inhabitant
        manner: Remembers when all this was ice, and misses it.
        help: Knows the truth of any one rumour, for each plate of something soft.
        price: the cult keeps putting off the funeral
      - name: cowherd
        manner: Introduces the cows first.
        help: Has a pair of oxen that pull as three mules, for hire at two groats a day.
        price: the cult has the favourite cow
      - name: pedlar
        manner: Was only passing through, nine years ago.
        help: Has any one tool on the price list, at double the price, somewhere at the bottom of the pack.
        price: the road out of the valley always leads back, until the cult says otherwise
      - name: coffin maker
        manner: Has been working ahead, and is ashamed of it.
        help: Has seasoned planks, and can make a sledge or a false-bottomed box in a night.
        price: the cult says who will be next, and so far it has not been family
        facts: not folly
      - name: wet nurse
        woman: true
        manner: Rocks a little, even with empty arms.
        help: Is let into every house, and knows who has not been sleeping.
        price: the cult has a shell in which a dead baby can be heard, breathing
        facts: not folly
      - name: bellringer
        manner: Flinches at each hour, just before it strikes.
        help: Will ring any signal agreed on, and it carries to every hex.
        price: something rings back, and the cult can make it stop
        facts: not folly
      - name: miller
        manner: Has lost two children to the mountain, and still sets their places.
        help: Lends sacks, a hoist and 30 metres of chain.
        price: the cult has promised that the third will be left alone
        facts: not folly
      - name: bonesetter
        manner: Says what will hurt, and for how long.
        help: Restores 1d3 IP to one patient a day, for a groat.
        price: the cult knows what became of a patient in Bogfort
      - name: charcoal burner
        manner: Is black to the eyes, and speaks about once an hour.
        help: Knows the woods, and can take the party through any forest hex for 1 point.
        price: the cult was there in a bad winter, when nobody else was
      - name: weaver
        manner: Never looks up from the work, and misses nothing.
        help: Sells warm cloaks, and can tell from a scrap of cloth who wore it.
        price: the pattern came in a dream, and only the cult can read it
      - name: crystal hunter
        manner: Has seen something lovely in a cave, and is not quite back.
        help: Lends ice irons, which are +1 to Climb.
        price: the cult knows the way to that cave
      - name: swineherd
        manner: Sleeps with the pigs now, because they wake first.
        help: Lends a sow that screams when anything unnatural is within ten paces.
        price: the cult brings things for the pigs to eat, and it is too late to ask what
        facts: not folly
      - name: chandler
        manner: Keeps forty candles lit, in daylight.
        help: Sells lamp oil, and a storm lantern that burns under water for a turn.
        price: the cult can put out any light, and has shown as much
        facts: not folly
      - name: letter writer
        manner: Knows what everyone has not been able to say.
        help: Can forge a note in any hand, given a sample.
        price: the cult delivers letters to the dead, and brings answers
      - name: farrier
        manner: Is gentle with beasts and short with people.
        help: Has a mule for sale, at 3 nobles, that is afraid of nothing.
        price: the cult holds a note for more than the forge is worth
      - name: sawyer
        manner: Counts on eight fingers, and is always right.
        help: Has rollers and poles for any load, for a few groats.
        price: the cult is always so polite about asking
      - name: weather watcher
        manner: Has kept a diary of the smoke for thirty years, and no neighbour has asked to see it.
        help: Can say, to the day, how long the valley has.
        price: the cult alone has asked to see the diary

tables:
  temple-signal:
    title: How the spy reports
    secret: true
    rows:
      - hangs out washing in a code of shirts
      - whispers down the village well at midnight
      - leaves notes in a hollow cheese at the last gate
      - ties knots in the tail of a goat that wanders uphill
      - talks in a deliberate sleep, and is heard
      - plays the alphorn at dusk, with mistakes that spell words
      - keeps a jar of seawater under the bed, and puts an ear in it
      - burns green wood for yes and dry for no
      - feeds a chough that has learnt to repeat things
      - floats corks down a stream that goes into the mountain
      - bakes the news into a plaited loaf, which is called for
      - says it all aloud at a certain grave, which has a speaking tube
      - rearranges a scarecrow
      - flashes a shaving mirror at sunset
      - stacks the firewood in patterns
      - keeps a diary, whose pages are blank and wet by morning
      - knits the news, and leaves the scarf on a gatepost
      - cuts the words into one forearm, and they heal by morning
      - kneels in the stream at night, with the face under water
      - tells it to a sleeping child, who walks to the window and repeats it
      - leaves a lamp in one window or another
      - drops a marked pebble down a warm crack behind the midden
      - breathes on a pane, and writes in the mist
      - swallows a written note, and is sick with seawater
