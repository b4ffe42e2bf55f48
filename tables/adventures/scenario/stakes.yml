# Each stake has three places. The first is public, the second holds the clue to the truth, and the foe is in the third.
records:
  plot-stakes:
    title: What is at stake
    fields:
      name: text
      setting: {choices: [dungeon, wilderness, town, mix]}
      thing: text
      news: text
      truth: secret text
      first: secret text
      second: secret text
      third: secret text
      foe: {refers_to: monsters, secret: true}
      deadline: secret text
    rows:
      - name: The Twelfth Level
        setting: dungeon
        thing: the new level
        news: Miners have broken into a level that nobody dug. It is already timbered, and it has been swept.
        truth: The dead of an old roof fall are still working it. They are digging towards their homes, and have forty metres to go.
        first: "**The pithead.** Nineteen brass tallies hang on a nail by themselves, green with age. Each morning they are found on the board marked *below*."
        second: "**The timbered gallery.** Each prop bears a cutter's mark, and a Lore roll matches the marks to the memorial in the church. The silver in the spoil heaps, worth 60 nobles, has been thrown aside."
        third: "**The face.** Nineteen shapes dig with their hands, and take no notice of anyone. Their foreman, an ash wight, stops whoever hinders them. They will lie down if their own shift bell is rung and each is called by name."
        foe: ash wight
        deadline: The diggers come up through the floor of a kitchen, and go from door to door.
      - name: The Abbot's Tomb
        setting: dungeon
        thing: the tomb
        news: A dry summer has uncovered the door of a tomb in the bed of a tarn. The door is six hundred years old, and its padlock is new.
        truth: A woman from the town locked it. Her son went in on a dare and came out a ghoul, and she brings him meat.
        first: "**The mud flats.** One line of small boot prints comes and goes, by night. Off the line, Dodge or sink to the waist."
        second: "**The porch.** Behind the padlock are a stool, a candle end, a child's spelling book and a heap of sheep's bones. There is a second door, with a hatch."
        third: "**The vault.** The abbot lies under a gold crozier worth 90 nobles. The ghoul sits in the corner, in a knitted cap. He is getting to the end of what mutton can do, and he asks to be read to."
        foe: ghoul
        deadline: Rain comes. The mother opens both doors so that he will not drown.
      - name: The Cellar Under the Cellar
        setting: dungeon
        thing: the vault
        news: An innkeeper has lost a barrel through the floor, and did not hear it land.
        truth: It landed on something soft. The vault is where a guild hid its cheeses from the tax, and two centuries have run them into one.
        first: "**The inn cellar.** The hole is twelve metres deep, and the air from it makes the eyes water. The innkeeper charges a groat a look."
        second: "**The counting room.** A ledger lists 4,000 cheeses and a strongbox. Its last entry is *turned them, and one turned back*."
        third: "**The racks.** The rennet ooze fills the aisles to the knee. The strongbox, with 70 nobles in it, stands on the top shelf at the far end."
        foe: rennet ooze
        deadline: Fed on a barrel of ale, the ooze rises through the hole during supper.
      - name: The Siege Tunnel
        setting: dungeon
        thing: the tunnel
        news: An old sappers' tunnel has been found, with an army's pay chest somewhere along it.
        truth: The sappers finished their work. Twelve kegs of powder stand under what is now the school, sealed in wax and perfectly dry.
        first: "**The mouth.** It is in a turnip field, and already has a ticket booth. The first forty metres must be crawled."
        second: "**The listening post.** A drum has dried peas on its skin, and they jump in time to a skipping rhyme overhead. A plan on the wall shows the powder, and a fuse of lead pipe that runs back to the mouth."
        third: "**The chamber.** A redcap has moved in, and sleeps on the chest, which holds 80 nobles. Its iron boots strike sparks: on any disaster here, a keg begins to hiss, and goes off in three rounds."
        foe: redcap
        deadline: Somebody finds the end of the lead pipe, and lights it to see where it goes.
      - name: The High Pasture
        setting: wilderness
        thing: the pasture
        news: The ice has drawn back from a meadow that is in nobody's deeds. The grass is already knee high, and cows that graze it give double.
        truth: The glacier has only lent it. An ice witch is fattening whatever comes up, and will close the way when there is enough.
        first: "**The neck.** The one way in runs between two walls of blue ice, ten metres apart. Each morning they are a metre closer."
        second: "**The old dairy.** It came out of the ice with its roof on. A family sits at the table, thawing, and a tally on the door shows that they too had a wonderful summer."
        third: "**The ice cave.** The witch keeps her larder here, in clear blocks. She will spare the herds for one willing guest, or for a fire that she can sit by without melting."
        foe: ice witch
        deadline: The neck closes on two hundred cattle and eleven herders.
      - name: The White Ibex
        setting: wilderness
        thing: the ibex
        news: An ibex with gold horns has been seen three times, by people who do not drink.
        truth: It leads lost people down off the mountain, and always has. It has shown itself so low because it is old, and is looking for someone to take on the work.
        first: "**The hunters' camp.** Nine parties have come, and three have shot each other. The horns are reckoned at 120 nobles."
        second: "**The chapel of thanks.** Its walls are covered with little paintings left by travellers saved from storms. A white shape stands in the corner of every one, back to the oldest."
        third: "**The ledge.** It takes two Climb rolls to reach. The ibex lies there with a bolt in its haunch, and a lammergeier waits above. Whoever sits with it until it dies is never lost again, and cannot ignore a cry for help."
        foe: lammergeier
        deadline: The ibex dies alone. That night, in the first snow, a party of pilgrims misses the path.
      - name: The New Pass
        setting: wilderness
        thing: the pass
        news: A landslide has opened a way to the south that saves four days and two tolls.
        truth: A giant pulled the hill down, digging for a daughter who was turned to stone there. When he has found all of her he will put it back.
        first: "**The slide.** Carriers are already picking their way over. The largest boulders have been stacked at the side, by size."
        second: "**The shelf.** A stone hand as long as a cart lies on a bed of fresh moss, with a foot, an ear and most of a face. The missing eye has been carted to town for a horse trough."
        third: "**The saddle.** The giant digs from dusk to dawn, and does not look where he throws things. For the eye, he would leave a gap."
        foe: giant
        deadline: The giant gives up, and fills in the pass with whoever is on it.
      - name: The Lost Convoy
        setting: wilderness
        thing: the silver
        news: Nine mules loaded with silver went into a fog, and nine came out. One of them had no load, and nobody knows whose mule it is.
        truth: The stranger is a kelpie. It drowned the ninth mule and its driver at the ford, and is waiting in the stable to be ridden.
        first: "**The carriers' stable.** The spare mule is sleek and friendly, and its stall is always wet. The children have been promised a ride."
        second: "**The ford.** Hoof prints go in facing forwards and come out facing back. The silver, worth 100 nobles, lies four metres down in the pool below, with the driver."
        third: "**The millpond.** At night the kelpie lets itself out and lies here, with only its eyes showing."
        foe: kelpie
        deadline: It is the day of the fair, and five children climb on its back. It grows longer to make room.
      - name: The Empty Chair
        setting: town
        thing: the provost's chair
        news: The provost has died a week before the vote, and is still the favourite.
        truth: The provost is alive in the clock tower, and staged the funeral to find out who had been poisoning the soup. It was the cook, by incompetence.
        first: "**The council hall.** Twelve aldermen have the vote. Four can be bought at 5 nobles each, four frightened, and four will do as the provost would have wished."
        second: "**The provost's kitchen.** The cook is still sending a tray out every evening, and cannot tell hemlock from parsley."
        third: "**The clock tower.** The provost lies among the weights with a spyglass and a list, getting iller. A bell jack guards the ladder."
        foe: bell jack
        deadline: The vote is held. The provost rises to denounce the winner, and dies in earnest.
      - name: The Second Skull
        setting: town
        thing: the new relic
        news: The town has been offered the skull of its patron saint. It already has one.
        truth: The new skull is the saint's. The old one is her murderer's, and three centuries of prayer have been going to him.
        first: "**The pedlar's room.** The new skull smells of violets, and has a cleft in the crown. The price is 50 nobles, and the pedlar is sleeping very well."
        second: "**The book of miracles.** It is chained in the vestry. Read together, the cures have something in common: within a week of each, a neighbour died."
        third: "**The crypt.** The old skull sits in gold. A black dog lies before it, and follows home anyone who speaks against it."
        foe: black dog
        deadline: The council has the new skull ground up as a fraud, and the whole town kneels to the old one to pray for a good harvest.
      - name: The Charter
        setting: town
        thing: the charter
        news: The market charter must be shown to the Court's officer this week, and its box holds a cheese rind.
        truth: Rats took it to line a nest. It is still legible, and grants the market to the town's poorest household.
        first: "**The muniment room.** The lock is sound, and the clerk has already confessed, to get it over with. A Search roll finds a hole behind the box."
        second: "**The washerwoman's hut.** She has found a wax seal in the drain, and is using it as a plug. She has six children and one blanket."
        third: "**The drain under the market.** It is a metre high. The rat swarm has forty years of lost things here, worth 25 nobles."
        foe: rat swarm
        deadline: The officer finds no charter, and gives the market to the next town.
      - name: The Foundling
        setting: town
        thing: the child
        news: A baby has been left at the weigh house, wrapped in a lord's banner.
        truth: She is a camp follower's child, and the banner was the only dry cloth. Her mother is in the lazaret with fever, and means to come back.
        first: "**The weigh house.** The weighmaster and his wife have buried three of their own. They have bolted the door, and have given her a name."
        second: "**The lazaret.** A woman there calls out for someone called Nesa, and has a strip of the same banner round her foot. Without a doctor, at 4 nobles, she will not last."
        third: "**The bridge.** A knight in the colours of the banner has taken a room over the toll gate. He has orders that there be no other heir, and has been drinking since he read them."
        foe: knight
        deadline: The knight sobers up and goes to the weigh house.
      - name: The Stolen River
        setting: mix
        thing: the water
        news: The town's river has gone down a hole in the hills, and is coming out in the next valley.
        truth: A lindworm has lain in the hole for a century, like a bung. It has moved only because it is about to lay, and will go back if it is left in peace.
        first: "**The dry mill.** The town has five days of water in its cisterns. In the mud of the race are a wedding ring, a sword and a skeleton that somebody recognises."
        second: "**The swallow hole.** Its sides are polished, and a cast skin twenty metres long is caught on the lip. A Lore roll tells why lindworms shed out of season."
        third: "**The dry cave.** The lindworm is coiled round three eggs, each worth 40 nobles. If one is taken she follows it."
        foe: lindworm
        deadline: The townspeople go up with powder to blow the hole shut, and bring the cave down on the eggs.
      - name: The Dragon's Will
        setting: mix
        thing: the hoard
        news: A dragon has died in the mountains, and has left everything to the oldest woman in town.
        truth: She was sent up to it as tribute at sixteen, stayed nine years of her own accord, and has never spoken of it. She wants only to be carried up to see it.
        first: "**The almshouse.** The heir is ninety-one, and pretends to be deaf. Claimants queue on the stairs with papers for her to sign."
        second: "**The notary's office.** The will is scratched on a slate as big as a door. Its last line is half of a chess move, and she knows the answer."
        third: "**The lair.** It is a day's climb. Most of the hoard is books, with 150 nobles among them. A stone warden admits the heir and those who carry her, and nobody else."
        foe: stone warden
        deadline: The old woman sets out by herself at night, in her slippers.
      - name: The Bell in the Lake
        setting: mix
        thing: the bell
        news: A drowned town's bell has begun to ring, and whoever raises it inherits that town's rights.
        truth: It is an alarm. The drowned can feel the hill above the new town starting to slip, as it did on them.
        first: "**The quay.** Rafts and windlasses are being built. The bell rings three strokes and a pause, over and over, and nobody remembers what that meant."
        second: "**The hill behind the town.** The fence posts lean, a new spring runs brown, and there is a crack in the turf that takes a whole spear."
        third: "**The steeple.** Its top is two metres under water: a Swim roll. The sexton, a bog body, hauls on the rope and fights anyone who touches the bell. He stops if he is shown that the warning has been understood."
        foe: bog body
        deadline: The hill comes down, an hour before dawn, on everyone who has not been moved.
      - name: The Smugglers' Road
        setting: mix
        thing: the road
        news: Untaxed salt is coming up through the crypt, from the far side of the mountain.
        truth: The knockers allow the traffic for a toll of one song a load. The carriers have run out of new songs, and have begun leaving a boy behind to sing.
        first: "**The crypt.** The third tomb on the left slides. Twelve carriers pass each night, and are paid a groat a sack."
        second: "**The carriers' lodging.** There are thirteen beds. Nobody will say whose the small one is, and they have all stopped whistling."
        third: "**The toll cave.** It is two hours in. The boy has no voice left. A knocker holds his chain, and would take instead a fiddle, and lessons."
        foe: knocker
        deadline: The boy falls silent, and the knockers drop the roof on that night's carriers.
