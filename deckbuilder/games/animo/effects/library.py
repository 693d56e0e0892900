"""Finding a printing's script, and turning the two into a spec for the engine."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from deckbuilder.games.animo.cards import card_of
from deckbuilder.games.animo.effects.parser import ScriptError, discard_bonus, parse
from deckbuilder.games.animo.engine import topics, triggers
from deckbuilder.games.animo.engine.script import Op, Rule, Step, Test, Zone
from deckbuilder.games.animo.engine.specs import Spec
from deckbuilder.games.animo.rows import text_fingerprint
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing

Status = Literal["no_text", "played", "needs_opponent", "not_played", "stale"]

_ABOUT_SINNIES = (
    *(topics.FACING, topics.SINNIE_TEXT, topics.INSTANTS, topics.PICKING, topics.TOUCHING),
    *(topics.REACHING, topics.FEWER_SINNIES, topics.SOFTENING, topics.WEAKNESS, topics.WIN_SINNIES),
)


@dataclass(frozen=True, slots=True)
class Entry:
    """A script that ships with the program, bound to the text that it was written for."""

    id: str
    name: str
    fingerprint: str
    script: str


@cache
def entries() -> tuple[Entry, ...]:
    folder = files("deckbuilder.games.animo") / "scripts"
    return tuple(
        Entry(id, **fields)
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".toml")
        for id, fields in tomllib.loads(file.read_text("utf-8")).items()
    )


@cache
def _by_card() -> dict[str, list[Entry]]:
    """By name and by id, so that a script outlives a renumbering or a respelling."""
    found: dict[str, list[Entry]] = {}
    for entry in entries():
        for key in (entry.name, entry.id):
            found.setdefault(key, []).append(entry)
    return found


def script_of(printing: Printing) -> str:
    """The script in use: the card's own, or else the one written for exactly its text."""
    if printing.script.strip() or not printing.text:
        return printing.script.strip()
    fingerprint = text_fingerprint(printing.text)
    for entry in _by_card().get(printing.name, []) + _by_card().get(printing.id, []):
        if entry.fingerprint == fingerprint:
            return entry.script
    return ""


_specs: dict[tuple[str, str], Spec] = {}


def spec_of(printing: Printing) -> Spec:
    """Made once for each version. Raises UserError for a script with a mistake."""
    key = (printing.version, printing.script)
    if key not in _specs:
        face = card_of(printing)
        try:
            rules = parse(script_of(printing), printing.kind)
        except ScriptError as error:
            raise UserError(f"The script of {printing.name} ({printing.id}): {error}.") from None
        if face.discard_bonus:
            rules.append(discard_bonus(face.discard_bonus, face.discard_bonus_count))
        _specs[key] = Spec(face, rules)
    return _specs[key]


def status(printing: Printing) -> Status:
    """Whether a card's text is played, and if so whether it does anything in a goldfish."""
    rules = [r for r in spec_of(printing).rules if r.trigger is not triggers.DISCARD_BONUS]
    if rules:
        useful = [rule for rule in rules if rule.trait.topic is not topics.HOSTS] or rules
        hostile = spec_of(printing).is_hostile
        idle = all(_needs_opponent(rule, hostile) for rule in useful)
        return "needs_opponent" if idle else "played"
    if not printing.text:
        return "no_text"
    return "stale" if printing.origin == "plugin" and _once_scripted(printing) else "not_played"


def _once_scripted(printing: Printing) -> bool:
    return printing.id in _by_card() or printing.name in _by_card()


def _needs_opponent(rule: Rule, hostile: bool) -> bool:
    if hostile and rule.trigger is not triggers.FROM_HAND:
        return True
    if rule.trigger in (triggers.CONFRONTED, triggers.AFTER_CONFRONTED):
        return True
    if any(condition.test is Test.FACING for condition in rule.conditions):
        return True
    # A card in the Active Sinnie spot only waits for a Sinnie, or clears itself away.
    return _aimed_at_opponent(rule.steps) or all(step.target is Zone.EXILE for step in rule.steps)


def _aimed_at_opponent(steps: list[Step]) -> bool:
    return any(
        all(map(_aimed_at_opponent, step.branches))
        if step.op is Op.EITHER
        else step.op in (Op.BYPASS, Op.DISMISS)
        or step.topic in _ABOUT_SINNIES
        or step.target in (Zone.OPPONENT, Zone.SPOT)
        or step.source is Zone.SPOT
        or _aimed_at_opponent([rule.trait for rule in step.imposed])
        for step in steps
    )
