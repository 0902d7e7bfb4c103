"""Offer the Wikipedia sync at the first `serve` in a terminal, and run it beside the server."""

import atexit
import os
import subprocess
import sys
import threading
from pathlib import Path

from bot.commands.sync import CONTACT
from index.added import AddedSources
from index.home import Home

_OFFER = """\
Layterm can add Wikipedia's explanations. It downloads them in bulk, in the background,
so nothing that a patient writes is ever sent. Wikimedia requires a way to reach you."""
_LATER = "layterm sync wikipedia --contact ADDRESS"


def offer_wikipedia(home: Home) -> None:
    """Asks once. The answer is kept until the sync ends, so that the next start resumes it."""
    if not (answer := _answer_file(home)):
        return
    if any(source.key == "wikipedia" for source in AddedSources(home).sources()):
        answer.write_text("")
    elif not answer.exists() and not _is_background_job():
        answer.write_text(_ask())


def sync_if_accepted(home: Home) -> None:
    answer = _answer_file(home)
    if answer and answer.exists() and (contact := answer.read_text()):
        _start(contact, answer)


def _answer_file(home: Home) -> Path | None:
    """None where nothing is offered."""
    is_at_terminal = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    return home.folder("sync") / "wikipedia-offer.txt" if is_at_terminal and not home.fixed_index else None


def _is_background_job() -> bool:
    """After `serve &`, reading the terminal would suspend the server."""
    try:
        return os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp()
    except OSError:  # no job control
        return False


def _ask() -> str:
    print(_OFFER)
    while True:
        try:
            contact = input("Your email address or web page (Enter to skip): ").strip()
        except EOFError:
            contact = ""
        if not contact:
            print(f"Skipped. To do it later: {_LATER}")
        if not contact or CONTACT.fullmatch(contact):
            return contact


def _start(contact: str, answer: Path) -> None:
    log = answer.with_name("wikipedia.log")
    with log.open("w") as output:
        command = [sys.executable, "-m", "bot", "sync", "wikipedia", f"--contact={contact}"]
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    os.setpriority(os.PRIO_PROCESS, process.pid, 10)  # patients' turns come first
    atexit.register(process.terminate)
    print("Syncing Wikipedia in the background. If you stop the server, its next start resumes.", flush=True)

    def report() -> None:
        if process.wait() == 0:
            answer.write_text("")
            print("Wikipedia is synced. Restart the server to use it.", flush=True)
        else:
            print(f"The Wikipedia sync stopped; {log} says why. The next start resumes it.", flush=True)

    threading.Thread(target=report, daemon=True).start()
