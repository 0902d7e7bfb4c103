"""Runs in scispaCy's own environment: index FOLDER/names.json and look up FOLDER/mentions.json."""

import json
import resource
import sys
import time
from pathlib import Path

from scispacy.candidate_generation import CandidateGenerator, create_tfidf_ann_index
from scispacy.linking_utils import KnowledgeBase

folder = Path(sys.argv[1])
knowledge, mentions = (
    KnowledgeBase(str(folder / "names.json")),
    json.loads((folder / "mentions.json").read_text()),
)
(folder / "index").mkdir()
started = time.perf_counter()
aliases, vectorizer, index = create_tfidf_ann_index(str(folder / "index"), knowledge)
built = time.perf_counter()
index.setQueryTimeParams({"efSearch": 200})  # the generator's default
found = CandidateGenerator(index, vectorizer, aliases, knowledge)(mentions, 30)
result = {
    "mentions a second": len(mentions) / (time.perf_counter() - built),
    "names": len(aliases),
    "index build, s": built - started,
    "memory, MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
    "ids": [max(own, key=lambda c: max(c.similarities)).concept_id if own else "" for own in found],
}
(folder / "result.json").write_text(json.dumps(result))
