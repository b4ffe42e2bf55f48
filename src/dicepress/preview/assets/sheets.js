// The pictures of a publication's pages: where they lie, which are in view, and which one the page box names.
import { $, make } from "./dom.js";

const ABOVE_A_PAGE = 10; // Pixels of desk left in view when a page is turned to.
const pane = $("pages");
const near = new Set();
let scrolledTo = "";

/** `book` is as the server lists it, `scale` is pixels to a point, and `page` is the reader's.
 * `early` is a newer listing of the book, of which only the changed page is ready. */
export const shown = { book: null, early: null, scale: 1, page: 1, canFetch: true };

const figures = () => [...$("sheets").children];
export const figureOf = (page) => $("sheets").children[page - 1];
export const isOnScreen = () => Boolean(shown.book && pane.offsetParent);
export const withinBook = (page) => Math.max(1, Math.min(Math.round(page), shown.book.pages));

export function setPage(page) {
  $("page").value = shown.page = page;
}

// Pictures

export function pictureOf({ name, version }, page) {
  const width = Math.max(900, Math.ceil((shown.book.size[0] * shown.scale * devicePixelRatio) / 150) * 150);
  return `/_/page/${encodeURIComponent(name)}/${page}.png?version=${version}&width=${width}`;
}

/** A browser goes on showing a page's old picture until the new one has come. */
function draw(figure) {
  const page = Number(figure.dataset.page);
  const address = pictureOf(page === shown.early?.changed ? shown.early : shown.book, page);
  if (shown.canFetch && figure.firstChild.getAttribute("src") !== address) figure.firstChild.src = address;
}

/** Fetches whatever is missing or out of date among the pages in view, and then among those near them. */
export function drawNear() {
  if (!isOnScreen()) return;
  for (const page of pagesInView()) draw(figureOf(page));
  requestAnimationFrame(() => setTimeout(() => near.forEach(draw)));
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting && target.isConnected) near.add(target);
    else near.delete(target);
  }
  drawNear();
}, { root: pane, rootMargin: "50%" });

function newFigure() {
  // A picture that failed is left blank, so that it is asked for again.
  const picture = Object.assign(new Image(), { draggable: false, onerror: () => picture.removeAttribute("src") });
  const figure = make("figure", "", picture, make("figcaption", ""));
  watcher.observe(figure);
  return figure;
}

function discard(figure) {
  watcher.unobserve(figure);
  near.delete(figure);
  figure.remove();
}

/** `moved` is how many pages later the reader's text now falls. Their pictures move with it. */
export function layPages(book, moved = 0) {
  figures().slice(0, book?.name === shown.book?.name ? Math.max(0, -moved) : undefined).forEach(discard);
  shown.book = book;
  if (!book) return;
  $("sheets").prepend(...Array.from({ length: Math.max(0, moved) }, newFigure));
  $("sheets").append(...Array.from({ length: Math.max(0, book.pages - figures().length) }, newFigure));
  figures().slice(book.pages).forEach(discard);
  figures().forEach((figure, index) => {
    const [picture, caption] = figure.children;
    figure.dataset.page = caption.textContent = index + 1;
    figure.classList.toggle("changed", index + 1 === book.changed);
    picture.alt = `Page ${index + 1}`;
    if (!near.has(figure)) picture.removeAttribute("src");
  });
  $("count").textContent = $("page").max = book.pages;
}

// Places on the screen

/** Where a page lies, in pixels from the top left of the pane. */
export function frameOf(page) {
  const { left, top, width, height } = figureOf(page).firstChild.getBoundingClientRect();
  const corner = pane.getBoundingClientRect();
  return { left: left - corner.left, top: top - corner.top, width, height };
}

/** The part of a page that is in view, in points from its top left. It has no size if none is. */
export function partInView(page) {
  const frame = frameOf(page);
  const point = (pixels, most) => Math.max(0, Math.min(pixels, most)) / shown.scale;
  const [left, right] = [-frame.left, pane.clientWidth - frame.left].map((x) => point(x, frame.width));
  const [top, bottom] = [-frame.top, pane.clientHeight - frame.top].map((y) => point(y, frame.height));
  return { page, left, top, right, bottom, size: (right - left) * (bottom - top) };
}

function pagesInView() {
  const isLevel = (figure) =>
    figure.offsetTop + figure.offsetHeight > pane.scrollTop && figure.offsetTop < pane.scrollTop + pane.clientHeight;
  return figures().filter(isLevel).map((figure) => Number(figure.dataset.page));
}

/** Whether enough of a page can be seen for the reader to notice a change to it. */
export function isInView(page) {
  const [width, height] = shown.book.size;
  const room = (pane.clientWidth * pane.clientHeight) / shown.scale ** 2;
  return isOnScreen() && partInView(page).size > Math.min(width * height, room) / 4;
}

/** The point of a page that is under the mouse, if one is. */
export function pointUnder({ target, clientX, clientY }) {
  if (!target.matches("#sheets img")) return null;
  const { left, top } = target.getBoundingClientRect();
  return { page: Number(target.parentNode.dataset.page), x: (clientX - left) / shown.scale, y: (clientY - top) / shown.scale };
}

/** Scrolls a point of a page to a place in the pane, and makes that page the reader's. */
export function scrollPoint({ page, x, y }, left, top) {
  const frame = frameOf(page);
  pane.scrollBy(frame.left + x * shown.scale - left, frame.top + y * shown.scale - top);
  scrolledTo = `${pane.scrollLeft} ${pane.scrollTop}`;
  setPage(page);
  drawNear();
}

export function goTo(page) {
  if (!isOnScreen()) return;
  scrollPoint({ page: withinBook(page), x: shown.book.size[0] / 2, y: 0 }, pane.clientWidth / 2, ABOVE_A_PAGE);
}

/** The reader's page is the one of which most is in view. Of a spread, it stays the one that they asked for. */
function followScroll() {
  if (!isOnScreen() || scrolledTo === `${pane.scrollLeft} ${pane.scrollTop}`) return;
  scrolledTo = "";
  const parts = pagesInView().map(partInView);
  const most = Math.max(...parts.map(({ size }) => size));
  const fullest = parts.filter(({ size }) => size >= most * 0.99).map(({ page }) => page);
  const isAtEnd = pane.scrollTop > 0 && pane.scrollTop + pane.clientHeight > pane.scrollHeight - 2;
  const row = fullest.filter((page) => figureOf(page).offsetTop === figureOf(fullest.at(isAtEnd ? -1 : 0)).offsetTop);
  if (row.length && !row.includes(shown.page)) setPage(row[0]);
}

pane.addEventListener("scroll", followScroll);
$("page").onchange = () => goTo(Number($("page").value) || shown.page);
