// The menu's button, and keyboard access to tables that scroll.
{
  const drawer = document.getElementById("__drawer");
  const label = document.querySelector('.md-header label[for="__drawer"]');
  const sync = () => opener.setAttribute("aria-expanded", drawer.checked);
  const opener = make("button", {
    type: "button", class: `${label.className} dp-menu`, "aria-label": WORDS.menu, "aria-controls": "dp-nav",
    onclick() {
      drawer.click();
      if (drawer.checked) document.querySelector("#dp-nav [aria-current]")?.focus();
    },
  }, [...label.children]);
  label.replaceWith(opener);
  drawer.addEventListener("change", sync);
  sync();
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && drawer.checked) {
      drawer.click();
      opener.focus();
    }
  });

  const menu = document.querySelector(".md-sidebar--primary .md-sidebar__scrollwrap");
  const current = menu?.querySelector("[aria-current]");
  if (current && current.offsetTop > innerHeight * 0.7) menu.scrollTop = current.offsetTop - innerHeight / 3;
}

const scrollers = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const box = target.parentElement;
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
});
all(".dp-scroll > table").forEach((table) => scrollers.observe(table));
