"""Small PDF files with real text in them."""

import io

import pypdf
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject


def pdf(*lines, password=None, repeat=1):
    font = {
        "/Type": "/Font",
        "/Subtype": "/Type1",
        "/BaseFont": "/Helvetica",
        "/Encoding": "/WinAnsiEncoding",
    }
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    writer = pypdf.PdfWriter()
    page = writer.add_blank_page(600, 800)
    page[NameObject("/Resources")][NameObject("/Font")] = DictionaryObject({NameObject("/F"): font})
    shown = "".join(f"({line}) Tj T* " for line in lines) * repeat
    content = DecodedStreamObject()
    content.set_data(f"BT /F 12 Tf 14 TL 50 750 Td {shown}ET".encode("cp1252"))
    page.replace_contents(content.flate_encode())
    if password:
        writer.encrypt(password)
    writer.write(saved := io.BytesIO())
    return saved.getvalue()
