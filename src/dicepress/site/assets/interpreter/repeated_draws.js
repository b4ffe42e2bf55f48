// Several draws at once, as in roll/repeated_draws.py.

function drawSeveral(count, frame, sourceFor) {
  const number = evaluate(count, frame);
  if (frame.run.redacted && number.secret) return UNKNOWN;
  const counting = frame.inSecret(number.secret);
  const times = number.missing ? 1 : integerIn(number);
  const source = sourceFor(counting);
  const drawn = [];
  for (const inner of counting.repeated(times)) {
    const value = source(inner);
    if (!value) break;
    drawn.push([inner, frame.countLength(value)]);
  }
  return listOf(drawn.map(([inner, value]) => applyPin(inner, value, source))).asSecret(number.secret);
}

function moreOf(frame) {
  const rowSet = frame.run.rowSet(frame.trail.at(-1)) || fail('"more" is not in a table');
  const taken = new Set();
  return (inner) => draw(rowSet, { more: "more" }, inner, taken);
}

function sourceOf(what, label, frame, different) {
  const keys = [];
  let owner = what;
  for (; kindOf(owner) === "member"; owner = owner[2]) keys.unshift(owner[1]);
  const [core, clauses] = unwrapped(owner);
  const drawable = ["name", "id", "pick"].includes(kindOf(core)) && !("all" in clauses || "sorted" in clauses);
  const [rowSet, secret] = drawable ? lookUp(core, frame) : [];
  if (!(rowSet instanceof RowSet)) return fromExpression(what, label, different);
  const taken = different ? new Set() : null;
  return (inner) => {
    const value = draw(rowSet, clauses, inner.inSecret(secret), taken);
    return value && keys.reduce((found, key) => member(found, key, inner), value).asSecret(secret);
  };
}

function fromExpression(what, label, different) {
  const seen = new Set();
  let [listed, secret] = [null, false];
  return (inner) => {
    for (let attempt = 0; attempt < ATTEMPTS && !listed; attempt++) {
      const statedBefore = [...inner.facts.statements];
      const value = evaluate(what, inner);
      const reading = `${value.secret} ${value.plain.toLowerCase()}`;
      if (value.items && kindOf(what) !== "several") [listed, secret] = [value.each(), value.secret];
      else if (!different || !seen.has(reading)) {
        seen.add(reading);
        return value;
      } else inner.facts.statements = statedBefore;
    }
    if (!listed?.length) return secret && !different ? EMPTY.asSecret(true) : null;
    const index = inner.inSecret(secret).nextStream(label).below(listed.length);
    return different ? listed.splice(index, 1)[0] : listed[index];
  };
}
