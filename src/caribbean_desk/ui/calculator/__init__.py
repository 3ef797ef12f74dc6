"""The value of any hand that the player picks or types."""
