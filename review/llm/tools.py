"""What a model may look up or work out. No tool changes anything."""

import ast
import operator
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from pydantic import Field, ValidationError

from review.language.script import fold
from review.llm.dialect import Json
from review.llm.replies import Shape, complaints, schema_of

_LONGEST_SUM = 300  # characters
_OPERATIONS: dict[type, Callable[..., Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str
    arguments: type[Shape]
    work: Callable[[Any], str]

    @property
    def listing(self) -> Json:
        function = {"name": self.name, "description": self.description, "parameters": schema_of(self.arguments)}
        return {"type": "function", "function": function}

    def use(self, arguments: str) -> str:
        try:
            return self.work(self.arguments.model_validate_json(arguments or "{}"))
        except ValidationError as error:
            return f"Error. {complaints(error)}"


class _Sum(Shape):
    expression: str = Field(max_length=_LONGEST_SUM)


def calculate(expression: str) -> str:
    source = fold(expression).replace("×", "*").replace("÷", "/").strip()

    def value(node: ast.expr) -> Decimal:
        match node:
            case ast.Constant(int() | float()):
                return Decimal(ast.get_source_segment(source, node) or "")
            case ast.BinOp(left, sign, right):
                return _OPERATIONS[type(sign)](value(left), value(right))
            case ast.UnaryOp(sign, operand):
                return _OPERATIONS[type(sign)](value(operand))
        raise ValueError

    try:
        return f"{round(value(ast.parse(source, mode='eval').body), 8).normalize():f}"
    except ZeroDivisionError:
        return "Error. That divides by zero."
    except (SyntaxError, ValueError, KeyError, ArithmeticError, RecursionError, MemoryError):
        return "Error. Use only plain numbers, + - * / and brackets."


CALCULATE = Tool("calculate", "Arithmetic: + - * / ( )", _Sum, lambda each: calculate(each.expression))
