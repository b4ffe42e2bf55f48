"""`check` reads mkdocs.yml as a build does."""

import json
import subprocess
import sys

import pytest

SITE = {"dicepress.yml": "publications: {site: {kind: site}}", "content/a.md": "# A\n"}


@pytest.mark.parametrize(
    ("text", "code", "status"),
    [("site_name: A\nhooks: [a.py]\n", "site-setting", 0), ("site_name: A\n- b\n", "yaml-syntax", 1)],
)
def test_a_fault_is_reported_at_its_line(run, folder, text, code, status):
    result = run("check", folder({**SITE, "mkdocs.yml": text}), "--format", "json")
    found = [(each["code"], each["file"], each["line"]) for each in json.loads(result.stdout)]
    assert (found, result.exit_code) == ([(code, "mkdocs.yml", 2)], status)


def test_a_plain_folder_s_own_mkdocs_file_is_left_alone(run, folder):
    assert run("check", folder({"a.md": "# A\n", "mkdocs.yml": "hooks: [a.py]"}), "--strict").exit_code == 0


def test_checking_imports_neither_mkdocs_nor_weasyprint(folder):
    root = folder({**SITE, "mkdocs.yml": "theme: {language: de}"})
    script = "from dicepress.cli.main import main; main()"
    command = [sys.executable, "-X", "importtime", "-c", script, "check", str(root)]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    modules = {line.rpartition("|")[2].strip() for line in lines}
    assert "dicepress.read.site_settings" in modules
    assert not modules & {"mkdocs", "material", "weasyprint"}
