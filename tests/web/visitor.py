"""A browser without scripts, on another device."""

import re
from functools import cached_property
from html.parser import HTMLParser

from pydantic_core import to_jsonable_python

from scorekeeper.store import catalogue
from scorekeeper.system.ids import random_id
from tests.stored import StoredGames, game_id

_WITHOUT_SCRIPT = re.compile(rb'<noscript><meta http-equiv="refresh" content="0; url=([^"]+)"')


class Page:
    """A response, with the words that it shows and the fields that it would send."""

    def __init__(self, response):
        self.response, self.status = response, response.status_code
        self.path = response.request.path.removesuffix("/plain")  # A game's, on either page.

    @property
    def text(self):
        return " ".join("".join(self._html.words).split())

    @property
    def fields(self):
        return self._html.fields

    @property
    def tags(self):
        return self._html.tags

    @property
    def wrong_fields(self):
        return [given["name"] for _, given in self.tags if "aria-invalid" in given]

    def find(self, tag):
        """The attributes of each element of this kind."""
        return [given for name, given in self.tags if name == tag]

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{self.status} {self.text}>"

    @cached_property
    def _html(self):
        """Parsed at first use, since most pages are only asked for their status."""
        html = _Html()
        if self.response.mimetype == "text/html":
            html.feed(self.response.text)
        return html


class _Html(HTMLParser):
    def __init__(self):
        super().__init__()
        self.fields, self.tags, self.words = {}, [], []
        self._select = None  # The name of the one that options belong to.
        self._in_template = False  # It is the script's, and no part of the page.

    def handle_data(self, data):
        if not self._in_template:
            self.words.append(data)

    def handle_endtag(self, tag):
        if tag == "template":
            self._in_template = False

    def handle_starttag(self, tag, attributes):
        self._in_template = self._in_template or tag == "template"
        if self._in_template:
            return
        given = dict(attributes)
        self.tags.append((tag, given))
        if tag in ("td", "th", "dd"):
            self.words.append(" ")
        elif tag in ("select", "datalist"):
            self._select = given.get("name")
        elif tag == "option" and self._select:
            if "selected" in given or self._select not in self.fields:
                self.fields[self._select] = given.get("value", "")
        elif tag == "input" and "name" in given:
            is_a_choice = given.get("type") in ("radio", "checkbox")
            if "checked" in given or not is_a_choice:
                self.fields[given["name"]] = given.get("value", "on")


class Visitor(StoredGames):
    def __init__(self, app, origin="http://table.test", language="en"):
        self.client, self.origin = app.test_client(), origin
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        self.db = app.extensions["database"]

    @property
    def key(self):
        return (self.db.path.parent / "entry.key").read_text()

    def enter(self):
        """As by scanning the QR code."""
        self.get(f"/rules?key={self.key}", follow_redirects=False)
        return self

    def open(self, path, **options):
        options = {"base_url": self.origin, "follow_redirects": True, "buffered": True} | options
        response = self.client.open(path, **options)
        if options["follow_redirects"] and (refresh := _WITHOUT_SCRIPT.search(response.data)):
            return self.get(refresh[1].decode())
        return Page(response)

    def get(self, path, **options):
        return self.open(path, method="GET", **options)

    def post(self, path, data, **options):
        return self.open(path, method="POST", data=data, **options)

    @property
    def folder(self):
        return self.client.application.config["FOLDER_ID"]

    def send(self, address, body):
        """JSON, as the play screen's script sends it. Gives the response."""
        token = self.get("/tablet").response.json["token"]
        headers = {"X-CSRFToken": token, "Accept": "application/json"}
        return self.open(address, method="POST", json=body, headers=headers).response

    def push(self, path, writes, **more):
        return self.send(f"{path}/push?folder={self.folder}", {"writes": writes, **more})

    def board(self, path, has):
        """The poll of a tablet that has this revision."""
        return self.get(f"{path}/board?folder={self.folder}&has={has}")

    def submit(self, path, changes=(), to=None, **more):
        """Open a page, change some of its fields, and send them all."""
        page = self.get(path)
        is_plain = page.response.request.path.endswith("/plain")
        own_address = f"{page.path}/plain" if is_plain else path
        return self.post(to or own_address, page.fields | dict(changes) | more)

    def load(self, answers=None, **files):
        """Send files or pasted text, and load what the review shows, unless they are refused."""
        page = self.submit("/files", **files)
        if page.path == "/files":
            return page
        if answers:
            page = self.post(page.path, page.fields | {"answers": answers})
        return self.post(page.path, page.fields | {"load": "on"})

    def act(self, path, event):
        """As a tablet does, on the game as it stands."""
        head = catalogue.head_id(self.db, game_id(path))
        write = {"id": random_id(), "after": head, "action": to_jsonable_python(event.as_data())}
        assert self.push(path, [write]).status_code == 204

    def delete(self, path):
        revision = catalogue.head_id(self.db, game_id(path))
        answer = self.send(f"{path}/deletion?folder={self.folder}", {"revision": revision})
        assert answer.status_code == 204


def seats(names):
    return {f"name-{seat}": name for seat, name in enumerate(names, 1)}


def routes(app, path, link):
    """Every route in the URL map, as endpoint, method and address."""
    values = {
        "game_id": game_id(path),
        "link": link.split("/")[2],
        "revision_id": game_id(path),
        "filename": "icon.svg",
        "language": "en",
        "names": "base",
        "name": "play",
        "upload_id": "gone",
    }
    for rule in app.url_map.iter_rules():
        _, address = rule.build({name: values[name] for name in rule.arguments})
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            yield rule.endpoint, method, address


def picked(preset):
    return {"scoring-preset": preset}
