"""`update` brings the PO files up to date, `check` judges them, `unmarked` lists text that bypasses them."""

import argparse
import sys

from babel.messages.pofile import PoFileError

from maillot.i18n.tools import catalogues
from maillot.i18n.tools.unmarked import unmarked


def main() -> int:
    parser = argparse.ArgumentParser("python -m maillot.i18n", description=__doc__)
    parser.add_argument("command", choices=("update", "check", "unmarked"))
    parser.add_argument("languages", nargs="*", help="codes of folders in content/locales; all by default")
    parser.add_argument(
        "--part", action="append", choices=catalogues.PARTS, help="only this file; repeatable"
    )
    arguments = parser.parse_args()
    known = {spoken.code: spoken for spoken in catalogues.translations()}
    for code in set(arguments.languages) - set(known):
        parser.error(f"there is no translation {code}: first write content/locales/{code}/language.toml")
    found = [*unmarked()] if arguments.command == "unmarked" else []
    for code in arguments.languages or known:
        try:
            if arguments.command == "update":
                catalogues.update(known[code], arguments.part or catalogues.PARTS)
            elif arguments.command == "check":
                found += catalogues.problems(known[code], arguments.part or catalogues.PARTS)
        except PoFileError as error:
            parser.exit(2, f"{code}: a PO file cannot be read: {error}: {error.line}\n")
    sys.stdout.writelines(f"{line}\n" for line in found)
    return 1 if found else 0


sys.exit(main())
