"""What the tests of the commands share."""

import json
from pathlib import Path

from tests.word import word

EXAMPLES = Path(__file__).parents[2] / "examples"
FAULTY = word("1. Payment. The Customer shall pay within thirty (45) days.")


def objects(output):
    return [json.loads(line) for line in output.splitlines()]
