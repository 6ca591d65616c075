"""Takes what the game needs from CLDR, so that players need no Babel."""

import json
import re
from collections.abc import Iterable

from babel import Locale
from babel.core import get_global
from babel.dates import match_skeleton, tokenize_pattern
from babel.numbers import get_decimal_symbol, get_group_symbol

_SKELETONS = ("MMMd", "yMMMd", "MMMMd", "yMMMMd", "yMMMM")
_MONTH_FIELDS = {3: "{short_month}", 4: "{month}"}  # by the number of letters


def conventions_file(codes: Iterable[str]) -> bytes:
    table = {code: _conventions(code) for code in sorted({"en", *codes})}
    text = json.dumps(table, ensure_ascii=False, indent=1)
    # The game sets both no-break spaces alike. Escaped, they can be seen in the file.
    return re.sub("[\xa0\u202f]", r"\\u00a0", text + "\n").encode()


def _conventions(code: str) -> dict[str, object]:
    locale = Locale.parse(code)
    forms = Locale.parse("en_GB") if code == "en" else locale  # as the game spells
    name = locale.get_display_name() or code
    months, days = forms.months["format"], forms.days["stand-alone"]
    return {
        "name": name[:1].upper() + name[1:],
        "aliases": _aliases(locale),
        "group_mark": get_group_symbol(forms),
        "decimal_mark": get_decimal_symbol(forms),
        "percent": re.sub("[#,0]+", "{}", forms.percent_formats[None].pattern),
        "months": [months["wide"][month] for month in range(1, 13)],
        "short_months": [months["abbreviated"][month] for month in range(1, 13)],
        "weekdays": [days["wide"][day] for day in range(7)],
        "short_weekdays": [days["abbreviated"][day] for day in range(7)],
        "first_weekday": forms.first_week_day,
        "dates": {skeleton: _date_template(forms, skeleton) for skeleton in _SKELETONS},
    }


def _aliases(locale: Locale) -> list[str]:
    """Its bare code, its three-letter codes, and its names in English and in itself."""
    english = Locale("en")
    older = [old for old, new in get_global("language_aliases").items() if new == locale.language]
    names = {
        locale.language,
        *(code for code in older if len(code) == 3),
        english.languages[locale.language],
        english.languages.get(str(locale), ""),
        locale.get_language_name() or "",
    }
    return sorted(filter(None, names))


def _date_template(locale: Locale, skeleton: str) -> str:
    known = locale.datetime_skeletons
    text = ""
    for kind, token in tokenize_pattern(known[match_skeleton(skeleton, known)].pattern):
        if kind == "chars":
            text += str(token)
        elif token[0] in "ML":
            text += _MONTH_FIELDS.get(int(token[1]), "{month_number}")
        else:
            text += {"d": "{day}", "y": "{year}"}[token[0]]
    return text
