# The subtable of each kind of place. A place is called by its hex's first word and its own `name`: Raven Tower.
# `throw` is its d66 in the book. `seen` is what a traveller finds, `truth` is for the referee, and `rumour` is
# what is said of it elsewhere. A village has a name of its own, and its `name` here is only a label.
records:
  land-dungeons:
    title: Dungeons
    fields: &site {name: text, throw: text, seen: text, truth: secret text, rumour: secret text}
    rows:
      - name: Tower
        throw: 11–12
        seen: A toll tower has sunk to its battlements. The way in is by the roof.
        truth: Three floors go down, each wetter. A redcap keeps the lowest, and still takes tolls. His box holds ${3d6 + 10} nobles.
        rumour: That tower was as tall as a pine when Granny was a girl. The toll-keeper never came out, nor the takings.
      - name: Mine
        throw: 13–14
        seen: A mine mouth has been bricked up, and the bricks pushed out from within.
        truth: A gallery leads to a shaft and a flooded stope. The ${words 1d3+3} knockers there are on strike, and will give ${3d6 + 5} nobles of raw silver for a fair hearing.
        rumour: They shut that mine with silver still in it. You can hear the little people down there, holding meetings.
      - name: Barrow
        throw: 15–16
        seen: A long mound has a stone door, with a worn place where people have listened.
        truth: In three chambers lie ${words 1d3+2} bog bodies and their queen, who is only bones. Her torc is worth ${4d6 + 10} nobles. They follow whoever takes it, slowly, for ever.
        rumour: There's a queen in that mound with gold round her neck. My grandfather had it for a week, and took it back.
      - name: Priory
        throw: 21–22
        seen: A roofless priory stands among nettles. Its clock is still going.
        truth: Two bell jacks walk the cloister, and put to bed by force anyone up after eight. The crypt holds altar plate worth ${4d6 + 10} nobles.
        rumour: The monks have been dead a century, but somebody winds the clock. Don't be there after eight.
      - name: Cellars
        throw: 23–24
        seen: Three iron doors are set in a bank. The smell makes your eyes water.
        truth: A rennet ooze has the run of four vaults. In the last are ${words 1d3+4} cheeses a century old, worth 5 nobles each and 10 kg in weight.
        rumour: The old duke's cheeses are still in there. Most of them keep still.
      - name: Keep
        throw: 25–26
        seen: Half a castle stands on a rock. The other half lies below, with the furniture in it.
        truth: The ${words 1d3+3} bandits in the upper half do not know about the strongroom in the lower, which is upside down and holds ${4d6 + 10} nobles and a nest of adders.
        rumour: Robbers hold what's left of the castle. The joke is that the treasury went down with the other half.
      - name: Baths
        throw: 31–32
        seen: Steam rises from broken arches. There is a mosaic of a dolphin, by someone who had not seen one.
        truth: Two tatzelwurms bask in the crawlway under the floor. The plunge pool is floored with ${3d6 + 8} nobles in old coin, and with curses on lead.
        rumour: The ancients threw money in those baths, and it's there yet. So is whatever has been at our goats' milk.
      - name: Pesthouse
        throw: 33–34
        seen: A long, low building has a hatch for food, and a door that bolts on the outside.
        truth: The last ${words 1d3+1} patients are ghouls, and ask politely whether the quarantine is over. The valuables of all the rest, worth ${3d6 + 10} nobles, are in the well.
        rumour: Nobody ever told them at the pesthouse that the plague was over. Somebody still takes in the bread.
      - name: Caves
        throw: 35–36
        seen: A cleft in the rock is hung with what looks like wet wool.
        truth: Beyond a squeeze and a sump, ${words 1d3+1} cave spiders have wrapped a smuggler's whole mule train. The packs hold pepper worth ${4d6 + 8} nobles.
        rumour: A smuggler took six mules in there out of the rain. On a still day you can hear something sneezing.
      - name: Tomb
        throw: 41–42
        seen: A tomb is cut in the rock, with a long inscription about how little is inside.
        truth: A stone warden stops anyone who leaves heavier than they came. The miser lies on ${5d6 + 15} nobles, and a second set of accounts.
        rumour: The old moneylender did take it with him. Plenty have got in, and they all came out, with their pockets empty.
      - name: Mint
        throw: 43–44
        seen: A chimney comes straight out of the ground. Near it is a trapdoor with turf nailed on.
        truth: The coiners suffocated, and a rat swarm has the three rooms. Of the 200 nobles on the bench, ${3d6 + 5} are real. The dies would hang their owner.
        rumour: All the bad money in the Uplands used to come from there. It stopped one winter, and nobody was ever caught.
      - name: Lodge
        throw: 45–46
        seen: A shuttered hunting lodge bristles with antlers. A place has been cleared over the door.
        truth: A bear has moved in, and sleeps in the count's bed. The cellar holds silver-mounted crossbows worth ${3d6 + 10} nobles, all cocked and tied to the door.
        rumour: The count went out after a bear and something came home in his hat. The servants didn't stay to look.
      - name: Shieling
        throw: 51–52
        seen: A summer dairy has been nailed shut. A patch of leather is pegged out on the roof.
        truth: A straw bride keeps house in the loft and the cheese cave, wearing the last of her makers. Their season's pay, ${3d6 + 6} nobles, is in her stuffing.
        rumour: Three herdsmen made themselves a wife up there, for a joke. One has been seen since, but he walks oddly.
      - name: Chapel
        throw: 53–54
        seen: Only a spire shows above an old landslide. A rope goes in at the belfry.
        truth: The congregation is still in the pews, as ${words 1d3+2} frozen pilgrims waiting for the blessing. Anyone may give it. The plate holds ${3d6 + 10} nobles.
        rumour: The hill came down in the middle of Mass, just after the collection.
      - name: Mill
        throw: 55–56
        seen: A mill wheel is turning, though the stream has been dry for years.
        truth: Under the floor, ${words 1d3+2} bog bodies work a treadmill for a miller who died rich. His ${3d6 + 10} nobles are in the hopper, and the stones start if it is touched.
        rumour: That mill hasn't had water since the earthquake, and you can still get your corn ground.
      - name: Gaol
        throw: 61–62
        seen: A squat blockhouse has every window barred, and ivy growing out through the bars.
        truth: A stone warden keeps three floors of cells, and puts visitors in them. Scratched in the last cell is a map, to ${4d6 + 10} nobles under the yard.
        rumour: They built a gaoler that couldn't be bribed, and then nobody could get it to stop.
      - name: Icehouse
        throw: 63–64
        seen: A brick dome sweats in a bank of ferns. Somebody has scratched a tally on the door.
        truth: Three chambers go down, each colder. In the last, two frozen pilgrims sit at a banquet put by for a king's visit. The gold plates are worth ${4d6 + 10} nobles, and take the skin off a bare hand.
        rumour: There's a king's dinner on ice down there. He's ninety years late, but two people have sat down.
      - name: Glassworks
        throw: 65–66
        seen: A brick cone stands in a field of bright splinters. Its furnace is still alight.
        truth: A salamander was walled in to save on fuel, and will be grateful for about a minute. Beyond its flue are goblets worth ${4d6 + 12} nobles, if carried home unbroken.
        rumour: The glassblowers never bought a stick of firewood. They left one night with their eyebrows gone.

  land-wonders:
    title: Special places
    fields: *site
    rows:
      - name: Stones
        throw: 11–12
        seen: Seven stones stand in a ring, with a gap for an eighth.
        truth: Whoever stands in the gap for an hour is stone until the next dawn, safe from everything, and wakes healed of 1d6 IP.
        rumour: My aunt stood in with the stones when she had the fever. She was quite cured, but she has lichen.
      - name: Well
        throw: 13–14
        seen: A well has a lid, a bucket and a small slot for letters.
        truth: A written question is answered overnight, truthfully and rudely, by someone drowned. Each asker gets one.
        rumour: Post a question down that well and you'll have an answer by morning. You won't like the tone.
      - name: Gallows
        throw: 15–16
        seen: A skeleton in a cage turns to face whoever is speaking.
        truth: It rattles at any lie. It would like to be taken along, weighs 6 kg, and cannot be made to stop.
        rumour: They hanged a man there for perjury, and he's been a stickler ever since.
      - name: Falls
        throw: 21–22
        seen: A thin waterfall is going up.
        truth: Anything put in at the bottom arrives on the highest hex next door, wet and unhurt. It reverses at night.
        rumour: We send the hay up by the falls. It saves a day, though it wants drying after.
      - name: Larch
        throw: 23–24
        seen: A huge old tree is studded with nails, each through a scrap of cloth.
        truth: A nail driven here takes away one pain, fear or curse. Whoever pulls one out gets it. One nail is gold, and worth 5 nobles.
        rumour: You can nail your troubles to that tree. Leave the gold nail be; that was the old duke's.
      - name: Chair
        throw: 25–26
        seen: A seat has been worn or cut in the top of a rock, for somebody about three metres tall.
        truth: Whoever sits sees any one hex as if from just above it, and must Resist or be unable to get down until dusk.
        rumour: From the big chair you can see into anybody's yard. That's how the priest knows.
      - name: Spring
        throw: 31–32
        seen: Red water bubbles into a basin. A tin cup hangs on a chain.
        truth: A cupful makes Brawn count as high until dusk, and low all the next day. It keeps for three days in a flask.
        rumour: The wrestlers all drink at the red spring before a match. You should see them on the Monday.
      - name: Horn
        throw: 33–34
        seen: An alphorn eight metres long is bolted to the rock, pointing at the sky.
        truth: With an Endure roll it can be blown, and the blower chooses tomorrow's weather. The day after has the opposite.
        rumour: You can blow up any weather you like on the long horn. That's why we're not speaking to the next valley.
      - name: Pool
        throw: 35–36
        seen: A black pony stands by a deep, still pool, ready saddled.
        truth: It is a kelpie. Its bridle lies on the bottom, 5 metres down among the boots. In harness it pulls as much as four mules.
        rumour: There's a pony by that pool that would pull a church. Don't pat it.
      - name: Door
        throw: 41–42
        seen: An oak door stands in its frame, by itself. There is a mat.
        truth: Anyone who wipes their feet and knocks may step through to the last place where they slept. It takes what one person can carry.
        rumour: The door out there takes you home to bed. Shepherds use it, but you have to mind your manners.
      - name: Maze
        throw: 43–44
        seen: A spiral of white pebbles, ten paces across, takes an hour to walk.
        truth: Whoever walks it inwards cannot be tracked, scried or dreamt of for three days. Their friends keep forgetting to count them.
        rumour: I walked the pebbles once to dodge the bailiff, and my own mother let my room.
      - name: Anvil
        throw: 45–46
        seen: An anvil sits on a stump, far from any forge. It is warm.
        truth: Broken metal left overnight with a groat is mended by morning. Anyone who watches must Resist or have their buckles welded shut.
        rumour: Leave a broken tool and a groat on that anvil, and go well away.
      - name: Bones
        throw: 51–52
        seen: The ribs of something enormous make a roofless hall. Swallows go in and out.
        truth: No beast will enter, so there are no encounters here at night. Sleepers dream of flying, and wake knowing what is in each hex next door.
        rumour: If you're caught out at night, make for the big ribs. Nothing will come near them, even now.
      - name: Fair
        throw: 53–54
        seen: Rings of trodden grass and a few very small peg holes show where stalls have been.
        truth: At midnight ${words 1d3+2} barbegazi hold a market. They have any tool on the price list, and take payment only in gossip.
        rumour: There's a market there at midnight where you can buy a good rope for the news of who's expecting.
      - name: Scales
        throw: 55–56
        seen: A balance as tall as a pine stands in the open, with a pan on either side of the path.
        truth: Two people who sit in the pans until they level may trade any number of IP, years of age or memories. Both must be willing, or drunk.
        rumour: My brother sold ten years on the big scales. He's my elder brother now.
      - name: Echo
        throw: 61–62
        seen: A curved cliff has a bench in front of it, and a box for contributions.
        truth: It gives back whatever was last said here by somebody else, in their voice. Both sides in any local quarrel use it for messages.
        rumour: Shout at that cliff and you'll hear what the last person shouted. I've learnt a lot about my wife.
      - name: Cradle
        throw: 63–64
        seen: A boulder is hollowed like a cradle, and rocks a little when there is no wind.
        truth: Anything laid in it overnight is a year younger by morning. It mends a recent lasting wound, and the sleeper forgets that year.
        rumour: The innkeeper's mother has been in the stone cradle so often that he has to ask her if she's old enough to drink.
      - name: Cloud
        throw: 65–66
        seen: A small cloud is tethered to a stake, with a bucket under it.
        truth: It can be led away like a goat. It gives water, hides six people or carries 50 kg, and thunders when it wants to go home, after 1d3 days.
        rumour: Somebody caught a cloud up there as a calf, and never came back for it.

  land-hideaways:
    title: Hidden places
    fields: *site
    rows:
      - name: Still
        throw: 11–12
        seen: A thread of smoke comes out of a juniper bush.
        truth: Under it is a cave with a copper still and an old herder, who is blind drunk and hears everything. Twenty flasks are worth a noble each.
        rumour: The best gentian spirit in the parish comes out of a bush.
      - name: Cell
        throw: 13–14
        seen: A basket hangs on a cord from a crack in the rock.
        truth: A hermit was walled in here, and tunnelled out years ago. She comes back on Fridays for the basket. It is dry, and sleeps four.
        rumour: The holy woman in the rock eats only on Fridays. Funny thing, there's a barmaid in Bogfort just like her.
      - name: Hollow
        throw: 15–16
        seen: A stream comes out from under a wall of rock, carrying apple blossom.
        truth: A duck under the water leads to a warm, walled orchard and an empty hut. Each of ${words 1d3+2} ripe apples restores 1 IP.
        rumour: I've had apples out of that stream in February.
      - name: Cache
        throw: 21–22
        seen: One boulder has a hinge.
        truth: Smugglers keep a room here, with food for twenty days, two tents and a visitors' book. They expect payment in the jar, and will find out.
        rumour: The free traders have a larder out there. Look for a rock with oil on it.
      - name: Grotto
        throw: 23–24
        seen: Cold air and a glint come from a hole the size of a badger.
        truth: An hour's digging opens a room of smoky crystals, and a dead prospector's camp. Points worth ${3d6 + 6} nobles can be had; on a failed Tinker roll the roof follows.
        rumour: Old Kaspar found a room made of jewels, and went back for his hammer, and then went back again.
      - name: Refuge
        throw: 25–26
        seen: Steps have been cut behind a fall of ivy, and carefully dirtied.
        truth: A whole hamlet hid here from a war that ended forty years ago. Nine are left, as herders, and they would like to know who won.
        rumour: There was a hamlet there that vanished in the war. Somebody still takes a sheep now and then, and leaves old money.
      - name: Crypt
        throw: 31–32
        seen: Sheep lie on one patch of ground, where the snow never settles.
        truth: Under a slab is the chapel of a forbidden sect, with a lamp still burning. It needs no oil, and goes out for good if its bearer lies.
        rumour: There's a lamp under that hill that the heretics lit, and it hasn't gone out.
      - name: Nest
        throw: 33–34
        seen: Something up on a ledge flashes in the evening sun.
        truth: A Climb roll reaches a fowler's hut, taken over by a lammergeier. The nest is woven with spoons, spectacles and chains worth ${3d6 + 4} nobles.
        rumour: Everything shiny that goes missing in this valley ends up on one ledge.
      - name: Hide
        throw: 35–36
        seen: A bush has a small, square window.
        truth: A spy for a lowland duke has been mapping the passes from here, and has been forgotten. The map shows every hidden place within two hexes.
        rumour: There's a bush out there that coughs.
      - name: Vault
        throw: 41–42
        seen: A ring bolt sticks out of the turf, with no boat in sight.
        truth: It lifts the lid of an arsenal laid up for a rising that never came. There are thirty pikes, a banner with a spelling mistake and ${2d6 + 6} nobles.
        rumour: Our grandfathers buried their pikes out there, against the day. Then it rained, and they put it off.
      - name: Bothy
        throw: 43–44
        seen: A door shows in the hillside, but only while it is raining.
        truth: Inside are a fire, a pot of broth and as many beds as there are guests. Those who do not wash up wake in a bog, a hex away.
        rumour: There's a hut out there that you can only find when you're wet through. Wash your bowl.
      - name: Den
        throw: 45–46
        seen: A child's bare footprints go in among the rocks, with paw prints on either side.
        truth: A girl of ten lives in a ruined hut with ${words 1d3+2} wolves. She knows every path, and will trade guiding for buttons.
        rumour: The baby that was lost at haymaking isn't dead. I've seen her, running on all fours.
      - name: School
        throw: 51–52
        seen: From behind a rock comes the sound of the seven times table.
        truth: A dismissed teacher keeps school in a cave for ${words 1d3+3} knockers, who pay in ore. They will answer anything that is put as a sum.
        rumour: The little people have started correcting the weights at the mine. Somebody is teaching them.
      - name: Barge
        throw: 53–54
        seen: A mast sticks out of a bramble patch, a long way from any water.
        truth: A lord had it hauled up here against a second Flood. The cabin is dry, and stocked with two of every kind of cheese.
        rumour: The old lord built a boat on the hill. We all laughed, and it has been a very wet year.
      - name: Hut
        throw: 55–56
        seen: A woodpile has a chimney.
        truth: The last hangman lives here under another name, and grows sweet peas. He is expert in knots, and each one that he ties is +1 to Haul or Climb.
        rumour: There's a quiet man out there who won't shake hands. He looks at your neck.
      - name: Chantry
        throw: 61–62
        seen: Swifts go in and out of a crack, and a bell sounds once, inside the hill.
        truth: One monk is still praying for a duke's soul, on an endowment of ${3d6 + 6} nobles. The duke's ghost is sick of it, and will pay to have him take a holiday.
        rumour: They say there's a monk in that hill who hasn't stopped for breath since my christening.
      - name: Gallery
        throw: 63–64
        seen: A slot under an overhang has soot on its roof, and very old handprints.
        truth: The cave is painted with beasts that are no longer made. Whoever adds a hand is passed over by the next wild animal that they meet.
        rumour: There's a cave of pictures out there, and the deer in them are never where you left them.
      - name: Bath
        throw: 65–66
        seen: A towel hangs on a thorn bush.
        truth: Behind it is a hot pool where a bear soaks on most afternoons, and does not mind company. An hour in it restores 1 IP.
        rumour: I shared a bath out there with a big, quiet fellow in a fur coat. It came to me afterwards.

  land-outposts:
    title: Outposts
    fields: *site
    rows:
      - name: Toll
        throw: 11–12
        seen: Three soldiers keep a barrier, at a penny a leg.
        truth: Their lord died two years ago and nobody has told the treasury. They will look the other way for a groat, or fight for back pay.
        rumour: The toll men haven't sent a penny down in two years. One of them has bought a harp.
      - name: Hospice
        throw: 13–14
        seen: Two lay brothers and a very large dog offer soup and straw to all comers.
        truth: The dog is in charge, and finds anyone lost within two hexes. The brothers keep what is found on those that it reaches late.
        rumour: If you're lost, lie down and smell of sausage. The hospice dog will be along.
      - name: Sawmill
        throw: 15–16
        seen: A family of sawyers, with thirty-one fingers among the four of them, sells planks and rollers.
        truth: They can build anything of wood overnight. Lately they have had an order for coffins, in advance, from a customer who did not give a name.
        rumour: The sawmill's working nights. Somebody has ordered sixty boxes, all sizes.
      - name: Dairy
        throw: 21–22
        seen: Five herders spend the summer here with forty cows, and sing a blessing through a funnel at dusk.
        truth: The blessing works. Nothing dead or unholy can enter the hex that night, but the singer is losing his voice.
        rumour: Nothing bad ever comes to that dairy, so long as the evening call is sung.
      - name: Watch
        throw: 23–24
        seen: One elderly soldier keeps a signal tower, and a great many pigeons.
        truth: The log records every light and traveller seen for nine years. A pigeon reaches Bogfort in an hour, where it is usually eaten.
        rumour: The old watchman writes down everything he sees. There's some would pay to have a page torn out.
      - name: Forge
        throw: 25–26
        seen: A trip hammer thumps day and night. The ironmaster and her six hands are all deaf.
        truth: They make chain, bolts and runners to order in a day. They read lips at fifty metres, and so know everyone's business.
        rumour: Mind what you say in sight of the forge, however far off.
      - name: Inn
        throw: 31–32
        seen: A lonely inn has a fresh coat of paint and surprisingly low prices.
        truth: The couple who keep it are retired bandits, trying very hard. The bed in the best room still tips into the cellar.
        rumour: It's quite safe at that inn now. All the same, ask for the second-best room.
      - name: Quarry
        throw: 33–34
        seen: A dozen convicts cut slate under the eye of two soldiers.
        truth: Guards and convicts changed places in the spring, and both prefer it. They have a crane, and know how to move heavy things.
        rumour: I took bread to the quarry, and I'd swear the man with the whip was in chains last year.
      - name: Kennels
        throw: 35–36
        seen: A widow breeds draught dogs here. You hear it from the next hex.
        truth: A team of six pulls as much as a mule and can be hired for two groats a day. They will not go near anyone who means harm, or has had a bath.
        rumour: The widow's dogs can smell a wrong one. They've taken against half the village lately.
      - name: Observatory
        throw: 41–42
        seen: A scholar lives in a hut with a hole in the roof, among jars of rain.
        truth: The instruments foretell weather and tremors a day ahead, without fail. The scholar has never once been believed, and weeps if thanked.
        rumour: That scholar said there'd be a landslide, and there was. We think it should be looked into.
      - name: Saltworks
        throw: 43–44
        seen: Brine comes down a wooden pipe to three iron pans. The boilers are crusted white.
        truth: Salt is a groat a sack. The brine has grown warmer each month, and last week there was a shrimp in it.
        rumour: They're getting seaweed in the pipes at the saltworks, and us so far from the sea.
      - name: Ropeway
        throw: 45–46
        seen: A basket on a cable crosses a gorge, worked by two brothers, one at each end.
        truth: For a groat it takes 200 kg to any hex next door, over any obstacle. The brothers have quarrelled, and each stops winding if the other is praised.
        rumour: The basket will save you half a day. Don't mention either brother to the other.
      - name: Apiary
        throw: 51–52
        seen: Sixty straw hives stand on shelves, and an old man is telling them the news.
        truth: The bees tell him theirs in return, from three hexes round. A thrown hive clears a room for a turn, and he will not sell one at any price under a noble.
        rumour: The bee man knew about my daughter before I did.
      - name: Tannery
        throw: 53–54
        seen: Pits and hides lie downwind of everything. The tanners wave, and are used to people not coming over.
        truth: They are the best-read family in the valley, having no visitors. They make harness overnight, and will do anything for someone who stays to supper.
        rumour: The tanners lay an extra place every night. Nobody has ever lasted past the soup.
      - name: Lazaret
        throw: 55–56
        seen: A yellow flag flies over a hut, where a doctor smokes travellers' letters over juniper.
        truth: There has been no plague for years. The doctor reads all the letters, and sells their contents at a groat each.
        rumour: Anything you send past that doctor arrives smelling of juniper, and with the spelling put right.
      - name: Hearths
        throw: 61–62
        seen: Three mounds smoulder in a clearing. Black figures sit round them on one-legged stools, so as not to fall asleep.
        truth: The burners are awake all night, and have seen who goes by. They are a sworn brotherhood, with a handshake and a cousin in every wood.
        rumour: If it happened at night, ask the charcoal burners. Take soap, as a joke; they like that.
      - name: Stud
        throw: 63–64
        seen: A retired general breeds mules, and has given them all ranks.
        truth: A mule can be hired for a groat a day. Each obeys only a bugle, and will charge, wheel and play dead.
        rumour: I saw forty mules form a square out there, with nobody near them.
      - name: Anchorage
        throw: 65–66
        seen: Five nuns keep a walled garden, and do business through a revolving barrel.
        truth: They distil a cordial that restores 1d3 IP, at a noble a flask. They have taken a vow of silence, but not of listening.
        rumour: The sisters have never said a word, and yet the bishop always seems to know.

  land-villages:
    title: Villages
    fields: *site
    rows:
      - name: On stilts
        throw: 11–12
        seen: The houses stand on stone mushrooms, against the rats, and ladders are drawn up at dusk.
        truth: There are no rats. Nobody will say what the ladders are drawn up against, but it leaves the doorsteps wet.
        rumour: Be up a ladder by dark if you stop there.
      - name: Carvers
        throw: 13–14
        seen: Everyone carves, and every beam, spoon and gatepost has a face.
        truth: The faces are all of one man, whom none of them has met. He is expected.
        rumour: They've been carving the same face there for a century, and it's been getting older.
      - name: In shadow
        throw: 15–16
        seen: The sun does not reach the street from autumn to spring. A great tin mirror on the hill lights the square.
        truth: The family that aims the mirror takes bribes, and has left one widow in the dark for three years.
        rumour: You can buy sunshine there, by the hour.
      - name: Skull keepers
        throw: 21–22
        seen: The churchyard is so small that the skulls are dug up, painted with flowers and kept on the dresser.
        truth: The skulls have votes, cast by whoever dusts them. One old woman controls the council.
        rumour: The dead outvote the living there, and they're against everything.
      - name: Behind the wall
        throw: 23–24
        seen: A wall like the prow of a ship stands above the church, to split avalanches.
        truth: The mason filled it with straw and kept the difference. He is now the richest man here, and sleeps in his boots.
        rumour: I saw a mouse come out of that great wall of theirs, with a wisp in its mouth.
      - name: Without men
        throw: 25–26
        seen: The men are all away at the wars. The women run everything, and it runs very well.
        truth: The war ended three years ago. The letters saying so are answered with news of plague, and advice to stay away.
        rumour: I met a man from there in Bogfort, who daren't go home for the plague. I've just been, and they all look blooming.
      - name: Cow proud
        throw: 31–32
        seen: Cows wear the best bells and sleep on the ground floor. The champion has her own pew.
        truth: The champion died in spring. Two brothers have been wearing the hide at a distance ever since, because of a bet with the next valley.
        rumour: Their prize cow has gone off her milk, and I heard her swear.
      - name: Hot water
        throw: 33–34
        seen: Hot water runs down the street in a gutter. People cook in it at the top and wash in it at the bottom.
        truth: Rank goes by how far up the gutter one lives. It is getting hotter, and the best families are being quietly scalded.
        rumour: You can boil an egg in the street there. It used to take ten minutes, and now it takes three.
      - name: Maskers
        throw: 35–36
        seen: Shaggy wooden masks hang by every door, ready for carnival.
        truth: Whatever is done in a mask is never mentioned. There is one more mask each year than anybody carved.
        rumour: Count the dancers at their carnival, and then count the people.
      - name: Sliding
        throw: 41–42
        seen: The whole village is sliding downhill at a metre a year. The houses are on skids.
        truth: Land goes with the ground and not the house, so everyone is living on a neighbour's property. The lawyer has the only fixed abode.
        rumour: My cousin there went to bed in one parish and woke in another.
      - name: Whistlers
        throw: 43–44
        seen: People here talk across the valley in whistles, and indoors hardly at all.
        truth: Strangers are discussed in detail, in their hearing. Anything told to one villager is known three hexes away in a minute.
        rumour: That's not birds you hear round there, and it isn't complimentary.
      - name: Divided
        throw: 45–46
        seen: There are two chapels, two inns and two wells, and a white line down the middle of the street.
        truth: The quarrel was about the date of Easter. Visitors must pick a side, and will be charged double by the other.
        rumour: Walk down the very middle of the street there, or you'll have joined something.
      - name: Clockmakers
        throw: 51–52
        seen: Every house has a clock, made in the long winters, and no two agree.
        truth: Each is set to run down when its owner will die. Lately the clockmaker has been cutting all the springs to the same length.
        rumour: The clockmaker there has stopped taking orders for next year.
      - name: Devil's bridge
        throw: 53–54
        seen: The bridge is far too fine for the place, and a goat is tethered at each end.
        truth: The Devil built it for the first soul to cross, and was given a goat. He has appealed, and the hearing is this month.
        rumour: They're looking for a good lawyer there, one who doesn't mind the heat.
      - name: Windswept
        throw: 55–56
        seen: Every roof is weighted with boulders, and the children are roped together. It is not windy at present.
        truth: The wind comes on Thursdays. It was promised a bride long ago, and is still calling to ask.
        rumour: Don't be there on a Thursday, if you're single.
      - name: All cousins
        throw: 61–62
        seen: Everybody has the same surname and the same nose. Strangers are looked at hopefully.
        truth: The priest has refused to marry any more cousins. There is a bounty of 5 nobles on an unrelated spouse, willing if possible.
        rumour: A pedlar stopped there to ask the way, and has three children now.
      - name: Paved
        throw: 63–64
        seen: The street is paved with old gravestones, face down, and swept twice a day.
        truth: They came from the next village, which lost a war. Its dead come on wet nights, looking for their names.
        rumour: If somebody there asks you to lift a paving stone and read it to them, keep walking.
      - name: Well governed
        throw: 65–66
        seen: A stuffed mayor sits in the window of the meeting house, with his hand raised.
        truth: He was the only one who never put up the taxes, and is re-elected every year. The clerk who interprets him has a new house.
        rumour: Their mayor has been dead for twenty years, and I wish that ours had half his sense.

tables:
  land-town:
    title: Small towns
    rows:
      - Its walls were built for a town three times the size, and enclose mostly cabbages.
      - It lives on a saint's jawbone, and on the pilgrims who come to hear it click.
      - Its citizens vote on everything in the square, by show of swords.
      - It hires out soldiers to both sides of every war, and is very prosperous and quiet.
      - Its arcades are so low that the natives can be told by their stoop.
      - It has burnt down four times, and smoking a ham there is a hanging matter.
