generators:
  scenario:
    title: Scenario
    description: Those who want something, and how they are tied to the characters. The setting is dungeon, wilderness, town or mix.
    kind: relationships
    template: adventures/scenario.md
    unique: true
    repeats: [given-name, plot-name]
    parameters:
      setting: ${one of "dungeon", "wilderness", "town", "mix"}
      party: ${3 of given-name}
      contacts: ${(count party + 1d3 - 1) of plot-name}
    fields:
      stake: ${plot-stakes where setting = setting}
      principals: ${one of 2, 2, 3}
    map:
      height: 130
      extra: 1d3
      agents:
        character:
          for: party
          as: who
          shape: oval
          fields: {name: "${who}"}
        principal:
          count: ${principals}
          shape: banner
          fields:
            sort: ${plot-principals where setting = stake.setting or stake.setting = "mix"}
            name: ${given-name} ${family-name}
            role: ${sort.name}
            motive: ${sort.motive}
            means: ${sort.means}
            move: ${sort.move}
        contact:
          for: contacts
          as: who
          fields:
            name: ${who}
            role: ${occupation.trade}
            motive: {text: "${plot-motive}", secret: true}
      ties:
        bond:
          from: character
          to: contact
          every: true
          fields: &tie {sort: "${[plot-${tie.kind}]}"}
          label: ${sort.tie}
          text: ${sort.detail}
        hold: {from: contact, to: principal, every: true, fields: *tie, label: "${sort.tie}", text: "${sort.detail}"}
        feud: {from: principal, to: principal, count: "${principals - 1}", line: zigzag, mutual: true, fields: *tie, label: "${sort.tie}", text: "${sort.detail}"}
        intrigue: {from: contact, to: contact, secret: true, fields: *tie, label: "${sort.tie}", text: "${sort.detail}"}

