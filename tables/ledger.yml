# A sample campaign. Replace the groups and events with your own; the rule below keeps shared events in step.
records:
  groups:
    title: Groups
    fields: {name: text, party: text, members: list}
    rows:
      - [Tuesday, The Wet Boots, [Morag, Ueli, Verena]]
      - [Sunday, Gisler's Free Company, [Balz, Effie, Mungo, Seraina]]
  events:
    title: The ledger
    fields:
      name: {type: text, label: Event}
      group: {refers_to: groups}
      day: {type: integer, min: 1}
      place: text
      people: optional list
      consequences: text
      destroys: optional list
      loose_end: optional text
      truth: optional secret text
      shared: {type: boolean, default: false}
    rules:
      - when: shared and other.shared and other.group != group and other.day < day
        against: events
        forbid: common(other.destroys, [place] + people)
        severity: warning
        message: the ${other.group} group destroyed ${common(other.destroys, [place] + people)} on day ${other.day}
        hint: change the place or people of "${name}", move it before day ${other.day}, or stop sharing it
    rows:
      - name: A job from the Provost
        group: Tuesday
        day: 1
        place: Bogfort
        people: [Provost Tschudi]
        consequences: The Provost offered a tenth of the Silberloch pay chest for its return.
        loose_end: Why did the Provost not send her own soldiers?
        truth: The chest holds her letters to the cult.
      - name: Bandits at the ford
        group: Tuesday
        day: 2
        place: Crannock
        people: [Red Kuoni]
        consequences: One bandit was killed. Red Kuoni was let go, without his boots.
        loose_end: Red Kuoni has sworn to have Morag's boots in return.
        shared: true
      - name: The toll dispute
        group: Sunday
        day: 3
        place: Three Larches bridge
        people: [Sir Oswald]
        consequences: The bridge was burnt with Sir Oswald on it. Carts can go no farther north.
        destroys: [Three Larches bridge, Sir Oswald]
        loose_end: The armour was empty when they dragged it out of the river.
        shared: true
      - name: The pump room
        group: Tuesday
        day: 5
        place: Silberloch
        people: [Foreman Gritli]
        consequences: The pay chest was saved from the spiders, but the pump was broken. The seventh level is flooding.
        loose_end: The water will reach the knockers' levels by day 20.
        shared: true
      - name: A new recruit
        group: Sunday
        day: 6
        place: Crannock
        people: [Red Kuoni]
        consequences: The Company hired a barefoot man as its guide.
        loose_end: Their guide keeps asking about a woman called Morag.
        shared: true
      - name: Opening the chest
        group: Tuesday
        day: 7
        place: Halfway Inn
        consequences: Ueli picked the lock. Under the silver were six letters in cipher, warm to the touch.
        loose_end: A clerk at the Upland Court is said to read ciphers.
      - name: Fire in the cheese caves
        group: Sunday
        day: 9
        place: Kirkmatt caves
        people: [Widow Egli]
        consequences: A rennet ooze was destroyed, and so was the year's cheese. Food costs double in Kirkmatt.
        destroys: [Kirkmatt caves]
        loose_end: Widow Egli has put ten nobles on each of their heads.
        shared: true
      - name: Mistaken for the Company
        group: Tuesday
        day: 11
        place: Kirkmatt
        people: [Widow Egli]
        consequences: The Wet Boots spent a night in the stocks, and agreed to bring in the real culprits.
        loose_end: Widow Egli is holding the mule until they do.
        shared: true
