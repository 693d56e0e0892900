"""Declaring commands: Typer's way, with `--json` and shared groups of options added."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any

import typer

from deckbuilder.cli import output
from deckbuilder.cli.options import Json

Command = Callable[..., None]
ANY_QUERY = {"ignore_unknown_options": True}
"""The `context_settings` of a command that takes a query, which may start with a minus sign."""


class Commands:
    """One file's commands. A feature's `COMMANDS` says which group they join."""

    def __init__(self, name: str | None = None) -> None:
        """With a name, they form a group of their own."""
        self.typer = typer.Typer(name=name, rich_markup_mode=None) if name else typer.Typer()

    def command(
        self, name: str = "", *, json: bool = True, **settings: Any
    ) -> Callable[[Command], Command]:
        def register(function: Command) -> Command:
            # A list of commands gives each one's first sentence whole. Typer would cut it.
            summary = (function.__doc__ or "").split("\n\n")[0].partition(". ")[0].rstrip(".")
            called = name or function.__name__.rstrip("_").replace("_", "-")
            declare = self.typer.command(called, short_help=f"{summary}.", **settings)
            declare(expanded(function, json=json))
            return function

        return register


def expanded(function: Command, *, json: bool = True) -> Command:
    """The function as Typer should see it. A dataclass among its parameters is a group of them."""
    own = signature(function).parameters
    groups: dict[str, Any] = {n: p.annotation for n, p in own.items() if is_dataclass(p.annotation)}
    fields = {name: signature(group).parameters for name, group in groups.items()}
    flat = [each for name, p in own.items() for each in fields.get(name, {name: p}).values()]
    if json:
        flat.append(Parameter("as_json", Parameter.KEYWORD_ONLY, default=False, annotation=Json))

    @wraps(function)
    def call(as_json: bool = False, **given: Any) -> None:
        output.choose_json(as_json)
        for name, group in groups.items():
            given[name] = group(**{field: given.pop(field) for field in fields[name]})
        function(**given)

    call.__annotations__ = {p.name: p.annotation for p in flat}
    call.__signature__ = Signature([p.replace(kind=p.KEYWORD_ONLY) for p in flat])  # type: ignore[attr-defined]
    return call
