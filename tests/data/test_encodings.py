import subprocess
import sys

import pytest

from dicepress.read.files import read_text

PADDING = "A plain line.\n" * 40_000
TEXTS = {
    "short": "- é à\n",
    "late": PADDING + "Épée\n",
    "japanese": "# 森の遭遇\n狼の群れが現れる。\n",
    "russian": "d6,Находка\n1,Верёвка\n",
    "figures": '{"a":[1,2,3],"name":"x"}' * 9,
    "starts-as-a-bitmap": "BMX café\n",
    "declares-another": '<meta charset="windows-1252"> café\n',
}


@pytest.fixture
def read(tmp_path):
    def read(raw):
        (tmp_path / "f.md").write_bytes(raw)
        text, problems = read_text(tmp_path, "f.md")
        return text, [(problem.severity, problem.code, problem.span.line) for problem in problems]

    return read


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
)
def test_every_utf_is_read_in_silence(read, name, encoding):
    assert read(TEXTS[name].encode(encoding)) == (TEXTS[name], [])


@pytest.mark.parametrize("text", ["", "é", "ß", "MZ", "Ã©", "+/v8 é", "# Café au lait\n"])
@pytest.mark.parametrize("padding", [b"", b"\0", b"\0" * 9])
def test_the_shortest_utf_8_is_utf_8(read, text, padding):
    assert read(text.encode() + padding) == (text, [])


@pytest.mark.parametrize(
    ("raw", "text", "line"),
    [
        (b"Caf\xe9", "Café", 1),
        (b"BMX\ncaf\xe9\n", "BMX\ncafé\n", 2),
        (PADDING.encode() + b"\x93Hi\x94", PADDING + "“Hi”", 40_001),
        ("Épée\n".encode("utf-8-sig") + b"Ada\x92s", "Épée\nAda’s", 2),
        ("„Gruß“ “CAFÉ” «\xa0été\xa0»".encode("cp1252"), "„Gruß“ “CAFÉ” «\xa0été\xa0»", 1),
    ],
    ids=["short", "starts-as-a-bitmap", "late", "mixed", "valid-by-chance"],
)
def test_windows_1252_is_read_with_a_warning_at_its_first_letter(read, raw, text, line):
    assert read(raw) == (text, [("warning", "encoding", line)])


@pytest.mark.parametrize(
    "raw",
    [b"PK\x03\x04\x14\0\0\0\x08\xe9", "# Café\0 au lait".encode(), "rows: [a, b]\n".encode("utf-16")[:-1]],
)
def test_what_is_not_text_is_refused(read, raw):
    assert read(raw) == ("", [("error", "encoding", None)])


def test_a_project_in_utf_8_does_not_start_the_detector(folder):
    root = folder({"a.md": "# Épée", "tables/t.csv": "Name\nÉpée\nAxe\n"})
    script = "import sys, dicepress; dicepress.load_project(sys.argv[1]); sys.exit('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script, root], check=False).returncode == 0
