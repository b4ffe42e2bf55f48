tables:
  weather:
    title: Weather
    dice: 2d6                    # `dicepress check` makes sure that every roll has one row
    rows:
      2: A storm surge. The tide is ${1d3} hours early.
      3-5: Fog. Take 1 from every risk with Wits.
      6-8: Thin rain and a steady wind
      9-11: Clear. You can see the far shore.
      12: Dead calm. Every sound carries for miles.
  flats:
    title: On the flats
    rows:                        # a list: six rows make a d6
      - ${creatures}
      - Quicksand, with a hat lying on it
      - A new channel, ${2d6} yards wide
      - Footprints that begin from nothing
      - A wreck, and in it ${flotsam}
      - A rival guide, moving the marker posts
  flotsam:
    rows:
      - a cask of plum brandy
      - a figurehead with your face
      - ${3d6} silver spoons
      - a cradle, dry inside
      - a letter, dated next week
      - the other half of your map
  traveller:
    rows: [bishop, eel merchant, runaway bride, tax collector, bonesetter, astronomer]
  burden:
    rows:
      - a coffin that is too light
      - forty geese
      - a harpsichord
      - a lit candle that must not go out
      - a prisoner who knows the way better than you

generators:
  fare:                          # try: dicepress roll fare -n 3
    fields:
      who: ${traveller}
      fee: ${2d6 * 5}
    text: >-
      ${capitalise a who} will pay ${fee} shillings to cross tonight with ${burden}.
      :secret[The ${who} is being followed by ${a creatures}.]
