tables:
  weather:
    title: Marsh weather
    dice: 2d6
    rows:
      2-6: Fog for ${1d4} hours
      7: Drizzle, and ${omen}
      8+: Clear, with ${omen}
  omen:
    rows: [herons, marsh lights, a sunken hat]
  graffiti:
    rows:
      - <script>alert("one")</script>
      - It's "quoted" </script><img src=x onerror=alert(2)>
records:
  beasts:
    fields: {name: text, level: integer, home: text, bite: dice}
    rows:
      - {name: Heron, level: 2, home: reeds, bite: 1d4}
      - {name: Pike, level: 10, home: water, bite: 1d8}
      - {name: Adder, level: 1, home: reeds, bite: 1d6}
      - {name: Eel, level: 9, home: water, bite: 1d6}
generators:
  traveller:
    title: A traveller
    parameters:
      trade: ${one of "eeler", "thatcher", "pilgrim"}
    fields:
      purse: ${1d1000}
      age: ${1d1000}
    text: The ${trade} aged ${age}, with ${purse} pence.
  sluice:
    kind: dungeon
    map:
      size: 5
      rooms:
        den: ${1d4+1} rats nest here.
