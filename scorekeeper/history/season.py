"""Which games a league is for."""

import datetime
from dataclasses import dataclass


@dataclass(frozen=True)
class Season:
    """What is not given is not limited. Both days are part of it."""

    group: str = ""
    first: datetime.date | None = None
    last: datetime.date | None = None

    @property
    def year(self) -> int | None:
        """The calendar year, if that is what it spans."""
        is_year = self.first and self == self.in_year(self.first.year)
        return self.first.year if self.first and is_year else None

    def in_year(self, year: int) -> "Season":
        return Season(self.group, datetime.date(year, 1, 1), datetime.date(year, 12, 31))

    def tonight(self, now: datetime.datetime) -> "Season":
        """An evening lasts until six in the morning."""
        return Season(self.group, (now - datetime.timedelta(hours=6)).date(), now.date())
