"""Telling which stored printing each incoming one is, through renames and renumberings."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace

from rapidfuzz import fuzz

from deckbuilder.model.game import Game
from deckbuilder.model.printing import Printing, displaced
from deckbuilder.model.text import fold, squash

_SAME_NAME_SCORE = 80
_MOST_CORRECTIONS = 2


@dataclass
class Reconciled:
    added: list[Printing] = field(default_factory=list)
    updated: list[Printing] = field(default_factory=list)
    """With the keys of the stored printings that they replace."""
    set_aside: list[Printing] = field(default_factory=list)
    """Stored printings that are now retired, or had to give up their id."""
    warnings: list[str] = field(default_factory=list)

    def update(self, old: Printing, new: Printing) -> None:
        """Let a printing take a stored one's place, if they differ."""
        if (new := replace(new, key=old.key)) != old:
            self.updated.append(new)
        if (old.id, old.name) != (new.id, new.name):
            self.warnings.append(
                f"{old.id} {old.name} is now {new.id} {new.name}. Decks and holdings follow it."
            )


def reconcile(
    game: Game, stored: Sequence[Printing], incoming: Sequence[Printing], *, whole: bool
) -> Reconciled:
    """Nothing stored is ever dropped. Unless `whole`, only the incoming sets can lose cards."""
    result = Reconciled()
    pairs = _pair(game, [p for p in stored if p.origin != "user"], incoming)
    for new in incoming:
        if (old := pairs.get(new.id)) is None:
            result.added.append(new)
            continue
        # A plugin's printing has a script only if the user's own card was merged into it.
        if old.script and old.origin == "plugin" and old.text != new.text:
            result.warnings.append(
                f"The text of {new.id} {new.name} has changed. Your own script for it is still in "
                "use, and may be stale."
            )
        result.update(old, replace(new, script=new.script or old.script))
    paired = {old.key for old in pairs.values()}
    new_ids = {fold(new.id): new for new in incoming}
    taken = {*new_ids, *(fold(old.id) for old in stored)}
    sets = {new.set for new in incoming}
    for old in stored:
        if old.key in paired:
            continue
        gone = old.origin != "user" and (whole or old.set in sets)
        if rival := new_ids.get(fold(old.id)):
            taken.add(fold(id := displaced(old.id, lambda id: fold(id) in taken)))
            result.set_aside.append(replace(old, id=id, retired=gone or old.retired))
            whose = "Your own" if old.origin == "user" else "The earlier"
            result.warnings.append(
                f"{old.id} now means {rival.name}. {whose} {old.name} is kept as {id}, "
                "with its holdings and deck entries."
            )
        elif gone and not old.retired:
            result.set_aside.append(replace(old, retired=True))
            result.warnings.append(
                f"{old.id} {old.name} is gone from the card data. "
                "It is kept for any holdings and deck entries."
            )
    return result


def _pair(
    game: Game, stored: Sequence[Printing], incoming: Sequence[Printing]
) -> dict[str, Printing]:
    """The stored printing for each incoming id, by the strongest evidence first."""

    def image(printing: Printing) -> Hashable:
        return printing.set, printing.image.lower() or printing.id

    def renamed(old: Printing, new: Printing) -> bool:
        before, after = game.split_name(old.name), game.split_name(new.name)
        if old.kind != new.kind or before.tag != after.tag:
            return False
        if fuzz.ratio(squash(before.base), squash(after.base)) >= _SAME_NAME_SCORE:
            return _differences(old, new) <= _MOST_CORRECTIONS
        return image(old) == image(new) and _differences(old, new) == 0

    passes: list[tuple[Callable[[Printing], Hashable], Callable[[Printing, Printing], bool]]] = [
        (lambda p: (p.first_id, p.version, image(p)), _always),
        (lambda p: (image(p), p.version), _always),
        (lambda p: (p.first_id, p.version), _always),
        (lambda p: (p.set, p.plugin_name, p.version), _always),
        (lambda p: (image(p), p.name), _always),
        (lambda p: p.first_id, renamed),
        (image, renamed),
    ]
    pairs: dict[str, Printing] = {}
    left = {old.key: old for old in stored}
    for evidence, agrees in passes:
        groups: dict[Hashable, tuple[list[Printing], list[Printing]]]
        groups = defaultdict(lambda: ([], []))
        for old in left.values():
            groups[evidence(old)][0].append(old)
        for new in incoming:
            if new.id not in pairs:
                groups[evidence(new)][1].append(new)
        for olds, news in groups.values():
            olds = [old for old in olds if not old.retired] or olds
            if len(olds) == len(news) == 1 and agrees(olds[0], news[0]):
                pairs[news[0].id] = left.pop(olds[0].key)
    return pairs


def _always(old: Printing, new: Printing) -> bool:
    return True


def _differences(old: Printing, new: Printing) -> int:
    """How many facts differ, beyond those that are only the name again."""
    changed = [
        (old.details.get(key), new.details.get(key))
        for key in {*old.details, *new.details}
        if old.details.get(key) != new.details.get(key)
    ]
    beyond_name = sum(not (str(a) in old.name and str(b) in new.name) for a, b in changed)
    return beyond_name + (old.text != new.text)
