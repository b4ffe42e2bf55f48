# A job is what the whole party is told, so only its secret fields may mention the temple or the idol. One with no
# `aim` is a search for the prisoner. `seeks` and `tie` join the patron to somebody on the relationship map,
# and `note` is added to the key of `room`.
# A confidence is what one of them knows and has kept back.
records:
  temple-jobs:
    title: Reasons to go up the valley
    fields:
      name: text
      patron: text
      speech: text
      pay: text
      lead: text
      captive: secret text
      truth: secret text
      aim: optional secret text
      done: optional secret text
      room: optional secret text
      note: optional secret text
      seeks: optional secret text
      tie: optional secret text
    rows:
      - name: The Empty Place at the Wedding
        patron: a cattle dealer in a wedding suit
        speech: >-
          I was to marry ${captive} last Saturday. The ham is cooked and the fiddler is on a daily rate. They tell me it's
          cold feet, but who runs away uphill, at night, and leaves both shoes?
        pay: 10 nobles each, and the ham
        lead: The shoes were found side by side on the path to ${volcano}, full of warm ash.
        captive: did run away, and would like to be rescued to somewhere else
        truth: The match settles a debt, and the patron will pay as much again to have that kept quiet.
      - name: The Overdue Surveyor
        patron: a clerk of the Upland Court, with a cold
        speech: >-
          We sent ${captive} to measure ${volcano}. We have had three reports, and in each of them the mountain is taller.
          Since then, nothing. The Court would like its surveyor back, or failing that its instruments.
        pay: 8 nobles each, on production of a receipt
        lead: The last report ends, "There are steps. Will count them tomorrow."
        captive: has paced out every room on the way to the cells, and can draw them
        truth: The Court has had such reports for years. The clerk filed them unread, and means to burn this one too.
      - name: The Strayed Herd
        patron: a dairy farmer who has not slept
        speech: >-
          Thirty cows walked out of my top pasture in single file, and ${captive} went after them with a lantern. The cows
          came back. They won't eat, and they all face the same way. I want to know what they saw, and I want my cowhand.
        pay: 6 nobles each, and a heifer
        lead: Wherever they are put, the cows turn to face ${volcano}.
        captive: can manage any beast in harness, which is +1 to Herd or Haul
        truth: The patron sold the cult the first ten cows and asked no questions.
      - name: The Runaway Apprentice
        patron: a goldsmith from Bogfort, travelling under a poor alias
        speech: >-
          My apprentice, ${captive}, took a private commission up here. Some regilding, I understand. That was in May. I am
          fond of the child, naturally, and there is also the matter of my best tools.
        pay: 12 nobles each, less breakages
        lead: One letter came. It asks for a longer ladder, and smells of eggs and the seaside.
        captive: has been all over the idol with a burnisher, and knows how it is fixed and what happens if it is cut
        truth: The patron has assayed a filing from that letter, and has a cart and a crucible waiting behind the inn.
      - name: The Witness
        patron: an advocate with a trial in ten days
        speech: >-
          My client will hang unless ${captive} swears to where he was on Lammas night. My witness came here for the waters,
          went for a walk with some new friends, and has not been down to breakfast since.
        pay: 10 nobles each, and one free defence
        lead: The new friends left a tract, which says only, "Have you ever felt that you were being dreamt?"
        captive: is a gifted liar, and has half persuaded the guards that they have the wrong person
        truth: The client is guilty. The witness was paid to come here and be hard to find.
      - name: The Bell That Never Came
        patron: a churchwarden with a subscription list
        speech: >-
          Nine years we saved for a bell. ${captive} was bringing it over the shoulder of ${volcano} with two oxen. We
          have the oxen. Some nights you can hear it ringing, and it seems to come from under the ground.
        pay: 7 nobles each, and your names cast on the rim
        lead: The wagon ruts go up the mountain, and do not come down on the other side.
        captive: is a carter, and can say at a glance what a load weighs and which way it will tip
        truth: The bell is melted down. The patron had spent half the fund, and it was mostly lead.
      - name: The Elder Child
        patron: a miller of eighty, carried in a chair
        speech: >-
          I said things to ${captive} that I'd say again, but I'm dying, and the mill must go to somebody. The fool has
          joined some people on the mountain who sing. Fetch my heir home by Sunday. Use a sack if you have to.
        pay: 9 nobles each, and flour for life
        lead: A bundle came back last week with the heir's clothes, hair and a note reading "Chosen!"
        captive: is a volunteer, thinks it a great honour, and has not been told the details
        truth: The patron is in excellent health, and has been dying in this way for twelve years.
      - name: The Debtor
        patron: a moneylender, who insists on buying the drinks
        speech: >-
          ${captive} owes me two hundred nobles and was last seen being carried up ${volcano} on a litter, wearing a
          garland. I have known people go to great lengths. I want that debtor alive and in steady work.
        pay: 10 nobles each, or your own debts bought and torn up
        lead: The garland shed petals all the way. They turn out to be seaweed.
        captive: will promise anything to anyone, and has already sold shares in the idol to two guards
        truth: There is no debt. The captive is the patron's child, and does not know it.
      - name: The Herb Gatherer
        patron: an apothecary with a sick town to go back to
        speech: >-
          There's a fever in Crannock, and the only cure is a moss that grows by the steam vents on ${volcano}. ${captive}
          picks it for me and nobody else knows the place. I have enough for six days.
        pay: 8 nobles each, and a jar of salve that restores 1d6 IP
        lead: The gatherer's dog came home alone, with all its hair turned green.
        captive: still has the moss, and knows a leaf that puts a whole cooking pot of people to sleep
        truth: The patron has been stretching the cure with spinach, and has enough for two days.
      - name: The Last Chapter
        patron: a printer with ink in every crease
        speech: >-
          I have sold four hundred copies of *Rambles in the High Uplands* and I have eleven of its twelve rambles.
          ${captive} went off to do ${volcano} three weeks ago. Bring me the author or the manuscript. I am not particular.
        pay: 8 nobles each, and a flattering mention
        lead: A page blew into the village. It praises the view, and "the curious local custom of following one about".
        captive: has taken notes on everything, the cult's challenge and answer included
        truth: The author wrote the first eleven without leaving Bogfort. This is the first real ramble.
      - name: The Hostage
        patron: a steward in another valley's colours
        speech: >-
          Our two valleys keep the peace by swapping children. We have looked after theirs beautifully. They have mislaid
          ours. If ${captive} is not shown to my lord in a week, he will come and look, with three hundred pikes.
        pay: 12 nobles each, and no war
        lead: The child had been talking about a new friend, who lives in ${volcano} and has a lot of arms.
        captive: is nine years old, fears nothing, and has bitten everybody once
        truth: The lord wants his war, and chose the party because they looked likely to fail.
      - name: The Relief of the Watch
        patron: the parish constable, who has a bad knee
        speech: >-
          We keep a watcher on ${volcano}, to light a beacon if it stirs. It's a job for life and nothing happens. Well,
          ${captive} lit it on Sunday, and then somebody put it out. I'd go myself.
        pay: 6 nobles each, and the freedom of the parish
        lead: The beacon was put out with seawater. There was a crab in it.
        captive: has watched the cult for years, and knows when the guards change and which of them drink
        truth: The knee is sound. The constable went up on Monday, saw the door, and ran.
      - name: The Champion
        patron: a wrestling promoter with a cauliflower ear
        speech: >-
          ${captive} meets the Crannock Ox on Saturday week, and I have the whole parish's money on it. I said, run up
          ${volcano} and back before breakfast. I didn't say which breakfast, but I think it was understood.
        pay: 9 nobles each, and a tip for the match
        lead: Halfway up there is a trampled patch, with seven teeth in it and a net.
        captive: has FC 3 and counts as three bearers, but has promised a dying mother never to hit anyone outside the ring
        truth: The patron has bet on the Ox, and wants the champion back in time to lose.
      - name: The Organ Tuner
        patron: a housekeeper with a great ring of keys
        speech: >-
          We lent out ${captive}, who sees to our organ, to some people on ${volcano} who said that they had trouble with a low
          note. That was for the afternoon. It has been nine days, and her ladyship is having to hum.
        pay: 8 nobles each, and dinner in the servants' hall
        lead: A tuning key came down the stream on Monday, tied to a cork, with HELP scratched on it very neatly.
        captive: is blind, has perfect pitch, and can tell by tapping where any wall is hollow
        truth: Her ladyship died in the winter. The servants are keeping it quiet, and the organ covers the lack of her voice.
      - name: The Wrong Bed
        patron: a young notary who keeps looking at the door
        speech: >-
          Some people came for me in the night, with a sack. My lodger, ${captive}, happened to be in my bed, for reasons that
          need not go in the contract. I feel that somebody ought to explain the mistake. I feel that it should not be me.
        pay: 10 nobles each, and your wills drawn up free
        lead: They left a receipt, for "one, as ordered", and a trail of wet sand towards ${volcano}.
        captive: has not told them of the mistake, out of love, and is beginning to reconsider
        truth: The patron signed up for it years ago, as a student, in return for passing an examination.
      - name: The Bet
        patron: a lowland gentleman with a sandglass and a rug
        speech: >-
          I wagered ${captive} five hundred that nobody could spend a week on top of ${volcano}. It has been three. I concede,
          of course, but one can't pay a debt of honour to a person who isn't there, and they are talking at the club.
        pay: 11 nobles each, and the rug
        lead: Through a glass you can see the tent. Somebody takes it down each morning and puts it up again, a little wrong.
        captive: thinks that all this has been got up by the patron to win the bet, and refuses to be frightened
        truth: The patron has not got five hundred, and hopes for proof of death.
      - name: The Nurse
        patron: a child of ten, with a money box
        speech: >-
          They said ${captive} has gone to a better place, but I watched, and it was ${volcano}. Nobody else knows how to do my
          egg. I have counted this twice and you can have it all.
        pay: 7 nobles each, in pennies, and a good marble
        lead: The child has drawn the kidnappers in crayon. It is hard to say how many there were, because of the arms.
        captive: has a voice that makes any grown person Resist or stand up straight and show their hands
        truth: The child's parents arranged it, to save a quarter's wages. The child suspects this, and will inherit.
      - name: The Postbag
        patron: a postmaster in a hat with a horn on it
        speech: >-
          In two hundred years we have never failed to deliver. There was a parcel for "The Occupier, ${volcano}", and
          ${captive} took it up. It needed a signature. I want my carrier, and I want that signature.
        pay: 8 nobles each, and free postage for life
        lead: The mule came back with the receipt book. The last page has been pressed with something like a wet plate of suckers.
        captive: has been made to deliver round the place, and knows who sleeps where and who gets no letters
        truth: The patron steamed the parcel open, has not slept since, and has kept one piece.
      - name: The Godparent
        patron: a retired robber, now in cheese
        speech: >-
          I held ${captive} at the font and swore to keep off the Devil and all his works. I thought it was a form of words.
          Now the child's been carried up ${volcano} by people in hoods, and me with my back.
        pay: 10 nobles each, in old coin with earth on it
        lead: The patron caught one of them, briefly, and has kept the hood. It smells of low tide.
        captive: was taught to pick locks before learning to read, and lacks only a pin
        truth: The patron will follow a day behind, with a crossbow, and cannot be trusted near gold.
      - name: The Dowser
        patron: a well digger, muddy to the eyebrows
        speech: >-
          ${captive} finds the water and I dig for it. Last week the twig went up instead of down, and dragged my partner over
          two walls and away up ${volcano}, shouting that it was the sea. I've six wells promised.
        pay: 7 nobles each, and a well wherever you like
        lead: Two heel marks run dead straight up the mountain, and end at a place where several people were waiting.
        captive: can find water, gold or the nearest way out with any forked stick
        truth: The patron has been digging at random all week, with better results, and is in no hurry.
      - name: The Summons
        patron: a bailiff with a bandaged hand
        speech: >-
          There are people living inside ${volcano} without a lease. I need this writ put into the hand of whoever is in charge, and the
          words "You are served" said aloud. I got as far as the doorstep. It is not a dog that they keep.
        pay: 10 nobles each, and mileage
        lead: The bailiff dropped a hat at the door, and it has been sent back, with a bite out of it and a compliments slip.
        captive: is the previous bailiff, and still has the previous writ
        truth: The writ is for the wrong mountain. The patron knows, and needs only the signature.
        aim: to serve a writ on ${leader}
        done: It must go from hand to hand, before a witness. ${leader} will read it through, which takes three rounds.
        seeks: leader
        tie: sues
      - name: The Saint's Arm
        patron: a sacristan with an empty velvet case
        speech: >-
          We had the arm of Saint Gall, in silver. On Friday it was gone, and there was a wet trail going towards ${volcano}. The bishop comes
          to kiss it in a fortnight. I have been experimenting with a ham, but it will not do.
        pay: 9 nobles each, and a year's sins remitted
        lead: One silver finger was found on the path, pointing uphill. Whichever way it is put down, it still does.
        captive: is the altar server who would not let go of the arm, and was taken along with it
        truth: The patron sold it to the cult, and has since been paid in cockles.
        aim: to recover a stolen relic
        done: The arm is in ${inside.treasury}, and is worth 40 nobles. Whoever carries it has +1 to Resist.
        room: treasury
        note: The patron's silver arm is being used to hold a lamp.
      - name: The Guided Tour
        patron: a widow of seventy, in nailed boots
        speech: >-
          My husband went into ${volcano} forty years ago, to look at something, and said that he would be ten minutes. I wish to see what it
          was. You will take me there, I shall look at it, and you will bring me back.
        pay: 14 nobles each, on her safe return
        lead: She has his last sketch, of a doorway. Under it he has written "Back soon".
        captive: is a pedlar who called at a bad time, and has sold the guards a good deal
        truth: The husband is alive, and is the oldest cultist. She has a hatpin for him.
        aim: to take an old woman to the sanctum and back
        done: She must stand in ${inside.sanctum} for a full minute. She keeps up well, will not Sneak, and corrects people's manners.
      - name: The Leak
        patron: a retired judge, who whispers
        speech: >-
          Whatever is said in this village is known on ${volcano} by morning. I tried it with a remark about plums, and was sent some. Find
          out who is telling them, and bring me proof in writing. It will be filed at the other end.
        pay: 10 nobles each, and the plums
        lead: The remark was made at the inn, and only four people were in earshot. You have met them all.
        captive: is the judge's clerk, who was sent to ask the same question directly
        truth: The patron has said a number of things in this village, and means to burn the file.
        aim: to unmask the cult's spy
        done: The reports are in ${inside.study}, signed by ${spy}. The latest describes the party, unkindly.
        room: study
        note: The spy's reports, which the patron wants, are on a spike.
        seeks: spy
        tie: hunts
      - name: The Prodigal
        patron: a draper in deep mourning
        speech: >-
          My twin went to live with some people in ${volcano}, and I hear has risen to be second in charge. Mother has died, and nothing can be
          sold without both our names. Bring my twin to this table, sober, for as long as it takes to sign.
        pay: 11 nobles each, and a bolt of good grey wool
        lead: You will know the face. It is this one.
        captive: is the family's lawyer, who went up with the papers and has them still
        truth: The patron would pass for the deputy anywhere, and can be shamed into trying.
        aim: to bring the cult's deputy home
        done: ${deputy} is usually in ${inside.works}, has not heard about Mother, and would come for the funeral.
        seeks: deputy
        tie: is twin to
      - name: The Survey
        patron: an insurer, with a ruler in every pocket
        speech: >-
          We have been asked to cover some premises in ${volcano} against fire. I have my doubts. I want a plan of every room, with the exits
          marked, and a note of anything that might be thought a hazard.
        pay: a noble each for every room drawn
        lead: The proposal form gives the use of the building as "waiting", and the number of occupants as "one, and staff".
        captive: is the insurer's first surveyor, and has four rooms drawn on a shirt
        truth: The policy is already signed. If the mountain goes up, the patron is ruined.
        aim: to map the temple
        done: Pay for each room on the players' own map that is joined to the right neighbours.
      - name: The Delivery
        patron: a carrier whose mule has sat down
        speech: >-
          One crate, for the head of the household, ${volcano}, by hand. I've brought it ninety miles and the mule won't do the last three.
          Keep it this way up, keep it damp, and if it asks you anything, say that you only work here.
        pay: 8 nobles each, and whatever tip you are given
        lead: The label says "Tradesmen to the front door, and ask for the Principal". The crate takes two to carry.
        captive: brought last month's crate, and was asked to wait for a reply
        truth: It holds a rennet ooze, sent by a rival congregation, which comes out when it hears the rite begin.
        aim: to deliver a crate to ${leader}
        done: The crate gets its bearers as far as ${inside.study}. Getting out again is their own affair.
        seeks: leader
        tie: delivers to
      - name: The Water Rights
        patron: a brewer, close to tears
        speech: >-
          My spring comes out of ${volcano}, and since Easter it has tasted of whelks. Somebody up there is putting something in it. Find the
          place and stop it up. People are beginning to like the beer, and I don't care for the way they look at me.
        pay: 8 nobles each, and a barrel of the old brew
        lead: A sock has come down the spring. It has a name tape, and room for more toes than is usual.
        captive: is the brewery's taster, who followed the flavour upstream
        truth: The patron has been drinking it too, and is starting to have gills.
        aim: to stop a drain
        done: The drain is in the floor of ${inside.works}. It takes a turn to block, and that room is then a metre deep within the hour.
        room: works
        note: The drain that spoils the patron's beer is in the floor.
      - name: The Noise
        patron: a composer, with wool in both ears
        speech: >-
          I came here for quiet. Every night at two, someone inside ${volcano} strikes a gong, and it is a quarter tone flat. I don't ask
          what they are doing. I don't want anybody hurt. I want the gong.
        pay: 9 nobles each, and a sonata named after you
        lead: It is loudest on the mountain's own slopes, where it can be felt through the feet.
        captive: is the composer's copyist, who was sent up with a polite note
        truth: The patron has been writing down what comes after the gong, and it must never be performed.
        aim: to steal a gong
        done: It hangs in ${inside.quarters}, weighs 20 kg, and sounds on any failed Sneak roll. Without it the alarm takes twice as long.
        room: quarters
        note: The gong that the patron wants hangs by the door.
      - name: The Old Neighbour
        patron: a forester, with a hat full of complaints
        speech: >-
          There's an old party in the high ground that we've always got along with. Lately it's been nothing but sulks and damage, and it's
          something that those people on ${volcano} have done. Find out what's wanted, and see that it's given.
        pay: 10 nobles each, and firewood for life
        lead: Any herder can point out where the old party lives. Not one will come with you.
        captive: is the forester's mate, who went to ask the cult to apologise
        truth: The patron showed the cult where the old neighbour lived, for a noble, and is afraid that this will come out.
        aim: to make peace with ${power}
        done: It is done when ${power} has had the price, and says so to the patron.
        seeks: power
        tie: would soothe
      - name: The Collector
        patron: an antiquary in two pairs of spectacles
        speech: >-
          Some people on ${volcano} have been writing to every dealer in the country about one particular curiosity. If they want it so much, it
          must be good. I don't know what it is. Find out, get it, and do not let them breathe on it.
        pay: 15 nobles each, if it is not chipped
        lead: Their letters say only that it was last seen in this valley, and that it is wanted by the end of the week.
        captive: is a dealer who tried to sell the cult a forgery, and can make another in a day
        truth: The patron will sell it to the cult within the hour, unless told what it is for.
        aim: to get ${the sect.need}
        done: Any cultist can say what it is. The patron pays on delivery, and keeps it under the bed at the inn.
        seeks: leader
        tie: bids against
      - name: The Stolen Names
        patron: a parish clerk, who has to look at a cuff before giving a name
        speech: >-
          Somebody from ${volcano} has borrowed the register of baptisms, and is crossing people out. It doesn't hurt. They just stop being
          noticed. We lost the Abeggs on Monday, I'm told, and they are going through it in order.
        pay: 8 nobles each, and any certificate you like
        lead: A family of five is standing beside you, and saw which way the thief went. It takes an effort to keep listening.
        captive: has been crossed out, and is overlooked by any guard who fails to Resist
        truth: The patron lent it gladly, having a creditor called Aaberg.
        aim: to bring back the parish register
        done: The register is in ${inside.study}. A name that is written in again is restored. One that is added and struck out is +1 to Sneak, for life.
        room: study
        note: The parish register lies open, with a wet pen.
      - name: The Bounty
        patron: a thief-taker who has got too stout for hills
        speech: >-
          The one who runs things in ${volcano} is wanted in three towns, under four names. It's two hundred alive and nothing dead. You do the
          walking, I'll do the paperwork, and we'll go halves.
        pay: 100 nobles between you, and the loan of some handcuffs
        lead: There is a woodcut, which could be anybody, and a note that the subject "is often surrounded by people kneeling".
        captive: is the thief-taker's last partner, and has views on the arrangement
        truth: The reward is six hundred.
        aim: to bring in ${leader}, alive
        done: The leader sleeps alone in ${inside.study}. The cult follows within the hour, and ${deputy} sees that it does not hurry.
        seeks: leader
        tie: hunts
      - name: The Returned Gift
        patron: a farmer in very thick gloves
        speech: >-
          My grandfather brought this pebble out of ${volcano}, from the room at the very back. We have had sixty years of two-headed calves. I
          want it put back exactly where he got it, and I want somebody to say sorry.
        pay: 7 nobles each, and a calf
        lead: The pebble is green, and warm. On a flat table it rolls towards the mountain.
        captive: is the farmer's cousin, who went up to apologise without the pebble
        truth: There were two pebbles. The patron is keeping the other, as the calves sell well to fairs.
        aim: to put back something that was stolen from the idol
        done: It fits a socket in the idol's brow, in ${inside.sanctum}. Until then its bearer rolls two dice for every Dodge, and takes the worse.
        room: sanctum
        note: The patron's pebble fits a socket in its brow.
      - name: The Specimen
        patron: a professor with a very large jar
        speech: >-
          I have maintained for thirty years that there are sea creatures living in ${volcano}, and have been called things in Latin. Bring me one. It
          need not be large, but it must be alive, and it must be plainly a mistake.
        pay: 10 nobles each, and a species named after you
        lead: The professor has a limpet, found at two thousand metres. It was going up.
        captive: is the professor's student, and has been making excellent notes
        truth: The jar is not nearly strong enough.
        aim: to catch a live specimen
        done: Small things with feelers cling round the idol's feet in ${inside.sanctum}. One can be jarred with a Dodge roll. It doubles in size each night.
        room: sanctum
        note: The patron's specimens cling round its feet.
      - name: The Arrears
        patron: a grocer, with a long slate
        speech: >-
          Eleven years I've sent candles and salt fish up ${volcano}, and they've always paid at midsummer. Now they say that there's no point,
          and that I'll see why on the day. It's ninety nobles. I'll take goods.
        pay: a third of whatever you collect
        lead: The order is left each week at a door in the mountain. You may have the barrow and the apron.
        captive: is the grocer's delivery hand, who was told not to come back without the money
        truth: The patron has been giving short weight throughout, and the cult has kept a record.
        aim: to collect a debt of 90 nobles
        done: ${deputy} can sign for it, and might. Otherwise there is ${inside.treasury}.
        seeks: deputy
        tie: duns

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
        story: You were raised in a cult there until you were ten, when an aunt stole you back. You used to dust it.
        edge: You remember the challenge, "${sect.challenge}", and the answer, "${sect.answer}"
        wrong: You remember them all as harmless, and rather kind.
        right: They were never harmless, and the aunt knew it.
        shadow: ${deputy} was the character's best friend, and has kept their bed made.
      - name: The finger
        story: Your father came home from these hills with a gold claw as long as a carrot, and never went near water again.
        edge: You have the claw, worth 30 nobles. Hung on a thread, it points to the rest.
        wrong: He said that it came off easily, and that nothing happened.
        right: It did not come off easily, and something did happen.
        shadow: The idol points to the claw, too. ${leader} always knows which hex it is in.
      - name: The dream
        story: You have dreamt of it every night for a year. You walk in, you put out your hand, and you wake.
        edge: Three times, you may ask the referee what is behind a door there, and be told.
        wrong: In the dream you are always alone, and it is glad to see you.
        right: It is glad, in the way that one is glad to see dinner.
        shadow: The dream is an invitation. If ${captive} is lost, the cult has a second choice.
      - name: The assay
        story: You once swept up for an assayer, and read a letter asking the value of a lump of gold too big for any scales.
        edge: You kept the letter, which has a green seal. It would pass you in as the assayer, with servants.
        wrong: The letter calls it "a garden ornament", and says that the owners are anxious to sell.
        right: Nothing is for sale.
        shadow: ${deputy} wrote it, without telling ${leader}, and will kill to get it back.
      - name: The only survivor
        story: You have been there before, with four friends. You were holding the rope when the screaming began, and you let go.
        edge: You know the back way in, and you can find it again without a roll.
        wrong: You are sure that the others are dead.
        right: They were not all killed.
        shadow: One of the four is now a zealot there, with a crooked leg and a good memory.
      - name: The confession
        story: You were hiding in a confessional, for reasons of your own, when somebody knelt down and told you everything.
        edge: You would know the voice again. Its owner lives in ${village} and works for the temple.
        wrong: The voice said that nothing would happen before spring.
        right: The date has been brought forward.
        shadow: The voice belongs to ${spy}, who saw the character's boots under the curtain.
      - name: The creditor's share
        story: A man to whom you owe 300 nobles showed you a drawing of it, and said that he would take it in settlement.
        edge: He lent you a flask of acid, which will eat through one lock, chain or bolt in a turn.
        wrong: He said that it would go in a rucksack.
        right: It weighs ${idol.kg} kg.
        shadow: He has made the same offer to ${captain}, and will forgive only one of the debts.
      - name: The skipping rhyme
        story: Your grandmother taught you a rhyme with nineteen verses. Last month you saw this mountain, and realised that it is directions.
        edge: Twice, when you spring a trap there, you may recall the right verse just in time.
        wrong: The last verse says that whoever takes it lives happily ever after.
        right: That is not the last verse.
        shadow: ${power.name} taught the grandmother the rhyme, and will sing the twentieth for nothing.
      - name: The tattoo
        story: You woke after a fair with a plan tattooed on your thigh, and have spent two years finding out what of.
        edge: Once inside, you may look at the referee's map for a count of ten. You will have to take your breeches off.
        wrong: The plan shows no guards, and is marked "all welcome".
        right: There are guards.
        shadow: The cult tattoos a dozen drunks a year. It saves going out to catch people.
      - name: The will
        story: A great-uncle has left it to you. The will is perfectly clear, and only fails to say how he came to own it.
        edge: You have his ring. The temple's stone and bronze guardians will not strike whoever wears it.
        wrong: The will describes the present occupants as tenants, who can be given notice.
        right: The occupants do not see themselves as tenants.
        shadow: The great-uncle once led the cult, and is still down there. ${leader} takes his head out on feast days.
      - name: The bishop's errand
        story: The bishop had you out of gaol to see that it is sunk in a deep lake. You are to tell nobody, least of all thieves.
        edge: You have a lead star with five points. The worst thing in that mountain cannot pass it.
        wrong: The bishop assured you that it is only gilded.
        right: It is solid, as the bishop well knows.
        shadow: ${patron} reports to the bishop, who has a barge waiting on the lake with nets.
      - name: The cellmate
        story: You shared a cell for a month with a mason who had helped to install it, and who talked in his sleep in measurements.
        edge: You know that there is a secret door, and will recognise the mason's mark on it without a roll.
        wrong: He said that it was simply standing on the floor, and could be walked out on rollers.
        right: It will take a good deal more than rollers.
        shadow: The mason was let out a week later, and is now with ${rivals.name}.
      - name: The jackdaw
        story: You won a jackdaw at cards. It recites an inventory, and the last item made you sit down.
        edge: The bird also does a voice that says "Let them pass, they are expected." It will do so twice, for cheese.
        wrong: The man who lost it said that nobody was looking for it.
        right: There is a reward out for the bird.
        shadow: It belongs to ${leader}, and will fly to its owner on sight and repeat everything that the party has said.
      - name: The painting
        story: You cleaned an old altarpiece for a dealer, and under the saint was a picture of the thing, with a view from the door.
        edge: You traced the floor plan in the background. Once, you may ask the referee for the shortest way to any room.
        wrong: You painted the saint back, and are sure that nobody else saw.
        right: The dealer saw.
        shadow: The dealer sold the news to ${captain}, along with a good likeness of the character.
      - name: The pilgrim's shoes
        story: You took a pair of shoes from a dead pilgrim. Every night they turn to face this mountain, and the lining is a hymn about gold.
        edge: In those shoes you make no sound on the temple's floors, which is +1 to Sneak there.
        wrong: You can take them off whenever you like.
        right: Inside the temple the shoes will not come off.
        shadow: When the rite begins they walk to the sanctum, and stand where the prisoner should.
      - name: The sister
        story: Your sister joined the people who keep it. Her letters are all about how happy she is, but the first letters of the lines say how much it weighs.
        edge: She will leave one door unlocked, or one lamp out, if you can get word to her.
        wrong: She wants to be rescued, and to go halves.
        right: The sister is perfectly happy.
        shadow: She gets a better bunk for every relative that she brings in, and ${deputy} helped with the letters.
      - name: The short weight
        story: You drove a cart for a bullion dealer, and noticed that a tenth of every load for twenty years had gone up one mountain.
        edge: You still have the firm's cap and a pad of delivery notes. Tradesmen are let in as far as the second room.
        wrong: The account is closed, and nobody there will know your face.
        right: The account is in dispute.
        shadow: The last load was brass, and ${leader} has sworn to gild the driver.
      - name: The fortune
        story: A fortune teller looked at your palm, gave you your penny back, and asked to be remembered when you were rich. She drew the mountain.
        edge: She told you how you will die, and it is not there. Once, when you would be killed in the temple, you are only down.
        wrong: She said that all of your friends would come home too.
        right: She made up the part about the friends.
        shadow: She is an aunt of ${spy}, and gets a noble for each party that she sends.
      - name: The drowning
        story: You drowned last spring, for about four minutes. You were shown round, and it was in the last room.
        edge: You can hold your breath for a turn, and the things that serve it take you for one of their own until you strike.
        wrong: You were sent back because it was not your time.
        right: The character was sent back to fetch it.
        shadow: Each night that the party has the idol, the character must Resist or start dragging it towards the nearest deep water.

tables:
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
