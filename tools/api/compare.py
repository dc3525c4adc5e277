"""Compares the API with the released one, or records it. api.sh prepares the input.

An API is a set of one-line facts, worded so that a break makes one false and an addition none.
"""

import difflib
import sys
from pathlib import Path

from bindings_api import kotlin_facts, swift_facts
from rust_api import Api, closed_types

RELEASED = Path(__file__).parent / "released"
LANGUAGES = ("rust", "kotlin", "swift")


def released_facts(language: str) -> set[str]:
    return set((RELEASED / f"{language}.txt").read_text(encoding="utf-8").splitlines())


def current_facts(build: Path, released_rust: set[str]) -> dict[str, set[str]]:
    def source(extension: str) -> str:
        (file,) = (build / "bindings").rglob(f"*.{extension}")
        return file.read_text(encoding="utf-8")

    return {
        "rust": Api(sorted(build.glob("doc/*.json")), released_rust).facts(),
        "kotlin": kotlin_facts(source("kt")),
        "swift": swift_facts(source("swift")),
    }


def complaints(language: str, released: set[str], current: set[str]) -> list[str]:
    if not released:
        return [f"The listing of the released {language} API is empty"]
    found = []
    for fact in sorted(released - current):
        related = [it for it in current - released if it.split()[0] == fact.split()[0]]
        nearest = difflib.get_close_matches(fact, related, n=1, cutoff=0.85)
        found.append(f"Broken in {language}: {fact}" + "".join(f"\n  now: {it}" for it in nearest))
    if language == "rust":
        found += [
            f"Cannot grow: {name}. Give it #[non_exhaustive] or a private field"
            for name in sorted(closed_types(current) - closed_types(released))
        ]
    return found


def check(build: Path) -> None:
    current = current_facts(build, released_facts("rust"))
    found = [
        it for name in LANGUAGES for it in complaints(name, released_facts(name), current[name])
    ]
    if found:
        raise SystemExit("\n".join([*found, "See docs/compatibility.md"]))
    for name in LANGUAGES:
        kept = len(released_facts(name))
        print(f"{name}: all {kept} released facts hold, and {len(current[name]) - kept} are new")


def record(build: Path) -> None:
    current = current_facts(build, set())
    for name in LANGUAGES:
        listing = "".join(f"{fact}\n" for fact in sorted(current[name]))
        (RELEASED / f"{name}.txt").write_text(listing, encoding="utf-8")


if __name__ == "__main__":
    command, folder = sys.argv[1:]
    {"check": check, "record": record}[command](Path(folder))
