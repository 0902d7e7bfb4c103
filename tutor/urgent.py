"""Pointers to emergency and crisis help."""

from tutor.reply import Message, lines
from tutor.settings import TutorSettings
from tutor.wording import DEFAULT_LANGUAGE, chat_languages, say


def urgent_message(reason: str, lang: str, settings: TutorSettings, doubtful: bool = False) -> Message:
    lang = lang if lang in chat_languages() else DEFAULT_LANGUAGE
    helpline = {"crisis": settings.crisis_number, "poison": settings.poison_number}.get(reason, "")
    text = lines(
        say(
            lang,
            f"urgent.{'doubtful' if doubtful else reason}",
            settings,
            number=emergency_number(lang, settings),
        ),
        say(lang, f"urgent.{reason}_line", settings, number=helpline) if helpline else "",
        say(lang, "urgent.any_crisis_line", settings) if reason == "crisis" and not helpline else "",
        say(lang, "urgent.unread", settings),
    )
    numbers = [str(number) for number in (settings.emergency_number, helpline) if number]
    return Message(text, custom={"kind": "urgent", "lang": lang, "reason": reason, "numbers": numbers})


def emergency_pointer(lang: str, settings: TutorSettings) -> str:
    return say(lang, "urgent.pointer", settings, number=emergency_number(lang, settings))


def emergency_number(lang: str, settings: TutorSettings) -> str:
    return settings.emergency_number or say(lang, "urgent.local_number", settings)
