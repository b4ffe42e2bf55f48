// Rolls the text of rows, and puts pins in place, as in roll/rows.py.

const trimmed = (value) => value.reworded(trim);

const closed = (text) => (/[.!?:,;…]$/.test(plainLine(text)) ? text : text + ";");
const joinRows = (texts) => [...texts.slice(0, -1).map(closed), ...texts.slice(-1)].join(" ");
const asOneResult = (rows) => (rows.length === 1 ? rows[0] : joined(rows, joinRows).but({ items: rows }));

function rollRows(rowSet, rows, frame, column = null, details = {}) {
  const step = frame.step(rowSet.kind, rowSet.id, { ...details, rows: rows.map((row) => row + 1) });
  const values = rows.map((row, at) => {
    const secret = rowSet.secretRows.includes(row);
    if (secret && frame.run.redacted && !frame.secret) frame.run.secretRowsMet++;
    const inside = frame.inSecret(secret).inside(rowSet.id, step);
    const inner = at ? inside.branch(`row ${at}`) : inside;
    if (column !== null) return rollCell(rowSet, row, column, inner).asSecret(secret);
    const cells = new Map(rowSet.columns.map(({ key }, index) => [key, rollCell(rowSet, row, index, inner)]));
    return rowSet.assemble(cells).asSecret(secret);
  });
  return (step.value = asOneResult(values));
}

function rollCell(rowSet, row, column, outer) {
  const { key, secret, refersTo } = rowSet.columns[column];
  const roll = (frame) => referringTo(trimmed(evaluate(rowSet.rows[row][column], frame)), refersTo).asSecret(secret);
  if (rowSet.isTable && rowSet.columns.length === 1) return roll(outer);
  const frame = outer.into(key).inSecret(secret);
  const value = referringTo(applyPin(frame, roll(frame), roll), refersTo);
  if (!rowSet.isTable) outer.scope.bind(key, value);
  return value;
}

/** A pin is a text, or the number of a reroll. */
function applyPin(frame, rolled, again) {
  const dotted = frame.path.join(".");
  const pin = frame.run.pins.get(dotted);
  if (pin === undefined) return rolled;
  const step = frame.step("pin", dotted);
  const reroll = typeof pin === "number";
  const pinFrame = frame.branch(`pin ${dotted} ${reroll ? pin : 0}`, {
    rank: Math.max(frame.rank, REROLLED),
    steps: step.steps,
  });
  const withdrawn = frame.facts.withdraw(frame.path);
  if (!reroll) {
    const value = inPlaceOf(rolled, evaluate(pin, pinFrame), pinFrame, frame.rank, withdrawn);
    return (step.value = value.asSecret(rolled.secret));
  }
  const rerolled = pin && again(pinFrame);
  if (!rerolled) frame.facts.statements.push(...withdrawn);
  return (step.value = rerolled || rolled);
}

function inPlaceOf(rolled, value, frame, rank, withdrawn) {
  if (value.fields.size || value.items) return value;
  const rowSet = frame.run.rowSet(rolled.source);
  const row = rowSet?.named(value.plain);
  if (row !== undefined) {
    for (const ledger of frame.ledgers) ledger.note(`null ${rowSet.id}`, [row], rank);
    stateFacts(rowSet, [row], frame);
    return rollRows(rowSet, [row], frame);
  }
  if (rolled.fields.size > 1) frame.facts.statements.push(...withdrawn);
  const fields = [...rolled.fields].map(([key, field]) => [key, field.text === rolled.text ? value : field]);
  return value.but({ fields: new Map(fields.filter(([key]) => key !== "plural")) });
}
