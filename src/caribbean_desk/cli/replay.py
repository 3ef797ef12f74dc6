"""`replay`: play written hands and print how they end."""

import argparse
import json
from typing import Any

from caribbean_desk.cli.reading import lines_of
from caribbean_desk.play.transcript import Transcript
from engine.advice.position import Position
from engine.advice.review import Result, both_advisers
from engine.chips import spell_chips
from engine.deal.dealing import dealer_hand
from engine.errors import InputError
from engine.hands.cards import spell
from engine.hands.ranking import category_of, strength


def run(arguments: argparse.Namespace) -> None:
    played = 0
    for number, line in enumerate(lines_of(arguments.file), start=1):
        if not line.strip():
            continue
        try:
            transcript = Transcript.parse(line)
            ending = _ending(transcript)
        except InputError as error:
            raise InputError(f"{arguments.file}, line {number}: {error}") from None
        played += 1
        print(json.dumps(ending) if arguments.json else _readable(played, transcript, ending))


def _ending(transcript: Transcript) -> dict[str, Any]:
    session = transcript.session_after()
    hand = session.last
    assert hand is not None
    dealer = dealer_hand(hand.deck, len(hand.results))

    def basics_play(result: Result) -> str:
        _, estimate = both_advisers(Position(session.table, result.bet, result.cards, dealer[-1]))
        return str(estimate.best)

    seats = [
        {
            "final": spell(result.final),
            "category": category_of(strength(result.final)),
            "outcome": result.outcome,
            "net": spell_chips(result.ledger.net),
            "basic": basics_play(result),
            "luck": result.luck / 10,
            "skill": spell_chips(result.skill),
        }
        for result in hand.results
    ]
    meter = {"meter": spell_chips(session.meter)} if session.table.progressive else {}
    pot = {"pot": spell_chips(session.pot)} if session.policy.pot else {}
    return {"dealer": spell(dealer), "seats": seats, **meter, **pot}


def _readable(number: int, transcript: Transcript, ending: dict[str, Any]) -> str:
    lines = [f"Hand {number} at {transcript.table.name}. Dealer: {ending['dealer']}"]
    for index, seat in enumerate(ending["seats"]):
        _, action = transcript.seats[index]
        lines.append(
            f"  Seat {index + 1}: {action}, {seat['final']} ({seat['category']}), "
            f"{seat['outcome']}, net {seat['net']}. "
            f"BASIC: {seat['basic']}; luck {seat['luck']}, skill {seat['skill']}".replace("_", " ")
        )
    lines += (f"  {key.capitalize()}: {ending[key]}" for key in ("meter", "pot") if key in ending)
    return "\n".join(lines)
