"""Any message, with any intent, in any state."""

from random import Random

import pytest

from tutor.routing import REQUESTS

TEXTS = [
    *(
        "1",
        "c",
        "the last one",
        "yes",
        "no",
        "more",
        "quiz me",
        "hint",
        "stop",
        "I don't know",
        "?",
        "#0123456789",
    ),
    *(
        "what is MS",
        "what is it",
        "edema",
        "dry mouth",
        "zorvatinib",
        "CT vs MRI",
        "/greet",
        "{term} {0}",
        "😟",
    ),
    *(
        "No ascites. Cardiomegaly, atelectasis, PE and splenomegaly.",
        "don't remember me",
        "remember me",
        "forget me",
    ),
]


@pytest.mark.parametrize("seed", range(3))
def test_every_turn_gets_a_well_formed_reply(chat, seed):
    random, payloads = Random(seed), []
    for _ in range(150):
        text = random.choice(payloads[-12:] if payloads and random.random() < 0.4 else TEXTS)
        chat.say(text, random.choice(REQUESTS), confidence=random.choice((0.4, 0.7, 1)))
        payloads += chat.buttons.values()
        assert chat.messages
        assert chat.kinds.count("question") + chat.kinds.count("choice") <= 1
        for message in chat.messages:
            assert message.text.strip()
            assert "\n\n" not in message.text
            assert all(len(each["title"]) <= 20 and len(each["payload"]) == 11 for each in message.buttons)
        assert len(str(chat.state)) < 20_000
