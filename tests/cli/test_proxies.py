"""A real nginx in front, with nothing but `proxy_pass`."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.needs import needs
from tests.serving import Server, free_port
from tests.tablet import Tablet

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
CONFIGURATION = """
    daemon off; master_process off; pid nginx.pid; events {}
    http {
        access_log off;
        client_body_temp_path .; proxy_temp_path .;
        fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
        server {
            listen 127.0.0.1:%d;
            location / { proxy_pass %s; proxy_http_version %s; }
        }
    }
"""

pytestmark = [pytest.mark.slow, needs(NGINX, "nginx")]


@contextmanager
def stranger_at_nginx(folder, server, http_version):
    port = free_port()
    (folder / "nginx.conf").write_text(CONFIGURATION % (port, server.url, http_version))
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            while nginx.poll() is None and not is_listening(port):
                time.sleep(0.02)
            yield Tablet(SimpleNamespace(port=port))
        finally:
            nginx.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("http_version", ["1.0", "1.1"])
def test_a_stranger_is_told_how_to_get_in(tmp_path, http_version):
    with (
        Server(tmp_path / "data") as server,
        stranger_at_nginx(tmp_path, server, http_version) as stranger,
    ):
        answers = [stranger.get(path) for path in ("/", "/connect", "/backup.json")]
    for answer in answers:
        assert (answer.status, b"Let me in" in answer.body) == (403, True)
        assert server.key.encode() not in answer.body
