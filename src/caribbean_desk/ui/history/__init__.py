"""The History screen: past hands, their replays, and the statistics drawn from them."""
