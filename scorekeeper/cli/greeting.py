"""What the server prints when it starts: where to find it, with a QR code for the tablet."""

import io
import sys

from scorekeeper.game.refusal import Remark
from scorekeeper.store import keys
from scorekeeper.store.database import Database
from scorekeeper.system import network
from scorekeeper.words import _
from scorekeeper.words.remarks import say

_BLOCK_CHARACTERS = "█▀▄"
_QR_BORDER = 2

# The terminal's escape codes for colours.
_WHITE_ON_BLACK = "\x1b[97;40m"
_BLACK_SQUARE = "\x1b[40m  "
_WHITE_SQUARE = "\x1b[107m  "
_RESET = "\x1b[0m"


def announce(db: Database, public_url: str | None, host: str, port: int, *alarms: Remark) -> None:
    folder = db.path.parent
    key = keys.entry_key(folder)
    print("Opp og Ned Elva\n")
    if public_url:
        _print_invitation([public_url], key)
    else:
        _print_for_tablets(host, port, key)
    # These come last, where a tall QR code cannot push them out of the window.
    for alarm in alarms:
        print(say(alarm), end="\n\n")
    print(_("On this computer, open this address. It ends with the key:"), end="\n\n")
    _print_links([public_url or network.own_origin(host, port)], key)
    print(_("Games are kept in %(folder)s. Ctrl+C stops.", folder=folder), flush=True)


def entry_link(origin: str, key: str) -> str:
    return f"{origin}/?key={key}"


def _print_for_tablets(host: str, port: int, key: str) -> None:
    if origins := network.origins(host, port):
        _print_invitation(origins, key)
        print(_("This address stays the same from night to night, if the network allows it:"))
        _print_links([network.origin(network.local_name(), port)], key)
    elif network.is_loopback(host):
        print(_("Only this computer can reach this address:"))
        _print_links([network.origin(host, port)], key)
    else:
        print(_("This computer is on no network, so a tablet cannot reach it."))
        print(_("Join both to a phone’s hotspot, or play right here."), end="\n\n")


def _print_invitation(origins: list[str], key: str) -> None:
    """A QR code for the likeliest address, and then every address as text."""
    print(_("Scan this with the tablet, on the same Wi-Fi:"), end="\n\n")
    for line in _qr_lines(entry_link(origins[0], key)):
        print(line)
    _print_links(origins, key)


def _print_links(origins: list[str], key: str) -> None:
    for origin in origins:
        print(f"  {entry_link(origin, key)}")
    print()


def _qr_lines(url: str) -> list[str]:
    """A QR code that is black on white, whatever the terminal's own colours are."""
    import segno

    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()
    code = segno.make_qr(url)
    if _can_print(_BLOCK_CHARACTERS):
        drawing = io.StringIO()
        code.terminal(drawing, compact=True, border=_QR_BORDER)
        return [_WHITE_ON_BLACK + line + _RESET for line in drawing.getvalue().splitlines()]

    # Coloured spaces work in any encoding, but make the code twice as large.
    lines = []
    for row in code.matrix_iter(border=_QR_BORDER):
        squares = [_BLACK_SQUARE if is_dark else _WHITE_SQUARE for is_dark in row]
        lines.append("".join(squares) + _RESET)
    return lines


def _can_print(text: str) -> bool:
    encoding = sys.stdout.encoding
    return text.encode(encoding, errors="ignore").decode(encoding) == text
