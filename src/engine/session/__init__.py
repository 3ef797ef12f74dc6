"""A session: seats, hands in turn, contests, and what each seat may see."""
