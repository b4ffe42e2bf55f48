# What a hex is called, and what is in it when the die gives no place. The Mondotron's chapter prints these, so each has a real die.
# A row may come up anywhere on its ground, so it names no river, road or monster that the map and its key might lack.
tables:
  land-word:
    title: First words
    dice: d100
    rows: [Alder, Anvil, Ash, Badger, Beggar's, Bell, Birch, Bishop's, Bleak, Bride's, Butter, Candle, Chough, Cinder,
      Cold, Crooked, Crow, Cuckoo, Drover's, Dun, Echo, Elder, Far, Flint, Fool's, Fox, Friday, Gallows, Gentian,
      Gloam, Goat, Grey, Hag's, Hare, Harrow, Hazel, Hermit's, Heron, High, Hunger, Ibex, Idle, Iron, Ivy, Juniper,
      Kettle, Lammas, Lantern, Larch, Lark, Long, Lost, Marmot, Midnight, Miser's, Mist, Moon, Mutton, Nettle, Nun's,
      Orphan's, Otter, Owl, Parson's, Penny, Piper's, Plague, Psalm, Quarrel, Raven, Reaper's, Red, Rook, Rowan,
      Saint's, Salt, Sexton's, Shiver, Silver, Sisters, Sloe, Sorrow, Still, Swift, Tallow, Thistle, Thunder,
      Tinker's, Tithe, Under, Vesper, Wake, Weasel, Whey, Whistle, White, Widow's, Winter, Wren, Yule]
  land-ending:
    title: Second words
    dice: d8
    columns: [Valley, Forest, Hills, Mountains, Glacier]
    rows:
      - [Meadow, Wood, Alp, Horn, Ice]
      - [Haugh, Shaw, Brae, Crag, Firn]
      - [Bottom, Pines, Knowe, Stock, Snows]
      - [Lea, Thicket, Fell, Tooth, Tongue]
      - [Strath, Holt, Law, Scar, Icefall]
      - [Mead, Chase, Moor, Pike, Drift]
      - [Holm, Firs, Rigg, Corrie, Blue]
      - [Acre, Hanger, Bank, Spitz, Shelf]
  # Its columns by the name of the terrain, for ${[land-${hex.terrain}]}.
  land-valley: ["${land-ending.valley}"]
  land-forest: ["${land-ending.forest}"]
  land-hills: ["${land-ending.hills}"]
  land-mountains: ["${land-ending.mountains}"]
  land-glacier: ["${land-ending.glacier}"]
  land-volcano: [Cone, Cauldron, Chimney]
  land-volcano-name:
    title: Volcanoes
    rows: [Mount Tinder, Old Reekie, Piz Fumo, Ben Brimstone, Glutstock, Saint Agatha's Stove, Aschenhorn,
      Old Grumbler, Piz Infiern, Ben Smoor, Rauchberg, Mount Perdition, Black Kettle, Schwefelhorn, Auld Clootie,
      Monte Sordo]
  land-village-start:
    title: A village’s name begins
    dice: d20
    rows: [Ober, Unter, Inver, Kirk, Alten, Glen, Nieder, Bal, Hinter, Aber, Wasser, Strath, Kalt, Dal, Finster, Auch,
      Schwarz, Kil, Hoch, Drum]
  land-village-end:
    title: And it ends
    dice: d20
    rows: [matt, wald, egg, bach, brig, moos, ried, lochy, garry, stalden, wyl, muir, gaden, darroch, tobel, firth,
      brunn, more, tal, ross]

  land-obstacle:
    title: Crossing an obstacle
    dice: d6
    columns: [River, Ridge]
    rows:
      1-3: [Dodge or take 1 hit, Dodge or take 1 hit]
      4-5: [Swim or take 1d6 hits, Climb or take 1d3 hits]
      6: [Swim or take 1d6 hits, Climb or take 2d6 hits]

  land-mark-valley:
    title: Landmarks of the valley floor
    dice: d66
    rows:
      - A boulder as big as a barn, with a hayfield on top
      - A gibbet, with fresh flowers at its foot
      - A milestone that gives the distance to the sea, in days
      - A row of poplars, planted one for each son
      - Hay racks in rows, like an army in the mist
      - Six small graves and a large one, all of one date
      - A pear tree hung with babies' shoes
      - A water trough carved from a stone coffin
      - A lime tree with a bench round it, loud with bees
      - A scarecrow in a very good coat
      - A burnt barn, with the bar still across its doors
      - Nine beehives, each painted with a sin
      - A ring of darker grass that no cow will enter
      - A wayside saint whose face has been rubbed away
      - A wooden aqueduct, dripping on the path
      - A stone pen where stray cattle are held
      - A gate, locked, with no wall on either side
      - A walled field that is ploughed and never sown
      - A warm pond full of fat, idle trout
      - A plough left in mid-furrow, with a birch through it
      - A plague stone, with coins in a hollow of vinegar
      - A flood mark on a post, well above your head
      - White narcissi, as far as you can see
      - Flax spread to rot, which can be smelt a hex away
      - A field of poppies in the shape of a regiment
      - A cradle on a gatepost, weathered grey
      - A barn with a tree growing through a cart inside it
      - A stone barn on a knoll, with a stork's nest
      - A millstone lying where it rolled, and the gap in the hedge
      - A scythe hung in an oak, for one who never came back
      - A horseshoe as wide as a table, half sunk in the turf
      - A walnut tree with a different owner's mark on each bough
      - Cattle standing in a ring, all facing inwards
      - A ditch full of frogs, which stop when you do
      - A sunken lane, roofed with hazel
      - Bleaching linen, pegged out over half an acre
  land-mark-forest:
    title: Landmarks of the forest
    dice: d66
    rows:
      - A swathe of trunks, all snapped at the same height
      - A yew so old that it has become a ring of yews
      - A charcoal mound, still warm, with nobody by
      - Rag dolls, nailed to the trunks at a child's height
      - An oak that has half swallowed a sword
      - A timber chute, good for one fast descent
      - A pit with sharpened stakes, and one shoe
      - Anthills as tall as a child
      - A clearing where every stump has a face cut in it
      - Beeches like the nave of a church
      - Two sets of antlers, locked, with the skulls attached
      - Grey lichen hanging to the ground like washing
      - A mile of dead firs, standing, with no birds
      - A pine struck so often that it has a lightning shrine
      - Wild raspberries, over the outline of a street
      - A felled trunk as high as a wall
      - A hunter's ladder going up to nothing
      - A noose, grown into its branch
      - A spring that turns twigs to stone
      - Pots tied to the larches, filling with resin
      - Bluebells round a roofless hut
      - A dell where the frost never lifts
      - A ring of firs planted so close that nothing has been inside
      - A place where every tree leans away from one stump
      - A woodcutter's axe, thirty years up the trunk it was left in
      - A path of white pebbles, giving out
      - A forester's mark, cut fresh over a much older one
      - Toadstools in a straight line, due north
      - Deer skulls on poles, all facing north
      - A stag's rubbing tree, polished like furniture
      - A patch of burnt ground, in the shape of a sleeper
      - A mossy cross to a woodcutter, aged twelve
      - A glade where somebody mows, and nobody grazes
      - An iron gate grown into two oaks, and ajar
      - A clearing of foxgloves, where a fire went through
      - A bank of wild garlic that makes your eyes run
  land-mark-hills:
    title: Landmarks of the hills
    dice: d66
    rows:
      - A cairn to which everyone adds a stone, and nobody knows why
      - Three rings of turf rampart, one inside another
      - A horse cut in the turf, with too many legs
      - A shepherd's crook, upright in a heap of stones
      - A split alphorn, in which wrens are nesting
      - Terraces where somebody once tried vines
      - Forty sheep, dead in a line, with no mark on them
      - A salt lick worn into the shape of a chair
      - A dew pond, perfectly round
      - A tarn that reflects a different summit
      - A dry-stone wall going straight up a cliff
      - The hearths of a village that was cleared for sheep
      - A marmot town, with sentries
      - Curlews, crying over cotton grass
      - A rocking stone that a child can move
      - A sheepfold full of snow, in any month
      - A lone rowan, hung with red thread
      - A thorn tree bent flat and pointing the way
      - A slab covered in cup marks, each with milk in it
      - A lime kiln, cold, with ferns in its mouth
      - A beacon basket, with an eagle's nest for kindling
      - A peat cutting, with a braid of hair in its face
      - Bilberries, and purple handprints on the rocks
      - A line of old pits, where someone followed a dream
      - A bench where an old man used to watch for the drovers
      - A ruined shieling where rhubarb has taken over
      - Larks, so high that the sky itself seems to sing
      - A battle cairn, with the two sides' accounts on opposite faces
      - A gully full of cowbells, with no cows
      - A line of white stones, laid to guide a coffin
      - Grass combed flat in a spiral
      - A black tarn that nothing drinks from
      - A butter churn lashed to a little waterwheel
      - A slope of gentians, so blue that it looks like a tarn
      - A long grey scar where the hillside let go
      - A wind harp made from a ram's horns
  land-mark-mountains:
    title: Landmarks of the mountains
    dice: d66
    rows:
      - A hole right through the peak, which the sun finds at noon
      - A rope hanging down a cliff, cut at the lower end
      - Iron rungs going up a wall, and stopping
      - A waterfall that blows away before it lands
      - Twin spires, which hold the sun after dusk
      - A slab printed with three-toed tracks
      - A summit cross, welded by lightning
      - A wall of black rock, streaming with water
      - A scree that never quite stops moving
      - A band of seashells in the cliff
      - A ledge where someone sat down to wait, years ago
      - An ibex skull wedged in a crack, very high up
      - An echo that leaves out one word
      - An iron box holding a candle and dry tinder
      - A vein of quartz like a white road
      - A bivouac wall, with forty years of names
      - A red stain down a cliff, wet in any weather
      - A crack that breathes warm air, ringed with ferns
      - A stair of twelve steps, each a metre high
      - A cirque so still that you hear your own blood
      - A cliff on which your shadow has a halo
      - A notch where the wind plays one low note
      - Seven crosses, roped together
      - A chamois path across a wall, a hand wide
      - A tarn that is frozen in summer and open in winter
      - A stone man, built to be seen in fog
      - A goat's skeleton on a ledge that no goat could leave
      - A cleft stuffed with walking sticks, left by the cured or the fallen
      - A last dwarf pine, older than any village
      - A face in the rock that looks like whoever is most tired
      - A rusty anchor, wedged between two boulders
      - A cave mouth, walled up from the inside
      - A slope of slates that ring like plates
      - A snow patch in the shape of a running hare
      - A saddle from which you can see the plains
      - A miner's trial hole, with a candle still in the clay
  land-mark-glacier:
    title: Landmarks of the ice
    dice: d20
    rows:
      - A stone table on a stalk of ice
      - Red snow, in a long smear
      - A blue shaft that swallows a stream with a noise like talk
      - A mule, ten metres down, perfectly clear
      - A young man in the ice, in his grandfather's fashions
      - Marker poles, which have drifted into a curve
      - A weathercock sticking out of the ice
      - Towers of ice that fall at about three each afternoon
      - A blue cave, ringing with drips
      - A stripe of black ash, from the last time
      - A swarm of locusts, frozen in flight
      - A ridge of rubble, as straight as a wall
      - A single line of barefoot tracks
      - A pool of such blue that it hurts the teeth
      - A bell, tolling somewhere far below
      - A tent, pitched on a pillar of ice three metres high
      - A groan from underfoot, every hundred paces
      - A ladder across a crack that has since closed
      - A plain of wind-carved snow, like a stopped sea
      - A forest of stumps, from before the cold
  land-mark-volcano:
    title: Landmarks of a volcano
    rows:
      - Yellow vents, hot enough to boil an egg
      - A field of black glass that cuts boots
      - A crater with a green lake, steaming

  land-hazard:
    title: Natural hazards
    dice: d20
    columns: [Hazard, Ground]
    rows:
      - ["A bog under bright moss. The first to cross must Dodge or sink, and lose one item.", low]
      - ["Old shafts under the bracken. Search, or someone falls 5 metres.", low]
      - ["Ground wasps. Dodge, or take 1 hit and scatter.", low]
      - ["A gully that floods after rain. Swim, or take 1d3 hits.", low]
      - ["A dead tree leans over the way. Sneak, or it falls for 1d6 hits.", low]
      - ["A forgotten mantrap. Search, or someone takes 1d6 hits and is held.", low]
      - ["The grass is as slick as soap after rain. Dodge, or slide for 1d3 hits.", low]
      - ["Midges. Endure, or nobody gets any rest here.", low]
      - ["Fog gathers here. Track, or leave by a random side.", any]
      - ["Bad air lies in a hollow. Anyone who rests here must Endure or lose 1d3 IP.", any]
      - ["The spring here looks sweet. Whoever drinks must Endure or lose a day to cramps.", any]
      - ["A wind that comes in blows. Haul, or lose a hat, a map or a tent.", any]
      - ["Stones fall once the sun is on the slope. After noon, Dodge or take 1d6 hits.", high]
      - ["A loaded snow slope. On a shout, Dodge or take 2d6 hits and be buried.", high]
      - ["A cornice that looks like the path. Search, or the leader falls 10 metres.", high]
      - ["The rocks are glazed by lightning. In a storm, those in metal Dodge or take 2d6 hits.", high]
      - ["Wet ice on slabs. Climb, or take 1d3 hits and start again.", high]
      - ["Glare. Endure, or be snow-blind until dusk, with every task hard.", high]
      - ["A snow bridge over a hollow. The heaviest must Dodge or drop 5 metres.", high]
      - ["Loose slabs shift underfoot. Dodge or take 1d3 hits.", high]
  land-burial:
    title: Where treasure is buried
    dice: d12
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
      - a pace from a hole where somebody gave up
  land-leavings:
    title: What lies about a lair
    dice: d12
    rows: [other people's things, buckles and buttons, pilgrims' badges, a pedlar's stock, silver cowbells,
      chewed purses, a wedding party's jewellery, spilt tolls, hunting horns, rings with the fingers in,
      church candlesticks, smuggled lace]
  land-lair:
    title: Signs of a lair
    dice: d12
    rows:
      - Tracks lead in from every side
      - The birds have stopped
      - Something has been dragged this way, and held on to the grass
      - Someone has dropped a full pack and not come back for it
      - The path makes a wide, well-worn detour
      - A dog's collar lies on the ground, still buckled
      - Offerings have been left on a flat stone
      - You smell it first
      - Bones lie about, cracked for the marrow
      - A cairn has been started, and left at three stones
      - A hat lies on the path, and farther on another
      - Crows wait in a row, and will not go nearer
