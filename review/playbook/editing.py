"""A playbook as forms to fill in. A change is made in the YAML itself, which keeps its comments and its order."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import cache
from io import StringIO
from itertools import count
from typing import Any

from ruamel.yaml import YAML

from docx_ops import ZhupiError
from review.language.wording import Translations
from review.playbook.loading import ANY_BUILT_IN, BUILT_IN, FULL_WIDTH_COLON, built_in, built_in_text, parse_playbook
from review.playbook.schema import Limit, Part, Playbook, Rule

Path = tuple[str | int, ...]
_POSITIONS = ("preferred", "fallbacks", "unacceptable")
_OUTCOMES = ("pass", "fallback", "fail")
_NO_FOLDING = 100_000  # columns


@cache
def title_of(built_in_name: str) -> Translations:
    """Without the wait for its rules to be read."""
    head = YAML(typ="safe").load(built_in_text(built_in_name).partition("\nrules:")[0])
    return Playbook.model_validate({"name": head["name"]}).name


def inherited_by(playbook: Playbook) -> dict[str, tuple[str, Rule]]:
    """Each rule that it may inherit, with the built-in playbook that it comes from."""
    found: dict[str, tuple[str, Rule]] = {}
    if playbook.extends == ANY_BUILT_IN:
        for base in BUILT_IN:
            found |= {name: (base, rule) for name, rule in built_in(base).rules.items() if name not in found}
    elif playbook.extends:
        parent = built_in(playbook.extends)
        own = {name: (playbook.extends, rule) for name, rule in parent.rules.items()}
        found = {name: each for name, each in (inherited_by(parent) | own).items() if name not in parent.switch_off}
    return found


def fields_of(rule: Rule) -> dict[Path, str]:
    """What a form offers, by its place in the rule. A limit reads “at most 30”, and examples are one to a line."""
    if rule.preferred is None:
        said = {name: _written(getattr(rule, name)) for name in ("ask", "reason", "note")}
        return {path: text for name, written in said.items() for path, text in _texts((name,), written)}
    positions: dict[Path, Any] = {("preferred",): rule.preferred}
    positions |= {("fallbacks", n): each for n, each in enumerate(rule.fallbacks)}
    positions |= {("unacceptable",): rule.unacceptable} if rule.unacceptable else {}
    fields: dict[Path, str] = {("severity",): rule.severity}
    for path, position in positions.items():
        fields |= {(*path, name.replace("_", " ")): _written(limit) for name, limit in position.limits.items()}
    for name in ("reason", "note"):
        fields |= _texts((name,), _written(getattr(rule, name)) or "")
    wording = _written(rule.wording)
    if not (rule.preferred.limits or rule.preferred.wording or wording):
        wording = {"add": ""}
    fields |= _wordings(("wording",), wording)
    for path, position in positions.items():
        if position.wording:
            fields |= _texts((*path, "name"), _written(position.name))
            fields |= _wordings((*path, "wording"), _written(position.wording))
    examples = _written(rule.examples)
    outcomes = (each for each in _OUTCOMES if each != "fallback" or rule.fallbacks)
    return fields | {("examples", each): "\n".join(examples.get(each, ())) for each in outcomes}


def _wordings(path: Path, wording: dict[str, Any]) -> Iterator[tuple[Path, str]]:
    for name in ("heading", "add", "replace"):
        yield from _texts((*path, name), wording.get(name))
    yield from (((*path, "change", old), new) for old, new in wording.get("change", {}).items() if new)


def _texts(path: Path, written: str | dict[str, str] | None) -> Iterator[tuple[Path, str]]:
    if isinstance(written, dict):
        yield from (((*path, language), text) for language, text in written.items())
    elif written is not None:
        yield path, written


def _written(value: object) -> Any:
    """As a playbook would say it, in its longest form."""
    match value:
        case Part():
            given = (each for each in type(value).model_fields.items() if each[0] in value.model_fields_set)
            return {str(field.alias): _written(getattr(value, name)) for name, field in given}
        case Translations(texts, everywhere):
            return texts[0][1] if everywhere else dict(texts)
        case Limit(relation, number):
            return f"{relation} {number}"
        case tuple():
            return list(map(_written, value))
    return deepcopy(value)


class Draft:
    """The text must be sound to begin with. What comes of a change is for `parse_playbook` to judge."""

    def __init__(self, text: str) -> None:
        self._playbook = parse_playbook(text)
        self._inherited = {name: rule for name, (_, rule) in inherited_by(self._playbook).items()}
        self._yaml = YAML()
        self._yaml.preserve_quotes, self._yaml.width = True, _NO_FOLDING
        self._yaml.indent(mapping=2, sequence=4, offset=2)
        self._data = self._yaml.load(FULL_WIDTH_COLON.sub(r"\1: ", text))

    @property
    def text(self) -> str:
        self._yaml.dump(self._data, stream := StringIO())
        return stream.getvalue()

    def rename(self, name: str) -> None:
        self._data["name"] = name

    def approve(self, sentences: list[str]) -> None:
        self._set_list("approved", sentences)

    def switch(self, name: str, *, on: bool) -> None:
        self._set_list("switch off", [each for each in self._playbook.switch_off if each != name] + [name] * (not on))

    def add(self, sentence: str) -> None:
        self._rules[next(name for n in count(1) if (name := f"own-{n}") not in self._rules)] = sentence

    def remove(self, name: str) -> None:
        """An inherited rule is then as it was."""
        self._rules.pop(self._key(name), None)
        if name not in self._inherited:
            self.switch(name, on=True)

    def fill_in(self, name: str, values: Mapping[Path, str]) -> None:
        rule = self._playbook.rules.get(name) or self._inherited.get(name)
        if rule is None or not values.keys() <= (present := fields_of(rule)).keys():
            raise ZhupiError("The playbook has no such rule, or the rule no such field.")
        changed = {path: value.strip() for path, value in values.items() if value.strip() != present[path]}
        key, wanted, heads = self._key(name), _written(rule), [path[0] for path in changed]
        for path, value in changed.items():
            _put(wanted, path, [each for each in value.splitlines() if each.strip()] if "examples" in path else value)
        if not changed:
            return
        if isinstance(self._rules.get(key), str):
            self._rules[key] = wanted.get("ask")
            return
        own = self._rules.setdefault(key, {})
        if "preferred" in heads:  # or it would inherit none of the others
            heads += [each for each in _POSITIONS if wanted.get(each)]
        for head in dict.fromkeys(heads):
            _graft(own, head, wanted.get(str(head), {} if head in ("wording", "examples") else None))

    @property
    def _rules(self) -> Any:
        if not isinstance(self._data.get("rules"), dict):
            self._data["rules"] = {}
        return self._data["rules"]

    def _key(self, name: str) -> object:
        """YAML reads a name of digits as a number."""
        return next((each for each in self._rules if str(each) == name), name)

    def _set_list(self, field: str, wanted: list[str]) -> None:
        present = self._data.get(field)
        if not wanted:
            self._data.pop(field, None)
        elif isinstance(present, list):
            for each in [each for each in present if each not in wanted]:
                present.remove(each)
            present += [each for each in dict.fromkeys(wanted) if each not in present]
        else:
            self._data[field] = wanted


def _put(written: Any, path: Path, value: object) -> None:
    """An empty value takes the field out, and with it whatever held only that."""
    step: Any = path[0]
    if len(path) > 1:
        inner = written[step] if isinstance(written, list) else written.get(step) or {}
        _put(inner, path[1:], value)
        value = inner
    if value or isinstance(written, list):
        written[step] = value
    else:
        written.pop(step, None)


def _graft(written: Any, step: Any, wanted: object) -> None:
    """Touches only what differs, since a comment hangs on the line before it."""
    present = written[step] if isinstance(written, list) else written.get(step)
    if isinstance(present, dict) and isinstance(wanted, dict):
        for each in present.keys() - wanted.keys():
            del present[each]
        for each, value in wanted.items():
            _graft(present, each, value)
    elif isinstance(present, list) and isinstance(wanted, list) and len(present) == len(wanted):
        for n, value in enumerate(wanted):
            _graft(present, n, value)
    elif wanted is None or wanted not in (present, [present]):
        written[step] = wanted
