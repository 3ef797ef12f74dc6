"""What the two ends agree on: messages, key exchange, code, invite and limits. No sockets."""
