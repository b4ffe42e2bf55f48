// One draw with its clauses, as in roll/draws.py.

class SecretCondition extends Error {}

function draw(rowSet, clauses, frame, taken = null) {
  const given = {};
  for (const word of ["plus", "minus", "with", "at", "by"]) {
    const value = word in clauses && evaluate(clauses[word], frame);
    if (value && !value.missing) given[word] = value;
  }
  const secret = rowSet.secret || Object.values(given).some((value) => value.secret);
  const attempt = (inner) =>
    inner.secret && inner.run.redacted ? UNKNOWN : drawGiven(rowSet, clauses, given, inner, taken);
  try {
    return attempt(frame.inSecret(secret))?.asSecret(secret);
  } catch (error) {
    if (!(error instanceof SecretCondition)) throw error;
    return (attempt(frame.inSecret(true)) || EMPTY).asSecret(true);
  }
}

function drawInFull(rowSet, clauses, frame) {
  if (!rowSet.rolls || ["at", "all", "sorted"].some((word) => word in clauses)) return draw(rowSet, clauses, frame);
  const taken = rowSet.different ? new Set() : null;
  const drawn = Array.from({ length: rowSet.rolls }, () => draw(rowSet, clauses, frame, taken)).filter(Boolean);
  return drawn.length ? asOneResult(drawn).asSecret(rowSet.secret) : null;
}

function drawGiven(rowSet, clauses, given, outer, taken) {
  const frame = outer.on(outer.nextStream(rowSet.id.toLowerCase()));
  if ("all" in clauses || "sorted" in clauses) return drawAll(rowSet, clauses, frame);
  if (given.at && !(rowSet.isTable && given.at.number !== null)) {
    const row = rowSet.named(given.at.plain) ?? rowSet.indexes[given.at.integer - 1];
    if (row === undefined) return null;
    stateFacts(rowSet, [row], frame);
    return rollRows(rowSet, [row], frame);
  }
  if (!rowSet.isTable && Object.keys(given).length) fail(`the records "${deck.id}" have no dice`);
  const [plus, minus, at, by] = ["plus", "minus", "at", "by"].map((word) => given[word] && integerIn(given[word]));
  const options = { dice: given.with?.plain && given.with, at, by };
  if (given.plus || given.minus) options.bonus = (plus || 0) - (minus || 0);
  const apart = "apart" in clauses || (rowSet.apart && !("together" in clauses || "at" in clauses));
  if (!apart || rowSet.columns.length < 2) return drawOnce(rowSet, clauses, options, frame, taken, null);
  const cells = new Map();
  for (const [column, { key }] of rowSet.columns.entries()) {
    cells.set(key, drawOnce(rowSet, clauses, options, frame.branch(`column ${key}`), taken, column));
    if (!cells.get(key)) return null;
  }
  return rowSet.assemble(cells);
}

function drawOnce(rowSet, clauses, options, frame, taken, column) {
  const test = "where" in clauses && candidateEvaluator(clauses.where, frame);
  function fits(row) {
    if (taken?.has(`${column} ${row}`) || ("more" in clauses && rowSet.moreRows.includes(row))) return false;
    if (!test) return true;
    const secret = rowSet.secretRows.includes(row);
    if (secret && frame.run.redacted) frame.run.secretRowsMet++;
    const verdict = secret && frame.run.redacted ? UNKNOWN : test(rowSet.candidate(row));
    if (verdict.secret && !(frame.countedApart || secret)) throw new SecretCondition();
    return verdict.isTrue;
  }
  const chosen = chooseRows(rowSet, frame, options, `${column} ${rowSet.id}`, test || taken ? fits : null);
  if (!chosen) return null;
  for (const row of chosen.rows) taken?.add(`${column} ${row}`);
  const details = column === null ? chosen.details : { ...chosen.details, column: rowSet.columns[column].key };
  if (chosen.rows.length) return rollRows(rowSet, chosen.rows, frame, column, details);
  const step = frame.step(rowSet.kind, rowSet.id, { ...details, rows: [] });
  if (rowSet.isTable && !rowSet.gaps) step.value = valueOf(`(nothing on a roll of ${details.roll})`);
  return step.value;
}

function drawAll(rowSet, clauses, frame) {
  const chosen = selected(
    rowSet.indexes.map((row) => rowSet.candidate(row)),
    clauses,
    frame,
  );
  return listOf(
    Array.from(frame.repeated(chosen.length), (inner, at) => {
      const { index, secret } = chosen[at];
      return rollRows(rowSet, [index], inner.branch(`row ${index}`).inSecret(secret)).asSecret(secret);
    }),
  );
}
