"""List what each sampled report term is explained as, in its report, for a judge to mark.

python -m benchmarks.explained_terms REPORTS_FOLDER
"""

import re
import sys
from functools import cache
from pathlib import Path

from index.tables import read_table
from linker import Linker

TERMS = Path(__file__).parent / "cases" / "en" / "report-terms.tsv"
CONTEXT = 50  # characters on each side


def main(reports: Path) -> None:
    linker = Linker.open()
    link = cache(lambda text: linker.link(text, "en").mentions)
    for number, row in enumerate(read_table(TERMS, "file", "text"), 1):
        text = (reports / row["file"]).read_text()
        found = re.search(rf"(?<!\w){re.escape(row['text'])}(?!\w)", text) or re.search(
            re.escape(row["text"]), text
        )
        start, end = found.span()
        print(number, row["text"], "in:", " ".join(text[max(0, start - CONTEXT) : end + CONTEXT].split()))
        for mention in link(text):
            if mention.start < end and start < mention.end:
                meaning = mention.explanation.text if mention.explanation else "(name only)"
                print(f"    {mention.text} = {mention.concept.term} [{mention.certainty}]: {meaning}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
