"""Imposition, read back with poppler."""

import pikepdf
import pytest
from pikepdf import Dictionary, Name
from press import judges
from press.samples import A5, helvetica, numbered, saved

A4_WIDE = (841.89, 595.28)


@pytest.fixture
def impose(run, tmp_path):
    def imposed(pdf, *options):
        (tmp_path / "in.pdf").write_bytes(pdf if isinstance(pdf, bytes) else saved(pdf))
        result = run("impose", tmp_path / "in.pdf", "-o", tmp_path / "out.pdf", *options)
        result.data = (tmp_path / "out.pdf").read_bytes() if result.exit_code == 0 else None
        return result

    return imposed


def order(data):
    """The numbers on the left and right of each side, with 0 for a blank."""
    middle = judges.boxes(data, "MediaBox")[0][2] / 2
    sides = []
    for side in judges.words(data):
        found = {word.left > middle: int(word.text) for word in side if word.text.isdigit()}
        sides.append((found.get(False, 0), found.get(True, 0)))
    return sides


def centre(data, text):
    (word,) = (word for side in judges.words(data) for word in side if word.text == text)
    return (word.left + word.right) / 2, (word.top + word.bottom) / 2


def upright(data, number):
    return centre(data, f"T{number}")[1] < centre(data, str(number))[1] - 20


def test_eight_pages_make_a_booklet(impose):
    result = impose(numbered(8), "--as", "booklet")
    assert order(result.data) == [(8, 1), (2, 7), (6, 3), (4, 5)]
    assert all(upright(result.data, number) for number in range(1, 9))
    assert judges.boxes(result.data, "MediaBox")[0][2:] == A4_WIDE
    assert "A4 paper, landscape, two-sided, flipping on the short edge" in result.stdout
    assert "/DuplexFlipShortEdge" in judges.structure(result.data)


def test_a_long_edge_flip_turns_the_backs_over(impose):
    result = impose(numbered(4), "--flip", "long")
    assert order(result.data) == [(4, 1), (3, 2)]
    assert [upright(result.data, number) for number in range(1, 5)] == [True, False, False, True]
    assert "long edge" in result.stdout


def test_blanks_go_at_the_end_or_before_the_back_cover(impose):
    assert order(impose(numbered(6)).data) == [(0, 1), (2, 0), (6, 3), (4, 5)]
    result = impose(numbered(6), "--back-cover")
    assert order(result.data) == [(6, 1), (2, 0), (0, 3), (4, 5)]
    assert "2 blank pages were added before the back cover" in result.stdout


def test_creep_moves_inner_pages_towards_the_fold(impose):
    flat, crept = (impose(numbered(12), "--creep", creep).data for creep in ("0", "2pt"))
    moves = [centre(crept, str(number))[0] - centre(flat, str(number))[0] for number in range(1, 13)]
    assert moves == pytest.approx([0, 0, -2, 2, -4, 4, -4, 4, -2, 2, 0, 0], abs=0.01)


def test_signatures_nest_separately(impose):
    result = impose(numbered(19), "--as", "signatures", "--signature", "8")
    first = [(8, 1), (2, 7), (6, 3), (4, 5)]
    assert order(result.data) == [*first, *((a + 8, b + 8) for a, b in first), (0, 17), (18, 19)]
    assert "5 sheets in groups of 2 (the last has 1), and sew the 3 signatures" in result.stdout


