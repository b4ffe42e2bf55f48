# Rolled last, after both maps, so these tables can be edited without moving anything.
# A meeting names no person of the plot, and no member of the cult: the roster has those.
tables:
  temple-rumours:
    title: Idle talk
    description: Each is told of a real place, and is wrong about it.
    secret: true
    columns: [Talk, Truth]
    rows:
      - ["The last who went missing was seen at ${place} last week, alive and well and buying eggs.", "False, and ${spy} put it about."]
      - ["The folk who meet near ${place} after dark are the ones behind it all.", "False: they are a courting couple."]
      - ["There's a tunnel from ${place} right into the heart of the mountain.", "False, though many have looked."]
      - ["A king is buried near ${place}, in a gold bath.", "False, but the ground is full of other people's pits."]
      - ["Sleep a night at ${place} and no blade can cut you for a week.", "False: the teller's cousin died of believing it."]
      - ["${patron} has been paying someone to keep quiet about ${place}.", "False: the teller has a grudge about a hedge."]
      - ["The water round ${place} is poisoned.", "False: the teller sells beer."]
      - ["When ${volcano} goes up, ${place} is the one spot that will be spared.", "False, and six families have packed."]
      - ["The smoke on ${volcano} is only charcoal burners, and the real trouble is at ${place}.", "False, but ${spy} tells everyone so."]
      - ["A white chamois near ${place} leads honest people to treasure.", "False: it is a strayed goat."]
      - ["Anyone who whistles at ${place} is dead within the year.", "False, though it happened once."]
      - ["${captain} is a royal heir in disguise, and has a crown hidden at ${place}.", "False, and started by ${captain}."]
      - ["The last lot of strangers got as far as ${place}, and were turned to stone.", "False: they never got so far."]
      - ["Moss from ${place}, worn in the hat, hides you from the hooded folk.", "False, but the cult plays along at first."]
      - ["All this began when they moved the boundary stone at ${place}.", "False: the teller would gain half a field."]
      - ["${deputy} has a sweetheart at ${place}, and goes there every night.", "False: the deputy sleeps in the temple."]
      - ["Nobody who goes to ${place} casts a shadow afterwards.", "False: it has been a cloudy month."]
      - ["The verger ran off with the poor box, and is lying low at ${place}.", "False: ${spy} has the poor box."]
      - ["There's a cannon hidden at ${place}, loaded, from the last war.", "False: it was sold for scrap."]
      - ["A saint is coming to ${place} to put everything right, if we all keep calm.", "False, but ${spy} is very firm about it."]
      - ["My son isn't dead, he's at ${place}, and would you tell him that I'm not angry?", "False: the teller buried him in spring."]
      - ["If you leave a lock of hair at ${place}, the mountain takes that instead of you.", "False, and half the village is cropped."]
      - ["The ones who went missing walk round ${place} at night, holding hands.", "False: they are birches, in a mist."]
      - ["Whatever comes home from ${place} after dark, don't let it in, whoever it looks like.", "False, and a child froze on a doorstep for it."]
      - ["There's a stair at ${place} that comes out under the sea.", "False: the teller dreamt it, as many have."]
      - ["You can hear your own funeral from ${place}, and count who came.", "False: it is the wind."]
      - ["The hooded folk won't go near ${place}, so you can sleep safe there.", "False, and ${spy} knows that it is."]
      - ["My wife went to ${place} for mushrooms, and I keep her supper warm.", "False: she left by the road, on purpose."]
      - ["A star fell at ${place} in the winter, and it's still alight.", "False: it fell in the next valley."]
      - ["There's a spring near ${place} that gives you back one year.", "False, but the old still make the climb."]
      - ["The first priest we had is walled up at ${place}, and still knocks.", "False: he died in bed, in Bogfort."]
      - ["They put the ones they've finished with at ${place}.", "False: nobody has ever found those."]
      - ["From ${place} you can see a second mountain, upside down in the sky.", "False, except in a fever."]
      - ["The snow at ${place} came down red last winter, and spelt something.", "False: it was only red."]
      - ["Whoever rings a cowbell three times at ${place} is answered by the lost.", "False: there is an echo."]

