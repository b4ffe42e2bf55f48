format: 1
title: The Long Canal
authors: [Ida Marl, Tom Sedge]
publisher: Towpath Press
Seed: lantern
language: en
date: 2026-03-01
exclude: [content/drafts]
pins:
  gang.chief.name: Mother Tansy
  gang.crews.2.size: 12
  gang.sign: ${reroll}
  ambush@night.foe: lock troll
  ambush@night.number: ${reroll 2}
  culvert.rooms.2.name: The pinned cistern
  levels-map.hexes.0202.name: Pinned Acre
  feud.agents.2.motive: a pinned grudge
publications:
  book:
    kind: book
    subtitle: Barges, locks and bad company
    credits: Drawn by *Wren Osier*.
    licence: Copy it freely.
    revision: Second printing
    content: [content/, content/last.md]
    paper: letter
    columns: 2
    theme: classic
    title-page: yes
    contents: 2
    index: true
    list_of_tables: true
    chapters: page
    css: extra.css
    style:
      accent: "#5a1f4a"
      ink: "#101020"
      tint: "#e8eef0"
      body_font: Vollkorn
      heading_font: Towpath Blocks
      table_font: Fira Sans Condensed
      font_size: 10pt
      line_height: 1.3
      justify: false
      margin: 15mm
      gutter: 5mm
    cover: {image: content/art/barge.svg, back: blurb.md, lettering: true}
  guide:
    title: A Guide for Bargees
    audience: players
    content: [content/index.md, content/*-secrets.md, content/plot.md, content/orders.md]
    paper: 170mm x 240mm
    theme: plain
    chapters: run-on
    title_page: no
    contents: 0
    index: false
    odds: true
  flyer:
    kind: zine
    title: Die Schleuse
    language: de
    content: short/flyer.md
    paper: a6
    fold: mini-zine
    sheet: a4
    editions: [screen, booklet]
    cover: content/art/barge.svg
  permit:
    kind: sheet
    content: short/permit.md
    paper: a5 landscape
    pages: 1
    min_font_size: 7pt
  deck:
    kind: cards
    records: [beasts]
    audience: players
    card: tarot
    sheet: letter
  pamphlet:
    title: Tolls
    content: [short/tolls.md]
    paper: 6x9
    theme: zine
    chapters: right
    fold: booklet
    sheet: letter
    greyscale: true
    editions: [accessible, home, booklet, lulu, kdp, mixam, drivethru]
    cover: {back: Every penny accounted for., spine: 6mm, isbn: 978-0-306-40615-7}
    printer:
      min_pages: 2
      max_pages: 100
      dpi: 200
      line_art_dpi: 300
      max_dpi: 0
      spine_text_pages: 200
      lulu.margin: 0.5in
      lulu.gutter: 0.5in
      lulu.spine_per_page: 0.002in
      lulu.spine_extra: 0.06in
      kdp.stock: cream
      kdp.flatten: true
      kdp.multiple: 2
      kdp.spine_bleed: false
      mixam.spine: 0.25in
      mixam.bleed: 0.125in
      mixam.colour: rgb
      drivethru.ink: 240
      drivethru.black_text: 24pt
      drivethru.last_blank: true
  site:
    subtitle: For the crew
    css: [extra.css]
  screen:
    kind: site
    audience: referee
    theme: plain
