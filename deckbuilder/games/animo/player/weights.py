"""The file of learnt weights. `scripts/train` writes it."""

from functools import cache
from importlib.resources import files

from deckbuilder.games.animo.player.network import COLUMNS, ZERO, Network, Weights, packed

NETWORKS = ("play", "activate", "take", "give", "harm")
FILE = "weights.tsv"

Rows = dict[tuple[str, str], list[int]]
"""The weights of each network's columns, which are named by number, and of its terms."""


def shipped_rows() -> Rows:
    text = (files("deckbuilder.games.animo.player") / FILE).read_text("utf-8")
    lines = (line.split("\t") for line in text.splitlines() if not line.startswith("#"))
    return {(network, name): list(map(int, row.split())) for network, name, row in lines}


def weights_of(rows: Rows) -> Weights:
    networks = [Network(number, [ZERO] * COLUMNS, {}) for number in range(len(NETWORKS))]
    for (name, feature), row in rows.items():
        network = networks[NETWORKS.index(name)]
        if feature.isdigit():
            network.columns[int(feature)] = packed(row)
        else:
            network.terms[feature] = packed(row)
    return Weights(networks)


@cache
def learnt() -> Weights:
    return weights_of(shipped_rows())
