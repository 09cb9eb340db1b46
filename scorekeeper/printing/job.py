"""What the PDF queue sends to its worker process."""

from dataclasses import dataclass

from scorekeeper.game import Game


@dataclass(frozen=True, kw_only=True)
class PdfJob:
    """Everything that a PDF depends on, so that equal jobs can share one."""

    language: str
    games: list[Game]
    paper: str
    full_rules: bool
