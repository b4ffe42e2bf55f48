tables:
  ferry: {rows: [early, late], unused: meant}
