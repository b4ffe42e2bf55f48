# The seven courts, their feud, and the lodge where it began.
records:
  courts:
    title: The seven courts
    fields:
      name: {type: text, label: Court}
      side: {choices: [the Three, the Four]}
      badge: text
      known: {type: text, label: Known for}
      wants: text
      agent: {type: text, label: Its agent in the valley}
      secret: {type: text, label: What it hides, secret: true}
    rows:
      - name: Untervald
        side: the Three
        badge: A green key
        known: Rich pasture, and Lord Hansel
        wants: Those who sheltered Gunther
        agent: Dame Regula Planta, an envoy who weeps at will
        secret: Gunther had surrendered when he was killed.
      - name: Obervald
        side: the Three
        badge: A white stag
        known: Timber and pikemen
        wants: The tolls of Witch Pass
        agent: Captain Murdo Kolb, recruiting at every fair
        secret: Half of its pikes are hired out abroad.
      - name: Oberschwartztal
        side: the Three
        badge: A black anvil
        known: Iron, guns and smoke
        wants: A long, armed peace
        agent: Oda Furrer, a gunsmith with burnt hands
        secret: It sells powder to both sides.
      - name: Oberland
        side: the Four
        badge: A red cow
        known: Cheese, and voting
        wants: Amends for the raid
        agent: Judge Ninian Caduff, who has stopped sleeping
        secret: It took a tenth of Gunther's plunder.
      - name: Erminelin
        side: the Four
        badge: An ermine
        known: Silver, and old families
        wants: Its loans repaid
        agent: Luzi Supersax, a banker who travels on foot
        secret: Its mines are worked out.
      - name: Farturm
        side: the Four
        badge: A burning tower
        known: Beacons and knights
        wants: War, before it is too old
        agent: Sir Fergus Haldane, whose son was taken
        secret: It lent Gunther his delver.
      - name: Zeegau
        side: the Four
        badge: Three fish
        known: Boats, salt and lawyers
        wants: Open roads
        agent: Duri Moffat, a salt carrier who is kind to everyone
        secret: It has agreed terms with Hansel.
tables:
  feud-incident:
    title: This month
    dice: 2d6
    modified: true
    rows:
      4 or less: "**A wedding** is proposed across the border. The bride needs an escort. Heat −1 if she arrives."
      5-6: "**Prisoners** are to be exchanged at the hospice, and one has gone missing. Heat −1 if all are there."
      7-8: "**Cattle** are lifted by men wearing another court's badge. Heat +1 unless they are unmasked."
      9-10: "**A powder train** is on the road, labelled as salt. Heat +1 if it is delivered."
      11-12: "**A man who says he is Gunther** is gathering riders. Heat +1 unless he is exposed."
      13-14: "**An envoy** is found dead at the Halfway Inn. Heat +1 unless the killer is handed over."
      15+: "**A village** is burnt, with the doors barred. Heat +1 if somebody hangs for it, and +2 if not."
