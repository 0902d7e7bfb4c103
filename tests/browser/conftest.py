"""Real Chromium, showing a clinic's page whose origin is not the Layterm server's."""

import shutil
import threading
from contextlib import ExitStack
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import DESKTOP, Visitor

PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def chromium():
    """Not for the whole session: Playwright holds this thread's event loop while it runs."""
    path = shutil.which("chromium")
    assert path, "The browser tests need `chromium` on PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def clinic(server, tmp_path):
    """Serves `tmp_path` under a policy that allows no inline script or style, and no third party."""

    class Pages(SimpleHTTPRequestHandler):
        def __init__(self, *args):
            super().__init__(*args, directory=tmp_path)

        def end_headers(self):
            policy = f"default-src 'none'; img-src data:; script-src {server.url}; connect-src {server.url}"
            self.send_header("Content-Security-Policy", policy)
            super().end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as site:
        threading.Thread(target=site.serve_forever, args=(0.01,)).start()
        yield f"http://localhost:{site.server_port}"
        site.shutdown()


@pytest.fixture
def visit(chromium, server, clinic, tmp_path):
    """visit(...) -> Visitor, on the clinic's page or at `url`. An uncaught script error fails the test."""
    errors = []
    with ExitStack() as contexts:

        def start(
            content="", attributes="", lang="en", url=None, before="", viewport=DESKTOP, **browser_options
        ):
            template = Template((Path(__file__).parent / "pages" / "clinic.html").read_text())
            html = template.substitute(content=content, attributes=attributes, lang=lang, server=server.url)
            (tmp_path / "index.html").write_text(html, encoding="utf-8")
            context = contexts.enter_context(chromium.new_context(viewport=viewport, **browser_options))
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(before)
            visitor = Visitor(context.new_page())
            visitor.page.on("pageerror", lambda error: errors.append(error))
            visitor.page.goto(url or clinic)
            return visitor

        yield start
    assert not errors
