tables:
  house-reason:
    title: Why you came
    rows:
      - The will is read at dawn.
      - The road is under snow.
      - It was a bet.
      - You all grew up here.
      - A child ran in ahead of you.
      - Your dead friend invited you.
  house-hunger:
    title: What the House wants
    rows:
      - A body found and buried
      - A murderer named
      - A wedding finished
      - Someone to stay for good
      - Every secret told
      - To be burnt down
  house-stirs:
    title: The House stirs
    rows:
      - A door leads somewhere new.
      - The light goes, and a hand takes yours.
      - A secret is written on the wall.
      - There is one guest too many.
      - Your want is offered, at a price.
      - It is another night, long ago.
  house-room:
    title: Rooms
    dice: d66
    rows:
      11-13: Hall, with wet footprints
      14-16: Kitchen, the oven warm
      21-23: Nursery, bolted outside
      24-26: Library of one book
      31-33: Stair, a step longer now
      34-36: Dining room, your places laid
      41-43: Gallery of turned portraits
      44-46: Bedroom, the quilt breathing
      51-53: Chapel, its pews facing you
      54-56: Bathroom, iced over
      61-63: Attic, with your luggage
      64-66: Cellar, freshly dug
