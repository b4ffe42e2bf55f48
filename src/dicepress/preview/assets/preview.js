// Asks the server for news, and changes only what has changed, so that the reader keeps their place.
import { notePlace, resume, showBook, showChange } from "./book.js";
import { $, fetchJson, preferences, session } from "./dom.js";
import { openProblems, showProblems } from "./problems.js";
import { isOnScreen, shown } from "./sheets.js";
import { distrustSite, showSite } from "./site.js";
import { clickedPoint, closeSource, sourceKeys } from "./source.js";
import { offerZoom, rearrange } from "./zoom.js";

const RETRY_MILLISECONDS = 1500;
let state = { revision: -1, books: [], sites: [], problems: [], failed: [] };
/** The last save whose changed page has been offered. Those from before this tab was opened are not. */
let offeredSave = Infinity;
/** Those that there were when a build last ended. */
let settledBooks = [];

function offer(id, items) {
  const names = items.map(({ name }) => name);
  const chosen = [session[id], $(id).value].find((name) => names.includes(name)) || names[0] || "";
  if (names.join("/") !== [...$(id).options].map(({ value }) => value).join("/")) {
    $(id).replaceChildren(...names.map((name) => new Option(name, name)));
    $(id).value = chosen;
  }
  $(id).hidden = names.length < 2;
}

function setView(view) {
  const wasOnScreen = isOnScreen();
  notePlace();
  document.body.dataset.view = view;
  if (isOnScreen() && !wasOnScreen) resume();
}

function showView() {
  const lacking = state.busy ? "" : !state.sites.length ? "pages" : !state.books.length ? "site" : "";
  if (!state.busy || !document.body.dataset.settled) setView(lacking || $("view").value);
  if (!state.busy) document.body.dataset.settled = "yes";
}

const lists = (items, name) => items.some((each) => each.name === name);
const awaited = (each) => ({ ...each, isAwaited: true });

/** What is on screen stays until the build ends, though the server has just started or it has been renamed. */
function withAwaited(listed, earlier) {
  return [...listed, ...earlier.filter(({ name }) => !lists(listed, name)).map(awaited)];
}

/** If the book on screen has gone and the same build has brought another, the reader goes on in that. */
function followRenaming() {
  const old = shown.book?.name;
  const added = state.books.find(({ name }) => !lists(settledBooks, name));
  settledBooks = state.books;
  if (!old || !added || lists(state.books, old)) return;
  session.book = added.name;
  session.places = { ...session.places, [added.name]: session.places?.[old] };
}

async function update(news) {
  const { books, sites } = state;
  state = news.busy ? { ...news, books: withAwaited(news.books, books), sites: withAwaited(news.sites, sites) } : news;
  document.title = `${state.project} · Dicepress preview`;
  if (!state.busy) followRenaming();
  offer("book", state.books);
  offer("site", state.sites);
  showView();
  if (await showBook(state)) {
    const changed = news.books.find(({ save, changed }) => changed && save > offeredSave);
    if (changed && shown.book) showChange(changed, () => state);
    if (news.books.length) offeredSave = Math.max(...news.books.map(({ save, early }) => (early ? save - 1 : save)));
  }
  $("status").textContent = state.busy ? `Building ${state.busy}` : state.verdict;
  showProblems(state);
  showSite(state).catch(() => {});
}

function awaitServer() {
  state = { ...state, revision: -1, books: state.books.map(awaited), sites: state.sites.map(awaited) };
  shown.canFetch = false;
  distrustSite();
  $("status").textContent = "Stopped. Run dicepress serve again to go on.";
  return new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
}

function closeAll() {
  $("changed").hidden = true;
  openProblems(false);
  closeSource();
}

const keys = { ...offerZoom(clickedPoint), ...sourceKeys, Escape: closeAll };
addEventListener("keydown", (event) => {
  // In the page box, digits are a page's number. A closed list would take a letter for one of its options.
  const isTyping = event.target === $("page") && /^\d$/.test(event.key);
  if (!keys[event.key] || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
});
$("view").value = session.view || "both";
$("follow").checked = Boolean(preferences.follow);
$("view").onchange = () => setView((session.view = $("view").value));
$("follow").onchange = () => (preferences.follow = $("follow").checked);
$("book").onchange = () => ((session.book = $("book").value), showBook(state));
$("site").onchange = () => ((session.site = $("site").value), showSite(state));
$("editor").addEventListener("change", () => showProblems(state));
new ResizeObserver(() => rearrange(clickedPoint())).observe($("pages"), { box: "border-box" });

for (;;) {
  const news = await fetchJson(`/_/state?after=${state.revision}`);
  await (news ? update(news) : awaitServer());
}
