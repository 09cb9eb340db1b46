"""The tablet's scripts under Node, called a line of JSON at a time."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import playwright

NODE = shutil.which("node", path=Path(playwright.__file__).with_name("driver")) or "node"


@contextmanager
def running(script, *arguments):
    """Gives a function that calls one of the script's exports."""
    command = [NODE, Path(__file__).with_name("call.js"), f"./{script}", *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as node:

        def call(name, *values):
            print(json.dumps([name, *values]), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield call
