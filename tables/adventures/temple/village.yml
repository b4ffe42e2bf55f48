# The village where play begins. Every plot may use its one inn, its chapel, its churchyard and its well, and any sort of
# person may live there, so these rows take none of that away.
records:
  temple-villages:
    title: The last village
    fields: {seen: text, truth: secret text}
    rows:
      - seen: No window faces the mountain.
        truth: There used to be some, and the outlines show under the limewash.
      - seen: Ash is swept from the doorsteps each morning, into neat grey heaps.
        truth: Every heap is looked through first, for teeth.
        facts: not folly
      - seen: The houses are built of black lava, and every door is painted a bright colour.
        truth: It is so that they can be found when they are dug for.
      - seen: Warm water runs down the street in a stone gutter, and figs ripen beside it.
        truth: It is a hand warmer than it was last year.
      - seen: Every roof has a rope hanging from it, knotted for climbing.
        truth: Children are drilled in going up at the sound of a horn, and nobody has told them why.
      - seen: The lanes are so narrow that neighbours pass things across from bed.
        truth: Nothing said above a whisper is private.
      - seen: A row of carts stands at the lower end, loaded and pointing downhill.
        truth: Some have stood so long that they have taken root.
        facts: not dread
      - seen: Small shoes hang from the rowan by the well, one to a branch.
        truth: Each is for a child who went up the hill, and they are polished every year.
        facts: not folly
      - seen: Seashells are set in the mortar of every wall.
        truth: The builders did not put them there.
      - seen: The people speak softly, and have tied rags round the cowbells.
        truth: They are trying not to wake anything.
      - seen: Terraces of barley go up from it like stairs, the richest in the Uplands.
        truth: The soil is why they stay, and they know what it is made of.
      - seen: A second, older village lies under this one, and its attics serve as cellars.
        truth: Some of the beds down there are still occupied.
        facts: not folly
      - seen: Steam comes up between the cobbles, and cats lie along the cracks.
        truth: When the cats move, so does everyone else.
      - seen: The chapel has a new bell, a new roof and very few worshippers.
        truth: A benefactor paid for it all, in wet coin.
      - seen: At dusk the whole hillside glows a faint green, and people sit out to watch.
        truth: The old can read by it, and what they read is not always what was written.
      - seen: A board by the inn shows the height of the smoke, from Mild to Run.
        truth: The pointer was nailed at Mild by the innkeeper.
        facts: folly
      - seen: It is a plain, well-kept place of dairymen and sawyers.
        truth: They pay their debts, and would like to be left alone.
      - seen: Each house has one chair more than it has people.
        truth: It is considered rude to sit in it, or to ask.
        facts: not folly
      - seen: The churchyard wall has been raised three times, and has glass along the top.
        truth: The glass slopes inwards.
        facts: not folly
      - seen: Swallows stay here all winter, for the warmth, and nest indoors.
        truth: They all left last week.
