// Shows the chosen publication as it is rebuilt, with the reader kept at their text and the changed page offered.
import { Blocks } from "./blocks.js";
import { $, fetchJson, session } from "./dom.js";
import { follow, placeIn, returnTo } from "./place.js";
import { drawNear, goTo, isInView, isOnScreen, layPages, pictureOf, shown } from "./sheets.js";
import { clicked, closeSource, refreshSource } from "./source.js";
import { arrange } from "./zoom.js";

let blocks = new Blocks();
/** Those in which the place was last noted. */
let placeBlocks = blocks;

export function notePlace() {
  if (!isOnScreen()) return;
  placeBlocks = blocks;
  session.places = { ...session.places, [shown.book.name]: placeIn(blocks, clicked) };
}

/** Lays the book's pages out, and scrolls to the place that was last noted in it. */
export function resume(book = shown.book) {
  const isSameBook = book?.name === shown.book?.name;
  const place = session.places?.[book?.name];
  const found = place ? follow(place, blocks, isSameBook ? placeBlocks : new Blocks()) : {};
  const isEdit = isSameBook && place && isOnScreen() && book !== shown.book;
  layPages(book, isEdit ? found.page - place.page : 0);
  if (!isOnScreen()) return;
  arrange();
  returnTo(place, found);
  notePlace();
}

/** Null if the book has been rebuilt again meanwhile, or the server has gone. */
async function fetchBlocks(book) {
  const listed = await fetchJson(`/_/blocks/${encodeURIComponent(book.name)}.json`);
  return listed?.version === book.version ? new Blocks(listed, book.size[1]) : null;
}

/** Tells whether the pages are now those of `state`. */
export async function showBook(state) {
  const book = state.books.find(({ name }) => name === $("book").value) || null;
  const isSameBook = book?.name === shown.book?.name;
  shown.canFetch = !book?.isAwaited;
  shown.early = isSameBook && book?.early ? book : null;
  if (shown.canFetch && !shown.early && !(isSameBook && book?.version === shown.book?.version && blocks.all.length)) {
    if (isSameBook && book?.changed) new Image().src = pictureOf(book, book.changed);
    const fetched = book ? await fetchBlocks(book) : new Blocks();
    if (!fetched || (book?.name || "") !== $("book").value) return false;
    notePlace();
    if (!isSameBook) closeSource();
    blocks = fetched;
    resume(book);
    if (book) $("pdf").href = `/${encodeURIComponent(book.name)}.pdf`;
    if (book && !isSameBook) fetch(`/_/state?viewing=${encodeURIComponent(book.name)}`).catch(() => {});
  }
  drawNear();
  refreshSource(blocks, state.root, state.failed.includes(book?.name));
  return true;
}

/** A changed page that is out of sight is shown in a corner, unless the reader asked to be taken there. */
export function showChange(changed, state) {
  const isShown = changed.name === shown.book.name;
  const visit = async () => {
    session.book = $("book").value = changed.name;
    $("changed").hidden = true;
    if (shown.book.name === changed.name || (await showBook(state()))) goTo(changed.changed);
  };
  $("changed").hidden = true;
  if (isShown && isInView(changed.changed)) return;
  if ($("follow").checked) return visit();
  const picture = $("changed").querySelector("img");
  picture.src = pictureOf(changed, changed.changed);
  picture.alt = `Page ${changed.changed}, as it is now`;
  $("visit").textContent = `Go to ${isShown ? "" : `${changed.name}, `}page ${changed.changed}`;
  $("visit").onclick = picture.onclick = visit;
  $("changed").hidden = false;
}

$("pages").addEventListener("scroll", notePlace);
$("dismiss").onclick = () => ($("changed").hidden = true);
addEventListener("pagehide", notePlace);
