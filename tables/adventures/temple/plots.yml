# A plot is the structure of one Temple: what must be done, against what clock, and how it can end. Its shape is drawn
# first, so that everything else fits it, and its record last, so that it can name what was placed.
# Each has a section of its own, in templates/adventures/temple/plots/.
#
# A plot moves only its own `cultists` and `zealots`, its `stranger`, and things that the key places. `first` to `last`
# are its days: `middle` is left out when there are only four. `kept` is where the rite's need is when play begins.
facts:
  escort: The plot turns on one runaway from the temple, so there is no other.
  rite: [rite ahead, rite done]
  need unfound: Nobody has yet found what the rite needs, and the cult is looking.
  village trusted: The village is on the party's side, and is still there to go back to.
  rivals steal: The rivals mean to take the gold from the temple themselves, and to keep it.
  bishop marches: The bishop has sent an army, and has not heard of the gold.

tables:
  temple-shape:
    title: The shape of the plot
    secret: true
    rows:
      - {text: race, facts: "rite ahead, village trusted, need unfound"}
      - {text: heist, facts: "rite ahead, village trusted, rivals steal"}
      - {text: siege, facts: "rite ahead, village trusted, not folly"}
      - {text: aftermath, facts: "rite done, village trusted, not folly"}
      - {text: mystery, facts: "rite ahead, village trusted, not folly"}
      - {text: bargain, facts: "rite ahead, village trusted, not dread"}
      - {text: escort, facts: "escort, rite ahead, village trusted, not folly"}
      - {text: fire, facts: "rite ahead, village trusted, lava rising, not idol rooted"}
      - {text: schism, facts: "rite ahead, village trusted, rivals steal"}
      - {text: hunt, facts: "rite ahead, village trusted, need unfound, spawn abroad, not folly"}
      - {text: trap, facts: "rite ahead, not village trusted, not new cult"}
      - {text: army, facts: "rite ahead, village trusted, need unfound, recruits, bishop marches, not leader is dead"}

