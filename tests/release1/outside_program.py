"""Uses Dicepress as another program would, from a folder that holds the projects, and prints JSON."""

import json
from fractions import Fraction
from pathlib import Path

import dicepress
from dicepress import (
    Built,
    Diagnostic,
    DiceError,
    MachineError,
    ProblemError,
    Request,
    Roller,
    UsageError,
    build,
    check_project,
    load_project,
    odds,
)


def fields(thing, names):
    return {name: getattr(thing, name) for name in names.split()}


def describe_table(table):
    return {
        **fields(table, "id title dice second_dice columns secret description modified apart"),
        "place": [table.span.file, table.span.line],
        "rows": [fields(row, "ranges second cells label secret") for row in table.rows],
        "shouted": [table.title.upper(), *(" | ".join(row.cells).upper() for row in table.rows)],
    }


def describe_records(records):
    return {
        **fields(records, "id title secret"),
        "fields": [fields(field, "name type label optional secret refers_to") for field in records.fields],
        "rows": [{"values": dict(row.values), **fields(row, "weight secret")} for row in records.rows],
    }


def describe_project():
    project = load_project("canal")
    return {
        **fields(project, "title language seed"),
        "root": project.root.name,
        "ids": [sorted(project.tables), sorted(project.records), sorted(project.generators)],
        "tables": [
            describe_table(project.tables[name])
            for name in ("sky", "flotsam", "bread", "bank", "catch", "content/10-tables/locks")
        ],
        "beasts": describe_records(project.records["beasts"]),
        "generator": fields(project.generators["bargee"], "id title description secret"),
        "publications": [
            fields(each, "name kind title authors audience editions")
            for each in project.publications.values()
        ],
        "document": fields(project.documents["content/2-text.md"], "path title secret"),
        "errors": [each.code for each in check_project(project) if each.severity == "error"],
    }


def describe_rolls():
    project = load_project(Path("canal"))
    roller = Roller(project, seed="7")
    rolls = [
        roller.roll("sky"),
        roller.roll("2d6+1"),
        roller.roll("2 different sign"),
        roller.roll("A *${colour}* boat"),
        roller.roll("ambush", name="night"),
        roller.roll("ambush", parameters={"danger": "1"}, seed="8"),
        roller.roll("bargee", pins={"name": "Quill"}),
        roller.roll("gang", template="brief.md"),
        Roller(project, "7", audience="players").roll("secret-forms"),
        Roller(project, "7", "referee", {"bargee.job": "cook"}).roll("bargee"),
    ]
    pictures = roller.roll("lock-house").pictures
    return {
        "rolls": [fields(rolled, "text markdown seed trace") for rolled in rolls],
        "value": [roller.roll("2d6").value + 0, str(roller.roll("sign").value)],
        "pictures": {name: "<svg" in svg for name, svg in pictures.items()},
    }


def describe_problem():
    problems = check_project(load_project("faulty"))
    problem = next(each for each in problems if each.code == "record-rule")
    return {
        "types": [isinstance(problems, list), isinstance(problem, Diagnostic), type(problem.detail).__name__],
        **fields(problem, "severity code message hints page"),
        "span": fields(problem.span, "file line"),
        "place": str(problem.span),
    }


def describe_builds():
    request = Request(
        Path("canal"),
        out=Path("from-python"),
        only=("permit",),
        editions=("screen",),
        settings={"paper": "a6"},
        seed="7",
        keep_going=False,
    )
    built, stopped = build(request, jobs=1), build(Request(Path("faulty")))
    return {
        "built": [isinstance(built, Built), built.root.name, built.folder.name],
        **fields(built, "ok failed stopped"),
        "outputs": [fields(made, "publication name pages is_site") for made in built.outputs],
        "notes": [all(isinstance(note, str) for note in made.notes) for made in built.outputs],
        "written": [(built.folder / made.name).read_bytes()[:5].decode() for made in built.outputs],
        "faulty": fields(stopped, "ok stopped outputs"),
        "faulty has a gap": "table-gap" in [each.code for each in stopped.problems],
    }


def failure(kind, action):
    try:
        action()
    except kind as caught:
        return caught
    raise AssertionError(f"no {kind.__name__} was raised")


def describe_failures():
    roller = Roller(load_project("faulty"), "1")
    return {
        "usage": "nonesuch" in str(failure(UsageError, lambda: roller.roll("nonesuch"))),
        "path": "nowhere" in str(failure(UsageError, lambda: build(Request(Path("nowhere"))))),
        "dice": bool(str(failure(DiceError, lambda: odds("2q6")))),
        "problems": [each.severity for each in failure(ProblemError, lambda: roller.roll("loop")).problems],
        "machine": issubclass(MachineError, Exception),
    }


if __name__ == "__main__":
    chances = odds("2d4")
    report = {
        "version": type(dicepress.__version__).__name__,
        "odds": [[result, str(chance), isinstance(chance, Fraction)] for result, chance in chances.items()],
        "project": describe_project(),
        **describe_rolls(),
        "problem": describe_problem(),
        "builds": describe_builds(),
        "failures": describe_failures(),
    }
    print(json.dumps(report))
