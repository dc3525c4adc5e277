"""Prints core/app/licences/libraries.tsv with its crates taken afresh from cargo-deny."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Package = dict[str, Any]

FOLDER = Path("core/app/licences")
PHONE_TARGETS = [
    "aarch64-linux-android",
    "armv7-linux-androideabi",
    "x86_64-linux-android",
    "i686-linux-android",
    "aarch64-apple-ios",
    "aarch64-apple-ios-sim",
    "x86_64-apple-ios",
]
# Cargo does not know of the standard library.
STANDARD_LIBRARY = "core\tRust standard library\tApache-2.0"
# Some licences ask for each library's copyright notice. These words tell which file has it.
OPENING_WORDS = {"MIT": "Permission is hereby granted", "BSD-3-Clause": "Redistribution and use"}


def read_json(*command: str) -> Any:
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def bundled_crates() -> list[Package]:
    packages = read_json("cargo", "metadata", "--locked", "--all-features", "--format-version=1")
    packages = {f"{it['name']} {it['version']} {it['source']}": it for it in packages["packages"]}
    # A macro runs in the compiler, so neither it nor what it uses reaches a phone.
    macros = {
        package["name"]
        for package in packages.values()
        if any("proc-macro" in target["kind"] for target in package["targets"])
    }
    listed = read_json(
        *("cargo-deny", "--locked", "--manifest-path=bindings/Cargo.toml", "--exclude-dev"),
        *(f"--target={target}" for target in PHONE_TARGETS),
        *(f"--exclude={name}" for name in sorted(macros)),
        *("list", "--format=json", "--layout=crate"),
    )
    return [packages[crate] for crate in listed if " path+" not in crate]


def chosen_licences(package: Package) -> Iterator[str]:
    """Of each choice that the crate offers, one whose text the app has: Apache-2.0 if it can."""
    texts = sorted(file.stem for file in FOLDER.glob("*.txt"))
    for choice in (package["license"] or "").split(" AND "):
        offered = [name.strip("() ") for name in re.split(" OR |/", choice)]
        usable = [name for name in ["Apache-2.0", *texts] if name in offered]
        if not usable:
            raise SystemExit(f"{package['name']} is under '{choice}', and {FOLDER} lacks that text")
        yield usable[0]


def notice(package: Package, licence: str) -> str:
    if licence == "MPL-2.0":
        # This licence asks that players are told where the source is.
        return package["repository"]
    folder = Path(package["manifest_path"]).parent
    if licence == "Apache-2.0":
        return " ".join(word for text in texts_in(folder, "NOTICE") for word in text.split())
    if licence not in OPENING_WORDS:
        return ""
    shown_anyway = (FOLDER / f"{licence}.txt").read_text(encoding="utf-8")
    lines = (
        " ".join(line.split())
        for text in texts_in(folder, "LICEN[CS]E|COPYING")
        if OPENING_WORDS[licence] in text
        for line in re.findall(r"^\s*Copyright\b.*", text, re.MULTILINE)
    )
    return "; ".join(dict.fromkeys(line for line in lines if line not in shown_anyway))


def texts_in(folder: Path, name: str) -> list[str]:
    files = sorted(
        it for it in folder.iterdir() if it.is_file() and re.match(name, it.name, re.IGNORECASE)
    )
    return [file.read_text(encoding="utf-8") for file in files]


def main() -> None:
    rows = (FOLDER / "libraries.tsv").read_text(encoding="utf-8").splitlines()
    by_hand = [row for row in rows if not row.startswith("core\t")]
    crates = {
        f"core\t{package['name']}\t{licence}\t{notice(package, licence)}".rstrip()
        for package in bundled_crates()
        for licence in chosen_licences(package)
    }
    print(*by_hand, STANDARD_LIBRARY, *sorted(crates), sep="\n")


if __name__ == "__main__":
    main()
