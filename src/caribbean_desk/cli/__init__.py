"""Arguments in, text or JSON out. Each command is a module with a `run(arguments)`."""
