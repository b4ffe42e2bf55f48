records:
  creatures:
    title: Creatures
    fields: {name: text, breath: integer, harm: dice, wants: text, description: text}
    rows:
      - name: mud heron
        breath: 4
        harm: 1d3
        wants: Anything that glitters
        description: Nine feet tall, and so still that guides have tied boats to it.
      - name: false lantern
        breath: 2
        harm: 1
        wants: To be followed
        description: It swings at a walker's pace, and always knows a shorter way.
      - name: drowned carter
        breath: 7
        harm: 1d6
        wants: Help with his wheel
        description: He has been nearly across for ninety years. His horse remembers the old road.
      - name: channel wyrm
        breath: 12
        harm: 1d6+1
        wants: Quiet
        description: Some of the creeks on your map are its back.
