# A plot is the shape of one Temple: how long there is, who holds what the rite needs, and what else is afoot.
# Any cult can have any plot. `days` is the calendar, to which the template adds the omens and the neighbours' moves.
# `kept` says where the need lies: site, camp, lair or treasury. Each plot brings one more person, the `stranger`,
# and may add a `note` to the key of a `room`.
records:
  temple-plots:
    title: How matters stand
    secret: true
    fields:
      name: text
      kept: text
      situation: text
      advice: text
      strength: text
      twist: text
      role: text
      tie: text
      site: text
      room: optional text
      note: optional text
      watch: text
      rumour: text
      truth: text
      meeting: text
      days: list
    rows:
      - name: The Search
        kept: site
        situation: >-
          Everything is ready for ${sect.rite} except ${the sect.need}, and the cult does not know where that is. It is
          turning the valley over, one place a day.
        advice: This is a race. A party that listens to rumours can get there first, and will then be hunted.
        strength: There are twenty-four cultists and eight zealots, and by day a third of them are out with spades.
        twist: >-
          **${stranger}** (as a zealot) leads the diggers, with a pendulum and six cultists. They search in a fixed order,
          and leave each place wrecked and its people eager to talk. The pendulum is a fraud. ${stranger} really goes by
          gossip, so a tale planted in ${village} sends them anywhere for a day. Once the party has ${the sect.need},
          every encounter in the valley is with them.
        role: diviner
        tie: digs for
        site: It lies in the deepest part until noon on the fourth day. ${sect.hiding}
        watch: By day the place is half empty, and a muddy robe and a spade explain anything. By night everyone is home.
        rumour: Someone's digging holes all over the parish, and not putting anything in them. They've not tried ${relic.name} yet.
        truth: The cult's search, which will end at ${spot.need}
        meeting: ${stranger} and six cultists, digging up the path. They ask to look in your packs.
        days:
          - The diggers are seen in the churchyard of ${village}, and apologise.
          - They spend the day at ${spot.wonder}.
          - They ransack ${spot.tackle}, and leave ${the idol.tackle} lying in the yard.
          - At noon they reach ${spot.need}. By night their prize is in ${inside.sanctum}.
          - The cult feasts. After dark, every guard is drunk.
          - At dusk all but the gate's guard gather in ${inside.sanctum}. ${climax}

      - name: The Procession
        kept: site
        situation: >-
          Before ${sect.rite}, the god must be shown what he is getting. For one day the cult will carry its idol and its
          prisoner round the valley, in the open, and collect ${the sect.need} on the way.
        advice: The party can ambush the procession, or rob the empty temple and be waiting inside when it comes home.
        strength: There are thirty cultists and six zealots. All of them are practising walking in step.
        twist: >-
          **${stranger}** (as a soldier) is the marshal, and has the route on a card. Twenty cultists drag the idol on a
          sledge, behind a band. ${leader} walks in front with four zealots, and ${captive} rides on top in a paper crown.
          At a ford or a pass the line strings out, and for 1d6 rounds only the bearers are near the sledge. They will not
          let go of the ropes, even to fight. The idol's own tricks work on them as on anyone.
        role: marshal
        tie: drills for
        site: It is here until the procession calls, at noon on the fourth day. ${sect.hiding}
        watch: >-
          The guards are alert, except on the fourth day. Then only ${deputy}, two zealots and the creatures are at home.
        rumour: We're all to stay indoors on the fourth day, with the shutters closed. They've been measuring the road to ${relic.name}.
        truth: The procession, which calls at ${spot.need}
        meeting: ${stranger}, pacing out the route, with two cultists who are marking it with little flags.
        days:
          - Every house in ${village} is sent a green candle and a list of instructions.
          - The cult mends the path to ${spot.wonder}, and fills in the ruts.
          - The idol is got loose and put on a sledge, which takes all night.
          - The procession leaves at dawn. It is at ${spot.wonder} by nine, ${spot.need} at noon and ${village} at four, and is home by midnight.
          - The idol is put back, and everyone sleeps until dusk. ${climax}

      - name: The Schism
        kept: site
        situation: >-
          The cult has split over a point of doctrine. ${leader} has the temple and the prisoner. The rebels have walked out
          with ${the sect.need}. Neither half can perform ${sect.rite}, and each is looking for hired help.
        advice: The party can work for either side, or both. The one thing that they must prevent is a reconciliation.
        strength: Fifteen cultists and five zealots are loyal. Ten cultists and three zealots have left.
        twist: >-
          **${stranger}** (as a cult priest) leads the rebels, who wear their robes inside out. The quarrel is over
          ${one of "whether the god has eight feelers or eight and a bit", "which way round the idol one walks", "whether the end of the world includes Bogfort", "who said what at a supper in March"}.
          The rebels will pay 40 nobles for the prisoner, and lend a guide. ${leader} will pay 60 for ${the sect.need}, to be
          delivered in person. Each fresh outrage that one side can be made to blame on the other puts off the peace by a day.
        role: heretic
        tie: denounces
        site: >-
          The rebels are camped at the door, and dare not go farther in. ${stranger} sleeps on it. The cult knows that it is here.
        watch: >-
          The guards are watching for rebels, and search anyone in a robe. Plain strangers who ask for work are taken to ${leader}.
        rumour: Two lots of those hooded folk had a fight in the lane, with hymn books. The losers went off to ${relic.name}.
        truth: The rebels, at ${spot.need}
        meeting: Three cultists of each party, shouting texts across a stream. Both sides ask you who is right.
        days:
          - Each side nails a curse on the other to the door of the inn.
          - ${stranger} sends a cultist to offer the party work.
          - The rebels try the back way by night, and lose two. It is guarded from now on.
          - Five zealots attack ${spot.need} at dawn, and are beaten off.
          - ${deputy} and ${stranger} meet alone at ${spot.wonder}, at noon.
          - A form of words is found. The rebels march home with ${the sect.need}.
          - Both halves gather in ${inside.sanctum} at dusk, weeping. ${climax}

      - name: The Auction
        kept: camp
        situation: >-
          The cult cannot perform ${sect.rite} without ${the sect.need}, and it has been beaten to it. ${capitalise rivals}
          have the thing, have no idea what it does, and mean to sell it to the highest bidder.
        advice: The party can steal the lot, rig the sale, or call at the temple while its money and its best guards are out.
        strength: There are twenty cultists and eight zealots, who have been told to be polite for now.
        twist: >-
          **${stranger}** (as a bandit) is the auctioneer, on a tenth. The sale is at the inn, at dusk on the third day, and
          nobody may bring a weapon. ${deputy} can go to 200 nobles. ${power} sends a bid of 120, in very old coin. Promises
          are accepted if they are amusing or secured. Whoever wins must still get it home in the dark, and six zealots are waiting outside.
        role: auctioneer
        tie: fleeces
        site: There is a clean patch where it used to be, and a trail of boot marks to ${spot.camp}.
        watch: >-
          The guards expect callers with things to sell, and show them to ${deputy}. On the third night all but two zealots are in ${village}.
        rumour: There's to be a sale at the inn, of one lot. It was dug out of ${relic.name}, and the dog won't go near it.
        truth: ${capitalise the sect.need}, now at ${spot.camp}
        meeting: ${stranger}, pasting up bills for the sale, who will let you see the lot beforehand for a noble.
        days:
          - Bills for the sale go up all over ${village}.
          - Two zealots try to rob ${spot.camp}, and are sent home without their clothes.
          - The coin in ${inside.treasury} is carried down to the inn. ${deputy} wins the sale, and is home by dawn.
          - ${captain} finds that half of the money has turned to cockles.
          - At dusk all but the gate's guard gather in ${inside.sanctum}. ${climax}

      - name: The Eleventh Hour
        kept: treasury
        situation: >-
          The party has come very late. The cult has everything that it needs for ${sect.rite}, even ${the sect.need}, and
          has shut its doors to fast. Somebody else has already tried to stop it, and failed.
        advice: There is time for two errands in the valley and one burglary. A copy left in place of the real thing would not be noticed until too late.
        strength: There are twenty-six cultists and six zealots. Not one has eaten for a week, and all fight at −1 FC.
        twist: >-
          **${stranger}** (as a soldier, with 2 IP) is all that is left of the last attempt, and lies with a broken leg at
          ${spot.need}. The plan was to go in by the back way and exchange ${the sect.need} for a copy. ${stranger} still has
          the copy and four robes, and can draw the way from ${inside.back} to ${inside.treasury}. The price is to be carried to ${village}.
        role: last survivor
        tie: fled from
        site: It was taken from here last week. ${stranger} is hiding just inside, with the copy, and will be found on the second night.
        room: treasury
        note: ${capitalise the sect.need} is here until noon on the third day, on a cushion.
        watch: >-
          Nobody is let in at the gate, whatever they say. Inside, the smell of food draws 1d3 cultists, who will trade any secret for it.
        rumour: Five went up before you, very sure of themselves. I've heard groaning since, over by ${relic.name}.
        truth: ${stranger}, at ${spot.need}
        meeting: Two zealots and a black dog, following a trail of blood towards ${relic.name}.
        days:
          - Four pairs of boots are left outside the inn, neatly, as a warning.
          - After dark ${stranger} is caught, and put in ${inside.cells}. The cult learns of the copy.
          - At noon ${the sect.need} is carried to ${inside.sanctum}, and everyone follows it. ${climax}

      - name: The Jubilee
        kept: site
        situation: >-
          The cult has made no secret of ${sect.rite}. It has sold tickets. Two hundred lowlanders are on their way, in the
          belief that it is a cure, and a seat at the front is promised to whoever brings in ${the sect.need}.
        advice: Getting in is easy. The trouble is to do anything unseen, and to get two hundred fools out again.
        strength: There are twenty cultists and ten zealots, all run off their feet.
        twist: >-
          **${stranger}** (as a herder) sells the tickets, at a noble each, and believes every word. Visitors are told that
          the idol is brass. From the third day, any room that a tour can reach holds 1d6 of them by daylight, and no cultist
          will draw a blade in their sight. A real fright starts a stampede for the gate, and all in its way Dodge or take 1d6 hits.
          If the crowd learns that the idol is gold, it riots.
        role: ticket seller
        tie: touts for
        site: It is here until a family on a picnic finds it, on the fourth day. ${sect.hiding}
        watch: >-
          Ticket holders are led from the gate to the sanctum and back at ten, noon and two. They are counted in, but not out.
        rumour: Every bed's let for the week, to invalids. There's a prize for some old relic, and I'd look in ${relic.name} if I had the legs.
        truth: ${capitalise the sect.need}, at ${spot.need}
        meeting: A dozen lowlanders in thin shoes, lost, who take you for the guides.
        days:
          - ${stranger} sets up a booth in ${village}.
          - The first carts arrive. Every price in the village doubles.
          - The tours begin. Two visitors stray, and are not missed.
          - A grocer's family finds ${the sect.need} at ${spot.need}, and is chaired up the mountain.
          - The whole crowd moves up to camp at the gate.
          - At dusk the crowd is packed into the temple, and both ways out are barred. ${climax}

      - name: The Rehearsal
        kept: site
        situation: >-
          Last week the cult tried ${sect.rite} without ${the sect.need}, to save trouble. Something came up, ate a third of
          the congregation, and left by the gate. It has gone to fetch the missing item itself.
        advice: The thing is too strong to fight, but it is slow, and can be led. Led to the right place, it would solve several problems.
        strength: Fourteen cultists and four zealots are left, and most are bandaged.
        twist: >-
          It is a star-spawn. It walks by night, and by day lies in the nearest water. It knows roughly where
          ${the sect.need} is, and exactly once anybody picks that up. It then comes three hexes a night, through anything.
          **${stranger}** (as a cultist) was its keeper, and follows it with a bucket of fish. With the bucket and a Herd roll, anyone can
          turn it aside by one hex.
        role: keeper
        tie: hides from
        site: It is here until the star-spawn takes the roof off, on the third night. ${sect.hiding}
        watch: >-
          The guards are jumpy and short of hands, and check morale at any loud noise. Anyone who offers to nurse or to mend is let in.
        rumour: Something's flattened a road through the barley, as wide as a barn. It keeps casting about, but it's making for ${relic.name}.
        truth: The star-spawn, bound for ${spot.need}
        meeting: A trench of slime, and then ${stranger}, who asks whether you have seen anything at all large.
        days:
          - By night the star-spawn goes to ${spot.wonder}, and sits there.
          - It passes through ${village} after dark, and takes the end off the inn.
          - It reaches ${spot.need} at midnight, and finds what it came for.
          - It walks home by way of ${spot.tackle}, whose people run for it.
          - It lays its burden in ${inside.sanctum} at dusk, and stays to watch. ${climax}

      - name: The Tithe
        kept: site
        situation: >-
          The cult is working up to ${sect.rite} by stages. Every other night it takes somebody from ${village} to be a
          witness, and it will have three before it sends for ${the sect.need}.
        advice: >-
          The party must divide its nights between guarding the village and raiding the temple. Each villager lost takes their help with them.
        strength: There are eighteen cultists and nine zealots. The zealots work nights.
        twist: >-
          A wet handprint appears on the victim's door at dusk. At midnight **${stranger}** (as a zealot) comes with three more
          and a sack. They go by the mark alone, so it can be moved, and whoever is in the sack is carried straight to ${inside.cells},
          unsearched. The marks are made by ${spy}, whose own door never has one. Each raid that fails puts off the rite by a day.
        role: collector
        tie: fetches for
        site: The cult has left it here for safety until the sixth day. ${sect.hiding}
        room: cells
        note: Any villagers who have been taken are chained along the wall.
        watch: The zealots sleep by day in ${inside.quarters}. On the night of a raid four of them are away, and the gate is left ajar.
        rumour: It starts with a wet hand on the door. It was the same in my gran's day, and it ended with a walk to ${relic.name}.
        truth: The raids, and what lies at ${spot.need}
        meeting: ${stranger} and three zealots, with a sack. By day it is empty, and they are asleep under it.
        days:
          - ${innocents.1} is taken in the night.
          - The village meets, and blames the party.
          - ${innocents.2} is taken.
          - Half of the village packs. The rest nail themselves in.
          - ${innocents.3} is taken.
          - ${deputy} and four cultists fetch ${the sect.need} from ${spot.need}, at noon.
          - The witnesses are tied to chairs in ${inside.sanctum}, where the cult gathers at dusk. ${climax}

      - name: The Peace
        kept: lair
        situation: >-
          ${power} has ${the sect.need}, and took it purely to annoy. The cult cannot perform ${sect.rite} without it, and has
          swallowed its pride and opened talks. They are going rather well.
        advice: This one can be won by talking. The party must outbid the cult, or see to it that the cult's presents give offence.
        strength: There are twenty-five cultists and six zealots, on their best behaviour.
        twist: >-
          **${stranger}** (as a cultist) is the envoy, and goes to ${spot.lair} each noon with two porters and a present. Keep a score,
          starting at 0. Each present that arrives adds 1, and at 3 the cult has its way. Each that is spoilt, and each favour from
          the party, takes 1 off. At −2, or for the price named below, the party gets ${the sect.need} and an ally.
        role: envoy
        tie: speaks for
        site: It has gone. The tracks are a month old, belong to nothing ordinary, and lead to ${spot.lair}.
        watch: The guards have orders to offend nobody. Anyone who claims to come from ${power} is given a chair and shown round.
        rumour: They've been buying ribbon and sugared almonds, those hooded folk. It's to do with what went missing from ${relic.name}.
        truth: The cult's presents, bound for ${spot.lair}
        meeting: ${stranger}, rehearsing a compliment, and two cultists with something under a cloth.
        days:
          - The first present is a cheese as big as a cartwheel.
          - The second is a poem of apology, which arrives too late to prevent the day's unpleasantness.
          - The third is a promise that one hex will be spared. The envoy goes home with ${the sect.need}.
          - ${power} has second thoughts, too late. The cult gathers in ${inside.sanctum} at dusk. ${climax}

      - name: The Rising Fire
        kept: site
        situation: >-
          The mountain is not waiting. Lava is coming up through the temple, a room a day, and the cult has brought
          ${sect.rite} forward by a year. In the muddle, nobody has yet been sent for ${the sect.need}.
        advice: Stopping the rite is the easy part. Whatever the party wants from the temple, they must get it out before the floor goes.
        strength: There are twenty-eight cultists and seven zealots, most of them carrying furniture.
        twist: >-
          **${stranger}** (as a herder) is the cult's stoker, has chalked the day of its loss on every room, and is not listened to.
          A lost room is knee deep in fire along the walls. Its people have moved next door, its contents are gone, and it can be crossed
          only at a run, for 1d3 hits. Rite or no rite, the whole temple is lost at dawn after the fifth day, with the idol if it is still there.
        role: stoker
        tie: warns
        site: It is here until the cult remembers it, at noon on the fourth day. ${sect.hiding}
        watch: Anyone who is carrying something heavy is waved through, in either direction, unless it is the idol or the prisoner.
        rumour: They're stacking beds and benches out on the hillside, up there. One ran by asking the way to ${relic.name}, and then ran back.
        truth: The lava, and what lies at ${spot.need}
        meeting: ${stranger}, with no eyebrows, looking for anybody at all who will look at some figures.
        days:
          - Smoke comes out of both ways into the temple.
          - At dusk ${inside.quarters} is lost. The cult sleeps in the passages.
          - At dusk ${inside.back} is lost, and the back way with it.
          - ${deputy} and four cultists run to ${spot.need} and back. At dusk ${inside.treasury} is lost.
          - The prisoner is moved to ${inside.sanctum} at noon, just before ${inside.cells} is lost. ${climax}

      - name: The Understanding
        kept: site
        situation: >-
          ${village} is in on it. The village has been promised that it will be spared in ${sect.rite}, and in return it feeds the cult,
          minds ${the sect.need}, and keeps visitors happy until they are wanted. The promise is worthless.
        advice: The party has nowhere safe to sleep. If they can prove that the village has been cheated, they will have a mob instead.
        strength: There are only twelve cultists and six zealots. They have never needed more.
        twist: >-
          **${stranger}** (as a soldier) speaks for the village, and can call out twenty herders. Everyone is kind, and nothing
          that they lend quite works. Only ${innocents.1} is ashamed, and will say so if got alone. The cult's own copy of the bargain is in
          ${inside.study}, with "and then them" added in pencil. Read out at the inn, it turns all but ${spy}.
        role: village elder
        tie: trusts
        site: Two herders sit outside, and say that there is nothing here. ${sect.hiding}
        room: study
        note: The cult's copy of its bargain with the village is here, and takes a turn to find.
        watch: The guards are slack. Anyone with a basket and a village accent is let in as far as ${inside.quarters}.
        rumour: There's nothing at ${relic.name}. Nobody goes there. I don't know why I brought it up. Have some more pie.
        truth: ${capitalise the sect.need}, at ${spot.need}
        meeting: ${stranger} and four herders, who happen to be going your way, whichever that is.
        days:
          - The party is given the best beds, and measured for a surprise.
          - The party's boots are taken away to be mended. A note under a plate says GO HOME.
          - There is a supper in their honour. Whoever drinks must Endure, or wake in ${inside.cells}.
          - The whole village carries ${the sect.need} up from ${spot.need}, and waits outside the gate. ${climax}

      - name: The Ultimatum
        kept: site
        situation: >-
          The bishop has heard. Three hundred soldiers are marching on the valley, and will burn it from end to end unless ${leader} is
          handed over. The cult's answer is to send for ${the sect.need} and get ${sect.rite} done first.
        advice: There are two ends of the world to prevent. The party needs the leader alive, and the gold out of sight before the army sees it.
        strength: There are twenty-two cultists and ten zealots, and they are digging in.
        twist: >-
          **${stranger}** (as a knight) has ridden ahead, and sits at the inn with a sandglass and a list of everything that will burn.
          The army comes at dawn after the fifth day. It turns back for ${leader}, alive, or for any prisoner who will keep up the
          part. ${stranger} will lend the party a warrant and two soldiers, who report all that they see. Gold is forfeit to the Church.
        role: bishop's herald
        tie: summons
        site: It is here until the cult's sortie, on the third night. ${sect.hiding}
        watch: >-
          From the second day the gate has a barricade and four more zealots. Deserters from the village are welcomed, and given a robe.
        rumour: We're all to be burnt on the sixth morning, for our own good. And those others have been creeping about ${relic.name}.
        truth: The army, and what the cult wants from ${spot.need}
        meeting: Two soldiers, scouting, who are chalking a cross on everything that will burn.
        days:
          - ${stranger} reads out the bishop's terms in ${village}.
          - The cult sends back the terms, inside a fish.
          - By night ${deputy} and four zealots fetch ${the sect.need} from ${spot.need}.
          - Thirty villagers go up to seize ${leader}, and twenty come back.
          - The army's fires are in sight, and the way out is closed. The cult gathers in ${inside.sanctum} at dusk. ${climax}
