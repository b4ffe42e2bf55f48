# What a hex is called, and what is in it when the die gives no place.
tables:
  land-word:
    title: First words of place names
    rows: [Raven, Widow's, Bleak, Candle, Hunger, Saint's, Rook, Thistle, Gallows, Whey, Tinker's, Larch, Marmot, Ibex, Bishop's,
      Cold, Crooked, Lantern, Sorrow, Juniper, Piper's, Salt, Hag's, Thunder, Butter, Fool's, Gentian, Iron, Lammas, Miser's,
      Nettle, Owl, Plague, Quarrel, Rowan, Shiver, Tithe, Vesper, Weasel, Yule, Anvil, Beggar's, Chough, Drover's, Echo, Flint,
      Goat, Heron, Idle, Kettle, Long, Midnight, Nun's, Otter, Penny, Red, Sexton's, Tallow, Under, Whistle, Badger, Cuckoo,
      Dead Man's, Friday, Grey, Hazel, Lost, Mutton, Parson's, Silver, Three Sisters, Winter]
  land-valley: [Meadow, Haugh, Bottom, Lea, Strath, Mead, Holm, Pasture, Flats, Acre]
  land-forest: [Wood, Shaw, Pines, Thicket, Holt, Chase, Firs, Hanger]
  land-hills: [Alp, Brae, Knowe, Fell, Law, Moor, Rigg, Bank]
  land-mountains: [Horn, Crag, Stock, Tooth, Scar, Pike, Corrie, Spitz]
  land-glacier: [Ice, Firn, Snows, Tongue, Icefall]
  land-volcano: [Cone, Cauldron, Chimney]
  land-volcano-name:
    title: Volcanoes
    rows: [Mount Tinder, Old Reekie, Piz Fumo, Ben Brimstone, Glutstock, Saint Agatha's Stove, Aschenhorn, Old Grumbler,
      Piz Infiern, Ben Smoor, Rauchberg, Mount Perdition, Black Kettle, Schwefelhorn, Auld Clootie, Monte Sordo]
  land-village-start: [Ober, Unter, Inver, Kirk, Alten, Glen, Nieder, Bal, Hinter, Aber, Wasser, Strath, Kalt, Dal, Finster, Auch]
  land-village-end: [matt, wald, egg, bach, brig, moos, ried, lochy, garry, stalden, wyl, muir, gaden, darroch, tobel, firth]

  land-mark-valley:
    title: Landmarks of the valley floor
    rows:
      - A boulder as big as a barn, with a hayfield on top
      - A gibbet, let to a family of jackdaws
      - A milestone that gives the distance to the sea, in days
      - Hay racks in rows, like an army in the mist
      - A pear tree hung with babies' shoes
      - A water trough carved from a stone coffin
      - A scarecrow in a very good coat
      - Nine beehives, each painted with a sin
      - A ring of darker grass that no cow will enter
      - A wooden aqueduct, dripping on the path
      - A wrestling ring of sawdust, with a tooth in it
      - A gate, locked, with no wall on either side
      - A warm pond full of fat, idle trout
      - A plough left in mid-furrow, with a birch through it
      - A flood mark on a post, well above your head
      - A shrine whose saint has been given a knitted hat
      - Flax spread to rot, which can be smelt a hex away
      - A stone where two parishes meet, pushed to and fro
      - A ferry, chained up beside a stream that you could step over
      - A field of poppies in the shape of a regiment
      - A barn with a tree growing through a cart inside it
      - A whipping post, with sweet peas trained up it
      - A millstone lying where it rolled, and the gap in the hedge
      - A dovecote from which every bird has been evicted by owls
      - A line of stepping stones across dry grass
      - A horseshoe as wide as a table, half sunk in the turf
      - A walnut tree with a different owner's mark on each bough
      - An archery butt, with all the holes in the shed beside it
      - A chapel the size of a wardrobe, with a queue of snails
      - A turnip clamp guarded by a very old goose
      - A ditch full of frogs, which stop when you do
      - A sundial set up in the shade of a cliff
      - Bleaching linen, pegged out over half an acre
      - A stile with a toll box, and a slot too small for any coin
      - A haystack with a chimney pot on it, for a joke
      - A cow's grave, better than most people's
  land-mark-forest:
    title: Landmarks of the forest
    rows:
      - A swathe of trunks, all snapped at the same height
      - A charcoal mound, still warm, with nobody by
      - An oak that has half swallowed a sword
      - A timber chute, good for one fast descent
      - Anthills as tall as a child
      - A clearing where every stump has a face cut in it
      - A yew with a door, painted on
      - Two sets of antlers, locked, with the skulls attached
      - Grey lichen hanging to the ground like washing
      - A pine struck so often that it has a lightning shrine
      - Wild raspberries, over the outline of a street
      - A hunter's ladder going up to nothing
      - A spring that turns twigs to stone
      - Pots tied to the larches, filling with resin
      - A row of moles on a string, in order of size
      - A dell where the frost never lifts
      - A ring of firs planted so close that nothing has been inside
      - A woodcutter's axe, thirty years up the trunk it was left in
      - A wolf pit, with a ladder that somebody thought to leave
      - A beech carved with one name and nine crossed out
      - A hollow trunk that hums in the key of bees
      - A path of white pebbles, giving out
      - A fallen pine bridging nothing, worn smooth by sitters
      - Toadstools in a straight line, due north
      - A stag's rubbing tree, polished like furniture
      - A tree house with the washing still out
      - A sawpit with half a plank in it
      - A patch of burnt ground, in the shape of a sleeper
      - A glade where somebody mows, and nobody grazes
      - An iron gate grown into two oaks, and ajar
      - A cuckoo that gets to the same number every time
      - A bank of wild garlic that makes your eyes run
  land-mark-hills:
    title: Landmarks of the hills
    rows:
      - A cairn to which everyone adds a stone, and nobody knows why
      - A horse cut in the turf, with too many legs
      - A split alphorn, in which wrens are nesting
      - Terraces where somebody once tried vines
      - A salt lick worn into the shape of a chair
      - A tarn that reflects a different summit
      - A dry-stone wall going straight up a cliff
      - A marmot town, with sentries
      - A rocking stone that a child can move
      - Peat stacks, one of which is a sentry box
      - A sheepfold full of snow, in any month
      - A thorn tree bent flat and pointing the way
      - A slab covered in cup marks, each with milk in it
      - A cheese-rolling slope, with a small graveyard
      - A beacon basket, with an eagle's nest for kindling
      - Bilberries, and purple handprints on the rocks
      - A line of old pits, where someone followed a dream
      - A bench, facing away from the view
      - A standing stone with a cow's back polished into it
      - A milking stool on the very top, with a view of three valleys
      - A ruined shieling where rhubarb has taken over
      - A kite string going up into the cloud, tied to a peg
      - A juniper clipped into the shape of a bishop
      - A dew pond with one enormous newt
      - A heap of stones, and a heap of the stones rejected for it
      - Curlews, which follow at a distance and pass remarks
      - A drove road sunk so deep that it has a roof of heather
      - A battle cairn, with the two sides' accounts on opposite faces
      - A flagpole flying a pair of breeches
      - A gully full of cowbells, with no cows
      - Grass combed flat in a spiral
      - A butter churn lashed to a little waterwheel
      - A stone bed where a saint slept badly
      - A slope of gentians, so blue that it looks like a tarn
      - A sledge run ending at a thorn bush, hung with caps
      - A wind harp made from a ram's horns
  land-mark-mountains:
    title: Landmarks of the mountains
    rows:
      - A hole right through the peak, which the sun finds at noon
      - Iron rungs going up a wall, and stopping
      - A waterfall that blows away before it lands
      - A slab printed with three-toed tracks
      - A summit cross, welded by lightning
      - A scree that never quite stops moving
      - A band of seashells in the cliff
      - An ibex skull wedged in a crack, very high up
      - A pinnacle like a nun, with a rope round its neck
      - An echo that leaves out one word
      - A ledge of edelweiss, and a hat just short of it
      - A vein of quartz like a white road
      - A chain bolted across a gully, to hold the mountain together
      - A bivouac wall, with forty years of names
      - A boulder balanced over the path, propped with twigs
      - A crack that breathes warm air, ringed with ferns
      - A stair of twelve steps, each a metre high
      - A cliff on which your shadow has a halo
      - A notch where the wind plays one low note
      - A plank bridge, with the middle plank propped up beside it
      - A red stain down a cliff, said to be wine
      - A cave mouth that turns out to be paint
      - A chamois path across a wall, a hand wide
      - A stone man with a real hat
      - A tarn that is frozen in summer and open in winter
      - A goat's skeleton on a ledge that no goat could leave
      - A cleft stuffed with walking sticks, left by the cured or the fallen
      - Choughs that will take food from your hand, or your pack
      - A face in the rock that looks like whoever is most tired
      - A rusty anchor, wedged between two boulders
      - A slope of slates that ring like plates
      - A false summit, with a rude word on the cairn
      - A snow patch in the shape of a running hare
      - An arrow painted on the rock, pointing straight up
      - A pulpit of stone, with a congregation of smaller ones
      - A miner's trial hole, with a candle still in the clay
  land-mark-glacier:
    title: Landmarks of the ice
    rows:
      - A stone table on a stalk of ice
      - A blue shaft that swallows a stream with a noise like talk
      - Red snow, which smells of melon
      - A mule, ten metres down, perfectly clear
      - Marker poles, which have drifted into a curve
      - A weathercock sticking out of the ice
      - Towers of ice that fall at about three each afternoon
      - A stripe of black ash, from the last time
      - A swarm of locusts, frozen in flight
      - A single line of barefoot tracks
      - A pool of such blue that it hurts the teeth
      - A tent, pitched on a pillar of ice three metres high
      - A glove, coming out at about a finger a year
      - A stream that has carved a perfect corkscrew
      - A row of dirt cones like a village of moles
      - A groan from underfoot, every hundred paces
      - A ladder across a crack that has since closed
      - An arch of ice, with a rainbow kept in it
      - A forest of stumps, from before the cold
      - Black fleas in millions, hopping on the snow
  land-mark-volcano:
    title: Landmarks of a volcano
    rows:
      - Yellow vents, hot enough to boil an egg
      - A field of black glass that cuts boots
      - A crater with a green lake, steaming

  land-hazard:
    title: Natural hazards
    columns: [Hazard, Ground]
    rows:
      - ["A bog under bright moss. The first to cross must Dodge or sink, and lose one item.", low]
      - ["A bull with the whole place to itself. Herd, or take 1d6 hits and leave.", low]
      - ["Old shafts under the bracken. Search, or someone falls 5 metres.", low]
      - ["Ground wasps. Dodge, or take 1 hit and scatter.", low]
      - ["A gully that floods after rain. Swim, or take 1d3 hits.", low]
      - ["Fog gathers here. Track, or leave by a random side.", any]
      - ["Bad air lies in a hollow. Anyone who rests here must Endure or lose 1d3 IP.", any]
      - ["Stones fall once the sun is on the slope. After noon, Dodge or take 1d6 hits.", high]
      - ["A loaded snow slope. On a shout, Dodge or take 2d6 hits and be buried.", high]
      - ["A cornice that looks like the path. Search, or the leader falls 10 metres.", high]
      - ["Lightning likes this spot. In a storm, those in metal Dodge or take 2d6 hits.", high]
      - ["Wet ice on slabs. Climb, or take 1d3 hits and start again.", high]
      - ["Adders bask all over the path. Search, or the leader treads on one.", low]
      - ["A dead tree is waiting for a noise. Sneak, or it falls for 1d6 hits.", low]
      - ["A forgotten mantrap. Search, or someone takes 1d6 hits and is held.", low]
      - ["The grass is as slick as soap after rain. Dodge, or slide for 1d3 hits.", low]
      - ["Midges. Endure, or nobody gets any rest here.", low]
      - ["The spring here looks sweet. Whoever drinks must Endure or lose a day to cramps.", any]
      - ["A wind that comes in blows. Haul, or lose a hat, a map or a tent.", any]
      - ["Glare. Endure, or be snow-blind until dusk, with every task hard.", high]
      - ["A snow bridge over a stream. The heaviest must Dodge or drop 5 metres.", high]
      - ["Ibex overhead, kicking stones on purpose. Dodge or take 1d3 hits.", high]
  land-burial:
    title: Where treasure is buried
    rows:
      - under the only stone with no moss on it
      - in a barrel, an arm's length down
      - beneath a dog's grave, and the dog
      - where three scratched arrows meet
      - with its last owner
      - under a slab that rings when trodden on
      - in a fox's earth, wrapped in an altar cloth
      - below a rusted spade, left upright
      - in a cheese press, under a bed of nettles
      - at the end of the noon shadow of a split rock
      - in a kettle, whose spout sticks out of the ground
      - under the one molehill that never changes
      - in a boot, and the boot in a coffin
      - a pace from a hole where somebody gave up
  land-leavings:
    title: What lies about a lair
    rows: [other people's things, buckles and buttons, pilgrims' badges, a pedlar's stock, silver cowbells, chewed purses,
      a wedding party's jewellery, spilt tolls, hunting horns, rings with the fingers in, church candlesticks, smuggled lace]
  land-lair:
    title: Signs of a lair
    rows:
      - Tracks lead in from every side
      - The birds have stopped
      - There is a warning on a board, with the end bitten off
      - Someone has dropped a full pack and not come back for it
      - The path makes a wide, well-worn detour
      - A dog's collar lies on the ground, still buckled
      - Offerings have been left on a flat stone
      - You smell it first
      - The bark is gone from every tree, to the same height
      - A cairn has been started, and left at three stones
      - A hat lies on the path, and farther on another
      - The sheep all graze facing one way

  land-unbalanced:
    title: Dealings that are heading somewhere
    rows:
      - "${dealing.from} has dammed the stream above ${dealing.to}. Within a month the dam will be broken by night, and someone drowned."
      - "${dealing.from} has bought up the debts of ${dealing.to}, and will own it by Martinmas."
      - "The young people of ${dealing.to} are slipping off to ${dealing.from}. In a year there will be nobody to get the hay in."
      - "${dealing.from} lifts a cow a week from ${dealing.to}, which has sent for mercenaries. They come in ${words 1d3+3} days, and will not leave."
      - "${dealing.from} is selling ${dealing.to} flour with ergot in it. The dancing will start in a fortnight."
      - "${dealing.from} has stolen the patron saint of ${dealing.to}, and the luck has gone with it. There will be a raid on the feast day."
      - "${dealing.from} is felling the wood that shelters ${dealing.to}. The first heavy snow will bury it."
      - "${dealing.from} has denounced ${dealing.to} for witchcraft. The examiner is ${words 1d3+3} days away, and will burn some of each."
      - "A cough has come to ${dealing.from}, which is hiding it so as to keep trading with ${dealing.to}. Both will have it by the new moon."
      - "${dealing.from} has found silver on land that belongs to ${dealing.to}, and will get it for three goats unless somebody talks."
      - "${dealing.from} has cut a new path that takes travellers round ${dealing.to}, which will turn to robbery by winter."
      - "An heir at ${dealing.from} is secretly married to one at ${dealing.to}. It will show in three months, and there will be knives."
      - "${dealing.from} has lured away the only midwife of ${dealing.to}, where three births are due this month. She will be fetched back by force."
      - "${dealing.from} moves the boundary with ${dealing.to} by a pace each night. It will reach the well by harvest."
      - "${dealing.from} has been leaving food out for wolves on the side towards ${dealing.to}. The first child will go missing in a fortnight."
      - "${dealing.from} has made up a song about ${dealing.to}, and it is very good. There will be murder at the next fair."
      - "${dealing.from} has lent ${dealing.to} seed corn at a rate that nobody there can work out. The bailiffs come in ${words 1d3+3} days."
      - "${dealing.from} has a new preacher, and ${dealing.to} goes over to listen. By Easter it will have given away all that it owns."
  land-balanced:
    title: Dealings that hold
    rows:
      - "${dealing.from} has the only bull and ${dealing.to} the only salt. Each is sure that it is being robbed, and neither dares stop."
      - "${dealing.from} and ${dealing.to} each keep a child of the other's, and spoil it, in case of trouble."
      - "${dealing.from} knows who killed the tax collector, and ${dealing.to} knows where he is buried."
      - "${dealing.from} and ${dealing.to} have been at law over a meadow for sixty years. Neither can afford to win and pay the costs."
      - "${dealing.from} smuggles and ${dealing.to} informs on it, by arrangement. They split the reward."
      - "${dealing.from} pays ${dealing.to} to keep a monster away. It died years ago, as both know, but the payment is a dowry in disguise."
      - "${dealing.from} has the bell and ${dealing.to} the clapper. They meet once a year, armed, to ring it."
      - "${dealing.from} could cut off the water of ${dealing.to}, which could roll rocks on it. They are extremely polite."
      - "${dealing.from} and ${dealing.to} settle everything by a yearly wrestling match. Each has been bribing its own champion to draw."
      - "${dealing.from} buries its dead at ${dealing.to}, which threatens to send them back whenever the rent is late."
      - "One person keeps a household at both ${dealing.from} and ${dealing.to}. Each spouse knows, and likes the free days."
      - "${dealing.from} brews and ${dealing.to} makes the barrels. They have not spoken in years, and trade by leaving things on a rock."
      - "${dealing.from} and ${dealing.to} steal the same goat from each other every month. It keeps the young men busy, and the goat knows the way."
      - "${dealing.from} has the only oven and ${dealing.to} the only yeast. Each has a plan to do without, for next year."
      - "${dealing.from} and ${dealing.to} share one good suit for going to court, and so can never sue each other."
      - "${dealing.from} owes ${dealing.to} a life. It has been offering the same old man for years, and he keeps being sent back."
      - "${dealing.from} and ${dealing.to} have each told the tax collector that they are part of the other. One word would ruin both."
      - "${dealing.from} keeps watch by night and ${dealing.to} by day. Neither remembers for what, or dares be the one to stop."