records:
  plot-stakes:
    title: What is at stake
    fields: {name: text, setting: &setting {choices: [dungeon, wilderness, town, mix]}, thing: text, news: text}
    rows:
      - [The Twelfth Level, dungeon, the new level, "Miners have broken into a level that nobody dug, already timbered and swept."]
      - [The Abbot's Tomb, dungeon, the tomb, "A dry summer has uncovered the door of a tomb, and it has a recent padlock."]
      - [The Cellar Under the Cellar, dungeon, the vault, "An innkeeper has lost a barrel through the floor, and did not hear it land."]
      - [The Siege Tunnel, dungeon, the tunnel, "An old sappers' tunnel has been found, with the army's pay chest somewhere along it."]
      - [The High Pasture, wilderness, the pasture, "The ice has drawn back from a meadow that is in nobody's deeds."]
      - [The White Ibex, wilderness, the ibex, "An ibex with gold horns has been seen three times, by people who do not drink."]
      - [The New Pass, wilderness, the pass, "A landslide has opened a way to the south that saves four days and two tolls."]
      - [The Lost Convoy, wilderness, the silver, "Nine mules loaded with silver went into a fog, and eight came out."]
      - [The Empty Chair, town, the provost's chair, "The provost has died a week before the vote, and is still the favourite."]
      - [The Second Skull, town, the true relic, "The town has been offered the skull of its patron saint. It already has one."]
      - [The Charter, town, the charter, "The market charter must be shown at midsummer, and its box holds a cheese rind."]
      - [The Foundling, town, the child, "A baby has been left at the weigh house, wrapped in a duke's banner."]
      - [The Stolen River, mix, the water, "The town's river has gone down a hole in the hills, and is coming out somewhere else."]
      - [The Dragon's Will, mix, the hoard, "A dragon has died in the mountains, and has left everything to someone in town."]
      - [The Bell in the Lake, mix, the bell, "A drowned town's bell has begun to ring, and whoever raises it inherits the town's rights."]
      - [The Smugglers' Road, mix, the road, "Untaxed salt is coming up through the crypt, from the far side of the mountain."]
  plot-principals:
    title: Principal agents
    fields: {name: text, setting: *setting, motive: secret text, means: secret text, move: secret text}
    rows:
      - [mine owner, dungeon, "to have ${stake.thing} before the bank learns that the seam is finished", "forty miners and all the blasting powder", "blows in every entrance but one"]
      - [tomb robber, dungeon, "to get at ${stake.thing}, and at a partner left there nine years ago", "a true map, in two halves", "sends some children in first"]
      - [heretic preacher, dungeon, "to keep ${stake.thing} as a refuge for a hunted flock", "thirty believers who will not fight or move", "walls them all in"]
      - [knockers' advocate, dungeon, "to see ${stake.thing} returned to those who were under the hill first", "an old treaty, and friends in every wall", "has the props pulled out"]
      - [alchemist, dungeon, "to scrape something off ${stake.thing} that may be a cure", "acids, money and a dying spouse", "tries it on the town well"]
      - [deserter captain, dungeon, "to winter a company near ${stake.thing}, unseen", "twelve soldiers with nothing to lose", "takes a hostage from each visitor"]
      - [clan chief, wilderness, "to take ${stake.thing} and so look strong to an ambitious nephew", "sixty cousins and every path", "burns a farm as a reminder"]
      - [master of the hunt, wilderness, "to present ${stake.thing} to a lord who has stopped noticing", "hounds, nets and the right to hang poachers", "closes the hills to everybody"]
      - [hermit, wilderness, "to have ${stake.thing} forgotten, and some quiet", "the trust of every beast on the hill", "brings down an avalanche"]
      - [drove boss, wilderness, "to use ${stake.thing} to pay off a ruinous season", "three hundred cattle, which stop for nothing", "drives them through whoever objects"]
      - [surveyor, wilderness, "to put ${stake.thing} on the wrong side of a border, for a fee", "the only map that the Court accepts", "moves the boundary stones by night"]
      - [outlaw, wilderness, "to trade ${stake.thing} for a pardon", "nine bandits and a popular ballad", "kidnaps the judge"]
      - [guild master, town, "to control ${stake.thing} before the accounts are read", "the power to put anyone out of work", "finds someone to blame, and a witness"]
      - [banker, town, "to hold ${stake.thing} as security for a loan to both sides", "everybody's signature", "calls in every debt on one morning"]
      - [archdeacon, town, "to claim ${stake.thing} for the church, and a mitre for doing so", "the pulpit, and what is said in confession", "stops all weddings and burials"]
      - [captain of the watch, town, "to be seen saving ${stake.thing} from a danger arranged for the purpose", "the keys of the gates and the gaol", "declares a curfew and starts a fire"]
      - [rich recluse, town, "to keep ${stake.thing} from a family that is waiting for the will", "a great deal of money and no shame", "adopts one of the characters"]
      - [agitator, town, "to make ${stake.thing} common property", "the apprentices, and a printing press", "leads a crowd to the granary"]

tables:
  plot-name:
    - ${given-name} ${family-name}
  plot-motive:
    title: What a contact wants
    secret: true
    rows:
      - to sell what they know about ${stake.thing}, twice
      - to get a brother out of the business before it turns ugly
      - to be paid enough to leave the Uplands
      - to hide the fact that they saw ${stake.thing} first, and said nothing
      - to be taken seriously, for once
      - to marry above their station by midwinter
      - to see both principals ruined, for an old eviction
      - to put back something that they took
      - to keep the characters out of it, by lying if need be
      - to finish what a dead parent began
      - to be on the winning side, and to find out in time which that is
      - to have ${stake.thing} destroyed, because of a dream
      - to clear a name that was blackened the last time
      - to buy back the family's cow
  plot-bond:
    title: How a character knows a contact
    dice: d66
    columns: [Tie, Detail]
    rows:
      11-13: [owes, "The ${2d6} nobles are never mentioned, pointedly."]
      14-16: [grew up with, They once burnt down a barn together.]
      21-23: [lodges with, The rent is behind and the soup is still hot.]
      24-26: [was engaged to, Neither has returned the presents.]
      31-33: [was trained by, The apprenticeship has two years to run.]
      34-36: [was saved by, The crevasse gets deeper at each telling.]
      41-43: [is cousin to, Their mothers compare them.]
      44-46: [drinks with, Neither has ever seen the other pay.]
      51-53: [nursed, Things were said in the fever.]
      54-56: [went to war with, Only they know who ran first.]
      61-63: [stood bail for, The trial is next week.]
      64-66: [shares a mule with, Each thinks that the other is feeding it.]
  plot-hold:
    title: What ties a contact to a principal
    dice: d66
    columns: [Tie, Detail]
    rows:
      11-13: [works for, "The errands are getting stranger."]
      14-16: [rents from, The lease is up on quarter day.]
      21-23: [is heir to, The will is rewritten monthly.]
      24-26: [fears, There was a visit. Nothing was broken.]
      31-33: [admires, No evidence has yet made any difference.]
      34-36: [supplies, The last order was for rope and quicklime.]
      41-43: [is suing, The case would be dropped for an apology.]
      44-46: [swore an oath to, The only other witness was being buried.]
      51-53: [was ruined by, Only one of them remembers it.]
      54-56: [carries letters for, Some of them have come unsealed.]
      61-63: [is courting, The dowry has been counted twice.]
      64-66: [is the double of, Somebody has seen a use for this.]
  plot-feud:
    title: Why the principals are at odds
    columns: [Tie, Detail]
    rows:
      - [fell out with, They were partners until it came to sharing.]
      - [was married to, Each knows exactly what the other will do.]
      - [is at law with, "It began over a ditch, and has outlived two judges."]
      - [has a blood feud with, "Both say that they are one behind."]
      - [has a truce with, It ends at the next full moon.]
      - [shares a parent with, Only one was acknowledged.]
  plot-intrigue:
    title: What two contacts are hiding
    secret: true
    columns: [Tie, Detail]
    rows:
      - [loves, They meet in the bell tower.]
      - [blackmails, The price of silence about a false weight is a groat a week.]
      - [spies on, The reports go to whichever principal asks.]
      - [plots with, They mean to let the others fight and take what is left.]
      - [steals from, The loss has not been noticed yet.]
      - [gave an alibi to, "It was false, and is beginning to weigh."]
      - [hides a guest for, The guest is getting restless.]
      - [forged a letter from, It has just been answered.]
