"""Rewrites Inkscape's flowed text, which nothing else draws, as a label that is wrapped like any other."""

from xml.etree.ElementTree import Element

from dicepress.assets.svg.styles import Styles

_TAGS = {
    "flowRoot": "foreignObject",
    "flowDiv": "div",
    "flowPara": "div",
    "flowSpan": "span",
    "flowLine": "br",
}


def with_flowed_text_as_labels(svg: Element) -> None:
    """Changes `svg`. Text that flows in any shape but a rectangle is left as it is."""
    if not (roots := list(svg.iter("flowRoot"))):
        return
    styles, rectangles = Styles(svg), {f"#{each.get('id')}": each for each in svg.iter("rect")}
    for root in roots:
        shapes = (rectangles.get(each.get("href", ""), each) for each in root.iterfind("flowRegion/*"))
        if (frame := next((each for each in shapes if each.tag == "rect"), None)) is None:
            continue
        root.attrib |= {name: frame.get(name, "0") for name in ("x", "y", "width", "height")}
        root.set("transform", f"{root.get('transform', '')} {frame.get('transform', '')}".strip())
        root[:] = [child for child in root if child.tag in _TAGS]
        for element in root.iter():
            if fill := styles.declared(element).get("fill"):
                element.set("color", fill)
            if element.tag == "flowPara" and not element.text and not len(element):
                element.append(Element("br"))
            element.tag = _TAGS.get(element.tag, element.tag)
