def test_more_gives_each_passage_once_then_says_so(chat):
    seen = [chat.say("what is asthma", "ask_meaning").payload("explanation")["explanation"]]
    while "explanation" in chat.say("tell me more", "more").kinds:
        card = chat.payload("explanation")
        assert card["explanation"] not in seen
        assert ("technical definition" in card["note"]) == card["explanation"]["technical"]
        seen.append(card["explanation"])
    assert len(seen) > 1
    assert chat.topics == ["no_more"]


def test_follow_ups_use_the_last_term_or_a_named_one(chat):
    chat.say("what is xerostomia", "ask_meaning")
    assert "zeer-oh" in chat.say("how do you say it", "pronounce").text
    assert "made-up sentence with xerostomia" in chat.say("an example", "example").text
    assert "dry mouth" in chat.say("simpler", "simpler").text
    assert "mouth" in str(chat.say("break it down", "word_parts").payload("explanation")["parts"])
    assert "You say pruritus" in chat.say("how do you say pruritus", "pronounce").text


def test_an_unknown_word_is_not_taken_for_the_last_term(chat):
    chat.say("what is xerostomia", "ask_meaning")
    assert chat.say("how do you say zorvatinib", "pronounce").topics == ["unknown_word"]
    assert chat.say("what causes it", "ask_about").topics == ["which_word"]


def test_one_word_part(chat):
    chat.say("what is xerostomia", "ask_meaning")
    for request in ("word_parts", "ask_meaning"):
        assert chat.say("what does -itis mean?", request).topics == ["one_part"]


def test_the_second_one(chat):
    chat.say("tachycardia and pruritus and edema", "describe")
    assert "You say pruritus" in chat.say("how do I say the second one", "pronounce").text
    assert chat.say("the first one", "choose").taught == ["tachycardia"]


def test_compares_two_terms(chat):
    chat.say("what is the difference between tachycardia and bradycardia?", "compare")
    assert chat.taught == ["tachycardia", "bradycardia"]
    assert chat.say("how is that different from edema", "compare").taught == ["edema", "bradycardia"]
    assert "same thing" in chat.say("is xerostomia the same as dry mouth", "compare").text


def test_a_general_question_gets_a_source_or_an_admission(chat):
    chat.say("what is xerostomia", "ask_meaning")
    chat.say("who discovered it?", "ask_about")
    assert chat.payload("limit")["reason"] == "nothing"
    chat.say("what is chickenpox", "ask_meaning")
    card = chat.say("what causes it?", "ask_about").payload("explanation")
    assert "virus" in card["explanation"]["text"].lower()
    assert "your own case" in card["lead"]


def test_not_what_i_meant_drops_the_term_and_offers_the_others(chat):
    chat.say("what is MS", "ask_meaning").say("1", "choose")
    wrong = chat.taught[0]
    labels = [
        option["label"].lower() for option in chat.press("Not what I meant").payload("choice")["options"]
    ]
    assert chat.words() == {}
    assert not any(label.startswith(wrong.lower()) for label in labels)
    assert chat.say("1", "choose").taught == list(chat.words())


def test_not_what_i_meant_asks_which_of_several(chat):
    chat.say("tachycardia and edema", "describe").say("not what I meant", "not_meant").say("2", "choose")
    assert list(chat.words()) == ["tachycardia"]
