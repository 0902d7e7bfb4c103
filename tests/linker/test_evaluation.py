import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from index.errors import LaytermError
from linker.evaluation.corpus import Document, read_documents
from linker.evaluation.documents import Prediction, score


@pytest.fixture
def evaluate(index_folder, tmp_path):
    def run(*arguments):
        environment = {"LAYTERM_INDEX": str(index_folder), "LAYTERM_HOME": str(tmp_path / "home")}
        result = CliRunner().invoke(
            app, ["evaluate", *map(str, arguments), "--json"], env=environment, catch_exceptions=False
        )
        return json.loads(result.stdout)

    return run


def test_phrases_with_and_without_training_examples(evaluate, tmp_path):
    fold = tmp_path / "fold0"
    fold.mkdir()
    (fold / "inventory.tsv").write_text("1\tXerostomia\n2\tVertigo\n3\tItem three\n")
    (fold / "train.tsv").write_text("1\tcotton mouth\n2\tgiddy\n3\ta toy that spins\n")
    (fold / "test.tsv").write_text("1\tno spit at all\r\n\r\n3\tspinning toy\r\n")
    alone = evaluate("phrases", tmp_path, "--names-only")
    assert alone["accuracy"] == 50
    assert [error["expected"] for error in alone["errors"]] == ["Item three"]
    assert evaluate("phrases", tmp_path)["accuracy"] == 100


def test_documents_count_only_the_kinds_that_are_labelled(evaluate, tmp_path):
    gold = [
        {"start": 0, "end": 8, "names": ["Pruritus"]},
        {"start": 13, "end": 21, "names": ["something else"]},
    ]
    path = tmp_path / "documents.jsonl"
    path.write_text(json.dumps({"text": "pruritus and tinnitus after ibuprofen", "mentions": gold}))
    result = evaluate("documents", path)
    assert (result["span_f1"], result["linked_f1"]) == (100, 50)
    assert [error["kind"] for error in result["errors"]] == ["wrong concept"]
    assert "longest_match_dictionary" in result["baselines"]


@pytest.mark.parametrize(("end", "f1"), [(9, 100), (10, 0)])
def test_a_pair_overlaps_by_a_third_of_the_prediction(linker, end, f1):
    document = Document(text="x" * 20, mentions=[{"start": 0, "end": 3}])
    prediction = Prediction(0, end, "x" * end, linker.lookup("fever").concept, False)
    assert score([document], lambda _: iter([prediction, prediction])).scores()["span_f1"] == f1


def test_a_bad_line_is_named(tmp_path):
    (tmp_path / "bad.jsonl").write_text('{"text": "a", "mentions": []}\n\n{"mentions": []}\n')
    with pytest.raises(LaytermError, match="line 3: text"):
        read_documents(tmp_path / "bad.jsonl")
