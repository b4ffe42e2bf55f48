# The leader's name is rolled apart from the character, and may be pinned, so nothing here says "he" or "she".
tables:
  temple-leader-name:
    title: Names for a cult's leader
    secret: true
    rows: [Mother Walpurga, Father Othmar, Doctor Zwingler, Dame Perpetua, Brother Notker, Sister Wiborada, Master Crail,
      Cantor Zurbriggen, Provost Stockalper, Prioress Scholastica, Deacon Muir, Keeper Gowdie, Prior Odilo, Madam Escher,
      Canon Fothad, Friar Pirmin, Lady Richenza, Pastor Guthrie, Nurse Ottilia, Magister Vadian, Abbess Triduana,
      Warden Sprecher, Reader Lorimer, Dean Moncur]

records:
  temple-leaders:
    title: Leaders of the cult
    secret: true
    fields: {name: text, past: text, look: text, says: text, power: text, offer: text, keepsake: text, hiding: text,
      lever: text, rumour: text, cell: text, cell-truth: text}
    rows:
      - name: the survivor
        facts: dread
        weight: 3
        past: spent nineteen days down a crevasse with five companions, and came out alone and well fed
        look: Small and soft-spoken, with no fingertips. Looks at your arms while you talk.
        says: The first was already dead. People always want to know that.
        power: Once a fight, breathes out the cold of the crevasse. All within 5 metres Endure or drop what they hold.
        offer: a winter's food for the village, if one of the party stays behind
        keepsake: a cleanly cut climbing rope
        hiding: It is coiled under a flat stone, on which five names are scratched.
        lever: has told the cult that the rope broke. Shown the cut end, every cultist present checks morale
        rumour: Six went on to the ice that year and one came back. Somebody found their rope, and hid it.
        cell: A table is laid for six. Five of the plates are full.
        cell-truth: Each night's plates are an apology. Anyone who sits in the dark and speaks as one of the dead is answered truthfully.
      - name: the fraud
        facts: folly, not born to it
        weight: 2
        past: sold false relics for twenty years, wrote this cult new scriptures for the money, and was appalled when they came true
        look: Splendid hair, bitten nails. Glances at the exits.
        says: Naturally I foresaw your coming. Remind me what for.
        power: Once a fight, throws flash powder and is 10 metres away. Onlookers Dodge or are blind for a round.
        offer: a tenth of the gold for a convincing kidnapping and an escort to the coast
        keepsake: the first draft of the scriptures
        hiding: It is in a pedlar's box with fourteen fingers of the same saint. The margins are full of sums.
        lever: will do anything to keep it from being read aloud, especially the note "they will swallow this"
        rumour: I'd swear that preacher once sold my mother a saint's toe. Left a box behind, too, going off in a hurry.
        cell: The bed is made up round a bolster. A packed bag stands behind the door.
        cell-truth: >-
          The bag holds ${2d6} nobles, a false beard and a sketch of the back way. Every escape has ended with waking up here,
          with wet feet.
      - name: the mourner
        facts: sorrow
        weight: 3
        past: lost a daughter to the millrace, and has heard her voice since in every running water, a little nearer each year
        look: Grey, gentle and soaked to the knees. Breaks off to listen.
        says: Hush. She was just about to say something.
        power: Once a fight, weeps. One foe within 20 metres must Endure or cough up pond water for 1d6 hits.
        offer: a word with any one of the party's own dead, for leaving quietly
        keepsake: a child's wooden cow
        hiding: It stands on a stone, where the real ghost plays with it. She is dry, content and has never been near the temple.
        lever: will ask the voice what the cow is called. It will not know, and that ends the matter
        rumour: There's a little girl's ghost out there, playing farms. The one who should visit her never does.
        cell: A child's dress is airing by the fire. It has been let out many times, and has six sleeves.
        cell-truth: A basin on the stool speaks in a girl's voice. It reports all that it hears, and can be lied to.
      - name: the inquisitor
        facts: not folly
        past: was sent by the bishop to burn this cult, read all the evidence, and could find no flaw in it
        look: Gaunt, exact and scrupulously fair. Takes notes.
        says: I should be delighted to be proved wrong. You have until the candle burns down.
        power: Once a round, asks a question in place of fighting. The one asked must Resist or answer truly and lose the round.
        offer: a formal debate, with the prisoner as the stake and the party as the forfeit
        keepsake: the missing leaf of the trial record
        hiding: It is folded small, inside a clerk's pen case. It shows that the chief witness was paid.
        lever: is bound by the rules of evidence, and on reading it will free the prisoner and order a retrial
        rumour: The bishop's witch-finder went up with a cartload of firewood and never sent for more. The clerk ran off with a page.
        cell: Papers cover every wall, joined by threads. A stake and kindling stand ready in the corner.
        cell-truth: >-
          The stake is for its owner, should the argument fail. The papers list every member of the cult, and name ${spy} as its
          spy.
      - name: the heir
        facts: folly, leader has no kin
        weight: 2
        past: is known as the last of the family that owned this valley, and would sooner see it destroyed than run by a committee
        look: Threadbare ermine and perfect manners. Never opens a door.
        says: Your grandfather would have taken his hat off.
        power: Once a fight, says "Kneel". Everyone born in the Uplands must Resist or do so for a round.
        offer: a knighthood each, and lands that will shortly not exist
        keepsake: a midwife's sworn confession
        hiding: It is rolled in a christening mug. It says that two babies were exchanged, and names a goatherd.
        lever: cannot command anyone after reading it, and will ask humbly to be shown the goats
        rumour: The old lords had a child that looked nothing like them. The midwife of those days wrote something down before she died.
        cell: Nine portraits with the same chin hang round a camp bed. A tenth, of the occupant, lacks it.
        cell-truth: Behind the newest portrait is the charter of the valley, for which the village would pay 40 nobles, to burn it.
      - name: the physician
        facts: not folly
        past: stayed through the plague when the priests ran, prayed to everything in turn, and had one reply
        look: Brisk and tired, in a waxed coat. Takes your pulse while talking.
        says: This will hurt, and then nothing ever will again.
        power: The knife is smeared with poppy. Anyone whom it injures must Endure or sleep for a turn.
        offer: to cure any wound or illness, lasting wounds too, for one small errand in the village
        keepsake: a casebook from the plague year
        hiding: It is in a tarred bag, marked with a cross. Its dates show that the sick began to mend a week before the prayer.
        lever: will check the dates twice, see that it was the boiled water, and owe Cthulhu nothing
        rumour: We had a doctor who saved forty of us and would never take the credit. Threw the casebook away and went uphill.
        cell: A scrubbed table, a shelf of jars, and a cot that has not been slept in.
        cell-truth: Three jars hold a salve that restores 1d3 IP. The fourth looks the same, and grows a small gill.
      - name: the mouthpiece
        facts: not folly, young leader
        past: was a cowherd until a fever, and has since been walked about from inside, saying things in a very deep voice
        look: A young, sunburnt face, wet with tears. The lips move slightly after the words.
        says: WE REMEMBER WHEN THIS MOUNTAIN WAS A BEACH. Please, is that somebody there?
        power: Once a fight, speaks one word of the deep tongue. All who hear must Resist or take 1d3 hits, cultists too.
        offer: a true answer to any one question, for a year of the asker's memories
        keepsake: a lead cow's bell
        hiding: It is on an embroidered strap, with grass stuffed round the clapper.
        lever: is a cowherd again for as long as it rings, and wants very much to go home
        rumour: Best hand with cattle we ever had, until the fever. The herd still won't follow any bell but the old one.
        cell: Silk cushions are heaped on a gilded bed. Someone has been sleeping under it, on straw.
        cell-truth: Scratched beneath the bed, a letter each night, are the words HELP and ITS AFRAID OF THE COWBELL.
      - name: the engineer
        facts: not rite done
        past: drove a mine gallery forty metres further than the owners ordered, and has been improving what it met ever since
        look: Stocky, deaf in one ear, with a plumb line for a rosary.
        says: I don't say it's good. I say it's going to work.
        power: Once a fight, kicks out a prop. Everyone in one half of the room must Dodge or take 1d6 hits.
        offer: 5 nobles a week each, and a place in the only shelter that will hold
        keepsake: a surveyor's brass level
        hiding: It is in its case, with a maker's note of apology. It reads two degrees out.
        lever: worked out the whole rite with it, and will stop everything for a week to measure again
        rumour: The old mine captain never made a mistake, they say. The instrument maker tells it differently.
        cell: A drawing board, a hammock, and a model of the mountain that comes apart in slices.
        cell-truth: The model shows every room and secret way. Give the players a minute with your map.
      - name: the drudge
        facts: not dread, old cult
        past: scrubbed the temple floors for thirty years, unnoticed, and is the only one whom the idol has ever addressed
        look: Stooped and red-handed, with a mitre worn over a headcloth. Easily taken for a servant.
        says: Mind where you tread. I've just done that.
        power: Is overlooked. Nobody can name this target in a fight without first making a Search roll.
        offer: their lives, if they take off their boots and say thank you
        keepsake: a letter that was never delivered
        hiding: >-
          It is in a dead carrier's satchel, thirty years old. It is a proposal of marriage, and the writer still lives in the
          village.
        lever: took this work for want of that letter, and on reading it will put down the mop and go
        rumour: There's an old man who still lays two places. He wrote to someone once, but the carrier never got there.
        cell: A broom cupboard, with a throne wedged into it.
        cell-truth: >-
          On a nail hangs a feather duster. No creature of the temple, other than people, will start a fight with whoever carries
          it.
      - name: the twin
        facts: dread
        weight: 3
        past: had a twin who went into the vent at twelve, and has taken instructions from a voice there ever since
        look: Stands to one side, as if leaving room. Says "we".
        says: We have talked it over, and one of us wanted to let you go.
        power: Casts two shadows, and the second fights too. Never counts as outnumbered while there is a light.
        offer: safe conduct to anyone who will go down on a rope and say what is there
        keepsake: half of a christening coin
        hiding: It is wrapped in a letter of farewell, which is signed and dated ten years after the fall.
        lever: will see that the twin climbed out and ran away to sea, and will ask who has been talking all this time
        rumour: Two children went up and one came down. But a sailor passed through years after with the very same face.
        cell: There are two of everything. Both beds are warm.
        cell-truth: >-
          Whatever is said here is known to the occupant at once. The second shadow sleeps in the second bed, and can be tied up
          in the sheet with a Sneak roll, which ends its help.
      - name: the saint
        facts: not dread
        past: prayed on a pillar for twenty years without a word from above, and then had one from below
        look: Radiant and filthy, with legs like a heron's. Birds still come.
        says: I do forgive you. It makes no difference, but I do.
        power: Floats a hand's breadth off the ground. The first blow aimed at the saint in each fight needs a Resist roll.
        offer: a blessing that really works (+1 to all saves for a day), if they will go home
        keepsake: a white feather as long as a scythe
        hiding: It is still faintly warm. The messenger came the day after the pillar was left, waited a week, and dropped this.
        lever: will know what it means, and will run out of the temple and up the nearest height, calling
        rumour: The week after our hermit gave up, there was a great light on the pillar, walking up and down as if it had an appointment.
        cell: The room is bare but for a stump of column, a metre high, with a dent worn in the top.
        cell-truth: Gifts lie unopened behind it. An hour spent on the column restores a caster's breath, and something says hello.
      - name: the painter
        facts: folly, not rite done
        weight: 2
        past: was hired to paint a Last Judgement, wanted to get the monsters right, and went looking for a model
        look: Stained cuffs, one eye screwed shut. Moves people into better light.
        says: Hold that expression. No, the one before, when you understood.
        power: Once a fight, smudges a sketch of one foe, who must Resist or have no face (blind and mute) for 1d3 rounds.
        offer: 10 nobles each to sit as the damned, in the front row, on the night
        keepsake: an early portrait of a spaniel
        hiding: It is signed, and has been wrapped in a sack. It is extremely bad.
        lever: will give up anything, the prisoner included, to see it burnt before the cult does
        rumour: That painter who went up the mountain did dogs first. There's one left somewhere, and a reward out for it.
        cell: Canvases lean three deep. The one on the easel shows this room, with the party coming in.
        cell-truth: >-
          The next canvas shows whatever they will meet next. Three others would fetch 15 nobles each from the wrong sort of
          collector.
      - name: the general
        facts: sorrow
        weight: 3
        past: lost nine thousand men in an afternoon by marching them into a marsh, and has been promised that the afternoon can be undone
        look: Ramrod straight, with no medals and the holes where they were.
        says: I write to one mother every night. I have got as far as the letter F.
        power: While this leader can be heard, every cultist has +1 FC.
        offer: a written pardon for any one crime, which any officer in the Uplands will honour
        keepsake: the map of the battle
        hiding: It is rolled in a tube, with the engraver's confession. He drew a road across the marsh, to fill a space.
        lever: will see whose fault it was, sit down on the floor, and sleep for two days
        rumour: The engraver who made the army's maps came here to die. He kept saying that it was only a little line.
        cell: Nine thousand lead figures cover the floor. There is a path to the bed, one foot wide.
        cell-truth: >-
          Each has a name painted on its base. The occupant will stop whatever else is happening to save one from being trodden on
          or melted.
      - name: the foundling
        facts: sorrow, old cult, young leader, leader has no kin
        weight: 3
        past: was left on the temple's step in a fish basket, and has been told every day since whose child that makes them
        look: Young, pale and anxious to please, with feelers of knitted wool tied on.
        says: Father will be here soon. He has been very busy.
        power: Once a fight, calls for Father. The ground jumps, and all must Dodge or fall down.
        offer: anything at all, for an honest account of what other people's parents are like
        keepsake: the other half of a baby's blanket
        hiding: It is folded in a tin with a lock of hair and twenty birthday letters, from a fishwife in Bogfort.
        lever: will match the halves, take off the feelers and ask how far it is to Bogfort
        rumour: A fishwife comes up every year on the same day, leaves a letter out there, and goes home crying.
        cell: >-
          A height chart is cut in the doorpost. The marks stop at about your own height, but the scale has been carried on across
          the ceiling.
        cell-truth: Under the pillow is a list of questions for Father. Anyone who answers one from the dark is believed.
      - name: the gambler
        facts: folly
        weight: 2
        past: staked a soul at dice with a wet stranger, lost, and has been going double or quits ever since
        look: Hollow-eyed and charming, and never stops rattling something.
        says: It's only a valley. And I do feel that my luck is turning.
        power: Once a fight, makes any one die be rolled again, and chooses which roll stands.
        offer: one throw, the prisoner against the best of the party
        keepsake: the stranger's dice cup
        hiding: It is under a dead man's hat, with the dice still in it. One of them has cracked, and there is lead inside.
        lever: will see that the first game was crooked and that every bet since is void, and will say so to the idol's face
        rumour: There was a game at the inn once that went on for three nights. The potboy pocketed the dice, and ran off to the hills.
        cell: There is no furniture, only chalk outlines where it was. Two cushions face each other, and one is soaking.
        cell-truth: Dice thrown here are answered by a throw from nobody. A win is worth 10 nobles, and a loss costs 1 IP.
      - name: the translator
        facts: folly
        weight: 2
        past: has spent thirty years on one inscription, and would sooner end the world than have it turn out to be unimportant
        look: Dusty and stooping, with ink on the tongue.
        says: People will keep saying 'devour'. It is much nearer to 'include'.
        power: Once a fight, pronounces something correctly. One foe must Resist or understand it, and take 1d6 hits.
        offer: a footnote each, and their lives until the second edition
        keepsake: the broken corner of the inscription
        hiding: It lies face down, and is the size of a loaf. It supplies the first word, which is "Never".
        lever: is too good a scholar to suppress it, and will read the corrected text to the whole cult
        rumour: That scholar was always asking after a bit of old stone with a squiggle on it. We didn't like to say where it went.
        cell: Slips of paper fill shoe boxes from floor to roof. A slab with one corner missing has the bed.
        cell-truth: The slips are a dictionary. A turn with them gives one order that the temple's monsters will obey, once.
      - name: the insomniac
        facts: folly
        weight: 2
        past: has heard a dripping noise since childhood, traced it to this mountain, and will do whatever it takes to make it stop
        look: Red-eyed and whispering, with a pillow tied round the head.
        says: There. There. You must have heard that.
        power: Hears everything. Cannot be surprised, and fights as well in the dark.
        offer: the idol, the prisoner and the cult, to anyone who can give them one quiet night
        keepsake: a surgeon's ear syringe
        hiding: It is in a velvet case, with a note of an appointment that was never kept.
        lever: can be cured with it in one round, by a Heal roll, and will stand smiling in the silence whatever else happens
        rumour: >-
          The travelling surgeon said that he could have cured that preacher in a minute. He left his bag out there, running from
          a bull.
        cell: Walls, floor and ceiling are padded with fleeces. Forty buckets stand about, all dry.
        cell-truth: No sound gets in or out of this room, so no alarm can be raised from it or heard in it.
      - name: the double
        facts: folly, not rite done
        weight: 2
        past: was hired to stand in for the real leader at dull ceremonies, and has not dared to mention that the real one is missing
        look: Imposing from the front. The robes are pinned at the back.
        says: As I have so often said. Have I not? What did I say?
        power: Once a fight, turns out to be a hat and a cloak on a pole, and is really by the door.
        offer: the run of the temple to anyone who can find out what the rite is supposed to involve
        keepsake: the real leader's skull
        hiding: >-
          It still has the hat on, and a gold tooth that every cultist knows. The owner seems to have slipped while picking
          bilberries.
        lever: will be free to stop pretending, and will announce the death, the end of the cult and a half holiday
        rumour: That preacher went out for bilberries two years ago, and came back shorter.
        cell: A mirror is stuck round with notes, such as "left-handed" and "hates Gregor".
        cell-truth: There is a spare set of robes, with the wig and the nose. They would fit anyone, and so far they have.
      - name: the drowned one
        facts: dread, leader is dead
        weight: 3
        past: went through the ice one winter, was found at the thaw, and sat up on the bier with a message
        look: Swollen and white. Draws breath only in order to speak, and water comes out with the words.
        says: It is not dark down there. I was afraid that it would be dark.
        power: Does not breathe or bleed. On winning in melee, may seize instead, and the victim has no air until they Haul free.
        offer: to drown them gently, one at a time, and bring back all but one
        keepsake: a coffin plate
        hiding: It was engraved for the funeral and never used. Frost stands on it in any weather.
        lever: will read the name and the two dates, understand, lie down, and be many months dead
        rumour: We had the grave dug and the plate cut. The joiner threw it away out there, after the corpse walked past his window.
        cell: A stone trough of black water stands where the bed should be. Small things are swimming in it.
        cell-truth: >-
          Whoever lies under the water sees through the eyes of any one cultist, for as long as they can do without air. The
          occupant rests on the bottom, with both eyes open.
      - name: the collector of faces
        facts: dread
        weight: 3
        past: was born with a face that nobody could remember, and has been given the use of other people's
        look: Has the face of someone whom you used to know. It is held on with very small stitches.
        says: You have your mother's mouth. I have been looking for one of those.
        power: Once a fight, puts on the face of someone whom one foe loves. That foe must Resist or be unable to strike for 1d3 rounds.
        offer: the prisoner, for the face of any one of the party
        keepsake: a charcoal drawing of a plain child
        hiding: It is in a tin, folded soft with handling. On the back is written "So that I shall never forget you."
        lever: will know who drew it, tear out the stitches, and have no face to give orders with
        rumour: I met my own sister on the mountain path, and she's been buried three years. There was a drawing that she was hunting for.
        cell: Wooden heads stand along a shelf, each wearing a face. The eyelids flutter as the air moves.
        cell-truth: >-
          The faces can whisper, and beg to be burnt. In return they tell where every key is. One that is worn is a perfect
          disguise, and costs 1 IP to take off.
      - name: the shepherd
        facts: dread, recruits
        weight: 3
        past: led a whole parish up a mountain to await the end, came down alone, and has been gathering another
        look: Broad, warm and unhurried. Remembers your name, and touches your shoulder.
        says: You have been carrying all this by yourself. Come and put it down.
        power: Once a round, when struck, may have a cultist within reach take the blow.
        offer: a place in the flock, and to take away whatever memory hurts most
        keepsake: a child's slate
        hiding: It is wrapped in a pinafore. It says "We drank ours but Shepherd did not drink."
        lever: has no answer to it. No cultist who has read it will take a blow or an order for the leader again
        rumour: Ninety of them, over Zeegau way, all lying in rows with their cups beside them. One little girl got as far as here.
        cell: The room is snug and smells of bread. Clean cups stand in rows on a tray, with one set apart.
        cell-truth: >-
          A jug holds enough poison for the whole cult, in case of defeat (Endure, or lose 1d6 IP). The cup that is set apart has
          a false bottom.
      - name: the listener
        facts: dread
        weight: 3
        past: lay three days under an avalanche with one ear to the rock, and was told everything that is going to happen
        look: The head is bent over to one shoulder. Answers just before you speak.
        says: No, you will not. You will try, and the tall one will scream.
        power: Foes must say what they will do a round ahead, and keep to it or have −1 FC.
        offer: to tell each of them the day of their death, or else never to tell them
        keepsake: a sealed prophecy
        hiding: >-
          It is in a bottle, in the leader's own writing. It names a child who would die at five, and a later hand has added
          "Married today."
        lever: will see that the voice can be wrong, lose all power, and be too frightened to move
        rumour: That one wrote down the death of every baby born that year. One mother hid the paper, and I danced at the wedding.
        cell: Every surface is covered in small writing. By the door, at eye level, is what you have just said.
        cell-truth: >-
          Each character who reads on may later have one die rolled again, and must Resist or lose 1d3 HP now. The writing stops a
          few days from today, in the middle of a word.
      - name: the husk
        facts: dread, leader is dead
        weight: 3
        past: died some years ago, and is being kept in use by a great many small crabs
        look: Moves in sections. The robes rustle when there is no draught, and one eye is sometimes withdrawn.
        says: We are quite well. We are all quite well in here.
        power: >-
          Arrows and spears deal only 1 hit. When down, bursts into a swarm that takes a round to scatter, for 1d3 hits to all in
          melee.
        offer: safe conduct, in return for a younger body, which need not be alive
        keepsake: a whistle made from a gull's bone
        hiding: It is on a thong, round the neck of a dead fisherman. It makes the cry of a whole flock.
        lever: comes apart at the sound, and runs away in all directions in front of the congregation
        rumour: >-
          I shook that preacher's hand, and something inside the glove shook back. A fisherman went up to deal with it, and got
          halfway.
        cell: The floor is deep in wet sand and empty shells. Three spare bodies hang on pegs, much mended.
        cell-truth: >-
          A few crabs are always left here, and the rest know what they know. Caught in a pot, with a Dodge roll, they are
          hostages for whom the leader will give up any one secret.
      - name: the executioner
        facts: not folly, not wonder
        past: hanged three hundred people for the courts, and asked each to come back and say if there was anything there; one did
        look: Clean, quiet and long in the arm. Guesses your weight on meeting you.
        says: I have never hurt anybody. It is a matter of getting the length right.
        power: Carries a noose. On winning in melee, may seize instead, and the victim takes 1d3 hits a round until cut free.
        offer: a count of one thousand in which to run
        keepsake: a pardon that came too late
        hiding: It is in a rider's pouch, with the seal unbroken. It is for the one who came back.
        lever: will see that the ghost had reason to lie, and will ask to be taken before a judge
        rumour: The hangman gave up the trade after that last one. A rider was bringing a paper, they say, and was thrown out there.
        cell: Three hundred ends of rope hang from nails, each with a ticket. One is swinging.
        cell-truth: >-
          The one that swings answers questions, once for yes and twice for no. It hates the occupant, and tells the truth to
          anyone else. There are 30 metres of new rope under the bed.
      - name: the last speaker
        facts: sorrow
        weight: 3
        past: is the last who speaks the language of a drowned valley, and has found only one other being old enough to know it
        look: Very old, in a costume that you have seen only on dolls. Speaks your tongue slowly and without love.
        says: He is cruel, yes. But he knows the word for the light on our lake.
        power: Once a fight, sings a lament. All who hear must Resist or do nothing but defend themselves for a round.
        offer: the prisoner, for one of the party who will stay and learn the language
        keepsake: a child's copybook
        hiding: It is in a schoolbag, and is this year's. Somebody's grandchild has been collecting the old words, and has forty.
        lever: will correct the spelling, ask where the child lives, and set out at once
        rumour: >-
          There was a little lad here in the spring, asking the old folk for funny words. He lost his book out there and cried for
          a week.
        cell: Two chairs face each other. Everything in the room has a label, in letters that you have never seen.
        cell-truth: A turn with the labels teaches a greeting. Whoever uses it is heard out in full, whatever they have done.
      - name: the widowed
        facts: sorrow
        weight: 3
        past: nursed a spouse through eleven years of pain, prayed one night for it to end, and woke to find that it had
        look: Worn and capable, with two rings on one finger. Still walks softly past doors.
        says: I asked, and it was done. One cannot then refuse to pay.
        power: Once a fight, lays a hand on one foe, who must Resist or feel those years and lose all HP.
        offer: an end to the suffering of anyone whom they name, wherever that person is
        keepsake: an empty poppy bottle
        hiding: >-
          There is a note rolled inside, dated that same night. It says "I have saved these up. It is my own doing, and you are to
          go dancing."
        lever: will understand that nothing was granted and nothing is owed, and will call off every guard
        rumour: >-
          The maid found something by the deathbed and hid it out there, so that there could be a church burial. She never told a
          soul but me.
        cell: A sickbed is made up with fresh linen. The hard chair beside it is the one that is slept in.
        cell-truth: >-
          The cupboard holds three draughts that restore 1d3 IP. Anyone who is found lying hurt in the bed will be nursed, and
          asked no questions until well.
      - name: the agent
        facts: sorrow, recruits, not new cult
        weight: 3
        past: >-
          joined the cult to destroy it, rose by doing whatever was necessary, and can no longer find a day on which it would be
          right to stop
        look: Grey and watchful. Flinches at being bowed to.
        says: If I give up now, then all those others were for nothing.
        power: Knows every trick of a spy. Cannot be surprised, and sees through any disguise.
        offer: one door left unguarded, if they swear to tell nobody who arranged it
        keepsake: an order of recall
        hiding: >-
          It is in the hollow stick where messages were to be left, and has been there for years. It says "Enough. Come home. You
          have done well."
        lever: will read it standing to attention, and then take the party's orders
        rumour: An officer used to come every spring and leave something out there, and wait. He said that he had a friend abroad.
        cell: The room is as bare as a barracks. Seventeen small scratches over the bed have been gone over many times.
        cell-truth: Under the mattress are years of unsent reports. They give the challenge, its answer and the place of every trap.
      - name: the stargazer
        facts: wonder
        weight: 3
        past: watched one star for thirty years, saw it go out, and received its last words
        look: Frost in the hair, and small points of light a long way back in the eyes.
        says: There were people there. They asked to be remembered, and he is the only one who will last long enough.
        power: Once a fight, shows one foe how far it is between the stars. That foe must Resist or fall, and go on falling for 1d3 rounds.
        offer: to let each of them look once, which gives a letter of EXPERT in Lore
        keepsake: a shepherd's notched almanac
        hiding: It is a stick as long as an arm, with a notch for every clear night. It shows that the star came back last winter.
        lever: will run outside to look, and will be on the summit with a glass until the snow comes
        rumour: That scholar went underground the night a star went out. The old shepherd kept count of them too, and he wanted a word.
        cell: The ceiling is pricked with lights, which move. A couch is tilted towards one gap among them.
        cell-truth: >-
          Whoever lies there hears a whole world's songs in a turn, and regains all HP and breath. Getting up again takes a Resist
          roll, tried once a turn.
      - name: the one who grows younger
        facts: wonder, young leader, leader has no kin, not new cult
        weight: 3
        past: came to the temple at ninety, has been a year younger every new moon since, and has not many left
        look: About sixteen, with an old person's way of sitting down.
        says: I have forgotten my grandchildren, and next month I shall forget my wedding. I should like to finish first.
        power: Wounds run backwards. Regains 1 IP a round until down.
        offer: ten years off the age of each of them, with whatever they learned in that time
        keepsake: a birthday cup
        hiding: It is of pewter, engraved "Ninety, and many more." There is a dry crumb of cake in it.
        lever: will drink from it and be ninety again, remember everyone, and want only to be carried home
        rumour: >-
          There's a youngster up there who called me by my cradle name, and asked after my grandfather. The family threw out a cup
          that might explain it.
        cell: Clothes hang along a rail in order of size. At the far end a cradle has been made ready.
        cell-truth: Notes are pinned everywhere, against forgetting. They give the challenge and its answer, and where every key is kept.
      - name: the beekeeper
        facts: wonder
        weight: 3
        past: followed a swarm into the mountain, and came out with it living in the place where the heart had been
        look: Golden, drowsy and sweet-smelling. Bees go in and out at the collar.
        says: None of them is afraid, you know. It is only being one at a time that hurts.
        power: Once a fight, lets out the swarm. All within 5 metres must Endure or take 1d3 hits, whatever their armour. Smoke prevents it.
        offer: a comb of black honey, which restores all IP, and lets the eater hear the cult's thoughts and be heard
        keepsake: an old straw hive
        hiding: It is small and grey, and still smells of thyme.
        lever: loses the swarm as soon as it is set down nearby, and has a turn to live, as a gentle and truthful person
        rumour: >-
          Best bees in the parish, until they went into the hill. I've seen them hanging round the old hive, as if they'd like to
          come home.
        cell: The walls are wax, and light comes through them. The whole room hums on one note.
        cell-truth: >-
          The bees fly all over the temple. Whoever stands still for a turn and watches their dance learns, with a Lore roll, who
          is in any three rooms.
      - name: the dreamed one
        facts: wonder, leader has no kin
        weight: 3
        past: claims never to have been born, but to have been dreamed by Cthulhu one night, complete with memories
        look: Vivid from the front and vague at the edges. The buttons are different each time that you look.
        says: I remember a red door and a dog. I should so like there to have been a dog.
        power: Once a fight, is suddenly somewhere else in the room, and always was. A blow that has just landed did not.
        offer: to have any one small object dreamed for them, which lasts for a month
        keepsake: a dog's collar
        hiding: It lies by a scrap of red-painted board. The tag says whose dog it was, and the name is the leader's.
        lever: will know that the memories are true and the god a liar, and will turn solid, powerless and very angry
        rumour: There was a house with a red door once, before the landslide. They dug out one child, who didn't know its own name.
        cell: A cottage kitchen has been built here from memory. Whatever you are not looking at is missing.
        cell-truth: >-
          Anyone who says firmly that an ordinary object is in the drawer will find it there. This works three times, and the
          things fade at dawn.
      - name: the diver
        facts: wonder
        weight: 3
        past: was a pearl diver, went down farther than anyone had, and was shown how the world looks from underneath
        look: Deep-chested and slow. The hair floats, as it would under water.
        says: You live on the lid of things. I do not blame you for thinking that it is the box.
        power: Swims in the air, up to 3 metres from the floor, and has the advantage of higher ground.
        offer: a pearl worth 30 nobles each, for going home by the way that they came
        keepsake: a diver's weight stone
        hiding: It has a rope through it, and two sets of finger marks, worn by a parent and a child.
        lever: will sink to the floor under its weight, remember who was left holding the rope, and go to find them
        rumour: A foreigner came all the way from the coast with a stone on a rope, asking for someone. Left it out there in the end.
        cell: Green light moves on the walls. A sleeping mat lies on the ceiling, and shells hang in the air.
        cell-truth: >-
          Each of ${words 1d3+1} closed shells holds a breath that lasts for a turn under water or in smoke. They drift away from
          a grasping hand, and take a Dodge roll to catch.
      - name: the reckoner
        facts: not rite done
        past: kept the granary accounts through a famine, worked out who should be fed, and has now done the same sum for the world
        look: Thin, civil and exact, with a string of counting beads.
        says: I would welcome another answer. Do check it.
        power: Once a fight, names the foe with the fewest IP. Every cultist has +1 FC against that one.
        offer: four places among those who are to be spared, with the names left blank
        keepsake: a miller's private tally
        hiding: It is a bundle of notched sticks. It shows that forty sacks were held back, and that there was enough for everyone.
        lever: will work it through, find that the first sum was false and so is the last, and call off the rite
        rumour: In the hungry year a clerk chose who ate. The old miller got fat, though, and buried something out there before he died.
        cell: Columns of figures cover the walls. One bowl, one spoon and a pair of scales stand on the table.
        cell-truth: >-
          The figures give the number of the cult, room by room, and the hour at which each guard is changed. A party that studies
          them for a turn has +1 to Sneak in the temple.
      - name: the captain of robbers
        past: came to steal the idol with eleven others, and was the one whom it chose to keep
        look: Scarred and easy, with a burglar's soft shoes. One hand is gold to the wrist.
        says: I know just how you mean to do it. We had the same idea about the rope.
        power: The gold hand counts as a shield, and breaks any blade that rolls a natural 1 against it.
        offer: a place in the gang, and a true account of what happens to those who move the idol
        keepsake: a twelfth share
        hiding: 'It is a purse of 12 nobles with a note: "We waited three nights. We will come back for you."'
        lever: has always believed that the others ran, and on reading the note will help with the robbery
        rumour: >-
          A gang camped out there once, and went up, and came down one short. They hung about for days, and then the hooded folk
          found them.
        cell: A set of burglar's tools is laid out on a cloth, oiled and unused. One hat hangs on a row of twelve pegs.
        cell-truth: The tools are +1 to Tinker. With them is the old plan of the robbery, which shows the back way and every locked door.