def test_a_mini_zine_folds_into_reading_order(impose):
    data = impose(numbered(8), "--as", "mini-zine", "--sheet", "letter").data
    width, height = judges.boxes(data, "MediaBox")[0][2:]
    assert (width, height, len(judges.words(data))) == (792, 612, 1)
    # Fold lengthwise, print outside: the top half goes behind, and its foot swings down.
    front, behind = {}, {}
    for number in range(1, 9):
        (x, y), (_, head) = centre(data, str(number)), centre(data, f"T{number}")
        assert abs(head - height / 2) < abs(y - height / 2), (
            "each page's head is at the fold, which is on top"
        )
        (front if y > height / 2 else behind)[int(x // (width / 4))] = number
    # Push the ends together. Walking round the cross, one passes the front from left to right, and
    # then the far side from right to left.
    ring = [front[column] for column in range(4)] + [behind[column] for column in (3, 2, 1, 0)]
    start = ring.index(1)
    assert ring[start:] + ring[:start] == [1, 2, 3, 4, 5, 6, 7, 8]
    # The cross's arms are the leaves: the two uncut ends, and each side of the slit doubled over.
    leaves = [(front[0], behind[0]), (front[3], behind[3]), (front[1], front[2]), (behind[1], behind[2])]
    assert sorted(map(sorted, leaves)) == [[1, 2], [3, 4], [5, 6], [7, 8]]


def test_a_mini_zine_shows_its_folds_and_its_cut(impose):
    sheet = judges.picture(impose(numbered(8), "--as", "mini-zine", "--sheet", "letter").data, dpi=144)
    inked = (sheet[610:615].min(axis=(0, 2)) < 230).reshape(4, -1).mean(axis=1)
    assert list(inked[1:3]) == [1, 1]
    assert 0 < inked[0] < 0.7 and 0 < inked[3] < 0.7
    bare = judges.picture(impose(numbered(8), "--as", "mini-zine", "--sheet", "letter", "--no-marks").data)
    assert bare[300:312].min() == 255


def test_a_mini_zine_has_only_eight_pages(impose):
    result = impose(numbered(9), "--as", "mini-zine")
    assert result.exit_code == 1
    assert "8 pages, and this has 9" in result.stderr


@pytest.mark.parametrize("angle", [0, 90, 180, 270, -90, 450])
def test_rotation_origin_and_unit_make_no_difference(impose, angle):
    pdf = numbered(4)
    plain = impose(pdf).data
    turn = pikepdf.Matrix().translated(-300, 700).rotated(angle).scaled(0.5, 0.5)
    for page in pdf.pages:
        box = turn.transform(pikepdf.Rectangle(0, 0, *A5))
        page.contents_add(turn.encode() + b" cm", prepend=True)
        page.MediaBox = [box.urx + 50, box.ury + 20, box.llx - 30, box.lly]
        page.CropBox, page.Rotate, page.UserUnit = box, angle, 2
    odd = impose(pdf).data
    for text in ("1", "T1", "2", "T4"):
        assert centre(odd, text) == pytest.approx(centre(plain, text), abs=0.1)


def test_bleed_is_cut_off(impose):
    pdf = numbered(4)
    for page in pdf.pages:
        page.MediaBox, page.TrimBox = [-20, -20, A5[0] + 20, A5[1] + 20], [0, 0, *A5]
        page.contents_add(b"-20 -20 18 700 re 422 -20 18 700 re f")
    assert judges.picture(impose(pdf, "--keep-size", "--sheet", "a3", "--no-marks").data)[650].min() == 255


def test_pages_of_other_sizes_are_fitted_and_turned(impose):
    pdf, large, wide = numbered(4), numbered(2, (1200, 1700)), numbered(3, A5[::-1])
    pdf.pages[1], pdf.pages[2] = large.pages[1], wide.pages[2]
    data = impose(pdf).data
    assert order(data) == [(4, 1), (2, 3)]
    assert centre(data, "2") == pytest.approx((210, 298), abs=3)
    assert centre(data, "T3")[0] < centre(data, "3")[0] - 100


@pytest.mark.parametrize(
    ("size", "advice"),
    [((396, 612), "Letter paper"), ((612, 792), "reduced to 65%"), ((297.64, 419.53), "enlarged to 141%")],
)
def test_the_sheet_and_scale_are_told(impose, size, advice):
    assert advice in impose(numbered(4, size)).stdout


def test_filled_fields_are_printed(impose):
    pdf = numbered(4)
    field = Dictionary(Subtype=Name.Widget, FT=Name.Tx, T="name", V="Orsola", Rect=[50, 50, 250, 80], F=4)
    field.DA = "/F 12 Tf 0 g"
    pdf.pages[0].Annots = [field := pdf.make_indirect(field)]
    fonts = Dictionary(Font=Dictionary(F=helvetica()))
    pdf.Root.AcroForm = Dictionary(Fields=[field], NeedAppearances=True, DR=fonts)
    assert centre(impose(pdf).data, "Orsola")[0] > A4_WIDE[0] / 2


def test_hidden_layers_stay_hidden(impose):
    pdf = numbered(1)
    layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Secrets"))
    pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
    pdf.pages[0].Resources.Properties = Dictionary(L=layer)
    pdf.pages[0].contents_add(b"/OC /L BDC 0 0 400 200 re f EMC")
    assert judges.picture(impose(pdf).data)[500].min() == 255


def test_the_same_pages_give_the_same_bytes(impose):
    assert impose(numbered(5)).data == impose(numbered(5)).data


def scrambled():
    data = saved(numbered(4))
    start = data.index(b"stream\n") + 7
    return data[:start] + b"?" * 20 + data[start + 20 :]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (saved(numbered(4), encryption=pikepdf.Encryption(user="a", owner="b")), "encrypted-pdf"),
        (saved(numbered(4), encryption=pikepdf.Encryption(user="", owner="b")), "encrypted-pdf"),
        (saved(numbered(4))[:-400], "damaged-pdf"),
        (scrambled(), "damaged-pdf"),
        (saved(pikepdf.new()), "damaged-pdf"),
        (b"# Notes", "not-a-pdf"),
        (b"", "not-a-pdf"),
    ],
    ids=["password", "restricted", "cut short", "scrambled", "no pages", "text", "empty"],
)
def test_unusable_files_are_refused(impose, tmp_path, data, code):
    result = impose(data)
    assert (result.exit_code, f"error[{code}]" in result.stderr) == (1, True)
    assert not (tmp_path / "out.pdf").exists()


@pytest.mark.parametrize("option", [("--sheet", "a44"), ("--creep", "thick"), ("--signature", "10")])
def test_wrong_options_are_wrong_usage(impose, option):
    assert impose(numbered(4), *option).exit_code == 2


def test_the_source_is_never_overwritten(impose, tmp_path):
    assert impose(numbered(4), "-o", tmp_path / "in.pdf").exit_code == 2


@pytest.mark.parametrize(
    ("width", "words"), [(2 * A5[0], "export it again as single pages"), (300, "another size")]
)
def test_pages_of_another_size_are_named(impose, width, words):
    pdf = numbered(6)
    for page in pdf.pages[1:3]:
        page.MediaBox = [0, 0, width, A5[1]]
    said = impose(pdf).stdout
    assert words in said and "pages 2-3" in said and "add --back-cover" in said
