"""Score the class "needs replacing" of `layterm simplify`.

    python -m benchmarks.leaflet_terms CASES [--errors]

CASES has the columns passage and terms ("; " between them). A term counts once a passage. It is found
where a flagged term overlaps it; the exact score also asks for the same words.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from index.tables import read_table, split_cell
from linker import Linker
from linker.text import Text
from tutor.documents.terms import terms_in


def scores(right: int, flagged: int, found: int, wanted: int) -> str:
    precision, recall = right / max(flagged, 1), found / wanted
    f1 = 2 * precision * recall / (precision + recall or 1)
    return f"precision {precision:.1%}, recall {recall:.1%}, F1 {f1:.1%}"


def main(cases: Path, show_errors: bool) -> None:
    linker, counts = Linker.open(), Counter[str]()
    for row in read_table(cases, "passage", "terms"):
        passage, wanted = row["passage"], {term.lower() for term in split_cell(row["terms"])}
        terms = terms_in(Text(passage, "en"), linker.link(passage, "en").mentions)
        hard = [term for term in terms if term.kind == "replace"]
        overlaps = {
            (term.text.lower(), words)
            for words in wanted
            for place in re.finditer(re.escape(words), passage.lower())
            for term in hard
            if term.start < place.end() and place.start() < term.end
        }
        flagged = {term.text.lower() for term in hard}
        right, found = {pair[0] for pair in overlaps}, {pair[1] for pair in overlaps}
        counts.update(right=len(right), flagged=len(flagged), found=len(found), wanted=len(wanted))
        counts.update(exact=len(flagged & wanted))
        if show_errors and (flagged - right or wanted - found):
            print(f"extra {sorted(flagged - right)}, missed {sorted(wanted - found)}")
    print(f"{counts['wanted']} terms")
    print("overlap:", scores(counts["right"], counts["flagged"], counts["found"], counts["wanted"]))
    print("exact:", scores(counts["exact"], counts["flagged"], counts["exact"], counts["wanted"]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--errors" in sys.argv)
