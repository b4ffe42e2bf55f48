// Lists of records sort and filter, whether they are a table or a run of stat blocks.
const collator = new Intl.Collator(document.documentElement.lang || "en", { numeric: true, sensitivity: "base" });

/** Each record's element, with a value for each field: `text` to choose by, and perhaps a `number` to sort by. */
function readRecords(list) {
  if (list.tagName === "TABLE") {
    const value = (cell) => ({ text: cell.textContent.trim(), number: parseFloat(cell.dataset.sort) });
    return {
      labels: [...list.tHead.rows[0].cells].map((cell) => cell.textContent.trim()),
      records: [...list.tBodies[0].rows].map((element) => ({ element, values: [...element.cells].map(value) })),
    };
  }
  const value = (given) => ({ text: String(given), number: typeof given === "number" ? given : NaN });
  const records = all(":scope > .record", list).map((element) => ({ element, values: JSON.parse(element.dataset.values || "[]").map(value) }));
  return { labels: JSON.parse(list.dataset.labels || "[]"), records };
}

function compareValues(one, other, direction) {
  if (!one.text || !other.text) return !one.text - !other.text;
  const gap = one.number - other.number;
  return direction * (Number.isNaN(gap) ? collator.compare(one.text, other.text) : gap);
}

/** A menu for each of the first few fields that have only a few short values. */
function choosers(labels, records, onchange) {
  const menus = labels.map((label, field) => {
    const values = [...new Map(records.map(({ values }) => [values[field].text, values[field]])).values()].filter(({ text }) => text);
    if (values.length < 2 || values.length > Math.min(12, records.length / 2) || values.some(({ text }) => text.length > 20)) return null;
    const options = values.sort((one, other) => compareValues(one, other, 1)).map(({ text }) => make("option", { value: text }, `${label}: ${text}`));
    return make("select", { "aria-label": label, "data-field": field, onchange }, make("option", { value: "" }, `${label}: ${WORDS.all}`), options);
  });
  return menus.filter(Boolean).slice(0, 3);
}

function offerRecords(list) {
  const { labels, records } = readRecords(list);
  if (records.length < 2) return;
  const parent = records[0].element.parentElement;
  const words = (element) => (element.cells ? [...element.cells] : [element]).map((part) => part.textContent).join(" ");
  records.forEach((record) => (record.words = folded(words(record.element))));

  function filter() {
    const terms = folded(input.value).split(/\s+/);
    for (const { element, values, words } of records) {
      const chosen = menus.every((menu) => !menu.value || values[menu.dataset.field].text === menu.value);
      element.hidden = !(chosen && terms.every((term) => words.includes(term)));
    }
    const shown = records.filter(({ element }) => !element.hidden).length;
    count.textContent = WORDS.of.replace("#", shown).replace("#", records.length);
  }

  function sort(field, direction) {
    const sorted = [...records];
    if (field >= 0) sorted.sort((one, other) => compareValues(one.values[field], other.values[field], direction));
    for (const { element } of sorted) parent.append(element);
  }

  const input = make("input", { type: "search", placeholder: WORDS.filter, "aria-label": WORDS.filter, oninput: filter });
  const menus = choosers(labels, records, filter);
  const count = make("output");
  const bar = make("div", { class: "dp-bar" }, input, menus, count);
  if (list.tHead) {
    const heads = [...list.tHead.rows[0].cells];
    heads.forEach((head, field) => {
      function onclick() {
        const descending = head.getAttribute("aria-sort") === "ascending";
        heads.forEach((other) => other.removeAttribute("aria-sort"));
        head.setAttribute("aria-sort", descending ? "descending" : "ascending");
        sort(field, descending ? -1 : 1);
      }
      if (labels[field]) head.replaceChildren(make("button", { type: "button", class: "dp-sort", onclick }, [...head.childNodes]));
    });
  } else {
    const options = labels.flatMap((label, field) =>
      records.some(({ values }) => values[field].text) ? [make("option", { value: field }, `${WORDS.sort}: ${label}`)] : []);
    const onchange = (event) => sort(Number(event.target.value), 1);
    count.before(make("select", { "aria-label": WORDS.sort, onchange }, make("option", { value: -1 }, `${WORDS.sort}…`), options));
  }
  (list.tHead ? list.parentElement : list).before(bar);
  filter();
}

all("[data-records]").forEach(offerRecords);
