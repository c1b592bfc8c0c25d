"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
OFFLINE = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost"]


def find(playwright):
    names = [os.environ.get("SHARKLAB_CHROMIUM", ""), playwright.chromium.executable_path]
    names += ["chromium", "chromium-browser", "google-chrome", "msedge"]
    return next((path for name in names if name and (path := shutil.which(name))), None)


def launch(playwright):
    path = find(playwright)
    if not path:
        raise RuntimeError("No Chromium was found. Install one, or set SHARKLAB_CHROMIUM to it.")
    return playwright.chromium.launch(executable_path=path, args=QUIET + OFFLINE)


def install():
    with sync_playwright() as playwright:
        if find(playwright):
            return
    # Playwright's own build lacks system libraries on a bare Debian; Debian's brings them.
    is_debian_root = Path("/etc/debian_version").exists() and os.geteuid() == 0 and not _is_ubuntu()
    if is_debian_root and may_run_apt():
        subprocess.call(["apt-get", "update", "-qq"])
        if subprocess.call(["apt-get", "install", "-y", "-qq", "chromium", "fonts-nanum"]) == 0:
            return
    subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])


def may_run_apt():
    """Ask before the system is changed. CI is not asked, and no answer means no."""
    if os.environ.get("CI"):
        return True
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    return input("Install chromium and fonts-nanum with apt-get? [y/N] ").strip().lower() == "y"


def _is_ubuntu():
    """Its `chromium` package only installs a snap."""
    return "ubuntu" in Path("/etc/os-release").read_text().lower()


if __name__ == "__main__":
    install()
