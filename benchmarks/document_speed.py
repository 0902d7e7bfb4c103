"""Time reading and explaining a file's text, once and ten times over, on a warm linker.

python -m benchmarks.document_speed FILE
"""

import sys
import time
from pathlib import Path

from linker import Linker
from linker.documents.formats.limits import Document
from tutor.documents.explained import explain_document
from tutor.documents.files import read_file


def main(path: Path) -> None:
    linker = Linker.open()
    explain_document(linker, Document("No evidence of malignancy, but some diarhea and my mouth is dry."))
    start = time.perf_counter()
    text = read_file(path.read_bytes(), path.name, "en").text
    print(f"reading: {time.perf_counter() - start:.2f} s")
    for copies in (1, 10):
        document, start = Document("\n\n".join([text] * copies)), time.perf_counter()
        explain_document(linker, document).to_json()
        print(f"explaining {len(document.text):,} characters: {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
