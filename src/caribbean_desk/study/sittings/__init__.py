"""Every way to answer hands for practice. Each is a `Sitting`, and no chips move in any."""
