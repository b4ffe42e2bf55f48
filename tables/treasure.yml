tables:
  valuable:
    title: Valuables
    dice: d66
    columns: [Find, Nobles, Kg]
    rows:
      11-12: [a set of silver apostle spoons, 4, 0.5]
      13-14: [a prize cowbell on a stitched collar, 5, 6]
      15-16: [a cask of forty-year-old spirit, 8, 20]
      21-22: [a bale of marten pelts, 10, 8]
      23-24: [a box of saffron that must stay dry, 12, 0.5]
      25-26: [a bridal crown of garnets and wire, 14, 1]
      31-32: [a chess set of walrus ivory, 15, 2]
      33-34: [a smoky crystal as long as an arm, 18, 12]
      35-36: [a bishop's cope with a knife hole, 20, 4]
      41-42: [a window of painted glass, 24, 15]
      43-44: [a book of hours with rude margins, 25, 1]
      45-46: [a drinking horn bound in gold, 28, 2]
      51-52: [a tapestry of a hunt gone wrong, 30, 25]
      53-54: [a table clock that strikes loudly, 35, 6]
      55-56: [a bar of silver with Erminelin's stamp, 40, 2]
      61-62: [a saint's jaw in a jewelled case, 50, 3]
      63-64: [a gold torc from a bog, 60, 0.5]
      65-66: [a ruby that three families claim, 100, 0]
  hoard-place:
    title: Where it is kept
    rows:
      - under the hearthstone
      - in plain sight beyond a drop
      - frozen into a block of ice
      - inside a hollow cheese
      - on the body of the last thief
      - in a locked chest too wide for the door
  great-treasure:
    title: Great treasures
    columns: [Treasure, Nobles, Kg, The trouble]
    rows:
      - [the silver cradle of Erminelin, "2,000", 100, It cries when it is not being rocked.]
      - [a crystal as tall as a man, "1,200", 150, One fall will shatter it.]
      - [the lost bell of Crannock, "1,000", 200, It lies under ten metres of lake.]
      - [a saint in a coffin of amber, "1,500", 250, Pilgrims gather wherever it rests.]
      - [the throne of the seven courts, "3,000", 300, Whichever court gets it will claim the other six.]
      - [a fallen star, "2,500", 350, "Iron clings to it, and it is still hot."]
records:
  relic:
    title: Relics
    fields:
      name: {type: text, label: Relic}
      effect: {type: text, label: What it does}
      throw: {type: text, label: d66}
    rows:
      - [the Drover's Plaid, "Lie still under it, and you are a boulder to all who look. Dogs are not fooled.", 11–13]
      - [the Second Arrow, "It cannot miss, provided that your last shot did. It must be fetched back.", 14–16]
      - [the Widow's Lantern, "It needs no oil, and shows the footprints of everyone who has died nearby.", 21–23]
      - [the Oath Stone, "Whoever swears on it and breaks their word has no HP until they make amends.", 24–26]
      - [the Chamois Boots, "You need never roll to Climb rock. You cannot sleep under a roof.", 31–33]
      - [the Thaw, "A sword that deals 1d6+2, is always warm and cuts ice like butter. Snow slopes let go above it.", 34–36]
      - [the Bottomless Pail, "It gives milk for six each dawn. Somewhere a farmer wants to know why his cow is dry.", 41–43]
      - [the Long Horn, "Blow it, and one person you name hears ten words, wherever they are. It is three metres long.", 44–46]
      - [the Knocker's Tithe, "A coin that returns to your purse at midnight, bringing one of its new neighbours.", 51–53]
      - [the Hermit's Door, "A door knocker. Hold it to any cliff and knock, and there is a dry cell behind until dawn.", 54–56]
      - [the Sleeping Banner, "When it is unfurled, all who see it must Resist or sleep for a turn. So must the bearer.", 61–63]
      - [the Winter Jar, "It holds one blizzard, and can be filled again by someone standing on a summit in another.", 64–66]
generators:
  hoard:
    title: Hoard
    description: The treasure in the lair of a monster of this danger, from 1 to 4.
    parameters:
      danger: 2
    fields:
      coins: ${2d6 * danger * danger}
      finds:
        for: danger different valuable
        as: find
        text: ${find.find} (${find.nobles} nobles)
      wonder:
        if: 1d6 <= danger
        text: ${relic}
      place: ${hoard-place}
    text: >-
      ${capitalise place} are coins worth ${coins} nobles. Close by: ${finds}.${if wonder then " There is also a relic, **${wonder.name}**. ${wonder.effect}"}
