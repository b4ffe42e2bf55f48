# A project that uses every feature of slots. Whatever players may not see is spelt with "xq".
format: 1
title: Everything
seed: 7
pins:
  pinned.leader.name: Mother Orsola
  pinned.foe: ice witch
  pinned.sign: ${reroll 2}
  pinned.xq-spy: Brother xq-Pinned
  pinned.motive: xq-revenge
  pinned@other.foe: wolf
  listed@other.boss: xq-lich
publications:
  book: {kind: book}
