// Chooses the rows of one draw, as in roll/landing.py.

function throwOn(deck, frame, { dice, bonus, at, by }) {
  if (!deck.isTable) return { rows: sum(deck.weights) ? [frame.stream.weighted(deck.weights)] : [], facts: {} };
  const thrown = ([, tree]) => Number(throwDice(tree, frame.stream));
  const roll = (at ?? thrown(dice ? diceIn(dice) : deck.dice)) + (bonus || 0);
  const facts = { dice: dice ? dice.plain : deck.dice[0], roll };
  const landed = at === undefined && bonus === undefined && !dice ? roll : deck.clamped(roll);
  let rows = deck.indexes.filter((row) => covers(deck.ranges[row], landed));
  if (deck.secondDice && rows.some((row) => deck.secondRanges[row].length)) {
    facts.second_roll = by ?? thrown(deck.secondDice);
    rows = rows.filter((row) => !deck.secondRanges[row].length || covers(deck.secondRanges[row], facts.second_roll));
  }
  return { rows: deck.overlaps ? rows : rows.slice(0, 1), facts };
}

function land(deck, frame, manner, pool, fits) {
  const covered = manner.at === undefined && !frame.exempt.includes(deck.id);
  const ledgers = frame.ledgers.filter(({ only }) => covered && (!only || only.includes(deck.id)));
  const fresh = (row) => !ledgers.some((ledger) => ledger.bars(pool, row, frame.rank));
  const noted = (rows, facts) => {
    for (const ledger of ledgers) ledger.note(pool, rows, frame.rank);
    return { rows, facts };
  };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const landing = throwOn(deck, frame, manner);
    const rows = landing.rows.filter((row) => fresh(row) && (!fits || fits(row)));
    if (rows.length || !(landing.rows.length || fits)) return noted(rows, landing.facts);
  }
  if (manner.at !== undefined) return null;
  frame.spend(deck.rows.length >> 3);
  const fitting = deck.indexes.filter((row) => deck.weights[row] && (!fits || fits(row)));
  for (const ledger of ledgers) if (!fitting.some(fresh)) ledger.startAfresh(pool, fitting, frame.rank);
  const allowed = fitting.some(fresh) ? fitting.filter(fresh) : fitting;
  return allowed.length ? noted([allowed[frame.stream.weighted(allowed.map((row) => deck.weights[row]))]], {}) : null;
}
