"""What every room stands on: words, the browser's packages and stores, and where files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
APP_ROOT = _PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent
