import pytest

from linker.documents.reader import MAX_BYTES
from tests.files import REPORT, pdf

PAGE = {"Origin": "http://localhost:8000"}


@pytest.fixture
def visitor(server):
    session = server.http.post("/widget/session", json={}, headers=PAGE).json()["session"]
    return {**PAGE, "Authorization": f"Bearer {session}"}


def test_an_upload_is_explained_and_starts_a_lesson(server, visitor):
    reply = server.http.post(
        "/widget/document?name=a.pdf&lang=en", content=pdf(REPORT), headers=visitor
    ).json()
    assert reply["text"] == REPORT
    notes = {REPORT[mention["start"] : mention["end"]]: mention["note"] for mention in reply["mentions"]}
    assert "not found" in notes["malignancy"]
    assert notes["hepatomegaly"] == ""
    assert reply["groups"][0]["terms"][0]["term"] == "hepatomegaly"
    assert "not found" in "".join(message["text"] for message in reply["messages"])
    assert "hepatomegaly" not in server.log()


def test_a_file_may_be_larger_than_other_bodies(server):
    reply = server.http.post("/api/document", content=pdf(REPORT) + b"\n" * 4_000_000).json()
    assert reply.keys() == {"lang", "text", "notes", "mentions", "groups"}


def test_refusals_reach_the_page(server, visitor):
    for body, status, cause in (
        (pdf("x", password="y"), 400, "password"),
        (bytes(MAX_BYTES + 1), 413, "size"),
    ):
        response = server.http.post("/widget/document", content=body, headers=visitor)
        assert (response.status_code, response.headers["access-control-allow-origin"]) == (
            status,
            PAGE["Origin"],
        )
        assert cause in response.json()["error"]


@pytest.mark.parametrize("route", ["/widget/document", "/api/document", "/api/normalize"])
def test_the_routes_are_guarded(server, route):
    assert server.http.post(route, json={"query": "gout"}, headers=PAGE).status_code == 401


def test_a_query_is_normalized(server):
    assert server.http.post("/api/normalize", json={"query": "diarhea"}).json()["normalized"] == "diarrhea"
    assert server.http.post("/api/normalize", json={}).status_code == 400
