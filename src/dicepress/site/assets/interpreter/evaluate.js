// Evaluates an expression, as in roll/evaluate.py.

function evaluate(expr, frame) {
  if (typeof expr === "string") return valueOf(expr);
  if (!(frame.secret && frame.run.redacted) || expr[0] === "blank") return KINDS[expr[0]](expr, frame);
  markRememberedSecret(expr, frame);
  return UNKNOWN;
}

/** Redacted data cannot evaluate a secret, but each name that it would remember must become secret. */
function markRememberedSecret(expr, frame) {
  if (typeof expr === "string") return;
  const names = expr[0] === "blank" ? expr[1] : ["remember", "let"].includes(expr[0]) ? [expr[1]] : [];
  for (const key of names) frame.remember(key, UNKNOWN);
  for (const operand of expr.slice(2)) markRememberedSecret(operand, frame);
}

function text([, template, ...operands], frame) {
  frame.spend(operands.length);
  const values = operands.map((operand) => frame.countLength(evaluate(operand, frame)));
  if (typeof template === "number") return values[template];
  frame.refuseLong(sum(values.map((value) => value.text.length)));
  const wording = (key) =>
    joinTagged(
      template,
      values.map((value) => value[key]),
    );
  const value = new Value({ text: wording("text"), openText: wording("openText") });
  return value.asSecret(values.some(({ secret }) => secret) && !trim(value.openText));
}

function reference(expr, outer) {
  const [core, clauses] = unwrapped(expr);
  if (!REFERENCES.includes(kindOf(core))) return fromList(evaluate(core, outer), clauses, outer);
  let [found, secret] = lookUp(core, outer);
  const frame = outer.inSecret(secret);
  const given = new Map(
    core[0] === "call" ? core.slice(2).map(([, key, value]) => [key, evaluate(value, frame)]) : [],
  );
  if (found.kind === "generator") found = rollGenerator(found, given, frame);
  if (found instanceof Value) return (core === expr ? found : fromList(found, clauses, frame)).asSecret(secret);
  const inner = core[0] === "call" ? frame.but({ scope: new Scope(frame.scope, given) }) : frame;
  return (drawInFull(found, clauses, inner) || EMPTY).asSecret(secret || found.secret);
}

function remember([kind, key, operand], frame) {
  const value = evaluate(operand, frame);
  frame.remember(key, value.asSecret(frame.countedApart));
  return kind === "let" ? EMPTY : value;
}

function sign([, symbol, first, second], frame) {
  const comparing = symbol in COMPARISONS || symbol === "has" || symbol === "in";
  const testing = comparing && frame.candidate !== null;
  const left = evaluate(first, testing ? frame.but({ ownNamesFirst: false }) : frame);
  const right = evaluate(second, testing ? frame.but({ ownNamesFirst: true }) : frame);
  let value;
  if (comparing) value = valueOf((testing && right.missing) || compare(symbol, left, right));
  else if (symbol === "x" && (right.number === null || right.fields.size)) value = withCount(left, right, frame);
  else value = calculate(symbol === "x" ? "*" : symbol, left, right, frame);
  return value.asSecret(left.secret || right.secret);
}

function logic([kind, , ...operands], frame) {
  let [secret, value] = [false, EMPTY];
  for (const operand of operands) {
    value = evaluate(operand, frame.inSecret(secret));
    secret ||= value.secret;
    if (value.isTrue === (kind === "or")) break;
  }
  return value.asSecret(secret);
}

const KINDS = {
  ...Object.fromEntries([...REFERENCES, "draw"].map((kind) => [kind, reference])),
  text,
  sign,
  remember,
  let: remember,
  and: logic,
  or: logic,
  secret: (expr, frame) => text(expr, frame.inSecret(true)).asSecret(true),
  "shares-counts": (expr, frame) => text(expr, frame.but({ secret: true })).asSecret(true),
  only: ([, label, operand], frame) => evaluate(operand, frame.on(frame.nextStream(label))),
  facts: ([, names], frame) => statedFacts(names, frame),
  dice: ([, dice], frame) => rollDice(dice, frame),
  notation: ([, dice]) => valueOf(dice[0]).but({ dice }),
  member: ([, key, owner], frame) => member(evaluate(owner, frame), key, frame),
  list: ([, , ...operands], frame) => listOf(operands.map((operand) => frame.countLength(evaluate(operand, frame)))),
  choice: ([, , ...operands], frame) => evaluate(operands[frame.nextStream("one of").below(operands.length)], frame),
  one: ([, [, label], what], frame) => sourceOf(what, label, frame, false)(frame) || EMPTY,
  more: ([, , count], frame) => drawSeveral(count, frame, moreOf),
  several: ([, [how, label], count, what], frame) =>
    drawSeveral(count, frame, (inner) => sourceOf(what, label, inner, how === "different")),
  modify([, modifier, operand, number], frame) {
    if (modifier === "secret") return evaluate(operand, frame.inSecret(true)).asSecret(true);
    const value = evaluate(operand, frame);
    return number === undefined ? modify(modifier, value, frame) : agreeWith(value, evaluate(number, frame), frame);
  },
  not([, , operand], frame) {
    const value = evaluate(operand, frame);
    return valueOf(!value.isTrue).asSecret(value.secret);
  },
  if([, , condition, then, otherwise = ""], frame) {
    const verdict = evaluate(condition, frame);
    return evaluate(verdict.isTrue ? then : otherwise, frame.inSecret(verdict.secret)).asSecret(verdict.secret);
  },
  blank([, names, ...rolls], frame) {
    for (const roll of rolls) evaluate(roll, frame);
    for (const key of names) frame.remember(key, UNKNOWN);
    return UNKNOWN;
  },
};
