// Articles, plurals, capitals and numbers in words, as in roll/english.py.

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

  function commonPrefixLength(one, other) {
    let at = 0;
    while (at < one.length && one[at] === other[at]) at++;
    return at;
  }

  function aligned(old, changed) {
    const same = commonPrefixLength(old, changed);
    const tail = commonPrefixLength(old.slice(same).reverse(), changed.slice(same).reverse());
    const middle = changed.slice(same, changed.length - tail).join("");
    const gone = old.length - same - tail;
    const letters = [...old];
    if (gone) letters.fill("", same, same + gone)[same] = middle;
    else if (same) letters[same - 1] += middle;
    else letters[0] = middle + letters[0];
    return letters;
  }

  /** Turns a function of plain words into one of tagged text, which changes only the words. */
  const skippingMarkup = (change) => (text) => {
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
  const withoutArticle = skippingMarkup((words) => words.replace(new RegExp(lexicon.ARTICLE, "i"), ""));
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
    const same = commonPrefixLength(lowered, many);
    const shouted = word.length > 3 && word === word.toUpperCase();
    return word.slice(0, same) + (shouted ? many.slice(same).toUpperCase() : many.slice(same));
  }

  const pluralPhrase = skippingMarkup((words) => {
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
    possessive: skippingMarkup((words) => words + (/[^aisu]s$/.test(words) ? "’" : "’s")),
    title: skippingMarkup((words) => words.replace(WORD, titled)),
    capitalise: skippingMarkup(capitalise),
    lower: skippingMarkup((words) => words.toLowerCase()),
    upper: skippingMarkup((words) => words.toUpperCase()),
    words: skippingMarkup(numberWords),
    ordinal: skippingMarkup((words) => words.replace(LEADING_NUMBER, ordinal)),
    signed: skippingMarkup((words) => (/^[0-9]/.test(words) ? "+" + words : words)),
    withoutArticle,
  };
}
