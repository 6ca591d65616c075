"""Extract the game's messages, update each catalogue and compile it. Needs Babel."""

import argparse
import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import PoFileError

from game.text.languages import FOLDER, LANGUAGES
from game.tools.translate import catalogues
from game.tools.translate.extract import template

PACKAGE = Path(__file__).parents[2]
SHOWN = 20  # problems for each language


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m game.tools.translate", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: every language")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--add", action="store_true", help="start catalogues for these languages")
    action.add_argument("--check", action="store_true", help="write nothing; fail on any problem")
    args = parser.parse_args()
    try:
        asked = [str(Locale.parse(code.replace("-", "_"))) for code in args.codes]
    except (UnknownLocaleError, ValueError) as error:
        parser.error(str(error))
    if "en" in asked:
        parser.error("the English is in the source, and has no catalogue")
    for code in sorted(set(asked) - set(catalogues.codes(FOLDER))):
        if not args.add:
            parser.error(f"{code} has no catalogue: start one with --add")
        catalogues.add(FOLDER, code)

    messages, failed = template(PACKAGE), False
    if not args.check:
        catalogues.update_conventions(FOLDER)
    for code in asked or catalogues.codes(FOLDER):
        try:
            if not args.check:
                catalogues.update(FOLDER, code, messages)
            found = catalogues.problems(FOLDER, code, messages)
        except (PoFileError, UnicodeError) as error:
            print(f"{code}.po can't be read: {error}", file=sys.stderr)
            return 1
        if args.check and code not in LANGUAGES:
            found.append("not in conventions.json")
        print(f"{code}: {len(messages)} messages, {len(found)} to see to")
        for problem in found[:SHOWN]:
            print(f"  {problem}")
        failed |= bool(found)
    return int(failed and args.check)


if __name__ == "__main__":
    sys.exit(main())
