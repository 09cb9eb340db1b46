"""The league's headings, and what it is for."""

from scorekeeper.history.season import Season
from scorekeeper.words import N_, _, long_date

HEADINGS = {
    "rank": N_("No."),
    "name": N_("Player"),
    "games": N_("Games"),
    "wins": N_("Wins"),
    "place": N_("Average place"),
    "points": N_("Points"),
    "average": N_("Average points"),
    "made": N_("Bids made"),
}


def label(season: Season) -> str:
    return " · ".join(filter(None, [season.group, _span(season)]))


def _span(season: Season) -> str:
    first, last = (date and long_date(date) for date in (season.first, season.last))
    if season.year:
        return str(season.year)
    if first and last:
        return first if first == last else f"{first} – {last}"
    if first or last:
        return _("From %(date)s", date=first) if first else _("Until %(date)s", date=last)
    return _("All time")
