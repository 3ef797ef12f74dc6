"""Copying a finished duel as a message, for a friend to play when they like."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit

from caribbean_desk.play.challenge import LONGEST_NAME, Challenge
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.labels import named
from caribbean_desk.ui.preferences import PLAYER_NAME
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from engine.names import tidy_name
from engine.session.view import View


async def copy_challenge(context: Context, view: View, is_reply: bool) -> None:
    name = view.me.name or context.store.settings[PLAYER_NAME] or await _ask_for_a_name(context)
    if name is None:
        return
    mine, code = count(sum(each.points for each in view.me.answers)), Challenge.of(view, name)
    if is_reply:
        theirs = count(sum(each.points for each in view.others[0].answers))
        words = tr("I scored {mine} to your {theirs} in our duel.", mine=mine, theirs=theirs)
        how = tr("To see each hand, paste this into Join in Caribbean Desk:")
    else:
        most = count(sum(view.policy.points))
        words = tr("I scored {mine} out of {most} in a duel. Can you?", mine=mine, most=most)
        how = tr("To play the same hands, paste this into Join in Caribbean Desk:")
    context.window.copy(
        f"{words} {how}\n{code}", tr("Copied, with a code to send: “{words}”", words=words)
    )


async def _ask_for_a_name(context: Context) -> str | None:
    title, answers = tr("Your name"), [tr("Copy"), tr("Cancel")]
    field = named(QLineEdit(maxLength=LONGEST_NAME), title)
    QTimer.singleShot(0, field, field.setFocus)  # Once the dialog holds it.
    if await context.window.ask(title, tr("What your friends will see"), answers, field) != 0:
        return None
    context.store.settings[PLAYER_NAME] = name = tidy_name(field.text())
    return name
