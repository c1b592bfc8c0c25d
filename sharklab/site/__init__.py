"""Find my bug as static files: the app's own widgets behind one thin page."""

from sharklab.base import packages
from sharklab.player.assets import assets, version
from sharklab.problems import PROBLEMS
from sharklab.site.page import forwarding_page, index_page


def site_files(uses_cdn: bool) -> dict[str, bytes]:
    """Give every file of the site by its path. The page comes last, after all that it needs."""
    folder = f"lab/{version()}/"
    files = {folder + name: content for name, content in assets().items()}
    for package in () if uses_cdn else packages.PACKAGES:
        for name, path in package.local_files().items():
            files[package.address() + name] = path.read_bytes()
    files |= {f"{name}/index.html": forwarding_page(name).encode() for name in PROBLEMS}
    files[".nojekyll"] = b""  # or GitHub Pages would pass the folder through Jekyll
    files["index.html"] = index_page(folder, uses_cdn).encode()
    return files
