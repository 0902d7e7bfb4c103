import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from index.added import AddedSources
from index.errors import LaytermError
from index.home import Home
from linker import Linker
from linker.training.augmentation import METHODS, Augmenter
from linker.training.examples import parse_marked
from linker.training.own_phrases import KEY, save_own_phrases
from linker.training.run import Plan, reset, train


def test_an_operators_documents_teach_the_tagger(index_folder, tmp_path):
    home, text = Home(tmp_path, index_folder), "the printer has a cough"
    assert Linker.open(home).link("he has a cough").mentions
    documents = tmp_path / "documents.jsonl"
    lines = [json.dumps({"text": line, "mentions": []}) for line in (text, "he has a cough")]
    documents.write_text("\n".join(lines * 300))
    train(home, Plan(METHODS, documents=documents, share=0.02))
    taught = Linker.open(home)
    assert not taught.link("he has a cough").mentions
    assert taught.link("the room keeps spinning").mentions[0].concept.term == "vertigo"
    reset(home)
    assert Linker.open(home).link("he has a cough").mentions


def test_own_phrases_are_kept_by_concept(linker, tmp_path):
    home, path = Home(tmp_path), tmp_path / "phrases.csv"
    path.write_text('Our phrases\n\nTerm;Phrase\nDry mouth;"gob like a biscuit; always"\n')
    save_own_phrases(path, linker, home)
    (record,) = AddedSources(home).records(KEY)
    assert (record.same_as, record.names[0].text) == (["lt:xerostomia"], "gob like a biscuit; always")
    path.write_text("term,phrase\nzorvatinib,the blue pill\n")
    with pytest.raises(LaytermError, match="zorvatinib"):
        save_own_phrases(path, linker, home)


@pytest.mark.parametrize("method", [method for method in METHODS if method != "mention"])
def test_each_augmentation_changes_a_phrase(linker, method):
    augmenter = Augmenter(linker.store, [method], random.Random(0))
    phrase = "my femur artery feels swollen"
    assert {augmenter.vary(phrase) for _ in range(10)} - {phrase}


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(*[st.text(st.characters(exclude_characters="[]"), max_size=6)] * 2), max_size=5))
def test_marks_become_offsets(pairs):
    sentence = parse_marked("".join(f"{plain}[{marked}]" for plain, marked in pairs))
    assert [sentence.text[start:end] for start, end in sentence.mentions] == [marked for _, marked in pairs]
