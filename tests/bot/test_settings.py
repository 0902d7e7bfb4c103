import pytest

from bot.settings import DEFAULTS, ServerSettings, Settings
from index.errors import LaytermError
from tutor.settings import TutorSettings


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setenv("LAYTERM_HOME", str(tmp_path))
    monkeypatch.delenv("LAYTERM_CONFIG", raising=False)

    def load(text, name="endpoints.yml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return Settings.load()

    return load


def test_an_operators_copy_replaces_that_file_only(load, tmp_path):
    settings = load("recipe: default.v1", "config.yml")
    assert (settings.config_file, settings.domain_file) == (tmp_path / "config.yml", DEFAULTS / "domain.yml")
    assert (settings.server, settings.tutor, settings.channels) == (
        ServerSettings(),
        TutorSettings(),
        {"rest": {}},
    )


@pytest.mark.parametrize("number", ["000", "0800", "+4930123", "112"])
def test_a_telephone_number_stays_as_written(load, number):
    assert load(f"layterm:\n  emergency_number: {number}").tutor.emergency_number == number


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_values_get_their_types(load, monkeypatch, encoding):
    monkeypatch.setenv("TOKEN", "sixteen: #letters")
    text = "layterm:\r\n  proxies: 2\r\n  collect_reports: false\r\n  api_token: ${TOKEN}\r\n"
    settings = load(text, encoding=encoding)
    assert (settings.server.proxies, settings.server.api_token) == (2, "sixteen: #letters")
    assert settings.tutor.collect_reports is False


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("layterm:\n  emergency_numbr: 112", "no setting `emergency_numbr`"),
        ("emergency_number: 112", "Settings go under `layterm:`"),
        ("layterm:\n  proxies: many", "`proxies`: value is not a valid integer"),
        ("layterm:\n  messages_per_minute: 0", "greater than 0"),
        ("layterm:\n  api_token: short", "at least 16"),
        ("layterm:\n  api_token: ${NOT_SET_ANYWHERE}", "environment variable NOT_SET_ANYWHERE"),
        ("layterm:\n  allowed_origins: [https://clinic.example/]", "final slash"),
        ("layterm:\n\tproxies: 1", "line 2"),
        ("layterm: [1]", "name: value"),
        ("tracker_store:\n  type: SQL", "Set `database_url`"),
    ],
)
def test_a_mistake_is_named(load, text, message):
    with pytest.raises(LaytermError, match=message):
        load(text)
