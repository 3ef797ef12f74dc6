"""Choosing a room's options and its table: to open it, or between its contests."""

from PySide6.QtGui import QFocusEvent

from caribbean_desk.room.lobby import RoomSeat
from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import Elided, heading
from caribbean_desk.ui.kit.layouts import STRETCH, Item, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Centred, Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.preferences import PLAYER_NAME
from caribbean_desk.ui.rooms.fields import labelled, name_field
from caribbean_desk.ui.rooms.room_options import Choices, RoomOptions
from caribbean_desk.ui.shared.tables.picker import TablePicker
from caribbean_desk.ui.text.language import tr
from engine.tables.table import Table

_LAST_CHOICES = Setting("host_choices", Choices, Choices())
_LAST_TABLE = Setting("host_table", str, "")


class _Form(Page):
    """Picking a table sends it."""

    def lay_out(
        self, context: Context, chosen: Choices, people: int, table: str, *first: Item
    ) -> None:
        self._context = context
        self.options = options = RoomOptions(chosen, people, self._show_edges)
        self.tables = TablePicker(context.store, context.tasks, self._send, False, table)
        top = (
            row(gap=12).add(*first, labelled(options.game), stretch=1).add(labelled(options.seats))
        )
        rest = options.companions, options.clock, options.open_hands, options.advice
        body = column(
            Panel(
                column(
                    top,
                    row(*(labelled(each) for each in rest), gap=12),
                    options.about,
                    gap=6,
                    margin=(16, 8),
                )
            ),
            row(heading(tr("Pick a table"), wrap=False), STRETCH, self.tables.add_button),
            self.tables,
            gap=6,
        )
        self.fill(Scrolled(column(STRETCH, Centred(body, 780), STRETCH, margin=(12, 6))))
        options.reconcile()

    def press(self, key: str) -> bool:
        if key != "Return":
            return super().press(key)
        self.tables.usual.click()
        return True

    def _show_edges(self) -> None:
        self.tables.show_open_hands(self.options.seats.value * self.options.open_hands.value)

    def _send(self, table: Table) -> None:
        raise NotImplementedError


class HostScreen(_Form):
    def __init__(self, context: Context) -> None:
        duty = tr("Your computer will hold the deck, and must be on while you play.")
        super().__init__(
            tr("Host a room"), context.navigator.show_start, Elided(duty, Type.SMALL, theme.MUTED)
        )
        settings = context.store.settings
        self._opening = self._name_asked = False
        self.name = name_field(settings[PLAYER_NAME])
        self.lay_out(
            context, settings[_LAST_CHOICES], 2, settings[_LAST_TABLE], labelled(self.name)
        )

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not (self._name_asked or self.name.text()):
            self.name.setFocus()
        self._name_asked = True

    def press(self, key: str) -> bool:
        if key == "Return" and self.name.hasFocus():
            self.setFocus()  # So that the next key is not more of the name.
            return True
        return super().press(key)

    def _send(self, table: Table) -> None:
        if not self._opening:
            self._opening = True
            self._context.tasks.spawn(self._open(table), owner=self)

    async def _open(self, table: Table) -> None:
        rooms, settings = self._context.rooms, self._context.store.settings
        settings[_LAST_CHOICES], settings[_LAST_TABLE] = self.options.choices, table.id
        try:
            if rooms.relays is not None or await rooms.ask_about_relays():
                await rooms.host(table, self.name.text(), policy=self.options.choices.policy)
        finally:
            self._opening = False


class ChangeScreen(_Form):
    def __init__(self, context: Context, seat: RoomSeat) -> None:
        kept = Elided(tr("The code and the players stay the same."), Type.SMALL, theme.MUTED)
        super().__init__(tr("Change the game"), context.window.pop, kept)
        self._seat, view = seat, seat.view
        chosen = Choices.of(view.next_policy or view.policy)
        self.lay_out(context, chosen, view.people, (view.next_table or view.table).id)

    def _send(self, table: Table) -> None:
        async def change() -> None:
            await self._seat.change_rules(table, self.options.choices.policy)
            if self._context.window.holds(self):
                self._context.window.drop(self)

        self._context.tasks.spawn(change())
