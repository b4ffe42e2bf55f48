# The subtable of each kind of place. A place is called by its hex's first word and its own `name`: Raven Tower.
# `seen` is what a traveller finds, `truth` is for the referee, and `rumour` is what is said of it elsewhere.
records:
  land-dungeons:
    title: Dungeons
    fields: &site {name: text, seen: text, truth: secret text, rumour: secret text}
    rows:
      - name: Tower
        seen: A toll tower has sunk to its battlements. The way in is by the roof.
        truth: Three floors go down, each wetter. A redcap keeps the lowest, and still takes tolls. His box holds ${3d6 + 10} nobles.
        rumour: That tower was as tall as a pine when Granny was a girl. The toll-keeper never came out, nor the takings.
      - name: Mine
        seen: A mine mouth has been bricked up, and the bricks pushed out from within.
        truth: A gallery leads to a shaft and a flooded stope. The ${words 1d4+3} knockers there are on strike, and will give ${3d6 + 5} nobles of raw silver for a fair hearing.
        rumour: They shut that mine with silver still in it. You can hear the little people down there, holding meetings.
      - name: Barrow
        seen: A long mound has a stone door, with a worn place where people have listened.
        truth: In three chambers lie ${words 1d4+2} bog bodies and their queen, who is only bones. Her torc is worth ${4d6 + 10} nobles. They follow whoever takes it, slowly, for ever.
        rumour: There's a queen in that mound with gold round her neck. My grandfather had it for a week, and took it back.
      - name: Priory
        seen: A roofless priory stands among nettles. Its clock is still going.
        truth: Two bell jacks walk the cloister, and put to bed by force anyone up after eight. The crypt holds altar plate worth ${4d6 + 10} nobles.
        rumour: The monks have been dead a century, but somebody winds the clock. Don't be there after eight.
      - name: Cellars
        seen: Three iron doors are set in a bank. The smell makes your eyes water.
        truth: A rennet ooze has the run of four vaults. In the last are ${words 1d4+4} cheeses a century old, worth 5 nobles each and 10 kg in weight.
        rumour: The old duke's cheeses are still in there. Most of them keep still.
      - name: Keep
        seen: Half a castle stands on a rock. The other half lies below, with the furniture in it.
        truth: The ${words 1d4+3} bandits in the upper half do not know about the strongroom in the lower, which is upside down and holds ${4d6 + 10} nobles and a nest of adders.
        rumour: Robbers hold what's left of the castle. The joke is that the treasury went down with the other half.
      - name: Baths
        seen: Steam rises from broken arches. There is a mosaic of a dolphin, by someone who had not seen one.
        truth: Two tatzelwurms bask in the crawlway under the floor. The plunge pool is floored with ${3d6 + 8} nobles in old coin, and with curses on lead.
        rumour: The ancients threw money in those baths, and it's there yet. So is whatever has been at our goats' milk.
      - name: Pesthouse
        seen: A long, low building has a hatch for food, and a door that bolts on the outside.
        truth: The last ${words 1d3+1} patients are ghouls, and ask politely whether the quarantine is over. The valuables of all the rest, worth ${3d6 + 10} nobles, are in the well.
        rumour: Nobody ever told them at the pesthouse that the plague was over. Somebody still takes in the bread.
      - name: Caves
        seen: A cleft in the rock is hung with what looks like wet wool.
        truth: Beyond a squeeze and a sump, ${words 1d4+1} cave spiders have wrapped a smuggler's whole mule train. The packs hold pepper worth ${4d6 + 8} nobles.
        rumour: A smuggler took six mules in there out of the rain. On a still day you can hear something sneezing.
      - name: Tomb
        seen: A tomb is cut in the rock, with a long inscription about how little is inside.
        truth: A stone warden stops anyone who leaves heavier than they came. The miser lies on ${5d6 + 15} nobles, and a second set of accounts.
        rumour: The old moneylender did take it with him. Plenty have got in, and they all came out, with their pockets empty.
      - name: Mint
        seen: A chimney comes straight out of the ground. Near it is a trapdoor with turf nailed on.
        truth: The coiners suffocated, and a rat swarm has the three rooms. Of the 200 nobles on the bench, ${3d6 + 5} are real. The dies would hang their owner.
        rumour: All the bad money in the Uplands used to come from there. It stopped one winter, and nobody was ever caught.
      - name: Lodge
        seen: A shuttered hunting lodge bristles with antlers. A place has been cleared over the door.
        truth: A bear has moved in, and sleeps in the count's bed. The cellar holds silver-mounted crossbows worth ${3d6 + 10} nobles, all cocked and tied to the door.
        rumour: The count went out after a bear and something came home in his hat. The servants didn't stay to look.
      - name: Shieling
        seen: A summer dairy has been nailed shut. A patch of leather is pegged out on the roof.
        truth: A straw bride keeps house in the loft and the cheese cave, wearing the last of her makers. Their season's pay, ${3d6 + 6} nobles, is in her stuffing.
        rumour: Three herdsmen made themselves a wife up there, for a joke. One has been seen since, but he walks oddly.
      - name: Chapel
        seen: Only a spire shows above an old landslide. A rope goes in at the belfry.
        truth: The congregation is still in the pews, as ${words 1d4+2} frozen pilgrims waiting for the blessing. Anyone may give it. The plate holds ${3d6 + 10} nobles.
        rumour: The hill came down in the middle of Mass, just after the collection.

  land-wonders:
    title: Special places
    fields: *site
    rows:
      - name: Stones
        seen: Seven stones stand in a ring, with a gap for an eighth.
        truth: Whoever stands in the gap for an hour is stone until the next dawn, safe from everything, and wakes healed of 1d6 IP.
        rumour: My aunt stood in with the stones when she had the fever. She was quite cured, but she has lichen.
      - name: Well
        seen: A well has a lid, a bucket and a small slot for letters.
        truth: A written question is answered overnight, truthfully and rudely, by someone drowned. Each asker gets one.
        rumour: Post a question down that well and you'll have an answer by morning. You won't like the tone.
      - name: Gallows
        seen: A skeleton in a cage turns to face whoever is speaking.
        truth: It rattles at any lie. It would like to be taken along, weighs 6 kg, and cannot be made to stop.
        rumour: They hanged a man there for perjury, and he's been a stickler ever since.
      - name: Falls
        seen: A thin waterfall is going up.
        truth: Anything put in at the bottom arrives on the highest hex next door, wet and unhurt. It reverses at night.
        rumour: We send the hay up by the falls. It saves a day, though it wants drying after.
      - name: Larch
        seen: A huge old tree is studded with nails, each through a scrap of cloth.
        truth: A nail driven here takes away one pain, fear or curse. Whoever pulls one out gets it. One nail is gold, and worth 5 nobles.
        rumour: You can nail your troubles to that tree. Leave the gold nail be; that was the old duke's.
      - name: Chair
        seen: A seat has been worn or cut in the top of a rock, for somebody about three metres tall.
        truth: Whoever sits sees any one hex as if from just above it, and must Resist or be unable to get down until dusk.
        rumour: From the big chair you can see into anybody's yard. That's how the priest knows.
      - name: Spring
        seen: Red water bubbles into a basin. A tin cup hangs on a chain.
        truth: A cupful makes Brawn count as high until dusk, and low all the next day. It keeps for three days in a flask.
        rumour: The wrestlers all drink at the red spring before a match. You should see them on the Monday.
      - name: Horn
        seen: An alphorn eight metres long is bolted to the rock, pointing at the sky.
        truth: With an Endure roll it can be blown, and the blower chooses tomorrow's weather. The day after has the opposite.
        rumour: You can blow up any weather you like on the long horn. That's why we're not speaking to the next valley.
      - name: Pool
        seen: A black pony stands by a deep, still pool, ready saddled.
        truth: It is a kelpie. Its bridle lies on the bottom, 5 metres down among the boots. In harness it pulls as much as four mules.
        rumour: There's a pony by that pool that would pull a church. Don't pat it.
      - name: Door
        seen: An oak door stands in its frame, by itself. There is a mat.
        truth: Anyone who wipes their feet and knocks may step through to the last place where they slept. It takes what one person can carry.
        rumour: The door out there takes you home to bed. Shepherds use it, but you have to mind your manners.
      - name: Maze
        seen: A spiral of white pebbles, ten paces across, takes an hour to walk.
        truth: Whoever walks it inwards cannot be tracked, scried or dreamt of for three days. Their friends keep forgetting to count them.
        rumour: I walked the pebbles once to dodge the bailiff, and my own mother let my room.
      - name: Anvil
        seen: An anvil sits on a stump, far from any forge. It is warm.
        truth: Broken metal left overnight with a groat is mended by morning. Anyone who watches must Resist or have their buckles welded shut.
        rumour: Leave a broken tool and a groat on that anvil, and go well away.
      - name: Bones
        seen: The ribs of something enormous make a roofless hall. Swallows go in and out.
        truth: No beast will enter, so there are no encounters here at night. Sleepers dream of flying, and wake knowing what is in each hex next door.
        rumour: If you're caught out at night, make for the big ribs. Nothing will come near them, even now.
      - name: Fair
        seen: Rings of trodden grass and a few very small peg holes show where stalls have been.
        truth: At midnight ${words 1d4+2} barbegazi hold a market. They have any tool on the price list, and take payment only in gossip.
        rumour: There's a market there at midnight where you can buy a good rope for the news of who's expecting.

  land-hideaways:
    title: Hidden places
    fields: *site
    rows:
      - name: Still
        seen: A thread of smoke comes out of a juniper bush.
        truth: Under it is a cave with a copper still and an old herder, who is blind drunk and hears everything. Twenty flasks are worth a noble each.
        rumour: The best gentian spirit in the parish comes out of a bush.
      - name: Cell
        seen: A basket hangs on a cord from a crack in the rock.
        truth: A hermit was walled in here, and tunnelled out years ago. She comes back on Fridays for the basket. It is dry, and sleeps four.
        rumour: The holy woman in the rock eats only on Fridays. Funny thing, there's a barmaid in Bogfort just like her.
      - name: Hollow
        seen: A stream comes out from under a wall of rock, carrying apple blossom.
        truth: A duck under the water leads to a warm, walled orchard and an empty hut. Each of ${words 1d4+2} ripe apples restores 1 IP.
        rumour: I've had apples out of that stream in February.
      - name: Cache
        seen: One boulder has a hinge.
        truth: Smugglers keep a room here, with food for twenty days, two tents and a visitors' book. They expect payment in the jar, and will find out.
        rumour: The free traders have a larder out there. Look for a rock with oil on it.
      - name: Grotto
        seen: Cold air and a glint come from a hole the size of a badger.
        truth: An hour's digging opens a room of smoky crystals, and a dead prospector's camp. Points worth ${3d6 + 6} nobles can be had; on a failed Tinker roll the roof follows.
        rumour: Old Kaspar found a room made of jewels, and went back for his hammer, and then went back again.
      - name: Refuge
        seen: Steps have been cut behind a fall of ivy, and carefully dirtied.
        truth: A whole hamlet hid here from a war that ended forty years ago. Nine are left, as herders, and they would like to know who won.
        rumour: There was a hamlet there that vanished in the war. Somebody still takes a sheep now and then, and leaves old money.
      - name: Crypt
        seen: Sheep lie on one patch of ground, where the snow never settles.
        truth: Under a slab is the chapel of a forbidden sect, with a lamp still burning. It needs no oil, and goes out for good if its bearer lies.
        rumour: There's a lamp under that hill that the heretics lit, and it hasn't gone out.
      - name: Nest
        seen: Something up on a ledge flashes in the evening sun.
        truth: A Climb roll reaches a fowler's hut, taken over by a lammergeier. The nest is woven with spoons, spectacles and chains worth ${3d6 + 4} nobles.
        rumour: Everything shiny that goes missing in this valley ends up on one ledge.
      - name: Hide
        seen: A bush has a small, square window.
        truth: A spy for a lowland duke has been mapping the passes from here, and has been forgotten. The map shows every hidden place within two hexes.
        rumour: There's a bush out there that coughs.
      - name: Vault
        seen: A ring bolt sticks out of the turf, with no boat in sight.
        truth: It lifts the lid of an arsenal laid up for a rising that never came. There are thirty pikes, a banner with a spelling mistake and ${2d6 + 6} nobles.
        rumour: Our grandfathers buried their pikes out there, against the day. Then it rained, and they put it off.
      - name: Bothy
        seen: A door shows in the hillside, but only while it is raining.
        truth: Inside are a fire, a pot of broth and as many beds as there are guests. Those who do not wash up wake in a bog, a hex away.
        rumour: There's a hut out there that you can only find when you're wet through. Wash your bowl.
      - name: Den
        seen: A child's bare footprints go in among the rocks, with paw prints on either side.
        truth: A girl of ten lives in a ruined hut with ${words 1d3+2} wolves. She knows every path, and will trade guiding for buttons.
        rumour: The baby that was lost at haymaking isn't dead. I've seen her, running on all fours.

  land-outposts:
    title: Outposts
    fields: *site
    rows:
      - name: Toll
        seen: Three soldiers keep a barrier, at a penny a leg.
        truth: Their lord died two years ago and nobody has told the treasury. They will look the other way for a groat, or fight for back pay.
        rumour: The toll men haven't sent a penny down in two years. One of them has bought a harp.
      - name: Hospice
        seen: Two lay brothers and a very large dog offer soup and straw to all comers.
        truth: The dog is in charge, and finds anyone lost within two hexes. The brothers keep what is found on those that it reaches late.
        rumour: If you're lost, lie down and smell of sausage. The hospice dog will be along.
      - name: Sawmill
        seen: A family of sawyers, with thirty-one fingers among the four of them, sells planks and rollers.
        truth: They can build anything of wood overnight. Lately they have had an order for coffins, in advance, from a customer who did not give a name.
        rumour: The sawmill's working nights. Somebody has ordered sixty boxes, all sizes.
      - name: Dairy
        seen: Five herders spend the summer here with forty cows, and sing a blessing through a funnel at dusk.
        truth: The blessing works. Nothing dead or unholy can enter the hex that night, but the singer is losing his voice.
        rumour: Nothing bad ever comes to that dairy, so long as the evening call is sung.
      - name: Watch
        seen: One elderly soldier keeps a signal tower, and a great many pigeons.
        truth: The log records every light and traveller seen for nine years. A pigeon reaches Bogfort in an hour, where it is usually eaten.
        rumour: The old watchman writes down everything he sees. There's some would pay to have a page torn out.
      - name: Forge
        seen: A trip hammer thumps day and night. The ironmaster and her six hands are all deaf.
        truth: They make chain, bolts and runners to order in a day. They read lips at fifty metres, and so know everyone's business.
        rumour: Mind what you say in sight of the forge, however far off.
      - name: Inn
        seen: A lonely inn has a fresh coat of paint and surprisingly low prices.
        truth: The couple who keep it are retired bandits, trying very hard. The bed in the best room still tips into the cellar.
        rumour: It's quite safe at that inn now. All the same, ask for the second-best room.
      - name: Quarry
        seen: A dozen convicts cut slate under the eye of two soldiers.
        truth: Guards and convicts changed places in the spring, and both prefer it. They have a crane, and know how to move heavy things.
        rumour: I took bread to the quarry, and I'd swear the man with the whip was in chains last year.
      - name: Kennels
        seen: A widow breeds draught dogs here. You hear it from the next hex.
        truth: A team of six pulls as much as a mule and can be hired for two groats a day. They will not go near anyone who means harm, or has had a bath.
        rumour: The widow's dogs can smell a wrong one. They've taken against half the village lately.
      - name: Observatory
        seen: A scholar lives in a hut with a hole in the roof, among jars of rain.
        truth: The instruments foretell weather and tremors a day ahead, without fail. The scholar has never once been believed, and weeps if thanked.
        rumour: That scholar said there'd be a landslide, and there was. We think it should be looked into.
      - name: Saltworks
        seen: Brine comes down a wooden pipe to three iron pans. The boilers are crusted white.
        truth: Salt is a groat a sack. The brine has grown warmer each month, and last week there was a shrimp in it.
        rumour: They're getting seaweed in the pipes at the saltworks, and us so far from the sea.
      - name: Ropeway
        seen: A basket on a cable crosses a gorge, worked by two brothers, one at each end.
        truth: For a groat it takes 200 kg to any hex next door, over any obstacle. The brothers have quarrelled, and each stops winding if the other is praised.
        rumour: The basket will save you half a day. Don't mention either brother to the other.

  land-villages:
    title: Villages
    fields: {seen: text, truth: secret text, rumour: secret text}
    rows:
      - seen: The houses stand on stone mushrooms, against the rats, and ladders are drawn up at dusk.
        truth: There are no rats. Nobody will say what the ladders are drawn up against, but it leaves the doorsteps wet.
        rumour: Be up a ladder by dark if you stop there.
      - seen: Everyone carves, and every beam, spoon and gatepost has a face.
        truth: The faces are all of one man, whom none of them has met. He is expected.
        rumour: They've been carving the same face there for a century, and it's been getting older.
      - seen: The sun does not reach the street from autumn to spring. A great tin mirror on the hill lights the square.
        truth: The family that aims the mirror takes bribes, and has left one widow in the dark for three years.
        rumour: You can buy sunshine there, by the hour.
      - seen: The churchyard is so small that the skulls are dug up, painted with flowers and kept on the dresser.
        truth: The skulls have votes, cast by whoever dusts them. One old woman controls the council.
        rumour: The dead outvote the living there, and they're against everything.
      - seen: A wall like the prow of a ship stands above the church, to split avalanches.
        truth: The mason filled it with straw and kept the difference. He is now the richest man here, and sleeps in his boots.
        rumour: I saw a mouse come out of that great wall of theirs, with a wisp in its mouth.
      - seen: The men are all away at the wars. The women run everything, and it runs very well.
        truth: The war ended three years ago. The letters saying so are answered with news of plague, and advice to stay away.
        rumour: I met a man from there in Bogfort, who daren't go home for the plague. I've just been, and they all look blooming.
      - seen: Cows wear the best bells and sleep on the ground floor. The champion has her own pew.
        truth: The champion died in spring. Two brothers have been wearing the hide at a distance ever since, because of a bet with the next valley.
        rumour: Their prize cow has gone off her milk, and I heard her swear.
      - seen: Hot water runs down the street in a gutter. People cook in it at the top and wash in it at the bottom.
        truth: Rank goes by how far up the gutter one lives. It is getting hotter, and the best families are being quietly scalded.
        rumour: You can boil an egg in the street there. It used to take ten minutes, and now it takes three.
      - seen: Shaggy wooden masks hang by every door, ready for carnival.
        truth: Whatever is done in a mask is never mentioned. There is one more mask each year than anybody carved.
        rumour: Count the dancers at their carnival, and then count the people.
      - seen: The whole village is sliding downhill at a metre a year. The houses are on skids.
        truth: Land goes with the ground and not the house, so everyone is living on a neighbour's property. The lawyer has the only fixed abode.
        rumour: My cousin there went to bed in one parish and woke in another.
      - seen: People here talk across the valley in whistles, and indoors hardly at all.
        truth: Strangers are discussed in detail, in their hearing. Anything told to one villager is known three hexes away in a minute.
        rumour: That's not birds you hear round there, and it isn't complimentary.
      - seen: There are two chapels, two inns and two wells, and a white line down the middle of the street.
        truth: The quarrel was about the date of Easter. Visitors must pick a side, and will be charged double by the other.
        rumour: Walk down the very middle of the street there, or you'll have joined something.
      - seen: Every house has a clock, made in the long winters, and no two agree.
        truth: Each is set to run down when its owner will die. Lately the clockmaker has been cutting all the springs to the same length.
        rumour: The clockmaker there has stopped taking orders for next year.
      - seen: The bridge is far too fine for the place, and a goat is tethered at each end.
        truth: The Devil built it for the first soul to cross, and was given a goat. He has appealed, and the hearing is this month.
        rumour: They're looking for a good lawyer there, one who doesn't mind the heat.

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
