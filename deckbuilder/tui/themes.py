"""The dark and the light look."""

from rich.terminal_theme import TerminalTheme
from textual.color import Color
from textual.theme import Theme

_SELECTION = {"input-selection-background": "#2563a8", "input-selection-foreground": "#ffffff"}
# The greys have so little hue that a terminal of 256 colours keeps them grey.
DARK = Theme(
    name="evening",
    primary="#6fa8dc",
    secondary="#8f9bb0",
    accent="#e5b567",
    success="#7fc58b",
    warning="#e5b567",
    error="#f08c84",
    foreground="#e2e5ea",
    background="#191b20",
    surface="#22252b",
    panel="#2e323a",
    variables={"cursor": "#34496a", "border-blurred": "#454b57", **_SELECTION},
)
LIGHT = Theme(
    name="daylight",
    primary="#2563a8",
    secondary="#5b6678",
    accent="#844d05",
    success="#1b6932",
    warning="#844d05",
    error="#a92e26",
    foreground="#22262e",
    background="#fbfaf6",
    surface="#f1efe8",
    panel="#e0ddd2",
    dark=False,
    variables={"cursor": "#c5daf2", "border-blurred": "#bdb9ab", **_SELECTION},
)


def ansi_colours(theme: Theme) -> TerminalTheme:
    """So that the "red" and "green" of the shared drawings are this theme's own."""
    paper, ink = theme.background, theme.foreground
    named = (paper, theme.error, theme.success, theme.warning, theme.primary, theme.accent)
    colours = [Color.parse(colour or "").rgb for colour in (*named, theme.primary, ink)]
    return TerminalTheme(colours[0], colours[-1], colours)
