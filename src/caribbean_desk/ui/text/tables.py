"""What sets a table apart, and what it costs to play there."""

from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, percent
from caribbean_desk.ui.text.poker import bonus_name, side_bet_name
from engine.advice.edge import Edge
from engine.tables import Table


def traits(table: Table) -> str:
    parts = [tr("Buy a card")] if table.buying else []
    if table.max_ante:
        least, most = chips(table.min_ante), chips(table.max_ante)
        parts.append(tr("Ante {least} to {most}", least=least, most=most))
    elif table.min_ante > table.ante_unit:
        parts.append(tr("Ante from {least}", least=chips(table.min_ante)))
    else:
        parts.append(tr("No limit"))
    if table.max_payout:
        parts.append(tr("Cap {most}", most=chips(table.max_payout)))
    return " · ".join(parts)


def side_bet_returns(table: Table, edge: Edge) -> dict[str, str]:
    """By each bet's name, the share of its stake that it gives back."""
    shares = {bonus_name(table): edge.bonus_return} if edge.bonus_return is not None else {}
    shares |= {side_bet_name(kind): share for kind, share in edge.side_returns.items()}
    return {name: percent(share, 1) for name, share in shares.items()}


def edge_in_brief(edge: Edge) -> str:
    share = percent(abs(edge.percent) / 100, 2)
    if edge.favours_player:
        return tr("Player's edge {share}", share=share)
    return tr("House edge {share}", share=share)
