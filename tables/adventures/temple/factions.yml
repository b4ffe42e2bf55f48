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
        look: is large, slow and beautifully shaved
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

  temple-rivals:
    title: Others who want the gold
    secret: true
    fields: {name: text, role: text, band: text, look: text, plan: text, offer: text, camp: text, first-move: text, last-move: text, rumour: text}
    rows:
      - name: the Free Company of the Goose
        role: unpaid captain
        band: ${words 1d3+4} soldiers
        look: has a gouty foot, and a goose that is consulted on tactics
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
        plan: They are tunnelling towards the idol from underneath, and are eleven metres out in their reckoning.
        offer: They will trade a winch and their labour for one good measurement taken inside.
        camp: A spoil heap is badly disguised as a haystack. From under it comes a steady tapping.
        first-move: buy every candle in the village, and say that it is for a birthday
        last-move: break through into the temple's treasury, and let something out behind them
        rumour: Those people out there say they're digging a well. It's the first I've seen that goes sideways.
      - name: the Incomparable Zanetti Troupe
        role: ringmaster
        band: ${words 1d3+3} tumblers (as bandits) and a bear
        look: has a waxed wig and has never been seen to stop smiling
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
        plan: The temple has never paid hearth tax on the volcano. They have come to distrain.
        offer: They will swear the party in as bailiffs, at a twentieth of all that is recovered, before tax.
        camp: A folding desk stands in the open, with a barrier across the path beside it.
        first-move: list everything that the party owns, so as to know later what is new
        last-move: serve a final demand at the gate, and set up a toll on every way out of the valley
        rumour: Don't go that way with anything you're fond of. There's a desk.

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
        price: their god answers, and the chapel's never has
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
        manner: Is eleven, and charges for everything.
        help: Sees all who come and go, and runs messages for a penny.
        price: the cult pays twopence
      - name: ropemaker
        manner: Walks backwards, even off duty.
        help: Has 200 metres in stock, and can splice a sling for any load.
        price: it passes on messages from a dead spouse
      - name: bath keeper
        manner: Is pink, damp and confidential.
        help: An hour in the hot spring restores 1 IP, once a day, for a groat.
        price: the cult can turn the hot spring off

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
