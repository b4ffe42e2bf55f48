records:
  traditions:
    title: Traditions
    fields: {name: text, focus: text, verbs: list, nouns: list}
    rows:
      - [witch, a knotted cord, [Bind, Mend, Shape], [Beast, Body, Mind]]
      - [delver, a small hammer, [Break, Call, Shape], [Fire, Metal, Stone]]
      - [bellringer, a handbell, [Call, Sense, Ward], [Body, Dead, Weather]]
  effects:
    fields: {name: text, cost: integer}
    rows: [[minor, 0], [major, 2], [mighty, 6]]
  ranges:
    fields: {name: text, cost: integer, words: text}
    rows: [[touch, 0, at a touch], [near, 1, within 20 metres], [sight, 2, as far off as you can see]]
  durations:
    fields: {name: text, cost: integer}
    rows: [[brief, 0], [until dawn, 1], [a month, 2], [for good, 3]]
  targets:
    fields: {name: text, cost: integer, words: text}
    rows: [[one, 0, one creature or thing], [several, 1, six targets or one room], [a crowd, 2, a hundred targets or one field]]
  families:
    title: Families of spells
    fields:
      name: {type: text, label: Family}
      tradition: {refers_to: traditions}
      minor: text
      major: text
      mighty: text
      instant: {type: list, optional: true, refers_to: effects}   # over at once, so always brief
    rows:
      - [Bind Beast, witch, Hold it still, Make it obey, Make it love you]
      - [Bind Body, witch, Numb a limb, Hold someone rigid, Stop a heart, [mighty]]
      - [Bind Mind, witch, Make drowsy, Put to sleep, Enforce an oath]
      - [Mend Beast, witch, Heal 1d6 IP, Cure a murrain, "Revive it, if still warm", [minor, major, mighty]]
      - [Mend Body, witch, Heal 1d6 IP, "Heal 2d6 IP, or cure a poison", Undo a lasting wound, [minor, major, mighty]]
      - [Mend Mind, witch, Calm a fear, Lift an enchantment, Cure madness, [minor, major, mighty]]
      - [Shape Beast, witch, Change its coat, Give it speech, Turn it into another]
      - [Shape Body, witch, Change a face, Give gills or claws, Turn into a beast]
      - [Shape Mind, witch, Stir a mood, Show what is not there, Rewrite a memory]
      - [Break Fire, delver, Put out torches, Make flame harmless, Chill lava, [minor]]
      - [Break Metal, delver, Snap a lock, Shatter a weapon, Burst a portcullis, [minor, major, mighty]]
      - [Break Stone, delver, Split a flagstone, Breach a wall, Bring down a cliff, [minor, major, mighty]]
      - [Call Fire, delver, "A light, or 1d6 hits", A blast of 2d6, An inferno of 4d6, [major, mighty]]
      - [Call Metal, delver, Feel where it lies, Pull it to your hand, Draw ore from rock, [major, mighty]]
      - [Call Stone, delver, Fling a rock for 1d6, Raise a wall, Wake a stone warden, [minor]]
      - [Shape Fire, delver, Steer smoke, Make a blaze walk, Turn a lava flow]
      - [Shape Metal, delver, Mend or sharpen, Work it like clay, Make lead seem gold, [minor]]
      - [Shape Stone, delver, Press handholds, Open a doorway, Throw a bridge]
      - [Call Body, bellringer, Restore 1d6 HP, Drag it to you, Fetch it through walls, [minor, major, mighty]]
      - [Call Dead, bellringer, Ask one question, Make a corpse walk, Undo today's death, [minor]]
      - [Call Weather, bellringer, A mist or breeze, "A gale, or a 2d6 bolt", A blizzard, [major]]
      - [Sense Body, bellringer, Find the living, See through its eyes, Find it anywhere]
      - [Sense Dead, bellringer, Feel them near, See how they died, Know all they knew, [major]]
      - [Sense Weather, bellringer, Know tomorrow's, See through fog, Hear the wind's news, [minor]]
      - [Ward Body, bellringer, Absorb 1d6 hits, Absorb 2d6 hits, Absorb 4d6 hits]
      - [Ward Dead, bellringer, Hold them back, Drive them off, Lay them for ever, [mighty]]
      - [Ward Weather, bellringer, Keep warm and dry, Still a storm, Turn an avalanche, [mighty]]
  spells:
    title: Spells
    fields:
      name: text
      tradition: {refers_to: traditions}
      family: {refers_to: families}
      magnitude: {type: integer, min: 1}
      effect: {refers_to: effects}
      range: {refers_to: ranges}
      duration: {refers_to: durations}
      target: {refers_to: targets}
      does: text
      price: optional text   # what the spell costs its caster, besides breath
    rules:
      - require: magnitude = max(1, effect.cost + range.cost + duration.cost + target.cost)
        message: ${name} has magnitude ${magnitude}, which is not the sum of its four costs
        hint: write "magnitude" as ${max(1, effect.cost + range.cost + duration.cost + target.cost)}
      - require: family.tradition = tradition
        message: a ${tradition} cannot cast ${family}
    rows:
      - name: Spit and Cobweb
        tradition: witch
        family: Mend Body
        magnitude: 1
        effect: minor
        range: touch
        duration: brief
        target: one
        does: A person regains 1d6 IP. It works once on each person between one dawn and the next.
      - name: Stand, Cow
        tradition: witch
        family: Bind Beast
        magnitude: 1
        effect: minor
        range: near
        duration: brief
        target: one
        does: An animal of large size or less stands where it is until the spell ends or it is hurt.
      - name: Borrowed Face
        tradition: witch
        family: Shape Body
        magnitude: 1
        effect: minor
        range: touch
        duration: until dawn
        target: one
        does: The target takes the face of someone you have seen, but keeps their own voice and height.
      - name: Old Acquaintance
        tradition: witch
        family: Shape Mind
        magnitude: 1
        effect: minor
        range: near
        duration: brief
        target: one
        does: The target feels sure that you have met before, and that they liked you. Roll their reaction again with +3.
      - name: Granny's Lullaby
        tradition: witch
        family: Bind Mind
        magnitude: 3
        effect: major
        range: near
        duration: brief
        target: one
        does: The target falls asleep on the spot. Noise will not wake them, but a blow will.
      - name: Hare's Skin
        tradition: witch
        family: Shape Body
        magnitude: 7
        effect: mighty
        range: touch
        duration: until dawn
        target: one
        does: The target becomes a beast of medium size or less, with its body and their own wits and HP. Their gear falls in a heap.
      - name: Pit Candle
        tradition: delver
        family: Call Fire
        magnitude: 1
        effect: minor
        range: touch
        duration: until dawn
        target: one
        does: A cool flame sits on the thing you touch and lights 10 metres. It turns blue in bad air.
      - name: Forge Spark
        tradition: delver
        family: Call Fire
        magnitude: 1
        effect: minor
        range: near
        duration: brief
        target: one
        does: A spark flies from your hammer, deals 1d6 hits and lights anything that a torch would.
      - name: One Good Tap
        tradition: delver
        family: Break Metal
        magnitude: 1
        effect: minor
        range: touch
        duration: brief
        target: one
        does: A lock, link, hinge or bar no thicker than your thumb snaps, with a noise like a dropped anvil.
      - name: Thumb the Rock
        tradition: delver
        family: Shape Stone
        magnitude: 1
        effect: minor
        range: touch
        duration: brief
        target: several
        does: The stone of one room or rock face takes your fingers like dough. The holds stay, and make climbing it easy.
      - name: Knocker's Door
        tradition: delver
        family: Shape Stone
        magnitude: 2
        effect: major
        range: touch
        duration: brief
        target: one
        does: A crawlway opens through up to 3 metres of stone. Be out of it when the spell ends.
      - name: Hellgate
        tradition: delver
        family: Call Fire
        magnitude: 3
        effect: major
        range: near
        duration: brief
        target: one
        does: A gate to a fiery hell opens beside the target and deals it 2d6 hits. For ten minutes it does the same to all who pass.
        price: When it should shut, roll a d6. On a 1 it stays open.
      - name: Dragon Scales
        tradition: bellringer
        family: Ward Body
        magnitude: 1
        effect: minor
        range: touch
        duration: until dawn
        target: one
        does: Scales cover the target and absorb 1d6 hits in all, and then the spell ends. It heals nothing, and it works on constructs.
        price: You serve the Mistress of Hopping Dragons.
      - name: Hospice Blanket
        tradition: bellringer
        family: Ward Weather
        magnitude: 1
        effect: minor
        range: touch
        duration: until dawn
        target: one
        does: The target stays warm and dry in any weather, and could sleep in a snowdrift.
      - name: Who Is There?
        tradition: bellringer
        family: Sense Body
        magnitude: 1
        effect: minor
        range: near
        duration: brief
        target: one
        does: You know where the nearest unseen creature is, and its size, through snow, doors or stone.
      - name: Passing Bell
        tradition: bellringer
        family: Ward Dead
        magnitude: 1
        effect: minor
        range: touch
        duration: brief
        target: several
        does: While you keep ringing, the dead must Resist each round to come within reach of you and five companions.
      - name: Last Word
        tradition: bellringer
        family: Call Dead
        magnitude: 1
        effect: minor
        range: touch
        duration: brief
        target: one
        does: A corpse that still has its jaw answers one question truly. It will never answer another.
      - name: Toll the Thunder
        tradition: bellringer
        family: Call Weather
        magnitude: 4
        effect: major
        range: sight
        duration: brief
        target: one
        does: Lightning falls on a target under the open sky and deals 2d6 hits. Its friends check morale.
tables:
  mishap:
    title: Mishaps
    dice: 2d6
    rows:
      2: Something heard you. It arrives in ${1d6} turns, and wants what you want.
      3: Your focus cracks. It takes a day to make another.
      4: The spell works backwards, as nearly as it can.
      5: The spell works, on the wrong target.
      6: You lose your voice for a turn.
      7: It takes more out of you than you meant. Lose 1 more breath, or 1 IP if you have none.
      8: There is a thunderclap. Everything nearby knows where you are.
      9: Flames go out, milk turns and animals bolt for 20 metres around.
      10: The spell sticks in your throat, and goes off when you next speak.
      11: You take on a look of the spell's noun until dawn. People react at −1.
      12: The spell works after all, and you cannot end it before dawn.
  mistress-errand:
    title: The Mistress asks you to
    rows:
      - Carry a clutch of eggs over a pass, next to your skin.
      - Free one of her brood from a pedlar's cage, and pay nothing.
      - Find who is selling dragon-skin gloves, and bring her one of his own.
      - Keep a fire on a bare summit from dusk until dawn, for the hatching.
      - Sit with an old one while it dies. It has something to tell you.
      - Return the scale that a knight wears as a charm. It is all that keeps him alive.
  spell-costs:
    title: A spell at random
    dice: d6
    columns: [Effect, Range, Duration, Target]
    apart: true
    rows:
      1-3: [minor, touch, brief, one]
      4: [major, near, until dawn, one]
      5: [major, near, a month, several]
      6: [mighty, sight, for good, a crowd]
  spell-quirk:
    title: Quirk
    dice: d66
    rows:
      11-12: It must be sung, and the tune is catching.
      13-14: It leaves a ring of frost where you stood.
      15-16: Every dog within a hex howls the last word.
      21-22: It works only while you are barefoot.
      23-24: You must ask the target's pardon first.
      25-26: It uses up a crust, which you must have begged.
      31-32: A lock of your hair turns white each time.
      33-34: Its inventor's voice says, "Not like that," and does it properly.
      35-36: It smells of hot cheese for an hour afterwards.
      41-42: It will not work twice in the same parish on one day.
      43-44: A jackdaw comes to watch, even underground.
      45-46: You cannot tell a lie until you have next eaten.
      51-52: It costs 1 less breath in falling snow, but never nothing.
      53-54: Your shadow does the work, and is tired afterwards.
      55-56: A penny goes from your purse. Somebody is saving up.
      61-62: It must be cast walking backwards.
      63-64: Anyone who knew your mother hears it being cast.
      65-66: Edelweiss comes up on the spot next morning.
  spell-author: [Auld, Blind, Little, Mad, Saint, Black]
  spell-form: [Charm, Errand, Remedy, Whisper, Bargain, Mistake, Courtesy, Last Resort, Knack, Grace, Rebuke, Secret]
generators:
  spell:
    title: Spell
    description: The bones of a new spell, with its magnitude added up.
    parameters:
      tradition: ${traditions.name}
    fields:
      name: ${spell-author} ${possessive given-name} ${spell-form}
      family: ${families where tradition = tradition}
      costs: ${spell-costs}
      effect: ${effects at costs.effect}
      range: ${ranges at costs.range}
      does: ${if effect.name = "minor" then family.minor else if effect.name = "major" then family.major else family.mighty}
      duration: ${if effect.name in family.instant then (durations at "brief") else (durations at costs.duration)}
      target: ${targets at costs.target}
      quirk: ${spell-quirk}
      magnitude: ${highest (1, effect.cost + range.cost + duration.cost + target.cost)}
    text: >-
      **${name}** (${tradition}). *${family.name} ${magnitude}: ${effect.name}, ${range.name}, ${duration.name}, ${target.name}.*
      ${does}. It works on ${target.words}, ${range.words}. ${quirk}${if magnitude > 8 then " It is beyond anyone now living."}
