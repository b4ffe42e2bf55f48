tables:
  house-history:
    title: The history of the House
    columns: [They say, It needs]
    apart: true
    rows:
      - [A bride vanished, A burial]
      - [The heir fled, A killer named]
      - [Fever took all, A wedding]
      - [A guest died, One to stay]
      - [Twins drowned, Forgiveness]
      - [It built itself, To burn]
  house-plan:
    title: What is wrong with the plan
    rows:
      - A seventh room is left off.
      - One room burnt down years ago.
      - Two names have been swapped.
      - One door opens only inwards.
      - The stair goes down further.
      - The way out is not there.
  house-stirs:
    title: The House stirs
    rows:
      - A door leads somewhere new.
      - In the dark, a hand takes yours.
      - A secret is written on the wall.
      - There is one guest too many.
      - Your want is offered, at a price.
      - It is another night, long ago.
