"""Two published replicas on PostgreSQL and Redis. The last test kills one."""

from contextlib import contextmanager

import pytest
import sqlalchemy

TOKEN = "a-token-for-these-tests"
PAGE = {"Origin": "https://clinic.example"}
EMERGENCY = "I have crushing chest pain and can't breathe"


@pytest.fixture(scope="module")
def replicas(start_server, postgres, redis_server):
    settings = {
        "database_url": postgres.url,
        "redis_url": redis_server.url,
        "api_token": TOKEN,
        "allowed_origins": [PAGE["Origin"]],
        "proxies": 1,
        "emergency_number": "000",
        "messages_per_minute": 12,
        "requests_per_minute": 3,
    }
    both = [start_server(settings), start_server(settings)]
    yield both
    for replica in both:
        replica.stop()


@contextmanager
def stopped(service):
    service.stop()
    try:
        yield
    finally:
        service.start()


@pytest.mark.parametrize(("token", "status"), [("", 401), ("wrong", 401), (TOKEN, 200)])
def test_once_published_even_loopback_needs_the_token(replicas, token, status):
    headers = {"Authorization": f"Bearer {token}".strip()}
    assert replicas[0].http.post("/api/link", json={"text": "hi"}, headers=headers).status_code == status


def test_replicas_share_a_senders_rate_and_still_point_to_help(replicas, sender):
    for turn in range(12):
        assert replicas[turn % 2].say(sender, "hello").payloads[0]["topic"] != "too_fast"
    refused = replicas[0].say(sender, EMERGENCY)
    assert (refused.kinds[0], refused.payload("notice")["topic"]) == ("urgent", "too_fast")


def test_sessions_cross_replicas_and_the_rate_follows_the_proxys_word(replicas):
    def link(forwarded):
        session = replicas[0].http.post("/widget/session", json={}, headers=PAGE).json()["session"]
        headers = PAGE | {"Authorization": f"Bearer {session}", "X-Forwarded-For": forwarded}
        return replicas[1].http.post("/widget/link", json={"texts": []}, headers=headers).status_code

    assert [link(f"192.0.2.{claimed}, 198.51.100.1") for claimed in range(4)] == [200, 200, 200, 429]
    assert [link(f"2001:db8::{host}") for host in range(4)] == [200, 200, 200, 429]


@pytest.mark.parametrize(
    ("service", "cause"), [("postgres", "database does not"), ("redis_server", "Redis does not")]
)
def test_an_outage_points_to_help_and_passes(replicas, sender, request, service, cause):
    replica = replicas[0]
    replica.say(sender, "what is tinnitus?")
    replica.say(sender, "quiz me")
    with stopped(request.getfixturevalue(service)):
        assert replica.say(sender, "1").payload("notice")["topic"] == "unavailable"
        emergency = replica.say(sender, EMERGENCY)
    assert (emergency.kinds[0], "000" in emergency.text) == ("urgent", True)
    assert cause in replica.log()
    assert "feedback" in replica.say(sender, "1").kinds


def test_a_failing_action_logs_no_patient_text(replicas, postgres, sender):
    """PostgreSQL's error quotes the row that it refuses, with the patient's phrase in it."""
    database = sqlalchemy.create_engine(postgres.url, isolation_level="AUTOCOMMIT").connect()
    database.exec_driver_sql("ALTER TABLE words ADD CONSTRAINT broken CHECK (false) NOT VALID")
    failed = replicas[0].say(sender, "I have a dry mouth")
    database.exec_driver_sql("ALTER TABLE words DROP CONSTRAINT broken")
    database.close()
    assert failed.payload("notice")["topic"] == "unavailable"
    assert "CheckViolation" in replicas[0].log()
    assert "mouth" not in replicas[0].log()
    assert "xerostomia" not in replicas[0].log()


def test_a_quiz_goes_on_when_its_replica_is_killed(replicas, sender):
    first, second = replicas
    first.say(sender, "what is tinnitus?")
    assert "explanation" in second.say(sender, "what is xerostomia?").kinds, second.log()
    second.say(sender, "quiz me")
    answered = first.say(sender, "1")
    first.process.kill()
    first.process.wait()
    graded = second.say(sender, answered.payload("question")["options"][0]["payload"])
    taught = {turn.payload("feedback")["concept"]["term"] for turn in (answered, graded)}
    assert taught == {"tinnitus", "xerostomia"}
