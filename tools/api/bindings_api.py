"""Lists what a Kotlin or Swift program can rely on, from the source that UniFFI generates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

COMMENT_OR_STRING = re.compile(r'"(?:\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/', re.DOTALL)
# Conditions and attributes, but for those that are part of a type.
DECORATION = re.compile(
    r"^\s*#.*$|@(?!escaping|Sendable|unchecked)[\w:.]+(\([^()]*\))?", re.MULTILINE
)
TYPE = re.compile(r"\b(?:class|interface|object|struct|enum|protocol|extension) (?!class)(\w+)")
KOTLIN_DECLARATION = re.compile(
    r"([a-z]+ )*(fun|va[lr]|class|interface|object|constructor|package|typealias)\b"
)
# UniFFI's runtime, which is public only so that generated modules can call each other.
PLUMBING = re.compile(
    r"(?i)uniffi|FfiConverter|RustBuffer|ForeignBytes|(No|From|val )Handle|reachabilityFence"
)


@dataclass
class Declaration:
    text: str
    members: list["Declaration"] = field(default_factory=list)


def parse(source: str) -> list[Declaration]:
    """Splits at line ends and braces, but never inside round brackets."""
    source = COMMENT_OR_STRING.sub(lambda it: hide_brackets(it[0]) * (it[0][0] == '"'), source)
    # The templates often start a line with the rest of the declaration above it.
    source = re.sub(r"\n\s*(?=[:,{])", " ", DECORATION.sub("", source))
    scopes: list[list[Declaration]] = [[]]
    text, depth = "", 0
    for piece in re.split(r"([(){}\n])", source):
        depth += (piece == "(") - (piece == ")")
        if depth > 0 or piece not in ("{", "}", "\n"):
            text += piece
            continue
        if text.strip() or piece == "{":
            scopes[-1].append(Declaration(tidy(text)))
        text = ""
        if piece == "{":
            scopes.append(scopes[-1][-1].members)
        elif piece == "}":
            scopes.pop()
    (top,) = scopes
    return top


def hide_brackets(string: str) -> str:
    return re.sub(r"[(){}]", lambda bracket: f"\\x{ord(bracket[0]):x}", string)


def tidy(text: str) -> str:
    text = " ".join(text.replace("`", "").split())
    return re.sub(r"(?<=\() | (?=[(),:])", "", text).rstrip(",;")


def kotlin_facts(source: str) -> set[str]:
    def facts(scope: str, declarations: list[Declaration]) -> Iterator[str]:
        for it in declarations:
            # An `=` outside brackets starts the body or the value.
            text = re.sub(r" =(?![^(]*\)).*", "", it.text)
            is_hidden = re.search(r"\b(private|internal) ", text) or PLUMBING.search(text)
            if is_hidden or not KOTLIN_DECLARATION.match(text):
                continue
            yield f"{scope}{text}"
            if name := TYPE.search(text):
                yield from facts(f"{scope}{name[1]}: ", it.members)
                if "enum class" in text:
                    cases = [case.text for case in it.members if case.text[:1].isupper()]
                    yield f"{scope}{name[1]}: closed [{', '.join(cases)}]"
                elif "sealed class" in text:
                    cases = [case[1] for m in it.members if (case := TYPE.search(m.text))]
                    yield f"{scope}{name[1]}: closed [{', '.join(cases)}]"
            elif text == "companion object":
                yield from facts(f"{scope}Companion: ", it.members)

    return set(facts("", parse(source)))


def swift_facts(source: str) -> set[str]:
    def facts(scope: str, declarations: list[Declaration], is_open: bool) -> Iterator[str]:
        for it in declarations:
            is_public = is_open or re.search(r"^(case|extension) |\b(public|open) ", it.text)
            if not is_public or PLUMBING.search(it.text):
                continue
            name = TYPE.search(it.text)
            if not name:
                yield f"{scope}{it.text}"
                continue
            # One line a conformance, wherever it is declared, so that a type may gain another.
            head, _, conformances = it.text.partition(": ")
            inside = f"{scope}{name[1]}: "
            yield from (f"{inside}is {other}" for other in conformances.split(", ") if other)
            if "extension " not in head:
                yield f"{scope}{head}"
                yield from facts(inside, it.members, "protocol " in head)
            if "enum " in head:
                cases = [case[1] for m in it.members if (case := re.match(r"case (\w+)", m.text))]
                yield f"{inside}closed [{', '.join(cases)}]"

    return set(facts("", parse(source), False))
