"""Usage: FORMAT MAX_CHARACTERS OCR_LANGUAGE... Reads a file on standard input, and writes JSON."""

import json
import resource
import sys
from contextlib import suppress
from dataclasses import asdict
from importlib import import_module

from .limits import MAX_CPU_SECONDS, MAX_MEMORY_MEGABYTES, Unreadable


def main(name: str, max_characters: str, *ocr_languages: str) -> dict[str, object]:
    for kind, limit in (
        (resource.RLIMIT_CPU, MAX_CPU_SECONDS),
        (resource.RLIMIT_AS, MAX_MEMORY_MEGABYTES * 2**20),
        (resource.RLIMIT_CORE, 0),  # a core dump would keep the file
    ):
        with suppress(ValueError):  # already lower, or not enforced on this system
            resource.setrlimit(kind, (limit, limit))
    reader = import_module(f".{name}", __package__)
    try:
        document = reader.read(sys.stdin.buffer.read(), ocr_languages)
    except Unreadable as error:
        return {"unreadable": error.args}
    except (MemoryError, RecursionError):
        return {"unreadable": ["too_complex"]}
    except Exception:  # a parser fails in any way at all on a broken file
        return {"unreadable": ["damaged"]}
    return {**asdict(document), "text": document.text.strip()[: int(max_characters) + 1]}


json.dump(main(*sys.argv[1:]), sys.stdout)
