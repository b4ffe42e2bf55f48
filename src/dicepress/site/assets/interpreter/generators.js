// Rolls a generator and its fields, as in roll/generators.py and roll/fields.py.

const rollText = (expr, frame) => trimmed(evaluate(expr, frame));

function withUnique(unique, outer) {
  if (!unique) return outer;
  const frame = outer.but({ exempt: [...outer.exempt.filter((id) => !unique.only.includes(id)), ...unique.exempt] });
  if (!unique.all && !unique.only.length) return frame;
  const { ledgers, firstPass } = frame.run;
  const key = frame.stream.key.join();
  if (!ledgers.has(key)) ledgers.set(key, new Ledger(unique.all ? null : unique.only, firstPass?.get(key)));
  return frame.but({ ledgers: [...frame.ledgers, ledgers.get(key)] });
}

function rollParts(parts, frame) {
  const values = new Map();
  for (const part of parts) {
    values.set(part.key, rollPart(part, frame));
    frame.scope.bind(part.key, values.get(part.key));
  }
  return values;
}

function rollPart(part, outer) {
  outer.spend();
  const into = outer.into(part.key).inSecret(part.secret);
  const step = Object.assign(into.step("field", into.path.join(".")), { label: part.label });
  const frame = withUnique(part.unique, into.but({ steps: step.steps }));
  const listed = "repeat" in part || "over" in part;
  const roll = (inner) => (listed ? rollList(part, inner) : rollOnce(part, inner) || EMPTY).asSecret(part.secret);
  const choicesBefore = Stream.choicesMade;
  step.value = applyPin(frame, roll(frame), roll);
  step.isRandom = Stream.choicesMade > choicesBefore;
  return step.value;
}

function rollList(part, outer) {
  const through = evaluate(part.over ?? part.repeat, outer);
  if (outer.run.redacted && through.secret) return UNKNOWN;
  const frame = outer.inSecret(through.secret);
  const items = "over" in part ? through.each() : null;
  const values = [];
  for (const each of frame.repeated(items ? items.length : through.missing ? 1 : integerIn(through))) {
    const index = Number(each.path.at(-1));
    const names = new Map([["index", valueOf(index)], ...(items ? [[part.alias, items[index - 1]]] : [])]);
    const secret = items?.[index - 1].secret;
    const inner = each.branch(`.${index}`, { scope: new Scope(frame.scope, names) }).inSecret(secret);
    const value = rollOnce(part, inner);
    if (value) values.push(applyPin(inner, frame.countLength(value), (again) => rollOnce(part, again)).asSecret(secret));
  }
  return listOf(values.filter((value) => value.text || value.fields.size || !value.secret)).asSecret(through.secret);
}

function rollOnce(part, frame) {
  if (!("condition" in part)) return rollBody(part, frame);
  const verdict = evaluate(part.condition, frame);
  if (verdict.isTrue) return rollBody(part, frame.inSecret(verdict.secret)).asSecret(verdict.secret);
  return verdict.secret ? EMPTY.asSecret(true) : null;
}

function rollBody(part, around) {
  const outer = part.ownFacts ? withOwnFacts(around) : around;
  if (part.items) {
    const values = part.items.map((item) => rollPart(item, outer));
    return listOf(values.filter((value, at) => value.text || !("condition" in part.items[at])));
  }
  if (!part.fields) return rollText(part.text ?? "", outer);
  const frame = outer.but({ scope: new Scope(outer.scope) });
  return groupOf(rollParts(part.fields, frame), "text" in part && rollText(part.text, frame));
}

function splitIfList(parameter, value) {
  if (value.items || value.fields.size || value.text !== value.openText || !parameter.list) return value;
  return listOf(
    value.text
      .split(/,(?![^\x02]*\x03)/)
      .map(trim)
      .filter(Boolean)
      .map(valueOf),
  );
}

function rollGenerator(generator, given, caller) {
  const outer = caller.inSecret(generator.secret);
  const step = outer.step("generator", generator.id);
  const stream = outer.nextStream(generator.id.toLowerCase());
  const inside = outer.inside(generator.id, step, true).on(stream);
  const frame = withUnique(generator.unique, generator.ownFacts ? withOwnFacts(inside) : inside);
  const fields = new Map();
  for (const part of generator.parameters) {
    const offered = given.get(part.key);
    let value;
    if (offered && !offered.missing) {
      value = applyPin(frame.into(part.key), splitIfList(part, offered), () => null).asSecret(part.secret);
    } else if ("setting" in part)
      value = splitIfList(part, rollText(part.setting, frame.into(part.key))).asSecret(part.secret);
    else value = rollPart(part, frame);
    frame.scope.bind(part.key, value);
    fields.set(part.key, value);
  }
  for (const [key, value] of rollParts(generator.fields, frame)) fields.set(key, value);
  const wording = "text" in generator ? rollText(generator.text, frame) : labelledFields(generator.fields, fields);
  return (step.value = groupOf(fields, wording).asSecret(generator.secret));
}

function labelledFields(parts, fields) {
  const lines = parts.map((part) => {
    const value = fields.get(part.key);
    const nested = part.fields && !("text" in part) && part.fields.every(({ key }) => value.fields.has(key));
    const line = (words) => wrapped("strong", `${part.label}:`) + (words.includes("\n") ? "\n" : " ") + words;
    return joined([nested ? labelledFields(part.fields, value.fields).asSecret(value.secret) : value], (texts) =>
      texts.map(line).join(""),
    );
  });
  return joined(lines, LAYOUTS.bullets);
}
