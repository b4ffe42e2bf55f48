// The interface for pages, as in roll/roller.py.

const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e8);

function dice(compiled, seed = newSeed()) {
  const frame = Frame.start({ expansions: 0 }, new Stream(String(seed)).child(""));
  const { text: result } = rollDice(compiled, frame);
  return { text: result, seed: String(seed), total: frame.steps[0].details.roll, faces: frame.steps[0].details.faces };
}

function roller(data, { base = "" } = {}) {
  const { redacted } = data;
  const english = englishFrom(data.english);
  const items = new Map(
    Object.entries(data.items).map(([id, each]) => [
      id,
      each.kind === "generator" ? { id, parameters: [], fields: [], ...each } : new RowSet(id, each),
    ]),
  );
  const item = (id) => items.get(id) || UNKNOWN;
  const rowSet = (id) => (items.get(id) instanceof RowSet ? items.get(id) : undefined);
  const read = (value) => trim(redacted ? value.openText : value.text);
  const shown = (value) => ({ text: plainText(read(value)), html: html(read(value), base, false) });
  const isPrinted = ({ key }) => key !== "plural";
  const seen = (steps) => steps.filter((step) => !(redacted && (step.secret || step.value.secret)));

  const traceOf = (steps) =>
    seen(steps).map((step) => {
      const words = plainLine(read(step.value));
      return { kind: step.kind, id: step.id, ...step.details, text: words, trace: traceOf(step.steps) };
    });

  /** The fields among these steps. A pinned or rerolled one has those of its last roll. */
  const fieldsOf = (steps) =>
    seen(steps).flatMap((step) => {
      if (step.kind !== "field") return step.kind === "generator" ? fieldsOf(step.steps) : [];
      const below = step.steps.find(({ kind, id }) => kind === "pin" && id === step.id) || step;
      const label = plainLine(step.label || "");
      return [{ path: step.id, label, isRandom: step.isRandom, ...shown(step.value), fields: fieldsOf(below.steps) }];
    });

  /** The columns of a table that has several, with a header over at least one. */
  function columnsOf(root) {
    const columns = root?.isTable ? root.columns.map(({ key, label = "" }) => ({ key, label })) : [];
    return columns.filter(isPrinted).length > 1 && columns.some(({ label }) => label) ? columns : [];
  }

  /** The labelled cells of each row that came up. None if a pin has put other words in their place. */
  function rowsOf(root, value) {
    const columns = columnsOf(root).filter(isPrinted);
    const rows = value.items || [value];
    const isWhole = (row) => columns.every(({ key }) => row.fields.has(key)) && root.assemble(row.fields).text === row.text;
    if (!columns.length || !rows.every(isWhole)) return [];
    return rows.map((row) => columns.map((column) => ({ ...column, ...shown(row.get(column.key)) })));
  }

  function hitsOf(root, steps) {
    const last = steps.find(({ kind, id }) => kind === "pin" && id === "")?.steps || steps;
    return seen(last)
      .filter((step) => root instanceof RowSet && step.id === root.id && step.details.rows)
      .map(({ details }) => {
        const column = "column" in details ? root.columns.findIndex(({ key }) => key === details.column) : null;
        return { ...details, rows: details.rows.map((row) => row - 1), column };
      });
  }

  function roll(id, { seed = newSeed(), name = "", set = {}, rerolls = {}, plus, dice: otherDice } = {}) {
    const root = items.get(id) || fail(`"${id}" cannot be rolled here`);
    const clauses = { ...(plus ? { plus: String(plus) } : {}), ...(otherDice ? { with: ["notation", otherDice] } : {}) };
    const plain = root.kind !== "table" || !Object.keys(clauses).length;
    const label = plain ? id.toLowerCase() + (name && "@" + nameKey(name)) : "";
    const pins = new Map(
      (root.pins || []).filter(([on]) => plain && on === nameKey(name)).map((pin) => pin.slice(1)),
    );
    for (const [path, number] of Object.entries(rerolls))
      pins.set(path.split(".").map(nameKey).join("."), Number(number) || 0);
    const typed = (words) => valueOf(trim(String(words).replace(/[\x00-\x08\x0e-\x1f]/g, "")));
    const given = new Map(Object.entries(set).map(([key, words]) => [nameKey(key), typed(words)]));

    function pass(earlier) {
      const spent = { expansions: 0, recurring: 0, characters: 0, secretRowsMet: 0 };
      const firstPass = { firstPass: earlier?.ledgers, firstFactSheets: earlier?.factSheets };
      const run = { item, rowSet, english, redacted, pins, ledgers: new Map(), factSheets: new Map() };
      const frame = withOwnFacts(Frame.start({ ...run, ...firstPass, ...spent }, new Stream(String(seed)).child(label)));
      if (root instanceof RowSet) for (const [key, value] of given) frame.remember(key, value);
      const once = (inner) =>
        root instanceof RowSet ? drawInFull(root, plain ? {} : clauses, inner) || EMPTY : rollGenerator(root, given, inner);
      return [applyPin(frame, once(frame), once), frame];
    }

    let [value, frame] = pass(null);
    const { ledgers, factSheets } = frame.run;
    const byUnique = [...ledgers.values()].some(({ used }) => used[REROLLED].size || used[SECRET].size);
    const byFacts = [...factSheets.values()].some(({ statements }) => statements.some(({ rank }) => rank === SECRET));
    if (byUnique || byFacts) [value, frame] = pass(frame.run);
    return {
      text: plainText(read(value)),
      html: html(read(value), base, root.kind === "generator"),
      seed: String(seed),
      secret: value.secret,
      secretRowsMet: frame.run.secretRowsMet,
      hits: hitsOf(root, frame.steps),
      rows: rowsOf(root, value),
      fields: root.kind === "generator" ? fieldsOf(frame.steps) : [],
      trace: traceOf(frame.steps),
    };
  }

  return {
    roll,
    has: (id) => items.has(id),
    title: (id) => items.get(id)?.title || id,
    kind: (id) => items.get(id)?.kind,
    columns: (id) => columnsOf(items.get(id)),
    parameters(id) {
      const choices = new Choices(item(id), rowSet);
      const settable = (item(id).parameters || []).filter(({ label }) => label);
      return settable.map((each) => ({ name: each.key, label: plainLine(each.label), ...choices.of(each) }));
    },
  };
}

globalThis.Dicepress = { roller, dice, newSeed, RollError };
