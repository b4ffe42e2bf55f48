import datetime
import io

import openpyxl
import pytest

CLEAN = 'd6,Find,Worth\n1-2,"Rope, frayed",2\n3-5,Épée,30\n6,Crown,900\n'
CELLS = [["d6", "Find", "Worth"], ["1-2", "Rope, frayed", 2], ["3-5", "Épée", 30.0], [6, "Crown", 900]]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def parted(delimiter):
    return CLEAN.replace(",", delimiter).replace(f'"Rope{delimiter} frayed"', "Rope, frayed")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("loot.csv", CLEAN),
        ("loot.CSV", parted(";")),
        ("loot.csv", "sep=;\n" + parted(";")),
        ("loot.tsv", parted("\t").replace("\n", "\r\n").encode("utf-16")),
        (
            "loot.csv",
            "Loot, by the road,\n,,\n".replace("Loot, by the road,", '"Loot, by the road",,') + CLEAN,
        ),
        ("loot.csv", "Loot\n\n" + CLEAN.replace("\n", "\n,,\n")),
        ("loot.csv", "".join(f",{line},\n" for line in CLEAN.splitlines())),
        ("loot.csv", CLEAN.replace("d6", "Roll").replace("1-2", "'1-2").replace("3-5", '="3-5"')),
        ("loot.csv", CLEAN.replace("d6", "Wurf (W6)")),
        ("loot.csv", 'From,To,Find,Worth\n1,2,"Rope, frayed",2\n3,5,Épée,30\n6,6,Crown,900'),
        ("loot.csv", f"```csv\n{CLEAN}```\n"),
        ("loot.csv", "What,,Value\n" + CLEAN),
        ("loot.xlsx", workbook(Sheet1=CELLS)),
        ("loot.xlsx", workbook(Notes=[["Kept by the referee"]], Data=CELLS, _sums=[[1, 2]])),
        ("loot.xlsx", workbook(Empty=[], Data=[["Loot"], [], *([None, *row] for row in CELLS)])),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 10 else "",
)
def test_the_same_table_however_it_is_saved(table, name, content):
    read = table(content, f"tables/{name}")
    assert (read.id, read.dice, read.columns) == ("loot", "d6", ("Find", "Worth"))
    assert [(row.ranges[0], *row.cells) for row in read.rows] == [
        ((1, 2), "Rope, frayed", "2"),
        ((3, 5), "Épée", "30"),
        ((6, 6), "Crown", "900"),
    ]


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("Name\nAda\nBo\n", ["Ada", "Bo"]),
        ('Ada\nash, on snow\n"Help!" he cries\nBo\n', ["Ada", "ash, on snow", '"Help!" he cries', "Bo"]),
        ('1,"two\nlines"\n2,"a ""b"""', ["two\nlines", 'a "b"']),
        ("Text,Weight\na,3\nb,\n", ["a", "b"]),
    ],
)
def test_one_column_of_results(table, text, cells):
    assert [row.cells for row in table(text, "tables/t.csv").rows] == [(cell,) for cell in cells]


@pytest.mark.parametrize(
    "date", ["5-Mar", "Mar-05", "03. Mai", "3/5/2026", "2026-03-05", "05.03.2026", "46086"]
)
def test_a_range_that_became_a_date(problems, date):
    (problem,) = problems({"tables/t.csv": CLEAN.replace("3-5", date)})
    assert (problem.code, problem.span.line) == ("range-as-date", 3)
    assert "3-5" in problem.hints[0]


def test_a_date_in_a_workbook(problems):
    rows = [*CELLS[:2], [datetime.datetime(2026, 5, 3), "Épée", 30], CELLS[3]]
    (problem,) = problems({"tables/t.xlsx": workbook(Loot=rows)})
    assert problem.code == "range-as-date"
    assert 'row 3 of the sheet "Loot"' in problem.detail


def test_each_sheet_of_a_workbook_is_read(load):
    project = load({"tables/game.xlsx": workbook(Loot=CELLS, Beasts=[["Name", "HD"], ["Wolf", 1]])})
    assert (list(project.tables), list(project.records)) == (["game/loot"], ["game/beasts"])


def test_records(load):
    project = load({"tables/r.csv": "Level;Bite (dice);Speed;Notes\n1;2;1,5;\n2;1d6;2;Shy\n"})
    assert project.problems == ()
    assert [dict(row.values) for row in project.records["r"].rows] == [
        {"Level": 1, "Bite": "2", "Speed": 1.5},
        {"Level": 2, "Bite": "1d6", "Speed": 2, "Notes": "Shy"},
    ]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("t.csv", CLEAN.replace("3-5", "4-5"), "table-gap tables/t.csv:3"),
        ("t.csv", CLEAN.replace('frayed"', "frayed"), "csv-syntax tables/t.csv:2"),
        ("t.csv", CLEAN.replace("900", "900, at least"), "extra-cells tables/t.csv:4"),
        ("t.csv", CLEAN.replace("3-5", ""), "bad-range tables/t.csv:3"),
        ("t.csv", "Name,HD: integer\nWolf,many\n", "field-type tables/t.csv:2"),
        ("t.csv", "Omen\n" + "x\n" * 6, "sheet-header tables/t.csv:1"),
        ("t.csv", "\n", "no-content tables/t.csv"),
        ("t.xlsx", b"not a zip", "unreadable-file tables/t.xlsx"),
        ("t.ods", b"", "unreadable-file tables/t.ods"),
        ("t.xlsx", workbook(S=[*CELLS[:3], [6, "Crown", "=1+1"]]), "sheet-cell tables/t.xlsx:4"),
    ],
    ids=lambda value: value if isinstance(value, str) and "tables/" in value else "",
)
def test_faults(found, name, content, expected):
    assert found({f"tables/{name}": content}) == [expected]


