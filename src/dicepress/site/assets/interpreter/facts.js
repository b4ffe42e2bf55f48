// The facts that rows state, as in roll/facts.py and roll/row_facts.py. A fact is a number here.

const denies = (one, other) => one.states.some((fact) => other.rulesOut.includes(fact));
const disputed = (one, other) => denies(one, other) || denies(other, one);

class FactSheet {
  constructor(outer, firstPass) {
    Object.assign(this, { outer, firstPass, statements: [] });
  }

  soFar(rank) {
    const own = this.statements.filter((each) => rank === SECRET || each.rank !== SECRET);
    return [...(this.outer?.soFar(rank) || []), ...own];
  }

  allows(claims, rank) {
    const statements = this.soFar(rank);
    if (!claims.needs.every((fact) => statements.some((each) => each.claims.states.includes(fact)))) return false;
    if (rank === SECRET && this.firstPass) statements.push(...this.firstPass.soFar(SECRET - 1));
    return !statements.some((each) => disputed(claims, each.claims));
  }

  withdraw(path) {
    const withdrawn = this.statements.filter((each) => path.every((key, at) => each.path[at] === key));
    this.statements = this.statements.filter((each) => !withdrawn.includes(each));
    return withdrawn;
  }
}

function withOwnFacts(frame) {
  const { factSheets, firstFactSheets } = frame.run;
  const key = frame.stream.key.join();
  factSheets.set(key, new FactSheet(frame.facts, firstFactSheets?.get(key)));
  return frame.but({ facts: factSheets.get(key) });
}

function agrees(rowSet, row, frame) {
  if (!rowSet.claims[row]) return true;
  frame.spend(frame.facts.statements.length >> 6);
  return frame.facts.allows(rowSet.claims[row], frame.rank);
}

function withoutDisputes({ claims }, rows) {
  const kept = [];
  for (const row of rows) {
    if (!claims[row] || !kept.some((each) => claims[each] && disputed(claims[row], claims[each]))) kept.push(row);
  }
  return kept;
}

function stateFacts(rowSet, rows, { facts, path, rank, secret }) {
  for (const row of rows.filter((each) => rowSet.claims[each])) {
    facts.statements.push({ claims: rowSet.claims[row], path, rank, secret: secret || rowSet.secretRows.includes(row) });
  }
}

function statedFacts(names, frame) {
  const isSecret = new Map();
  for (const { claims, secret } of frame.facts.soFar(frame.rank)) {
    for (const fact of claims.states) isSecret.set(fact, secret && (isSecret.get(fact) ?? true));
  }
  return listOf([...isSecret].map(([fact, secret]) => valueOf(names[fact]).asSecret(secret))).asSecret(frame.secret);
}
