"""Playing a challenge alone, against its sender's answers. Only the first try counts."""

from msgspec.structs import replace

from caribbean_desk.play.challenge import Challenge
from caribbean_desk.play.seat import Player, Presence
from caribbean_desk.play.solo import CHALLENGE, SoloSeat
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.duels import Duels
from engine.deal.actions import Action
from engine.errors import Refusal, Refused, input_error
from engine.hands.cards import HAND_SIZE
from engine.session import rules
from engine.session.commands import Command, Lock, Post
from engine.session.policy import shared
from engine.session.state import Ending, Session
from engine.session.view import View, view_for
from engine.tables.table import Bet

_ME, _SENDER = 0, 1
_READY = Post(Bet(0))


class ChallengeSeat(SoloSeat):
    """The game's id holds the code, so that it can be resumed from that alone."""

    def __init__(self, store: Store, challenge: Challenge) -> None:
        self._challenge, same_seed = challenge, f"{CHALLENGE}{challenge.seed} "
        policy = shared(2, duel=True, themes=challenge.themes)
        super().__init__(store, challenge.table, policy=policy, game_id=_game_id(challenge))
        self.presence = Presence(_ME, (Player(_ME, ""), Player(_SENDER, challenge.name)))
        with self._claim.released_on_failure():
            saved = filter(None, map(store.games.load, store.games.ids(same_seed)))
            tries = [view_for(each.session, _ME) for each in saved]
            tries += Duels(store.database).views(challenge.seed)
            session = self._game.session
            if not session.started:
                session = replace(rules.admit(session, challenge.name), seed=challenge.seed)
            for earlier in tries:
                session = self._replayed(session, earlier)
            self.was_played_before = bool(session.ending)
            if session != self._game.session:
                self._game.apply(session)

    async def send(self, command: Command) -> None:
        if not isinstance(command, Post | Lock):
            raise Refused(Refusal.NOT_ALLOWED)
        session = self._game.session
        is_dealing = isinstance(command, Post)
        self._game.apply(self._dealt(session) if is_dealing else self._step(session, _ME, command))

    def _dealt(self, session: Session) -> Session:
        """With the sender's answer in."""
        session = self._step(self._step(session, _ME, _READY), _SENDER, _READY)
        cards = (session.deck or ())[:HAND_SIZE]
        return self._answered(session, _SENDER, self._challenge.answer(session.hand - 1, cards))

    def _replayed(self, session: Session, earlier: View) -> Session:
        """With whatever the player has answered to the same hands in that other try."""
        for hand, answer in list(zip(earlier.answered, earlier.me.answers, strict=False))[
            session.hand - 1 :
        ]:
            dealt = session if session.deck else self._dealt(session)
            if dealt.deck != hand:
                break
            session = self._answered(dealt, _ME, answer.action, session.hand in earlier.me.aided)
        return session

    def _answered(
        self, session: Session, seat: int, action: Action | None, aided: bool = False
    ) -> Session:
        if action is None:
            return rules.unanswered(session, seat, self._game.shuffle)
        return self._step(session, seat, Lock(action, aided))

    def _step(self, session: Session, seat: int, command: Command) -> Session:
        return rules.step(session, seat, command, self._game.shuffle)


def refuse_if_own(store: Store, challenge: Challenge, name: str) -> None:
    """Raises `InputError` for a code that this player made from a duel of their own."""
    played = Duels(store.database).views(challenge.seed)
    finished = (view for view in played if view.ending is Ending.MATCH)
    is_taken = store.games.load(_game_id(challenge))  # A namesake may answer alike.
    if not is_taken and any(
        str(Challenge.of(at, at.me.name or name)) == str(challenge) for at in finished
    ):
        raise input_error("this is your own challenge: send it to a friend")


def _game_id(challenge: Challenge) -> str:
    return f"{CHALLENGE}{challenge.seed} {challenge}"
