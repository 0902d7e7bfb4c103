"""Add comments to a Word document, and change neither its text nor its formatting."""

from bisect import bisect_right
from collections.abc import Sequence
from copy import deepcopy
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple

import docx
from docx.oxml.ns import qn
from docx.text.run import Run
from lxml.etree import _Element

from linker.documents.formats.word import pieces

AUTHOR = "Layterm"


class Comment(NamedTuple):
    start: int  # into the text that `read_document` gave
    end: int
    text: str


def with_comments(data: bytes, comments: Sequence[Comment]) -> bytes:
    """The file has passed `read_document`. Comments come in text order and do not overlap."""
    document = docx.Document(BytesIO(data))
    texts, holders = zip(*pieces(document.element.body), strict=True)
    whole = "".join(texts)
    starts = list(accumulate(map(len, texts), initial=len(whole.lstrip()) - len(whole)))
    for comment in reversed(comments):  # a cut leaves the offsets before it as they were
        if comment.end > starts[-1]:  # in a header, footer or note: it goes at the body's end
            end = (document.paragraphs or [document.add_paragraph()])[-1].add_run()
            document.add_comment(end, comment.text, author=AUTHOR)
            continue
        first, last = bisect_right(starts, comment.start) - 1, bisect_right(starts, comment.end - 1) - 1
        _cut(holders[last], comment.end - starts[last])
        opening = _cut(holders[first], comment.start - starts[first])
        closing = opening if first == last else holders[last].getparent()
        runs = [Run(run, document) for run in (opening, closing)]
        document.add_comment(runs, comment.text, author=AUTHOR)
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def _cut(holder: _Element, offset: int) -> _Element:
    """Move what follows the offset in a run to a new run with the same formatting, and return that."""
    run, text = holder.getparent(), holder.text or ""
    rest, tail = run.makeelement(run.tag, run.attrib), deepcopy(holder)
    rest.extend([*map(deepcopy, run.findall(qn("w:rPr"))), tail, *holder.itersiblings()])
    for element, part in ((holder, text[:offset]), (tail, text[offset:])):
        element.text = part
        element.set(qn("xml:space"), "preserve")
    run.addnext(rest)
    return rest
