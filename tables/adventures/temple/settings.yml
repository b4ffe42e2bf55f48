# How play begins, what lies on the road out, and what the temple was made from. Players read all but the secret parts.

# What one row of a Temple may settle for the others. A row with no facts suits every Temple.
facts:
  # The cult states the mood. A row that names one comes up in no other, so jokes keep to `folly`.
  # Such rows have a `weight`, which lets them make up about half of a Temple.
  mood: [dread, sorrow, wonder, folly]

  # The cult and its leader
  age: [old cult, new cult]
  families: The cult has children living in the temple.
  recruits: The cult takes in strangers as new members.
  born to it: The members were born in the cult, and have no other home.
  fasting: Nobody in the cult is eating.
  young leader: The leader looks about twenty, or less.
  leader has no kin: The leader has no parent or spouse in the cult.
  leader is dead: The leader has died already, and can be neither poisoned nor taken alive.

  # The prisoner
  prisoner sealed: The prisoner is walled up or wrapped up, and has no dealings with the guards.
  prisoner willing: The prisoner does not want to be rescued.
  prisoner is a child: The prisoner could not be mistaken for an adult.

  # The idol and its sanctum
  idol rooted: The cult could not take the idol out of the sanctum for a day.
  idol aloft: The idol is high above the floor.
  hot idol: The idol is red hot, so the sanctum is dry.
  piece taken: Gold is cut from the idol, and stays gold in the hands of its new owner.
  stone floor: The sanctum has a floor of solid rock.
  stone roof: The sanctum has a roof and walls of solid rock.
  dark sanctum: Every light in the sanctum could be put out.
  spawn: [spawn at home, spawn abroad]

  # The rest of the temple. `floor` is that of the passages; each room describes its own.
  floor: [dry, flooded, icy]
  lava rising: The temple is filling with lava, so nothing in it is frozen.
  coin: The treasury holds coin.

  # The valley
  wagons: A wagon has lately come in by the road.

