"""Drug names and brands."""

import bz2
import io
import pickle
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import unquote

from index.archives import DRUGS
from index.concepts import Source
from index.records import Record
from index.sources.naming import named, uncapitalized

SOURCE = Source(
    "drugs", "Drug Named Entity Recognition (DrugBank vocabulary and others)", DRUGS.version,
    "MIT; DrugBank vocabulary CC0", "https://github.com/fastdatascience/drug_named_entity_recognition", 0.52,
)  # fmt: skip
_SIGNS_OF_A_MEDICINE = {"drugbank_id", "medline_plus_id", "nhs_url", "wikipedia_url"}
_NO_NAME = re.compile(r"[,={}|\[\]<>]|\b(and|with|for)\b")  # markup, lists and combinations
_LONGEST_NAME = 50  # longer ones are chemical formulas


class DataUnpickler(pickle.Unpickler):
    """Loads plain data and refuses every class, so that the file cannot run code."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"{module}.{name} is not plain data")


def read(downloads: Path) -> Iterator[Record]:
    packed = DRUGS.read(downloads, "drug_named_entity_recognition/drug_ner_dictionary.pkl.bz2")
    tables: dict[str, Any] = DataUnpickler(io.BytesIO(bz2.decompress(packed))).load()
    variants = defaultdict(list)
    for variant, drugs in tables["drug_variant_to_canonical"].items():
        if len(drugs) == 1 and 3 < len(variant) <= _LONGEST_NAME and not _NO_NAME.search(variant):
            variants[drugs[0]].append(variant)  # a brand of several drugs is a synonym of none
    for key, facts in tables["drug_canonical_to_data"].items():
        if _SIGNS_OF_A_MEDICINE & facts.keys() and len(key) <= _LONGEST_NAME:
            names = named(
                uncapitalized(facts.get("name", key)), sorted(variants[key], key=lambda v: (len(v), v))
            )
            record = Record(f"drug:{key.replace(' ', '-')}", SOURCE.key, "drug", names)
            if "drugbank_id" in facts:  # its MeSH id is left out: that is often the drug's class
                record.codes["drugbank"] = [facts["drugbank_id"]]
            if "wikipedia_url" in facts:
                record.articles["en"] = unquote(facts["wikipedia_url"].partition("/wiki/")[2]).replace(
                    "_", " "
                )
            yield record
