# What lies between neighbours. None has a date within the week, since an adventure may bring a calendar of its own.
# The map that rolls these names the places, as `mondotron` does in ../hexmaps.yml.
tables:
  land-unbalanced:
    title: Unbalanced dealings
    dice: d20
    rows:
      - "${this-place} has turned the spring that waters ${that-place}. Within a month the channel will be broken by night, and someone drowned in it."
      - "${this-place} has bought up the debts of ${that-place}, and will own it by Martinmas."
      - "${this-place} lifts a cow a week from ${that-place}, which has sent for mercenaries. They will come at harvest, and will not leave."
      - "The young people of ${that-place} are slipping off to ${this-place}. In a year there will be nobody to get the hay in."
      - "${this-place} has denounced ${that-place} for witchcraft. The examiner will come before the snow, and burn some of each."
      - "${this-place} is selling ${that-place} flour with ergot in it. The dancing will start in a fortnight."
      - "${this-place} has lent ${that-place} seed corn against its children's labour. The crop has failed, and they will be fetched at Martinmas."
      - "${this-place} has stolen the patron saint of ${that-place}, and the luck has gone with it. There will be a raid on the feast day."
      - "${this-place} has made up a song about ${that-place}, and it is very good. There will be murder at the next fair."
      - "A cough has come to ${this-place}, which is hiding it so as to keep trading with ${that-place}. Both will have it by the new moon."
      - "${this-place} is drawing off the pedlars who used to stop at ${that-place}, which will turn to robbery by winter."
      - "${this-place} has found silver on land that belongs to ${that-place}, and will get it for three goats unless somebody talks."
      - "A man of ${this-place} killed a boy of ${that-place} by accident, and has not been given up. The boy's brothers will come when the hay is in."
      - "An heir at ${this-place} is secretly married to one at ${that-place}. It will show in three months, and there will be knives."
      - "${this-place} has been feeding ${that-place} since a fire, and has not enough for both. By midwinter it will have to bar its doors."
      - "${this-place} has lured away the only midwife of ${that-place}, where three births are due this month. She will be fetched back by force."
      - "${this-place} buries its fever dead above the well of ${that-place}. Nobody has seen the connection, and by autumn there will be nobody left to."
      - "${this-place} moves the boundary with ${that-place} by a pace each night. It will reach the well by harvest."
      - "${this-place} has taken in a wife who fled from ${that-place}. The court will order her back next quarter day, and she will not go alive."
      - "${this-place} has a new preacher, and ${that-place} goes over to listen. By Easter it will have given away all that it owns."
  land-balanced:
    title: Balanced dealings
    dice: d20
    rows:
      - "${this-place} has the only bull and ${that-place} the only salt. Each is sure that it is being robbed, and neither dares stop."
      - "${this-place} could foul the well of ${that-place}, which could fire its hay. They are extremely polite."
      - "${this-place} and ${that-place} each keep a child of the other's, and spoil it, in case of trouble."
      - "${this-place} and ${that-place} left a party of strangers out in a storm, and shared the baggage. Neither can accuse the other."
      - "${this-place} knows who killed the tax collector, and ${that-place} knows where he is buried."
      - "${this-place} and ${that-place} have been at law over a meadow for sixty years. Neither can afford to win and pay the costs."
      - "${this-place} dug ${that-place} out of the snow with bare hands. Every year ${that-place} mows its hay, and neither will be first to call the debt paid."
      - "${this-place} smuggles and ${that-place} informs on it, by arrangement. They split the reward."
      - "Two sisters rule ${this-place} and ${that-place}. Their people would be at war in a week, but will not grieve them while both live."
      - "${this-place} has the bell and ${that-place} the clapper. They meet once a year, armed, to ring it."
      - "${this-place} and ${that-place} settle everything by a yearly wrestling match. Each has been bribing its own champion to draw."
      - "${this-place} and ${that-place} each hold one key to a cellar. Every spring they go down together, and see that the chains are sound."
      - "${this-place} buries its dead at ${that-place}, which threatens to send them back whenever the rent is late."
      - "${this-place} nurses the infants of ${that-place}, where the mothers' milk fails. It is paid in firewood, and dreads giving each one back."
      - "${this-place} brews and ${that-place} makes the barrels. They have not spoken in years, and trade by leaving things on a rock."
      - "${this-place} owes ${that-place} a life. It has been offering the same old man for years, and he keeps being sent back."
      - "${this-place} and ${that-place} have lost eleven each to a feud. The count is even, and both sides guard each other's drunks home."
      - "${this-place} and ${that-place} have each told the tax collector that they are part of the other. One word would ruin both."
      - "${this-place} has the winter hay and ${that-place} the summer grazing. The herd belongs to both, and would starve on either."
      - "${this-place} keeps watch by night and ${that-place} by day. Neither remembers for what, or dares be the one to stop."
  land-three-sided:
    title: Balanced dealings that bear on a third place
    dice: d12
    rows:
      - "${this-place} and ${that-place} both court ${third-place}, which would tip the scale between them. It takes gifts from each, and must never choose."
      - "${this-place} and ${that-place} keep the peace by robbing ${third-place} in alternate years. If it ever fights back, they will fall on each other."
      - "${this-place} sells ${that-place} its wool, and is paid in salt. Both cheat ${third-place}, which does the carrying and cannot count."
      - "${this-place} and ${that-place} send their lepers to ${third-place}, and their food with them. If either stops paying, the sick will be sent home."
      - "${this-place} and ${that-place} will speak only through ${third-place}, which has been softening the messages for thirty years."
      - "${this-place} and ${that-place} swore that a man of ${third-place} set a fire, and he hanged. Each knows that it was the other's child."
      - "${this-place} and ${that-place} both claim tithe from ${third-place}, and each stops the other collecting. It has grown rich, and dreads a settlement."
      - "${this-place} rings a bell at dusk and ${that-place} answers it. While they do, whatever walks between them goes to ${third-place} instead."
      - "${this-place} and ${that-place} take turns to leave flour at ${third-place} by night. It is too proud for alms, and thanks a saint."
      - "${this-place} and ${that-place} have agreed a price for cheese, and hold to it. ${third-place} has nowhere else to buy, and is selling its beds."
      - "The heir to both ${this-place} and ${that-place} is being raised at ${third-place}. While the child lives, neither need fight for the other's land."
      - "${this-place} and ${that-place} are friends only because they fear ${third-place}, which has no idea, and wonders why nobody visits."
