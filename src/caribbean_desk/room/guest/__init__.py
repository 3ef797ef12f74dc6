"""The guest's side: finding a host, getting a seat and keeping it connected."""
