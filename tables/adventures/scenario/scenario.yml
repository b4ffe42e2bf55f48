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
      opening: {text: "${plot-opening}", secret: true}
      turn: {text: "${plot-turn}", secret: true}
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

tables:
  plot-name:
    - ${given-name} ${family-name}
  plot-opening:
    title: How a contact brings the news
    secret: true
    rows:
      - knocks before dawn, soaked, and asks to be hidden until evening
      - has been paid to ask for the characters' help, and puts the money on the table so that they know
      - is found beaten in a ditch, and will not say who did it
      - sends it in a letter, and an hour later comes to beg for the letter back
      - asks the characters to come to a meeting and stand at the back, looking large
      - wants a witness to a will, today, and will not say why
      - has already promised that the characters will help, and has spent the advance
      - is packing, and would like to be talked out of it
  plot-turn:
    title: What changes halfway
    secret: true
    rows:
      - The weather breaks. Every journey takes twice as long, and enemies share the one inn.
      - The story reaches the lowlands, and thirty strangers come to make their fortunes.
      - A principal's servant is found dead, with something that belongs to one of the characters.
      - Whichever principal is losing comes alone at night, and tells the whole truth about what they want.
      - A child works out what is really going on, tells everybody, and is sent to bed.
      - The contact who brought the news changes sides, and is ashamed enough to send a warning.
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
      - to see every principal ruined, for an old eviction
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
      61-63: [stood bail for, The trial is next month.]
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
      61-63: {tie: is courting, detail: The dowry has been counted twice., facts: not principal under vows}
      64-66: [is the double of, Somebody has seen a use for this.]
  plot-feud:
    title: Why the principals are at odds
    columns: [Tie, Detail]
    rows:
      - [fell out with, They were partners until it came to sharing.]
      - {tie: was married to, detail: Each knows exactly what the other will do., facts: not principal under vows}
      - [is at law with, "It began over a ditch, and has outlived two judges."]
      - [has a blood feud with, "Both say that they are one behind."]
      - [has a truce with, Each is waiting for the other to break it.]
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
