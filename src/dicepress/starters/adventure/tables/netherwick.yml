tables:
  rumours:
    title: Rumours
    rows:                        # a list: six rows make a d6. Players never see what is in :secret[...]
      - The keeper has been buying food for two. :secret[(True.)]
      - Something sat on my chimney and drank the fire. :secret[(True.)]
      - The next valley has stolen our sun. :secret[(False.)]
      - The founders left a spare morning somewhere. :secret[(True.)]
      - Smoked glass keeps off ghosts. :secret[(Nearly true.)]
      - The reeve is hoarding candles. :secret[(Four, for the midwife.)]
  silk:
    title: In the silk
    secret: true
    rows:
      - The village weathercock, looking ashamed
      - ${2d6} silver spoons, from as many houses
      - A lit candle, with its flame frozen stiff
      - A Potion of Climbing, labelled "for Jory"
      - The reeve's spectacles
      - A fallen star the size of a pea, worth 50 gp
  stair:
    title: On the stair
    secret: true
    dice: 2d4                    # `dicepress check` makes sure that every roll has one row
    rows:
      2: The Queen passes overhead. Everyone hears their own name, spoken fondly.
      3-4: ${1d3 + 1} snuffers settle on the brightest light.
      5: Ice. Succeed on a DC 12 Dexterity saving throw, or take 2d6 Bludgeoning damage.
      6-7: A sixth sleepwalker, ten steps from a drop.
      8: A warden, melted to the waist, still carrying up the milk.
