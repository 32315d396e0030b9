#!/usr/bin/env python3
"""Runs the commands and the program of the C or .NET page, and compares their output with the page's.

The JavaScript pages are run by js/test/package/, and Unity's is compiled by unity/check/.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def first_block(page: str, language: str) -> str:
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return next(str(code) for tag, code in re.findall(r"(?ms)^```(\w*)\n(.*?)^```", text) if tag == language)


def run(commands: list[str]) -> str:
    done = subprocess.run(["bash", "-ec", "\n".join(commands)], cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        sys.exit(f"{done.stdout}The manual's commands failed: {commands}")
    return done.stdout


def expect(printed: str, promised: str) -> None:
    if not promised or printed != promised:
        sys.exit(f"The manual promises:\n{promised}but its program printed:\n{printed}")
    print("The manual's program prints what it promises.")


def check_c() -> None:
    *build, start = first_block("c.md", "sh").splitlines()
    run(build)
    expect(run([start]), first_block("c.md", ""))


def check_dotnet() -> None:
    program = first_block("dotnet.md", "csharp")
    promised = "".join(f"{line}\n" for line in re.findall(r"WriteLine.*; // (.*)", program))
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch, "game")
        *build, start = first_block("dotnet.md", "sh").replace("../game", str(project)).splitlines()
        run(build)
        (project / "Program.cs").write_text(program, encoding="utf-8")
        expect(run([start]), promised)


if __name__ == "__main__":
    checks = {"c": check_c, "dotnet": check_dotnet}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", choices=checks)
    checks[parser.parse_args().page]()
