tables:
  mol-danger:
    title: Danger in a dead end
    description: Each follows the name of the loot.
    secret: true
    rows:
      - under a sleeping ${theme.beast}
      - on a plate that drops the roof (Dodge or 1d6 hits)
      - at the bottom of a 5-metre shaft
      - in a box with a needle in the catch (Tinker or 1d3 IP)
      - tied to a bell that calls a wandering monster
      - in the lap of ${a theme.minion}, who is keeping very still
      - beyond a rotten floor (Dodge or fall 5 metres)
      - in a hollow full of bad air (Endure or 1d3 IP)
      - in front of a cocked crossbow (Dodge or 1d6 hits)
      - wedged under the only pit prop (2d6 hits if pulled)
      - in a statue's jaws, which close (Dodge or 1d6 hits)
      - coated in mould (Endure, or cough loudly for an hour)
      - behind a grate that drops to trap the taker (Haul)
      - in a scalding pool (1d3 hits to reach in)
      - on a ledge 10 metres up (Climb)
      - with its owner's curse (Resist, or no HP until dawn)
      - left as bait by two ${plural theme.minion}
      - in a crack that takes an arm and keeps it (Haul)
      - on a greased slope above spikes (Climb or 1d6 hits)
      - among hornets (1d3 hits, and flee)
      - frozen into ice that holds back a flood (Swim or 1d6 hits)
      - under a balanced boulder (Tinker or 1d6 hits)
      - in a noose that hoists the taker (Dodge)
      - down a drain where ${a theme.beast} is stuck
      - in a jar that screams when opened
      - on a floor of broken glass (1 hit each way)
      - in a coffin with a spring lid (Dodge or be shut in)
      - hung over quicklime (Climb or 1d6 hits)
      - in an oven that lights when entered (Dodge or 1d6 hits)
      - beside a mirror (Resist or stare for a turn)
      - in a sump 3 metres deep (Swim)
      - under a net weighted with anvils (Dodge or 1d6 hits)
      - smeared with a scent that draws ${plural theme.beast}
      - on a thread that tips a pot of lamp oil (1d3 hits a round)
      - in mud that swallows the burdened (Haul)
      - gripped by a corpse with a catching rash (Endure or 1 IP a day)
      - inside a turning millwheel (Dodge or 1d6 hits)
      - past a gust that puts out every light
      - behind a pane that holds back sand (Dodge or be buried)
      - on the end of a see-saw over a pit (Dodge or fall 5 metres)
      - in a nest of fish hooks (Tinker or 1d3 hits)
      - being fought over by two ${plural theme.beast}
      - up a chimney of loose bricks (Climb or 1d3 hits)
      - on a pedestal that sinks and shuts the way for an hour
      - under icicles that fall at a word (Sneak or 1d6 hits)
      - in the teeth of a mantrap (Tinker or 1d6 hits)
      - at the end of a crawl that narrows (Haul, or stick for a turn)
      - among puffballs (Endure, or see things for a turn)
  mol-horror:
    title: Extremely nasty rooms
    secret: true
    rows:
      - Green gas fills the room, and follows whoever opens it. Endure each round or lose 1d6 IP. Every buckle nearby is corroded.
      - The floor is a skin on a lake of acid. Dodge or take 3d6 hits. Half a ladder lies at the edge.
      - A lindworm is coiled here, too big now for the doors. Its snoring can be heard two rooms off.
      - Everything here is bleached white. After one round, so is any visitor, for 2d6 hits and all their written words.
      - The ceiling comes down in two rounds, for 4d6 hits. The things on the floor are all very flat.
      - A star-spawn is halfway through the wall, and gains a hand's breadth whenever it is looked at.
      - Violet fumes turn flesh to glass. Endure or lose a limb's use for good. There are some lifelike ornaments.
      - The air takes fire from any breath. Hold it (Endure) or take 3d6 hits. The walls are glazed.
  mol-wonder:
    title: Strange rooms
    secret: true
    rows:
      - Down is towards the north wall, where the furniture is.
      - A cold flame burns on a skull, which answers one question for each lie that it is told.
      - Metal floats here. Anyone in mail is on the ceiling.
      - It is yesterday in this room. Wounds taken today are gone until one leaves.
      - A pool of quicksilver shows the room that the gazer most fears.
      - A tiny city covers the floor, and sends out an embassy.
      - Whoever speaks here swaps voices with the last who did.
      - A tree of grey crystal grows one perfect copy of whatever is hung on it, once.
  mol-purse:
    title: Where a hub keeps its money
    secret: true
    rows: [a strongbox, a locked drawer, a jar marked FINES, a sock on a nail, a hollow stool, a collecting tin, an old boot,
      a niche behind a picture, a bucket with a false bottom, a sewn-up cushion, a chained coffer, a cold stove]
  mol-key:
    title: Keys
    secret: true
    rows: [brass, bone, iron, glass, horn, tin, copper, slate, oak, silver, lead, jet, bent, rusty, tiny, huge, red, twisted, sticky, double]
  mol-key-place:
    title: Where a key is hidden
    secret: true
    rows: [under a flagstone, on a high ledge, in a crack, in an old boot, behind a loose brick, in a candle, down a drain,
      in a bird's nest, inside a stale loaf, in a heap of ash]
  mol-trap:
    title: Trapped passages
    secret: true
    rows:
      - a pit, Dodge or 1d6 hits
      - darts, Dodge or 1d3 hits
      - a tripwire and a gong
      - a falling block, Dodge or 2d6 hits
      - sleeping gas, Endure
      - a snare, Dodge or hang
      - a scythe, Dodge or 1d6 hits
      - a gate that drops behind, Haul
      - a jet of flame, Dodge or 1d6 hits
      - a flood of gravel, Haul or lose a turn
  mol-entrance:
    title: Ways in
    rows: [a stair under a cowshed, a dry well, a door behind a waterfall, a hollow larch, a fresh landslip, a tomb with a draught,
      a chimney in a meadow, a culvert under the road]
  mol-doing:
    title: What a wandering monster is doing
    secret: true
    rows: [dragging something heavy, following your trail, lost, running from something worse, looking for a key, asleep across the way,
      hurt and wary, going round in circles, listening at a wall, coming back with a prize, lying in wait, making a dreadful noise]
