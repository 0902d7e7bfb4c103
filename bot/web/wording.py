"""The widget's wording: data/LANG/widget.yml, and the sentences that it shares with the tutor."""

from typing import Any

from data import DATA
from tutor.documents.wording import template
from tutor.settings import TutorSettings
from tutor.urgent import emergency_pointer
from tutor.wording import DEFAULT_LANGUAGE, chat_languages, language_file

_FROM_REPLIES = {
    "button": ("my_words", "my_progress"),
    "lead": ("misspelt",),
    "lesson": ("source", "name_only", "technical", "english"),
    "quiz": ("level",),
    "text_says": ("absent", "possible", "past", "other_person", "hypothetical"),
}
_FROM_DOCUMENTS = ("other_meanings", "broader")


def widget_languages() -> list[str]:
    """English first."""
    found = (path.parent.name for path in DATA.glob("*/widget.yml"))
    return sorted(found, key=lambda lang: (lang != DEFAULT_LANGUAGE, lang))


def widget_wording(lang: str, settings: TutorSettings) -> dict[str, Any]:
    spoken = lang if lang in chat_languages() else DEFAULT_LANGUAGE
    replies = language_file(spoken, "replies")
    shared = {name: replies[section][name] for section, names in _FROM_REPLIES.items() for name in names}
    shared |= {name: template(lang, f"term.{name}") for name in _FROM_DOCUMENTS}
    return shared | language_file(lang, "widget")["widget"] | {"pointer": emergency_pointer(spoken, settings)}
