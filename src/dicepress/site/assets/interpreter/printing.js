// Tagged text as plain text, as in values/plain_text.py, and as HTML.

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
