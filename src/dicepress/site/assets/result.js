// A request names a roll: {id, seed, set, rerolls, plus}, or {dice, seed}. It is all that a link carries.
const roller = Dicepress.roller(window.DICEPRESS_DATA, { base: BASE });
const canRoll = (id) => roller.has(id);

const SEEDS_TRIED = 20;

/** A secret row leaves a hole in a players' text, so a generator takes the seed that meets the fewest. */
function freshSeed({ id, ...options }) {
  let best = { seed: Dicepress.newSeed(), secretRowsMet: Infinity };
  for (let tries = 0; tries < SEEDS_TRIED && best.secretRowsMet && roller.kind(id) === "generator"; tries++) {
    const result = roller.roll(id, { ...options, seed: Dicepress.newSeed() });
    if (!(result.secretRowsMet >= best.secretRowsMet)) best = result;
  }
  return best.seed;
}

function rolled(wanted) {
  const request = { ...wanted };
  const title = request.dice || roller.title(request.id);
  try {
    request.seed ||= freshSeed(request);
    if (request.dice) {
      const { text, faces } = Dicepress.dice([request.dice, SITE.trees[request.dice]], request.seed);
      const total = { true: WORDS.yes, false: WORDS.no }[text] || text;
      return { request, title, total, text: total, faces: faces?.length > 1 || /[^\ddD%]/.test(request.dice) ? faces : [] };
    }
    const { id, ...options } = request;
    const result = roller.roll(id, options);
    const hits = result.hits || [];
    const total = hits.flatMap((hit) => [hit.roll, hit.second_roll]).filter((roll) => roll != null).join(" · ");
    const fault = result.secret ? WORDS.secret : hits.length && hits.every((hit) => !hit.rows.length) ? WORDS.gap : "";
    return { request, title, total, fault, hits, text: result.text, html: result.html, fields: result.fields };
  } catch (fault) {
    if (!(fault instanceof Dicepress.RollError)) throw fault;
    request.seed ||= Dicepress.newSeed();
    return { request, title, text: "", fault: fault.message };
  }
}

const afresh = ({ seed, rerolls, ...request }) => request;

function linkTo({ id, seed, set = {}, rerolls = {}, plus }) {
  const query = new URLSearchParams({ roll: id, seed });
  for (const [name, value] of Object.entries(set)) query.append("set", `${name}=${value}`);
  for (const [path, times] of Object.entries(rerolls)) query.append("reroll", `${path}=${times}`);
  if (plus) query.set("plus", plus);
  return `${location.href.split(/[?#]/)[0]}?${query}`;
}

function linkedRequest() {
  const query = new URLSearchParams(location.search);
  const pairs = (key) => query.getAll(key).map((pair) => pair.split(/=(.*)/s).slice(0, 2)).filter((pair) => pair.length > 1);
  if (!canRoll(query.get("roll"))) return null;
  return {
    id: query.get("roll"),
    seed: query.get("seed"),
    set: Object.fromEntries(pairs("set")),
    rerolls: Object.fromEntries(pairs("reroll").map(([path, times]) => [path, Math.max(0, parseInt(times) || 0)])),
    plus: parseInt(query.get("plus")) || undefined,
  };
}

/** The result in a line, for the log and for screen readers. */
function summary({ request, total, text, fault }) {
  return request.dice ? fault || total : [total && `(${total})`, fault || text].filter(Boolean).join(" ");
}

function textView({ total, html, faces, fault }) {
  const view = make("div", { class: "dp-text" });
  if (fault) view.append(make("span", { class: "dp-fault" }, fault));
  else if (html) view.innerHTML = html;
  else if (faces?.length) view.append(make("small", {}, faces.join(", ")));
  for (const table of all("table", view)) {
    const box = make("div", { class: "dp-scroll", tabindex: 0 });
    table.replaceWith(box);
    box.append(table);
    table.classList.add("dp");
  }
  if (total) (view.querySelector(":scope > p:first-child") || view).prepend(make("span", { class: "dp-total" }, total));
  return view;
}

function more(title, content, open) {
  return make("details", { class: "dp-more", open: open && "" }, make("summary", {}, title), content);
}

function fieldsView(fields, request, show) {
  const line = (field) => {
    const times = (request.rerolls?.[field.path] || 0) + 1;
    const reroll = () => show({ ...request, rerolls: { ...request.rerolls, [field.path]: times } });
    const names = { "aria-label": `${WORDS.reroll}: ${field.label}`, "data-part": `field ${field.path}` };
    return make("li", {},
      make("div", { class: "dp-field" }, button("dp-quiet", reroll, [icon("again"), field.label], names), make("span", {}, field.text)),
      field.fields?.length > 0 && fieldsView(field.fields, request, show));
  };
  return make("ul", {}, fields.map(line));
}

/** Fills `holder` with a result. What was open or in focus stays so. `show` makes another roll in its place. */
function showResult(holder, result, show, buttons = []) {
  const { request } = result;
  const focus = holder.contains(document.activeElement) && document.activeElement.dataset.part;
  const open = holder.querySelector("details")?.open ?? result.fields?.length <= 6;
  const actions = [...buttons, copyButton(WORDS.copy, () => result.text), request.id && copyButton(WORDS.link, () => linkTo(request))];
  holder.replaceChildren(textView(result), make("div", { class: "dp-bar" }, actions));
  if (result.fields?.length) {
    holder.append(more(WORDS.fields, fieldsView(result.fields, request, show), open));
  }
  if (focus) all("[data-part]", holder).find((part) => part.dataset.part === focus)?.focus({ preventScroll: true });
}
