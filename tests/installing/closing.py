"""Run `scorekeeper`, and at a press of Enter do what Windows does when its window is closed."""

import ctypes
import os
import sys
import threading

from scorekeeper import cli

CTRL_CLOSE_EVENT = 2


def close_window():
    sys.stdin.readline()
    ctypes.windll.kernelbase.CtrlRoutine(CTRL_CLOSE_EVENT)  # It calls the console's handlers.
    os._exit(1)


threading.Thread(target=close_window, daemon=True).start()
sys.exit(cli.main())
