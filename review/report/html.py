"""A `Composition` as one printable HTML file, which runs nothing and fetches nothing."""

from html import escape

from docx_ops.convert.blocks import (
    BOLD,
    COLOURS,
    RULING,
    SHADE,
    Block,
    Composition,
    Heading,
    Prose,
    Table,
    Words,
    plain,
    runs_of,
)

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_TAGS = {"old": "del", "new": "ins", "faint": "span"} | dict.fromkeys(BOLD, "strong")
_STYLE = f"""
@page {{ size: A4; margin: 20mm; font-family: sans-serif; @bottom-center {{ content: counter(page); font-size: 9pt }} }}
body {{ max-width: 50rem; margin: 2rem auto; padding: 0 1rem; color: #1c1b1a; background: #fff;
  font: 15px/1.5 Calibri, "Segoe UI", "Helvetica Neue", Arial, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC",
  sans-serif }}
:lang(zh) body {{ font-family: "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif }}
header {{ text-align: right; font-size: .85em }}
h1 {{ text-align: center; font-size: 1.8em }}
h2 {{ font-size: 1.3em; margin: 1.6em 0 .5em }}
h3 {{ font-size: 1.05em; margin: 1.4em 0 .4em }}
h2, h3 {{ break-after: avoid }}
table {{ width: 100%; border-collapse: collapse; table-layout: fixed; font-size: .95em }}
tr, h3 + table {{ break-inside: avoid }}
th, td {{ border: 1px solid #{RULING}; padding: .2em .6em; text-align: left; vertical-align: top }}
p, th, td {{ white-space: pre-line; overflow-wrap: anywhere }}
th {{ background: #{SHADE}; print-color-adjust: exact }}
{" ".join(f".{look} {{ color: #{colour} }}" for look, colour in COLOURS.items())}
@page :first {{ @top-right {{ content: none }} }}
@media print {{ body {{ max-width: none; margin: 0; padding: 0 1px; font-size: 10pt }} }}
"""


def to_html(composition: Composition) -> bytes:
    title, banner = _inline(composition.title), "".join(f"\\{ord(each):x} " for each in plain(composition.banner))
    # The first page has it in the text, since not every browser prints in the margins.
    on_each_page = f'@page {{ @top-right {{ content: "{banner}"; font-size: 9pt; color: #{COLOURS["high"]} }} }}'
    lines = [
        f'<!doctype html>\n<html lang="{escape(composition.language)}">\n<head>\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>\n<style>{_STYLE}{on_each_page}\n</style>\n</head>\n<body>",
        f"<header>{_inline(composition.banner)}</header>\n<h1>{title}</h1>",
        *map(_block, composition.blocks),
        "</body>\n</html>\n",
    ]
    return "\n".join(lines).encode()


def _block(block: Block) -> str:
    match block:
        case Heading(words, level):
            return f"<h{level + 1}>{_inline(words)}</h{level + 1}>"
        case Prose(words):
            return f"<p>{_inline(words)}</p>"
        case Table():
            return _table(block)


def _table(table: Table) -> str:
    columns = "".join(f'<col style="width: {share:.0%}">' for share in table.shares)
    rows, head = list(table.rows), ""
    if table.labels == "row":
        labels = "".join(f'<th scope="col">{_inline(each)}</th>' for each in rows.pop(0))
        head = f"<thead><tr>{labels}</tr></thead>"
    body = "\n".join(
        "<tr>" + "".join(_cell(words, n == 0 and not head) for n, words in enumerate(row)) + "</tr>" for row in rows
    )
    return f"<table><colgroup>{columns}</colgroup>{head}<tbody>\n{body}\n</tbody></table>"


def _cell(words: Words, is_label: bool) -> str:
    return f'<th scope="row">{_inline(words)}</th>' if is_label else f"<td>{_inline(words)}</td>"


def _inline(words: Words) -> str:
    return "".join(
        f'<{_TAGS[look]} class="{look}">{escape(text)}</{_TAGS[look]}>' if look in _TAGS else escape(text)
        for text, look in runs_of(words)
    )
