"""Takes what the game needs from CLDR, so that players need no Babel."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.dates import match_skeleton, tokenize_pattern
from babel.localedata import locale_identifiers
from babel.numbers import get_decimal_symbol, get_group_symbol

from game.text.regions import WORLD

_SKELETONS = ("MMMd", "yMMMd", "MMMMd", "yMMMMd", "yMMMM")
_MONTH_FIELDS = {2: "{month_number:02}", 3: "{short_month}", 4: "{month}"}  # by their letters
_LATIN_MARK = "[.,'’\xa0]"  # the fonts have no others


def conventions_file(codes: Iterable[str]) -> bytes:
    table = {code: _conventions(code) for code in sorted({"en", *codes})}
    return _encoded(json.dumps(table, ensure_ascii=False, indent=1))


def regions_file(codes: Iterable[str]) -> bytes:
    """Each form once, after the places that use it. Dates hold only what differs."""
    languages = {Locale.parse(code).language: _conventions(code) for code in ("en", *codes)}
    locales = {
        name: Locale.parse(name)
        for name in sorted(locale_identifiers())
        if re.fullmatch(r"[a-z]+_([A-Z]{2}|\d+)", name)
    }
    ours = {name: locale for name, locale in locales.items() if locale.language in languages}
    usual = {}  # the locale of each territory's main language
    for name in sorted(get_global("territory_languages")):
        with suppress(UnknownLocaleError):
            usual[f"und_{name}"] = Locale.parse(f"und_{name}")
    usual_marks = {locale.territory: _marks(locale) for locale in usual.values()}
    everywhere = [*locales.values(), *usual.values()]
    weeks = {locale.territory: locale.first_week_day for locale in everywhere}
    table: dict[str, Mapping[str, object]] = {
        "marks": {
            name: marks
            for name, locale in (locales | usual).items()
            if re.fullmatch(_LATIN_MARK, str((marks := _marks(locale))["group_mark"]))
            and locale.territory != WORLD
            and (name in ours or name in usual or marks != usual_marks.get(locale.territory))
        },
        "percent": {name: _percent(locale) for name, locale in ours.items()},
        "dates": {
            name: {
                key: form
                for key, form in _dates(locale).items()
                if form != languages[locale.language][key]
            }
            for name, locale in ours.items()
        },
        "weeks": {
            place: {"first_weekday": day}
            for place, day in weeks.items()
            if place and (day != weeks[WORLD] or place == WORLD)
        },
    }
    kinds = (f'"{kind}": [\n{_rows(places)}\n]' for kind, places in table.items())
    return _encoded("{\n" + ",\n".join(kinds) + "\n}")


def _rows(places: Mapping[str, object]) -> str:
    users = defaultdict(list)
    for place, forms in places.items():
        if forms:
            users[json.dumps(forms, ensure_ascii=False)].append(place)
    return ",\n".join(f' ["{" ".join(names)}", {forms}]' for forms, names in users.items())


def _encoded(text: str) -> bytes:
    # The game sets both no-break spaces alike. Escaped, they can be seen in the file.
    return re.sub("[\xa0\u202f]", r"\\u00a0", text + "\n").encode()


def _conventions(code: str) -> dict[str, object]:
    locale = Locale.parse(code)
    forms = Locale.parse("en_GB") if code == "en" else locale  # as the game spells
    name = locale.get_display_name() or code
    return {
        "name": name[:1].upper() + name[1:],
        "aliases": _aliases(locale),
        **_marks(forms),
        **_percent(forms),
        **_dates(forms),
        "first_weekday": forms.first_week_day,
    }


def _marks(locale: Locale) -> dict[str, object]:
    """Those that go with Latin digits."""
    return {
        "group_mark": get_group_symbol(locale).replace("\u202f", "\xa0"),
        "decimal_mark": get_decimal_symbol(locale),
        "group_size": locale.decimal_formats[None].grouping[1],
    }


def _percent(locale: Locale) -> dict[str, object]:
    pattern = locale.percent_formats[None].pattern.replace("\u202f", "\xa0")
    return {"percent": re.sub("[#,0]+", "{}", pattern)}


def _dates(locale: Locale) -> dict[str, object]:
    months, days = locale.months["format"], locale.days["stand-alone"]
    return {
        "months": [months["wide"][month] for month in range(1, 13)],
        "short_months": [months["abbreviated"][month] for month in range(1, 13)],
        "weekdays": [days["wide"][day] for day in range(7)],
        "short_weekdays": [days["abbreviated"][day] for day in range(7)],
        "dates": {skeleton: _date_template(locale, skeleton) for skeleton in _SKELETONS},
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
