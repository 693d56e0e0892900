"""The file of learnt weights. `scripts/train` writes it."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from deckbuilder.games.animo.player.network import COLUMNS, ZERO, Network, Units, Weights, packed

NETWORKS = ("play", "activate", "take", "give", "harm")
FILE = "weights.tsv"

Rows = dict[tuple[str, str], list[int]]
"""The weights of each network's columns, which are named by number, and of its terms."""


def read_rows(text: str) -> Rows:
    lines = (line.split("\t") for line in text.splitlines() if not line.startswith("#"))
    return {(network, name): list(map(int, row.split())) for network, name, row in lines}


def weights_of(rows: Mapping[tuple[str, str], Units]) -> Weights:
    networks = [Network(number, [ZERO] * COLUMNS, {}) for number in range(len(NETWORKS))]
    for (name, feature), units in rows.items():
        network = networks[NETWORKS.index(name)]
        if feature.isdigit():
            network.columns[int(feature)] = units
        else:
            network.terms[feature] = units
    return Weights(networks)


@cache
def learnt() -> Weights:
    text = (files("deckbuilder.games.animo.player") / FILE).read_text("utf-8")
    return weights_of({key: packed(row) for key, row in read_rows(text).items()})