records:
  temple-meetings:
    title: Met in the valley
    secret: true
    fields:
      text: text
      creature: {refers_to: monsters, optional: true}
      number: {type: integer, default: 1}
    rows:
      - {text: "This one is bringing the cattle down a month early, and will not say why in front of them.", creature: herder}
      - {text: "They are leaving the district, and would like to take a mule with them.", creature: wolf, number: 4, facts: not dread}
      - {text: "A pedlar of charms against volcanoes, who offers a refund to anyone they fail.", facts: folly}
      - {text: "Its bristles are singed off, and it charges whatever is between it and water.", creature: boar}
      - {text: "Every marmot on the hill stands upright, facing ${volcano}, and bows."}
      - {text: "A funeral with an empty coffin, for someone who went up the mountain and did not come down.", facts: not folly}
      - {text: "It falls in behind whoever knew about the idol, and keeps step.", creature: black dog}
      - {text: "A shower of warm rain, with small live fish in it."}
      - {text: "Three children playing at sacrifices, who have the challenge and the answer exactly right."}
      - {text: "A crack that was not there yesterday, a stride wide, with singing at the bottom."}
      - {text: "It drops a hand at your feet, with a ring on it worth 3 nobles.", creature: lammergeier}
      - {text: "A mule with an empty saddle, a full nosebag and 30 metres of rope."}
      - {text: "It is dragging a ceremonial hat, and will fight for it.", creature: wolverine, facts: folly}
      - {text: "A family with all that it owns on a cart, passing the same stone for the third time."}
      - {text: "A painter is doing ${volcano}, and has put a thing on top that is not there yet."}
      - {text: "They have been robbed of their boots by the cult, and want to report it.", creature: bandit, number: 2, facts: folly}
      - {text: "It sits in a stream that was cold yesterday, and will not give up its place.", creature: bear, facts: not dread}
      - {text: "A line of crabs crosses the path, uphill, and takes ten minutes to go by."}
      - {text: "A rock the size of a hut comes down, smoking: Dodge or take 1d6 hits."}
      - {text: "A friar with a bucket of holy water, going up to put the volcano out.", facts: folly}
      - {text: "Two of them carry the third on a door, looking for ice that has not melted.", creature: barbegazi, number: 3}
      - {text: "An old woman gathering sticks, who was offered to the mountain in her youth and sent back.", facts: not new cult}
      - {text: "A fog that smells of low tide, with a bell in it: Track, or lose 2 points."}
      - {text: "They have bundles on sticks, and say that something is knocking back.", creature: knocker, number: 3}
      - {text: "It stands knee deep in mud, pointing at the mountain and striking the days that are left.", creature: bell jack}
      - {text: "A tax collector's horse, with ${2d6} nobles still on it and a sucker mark on the saddle."}
      - {text: "It is thawing, and asks to be led somewhere cold while it still has feet.", creature: frozen pilgrim}
      - {text: "Somebody ahead on the path is wearing your clothes, and never gets any nearer.", facts: not folly}
      - {text: "It calls for help from a gully, in the voice of a child who was buried last month.", creature: ghoul, facts: not folly}
      - {text: "A ewe has lambed, and stands well away from what she bore, which is trying to follow her.", facts: not folly}
      - {text: "The birds stop, the stream stops, and for ten breaths the whole valley is being looked at.", facts: not folly}
      - {text: "A man is calling one name at each hollow, and gives you a child's mitten in case you find the other.", facts: not folly}
      - {text: "They stand in a row by the path with their nooses held out, waiting for someone to lead them.", creature: bog body, number: 3, facts: not folly}
      - {text: "This one asks whether you have seen a red cow, and has been asking since before you were born.", creature: herder, facts: not folly}
      - {text: "The shadow of a whale passes over the grass, with nothing above it but larks."}
      - {text: "Every dewdrop on the slope holds the same small picture, of a city under water."}
      - {text: "An ibex with a candle burning on each horn walks ahead for a while, and saves you 2 points."}
      - {text: "Butterflies pour out of a crack in the ground, thousands of them, all wet."}
      - {text: "They are deserters, who want food more than a fight and know nothing of the valley.", creature: bandit, number: 3}
      - {text: "The path has slipped, and going round costs 2 points."}
      - {text: "A charcoal burner shares a fire, and has two rumours to tell."}
      - {text: "Driven out of the rocks by the heat, they lie along the path like dropped rope.", creature: adder, number: 3}
      - {text: "It has been flushed from its hole by steam, and is hungry and half blind.", creature: tatzelwurm}
      - {text: "Hail, for an hour: shelter and lose 2 points, or Endure and go on."}

  temple-sequels:
    title: Afterwards
    secret: true
    fields: {text: text}
    rows:
      - {text: "Any of the cult who are left turn up at the party's lodgings, one by one, and ask what they should do now."}
      - {text: "The list of the cult's friends in Bogfort comes to light. It is long, and one name on it is a judge's."}
      - {text: "The hot springs of the valley fail, and the parish sends the party a bill.", facts: folly}
      - {text: "Whoever touched the idol first can now breathe under water, and finds it harder each month to stop."}
      - {text: "A letter comes from the coast, on wet paper, thanking the party for bringing it so much of the way."}
      - {text: "${captive}, if alive, begins to talk while asleep, giving the bearings of six more temples."}
      - {text: "A ballad gives all the credit to ${captain}, and says where the party lives.", facts: not dread}
      - {text: "Next spring a small gold bud is found on the slopes of ${volcano}, with roots."}
      - {text: "The Upland Court rules that whoever holds the idol holds the priesthood, with its duties and arrears.", facts: not dread}
      - {text: "Every well that the party drinks from is salt by morning."}
      - {text: "Dead or alive, ${leader} is seen across a street in Bogfort, and nods."}
      - {text: "${spy} stands for election, on a promise to find out who the spy was.", facts: folly}
      - {text: "${power} sends word, a year later, of something worse under the next mountain."}
      - {text: "Pilgrims begin to arrive at the party's door, having misunderstood who defeated whom.", facts: not dread}
      - {text: "${patron}, if alive, has a small further matter to be seen to, at the bottom of a lake."}
      - {text: "The price of gold falls by half, and several people who had a lot of it would like a word.", facts: not dread}
      - {text: "Something begins to knock, far under ${volcano}. It was the idol that kept it quiet."}
      - {text: "The Harga, which has slept for 20,000 years, puts up one small puff of smoke."}
      - {text: "A mule that has seen too much starts to gather followers among the other mules.", facts: folly}
      - {text: "A child is born in the valley who knows the challenge, and gives it to each of the party in turn."}
      - {text: "The mother of a dead cultist walks to the party's door, and asks only how it happened.", facts: not folly}
      - {text: "Every coin struck from the gold comes back to the party in change, sooner or later, a little warm.", facts: "not folly, piece taken"}
      - {text: "The families of the missing ask the party to go back once more, for the bones.", facts: "not folly, not lava rising"}
      - {text: "One character wakes each night a few steps nearer to the door.", facts: not folly}
      - {text: "The cult's orphans are sent to the party, as the nearest thing to next of kin.", facts: "not folly, families"}
      - {text: "On the anniversary, everyone who was in the temple has the same dream, and one more is in it than came out.", facts: not folly}
      - {text: "A lake appears overnight in the next valley, with tides, and a ship on it."}
      - {text: "A star that was never there before stands over ${volcano}, and moves when the party does."}
      - {text: "Two of the courts each claim a tax on the gold, and send people to collect."}
      - {text: "A scholar offers 50 nobles for a guide to what is left of the temple, and brings too many spades."}
