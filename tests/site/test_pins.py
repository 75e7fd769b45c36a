"""What the site bundles is pinned, and is what the package asks for. These need no built site."""

import json
import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def test_each_dependency_but_the_command_lines_is_pinned_within_its_range():
    pins = dict(line.split("==") for line in read("web/requirements.txt").splitlines() if line[0] != "#")
    needed = map(Requirement, tomllib.loads(read("pyproject.toml"))["project"]["dependencies"])
    unmet = [each.name for each in needed if each.name not in pins or pins[each.name] not in each.specifier]
    assert unmet == ["typer"]


def test_scripts_are_pinned_and_tied_to_no_registry():
    package = json.loads(read("web/package.json"))
    versions = package["dependencies"] | package["devDependencies"]
    assert [name for name, version in versions.items() if not re.fullmatch(r"[\d.]+", version)] == []
    assert '"resolved"' not in read("web/package-lock.json")
