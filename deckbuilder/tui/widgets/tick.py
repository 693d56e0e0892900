"""A check box that reads without colour."""

from textual.content import Content
from textual.widgets import Checkbox


class Tick(Checkbox):
    """Textual's own shows an X whether it is on or off, and changes only its colour."""

    def render(self) -> Content:
        label = self.label.pad(1, 1).stylize_before(self.get_visual_style("toggle--label"))
        return Content.assemble(("[✓]", "bold $success") if self.value else "[ ]", label)
