"""The `site` command."""

from argparse import Namespace

from sharklab.base import packages
from sharklab.cli.console import SUCCESS, cause_of, note
from sharklab.site.files import site_files
from sharklab.site.folder import fill
from solvers.messages import BoardError, message


def site(args: Namespace) -> int:
    files = site_files(args.cdn, args.base)
    try:
        fill(args.folder, files)
    except OSError as error:
        raise BoardError("cli.site_unwritable", name=args.folder, cause=cause_of(error)) from None
    missing = [package.name for package in packages.PACKAGES if not package.local_folder()]
    if missing and not args.cdn:
        note(message("cli.site_uses_cdn", names=", ".join(missing)))
    megabytes = round(sum(map(len, files.values())) / 1e6)
    note(message("cli.site_written", name=args.folder, count=len(files), megabytes=megabytes))
    return SUCCESS
