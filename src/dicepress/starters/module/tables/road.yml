# A list of six rows makes a d6. Try: dicepress roll trail
tables:
  days:
    title: If nobody meddles
    rows:
      - She goes over the tithe barn.
      - The Salters dig in at the ford.
      - A feather falls, and blocks the road.
      - The Hastened wall up the monks.
      - Brack fires her salt, and misses.
      - Anvil. Tap, tap. Tap, tap.
  rumours:
    rows:
      - Her left eye has swollen, and is lit up at night like a fairground.
      - The monks are all dead. I watched one for an hour. :secret[(False.)]
      - She would cross the sea for a good lettuce.
      - There is a pearl at the very middle, as big as a knee.
      - Never run in the upper rooms. My cousin did, and married a door.
      - The new communion cures lameness. :secret[(True, alas.)]
      - The founder was never buried. He went to bed, and was not in it.
      - The rock at Anvil was worn flat by the wind. :secret[(False.)]
  trail:
    title: On the trail
    dice: 2d4                    # `dicepress check` makes sure that every roll has one row
    rows:
      2: A :record[lantern grub]{fields=hd}, following the scent
      3: A salt cart, bogged, with ${1d4+1} Salters who fear rain
      4: A family, towing their roof
      5: "Something stuck fast: ${stuck}"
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
