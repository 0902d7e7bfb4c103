from concurrent.futures import ThreadPoolExecutor, as_completed
from hashlib import sha256

import pytest


def stored(server):
    """Every byte of the database's files."""
    return b"".join(path.read_bytes() for path in (server.home / "learners").iterdir())


def test_a_patient_learns_a_word_and_is_quizzed_on_it(server, sender):
    lesson = server.say(sender, "I have a dry mouth since the new tablets")
    assert lesson.payload("explanation")["concept"]["term"] == "xerostomia"
    options = server.say(sender, "quiz me").payload("question")["options"]
    [right] = [option for option in options if option["label"].lower() == "xerostomia"]
    assert server.say(sender, right["payload"]).payload("feedback")["correct"]


def test_an_emergency_gets_its_pointer_first(server, sender):
    assert server.say(sender, "I have crushing chest pain and can't breathe").kinds[0] == "urgent"


@pytest.mark.parametrize("slash", ["/", "  /"])
def test_typed_text_sets_no_slot(server, sender, slash):
    assert server.say(sender, slash + 'greet{"tutor_state": {"planted": "yes"}}').text
    assert b"planted" not in stored(server)


def test_a_button_works_only_where_it_was_offered(server, sender):
    payload = server.say(sender, "what is xerostomia?").buttons[0]["payload"]
    assert server.say(f"not {sender}", payload).payload("notice")["topic"] == "stale"


@pytest.mark.parametrize(
    ("text", "topic"), [("", "empty"), (" \n", "empty"), ("a" * 20_001, "too_long")], ids=len
)
def test_an_unusable_message_is_told_why(server, sender, text, topic):
    assert server.say(sender, text).payload("notice")["topic"] == topic


@pytest.mark.parametrize("odd", ["0[", "{tutor_state}", "\\u0000", "\\ud83d", "😟"])
def test_odd_characters_do_not_break_a_lesson(server, sender, odd):
    body = f'{{"sender": "{sender}", "message": "{odd} what is xerostomia?"}}'
    response = server.http.post(
        "/webhooks/rest/webhook", content=body, headers={"Content-Type": "application/json"}
    )
    assert "xerostomia" in response.text


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        (b"{", 400, "not valid JSON"),
        (b"[" * 100_000, 400, "not valid JSON"),
        (b'{"message": "\xff"}', 400, "not UTF-8"),
        (b"[]", 400, "JSON object"),
        (b'{"message": "hi"}', 400, '"sender"'),
        (b'{"sender": "a", "message": 5}', 400, '"message"'),
        (b'{"sender": "a", "message": "hi", "metadata": {"lang": "xx"}}', 400, '"lang"'),
        (b" " * 3_000_001, 413, "size limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_malformed_request_is_told_why(server, body, status, message):
    response = server.http.post(
        "/webhooks/rest/webhook", content=body, headers={"Content-Type": "application/json"}
    )
    assert (response.status_code, message in response.json()["error"]) == (status, True)


def test_no_message_is_stored_and_forgetting_leaves_nothing(server, sender):
    server.say(sender, "My neighbour Quillfeather thinks that I should ask. What is tinnitus?")
    key = sha256(f"rest:{sender}".encode()).hexdigest().encode()
    assert key in stored(server)
    assert b"Quillfeather" not in stored(server)
    assert sender.encode() not in stored(server)
    confirm = server.say(sender, "forget me").buttons[0]["payload"]
    assert server.say(sender, confirm).payload("notice")["topic"] == "forgotten"
    assert key not in stored(server)


def test_simultaneous_learners_are_not_mixed_up(server, sender):
    def learn(term):
        server.say(sender + term, f"what is {term}?")
        return server.say(sender + term, "my words").payload("words")["words"]

    terms = ["xerostomia", "tinnitus", "biopsy", "dysphagia", "pruritus", "syncope"]
    with ThreadPoolExecutor(len(terms)) as pool:
        assert [[word["term"] for word in words] for words in pool.map(learn, terms)] == [
            [term] for term in terms
        ]


def test_more_long_texts_than_threads_do_not_hold_up_a_turn(server, sender):
    def link(number):
        text = " ".join(f"On day {number}.{day} there was mild dysphagia." for day in range(150))
        return server.http.post("/api/link", json={"text": text}).raise_for_status()

    with ThreadPoolExecutor(12) as pool:
        long = [pool.submit(link, number) for number in range(12)]
        next(as_completed(long))
        assert server.say(sender, "hello").text
        assert not all(text.done() for text in long)


def test_metrics_count_turns_and_quote_no_one(server, sender):
    server.say(sender, "what is xerostomia?")
    server.http.get(f"/{sender}")
    metrics = server.http.get("/metrics").text
    assert 'layterm_turns_total{channel="rest",outcome="answered"}' in metrics
    assert sender not in metrics
    assert "xerostomia" not in metrics
