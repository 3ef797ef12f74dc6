"""The entry point of `python -m` and of the installed command."""

import gc


def launch() -> int:
    gc.disable()  # Importing makes many objects and no garbage.
    from caribbean_desk.cli.main import main

    gc.freeze()
    gc.enable()
    return main()


if __name__ == "__main__":
    raise SystemExit(launch())
