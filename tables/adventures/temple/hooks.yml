# A job is what the whole party is told, so nothing but its `truth` may mention the temple or the idol.
# A confidence is what one of them knows and has kept back.
records:
  temple-jobs:
    title: Reasons to go up the valley
    fields: {name: text, patron: text, speech: text, pay: text, lead: text, captive: text, truth: secret text}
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
        shadow: At midnight on the sixth day they walk to the sanctum, and stand where the prisoner should.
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
