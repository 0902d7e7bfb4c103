"""MeSH descriptors and supplementary records, with their scope notes."""

from collections.abc import Iterable, Iterator

from index.concepts import Passage, Source
from index.imports.members import Member, elements, text_of
from index.records import Record
from index.sources import mesh
from index.sources.naming import named, uncapitalized

SOURCE = Source("mesh-xml", mesh.SOURCE.title, "", mesh.SOURCE.licence, mesh.SOURCE.url, 0.4)
_RARE_DISEASE = "3"  # of the supplementary classes; the others' notes define nothing
_PREFERRED = "ConceptList/Concept[@PreferredConceptYN='Y']"  # a record's other concepts are narrower


def read(files: Iterable[Member], key: str) -> Iterator[Record]:
    for file in files:
        for entry in elements(file, "DescriptorRecord", "SupplementalRecord"):
            if entry.tag == "DescriptorRecord":
                code, heading = text_of(entry.find("DescriptorUI")), text_of(entry.find("DescriptorName"))
                tree = [text_of(number) for number in entry.iterfind("TreeNumberList/TreeNumber")]
                kind, note = mesh.type_of(tree), text_of(entry.find(f"{_PREFERRED}/ScopeNote"))
                is_wanted = bool(kind) or any(number.startswith("D") for number in tree)
            else:
                code = text_of(entry.find("SupplementalRecordUI"))
                heading, note = text_of(entry.find("SupplementalRecordName")), text_of(entry.find("Note"))
                kind, is_wanted = "disease", entry.get("SCRClass") == _RARE_DISEASE
            if is_wanted and code and heading:
                terms = map(text_of, entry.iterfind(f"{_PREFERRED}/TermList/Term/String"))
                names = named(mesh.natural_order(heading), (uncapitalized(t) for t in terms if "," not in t))
                passages = [Passage(note, key, heading, f"https://meshb.nlm.nih.gov/record/ui?ui={code}")]
                yield Record(f"MESH:{code}", key, kind, names, passages if note else [], {"mesh": [code]})
