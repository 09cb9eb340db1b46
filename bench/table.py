"""Printing the results as a Markdown table."""

MEGABYTE = 1e6


def print_headings() -> None:
    _print_row("Measure", "The app", "Baseline", "Ratio")
    _print_row("---", "---:", "---:", "---:")


def compare(name: str, ours: float, baseline: float) -> None:
    """Print two times, and their ratio."""
    _print_row(name, f"{ours:.2f} ms", f"{baseline:.2f} ms", f"{ours / baseline:.2f} ×")


def report(name: str, result: float, *, unit: str) -> None:
    """Print a result that has no baseline."""
    decimals = 0 if isinstance(result, int) else 1
    _print_row(name, f"{result:.{decimals}f} {unit}", "", "")


def _print_row(name: str, *cells: str) -> None:
    padded = [f"{name:56}", *(f"{cell:>11}" for cell in cells)]
    print(f"| {' | '.join(padded)} |", flush=True)
