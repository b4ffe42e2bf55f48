# The subtable of each kind of place. A place is called by its hex's first word and its own `name`: Raven Tower.
# `throw` is its d66 in the book. `seen` is what a traveller finds, `truth` is for the referee, and `rumour` is what is
# said of it elsewhere. `creatures` lists every monster that those name.
# A place may stand on any ground, so it names no river, lake, road or neighbour that the map might lack.
records:
  land-dungeons:
    title: Dungeons
    fields: &site
      name: text
      throw: text
      symbol: {type: text, default: village}
      seen: text
      truth: secret text
      rumour: secret text
      creatures: {type: list, refers_to: monsters, optional: true, secret: true}
    rows:
      - name: Tower
        throw: 11–12
        symbol: tower
        seen: A toll tower has sunk to its battlements. The way in is by the roof.
        truth: Three floors go down, each wetter. A redcap keeps the lowest, and still takes tolls. His box holds ${3d6 + 10} nobles.
        rumour: That tower was as tall as a pine when Granny was a girl. The toll-keeper never came out, nor the takings.
        creatures: [redcap]
      - name: Mine
        throw: 13–14
        symbol: mine
        seen: A mine mouth has been bricked up, and the bricks pushed out from within.
        truth: A gallery leads to a shaft and a flooded stope. The ${words 1d3+3} knockers there have been digging for a crew that was walled in alive, and give ${3d6 + 5} nobles of raw silver to whoever carries the bones out.
        rumour: The owners bricked up that mine to stop a fire. My father was on the outside, and he could hear them for six days.
        creatures: [knocker]
      - name: Barrow
        throw: 15–16
        symbol: barrow
        seen: A long mound has a stone door, with a worn place where people have listened.
        truth: In three chambers lie ${words 1d3+2} bog bodies and their queen, who is only bones. Her torc is worth ${4d6 + 10} nobles. They follow whoever takes it, slowly, for ever.
        rumour: There's a queen in that mound with gold round her neck. My grandfather had it for a week, and every night there were wet footprints nearer the bed.
        creatures: [bog body]
      - name: Priory
        throw: 21–22
        symbol: ruin
        seen: A roofless priory stands among nettles. Its clock is still going.
        truth: Two bell jacks walk the cloister, and put to bed by force anyone up after eight. The crypt holds altar plate worth ${4d6 + 10} nobles.
        rumour: The monks have been dead a century, but somebody winds the clock. Don't be there after eight.
        creatures: [bell jack]
      - name: Cellars
        throw: 23–24
        symbol: door
        seen: Three iron doors are set in a bank. The smell makes your eyes water.
        truth: A rennet ooze has the run of four vaults. In the last are ${words 1d3+4} cheeses a century old, worth 5 nobles each and 10 kg in weight.
        rumour: The old duke's cheeses are still in there. Two lads went in for one, and the dog came home with no hair on its legs.
        creatures: [rennet ooze]
      - name: Keep
        throw: 25–26
        symbol: castle
        seen: Half a castle stands on a rock. The other half lies below, with the furniture in it.
        truth: The ${words 1d3+3} bandits in the upper half do not know about the strongroom in the lower, which is upside down and holds ${4d6 + 10} nobles and ${words 1d3+1} adders.
        rumour: Robbers hold what's left of the castle. The treasury went down with the other half, and was never dug out.
        creatures: [bandit, adder]
      - name: Baths
        throw: 31–32
        symbol: temple
        seen: Steam rises from broken arches. Under the moss is a mosaic of swimmers, with their eyes picked out.
        truth: Two tatzelwurms bask in the crawlway under the floor. The plunge pool is floored with ${3d6 + 8} nobles in old coin, and with curses on lead.
        rumour: The ancients threw money in those baths, and it's there yet. So is whatever has been at our goats' milk.
        creatures: [tatzelwurm]
      - name: Pesthouse
        throw: 33–34
        symbol: house
        seen: A long, low building has a hatch for food, and a door that bolts on the outside.
        truth: The last ${words 1d3+1} patients are ghouls. They press their faces to the hatch and call to passers-by in the voices of children. The valuables of all the rest, worth ${3d6 + 10} nobles, are in the well.
        rumour: Forty went into the pesthouse, and we stopped sending bread in November. There was still knocking at Easter.
        creatures: [ghoul]
      - name: Caves
        throw: 35–36
        symbol: cave
        seen: A cleft in the rock is hung with what looks like wet wool.
        truth: Beyond a squeeze and a sump, ${words 1d3+1} cave spiders have wrapped a smuggler's whole mule train, and the smuggler, who is breathing. The packs hold pepper worth ${4d6 + 8} nobles.
        rumour: A smuggler took six mules in there out of the rain. One came out, with no eyes, trailing white threads.
        creatures: [cave spider]
      - name: Tomb
        throw: 41–42
        symbol: tomb
        seen: A tomb is cut in the rock, with a long inscription about how little is inside.
        truth: A stone warden stops anyone who leaves heavier than they came. The miser lies on ${5d6 + 15} nobles, and a second set of accounts.
        rumour: The old moneylender did take it with him. Plenty have got in, and they all came out, with their pockets empty.
        creatures: [stone warden]
      - name: Mint
        throw: 43–44
        symbol: dungeon
        seen: A chimney comes straight out of the ground. Near it is a trapdoor with turf nailed on.
        truth: The coiners suffocated at their bench, and a rat swarm has the three rooms. Of the 200 nobles there, ${3d6 + 5} are real. The dies would hang their owner.
        rumour: All the bad money in the Uplands used to come from there. It stopped one winter, and nobody was ever caught.
        creatures: [rat swarm]
      - name: Lodge
        throw: 45–46
        symbol: house
        seen: A shuttered hunting lodge bristles with antlers. The door has been clawed, at the height of a rider's head.
        truth: A bear has its den in the hall, with a crossbow bolt festering in its shoulder. The cellar holds silver-mounted crossbows worth ${3d6 + 10} nobles, all cocked and tied to the door.
        rumour: The count shot two cubs for a wager. Their mother followed him home, and none of the household got as far as the stable.
        creatures: [bear]
      - name: Shieling
        throw: 51–52
        symbol: hut
        seen: A summer dairy has been nailed shut. A patch of leather is pegged out on the roof.
        truth: A straw bride keeps house in the loft and the cheese cave, wearing the last of her makers. Their season's pay, ${3d6 + 6} nobles, is in her stuffing.
        rumour: Three herdsmen made themselves a wife up there, out of rags. One has been seen since, but his skin doesn't fit.
        creatures: [straw bride]
      - name: Chapel
        throw: 53–54
        symbol: church
        seen: Only a spire shows above an old landslide. A rope goes in at the belfry.
        truth: The congregation is still in the pews. The ${words 1d3+2} nearest the door are frozen pilgrims, who let nobody leave before the blessing. Anyone may give it. The plate holds ${3d6 + 10} nobles.
        rumour: The hill came down in the middle of Mass. My mother had stayed at home with me, because I had the croup.
        creatures: [frozen pilgrim]
      - name: Mill
        throw: 55–56
        symbol: mill
        seen: A mill wheel is turning, though its race has been dry for years.
        truth: Under the floor, ${words 1d3+2} bog bodies work a treadmill for a miller who died rich. His ${3d6 + 10} nobles are in the hopper, and the stones start if it is touched.
        rumour: That mill hasn't had water since the earthquake, and it grinds all night. Nobody will eat the flour.
        creatures: [bog body]
      - name: Gaol
        throw: 61–62
        symbol: tower
        seen: A squat blockhouse has every window barred, and ivy growing out through the bars.
        truth: A stone warden keeps three floors of cells, and puts visitors in them. Nobody has brought food for thirty years. Scratched in the last cell is a map, to ${4d6 + 10} nobles under the yard.
        rumour: They built a gaoler that couldn't be bribed. When the pardons came, it couldn't read.
        creatures: [stone warden]
      - name: Icehouse
        throw: 63–64
        symbol: dungeon
        seen: A brick dome sweats in a bank of ferns. Somebody has scratched a tally on the door.
        truth: Three chambers go down, each colder. In the last, two frozen pilgrims sit at a banquet put by for a king's visit. The gold plates are worth ${4d6 + 10} nobles, and take the skin off a bare hand.
        rumour: There's a king's dinner on ice down there. He's ninety years late, but two people have sat down.
        creatures: [frozen pilgrim]
      - name: Glassworks
        throw: 65–66
        symbol: kiln
        seen: A brick cone stands in a field of bright splinters. Its furnace is still alight.
        truth: A salamander was walled in to save on fuel, and has been screaming up the flue ever since. Beyond it are goblets worth ${4d6 + 12} nobles, if carried home unbroken.
        rumour: The glassblowers never bought a stick of firewood. On a still night you can hear why.
        creatures: [salamander]

  land-wonders:
    title: Special places
    fields: *site
    rows:
      - name: Stones
        throw: 11–12
        symbol: stones
        seen: Seven stones stand in a ring, with a gap for an eighth.
        truth: Whoever stands in the gap for an hour is stone until the next dawn, safe from everything, and wakes healed of 1d6 IP.
        rumour: They stood my aunt in the gap when she had the fever. She was cured, but she never again liked to be touched.
      - name: Well
        throw: 13–14
        symbol: well
        seen: A well has a lid, a bucket and a small slot for letters.
        truth: A written question is answered overnight, truthfully, in a child's hand, on wet paper. Each asker gets one. Every answer ends by asking when her mother is coming.
        rumour: Post a question down that well and you'll have an answer by morning. Don't write back.
      - name: Gallows
        throw: 15–16
        symbol: gallows
        seen: A skeleton in a cage turns to face whoever is speaking.
        truth: It rattles at any lie. It would like to be taken along, weighs 6 kg, and cannot be made to stop.
        rumour: They hanged a man there for perjury, and he's been a stickler ever since.
      - name: Falls
        throw: 21–22
        symbol: waterfall
        seen: A thin waterfall is going up.
        truth: Anything put in at the bottom arrives in the highest hex next door, wet and unhurt. It reverses at night.
        rumour: We send the hay up by the falls. It saves a day, though it wants drying after.
      - name: Larch
        throw: 23–24
        symbol: tree
        seen: A huge old tree is studded with nails, each through a scrap of cloth.
        truth: A nail driven here takes away one pain, fear or curse. Whoever pulls one out gets it. One nail is gold, and worth 5 nobles.
        rumour: I nailed my grief to that tree when the boy died. I can't remember his face now, and I don't know which nail it was.
      - name: Chair
        throw: 25–26
        symbol: boulder
        seen: A seat has been worn or cut in the top of a rock, for somebody about three metres tall.
        truth: Whoever sits sees any one hex as if from just above it, and must Resist or be unable to get down until dusk.
        rumour: From the big chair you can see any place in the valley. A shepherd sat down to look for a ewe, and saw who was at his house.
      - name: Spring
        throw: 31–32
        symbol: spring
        seen: Red water bubbles into a basin. A tin cup hangs on a chain.
        truth: A cupful makes Brawn count as high until dusk, and low all the next day. It keeps for three days in a flask.
        rumour: The wrestlers all drink at the red spring before a match. You should see them on the Monday.
      - name: Horn
        throw: 33–34
        symbol: horn
        seen: An alphorn eight metres long is bolted to the rock, pointing at the sky.
        truth: With an Endure roll it can be blown, and the blower chooses tomorrow's weather. The day after has the opposite.
        rumour: You can call any weather you like on the long horn. Somebody wanted sun for a wedding, and the next day's hail killed nine.
      - name: Pool
        throw: 35–36
        symbol: pool
        seen: A black pony stands by a deep, still pool, ready saddled.
        truth: It is a kelpie. Its bridle lies on the bottom, 5 metres down among the boots. In harness it pulls as much as four mules.
        rumour: Seven children got on that pony's back, and there was room for them all. We found their livers on the bank.
        creatures: [kelpie]
      - name: Door
        throw: 41–42
        symbol: door
        seen: An oak door stands in its frame, by itself. There is a mat.
        truth: Anyone who wipes their feet and knocks may step through to the last place where they slept. It takes what one person can carry.
        rumour: The door out there takes you home to bed. Shepherds use it, but you have to mind your manners.
      - name: Maze
        throw: 43–44
        symbol: maze
        seen: A spiral of white pebbles, ten paces across, takes an hour to walk.
        truth: Whoever walks it inwards cannot be tracked, scried or dreamt of for three days. Their friends keep forgetting to count them.
        rumour: I walked the pebbles once, to get away from my husband. My own baby didn't know me for three days.
      - name: Anvil
        throw: 45–46
        symbol: forge
        seen: An anvil sits on a stump, far from any forge. It is warm.
        truth: Broken metal left overnight with a groat is mended by morning. Anyone who watches must Resist or have their buckles welded shut.
        rumour: Leave a broken tool and a groat on that anvil, and go well away. It's the best work in the Uplands.
      - name: Bones
        throw: 51–52
        symbol: bones
        seen: The ribs of something enormous make a roofless hall. Swallows go in and out.
        truth: No beast will enter, so there are no encounters here at night. Sleepers dream of flying, and wake knowing what is in each hex next door.
        rumour: If you're caught out at night, make for the big ribs. Nothing will come near them, even now.
      - name: Fair
        throw: 53–54
        symbol: camp
        seen: Rings of trodden grass and a few very small peg holes show where stalls have been.
        truth: At midnight ${words 1d3+2} barbegazi hold a market. They have any tool on the price list, and take payment only in gossip.
        rumour: There's a market there at midnight where you can buy a good rope for the news of who's expecting.
        creatures: [barbegazi]
      - name: Scales
        throw: 55–56
        symbol: scales
        seen: A balance as tall as a pine stands in the open, with a pan on either side of the path.
        truth: Two people who sit in the pans until they level may trade any number of IP, years of age or memories. Both must say that they are willing.
        rumour: The lord of Crannock is ninety and looks thirty. Go and see how many of his tenants are old at twenty.
      - name: Echo
        throw: 61–62
        symbol: standing stone
        seen: A tall stone, hollowed like an ear, has a bench in front of it.
        truth: It gives back whatever was last said here by somebody else, in their voice. Just now that is a woman saying, "Put it down. Please. I won't tell anyone."
        rumour: Speak to that stone and you'll hear the last person who spoke there. Nobody has been since the miller's girl went missing.
      - name: Cradle
        throw: 63–64
        symbol: boulder
        seen: A boulder is hollowed like a cradle, and rocks a little when there is no wind.
        truth: Anything laid in it overnight is a year younger by morning. It mends a recent lasting wound, and the sleeper forgets that year.
        rumour: A widow takes her son to the stone cradle every spring, so that he will never be old enough for the levy.
      - name: Cloud
        throw: 65–66
        symbol: cloud
        seen: A small cloud is tethered to a stake, with a bucket under it.
        truth: It can be led away like a goat. It gives water, hides six people or carries 50 kg, and thunders when it wants to go home, after 1d3 days.
        rumour: Somebody caught a cloud up there as a calf, and never came back for it.

  land-hideaways:
    title: Hidden places
    fields: *site
    rows:
      - name: Still
        throw: 11–12
        symbol: barrel
        seen: A thread of smoke comes out of a juniper bush.
        truth: Under it is a cave with a copper still and an old herder, who is blind drunk and hears everything. Twenty flasks are worth a noble each.
        rumour: The best gentian spirit in the parish comes out of a bush.
        creatures: [herder]
      - name: Cell
        throw: 13–14
        symbol: shrine
        seen: A basket hangs on a cord from a crack in the rock.
        truth: A hermit was walled in here, and tunnelled out years ago. She comes back on Fridays for the basket. The cell is dry, and sleeps four.
        rumour: The holy woman in the rock eats only on Fridays. Funny thing, there's a barmaid in Bogfort just like her.
      - name: Hollow
        throw: 15–16
        symbol: tree
        seen: A trickle comes out from under a wall of rock, carrying apple blossom.
        truth: A wet crawl leads to a warm, walled orchard, an empty hut and two graves, one of them never filled. Each of ${words 1d3+2} ripe apples restores 1 IP.
        rumour: I've picked up apples out there in February, and they were warm from the sun.
      - name: Cache
        throw: 21–22
        symbol: treasure
        seen: One boulder has a hinge.
        truth: Smugglers keep a room here, with food for twenty days, two tents and a visitors' book. They expect payment in the jar, and will find out.
        rumour: The free traders have a larder out there. Look for a rock with oil on it.
      - name: Grotto
        throw: 23–24
        symbol: crystal
        seen: Cold air and a glint come from a hole the size of a badger.
        truth: An hour's digging opens a room of smoky crystals, and a dead prospector's camp. Points worth ${3d6 + 6} nobles can be had; on a failed Tinker roll the roof follows.
        rumour: Old Kaspar found a room made of jewels. He went back for his hammer, and his wife still leaves the door unbarred.
      - name: Refuge
        throw: 25–26
        symbol: cave
        seen: Steps have been cut behind a fall of ivy, and carefully dirtied.
        truth: A whole hamlet hid here from a war that ended forty years ago. Nine herders are left, who have never spoken above a whisper. They smothered a crying baby once, and must never learn that there was no need.
        rumour: There was a hamlet there that vanished in the war. Somebody still takes a sheep now and then, and leaves old money.
        creatures: [herder]
      - name: Crypt
        throw: 31–32
        symbol: shrine
        seen: Sheep lie on one patch of ground, where the frost never settles.
        truth: Under a slab is the chapel of a forbidden sect, with a lamp still burning. It needs no oil, and goes out for good if its bearer lies.
        rumour: There's a lamp under that hill that the heretics lit, and it hasn't gone out.
      - name: Nest
        throw: 33–34
        symbol: nest
        seen: Something up on a ledge flashes in the evening sun.
        truth: A Climb roll reaches a fowler's hut, taken over by a lammergeier. The nest is woven with spoons, spectacles and chains worth ${3d6 + 4} nobles.
        rumour: Everything shiny that goes missing in this valley ends up on one ledge.
        creatures: [lammergeier]
      - name: Hide
        throw: 35–36
        symbol: tree
        seen: A bush has a small, square window.
        truth: A spy for a lowland duke died here at his table, mapping the passes. His map shows every hidden place within two hexes. His last note says that the bush opposite has a window too.
        rumour: There was a bush out there that coughed. It stopped last winter.
      - name: Vault
        throw: 41–42
        symbol: dungeon
        seen: A ring bolt sticks out of the turf, rubbed bright by one hand.
        truth: It lifts the lid of an arsenal, laid up for a rising that was betrayed. There are thirty pikes, ${2d6 + 6} nobles and the roll of the hanged. The informer comes each week to oil the blades.
        rumour: Our grandfathers buried their pikes out there, against the day. Somebody talked, and we never learnt who.
      - name: Bothy
        throw: 43–44
        symbol: hut
        seen: A door shows in the hillside, but only while it is raining.
        truth: Inside are a fire, a pot of broth and as many beds as there are guests. Those who do not wash up wake in a bog, a hex away.
        rumour: There's a hut out there that you can only find when you're wet through. Wash your bowl.
      - name: Den
        throw: 45–46
        symbol: paw
        seen: A child's bare footprints go in among the rocks, with paw prints on either side.
        truth: A girl of ten lives in a ruined hut with ${words 1d3+2} wolves. She knows every path, and will guide anyone who can hum the rest of a lullaby that she half remembers.
        rumour: The baby that was lost at haymaking isn't dead. I've seen her, running on all fours.
        creatures: [wolf]
      - name: School
        throw: 51–52
        symbol: cave
        seen: From behind a rock comes the sound of the seven times table.
        truth: A dismissed teacher keeps school in a cave for ${words 1d3+3} knockers, who pay in ore. They will answer anything that is put as a sum.
        rumour: The little people have started correcting the weights at the mine. Somebody is teaching them.
        creatures: [knocker]
      - name: Barge
        throw: 53–54
        symbol: boat
        seen: A mast sticks out of a bramble patch, a long way from any water.
        truth: A lord had it hauled up here against a second Flood. The cabin is dry, and stocked with two of every kind of cheese.
        rumour: The old lord built a boat on the hill. We all laughed, and it has been a very wet year.
      - name: Hut
        throw: 55–56
        symbol: hut
        seen: A woodpile has a chimney.
        truth: An old hangman lives here under another name, and grows a sweet pea for each of them. Any knot that he ties is +1 to Haul or Climb. He knows that one was innocent, and whose son.
        rumour: There's a quiet man out there who won't shake hands. He sends flowers to houses where he has never been asked.
      - name: Chantry
        throw: 61–62
        symbol: bell
        seen: Swifts go in and out of a crack, and a bell sounds once, inside the hill.
        truth: One monk is left to pray over a duke's tomb, with an endowment of ${3d6 + 6} nobles. When he stops, the lid begins to slide. He has not slept an hour together since his brother died.
        rumour: There's a monk in that hill who hasn't stopped praying since my christening. Pray that he doesn't.
      - name: Gallery
        throw: 63–64
        symbol: cave
        seen: A slot under an overhang has soot on its roof, and very old handprints.
        truth: The cave is painted with beasts that are no longer made. Whoever adds a hand is passed over by the next wild animal that they meet.
        rumour: There's a cave of pictures out there, and the deer in them are never where you left them.
      - name: Bath
        throw: 65–66
        symbol: spring
        seen: A towel hangs on a thorn bush.
        truth: Behind it is a hot pool where a bear soaks on most afternoons, and does not mind company. An hour in it restores 1 IP.
        rumour: I shared a bath out there with a big, quiet fellow in a fur coat. It came to me afterwards.
        creatures: [bear]

  land-outposts:
    title: Outposts
    fields: *site
    rows:
      - name: Toll
        throw: 11–12
        symbol: gate
        seen: Three soldiers keep a barrier, at a penny a leg.
        truth: Their lord died two years ago and nobody has told the treasury. They will look the other way for a groat, or fight for back pay.
        rumour: The toll men haven't sent a penny down in two years. One of them has bought a harp.
        creatures: [soldier]
      - name: Hospice
        throw: 13–14
        symbol: house
        seen: Two lay brothers and a very large dog offer soup and straw to all comers.
        truth: The dog finds anyone lost within two hexes. Those that it reaches too late stand in a cold shed, in their clothes, until somebody knows them. There are eleven.
        rumour: If you're lost, lie down and wait for the hospice dog. If somebody of yours is lost, ask to see the shed.
      - name: Sawmill
        throw: 15–16
        symbol: mill
        seen: A family of sawyers sells planks and rollers. Their lamps burn all night.
        truth: They can build anything of wood overnight. Lately they have had an order for coffins, in advance, from a customer who did not give a name.
        rumour: The sawmill's working nights. Somebody has ordered sixty boxes, all sizes.
      - name: Dairy
        throw: 21–22
        symbol: farm
        seen: Five herders spend the summer here with forty cows, and sing a blessing through a funnel at dusk.
        truth: The blessing works. Nothing dead or unholy can enter the hex that night, but the singer is losing his voice.
        rumour: Nothing bad ever comes to that dairy, so long as the evening call is sung. In the morning there are tracks all round the edge of the pasture.
        creatures: [herder]
      - name: Watch
        throw: 23–24
        symbol: tower
        seen: One elderly soldier keeps a signal tower, and a great many pigeons.
        truth: A pigeon reaches Bogfort in an hour. The log records every light and traveller seen for nine years, and lately it lists one more lantern going uphill each night than comes down.
        rumour: The old watchman writes down everything he sees. There's some would pay to have a page torn out.
        creatures: [soldier]
      - name: Forge
        throw: 25–26
        symbol: forge
        seen: A trip hammer thumps day and night. The ironmaster and her six hands are all deaf.
        truth: They make chain, bolts and runners to order in a day. They read lips at fifty metres, and so know everyone's business.
        rumour: Mind what you say in sight of the forge, however far off.
      - name: Inn
        throw: 31–32
        symbol: inn
        seen: A lonely inn has a fresh coat of paint and surprisingly low prices.
        truth: The two bandits who keep it have retired, and are trying very hard. The bed in the best room still tips into the cellar.
        rumour: It's quite safe at that inn now. All the same, ask for the second-best room.
        creatures: [bandit]
      - name: Quarry
        throw: 33–34
        symbol: mine
        seen: A dozen convicts cut slate under the eye of two soldiers.
        truth: Guards and convicts changed places in the spring, and both prefer it. They have a crane, and know how to move heavy things.
        rumour: I took bread to the quarry, and I'd swear the man with the whip was in chains last year.
        creatures: [soldier]
      - name: Kennels
        throw: 35–36
        symbol: paw
        seen: A widow breeds draught dogs here. You hear it from the next hex.
        truth: A team of six pulls as much as a mule and can be hired for two groats a day. They will not go near anyone who means harm. Since spring they will not go near her son.
        rumour: The widow's dogs can smell a wrong one. They've taken against half the village lately.
      - name: Observatory
        throw: 41–42
        symbol: star
        seen: A scholar lives in a hut with a hole in the roof, among jars of rain.
        truth: The instruments foretell weather and tremors a day ahead, without fail. The scholar once kept quiet for fear of being laughed at, and a farm was buried. Now everyone is warned of everything.
        rumour: That scholar runs down here in a nightshirt once a month, crying ruin. It's always been true, in a small way.
      - name: Saltworks
        throw: 43–44
        symbol: cauldron
        seen: Brine comes down a wooden pipe to three iron pans. The boilers are crusted white.
        truth: Salt is a groat a sack. The brine has grown warmer each month, and now rises and falls twice a day. Last week it brought up a small, blind, jointed thing that tried to climb out.
        rumour: They're getting seaweed in the pipes at the saltworks, and us so far from the sea.
      - name: Ropeway
        throw: 45–46
        symbol: ropeway
        seen: A basket hangs on a cable between two timber towers, worked by two brothers, one at each end.
        truth: For a groat it takes 200 kg to any hex next door, over any obstacle. The brothers have quarrelled, and each stops winding if the other is praised.
        rumour: The basket will save you half a day. Don't mention either brother to the other.
      - name: Apiary
        throw: 51–52
        symbol: hive
        seen: Sixty straw hives stand on shelves, and an old man is telling them the news.
        truth: The bees tell him theirs in return, from three hexes round. A thrown hive clears a room for a turn, and costs a noble. He has not been able to tell them that his wife is dead.
        rumour: The bee man knew about my daughter before I did.
      - name: Tannery
        throw: 53–54
        symbol: barrel
        seen: Pits and hides lie downwind of everything. The tanners wave, and are used to people not coming over.
        truth: They are the best-read family in the valley, having no visitors. They make harness overnight, and will do anything for someone who stays to supper.
        rumour: The tanners lay an extra place every night. Nobody has ever lasted past the soup.
      - name: Lazaret
        throw: 55–56
        symbol: flag
        seen: A yellow flag flies over a hut, where a doctor smokes travellers' letters over juniper.
        truth: The doctor sets bones and asks no fee; a night here restores 1 more IP. In the back room is a pedlar with black swellings, whom she has not reported, because the village would burn the hut.
        rumour: The doctor has been buying a lot of lime, and won't let the milk boy past the gate.
      - name: Hearths
        throw: 61–62
        symbol: fire
        seen: Three mounds smoulder by a stack of cordwood. Black figures sit round them on one-legged stools, so as not to fall asleep.
        truth: The burners are awake all night, and have seen who goes by. They are a sworn brotherhood, with a handshake and a cousin in every wood.
        rumour: If it happened at night, ask the charcoal burners. They will tell you the truth if you eat with them.
      - name: Stud
        throw: 63–64
        symbol: horseshoe
        seen: A retired general breeds mules, and has given them all ranks.
        truth: A mule can be hired for a groat a day. Each obeys only a bugle, and will charge, wheel and play dead.
        rumour: I saw forty mules form a square out there, with nobody near them.
      - name: Anchorage
        throw: 65–66
        symbol: church
        seen: Five nuns keep a walled garden, and do business through a revolving barrel.
        truth: They distil a cordial that restores 1d3 IP, at a noble a flask. The barrel is big enough for a baby, and they have raised fourteen. They know whose each one was.
        rumour: If a girl is in trouble, she goes to the sisters' barrel by night. They have never said a word.

  # A village has a name of its own. Its `name` here is its trait, which `seen` magnifies and `truth` subverts.
  land-villages:
    title: Villages
    fields: *site
    rows:
      - name: Wary
        throw: 11–12
        seen: The houses stand on stone mushrooms, and every ladder is drawn up at dusk.
        truth: What they fear has lived in the headman's loft for years. It lets his ladder down at night, and leaves the rungs wet.
        rumour: Be up a ladder by dark if you stop there.
      - name: Artful
        throw: 13–14
        seen: Everyone carves, and every beam, spoon and gatepost has a face.
        truth: None of them can carve anything else. The faces are all of one man, whom they have never met. He is expected.
        rumour: They've been carving the same face there for a century, and it's been getting older.
      - name: Dark
        throw: 15–16
        seen: The sun does not reach the street from autumn to spring. A great tin mirror on a mast lights the square.
        truth: The family that aims the mirror could light every house, and takes bribes instead. One widow has been left in the dark for three years.
        rumour: You can buy sunshine there, by the hour.
      - name: Mindful
        throw: 21–22
        seen: The dead are dug up after ten years, and their skulls painted with flowers and kept on the dresser.
        truth: A fever took all the old people in one winter, and nobody now knows which skull is whose. Each family loves a stranger.
        rumour: They keep their grandmothers on the shelf there, and say goodnight to them.
      - name: Safe
        throw: 23–24
        seen: A wall like the prow of a ship stands above the church, to split floods and landslips.
        truth: The mason filled it with straw and kept the difference. His own daughter has just married into the house behind it.
        rumour: I saw a mouse come out of that great wall of theirs, with a wisp in its mouth.
      - name: Faithful
        throw: 25–26
        seen: The men are all away at the wars. A place is laid for each, every night.
        truth: The war ended three years ago. The letters saying so are answered with news of plague, and advice to stay away.
        rumour: I met a man from there in Bogfort, who daren't go home for the plague. I've just been, and they all look blooming.
      - name: Proud
        throw: 31–32
        seen: Cows wear the best bells and sleep on the ground floor. The champion has her own pew.
        truth: The champion died in spring. Two brothers have been wearing the hide at a distance ever since, because of a bet with the next valley.
        rumour: Their prize cow has gone off her milk, and I heard her swear.
      - name: Warm
        throw: 33–34
        seen: Hot water runs down the street in a gutter. People cook in it at the top and wash in it at the bottom.
        truth: One house has frost on its walls all year, and the gutter freezes as it passes. A foundling was once left on that step overnight.
        rumour: You can boil an egg in the street there, except outside one door.
      - name: Merry
        throw: 35–36
        seen: Grinning wooden masks hang by every door, and there is dancing on most nights.
        truth: Nobody enjoys it. There is one more dancer than there are villagers, and on a night with no dance it goes from house to house.
        rumour: Count the dancers there, and then count the people.
      - name: Restless
        throw: 41–42
        seen: The ground creeps a metre a year, and the houses are on skids.
        truth: The churchyard alone stays where it is. They have left it a field behind, and the old are begging to be buried before it is out of sight.
        rumour: My cousin there went to bed in one parish and woke in another.
      - name: Talkative
        throw: 43–44
        seen: People here talk across the fields in whistles, all day long, about everything.
        truth: Any news is known three hexes away in a minute. But they have no whistle for what happened at the sheepwash, and cross the street from the one who saw it.
        rumour: That's not birds you hear round there, and it isn't complimentary.
      - name: Divided
        throw: 45–46
        seen: There are two chapels, two inns and two wells, and a white line down the middle of the street.
        truth: The cellars all join. The quarrel is kept up by day because each of two bishops pays to support his side.
        rumour: Walk down the very middle of the street there, or you'll have joined something.
      - name: Punctual
        throw: 51–52
        seen: Every house has a clock, made in the long winters, and all strike together.
        truth: Each is made to run down when its owner will die. Lately the clockmaker has been cutting all the springs to the same length.
        rumour: The clockmaker there has stopped taking orders for next year.
      - name: Shrewd
        throw: 53–54
        seen: A bridge far too fine for the place spans a dry ditch. They will tell you how they cheated its builder.
        truth: He asked for the first soul to cross, and they drove a goat at it. A child ran ahead to see. They do not tell that part.
        rumour: They got a bridge for nothing there. Ask why one woman goes round by the ditch.
      - name: Windy
        throw: 55–56
        seen: Every roof is weighted with boulders, and the children are roped together.
        truth: There has been no wind since they gave it a bride, sixty years ago. She is dying now, and the weathercock has begun to turn.
        rumour: They tie their children down there, and I never felt a breath.
      - name: Hospitable
        throw: 61–62
        seen: Every door is open, and people compete to feed you. Nobody will take a penny.
        truth: They are starving. What a guest eats is the household's food for a week, and the children are sent out so as not to watch.
        rumour: I never ate so well as there. It's odd that they are all so thin.
      - name: Tidy
        throw: 63–64
        seen: The street is paved with smooth slabs, and scrubbed twice a day.
        truth: The slabs are gravestones, face down, from a village that lost a war. Its dead come on wet nights, looking for their names, and leave mud.
        rumour: If somebody there asks you to lift a paving stone and read it to them, keep walking.
      - name: Well governed
        throw: 65–66
        seen: Nobody here has a complaint. The mayor sits in the window of the meeting house, with his hand raised.
        truth: He is stuffed. He was the only one who never put up the taxes, and is re-elected every year. The clerk who interprets him has a new house.
        rumour: Their mayor hasn't made a speech in twenty years, and I wish that ours had half his sense.
