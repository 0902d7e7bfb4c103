import subprocess
import sys

from tests.serving import ROOT

LIBRARIES_THAT_QUOTE = """
import logging, sys, warnings, structlog
from bot.logs import keep_logs_private
keep_logs_private()
text = sys.argv[1]
logging.getLogger("rasa").error(f"Cannot parse {text}")
structlog.get_logger().debug("parse", text=text)
structlog.get_logger().error("parse", text=text)
warnings.warn(text)
try:
    int(text)
except ValueError:
    logging.getLogger("bot").exception("A turn failed")
"""


def test_neither_libraries_nor_exceptions_can_quote_a_patient():
    command = [sys.executable, "-c", LIBRARIES_THAT_QUOTE, "Quillfeather"]
    log = subprocess.check_output(command, cwd=ROOT, stderr=subprocess.STDOUT, text=True)
    assert "A turn failed: ValueError" in log
    assert log.count(" ERROR ") == 3
    assert "Quillfeather" not in log


def test_the_server_logs_no_message_however_malformed(server):
    for text in ("I am Quillfeather", '/Quillfeather{"Quillfeather', "Quillfeather " * 2_000):
        server.say("Quillfeather", text)
    server.http.post(
        "/api/link?Quillfeather", content="Quillfeather", headers={"Content-Type": "application/json"}
    )
    assert "Quillfeather" not in server.log()
