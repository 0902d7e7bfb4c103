"""Small files of each format that Layterm reads."""

from io import BytesIO

import docx
from PIL import Image, ImageDraw, ImageFont
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

REPORT = "No evidence of malignancy. There is hepatomegaly. A biopsy was taken."


def saved(save, *arguments, **options):
    file = BytesIO()
    save(file, *arguments, **options)
    return file.getvalue()


def pdf(*pages, password=None, drawing=""):
    writer = PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    for text in pages:
        page, content = writer.add_blank_page(600, 800), DecodedStreamObject()
        lines = " ".join(f"({line}) Tj 0 -14 Td" for line in text.split("\n"))
        content.set_data(f"{drawing} BT /F1 12 Tf 50 700 Td {lines} ET".encode())
        page.replace_contents(content.flate_encode())
        page["/Resources"][NameObject("/Font")] = DictionaryObject({NameObject("/F1"): font})
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    return saved(writer.write)


def hebrew_pdf(text):
    """Drawn from left to right, as browsers print it."""
    letters = sorted(set(text))
    writer = PdfWriter(BytesIO(pdf("".join(chr(65 + letters.index(letter)) for letter in reversed(text)))))
    meanings = " ".join(f"<{65 + at:02x}> <{ord(letter):04x}>" for at, letter in enumerate(letters))
    table = DecodedStreamObject()
    table.set_data(f"begincmap {len(letters)} beginbfchar {meanings} endbfchar endcmap".encode())
    writer.pages[0]["/Resources"]["/Font"]["/F1"][NameObject("/ToUnicode")] = writer._add_object(table)
    return saved(writer.write)


def word(*paragraphs):
    document = docx.Document()
    for text in paragraphs:
        document.add_paragraph(text)
    return saved(document.save)


def picture(text):
    image = Image.new("RGB", (1500, 300), "white")
    ImageDraw.Draw(image).text((40, 100), text, "black", ImageFont.load_default(40))
    return image
