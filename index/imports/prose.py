"""Plain text from the sources' HTML, and what an English definition's opening tells."""

import re

from lxml import html

from index.concepts import ConceptType

_LONGEST_PASSAGE = 4_000  # characters
_HEAD = r"(?:(?:an?|the) )?(?:type of )?(?:(?!(?:of|that|in|for|to|by|with|who|or) )[\w,-]+ ){0,4}?"
_OPENINGS: dict[ConceptType, str] = {
    "descriptor": r"having to do with|describes|refers to|(?:of or )?(?:relating|pertaining) to",
    "person": rf"{_HEAD}(?:doctor|nurse|surgeon|health professional|specialist) who",
    "test": rf"{_HEAD}(?:test|exam|examination|x-ray|scan) (?:that|used|to|of|in|for)",
    "procedure": rf"{_HEAD}(?:surgery|operation|procedure|therapy|surgical removal) (?:that|used|to|of|in)",
    "drug": rf"{_HEAD}(?:drug|medicine|antibiotic|vaccine|combination) (?:that|used|given)",
    "device": rf"{_HEAD}(?:device|instrument|machine) (?:that|used|with)",
    "disease": rf"{_HEAD}(?:disease|disorder|condition|cancer|tumor|infection) (?:that|in|of|marked|caused)",
    "anatomy": rf"{_HEAD}(?:organ|gland|bone|muscle|nerve|artery|vein) (?:that|in|of|at)",
}


def type_from_definition(text: str) -> ConceptType | None:
    """ "A drug used to ..." defines a drug. None where the opening does not say."""
    return next((kind for kind, start in _OPENINGS.items() if re.match(rf"(?:{start})\b", text, re.I)), None)


def parse_html(markup: str) -> html.HtmlElement:
    return html.fragment_fromstring(markup, create_parent=True)


def plain_text(markup: str) -> str:
    """A paragraph a line, with each list run into the sentence that introduces it, and without headings."""
    root = parse_html(" ".join(markup.split()))
    for unread in root.xpath(".//h1|.//h2|.//h3|.//h4|.//table|.//style|.//script|.//math"):
        unread.drop_tree()
    for listing in reversed(root.xpath(".//ul|.//ol")):
        items = [text for item in listing if (text := item.text_content().strip().rstrip(".;,"))]
        listing.clear(keep_tail=True)
        listing.text = f"\t{'; '.join(items)}.\n" if items else ""
    for block in root.iter("p", "br"):
        block.tail = f"\n{block.tail or ''}"
    text = re.sub(r"\s*\t", " ", root.text_content())
    return _shortened("\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip()))


def as_sentence(text: str) -> str:
    return text[0].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST_PASSAGE:
        return text
    return text[: max(text.rfind(end, 0, _LONGEST_PASSAGE) for end in (". ", ".\n")) + 1]
