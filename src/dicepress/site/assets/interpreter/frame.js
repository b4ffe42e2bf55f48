// The state of a roll in progress, as in roll/frame.py and roll/unique.py.

class Ledger {
  constructor(only, firstPass) {
    Object.assign(this, { only, firstPass, used: [new Set(), new Set(), new Set()] });
  }

  hasDrawn(pool, row, rank) {
    if (this.used.some((rows, lower) => lower <= rank && rows.has(`${row} ${pool}`))) return true;
    return Boolean(this.firstPass) && rank > OPEN && this.firstPass.hasDrawn(pool, row, rank - 1);
  }

  note(pool, rows, rank) {
    for (const row of rows) this.used[rank].add(`${row} ${pool}`);
  }

  forget(pool, rows, rank) {
    for (const row of rows) this.used[rank].delete(`${row} ${pool}`);
  }
}

class Scope {
  constructor(parent = null, names = new Map(), called = false) {
    Object.assign(this, { parent, names, called, secretNames: new Set() });
  }

  /** A name that is given its value within a secret reads as secret outside one. */
  bind(key, value, inSecret = false) {
    this.names.set(key, value);
    if (inSecret) this.secretNames.add(key);
    else this.secretNames.delete(key);
  }

  find(key, callers, inSecret) {
    const value = this.names.get(key)?.asSecret(this.secretNames.has(key) && !inSecret);
    return value || ((callers || !this.called) && this.parent?.find(key, callers, inSecret));
  }
}

class Frame {
  static start(run, stream) {
    const scope = new Scope();
    const lists = { steps: [], path: [], trail: [], starts: [], ledgers: [], exempt: [], counts: new Map() };
    const state = { secret: false, countedApart: false, rank: OPEN, times: 1, candidate: null, ownNamesFirst: false };
    return new Frame().but({ run, stream, scope, memory: scope, ...lists, ...state });
  }

  but(changes) {
    return Object.assign(new Frame(), this, changes);
  }

  on(stream, changes) {
    return this.but({ stream, counts: new Map(), ...changes });
  }

  valueNamed(key, callers = false) {
    return this.scope.find(key, callers, this.secret);
  }

  branch(label, changes) {
    return this.on(this.stream.child(label), changes);
  }

  into(key) {
    return this.branch("." + key, { path: [...this.path, key] });
  }

  nextStream(what) {
    const label = this.countedApart ? "secret " + what : what;
    this.counts.set(label, (this.counts.get(label) || 0) + 1);
    return this.stream.child(`${label} ${this.counts.get(label)}`);
  }

  inSecret(when) {
    return when && !this.countedApart ? this.but({ secret: true, countedApart: true, rank: SECRET }) : this;
  }

  step(kind, id, details = {}) {
    this.steps.push({ kind, id, details, value: EMPTY, secret: this.secret, steps: [] });
    return this.steps.at(-1);
  }

  inside(id, step, called = false) {
    if (this.trail.length > LIMITS.nesting) fail(`"${id}" is still rolling ${LIMITS.nesting} tables deep`);
    this.refuseRunaway();
    const scope = new Scope(this.scope, new Map(), called);
    const [trail, starts] = [[...this.trail, id], [...this.starts, [this.run.expansions, this.times]]];
    const recurring = this.recurring || this.trail.includes(id);
    return this.but({ scope, memory: scope, steps: step.steps, trail, starts, recurring, candidate: null });
  }

  refuseRunaway() {
    for (const [at, [start, times]] of this.starts.entries()) {
      const vast = times * this.run.item(this.trail[at]).most > LIMITS.expansions;
      if (vast && this.run.expansions - start > UNFORESEEN) this.spend(Infinity);
    }
  }

  spend(expansions = 1) {
    const recurs = this.recurring && (this.run.recurring += expansions) > UNFORESEEN;
    if (recurs || (this.run.expansions += expansions) > LIMITS.expansions) fail("this roll takes too many expansions");
  }

  countLength(value) {
    this.run.characters += value.text.length;
    this.refuseLong(value.text.length);
    if (value.itemsInAll > LIMITS.expansions) fail("this list grows too long");
    return value;
  }

  refuseLong(characters) {
    if (characters > LIMITS.characters || this.run.characters > 5 * LIMITS.characters) fail("this text grows too long");
  }

  *repeated(number) {
    if (number > LIMITS.expansions) this.spend(Infinity);
    const start = this.run.expansions;
    for (let index = 1; index <= number; index++) {
      const spent = this.run.expansions - start;
      if (spent > UNFORESEEN && spent * this.times * number > LIMITS.expansions * (index - 1)) this.spend(Infinity);
      this.refuseRunaway();
      this.spend();
      yield this.but({ path: [...this.path, String(index)], times: this.times * number });
    }
  }

  remember(key, value) {
    this.scope.bind(key, value, this.secret);
    this.memory.bind(key, value, this.secret);
  }
}
