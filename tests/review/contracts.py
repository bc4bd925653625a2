from docx_ops import read
from review import Contract, review
from tests.word import word


def document(text):
    """A paragraph to a line. A pipe table goes through Markdown."""
    return read(text.encode(), name="a.md") if "|--" in text.replace(" ", "") else read(word(*text.split("\n")))


def contract(text):
    return Contract(document(text))


def findings(text):
    result = review(document(text))
    assert not result.not_reviewed
    return result.findings
