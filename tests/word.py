"""Small Word files from XML written without prefixes, and a one-line view of what a file holds."""

import io
import re
import zipfile
from xml.sax.saxutils import escape

from lxml import etree

from docx_ops import Comment, Replace, read, redline
from docx_ops.quotations import Quotations

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
R = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
NAMESPACES = (
    f'xmlns:w="{W}" xmlns:r="{R}" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)
ROOTS = {"header": "hdr", "footer": "ftr"}
THEIRS = 'author="Them" date="2020-01-01T00:00:00Z"'


def prefixed(xml):
    def tag(found):
        return re.sub(r' (\w+)="', r' w:\1="', f"<{found[1]}w:{found[2]}")

    return re.sub(r"<(/?)(\w+(?![\w:])[^<>]*)", tag, xml)


def r(text, formatting=""):
    return f'<r>{formatting and f"<rPr>{formatting}</rPr>"}<t xml:space="preserve">{escape(text)}</t></r>'


def p(*content, properties=""):
    inner = "".join(each if each.startswith("<") else r(each) for each in content)
    return f"<p>{properties and f'<pPr>{properties}</pPr>'}{inner}</p>"


def item(text, level=0, list_id=1):
    return p(text, properties=f'<numPr><ilvl val="{level}"/><numId val="{list_id}"/></numPr>')


def table(*rows):
    cells = ("".join(f"<tc>{each if each.startswith('<') else p(each)}</tc>" for each in row) for row in rows)
    return f"<tbl><tblPr/><tblGrid/>{''.join(f'<tr>{each}</tr>' for each in cells)}</tbl>"


def field(code, result):
    marks = [f'<r><fldChar fldCharType="{each}"/></r>' for each in ("begin", "separate", "end")]
    return f'{marks[0]}<r><instrText xml:space="preserve"> {code} </instrText></r>{marks[1]}{r(result)}{marks[2]}'


def inserted(*content, number=90):
    return f'<ins id="{number}" {THEIRS}>{"".join(each if each.startswith("<") else r(each) for each in content)}</ins>'


def deleted(text, number=91):
    return f'<del id="{number}" {THEIRS}><r><delText xml:space="preserve">{text}</delText></r></del>'


def text_box(*paragraphs):
    box = f"<pict><v:shape><v:textbox><txbxContent>{''.join(paragraphs)}</txbxContent></v:textbox></v:shape></pict>"
    stored_twice = f'<mc:Choice Requires="v">{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>'
    return f"<r><mc:AlternateContent>{stored_twice}</mc:AlternateContent></r>"


def levels(*formats, number=1, overrides=""):
    """Each format is (numFmt, lvlText), and may have more of the level's XML third."""
    inner = "".join(
        f'<lvl ilvl="{n}"><start val="1"/><numFmt val="{form}"/>{"".join(more)}<lvlText val="{text}"/></lvl>'
        for n, (form, text, *more) in enumerate(formats)
    )
    instance = f'<num numId="{number}"><abstractNumId val="{number}"/></num>'
    return f'<abstractNum abstractNumId="{number}">{inner}</abstractNum>{instance}{overrides}'


def zipped(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def word(*blocks, main="document", links="", **parts):
    """`parts` are styles, numbering, footnotes, comments, settings, header and footer."""
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    types = {main: "document.main"} | {name: name for name in parts}
    overrides = "".join(f'<Override PartName="/word/{n}.xml" ContentType="{kind}.{t}+xml"/>' for n, t in types.items())
    links += "".join(f'<Relationship Id="{name}" Type="{R}/{name}" Target="{name}.xml"/>' for name in parts)
    rels = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>'
    margins = "".join(f'<{name}Reference type="default" r:id="{name}"/>' for name in ROOTS if name in parts)
    body = "".join(each if each.startswith("<") else p(each) for each in blocks) + f"<sectPr>{margins}</sectPr>"
    files = {
        "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f"{overrides}</Types>",
        "_rels/.rels": rels.format(f'<Relationship Id="a" Type="{R}/officeDocument" Target="word/{main}.xml"/>'),
        f"word/_rels/{main}.xml.rels": rels.format(links),
        f"word/{main}.xml": f"<w:document {NAMESPACES}><w:body>{prefixed(body)}</w:body></w:document>",
    }
    for name, xml in parts.items():
        files[f"word/{name}.xml"] = (
            f"<w:{ROOTS.get(name, name)} {NAMESPACES}>{prefixed(xml)}</w:{ROOTS.get(name, name)}>"
        )
    return zipped(files)


def root(data, part="document"):
    return etree.fromstring(unzipped(data)[f"word/{part}.xml"])


def find(data, path, part="document"):
    return root(data, part).xpath(path, namespaces={"w": W})


def view(data, part="document"):
    """{+inserted+} and [-deleted-] text, with the author unless it is Us; ⟦comment ranges⟧; <fields>; ¶ marks."""

    def show(element):
        tag, inner = etree.QName(element).localname, "".join(map(show, element))
        author = element.get(f"{{{W}}}author")
        signed = "" if author == "Us" else f"{author}:"
        if tag == "p":
            marks = element.xpath("w:pPr/w:rPr/w:ins | w:pPr/w:rPr/w:del", namespaces={"w": W})
            return inner + "".join("+" if each.tag.endswith("ins") else "-" for each in marks) + "¶"
        if tag == "fldChar":
            return {"begin": "<", "separate": "|", "end": ">"}[element.get(f"{{{W}}}fldCharType")]
        plain = {"tab": "\t", "br": "\n", "footnoteReference": "¹", "drawing": "▣", "pPr": "", "trPr": ""}
        plain |= {"commentRangeStart": "⟦", "commentRangeEnd": "⟧", "t": element.text or "", "delText": element.text}
        plain |= {"ins": f"{{+{signed}{inner}+}}", "del": f"[-{signed}{inner}-]", "hyperlink": f"_{inner}_"}
        return plain.get(tag, inner)

    return show(root(data, part))


def texts(data):
    return [each.text for each in read(data).paragraphs]


def labels(data):
    return [each.label for each in read(data).paragraphs]


def edit(data, *edits, **options):
    """An edit may be (quotation, rewording), or (quotation, rewording or None, comment)."""
    document, listed = read(data), []
    for each in edits:
        if isinstance(each, tuple):
            span = Quotations(document).find(each[0])
            listed += [Replace(span, each[1])] if each[1] is not None else []
            listed += [Comment(span, text) for text in each[2:]]
        else:
            listed.append(each)
    return redline(document, listed, **{"author": "Us", **options})
