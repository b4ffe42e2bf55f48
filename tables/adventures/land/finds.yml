# What may lie in open country. These are parts of the hex maps, and mean nothing rolled alone.
generators:
  land-beast:
    title: A lair
    fields:
      foe: ${monsters where haunts has hex.haunt and danger <= 3 and family != "people"}
      number: ${roll foe.number}
      hoard: ${2d6 * foe.danger} nobles' worth of ${land-leavings}
    text: >-
      ${land-lair}. ${if number = 1 then "${capitalise a foe} lives" else "${capitalise words number x foe} live"} here,
      with ${hoard}.
  land-cache:
    title: Buried treasure
    fields:
      find: ${valuable}
    text: ${capitalise find.find} (${find.nobles} nobles), buried ${land-burial}.
