format: 1
title: Salt and Lantern
authors: [Your name here]
language: en
seed: 1                          # change it, and everything rolled in the book changes
publications:
  book:
    kind: book
    subtitle: A small game of guides on a drowning coast
    paper: a5                    # a4, a6, letter, digest, 6x9, or "170mm x 240mm"
    theme: classic               # or zine, or plain
    style: {accent: "#1f4a56"}
    cover: {image: content/cover.svg}
    licence: This starter is yours to change, publish and sell.
    editions: [screen]           # add home, booklet, lulu, kdp, mixam or drivethru
  site:
    kind: site                   # for players: it leaves out every secret
