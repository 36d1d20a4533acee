"""Forms that edit plain data by clicking. Each field is a path into a dict of values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from rulebook_widgets.ui.markup import Markup, button, join, tag
from rulebook_widgets.ui.panel import Panel

Path = tuple[str | int, ...]
Options = Mapping[Any, str] | Iterable[Any]
"""Values with their labels, or values that are their own labels."""


@dataclass(frozen=True)
class Field:
    kind: Literal["number", "choice", "items", "flag", "text"]
    path: Path
    label: str
    group: str
    options: Mapping[Any, str]
    low: int = 0
    high: int = 0


def _labelled(options: Options) -> dict[Any, str]:
    return dict(options) if isinstance(options, Mapping) else {option: str(option) for option in options}


def number(path: Path, label: str, low: int, high: int, group: str = "") -> Field:
    return Field("number", path, label, group, {n: str(n) for n in range(low, high + 1)}, low, high)


def choice(path: Path, label: str, options: Options, group: str = "") -> Field:
    return Field("choice", path, label, group, _labelled(options))


def items(path: Path, label: str, options: Options, group: str = "", most: int = 60) -> Field:
    """A list, such as a hand: click an item to remove it, or choose one to add."""
    return Field("items", path, label, group, _labelled(options), high=most)


def flag(path: Path, label: str, group: str = "") -> Field:
    return Field("flag", path, label, group, {})


def words(path: Path, label: str, group: str = "", longest: int = 40) -> Field:
    return Field("text", path, label, group, {}, high=longest)


def value_at(values: Any, path: Path) -> Any:
    for key in path:
        try:
            values = values[key]
        except (KeyError, IndexError, TypeError):
            return None
    return values


def put_at(values: Any, path: Path, value: Any) -> None:
    for key in path[:-1]:
        values = values.setdefault(key, {}) if isinstance(values, dict) else values[key]
    values[path[-1]] = value


def select(act: str, label: str, options: Mapping[Any, str], current: Any, blank: str = "") -> Markup:
    """A drop-down that sends the index of the chosen option; `chosen` turns that back into its value."""
    listed = [tag("option", words, value=n, selected=key == current) for n, (key, words) in enumerate(options.items())]
    unlisted = not any(key == current for key in options)
    first = unlisted and tag("option", blank or ("—" if current is None else str(current)), value="", selected=True)
    return tag("select", first, listed, data_field=act, aria_label=label)


def chosen(options: Iterable[Any], index: str) -> Any:
    return list(options)[int(index)]


class FormPanel(Panel):
    """A panel with a form. Subclasses give `values` and `fields`, and may react in `changed`."""

    values: dict[str, Any]

    def fields(self) -> Sequence[Field]:
        raise NotImplementedError

    def changing(self) -> None:
        """Called before each edit."""

    def changed(self, field: Field) -> None:
        """Called after each edit."""

    def form(self, folded: bool = False) -> Markup:
        """The fields, in their groups. With `folded`, every group but the first starts closed."""
        groups: list[Markup] = []
        for name, members in groupby(enumerate(self.fields()), key=lambda entry: entry[1].group):
            rows = [self._row(index, field) for index, field in members]
            if folded and name:
                groups.append(tag("details", tag("summary", tag("b", name)), rows, open=not groups, class_="rule"))
            else:
                groups.append(tag("fieldset", name and tag("legend", name), rows))
        return join(groups)

    def _row(self, index: int, field: Field) -> Markup:
        value, act, label = (
            value_at(self.values, field.path),
            f"set {index}",
            f"{field.group} {field.label}".strip(),
        )
        control: Any
        if field.kind == "flag":
            control = tag("input", type="checkbox", checked=bool(value), data_field=act, aria_label=label)
        elif field.kind == "text":
            control = tag(
                "input",
                type="text",
                value=value or "",
                maxlength=field.high,
                data_field=act,
                aria_label=label,
            )
        elif field.kind == "items":
            held = list(value or ())
            control = [
                button(f"{field.options.get(item, item)} ×", f"remove {index} {place}", "quiet", title="Remove")
                for place, item in enumerate(held)
            ]
            control.append(len(held) < field.high and select(act, label, field.options, object(), "Add…"))
        else:
            control = select(act, label, field.options, value)
        if field.kind == "number" and isinstance(value, int):
            less = button("−", f"nudge {index} -1", "quiet", value > field.low, aria_label=f"Lower {label}")
            more = button("+", f"nudge {index} 1", "quiet", value < field.high, aria_label=f"Raise {label}")
            control = tag("span", less, control, more, class_="stepper")
        return tag("div", tag("span", field.label), control, class_="field")

    def on_set(self, index: str, sent: Any) -> None:
        field = self.fields()[int(index)]
        if field.kind in ("flag", "text"):
            self._put(field, sent)
        elif sent != "":
            value = chosen(field.options, sent)
            held = value_at(self.values, field.path)
            self._put(field, [*(held or ()), value] if field.kind == "items" else value)

    def on_nudge(self, argument: str) -> None:
        index, by = map(int, argument.split())
        field = self.fields()[index]
        self._put(field, min(field.high, max(field.low, value_at(self.values, field.path) + by)))

    def on_remove(self, argument: str) -> None:
        index, place = map(int, argument.split())
        field = self.fields()[index]
        self._put(field, [item for n, item in enumerate(value_at(self.values, field.path)) if n != place])

    def _put(self, field: Field, value: Any) -> None:
        self.changing()
        put_at(self.values, field.path, value)
        self.changed(field)
