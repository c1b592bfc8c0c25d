"""The npm packages that the browser uses, and where it gets them."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sharklab.base import APP_ROOT

NPM_PREFIX = APP_ROOT / ".runtime"
NPM_CDN = "https://cdn.jsdelivr.net/npm/{0.name}@{0.version}/"


class Package(NamedTuple):
    name: str
    version: str
    setting: str  # the environment variable that names a local copy
    files: tuple[str, ...]  # patterns for those that are served
    cdn: str = NPM_CDN  # the address of its folder, where there is no local copy

    def local_folder(self) -> Path | None:
        """Find the local copy, or give None unless it is the pinned version."""
        folder = Path(os.environ.get(self.setting) or NPM_PREFIX / "node_modules" / self.name)
        with suppress(OSError, ValueError):
            if json.loads((folder / "package.json").read_bytes()).get("version") == self.version:
                return folder
        return None

    def local_files(self) -> dict[str, Path]:
        """List the local copy's files that are served, by their paths in the package."""
        if not (folder := self.local_folder()):
            return {}
        paths = (path for pattern in self.files for path in folder.glob(pattern))
        return {path.relative_to(folder).as_posix(): path for path in paths}

    def addresses(self) -> tuple[str, str]:
        """Give both addresses of its folder: our own, relative to any page, and the CDN's."""
        return f"{self.name}/{self.version}/", self.cdn.format(self)

    def address(self, uses_cdn: bool = False) -> str:
        """Give the address of its folder: our own if there is a local copy, else the CDN's."""
        own, cdn = self.addresses()
        return own if self.local_folder() and not uses_cdn else cdn


class Runtime(NamedTuple):
    """All that the worker is handed to run one language. Its packages list files, not patterns."""

    packages: tuple[Package, ...]
    size: int  # of the files, in bytes, or a little less
    megabytes: int  # to download, as they come compressed

    def facts(self, uses_cdn: bool = False) -> dict[str, object]:
        """Give the `Runtime` of `judge/web/runtime-files.js`."""
        folders = {package: package.address(uses_cdn) for package in self.packages}
        files = [folder + name for package, folder in folders.items() for name in package.files]
        return {"files": files, "bytes": self.size, "megabytes": self.megabytes}


PYODIDE = Package(
    name="pyodide",
    version="314.0.8",
    cdn="https://cdn.jsdelivr.net/pyodide/v{0.version}/full/",
    setting="SHARKLAB_PYODIDE",
    files=(
        *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
        *("pyodide-lock.json", "python_stdlib.zip"),
    ),
)
CLANG = Package(
    name="@yowasp/clang",
    version="22.0.0-git20695-13",
    setting="SHARKLAB_CLANG",
    files=(
        *("gen/bundle.js", "gen/llvm-resources.tar"),
        *(f"gen/llvm.core{number}.wasm" for number in ("", 2, 3, 4)),
    ),
)
WASI = Package(
    name="@bjorn3/browser_wasi_shim",
    version="0.4.2",
    setting="SHARKLAB_WASI",
    files=tuple(
        f"dist/{name}.js"
        for name in ("index", "debug", "fd", "fs_mem", "fs_opfs", "strace", "wasi", "wasi_defs")
    ),
)
QUICKJS = Package(
    name="quickjs-wasi",
    version="3.7.1",
    setting="SHARKLAB_QUICKJS",
    files=("quickjs.wasm",),
)
# It colours a real textarea, so Korean input, phones and screen readers work as they do anywhere.
EDITOR = Package(
    name="prism-code-editor",
    version="5.4.0",
    setting="SHARKLAB_EDITOR",
    files=("dist/**/*.js", "dist/layout.css"),
)
GIF_ENCODER = Package(
    name="gifenc",
    version="1.0.3",
    setting="SHARKLAB_GIFENC",
    files=("dist/gifenc.esm.js",),
)
# A third of the plotly wheel's plotly.js. Where it is missing, the wheel's stands in, not a CDN's.
PLOTLY = Package(
    name="plotly.js-cartesian-dist-min",
    version="4.1.1",
    cdn="",
    setting="SHARKLAB_PLOTLY",
    files=("plotly-cartesian.min.js",),
)
RUNTIMES = {
    "python": Runtime((PYODIDE,), size=13_000_000, megabytes=6),
    "cpp": Runtime((CLANG, WASI), size=104_000_000, megabytes=27),
    "js": Runtime((QUICKJS,), size=630_000, megabytes=1),
}
FOR_EVERY_VISIT = (PLOTLY, PYODIDE, EDITOR)  # the others are loaded only when they are needed
PACKAGES = (  # each is served from a folder of its own, or by its CDN
    EDITOR,
    GIF_ENCODER,
    *(package for each in RUNTIMES.values() for package in each.packages),
)
