"""Flat OPC: a whole Word file as one XML document, which is what Word gives an add-in that cannot have the .docx."""

from base64 import b64decode

from lxml import etree

from docx_ops.errors import FileError
from docx_ops.package import CONTENT_TYPES, check_part_count, check_xml_size, parse_xml

_FLAT = "http://schemas.microsoft.com/office/2006/xmlPackage"
_TYPES = "http://schemas.openxmlformats.org/package/2006/content-types"


def is_flat(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<") and _FLAT.encode() in data[:1000]


def flat_parts(data: bytes) -> dict[str, bytes]:
    check_xml_size(len(data))
    listed = list(parse_xml(data, "the package").iterchildren(f"{{{_FLAT}}}part"))
    check_part_count(len(listed))
    parts, types = {}, etree.Element(f"{{{_TYPES}}}Types", nsmap={None: _TYPES})
    for part in listed:
        name, kind = part.get(f"{{{_FLAT}}}name", ""), part.get(f"{{{_FLAT}}}contentType", "")
        etree.SubElement(types, f"{{{_TYPES}}}Override", PartName=name, ContentType=kind)
        root = part.find(f"{{{_FLAT}}}xmlData/*")
        try:
            picture = b64decode(part.findtext(f"{{{_FLAT}}}binaryData") or "")
        except ValueError as error:
            raise FileError(f"The file is damaged: {name} cannot be decoded.") from error
        parts[name.lstrip("/")] = picture if root is None else etree.tostring(root, encoding="UTF-8", with_tail=False)
    return {CONTENT_TYPES: etree.tostring(types), **parts}
