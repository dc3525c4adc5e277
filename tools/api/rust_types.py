"""Writes the types and signatures of rustdoc's JSON as Rust."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

Json = Any


def variant(node: Json) -> tuple[str, Json]:
    """The case and contents of an enum, as serde writes one."""
    return (node, None) if isinstance(node, str) else next(iter(node.items()))


def angled(parts: Iterable[str]) -> str:
    inside = ", ".join(part for part in parts if part)
    return f"<{inside}>" if inside else ""


@dataclass(frozen=True)
class Writer:
    """Leaves out what no caller can depend on: argument names, `'_` and the spelling `Self`."""

    name_of: Callable[[int], str]
    self_type: str = "Self"

    def type(self, node: Json) -> str:
        match variant(node):
            case "resolved_path", path:
                return self.path(path)
            case "generic", "Self":
                return self.self_type
            case "generic" | "primitive", name:
                return name
            case "tuple", parts:
                return f"({', '.join(map(self.type, parts))}{',' * (len(parts) == 1)})"
            case "slice", element:
                return f"[{self.type(element)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "borrowed_ref", to:
                lifetime = "" if to["lifetime"] in (None, "'_") else f"{to['lifetime']} "
                return f"&{lifetime}{'mut ' * to['is_mutable']}{self.type(to['type'])}"
            case "raw_pointer", to:
                return f"*{'mut' if to['is_mutable'] else 'const'} {self.type(to['type'])}"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", dyn:
                bounds = [self.path(bound["trait"]) for bound in dyn["traits"]] + [dyn["lifetime"]]
                return f"dyn {' + '.join(filter(None, bounds))}"
            case "function_pointer", pointer:
                return f"fn{self.signature(pointer['sig'])}"
            case "qualified_path", path:
                return f"{self.type(path['self_type'])}::{path['name']}"
        raise ValueError(f"no way to write the type {node}")

    def path(self, path: Json) -> str:
        return self.name_of(path["id"]) + self.arguments(path["args"])

    def arguments(self, node: Json) -> str:
        if node is None:
            return ""
        kind, inner = variant(node)
        if kind == "parenthesized":
            return self.call(map(self.type, inner["inputs"]), inner["output"])
        return angled(
            [*map(self.argument, inner["args"]), *map(self.constraint, inner["constraints"])]
        )

    def argument(self, node: Json) -> str:
        match variant(node):
            case "type", inner:
                return self.type(inner)
            case "lifetime", name:
                return "" if name == "'_" else name
            case "const" | "constant", constant:
                return constant["expr"]
        raise ValueError(f"no way to write the argument {node}")

    def constraint(self, node: Json) -> str:
        kind, inner = variant(node["binding"])
        if kind == "equality":
            return f"{node['name']} = {self.argument(inner)}"
        return f"{node['name']}: {self.bounds(inner)}"

    def bounds(self, nodes: list[Json]) -> str:
        return " + ".join(sorted(map(self.bound, nodes)))

    def bound(self, node: Json) -> str:
        match variant(node):
            case "trait_bound", bound:
                return "?" * (bound["modifier"] == "maybe") + self.path(bound["trait"])
            case "outlives", lifetime:
                return lifetime
            case "use", captures:
                return f"use<{', '.join(variant(capture)[1] for capture in captures)}>"
        raise ValueError(f"no way to write the bound {node}")

    def generics(self, node: Json) -> str:
        """The parameters and then their bounds, whether those were inline or after `where`."""
        names, bounds = [], []
        for parameter in node["params"]:
            kind, inner = variant(parameter["kind"])
            if kind == "type" and inner["is_synthetic"]:
                continue
            names.append(parameter["name"])
            bounds += [f"{names[-1]}: {self.bound(bound)}" for bound in inner.get("bounds", [])]
            bounds += [f"{names[-1]}: {lifetime}" for lifetime in inner.get("outlives", [])]
        for kind, inner in map(variant, node["where_predicates"]):
            if kind == "bound_predicate":
                bounded = self.type(inner["type"])
                bounds += [f"{bounded}: {self.bound(bound)}" for bound in inner["bounds"]]
            else:
                bounds += [f"{inner['lifetime']}: {lifetime}" for lifetime in inner["outlives"]]
        return angled(names + sorted(bounds))

    def signature(self, node: Json) -> str:
        inputs = ("self: " * (name == "self") + self.type(of) for name, of in node["inputs"])
        return self.call(inputs, node["output"])

    def call(self, inputs: Iterable[str], output: Json) -> str:
        return f"({', '.join(inputs)})" + (f" -> {self.type(output)}" if output else "")
