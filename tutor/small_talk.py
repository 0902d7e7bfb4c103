"""Greetings, and questions about the tutor itself."""

from tutor import privacy
from tutor.conversation import Command
from tutor.exchange import Exchange
from tutor.reply import lines
from tutor.urgent import emergency_pointer


def greet(exchange: Exchange, _: Command) -> None:
    exchange.notice("chat.hello_again" if exchange.conversation.seen else "chat.greeting")
    if exchange.notebook.is_new:
        privacy.first_use(exchange)
    exchange.suggest("help", *([] if exchange.conversation.gentle else ["topics"]))


def help_(exchange: Exchange, _: Command) -> None:
    text = lines(exchange.say("chat.help"), emergency_pointer(exchange.lang, exchange.settings))
    exchange.send("notice", text, topic="help")


def goodbye(exchange: Exchange, _: Command) -> None:
    exchange.conversation.round = None
    exchange.notice("chat.goodbye")


def fixed_reply(exchange: Exchange, command: Command) -> None:
    exchange.notice(f"chat.{command.request}")


def okay(exchange: Exchange, _: Command) -> None:
    exchange.notice("chat.okay")


def sources(exchange: Exchange, _: Command) -> None:
    credits = (
        exchange.say("chat.source", title=source.title, version=source.version, licence=source.licence)
        for source in exchange.linker.store.sources()
    )
    exchange.send("notice", lines(exchange.say("chat.sources"), *credits), topic="sources")
