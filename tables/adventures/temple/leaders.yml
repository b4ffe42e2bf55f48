# The leader's name is rolled apart from the character, and may be pinned, so nothing here says "he" or "she".
tables:
  temple-leader-name:
    title: Names for a cult's leader
    secret: true
    rows: [Mother Walpurga, Father Othmar, Doctor Zwingler, Dame Perpetua, Brother Notker, Sister Wiborada, Master Crail,
      Widow Zurbriggen, Provost Stockalper, Aunt Scholastica, Deacon Muir, Goodwife Gowdie, Prior Odilo, Madam Escher,
      Canon Fothad, Uncle Pirmin, Lady Richenza, Elder Guthrie, Nurse Ottilia, Magister Vadian, Abbess Triduana,
      Warden Sprecher, Granny Lorimer, Dean Moncur]

records:
  temple-leaders:
    title: Leaders of the cult
    secret: true
    fields: {name: text, past: text, look: text, says: text, power: text, offer: text, keepsake: text, hiding: text,
      lever: text, rumour: text, cell: text, cell-truth: text}
    rows:
      - name: the survivor
        past: spent nineteen days down a crevasse with five companions, and came out alone and well fed
        look: Small and cheerful, with no fingertips. Always offers food.
        says: You would be surprised what one can get used to.
        power: Once a fight, breathes out the cold of the crevasse. All within 5 metres Endure or drop what they hold.
        offer: a winter's food for the village, if one of the party stays behind
        keepsake: a climbing rope, cleanly cut
        hiding: It is coiled in a cairn with five names scratched on the capstone.
        lever: has told the cult that the rope broke. Shown the cut end, half of them walk out
        rumour: Six went on to the ice that year and one came back. Somebody found their rope, and hid it.
        cell: A table is laid for six. Five of the plates are full.
        cell-truth: Each night's supper is an apology. Anyone who sits and speaks as one of the dead is answered truthfully.
      - name: the fraud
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
        cell-truth: The bag has been packed a dozen times. Every escape has ended with waking up here, with wet feet.
      - name: the mourner
        past: lost a daughter to the millrace, and has heard her since in every running water, a little nearer each year
        look: Grey, gentle and soaked to the knees. Breaks off to listen.
        says: Hush. She was just about to say something.
        power: Once a fight, weeps. One foe within 20 metres must Endure or cough up pond water for 1d6 hits.
        offer: a word with any one of the party's own dead, for leaving quietly
        keepsake: a child's wooden cow
        hiding: It sits on a ledge, where the real ghost plays with it. She is dry, content and has never been near the temple.
        lever: will ask the voice what the cow is called. It will not know, and that ends the matter
        rumour: There's a little girl's ghost out there, playing farms. The one who should visit her never does.
        cell: A child's dress is airing by the fire. It has been let out many times, and has six sleeves.
        cell-truth: A basin on the stool speaks in a girl's voice. It reports all that it hears, and can be lied to.
      - name: the inquisitor
        past: was sent by the bishop to burn this cult, read all the evidence, and could find no flaw in it
        look: Gaunt, exact and scrupulously fair. Takes notes.
        says: I should be delighted to be proved wrong. You have until the candle burns down.
        power: Once a round, asks a question in place of fighting. The one asked must Resist or answer truly and lose the round.
        offer: a formal debate, with the prisoner as the stake and the party as the forfeit
        keepsake: the missing leaf of the trial record
        hiding: It has been folded small to stop a draught. It shows that the chief witness was paid.
        lever: is bound by the rules of evidence, and on reading it will suspend the rite pending a retrial
        rumour: The bishop's witch-finder went up with a cartload of faggots and never sent for more. The clerk ran off with a page.
        cell: Papers cover every wall, joined by threads. A stake and kindling stand ready in the corner.
        cell-truth: The stake is for its owner, should the argument fail. The papers list every member of the cult.
      - name: the heir
        past: is the last of the family that owned this valley, and would sooner see it destroyed than run by a committee
        look: Threadbare ermine and perfect manners. Never opens a door.
        says: Your grandfather would have taken his hat off.
        power: Once a fight, says "Kneel". Everyone born in the Uplands must Resist or do so for a round.
        offer: a knighthood each, and lands that will shortly not exist
        keepsake: a midwife's sworn confession
        hiding: It is rolled in a christening mug. It says that two babies were exchanged, and names a goatherd.
        lever: cannot command anyone after reading it, and will ask humbly to be shown the goats
        rumour: The old lords had a child that looked nothing like them. The midwife wrote something down before she died.
        cell: Nine portraits with the same chin hang round a camp bed. A tenth, of the occupant, lacks it.
        cell-truth: Behind the newest portrait is the charter of the valley, for which the village would pay 40 nobles, to burn it.
      - name: the physician
        past: stayed through the plague when the priests ran, prayed to everything in turn, and had one reply
        look: Brisk and tired, in a waxed coat. Takes your pulse while talking.
        says: This will hurt, and then nothing ever will again.
        power: Fights with a poisoned lancet. Anyone injured must Endure or sleep for a turn.
        offer: to cure any wound or illness, lasting wounds too, for one small errand in the village
        keepsake: a casebook from the plague year
        hiding: It is in a tarred bag, marked with a cross. Its dates show that the sick began to mend a week before the prayer.
        lever: will check the dates twice, see that it was the boiled water, and owe Cthulhu nothing
        rumour: We had a doctor who saved forty of us and would never take the credit. Threw the casebook away and went uphill.
        cell: A scrubbed table, a shelf of jars, and a cot that has not been slept in.
        cell-truth: Three jars hold a salve that restores 1d3 IP. The fourth looks the same, and grows a small gill.
      - name: the mouthpiece
        past: was a cowherd until a fever, and has since been carried about in a chair, saying things in a very deep voice
        look: A vacant, sunburnt face. The lips move slightly after the words.
        says: WE REMEMBER WHEN THIS MOUNTAIN WAS A BEACH. Is it milking time?
        power: Once a fight, speaks one word of the deep tongue. All who hear must Resist or take 1d3 hits, cultists too.
        offer: a true answer to any one question, for a year of the asker's memories
        keepsake: a lead cow's bell
        hiding: It hangs from a nail, on an embroidered strap, with grass stuffed round the clapper.
        lever: is a cowherd again for as long as it rings, and wants very much to go home
        rumour: Best hand with cattle we ever had, until the fever. The herd still won't follow any bell but the old one.
        cell: Silk cushions are heaped on a gilded bed. Someone has been sleeping under it, on straw.
        cell-truth: Scratched beneath the bed, a letter each night, are the words HELP and ITS AFRAID OF THE BELL.
      - name: the engineer
        past: drove a mine gallery forty metres further than the owners ordered, and has been improving what it met ever since
        look: Stocky, deaf in one ear, with a plumb line for a rosary.
        says: I don't say it's good. I say it's going to work.
        power: Once a fight, kicks out a prop. Everyone in one half of the room must Dodge or take 1d6 hits.
        offer: double a soldier's wages and a place in the only shelter that will hold
        keepsake: a surveyor's brass level
        hiding: It is in its case, with a maker's note of apology. It reads two degrees out.
        lever: laid out the whole temple with it, and will stop everything for a week to measure again
        rumour: The old mine captain never made a mistake, they say. The instrument maker tells it differently.
        cell: A drawing board, a hammock, and a model of the mountain that comes apart in slices.
        cell-truth: The model shows every room and secret way. Give the players a minute with your map.
      - name: the drudge
        past: scrubbed the temple floors for thirty years, unnoticed, and is the only one whom the idol has ever addressed
        look: Stooped and red-handed, with a mitre worn over a headcloth. Easily taken for a servant.
        says: Mind where you tread. I've just done that.
        power: Is overlooked. Nobody can name this target in a fight without first making a Search roll.
        offer: their lives, if they take off their boots and say thank you
        keepsake: a letter that was never delivered
        hiding: It is in a dead carrier's satchel, thirty years old. It is a proposal of marriage, and the writer still lives in the village.
        lever: took this work for want of that letter, and on reading it will put down the mop and go
        rumour: The old cooper still lays two places. He wrote to someone once, but the carrier never got there.
        cell: A broom cupboard, with a throne wedged into it.
        cell-truth: On a nail hangs a feather duster. The temple's guardians ignore whoever carries it.
      - name: the twin
        past: is the living half of a pair of twins, and takes instructions from the other, who went into the vent at twelve
        look: Stands to one side, as if leaving room. Says "we".
        says: We have talked it over, and one of us wanted to let you go.
        power: Casts two shadows, and the second fights too. Never counts as outnumbered while there is a light.
        offer: safe conduct to anyone who will go down on a rope and say what is there
        keepsake: half of a christening coin
        hiding: It is nailed up over a scratched message, signed and dated ten years after the fall.
        lever: will see that the twin climbed out and ran away to sea, and will ask who has been talking all this time
        rumour: Two children went up and one came down. But a sailor passed through years after with the very same face.
        cell: There are two of everything. Both beds are warm.
        cell-truth: Whatever is said here is known to the occupant at once. Something unseen in the second bed can be tied up in the sheet.
      - name: the saint
        past: prayed on a pillar for twenty years without a word from above, and then had one from below
        look: Radiant and filthy, with legs like a heron's. Birds still come.
        says: I do forgive you. It makes no difference, but I do.
        power: Floats a hand's breadth off the ground. The first blow aimed at the saint in each fight needs a Resist roll.
        offer: a blessing that really works (+1 to all saves for a day), and tea, before having them thrown out
        keepsake: a white feather as long as a scythe
        hiding: It is still faintly warm. The messenger came the day after the pillar was left, waited a week, and dropped this.
        lever: will know what it means, and will run out of the temple and up the nearest height, calling
        rumour: The week after our hermit gave up, there was a great light on the pillar, walking up and down as if it had an appointment.
        cell: The room is bare but for a stump of column, a metre high, with a dent worn in the top.
        cell-truth: Gifts lie unopened behind it. An hour spent on the column restores a caster's breath, and something says hello.
      - name: the painter
        past: was hired to paint a Last Judgement, wanted to get the monsters right, and went looking for a model
        look: Stained cuffs, one eye screwed shut. Moves people into better light.
        says: Hold that expression. No, the one before, when you understood.
        power: Once a fight, smudges a sketch of one foe, who must Resist or have no face (blind and mute) for 1d3 rounds.
        offer: 10 nobles each to sit as the damned, in the front row, on the night
        keepsake: an early portrait of a spaniel
        hiding: It is signed, and has been turned to the wall. It is extremely bad.
        lever: will give up anything, the prisoner included, to see it burnt before the cult does
        rumour: The one who painted our chapel did dogs first. There's one left somewhere, and a reward out for it.
        cell: Canvases lean three deep. The one on the easel shows this room, with the party coming in.
        cell-truth: The next canvas shows whatever they will meet next. Three others would fetch 15 nobles each from the wrong sort of collector.
      - name: the parishioner
        past: gave everything to the church for forty years, asked for one small thing in return, and has taken the custom elsewhere
        look: Neat, darned and implacable. Keeps every receipt.
        says: I am not angry. I have simply changed suppliers.
        power: Once a fight, reads out what one foe owes. That foe must Resist or hand over whatever is in their hand.
        offer: to let the party go for a written apology from any priest
        keepsake: a bishop's unposted reply
        hiding: It has slipped down the lining of a courier's boot. It grants the request in full, and is dated the same week.
        lever: will read it twice, say "Well, they might have sent it," and start stacking the chairs
        rumour: All that trouble over a pew. And they say the bishop did write back, only the courier never came.
        cell: Ledgers fill one wall. A hassock has been stabbed many times with a knitting needle.
        cell-truth: The ledgers show what each cultist has given, and that ${words 1d3+2} of the zealots are owed change.
      - name: the general
        past: lost nine thousand men in an afternoon by reading a map upside down, and has been promised them back
        look: Ramrod straight, with no medals and the holes where they were.
        says: They are only waiting for orders. I hear them shifting their feet.
        power: While this leader can be heard, every cultist has +1 FC.
        offer: a commission each, and the first pick of the drowned men's boots
        keepsake: the map of the battle
        hiding: It has been used to line a drawer. The engraver put the compass rose on upside down.
        lever: will see that it was not their fault, sit down on the floor, and sleep for two days
        rumour: The engraver who made the army's maps retired here very suddenly, and papered his house with the stock.
        cell: Nine thousand lead soldiers cover the floor. There is a path to the bed, one foot wide.
        cell-truth: Each has a name painted on its base. Crossing takes a Dodge roll, and the occupant will know if one is moved.
      - name: the foundling
        past: was left on the temple's step in a fish basket, and has been told every day since whose child that makes them
        look: Young, pale and anxious to please, with feelers of knitted wool tied on.
        says: Father will be here soon. He has been very busy.
        power: Once a fight, calls for Father. The ground jumps, and all must Dodge or fall down.
        offer: anything at all, for an honest account of what other people's parents are like
        keepsake: the other half of a baby's blanket
        hiding: It is folded in a tin with a lock of hair and twenty birthday letters, from a fishwife in Bogfort.
        lever: will match the halves, take off the feelers and ask how far it is to Bogfort
        rumour: A fishwife comes up every year on the same day, leaves a letter out there, and goes home crying.
        cell: A height chart is cut in the doorpost. It goes on up the wall and across the ceiling, hopefully.
        cell-truth: Under the pillow is a list of questions for Father. Anyone who answers one from the dark is believed.
      - name: the gambler
        past: staked a soul at dice with a wet stranger, lost, and has been going double or quits ever since
        look: Hollow-eyed and charming, and never stops rattling something.
        says: It's only a valley. And I do feel that my luck is turning.
        power: Once a fight, makes any one die be rolled again.
        offer: one throw, the prisoner against the best of the party
        keepsake: the stranger's dice cup
        hiding: It is under a dead man's hat. One of the dice has cracked, and there is lead in it.
        lever: will see that the first game was crooked and that every bet since is void, and will say so to the idol's face
        rumour: There was a game at the inn once that went on for three nights. The potboy pocketed the dice, and ran off to the hills.
        cell: There is no furniture, only chalk outlines where it was. Two cushions face each other, and one is soaking.
        cell-truth: Dice thrown here are answered by a throw from nobody. A win is worth 10 nobles, and a loss costs 1 IP.
      - name: the translator
        past: has spent thirty years on one inscription, and would sooner end the world than have it turn out to be unimportant
        look: Dusty and stooping, with ink on the tongue.
        says: '"Devour" is such a loose rendering. It is nearer to "include".'
        power: Once a fight, pronounces something correctly. One foe must Resist or understand it, and take 1d6 hits.
        offer: a footnote each, and their lives until the second edition
        keepsake: the broken corner of the inscription
        hiding: It is in use as a doorstop. It supplies the first word, which is "Never".
        lever: is too good a scholar to suppress it, and will read the corrected text to the whole cult
        rumour: That scholar was always asking after a bit of old stone with a squiggle on it. We didn't like to say where it went.
        cell: Slips of paper fill shoe boxes from floor to roof. A slab with one corner missing has the bed.
        cell-truth: The slips are a dictionary. A turn with them gives one order that the temple's monsters will obey, once.
      - name: the cook
        past: made one perfect dish, for a duke who put salt on it without tasting, and has been seeking a worthier palate
        look: Vast, scarred and light on the feet. Tastes the air.
        says: He has eaten nothing for ten thousand years. Think what it will mean to him.
        power: Once a fight, throws pepper. All in melee must Endure or lose the next round to sneezing.
        offer: the best meal of their lives, after which they may feel that they have had enough of them
        keepsake: the duke's last diary
        hiding: It is wrapped in a napkin. Every entry for nine years is about that dish, and how he was too shy to say so.
        lever: will weep, take off the apron, and refuse to waste another thing on a god with no lips
        rumour: The old duke came here to die, and wouldn't eat. He kept writing in a little book and sighing.
        cell: Copper pans hang in order of size. One small pot is simmering, and the smell makes you want to write home.
        cell-truth: The stock has been going for twenty years. A cupful restores all HP, and there are six. The occupant would die to save the pot.
      - name: the insomniac
        past: has heard a dripping noise since childhood, traced it to this mountain, and will do whatever it takes to make it stop
        look: Red-eyed and whispering, with a pillow tied round the head.
        says: There. There. You must have heard that.
        power: Hears everything. Cannot be surprised, and fights as well in the dark.
        offer: the idol, the prisoner and the cult, to anyone who can give them one quiet night
        keepsake: a surgeon's ear syringe
        hiding: It is in a velvet case, with a note of an appointment that was never kept.
        lever: can be cured with it in one round, by a Heal roll, and will stand smiling in the silence whatever else happens
        rumour: The travelling surgeon said that he could have put that child right in a minute. He left his bag out there, running from a bull.
        cell: Walls, floor and ceiling are padded with fleeces. Forty buckets stand about, all dry.
        cell-truth: No sound gets in or out of this room. Anything at all could be done here.
      - name: the double
        past: was hired to stand in for the real leader at dull ceremonies, and has not dared to mention that the real one is missing
        look: Imposing from the front. The robes are pinned at the back.
        says: As I have so often said. Have I not? What did I say?
        power: Once a fight, turns out to be a zealot in the same hat, and is really by the door.
        offer: the run of the temple to anyone who can find out what the rite is supposed to involve
        keepsake: the real leader's skull
        hiding: It still has the hat on, and a gold tooth that every cultist knows. The owner seems to have slipped while picking bilberries.
        lever: will be free to stop pretending, and will announce the death, the end of the cult and a half holiday
        rumour: That preacher went out for bilberries two years ago, and came back shorter.
        cell: A mirror is stuck round with notes, such as "left-handed" and "hates Gregor".
        cell-truth: There is a spare set of robes, with the wig and the nose. They would fit anyone, and so far they have.
