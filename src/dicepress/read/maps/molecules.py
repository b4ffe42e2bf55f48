"""Reads a molecule, by name or as SMILES, into atoms and bonds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NoReturn

from dicepress.model import limits
from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, did_you_mean, error
from dicepress.read.values import key_name, shorten

NAMED = {
    "acetone": "CC(=O)C",
    "adrenaline": "CNCC(O)c1ccc(O)c(O)c1",
    "alcohol": "CCO",
    "ammonia": "N",
    "aspirin": "CC(=O)Oc1ccccc1C(=O)O",
    "benzene": "c1ccccc1",
    "caffeine": "Cn1cnc2c1c(=O)n(C)c(=O)n2C",
    "camphor": "CC1(C)C2CCC1(C)C(=O)C2",
    "capsaicin": "COc1cc(CNC(=O)CCCCC=CC(C)C)ccc1O",
    "cellulose": "OCC1OC(OC2C(CO)OC(O)C(O)C2O)C(O)C(O)C1O",
    "chloroform": "ClC(Cl)Cl",
    "cholesterol": "CC(C)CCCC(C)C1CCC2C1(C)CCC1C2CC=C2CC(O)CCC12C",
    "cinnamaldehyde": "O=CC=Cc1ccccc1",
    "citric acid": "OC(=O)CC(O)(CC(=O)O)C(=O)O",
    "cubane": "C12C3C4C1C5C2C3C45",
    "ddt": "Clc1ccc(cc1)C(c1ccc(Cl)cc1)C(Cl)(Cl)Cl",
    "dopamine": "NCCc1ccc(O)c(O)c1",
    "ethanol": "CCO",
    "glucose": "OCC1OC(O)C(O)C(O)C1O",
    "halothane": "FC(F)(F)C(Cl)Br",
    "indigo": "O=C1c2ccccc2NC1=C1Nc2ccccc2C1=O",
    "lignin": "COc1cc(C(O)C(CO)Oc2ccccc2OC)ccc1O",
    "limonene": "CC1=CCC(CC1)C(C)=C",
    "luciferin": "OC(=O)C1CSC(=N1)c1nc2ccc(O)cc2s1",
    "menthol": "CC(C)C1CCC(C)CC1O",
    "methane": "C",
    "morphine": "CN1CCC23c4c5ccc(O)c4OC2C(O)C=CC3C1C5",
    "mustard gas": "ClCCSCCCl",
    "nicotine": "CN1CCCC1c1cccnc1",
    "penicillin": "CC1(C)SC2C(NC(=O)Cc3ccccc3)C(=O)N2C1C(=O)O",
    "quinine": "COc1ccc2nccc(C(O)C3CC4CCN3CC4C=C)c2c1",
    "serotonin": "NCCc1c[nH]c2ccc(O)cc12",
    "strychnine": "O=C1CC2OCC=C3CN4CCC56c7ccccc7N1C5C2C3CC46",
    "sucrose": "OCC1OC(OC2(CO)OC(CO)C(O)C2O)C(O)C(O)C1O",
    "sulphur": "S1SSSSSSS1",
    "sulphuric acid": "OS(=O)(=O)O",
    "theobromine": "Cn1cnc2c1c(=O)[nH]c(=O)n2C",
    "tnt": "Cc1c(cc(cc1[N+](=O)[O-])[N+](=O)[O-])[N+](=O)[O-]",
    "tyrian purple": "O=C1c2ccc(Br)cc2NC1=C1Nc2cc(Br)ccc2C1=O",
    "urea": "NC(N)=O",
    "vanillin": "COc1cc(C=O)ccc1O",
    "water": "O",
}
_OLDEST_RDKIT = "2026.03"
"""Earlier ones place a ring's double bonds otherwise, so a seed would roll another dungeon."""
_LONGEST = 20 * limits.ROOMS
"""No SMILES string of a molecule that is small enough has more letters."""
_RDKIT_BOND = 1.5
_FIND_IT = (
    'give a name such as "caffeine", or copy the SMILES string from the substance’s page in an encyclopedia'
)


@dataclass(frozen=True, slots=True)
class Molecule:
    name: str
    smiles: str
    formula: str
    atoms: tuple[str, ...]
    """Their elements, with every hydrogen."""
    bonds: tuple[tuple[int, int, int], ...]
    """Two atoms, and the order of the bond."""


@dataclass(frozen=True, slots=True)
class FlatAtom:
    at: tuple[float, float]
    """In lengths of a bond."""
    charge: int


class _SmilesError(Exception):
    """What is wrong with a SMILES string, and a fix."""


class NoRDKitError(ProblemError):
    """No molecule can be read on this machine."""


def read_molecule(typed: str, own: Mapping[str, str], span: Span) -> Molecule:
    """`own` are the author's names. Raises ProblemError for anything but one molecule of a fit size."""
    typed = typed.strip()
    known = {**NAMED, **own}
    name = {_spelling(name): name for name in known}.get(_spelling(typed), "")
    smiles = known.get(name, typed)
    try:
        formula, atoms, bonds = _parse(smiles)
    except ImportError as failure:
        raise NoRDKitError(_needs_rdkit(typed, span, failure)) from None
    except _SmilesError as fault:
        cause, hint = fault.args
        near = "" if name else did_you_mean(typed[:60], known)
        message = f'"{shorten(typed)}" cannot be made into a dungeon'
        raise ProblemError(error("bad-molecule", message, span, near or hint, detail=cause)) from None
    return Molecule(name or formula, smiles, formula, atoms, bonds)


