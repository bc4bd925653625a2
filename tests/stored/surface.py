"""What programs may rely on, a line for each. `python -m tests.stored.surface` adds the new ones to surface.txt."""

import inspect
import re
from pathlib import Path

import typer

import docx_ops
import review
from addin_server.cli import application
from addin_server.settings import Settings
from addin_server.web import app
from review.checks import RULES
from review.law.calculators import CALCULATORS

PROMISED = Path(__file__).with_name("surface.txt")
MANUAL = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")


def commands(command, name):
    yield name
    for each in (each for each in command.params if each.param_type_name == "option"):
        yield from (f"{name} {flag}" for flag in (*each.opts, *each.secondary_opts))
    for word, each in getattr(command, "commands", {}).items():
        yield from commands(each, f"{name} {word}")


def routes():
    for path, operations in app.openapi("")["paths"].items():
        for method, operation in operations.items():
            yield (route := f"{method.upper()} {path}")
            yield from (f"{route}?{each['name']}" for each in operation.get("parameters", ()) if each["in"] == "query")


def python(package, name):
    """An argument that can be given by position is listed with it."""
    yield (whole := f"{package.__name__}.{name}")
    thing = getattr(package, name)
    if callable(thing) and name != "Playbook":
        for n, each in enumerate(inspect.signature(thing).parameters.values(), 1):
            place = "" if each.kind == each.KEYWORD_ONLY else f"{n}: "
            yield f"{whole}({place}{each.name})"
            if each.default is not each.empty:
                yield f"{whole}() without {each.name}"
    if inspect.isclass(thing):
        yield from (f"{whole}.{each}" for each in dir(thing) if re.search(f"`{each}[`(]", MANUAL))


def offered():
    return {
        *commands(typer.main.get_command(application()), "zhupi"),
        *(f"zhupi calc {name} {each.option}" for name, one in CALCULATORS.items() for each in one.inputs),
        *(f"setting {each}" for each in Settings.model_fields),
        *(f"check {each}" for each in RULES),
        *routes(),
        *(line for package in (docx_ops, review) for name in package.__all__ for line in python(package, name)),
    }


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    PROMISED.write_text("".join(f"{each}\n" for each in sorted(promised() | offered())), encoding="utf-8")
