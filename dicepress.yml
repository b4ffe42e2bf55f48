format: 2
title: The Uplands Handbook
authors: [The Dicepress project]
language: en
seed: 7
theme: uplands              # our own, in templates/themes/uplands/
publications:
  handbook:
    kind: book
    subtitle: A game of mountains, mines and bad weather
    credits: An independent write-up of ideas by Paolo Greco and Der PigDog. See the credits at the back. Checked, rolled and set by Dicepress, which computed every probability.
    licence: Copyright © 2026 The Dicepress project. Free to copy and change under the MIT licence.
    revision: First edition
    content:
      - content/index.md
      - content/rules/index.md
      - content/rules/characters.md
      - content/rules/tasks.md
      - content/rules/fighting.md
      - content/rules/magic.md
      - content/rules/equipment.md
      - content/rules/travel.md
      - content/rules/options.md
      - content/referee/index.md
      - content/setting/uplands.md
      - content/referee/running.md
      - content/referee/people.md
      - content/referee/monsters.md
      - content/referee/treasure.md
      - content/referee/campaign.md
      - content/adventures/index.md
      - content/adventures/mondotron.md
      - content/adventures/molecules.md
      - content/adventures/scenarios.md
      - content/adventures/temple.md
      - content/tools.md
      - content/credits.md
    paper: a5
    columns: 1
    glossary: content/rules/glossary.md
    style: {tabs: true, drop_caps: true, tailpieces: content/art/tailpieces/}
    editions: [screen, epub, text]
    cover:
      image: content/art/covers/handbook.svg
      back: content/back-cover.md
    printer: {mixam.spine: 9mm, drivethru.spine: 0.36in}   # estimates: put in each printer's own figure before ordering
  monster-manual:
    kind: sheet
    title: The One Page Monster Manual
    paper: a4
    columns: 1
    audience: players          # so that the site offers it; the bestiary is no secret
    template: monster-manual.html
    style: {margin: 8mm}
  temple:
    kind: zine
    title: The Temple Under the Volcano
    subtitle: An adventure for the Uplands
    content: [content/adventures/temple.md]
    paper: a5
    editions: [screen, booklet]
    style: {tailpieces: content/art/tailpieces/}
    cover:
      image: content/art/covers/idol.svg
      back: content/adventures/temple-back.md
  temple-players:
    kind: zine
    title: A Job Under the Volcano
    subtitle: What the players know
    audience: players
    content: [content/adventures/temple-players.md]
    paper: a5
    editions: [screen, booklet]
  one-page-dungeon:
    kind: sheet
    title: A One-Page Dungeon
    paper: a4
    columns: 1
    template: one-page-dungeon.html
  haunted-house:
    kind: zine
    title: The House Is Listening
    fold: mini-zine
    sheet: a4
    content: [content/haunted-house.md]
    editions: [screen, booklet]
  pamphlet:
    kind: zine
    title: No Shadows in Ennet
    subtitle: A winter's tale for three to five characters of level 1 or 2
    fold: tri-fold
    paper: a4
    audience: players          # so that the site offers it
    content: [content/adventures/ennet.md]
    cover: {image: content/art/ennet/noon.svg}
  reference:
    kind: sheet
    title: The Uplands at a Glance
    paper: a4
    columns: 2
    audience: players
    content: [content/sheets/reference.md]
  character-sheet:
    kind: sheet
    title: Uplands Character Sheet
    paper: a4
    columns: 1
    audience: players
    template: character-sheet.html
  cards:
    kind: cards
    title: The Uplands
    records: [monsters, spells]
    audience: players
    card: poker
    sheet: a4
    template: card.html
  recap:
    kind: sheet
    title: The Story So Far
    paper: a5
    columns: 1
    audience: players
    template: recap.html
    variables: {group: Tuesday}
  site:
    kind: site
    style: {drop_caps: false}
    glossary: content/rules/glossary.md
    exclude: [tables/adventures/land/finds.yml]
    subtitle: A game of mountains, mines and bad weather
    cover: {image: content/art/covers/handbook.svg}
    content:
      - content/index.md
      - content/rules/index.md
      - content/rules/characters.md
      - content/rules/tasks.md
      - content/rules/fighting.md
      - content/rules/magic.md
      - content/rules/equipment.md
      - content/rules/travel.md
      - content/rules/options.md
      - content/referee/index.md
      - content/setting/uplands.md
      - content/referee/running.md
      - content/referee/people.md
      - content/referee/monsters.md
      - content/referee/treasure.md
      - content/referee/campaign.md
      - content/haunted-house.md
      - content/adventures/index.md
      - content/adventures/mondotron.md
      - content/adventures/molecules.md
      - content/adventures/scenarios.md
      - content/adventures/temple-players.md
      - content/tools.md
      - content/credits.md
