"""What the pad's script says to a real server, without a browser."""

import http.client
import io
import json
from dataclasses import dataclass
from email.message import Message
from urllib.parse import urlencode

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart


@dataclass
class Answer:
    status: int
    headers: Message
    body: bytes

    @property
    def message(self):
        return json.loads(self.body)["message"]


class Tablet:
    def __init__(self, server):
        self.server = server
        self.token = self.folder = ""
        self.headers = {"Host": "table.test"}

    def enter(self):
        """Scan the QR code, and greet the laptop."""
        self.get(f"/?key={self.server.key}")
        greeting = json.loads(self.get("/tablet").body)
        self.token, self.folder = greeting["token"], greeting["folder"]
        return self

    def get(self, path, **headers):
        return self.ask("GET", path, None, headers)

    def wait_for(self, path):
        """Ask again for as long as the answer says to, as it does while a PDF is being made."""
        answer = self.get(path)
        while "Retry-After" in answer.headers:
            answer = self.get(path)
        return answer

    def post(self, path, fields):
        body = urlencode(fields | {"csrf_token": self.token})
        return self.ask("POST", path, body, {"Content-Type": "application/x-www-form-urlencoded"})

    def load(self, data):
        """Send a file, open its review, and load it as it is shown."""
        file = FileStorage(io.BytesIO(data), "games")
        boundary, body = encode_multipart({"csrf_token": self.token, "file": file})
        kind = {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}
        review = self.ask("POST", "/files", body, kind).headers["Location"]
        assert review and self.get(review).status == 200
        return self.post(review, {"load": "on"})

    def write(self, game, id, after, event):
        """A single tap."""
        writes = [{"id": id, "after": after, "action": event.as_data()}]
        return self.send(f"/games/{game}/push?folder={self.folder}", {"writes": writes})

    def send(self, path, data):
        kinds = {"Accept": "application/json", "Content-Type": "application/json"}
        body = json.dumps(data).encode()
        return self.ask("POST", path, body, kinds | {"X-CSRFToken": self.token})

    def ask(self, method, path, body, headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=60)
        try:
            connection.request(method, path, body, self.headers | headers)
            response = connection.getresponse()
            answer = Answer(response.status, response.headers, response.read())
        finally:
            connection.close()
        if cookie := answer.headers["Set-Cookie"]:
            self.headers["Cookie"] = cookie.split(";")[0]
        return answer
