"""The text of the help screen: titles, and paragraphs one to a line."""

from caribbean_desk.ui.text.language import tr

Sections = list[tuple[str, str]]


def rules() -> Sections:
    return [
        (
            tr("A hand"),
            tr(
                "You start with 1,000 virtual chips. Post an ante, with the bonus if you like. You "
                "get five cards and see one of the dealer's five.\n"
                "Then fold, and lose the ante, or raise by twice the ante. The deck is shuffled "
                "before every hand."
            ),
        ),
        (
            tr("The showdown"),
            tr(
                "The dealer qualifies with ace-king or better. If not, your ante wins 1 to 1 and "
                "your raise comes back, whatever you hold.\n"
                "Beat a qualifying dealer, and the ante wins 1 to 1 and the raise wins by the pay "
                "table. Lose, and both are lost. A tie returns both."
            ),
        ),
        (
            tr("Buying a card"),
            tr(
                "At the Pierre Charron table you may swap one card. That is a raise, plus a fee of "
                "one ante, and you cannot fold afterwards.\n"
                "The fee is lost whatever happens, and so is the bonus."
            ),
        ),
        (
            tr("The bonus"),
            tr(
                "It pays when you are dealt a flush or better, raise without buying, and either "
                "win or meet a dealer who does not qualify. In every other case it is lost.\n"
                "At the Classic table it is called the side bet."
            ),
        ),
        (
            tr("How hands rank"),
            tr(
                "As in five-card poker, in the order of the pay table. Every kicker counts, and "
                "suits never do. A-2-3-4-5 is the lowest straight, and no straight wraps round the "
                "ace."
            ),
        ),
        (
            tr("The reserve"),
            tr(
                "To post, you must be able to afford any later choice: four antes and the bonus at "
                "Pierre Charron, three antes and the side bet at Classic. The session is over when "
                "you cannot."
            ),
        ),
    ]


def strategy() -> Sections:
    return [
        (
            tr("Look at the upcard first"),
            tr(
                "It is all that you know of the dealer. An ace or a king makes the dealer likelier "
                "to qualify. An upcard that matches one of your cards makes a dealer's pair less "
                "likely."
            ),
        ),
        (
            tr("Pairs raise, weak hands fold"),
            tr(
                "A pair or better favours raising, and less than ace-king favours folding. "
                "Ace-king itself is the close case: the upcard and your other cards decide it."
            ),
        ),
        (
            tr("A buy is dear"),
            tr(
                "It costs an ante and voids the bonus. It can be worth that with four cards to a "
                "flush or to an open straight, and seldom otherwise."
            ),
        ),
        (
            tr("A bonus is never sure"),
            tr(
                "Even a flush loses it to a qualifying dealer who holds better. In the long run "
                "the bonus loses far more of its stake than the ante does."
            ),
        ),
    ]


def figures() -> Sections:
    return [
        (
            "BASIC",
            tr(
                "An estimate: it plays every option in the same 160 sampled deals, and picks the "
                "best mean net. That mean is the hand's estimated EV (expected value)."
            ),
        ),
        (
            "EXACT",
            tr(
                "The true mean net of each option, over every dealer's hand and every replacement. "
                "A decision's cost is what it gives up against the best one. Neither adviser sees "
                "more than you do."
            ),
        ),
        (
            tr("Luck"),
            tr(
                "How good your cards were, from 1 to 10: how often BASIC's pick makes a profit in "
                "its 160 deals. It is fixed at the deal, whatever you then do."
            ),
        ),
        (
            tr("Skill"),
            tr(
                "Your net, less what BASIC's pick would have netted against this same dealer. "
                "Following BASIC gives exactly 0.\n"
                "It measures one decision's effect, not expertise: the best play can score badly. "
                "To judge your play, look at the cost."
            ),
        ),
    ]


def key_lists() -> list[tuple[str, Sections]]:
    enter = tr("Enter")
    betting = [
        ("1–5", tr("Pick a chip")),
        ("A", tr("Add the chip to the ante")),
        (tr("Shift+A"), tr("Take a chip off (or right-click, or hold Space and click)")),
        ("B", tr("Bonus on or off")),
        ("T", tr("Type an exact ante")),
        ("M", tr("Max")),
        ("C", tr("Clear Bets")),
        ("E", tr("Rebet")),
        (enter, tr("Deal, or Rebet & Deal")),
    ]
    deciding = [
        ("R", tr("Raise")),
        ("F", tr("Fold")),
        ("1–5", tr("The card to swap")),
        ("U", tr("Use BASIC")),
        ("X", tr("Use EXACT")),
        ("V", tr("Show or hide the advice")),
        (enter, tr("Lock")),
        (tr("Space"), tr("Finish the animation")),
    ]
    session = [
        ("Q", tr("End session")),
        ("I", tr("Invite")),
        ("N", tr("Nudge")),
        ("S", tr("Play solo meanwhile")),
        (tr("Esc"), tr("Back. Your seat is kept")),
        ("Tab", tr("The next control. Enter presses it")),
        ("F2", tr("The button of a passing notice")),
    ]
    anywhere = [
        ("F1", tr("Help")),
        ("F3–F6", tr("History, statistics, practice, calculator")),
        ("F7", tr("Settings")),
        ("F10", tr("Menu")),
        ("F11", tr("Full screen")),
        ("Ctrl+Q", tr("Quit")),
    ]
    return [
        (tr("Betting"), betting),
        (tr("Deciding"), deciding),
        (tr("Getting about"), session),
        (tr("Screens"), anywhere),
    ]


def about(version: str) -> Sections:
    return [
        (
            f"Caribbean Desk {version}",
            tr(
                "The chips are virtual. They cannot be bought, and are worth nothing.\n"
                "The game contacts no service. In a room it talks only to your friend, your own "
                "network and your router. The host's computer holds the deck."
            ),
        ),
        (
            tr("Licences"),
            tr(
                "The program, its cards and its sounds are free software under the MIT licence.\n"
                "It uses Qt and PySide6 (LGPL 3), zeroconf (LGPL 2.1), Python (PSF), aiohttp, "
                "async-upnp-client and cryptography (Apache 2), NumPy, msgspec and qasync (BSD), "
                "and ifaddr, platformdirs, pyqtgraph and spake2 (MIT). The installers carry the "
                "full texts."
            ),
        ),
    ]
