format: 1
title: The Peat Road
subtitle: A specimen of every theme
authors: [The Dicepress project]
seed: 1
paper: a5
publications:
  book: {title_page: yes, chapters: page, index: false}
