"""A log that no patient's text can reach.

Libraries quote messages in their records and exceptions. So of a library's record only its place is
written, and of an exception only its kind, its known cause and its stack.
"""

import logging
import traceback

import structlog

from bot.faults import chain, diagnose

OWN_PACKAGES = ("actions", "bot", "index", "linker", "tutor")


class PrivateFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        own = record.name.partition(".")[0] in OWN_PACKAGES
        text = record.getMessage() if own else f"see {record.filename}, line {record.lineno}"
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {text}"
        error = record.exc_info[1] if record.exc_info else None
        return f"{line}: {diagnose(error) or _stacks(error)}" if error else line


def _stacks(error: BaseException) -> str:
    stacks = [
        f"{type(link).__name__}\n{''.join(traceback.format_tb(link.__traceback__))}" for link in chain(error)
    ]
    return "caused by ".join(stacks).rstrip()


def keep_logs_private() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(PrivateFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").setLevel(logging.ERROR)  # the old pins' deprecations
    structlog.configure(  # Rasa's second logger prints every message unless told otherwise
        wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
        logger_factory=structlog.stdlib.LoggerFactory(),
        processors=[structlog.stdlib.render_to_log_kwargs],
        cache_logger_on_first_use=True,
    )
