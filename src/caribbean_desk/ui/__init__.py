"""The window. This is the only package that imports Qt."""

import builtins
import os

import PySide6.QtCore  # noqa: F401

# PySide replaces `import` with one that reads every module's source, looking for a `__feature__`
# switch that we do not use. That costs a tenth of the start-up time.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)

os.environ["QT_API"] = "pyside6"  # qasync obeys it, and a user may have it set for other programs.
