// One interface to tables and record lists, as in roll/row_sets.py and roll/lookup.py.

const covers = (ranges, roll) => ranges.some(([low, high]) => (low ?? roll) <= roll && roll <= (high ?? roll));

function referringTo(value, source) {
  if (!source) return value;
  return value.but(value.items ? { items: value.items.map((item) => item.but({ source })) } : { source });
}

function withoutSlots(expr) {
  if (typeof expr === "string") return valueOf(expr);
  if (expr[0] === "list") return listOf(expr.slice(2).map(withoutSlots));
  const worded = expr[0] === "text" && Array.isArray(expr[1]);
  return worded ? valueOf(expr[1].filter((piece) => typeof piece === "string").join("")) : EMPTY;
}

class RowSet {
  constructor(id, item) {
    Object.assign(this, { columns: [], rows: [], ranges: [], weights: [], secretRows: [], moreRows: [] });
    Object.assign(this, { claims: {} }, item);
    this.id = id;
    this.isTable = item.kind === "table";
    this.indexes = this.rows.map((_, row) => row);
    this.weights = this.indexes.map((row) => this.weights[row] ?? this.weights[0]);
    this.candidates = [];
  }

  assemble(cells) {
    let values = [...cells.values()];
    if (this.isTable && values.length === 1 && (values[0].fields.size || values[0].items)) {
      return values[0].but({ fields: new Map([...cells, ...values[0].fields]) });
    }
    if (!this.isTable) values = values.slice(0, 1);
    else if (cells.size > 1) values = [...cells].filter(([key]) => key !== "plural").map(([, cell]) => cell);
    const secret = values.length > 0 && values.every((value) => value.secret);
    return joined(values, (texts) => texts.join(" – ")).but({ fields: cells, secret, source: this.id });
  }

  candidate(row) {
    const cell = ({ key, refersTo, secret }, at) => [
      key,
      referringTo(withoutSlots(this.rows[row][at]), refersTo).asSecret(secret),
    ];
    return (this.candidates[row] ||= this.assemble(new Map(this.columns.map(cell))).asSecret(
      this.secretRows.includes(row),
    ));
  }

  named(name) {
    const reads = (value) => name && value?.plain.toLowerCase() === name.toLowerCase();
    return this.indexes.find(
      (row) => reads(this.candidate(row)) || reads([...this.candidate(row).fields.values()][0]),
    );
  }

  clamped(roll) {
    return Math.min(Math.max(roll, this.ends[0] ?? roll), this.ends[1] ?? Infinity);
  }
}
