facts:
  principal under vows: One of a scenario's principals has never married.
  kidnapper: [deserter kidnaps, outlaw kidnaps]   # one kidnapping is enough

records:
  plot-principals:
    title: Principal agents
    fields:
      name: text
      setting: {choices: [dungeon, wilderness, town]}
      manner: text
      motive: secret text
      means: secret text
      offer: secret text
      step: secret text
      move: secret text
      fights: {refers_to: monsters, secret: true}
    rows:
      - name: mine owner
        setting: dungeon
        manner: coughs into a silk handkerchief, and looks at it
        motive: to have ${stake.thing} before the bank learns that the old seam is finished
        means: forty miners and a magazine of blasting powder
        offer: a tenth share, in writing
        step: posts a claim, and two miners with pick handles to explain it
        move: lays off the whole workforce, and tells them whose fault it is
        fights: bandit
      - name: tomb robber
        setting: dungeon
        manner: sits facing the door, and never goes anywhere first
        motive: to make one last haul from ${stake.thing}, for the widow of a partner left underground
        means: a set of picks, and thirty years of knowing when to run
        offer: equal shares, and a warning of each danger a moment before it
        step: goes to look by night, and comes back grey in the face
        move: sends two hungry apprentices in first
        fights: bandit
      - name: heretic preacher
        setting: dungeon
        manner: speaks so softly that people lean in
        motive: to keep ${stake.thing} as a refuge for a hunted flock
        means: thirty believers who will neither fight nor move
        offer: a hiding place in any village, for life
        step: leads the flock to the spot, with bedding
        move: announces a fast, to last until the others give way
        fights: zealot
        facts: principal under vows
      - name: knockers' advocate
        setting: dungeon
        manner: stoops, even out of doors
        motive: to see ${stake.thing} returned to those who were under the hill first
        means: an old treaty, and listeners in every wall
        offer: safe conduct in any mine
        step: serves notice on all parties, on slate
        move: has every well in the parish run dry
        fights: herder
      - name: alchemist
        setting: dungeon
        manner: has not slept, and has no eyebrows
        motive: to search ${stake.thing} for a mould that may be a cure
        means: acids, savings and a dying sister
        offer: 15 nobles for scrapings from the deepest part
        step: buys every lamp and rope in the place
        move: tries a half-made cure on the neighbours, without asking
        fights: cultist
      - name: deserter captain
        setting: dungeon
        manner: knows each soldier's name, and the names of the dead ones
        motive: to winter a company in ${stake.thing}, unseen
        means: twelve soldiers who will hang if they are found
        offer: three of those soldiers, for a month
        step: sends two men to buy a suspicious amount of bread
        move: takes a child from the nearest farm as surety
        fights: soldier
        facts: deserter kidnaps
      - name: clan chief
        setting: wilderness
        manner: shouts for the nephew's benefit, and is reasonable in private
        motive: to take ${stake.thing}, and so look strong to an ambitious nephew
        means: sixty cousins and every path
        offer: adoption into the clan, feuds included
        step: lights the beacon, and the cousins start to arrive
        move: burns a farm as a reminder
        fights: soldier
      - name: master of the hunt
        setting: wilderness
        manner: talks to the hounds, and through them to you
        motive: to present ${stake.thing} to a lord who has stopped noticing
        means: hounds, nets and the right to hang poachers
        offer: a hound pup and a licence to carry bows anywhere
        step: has every local guide sworn in or locked up
        move: closes the hills, and hangs the first person found on them
        fights: soldier
      - name: hermit
        setting: wilderness
        manner: has to search for each word, after so long
        motive: to have ${stake.thing} forgotten before anyone else is hurt
        means: the trust of every beast on the hill
        offer: a true answer to one question about the mountain
        step: turns the signposts and scatters the cairns
        move: brings an avalanche down across the road
        fights: herder
        facts: principal under vows
      - name: drove boss
        setting: wilderness
        manner: shakes hands on everything, and counts under the breath
        motive: to use ${stake.thing} to pay off a ruinous season
        means: three hundred cattle, which stop for nothing
        offer: two mules now, and ten cows after
        step: borrows against success, from people who break legs
        move: drives the herd through whoever objects
        fights: herder
      - name: surveyor
        setting: wilderness
        manner: paces out every room on entering it
        motive: to put ${stake.thing} on the wrong side of a border, for a fee
        means: the only map that the Court accepts
        offer: to discover that any one field is yours
        step: sets out a line of little flags
        move: moves the boundary stones by night, and two villages arm
        fights: herder
      - name: outlaw
        setting: wilderness
        manner: is older than in the ballad, and has bad knees
        motive: to trade ${stake.thing} for a pardon
        means: nine bandits and the goodwill of the poor
        offer: the place where last year's toll money is buried, 30 nobles in all
        step: stops a rival's messenger, and sends the boots on
        move: kidnaps the judge
        fights: bandit
        facts: outlaw kidnaps
      - name: guild master
        setting: town
        manner: presses food on visitors, and eats nothing
        motive: to control ${stake.thing} before the accounts are read
        means: the power to put anyone out of work
        offer: any goods in town, made first and at cost
        step: calls a meeting, with the resolution already written
        move: finds someone to blame, and a witness
        fights: herder
      - name: banker
        setting: town
        manner: remembers your mother, and what she borrowed
        motive: to hold ${stake.thing} as security for a loan to every side
        means: everybody's signature
        offer: 20 nobles, and the return of any one debt
        step: buys up what the characters owe
        move: calls in every debt on one morning
        fights: herder
      - name: archdeacon
        setting: town
        manner: listens with closed eyes, and misses nothing
        motive: to claim ${stake.thing} for the church, and a mitre for doing so
        means: the pulpit, and what is said in confession
        offer: sanctuary, once, whatever you have done
        step: preaches on a text that everyone understands to mean a rival
        move: stops all weddings and burials
        fights: herder
        facts: principal under vows
      - name: captain of the watch
        setting: town
        manner: polishes a medal that was bought
        motive: to be seen saving ${stake.thing} from a danger arranged for the purpose
        means: eight soldiers, and the keys of the gates and the gaol
        offer: a blind eye for a week
        step: doubles the patrols, and hires a man to be caught
        move: declares a curfew and starts a fire
        fights: soldier
      - name: rich recluse
        setting: town
        manner: speaks through a grille, and wants to hear everything twice
        motive: to spend a fortune on ${stake.thing}, and so keep it from a waiting family
        means: a great deal of money and no shame
        offer: double whatever the others have offered
        step: is seen out of doors for the first time in eleven years
        move: names one of the characters as heir, and tells the family
        fights: herder
      - name: agitator
        setting: town
        manner: is hoarse, inky and usually right
        motive: to make ${stake.thing} everybody's business
        means: the apprentices, and a printing press
        offer: a crowd, at any place and hour
        step: pastes a rival's private letter on every door
        move: leads a crowd to the granary, and loses control of it
        fights: bandit
