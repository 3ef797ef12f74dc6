"""What each option is worth, and what a decision was worth in hindsight."""
