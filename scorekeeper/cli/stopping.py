"""Making every way of stopping the server, such as closing its window, work as Ctrl+C does."""

import ctypes
import signal
import sys
import time

_CTRL_CLOSE_EVENT = 2  # The events for logging off and shutting down have higher numbers.
_SECONDS_THAT_WINDOWS_WAITS = 5

_callbacks: list[object] = []  # ctypes frees a callback that nothing refers to.


def treat_all_as_ctrl_c() -> None:
    """Make each stop signal raise KeyboardInterrupt. No system has both SIGHUP and SIGBREAK."""
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        stop_signal = getattr(signal, name, None)
        # A signal that is ignored, as under nohup, stays ignored.
        if stop_signal and signal.getsignal(stop_signal) != signal.SIG_IGN:
            signal.signal(stop_signal, signal.default_int_handler)
    if sys.platform == "win32":
        callback = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(_on_console_event)
        _callbacks.append(callback)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(callback, True)


def _on_console_event(event: int) -> bool:
    """Windows kills the process when this returns, so it gives the main thread time to stop."""
    if event < _CTRL_CLOSE_EVENT:
        return False  # Ctrl+C and Ctrl+Break go on to Python's own handler.
    signal.raise_signal(signal.SIGINT)
    time.sleep(_SECONDS_THAT_WINDOWS_WAITS)
    return True
