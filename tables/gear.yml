records:
  gear:
    title: Prices
    fields:
      name: {type: text, label: Item}
      kind: {choices: [weapon, firearm, armour, tool, provision]}
      notes: text
      price: {type: integer, min: 1}
      stock: {type: integer, min: 1, max: 6}
      days: {type: integer, min: 1}
      kg: {type: number, label: Kg, optional: true}
    rows:
      - [Knife, weapon, 1d3; can be thrown 10 m, 8, 1, 1, 0.5]
      - [Staff, weapon, 1d6; two hands, 2, 1, 1, 2]
      - [Axe or mace, weapon, 1d6, 40, 2, 3, 1.5]
      - [Spear, weapon, 1d6; can be thrown 20 m, 24, 2, 2, 2]
      - [Sword, weapon, 1d6; marks you as gentry, 160, 4, 12, 1.5]
      - [Halberd, weapon, 1d6+1; two hands; polearm, 80, 3, 5, 3]
      - [Claymore, weapon, 1d6+2; two hands; needs room, 320, 5, 20, 3]
      - [Sling, weapon, 1d3; range 40 m, 2, 1, 1, 0]
      - [Bow, weapon, 1d6; range 100 m; two hands, 60, 3, 10, 1]
      - [Crossbow, weapon, 1d6+2; 100 m; a round to reload, 240, 4, 15, 4]
      - ["Arrows or bolts, 20", weapon, Half survive a fight, 12, 2, 2, 1]
      - [Pistol, firearm, 1d6+1; range 20 m, 480, 5, 20, 1.5]
      - [Arquebus, firearm, 2d6; range 60 m; two hands, 640, 5, 30, 5]
      - [Powder and shot, firearm, "Ten charges, in a horn", 40, 4, 5, 0.5]
      - [Keg of powder, firearm, 4d6 within 5 m; with fuse, 400, 6, 14, 10]
      - [Shield, armour, Wins ties; shots at you are hard, 32, 2, 3, 3]
      - [Leather jack, armour, Armour 1, 100, 2, 8, 4]
      - [Mail shirt, armour, Armour 2; hinders, 800, 5, 40, 10]
      - [Plate harness, armour, Armour 3; hinders, 4000, 6, 120, 18]
      - [Rope, tool, 20 m, 16, 2, 2, 2]
      - [Grapnel, tool, For a Climb with a rope, 20, 4, 2, 1]
      - [Crampons, tool, For a Climb on ice, 24, 3, 3, 1]
      - [Snowshoes, tool, Ignore the cost of deep snow, 12, 3, 2, 1]
      - [Crowbar or pick, tool, To Haul or dig, 20, 2, 2, 2]
      - [Hammer and 6 spikes, tool, To wedge a door or fix a rope, 14, 2, 1, 2]
      - [Lockpicks, tool, To Tinker with a lock, 80, 6, 7, 0]
      - [Healer's bag, tool, To Heal; ten uses, 48, 4, 4, 1]
      - ["Torches, 3", tool, Six turns each, 1, 1, 1, 1.5]
      - [Lantern, tool, Lights 10 m; can be shuttered, 36, 3, 4, 1]
      - [Flask of oil, tool, 24 turns in a lantern, 4, 2, 1, 0.5]
      - [Tent, tool, Sleeps three, 60, 3, 5, 5]
      - [Sack, tool, Holds 25 kg, 1, 1, 1, 0]
      - [Pack and waterskin, tool, With a tinderbox, 12, 1, 2, 2]
      - [Steel mirror, tool, For corners and signals, 40, 5, 4, 0]
      - [Focus, tool, "Cord, hammer or handbell", 40, 5, 1, 0.5]
      - [Food for a day, provision, "Oatcake, cheese and sausage", 2, 1, 1, 1]
      - [Wheel of cheese, provision, 20 days' food; a welcome gift, 32, 1, 1, 20]
      - [Salt, provision, A bag of four fistfuls, 4, 2, 2, 0.5]
      - [Gentian spirit, provision, "A flask, to Endure the cold", 6, 2, 2, 0.5]
      - [Dog, provision, "To Track, or keep watch", 40, 3, 7]
      - [Mule, provision, Carries 80 kg, 320, 3, 7]
      - [Horse, provision, Carries 100 kg; no mountains, 800, 4, 14]
      - [Sledge, provision, A mule draws 300 kg on snow, 48, 3, 4, 15]
      - [Cart, provision, A mule draws 400 kg on a road, 200, 4, 12]
