# Everyone besides the cult's leader who wants something. No text gives a pronoun to a rolled person.
records:
  temple-deputies:
    title: The leader's right hand
    secret: true
    fields: {name: text, tie: text, look: text, turn: text}
    rows:
      - name: the true believer
        tie: doubts
        look: is young, shaven and never blinks
        turn: suspects that the leader's faith is weak, and given any proof will split the cult in a fight
      - name: the bookkeeper
        tie: robs
        look: has inky cuffs and a ring of keys that open nothing
        turn: has been filing gold off the idol's back for years, and will do a great deal to avoid an audit
      - name: the lover
        tie: adores
        look: is large and slow, and smells of violets
        turn: knows that the rite will kill the leader too, and will help anyone who promises to prevent that
      - name: the founder's child
        tie: resents
        look: wears vestments made for someone taller
        turn: was passed over, and will leave any one door unguarded for those who promise a vacancy
      - name: the informer
        tie: spies on
        look: is the loudest at prayers
        turn: was planted by the Upland Court nine years ago, has had no orders since, and longs to be relieved
      - name: the gaoler
        tie: lies to
        look: has a broken nose and carries a covered dish
        turn: has grown fond of the prisoner, and is looking for a substitute of about the same size
      - name: the coward
        tie: dreads
        look: wears two amulets, of different religions
        turn: joined for the company, never thought that it would come to this, and surrenders if spoken to firmly
      - name: the scholar
        tie: corrects
        look: has a squint and a satchel of notes
        turn: believes that one word of the rite is mistranslated, and will tell everything to anyone who listens
      - name: the changeling
        tie: will replace
        look: is very smooth, and leaves damp prints on chairs
        turn: came up the vent last year in the real deputy's clothes, and can be bought with fresh fish
      - name: the old soak
        tie: covers for
        look: has a purple nose and a fine voice
        turn: has run everything for years without thanks, and will change sides for a bottle and a kind word
      - name: the parent
        tie: mothers
        look: is stout and grey, with a shawl over one arm in case of draughts
        turn: came only to see that the leader eats properly, and would end the whole thing if it were shown to be bad for the chest
      - name: the hangman
        tie: measures
        look: has soft hands and a length of cord to fidget with
        turn: is a hired professional, has not been paid since Easter, and will down tools if reminded of it
      - name: the rival prophet
        tie: upstages
        look: has a taller hat than is strictly allowed
        turn: has had a revelation that the date is wrong, and wants only a small disaster to prove it
      - name: the convert
        tie: bores
        look: has shining eyes and a bag of tracts
        turn: has been through five religions in four years, and is ripe for a sixth
      - name: the creditor
        tie: duns
        look: is dressed for town, and holds a handkerchief to the nose
        turn: paid for the whole temple, has just learnt what happens to debts when the world ends, and is thinking hard
      - name: the sleepwalker
        tie: dreams for
        look: goes about with both eyes shut and never bumps into anything
        turn: has been asleep for three years, and if woken is a horrified cobbler who knows every door
      - name: the poisoner
        tie: is dosing
        look: is attentive, and always brings the leader's cup in person
        turn: needs five more days for the stuff to work, and will help anyone who can delay the rite that long
      - name: the hostage
        tie: is pledged to
        look: wears a thin gold chain on one ankle
        turn: was the sacrifice six years ago, talked fast, and would do anything for the prisoner short of changing places
      - name: the steward
        tie: nags
        look: carries a slate, and sighs
        turn: cares only that things are tidy, and will sign out anything at all to a person with the right docket
      - name: the old flame
        tie: jilted
        look: is handsome in a ruined way, and wears a pressed flower
        turn: believes that all this is being done to make a point, and could stop it with an apology, but will not go first

  temple-rivals:
    title: Others who want the gold
    secret: true
    fields: {name: text, role: text, band: text, look: text, figures: text, plan: text, offer: text, camp: text, first-move: text, last-move: text, rumour: text}
    rows:
      - name: the Free Company of the Goose
        role: unpaid captain
        band: ${words 1d3+4} soldiers
        look: has a gouty foot, and a goose that is consulted on tactics
        figures: FC 3, HP 6, IP 6, armour 2, sword 1d6, morale +2. Moves at half speed, and cannot be surprised while the goose lives.
        plan: They are owed two years' pay, and mean to go in by the front door in good order.
        offer: They will fight for a half share, on a written contract, and keep to its exact words.
        camp: Tents stand in a ruled line behind a ditch. The goose is sentry, and cannot be sneaked past.
        first-move: requisition every mule in the village, and leave receipts
        last-move: storm the gate and lose half their number. The guard there is doubled
        rumour: There are pikes camped out there, and no war. They asked the smith how much a wagon axle will take.
      - name: the Poor Sisters of Saint Barbara
        role: false abbess
        band: ${words 1d4+5} bandits in wimples
        look: has a gentle voice and knuckles like walnuts
        figures: FC 3, HP 6, IP 6, armour 1, loaded crozier 1d6, morale +2. A first blow struck from behind a blessing always surprises.
        plan: They have a keg of blasting powder in a reliquary, and no clear idea of how much to use.
        offer: They will lend the keg (4d6 hits, or one wall) for first pick of the loot, and take second pick too.
        camp: Habits are drying on a line, next to a razor strop. Somebody is being taught a hymn, with threats.
        first-move: go round the village collecting for the poor, and take all the rope
        last-move: blow a hole into the temple's quarters, which makes a new way in
        rumour: Those nuns out there are very devout. I saw one carry a calf under each arm.
      - name: the Society for Useful Knowledge
        role: antiquary
        band: ${words 1d3+2} soldiers and a train of herders
        look: wears three pairs of spectacles and labels everything
        figures: FC 0, HP 3, IP 6, armour 0, measuring rod 1d3, morale +3. Is too interested to be frightened, and is expert in Lore.
        plan: They regard the cult as a charming survival, and expect to get the idol for some beads.
        offer: They will pay 2 nobles for each room accurately described, and publish it as their own work.
        camp: A striped pavilion has a carpet, a bath and a packing case of ominous size, already addressed.
        first-move: put up a notice offering a noble for "curious traditions", which tells the cult everything
        last-move: call at the temple with a letter of introduction, and are put in the cells
        rumour: There's gentry camped out there who'll pay you to be measured. They've a crate with them you could keep a bull in.
      - name: the Gallowglass Cousins
        role: head of the family
        band: ${words 2d3+4} bandits, all related
        look: is tiny, ancient, and carried in a creel by the largest grandson
        figures: FC 1, HP 9, IP 3, armour 0, hatpin 1d3, morale +1. The grandson underneath has FC 2, and must be felled first.
        plan: They never go underground. They wait for others to bring things out, and meet them on the path.
        offer: They will be wonderfully helpful with directions, food and a sledge, and ask for nothing.
        camp: A stolen bullock turns on a spit. Everyone has the same ears, and is delighted to see you.
        first-move: set a child to follow the party, openly, eating an apple
        last-move: dig a pit on the way down from the temple, and sit behind it
        rumour: That family is back, out there. They've never done a day's work, but they always turn up when somebody else has.
      - name: the Order of the Dry Rock
        role: last grand master
        band: one knight and ${words 1d3+1} soldiers
        look: is seventy, with a vow never to sit down until it is done
        figures: FC 4, HP 6, IP 6, armour 3, sword 1d6, morale +3. Once knocked over, regards the vow as broken and gives up.
        plan: They mean to kill everyone in the temple, prisoners included to be safe, and tip the idol into the crater.
        offer: They will go first through any door, for those who swear to take nothing.
        camp: A row of graves has been dug in advance, neatly, with one for each of the company and several spare.
        first-move: put the village bull on trial for heresy
        last-move: begin burning every roof between their camp and the mountain
        rumour: Some holy warriors are out there, fasting. They asked how many live in the village, and how well it would burn.
      - name: the Deep Level Partnership
        role: mine captain
        band: ${words 1d4+4} miners (as bandits)
        look: is blue with old coal scars, and tastes rocks
        figures: FC 2, HP 6, IP 6, armour 1, pick 1d6, morale +1. Can bring down any one doorway in a round.
        plan: They are tunnelling towards the idol from underneath, and are twenty metres out in their reckoning.
        offer: They will trade a winch and their labour for one good measurement taken inside.
        camp: A spoil heap is badly disguised as a haystack. From under it comes a steady tapping.
        first-move: buy every candle in the village, and say that it is for a birthday
        last-move: break through into the temple's treasury, and let something out behind them
        rumour: Those people out there say they're digging a well. It's the first I've seen that goes sideways.
      - name: the Incomparable Zanetti Troupe
        role: ringmaster
        band: ${words 1d3+3} tumblers (as bandits) and a bear
        look: has a waxed wig and has never been seen to stop smiling
        figures: FC 2, HP 6, IP 6, armour 0, whip 1d3, morale +1. On winning a round, may take the loser's weapon in place of damage.
        plan: They have a plaster idol, gilded, and mean to exchange it for the real one during a performance.
        offer: They need two more for the act, and will split evenly. The copy is based on hearsay, and has a trunk.
        camp: Painted wagons stand round a tightrope. Something large under a sheet is being touched up.
        first-move: give a show in the village, and go through everyone's luggage in the interval
        last-move: are let in to entertain the cult, and are kept for the feast
        rumour: There's a circus out there that has been a fortnight in a place with no audience.
      - name: the Revenue
        role: assessor of taxes
        band: ${words 1d3+3} soldiers
        look: is mild, grey and has never been successfully lied to
        figures: FC 0, HP 9, IP 6, armour 1, ruler 1d3, morale +3. Whoever strikes first must Resist or remember something undeclared, and stop.
        plan: The temple has never paid hearth tax on the volcano. They have come to distrain.
        offer: They will swear the party in as bailiffs, at a twentieth of all that is recovered, before tax.
        camp: A folding desk stands in the open, with a barrier across the path beside it.
        first-move: list everything that the party owns, so as to know later what is new
        last-move: serve a final demand at the gate, and set up a toll on every way out of the valley
        rumour: Don't go that way with anything you're fond of. There's a desk.
      - name: the Widows of Silberloch
        role: treasurer
        band: ${words 1d4+6} miners' widows (as bandits)
        look: is in deep black, and carries a list
        figures: FC 2, HP 6, IP 6, armour 0, flat iron 1d6, morale +3. Anyone who would strike a mourner must first Resist.
        plan: Their husbands died digging that gold. They have worked out what it comes to, with interest, and have brought handcarts.
        offer: They will nurse, cook and carry for anyone who takes a wage and not a share.
        camp: Black washing hangs in rows. A kettle is on, and somebody is putting an edge on a coal shovel.
        first-move: call on every house in the village, and learn everything
        last-move: sit down across the temple's gate and sing hymns. Nobody gets in or out that way
        rumour: There's a lot of women in black camped out there. They say it's an outing.
      - name: the Heirs of Baron Stoss
        role: family solicitor
        band: ${words 1d3+3} cousins (as bandits) and one knight
        look: is worn to a thread, and sleeps with the will
        figures: FC 1, HP 3, IP 6, armour 1, deed box 1d3, morale +0. Can set any two of the cousins fighting with a word.
        plan: The estate goes to whichever of them first lays a hand on the idol. They go everywhere together, watching each other.
        offer: Each will privately offer 20 nobles to have the others delayed.
        camp: Several tents have been pitched as far apart as the ground allows. Each has its own fire and its own food taster.
        first-move: each hire a guide in the village, and each bribe the others' guides
        last-move: race for the gate, and set off every trap between it and the third room
        rumour: That family out there is devoted. If one gets up in the night, they all do.
      - name: the Brothers of the Pure Flame
        role: alchemist
        band: ${words 1d3+3} apprentices (as herders) and a bell jack
        look: has no eyebrows and a slight green glow
        figures: FC 1, HP 6, IP 6, armour 1, flask 1d6, morale +1. The flask is thrown, and ignores armour.
        plan: They have a method for turning gold into lead, and need a large sample to prove it.
        offer: They will trade an acid that eats any lock for a filing of the idol, and then they will want the rest.
        camp: A ring of scorched grass surrounds a tent with no top. Everyone is lying down with their fingers in their ears.
        first-move: turn the village's savings into lead, as a free demonstration
        last-move: pump a yellow smoke into the temple. For a day, everyone inside must Endure each hour or lose 1 IP
        rumour: I sold those scholars out there an egg, and they paid in gold, and by the time I got home it wasn't.
      - name: the Kirkmatt Ringers
        role: tower captain
        band: ${words 1d3+5} ringers (as soldiers)
        look: is deaf, exact and enormously strong in the arms
        figures: FC 3, HP 6, IP 6, armour 1, clapper 1d6, morale +2. Is proof against anything that has to be heard.
        plan: They want a gold tenor bell, so as to be one up on Crannock. They have dug the casting pit already.
        offer: They are the best rope handlers in the Uplands, and count double as bearers for anyone who will give them half.
        camp: People stand in a circle, pulling on ropes that are not there and counting. Behind them is a very deep hole.
        first-move: borrow the village's bell ropes, and leave it with no alarm
        last-move: light their furnace, which the cult sees. From now on the back way is guarded
        rumour: Those folk out there asked what note I thought a squid would give.
      - name: the Previous Party
        role: self-appointed leader
        band: ${words 1d2+2} adventurers (as soldiers)
        look: has the same gear as one of the characters, but newer
        figures: FC 4, HP 8, IP 6, armour 2, sword 1d6, morale +1. Carries a shield, and a draught that restores 1d6 IP.
        plan: They were hired for the same job last week, spent the advance, and have been arguing ever since about the marching order.
        offer: They have a good map of the first three rooms, and will swap it for somebody to go in front.
        camp: Bedrolls lie round a long pole and a small new grave. A voice is saying, "But what if we set fire to it?"
        first-move: start a fight in the inn, and get all strangers barred from it
        last-move: go in, and come out at a run with the whole cult behind them, towards wherever the party is
        rumour: We had some like you through last week. They searched my henhouse for secret doors.
      - name: the Embassy of the Coast
        role: ambassador
        band: ${words 1d3+3} wet, silent footmen (as zealots)
        look: is muffled to the eyes, which do not close, and is sponged hourly
        figures: FC 2, HP 6, IP 6, armour 2, trident 1d6, morale +2. Loses 1 IP for each hour out of the bath.
        plan: Their own congregation lent the idol for a season, three hundred years ago. They have come about it in person.
        offer: They will pay a tenth of its worth in pearls, and regard the local cult as dangerous amateurs.
        camp: A closed coach stands in a pond, with the blinds down. The horses have been left to find their own way home.
        first-move: buy all the salt in the village, and a bath
        last-move: present their credentials at the gate, and start a schism. A third of the cult joins them
        rumour: The foreign gentleman out there ordered a dozen trout, and sent back the ones that were dead.
      - name: the Mountaineering Club
        role: president
        band: ${words 1d3+3} gentlefolk (as herders) and their porters
        look: has a peeling nose and seven fingers
        figures: FC 1, HP 6, IP 6, armour 1, ice axe 1d6, morale +3. Never needs to roll to Climb.
        plan: They have climbed everything else, and want the idol to put on the summit, which is two metres short of a record.
        offer: They will lend ropes, pulleys and porters to anyone who will carry it upwards first.
        camp: There are a flag, a hip bath and a great many hampers. Somebody is climbing a boulder by its hardest side.
        first-move: hire every porter in the village, at double the rate
        last-move: come down the crater on ropes into the sanctum, and are very much in the way
        rumour: They go up the hills out there and then they come down again. There's nothing up there; I asked.
      - name: the Tooth Drawers' Guild
        role: grand extractor
        band: ${words 1d4+3} barbers (as bandits)
        look: has a dazzling yellow smile, and looks at your mouth while you talk
        figures: FC 2, HP 6, IP 6, armour 0, pliers 1d3, morale +1. Anyone injured must Endure or lose a tooth and the next round.
        plan: They mean to take it a little at a time, with small drills, and to be gone before it feels anything.
        offer: They will trade a jar of sleeping vapour, enough for one room, for a turn alone with the idol.
        camp: A chair with straps stands under a striped awning. A drummer is practising, to cover the noise.
        first-move: offer free inspections in the village, and ask questions of people who cannot refuse
        last-move: are let in to see to the leader's wisdom tooth, and put half the guards to sleep
        rumour: Don't yawn as you go by that camp.

  temple-powers:
    title: Older neighbours
    secret: true
    fields: {name: text, role: text, home: text, seen: text, grievance: text, tie: text, price: text, gift: text, wrath: text,
      token: optional text, rumour: text}
    rows:
      - name: Old Grimsel
        role: a giant
        home: Fold
        seen: A sheepfold has walls as high as a church. The sheep are the ordinary size, and look embarrassed.
        grievance: The cult borrowed his soup pot for a font, and said that it would be only for the afternoon.
        tie: lent a pot to
        token: In one corner stands a soup pot the size of a bath, which belongs to Old Grimsel.
        price: his pot, and a proper invitation to something, in writing
        gift: He will carry the idol for one day, though he will not go indoors for it.
        wrath: starts throwing rocks at the mountain. Anyone in or beside its hex at noon must Dodge or take 1d6 hits
        rumour: The big shepherd up there isn't a bad sort. He stood outside my sister's wedding all night, just to hear the band.
      - name: Gaffer Tapp
        role: a knocker who speaks for twenty more
        home: Adit
        seen: A mine entrance, knee high, is beautifully timbered. A row of tiny boots stands outside.
        grievance: The idol was made of gold from their seam, and they never had their tenth.
        tie: claims a tenth from
        price: a tenth of the idol, on oath
        gift: They will open a tunnel from any one room of the temple to the open air, when someone knocks three times.
        wrath: calls everyone out on strike. Nobody props the temple's roof, and any loud noise there drops 1d6 hits of rock
        rumour: Leave a pasty at the little mine up there and it's gone by morning, with the crust left and a complaint about the filling.
      - name: Lady Silvretta
        role: an ice witch
        home: Bower
        seen: A wedding breakfast is laid in a cave of blue ice. The guests are in the walls.
        grievance: The cult's fires are melting her, and she has lost two bridesmaids since Easter.
        tie: is melted by
        price: one dance, which costs her partner 1d3 IP
        gift: She will lay a road of ice for one night, on which a sledge crosses any hex for 1 point.
        wrath: sends a frost. Everyone out of doors tonight must Endure or lose 1d3 IP
        rumour: If a lady up there asks whether you're with the bride or the groom, say the bride.
      - name: Mossback
        role: a troll
        home: Bridge
        seen: A fine stone bridge crosses nothing at all. A tariff is chalked on it, in goats.
        grievance: The cult diverted his stream to cool the temple, and now people just walk round.
        tie: lost a stream to
        price: that everyone crosses the bridge, pays, and remarks on the drop
        gift: He will show the old stream bed, which leads to the back way, and come along after dark to hold a door.
        wrath: takes his bridge to the village and sets it up in the street, at one goat a crossing
        rumour: There's a bridge up there with no river. Go over it anyway. It means a lot to him.
      - name: Grandmother Firn
        role: a barbegazi with a dozen grandchildren
        home: Drift
        seen: A snowdrift has a chimney. Tracks like those of skis go out from it in all directions, some of them up cliffs.
        grievance: The cult has taken her youngest to keep the meat cold. He is in a box in their treasury.
        tie: wants a child back from
        token: A lead-lined box is sniffling. Grandmother Firn's grandson is inside it, with some chops.
        price: her grandson, and all the gossip of the village
        gift: She will drop an avalanche on any one hex, at any signal that the party chooses.
        wrath: drops an avalanche on the temple's gate. It takes the cult a day to dig out, and the back way is then guarded
        rumour: My uncle was dug out of a drift up there by something with a beard, and it wouldn't let him go until he'd said who had married whom.
      - name: Sir Ulrich the Late
        role: a frozen pilgrim who leads nine more
        home: Cross
        seen: Ten figures stand round a wayside cross, white with rime. One is holding a map upside down.
        grievance: The temple's keepers turned the signpost round ninety years ago, to catch travellers. These are the ones they missed.
        tie: was misled by
        price: a promise to lead them to a chapel afterwards, with a bell
        gift: They will carry anything anywhere, day and night, as ten bearers who never tire or dream.
        wrath: leads the pilgrims into the village at last. Every fire there goes out
        rumour: There's a party up there that has been asking the way since my grandfather's time. Nobody likes to tell them.
      - name: Auntie Cinder
        role: a salamander
        home: Kiln
        seen: A lime kiln glows, though nobody has fed it for years. The snow lies back from it in a perfect ring.
        grievance: The crater was her nest until the chanting began. She left an egg behind, and it is in the temple's treasury.
        tie: was evicted by
        token: A warm stone egg, as big as a loaf, is being used to air socks. It is Auntie Cinder's.
        price: a sack of charcoal now, and the egg later
        gift: She will swim up the vent and rise in the sanctum at a chosen hour, in a temper.
        wrath: goes home overland. Every hex of forest on the map is alight by dusk
        rumour: The old kiln up there has never gone out. We take the bread up to it, and it likes to be thanked.
      - name: Goodman Ash
        role: an ash wight
        home: Hearth
        seen: One room of a farmhouse sticks out of an old lava flow. Four stools are set at the table, three of them small.
        grievance: His three children were caught by the last eruption. The cult keeps their hollow casts in its treasury, as ornaments.
        tie: seeks three children from
        token: Three small grey figures stand on a shelf, holding hands. They are Goodman Ash's children.
        price: his children, unbroken, at 10 kg each
        gift: He will seep under any door in the temple and draw the bolt, three times.
        wrath: comes down to the village and goes from cradle to cradle, looking
        rumour: There's a house up there, in the old lava, where somebody calls three names every evening at suppertime.
      - name: Long Meg
        role: a lindworm
        home: Coils
        seen: A mossy wall goes twice round a knoll. It is warm, and a gate has been hung between two parts of it.
        grievance: She sloughs once in a century, and the cult took the skin for a carpet before she had finished with it.
        tie: was skinned by
        token: The carpet is forty metres of scaly hide, folded small. It is Long Meg's.
        price: her old skin, and a cow while she waits
        gift: She will lie across any river, ridge or crevasse for a day, as a bridge that takes any weight.
        wrath: lies down round the village, and will let nobody in or out
        rumour: Don't sit on the wall up there. It's not that she minds, but she's ticklish.
      - name: Dapple
        role: a kelpie
        home: Tarn
        seen: A small black lake is steaming. A pony stands in the middle of it, on the surface, lifting one hoof after another.
        grievance: The cult's drains have made his lake as hot as soup, and they have his bridle in their treasury, so that he cannot complain.
        tie: is bridled by
        token: A silver bridle hangs on a nail, dripping. Whoever holds it commands Dapple.
        price: his bridle, handed over and not just shown
        gift: He will pull as four mules for a day and a night, and promises not to go near deep water.
        wrath: stands saddled outside the village school. Somebody must get there by noon
        rumour: The pony up there used to drown one a year, regular. Now he hasn't the heart, and it's sad to see.
      - name: Sergeant Peat
        role: a bog body with seven more under him
        home: Moss
        seen: Eight brown heads stick out of a bog in a straight line. The end one says, "Eyes front."
        grievance: They were given to the mountain two thousand years ago on the promise that it would never need another, and they take the rite personally.
        tie: was sacrificed before
        price: to have their nooses cut afterwards, by someone who says thank you
        gift: They will march into the temple by the gate, slowly, and keep everyone there busy for three turns.
        wrath: marches his men to the village and billets them in the beds, which are never the same
        rumour: The peat cutters leave that bit alone. They got tired of being told to smarten up.
      - name: Mistress Flax
        role: a straw bride
        home: Loft
        seen: A hay barn has curtains. Somebody very still is sitting at the upper window, in a veil.
        grievance: The last of the three herdsmen who made her has joined the cult, and thinks that he is safe there.
        tie: wants a husband from
        price: one cultist, named Jöri, delivered by hand
        gift: She will lend a skin that has been a cultist's and still knows the way round. It fits anyone.
        wrath: comes down to the village and tries on the people there, for size
        rumour: There's a lady up there who asks everyone if they've seen Jöri. Say that you have, and say it was somewhere else.
      - name: Old Shuck
        role: a black dog
        home: Grave
        seen: A lonely grave has been dug open. Beside it is a hollow, worn by something large lying in one place.
        grievance: He had guarded his master for ninety years, and went after a hare, once. The cult has the skull in its treasury.
        tie: wants a skull from
        token: A skull has been made into a sugar bowl. It was Old Shuck's master.
        price: the skull, and to be told that he is a good dog
        gift: He will bay outside the temple on a night of the party's choosing, and nobody inside will have any HP until dawn.
        wrath: bays three times over the village. Nobody there has any HP tomorrow
        rumour: The black dog up there has stopped foretelling deaths. He just lies with his chin on his paws.
      - name: Old Quarters
        role: a bell jack
        home: Belfry
        seen: The top of a clock tower lies on its side in the scree, where an avalanche left it. Somebody inside says, "Nearly four."
        grievance: The cult took the bell, and there has been nothing to hit for twelve years.
        tie: lost a bell to
        token: A bronze bell of 60 kg is being used as a coal scuttle. It belongs to Old Quarters.
        price: the bell, or anything else that will ring and keep still
        gift: It will strike thirteen at the temple's gate. The cult, which lives by the clock, will go to bed or to prayers, as the party likes.
        wrath: walks down to the village and strikes the hours on whoever is nearest
        rumour: You can still get the time from the old clock up there, but stand well back when you ask.
      - name: Bruin the Hermit
        role: a bear who has taken holy orders
        home: Cell
        seen: A cave has a cross over it, and a bell pull set very high. A habit the size of a tent is drying on a bush.
        grievance: He ate the last hermit and felt obliged to carry on the work. The cult has been poaching his congregation.
        tie: preaches against
        price: that the party sit through a sermon, which takes 4 points, and put honey in the plate
        gift: He will come as far as the third room, forgiving people with both paws.
        wrath: lapses. He eats a mule, and everything else in the village that is not locked up
        rumour: The holy man up there has got very broad, and doesn't say much. But it's a lovely service.
      - name: Dowager Grey
        role: a glacier dragon, too old to fly
        home: Snout
        seen: A tongue of dirty ice ends in two caves, side by side. A cold wind goes in at them, and after a time comes out.
        grievance: The idol was cast from her hoard while she was having a nap. She has been coming to get it for six centuries, at a metre a year.
        tie: was robbed by
        price: half the idol, to lie on
        gift: She will breathe once, on any hex within three of her own. Its fires go out, and everything there stays indoors for a day.
        wrath: sneezes. There is a blizzard over the whole map until dusk
        rumour: That glacier is the only one in the Uplands that's going uphill.

  temple-villagers:
    title: People of the village
    fields: {name: text, manner: text, help: text, price: secret text}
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
      - name: midwife
        manner: Knows what everyone looked like naked and furious.
        help: Is expert in Heal, and will come out at any hour.
        price: a son has joined, and is kept near the edge of the vent
      - name: carrier
        manner: Speaks only to the mule, but loudly enough.
        help: Has two mules for hire, at a groat a day each.
        price: half the carrying trade goes up that mountain
      - name: chamois hunter
        manner: Looks past you, at the skyline.
        help: Will guide for two groats a day, but not underground.
        price: the cult saw what really happened to a hunting partner
      - name: reeve
        manner: Wants no trouble, and defines it broadly.
        help: Can call out a dozen herders with staves, if shown proof.
        price: the cult has promised to spare one house
      - name: schoolteacher
        manner: Corrects your grammar while you bleed.
        help: Reads any old script, and owns the only spyglass.
        price: the cult has a library
      - name: gravedigger
        manner: Looks you up and down, and seems to be rounding.
        help: Lends picks, planks and rollers, and knows which graves are empty.
        price: the cult pays by the kilogram
      - name: goose child
        manner: Is ten, and charges for everything.
        help: Sees all who come and go, and runs messages for a penny.
        price: the cult pays twopence
      - name: ropemaker
        manner: Walks backwards, even off duty.
        help: Has 200 metres in stock, and can splice a sling for any load.
        price: the cult passes on messages from a dead spouse
      - name: bath keeper
        manner: Is pink, damp and confidential.
        help: An hour in the hot spring restores 1 IP, once a day, for a groat.
        price: the cult can turn the hot spring off
      - name: baker
        manner: Has been up since two, and wants you to know it.
        help: Sells a loaf that keeps for a month and will stop an arrow, and sees who is about before dawn.
        price: the cult takes forty loaves a day
      - name: cheesemaker
        manner: Taps things, and people, and listens.
        help: Owns the biggest scales in the valley, and a sledge for 300 kg.
        price: the cult owns the only cave that is warm enough
      - name: old soldier
        manner: Was at every battle, on the side that was right.
        help: Has FC 2 and a halberd, and will come along for a day if anybody listens.
        price: the cult has heard all the stories and asks for more
      - name: launderer
        manner: Knows you by your stains.
        help: Has three sets of very odd robes in the wash, and could mislay them for a noble.
        price: the cult has promised an end to all laundry
      - name: mole catcher
        manner: Speaks softly, and from lower down than you expect.
        help: Can tell from the molehills where the ground is hollow, and so finds any back way in half the time.
        price: something took hold of the other end of a trap, and made terms
      - name: fiddler
        manner: Answers questions with a bar or two of something pointed.
        help: Is asked to every house, and can keep a crowd in one place for an hour.
        price: the cult supplies the tunes
      - name: apothecary
        manner: Has tried everything in the shop, and is on the second shelf again.
        help: Sells a sleeping powder, enough for one cooking pot, at 2 nobles.
        price: the cult alone has the antidote to something on the first shelf
      - name: night watchman
        manner: Is asleep, but can keep up a conversation.
        help: Lends a lantern, a rattle and the key of the lock-up.
        price: the cult does the rounds, and has for years
      - name: tailor
        manner: Talks through a mouthful of pins, and is sorry about your coat.
        help: Can copy any garment overnight from a description, for ten groats.
        price: the cult's members need new sleeves so often
      - name: oldest inhabitant
        manner: Remembers when all this was ice.
        help: Knows the truth of any one rumour, for each plate of something soft.
        price: the cult has been putting off the funeral for thirty years
      - name: cowherd
        manner: Introduces the cows first.
        help: Has a pair of oxen that pull as three mules, for hire at two groats a day.
        price: the cult has the favourite cow
      - name: pedlar
        manner: Was only passing through, nine years ago.
        help: Has any one tool on the price list, at double the price, somewhere at the bottom of the pack.
        price: every road out of the valley leads back, until the cult says otherwise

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
      - sets the chapel clock fast or slow by so many minutes
      - feeds a chough that has learnt to repeat things
      - floats corks down a stream that goes into the mountain
      - bakes the news into a plaited loaf, which is called for
      - says it all aloud at a certain grave, which has a speaking tube
      - rearranges a scarecrow
      - writes on the shell of a snail, a very fast one
      - flashes a shaving mirror at sunset
      - goes to confession daily, to someone who is not the priest
      - stacks the firewood in patterns
      - keeps a diary, whose pages are blank and wet by morning
      - knits the news, and leaves the scarf on a gatepost
