"""The file of learnt weights. `scripts/train` writes it."""

from functools import cache
from importlib.resources import files

from deckbuilder.games.animo.player.network import NETWORKS, Network, Weights, packed

FILE = "weights.tsv"
RELAY = ">"

Rows = dict[tuple[str, str], list[int]]
"""Each network's weights. A column is named by its number, and a relay by its mark and number."""


def shipped_rows() -> Rows:
    text = (files("deckbuilder.games.animo.player") / FILE).read_text("utf-8")
    lines = (line.split("\t") for line in text.splitlines() if not line.startswith("#"))
    return {(network, name): list(map(int, row.split())) for network, name, row in lines}


def weights_of(rows: Rows) -> Weights:
    networks = {name: Network(number) for number, name in enumerate(NETWORKS)}
    for (name, feature), row in rows.items():
        network = networks[name]
        if feature.isdigit():
            network.columns[int(feature)] = packed(row)
        elif feature.startswith(RELAY):
            network.relays[int(feature.removeprefix(RELAY))] = packed(row)
        else:
            network.terms[feature] = packed(row)
    return Weights(list(networks.values()))


@cache
def learnt() -> Weights:
    return weights_of(shipped_rows())
