# A job is what the whole party is told, so only its secret fields may mention the temple or the idol, and its open ones
# must make sense by themselves. `who` describes the patron. One with no `aim` is a search for the prisoner. `seeks` and `tie` join the patron to
# somebody on the relationship map, and `note` is added to the key of `room`. The only deadline that a patron may set is
# `clock.due`, and `late` is then put on the calendar for that day.
# A confidence is what one of the party knows and has kept back.
facts:
  patron: [patron is a woman, patron is a man]

records:
  temple-jobs:
    title: Reasons to go up the valley
    fields:
      name: text
      who: text
      speech: text
      pay: text
      lead: text
      prisoner: secret text
      truth: secret text
      aim: optional secret text
      done: optional secret text
      late: optional secret text
      room: optional secret text
      note: optional secret text
      seeks: optional secret text
      tie: optional secret text
      creature: {refers_to: monsters, optional: true, secret: true}
    rows:
      - name: The Empty Place at the Wedding
        who: a cattle dealer in a wedding suit
        speech: >-
          I was to marry ${captive} last Saturday. The ham is cooked and the fiddler is on a daily rate. They tell me it's cold feet,
          but who runs away uphill, at night, and leaves both shoes?
        pay: 10 nobles each, and the ham
        lead: The shoes were found side by side on the path to ${volcano}, full of warm ash.
        prisoner: did run away, and would like to be rescued to somewhere else
        truth: The match settles a debt, and the patron will pay as much again to have that kept quiet.
        facts: not dread
      - name: The Overdue Surveyor
        who: a clerk of the Upland Court, with a cold
        speech: >-
          We sent ${captive} to measure ${volcano}. We have had three reports, and in each of them the mountain is taller. Since then,
          nothing. The Court would like its surveyor back, or failing that its instruments.
        pay: 8 nobles each, on production of a receipt
        lead: The last report ends, "There are steps. Will count them tomorrow."
        prisoner: paced out every room on the way to the cells, and can draw them
        truth: The Court has had such reports for years. The clerk filed them and told nobody, and means to burn this one too.
        facts: not dread
      - name: The Strayed Herd
        who: a dairy farmer who has not slept
        speech: >-
          Thirty cows walked out of my top pasture in single file, and ${captive} went after them with a lantern. The cows came back.
          They won't eat, and they all face the same way. I want to know what they saw, and I want my cowhand.
        pay: 6 nobles each, and a heifer
        lead: Wherever they are put, the cows turn to face ${volcano}.
        prisoner: can manage any beast in harness, which is +1 to Herd or Haul
        truth: The patron sold the cult the first ten cows and asked no questions.
      - name: The Runaway Apprentice
        who: a goldsmith from Bogfort, travelling under a poor alias
        speech: >-
          My apprentice, ${captive}, took a private commission up on ${volcano}. Some repairs, I understand. That was two months ago. I
          am fond of the child, naturally, and there is also the matter of my best tools.
        pay: 12 nobles each, less breakages
        lead: One letter came. It asks for a longer ladder, and smells of eggs and the seaside.
        prisoner: has studied the idol, and knows how it is fixed and what happens if it is cut
        truth: The patron found gold dust in that letter, and has a cart and a crucible waiting behind the inn.
        facts: not dread
      - name: The Witness
        who: an advocate with a trial coming on
        speech: >-
          My client will hang unless ${captive} swears to where he was on Lammas night. My witness came here for the air, went up
          ${volcano} with some new friends, and has not been down to breakfast since. I must leave in ${words clock.due} days.
        pay: 10 nobles each, and one free defence
        lead: The new friends left a tract, which says only, "Have you ever felt that you were being dreamt?"
        prisoner: is a gifted liar, and will back up any story that the party tells
        truth: The client is guilty. The witness was paid to come here and be hard to find.
        late: ${patron} leaves for the trial, and takes the fee along.
        facts: not dread
      - name: The Bell That Never Came
        who: a churchwarden with a subscription list
        speech: >-
          Nine years we saved for a bell. ${captive} was bringing it past the foot of ${volcano} with two oxen. We have the oxen.
          Some nights you can hear it ringing, and it seems to come from under the ground.
        pay: 7 nobles each, and your names cast on the rim
        lead: The wagon ruts go up the mountain, and do not come down.
        prisoner: is a carter, and can say at a glance what a load weighs and which way it will tip
        truth: The bell is melted down, and rings regardless. The patron had spent half the fund, and it was mostly lead.
        facts: village trusted, wagons
      - name: The Elder Child
        who: a mill owner of eighty, on two sticks
        speech: >-
          I said things to ${captive} that I'd say again, but I'm dying, and the mill must go to somebody. The fool has joined some
          people on ${volcano} who sing. Fetch my heir home within ${words clock.due} days. Use a sack if you have to.
        pay: 9 nobles each, and flour for life
        lead: A bundle came back last week with the heir's clothes, hair and a note reading "Chosen!"
        prisoner: is a volunteer, thinks it a great honour, and has not been told the details
        truth: The patron is in excellent health, and has been dying in this way for twelve years.
        late: ${patron} leaves the mill to a cousin, and the offer lapses.
        facts: not dread, prisoner willing, not rite done, recruits
      - name: The Debtor
        who: a moneylender with an anxious smile
        speech: >-
          ${captive} owes me two hundred nobles and was last seen being carried up ${volcano} on a litter, wearing a garland. I have
          known people go to great lengths. I want that debtor alive and in steady work.
        pay: 10 nobles each, or your own debts bought and torn up
        lead: The garland shed petals all the way. They turn out to be seaweed.
        prisoner: will promise anything to anyone, and has already sold shares in the idol to two of the cult
        truth: There is no debt. The captive is the patron's child, and does not know it.
      - name: The Herb Gatherer
        who: an apothecary with a sick town to go back to
        speech: >-
          There's a fever in Crannock, and the only cure is a moss that grows by the steam vents on ${volcano}. ${captive} picks it for
          me, and has not come down. If I don't start back with some in ${words clock.due} days, I need not go at all.
        pay: 8 nobles each, and a jar of salve that restores 1d6 IP
        lead: The gatherer's dog came home alone, and will not face the mountain.
        prisoner: hid a full bag of the moss by the gate, and knows a leaf that puts a whole cooking pot of people to sleep
        truth: The patron's own daughter is among the sick, and the patron has not been able to say so.
        late: ${patron} starts for Crannock without the moss. Thirty will die there.
      - name: The Last Chapter
        who: a printer with ink in every crease
        speech: >-
          I have sold four hundred copies of *Rambles in the High Uplands* and I have eleven of its twelve rambles. ${captive} went off
          to do ${volcano} three weeks ago. Bring me the author or the manuscript. I am not particular.
        pay: 8 nobles each, and a flattering mention
        lead: A page blew into the village. It praises the view, and "the curious local custom of following one about".
        prisoner: has taken notes on everything, the cult's challenge and answer included
        truth: The author wrote the first eleven without leaving Bogfort. This is the first real ramble.
        facts: folly
      - name: The Hostage
        who: a steward in another valley's colours
        speech: >-
          Our two valleys keep the peace by swapping children. We have looked after theirs. They have mislaid ours. If I cannot ride
          home with ${captive} in ${words clock.due} days, my lord will come in the spring with three hundred pikes.
        pay: 12 nobles each, and no war
        lead: The child had been talking about a new friend, who lives in ${volcano} and has a lot of arms.
        prisoner: is nine years old, fears nothing, and has bitten everybody once
        truth: The lord wants his war, and chose the party because they looked likely to fail.
        late: ${patron} rides home alone, and there will be war in the spring.
        facts: prisoner is a child
      - name: The Relief of the Watch
        who: the parish constable, who has a bad knee
        speech: >-
          We keep a watcher on ${volcano}, to light a beacon if it stirs. It's a job for life and nothing happens. Well, ${captive} lit
          it last week, and then somebody put it out. I'd go myself.
        pay: 6 nobles each, and the freedom of the parish
        lead: The beacon was put out with seawater. There was a crab in it.
        prisoner: watched the cult for months, and can recite the roster
        truth: The knee is sound. The constable went up next day, saw the door, and ran.
        facts: not dread, village trusted
      - name: The Champion
        who: a wrestling promoter with a cauliflower ear
        speech: >-
          ${captive} meets the Crannock Ox next month, and I have the whole parish's money on it. I said, run up ${volcano} and back
          before breakfast. I didn't say which breakfast, but I think it was understood.
        pay: 9 nobles each, and a tip for the match
        lead: Halfway up there is a trampled patch, with seven teeth in it and a net.
        prisoner: counts as three bearers, but has promised a dying mother never to hit anyone outside the ring
        truth: The patron has bet on the Ox, and wants the champion back in time to lose.
        facts: folly
      - name: The Organ Tuner
        who: a housekeeper with a great ring of keys
        speech: >-
          We lent out ${captive}, who sees to our organ, to some people on ${volcano} who said that they had trouble with a low note.
          That was for the afternoon. It has been nine days, and her ladyship is having to hum.
        pay: 8 nobles each, and dinner in the servants' hall
        lead: The tuner's key has been found on the path, with HELP scratched on it very neatly.
        prisoner: is blind, has perfect pitch, and can tell by tapping where any wall is hollow
        truth: Her ladyship died in the winter. The servants are keeping it quiet, and the organ covers the lack of her voice.
        facts: folly
      - name: The Wrong Bed
        who: a young notary who keeps looking round
        speech: >-
          Some people came for me in the night, with a sack. My lodger, ${captive}, happened to be in my bed, for reasons that need not
          go in the contract. I feel that somebody ought to explain the mistake. I feel that it should not be me.
        pay: 10 nobles each, and your wills drawn up free
        lead: The kidnappers left a receipt, for "one, as ordered", and a trail of wet sand towards ${volcano}.
        prisoner: has not told the cult of its mistake, out of love, and is beginning to reconsider
        truth: The patron signed up for it years ago, as a student, in return for passing an examination.
        facts: not dread, not rite done
      - name: The Bet
        who: a lowland gentleman with a sandglass and a rug
        speech: >-
          I wagered ${captive} five hundred that nobody could spend a week on top of ${volcano}. It has been three. I concede, of
          course, but one can't pay a debt of honour to a person who isn't there, and they are talking at the club.
        pay: 11 nobles each, and the rug
        lead: Through a glass you can see the tent. Somebody takes it down each morning and puts it up again, a little wrong.
        prisoner: thinks that all this has been got up by the patron to win the bet, and refuses to be frightened
        truth: The patron has not got five hundred, and hopes for proof of death.
        facts: folly, not rite done, patron is a man
      - name: The Nurse
        who: a child of ten, with a money box
        speech: >-
          They said ${captive} has gone to a better place, but I watched, and it was ${volcano}. Nobody else knows how to do my egg. I
          have counted this twice and you can have it all.
        pay: 7 nobles each, in pennies, and a good marble
        lead: The child has drawn the kidnappers in crayon. It is hard to say how many there were, because of the arms.
        prisoner: has a voice that makes any grown person Resist or stand up straight and show their hands
        truth: The child's parents arranged it, to save a quarter's wages. The child suspects this, and will inherit.
        facts: not dread, village trusted
      - name: The Postbag
        who: a postmaster in a hat with a horn on it
        speech: >-
          In two hundred years we have never failed to deliver. There was a parcel for "The Occupier, ${volcano}", and ${captive} took
          it up. It needed a signature. I want my carrier, and I want that signature.
        pay: 8 nobles each, and free postage for life
        lead: The mule came back with the receipt book. The last page has been pressed with something like a wet plate of suckers.
        prisoner: was made to deliver round the place at first, and knows who sleeps where
        truth: The patron steamed the parcel open, has not slept since, and has kept one piece.
        facts: folly
      - name: The Godparent
        who: a retired robber, now in cheese
        speech: >-
          I held ${captive} at the font and swore to keep off the Devil and all his works. I thought it was a form of words. Now my
          godchild's been carried up ${volcano} by strangers, and me with my back.
        pay: 10 nobles each, in old coin with earth on it
        lead: Your patron caught one of the kidnappers, briefly, and has kept a torn sleeve. It smells of low tide.
        prisoner: was taught to pick locks before learning to read, and once free can open any door with a pin
        truth: The patron means to have a share of anything that comes out of the mountain, and still owns a crossbow.
        facts: not dread
      - name: The Dowser
        who: a well digger, muddy to the eyebrows
        speech: >-
          ${captive} finds the water and I dig for it. Last week the twig went up instead of down, and dragged my partner over two
          walls and away up ${volcano}, shouting that it was the sea. I've six wells promised.
        pay: 7 nobles each, and a well wherever you like
        lead: Two heel marks run dead straight up the mountain, and end at a place where several people were waiting.
        prisoner: can find water, gold or the nearest way out with any forked stick
        truth: The patron has been digging at random all week, with better results, and is in no hurry.
        facts: folly
      - name: The Summons
        who: a bailiff with a twitch
        speech: >-
          There are people living on ${volcano} without a lease. I need this writ put into the hand of whoever is in charge, and the
          words "You are served" said aloud. I got as far as the doorstep, and my nerve went.
        pay: 10 nobles each, and mileage
        lead: The bailiff dropped a hat at the door, and it has been sent back, with a bite out of it and a compliments slip.
        prisoner: is the previous bailiff, and still has the previous writ
        truth: The writ is for the wrong mountain. The patron knows, and needs only the signature.
        aim: to serve a writ on ${leader}
        done: It must go from hand to hand, before a witness. ${leader} will read it through, which takes three rounds.
        seeks: leader
        tie: sues
        facts: folly
      - name: The Saint's Arm
        who: a sacristan with an empty velvet case
        speech: >-
          We had the arm of Saint Gall, in silver. Last week it was gone, and there was a wet trail going towards ${volcano}. The
          bishop is to kiss it at the next feast. I have been experimenting with a ham, but it will not do.
        pay: 9 nobles each, and a year's sins remitted
        lead: One silver finger was found on the path, pointing uphill. Whichever way it is put down, it still does.
        prisoner: is the altar server who would not let go of the arm, and was taken along with it
        truth: The patron sold it to the cult, and has since been paid in cockles.
        aim: to recover a stolen relic
        done: The arm is in ${inside.treasury}. Whoever carries it has +1 to Resist.
        room: treasury
        note: The patron's silver arm, worth 40 nobles, is being used to hold a lamp.
        facts: not dread
      - name: The Guided Tour
        who: a widow of seventy, in nailed boots
        speech: >-
          My husband went into ${volcano} forty years ago, to look at something, and said that he would be ten minutes. I wish to see
          what it was. You will take me there, I shall look at it, and you will bring me back.
        pay: 14 nobles each, on her safe return
        lead: She has his last sketch, of a doorway. Under it he has written "Back soon".
        prisoner: is a pedlar who called at a bad time
        truth: The husband is alive, and is the oldest cultist in ${inside.quarters}. She has a hatpin for him.
        aim: to take an old woman to the sanctum and back
        done: She must stand in ${inside.sanctum} for a full minute. She keeps up well, will not Sneak, and corrects people's manners.
        facts: not dread, patron is a woman, recruits, old cult
      - name: The Leak
        who: a retired judge, who whispers
        speech: >-
          Whatever is said in this village is known on ${volcano} by morning. I tried it with a remark about plums, and was sent some.
          Find out who is telling them, and bring me proof in writing. It will be filed at the other end.
        pay: 10 nobles each, and the plums
        lead: 'The remark was made at the inn, and only four people were in earshot: ${villagers.name}.'
        prisoner: is the judge's clerk, who was sent to ask the same question directly
        truth: The patron has said a number of things in this village, and means to burn the file.
        aim: to unmask the cult's spy
        done: The reports are in ${inside.study}, in the hand of whoever took them down, each headed with the name of ${spy}.
        room: study
        note: The spy's reports, which the patron wants, are on a spike.
        seeks: spy
        tie: hunts
        facts: not dread, village trusted
      - name: The Prodigal
        who: a draper in deep mourning
        speech: >-
          My twin went to live with some people in ${volcano}, and I hear is second in charge, under a new name. Mother has died, and
          nothing can be sold without both our names. Bring my twin to this table, sober, for as long as it takes to sign.
        pay: 11 nobles each, and a bolt of good grey wool
        lead: The twins have the same height, walk and voice, so you will know the other.
        prisoner: is the family's lawyer, who went up with the papers and has them still
        truth: In a hood, the patron would pass for the deputy, and can be shamed into trying.
        aim: to bring the cult's deputy home
        done: ${deputy} spends the day in ${inside.works}, has not heard about Mother, and would come for the funeral.
        seeks: deputy
        tie: is twin to
        facts: not strange deputy, recruits
      - name: The Survey
        who: an insurer, with a ruler in every pocket
        speech: >-
          We have been asked to cover some premises in ${volcano} against fire. I have my doubts. I want a plan of every room, with the
          exits marked, and a note of anything that might be thought a hazard.
        pay: a noble each for every room drawn
        lead: The proposal form gives the use of the building as "waiting", and the number of occupants as "one, and staff".
        prisoner: is the insurer's first surveyor, and has four rooms drawn on a shirt
        truth: The policy is already signed. If the mountain goes up, the patron is ruined.
        aim: to map the temple
        done: Pay for each room on the players' own map that is joined to the right neighbours.
        facts: folly
      - name: The Delivery
        who: a carrier whose mule has sat down
        speech: >-
          One crate, for the head of the household, ${volcano}, by hand. I've brought it all the way from the coast and the mule won't
          do the rest. Keep it this way up, keep it damp, and if it asks you anything, say that you only work here.
        pay: 8 nobles each, and whatever tip you are given
        lead: The label says "Tradesmen to the front door, and ask for the Principal". The crate takes two to carry.
        prisoner: brought last month's crate, and was asked to wait for a reply
        truth: The crate holds a rennet ooze, sent by a rival congregation. It comes out when the lid is lifted, or the rite begins.
        aim: to deliver a crate to ${leader}
        done: The crate gets its bearers as far as ${inside.study}. Getting out again is their own affair.
        seeks: leader
        tie: delivers to
        creature: rennet ooze
        facts: folly, not rite done
      - name: The Water Rights
        who: a brewer, close to tears
        speech: >-
          My spring comes out of ${volcano}, and for months it has tasted of whelks. Somebody up there is putting something in it. Find
          the place and stop it up. People are beginning to like the beer, and I don't care for the way they look at me.
        pay: 8 nobles each, and a barrel of the old brew
        lead: A sock has come down the spring. It has a name tape, and room for more toes than is usual.
        prisoner: is the brewery's taster, who followed the flavour upstream
        truth: The patron has been drinking it too, and is starting to have gills.
        aim: to stop a drain
        done: The drain is in the floor of ${inside.works}. It takes a turn to block, and that room is then a metre deep within the hour.
        room: works
        note: The drain that spoils the patron's beer is in the floor.
        facts: not dread, village trusted
      - name: The Noise
        who: a composer, with wool in both ears
        speech: >-
          I came here for quiet. Every night at two, someone inside ${volcano} strikes a gong, and it is a quarter tone flat. I don't
          ask what they are doing. I don't want anybody hurt. I want the gong.
        pay: 9 nobles each, and a sonata named after you
        lead: The gong is loudest on the slopes of ${volcano}, where it can be felt through the feet.
        prisoner: is the composer's copyist, who was sent up with a polite note
        truth: The patron has been writing down what comes after the gong, and it must never be performed.
        aim: to steal a gong
        done: It hangs in ${inside.quarters}, weighs 20 kg, and sounds on any failed Sneak roll. Without it the alarm takes twice as long.
        room: quarters
        note: The gong that the patron wants hangs from a hook.
        facts: folly
      - name: The Old Neighbour
        who: a forester, with a hat full of complaints
        speech: >-
          There's an old party in the high ground that we've always got along with. Lately it's been nothing but sulks and damage, and
          it's something that those people on ${volcano} have done. Find out what's wanted, and see that it's given.
        pay: 10 nobles each, and firewood for life
        lead: Anyone in the village can point out where the old party lives. Not one will come with you.
        prisoner: is the forester's mate, who went to ask the cult to apologise
        truth: The patron showed the cult where the old neighbour lived, for a noble, and is afraid that this will come out.
        aim: to make peace with ${power}
        done: It is done when ${power} has had the price, and says so to the patron.
        seeks: power
        tie: would soothe
        facts: not dread, village trusted
      - name: The Collector
        who: an antiquary in two pairs of spectacles
        speech: >-
          Some people on ${volcano} have been writing to every dealer in the country about one particular curiosity. If they want it so
          much, it must be good. I don't know what it is. Find out, get it, and do not let them breathe on it.
        pay: 15 nobles each, if it is not chipped
        lead: The letters say only that the curiosity was last seen in this valley, and that it is wanted urgently.
        prisoner: is a dealer who tried to sell the cult a forgery, and can make another in a day
        truth: The patron will sell it to the cult within the hour, unless told what it is for.
        aim: to get ${the sect.need}
        done: Any cultist can say what it is. The patron pays on delivery, and keeps it under a bed at the inn.
        seeks: leader
        tie: bids against
        facts: not dread, not rite done, needs need unfound
      - name: The Stolen Names
        who: a parish clerk, who has to look at a cuff before giving a name
        speech: >-
          Somebody from ${volcano} has borrowed the register of baptisms, and is crossing people out. It doesn't hurt. They just stop
          being noticed. We lost the Aarons last week, I'm told, and they are going through it in order.
        pay: 8 nobles each, and any certificate you like
        lead: A family of five is standing beside you, and saw which way the thief went. It takes an effort to keep listening.
        prisoner: was crossed out ahead of turn, for asking questions, and once free is overlooked by any guard who fails to Resist
        truth: The patron lent it gladly, being in debt to the Aarons.
        aim: to bring back the parish register
        done: >-
          The register is in ${inside.study}. A name that is written in again is restored. One that is added and struck out is +1 to
          Sneak, for life.
        room: study
        note: The parish register lies open, with a wet pen.
        facts: village trusted
      - name: The Bounty
        who: a thief-taker who has got too stout for hills
        speech: >-
          The one who runs things on ${volcano} is wanted by the Upland Court, for kidnapping. It's two hundred alive and nothing dead.
          You do the walking, I'll do the paperwork, and we'll go halves.
        pay: 100 nobles between you, and the loan of some handcuffs
        lead: There is a woodcut, which could be anybody, and a note that the subject "is often surrounded by people kneeling".
        prisoner: is the thief-taker's last partner, and has views on the arrangement
        truth: The reward is six hundred.
        aim: to bring in ${leader}, alive
        done: The leader spends the night alone in ${inside.study}, and will be missed at dawn.
        seeks: leader
        tie: hunts
        facts: not dread
      - name: The Returned Gift
        who: a farmer in very thick gloves
        speech: >-
          My grandfather brought this pebble out of ${volcano}, from the room at the very back. We have had sixty years of two-headed
          calves. I want it put back exactly where he got it, and I want somebody to say sorry.
        pay: 7 nobles each, and a calf
        lead: The pebble is green, and warm. On a flat table it rolls towards the mountain.
        prisoner: is the farmer's cousin, who went up to apologise without the pebble
        truth: There were two pebbles. The patron is keeping the other, as the calves sell well to fairs.
        aim: to put back a stolen pebble
        done: It fits a socket in the floor, before the idol, in ${inside.sanctum}. Until then its bearer has −1 to Dodge.
        room: sanctum
        note: The patron's pebble fits a socket in the floor.
        facts: not new cult, stone floor
      - name: The Specimen
        who: a professor with a very large jar
        speech: >-
          I have maintained for thirty years that there are sea creatures living in ${volcano}, and have been called things in Latin.
          Bring me one. It need not be large, but it must be alive, and it must be plainly a mistake.
        pay: 10 nobles each, and a species named after you
        lead: The professor has a limpet, found at two thousand metres. It was going up.
        prisoner: is the professor's student, and has been making excellent notes
        truth: The jar is not nearly strong enough.
        aim: to catch a live specimen
        done: >-
          Small things with feelers creep about the idol in ${inside.sanctum}. One can be jarred with a Dodge roll, and doubles in size
          each night.
        room: sanctum
        note: The patron's specimens creep about the idol.
        facts: folly, not hot idol
      - name: The Arrears
        who: a grocer, with a long slate
        speech: >-
          For years I've sent candles and salt fish up ${volcano}, and they've always paid on the nail. Now they say that there's no
          point, and that I'll see why on the day. It's ninety nobles. I'll take goods.
        pay: a third of whatever you collect
        lead: The order is left each week at a door in the mountain. You may have the barrow and the apron.
        prisoner: is the grocer's delivery hand, who was told not to come back without the money
        truth: The patron has been giving short weight throughout, and the cult has kept a record.
        aim: to collect a debt of 90 nobles
        done: ${deputy} can sign for it, and might. Otherwise there is ${inside.treasury}.
        seeks: deputy
        tie: duns
        facts: folly, not rite done, village trusted
      - name: The Lamp in the Window
        who: a widower who has not changed his shirt
        speech: >-
          ${captive} is all that I have left. We had words about a gate, of all things, and the last I said was, go then. That was
          twelve days ago. Someone saw a light going up ${volcano}. I only want to take it back.
        pay: 6 nobles each, which is the price of his field
        lead: He gives you a scarf to take, because it will be cold up there.
        prisoner: was on the way home to make it up, and asks first whether the gate was mended
        truth: He has already sold the field, and the house.
        facts: not folly, patron is a man
      - name: What Came Home
        who: a young foster mother who has bitten her nails to the blood
        speech: >-
          ${captive} went up ${volcano} after a lamb, and came home next morning, and eats, and says the prayers. It is not my child.
          It doesn't know to blink. Mine is still up there, and I have to go home and put that one to bed.
        pay: 7 nobles each, and her wedding ring
        lead: The thing in her house leaves wet footprints, and each dawn there is a fresh line, pointing at the mountain.
        prisoner: is eight, and has been told that nobody is looking, because nobody has noticed
        truth: The copy is harmless, and loves her. It will fall to brine when the real child comes through the door.
        facts: not folly, prisoner is a child, patron is a woman
      - name: The Lot
        who: a shepherd who cannot look at you
        speech: >-
          They came down from ${volcano} and said one of us two, and we drew straws. ${captive} drew the short one. I held the straws.
          I want you to go up there, and if it takes a trade, come back and tell me.
        pay: 8 nobles each
        lead: The shepherd still has the straws, and both are short.
        prisoner: saw both straws, and went anyway
        truth: The patron will go through with the trade, if asked, and the cult would accept it.
        facts: not folly, not rite done, village trusted
      - name: The Voice in the Well
        who: a well keeper, hoarse from calling
        speech: >-
          My sister's child, ${captive}, was lost on ${volcano} a fortnight ago. Every night since, I hear that voice at the bottom of
          my well, counting. It started at four hundred. Last night it was under a hundred.
        pay: 9 nobles each
        lead: The water that comes up after the counting is warm, and salt.
        prisoner: has been counting heartbeats, slower each day, and they are not any human being's
        truth: The patron has started to count along, and cannot stop.
        facts: not folly, village trusted, not prisoner sealed
      - name: The Seventh
        who: a magistrate in travelling clothes
        speech: >-
          Six people have gone missing near ${volcano}, and I wrote each down as misadventure. The seventh is my own clerk, ${captive},
          whom I sent to prove me right. I am recalled in ${words clock.due} days. I should like to do one thing properly.
        pay: 12 nobles each
        lead: Each of the six was last seen walking uphill, barefoot, and smiling.
        prisoner: has learnt where the six are, and will not leave without saying their names there
        truth: The patron was paid for the six verdicts, and will confess it to whoever brings the clerk back.
        late: ${patron} is recalled, and the matter is closed as misadventure.
        facts: not folly
      - name: The Last Sight
        who: a painter whose eyes are clouding over
        speech: >-
          My pupil ${captive} went up ${volcano} to grind a green that is found nowhere else. The doctor gives me ${words clock.due}
          days of light. I have seen enough green. I should like to see that face again.
        pay: 10 nobles each, and a portrait from memory
        lead: The pupil sent down one sketch, of a doorway. It is better than anything the master ever did.
        prisoner: can draw any room or face after one glance
        truth: The patron sent the pupil there out of envy, knowing the stories.
        late: ${patron} goes blind, facing the mountain.
        facts: not folly
      - name: The Guide
        who: a wool merchant with a train of mules
        speech: >-
          My guide, ${captive}, was taken from our camp under ${volcano}. Nobody else can get my mules safely through these mountains. I can feed
          them for ${words clock.due} days, and then I must turn back. I pay on delivery.
        pay: 10 nobles each, and the loan of a mule
        lead: There were five sets of tracks, and they went straight up the mountain.
        prisoner: knows every path in the valley, and takes 2 points off any day's march
        truth: 'There is nothing behind it: the patron is honest, and will pay.'
        late: ${patron} turns back to Bogfort, with the mules and the fee.
      - name: The Singer
        who: an old choirmaster
        speech: >-
          ${captive} has a voice that made the snow stop, once. I saw it. Some people from ${volcano} heard it too. Now at sunset the
          whole mountain hums, very low, and it is getting the tune.
        pay: 8 nobles each
        lead: With an ear to any rock in the valley, you can hear one clear voice, a long way in.
        prisoner: can sing so that everyone who hears, friend or foe, stands still for a round, once a day
        truth: The patron took the singer up there to be heard, and was proud.
        facts: not prisoner sealed
      - name: The Bones
        who: a very old woman with a small box
        speech: >-
          They took my sister into ${volcano} when we were girls. I don't suppose that there is much. I have kept a place for her
          beside Mother, and I shall be wanting my own soon. She had a blue bead on a string.
        pay: 7 nobles each, saved over sixty years
        lead: She remembers that the men went straight up the mountain, and that her sister waved.
        prisoner: is the old woman's grandchild, who went up first, to spare her the money
        truth: It was to have been the patron, who hid.
        aim: to bring home a dead girl's bones
        done: They are in ${inside.cells}, and weigh almost nothing.
        room: cells
        note: Behind a loose stone are a few small bones and a blue bead, which the patron wants.
        facts: not folly, patron is a woman, old cult
      - name: The Mercy
        who: a physician with steady hands
        speech: >-
          I had a patient who went to live on ${volcano}, and now leads the people there. I know what is growing in that head, for I
          have seen it in a jar. This phial will end it without pain. I should have used it when I had the chance.
        pay: 15 nobles each
        lead: The phial must be swallowed. The physician has written out the early signs, and asks you to check each other nightly.
        prisoner: is the physician's assistant, who went up with the first phial and could not do it
        truth: The patron has the early signs.
        aim: to poison ${leader}
        done: >-
          The leader drinks each night from a cup in ${inside.study}. The leader dies within the hour, lucid, and asks what has been
          going on.
        room: study
        note: The leader's cup stands here.
        seeks: leader
        tie: would kill
        facts: not folly, not leader has no kin, not young leader, not born to it, not leader is dead
      - name: The Roll of Names
        who: a travelling friar with bleeding feet
        speech: >-
          The people on ${volcano} keep a list of all whom they have taken. Eleven parishes have someone missing, and cannot mourn or
          marry or sell a field. I do not ask you to punish anyone. Bring me the list.
        pay: 8 nobles each, collected in pennies
        lead: The friar gives you the names that are known, and it takes a quarter of an hour.
        prisoner: is the last name on the list, a tinker whom nobody has reported missing
        truth: The friar's own name is on it, with a date thirty years ago, and the friar does not know.
        aim: to fetch the list of the taken
        done: It is in ${inside.works}, and has more names than anyone expects.
        room: works
        note: The list that the patron wants hangs on a nail.
        facts: not folly, patron is a man, old cult
      - name: The Thing in the Cradle
        who: a farmer who has bound both hands in rags
        speech: >-
          This was left in our cradle, with a thread leading up ${volcano}. It is a stone. It is warm and it cries, and my wife has
          begun to feed it. Take it back to the very end of where it came from, within ${words clock.due} days, while she still knows
          me.
        pay: 9 nobles each
        lead: The stone weighs as much as a baby. It is quieter when carried uphill.
        prisoner: is the farmer's neighbour, who followed the thread
        truth: The cradle was empty before. The couple had prayed to anything that would listen.
        aim: to take back a stone that cries
        done: It must be laid down in ${inside.sanctum}. Until then it wails on any failed Sneak roll.
        room: sanctum
        note: There is a hollow in the floor, which the patron's stone fits.
        late: The patron's wife walks out towards the mountain, and is not found.
        facts: not folly, patron is a man, stone floor
      - name: The Star Water
        who: an astronomer with a burnt-out look
        speech: >-
          On one night, years ago, a star went out, and I have calculated that it fell into ${volcano}. There will be water there that
          still has its light. Bring me a cupful. I only want to see it again.
        pay: 11 nobles each
        lead: The astronomer lends you a flask, and a needle that dips towards the place.
        prisoner: is the astronomer's servant, who was sent ahead with a smaller flask
        truth: It is the star that the patron was born under, and the patron has not aged since.
        aim: to fetch a flask of starlight
        done: It drips in ${inside.sanctum}. A flask takes a turn to fill, and shines like a lantern for a year.
        room: sanctum
        note: Water that shines drips into a hollow, and is what the patron wants.
      - name: The Count
        who: an officer of the Upland Court, in plain clothes
        speech: >-
          There is an armed gathering on ${volcano}. I need to know how many, who leads them, and how many doors they have. Do not
          start a fight. My report goes in ${words clock.due} days, with your figures or without them.
        pay: 12 nobles each
        lead: The bread that goes up the mountain would feed a hamlet.
        prisoner: is the officer's first agent, and has counted the cult exactly
        truth: The Court will do nothing with the report, as the patron knows.
        aim: to count the cult
        done: The pay is earned by a total within three of the roster, the name of ${leader}, and both ways in.
        late: ${patron} sends in the report, and the offer lapses.
        seeks: leader
        tie: spies on
      - name: The Letter
        who: a carter, grey with a last illness
        speech: >-
          My eldest is second in command to those people on ${volcano}, and has given up my name. I don't ask for a visit.
          I have written down that it was not the child's fault, about the fire, and I ought to have said so years ago.
          I have about ${words clock.due} days.
        pay: 6 nobles each, and the cart
        lead: The letter is one line long. It has been sealed and opened several times.
        prisoner: is a neighbour who took up the first letter, and was not believed
        truth: It was the patron who left the candle burning.
        aim: to deliver a letter to ${deputy}
        done: ${deputy} spends the day in ${inside.works}, reads it twice, and will walk out of the temple to answer it.
        late: ${patron} dies, having asked twice whether anyone was on the path.
        seeks: deputy
        tie: is parent of
        facts: not folly, not strange deputy, recruits
      - name: The Drowned Crew
        who: a ship's captain, a long way from the sea
        speech: >-
          I lost nineteen hands in a flat calm. They stood up from their dinner and walked over the side. I have followed their singing
          for a month, under rivers and roads, and it stops at ${volcano}. They had the ship's bell with them.
        pay: 12 nobles each, in foreign silver
        lead: At night, with your head on the ground, you can hear the bell strike the watches.
        prisoner: is the ship's cook, who was ashore that day, and heard the call late
        truth: The patron heard the call too, and had been tied to the mast for drunkenness.
        aim: to silence a ship's bell
        done: It is in ${inside.treasury}. With the clapper out, nineteen voices say "Aye", and stop.
        room: treasury
        note: A ship's bell, streaming wet, strikes the watches by itself. It is the one that the patron seeks.
        facts: not folly

  temple-confidences:
    title: How one of the party knows
    secret: true
    fields: {name: text, story: text, edge: text, wrong: text, right: text, shadow: text}
    rows:
      - name: The deathbed
        story: Last winter you nursed a dying pedlar, who raved for three nights and had gold dust under every nail.
        edge: You have the pedlar's map of a back way in, drawn on a playing card. You can find it without a roll.
        wrong: The pedlar swore that the place was deserted.
        right: The place is anything but deserted.
        shadow: The pedlar raved at other bedsides too. ${captain} has the rest of the pack, and will know the card.
      - name: The lapsed member
        story: You were raised in a cult there until you were ten, when an aunt stole you back. You used to sing to it.
        edge: You remember the challenge, "${sect.challenge}", and the answer, "${sect.answer}"
        wrong: You remember them all as harmless, and rather kind.
        right: They were never harmless, and the aunt knew it.
        shadow: The oldest of the cult taught the character to read, and has kept their slate.
        facts: old cult, families, not born to it
      - name: The finger
        story: Your father came home from these hills with a curl of gold as long as a finger, and never went near water again.
        edge: You have the piece, worth 30 nobles. Hung on a thread, it points to the rest.
        wrong: He said that it came off easily, and that nothing happened.
        right: It did not come off easily, and something did happen.
        shadow: The idol feels the piece, too. ${leader} always knows which hex it is in.
        facts: piece taken
      - name: The dream
        story: You have dreamt of it every night for a year. You walk in, you put out your hand, and you wake.
        edge: Three times, you may ask the referee what is behind a door there, and be told.
        wrong: In the dream you are always alone, and it is glad to see you.
        right: It is glad because it is hungry.
        shadow: The dream is an invitation. If ${captive} is lost, the cult has a second choice.
        facts: not rite done
      - name: The assay
        story: You once swept up for an assayer, and read a letter asking the value of a lump of gold too big for any scales.
        edge: You kept the letter, which has a green seal. It would pass you in as the assayer, with servants.
        wrong: The letter calls it "a garden ornament", and says that the owners are anxious to sell.
        right: Nothing is for sale.
        shadow: ${deputy} wrote it, without telling ${leader}, and will kill to get it back.
        facts: not dread, not strange deputy
      - name: The only survivor
        story: You have been there before, with four friends. You were holding the rope when the screaming began, and you let go.
        edge: You know the back way in, and you can find it again without a roll.
        wrong: You are sure that the others are dead.
        right: They were not all killed.
        shadow: One of the four is now a zealot in the valley patrol, with a crooked leg and a good memory.
        facts: recruits
      - name: The confession
        story: You were hiding in a confessional, for reasons of your own, when somebody knelt down and told you everything.
        edge: You would know the voice again. Its owner lives in ${village} and works for the temple.
        wrong: The voice said that nothing would happen for a year.
        right: The date has been brought forward.
        shadow: The voice belongs to ${spy}, who saw the character's boots under the curtain.
        facts: not rite done
      - name: The creditor's share
        story: A man to whom you owe 300 nobles showed you a drawing of it, and said that he would take it in settlement.
        edge: He lent you a flask of acid, which will eat through one lock, chain or bolt in a turn.
        wrong: He said that it would go in a rucksack.
        right: It weighs ${idol.kg} kg.
        shadow: He has made the same offer to ${captain}, and will forgive only one of the debts.
        facts: not dread
      - name: The skipping rhyme
        story: Your grandmother taught you a rhyme with nineteen verses. Last month you saw this mountain, and realised that it is directions.
        edge: Twice, when you spring a trap there, you may recall the right verse just in time.
        wrong: The last verse says that whoever takes it lives happily ever after.
        right: That is not the last verse.
        shadow: ${power.name} knows the twentieth verse, in which the thief is kept.
        facts: not new cult
      - name: The tattoo
        story: You woke after a fair with a plan tattooed on your thigh, and have spent two years finding out what of.
        edge: Once inside, you may look at the referee's map for a count of ten. You will have to take your breeches off.
        wrong: The plan shows no guards, and is marked "all welcome".
        right: There are guards.
        shadow: The cult tattoos a dozen drunks a year. It saves going out to catch people.
        facts: folly
      - name: The will
        story: A great-uncle has left it to you. The will is perfectly clear, and only fails to say how he came to own it.
        edge: You have his ring. No guardian of stone or bronze will strike whoever wears it.
        wrong: The will describes the present occupants as tenants, who can be given notice.
        right: The occupants do not see themselves as tenants.
        shadow: The great-uncle once led the cult, and ${leader} will know the ring.
        facts: not dread, old cult, not born to it
      - name: The bishop's errand
        story: The bishop had you out of gaol to see that it is sunk in a deep lake. You are to tell nobody, least of all thieves.
        edge: You have a lead star with five points, which nothing from beyond the sky can pass.
        wrong: The bishop assured you that it is only gilded.
        right: It is true gold, as the bishop well knows.
        shadow: The bishop has a barge waiting on that lake, with nets.
        facts: not bishop marches
      - name: The cellmate
        story: You shared a cell for a month with a mason who had done repairs there, and who talked in his sleep in measurements.
        edge: You will know the mason's mark on any secret door there, without a roll.
        wrong: He said that it could be walked out in an hour, with no trouble.
        right: The mason never saw it moved.
        shadow: The mason was let out a week later, and has told the same tale to ${rivals.name}.
      - name: The jackdaw
        story: You won a jackdaw at cards. It recites an inventory, and the last item made you sit down.
        edge: The bird also does a voice that says "Let them pass, they are expected." It will do so twice, for cheese.
        wrong: The man who lost it said that nobody was looking for it.
        right: There is a reward out for the bird.
        shadow: It belongs to ${leader}, and will fly to its owner on sight and repeat everything that the party has said.
        facts: not dread
      - name: The painting
        story: You cleaned an old altarpiece for a dealer, and under the saint was a picture of the thing, with a view from the door.
        edge: You traced the floor plan in the background. Once, you may ask the referee for the shortest way to any room.
        wrong: You painted the saint back, and are sure that nobody else saw.
        right: The dealer saw.
        shadow: The dealer sold the news to ${captain}, along with a good likeness of the character.
        facts: not new cult
      - name: The pilgrim's shoes
        story: You took a pair of shoes from a dead pilgrim. Every night they turn to face this mountain, and the lining is a hymn about gold.
        edge: In those shoes you make no sound on the temple's floors, which is +1 to Sneak there.
        wrong: You can take them off whenever you like.
        right: Inside the temple the shoes will not come off.
        shadow: When the rite begins they walk to the sanctum, and stand where the prisoner should.
        facts: not rite done
      - name: The sister
        story: >-
          Your sister joined the people who keep it. Her letters are all about how happy she is, but the first letters of the lines say
          how much it weighs.
        edge: She sleeps with the rest, and will bring you one thing or tell one lie, if you can get word to her.
        wrong: She wants to be rescued, and to go halves.
        right: The sister is perfectly happy.
        shadow: She is one of the cultists in ${inside.quarters}, and rises a step for every relative that she brings in.
        facts: recruits
      - name: The short weight
        story: You drove a cart for a bullion dealer, and noticed that a tenth of every load for twenty years had gone up one mountain.
        edge: You still have the firm's cap and a pad of delivery notes. Tradesmen are let in as far as the second room.
        wrong: The account is closed, and nobody there will know your face.
        right: The account is in dispute.
        shadow: The last load was brass, and ${leader} has sworn to gild the driver.
        facts: not dread, old cult
      - name: The fortune
        story: >-
          A fortune teller looked at your palm, gave you your penny back, and asked to be remembered when you were rich. She drew the
          mountain.
        edge: She told you how you will die, and it is not there. Once, when you would be killed in the temple, you are only down.
        wrong: She said that all of your friends would come home too.
        right: She made up the part about the friends.
        shadow: She is a cousin of ${spy}, and gets a noble for each party that she sends.
      - name: The drowning
        story: You drowned last spring, for about four minutes. You were shown round, and it was in the last room.
        edge: You can hold your breath for a turn, and the things that serve it take you for one of their own until you strike.
        wrong: You were sent back because it was not your time.
        right: The character was sent back to fetch it.
        shadow: Each night that the party has the idol, the character must Resist or start dragging it towards the nearest deep water.
      - name: The shared grave
        story: You lay a night in a plague pit, taken for dead. The woman under you talked until morning, and it was all about the gold.
        edge: 'She told you the words that its keepers use: "${sect.challenge}" and then "${sect.answer}"'
        wrong: You believe that she died at dawn.
        right: She had been dead for three days.
        shadow: She has a little more to say each night that the character sleeps in the valley.
        facts: not folly
      - name: The surgeon's fee
        story: Your child needs a surgeon who charges 400 nobles. A stranger heard you begging, and drew a mountain on your hand.
        edge: The drawing has not washed off, and itches within ten paces of a trap.
        wrong: The stranger wanted nothing in return.
        right: The stranger wanted the character to come.
        shadow: The stranger was ${deputy}, who does this once a year and is sick afterwards.
        facts: not folly, not strange deputy
      - name: The promise
        story: Your oldest friend went looking for it, and made you swear to follow if a year went by. It has been three.
        edge: You have the notes that your friend left, which show the back way in.
        wrong: You tell yourself that a year would have made no difference.
        right: The friend lived for fourteen months.
        shadow: The friend scratched a calendar in ${inside.cells}, with the character's name at the end of each week.
        facts: not folly
      - name: The tooth
        story: One of your back teeth has turned to gold. When you bite on it you see the rest, in the dark, with people kneeling.
        edge: Once a day you may bite, and be told who is in the room with it.
        wrong: You think that the seeing goes one way.
        right: It goes both ways.
        shadow: Each time that the tooth is used, another turns, and ${leader} learns what the character is looking at.
        facts: not folly
      - name: The ledger
        story: You clerked for a year at the mint, and found the weight of it in an old account that somebody had tried to burn.
        edge: You know that it weighs ${idol.kg} kg, and have worked out how many it would take to carry.
        wrong: You believe that no other copy of the page exists.
        right: There were two copies.
        shadow: ${captain} bought the other, and has the name of the clerk who asked about it.
      - name: The swallow
        story: A swallow fell down your chimney with gold dust on its wings. You followed it for a summer, and saw what it circled.
        edge: You know the back way, and the bird still comes to your hand and will carry a thread or a note.
        wrong: You feel that you were chosen for something good.
        right: The character was chosen for being the kind who follows.
        shadow: Seven others have followed it, and ${deputy} has their shoes.
      - name: The birthmark
        story: You were found as a baby at the foot of that mountain, wrapped in a cloth with a picture of it. You have told nobody.
        edge: Any one door there will open to your bare hand, once.
        wrong: You think that you were abandoned.
        right: The character was smuggled out, at the cost of a life.
        shadow: The oldest of the cult will know the face, and will kneel or weep.
        facts: not folly, old cult
      - name: The hanged man
        story: You were paid to sit up with a condemned man. He had seen it, and he described it until you asked him to stop.
        edge: He gave you the robe that he had worn there. It fits you.
        wrong: He said that he had killed his family for no reason.
        right: He had a reason, and it will come to the character on seeing the idol.
        shadow: On first sight of it the character must Resist, or be sure for a turn that the others mean to take it all.
        facts: not folly

tables:
  temple-patron:
    title: The patron's given name
    rows:
      - {text: "${woman-name}", facts: patron is a woman}
      - {text: "${man-name}", facts: patron is a man}
  temple-knower:
    title: Who knows
    secret: true
    rows:
      - whose character has the least money
      - whose character has the highest Wits
      - whose character has the lowest Nerve
      - whose character is the oldest
      - who arrived first tonight
      - who has said least so far
      - whom the others trust most
      - who is sitting on your left
      - whose character has the most gear
      - whose character has the oddest object
      - who most recently told a lie in the game
      - who brought the food