WEIGHTED = "Result,Weight\nCrows,3\nAsh,1\nFog,2\nRain,4\n"


@pytest.mark.parametrize("text", ["Omens,Odds\n" + WEIGHTED, WEIGHTED.replace("\n", ",Note\n")])
def test_weights_survive_another_header_or_column(text, table):
    assert table(text, "tables/omens.csv").dice == "d10"


def test_a_total_is_pointed_out(found):
    assert found({"tables/omens.csv": WEIGHTED + "Total,10\n"}) == ["sheet-total tables/omens.csv:6"]


def test_thousands_beside_decimal_commas_stay_as_typed(load):
    (beasts,) = load({"tables/beasts.csv": "Name;Size;Mass\nCrow;S;0,5\nElk;L;1.300\n"}).records.values()
    assert [row.values["Mass"] for row in beasts.rows] == ["0,5", "1.300"]


@pytest.mark.parametrize("units", [",gp,kg", "(text),[gp],(kg)", "Unit,gp,kg"])
def test_a_line_of_units_joins_the_labels(load, units):
    gear = load({"tables/gear.csv": f"Name,Price,Load\n{units}\nRope,2,1.5\nLamp,9,1\n"}).records["gear"]
    assert [field.label for field in gear.fields] == ["Name", "Price (gp)", "Load (kg)"]
    assert [row.values["Price"] for row in gear.rows] == [2, 9]


def test_a_line_of_units_is_no_row_of_a_table(table):
    assert table(CLEAN.replace("\n", "\n,,gp\n", 1), "tables/loot.csv").columns == ("Find", "Worth (gp)")


def test_a_record_with_no_name_is_not_taken_for_units(load):
    gear = load({"tables/gear.csv": "Name,Note,Price\n,Lost,none\nRope,Long,2\nLamp,Dim,9\n"}).records["gear"]
    assert len(gear.rows) == 3


def test_what_may_be_thousands_is_kept_as_typed(load):
    gear = load({"tables/gear.csv": "Name;Preis\nBoot;1.200\nSeil;3\n"}).records["gear"]
    assert gear.rows[0].values["Preis"] == "1.200"


def test_levels_in_an_unknown_language_are_records(load):
    rows = "".join(f"{level};Sir;{level * 900};{level}d8\n" for level in range(1, 7))
    assert list(load({"tables/guard.csv": "Daraja;Cheo;XP;HD\n" + rows}).records) == ["guard"]


def test_an_error_saved_in_a_cell(found):
    assert found({"tables/loot.csv": CLEAN.replace("30", "#REF!")}) == ["sheet-cell tables/loot.csv:3"]


def test_quotes_in_speech_stand_beside_quoted_cells(table):
    read = table(
        'd4,Cry,Who\n1-2,"Run!" he cries, "Ada, ""the Red""" \n3-4,a 6" nail,"Bo\nagain"\n', "tables/t.csv"
    )
    assert [row.cells for row in read.rows] == [
        ('"Run!" he cries', 'Ada, "the Red"'),
        ('a 6" nail', "Bo\nagain"),
    ]


@pytest.mark.parametrize("last", ["3,Crown", '3,"Crown, gold"'])
def test_an_open_quote_is_reported_at_its_line_below_a_cell_of_two_lines(found, last):
    text = f'd3,Find\n1,"two\nlines"\n2, "Rope\n{last}\n'
    assert found({"tables/t.csv": text}) == ["csv-syntax tables/t.csv:4"]


def test_a_total_is_pointed_out_below_a_few_records(found):
    text = "Name,Cost\nRope,2\nLamp,9\n{},11\n"
    assert found({"tables/gear.csv": text.format("Total")}) == ["sheet-total tables/gear.csv:4"]
    assert found({"tables/gear.csv": text.format("Tent")}) == []


def test_records_may_start_with_a_column_of_dates(load):
    project = load({"tables/log.csv": "Seen,Beast\n2026-03-05,Wolf\n2026-04-15,Elk\n2026-12-25,Ogre\n"})
    assert project.problems == ()
    assert project.records["log"].rows[1].values == {"Seen": "2026-04-15", "Beast": "Elk"}
