// Chooses the rows of one draw, as in roll/row_choice.py.

function throwOn(rowSet, frame, { dice, bonus, at, by }) {
  if (!rowSet.isTable) return { rows: sum(rowSet.weights) ? [frame.stream.weighted(rowSet.weights)] : [], details: {} };
  const thrown = ([, tree]) => Number(throwDice(tree, frame.stream));
  const roll = (at ?? thrown(dice ? diceIn(dice) : rowSet.dice)) + (bonus || 0);
  const details = { dice: dice ? dice.plain : rowSet.dice[0], roll };
  const landed = at === undefined && bonus === undefined && !dice ? roll : rowSet.clamped(roll);
  let rows = rowSet.indexes.filter((row) => covers(rowSet.ranges[row], landed));
  if (rowSet.secondDice && rows.some((row) => rowSet.secondRanges[row].length)) {
    details.second_roll = by ?? thrown(rowSet.secondDice);
    rows = rows.filter((row) => !rowSet.secondRanges[row].length || covers(rowSet.secondRanges[row], details.second_roll));
  }
  return { rows: rowSet.overlaps ? rows : rows.slice(0, 1), details };
}

function chooseRows(rowSet, frame, options, pool, fits) {
  const covered = options.at === undefined && !frame.exempt.includes(rowSet.id);
  const ledgers = frame.ledgers.filter(({ only }) => covered && (!only || only.includes(rowSet.id)));
  const fresh = (row) => !ledgers.some((ledger) => ledger.hasDrawn(pool, row, frame.rank));
  const noted = (rows, details) => {
    for (const ledger of ledgers) ledger.note(pool, rows, frame.rank);
    stateFacts(rowSet, rows, frame);
    return { rows, details };
  };
  const agreeing = (rows) => rows.filter((row) => agrees(rowSet, row, frame));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const chosen = throwOn(rowSet, frame, options);
    let rows = chosen.rows.filter((row) => fresh(row) && (!fits || fits(row)));
    if (options.at === undefined) rows = withoutDisputes(rowSet, agreeing(rows));
    if (rows.length || !(chosen.rows.length || fits)) return noted(rows, chosen.details);
  }
  if (options.at !== undefined) return null;
  frame.spend(rowSet.rows.length >> 3);
  const fitting = agreeing(rowSet.indexes.filter((row) => rowSet.weights[row] && (!fits || fits(row))));
  for (const ledger of ledgers) if (!fitting.some(fresh)) ledger.forget(pool, fitting, frame.rank);
  const allowed = fitting.some(fresh) ? fitting.filter(fresh) : fitting;
  return allowed.length ? noted([allowed[frame.stream.weighted(allowed.map((row) => rowSet.weights[row]))]], {}) : null;
}
