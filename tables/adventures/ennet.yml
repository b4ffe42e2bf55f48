# For the pamphlet, No Shadows in Ennet. Its creatures' figures follow the guidelines, as the bestiary's do.
records:
  ennet-shadows:
    title: What walks in Ennet
    fields:
      name: text
      picture: picture
      size: {refers_to: sizes}
      temper: {refers_to: tempers}
      level: integer
      fc: {type: integer, label: FC}
      hp: {type: integer, label: HP}
      ip: {type: integer, label: IP}
      armour: integer
      damage: dice
      morale: integer
      attack: text
      look: text
      power: text
      wants: text
      weakness: text
    rules:
      - require: fc = size.fc + temper.bonus + level / 2 and hp = 3 * level and ip = size.ip
        message: the figures of the ${name} do not follow from its size, temper and level
    rows:
      - name: loose shadow
        picture: ../../content/art/ennet/loose-shadow.svg
        size: medium
        temper: bold
        level: 0
        fc: 1
        hp: 0
        ip: 6
        armour: 0
        damage: 1d6
        morale: 1
        attack: chill
        look: A neighbour's outline, going about its work.
        power: Fights your shadow, and you bleed. At 0 IP it lies still for an hour, and can be rolled up and carried.
        wants: to go on being somebody
        weakness: Can do nothing in total darkness
      - name: Tall One
        picture: ../../content/art/ennet/tall-one.svg
        size: large
        temper: fierce
        level: 2
        fc: 4
        hp: 6
        ip: 12
        armour: 0
        damage: 1d6+2
        morale: 2
        attack: fingers
        look: It lies across three roofs, and its head is in the lane.
        power: Whoever it injures must Resist or lose their shadow. It takes the body of anyone who tells it their name. At 0 IP it is gone until noon.
        wants: a name, and what goes with it
        weakness: Cannot move while the mirror is covered
tables:
  ennet-house:
    title: In the other houses
    dice: d6
    rows:
      - A cradle rocks. The shadow in it is crying, with no sound.
      - Supper is laid on top of thirty other suppers.
      - The loom has woven forty metres of black. It is warm.
      - A shadow shaves at an empty glass, and has reached the bone.
      - A dog, alive and thin, licks a hand on the wall.
      - Your own outlines, in soot, with your heights marked.
