"""One deal: where the cards go, what a seat can do, and who is paid."""
