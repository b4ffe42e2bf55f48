generators:
  molecule-dungeon:
    title: Molecule dungeon
    description: Every atom is a room and every bond a corridor. Give a name, such as caffeine, or a SMILES string.
    kind: dungeon
    template: adventures/molecule-dungeon.md
    unique: true
    parameters:
      molecule: caffeine
    fields:
      theme: ${(mol-themes where substances has molecule) or mol-themes}
      stranger: {text: '${monsters where haunts has "dungeon" and danger <= 2 and name != theme.minion and name != theme.beast}', secret: true}
      wanderers:
        secret: true
        fields:
          met:
            - ${capitalise a theme.minion}, ${mol-doing}
            - ${capitalise words (1d2 + 1) x theme.minion}, ${mol-doing}
            - ${capitalise a theme.beast}, ${mol-doing}
            - Two ${plural theme.beast}, ${mol-doing}
            - ${capitalise a stranger}, ${mol-doing}
            - The ${theme.chief} from the heart, ${mol-doing}
    map:
      molecule: ${molecule}
      width: 114
      diagram: true
      strict_locks: true
      scale: 1 square = 2 metres
      rooms:
        heart:
          count: 1
          goal: true
          elements: [N]
          size: large
          feature: altar
          fields:
            truth: {text: "**The heart.** ${capitalise a theme.chief} is on guard. ${theme.prize}", secret: true}
        crossroads:
          elements: [C]
          fields:
            seen: ${mol-crossroads where theme = "any" or theme = theme.name}
        dead end:
          elements: [H]
          size: small
          fields:
            loot: ${mol-loot where theme = "any" or theme = theme.name}
            danger: ${mol-danger where theme = "any" or theme = theme.name}
            truth: {text: "${capitalise loot} (${2d6} nobles), ${danger}.", secret: true}
        obstacle:
          elements: [O, S]
          feature: [rubble, none]
          fields:
            truth: ${mol-obstacles where theme = "any" or theme = theme.name}
        hub:
          elements: [N]
          size: large
          feature: [table, pillars, crates]
          fields:
            truth: ${mol-hubs where theme = "any" or theme = theme.name}
            purse: {text: "${capitalise mol-purse} holds ${3d6 + 5} nobles.", secret: true}
        deadly room:
          elements: [halogens]
          feature: pit
          fields: {truth: "${mol-horror}"}
        strange room:
          shape: [round, octagon]
          feature: [pool, statue]
          fields: {truth: "${mol-wonder}"}
      entrances: ${mol-entrance}
      keys:
        fields:
          name: ${mol-key} key
          place: ${mol-key-place}
          bearer: ${a (one of theme.minion, theme.beast, stranger)}
      traps: ${mol-trap}
