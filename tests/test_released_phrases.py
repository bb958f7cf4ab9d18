"""Configs and themes that were written for the release still open."""

from pathlib import Path

from support import ROOT, make


def test_a_config_may_set_every_released_phrase():
    keys = (ROOT / "tests/samples/phrase-keys.txt").read_text().split()
    own = {key: f"Own {n}." for n, key in enumerate(keys)}
    own["cookies.contents"] = "Box: {cards}, {players} and {tokens}."
    lines = (f'{key} = "{phrase}"' for key, phrase in own.items())
    Path("mine.toml").write_text("\n".join(["[text.en]", *lines]))
    few = "--cards", 4, "--level", "starter", "--only", "rules", "--seed", 1
    printed = make("cookies", "--config", "mine.toml", *few).text()
    assert own["cookies.scoop_rule"] in printed
    assert "Box: 4 × Own" in printed
    assert "{" not in printed
