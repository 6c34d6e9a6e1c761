"""Holds `lifeboard identify` and `lifeboard census` against python-lifelib.

Usage: compare.py LIFEBOARD [SOUPS [FIRST_SEED]]. The exit status is 1 if anything differs.
"""

import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import lifelib  # type: ignore[import-untyped,import-not-found,unused-ignore]

HERE = Path(__file__).resolve().parent
LIBRARY = HERE.parents[3] / "assets" / "library.tsv"
PERIODIC = ("still life", "oscillator", "spaceship")
SIDE = 16

# By then the spaceships of a settled soup are well clear of all else, as lifelib needs them to be.
CLEARANCE = 1200


def output(command: list[str], text: str) -> str:
    """What a command prints, given this input."""
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def ask(lifeboard: str, command: str, rle: str) -> Any:
    """The JSON that a subcommand prints for a pattern."""
    return json.loads(
        output([lifeboard, command, "-", "--json"], f"x = 0, y = 0\n{rle}")
    )


def compare_library(lifeboard: str, tree: Any) -> list[str]:
    """Differences over the entries that either side finds periodic."""
    differences, periodic = [], 0
    for line in LIBRARY.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        name, _, _, _, kind, *_, cells = line.split("\t")
        pattern = tree.pattern(cells + "!")
        found = pattern.oscar(
            12, eventual_oscillator=False, verbose=False, allow_guns=False
        )
        if kind in PERIODIC or found:
            periodic += 1
            report = ask(lifeboard, "identify", cells + "!")
            ours = (report["apgcode"], report["period"])
            theirs = (pattern.apgcode, pattern.period)
            if ours != theirs:
                differences.append(f"{name}: {ours}, but lifelib has {theirs}")
    print(f"{periodic} periodic patterns, {len(differences)} differences")
    return differences


def soup(seed: int) -> str:
    """A square of cells, each living with a chance of one half, as RLE."""
    chance = random.Random(seed).random
    rows = (
        "".join("o" if chance() < 0.5 else "b" for _ in range(SIDE))
        for _ in range(SIDE)
    )
    return "$".join(rows) + "!"


def separate(boards: list[Any]) -> list[Counter[str]]:
    """The objects that lifelib finds on each board."""
    with tempfile.TemporaryDirectory() as folder:
        program, file = f"{folder}/separate", f"{folder}/board.rle"
        headers = f"-I{Path(lifelib.__file__).parent}"
        source = str(HERE / "separate.cpp")
        output(
            [
                "g++",
                "-std=c++11",
                "-O1",
                "-march=native",
                headers,
                source,
                "-o",
                program,
            ],
            "",
        )
        bodies = []
        for board in boards:
            lines = board.rle_string(file).splitlines()
            bodies.append(
                "".join(it for it in lines if not it.startswith(("#", "x"))) + "\n"
            )
        rows = [
            line.split() for line in output([program], "".join(bodies)).splitlines()
        ]
    return [
        Counter(dict(zip(row[::2], map(int, row[1::2]), strict=True))) for row in rows
    ]


def compare_soups(lifeboard: str, tree: Any, seeds: range) -> list[str]:
    """Differences in the final population and in the objects."""
    differences, counts, boards = [], {}, []
    for seed in seeds:
        report = ask(lifeboard, "census", soup(seed))
        if report["settled"] is None:
            differences.append(f"soup {seed}: not settled")
            continue
        board = tree.pattern(soup(seed))[int(report["settled"])]
        cells = sum(int(row["population"]) for row in report["objects"])
        if cells != board.population:
            differences.append(
                f"soup {seed}: {cells} cells, but lifelib has {board.population}"
            )
        counts[seed] = Counter(
            {row["apgcode"]: row["count"] for row in report["objects"]}
        )
        boards.append(board[CLEARANCE])
    for (seed, ours), theirs in zip(counts.items(), separate(boards), strict=True):
        if ours != theirs:
            differences.append(
                f"soup {seed}: {ours - theirs}, but lifelib has {theirs - ours}"
            )
    objects = sum(count.total() for count in counts.values())
    print(f"{len(seeds)} soups, {objects} objects, {len(differences)} differences")
    return differences


def main(lifeboard: str, soups: str = "1000", first_seed: str = "0") -> int:
    """Prints every difference, and gives the exit status."""
    tree = lifelib.load_rules("b3s23").lifetree(n_layers=1)
    seeds = range(int(first_seed), int(first_seed) + int(soups))
    differences = compare_library(lifeboard, tree) + compare_soups(
        lifeboard, tree, seeds
    )
    for difference in differences:
        print(difference)
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
