"""Difficulty levels. In: a name, a dial number or a TOML file. Out: a `Level`."""
