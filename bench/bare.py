"""The baselines: the least that Flask, waitress, SQLite and WeasyPrint can do for each job."""

import argparse
import sqlite3
from functools import cache
from pathlib import Path

import waitress
from flask import Flask, Response, request

app = Flask("bare")
parser = argparse.ArgumentParser()
parser.add_argument("--data-dir", type=Path)
parser.add_argument("--port", type=int)
flags = parser.parse_args()


@cache
def database() -> sqlite3.Connection:
    path = flags.data_dir / "bare.sqlite"
    sql = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
        sql.execute(f"PRAGMA {pragma}")
    sql.execute("CREATE TABLE IF NOT EXISTS entries (entry)")
    return sql


@app.get("/")
def page() -> str:
    return "Hello"


@app.get("/poll")
def poll() -> Response:
    return Response(status=304)


@app.post("/games/<game_id>/push")
def write(game_id: str) -> Response:
    database().execute("INSERT INTO entries VALUES (?)", (request.get_data(),))
    return Response(status=204)


@app.get("/sheet.pdf")
def pdf() -> Response:
    import weasyprint

    row = f"<tr>{'<td>2</td><td>2</td><td>112</td>' * 5}</tr>"
    return Response(weasyprint.HTML(string=f"<table>{row * 19}</table>").write_pdf())


waitress.serve(app, host="127.0.0.1", port=flags.port, threads=8)
