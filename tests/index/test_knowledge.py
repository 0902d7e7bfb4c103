"""What the real index holds."""

import io
import pickle

import pytest

from index.sources.drugs import DataUnpickler


def test_the_sources_are_there_in_full(linker):
    def count(sql):
        return linker.store.query(sql)[0][0]

    assert count("SELECT count(DISTINCT concept) FROM passages") >= 35_000
    assert count("SELECT count(*) FROM concepts WHERE type = 'drug'") >= 12_000
    assert all(source.version and source.licence for source in linker.store.sources())


def test_one_meaning_is_one_concept(linker):
    concept = linker.store.concept("HP:0000217")
    assert (concept.id, concept.term, concept.type) == ("lt:xerostomia", "xerostomia", "symptom")
    assert "dry mouth" in concept.names
    assert "87715008" in concept.codes["snomed"]
    assert {"glossary", "hpo"} <= {stored.passage.source for stored in linker.store.passages(concept.id)}


def test_a_loose_synonym_does_not_put_a_symptom_under_a_disease(linker):
    assert "heartburn" not in [name.lower() for name in linker.store.concept("HP:0002020").names]


def test_a_drug_does_not_get_the_code_of_its_class(linker):
    assert linker.lookup("warfarin").concept.codes["mesh"] == ("D014859",)


def test_a_combination_is_no_name_of_one_ingredient(linker):
    assert "synjardy" not in [name.lower() for name in linker.lookup("empagliflozin").concept.names]


def test_a_withheld_definition_is_not_stored(linker):
    assert "mondo" not in {stored.passage.source for stored in linker.store.passages("MONDO:0006014")}


def test_the_drug_file_cannot_run_code():
    with pytest.raises(pickle.UnpicklingError):
        DataUnpickler(io.BytesIO(pickle.dumps(io.StringIO))).load()
