"""Word notes and errors for one screen. Advice names only its controls, and comes with buttons."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from cardgen.errors import CardgenError, Fix, InputError, Note, suggest
from cardgen.studio import levels, printer
from cardgen.studio.desks import DESKS, Field, fields_of
from cardgen.studio.form import Form
from cardgen.studio.lists import ABOUT_LISTS
from cardgen.studio.wording import LEVEL
from cardgen.tangles.levels.describe import Edit, shown

Json = dict[str, Any]
_UPLOADS_FOLDER = re.compile(r"(?:\w:)?[/\\](?:[^/\\\n]+[/\\])*?uploads[/\\][0-9a-f]{32}[/\\]?")
_SENTENCE = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")
_OPTION = re.compile(r"\{([\w.]+)\}")
_LEAVE_OUT = re.compile(r"[Ll]eave out \{(\w+)\}")
_DO = "Do that"


@dataclass
class Screen:
    """What a desk shows: its controls, and what it calls the user's files and levels."""

    fields: Mapping[str, Field] = field(default_factory=dict)
    stand_ins: Mapping[str, str] = field(default_factory=dict)  # controls, by the options they set
    called: dict[str, str] = field(default_factory=dict)  # filled in as the form is read

    @classmethod
    def of(cls, form: Form) -> Self:
        """Return the screen on which a form was filled in."""
        if form.desk not in DESKS:
            raise InputError(f"Unknown form '{form.desk}'.", fix=suggest(form.desk, DESKS))
        fields = {n: each for n, each in fields_of(form.desk).items() if n not in form.hidden}
        stand_ins = printer.stand_ins(fields, form.values)
        return cls(fields, stand_ins | ({"level": f"{LEVEL}like"} if form.desk == "level" else {}))

    def remarks(self, notes: Iterable[Note]) -> list[Json]:
        """Return notes for the page, less those about lists, which it shows in its own way."""
        return [
            self.remark(note)
            for note in notes
            if note.option not in ABOUT_LISTS or note.severity == "warning"
        ]

    def remark(self, note: Note) -> Json:
        """Return a note's text, with a button for each thing that it advises."""
        advice, buttons = self._advice(note)
        text = self.plain(note.changed(fix=advice, severity="remark"))
        text = text[0].upper() + text[1:] if re.match("[a-z]+ ", text) else text
        return {"text": text, "severity": note.severity, "buttons": buttons}

    def complaint(self, error: CardgenError) -> Json:
        """Return an error for the page, with the field that it belongs beside."""
        remark = self.remark(error.note)
        changed = (name for button in remark["buttons"] for name in button.get("change", ()))
        at = next((name for name in changed if name.startswith(LEVEL)), error.option or "")
        field = self.stand_ins.get(at, at)
        return {"error": remark["text"], "field": field, "buttons": remark["buttons"]}

    def plain(self, text: str) -> str:
        """Return a text with files and levels called as the screen calls them."""
        text = _UPLOADS_FOLDER.sub("", text)
        if self.called:
            names = "|".join(map(re.escape, sorted(self.called, key=len, reverse=True)))
            text = re.sub(rf"(?<![\w-])(?:{names})(?![\w-])", lambda n: self.called[n[0]], text)
        return re.sub(r"\blevel(\d+)(?![\w-])", r"level \1", text)

    def _advice(self, note: Note) -> tuple[str, list[Json]]:
        """Return the part of a note's advice that can be taken on this screen, and its buttons."""
        fix = note.fix
        if isinstance(fix, Edit):
            return self._about_level(fix)
        if not isinstance(fix, Fix):
            return fix, []
        if note.option == "back_offset" and "back_offset" in fix.values:
            return "", []  # it only guesses at a slip, and a button would spoil a right value
        sentences = filter(
            None, (self._possible(s, fix.values) for s in _SENTENCE.split(fix.advice))
        )
        advice = " ".join(sentences)
        named = dict.fromkeys(_OPTION.findall(advice))
        cleared = _LEAVE_OUT.findall(advice)
        change = dict(self._setting(name, fix.values[name]) for name in named if name in fix.values)
        buttons: list[Json] = [{"label": _DO, "change": change}] if change else []
        for name in (name for name in named if name not in fix.values):
            control = self.stand_ins.get(name, name)
            if name in cleared:
                label = _DO if len(named) == 1 else f"Clear {self._named(name, None)}"
                buttons.append({"label": label, "change": {control: None}})
            else:
                buttons.append({"label": f"Change {self._named(name, None)}", "focus": control})
        return Fix(advice, **fix.values).worded(self._named), buttons

    def _possible(self, sentence: str, values: Mapping[str, object]) -> str:
        """Return a sentence of advice without those of its alternatives that name no control."""

        def is_here(words: str) -> bool:
            return all(self._offers(name, values.get(name)) for name in _OPTION.findall(words))

        if is_here(sentence):
            return sentence
        first, *others = re.split(r", or (?=[a-z]+ )", sentence.removesuffix("."))
        return ", or ".join([first, *filter(is_here, others)]) + "." if is_here(first) else ""

    def _offers(self, option: str, value: object) -> bool:
        """Whether this screen has a control for an option, and it can take that value."""
        name, typed = self._setting(option, value)
        if not (control := self.fields.get(name)):
            return False
        is_free = control.control != "radio" or control.other or control.accept
        return value is None or bool(is_free) or typed in control.choices

    def _about_level(self, fix: Edit) -> tuple[str, list[Json]]:
        """Return advice on a level's own keys. Away from their fields, it mends the file."""
        if fix.values.keys() <= self.fields.keys():
            change = {name: shown(value) for name, value in fix.values.items()}
            return fix.worded(self._named), [{"label": _DO, "change": change}]
        if not fix.level:
            return "", []
        mended = levels.as_file(levels.mended(fix.level, fix.values))
        return "A gentler version of it would work.", [{"label": _DO, "level": mended}]

    def _setting(self, option: str, value: object) -> tuple[str, str]:
        """Return the control that sets an option on this screen, and its value for that."""
        control = self.stand_ins.get(option, option)
        return control, printer.value_of(control, shown(value))

    def _named(self, option: str, value: object) -> str:
        """Name an option, and any value, as the screen does."""
        name, typed = self._setting(option, value)
        control = self.fields[name]
        if value is None or control.control == "switch":
            return f"“{control.label}”"
        title = control.title(typed) if typed in control.choices else typed
        return f"“{title}”" if control.label.endswith("?") else f"“{control.label}: {title}”"
