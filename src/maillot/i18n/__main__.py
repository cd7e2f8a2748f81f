"""`update` brings the PO files up to date, `check` judges them, `unmarked` lists text that bypasses them."""

import argparse
import sys

from maillot.i18n.tools import catalogues
from maillot.i18n.tools.unmarked import unmarked


def main() -> int:
    parser = argparse.ArgumentParser("python -m maillot.i18n", description=__doc__)
    parser.add_argument("command", choices=("update", "check", "unmarked"))
    known = {spoken.code: spoken for spoken in catalogues.translations()}
    parser.add_argument("languages", nargs="*", help="codes of folders in content/locales; all by default")
    arguments = parser.parse_args()
    for code in set(arguments.languages) - set(known):
        parser.error(f"there is no translation {code}: first write content/locales/{code}/language.toml")
    chosen = [known[code] for code in arguments.languages or known]
    if arguments.command == "update":
        for spoken in chosen:
            for domain in catalogues.DOMAINS:
                catalogues.write(catalogues.updated(spoken, domain), spoken.folder / f"{domain}.po")
        return 0
    is_check = arguments.command == "check"
    found = [line for spoken in chosen for line in catalogues.problems(spoken)] if is_check else [*unmarked()]
    sys.stdout.writelines(f"{line}\n" for line in found)
    return 1 if found else 0


sys.exit(main())
