async def test_f1_has_the_rules_the_pay_tables_strategy_and_the_keys(game):
    await game.sit()
    await game.press("F1")
    seen = ""
    for _ in game.screen.pages:
        seen += game.text
        await game.press("Right")
    for expected in ("ace-king or better", "200 to 1", "Montmartre", "not expertise"):
        assert expected in seen
    assert "The chips are virtual." in seen
