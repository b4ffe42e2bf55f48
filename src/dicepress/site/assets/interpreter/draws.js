// One draw with its clauses, as in roll/draws.py.

class SecretCondition extends Error {}

function draw(deck, clauses, frame, taken = null) {
  const given = {};
  for (const word of ["plus", "minus", "with", "at", "by"]) {
    const value = word in clauses && evaluate(clauses[word], frame);
    if (value && !value.missing) given[word] = value;
  }
  const secret = deck.secret || Object.values(given).some((value) => value.secret);
  const attempt = (inner) =>
    inner.secret && inner.run.blind ? UNKNOWN : drawGiven(deck, clauses, given, inner, taken);
  try {
    return attempt(frame.inSecret(secret))?.asSecret(secret);
  } catch (error) {
    if (!(error instanceof SecretCondition)) throw error;
    return (attempt(frame.inSecret(true)) || EMPTY).asSecret(true);
  }
}

function drawGiven(deck, clauses, given, outer, taken) {
  const frame = outer.on(outer.nextStream(deck.id.toLowerCase()));
  if ("all" in clauses || "sorted" in clauses) return drawEvery(deck, clauses, frame);
  if (given.at && !(deck.isTable && given.at.number !== null)) {
    const row = deck.named(given.at.plain) ?? deck.indexes[given.at.integer - 1];
    return row === undefined ? null : rollRows(deck, [row], frame);
  }
  if (!deck.isTable && Object.keys(given).length) fail(`the records "${deck.id}" have no dice`);
  const [plus, minus, at, by] = ["plus", "minus", "at", "by"].map((word) => given[word] && wholeIn(given[word]));
  const manner = { dice: given.with?.plain && given.with, at, by };
  if (given.plus || given.minus) manner.bonus = (plus || 0) - (minus || 0);
  const apart = "apart" in clauses || (deck.apart && !("together" in clauses || "at" in clauses));
  if (!apart || deck.columns.length < 2) return drawOne(deck, clauses, manner, frame, taken, null);
  const cells = new Map();
  for (const [column, { key }] of deck.columns.entries()) {
    cells.set(key, drawOne(deck, clauses, manner, frame.branch(`column ${key}`), taken, column));
    if (!cells.get(key)) return null;
  }
  return deck.assemble(cells);
}

function drawOne(deck, clauses, manner, frame, taken, column) {
  const test = "where" in clauses && judge(clauses.where, frame);
  function fits(row) {
    if (taken?.has(`${column} ${row}`) || ("more" in clauses && deck.moreRows.includes(row))) return false;
    if (!test) return true;
    const secret = deck.secretRows.includes(row);
    if (secret && frame.run.blind) frame.run.secretRowsMet++;
    const verdict = secret && frame.run.blind ? UNKNOWN : test(deck.candidate(row));
    if (verdict.secret && !(frame.countedApart || secret)) throw new SecretCondition();
    return verdict.holds;
  }
  const landing = land(deck, frame, manner, `${column} ${deck.id}`, test || taken ? fits : null);
  if (!landing) return null;
  for (const row of landing.rows) taken?.add(`${column} ${row}`);
  const facts = column === null ? landing.facts : { ...landing.facts, column: deck.columns[column].key };
  if (landing.rows.length) return rollRows(deck, landing.rows, frame, column, facts);
  const step = frame.step(deck.kind, deck.id, { ...facts, rows: [] });
  if (deck.isTable && !deck.gaps) step.value = valueOf(`(nothing on a roll of ${facts.roll})`);
  return step.value;
}

function drawEvery(deck, clauses, frame) {
  const chosen = selected(
    deck.indexes.map((row) => deck.candidate(row)),
    clauses,
    frame,
  );
  return listOf(
    Array.from(frame.repeated(chosen.length), (inner, at) => {
      const { index, secret } = chosen[at];
      return rollRows(deck, [index], inner.branch(`row ${index}`).inSecret(secret)).asSecret(secret);
    }),
  );
}
