tables:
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