records:
  temple-openings:
    title: First scenes
    fields:
      name: text
      scene: text
      meeting: text
      run: secret text
      creature: {refers_to: monsters, optional: true, secret: true}
      number: {type: integer, default: 1, secret: true}
    rows:
      - name: Breakfast
        facts: not dread, not sorrow
        scene: >-
          It is morning at the inn in ${village}. The spoons have begun to creep across the table, all towards ${volcano}, and the
          other guests are holding theirs down without remark.
        meeting: A chair is drawn up by
        run: >-
          Let the players ask what they like, and give a rumour to each who asks a guest. A spoon that is taken along and hung on
          a thread points to the idol from anywhere in the valley.
      - name: The Barrel
        facts: folly
        weight: 2
        scene: >-
          The first roofs of ${village} are in sight, early in the morning, when you come round a bend and find three people in
          hoods trying to put a fourth into a barrel. They stop, and one of them says that it is a private matter.
        meeting: The one in the barrel is
        run: >-
          The three run when one is hurt, and leave the barrel. Each that is caught has the cult's dress on under a cloak, and
          knows the challenge and the answer. If any gets home, the temple's guards know the party's faces.
        creature: cultist
        number: 3
      - name: The Lock-Up
        facts: not dread, village trusted
        scene: >-
          You had been in ${village} for ten minutes when you were arrested, for being strangers at a time like this. You have
          spent the night in the cheese store. At dawn somebody puts in a word for you, and the door opens.
        meeting: Your benefactor is
        run: >-
          The village keeps one thing from each character as bail, and the players choose what. It is given back for any proof of
          what is wrong on the mountain. An earlier lodger has scratched the cult's challenge on the wall.
      - name: The Parcel
        facts: folly, recruits
        weight: 2
        scene: >-
          As you walk into ${village} at dawn, someone in a hood hurries up, says "You're late," hands you a parcel and runs off.
          You are still looking at it when there is a cough behind you.
        meeting: The cough comes from
        run: >-
          The party has been taken for recruits. The parcel holds two sets of the cult's dress and a card, which has the challenge
          but not the answer. On their first visit to the gate, those two are expected, and may be prompted.
      - name: The Fire
        scene: >-
          You wake at dawn, at the inn in ${village}, because a hot rock has come through the stable roof. The straw is alight, a
          mule is screaming, and somebody is hammering on the inside of the loft door.
        meeting: When all is over, you are sought out in the yard by
        run: >-
          Each character has time to save one thing, with a Dodge roll against 1d3 hits. The mule earns the loan of it. The stable
          hand in the loft earns three rumours. The harness room earns 30 metres of rope.
      - name: The Funeral
        facts: not wonder, village trusted
        scene: >-
          All ${village} is at a burial this morning, and you have been asked to help carry. The coffin is much too light. Halfway
          to the grave it starts to leak seawater, and something inside turns over.
        meeting: Afterwards you are taken aside by
        run: >-
          The cult has taken the body and left a live eel. The bearers must Resist or drop the coffin. If they open it in public,
          the village is angry enough to lend them any tool. If they keep quiet, the widow comes to them with two rumours.
      - name: The Runaway
        facts: not folly, not escort
        scene: >-
          You are a bowshot from ${village}, at sunrise, when a barefoot stranger falls out of the hedge, says "Don't let them
          count me," and faints. Higher up, three hooded figures have stopped running and begun to stroll.
        meeting: Once that is settled, you are approached by
        run: >-
          They ask nicely once, and then try to drag the runaway off. A runaway who is kept safe wakes in an hour, describes
          1d3 rooms of the temple, and leaves the valley for good.
        creature: cultist
        number: 3
      - name: The Bill
        facts: folly
        weight: 2
        scene: >-
          You remember arriving in ${village}, and a drink made of gentians. It is now morning. You are in a hay loft, one of you
          is wearing a cowbell, and there is a bill for 2 nobles pinned to the ladder.
        meeting: At the foot of the ladder, offering to settle it, is
        run: >-
          Ask each player for one thing that their character did last night, and give each an extra rumour. The one who knows
          talked in their sleep, and one other character heard the word "gold".
      - name: The Stampede
        scene: >-
          The ground shrugs as you enter ${village}, early in the morning. Then you hear bells. Every cow in the parish is coming
          down the street, and there is somebody standing in the middle of it, reading a letter.
        meeting: The reader proves to be
        run: >-
          A Haul or Herd roll gets the patron clear, and earns 2 nobles on the spot. Whoever fails takes 1d3 hits, and the patron
          is only bruised. Anyone who then turns the herd, with a Herd roll, is lent an ox that pulls as a mule.
      - name: The Well
        facts: dread
        weight: 3
        scene: >-
          It is barely light in ${village}, and a woman at the well is winding up the bucket. She has been winding for a long
          time. The rope on the drum has changed to something grey and wet, and she says, without turning round, that she cannot
          let go.
        meeting: Among those who gather is
        run: >-
          The thing has grown into her palms, and pulls her in after three rounds. Cutting it takes 3 hits, and the cutter must
          Dodge or take 1d3. If she is saved she has seen what it saw, and can describe the sanctum.
      - name: The Sleepers
        facts: dread
        weight: 3
        scene: >-
          You reach ${village} at first light. Its people are standing in the street in their nightclothes, fast asleep, all
          facing ${volcano}. Their lips are moving. One by one they begin to turn their heads towards you.
        meeting: The only other one awake is
        run: >-
          They do no harm, and wake at a touch or at sunrise. Anyone who walks among them and listens hears the cult's challenge
          and its answer, and must Resist or sleepwalk every night, regaining no IP, until they have seen the idol.
      - name: The Homecoming
        facts: dread
        weight: 3
        scene: >-
          A man who has been missing for a month walks into ${village} this morning, just ahead of you. His skin is brown and
          creased, and there is a cord round his neck. His little daughter has seen him, and is running down the street with her
          arms out.
        meeting: When the street is quiet again, you are spoken to by
        run: >-
          He means to put the cord on her. The party has one round in which to get between them, with a Dodge roll or a shot. If
          the cord is cut he lies down, and has breath to say where the back way is.
        creature: bog body
      - name: The Calf
        facts: dread
        weight: 3
        scene: >-
          You have slept in a byre in ${village}, and are woken at dawn by a cow in labour. The calf is born with its eyes open.
          It looks at each of you in turn, and says your names.
        meeting: Standing in the doorway, and having heard it all, is
        run: >-
          It lives for three questions, and answers truly, with relish. Its last words are that one of them has lied to the
          others. The farmer pays a noble to have it buried deep, and quietly.
      - name: The Bell
        facts: sorrow, recruits, village trusted
        weight: 3
        scene: >-
          The bell of ${village} is tolling as you come in, soon after dawn. People are setting out pairs of empty shoes on the
          chapel steps, one for each who has gone up ${volcano} and not come down. An old man cannot bend to put down his, and
          holds them out to you.
        meeting: Watching you from the chapel wall is
        run: >-
          They were his son's, who joined the cult. Whoever takes them is asked to carry them up. Any one cultist whom the players
          choose may prove to be the son, and will do one thing for them on seeing the shoes.
      - name: The Cart
        facts: sorrow, village trusted
        weight: 3
        scene: >-
          At sunrise, outside ${village}, you meet a family leaving with all that it owns. The axle has broken. The grandmother
          has climbed down and is walking back towards the mountain, because somebody ought to be at home if the boy comes.
        meeting: While you are deciding what to do, you are joined by
        run: >-
          A Tinker roll mends the axle, and a Parley roll or a promise to look for the boy turns her round. For either, the family
          gives a rumour and the key of its house, which is a safe place to sleep and has a sledge in the shed.
      - name: The Ash Child
        facts: sorrow
        weight: 3
        scene: >-
          Ash has fallen on ${village} in the night. This morning a grey, glowing figure is going from house to house, stooping to
          look in at each window where there is a child. The men have fetched buckets, and nobody wants to be first.
        meeting: You are thanked for your trouble, or blamed, by
        run: >-
          It fights only if it is wetted or kept from a window. Told kindly that its children are not here, with a Parley roll, it
          walks back to the mountain. It leaves a trail of ash that passes the back way.
        creature: ash wight
      - name: The High Tide
        facts: wonder
        weight: 3
        scene: >-
          You wake in ${village} to a green dawn. The shadow of a sea lies over the valley, with its surface far above the peaks,
          and the shadows of whales are passing across the fields. A boy on a roof has let go, and is drifting gently upwards.
        meeting: As the light turns ordinary, you find beside you
        run: >-
          It lasts for six rounds, in which anyone can Swim in the air. Two successes reach the boy and bring him down; otherwise
          he falls into a hayrick and breaks a leg. Whoever goes up sees every hidden place within two hexes.
      - name: The Pearls
        facts: wonder
        weight: 3
        scene: >-
          It hails on ${village} at sunrise, out of a clear sky, and the hailstones are pearls. They lie in the ruts, ticking as
          they cool. Nobody comes out to pick them up, and a shutter opens just far enough for someone to shake their head at you.
        meeting: Picking a way across the street, so as to tread on none, comes
        run: >-
          Each character can gather 1d6 nobles' worth before the rest melt. Whoever keeps any dreams of the sanctum each night,
          and may ask one question about it, but is known by sight to everyone in the cult.
      - name: The Birds
        facts: wonder
        weight: 3
        scene: >-
          On the morning when you come to ${village}, every bird in the valley is flying in one great ring round ${volcano},
          without a sound. A swift drops out of it at your feet, worn out, with a thread of gold wound round one leg.
        meeting: You look up to find that you are being watched by
        run: >-
          The thread is worth a noble. With a Heal roll and some water the swift lives, and stays with its nurse. It screams once
          at each encounter in the valley, so that the party is never surprised there.
      - name: The Toll
        scene: >-
          A pole has been put across the road at the edge of ${village}, and it is too early in the morning for anyone honest to
          be about. Two ragged men with axes are going through a bag, while its
          owner stands by.
        meeting: The owner of the bag is
        run: >-
          They want a groat a head, to get out of the valley with. They slept on the mountain and will not do so again. For the
          fare to Bogfort they give back the bag, and say where the gate is and what guards it.
        creature: bandit
        number: 2

  # Each lies just beyond the edge of the map. Walkers can always pass, and a heavy load is the trouble.
  temple-bounds:
    title: The way out of the valley
    fields:
      name: text
      text: text
      creature: {refers_to: monsters, optional: true}
      number: {type: integer, default: 1}
    rows:
      - name: the cart track
        text: >-
          Beyond the map the road is a cart track, cut in the side of a cliff. It is one wagon wide for an hour, and there is no
          room to turn or to pass.
      - name: the rope bridge
        text: >-
          The road leaves the valley by a rope bridge. It takes 300 kg at a time, and anything heavier must be swung across on a
          cable, which is half a day's work.
        facts: not wagons
      - name: the ferry
        text: >-
          The road ends at a lake with cliffs on both sides. A skiff takes walkers at any hour. The cattle barge costs a noble,
          and is called from the far shore by a horn that the whole valley hears.
      - name: the rockfall
        text: >-
          A rockfall has closed the road just outside the valley. Walkers can scramble over. It would take ten people a day to
          clear it for a load.
      - name: the toll house
        text: >-
          The road out runs through the arch of a toll house. Its soldiers wave walkers through, but prod every load with a rod,
          and take a tenth of whatever rings.
        creature: soldier
        number: 4
      - name: the cheese hoist
        text: >-
          The road stops at a precipice, with a stair cut down it. Goods go by the cheese hoist, which takes six to wind and is
          heard for miles.
        facts: not dread, not wagons
      - name: the old mine level
        text: >-
          The road leaves the valley through an old mine level, an hour long and dark. It has rails, a slope and one truck with no
          brake.
        facts: not wagons
      - name: the timber chute
        text: >-
          The road ends at a timber chute, with two thousand steps beside it. Whatever goes down the chute reaches the sawmill
          three hours before its owner.
        facts: not wagons
      - name: the gorge
        text: >-
          The road out is the bed of a gorge, with a footpath pegged to the wall above. The bed is dry from midnight until the sun
          reaches the ice, and after that it is a river.
      - name: the plague post
        text: >-
          Bogfort fears a sickness in the valley, and has put soldiers on the road. Walkers are smoked over juniper and let by. No
          goods may leave, except in a coffin.
        facts: not wonder
        creature: soldier
        number: 6
      - name: the avalanche slope
        text: >-
          The road out crosses below a hanging field of snow. Walkers go over in silence. A sledge or a wagon needs a Sneak roll,
          or it brings down an avalanche.
      - name: the causeway
        text: >-
          The road out crosses a bog on a causeway of logs, and things lie under the logs with their faces up. They let walkers
          by. Any load of over 200 kg presses the road down to where they can reach.
        facts: dread
        weight: 3
        creature: bog body
        number: 4
      - name: the whispering cut
        text: >-
          The road leaves by a cleft where the sun never comes. Walkers hear their names, and hurry. No beast will go through
          unless it is blindfolded and led, with a Herd roll.
        facts: dread
        weight: 3
      - name: the widows' gate
        text: >-
          The women of a drowned village keep a gate on the road out. They ask nothing of walkers. Whoever brings a load must
          unpack it to the last sack, in case it holds anything of their dead.
        facts: sorrow
        weight: 3
      - name: the broken bridge
        text: >-
          The bridge on the road out fell with a wedding party on it, and only a plank has been laid since. The mason lives beside
          it. He could shore it for a load in half a day, if anyone could persuade him to touch it again.
        facts: sorrow, not wagons
        weight: 3
      - name: the ice arch
        text: >-
          The road leaves the valley over an arch of blue ice, which sings underfoot. It takes walkers at any hour, but a heavy
          load only in the frost before dawn.
        facts: wonder
        weight: 3
      - name: the cloud ford
        text: >-
          The road out runs along a ledge, above a gulf that fills with cloud each dusk. The ledge is too narrow for a load.
          Carters wait for the cloud and drive across it, and say that the thing is not to look down (Resist).
        facts: wonder
        weight: 3
      - name: the troll's bridge
        text: >-
          The road out crosses a covered bridge, with a troll in it. Walkers are free. Freight is charged in goats, at one for
          each 100 kg, and he has no change.
        facts: folly
        weight: 2
        creature: troll

