import tomli

from tests.serving import ROOT


def test_installs_get_the_same_overrides_as_a_checkout():
    uv = tomli.loads((ROOT / "pyproject.toml").read_text())["tool"]["uv"]
    excluded = [f'{name} ; sys_platform == "never"' for name in uv["exclude-dependencies"]]
    assert (ROOT / "overrides.txt").read_text().splitlines()[1:] == excluded + uv["override-dependencies"]
