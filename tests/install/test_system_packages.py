import importlib
from pathlib import Path

import pytest


@pytest.fixture
def system(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    module = importlib.import_module("_system")
    monkeypatch.setattr(module, "_widen_search", lambda: None)
    return module


def test_without_an_installer_every_system_gets_its_line(system, monkeypatch, capsys):
    monkeypatch.setattr(system.shutil, "which", lambda name: None)
    with pytest.raises(SystemExit) as stop:
        system.require([system.GHOSTSCRIPT])
    said = capsys.readouterr().err
    assert stop.value.code == 3
    assert "sudo apt-get install -y --no-install-recommends ghostscript" in said
    assert "sudo dnf install -y ghostscript" in said
    assert "brew install ghostscript" in said
    assert "mingw-w64-ucrt-x86_64-ghostscript" in said


def test_only_what_is_missing_is_installed(system, monkeypatch):
    programs, ran = {"apt-get", "git"}, []

    def run(command, **options):
        ran.append(command)
        programs.update(command)

    monkeypatch.setattr(system.shutil, "which", lambda name: name if name in programs else None)
    monkeypatch.setattr(system, "_privilege", lambda name: [])
    monkeypatch.setattr(system.subprocess, "run", run)
    system.require([system.GIT, system.QPDF])
    assert ran == [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", "qpdf"]]
