"""Maths, and the tags of Jekyll, Hugo, GitBook and LaTeX."""

import pytest
from typed_tables import read, shown

MEANT = [
    (r"$\lfloor \frac{STR + CON}{2} \rfloor \times 10$", "p(⌊(STR + CON)/2⌋ × 10)"),
    (r"$x^2$, $a_{max}*b*c$ at $90^\circ$", "p(xsup(2), asub(max)*b*c at 90°)"),
    ("$$\n\\text{Harm} = \\mathbf{2d6} + \\sqrt{\\Delta}\n$$", "p(Harm = strong(2d6) + √Δ)"),
    (
        "[a]({{ site.baseurl }}/b) ![c]({{site.baseurl}}{% link d.png %})",
        "p(a[href=/b](a) img[src=/d.png alt=c]())",
    ),
    ("{% raw %}{{ a }}{% endraw %}{% comment %}b{% endcomment %}", "p({{ a }})"),
    (
        '{% include figure.html\n  src="a.png" caption="The ford" %}',
        "p(img[src=a.png alt= title=The ford]())",
    ),
    ('{% include note.html content="Mind the ice." %}', "p(Mind the ice.)"),
    ('[a]({{< relref "b.md#c" >}})', "p(a[href=b.md#c](a))"),
    ('{{% notice warning "Ice" %}}\nThin\n{{% /notice %}}', "box[kind=warning title=Ice](p(Thin))"),
    ("{{< hint info >}}Thin{{< /hint >}} ice", "p(Thin ice)"),
    (
        '{% tabs %}\n{% tab title="Deep wood" %}\nOwls\n{% endtab %}\n{% endtabs %}',
        "div(box[kind=note class=tab title=Deep wood](p(Owls)))",
    ),
    ("\\noindent Ice\\newline Fog\n\n```{=latex}\n\\vspace{1cm}\n```", "p(Icebr() Fog)"),
    ("Ice\\index{cold}", "p(Icemark[name=index target=cold hidden=true](cold))"),
    ("1. Aim\n   a. high\n   b. low", "ol(li(Aimbr()a. highbr()b. low))"),
    ("##Ice\n^^thin^^ #tag", "h2[id=ice](Ice)p(u(thin) #tag)"),
    (
        "|---\n| a | b\n|-|-\n| c | d\n|===\n| e |<",
        "table(thead(tr(th(a)th(b)))tbody(tr(td(c)td(d)))tfoot(tr(td(e)td())))",
    ),
]


@pytest.mark.parametrize(("text", "expected"), MEANT)
def test_read_as_meant(text, expected):
    assert shown(*read(text).document.tree.children) == expected


@pytest.mark.parametrize(
    "text",
    [
        "$5 or $10, $5-$10, 5$ and 6$",
        "$5/night (US$), or $10, 5$ in all",
        "Inns are $$ or $$$, says $name$",
        r"$\unheard{x}$ and $\frac{1}{2$ and $\frac$",
        "{{ site.baseurl }} and {{ hero }} and {% if wet %} and {% note %}",
        r"C:\newline and a\vfill",
    ],
)
def test_printed_as_typed(text):
    assert read(text).document.tree.text() == text


def test_lines_keep_their_numbers(faults):
    text = '{% include a.html\nsrc="b" %}\n\n| d2 | B |\n|-|-|\n| 1 | a |\n| 1-2 | b |\n'
    assert faults(text) == [("error", "table-overlap", 7)]
