// `where` and `sorted by`, as in roll/conditions.py.

function candidateEvaluator(expr, frame) {
  const stream = frame.nextStream("where");
  return (candidate) => {
    frame.spend();
    return evaluate(expr, frame.on(stream, { steps: [], candidate, ownNamesFirst: false }));
  };
}

function selected(items, clauses, frame) {
  let found = items.map((item, index) => ({ item, index, secret: false }));
  const judged = (expr) => {
    const test = candidateEvaluator(expr, frame);
    return found.map((entry) => {
      const verdict = frame.run.redacted && entry.item.secret ? UNKNOWN : test(entry.item);
      return { ...entry, verdict, secret: entry.secret || verdict.secret };
    });
  };
  if ("where" in clauses) found = judged(clauses.where).filter(({ verdict }) => verdict.isTrue);
  if ("sorted" in clauses) found = judged(clauses.sorted).sort((a, b) => order(a.verdict, b.verdict));
  return found;
}

function fromList(source, clauses, frame) {
  if (source.missing) return source;
  if (frame.run.redacted && source.secret) return UNKNOWN;
  const wrong = Object.keys(clauses).find((word) => !["all", "where", "sorted", "at"].includes(word));
  if (wrong) fail(`"${wrong}" works on a table, and here it follows "${source.plain.slice(0, 40)}"`);
  const chosen = selected(source.each(), clauses, frame.inSecret(source.secret)).map(({ item, secret }) =>
    item.asSecret(secret),
  );
  if (!("at" in clauses)) return listOf(chosen).asSecret(source.secret);
  const wanted = evaluate(clauses.at, frame);
  const found =
    wanted.integer === null ? chosen.find((item) => compare("=", item, wanted)) : chosen[wanted.integer - 1];
  return (found || EMPTY).asSecret(wanted.secret || source.secret);
}
