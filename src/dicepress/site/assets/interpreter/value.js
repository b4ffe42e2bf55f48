// What a roll gives, as in values/value.py.

const VALUE_DEFAULTS = { text: "", openText: "", items: null, fields: new Map(), secret: false, missing: false, source: "" };

const ITEM_COUNTS = new WeakMap();

class Value {
  constructor(details) {
    Object.assign(this, VALUE_DEFAULTS, details);
  }

  but(changes) {
    return new Value({ ...this, ...changes });
  }

  get plain() {
    return this.missing ? "" : plainLine(this.secret ? this.text : this.openText);
  }

  get number() {
    const { plain } = this;
    return /^[-+−]?[0-9]{1,16}(\.[0-9]{1,16})?$/.test(plain) ? Number(plain.replace("−", "-")) + 0 : null;
  }

  /** Its number, if that has no decimal point. */
  get integer() {
    return this.plain.includes(".") ? null : this.number;
  }

  /** With those of the lists within it. */
  get itemsInAll() {
    if (!this.items) return 0;
    if (!ITEM_COUNTS.has(this.items)) ITEM_COUNTS.set(this.items, sum(this.items.map((item) => 1 + item.itemsInAll)));
    return ITEM_COUNTS.get(this.items);
  }

  get isTrue() {
    return this.items ? this.items.length > 0 : !["", "0", "no", "false"].includes(this.plain.toLowerCase());
  }

  get(key) {
    return (this.fields.get(key) || EMPTY).asSecret(this.secret);
  }

  each() {
    if (this.items) return this.items.map((item) => item.asSecret(this.secret));
    return this.text || this.secret ? [this] : [];
  }

  asSecret(when) {
    return when && !this.secret ? this.but({ openText: "", secret: true }) : this;
  }

  reworded(change) {
    const text = change(this.text);
    return this.but({ text, openText: this.secret ? "" : this.openText === this.text ? text : change(this.openText) });
  }
}

const EMPTY = new Value({});
/** What the players' data has in place of a secret. Its text is never seen, but is not empty. */
const UNKNOWN = new Value({ text: "\x07", secret: true });

/** Six places at most. A tie goes to the even digit, as in Python. */
function numberText(number) {
  if (Number.isInteger(number)) return String(number);
  const tie = /^(.*\.[0-9]{5}[02468])50*$/.exec(number.toFixed(40));
  return (tie ? tie[1] : number.toFixed(6)).replace(/\.?0+$/, "");
}

function valueOf(plain) {
  const text = typeof plain === "number" ? numberText(plain) : String(plain);
  return new Value({ text, openText: text });
}

function joined(items, join) {
  const wording = (key) => join(items.map((item) => item[key]).filter(Boolean));
  return new Value({ text: wording("text"), openText: wording("openText") });
}

const series = (last) => (texts) =>
  (texts.length > 1 ? texts.slice(0, -1).join(", ") + last : "") + (texts.at(-1) || "");
const listOf = (items) => joined(items, series(" and ")).but({ items });
const placeholder = (name) => valueOf(`(${name.replace(/[-_./()\s]+/g, " ").trim()})`).but({ missing: true });

function groupOf(fields, text) {
  const wording = text || fields.get("name") || [...fields.values()][0] || EMPTY;
  return new Value({ text: wording.text, openText: wording.openText, fields });
}
