from random import Random

import pytest

from deckbuilder.games.animo.tuning.tuner import AnimoTuner


@pytest.fixture
def planted(monkeypatch):
    """Replaces the games that a search chooses by with arithmetic, so the right answer is known.

    `planted({"Faith": 0.5})` makes each Faith save half a turn and other cards nothing. A turn's
    lead wins seven duels in ten. It gives the list of the seeds and games asked for. Clocks are
    still measured on real games, but only on a few.
    """
    record_duels, record = AnimoTuner.record_duels, AnimoTuner.record

    def plant(worth, goldfish=4):
        asked = []

        def saved(plan):
            present = {card.name for card in plan.printings}
            live = [card for card in plan.printings if _grows_from(card) in (None, *present)]
            return sum(worth.get(card.name, 0) for card in live)

        def luck(plan, seed, games):
            chance = Random(f"{seed} {games.start} {[card.id for card in plan.printings]}")
            return [chance.random() for _ in games]

        def clocks(self, plan, seed, games):
            asked.append((seed, games))
            mean = 14 - saved(plan)
            return bytes(max(1, int(mean + 3 * draw)) for draw in luck(plan, seed, games))

        def lags(self, plan, rival, seed, games):
            asked.append((seed, games))
            behind = saved(rival) - saved(plan)
            return [behind + 3 * draw for draw in luck(plan, seed, games)]

        def duels(self, plan, rival, seed, games):
            odds = 1 / (1 + (3 / 7) ** (saved(plan) - saved(rival)))
            totals = {} if games.start else record_duels(self, plan, rival, seed, range(1))[1]
            return bytes(draw < odds for draw in luck(plan, seed, games)), totals

        def few(self, plan, seed, games):
            return record(self, plan, seed, range(games.start, min(games.stop, goldfish)))

        for name, fake in {"clocks": clocks, "lags": lags, "record_duels": duels}.items():
            monkeypatch.setattr(AnimoTuner, name, fake)
        monkeypatch.setattr(AnimoTuner, "record", few)
        monkeypatch.setattr("deckbuilder.analysis.tuning.trials._TASK_SECONDS", 1e9)
        monkeypatch.setattr("deckbuilder.analysis.tuning.trials._FIRST_PASS", 10**9)
        return asked

    return plant


def _grows_from(card):
    level = card.details["level"] or 1
    return f"Lv.{level - 1} {card.details['base']}" if level > 1 else None
