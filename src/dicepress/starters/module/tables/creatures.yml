# `::records[creatures]` prints them all, and `:record[lime mason]` prints one within a sentence.
records:
  creatures:
    fields:                      # rename these to suit your rules
      name: text
      hd: {type: integer, label: HD}
      ac: {type: integer, label: AC}
      attack: {type: text, label: Att}
      move: {type: text, label: MV}
      morale: {type: integer, label: ML, min: 2, max: 12}
      description: text
    rows:
      - name: anchoress
        hd: 5
        ac: 19
        attack: none
        move: 0′
        morale: 12
        description: >-
          A face in the pearl, with very lively eyes. She hears all that is said in the shell. Whoever insults her finds
          that every door has been told.
      - name: hastened pilgrim
        hd: 1
        ac: 12
        attack: 2 × staff 1d4
        move: 60′
        morale: 10
        description: >-
          Thin, radiant, and finishing your sentences. Always acts first. Held still for a turn, one coughs up a
          striped worm and sleeps for a week.
      - name: lantern grub
        hd: 4
        ac: 15
        attack: bite 1d8
        move: 20′
        morale: 7
        description: >-
          Ten feet of black plates, with a kindly light at the wrong end. Whoever is bitten must save, or go soft for 1d4
          turns: they cannot stand, but can be poured through a grille.
      - name: lime mason
        hd: 2
        ac: 16
        attack: trowel 1d6
        move: 30′
        morale: 8
        description: >-
          A mite the size of a calf, proud of its work. Each hit plasters one limb, and the fifth does the face. Vinegar
          undoes it. It cannot pass a broken pot without stopping to mend it.
      - name: slow brother
        hd: 3
        ac: 17
        attack: fist 2d6
        move: 5′
        morale: 11
        description: >-
          He took his shell with his vows. His blow lands one round after it is aimed, on whoever is standing there by
          then. Poison reaches him in about a year.

  powers:
    fields:
      name: text
      hd: {type: integer, label: HD}
      ac: {type: integer, label: AC}
      attack: {type: text, label: Att}
      move: {type: text, label: MV}
      morale: {type: integer, label: ML, min: 2, max: 12}
      picture: picture           # printed in the stat block
      traits: list
    rows:
      - name: Banded Bishop
        hd: 7
        ac: 11
        attack: crush 2d6
        move: 10′
        morale: 9
        picture: art/bishop.svg
        traits:
          - {name: Sermon, desc: "His bands pulse. All who watch must save, or spend the round climbing towards the highest place in sight."}
          - {name: Laying on, desc: "On a hit of 18 or more, he puts a wafer in your mouth."}
          - {name: Schism, desc: "A blade that deals 8 or more cuts off a curate of 1 HD, who disagrees with him."}
          - {name: Vanity, desc: "He will come out of the eye for a bigger audience, or a taller hat."}
      - name: Great Thrush
        hd: 12
        ac: 14
        attack: tap 4d6
        move: 90′
        morale: 6
        picture: art/thrush-head.svg
        traits:
          - {name: Twice over, desc: "Whatever she does in one round, she does again in the next, in the same place."}
          - {name: The anvil, desc: "She takes anyone in plate armour for a snail. On a hit, save or be carried to the nearest rock and opened."}
          - {name: Song, desc: "At dawn it breaks glass, curses and sleep for three miles."}
          - {name: Nerves, desc: "She checks morale at the sight of any cat, of any size."}
