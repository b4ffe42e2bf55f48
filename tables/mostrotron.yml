# Eighteen short rows each, so that the seven tables stand side by side in the One Page Monster Manual.
tables:
  monster-body:
    title: Body
    dice: d66
    rows:
      11-12: goat
      13-14: toad
      15-16: heron
      21-22: eel
      23-24: badger
      25-26: moth
      31-32: crone
      33-34: stag
      35-36: snail
      41-42: owl
      43-44: beetle
      45-46: hound
      51-52: monk
      53-54: crayfish
      55-56: bat
      61-62: stump
      63-64: lynx
      65-66: worm
  monster-attack:
    title: Attack
    dice: d66
    rows:
      11-12: corkscrew horns
      13-14: a barbed tongue
      15-16: a shearing beak
      21-22: crushing coils
      23-24: iron fingernails
      25-26: a sting in the tail
      31-32: a stolen scythe
      33-34: antlers of ice
      35-36: scalding spit
      41-42: a second mouth
      43-44: a bell on a chain
      45-46: human teeth
      51-52: strangling hair
      53-54: one great pincer
      55-56: a splitting shriek
      61-62: thorny arms
      63-64: flint hooves
      65-66: a spray of quills
  monster-defence:
    title: Defence
    dice: d66
    columns: [Covering, Armour]
    rows:
      11-12: [bare pink skin, 0]
      13-14: [grave linen, 0]
      15-16: [sooty feathers, 0]
      21-22: [cold slime, 0]
      23-24: [its own fog, 0]
      25-26: [pale mould, 0]
      31-32: [matted wool, 1]
      33-34: [birch bark, 1]
      35-36: [dried mud, 1]
      41-42: [stitched hides, 1]
      43-44: [warts, 1]
      45-46: [wet thatch, 1]
      51-52: [old coins, 2]
      53-54: [knuckle bones, 2]
      55-56: [roof slates, 2]
      61-62: [green scales, 2]
      63-64: [black glass, 3]
      65-66: [granite, 3]
  monster-power:
    title: Power
    dice: d66
    rows:
      11-12: Flies, or hangs in the air as if from a hook.
      13-14: Swims through earth and snow as through water.
      15-16: Calls for help in the voice of someone you love.
      21-22: If it injures, Endure or lose 1d6 more IP to venom.
      23-24: Meet its eye, and Resist or stand still for a round.
      25-26: Regains 1 IP a round until its head is off.
      31-32: Cannot be seen while it keeps still.
      33-34: Once a fight, breathes fire. Dodge or take its damage.
      35-36: Whoever it beats must Haul free or be carried off.
      41-42: Iron that touches it is rust by morning.
      43-44: Every flame within 20 metres of it goes out.
      45-46: Takes the shape of the last thing that it ate.
      51-52: Splits in two when wounded, sharing its IP.
      53-54: Sings. All who hear must Resist or walk towards it.
      55-56: If it injures, Resist or forget the past day.
      61-62: Steps into one shadow and out of another.
      63-64: Beasts obey it, your own mule among them.
      65-66: Bursts when slain. All near it Dodge or take 1d6.
  monster-motive:
    title: Motive
    dice: d66
    rows:
      11-12: to feed its young
      13-14: to get its egg back
      15-16: to sleep in peace
      21-22: to be worshipped
      23-24: to finish a collection
      25-26: to be human again
      31-32: to keep a door shut
      33-34: to find a mate
      35-36: to be rid of a thorn
      41-42: to get warm
      43-44: to avenge its mother
      45-46: to be given a name
      51-52: to collect an old rent
      53-54: to please its maker
      55-56: to hear music
      61-62: to escape a worse thing
      63-64: to win a wager
      65-66: to be properly buried
  monster-weakness:
    title: Weakness
    dice: d66
    rows:
      11-12: salt
      13-14: cowbells
      15-16: its own reflection
      21-22: running water
      23-24: rowan wood
      25-26: direct sunlight
      31-32: silver
      33-34: strong drink
      35-36: being laughed at
      41-42: juniper smoke
      43-44: a cock's crow
      45-46: riddles
      51-52: fresh bread
      53-54: red thread
      55-56: things to count
      61-62: a lullaby
      63-64: its own blood
      65-66: good manners
  monster-epithet:
    title: Name
    dice: d66
    rows:
      11-12: gallows
      13-14: midnight
      15-16: weeping
      21-22: bog
      23-24: scree
      25-26: chimney
      31-32: churchyard
      33-34: whistling
      35-36: winter
      41-42: cellar
      43-44: widow's
      45-46: thunder
      51-52: hollow
      53-54: grinning
      55-56: peat
      61-62: cinder
      63-64: beggar's
      65-66: tarn
generators:
  mostrotron:
    title: The Mostrotron
    description: A new monster, with every figure worked out from the guidelines.
    parameters:
      level: ${highest (0, 1d6 - 3)}
    fields:
      body: ${monster-body}
      name: ${monster-epithet} ${body}
      size: ${sizes}
      temper: ${tempers}
      defence: ${monster-defence}
      attack: ${monster-attack}
      power: ${monster-power}
      motive: ${monster-motive}
      weakness: ${monster-weakness}
      fc: {text: "${size.fc + temper.bonus + level / 2}", label: FC}
      hp: {text: "${3 * level}", label: HP}
      ip: {text: "${size.ip}", label: IP}
      armour: ${defence.armour}
      damage: ${size.damage}
      morale: ${temper.bonus}
      number: ${if level > 0 then 1 else roll size.number}
    text: |
      **${title name}.** ${capitalise a temper} thing like ${a body}, as big as ${size.like} and covered in ${defence.covering}. It attacks with ${attack}, and wants ${motive}. *Power:* ${power} *Weakness:* ${weakness}.

      *${capitalise size.name}, level ${level}. FC ${fc}, ${if hp > 0 then "HP ${hp}, "}IP ${ip}, armour ${armour}, damage ${damage}, morale +${morale}. Number met: ${number}.*
