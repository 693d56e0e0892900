"""Driving the interface as a player does, and reading what is on the screen."""

import asyncio
from contextlib import asynccontextmanager

from textual._compositor import Compositor
from textual.events import Key
from textual.keys import _character_to_key, key_to_character

from deckbuilder.analysis.workers import Workers
from deckbuilder.tui.app import DeckbuilderApp
from deckbuilder.tui.base_app import BaseApp

SMALL, LARGE = (80, 24), (200, 50)

# Painting is a fifth of these tests' time, so it happens once a step, when the screen has settled.
_paint, Compositor.render_update = Compositor.render_update, lambda *_, **__: None


class Player:
    """Each step waits until the interface has done all that the step set off."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def lines(self):
        return [strip.text for strip in self.screen._compositor.render_strips()]

    @property
    def text(self):
        """What the top screen shows, line by line."""
        return "\n".join(self.lines)

    @property
    def words(self):
        """The same, with each run of spaces as one."""
        return " ".join(self.text.split())

    @property
    def messages(self):
        return [notification.message for notification in self.app._notifications]

    async def settle(self):
        while True:
            await self.pilot.pause(0)
            await self.pilot.pause(0)
            if busy := [w._task for w in self.app.workers if w._task and not w._task.done()]:
                await asyncio.wait(busy)
            elif not any(node.message_queue_size for node in self._nodes()):
                await self.pilot.pause(0)
                _paint(self.screen._compositor)
                return

    def _nodes(self):
        return [
            self.app,
            *(n for s in self.app.screen_stack for n in s.walk_children(with_self=True)),
        ]

    async def press(self, *keys, wait=True):
        """With `wait=False`, a job that the keys start is left running."""
        for key in keys:
            # Pilot's own press sleeps until the processor looks idle, which is slow and unsure.
            name = key if len(key) > 1 or key.isalnum() else _character_to_key(key)
            character = key if len(key) == 1 else " " if key == "space" else key_to_character(key)
            self.app.post_message(Key(name, character))
            await (self.settle() if wait else self.pilot.pause(0))

    async def type(self, text):
        """Put text in the focused box, in place of what it holds."""
        box = self.app.focused
        if hasattr(box, "load_text"):
            box.load_text(text)
        else:
            box.value = text
            box.action_end()
        await self.settle()

    async def click(self, text, times=1, *, after=""):
        """Click the first place that shows this text, on a line that has `after` before it."""
        # A button ignores clicks while it is lit from its last press.
        await self.until(lambda: not self.screen.query("Button.-active"))
        for y, line in enumerate(self.lines):
            if after in line and (x := line.find(text, line.find(after) + len(after))) >= 0:
                await self.pilot.click(offset=(x, y), times=times)
                return await self.settle()
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    async def choose(self, command):
        """Run one of the editor's commands by its title, as a menu or the palette does."""
        await self.app.run_action(f"screen.command({command!r})")
        await self.settle()

    async def until(self, ready):
        """Let the interface run, while a job does, until it shows something."""
        async with asyncio.timeout(30):
            while not ready():
                await self.pilot.pause(0.01)

    async def poll(self):
        """Notice a change made behind the interface's back, as it does each second."""
        await self.app.poll()
        await self.settle()


class OnePage(BaseApp):
    action_help = DeckbuilderApp.action_help


@asynccontextmanager
async def playing(workspace, page=None, size=SMALL, *, faults=0):
    """The whole program, or one page alone. Simulations run in this process."""
    app = (DeckbuilderApp if page is None else OnePage)(workspace, Workers(1))
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        if page is not None:
            await app.push_screen(page)
        await player.settle()
        try:
            yield player
        finally:
            if len(app.faults) > faults:
                raise app.faults[-1]
