fields: {name: text, weight: number}
rows:
  - [windlass, 1.5]
  - [boathook, 4]
