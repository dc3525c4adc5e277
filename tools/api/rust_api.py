"""Lists what a Rust program can rely on, from the crates' rustdoc JSON."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from rust_types import Json, Writer, variant

FORMAT_VERSION = 57
STANDARD_CRATES = {"core", "alloc", "std"}
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}
# Marks a type to which no field or case can be added.
CLOSED = "closed"

# Where an item is defined: its kind and its path there. It is the same in every crate's JSON.
Home = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Crate:
    document: Json

    def item(self, number: int) -> Json:
        return self.document["index"][str(number)]

    def home(self, number: int) -> Home | None:
        summary = self.document["paths"].get(str(number))
        return summary and (summary["kind"], *summary["path"])


class Api:
    """Names every type by a public path, so that moving a definition changes nothing."""

    def __init__(self, files: list[Path], released: set[str]) -> None:
        self.crates = [Crate(json.loads(file.read_text())) for file in files]
        self.definitions: dict[Home | None, tuple[Crate, Json]] = {}
        for crate in self.crates:
            if (version := crate.document["format_version"]) != FORMAT_VERSION:
                raise SystemExit(f"rustdoc wrote format {version}; this reads {FORMAT_VERSION}")
            for item in crate.document["index"].values():
                if item["crate_id"] == 0 and (home := crate.home(item["id"])):
                    self.definitions[home] = crate, item

        self.exports: list[tuple[str, Crate, Json]] = []
        for crate in self.crates:
            root = crate.item(crate.document["root"])
            self.exports += self.walk(root["name"], crate, root)
        # A type that gains a second path keeps the name that it was released under.
        known = set(re.findall(r"[\w:]*\w", "\n".join(released)))
        self.exports.sort(key=lambda export: (export[0] not in known, len(export[0]), export[0]))
        self.names = {crate.home(item["id"]): path for path, crate, item in reversed(self.exports)}

    def walk(self, path: str, crate: Crate, item: Json) -> Iterator[tuple[str, Crate, Json]]:
        yield path, crate, item
        if "module" in item["inner"]:
            for name, owner, member in self.members(crate, item):
                yield from self.walk(f"{path}::{name}", owner, member)

    def members(self, crate: Crate, parent: Json) -> Iterator[tuple[str, Crate, Json]]:
        inner = variant(parent["inner"])[1]
        for item in map(crate.item, inner.get("items") or inner.get("variants", [])):
            if not (use := item["inner"].get("use")):
                yield item["name"], crate, item
                continue
            local = crate.document["index"].get(str(use["id"]))
            found = (crate, local) if local else self.definitions.get(crate.home(use["id"]))
            if not found:
                yield use["name"], crate, item
            elif use["is_glob"]:
                yield from self.members(*found)
            else:
                yield use["name"], *found

    def writer(self, crate: Crate) -> Writer:
        def name_of(number: int) -> str:
            if not (home := crate.home(number)):
                return "_"
            if home in self.names:
                return self.names[home]
            # Other libraries move their private modules about too.
            return "::".join(home[1:] if home[1] in STANDARD_CRATES else (home[1], home[-1]))

        return Writer(name_of)

    def facts(self) -> set[str]:
        facts = set()
        for path, crate, item in self.exports:
            # Under a second path an item is only an alias, so that a new alias is no new type.
            first = self.names[crate.home(item["id"])]
            if first != path and variant(item["inner"])[0] in ("struct", "enum"):
                facts.add(f"{path} = {first}")
            else:
                facts.update(item_facts(path, item, crate, self.writer(crate)))
        for crate in self.crates:
            for item in crate.document["index"].values():
                if "impl" in item["inner"]:
                    facts.update(impl_facts(item["inner"]["impl"], crate, self.writer(crate)))
        return facts


def item_facts(path: str, item: Json, crate: Crate, write: Writer) -> Iterator[str]:
    kind, inner = variant(item["inner"])
    can_grow = "non_exhaustive" in item["attrs"]
    match kind:
        case "struct":
            yield f"{path} struct{write.generics(inner['generics'])}"
            yield from field_facts(path, inner["kind"], can_grow, crate, write)
        case "enum":
            yield f"{path} enum{write.generics(inner['generics'])}"
            cases = [crate.item(number) for number in inner["variants"]]
            for case in cases:
                yield from item_facts(f"{path}::{case['name']}", case, crate, write)
            if not can_grow and not inner["has_stripped_variants"]:
                # The order and the numbers show through `as` and a derived `Ord`.
                yield f"{path} {CLOSED} [{', '.join(map(numbered_case, cases))}]"
        case "variant":
            yield f"{path} case"
            yield from field_facts(path, inner["kind"], can_grow, crate, write, "case ")
        case "function":
            header = inner["header"]
            keywords = "async " * header["is_async"] + "unsafe " * header["is_unsafe"]
            generics = write.generics(inner["generics"])
            yield f"{path} {keywords}fn{generics}{write.signature(inner['sig'])}"
            if header["is_const"]:
                yield f"{path} is const"
        case "constant" | "assoc_const" | "static":
            yield f"{path} {kind.removeprefix('assoc_')}: {write.type(inner['type'])}"
        case "type_alias" | "assoc_type":
            value = f" = {write.type(inner['type'])}" if inner["type"] else ""
            yield f"{path} type{write.generics(inner['generics'])}{value}"
        case "trait":
            members = [crate.item(number) for number in inner["items"]]
            required = ", ".join(sorted(it["name"] for it in members if not has_default(it)))
            bounds = write.generics(inner["generics"]) + f": {write.bounds(inner['bounds'])}"
            yield f"{path} trait{bounds} requires [{required}]"
            for member in members:
                yield from item_facts(f"{path}::{member['name']}", member, crate, write)
        case "macro":
            for pattern in re.findall(
                r"^ {4}(\S.*?) => \{ \.\.\. \}", inner, re.MULTILINE | re.DOTALL
            ):
                yield f"{path} macro {' '.join(pattern.split())}"
        case _:
            yield f"{path} {kind}"


def numbered_case(case: Json) -> str:
    number = case["inner"]["variant"]["discriminant"]
    return case["name"] + (f" = {number['value']}" if number else "")


def has_default(member: Json) -> bool:
    kind, inner = variant(member["inner"])
    return bool(inner[{"function": "has_body", "assoc_const": "value", "assoc_type": "type"}[kind]])


def field_facts(
    path: str, shape: Json, can_grow: bool, crate: Crate, write: Writer, label: str = ""
) -> Iterator[str]:
    match variant(shape):
        case _, None:
            numbers, is_hiding, brackets = [], False, "{}"
        case "tuple", numbers:
            is_hiding, brackets = None in numbers, "({})"
        case _, named:
            numbers, is_hiding, brackets = named["fields"], named["has_stripped_fields"], "{{{}}}"
    fields = [crate.item(number) for number in numbers if number is not None]
    for field in fields:
        yield f"{path}.{field['name']}: {write.type(field['inner']['struct_field'])}"
    if not can_grow and not is_hiding:
        names = brackets.format(", ".join(sorted(field["name"] for field in fields)))
        yield f"{path} {label}{CLOSED} {names}".strip()


def impl_facts(impl: Json, crate: Crate, write: Writer) -> Iterator[str]:
    trait = impl["trait"]
    if impl["blanket_impl"] or impl["is_negative"]:
        return
    if trait and trait["path"].split("::")[-1] in UNSTABLE_TRAITS:
        return
    write = replace(write, self_type=write.type(impl["for"]))
    owner = write.self_type + write.generics(impl["generics"])
    members = [crate.item(number) for number in impl["items"]]
    if trait:
        owner = f"{owner} impl {write.path(trait)}"
        yield owner
        # The trait itself fixes the rest.
        members = [member for member in members if "assoc_type" in member["inner"]]
    for member in members:
        yield from item_facts(f"{owner}::{member['name']}", member, crate, write)


def closed_types(facts: set[str]) -> set[str]:
    return {fact.split()[0] for fact in facts if fact.split()[1] == CLOSED}
