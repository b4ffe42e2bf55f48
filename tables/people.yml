tables:
  woman-name:
    title: Women's names
    dice: d66
    rows: [Ailsa, Anneli, Barbla, Beathag, Bridie, Catriona, Cilgia, Dorothe, Effie, Elsbeth, Fenella, Flurina,
           Gritli, Grizel, Hedwig, Ishbel, Jonet, Kirsty, Ladina, Lisbet, Maisri, Mengia, Morag, Nesa,
           Oda, Orsola, Peigi, Regula, Rhona, Seraina, Sorcha, Trudi, Una, Verena, Vreni, Walburga]
  man-name:
    title: Men's names
    dice: d66
    rows: [Alasdair, Andri, Angus, Balz, Benedikt, Calum, Caspar, Curdin, Dougal, Duri, Ewan, Fergus,
           Fridolin, Gallus, Gion, Hamish, Heini, Iain, Jost, Kuoni, Lachlan, Luzi, Meinrad, Mungo,
           Murdo, Niklaus, Ninian, Oswald, Ranald, Reto, Ruedi, Sandy, Tavish, Torquil, Ueli, Werni]
  given-name:
    - ${woman-name}
    - ${man-name}
  family-name:
    title: Family names
    dice: d66
    rows: [Abegg, Amstutz, Baird, Brunner, Caduff, Cairncross, Camenzind, Dalgleish, Derungs, Drummond, Egli, Farquhar,
           Furrer, Galbraith, Gisler, Haldane, Imboden, Imhof, Kinnaird, Kolb, Laidlaw, Lusser, MacHarg, Moffat,
           Muheim, Nairn, Ogilvie, Planta, Rennie, Rothorn, Strachan, Supersax, Tschudi, Urquhart, Wishart, Zumstein]
  hireling:
    title: The hireling
    dice: d66
    rows:
      11-13: is as good as promised, and is saving up for a cow
      14-16: has never been higher than the church tower
      21-23: eats for two, and carries for three
      24-26: sings when frightened, so you always know
      31-33: is writing all this down for a ballad
      34-36: was the only survivor of the last three parties
      41-43: sends half of every wage home, with a full report
      44-46: knows a short cut
      51-53: will not work on the feast of any saint, and knows them all
      54-56: has brought a grandmother, who is more use
      61-63: is a lord in disguise, and hopeless at it
      64-66: would die for you, and keeps offering
  npc-people:
    title: People
    dice: d6
    rows:
      1-2: dale folk
      3-4: hill clans
      5: mining families
      6: lowland settlers
  npc-class:
    title: Class and income
    dice: 2d6
    columns: [Class, Income, Home]
    rows:
      2-3: [outcast, a penny a day, a turf hut]
      4-6: [labourer, a groat a day, a loft over the cattle]
      7-8: [householder, two groats a day, a timber house]
      9-10: [guild member, five groats a day, rooms over a workshop]
      11: [burgher, a noble a day, a tall stone house]
      12: [laird, five nobles a day, a draughty tower]
  npc-partner:
    title: Partner
    dice: d66
    rows:
      11-13: is happily married, and cannot stop mentioning it
      14-16: is married to someone who lives two valleys away, by agreement
      21-23: has buried two spouses and is looking about
      24-26: has been engaged for nine years, and will not be rushed
      31-33: meets the miller in secret, as everybody knows
      34-36: lives alone and recommends it
      41-43: is courting a lowlander by letter, with hired help
      44-46: was left at the altar, and kept the cake
      51-53: is married to a guide who went up the glacier, and may yet come down
      54-56: has a spouse at each end of the valley
      61-63: married a MacHarg to end a feud, and carries it on at home
      64-66: has taken a vow, and regrets it daily
  npc-family:
    title: Family
    dice: d66
    rows:
      11-13: ${1d6+1} children, all hungry
      14-16: a mother who must be consulted
      21-23: a twin wanted for murder
      24-26: a foundling with odd eyes
      31-33: cousins in every village
      34-36: no kin left since the avalanche
      41-43: a father who has been dying for years
      44-46: a daughter at the hospice, learning the bells
      51-53: a son who went to the lowland wars
      54-56: a rich aunt in excellent health
      61-63: a brother who came back from the mine changed
      64-66: a dead sister who still visits
  npc-friend:
    title: Friend
    dice: d66
    rows:
      11-13: the sergeant of the gate
      14-16: a witch, owed a favour
      21-23: the cook at the Court
      24-26: a bandit, since childhood
      31-33: the valley's richest widow
      34-36: something in the well
      41-43: the lonely hangman
      44-46: a pedlar with all the news
      51-53: a giant, met once a year
      54-56: the Provost's clerk
      61-63: an enemy, the last one left
      64-66: a raven that names names
  npc-interest:
    title: Interest
    dice: d66
    rows:
      11-12: breeding fighting cows
      13-14: other people's wills
      15-16: playing the pipes, badly
      21-22: measuring the glacier
      23-24: distilling
      25-26: the bones of saints
      31-32: a boundary dispute
      33-34: building a flying machine
      35-36: wrestling
      41-42: news of the lowland wars
      43-44: carving masks
      45-46: proving noble descent
      51-52: mushrooms
      53-54: the meaning of dreams
      55-56: dice, for money
      61-62: a lost silver mine
      63-64: curling
      65-66: planning a splendid funeral
  npc-means:
    title: Means
    dice: d66
    rows:
      11-12: a string of six mules
      13-14: a key to the bell tower
      15-16: ${3d6} nobles in a sock
      21-22: four large nephews
      23-24: a letter to hang a judge
      25-26: the only boat on the lake
      31-32: a seat on the council
      33-34: a dog that finds anyone
      35-36: a cellar with two ways out
      41-42: an heirloom suit of plate
      43-44: half the village's debts
      45-46: a loft of homing pigeons
      51-52: a copy of the Court's seal
      53-54: a path that is on no map
      55-56: a keg of blasting powder
      61-62: a name for never lying
      63-64: a hut above the tree line
      65-66: a wish, owed by a knocker
  trait:
    title: A trait, magnified and subverted
    dice: d66
    columns: [Trait, Magnified, Subverted]
    rows:
      11-12: [mean, charges guests for firelight, keeps six orphans in shoes]
      13-14: [pious, kneels at every cairn, has not believed for years]
      15-16: [brave, once slapped a bear, cannot go into a dark room]
      21-22: [talkative, goes on after you have left, has never let a secret slip]
      23-24: [gloomy, already sleeps in a coffin, is cheerful in a crisis]
      25-26: [vain, bows to every puddle, takes the blame for others]
      31-32: [honest, tells you your baby is ugly, lives under a false name]
      33-34: [lazy, has a goat to shut the door, walks all night for a friend]
      35-36: [suspicious, makes the priest show proof, believes anything in writing]
      41-42: [hospitable, drags travellers in off the road, goes through their packs]
      43-44: [tidy, sweeps the mountain path, has one unspeakable room]
      45-46: [learned, corrects gravestones, cannot do the simplest sum]
      51-52: [quarrelsome, is suing a river, gives way at once to children]
      53-54: [timid, apologises to furniture, has killed three men]
      55-56: [greedy, eats with two spoons, starved to feed a neighbour]
      61-62: [loyal, cooks for a dead master, informed on that master]
      63-64: [merry, gets thrown out of funerals, forgets no insult]
      65-66: [stubborn, rebuilds under the avalanche, obeys any omen]
  place-trait:
    title: A place
    dice: d66
    columns: [Trait, Magnified, Subverted]
    rows:
      11-13: [loud, people talk in signs, one spot hears every whisper]
      14-16: [remote, news comes a year late, a tunnel leads to town]
      21-23: [cold, the well is mined for ice, one grave never holds snow]
      24-26: [safe, no door has a lock, nobody is allowed to leave]
      31-33: [holy, even the cattle fast, the shrine is empty]
      34-36: [poor, one pair of boots is shared, the roofs are silver under the tar]
      41-43: [steep, infants are tethered, one field is level and shunned]
      44-46: [dark, lamps burn at noon, the blind come here and see]
      51-53: [busy, beds are let by the hour, it empties for one night a year]
      54-56: [ruined, trees grow in the hall, one room is swept daily]
      61-63: [wet, eels cross the street, nothing drowns here]
      64-66: [cursed, the road bends to avoid it, those who live there are happy]
  object-trait:
    title: An object
    dice: d66
    columns: [Trait, Magnified, Subverted]
    rows:
      11-13: [heavy, it takes both arms to lift, it floats]
      14-16: [sharp, it cuts its own sheath, it will not cut the living]
      21-23: [old, its maker's tongue is dead, it bears your name]
      24-26: [precious, a war was fought for it, it is the copy]
      31-33: [fragile, a shout would crack it, it is whole again each dawn]
      34-36: [ugly, it is kept in a bag, it calms any crying child]
      41-43: [plain, the eye slides off it, the dead bow to it]
      44-46: [lucky, its owner never loses, the owner's kin pay for it]
      51-53: [bright, it is seen a hex away, it hides whoever holds it]
      54-56: [broken, it is more glue than not, mended it would stop working]
      61-63: [small, it is lost twice a day, no mule can drag it uphill]
      64-66: [deadly, it has killed nine owners, each of them asked it to]
generators:
  npc:
    title: Somebody
    description: An adult of the Uplands. Set any parameter to fix it, or set it to nothing to leave it open.
    parameters:
      name: ${given-name} ${family-name}
      age: ${16 + 4d6 + 1d6 * 1d6}
      work: ${occupation.trade}
      people: ${npc-people}
      class: ${npc-class.class}
      income: ${(npc-class where class = class).income}
      birthplace: ${upland-settlement}
      home: ${if (npc-class where class = class) then "${(npc-class where class = class).home} in "}${upland-settlement}
      partner: ${npc-partner}
      family: ${npc-family}
      friend: ${npc-friend}
      interest: ${npc-interest}
      means: ${npc-means}
    fields:
      trait: ${[trait]}
    text: |
      **${name or "Somebody"}**${if age then ", ${age}"}${if work then ", ${if class = "burgher" or class = "laird" then "once "}${a work}"}.${if class or income then " *Class:* ${class or "open"}${if income then ", on ${income}"}."}${if people then " *People:* ${people}."}${if birthplace then " *Born* in ${birthplace}."}${if home then " *Home:* ${home}."}${if partner then " ${capitalise partner}."}${if family then " *Family:* ${family}."}${if friend then " *Friend:* ${friend}."}${if interest then " *Interest:* ${interest}."}${if means then " *Means:* ${means}."}

      **${capitalise trait.trait}:** ${trait.magnified}, yet ${trait.subverted}.
