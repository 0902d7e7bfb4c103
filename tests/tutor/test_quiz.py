from collections import Counter

import pytest

from tutor.mastery import Word
from tutor.scores import scores


def right_option(chat):
    return next(option for option in chat.payload("question")["options"] if option["label"] == "Xerostomia")


def test_the_first_question_quotes_the_learner_and_has_a_hint(quiz):
    question = quiz.payload("question")
    assert "You wrote “" in question["prompt"]
    assert "dry mouth" in question["prompt"]
    assert question["hint"]
    assert len(question["options"]) == 3


@pytest.mark.parametrize(
    "answer",
    ["{payload}", "{number}", "{letter}", "I think it's number {number}", "xerostomia", "zerostomia?"],
)
def test_answers_by_button_number_letter_or_words(quiz, answer):
    option = right_option(quiz)
    feedback = quiz.say(answer.format(letter=" abc"[option["number"]], **option)).payload("feedback")
    assert (feedback["correct"], feedback["level"]) == (True, 1)
    assert feedback["explanation"]["text"] in quiz.text


def test_levels_go_up_through_each_kind_of_question_and_down_again(quiz):
    questions = []
    for level in (1, 2, 3, 4, 4):
        questions.append(quiz.payload("question"))
        assert quiz.answer().payload("feedback")["level"] == level
        quiz.say("quiz me")
    assert [question["type"] for question in questions] == [
        "surface",
        "concept",
        "surface",
        "recall",
        "recall",
    ]
    assert len({question["prompt"] for question in questions}) == 5
    assert [bool(question["hint"]) for question in questions] == [True, False, False, False, False]
    assert quiz.answer(right=False).payload("feedback")["level"] == 3


def test_i_dont_know_shows_the_answer(quiz):
    feedback = quiz.say("I don't know").payload("feedback")
    assert (feedback["correct"], feedback["level"]) == (False, 0)
    assert "xerostomia" in feedback["verdict"]


@pytest.mark.parametrize(
    ("typed", "right"), [("hypokalaemia", True), ("hipokalemea", True), ("hyperkalemia", False)]
)
def test_typed_recall_forgives_spelling_but_not_a_near_twin(chat, typed, right):
    chat.say("what is hypokalemia", "ask_meaning")
    while chat.say("quiz me").payload("question")["type"] != "recall":
        chat.answer()
    assert chat.say(typed, "ask_meaning").payload("feedback")["correct"] is right


def test_neither_position_nor_length_gives_the_answer_away(chat, linker):
    places, lengths = Counter(), Counter()
    concepts = [each for each in linker.store.in_topic("gastroenterology", "en") if not each.flags][:60]
    for concept in concepts:
        chat.state = {"secret": concept.id, "seen": chat.time.timestamp()}  # the secret seeds the shuffle
        chat.say(f"quiz me on {concept.term}", "quiz")
        question = chat.state.get("round", {}).get("question", {})
        if question.get("concept") != concept.id or "options" not in question:
            continue
        options = [linker.store.concept(option["command"]["concept"]) for option in question["options"]]
        for other in options:
            assert other.type == concept.type
            assert "grave" not in other.flags
            assert other.id not in concept.broader
            assert concept.id not in other.broader
        at = [other.id for other in options].index(concept.id)
        labels = [option["label"] for option in question["options"]]
        places[at] += 1
        lengths[sum(len(label) < len(labels[at]) for label in labels)] += 1
    assert places.total() > 45
    assert max(places.values()) / places.total() < 0.55
    assert max(lengths.values()) / lengths.total() < 0.55


def test_a_round_interleaves_terms(chat):
    chat.say("tachycardia and edema and pruritus", "describe").say("quiz me")
    asked = [chat.answer().payload("feedback")["concept"]["term"] for _ in range(3)]
    assert sorted(asked) == ["edema", "pruritus", "tachycardia"]
    assert chat.say("quiz me").answer().payload("feedback")["concept"]["term"] != asked[-1]


def test_a_returning_learner_is_offered_what_is_due_and_nothing_sooner(quiz):
    quiz.answer()
    quiz.wait(hours=2)
    assert "due" not in quiz.say("hello", "greet").topics
    quiz.wait(days=10)
    assert "due" in quiz.say("hello", "greet").topics
    assert "question" not in quiz.kinds
    assert "question" in quiz.say("yes", "affirm").kinds


def test_an_answer_after_the_conversation_expired_is_not_graded(quiz):
    quiz.answer().say("quiz me")
    quiz.wait(hours=2)
    assert quiz.say("1", "choose").topics[0] == "stale"
    assert quiz.words()["xerostomia"]["level"] == 1


def test_a_learner_who_has_moved_on_is_not_asked_again_and_again(quiz):
    asked = ["question" in quiz.say(f"what is {word}").kinds for word in ("edema", "asthma", "gout", "acne")]
    assert asked == [True, True, False, False]


def test_someone_with_no_words_picks_a_topic(chat):
    assert "choice" in chat.say("quiz me").kinds
    assert chat.say("heart").payload("question")["total"] == 5
    assert chat.answer().payload("feedback")["concept"]["term"] in chat.words()


@pytest.mark.parametrize("word", ["metastasis", "stillbirth"])
def test_no_quiz_on_grave_words(chat, word):
    assert chat.say(f"what does {word} mean", "ask_meaning").taught == [word]
    assert "Quiz me" not in chat.buttons
    assert "question" not in chat.say("quiz me").kinds


def test_scores_follow_the_thesis():
    def word(level, *answers):
        return Word(concept="c", added=0, due=0, level=level, answers=answers)

    words = [
        word(2, ("surface", False), ("concept", True), ("surface", True)),
        word(0, ("surface", True), ("concept", False), ("recall", False), ("surface", False)),
        word(0),
    ]
    # Learning rate: the mean of (1 + 1/2) / 2 and (0 + 0 + 1/3) / 3.
    assert scores(words) == {
        "familiarity": 25,
        "answer_accuracy": 42,
        "learning_rate": 43,
        "concept_score": 50,
    }
    assert set(scores([word(0)]).values()) == {None}
