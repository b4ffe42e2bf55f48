format: 1
title: The Midnight Market
authors: [Your name here]
language: en
seed: 1                          # change it, and tonight's stalls change
publications:
  zine:
    kind: zine
    subtitle: A night's shopping, for any fantasy game
    fold: mini-zine              # eight pages from one sheet; or booklet, to fold and staple
    sheet: a4                    # the paper in your printer: a4 or letter
    cover: {image: content/cover.svg}
    editions: [screen, booklet]  # print build/zine-booklet.pdf
  site:
    kind: site                   # for players: it leaves out every secret
