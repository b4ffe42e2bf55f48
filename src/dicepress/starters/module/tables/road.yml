# A list of six rows makes a d6. Try: dicepress roll trail
tables:
  rumours:
    rows:
      - Her left eye has swollen, and is lit up at night like a fairground. Things move about in it.
      - The monks are all dead. I watched one for an hour, and a spider was using him. :secret[(False.)]
      - She would cross the sea for a good lettuce. That is how the bishopric of Orme was lost.
      - There is a pearl at the very middle, as big as a knee, and only one old woman to guard it.
      - Never run in the upper rooms. My cousin did, and now he is engaged to a door.
      - The new communion cures lameness. My aunt threw down her stick, and is still going. :secret[(True, alas.)]
      - The founder was never buried. He went to bed, and in the morning he was not in it.
      - The rock at Anvil was worn flat by the wind, and so were the dents in it. :secret[(False.)]
  trail:
    title: On the trail
    dice: 2d4                    # `dicepress check` makes sure that every roll has one row
    rows:
      2: A :record[lantern grub]{fields=hd}, following the scent
      3: A salt cart, bogged, with ${1d4+1} Salters who fear rain
      4: A family, towing their roof
      5: ${stuck}
      6: ${1d6+1} of the Hastened, running rings round a cow
      7: A monk who fell off on Tuesday, giving chase
      8: The Assessor, flat but civil
  shell:
    title: In the shell
    rows:
      - ${1d4+1} of the Hastened, with a paint pot
      - A :record[slow brother]{fields=hd}, falling downstairs
      - A :record[lime mason]{fields=hd}, sealing the way you came
      - A kindly light, round the bend
      - A Salter spy, in a paper shell
      - She goes over a wall. The slope is reversed for a turn.
  stuck:
    title: Stuck in the slime
    rows:
      - a weathercock, still turning
      - ${3d6} left shoes
      - a beehive, furious
      - a strongbox with ${2d6 * 10} gp
      - a milestone, much amended
      - a cat
  wafer:
    title: If you swallow the wafer
    rows:
      - You cannot sit down.
      - You act first, and cannot change your mind.
      - One eye grows an inch each day.
      - You can sleep only on roofs.
      - You hear the Bishop think, and he hears you.
      - Birds look at you with love.
  relics:
    title: Relics, for the pockets of the faithful
    rows:
      - "**A saint's last breath,** in a jar. He has not finished it. It will last a diver one hour."
      - "**Yesterday's candle.** It shows the room as it was a day ago, and who was in it."
      - "**An arrow,** shot at the founder, and still in flight. It moves an inch a day. Aim it and wait."
      - "**Sandals of the Rule.** You walk at half speed, but on walls and ceilings too."
      - "**A horn lid.** Pull it over any opening that you are in, and sleep safely until spring."
      - "**An indulgence** for one act of haste. Tear it up to take a second action."
