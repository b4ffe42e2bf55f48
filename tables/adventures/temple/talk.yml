# Rolled last, after both maps, so these tables can be edited without moving anything.
tables:
  temple-rumours:
    title: Idle talk
    description: Each is told of a real place, and is wrong about it.
    secret: true
    columns: [Talk, Truth]
    rows:
      - ["${captive} was seen at ${place} on Sunday, alive and well and buying eggs.", "False. ${spy} put it about."]
      - ["The folk who meet at ${place} after dark are the ones behind it all.", "False. It is a courting couple."]
      - ["There's a tunnel from ${place} right into the heart of the mountain.", "False. There is a hole, four metres deep."]
      - ["A king is buried at ${place}, in a gold bath.", "False, but the ground is full of other people's pits."]
      - ["Sleep a night at ${place} and no blade can cut you for a week.", "False. The teller's cousin died of believing it."]
      - ["${patron} has been paying someone at ${place} to keep quiet.", "False. The teller has a grudge about a hedge."]
      - ["The water at ${place} is poisoned. Take your own beer.", "False. The teller sells beer."]
      - ["When ${volcano} goes up, ${place} is the one spot that will be spared.", "False, and six families have packed."]
      - ["The smoke on ${volcano} is only charcoal burners. The real trouble is at ${place}.", "False. ${spy} tells everyone so."]
      - ["A white chamois at ${place} leads honest people to treasure.", "False. It is a goat, and leads them to its dinner."]
      - ["Anyone who whistles at ${place} is dead within the year.", "False, though it happened once."]
      - ["${captain} is a royal heir in disguise, and has a crown hidden at ${place}.", "False. The captain started it."]
      - ["The last lot of strangers got as far as ${place}, and were turned into marmots.", "False. They went home without paying."]
      - ["The bishop is sending fifty lances. They're to muster at ${place} on Friday.", "False. Nobody is coming."]
      - ["Moss from ${place}, worn in the hat, makes you invisible to heathens.", "False. The cult knows the story, and plays along at first."]
      - ["${leader} died years ago. I've seen the grave, at ${place}.", "False. There is a grave, with a ladder in it."]
      - ["There's an old soul at ${place} who was born with gills and knows everything.", "False. It was a rash."]
      - ["All this began when they moved the boundary stone at ${place}. Put it back and it'll stop.", "False. The teller would gain half a field."]
      - ["Hang a cheese rind up at ${place} and by morning it's silver.", "False. The teller keeps a pig there."]
      - ["${deputy} has a sweetheart at ${place}, and goes down every night in a false beard.", "False. The beard belongs to ${patron}."]
      - ["There's a dragon's egg at ${place}. You can hear it ticking.", "False. It is a deathwatch beetle."]
      - ["Go round ${place} three times backwards and you'll see who you're to marry.", "False, but somebody will be watching."]
      - ["The real mountain is at ${place}. That one's just put there to fool people.", "False. The teller was kicked by a cow."]
      - ["Nobody who goes to ${place} casts a shadow afterwards.", "False. It has been a cloudy month."]
      - ["${captive} ran off with the poor box, and is lying low at ${place}.", "False. ${spy} has the poor box."]
      - ["They've a cannon hidden at ${place}, loaded, from the last war.", "False. It is a drainpipe."]
      - ["The ground at ${place} will open on Friday. I've had it from a hen.", "False. The hen has been wrong before."]
      - ["You can get a safe conduct at ${place} for ten groats, that the hooded folk have to honour.", "False. The teller's brother prints them."]
      - ["It's all a tale got up by the people at ${place}, to keep the price of land down.", "False, though they have been buying."]
      - ["A saint is coming to ${place} to put everything right, if we all just keep calm.", "False. ${spy} is very firm about it."]
  temple-meeting:
    title: Met in the valley
    secret: true
    rows:
      - A herder bringing the cattle down a month early, who will not say why in front of them.
      - "${capitalise words 1d4+2} wolves, leaving the district. They would like to take a mule with them."
      - A pedlar of charms against volcanoes, who offers a refund to anyone they fail.
      - "${spy}, out of breath, with an unconvincing basket of mushrooms."
      - Two cultists with a handcart of shopping and a broken wheel. They would be grateful for a push.
      - A zealot sitting on a rock, who has been told to count strangers and asks you to keep still.
      - A runaway cultist with bleeding feet, who knows three rooms of the temple and is an hour ahead of two zealots.
      - "${patron}, following at a distance to see what the money is buying."
      - A boar with its bristles singed off, in no mood for anything.
      - Every marmot on the hill, standing upright and facing ${volcano}. They bow.
      - A funeral with an empty coffin. It is for ${captive}, and ${spy} arranged it.
      - A black dog, which falls in behind whoever knew about the idol.
      - A shower of warm rain, with small live fish in it.
      - Three children playing at sacrifices. They have the challenge and the answer exactly right.
      - A crack that was not there yesterday, a stride wide, with singing at the bottom.
      - A lammergeier, which drops a bone at your feet. There is a ring on it, worth 3 nobles.
      - A mule with an empty saddle, a full nosebag and 30 metres of rope.
      - A wolverine, dragging a ceremonial hat.
      - A family with everything it owns on a cart, going round in a circle for the third time.
      - A painter at an easel, doing ${volcano}. The picture has a thing on top that is not there yet.
      - Two bandits, who have been robbed of their boots by cultists and want to report it.
      - A bear, sitting in a warm stream that was cold yesterday. It is not going to give up its place.
      - A cultist up a tree, with a bull underneath. Will say anything.
      - A line of crabs crossing the path, uphill. It takes ten minutes to go by.
      - "${deputy}, in ordinary clothes, burying a small bag and a change of shoes."
      - A rock the size of a hut, which arrives from above, smoking. Dodge or take 1d6 hits.
      - A priest with a bucket of holy water, going up to put the volcano out.
      - A message in a bottle, in a cow trough. It is from ${captive}, and complains about the food.
      - A barbegazi being carried downhill on a door, fanned by two more. The ice is going.
      - An old woman gathering sticks, who was offered to the mountain in her youth and sent back.
      - A fog that smells of low tide. In it a bell buoy is ringing, and everyone must Track or lose 2 points.
      - Three knockers with bundles on sticks. They say that the neighbours have got impossible.
      - A zealot, preaching to sheep. About a third of them are convinced.
      - A bell jack, knee deep in a bog, pointing at the mountain and striking the days that are left.
      - A tax collector's horse, with the tax still on it (${2d6} nobles) and a sucker mark on the saddle.
      - A frozen pilgrim, thawing, who would like to get somewhere cold before it is too late.
  temple-sequel:
    title: Afterwards
    secret: true
    rows:
      - Any cultists who are left turn up at the party's lodgings, one by one, and ask what they should do now.
      - "${deputy} gets away with the list of members, and starts again in a cellar in Bogfort."
      - Without its tenant the mountain cools. The hot springs fail, and ${village} sends the party a bill.
      - Whoever touched the idol first can now breathe under water, and finds it harder each month to stop.
      - A letter comes from the coast, on wet paper, thanking the party for bringing it so much of the way.
      - "${captive} begins to talk while asleep, giving the bearings of six more temples."
      - A ballad gives all the credit to ${captain}, and says where the party lives.
      - The hollow where the idol stood is found next spring to have a small gold bud in it.
      - The Upland Court rules that whoever holds the idol holds the priesthood, with its duties and arrears.
      - Every well that the party drinks from is salt by morning. It is following at about a hex a day.
      - "${leader} is seen in Bogfort, selling chestnuts, and nods."
      - "${spy} is elected reeve of ${village}, on a promise to find out who the spy was."
      - "${power} comes to live near the party, having taken a liking to them."
      - Pilgrims begin to arrive at the party's door. There has been a misunderstanding about who defeated whom.
      - "${patron} will not pay until a small further matter is seen to, at the bottom of a lake."
      - The price of gold falls by half. Several people who had a lot of it would like a word.
      - A second door is found behind the place where the idol stood. It was the idol that kept it shut.
      - The Harga, which has slept for 20,000 years, puts up one small puff of smoke, like a question.
      - One of the party's mules has seen too much, and starts to gather followers among the other mules.
      - A child is born in ${village} who knows the challenge, and gives it to each of the party in turn.
