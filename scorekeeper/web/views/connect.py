"""Letting a device in: the addresses and their QR codes, and replacing the key."""

import sys

from flask import Blueprint, Response, current_app, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from scorekeeper.system import network
from scorekeeper.web import access
from scorekeeper.web.context import go_to
from scorekeeper.web.forms.access import NewKeyForm
from scorekeeper.words import _

blueprint = Blueprint("connect", __name__)


@blueprint.route("/connect", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    form = NewKeyForm()
    if form.validate_on_submit():
        access.replace_key(form.old.data)
        return go_to("connect.page")
    form.old.data = access.prepare_next_key()
    return render_template("connect.html", form=form)


@blueprint.after_app_request
def note_device(response: Response) -> Response:
    """Note that another device has reached the server, and so got through the firewall.

    Requests from this computer's own addresses pass no firewall, so they do not count.
    """
    if "DEVICE_HAS_COME" not in current_app.config:
        peer = request.remote_addr or ""
        if not network.is_loopback(peer) and peer not in network.own_addresses():
            current_app.config["DEVICE_HAS_COME"] = True
    return response


@blueprint.get("/connect/status")
def status() -> ResponseReturnValue:
    return {"device_has_come": "DEVICE_HAS_COME" in current_app.config}


@blueprint.app_template_global()
def seems_on_laptop() -> bool:
    """Only for choosing what to show, never for access: a proxy's requests can look the same."""
    host = network.host_of(_origin())
    return network.is_loopback(request.remote_addr or "") and network.is_loopback(host)


@blueprint.app_template_global()
def firewall_advice() -> str:
    if sys.platform == "win32":
        return _(
            "Windows may be shutting it out, and does not ask twice. Search the Start menu for "
            "“Allow an app through Windows Firewall”, choose Change settings, and tick every box "
            "beside Python. It takes an administrator’s password."
        )
    if sys.platform == "darwin":
        return _(
            "The Mac may be shutting it out. Under System Settings, Network, Firewall, Options, "
            "allow incoming connections for Python."
        )
    return _("If this computer has a firewall, open port %(port)s in it.", port=_port())


@blueprint.app_template_global()
def shared_urls(path: str) -> list[str]:
    """The URLs at which other devices may reach `path`, the likeliest first."""
    if not seems_on_laptop():
        return [_origin() + path]
    listening = current_app.config.get("LISTENING_ON", "0.0.0.0")
    return [origin + path for origin in network.origins(listening, _port())]


@blueprint.app_template_global()
def entry_path() -> str:
    return url_for("home.page", key=access.key())


@blueprint.app_template_global()
def lasting_entry_url() -> str | None:
    """The entry URL by host name, since a tablet stores games per origin and an IP can change."""
    if "PUBLIC_URL" in current_app.config:
        return None
    origin = network.origin(network.local_name(), _port())
    return origin + entry_path()


@blueprint.app_template_global()
def qr_code(url: str, title: str) -> Markup:
    import segno  # Imported late, since most runs never draw a QR code on a page.

    code = segno.make_qr(url, error="m")
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title)
    return Markup(svg.replace("<svg ", '<svg role="img" ', 1))


def _origin() -> str:
    """From the Host header. Werkzeug's `host_url` drops a host name that has an underscore."""
    return f"{request.scheme}://{request.headers.get('Host', request.host)}"


def _port() -> int:
    return int(request.environ["SERVER_PORT"])
