/* Rolls what dicepress.roll.compiler has compiled, with the same results as `dicepress roll`.
 *
 * Each section mirrors the module of dicepress.roll that it names, and the two must change together.
 * Slots arrive as trees and Markdown as tagged text, so only dice notation is parsed here.
 */
(function () {
  "use strict";

  const LIMITS = { dice: 1000, sides: 1e6, nesting: 100, expansions: 1e6, letters: 2e7, number: 1e15 };
  const EXPLOSIONS = 9;
  const ATTEMPTS = 30;
  const SAMPLE = 20000;
  const [OPEN, REROLLED, SECRET] = [0, 1, 2];

  class RollError extends Error {}
  const fail = (message) => {
    throw new RollError(message);
  };
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
  const nameKey = (name) =>
    name
      .trim()
      .toLowerCase()
      .replace(/[\s_-]+/g, "-");

  // ---- stream

  const PRIMES = [];
  for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

  /** The first 32 bits after the point of a prime's root, in whole numbers so that no engine rounds them. */
  function rootBits(prime, degree) {
    let root = 0n;
    for (let bit = 1n << 36n; bit; bit >>= 1n) {
      if ((root | bit) ** degree <= BigInt(prime) << (32n * degree)) root |= bit;
    }
    return Number(root & 0xffffffffn);
  }
  const SHA_START = Int32Array.from(PRIMES.slice(0, 8), (prime) => rootBits(prime, 2n));
  const SHA_ROUNDS = Int32Array.from(PRIMES, (prime) => rootBits(prime, 3n));
  const turn = (word, by) => (word >>> by) | (word << (32 - by));
  const encoder = new TextEncoder();
  const schedule = new Int32Array(64);

  /** SHA-256 of some bytes and then some text. The browser's own is asynchronous, and needs HTTPS. */
  function sha256(head, text) {
    const tail = encoder.encode(text);
    const length = head.length + tail.length;
    const bytes = new Uint8Array(((length + 72) >> 6) << 6);
    const view = new DataView(bytes.buffer);
    bytes.set(head);
    bytes.set(tail, head.length);
    bytes[length] = 0x80;
    view.setUint32(bytes.length - 4, length * 8);
    const hash = SHA_START.slice();
    for (let block = 0; block < bytes.length; block += 64) {
      let [a, b, c, d, e, f, g, h] = hash;
      for (let i = 0; i < 64; i++) {
        if (i < 16) schedule[i] = view.getInt32(block + 4 * i);
        else {
          const x = schedule[i - 15];
          const y = schedule[i - 2];
          const mixed = (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
          schedule[i] = schedule[i - 16] + schedule[i - 7] + mixed;
        }
        const t = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + SHA_ROUNDS[i] + schedule[i];
        const u = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        [h, g, f, e, d, c, b, a] = [g, f, e, (d + t) | 0, c, b, a, (t + u) | 0];
      }
      [a, b, c, d, e, f, g, h].forEach((word, i) => (hash[i] += word));
    }
    hash.forEach((word, i) => view.setInt32(4 * i, word));
    return bytes.subarray(0, 32);
  }

  class Stream {
    constructor(label, parent = []) {
      this.key = sha256(parent, "/" + label);
      this.drawn = 0;
    }

    child(label) {
      return new Stream(label, this.key);
    }

    below(count) {
      for (;;) {
        const digest = sha256(this.key, "#" + this.drawn++);
        const number = digest.subarray(0, 6).reduce((total, byte) => total * 256 + byte, 0);
        if (number < 2 ** 48 - (2 ** 48 % count)) return number % count;
      }
    }

    weighted(weights) {
      let left = this.below(sum(weights));
      return weights.findIndex((weight) => (left -= weight) < 0);
    }
  }

  // ---- dice

  const COMPARISONS = {
    "=": (a, b) => a === b,
    "!=": (a, b) => a !== b,
    "<": (a, b) => a < b,
    "<=": (a, b) => a <= b,
    ">": (a, b) => a > b,
    ">=": (a, b) => a >= b,
  };
  const ARITHMETIC = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b, "/": (a, b) => a / b };
  const SPELLINGS = { x: "*", "×": "*", "÷": "/", "−": "-", "–": "-", "==": "=", "≠": "!=", "≤": "<=", "≥": ">=" };
  const POOL = /([0-9]*)d([0-9]+|%|f)(!(?!=))?(?:(kh|kl|k|dh|dl)([0-9]*))?(!(?!=))?/;
  const DICE_TOKEN = new RegExp(`${POOL.source}|[0-9]+|[<>!=]=|\\S`, "g");

  function arithmetic(sign, a, b) {
    if (sign === "/" && !b) fail("this divides by zero");
    const result = ARITHMETIC[sign](a, b);
    if (Math.abs(result) > LIMITS.number) fail("this comes to too large a number");
    return (sign === "/" && Number.isInteger(a) && Number.isInteger(b) ? Math.floor(result) : result) + 0;
  }

  /** Throws the dice as it reads them, from left to right. */
  function throwDice(notation, stream) {
    const tokens = (notation.toLowerCase().match(DICE_TOKEN) || []).map((token) => own(SPELLINGS, token) || token);
    const faces = [];
    const refuse = () => fail(`"${notation.slice(0, 40)}" cannot be rolled as dice`);
    const take = (...signs) => signs.includes(tokens[0]) && tokens.shift();
    const chain = (operand, ...signs) => {
      let left = operand();
      for (let sign; (sign = take(...signs));) left = arithmetic(sign, Number(left), Number(operand()));
      return left;
    };
    const product = () => chain(term, "*", "/");
    function comparison() {
      const left = chain(product, "+", "-");
      const sign = take(...Object.keys(COMPARISONS));
      return sign ? COMPARISONS[sign](Number(left), Number(chain(product, "+", "-"))) : left;
    }
    function term() {
      if (take("+")) return term();
      if (take("-")) return 0 - term();
      if (take("(")) {
        const inner = comparison();
        return take(")") ? inner : refuse();
      }
      const token = tokens.shift() || "";
      return /^[0-9]+$/.test(token) ? Number(token) : pool(POOL.exec(token) || refuse());
    }
    function pool([, typed, die, bang, how, many, lateBang]) {
      const count = Number(typed || 1);
      const digits = /^6{2,4}$/.test(die) ? die.length : 1;
      const sides = digits > 1 ? 6 : own({ f: 3, "%": 100, "00": 100 }, die) || Number(die);
      const kept = !how ? count : how[0] === "k" ? Number(many || 1) : count - Number(many || 1);
      const explodes = bang || lateBang;
      if (faces.length + count > LIMITS.dice || !sides || sides > LIMITS.sides) refuse();
      if ((how && (kept < 1 || kept > count)) || (explodes && (sides === 1 || digits > 1 || die === "f"))) refuse();
      const shown = Array.from({ length: count }, () => {
        let total = 0;
        for (let digit = 0; digit < digits; digit++) total = 10 * total + (die === "f" ? -1 : 1) + stream.below(sides);
        for (let last = total, n = 0; explodes && last === sides && n < EXPLOSIONS; n++) {
          total += last = 1 + stream.below(sides);
        }
        return total;
      });
      faces.push(...shown);
      return sum(shown.sort((a, b) => (how === "kl" || how === "dh" ? a - b : b - a)).slice(0, kept));
    }
    if (tokens.length > 6 * LIMITS.nesting + 1) refuse();
    const result = comparison();
    return tokens.length ? refuse() : { result, faces };
  }

  // ---- compiler.markup, splice and plain: tagged text

  const TAG = /\x02([^\x03]*)\x03/g;
  const BLOCK = /^(h[1-6]|p|div|blockquote|pre|hr|[uod]l|li|d[td]|table|caption|tr|figure|figcaption)$/;
  const EMPTIED = /\x02(strong|em|li|[uo]l|h[1-6])(?:\x1f[^\x03]*)?\x03\x01+\x02\/\1\x03/g;
  const wrapped = (tag, text) => `\x02${tag}\x03${text}\x02/${tag}\x03`;
  const listing = (tag) => (texts) => (texts.length ? wrapped(tag, texts.map((t) => wrapped("li", t)).join("")) : "");
  const trim = (text) => text.replace(/^[ \t\n]+|[ \t\n]+$/g, "");
  const squeeze = (text) => trim(text.replace(/[ \t\n]+/g, " "));
  const bare = (text) =>
    squeeze(
      text
        .replace(/\x02br\x03/g, " ")
        .replace(TAG, "")
        .replace(/\x07/g, ""),
    );
  const escapeHtml = (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

  /** An empty result takes its emphasis with it, and its line too, if it stood alone. */
  function splice(template, texts) {
    let text = template.map((piece) => (typeof piece === "string" ? piece : texts[piece] || "\x01")).join("");
    if (!text.includes("\x01")) return text;
    for (let before; before !== text;) [before, text] = [text, text.replace(EMPTIED, "\x01")];
    if (text.includes("\n")) text = text.replace(/^[ \t]*\x01[ \t\x01]*(?:\n|$)/gm, "").replace(/^\x01[ \x01]*/gm, "");
    return text.replace(/ \x01+ /g, " ").replace(/\x01/g, "");
  }

  /** Nodes are text or {tag, attrs, children}. A blank line is an empty block with no tag. */
  function treeOf(text) {
    const open = [{ children: [] }];
    text.split(TAG).forEach((piece, at) => {
      const { children } = open.at(-1);
      if (at % 2 === 0) {
        const gap = { tag: "", attrs: {}, children: [] };
        const runs = open.some((node) => node.tag === "pre") ? [piece] : piece.split(/\n[ \t\n]*\n/);
        children.push(...runs.flatMap((run, index) => (index ? [gap, run] : [run])).filter(Boolean));
      } else if (piece[0] === "/") {
        if (open.length > 1) open.pop();
      } else {
        const [tag, ...pairs] = piece.split("\x1f");
        const node = { tag, attrs: {}, children: [] };
        while (pairs.length) node.attrs[pairs.shift()] = pairs.shift();
        children.push(node);
        if (!["br", "hr", "img"].includes(tag)) open.push(node);
      }
    });
    return open[0].children;
  }
  const isBlock = (node) => typeof node !== "string" && (!node.tag || BLOCK.test(node.tag));
  const altText = ({ attrs }) => (attrs.alt ? `[${attrs.alt}]` : "");

  function plainText(tagged) {
    const lists = [];
    let [text, line, last, item, tables] = ["", "", "", false, 0];
    function flush() {
      const lines = line.replace(/^ \| /, "").split("\n").map(squeeze).filter(Boolean);
      line = "";
      if (!lines.length) return;
      const indent = "  ".repeat(lists.length);
      const list = item && lists.at(-1);
      const lead = list ? indent.slice(2) + (list.next === null ? "- " : `${list.next++}. `) : indent;
      const kind = lists.length ? "list" : tables ? "table" : "";
      text += (!text ? "" : kind && kind === last ? "\n" : "\n\n") + lead + lines.join("\n" + indent);
      [last, item] = [kind, false];
    }
    function add(node) {
      if (typeof node === "string") line += node;
      else if (!isBlock(node)) {
        line += own({ br: "\n", td: " | ", th: " | ", img: altText(node) }, node.tag) || "";
        node.children.forEach(add);
      } else {
        const listed = node.tag === "ul" || node.tag === "ol";
        flush();
        if (listed) lists.push({ next: node.tag === "ul" ? null : Number(node.attrs.start || 1) });
        item ||= node.tag === "li";
        tables += node.tag === "table";
        node.children.forEach(add);
        flush();
        tables -= node.tag === "table";
        if (listed) lists.pop();
        item &&= node.tag !== "li";
      }
    }
    treeOf(tagged).forEach(add);
    flush();
    return text;
  }

  function html(tagged, base, asBlocks) {
    function flow(nodes, paragraphs) {
      if (!paragraphs && !nodes.some((node) => node.tag === "")) return nodes.map(element).join("");
      let [done, run] = ["", ""];
      for (const node of [...nodes, { tag: "" }]) {
        if (!isBlock(node)) run += element(node);
        else [done, run] = [done + (trim(run) && `<p>${trim(run)}</p>`) + (node.tag && element(node)), ""];
      }
      return done;
    }
    function element(node) {
      if (typeof node === "string") return escapeHtml(node);
      if (node.tag === "img" && !node.attrs.src) return escapeHtml(altText(node));
      const attrs = Object.entries(node.tag === "img" ? { alt: "", ...node.attrs } : node.attrs).map(([key, value]) => {
        const relative = (key === "href" || key === "src") && !/^([a-z][a-z0-9+.-]*:|[/#])/i.test(value);
        return ` ${key}="${escapeHtml(relative ? base + value : value)}"`;
      });
      const opening = `<${node.tag}${attrs.join("")}>`;
      if (["br", "hr", "img"].includes(node.tag)) return opening;
      return `${opening}${flow(node.children, node.tag === "div" || node.tag === "blockquote")}</${node.tag}>`;
    }
    const nodes = treeOf(tagged);
    return flow(nodes, asBlocks || nodes.some(isBlock));
  }

  // ---- english

  function englishFrom(lexicon) {
    const MARKUP = /(\x02code\x03[^\x02]*\x02\/code\x03|\x02[^\x03]*\x03|<\/?[A-Za-z][^>\x02]*>|[[\]])/;
    const WORD = /[\p{L}\p{N}]+(?:['’][\p{L}\p{N}]+)*/gu;
    const LEADING_NUMBER = /^[-−]?[0-9]{1,12}(?![0-9A-Za-z]|[.,][0-9])/;
    const opens = (pattern, words, flags = "") => new RegExp(`^(?:${pattern})`, flags).test(words);
    const wordsOf = (text) =>
      text
        .split(MARKUP)
        .filter((_, at) => at % 2 === 0)
        .join("");

    function shared(one, other) {
      let at = 0;
      while (at < one.length && one[at] === other[at]) at++;
      return at;
    }

    function aligned(old, changed) {
      const same = shared(old, changed);
      const tail = shared(old.slice(same).reverse(), changed.slice(same).reverse());
      const middle = changed.slice(same, changed.length - tail).join("");
      const gone = old.length - same - tail;
      const letters = [...old];
      if (gone) letters.fill("", same, same + gone)[same] = middle;
      else if (same) letters[same - 1] += middle;
      else letters[0] = middle + letters[0];
      return letters;
    }

    /** Makes a change to plain words into one that steps over tags. */
    const visible = (change) => (text) => {
      const words = wordsOf(text);
      if (!words) return text;
      const [old, changed] = [[...words], [...change(words)]];
      const letters = old.length === changed.length ? changed : aligned(old, changed);
      const pieces = text.split(MARKUP);
      return pieces.map((piece, at) => (at % 2 ? piece : letters.splice(0, [...piece].length).join(""))).join("");
    };

    function withArticle(text) {
      const words = wordsOf(text);
      if (!words || opens(lexicon.DETERMINER, words, "i")) return text;
      const word = words.replace(/^["'“‘(]+/, "");
      const accented = "àáâäæéèêëíîïóôöœúü";
      const lowered = [...word.toLowerCase()].map((one) => "aaaaaeeeeiiioooouu"[accented.indexOf(one)] || one).join("");
      const vowel = opens(lexicon.AN, lowered) && !opens(lexicon.NOT_AN, lowered);
      return (vowel || opens(lexicon.SPELT_AN, word) ? "an " : "a ") + text;
    }
    const withoutArticle = visible((words) => words.replace(new RegExp(lexicon.ARTICLE, "i"), ""));
    const hasThe = (text) => wordsOf(text).toLowerCase().startsWith("the ");

    function endOfNoun(words) {
      const tail = new RegExp(lexicon.TAIL, "gi");
      tail.lastIndex = 1;
      for (let match; (match = tail.exec(words)); tail.lastIndex = match.index + 1) {
        const listed = match[0] === "," && opens(`(?:${lexicon.ADJECTIVES})$`, words, "i");
        if (!listed && !opens(lexicon.NOT_A_TAIL, match[0], "i")) return match.index;
      }
      return words.length;
    }

    function pluralWord(word) {
      const lowered = word.toLowerCase();
      if (lexicon.UNCHANGED.includes(lowered)) return word;
      const [pattern, ending] = lexicon.ENDINGS.find(([each]) => new RegExp(each).test(lowered));
      const many = own(lexicon.IRREGULAR, lowered) || lowered.replace(new RegExp(pattern), ending.replace(/\\/g, "$"));
      const same = shared(lowered, many);
      const shouted = word.length > 3 && word === word.toUpperCase();
      return word.slice(0, same) + (shouted ? many.slice(same).toUpperCase() : many.slice(same));
    }

    const pluralPhrase = visible((words) => {
      const end = endOfNoun(words);
      const last = /([\p{L}\p{N}]+)[^\p{L}\p{N}]*$/u.exec(words.slice(0, end).slice(-100));
      if (!last) return words;
      const start = end - last[0].length;
      return words.slice(0, start) + pluralWord(last[1]) + words.slice(start + last[1].length);
    });

    const capitalise = (words) => words.replace(/[\p{L}\p{N}]/u, (first) => first.toUpperCase());

    function titled(word, at, words) {
      const first = at === 0 || ":.!?".includes(words[Math.max(at - 2, 0)]) || '("“'.includes(words[at - 1]);
      const small = lexicon.SMALL.includes(word) && !first && at + word.length < words.length;
      return small || /^d[0-9]/.test(word) ? word : capitalise(word);
    }

    function spelt(number) {
      if (number < 0) return "minus " + spelt(-number);
      if (number < 20) return lexicon.UNITS[Math.abs(number)];
      const [power, name] = lexicon.POWERS.find(([each]) => number >= each) || [10];
      const [many, rest] = [Math.floor(number / power), number % power];
      if (!name) return lexicon.TENS[many - 2] + (rest ? "-" + spelt(rest) : "");
      return `${spelt(many)} ${name}` + (rest ? (rest < 100 ? " and " : " ") + spelt(rest) : "");
    }

    function numberWords(words) {
      const rank = /^([0-9]{1,12})(?:st|nd|rd|th)(?![a-z])/.exec(words);
      if (!rank) return words.replace(LEADING_NUMBER, (number) => spelt(Number(number.replace("−", "-"))));
      const ranked = (word) => own(lexicon.ORDINALS, word) || word.replace(/y$/, "ie") + "th";
      return spelt(Number(rank[1])).replace(/[a-z]+$/, ranked) + words.slice(rank[0].length);
    }
    const ordinal = (number) => number + ((number.at(-2) !== "1" && [, "st", "nd", "rd"][number.at(-1)]) || "th");

    return {
      a: withArticle,
      the: (text) => (!wordsOf(text) || hasThe(text) ? text : "the " + withoutArticle(text)),
      plural: (text) => pluralPhrase(hasThe(text) ? text : withoutArticle(text)),
      possessive: visible((words) => words + (/[^aisu]s$/.test(words) ? "’" : "’s")),
      title: visible((words) => words.replace(WORD, titled)),
      capitalise: visible(capitalise),
      lower: visible((words) => words.toLowerCase()),
      upper: visible((words) => words.toUpperCase()),
      words: visible(numberWords),
      ordinal: visible((words) => words.replace(LEADING_NUMBER, ordinal)),
      signed: visible((words) => (/^[0-9]/.test(words) ? "+" + words : words)),
      withoutArticle,
    };
  }

  // ---- value

  const BLANK = { text: "", shown: "", items: null, fields: new Map(), secret: false, missing: false, source: "" };

  class Value {
    constructor(facts) {
      Object.assign(this, BLANK, facts);
    }

    but(changes) {
      return new Value({ ...this, ...changes });
    }

    get plain() {
      return this.missing ? "" : bare(this.secret ? this.text : this.shown);
    }

    get number() {
      const { plain } = this;
      return /^[-+−]?[0-9]{1,16}(\.[0-9]{1,16})?$/.test(plain) ? Number(plain.replace("−", "-")) + 0 : null;
    }

    /** Its number, if that has no decimal point. */
    get integer() {
      return this.plain.includes(".") ? null : this.number;
    }

    get holds() {
      return this.items ? this.items.length > 0 : !["", "0", "no", "false"].includes(this.plain.toLowerCase());
    }

    get(key) {
      return (this.fields.get(key) || EMPTY).hidden(this.secret);
    }

    each() {
      if (this.items) return this.items.map((item) => item.hidden(this.secret));
      return this.text || this.secret ? [this] : [];
    }

    hidden(when) {
      return when && !this.secret ? this.but({ shown: "", secret: true }) : this;
    }

    reworded(change) {
      const text = change(this.text);
      return this.but({ text, shown: this.secret ? "" : this.shown === this.text ? text : change(this.shown) });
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
    return new Value({ text, shown: text });
  }

  function joined(items, join) {
    const wording = (key) => join(items.map((item) => item[key]).filter(Boolean));
    return new Value({ text: wording("text"), shown: wording("shown") });
  }

  const series = (last) => (texts) =>
    (texts.length > 1 ? texts.slice(0, -1).join(", ") + last : "") + (texts.at(-1) || "");
  const listOf = (items) => joined(items, series(" and ")).but({ items });
  const standIn = (name) => valueOf(`(${name.replace(/[-_./()\s]+/g, " ").trim()})`).but({ missing: true });

  function groupOf(fields, text) {
    const face = text || fields.get("name") || [...fields.values()][0] || EMPTY;
    return new Value({ text: face.text, shown: face.shown, fields });
  }

  // ---- operators

  function numberIn(value) {
    if (value.number === null && value.plain) fail(`"${value.plain.slice(0, 40)}" is not a number`);
    return value.number || 0;
  }
  const wholeIn = (value) => Math.floor(numberIn(value));

  function calculate(sign, left, right, frame) {
    if (left.missing || right.missing) return left.missing ? left : right;
    if (frame.run.blind && (left.secret || right.secret)) return UNKNOWN;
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

  // ---- unique and frame

  class Ledger {
    constructor(only, firstPass) {
      Object.assign(this, { only, firstPass, used: [new Set(), new Set(), new Set()] });
    }

    bars(pool, row, rank) {
      if (this.used.some((rows, lower) => lower <= rank && rows.has(`${row} ${pool}`))) return true;
      return Boolean(this.firstPass) && rank > OPEN && this.firstPass.bars(pool, row, rank - 1);
    }

    note(pool, rows, rank) {
      for (const row of rows) this.used[rank].add(`${row} ${pool}`);
    }

    startAfresh(pool, rows, rank) {
      for (const row of rows) this.used[rank].delete(`${row} ${pool}`);
    }
  }

  class Scope {
    constructor(parent = null, names = new Map(), called = false) {
      Object.assign(this, { parent, names, called });
    }

    find(key, callers) {
      return this.names.get(key) || ((callers || !this.called) && this.parent?.find(key, callers));
    }
  }

  class Frame {
    static start(run, stream) {
      const scope = new Scope();
      const lists = { steps: [], path: [], trail: [], ledgers: [], exempt: [], counts: new Map() };
      const state = { secret: false, rank: OPEN, times: 1, candidate: null, ownNamesFirst: false };
      return new Frame().but({ run, stream, scope, memory: scope, ...lists, ...state });
    }

    but(changes) {
      return Object.assign(new Frame(), this, changes);
    }

    on(stream, changes) {
      return this.but({ stream, counts: new Map(), ...changes });
    }

    branch(label, changes) {
      return this.on(this.stream.child(label), changes);
    }

    into(key) {
      return this.branch("." + key, { path: [...this.path, key] });
    }

    nextStream(what) {
      const label = this.secret ? "secret " + what : what;
      this.counts.set(label, (this.counts.get(label) || 0) + 1);
      return this.stream.child(`${label} ${this.counts.get(label)}`);
    }

    hushed(when) {
      return when && !this.secret ? this.but({ secret: true, rank: SECRET }) : this;
    }

    step(kind, id, facts = {}) {
      this.steps.push({ kind, id, facts, value: EMPTY, secret: this.secret, steps: [] });
      return this.steps.at(-1);
    }

    inside(id, step, called = false) {
      if (this.trail.length > LIMITS.nesting) fail(`"${id}" is still rolling ${LIMITS.nesting} tables deep`);
      const scope = new Scope(this.scope, new Map(), called);
      return this.but({ scope, memory: scope, steps: step.steps, trail: [...this.trail, id], candidate: null });
    }

    spend(expansions = 1) {
      if ((this.run.expansions += expansions) > LIMITS.expansions) fail("this roll takes too many expansions");
    }

    *repeated(number) {
      if (this.times * number > LIMITS.expansions) this.spend(Infinity);
      const start = this.run.expansions;
      for (let index = 1; index <= number; index++) {
        const spent = this.run.expansions - start;
        if (spent > SAMPLE && spent * number > LIMITS.expansions * (index - 1)) this.spend(Infinity);
        this.spend();
        yield this.but({ path: [...this.path, String(index)], times: this.times * number });
      }
    }

    remember(key, value) {
      this.scope.names.set(key, value);
      this.memory.names.set(key, value);
    }
  }

  // ---- decks and lookup

  const covers = (ranges, roll) => ranges.some(([low, high]) => (low ?? roll) <= roll && roll <= (high ?? roll));

  function referring(value, source) {
    if (!source) return value;
    return value.but(value.items ? { items: value.items.map((item) => item.but({ source })) } : { source });
  }

  function wordsAlone(expr) {
    if (typeof expr === "string") return valueOf(expr);
    if (expr[0] === "list") return listOf(expr.slice(2).map(wordsAlone));
    const worded = expr[0] === "text" && Array.isArray(expr[1]);
    return worded ? valueOf(expr[1].filter((piece) => typeof piece === "string").join("")) : EMPTY;
  }

  class Deck {
    constructor(id, item) {
      Object.assign(this, { columns: [], rows: [], ranges: [], weights: [], secretRows: [], moreRows: [] }, item);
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
        referring(wordsAlone(this.rows[row][at]), refersTo).hidden(secret),
      ];
      return (this.candidates[row] ||= this.assemble(new Map(this.columns.map(cell))).hidden(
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

  // ---- landing

  function throwOn(deck, frame, { dice, bonus, at, by }) {
    if (!deck.isTable) return { rows: sum(deck.weights) ? [frame.stream.weighted(deck.weights)] : [], facts: {} };
    const thrown = (notation) => Number(throwDice(notation, frame.stream).result);
    const facts = { dice: dice || deck.dice, roll: (at ?? thrown(dice || deck.dice)) + (bonus || 0) };
    const roll = at === undefined && bonus === undefined && !dice ? facts.roll : deck.clamped(facts.roll);
    let rows = deck.indexes.filter((row) => covers(deck.ranges[row], roll));
    if (deck.secondDice && rows.some((row) => deck.secondRanges[row].length)) {
      facts.second_roll = by ?? thrown(deck.secondDice);
      rows = rows.filter((row) => !deck.secondRanges[row].length || covers(deck.secondRanges[row], facts.second_roll));
    }
    return { rows: deck.overlaps ? rows : rows.slice(0, 1), facts };
  }

  function land(deck, frame, manner, pool, fits) {
    const covered = manner.at === undefined && !frame.exempt.includes(deck.id);
    const ledgers = frame.ledgers.filter(({ only }) => covered && (!only || only.includes(deck.id)));
    const fresh = (row) => !ledgers.some((ledger) => ledger.bars(pool, row, frame.rank));
    const noted = (rows, facts) => {
      for (const ledger of ledgers) ledger.note(pool, rows, frame.rank);
      return { rows, facts };
    };
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const landing = throwOn(deck, frame, manner);
      const rows = landing.rows.filter((row) => fresh(row) && (!fits || fits(row)));
      if (rows.length || !(landing.rows.length || fits)) return noted(rows, landing.facts);
    }
    if (manner.at !== undefined) return null;
    frame.spend(deck.rows.length >> 3);
    const fitting = deck.indexes.filter((row) => deck.weights[row] && (!fits || fits(row)));
    for (const ledger of ledgers) if (!fitting.some(fresh)) ledger.startAfresh(pool, fitting, frame.rank);
    const allowed = fitting.some(fresh) ? fitting.filter(fresh) : fitting;
    return allowed.length ? noted([allowed[frame.stream.weighted(allowed.map((row) => deck.weights[row]))]], {}) : null;
  }

  // ---- rows

  const trimmed = (value) => value.reworded(trim);

  const closed = (text) => (/[.!?:,;…]$/.test(bare(text)) ? text : text + ";");
  const runOn = (texts) => [...texts.slice(0, -1).map(closed), ...texts.slice(-1)].join(" ");

  function rollRows(deck, rows, frame, column = null, facts = {}) {
    const step = frame.step(deck.kind, deck.id, { ...facts, rows: rows.map((row) => row + 1) });
    const values = rows.map((row, at) => {
      const secret = deck.secretRows.includes(row);
      const inside = frame.hushed(secret).inside(deck.id, step);
      const inner = at ? inside.branch(`row ${at}`) : inside;
      if (column !== null) return rollCell(deck, row, column, inner).hidden(secret);
      const cells = new Map(deck.columns.map(({ key }, index) => [key, rollCell(deck, row, index, inner)]));
      return deck.assemble(cells).hidden(secret);
    });
    return (step.value = values.length === 1 ? values[0] : joined(values, runOn).but({ items: values }));
  }

  function rollCell(deck, row, column, outer) {
    const { key, secret, refersTo } = deck.columns[column];
    const roll = (frame) => referring(trimmed(evaluate(deck.rows[row][column], frame)), refersTo).hidden(secret);
    if (deck.isTable && deck.columns.length === 1) return roll(outer);
    const frame = outer.into(key).hushed(secret);
    const value = referring(settle(frame, roll(frame), roll), refersTo);
    if (!deck.isTable) outer.scope.names.set(key, value);
    return value;
  }

  /** A pin is a text, or the number of a reroll. */
  function settle(frame, rolled, again) {
    const dotted = frame.path.join(".");
    const pin = frame.run.pins.get(dotted);
    if (pin === undefined) return rolled;
    const step = frame.step("pin", dotted);
    const reroll = typeof pin === "number";
    const aside = frame.branch(`pin ${dotted} ${reroll ? pin : 0}`, {
      rank: Math.max(frame.rank, REROLLED),
      steps: step.steps,
    });
    if (reroll) return (step.value = (pin && again(aside)) || rolled);
    return (step.value = inPlaceOf(rolled, evaluate(pin, aside), aside, frame.rank).hidden(rolled.secret));
  }

  function inPlaceOf(rolled, value, frame, rank) {
    if (value.fields.size || value.items) return value;
    const deck = frame.run.deck(rolled.source);
    const row = deck?.named(value.plain);
    if (row !== undefined) {
      for (const ledger of frame.ledgers) ledger.note(`null ${deck.id}`, [row], rank);
      return rollRows(deck, [row], frame);
    }
    const fields = [...rolled.fields].map(([key, field]) => [key, field.text === rolled.text ? value : field]);
    return value.but({ fields: new Map(fields.filter(([key]) => key !== "plural")) });
  }

  // ---- conditions

  function judge(expr, frame) {
    const stream = frame.nextStream("where");
    return (candidate) => {
      frame.spend();
      return evaluate(expr, frame.on(stream, { steps: [], candidate, ownNamesFirst: false }));
    };
  }

  function selected(items, clauses, frame) {
    let found = items.map((item, index) => ({ item, index, secret: false }));
    const judged = (expr) => {
      const test = judge(expr, frame);
      return found.map((entry) => {
        const verdict = frame.run.blind && entry.item.secret ? UNKNOWN : test(entry.item);
        return { ...entry, verdict, secret: entry.secret || verdict.secret };
      });
    };
    if ("where" in clauses) found = judged(clauses.where).filter(({ verdict }) => verdict.holds);
    if ("sorted" in clauses) found = judged(clauses.sorted).sort((a, b) => order(a.verdict, b.verdict));
    return found;
  }

  function fromList(source, clauses, frame) {
    if (source.missing) return source;
    if (frame.run.blind && source.secret) return UNKNOWN;
    const wrong = Object.keys(clauses).find((word) => !["all", "where", "sorted", "at"].includes(word));
    if (wrong) fail(`"${wrong}" works on a table, and here it follows "${source.plain.slice(0, 40)}"`);
    const chosen = selected(source.each(), clauses, frame.hushed(source.secret)).map(({ item, secret }) =>
      item.hidden(secret),
    );
    if (!("at" in clauses)) return listOf(chosen).hidden(source.secret);
    const wanted = evaluate(clauses.at, frame);
    const found =
      wanted.integer === null ? chosen.find((item) => compare("=", item, wanted)) : chosen[wanted.integer - 1];
    return (found || EMPTY).hidden(wanted.secret || source.secret);
  }

  // ---- draws

  class SecretCondition extends Error {}

  function draw(deck, clauses, frame, taken = null) {
    const given = {};
    for (const word of ["plus", "minus", "with", "at", "by"]) {
      const value = word in clauses && evaluate(clauses[word], frame);
      if (value && !value.missing) given[word] = value;
    }
    const secret = deck.secret || Object.values(given).some((value) => value.secret);
    const attempt = (inner) =>
      inner.secret && inner.run.blind ? UNKNOWN : drawGiven(deck, clauses, given, inner, taken);
    try {
      return attempt(frame.hushed(secret))?.hidden(secret);
    } catch (error) {
      if (!(error instanceof SecretCondition)) throw error;
      return (attempt(frame.hushed(true)) || EMPTY).hidden(true);
    }
  }

  function drawGiven(deck, clauses, given, outer, taken) {
    const frame = outer.on(outer.nextStream(deck.id.toLowerCase()));
    if ("all" in clauses || "sorted" in clauses) return drawEvery(deck, clauses, frame);
    if (given.at && !(deck.isTable && given.at.number !== null)) {
      const row = deck.named(given.at.plain) ?? deck.indexes[given.at.integer - 1];
      return row === undefined ? null : rollRows(deck, [row], frame);
    }
    if (!deck.isTable && Object.keys(given).length) fail(`the records "${deck.id}" have no dice`);
    const [plus, minus, at, by] = ["plus", "minus", "at", "by"].map((word) => given[word] && wholeIn(given[word]));
    const manner = { dice: given.with?.plain, at, by };
    if (given.plus || given.minus) manner.bonus = (plus || 0) - (minus || 0);
    const apart = "apart" in clauses || (deck.apart && !("together" in clauses || "at" in clauses));
    if (!apart || deck.columns.length < 2) return drawOne(deck, clauses, manner, frame, taken, null);
    const cells = new Map();
    for (const [column, { key }] of deck.columns.entries()) {
      cells.set(key, drawOne(deck, clauses, manner, frame.branch(`column ${key}`), taken, column));
      if (!cells.get(key)) return null;
    }
    return deck.assemble(cells);
  }

  function drawOne(deck, clauses, manner, frame, taken, column) {
    const test = "where" in clauses && judge(clauses.where, frame);
    function fits(row) {
      if (taken?.has(`${column} ${row}`) || ("more" in clauses && deck.moreRows.includes(row))) return false;
      if (!test) return true;
      const secret = deck.secretRows.includes(row);
      const verdict = secret && frame.run.blind ? UNKNOWN : test(deck.candidate(row));
      if (verdict.secret && !(frame.secret || secret)) throw new SecretCondition();
      return verdict.holds;
    }
    const landing = land(deck, frame, manner, `${column} ${deck.id}`, test || taken ? fits : null);
    if (!landing) return null;
    for (const row of landing.rows) taken?.add(`${column} ${row}`);
    const facts = column === null ? landing.facts : { ...landing.facts, column: deck.columns[column].key };
    if (landing.rows.length) return rollRows(deck, landing.rows, frame, column, facts);
    const step = frame.step(deck.kind, deck.id, { ...facts, rows: [] });
    if (deck.isTable && !deck.gaps) step.value = valueOf(`(nothing on a roll of ${facts.roll})`);
    return step.value;
  }

  function drawEvery(deck, clauses, frame) {
    const chosen = selected(
      deck.indexes.map((row) => deck.candidate(row)),
      clauses,
      frame,
    );
    return listOf(
      Array.from(frame.repeated(chosen.length), (inner, at) => {
        const { index, secret } = chosen[at];
        return rollRows(deck, [index], inner.branch(`row ${index}`).hushed(secret)).hidden(secret);
      }),
    );
  }

  // ---- names

  const REFERENCES = ["name", "id", "pick", "call"];
  const kindOf = (expr) => (typeof expr === "string" ? "words" : expr[0]);
  const unwrapped = (expr) => (kindOf(expr) === "draw" ? [expr[2], expr[1]] : [expr, {}]);

  /** A value, a deck or a generator; and whether that rests on a secret. */
  function meaning([kind, detail, ...operands], frame) {
    if (kind === "name") return [named(detail, frame), false];
    if (kind !== "pick") return [frame.run.item(detail), false];
    const pieces = operands.map((part) => evaluate(part, frame));
    const secret = pieces.some((value) => value.secret);
    if (pieces.some((value) => value.missing)) return [standIn(pieces.map((value) => value.text).join("")), secret];
    const name = pieces.map((value, at) => (kindOf(operands[at]) === "words" ? value.text : value.plain)).join("");
    const typed = name.trim().toLowerCase();
    const id = own(detail, typed) || own(detail, nameKey(name)) || own(detail, typed.replace(/-/g, "_"));
    if (!id && !frame.run.blind) fail(`there is no table, record list or generator called "${name}"`);
    return [frame.run.item(id), secret];
  }

  function named([name, key, id], frame) {
    const { candidate, scope } = frame;
    if (candidate && key === "it") return candidate;
    if (candidate?.fields.has(key)) return (frame.ownNamesFirst && scope.find(key, true)) || candidate.get(key);
    return scope.find(key) || (id && frame.run.item(id)) || scope.find(key, true) || standIn(name);
  }

  function member(owner, key, frame) {
    if (owner.missing) return standIn(`${owner.text} ${key}`);
    if (frame.run.blind && owner.secret) return UNKNOWN;
    const numbered = /^[0-9]+$/.test(key);
    if (owner.fields.has(key) && !(owner.items && numbered)) return owner.get(key);
    if (numbered) {
      const items = owner.items ? owner.each() : [...owner.fields.values()];
      return (items[Number(key.slice(0, 9)) - 1] || EMPTY).hidden(owner.secret);
    }
    if (owner.items) {
      const fields = owner.each().map((item) => member(item, key, frame));
      return listOf(fields.flatMap((field) => (field.missing ? [] : field.each()))).hidden(owner.secret);
    }
    if (!owner.fields.size && owner.source && frame.run.item(owner.source) === UNKNOWN) return UNKNOWN;
    const deck = owner.fields.size ? undefined : frame.run.deck(owner.source);
    const row = deck?.named(owner.plain);
    if (row === undefined) return (owner.plain || owner.fields.size ? standIn(key) : EMPTY).hidden(owner.secret);
    const secret = owner.secret || deck.secret;
    const inner = frame.hushed(secret);
    return member(rollRows(deck, [row], inner.on(inner.nextStream(deck.id.toLowerCase()))), key, frame).hidden(secret);
  }

  // ---- several

  function several(count, frame, sourceFor) {
    const number = evaluate(count, frame);
    if (frame.run.blind && number.secret) return UNKNOWN;
    const hushed = frame.hushed(number.secret);
    const times = number.missing ? 1 : wholeIn(number);
    const source = sourceFor(hushed);
    const drawn = [];
    for (const inner of hushed.repeated(times)) {
      const value = source(inner);
      if (!value) break;
      drawn.push([inner, value]);
    }
    return listOf(drawn.map(([inner, value]) => settle(inner, value, source))).hidden(number.secret);
  }

  function moreOf(frame) {
    const deck = frame.run.deck(frame.trail.at(-1)) || fail('"more" is not in a table');
    const taken = new Set();
    return (inner) => draw(deck, { more: "more" }, inner, taken);
  }

  function sourceOf(what, label, frame, different) {
    const keys = [];
    let owner = what;
    for (; kindOf(owner) === "member"; owner = owner[2]) keys.unshift(owner[1]);
    const [core, clauses] = unwrapped(owner);
    const drawable = ["name", "id", "pick"].includes(kindOf(core)) && !("all" in clauses || "sorted" in clauses);
    const [deck, secret] = drawable ? meaning(core, frame) : [];
    if (!(deck instanceof Deck)) return fromExpression(what, label, different);
    const taken = different ? new Set() : null;
    return (inner) => {
      const value = draw(deck, clauses, inner.hushed(secret), taken);
      return value && keys.reduce((found, key) => member(found, key, inner), value).hidden(secret);
    };
  }

  function fromExpression(what, label, different) {
    const seen = new Set();
    let [listed, secret] = [null, false];
    return (inner) => {
      for (let attempt = 0; attempt < ATTEMPTS && !listed; attempt++) {
        const value = evaluate(what, inner);
        const reading = `${value.secret} ${value.plain.toLowerCase()}`;
        if (value.items && kindOf(what) !== "several") [listed, secret] = [value.each(), value.secret];
        else if (!different || !seen.has(reading)) {
          seen.add(reading);
          return value;
        }
      }
      if (!listed?.length) return secret && !different ? EMPTY.hidden(true) : null;
      const index = inner.hushed(secret).nextStream(label).below(listed.length);
      return different ? listed.splice(index, 1)[0] : listed[index];
    };
  }

  // ---- modifiers

  const LAYOUTS = {
    list: series(" and "),
    either: series(" or "),
    commas: (texts) => texts.join(", "),
    bullets: listing("ul"),
    numbered: listing("ol"),
    paragraphs: (texts) => texts.join("\n\n"),
  };

  const revealed = (value) =>
    value.but({ shown: value.text, secret: false, items: value.items && value.items.map(revealed) });

  function modify(modifier, value, frame) {
    if (modifier in frame.run.english) return reword(modifier, value, frame);
    if (modifier in LAYOUTS) return joined(value.each(), LAYOUTS[modifier]).hidden(value.secret);
    if (modifier === "reveal") return revealed(value);
    if (value.missing) return value;
    if (frame.run.blind && value.secret) return UNKNOWN;
    if (modifier !== "roll") return measure(modifier, value.each(), frame).hidden(value.secret);
    return (value.plain ? rollDice(value.plain, frame.hushed(value.secret)) : EMPTY).hidden(value.secret);
  }

  function reword(modifier, value, frame) {
    if (value.items) return listOf(value.items.map((item) => reword(modifier, item, frame))).hidden(value.secret);
    const plural = value.fields.get("plural");
    if (plural?.text && modifier === "plural")
      return value.but({ text: plural.text, shown: value.secret ? "" : plural.shown });
    const cased = plural && ["title", "capitalise", "lower", "upper"].includes(modifier);
    const fields = cased ? new Map(value.fields).set("plural", reword(modifier, plural, frame)) : value.fields;
    return value.but({ fields }).reworded(frame.run.english[modifier]);
  }

  const inNumber = (value, number, frame) =>
    (number.number === 1 ? value : reword("plural", value, frame)).hidden(number.secret);

  function counted(number, thing, frame) {
    const things = inNumber(thing, number, frame).reworded(frame.run.english.withoutArticle);
    return things.reworded((text) => text && `${number.text} ${text}`).but({ items: null });
  }

  function rollDice(typed, frame) {
    const notation = typed.toLowerCase().replace(/\s+/g, "");
    const { result, faces } = throwDice(typed, frame.nextStream(notation));
    frame.spend(faces.length >> 2);
    return (frame.step("dice", notation, { roll: Number(result), faces }).value = valueOf(result));
  }

  function measure(modifier, items, frame) {
    if (modifier === "reversed") return listOf([...items].reverse());
    if (modifier === "first" || modifier === "last") return items.at(modifier === "first" ? 0 : -1) || EMPTY;
    const secret = items.some((item) => item.secret);
    if (modifier === "count") return valueOf(items.length).hidden(secret);
    if (modifier === "total")
      return items.reduce((total, item) => calculate("+", total, item, frame), valueOf(0)).hidden(secret);
    if (frame.run.blind && secret) return UNKNOWN;
    const better = COMPARISONS[modifier === "highest" ? ">" : "<"];
    const known = items.filter((item) => item.plain);
    return known
      .reduce((best, item) => (better(numberIn(item), numberIn(best)) ? item : best), known[0] || EMPTY)
      .hidden(secret);
  }

  // ---- evaluate

  function evaluate(expr, frame) {
    if (typeof expr === "string") return valueOf(expr);
    if (!(frame.secret && frame.run.blind) || expr[0] === "secret") return KINDS[expr[0]](expr, frame);
    forget(expr, frame);
    return UNKNOWN;
  }

  /** Players' data cannot work a secret out, but whatever it would remember is secret too. */
  function forget(expr, frame) {
    if (typeof expr === "string") return;
    const names = expr[0] === "secret" ? expr[1] : ["remember", "let"].includes(expr[0]) ? [expr[1]] : [];
    for (const key of names) frame.remember(key, UNKNOWN);
    for (const operand of expr.slice(2)) forget(operand, frame);
  }

  function text([, template, ...operands], frame) {
    frame.spend(operands.length);
    const values = operands.map((operand) => evaluate(operand, frame));
    if (typeof template === "number") return values[template];
    const letters = sum(values.map((value) => value.text.length));
    if (letters > LIMITS.letters || (frame.run.letters += letters) > 10 * LIMITS.letters)
      fail("this text grows too long");
    const wording = (key) =>
      splice(
        template,
        values.map((value) => value[key]),
      );
    const value = new Value({ text: wording("text"), shown: wording("shown") });
    return value.hidden(values.some(({ secret }) => secret) && !trim(value.shown));
  }

  function reference(expr, outer) {
    const [core, clauses] = unwrapped(expr);
    if (!REFERENCES.includes(kindOf(core))) return fromList(evaluate(core, outer), clauses, outer);
    let [found, secret] = meaning(core, outer);
    const frame = outer.hushed(secret);
    const given = new Map(
      core[0] === "call" ? core.slice(2).map(([, key, value]) => [key, evaluate(value, frame)]) : [],
    );
    if (found.kind === "generator") found = rollGenerator(found, given, frame);
    if (found instanceof Value) return (core === expr ? found : fromList(found, clauses, frame)).hidden(secret);
    const inner = core[0] === "call" ? frame.but({ scope: new Scope(frame.scope, given) }) : frame;
    return (draw(found, clauses, inner) || EMPTY).hidden(secret || found.secret);
  }

  function remember([kind, key, operand], frame) {
    const value = evaluate(operand, frame);
    frame.remember(key, value.hidden(frame.secret));
    return kind === "let" ? EMPTY : value;
  }

  function sign([, symbol, first, second], frame) {
    const comparing = symbol in COMPARISONS || symbol === "has" || symbol === "in";
    const testing = comparing && frame.candidate !== null;
    const left = evaluate(first, testing ? frame.but({ ownNamesFirst: false }) : frame);
    const right = evaluate(second, testing ? frame.but({ ownNamesFirst: true }) : frame);
    let value;
    if (comparing) value = valueOf((testing && right.missing) || compare(symbol, left, right));
    else if (symbol === "x" && (right.number === null || right.fields.size)) value = counted(left, right, frame);
    else value = calculate(symbol === "x" ? "*" : symbol, left, right, frame);
    return value.hidden(left.secret || right.secret);
  }

  function logic([kind, , ...operands], frame) {
    let [secret, value] = [false, EMPTY];
    for (const operand of operands) {
      value = evaluate(operand, frame.hushed(secret));
      secret ||= value.secret;
      if (value.holds === (kind === "or")) break;
    }
    return value.hidden(secret);
  }

  const KINDS = {
    ...Object.fromEntries([...REFERENCES, "draw"].map((kind) => [kind, reference])),
    text,
    sign,
    remember,
    let: remember,
    and: logic,
    or: logic,
    hush: (expr, frame) => text(expr, frame.hushed(true)).hidden(true),
    dice: ([, notation], frame) => rollDice(notation, frame),
    member: ([, key, owner], frame) => member(evaluate(owner, frame), key, frame),
    list: ([, , ...operands], frame) => listOf(operands.map((operand) => evaluate(operand, frame))),
    choice: ([, , ...operands], frame) => evaluate(operands[frame.nextStream("one of").below(operands.length)], frame),
    one: ([, [, label], what], frame) => sourceOf(what, label, frame, false)(frame) || EMPTY,
    more: ([, , count], frame) => several(count, frame, moreOf),
    several: ([, [how, label], count, what], frame) =>
      several(count, frame, (inner) => sourceOf(what, label, inner, how === "different")),
    modify([, modifier, operand, number], frame) {
      if (modifier === "secret") return evaluate(operand, frame.hushed(true)).hidden(true);
      const value = evaluate(operand, frame);
      return number === undefined ? modify(modifier, value, frame) : inNumber(value, evaluate(number, frame), frame);
    },
    not([, , operand], frame) {
      const value = evaluate(operand, frame);
      return valueOf(!value.holds).hidden(value.secret);
    },
    if([, , condition, then, otherwise = ""], frame) {
      const verdict = evaluate(condition, frame);
      return evaluate(verdict.holds ? then : otherwise, frame.hushed(verdict.secret)).hidden(verdict.secret);
    },
    secret([, names, ...rolls], frame) {
      for (const roll of rolls) evaluate(roll, frame);
      for (const key of names) frame.remember(key, UNKNOWN);
      return UNKNOWN;
    },
  };

  // ---- parts and generators

  const rollText = (expr, frame) => trimmed(evaluate(expr, frame));

  function under(unique, outer) {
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
      frame.scope.names.set(part.key, values.get(part.key));
    }
    return values;
  }

  function rollPart(part, outer) {
    outer.spend();
    const into = outer.into(part.key).hushed(part.secret);
    const step = Object.assign(into.step("field", into.path.join(".")), { label: part.label });
    const frame = under(part.unique, into.but({ steps: step.steps }));
    const listed = "repeat" in part || "over" in part;
    const roll = (inner) => (listed ? rollList(part, inner) : rollOnce(part, inner) || EMPTY).hidden(part.secret);
    return (step.value = settle(frame, roll(frame), roll));
  }

  function rollList(part, outer) {
    const through = evaluate(part.over ?? part.repeat, outer);
    if (outer.run.blind && through.secret) return UNKNOWN;
    const frame = outer.hushed(through.secret);
    const items = "over" in part ? through.each() : null;
    const values = [];
    for (const each of frame.repeated(items ? items.length : through.missing ? 1 : wholeIn(through))) {
      const index = Number(each.path.at(-1));
      const names = new Map([["index", valueOf(index)], ...(items ? [[part.alias, items[index - 1]]] : [])]);
      const secret = items?.[index - 1].secret;
      const inner = each.branch(`.${index}`, { scope: new Scope(frame.scope, names) }).hushed(secret);
      const value = rollOnce(part, inner);
      if (value) values.push(settle(inner, value, (again) => rollOnce(part, again)).hidden(secret));
    }
    return listOf(values.filter((value) => value.text || value.fields.size || !value.secret)).hidden(through.secret);
  }

  function rollOnce(part, frame) {
    if (!("condition" in part)) return rollBody(part, frame);
    const verdict = evaluate(part.condition, frame);
    if (verdict.holds) return rollBody(part, frame.hushed(verdict.secret)).hidden(verdict.secret);
    return verdict.secret ? EMPTY.hidden(true) : null;
  }

  function rollBody(part, outer) {
    if (part.items) {
      const values = part.items.map((item) => rollPart(item, outer));
      return listOf(values.filter((value, at) => value.text || !("condition" in part.items[at])));
    }
    if (!part.fields) return rollText(part.text ?? "", outer);
    const frame = outer.but({ scope: new Scope(outer.scope) });
    return groupOf(rollParts(part.fields, frame), "text" in part && rollText(part.text, frame));
  }

  function asGiven(parameter, value) {
    if (value.items || value.fields.size || value.text !== value.shown || !parameter.list) return value;
    return listOf(
      value.text
        .split(/,(?![^\x02]*\x03)/)
        .map(trim)
        .filter(Boolean)
        .map(valueOf),
    );
  }

  function rollGenerator(generator, given, caller) {
    const outer = caller.hushed(generator.secret);
    const step = outer.step("generator", generator.id);
    const stream = outer.nextStream(generator.id.toLowerCase());
    const frame = under(generator.unique, outer.inside(generator.id, step, true).on(stream));
    const fields = new Map();
    for (const part of generator.parameters) {
      const offered = given.get(part.key);
      let value;
      if (offered && !offered.missing) {
        value = settle(frame.into(part.key), asGiven(part, offered), () => null).hidden(part.secret);
      } else if ("setting" in part)
        value = asGiven(part, rollText(part.setting, frame.into(part.key))).hidden(part.secret);
      else value = rollPart(part, frame);
      frame.scope.names.set(part.key, value);
      fields.set(part.key, value);
    }
    for (const [key, value] of rollParts(generator.fields, frame)) fields.set(key, value);
    const face = "text" in generator ? rollText(generator.text, frame) : labelled(generator.fields, fields);
    return (step.value = groupOf(fields, face).hidden(generator.secret));
  }

  function labelled(parts, fields) {
    const lines = parts.map((part) => {
      const value = fields.get(part.key);
      const nested = part.fields && !("text" in part) && part.fields.every(({ key }) => value.fields.has(key));
      const line = (words) => wrapped("strong", `${part.label}:`) + (words.includes("\n") ? "\n" : " ") + words;
      return joined([nested ? labelled(part.fields, value.fields).hidden(value.secret) : value], (texts) =>
        texts.map(line).join(""),
      );
    });
    return joined(lines, LAYOUTS.bullets);
  }

  // ---- roller

  const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e8);

  function dice(notation, seed = newSeed()) {
    const frame = Frame.start({ expansions: 0 }, new Stream(String(seed)).child(""));
    const { text: result } = rollDice(notation, frame);
    return { text: result, seed: String(seed), total: frame.steps[0].facts.roll, faces: frame.steps[0].facts.faces };
  }

  function roller(data, { base = "" } = {}) {
    const blind = data.audience === "players";
    const english = englishFrom(data.english);
    const items = new Map(
      Object.entries(data.items).map(([id, each]) => [
        id,
        each.kind === "generator" ? { id, parameters: [], fields: [], ...each } : new Deck(id, each),
      ]),
    );
    const item = (id) => items.get(id) || UNKNOWN;
    const deck = (id) => (items.get(id) instanceof Deck ? items.get(id) : undefined);
    const read = (value) => trim(blind ? value.shown : value.text);
    const seen = (steps) => steps.filter((step) => !(blind && (step.secret || step.value.secret)));

    const traceOf = (steps) =>
      seen(steps).map((step) => {
        const words = bare(read(step.value));
        return { kind: step.kind, id: step.id, ...step.facts, text: words, trace: traceOf(step.steps) };
      });

    /** The fields among these steps. A pinned or rerolled one has those of its last roll. */
    const fieldsOf = (steps) =>
      seen(steps).flatMap((step) => {
        if (step.kind !== "field") return step.kind === "generator" ? fieldsOf(step.steps) : [];
        const below = step.steps.find(({ kind, id }) => kind === "pin" && id === step.id) || step;
        const words = read(step.value);
        const shown = { text: plainText(words), html: html(words, base, false) };
        return [{ path: step.id, label: bare(step.label || ""), ...shown, fields: fieldsOf(below.steps) }];
      });

    function hitsOf(root, steps) {
      const last = steps.find(({ kind, id }) => kind === "pin" && id === "")?.steps || steps;
      return seen(last)
        .filter((step) => root instanceof Deck && step.id === root.id && step.facts.rows)
        .map(({ facts }) => {
          const column = "column" in facts ? root.columns.findIndex(({ key }) => key === facts.column) : null;
          return { ...facts, rows: facts.rows.map((row) => row - 1), column };
        });
    }

    function roll(id, { seed = newSeed(), name = "", set = {}, rerolls = {}, plus, dice: otherDice } = {}) {
      const root = items.get(id) || fail(`"${id}" cannot be rolled here`);
      const clauses = { ...(plus ? { plus: String(plus) } : {}), ...(otherDice ? { with: otherDice } : {}) };
      const plain = root.kind !== "table" || !Object.keys(clauses).length;
      const label = plain ? id.toLowerCase() + (name && "@" + nameKey(name)) : "";
      const pins = new Map(
        (root.pins || []).filter(([on]) => plain && on === nameKey(name)).map((pin) => pin.slice(1)),
      );
      for (const [path, number] of Object.entries(rerolls))
        pins.set(path.split(".").map(nameKey).join("."), Number(number) || 0);
      const typed = (words) => valueOf(trim(String(words).replace(/[\x00-\x08\x0e-\x1f]/g, "")));
      const given = new Map(Object.entries(set).map(([key, words]) => [nameKey(key), typed(words)]));

      function pass(firstPass) {
        const run = { item, deck, english, blind, pins, firstPass, ledgers: new Map(), expansions: 0, letters: 0 };
        const frame = Frame.start(run, new Stream(String(seed)).child(label));
        if (root instanceof Deck) for (const [key, value] of given) frame.remember(key, value);
        const once = (inner) =>
          root instanceof Deck ? draw(root, plain ? {} : clauses, inner) || EMPTY : rollGenerator(root, given, inner);
        return [settle(frame, once(frame), once), frame];
      }

      let [value, frame] = pass(null);
      const { ledgers } = frame.run;
      if ([...ledgers.values()].some(({ used }) => used[REROLLED].size || used[SECRET].size))
        [value, frame] = pass(ledgers);
      return {
        text: plainText(read(value)),
        html: html(read(value), base, root.kind === "generator"),
        seed: String(seed),
        secret: value.secret,
        hits: hitsOf(root, frame.steps),
        fields: root.kind === "generator" ? fieldsOf(frame.steps) : [],
        trace: traceOf(frame.steps),
      };
    }

    return {
      roll,
      has: (id) => items.has(id),
      title: (id) => items.get(id)?.title || id,
      kind: (id) => items.get(id)?.kind,
      parameters: (id) =>
        (items.get(id)?.parameters || [])
          .filter(({ label }) => label)
          .map(({ key, label }) => ({ name: key, label: bare(label) })),
    };
  }

  globalThis.Dicepress = { roller, dice, newSeed, RollError };
})();
