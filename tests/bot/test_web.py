import socket

import psutil
import pytest

from bot.http.app import MAX_BODY_BYTES

PAGE = {"Origin": "http://localhost:8000"}
GUARDED = [("POST", "/webhooks/rest/webhook"), ("POST", "/api/link"), ("GET", "/metrics")]


@pytest.fixture
def visitor(server):
    session = server.http.post("/widget/session", json={}, headers=PAGE).json()["session"]
    return PAGE | {"Authorization": f"Bearer {session}"}


def kinds(server, visitor, text, **more):
    response = server.http.post("/widget/message", json={"text": text, **more}, headers=visitor)
    return {message["custom"]["kind"]: message["custom"] for message in response.json()["messages"]}


def test_one_loopback_port_is_open(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [(s.laddr.ip, s.laddr.port) for s in sockets if s.status == "LISTEN"] == [
        ("127.0.0.1", server.http.base_url.port)
    ]
    assert server.http.get("/health").status_code == 200


@pytest.mark.parametrize(("method", "route"), GUARDED)
@pytest.mark.parametrize(
    "header",
    [("X-Forwarded-For", "127.0.0.1"), ("Forwarded", "for=::1"), ("Host", "clinic.example"), *PAGE.items()],
)
def test_a_proxied_or_browser_request_is_not_local(server, method, route, header):
    assert server.http.request(method, route, json={}, headers=[header]).status_code == 401


def test_a_proxy_that_adds_no_header_is_not_local(server):
    with socket.create_connection(("127.0.0.1", server.http.base_url.port)) as connection:
        connection.sendall(b"GET /metrics HTTP/1.0\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n")
        assert b" 401 " in connection.recv(100)


def test_plain_text_is_not_processed(server):
    response = server.http.post("/api/link", content='{"text": "hi"}', headers={"Content-Type": "text/plain"})
    assert response.status_code == 415


def test_the_api_links_as_the_library_does(server, linker):
    text = "😟 I have tinnitus"
    assert server.http.post("/api/link", json={"text": text}).json() == linker.link(text).to_json()
    assert "200,000" in server.http.post("/api/link", json={"text": "a" * 200_001}).json()["error"]


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", ""])
def test_other_origins_get_no_session(server, origin):
    response = server.http.post("/widget/session", json={}, headers={"Origin": origin})
    assert response.status_code == 403
    assert "access-control-allow-origin" not in response.headers


def test_the_servers_own_page_is_allowed_unless_under_an_unlisted_name(server):
    assert server.http.post("/widget/session", json={}, headers={"Origin": server.url}).status_code == 200
    renamed = {"Origin": "http://elsewhere.example", "Host": "elsewhere.example"}
    assert server.http.post("/widget/session", json={}, headers=renamed).status_code == 403


def test_an_allowed_page_passes_the_preflight(server):
    response = server.http.options("/widget/message", headers=PAGE)
    assert (response.status_code, response.headers["access-control-allow-origin"]) == (204, PAGE["Origin"])


@pytest.mark.parametrize("change", [{"Origin": "http://localhost:9000"}, {"Authorization": "Bearer made.up"}])
@pytest.mark.parametrize("route", ["/widget/message", "/widget/link"])
def test_a_session_works_only_as_issued(server, visitor, change, route):
    response = server.http.post(route, json={}, headers=visitor | change)
    assert response.status_code == 401
    assert response.headers["access-control-allow-origin"]  # or the widget could not see why


def test_a_page_can_read_that_its_body_is_too_large(server, visitor):
    response = server.http.post("/widget/message", content=b" " * (MAX_BODY_BYTES + 1), headers=visitor)
    assert (response.status_code, response.headers["access-control-allow-origin"]) == (413, PAGE["Origin"])


def test_a_session_keeps_its_words_from_other_channels(server, visitor):
    kinds(server, visitor, "what is tinnitus?")
    assert "tinnitus" in str(kinds(server, visitor, "my words")["words"])
    visitor_id = visitor["Authorization"].split()[1].partition(".")[0]
    for sender in (visitor_id, f"widget:{visitor_id}"):
        assert "tinnitus" not in server.say(sender, "my words").text


def test_a_retried_answer_is_graded_once(server, visitor):
    kinds(server, visitor, "what is tinnitus?")
    kinds(server, visitor, "quiz me")
    graded = kinds(server, visitor, "1", id="answer")
    assert "feedback" in graded
    assert kinds(server, visitor, "1", id="answer") == graded


def test_the_annotator_gets_one_result_for_each_text(server, visitor):
    response = server.http.post(
        "/widget/link", json={"texts": ["Good day.", "I have tinnitus"]}, headers=visitor
    )
    assert [len(result["mentions"]) for result in response.json()["results"]] == [0, 1]


def test_files_are_packed_cached_and_locked_down(server):
    script = server.http.get("/widget.js")
    assert (script.headers["content-encoding"], "javascript" in script.headers["content-type"]) == (
        "gzip",
        True,
    )
    assert server.http.get("/widget.js", headers={"If-None-Match": script.headers["etag"]}).status_code == 304
    assert "default-src 'none'" in server.http.get("/").headers["content-security-policy"]
    assert server.http.get("/settings.py").status_code == 404
