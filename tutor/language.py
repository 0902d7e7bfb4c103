"""Which language to read a message in, and which to reply in."""

from linker.language import detect_language
from tutor.conversation import Command, Conversation, Option
from tutor.cues import cues_for, plain_words
from tutor.exchange import Exchange
from tutor.reading import DOCUMENT_WORDS
from tutor.turn import Turn
from tutor.wording import chat_languages, say


def follow_language(conversation: Conversation, turn: Turn, text: str) -> str:
    """The text's language. Replies follow it, unless one was chosen or the text is pasted from elsewhere."""
    page_lang = turn.lang.lower().partition("-")[0]
    if page_lang in chat_languages() and page_lang != conversation.page_lang:
        conversation.lang = conversation.page_lang = page_lang
        conversation.lang_chosen = False
    lang = detect_language(text, conversation.lang) if text else conversation.lang
    pasted = turn.document or len(text.split()) > DOCUMENT_WORDS
    established = conversation.seen or conversation.page_lang
    if lang in chat_languages() and not conversation.lang_chosen and not (pasted and established):
        conversation.lang = lang
    return lang


def set_language(exchange: Exchange, command: Command) -> None:
    words = plain_words(exchange.text)
    named = [lang for word in words for lang in chat_languages() if word in cues_for(lang).language_names]
    # In "my English is poor, German please", the last one named is the one wanted.
    if lang := command.value or (named[-1] if named else ""):
        exchange.conversation.lang, exchange.conversation.lang_chosen = lang, True
        exchange.conversation.round = None
        exchange.notice("language.set")
        return
    options = [
        Option(label=say(lang, "language.name"), command=Command(request="set_language", value=lang))
        for lang in chat_languages()
    ]
    exchange.offer_choice(exchange.say("language.which"), options)
