"""A card's name in whichever form its sentence needs.

A catalogue gives the plain form on the first line, and any others on lines of their own:

    der {suit}-Bube
    acc: den {suit}-Buben
    gender: m

`{card:acc}` then picks a form, and `{card:ihn|sie|es}` a word that agrees with the card.
"""

from typing import NamedTuple

GENDERS = ("m", "f", "n")


class Noun(NamedTuple):
    plain: str
    forms: dict[str, str]
    gender: int  # an index into GENDERS

    def form(self, asked: str) -> str:
        if "|" in asked:
            choices = asked.split("|")
            return choices[min(self.gender, len(choices) - 1)]
        return self.forms.get(asked, self.plain)


def read_noun(entry: str) -> Noun:
    """Raises `ValueError` if the entry is malformed."""
    plain, *lines = entry.strip().split("\n")
    forms = {}
    for line in lines:
        name, colon, form = line.partition(":")
        if not (colon and name.strip().isidentifier() and form.strip()):
            raise ValueError(f"write a form as `name: words`, not `{line}`")
        forms[name.strip()] = form.strip()
    gender = forms.pop("gender", GENDERS[0])
    if gender not in GENDERS:
        raise ValueError(f"the gender is one of {', '.join(GENDERS)}, not `{gender}`")
    return Noun(plain.strip(), forms, GENDERS.index(gender))
