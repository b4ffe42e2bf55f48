# The substance picks the theme. A molecule that is not listed here takes one at random.
records:
  mol-themes:
    title: Themes of molecule dungeons
    fields:
      name: text
      title: text
      substances: list
      premise: text
      prize: secret text
      minion: {refers_to: monsters}
      beast: {refers_to: monsters}
      chief: {refers_to: monsters}
    rows:
      - name: vigil
        title: The Sleepless House
        substances: [caffeine, theobromine, nicotine, adrenaline]
        premise: An order of monks found a bitter bean that let them pray all night, and then all year. They dug these cells because they had the time.
        prize: The abbot's silver urn, worth 60 nobles, is still hot. A cup from it does for a night's sleep.
        minion: zealot
        beast: bell jack
        chief: ash wight
      - name: paper
        title: The Rooted Library
        substances: [lignin, cellulose]
        premise: A library was walled up to save it from a war. In the damp the shelves remembered being trees, and the books have been growing ever since.
        prize: The catalogue, worth 60 nobles, grows on a lectern. It lists books not yet written, with their endings.
        minion: cave spider
        beast: rat swarm
        chief: stone warden
      - name: drink
        title: The Angels' Share
        substances: [alcohol, ethanol, acetone]
        premise: Smugglers ran a distillery here until the fumes got into the rock. The excisemen who raided it have not come out, and are not trying to.
        prize: The first cask, worth 60 nobles, weighs 30 kg. Whoever drinks from it tells the truth until dawn.
        minion: bandit
        beast: knocker
        chief: troll
      - name: feast
        title: The Duke's Last Dinner
        substances: [glucose, sucrose, cholesterol, vanillin, cinnamaldehyde, capsaicin, citric acid, limonene]
        premise: A duke had kitchens dug for a dinner that would never end. He died during the fish, and nobody has had the authority to stop.
        prize: The duke sits in aspic, in a chain of office worth 60 nobles. Whoever wears it may say that dinner is over.
        minion: ghoul
        beast: rat swarm
        chief: rennet ooze
      - name: physic
        title: The Quiet Wards
        substances: [aspirin, morphine, penicillin, quinine, chloroform, halothane, camphor, menthol, dopamine, serotonin]
        premise: A physician built a hospital where nobody would feel any pain. It was a complete success. The patients have not noticed dying.
        prize: The physician's bag, worth 60 nobles, holds six doses that each restore 1d6 IP and remove one memory.
        minion: bog body
        beast: cave spider
        chief: ice witch
      - name: poison
        title: The Tasters' College
        substances: [strychnine, ddt, mustard gas, sulphuric acid, ammonia, urea]
        premise: Princes sent their food tasters here to be trained, and their younger brothers to be practised on. The last examination had no survivors.
        prize: The dean's bezoar, worth 60 nobles, lies in a dish. Held in the mouth, it defeats any venom.
        minion: redcap
        beast: adder
        chief: tatzelwurm
      - name: powder
        title: The Thunder Works
        substances: [tnt, sulphur, methane, benzene, cubane]
        premise: A guild made something here that was much better than gunpowder. Everyone who still works in the place moves very, very slowly.
        prize: The masterpiece is a yellow cube, worth 60 nobles to any prince. If dropped it deals 4d6 hits to all within 20 metres.
        minion: knocker
        beast: bell jack
        chief: salamander
      - name: dye
        title: The Drowned Dyeworks
        substances: [indigo, tyrian purple, luciferin, water]
        premise: The dyers followed a spring underground and found a colour that nobody had seen before. It has since found the rest of them.
        prize: A bolt of the new colour, worth 60 nobles, shines like a lamp. Anyone who sees it unrolled must Resist or stare for a round.
        minion: bog body
        beast: cave spider
        chief: kelpie
