"""What every room stands on: words, the browser's packages and stores, and where files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# Where `app.py` is, in an installed wheel or else in a checkout.
APP_ROOT = PACKAGE / "_app" if (PACKAGE / "_app").is_dir() else PACKAGE.parent
