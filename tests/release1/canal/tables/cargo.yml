dice: 2d4
rows: [coal, salt, slate, wool, cider, lime, clocks]
