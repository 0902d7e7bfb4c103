GERMAN = "Was bedeutet eigentlich das Wort Tachykardie?"


def lang(chat):
    return chat.messages[0].custom["lang"]


def test_the_language_is_detected_and_kept_over_short_turns(chat):
    assert lang(chat.say(GERMAN, "ask_meaning")) == "de"
    assert lang(chat.say("ok", "affirm")) == "de"
    assert lang(chat.say("And what is the meaning of the word edema?", "ask_meaning")) == "en"


def test_a_chosen_language_holds(chat):
    assert lang(chat.say("German please", "set_language")) == "de"
    assert lang(chat.say("And what is the meaning of the word edema?", "ask_meaning")) == "de"


def test_the_page_sets_the_language(chat):
    assert lang(chat.say("#start", lang="de-AT")) == "de"


def test_progress_is_kept_by_concept(chat):
    chat.say("what is tachycardia").say(GERMAN, "ask_meaning")
    assert list(chat.words()) == ["tachycardia"]


def test_an_english_definition_is_labelled(chat):
    card = chat.say("arachnodactyly", "ask_meaning", lang="de").payload("explanation")
    assert card["explanation"]["lang"] == "en"
    assert "Englisch" in card["note"]


def test_an_unsupported_language_is_refused_with_the_emergency_pointer(chat):
    chat.say(
        "Bonjour, je voudrais savoir ce que veut dire ce mot dans la lettre de mon médecin", "ask_meaning"
    )
    assert chat.topics == ["language"]
    assert "emergency" in chat.text
