"""Join the widget's modules, styles and wording into the one script that a page embeds."""

import json
import re
from graphlib import TopologicalSorter
from pathlib import Path

from bot.web.wording import widget_languages, widget_wording
from index.tables import languages
from tutor.mastery import TOP_LEVEL
from tutor.settings import TutorSettings

WEB = Path(__file__).parent
_IMPORT = re.compile(r'^import \{[^}]+\} from "\./(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_INDENT = re.compile(r"^ +", re.MULTILINE)
_SERVED = "served.js"  # no file: its exports are the values below


def widget_script(settings: TutorSettings) -> str:
    """The modules end up in one scope, so their top-level names must differ."""
    served = {
        "STYLES": _styles("base", "panel", "messages", "card", "sheet"),
        "PAGE_STYLES": _styles("page"),
        "WORDING": {lang: widget_wording(lang, settings) for lang in widget_languages()},
        "SERVER_LANGUAGES": languages(),
        "TOP_LEVEL": TOP_LEVEL,
    }
    modules = {path.name: _read(path) for path in sorted((WEB / "widget").glob("*.js"))}
    modules[_SERVED] = "".join(
        f"const {name} = {json.dumps(value, ensure_ascii=False)};\n" for name, value in served.items()
    )
    order = TopologicalSorter({name: _IMPORT.findall(source) for name, source in modules.items()})
    body = "".join(_EXPORT.sub("", _IMPORT.sub("", modules[name])) for name in order.static_order())
    return f'(() => {{\n"use strict";\n{body}}})();\n'


def _styles(*names: str) -> str:
    return "".join(_read(WEB / "styles" / f"{name}.css") for name in names).replace("\n", "")


def _read(path: Path) -> str:
    return _INDENT.sub("", path.read_text(encoding="utf-8"))
