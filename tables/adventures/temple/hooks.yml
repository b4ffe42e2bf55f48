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
          Eleven years we saved for a bell. ${captive} was bringing it over the shoulder of ${volcano} with two oxen. We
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
        captive: is nine years old, fears nothing, and fits through any bars
        truth: The lord wants his war, and chose the party because they looked likely to fail.
      - name: The Relief of the Watch
        patron: the parish constable, who has a bad knee
        speech: >-
          We keep a watcher on ${volcano}, to light a beacon if it stirs. It's a job for life and nothing happens. Well,
          ${captive} lit it on Tuesday, and then somebody put it out. I'd go myself.
        pay: 6 nobles each, and the freedom of the parish
        lead: The beacon was put out with seawater. There was a crab in it.
        captive: has watched the cult for years, and knows when the guards change and which of them drink
        truth: The knee is sound. The constable went up on Wednesday, saw the door, and ran.

  temple-confidences:
    title: How one of the party knows
    secret: true
    fields: {name: text, story: text, edge: text, wrong: text, shadow: text}
    rows:
      - name: The deathbed
        story: Last winter you nursed a dying pedlar, who raved for three nights and had gold dust under every nail.
        edge: You have the pedlar's map of a back way in, drawn on a playing card. You can find it without a roll.
        wrong: The pedlar swore that the place was deserted.
        shadow: The pedlar raved at other bedsides too. ${captain} has the rest of the pack, and will know the card.
      - name: The lapsed member
        story: You were raised in a cult there until you were eleven, when an aunt stole you back. You used to dust it.
        edge: You remember the challenge, "${sect.challenge}", and the answer, "${sect.answer}"
        wrong: You remember them all as harmless, and rather kind.
        shadow: ${deputy} was the character's best friend, and has kept their bed made.
      - name: The finger
        story: Your father came home from these hills with a gold claw as long as a carrot, and never went near water again.
        edge: You have the claw, worth 30 nobles. Hung on a thread, it points to the rest.
        wrong: He said that it came off easily, and that nothing happened.
        shadow: The idol points to the claw, too. ${leader} always knows which hex it is in.
      - name: The dream
        story: You have dreamt of it every night for a year. You walk in, you put out your hand, and you wake.
        edge: Three times, you may ask the referee what is behind a door there, and be told.
        wrong: In the dream you are always alone, and it is glad to see you.
        shadow: The dream is an invitation. If ${captive} is lost, the cult has a second choice.
      - name: The assay
        story: You once swept up for an assayer, and read a letter asking the value of a lump of gold too big for any scales.
        edge: You kept the letter, which has a green seal. It would pass you in as the assayer, with servants.
        wrong: The letter calls it "a garden ornament", and says that the owners are anxious to sell.
        shadow: ${deputy} wrote it, without telling ${leader}, and will kill to get it back.
      - name: The only survivor
        story: You have been there before, with four friends. You were holding the rope when the screaming began, and you let go.
        edge: You know the back way in, and you can find it again without a roll.
        wrong: You are sure that the others are dead.
        shadow: One of the four is now a zealot there, with a crooked leg and a good memory.
      - name: The confession
        story: You were hiding in a confessional, for reasons of your own, when somebody knelt down and told you everything.
        edge: You would know the voice again. Its owner lives in ${village} and works for the temple.
        wrong: The voice said that nothing would happen before spring.
        shadow: The voice belongs to ${spy}, who saw the character's boots under the curtain.
      - name: The creditor's share
        story: A man to whom you owe 300 nobles showed you a drawing of it, and said that he would take it in settlement.
        edge: He lent you a flask of acid, which will eat through one lock, chain or bolt in a turn.
        wrong: He said that it would go in a rucksack.
        shadow: He has made the same offer to ${captain}, and will forgive only one of the debts.
      - name: The skipping rhyme
        story: Your grandmother taught you a rhyme with nineteen verses. Last month you saw this mountain, and realised that it is directions.
        edge: Twice, when you spring a trap there, you may recall the right verse just in time.
        wrong: The last verse says that whoever takes it lives happily ever after.
        shadow: There is a twentieth verse. ${power.name} taught the grandmother the rhyme, and will sing the rest.
      - name: The tattoo
        story: You woke after a fair with a plan tattooed on your thigh, and have spent two years finding out what of.
        edge: Once inside, you may look at the referee's map for a count of ten. You will have to take your breeches off.
        wrong: The plan shows no guards, and is marked "all welcome".
        shadow: The cult tattoos a dozen drunks a year. It saves going out to catch people.
      - name: The will
        story: A great-uncle has left it to you. The will is perfectly clear, and only fails to say how he came to own it.
        edge: You have his ring. The temple's stone and bronze guardians will not strike whoever wears it.
        wrong: The will describes the present occupants as tenants, who can be given notice.
        shadow: The great-uncle once led the cult, and is still down there. ${leader} takes his head out on feast days.
      - name: The bishop's errand
        story: The bishop had you out of gaol to see that it is sunk in a deep lake. You are to tell nobody, least of all thieves.
        edge: You have a lead star with five points. The worst thing in that mountain cannot pass it.
        wrong: The bishop assured you that it is only gilded.
        shadow: ${patron} reports to the bishop, who has a barge waiting on the lake with nets.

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
