// Gives tables, dice and generators their buttons, and makes the roll that a link asks for.
const linked = linkedRequest();
let answerLink = () => rollInTray(linked);
const byKeyboard = (event) => event.detail === 0;

function light(parts) {
  all(".dp-lit").forEach((part) => part.classList.remove("dp-lit"));
  void ARTICLE.offsetWidth; // Restarts the animation if the same row comes up twice.
  parts.forEach((part) => part.classList.add("dp-lit"));
  for (const part of [parts.at(-1), parts[0]]) part?.scrollIntoView({ block: "nearest" });
}

function rollButton(id, label, onclick, kind = "") {
  const said = new Set([label.startsWith(WORDS.roll) ? label : WORDS.roll, label, roller.title(id)]);
  return button(kind, onclick, [icon("die"), label], { "aria-label": [...said].join(" ") });
}

/** The cells of the rows that came up. One printed table may hold several, told apart by `data-of`. */
function cellsOf(table, which, hits) {
  const own = all("[data-row]", table).filter((cell) =>
    cell.closest("[data-table]") === table && Number(cell.dataset.of ?? which) === which);
  return hits.flatMap((hit) => {
    const cells = own.filter((cell) => hit.rows.includes(Number(cell.dataset.row)));
    const results = cells.filter((cell) => !("die" in cell.dataset));
    if (hit.column != null && results[hit.column]) return [results[hit.column]];
    return [...cells, ...cells.map((cell) => cell.nextElementSibling).filter((next) => next?.matches(".chance"))];
  });
}

function offerTable(table) {
  const ids = table.dataset.table.split("|");
  const modifier = make("input", { type: "number", step: 1, placeholder: "0" });
  const roll = (which, request, event) =>
    rollInTray(request, (result) => light(cellsOf(table, which, result.hits || [])), event && byKeyboard(event));
  const start = (which, event) => roll(which, { id: ids[which], plus: parseInt(modifier.value) || undefined }, event);
  const offered = [...ids.keys()].filter((which) => canRoll(ids[which]));
  if (!offered.length) return;
  // The button spells the die as the table does: W6, say.
  const dice = SITE.dice[ids[0]] || "";
  const headed = table.querySelector("th")?.textContent.trim() || "";
  const spelt = headed.replace(/\p{L}/u, "d") === dice ? headed : dice;
  const name = (which) => (ids.length > 1 ? roller.title(ids[which]) : `${WORDS.roll} ${spelt}`.trim());
  const bar = make("div", { class: "dp-bar" },
    offered.map((which) => rollButton(ids[which], name(which), (event) => start(which, event))),
    ids.some((id) => SITE.modified.includes(id)) && make("label", {}, `${WORDS.modifier} `, modifier));
  (table.parentElement.matches(".dp-scroll") ? table.parentElement : table).before(bar);
  table.classList.add("dp-rolls");
  table.addEventListener("click", (event) => {
    const isOwn = event.target.closest("[data-table]") === table && !event.target.closest("a, button, [role=button]");
    if (!isOwn || !getSelection().isCollapsed) return;
    const column = event.target.closest("td, th")?.cellIndex;
    const marked = event.target.closest("[data-of]") || all("[data-of]", table).find((cell) => cell.cellIndex === column);
    const which = Number(marked?.dataset.of);
    start(offered.includes(which) ? which : offered[0]);
  });
  // A second click is a second roll, and not the start of a selection.
  table.addEventListener("mousedown", (event) => event.detail > 1 && event.preventDefault());
  if (ids.includes(linked?.id)) answerLink = () => roll(ids.indexOf(linked.id), linked);
}

function offerDice(span) {
  const roll = () => rollInTray({ dice: span.dataset.dice });
  Object.assign(span, { tabIndex: 0, title: `${WORDS.roll} ${span.dataset.dice}` });
  span.setAttribute("role", "button");
  span.addEventListener("click", roll);
  span.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    roll();
  });
}

function offerGenerator(holder) {
  const id = holder.dataset.generator;
  const view = holder.querySelector(".dp-sample");
  const seed = make("input", { name: "seed", autocomplete: "off", onchange: () => show({ id, set: set(), seed: seed.value.trim() }) });
  const parameters = roller.parameters(id).map(({ name, label }) =>
    make("label", {}, `${label} `, make("input", { "data-parameter": name, autocomplete: "off" })));
  const inputs = parameters.map((label) => label.lastChild);
  const set = () => Object.fromEntries(inputs.map((input) => [input.dataset.parameter, input.value.trim()]).filter(([, value]) => value));

  function show(request) {
    const result = rolled(request);
    view.className = "dp-result";
    showResult(view, result, show);
    record(result);
    seed.value = result.request.seed;
    inputs.forEach((input) => (input.value = request.set?.[input.dataset.parameter] ?? ""));
    history.replaceState(null, "", linkTo(result.request));
  }

  const roll = rollButton(id, WORDS.roll, () => show({ id, set: set() }), "dp-main");
  const isFew = parameters.length < 3;
  if (!isFew) holder.prepend(more(WORDS.set, make("div", { class: "dp-bar dp-parameters" }, parameters)));
  holder.prepend(make("div", { class: "dp-bar" }, roll, isFew && parameters, make("label", {}, `${WORDS.seed} `, seed)));
  inputs.forEach((input) => input.addEventListener("keydown", (event) => event.key === "Enter" && roll.click()));
  if (linked?.id === id) {
    answerLink = () => {
      show(linked);
      document.fonts.ready.then(() => holder.scrollIntoView({ block: "start" }));
    };
  }
}

all("[data-table]").forEach(offerTable);
all("span[data-dice]").filter((span) => !span.closest("a, summary")).forEach(offerDice);
all("[data-generator]").filter((holder) => canRoll(holder.dataset.generator)).forEach(offerGenerator);
for (const item of all("[data-listed]").filter((item) => canRoll(item.dataset.listed))) {
  const id = item.dataset.listed;
  const die = item.querySelector(".dp-die");
  die.replaceWith(rollButton(id, die.textContent, (event) => rollInTray({ id }, undefined, byKeyboard(event))));
}
for (const block of all("[data-rolled]").filter((block) => canRoll(block.dataset.rolled) && !block.closest(".dp-generator"))) {
  const id = block.dataset.rolled;
  const roll = rollButton(id, WORDS.another, (event) => rollInTray({ id }, undefined, byKeyboard(event)));
  (block.closest(".dp-table") || block).before(make("div", { class: "dp-bar" }, roll));
}
if (linked) answerLink();
