format: 1
title: Faults
papre: a5
pins: {trip.nothing: x}
publications:
  book: {content: [content/, lost.md]}
