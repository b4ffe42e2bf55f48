// A map can be enlarged. It is one stop for Tab, and the arrow keys move among its hexes or rooms.
for (const frame of all(".map-frame")) {
  const zoom = button("", () => zoom.setAttribute("aria-pressed", frame.classList.toggle("dp-zoomed")), WORDS.zoom, { "aria-pressed": "false" });
  frame.before(make("span", { class: "dp-bar" }, zoom));
  const areas = all("a", frame);
  const offer = (chosen) => areas.forEach((area) => area.setAttribute("tabindex", area === chosen ? 0 : -1));
  offer(areas[0]);
  frame.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    const next = step && areas[areas.indexOf(document.activeElement) + step];
    if (!next) return;
    event.preventDefault();
    offer(next);
    next.focus();
  });
}
