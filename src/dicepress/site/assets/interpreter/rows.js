// Rolls the text of rows, and puts pins in place, as in roll/rows.py.

const trimmed = (value) => value.reworded(trim);

const closed = (text) => (/[.!?:,;…]$/.test(bare(text)) ? text : text + ";");
const runOn = (texts) => [...texts.slice(0, -1).map(closed), ...texts.slice(-1)].join(" ");

function rollRows(deck, rows, frame, column = null, facts = {}) {
  const step = frame.step(deck.kind, deck.id, { ...facts, rows: rows.map((row) => row + 1) });
  const values = rows.map((row, at) => {
    const secret = deck.secretRows.includes(row);
    if (secret && frame.run.blind && !frame.secret) frame.run.secretRowsMet++;
    const inside = frame.inSecret(secret).inside(deck.id, step);
    const inner = at ? inside.branch(`row ${at}`) : inside;
    if (column !== null) return rollCell(deck, row, column, inner).asSecret(secret);
    const cells = new Map(deck.columns.map(({ key }, index) => [key, rollCell(deck, row, index, inner)]));
    return deck.assemble(cells).asSecret(secret);
  });
  return (step.value = values.length === 1 ? values[0] : joined(values, runOn).but({ items: values }));
}

function rollCell(deck, row, column, outer) {
  const { key, secret, refersTo } = deck.columns[column];
  const roll = (frame) => referring(trimmed(evaluate(deck.rows[row][column], frame)), refersTo).asSecret(secret);
  if (deck.isTable && deck.columns.length === 1) return roll(outer);
  const frame = outer.into(key).inSecret(secret);
  const value = referring(settle(frame, roll(frame), roll), refersTo);
  if (!deck.isTable) outer.scope.bind(key, value);
  return value;
}

/** A pin is a text, or the number of a reroll. */
function settle(frame, rolled, again) {
  const dotted = frame.path.join(".");
  const pin = frame.run.pins.get(dotted);
  if (pin === undefined) return rolled;
  const step = frame.step("pin", dotted);
  const reroll = typeof pin === "number";
  const aside = frame.branch(`pin ${dotted} ${reroll ? pin : 0}`, {
    rank: Math.max(frame.rank, REROLLED),
    steps: step.steps,
  });
  if (reroll) return (step.value = (pin && again(aside)) || rolled);
  return (step.value = inPlaceOf(rolled, evaluate(pin, aside), aside, frame.rank).asSecret(rolled.secret));
}

function inPlaceOf(rolled, value, frame, rank) {
  if (value.fields.size || value.items) return value;
  const deck = frame.run.deck(rolled.source);
  const row = deck?.named(value.plain);
  if (row !== undefined) {
    for (const ledger of frame.ledgers) ledger.note(`null ${deck.id}`, [row], rank);
    return rollRows(deck, [row], frame);
  }
  const fields = [...rolled.fields].map(([key, field]) => [key, field.text === rolled.text ? value : field]);
  return value.but({ fields: new Map(fields.filter(([key]) => key !== "plural")) });
}