tables:
  # A row describes the passages and leaves the rooms alone, so that any room can go in any temple.
  temple-fabric:
    title: What the temple is like
    secret: true
    rows:
      - text: The passages are old lava pipes, ribbed like a throat, and unlit. Rooms have lamps. A shout carries two rooms.
        facts: dry
      - text: >-
          The temple was a silver mine, and its passages are dark and held up by props. Rooms have candles. A turn with an axe
          brings down any passage, and it takes a day to clear.
        facts: dry
      - text: >-
          The passages are cut through black glass. Lamps in the rooms shine dimly along them and show whoever is round the
          corner, so nobody is surprised there.
        facts: dry
      - text: >-
          The passages are the cloisters of a buried abbey, with their windows full of stone. They are dark, and the rooms have
          lamps. A bell wire runs along each, and a tug on it raises the alarm.
        facts: dry
      - text: >-
          The passages are the coils of a fossil shell, and glow faintly pink. Rooms have lamps. The sound of the sea covers any
          noise short of a fight.
        facts: dry, not dread
      - text: >-
          The passages are full of steam, lit by red cracks. Nobody in them can see more than 3 metres, which is +1 to Sneak.
          Rooms are clear, and have lamps.
        facts: dry
      - text: >-
          The passages were made for something that did not walk. They are round, slick and unlit, and anyone who runs in one must
          Dodge or fall. Rooms have lamps.
        facts: dry
      - text: >-
          The passages are ankle deep in warm brine, with floating lamps. Nobody leaves tracks, and Sneak is hard. Each room is up
          a step, and has its own light. The current runs towards the sanctum.
        facts: flooded, not lava rising
      - text: >-
          The passages are dug through packed ash, and like the rooms are lit by tallow. Every footprint shows until the next
          dawn's sweeping, and a Track roll tells who has gone where.
        facts: dry
      - text: >-
          The temple breathes. In the passages the draught turns about once a turn, and puts out any bare flame as it does so. The
          rooms are sheltered and have lamps, and a jar of glow-worms stands in each.
        facts: dry
      - text: >-
          The passages are bored through old ice, black with ash, and are unlit. Anyone who runs in one must Dodge or fall, and
          Haul is easy. The rooms are of warm rock, and have lamps.
        facts: icy, not lava rising
      - text: >-
          The passages are lined with skulls, set like cobbles, and a rushlight burns in every tenth. The jaws chatter at anyone
          who runs. Rooms have lamps.
        facts: dry, dread
        weight: 3
      - text: >-
          The passages are soft, dark and as warm as blood. They tighten a little round a flame, so that whoever carries one goes
          stooping, with −1 FC. The cult has floored and propped them here and there. The rooms have lamps.
        facts: dry, dread
        weight: 3
      - text: >-
          Black water stands knee deep in the unlit passages, and things brush the legs. Anyone who is wounded and wades must
          Endure or lose 1 IP to them, once a visit. Rooms are up steps, and have lamps.
        facts: flooded, dread, not lava rising
        weight: 3
      - text: >-
          The passages are the streets of a town that the mountain buried, with the shop signs still up. They are dark, and the
          rooms have lamps. Every street has a doorway or a porch deep enough to hide in.
        facts: dry, sorrow
        weight: 3
      - text: >-
          The passages were dug long ago by prisoners, and each metre has a name scratched on it. A few have a candle, and the
          rooms have lamps. The diggers cut a small bird beside each trap, and a party that has noticed this finds them easily.
        facts: dry, sorrow
        weight: 3
      - text: >-
          Veins of crystal run through the passages, and light up for a minute wherever a foot has fallen. No torch is needed, and
          anyone can be followed. Rooms have lamps.
        facts: dry, wonder
        weight: 3
      - text: >-
          The passages are a reef, with a hand's depth of clear water over white sand. The coral gives light, and closes a round
          before anyone comes round a corner. Rooms are up a step, and have lamps.
        facts: flooded, wonder, not lava rising
        weight: 3
      - text: >-
          Frost flowers fur the passages from floor to roof, and shine like moonlight. They chime when brushed, so that Sneak is
          hard for anyone with a long weapon. The rooms are warmer, and have lamps.
        facts: icy, wonder, not lava rising
        weight: 3
      - text: >-
          The passages have been whitewashed, and have a strip of drugget, a handrail and a lamp at every corner. Sneak is easy on
          the drugget. Each room has its name on a neat board, with an arrow at the turning before.
        facts: dry, folly
        weight: 2
