"""The manual's links lead somewhere, and its examples run."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest

from tests.serving import ROOT, environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text() for page in PAGES).replace("\\\n", " ")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_python_examples(index_folder, monkeypatch):
    monkeypatch.setenv("LAYTERM_INDEX", str(index_folder))
    examples = doctest.DocTestParser().get_doctest(TEXT, {}, "the manual", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


@pytest.mark.parametrize(
    "command", re.findall(r'^\$ layterm ((?:explain|link|normalize) ".*)', TEXT, re.MULTILINE)
)
def test_command_examples(command, index_folder, tmp_path):
    arguments = [sys.executable, "-m", "bot", *shlex.split(command, comments=True)]
    assert subprocess.check_output(arguments, cwd=ROOT, env=environment(tmp_path, index_folder)).strip()


@pytest.mark.parametrize(
    ("path", "body"), re.findall(r"^\$ curl -s localhost:5005(\S+) .* -d '(.*)'", TEXT, re.MULTILINE)
)
def test_http_examples(server, path, body):
    response = server.http.post(path, content=body, headers={"Content-Type": "application/json"})
    assert "xerostomia" in response.raise_for_status().text
