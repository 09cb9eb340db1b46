"""Printing the results as a Markdown table. A target is the highest result that is acceptable."""

MEGABYTE = 1e6


def print_headings() -> None:
    _print_row("Measure", "The app", "Baseline", "Result", "Target")
    _print_row("---", "---:", "---:", "---:", "---:")


def compare(name: str, ours: float, baseline: float, *, target: float | None) -> None:
    """Print two times, with their ratio as the result."""
    ratio = ours / baseline
    verdict = _verdict(ratio, "×", target)
    _print_row(name, f"{ours:.2f} ms", f"{baseline:.2f} ms", f"{ratio:.2f} ×", verdict)


def report(name: str, result: float, *, unit: str, target: float | None) -> None:
    """Print a result that has no baseline."""
    _print_row(name, "", "", f"{result:.1f} {unit}", _verdict(result, unit, target))


def _verdict(result: float, unit: str, target: float | None) -> str:
    if target is None:
        return ""
    if result <= target:
        return f"{target:g} {unit}"
    return f"{target:g} {unit} MISSED"


def _print_row(name: str, *cells: str) -> None:
    padded = [f"{name:48}", *(f"{cell:>10}" for cell in cells)]
    print(f"| {' | '.join(padded)} |", flush=True)
