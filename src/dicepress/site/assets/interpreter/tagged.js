// Joins and tidies the tagged text of site/compiler/tagged_text.py, as in roll/join_markdown.py.

const TAG = /\x02([^\x03]*)\x03/g;
const BLOCK = /^(h[1-6]|p|div|blockquote|pre|hr|[uod]l|li|d[td]|table|caption|tr|figure|figcaption)$/;
const EMPTIED = /\x02(strong|em|li|[uo]l|h[1-6])(?:\x1f[^\x03]*)?\x03\x01+\x02\/\1\x03/g;
const wrapped = (tag, text) => `\x02${tag}\x03${text}\x02/${tag}\x03`;
const htmlList = (tag) => (texts) => (texts.length ? wrapped(tag, texts.map((t) => wrapped("li", t)).join("")) : "");
const trim = (text) => text.replace(/^[ \t\n]+|[ \t\n]+$/g, "");
const squeeze = (text) => trim(text.replace(/[ \t\n]+/g, " "));
const plainLine = (text) =>
  squeeze(
    text
      .replace(/\x02br\x03/g, " ")
      .replace(TAG, "")
      .replace(/\x07/g, ""),
  );
const escapeHtml = (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** An empty result takes its emphasis with it, and its line too, if it stood alone. */
function joinTagged(template, texts) {
  let text = template.map((piece) => (typeof piece === "string" ? piece : texts[piece] || "\x01")).join("");
  if (!text.includes("\x01")) return text;
  for (let before; before !== text;) [before, text] = [text, text.replace(EMPTIED, "\x01")];
  if (text.includes("\n")) text = text.replace(/^[ \t]*\x01[ \t\x01]*(?:\n|$)/gm, "").replace(/^\x01[ \x01]*/gm, "");
  return text.replace(/ \x01+ /g, " ").replace(/\x01/g, "");
}
