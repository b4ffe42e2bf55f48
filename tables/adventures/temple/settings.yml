# How play begins, what shuts the valley in, and what the temple was made from. Players read all but the secret parts.
records:
  temple-openings:
    title: First scenes
    fields: {name: text, scene: text, meeting: text, run: secret text}
    rows:
      - name: Breakfast
        scene: >-
          It is morning at the inn in ${village}. The spoons have begun to creep across the table, all towards ${volcano}, and the
          other guests are holding theirs down without remark.
        meeting: A chair is drawn up by
        run: >-
          Let the players ask what they like. ${spy} is at the next table, and leaves with a full plate once they say yes. Anyone
          who follows and makes a Sneak roll sees the report being sent.
      - name: The Ditch
        scene: >-
          The first roofs of ${village} are in sight when you come round a bend and find three people in hoods trying to put a
          fourth into a barrel. They stop, and one of them says that it is a private matter.
        meeting: The one in the barrel is
        run: >-
          They are cultists, and run when one is hurt. Each that is caught is worth a robe, and knows the challenge and the
          answer. If any gets home, the temple's guards know the party's faces.
      - name: The Lock-Up
        scene: >-
          You had been in ${village} for ten minutes when you were arrested, for being strangers at a time like this. You have spent
          the night in the cheese store. At dawn somebody pays your fine, and the door opens.
        meeting: Your benefactor is
        run: >-
          The party is on bail, and the village keeps one thing of value from each of them. They must sign a book at the inn every dusk.
          If they miss once, six herders come looking, and can be led into any trouble that the party likes.
      - name: The Parcel
        scene: >-
          As you walk into ${village} at dawn, someone in a hood hurries up, says "You're late," hands you a parcel and runs
          off. You are still looking at it when there is a cough behind you.
        meeting: It comes from
        run: >-
          The party has been taken for recruits. The parcel holds two robes and a card, which has the challenge but not the answer.
          The real recruits, two bandits, arrive at noon tomorrow and make a fuss. Until then the party is expected at the gate.
      - name: The Fire
        scene: >-
          You wake before dawn, at the inn in ${village}, because a hot rock has come through the roof. The stairs are alight, the mules
          are screaming, and somebody is hammering on the inside of the next room's door.
        meeting: When all is over, you are sought out in the yard by
        run: >-
          There is time for each character to save one thing, with a Dodge roll against 1 hit. They can choose their own packs, the
          mules, or ${innocents.1}, who is behind the door. The mules earn the loan of one. The neighbour earns every rumour at the inn.
      - name: The Queue
        scene: >-
          A card in Bogfort said that able persons were wanted in ${village}, and to apply at eight. You have come on time. So has another
          party, better dressed, whose leader looks you over and suggests that you save yourselves the trouble.
        meeting: Both parties are called in before
        run: >-
          The other is ${captain}, with two followers, who wants the job as a cloak. Let the players pick a contest and win it with one roll.
          If they lose, they are hired too, and only the first to finish is paid. Either way they can trail the others to their camp.
      - name: The Funeral
        scene: >-
          All ${village} is at a burial this morning, and you have been asked to carry, being the right height. The coffin is much
          too light. Halfway to the grave it starts to leak seawater, and something inside turns over.
        meeting: Afterwards you are taken aside by
        run: >-
          It is supposed to hold ${captive}, and holds a conger eel (as an adder). ${spy} paid for it, to stop people asking questions, and
          the joiner will say so for a drink. If it is opened in public, the spy lies low, and sends no report for two days.
      - name: The Runaway
        scene: >-
          You are a bowshot from ${village}, at sunrise, when a barefoot stranger in a wet robe falls out of the hedge, says "Don't
          let them count me," and faints. Higher up, two figures have stopped running and begun to stroll.
        meeting: Once that is settled, you are approached by
        run: >-
          The two are zealots, who ask nicely once. The runaway is a cultist. If kept safe, the runaway wakes at dusk and can
          describe 1d3 rooms, but sleepwalks home on the second night unless tied down, and tells all.
      - name: The Bill
        scene: >-
          You remember arriving in ${village}, and a drink made of gentians. It is now morning. You are in a hay loft, one of you is
          wearing a cowbell, and there is a bill for 9 nobles pinned to the ladder.
        meeting: At the foot of the ladder, offering to settle it, is
        run: >-
          Ask each player for one thing that their character did last night, and give each an extra rumour. The one who knows
          talked, to ${spy} and to ${captain}. Both greet that character today as an old friend.
      - name: The Stampede
        scene: >-
          The ground shrugs as you enter ${village}, early in the morning. Then you hear bells. Every cow in the parish is coming down the
          one street, and there is somebody standing in the middle of it, reading a letter.
        meeting: The reader proves to be
        run: >-
          A Haul or Herd roll saves the patron, who adds 2 nobles each to the pay. Whoever fails takes 1d3 hits. The herd has left a broad
          track, so today the cheapest way to the temple can be followed without a guide, and has no encounters.

tables:
  temple-bounds:
    title: The way out of the valley
    rows:
      - Cliffs and ice close the valley in. The only way out is the cart track from ${village} to Bogfort, which takes two days.
      - The only way out is a rope bridge below ${village}. It bears 300 kg at a time, and its keeper is proud of knowing what things weigh.
      - Below ${village} the valley ends in a lake, with cliffs on both sides. The ferry calls at noon on even days, and takes anything for a noble.
      - A rockfall has just closed the road below ${village}. Walkers can scramble out in a day. It would take ten people two days to clear it for a load.
      - The one road out runs from ${village} through a toll house, where four soldiers prod every load with a rod, and take a tenth of what rings.
      - The valley hangs above a precipice. Everything comes and goes by the cheese hoist at ${village}, which takes six to wind and is heard for miles.
      - The way out is an old mine level behind ${village}, three hours long and dark. It has rails, one truck, no brake, and a slope.
      - There is no road. Below ${village} a timber chute drops to the lowlands, with a stair beside it. What goes down the chute arrives a day before its owner.
      - The only way out is the bed of a gorge below ${village}. It is dry from midnight until the sun reaches the ice, and after that it is a river.
      - Bogfort has put the valley in quarantine. Six soldiers hold the road below ${village}, and let nothing out but coffins.

  temple-fabric:
    title: What the temple is like
    secret: true
    rows:
      - The temple is a chain of old lava pipes, ribbed like a throat. Rooms have lamps, and passages are dark. A shout carries two rooms.
      - The temple was a silver mine, and is held up by its props. Rooms have candles. A turn with an axe brings down any passage for good.
      - The temple is cut from black glass. One lamp lights a room, and shows whoever is round the corner, so nobody is surprised unless it is put out.
      - The temple is an abbey that the lava buried, with its windows full of stone. Rooms have lamps. Every one has a bell pull, which rings in the quarters.
      - The temple is the inside of a fossil shell, and glows faintly pink. No torch is needed. The sound of the sea covers any noise short of a fight.
      - The temple is full of steam, lit by red cracks. Nobody can see more than 3 metres, which is +1 to Sneak. Bowstrings go slack in a turn.
      - The temple was built for something that did not walk. Passages are round, slick and unlit, and anyone who runs in one must Dodge or fall.
      - The temple is ankle deep in warm brine, with floating lamps. Nobody leaves tracks, and nobody can Sneak except at half speed. The current runs to the sanctum.
      - The temple is dug in packed ash, and lit by tallow. Every footprint shows until the sweepers come at dawn. A wall can be dug through in six turns.
      - The temple breathes. The draught blows inwards for one turn and outwards for the next, and puts out any bare flame as it changes. The cult carries jars of glow-worms.