def _needs_rdkit(typed: str, span: Span, failure: ImportError) -> Diagnostic:
    return error(
        "needs-rdkit",
        f'the molecule "{shorten(typed)}" cannot be made into a dungeon without RDKit',
        span,
        'give this map a "graph" or a "size" in place of its "molecule"',
        'or install RDKit, with "conda install -c conda-forge rdkit" or "pip install -U rdkit"',
        detail=f"Molecules need RDKit {_OLDEST_RDKIT} or later, which pip lacks for Intel Macs ({failure}).",
    )


def is_named(typed: str) -> bool:
    return _spelling(typed) in map(_spelling, NAMED)


def _spelling(name: str) -> str:
    return key_name(name).replace("sulf", "sulph")


@lru_cache(maxsize=64)
def _parse(smiles: str) -> tuple[str, tuple[str, ...], tuple[tuple[int, int, int], ...]]:
    from rdkit import Chem, rdBase
    from rdkit.Chem.rdMolDescriptors import CalcMolFormula

    if rdBase.rdkitVersion < _OLDEST_RDKIT:
        raise ImportError(f"this one is {rdBase.rdkitVersion}")
    if len(smiles) > _LONGEST:
        _too_large("thousands of")
    with rdBase.BlockLogs():
        # RDKit would stop at a space or an odd letter, and silently give the molecule before it.
        plain = smiles and all("!" <= letter <= "~" for letter in smiles)
        molecule = Chem.MolFromSmiles(smiles, sanitize=False) if plain else None
        if molecule is None:
            raise _SmilesError(
                f"It is neither a known name nor a SMILES string.{_likely_mistake(smiles)}", _FIND_IT
            )
        if molecule.GetNumAtoms() > limits.ROOMS:
            _too_large(f"{molecule.GetNumAtoms()} or more")
        _sanitise(molecule)
        pieces = sorted(Chem.GetMolFrags(molecule, asMols=True), key=lambda piece: -piece.GetNumAtoms())
        if len(pieces) > 1:
            cause = f"It is a salt or mixture in {len(pieces)} pieces, and no corridor would join them."
            raise _SmilesError(cause, f'use one piece, such as "{Chem.MolToSmiles(pieces[0])}"')
        molecule = Chem.AddHs(molecule)
        Chem.Kekulize(molecule, clearAromaticFlags=True)
    if molecule.GetNumAtoms() > limits.ROOMS:
        _too_large(str(molecule.GetNumAtoms()))
    bonds = [
        (bond.GetBeginAtomIdx(), bond.GetEndAtomIdx(), max(1, min(3, int(bond.GetBondTypeAsDouble()))))
        for bond in molecule.GetBonds()
    ]
    return CalcMolFormula(molecule), tuple(atom.GetSymbol() for atom in molecule.GetAtoms()), tuple(bonds)


@lru_cache(maxsize=64)
def flat_atoms(smiles: str) -> tuple[FlatAtom, ...]:
    """The atoms of a molecule that has been read, in their order, as a chemist would draw them."""
    from rdkit import Chem
    from rdkit.Chem.rdDepictor import Compute2DCoords

    molecule = Chem.MolFromSmiles(smiles, sanitize=False)
    _sanitise(molecule)
    molecule = Chem.AddHs(molecule)
    Compute2DCoords(molecule)
    return tuple(
        FlatAtom((x / _RDKIT_BOND, y / _RDKIT_BOND), atom.GetFormalCharge())
        for atom, (x, y, _) in zip(molecule.GetAtoms(), molecule.GetConformer().GetPositions(), strict=True)
    )


def _sanitise(molecule: Any) -> None:
    from rdkit import Chem

    try:
        Chem.SanitizeMol(molecule)
    except Chem.AtomValenceException as fault:
        index = fault.cause.GetAtomIdx()
        element = molecule.GetAtomWithIdx(index).GetSymbol()
        cause = f"Atom {index + 1} ({element}) has more bonds than it can hold."
        raise _SmilesError(cause, "remove a bond from it, or give it a charge, as in [N+]") from None
    except (Chem.MolSanitizeException, RuntimeError):
        cause = "Its lower-case atoms do not form an aromatic ring."
        raise _SmilesError(cause, "use capitals, or write a ring’s NH as [nH]") from None


def _too_large(atoms: str) -> NoReturn:
    cause = f"It has {atoms} atoms, hydrogens included, and a dungeon may have {limits.ROOMS} rooms."
    raise _SmilesError(cause, "use a fragment of it")


def _likely_mistake(smiles: str) -> str:
    if smiles.count("(") != smiles.count(")") or smiles.count("[") != smiles.count("]"):
        return " A bracket has no partner."
    if re.fullmatch(r"(?:[A-Z][a-z]?\d*)+", smiles) and re.search(r"H|^\D+\d$", smiles):
        return " A formula such as C2H6O does not say which atoms are joined."
    if "[" not in smiles and smiles[:1] in "CNOcno" and any(smiles.count(digit) % 2 for digit in "123456789"):
        return " A digit opens a ring that is never closed."
    return ""
