"""Which games a league is for."""

import datetime
from dataclasses import dataclass, replace

NIGHT = datetime.timedelta(hours=6)  # How long after midnight still counts as the evening before.


def evening_of(now: datetime.datetime) -> datetime.date:
    """The date of a game that is played now. In the small hours that is yesterday's."""
    return (now - NIGHT).date()


@dataclass(frozen=True, kw_only=True)
class Season:
    """A group's games from the first day to the last, inclusive. None sets no limit."""

    group: str | None = None  # The empty name is for the games that are in no group.
    first: datetime.date | None = None
    last: datetime.date | None = None
    undated: bool = False  # Only the games that have no date, and so are in no span of days.

    @property
    def year(self) -> int | None:
        """The calendar year, if the season is exactly that."""
        if self.first and self == self.in_year(self.first.year):
            return self.first.year
        return None

    def in_year(self, year: int) -> "Season":
        return replace(self, first=datetime.date(year, 1, 1), last=datetime.date(year, 12, 31))

    def tonight(self, now: datetime.datetime) -> "Season":
        """Today, and in the small hours also yesterday."""
        return replace(self, first=evening_of(now), last=now.date())
