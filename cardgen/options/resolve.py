"""Turn what a user gave into a request. Flags beat --config, which beats the user's own file."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cardgen import values
from cardgen.errors import Fix, InputError, Note, suggest, unused
from cardgen.model.binding import BOOKLETS
from cardgen.options.config_file import read_config
from cardgen.options.definitions import COMMANDS, OF_THE_RUN, OPTIONS, options_taken
from cardgen.options.list_choices import with_lists
from cardgen.resources import user_config
from cardgen.settings import Request


def resolve(command: str, flags: Mapping[str, object], kind: str = "", **arguments: Any) -> Request:
    """Parse a command's options, and fill the settings of what it makes.

    `kind` names one of a command's several products. `arguments` are settings that have no option,
    such as the PDF to reprint.
    """
    given = _parsed(command, flags)
    if path := given.get("config"):
        given = read_config(path, command) | given
    own = user_config()
    from_user_config = read_config(own, command) if os.path.isfile(own) else {}  # noqa: PTH113
    if (from_user_config | given).get("edition") == "pocket":
        from_user_config.pop("sides", None)  # it is one-sided, whatever the printer can do
    name = _product(command, kind, from_user_config | given)
    settings = COMMANDS[command][name]
    if "printer" in settings.field_names():  # a reprint weighs these against its record
        arguments["printer"] = {
            key: from_user_config.pop(key) for key in from_user_config.keys() - OF_THE_RUN
        }
    chosen = with_lists(from_user_config | given)
    if chosen.get("sides") in BOOKLETS and command != "book":
        raise InputError("Only a book is printed as a booklet.", "sides", Fix("Change {sides}."))
    notes = list(_options_not_taken(command, name, given))
    if isinstance(folder := chosen.get("lang"), Path) and "lang" in settings.field_names():
        from cardgen.inputs.language import read_language

        chosen["lang"], chosen["translation"] = read_language(folder, notes)
    own_values = {key: chosen[key] for key in settings.field_names() & chosen.keys()}
    run = {key: chosen[key] for key in OF_THE_RUN if key in chosen and key != "config"}
    return Request(
        name, settings(**own_values, **arguments), notes=(*notes,), given=frozenset(given), **run
    )


def _parsed(command: str, flags: Mapping[str, object]) -> dict[str, Any]:
    """Parse the options that were given, and refuse any that the command does not take."""
    found = {}
    for name, value in flags.items():
        if value is None:
            continue
        if name not in OPTIONS:
            raise InputError(f"Unknown option '{name}'.", fix=suggest(name, OPTIONS))
        if command not in OPTIONS[name].commands:
            raise _wrong_command(command, name)
        try:
            found[name] = OPTIONS[name].parse(value)
        except InputError as error:
            raise error.of(name) from None
    return found


def _wrong_command(command: str, name: str) -> InputError:
    """Return the error for an option that belongs to other commands."""
    option = OPTIONS[name]
    if command in ("reprint", "export") and (
        option.group in ("Deck", "Look", "Questions") or name == "seed"
    ):
        cause = f"That would change the cards, and {command} keeps them as recorded."
        return InputError(cause, name, Fix(f"Leave out {{{name}}}, or make a new deck."))
    cause = f"That option is for {', '.join(option.commands)}, not {command}."
    return InputError(cause, name, Fix(f"Leave out {{{name}}}."))


def _product(command: str, kind: str, chosen: Mapping[str, object]) -> str:
    """Return the kind that was named, or else the first that takes the most of these options."""
    products = COMMANDS[command]
    implied = max(products, key=lambda name: len(options_taken(products[name]) & chosen.keys()))
    try:
        return values.choice(products)(kind) if kind else implied
    except InputError as error:
        raise error.within(f"The kind of {command}", "kind") from None


def _options_not_taken(command: str, product: str, given: Mapping[str, object]) -> Iterator[Note]:
    """Yield a note for each option that the command takes, but only for its other products."""
    taken = {name: options_taken(settings) for name, settings in COMMANDS[command].items()}
    for option in sorted((given.keys() & OPTIONS.keys()) - taken[product]):
        others = [f"'{name}'" for name in taken if option in taken[name]]
        if len(others) > len(taken) / 2:
            yield unused(option, f"One option is not used by '{product}'.")
        else:
            yield unused(option, f"One option is used only by {' and '.join(others)}.")