records:
  temple-plots:
    title: How matters stand
    secret: true
    fields:
      name: text
      title: text
      situation: text
      aim: text
      kept: {choices: [site, lair, treasury, village]}
      errand: text                # what there is to get at the site, and
      why: text                   # what it is good for
      site: text
      leads: {choices: [rivals, power, nobody], default: nobody}   # whose usual moves the plot replaces
      role: text                  # the stranger's, and then that person's record, tie to the leader, wish and whereabouts
      as: {refers_to: monsters}
      tie: text
      wants: text
      found: text
      sworn: {type: boolean, default: false}   # whether the stranger is of the cult
      band: optional text         # members of the cult who are in no room
      cultists: {type: integer, default: 0}
      zealots: {type: integer, default: 0}
      post: optional text
      bed: optional text
      room: optional text
      note: optional text
      watch: text
      rumour: text
      truth: text
      meeting: text
      details: optional list      # for its own section
      first: text
      second: text
      middle: text
      eve: text
      last: text
      won: text
      half: text
    rows:
      - name: race
        title: The Search
        situation: >-
          Everything is ready for ${sect.rite} except ${the sect.need}, and the cult does not know where that is. Its diggers are
          turning the valley over, and will reach the right place on day ${clock.eve}.
        aim: Get to ${the sect.need} before the diggers, and keep it from them until the hour of the rite has passed.
        kept: site
        errand: ${sect.need}
        why: The rite needs it
        site: ${capitalise the sect.need} lies in the deepest part, until the diggers come on day ${clock.eve}. ${sect.hiding}
        role: diviner
        sworn: true
        as: zealot
        tie: digs for
        wants: To be right, just once
        found: with the diggers
        band: diggers
        cultists: 4
        post: "[digging](#the-plot)"
        bed: beside the hole
        watch: The cult expects its diggers home at any hour, so mud and a spade explain a strange face.
        rumour: Someone's digging holes all over the parish, and not putting anything in them. They've not tried ${relic.name} yet.
        truth: The search, which will end at ${spot.need}
        meeting: A pit the size of a grave, dug last week. Whoever dug it threw the spade in afterwards.
        details:
          - ${one of "a lead plumb on a plait of hair", "a drowned child's shoe on a string", "a live crab on a thread", "a forked rib"}
        first: The diggers open the oldest graves of ${village}, and leave them open.
        second: At first light the diggers wreck ${spot.wonder}, though its virtue survives them.
        middle: The diggers follow a false scent, and lose the day.
        eve: At dawn the diggers reach ${spot.need}. They have ${the sect.need} by noon, and start for the temple.
        last: The diggers bring it to ${inside.sanctum} by dusk. ${climax}
        won: The hour passes with ${the sect.need} out of reach. It will not come again in anyone's lifetime, and the cult knows whom to blame.
        half: If ${the sect.need} is destroyed, the rite is lost, but ${leader} takes it out on ${captive} at the next dawn.

      - name: heist
        title: The Other Thieves
        situation: >-
          The cult has all that it needs for ${sect.rite}, and waits only for the hour. It does not know that ${rivals} mean to rob it
          on the night of day ${clock.eve}. Their plan will get them in, but not out.
        aim: Rob the temple first, or turn the rivals' raid into a diversion. Taking ${the sect.need}, the idol or the prisoner stops the rite.
        kept: treasury
        errand: the rivals' cache
        why: Robes, a plan, a forgery
        site: >-
          In a safe nook by the way in is the rivals' cache: the cult's dress for each of them, a true sketch of the way from the gate to
          ${inside.treasury}, and a fair copy of ${the sect.need}. ${stranger} sleeps beside it until the morning of day ${clock.eve}.
        leads: rivals
        role: turncoat
        as: bandit
        tie: sold out
        wants: A bigger share, from anyone
        found: ${spot.need}
        room: treasury
        note: ${capitalise the sect.need} is kept here until noon on day ${clock.last}. ${sect.hiding}
        watch: The cult is complacent until something is missed. After that, [count its suspicion](#the-plot).
        rumour: Somebody's been carrying bundles into ${relic.name} by night, and coming out without them.
        truth: The rivals' cache, at ${spot.need}
        meeting: A flattened place in the grass, with a view of ${volcano}. Someone lay here for days, and kept a tally on a stick.
        details:
          - ${one of "has just learnt that the others get twice the share", "has overheard what is to be done with witnesses", "has a brother still inside, whom the plan would kill"}
        first: ${captain} buys a great deal of rope in ${village}, and has a good look at the party.
        second: One of ${rivals} lies on the slopes of ${volcano} until dark, counting who goes in and out.
        middle: ${capitalise rivals} rehearse in their camp, with rooms marked out in string.
        eve: ${stranger} brings the cache to the mountain. At midnight ${rivals} go in by the gate, are caught, and are put in ${inside.cells}.
        last: At noon ${the sect.need} is carried from ${inside.treasury} to ${inside.sanctum}. ${climax}
        won: With the copy left in its place, the theft is not noticed until the rite fails. By then the party can be a day away.
        half: If the rivals come out with the prize, the valley is saved by accident. They are slow, laden, and bound for the only road.

      - name: siege
        title: The Nights of ${village}
        situation: >-
          The people of ${village} have found ${the sect.need}, and locked it in their chapel. Without it there can be no
          rite. The cult has asked for it once, politely, and from tonight will come for it after dark.
        aim: Hold ${village} through the night of day ${clock.eve}, or strike at the temple while its best fighters are away.
        kept: village
        errand: the old arms chest
        why: Arms the village
        site: >-
          ${capitalise the sect.need} was found by the way in, a week ago. The finders left behind an arms chest from the last war, with a dozen spearheads
          and a crossbow in it. It is one person's load, and [counts as a defence](#the-plot).
        role: sexton
        as: herder
        tie: defies
        wants: To bury nobody else
        found: ${village}
        band: besiegers
        cultists: 6
        zealots: 3
        post: hidden round ${village}
        bed: "[attacking](#the-plot)"
        watch: Nobody in the temple expects to be attacked. A robed figure with a wound is hurried inside, and asked for news.
        rumour: When we fetched that thing out of ${relic.name} there was a chest of iron beside it. We took the wrong one.
        truth: The arms chest, at ${spot.need}
        meeting: A family from an outlying farm, making for ${village} with a door on a handcart. The grandmother is lying on it.
        details:
          - ${one of "They call to each house in the voices of its dead.", "They stand in the fields with lanterns, one for each child in the village.", "They sing the village's own lullaby, with the names put in."}
          - ${one of "They drive the village's cattle ahead of them, alight.", "They come along the ditches on their bellies, plastered with mud.", "They come barefoot over the roofs."}
        first: After dark the besiegers show themselves round ${village}, and try the doors.
        second: In the night the barns are fired. ${innocents.1} is killed, carrying water.
        middle: Nothing comes all night. Half of the village wants to give the thing up.
        eve: At midnight the chapel is stormed, and ${stranger} dies in its door. The besiegers leave with ${the sect.need}.
        last: The besiegers bring it to ${inside.sanctum} by dusk. ${climax}
        won: At dawn on day ${clock.last} the besiegers left alive lay down their weapons and ask to be let in. The village must decide whether they may.
        half: If the party carries ${the sect.need} off, the besiegers follow it and ${village} is spared. Every night's attack then falls on the party.

      - name: aftermath
        title: Two Nights Too Late
        situation: >-
          The party has come too late: ${sect.rite} was performed two nights ago, and it worked. What it began is ripening, and after
          day ${clock.last} nothing can undo it. The valley does not yet know.
        aim: Bring ${the sect.need} back to ${inside.sanctum}, and undo the rite before it sets.
        kept: site
        errand: ${sect.need}
        why: Undoes the rite
        site: >-
          ${stranger} ran here from the rite with ${the sect.need}, and sits with it in a safe nook by the way in, not eating. ${sect.hiding}
        role: penitent
        sworn: true
        as: cultist
        tie: fled from
        wants: Not to have done it
        found: ${spot.need}
        band: searchers
        zealots: 2
        post: seeking ${stranger}
        bed: in the open
        room: cells
        note: ${captive} has been through the rite, and [is not as before](#the-plot).
        watch: The cult has won, and is dazed by it. Its people keep to their old tasks because nobody has told them what else to do.
        rumour: The night before last, every dog in the parish screamed. At sunrise my boy saw somebody in a torn robe, running towards ${relic.name}.
        truth: ${stranger}, at ${spot.need}
        meeting: A ring of birds lying on the path, all with their heads towards ${volcano}. They are alive, and will not get up.
        details:
          - ${one of "Your reflection is a moment late", "You taste salt in everything", "You wake facing the mountain"}
          - ${one of "You cannot recall your mother's face", "Your cuts run clear", "Animals will not look at you"}
          - ${one of "You understand the chanting", "You no longer need to blink", "You hear your name under running water"}
        first: Everyone in ${village} wakes at the same moment, with the same word in their mouths.
        second: A dozen villagers leave by the road. By evening they have come back, and cannot say why.
        middle: People in ${village} begin to give the cult's challenge, without having been taught it.
        eve: At dawn the searchers find ${stranger} at ${spot.need}, and leave no witness. They start home with ${the sect.need}.
        last: By dusk it is in the hands of ${leader}, in ${inside.sanctum}. At midnight the rite sets for good.
        won: The signs fade in the order that they came. Each character keeps the last mark that they took, for life.
        half: Those who leave by the road before the last midnight are safe, if they Resist turning back. The village will follow anyone who can lead it.

      - name: mystery
        title: One of Four
        situation: >-
          The cult came to fetch ${the sect.need} for ${sect.rite}, and found it gone. Somebody from ${village} has it. The cult has
          narrowed the matter to three people, and will take them one by one until it is told.
        aim: Find out who has ${the sect.need} before the cult does, and get both the thing and the thief to safety.
        kept: village
        errand: the scene of the theft
        why: Two clues
        site: >-
          By the way in, a clean patch shows where ${the sect.need} stood. Beside it a cultist's grave has been scraped, and filled with care.
          [Two of the clues](#the-plot) are here.
        role: questioner
        sworn: true
        as: zealot
        tie: asks for
        wants: An answer, without hurry
        found: with the takers
        band: takers
        cultists: 2
        zealots: 1
        post: a hayloft by ${village}
        bed: "[calling at a house](#the-plot)"
        watch: Anyone who comes to the gate with a name to sell is taken to ${leader}, and kept until the name has been tried.
        rumour: There was a light at ${relic.name} last week, and a cry. And somebody from here came home before dawn, wet to the waist.
        truth: The theft, at ${spot.need}
        meeting: A notice pinned to a tree with a sickle. It says only, "One of you knows."
        details:
          - ${one of "under the hearthstone", "in the thatch, over the bed", "up the chimney, on a cord", "in the coffin that is kept for a parent"}
          - ${one of "lost a child to the cult, overheard what the thing was for, and went there with a mallet", "dreamt of it for nine nights, and woke there with it in one hand and a wet stone in the other", "followed a hooded figure there, and struck before thinking"}
        first: ${stranger} walks through ${village} at dusk, and chalks three doors.
        second: ${innocents.2} is taken in the night, and is found at dawn, alive, and never speaks again.
        middle: Nobody is taken. A neighbour's tongue is loosened with money, and tells nothing useful.
        eve: After dark ${innocents.3} is taken, and then ${innocents.1}, who tells. ${stranger} sets off with ${the sect.need}.
        last: The takers bring it to ${inside.sanctum} by dusk. ${climax}
        won: The thief is believed, and gives the thing up with relief. Out of the valley, or hidden past the last midnight, it is harmless.
        half: If the party names the wrong person aloud, ${spy} reports it and that person is taken next. The village does not forgive this.

      - name: bargain
        title: The Suitors
        situation: >-
          ${power} has come by ${the sect.need}, and holds it as a pledge against an old wrong. The cult cannot perform ${sect.rite} without it,
          and has swallowed its pride and opened talks. They are going well.
        aim: Outbid the cult for ${the sect.need}, or see to it that the cult's gifts give offence.
        kept: lair
        errand: proof of bad faith
        why: Sways ${power}
        site: >-
          A pedlar took ${the sect.need} from the threshold a month ago, and it has ended with ${power}. The cult came too late, and in its rage cut into the wall
          what it will do to the new owner afterwards. The slab can be prised off, and weighs 10 kg.
        leads: power
        role: envoy
        sworn: true
        as: cultist
        tie: speaks for
        wants: A peace that is really kept
        found: outside ${spot.lair}
        band: porters
        cultists: 2
        post: outside ${spot.lair}
        watch: The cult has orders to offend nobody. Anyone who claims to come from ${power} is given a seat and a hearing.
        rumour: Those hooded folk were at ${relic.name} with chisels, and in a fine temper. Now it's all ribbons and presents.
        truth: The slab, at ${spot.need}
        meeting: A length of green ribbon on a thorn, and a dropped page of compliments, much corrected.
        details:
          - ${one of "a bolt of sea-green silk", "a casket of black coral", "a silver mirror that shows the looker young"}
          - ${one of "an apology in verse, which is sincere", "a song about the good old days", "a lock of the leader's hair"}
        first: At noon ${stranger} offers the first gift, and is heard out.
        second: The second gift is accepted. The envoy is allowed to sit.
        middle: The talks stick on a form of words. For today, each thing that the party does counts double.
        eve: At dawn ${stranger} swears that ${spot.lair} will be spared, and is given ${the sect.need}.
        last: The envoy brings it to ${inside.sanctum} by dusk. ${climax}
        won: ${power} gives up ${the sect.need}, and the promised help too. The envoy dare not go home, and asks to come with the party.
        half: If the talks are only dragged out past day ${clock.eve}, the rite is missed. ${power} keeps the thing, and will sell it again next year.

      - name: escort
        title: The Runaway
        situation: >-
          ${stranger} has run from the temple with ${the sect.need}, and lies hidden with a broken ankle. The thief cannot be left behind, for the thing calls to the cult from any other hand. The pursuit is closing in.
        aim: Bring ${stranger} and ${the sect.need} out of the valley by the road, alive. Beyond ${bounds} the cult cannot follow in time.
        kept: site
        errand: ${stranger}
        why: Has ${the sect.need}
        site: ${stranger} lies with ${the sect.need} in a safe nook by the way in, until the morning of day ${clock.eve}. ${sect.hiding}
        role: runaway
        sworn: true
        as: cultist
        tie: robbed
        wants: To live in a town
        found: ${spot.need}
        band: pursuers
        cultists: 2
        zealots: 2
        post: "[on the trail](#the-plot)"
        watch: Since the theft, everyone who leaves the temple is searched. Little thought is given to those going in.
        rumour: There's someone hurt at ${relic.name}. I left bread. I didn't see a face, and I'd thank you not to say I went.
        truth: ${stranger}, at ${spot.need}
        meeting: A crutch cut from green ash, snapped. Four sets of footprints have stood round it in a ring.
        details:
          - ${one of "was to have led the prisoner to the rite", "saw the prisoner brought in", "dreamt three times of the morning after the rite"}
          - ${one of "will not go past any shrine without stopping to pray for an hour", "talks to the cult while asleep, and must be woken or gagged", "asks each night to be left behind, and means it"}
        first: The pursuers search ${village} house by house. Nobody is hurt yet.
        second: At first light the pursuers beat the ground round ${spot.wonder}, in a line.
        middle: ${stranger} runs out of water, and a fever begins.
        eve: At dawn the pursuers find ${stranger} at ${spot.need}. They take ${the sect.need}, and leave the body.
        last: The pursuers bring it to ${inside.sanctum} by dusk. ${climax}
        won: On the far side of ${bounds} the thing goes quiet. But ${captive} and the gold are still under the mountain, with people who have nothing left to lose.
        half: If ${stranger} dies, the thing calls without ceasing. It can still be carried out, with the pursuers always one hex behind.

      - name: fire
        title: The Rising Fire
        situation: >-
          The mountain is not waiting. Lava is coming up through the temple, and the cult has brought ${sect.rite} forward to the last
          night on which there will be a floor. It has only now sent for ${the sect.need}.
        aim: Stop the rite, and get whoever and whatever is wanted out of the temple by the dawn after day ${clock.last}.
        kept: site
        errand: ${sect.need}
        why: The rite needs it
        site: ${capitalise the sect.need} is here until the runners come, at dawn on day ${clock.eve}. ${sect.hiding}
        role: stoker
        sworn: true
        as: cultist
        tie: warns
        wants: Everyone out alive
        found: outside the gate
        band: runners
        cultists: 3
        post: seeking ${relic.name}
        bed: in the open
        watch: From day 2, anyone who carries a bucket or a bundle is waved through, in either direction.
        rumour: They're stacking bedding out on the hillside, up there. Three ran by asking the way to ${relic.name}, and I told them wrong.
        truth: The lava, and what lies at ${spot.need}
        meeting: Marmots, hares and foxes, going downhill together in silence.
        first: Smoke pours from new cracks all over ${volcano}. ${stranger} is put out of doors for spreading alarm.
        second: At noon the cult unlocks and wedges open every door, the secret ones too. At dusk [the first rooms are lost](#the-plot).
        middle: The ash falls thick enough to hold a footprint, which is +1 to Track.
        eve: At dawn the runners find ${the sect.need} at ${spot.need}, and start back.
        last: The runners reach ${inside.sanctum} by dusk, through the smoke. ${climax}
        won: At dawn the temple fills with fire, and the mountain is quiet. Those of the cult who were led out sit on the hillside and watch.
        half: If the rite is stopped and the idol left, it melts. For years the streams of ${volcano} will pan gold, and those who pan it dream.

      - name: schism
        title: The Schism
        situation: >-
          The cult has split. ${leader} has the temple and the prisoner, and the rebels have walked out with ${the sect.need}. Neither
          half can perform ${sect.rite} alone, and each is looking for hired help.
        aim: Work for either side or both, and keep them from making peace before the last midnight.
        kept: site
        errand: the rebels
        why: Hold ${the sect.need}
        site: The rebels are camped outside, and go no farther in. ${stranger} sleeps with ${the sect.need}. ${sect.hiding}
        role: heretic
        sworn: true
        as: zealot
        tie: denounces
        wants: To hear the leader say sorry
        found: ${spot.need}
        band: rebels
        cultists: 5
        zealots: 1
        post: ${spot.need}
        watch: The cult is watching for rebels, and looks under every hood. Plain strangers who ask for work are taken to ${leader}.
        rumour: Two lots of those hooded folk had a fight in the lane, and wept the whole time. The losers went off to ${relic.name}.
        truth: The rebels, at ${spot.need}
        meeting: A boulder with a text painted on it, crossed out, corrected, and crossed out again.
        details:
          - ${one of "whether the prisoner must be willing", "whether the cult's own families are to be warned", "who is to stand nearest at the end", "one word in the oldest hymn, which may be either wake or weep"}
        first: Each side's curse on the other is found nailed to the door of the inn.
        second: A note from ${stranger} is left at the inn, offering the party work.
        middle: The patrol throws stones at the rebels' camp, and then stays to ask after old friends.
        eve: At dawn the patrol brings a letter from ${leader}. ${stranger} reads it twice, and breaks camp.
        last: The rebels bring ${the sect.need} to ${inside.sanctum} by dusk, and are embraced. ${climax}
        won: The hour goes by with each half waiting for the other to give in. There are now two small cults, which will spend their lives on each other.
        half: If it comes to a battle, the winners are too few for the rite. They keep the prisoner and the idol, and wait for next year.

      - name: hunt
        title: What Came Up
        situation: >-
          Last week the cult rehearsed ${sect.rite}, without ${the sect.need} or a victim. It failed, but something came up, killed a third of the
          congregation, and left by the gate. It has gone to fetch the missing thing itself.
        aim: The thing cannot be beaten, but it can be led. Keep ${the sect.need} ahead of it until the last midnight, when it must go back down.
        kept: site
        errand: ${sect.need}
        why: The thing is seeking it
        site: ${capitalise the sect.need} is here until the thing comes up for it, on the night of day ${clock.eve}. ${sect.hiding}
        role: mourner
        sworn: true
        as: cultist
        tie: blames
        wants: A twin's body back
        found: on the thing's trail
        watch: The cult is frightened, and carries on as if it were not. All but the zealots check morale at any sound like wet cloth.
        rumour: Something's flattened a road through the barley, as wide as a barn. It keeps casting about, but it's making for ${relic.name}.
        truth: The thing, bound for ${spot.need}
        meeting: A trench of cold slime, two metres wide. A shoe lies in it, still laced.
        details:
          - ${one of "It still carries the twin of ${stranger}, and sometimes works the jaw.", "It has learnt three words from those it ate, and one is please.", "Frost forms on the side of everything that faces it."}
        first: By night the thing goes to ${spot.wonder}, and circles it until dawn.
        second: After dark it passes through ${village}, and looks in at each upstairs window. ${innocents.1} looks back, and is not seen again.
        middle: It casts about on the high ground all night. The sound carries everywhere.
        eve: After dark it comes up at ${spot.need}, and finds ${the sect.need}.
        last: After dark it lays its burden in ${inside.sanctum}, and stays to watch. ${climax}
        won: At midnight it stops where it is and sinks, leaving a pool that never freezes. The twin is found at the edge.
        half: If it is lured into the temple without its prize, it kills everyone that it meets there, room by room. It makes no exception for ${captive}.

      - name: trap
        title: The Understanding
        situation: >-
          ${village} is in on it. The village has been promised that it will be spared in ${sect.rite}. In return it minds
          ${the sect.need}, and keeps strangers happy until they are wanted. Only the patron has not been told, and the promise is worthless.
        aim: Notice in time, and get out of ${village}. With proof that it has been cheated, the party can come back and raise it against the cult.
        kept: site
        errand: ${sect.need}
        why: The rite needs it
        site: ${capitalise the sect.need} is by the way in, with fresh flowers round it, until dawn on day ${clock.eve}. ${sect.hiding}
        role: village elder
        as: herder
        tie: trusts
        wants: The children spared
        found: ${village}
        room: study
        note: The cult's copy of its bargain with ${village} takes a turn to find here. Under the list of those to be spared is written, "And then them."
        watch: The cult is slack, for the village has always been its wall. A basket and a local accent get anyone past the gate.
        rumour: There's nothing at ${relic.name}. Nobody goes there. I don't know why I brought it up. Have some more pie.
        truth: ${capitalise the sect.need}, at ${spot.need}
        meeting: A child from the village, who has been told to follow you and has been given a sweet for each hour.
        details:
          - ${one of "A cupboard at the inn is full of boots, in many sizes", "The churchyard has a row of stones with no names, one to a year", "A child is wearing a traveller's coat, cut down, with a hole in the back"}
          - ${one of "Nobody will learn the party's names", "The bedroom doors bolt from outside", "Whatever the party pays is back in their purses by morning"}
        first: The party is offered the best beds in ${village}, and nobody will meet their eyes.
        second: A note is slipped into a pack, in the writing of ${innocents.1}. It says, "Do not eat with us again."
        middle: ${innocents.1} is said to be unwell, and is not to be visited.
        eve: At dawn ${stranger}, who has walked all night, fetches ${the sect.need} from ${spot.need}. Any meal eaten in ${village} today is drugged.
        last: By dusk the village has carried its offerings to ${inside.sanctum}, and waits outside the gate. ${climax}
        won: The village turns, all but ${spy}. It never speaks of the other strangers, and would like the party to leave soon.
        half: If the party only escapes with ${the sect.need}, the rite fails, and the cult makes ${village} pay for it.

      - name: army
        title: The Ultimatum
        situation: >-
          The bishop has heard. An army is marching on the valley, and will burn it from end to end unless ${leader} is handed over.
          The cult's answer is to send for ${the sect.need}, and get ${sect.rite} done first.
        aim: There are two dooms to prevent. Stop the rite, and bring ${leader} to the herald alive by dawn after day ${clock.last}.
        kept: site
        errand: ${sect.need}
        why: Bait for ${leader}
        site: ${capitalise the sect.need} is here until the sortie comes, at dawn on day ${clock.eve}. ${sect.hiding}
        role: herald
        as: knight
        tie: summons
        wants: Not to give the order
        found: ${village}
        band: sortie
        cultists: 2
        zealots: 2
        post: seeking ${relic.name}
        bed: in the open
        watch: The cult welcomes anyone who has fled from the army, and gives them a robe and a task.
        rumour: We're all to be burnt, for our own good. And those others have been asking the way to ${relic.name}.
        truth: The army, and what lies at ${spot.need}
        meeting: A farm with a white cross chalked on its door. The farmer is carrying the beehives out of the way.
        details:
          - ${one of "gave such an order once before, and has not slept a night through since", "was born in this valley, and has told nobody", "has begged the bishop for these few days, and will get no more"}
        first: At noon ${stranger} reads out the bishop's terms in ${village}, and turns a great sandglass.
        second: The cult's reply is found on the chapel step. It is the herald's own summons, soaked in brine.
        middle: The village's old people walk out to plead with the army, and are sent back with their heads shaved.
        eve: At dawn the sortie takes ${the sect.need} from ${spot.need}.
        last: At noon the army reaches ${bounds}, and closes the only road. The sortie is in ${inside.sanctum} by dusk. ${climax}
        won: The army takes its prisoner and turns for home. Any gold that it sees on the way is forfeit to the Church.
        half: If the rite is stopped and the herald gets nobody and no proof, the army burns ${village} at dawn. Its people can be got up into the hills first.
