# Print these with ::records[creatures]{template=5e}, and name one in a line with :record[snuffer].
records:
  creatures:
    title: Creatures
    rows:
      - name: Snuffer
        size: Small
        type: monstrosity
        alignment: unaligned
        ac: 12
        hit_dice: 3d6+3            # the hit points are worked out
        speed: {walk: 10, fly: 40}
        stats: [7, 15, 12, 3, 12, 6]
        skills: [stealth]          # and so is each bonus
        resistances: fire
        senses: darkvision 60 ft.
        passive: 11
        cr: 1/4
        traits:
          - name: Drawn to Light
            desc: The snuffer has Advantage on attack rolls against a creature that carries a light.
        actions:
          - name: Cold Tongue
            desc: "*Melee Attack Roll:* +4, reach 5 ft. *Hit:* 5 (1d6 + 2) Cold damage."
        bonus_actions:
          - name: Snuff
            desc: The snuffer puts out a flame no larger than a campfire within 5 feet, and regains 3 Hit Points.

      - name: Tallow Warden
        size: Medium
        type: construct
        alignment: lawful neutral
        ac: 11
        hit_dice: 5d8+10
        speed: 25
        stats: [16, 8, 14, 6, 10, 5]
        vulnerabilities: fire
        immunities: poison, psychic
        passive: 10
        languages: understands Common
        cr: 1
        traits:
          - name: Wick
            desc: The warden sheds Bright Light for 10 feet. If its flame is put out, it is Stunned until the end of its next turn, when it relights.
        actions:
          - name: Waxen Grip
            desc: "*Melee Attack Roll:* +5, reach 5 ft. *Hit:* 7 (1d8 + 3) Bludgeoning damage plus 3 (1d6) Fire damage, and the target is Grappled (escape DC 13)."

      - name: Vesper Queen
        size: Huge
        type: fey
        alignment: neutral
        ac: 14
        hit_dice: 10d12+20
        speed: {walk: 20, fly: 50}
        stats: [17, 14, 14, 11, 15, 18]
        saves: [dex, wis]
        skills: [insight, perception]
        resistances: cold, radiant
        senses: darkvision 120 ft.
        passive: 14
        languages: those of anyone who sees her
        cr: 4
        traits:
          - name: Light Eater
            desc: The Queen regains 5 Hit Points at the start of her turn if she is within 10 feet of a flame.
        actions:
          - name: Multiattack
            desc: The Queen makes two Foreleg attacks.
          - name: Foreleg
            desc: "*Melee Attack Roll:* +5, reach 10 ft. *Hit:* 10 (2d6 + 3) Slashing damage."
          - name: Beloved Faces (Recharge 5–6)
            desc: >-
              *Wisdom Saving Throw:* DC 14, each creature in a 30-foot Cone that can see her. Smoked goggles give Advantage.
              *Failure:* 10 (3d6) Psychic damage, and the target is Charmed until the end of its next turn. *Success:* Half damage only.
        reactions:
          - name: Wingbeat
            desc: When a creature within 10 feet hits her, it must succeed on a DC 13 Strength saving throw or be pushed 10 feet.
