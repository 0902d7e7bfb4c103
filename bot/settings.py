"""Rasa's four project files, and Layterm's settings in them."""

import os
import re
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import yaml
from pydantic import NonNegativeInt, PositiveInt, ValidationError, parse_obj_as

from index.errors import LaytermError
from index.home import Home
from index.review import Review
from tutor.settings import TutorSettings

Section = TypeVar("Section", "ServerSettings", TutorSettings)

_PACKAGED = Path(__file__).parent / "defaults"  # in a wheel; a checkout has the files at its root
DEFAULTS = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[1]
MIN_TOKEN_LENGTH = 16
ORIGIN = re.compile(r"\*|https?://[^/\sA-Z]+")
REPLACED_SECTIONS = {"tracker_store": "database_url", "lock_store": "redis_url"}


@dataclass(frozen=True)
class ServerSettings:
    allowed_origins: tuple[str, ...] = ()
    api_token: str = ""
    proxies: NonNegativeInt = 0
    redis_url: str = ""
    messages_per_minute: PositiveInt = 60
    requests_per_minute: PositiveInt = 600
    approved_only: bool = False

    def __post_init__(self) -> None:
        if 0 < len(self.api_token) < MIN_TOKEN_LENGTH:
            raise LaytermError(f"`api_token` needs at least {MIN_TOKEN_LENGTH} characters.")
        for origin in self.allowed_origins:
            if not ORIGIN.fullmatch(origin):
                raise LaytermError(
                    f"`allowed_origins` has {origin}. Write it like https://clinic.example: "
                    "in lower case, with no path or final slash."
                )


@dataclass(frozen=True)
class Settings:
    home: Home
    server: ServerSettings
    tutor: TutorSettings
    channels: dict[str, dict[str, Any]]  # credentials by channel name
    config_file: Path
    domain_file: Path

    @classmethod
    def load(cls) -> "Settings":
        home = Home.default()
        endpoints = project_file(home, "endpoints.yml")
        server, tutor = _layterm_section(endpoints)
        tutor = replace(tutor, wording=Review.load(home).replies())
        credentials = project_file(home, "credentials.yml")
        channels = {
            name: _mapping(given, f"{credentials}: `{name}`") for name, given in _read(credentials).items()
        }
        return cls(
            home, server, tutor, channels, project_file(home, "config.yml"), project_file(home, "domain.yml")
        )


def project_file(home: Home, name: str) -> Path:
    """The operator's copy, from LAYTERM_CONFIG or else the data folder, or the shipped file."""
    named = os.environ.get("LAYTERM_CONFIG")
    folder = Path(named).expanduser() if named else home.root
    if named and not folder.is_dir():
        raise LaytermError(f"The settings folder {folder} does not exist.")
    return folder / name if (folder / name).exists() else DEFAULTS / name


def _layterm_section(path: Path) -> tuple[ServerSettings, TutorSettings]:
    endpoints = _read(path)
    for section, setting in REPLACED_SECTIONS.items():
        if section in endpoints:
            raise LaytermError(
                f"{path}: Layterm has its own `{section}`. Set `{setting}` under `layterm:` instead."
            )
    if unknown := sorted(endpoints.keys() - {"action_endpoint", "layterm"}):
        raise LaytermError(
            f"{path}: `{unknown[0]}` is no section that Layterm reads. Settings go under `layterm:`."
        )
    given = _mapping(endpoints.get("layterm"), f"{path}: `layterm`")
    known = {field.name for kind in (ServerSettings, TutorSettings) for field in fields(kind)} - {"wording"}
    if unknown := sorted(given.keys() - known):
        raise LaytermError(
            f"{path}: there is no setting `{unknown[0]}`. There are: {', '.join(sorted(known))}."
        )
    return _fill(ServerSettings, given, path), _fill(TutorSettings, given, path)


def _fill(kind: type[Section], given: dict[str, Any], path: Path) -> Section:
    values = {}
    for name, hint in get_type_hints(kind).items():
        if given.get(name):
            try:
                values[name] = parse_obj_as(hint, given[name])
            except ValidationError as error:
                raise LaytermError(f"{path}: `{name}`: {error.errors()[0]['msg']}.") from None
    return kind(**values)


def _read(path: Path) -> dict[str, Any]:
    """Every scalar stays text, so that 000 and +4930123 stay telephone numbers."""
    try:
        content = yaml.load(path.read_bytes(), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:  # its own message would quote the line, which may hold a secret
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise LaytermError(f"{path}, line {line}: not valid YAML ({error.problem}).") from None
    except yaml.YAMLError:
        raise LaytermError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    return _expand(_mapping(content, str(path)), path)


def _mapping(value: Any, what: str) -> dict[str, Any]:
    if value and not isinstance(value, dict):
        raise LaytermError(f"{what} must hold `name: value` lines.")
    return value or {}


def _expand(value: Any, path: Path) -> Any:
    if isinstance(value, dict):
        return {key: _expand(inner, path) for key, inner in value.items()}
    if isinstance(value, list):
        return [_expand(inner, path) for inner in value]
    try:
        return re.sub(r"\$\{(\w+)\}", lambda name: os.environ[name[1]], value)
    except KeyError as error:
        raise LaytermError(f"{path} needs the environment variable {error.args[0]}.") from None
