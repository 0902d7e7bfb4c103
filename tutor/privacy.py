"""Say what is kept, and let the learner refuse or erase it."""

from tutor.conversation import Command
from tutor.exchange import Exchange
from tutor.reply import lines


def privacy(exchange: Exchange, _: Command) -> None:
    _tell(exchange, "kept")
    exchange.suggest("forget_me", "dont_remember")


def first_use(exchange: Exchange) -> None:
    """Once, ahead of any question that ends the reply."""
    if not exchange.conversation.told_what_is_kept:
        asking = bool(exchange.messages[-1].buttons)
        _tell(exchange, "first_use")
        if asking:
            exchange.messages.insert(-1, exchange.messages.pop())


def forget_me(exchange: Exchange, _: Command) -> None:
    conversation = exchange.conversation
    conversation.round = None
    conversation.on_yes, conversation.on_no = Command(request="erase"), Command(request="keep")
    buttons = [exchange.button("erase"), exchange.button("keep")]
    exchange.send("notice", exchange.say("privacy.confirm"), buttons, topic="confirm")


def erase(exchange: Exchange, _: Command) -> None:
    exchange.notebook.erase()
    exchange.notice("privacy.forgotten")


def keep(exchange: Exchange, _: Command) -> None:
    exchange.notice("privacy.not_erased")


def set_remembered(exchange: Exchange, command: Command) -> None:
    if exchange.turn.group:
        exchange.notice("words.group")
        return
    remembered = command.request == "remember_me"
    exchange.notebook.set_remembered(remembered)
    exchange.conversation.round = None  # its question may quote the learner
    exchange.conversation.told_what_is_kept = True
    exchange.notice("privacy.remembering" if remembered else "privacy.not_remembering")


def _tell(exchange: Exchange, topic: str) -> None:
    kept = exchange.say(f"privacy.{topic}", days=exchange.settings.retention_days)
    reports = exchange.say("privacy.reports") if exchange.settings.collect_reports else ""
    exchange.send("notice", lines(kept, reports), topic=topic)
    exchange.conversation.told_what_is_kept = True
