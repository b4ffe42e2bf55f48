format: 1
title: Probe Book
subtitle: Every template replaced
authors: [Ida Marl, Tom Sedge]
publisher: Towpath Press
credits: Drawn by *Wren*.
licence: Copy it **freely**.
revision: Third printing
date: 2026-03-01
seed: gauge
paper: a4
columns: 1
variables: {group: Tuesday, berths: 4}
publications:
  book:
    editions: [screen, lulu]
    contents: 2
    list_of_tables: true
    chapters: page
    cover: {image: flag.svg, back: Back *words*., isbn: 978-0-306-40615-7, spine: 6mm}
    printer: {min_pages: 2}
  sheet:
    kind: sheet
    template: sheet.html
    content: [note.md]
    exclude: [content/]
    theme: plain
    css: [style.css]
    min_font_size: 5pt
    cover: {image: flag.svg, back: Back *words*., isbn: 978-0-306-40615-7, spine: 6mm, lettering: false}
    printer: {dpi: 200}
    style:
      accent: darkgreen
      ink: black
      tint: "#eeeeee"
      body_font: Inter
      heading_font: Spectral
      table_font: Alegreya Sans
      font_size: 6pt
      line_height: 1.2
      margin: 10mm
      gutter: 2mm
      justify: false
  handout:
    kind: sheet
    audience: players
    paper: digest
    template: handout.html
  cards:
    kind: cards
    records: [beasts]
    card: 90mm x 130mm
    sheet: a4
    style: {font_size: 7pt}
  own-cards:
    kind: cards
    records: [beasts]
    card: poker
    template: face.html
    back_template: reverse.html
  faces:
    kind: cards
    records: [beasts]
    template: face.html
    back_template: none
