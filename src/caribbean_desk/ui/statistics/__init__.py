"""The statistics screen: results, the rating, records and the fairness of the deck."""
