// Arithmetic and comparisons, as in roll/operators.py.

function numberIn(value) {
  if (value.number === null && value.plain) fail(`"${value.plain.slice(0, 40)}" is not a number`);
  return value.number || 0;
}
const integerIn = (value) => Math.floor(numberIn(value));

function calculate(sign, left, right, frame) {
  if (left.missing || right.missing) return left.missing ? left : right;
  if (frame.run.redacted && (left.secret || right.secret)) return UNKNOWN;
  return valueOf(arithmetic(sign, numberIn(left), numberIn(right)));
}

function sortKey(value) {
  const text = value.plain.toLowerCase();
  return value.number ?? (own({ yes: "true", no: "false" }, text) || text);
}

/** Numbers come before text. */
function order(left, right) {
  const [a, b] = [sortKey(left), sortKey(right)];
  return typeof a !== typeof b ? (typeof a === "number" ? -1 : 1) : (a > b) - (a < b);
}

function compare(sign, left, right) {
  if (sign === "has" || sign === "in") return sign === "has" ? has(left, right) : has(right, left);
  if ((left.number === null) !== (right.number === null)) return sign === "!=";
  return COMPARISONS[sign](order(left, right), 0);
}

function has(whole, part) {
  const seen = (list) => list.items.filter((item) => !item.secret || list.secret);
  if (part.items) return seen(part).some((item) => has(whole, item));
  if (whole.items) return seen(whole).some((item) => compare("=", item, part));
  const words = part.plain.toLowerCase().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(`(?:^|[^\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])`, "u");
  return Boolean(words) && pattern.test(whole.plain.toLowerCase());
}
