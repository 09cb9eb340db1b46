"""The addresses at which other devices reach this computer."""

import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

# How the names of network adapters begin. Windows gives descriptions, as "WireGuard Tunnel".
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vboxnet"),  # Linux
    *("bridge", "vmenet", "vnic"),  # macOS
    *("hyper-v", "virtualbox", "vmware"),  # Windows
)
_TUNNELS = ("tap", "wg", "ppp", "ipsec", "pangp", "fortinet", "nordlynx", "proton", "cloudflare")
# What a tunnel's name can have anywhere in it.
_TUNNEL_WORDS = ("tun", "vpn", "wireguard", "tailscale", "zerotier", "anyconnect")

# How addresses begin.
_HOME_NETWORKS = ("192.168.", "172.20.10.")  # Home routers and phones' hotspots.
_UNREACHABLE = ("127.", "169.254.")  # Loopback, and an adapter that was given no address.

EVERY_NETWORK = ("", "0.0.0.0", "::")
_OUTSIDE_ADDRESS = (
    "203.0.113.1"  # Reserved for documentation, so only the default route leads to it.
)


def host_of(url: str) -> str:
    """The URL's host name. Empty if it has none, or cannot be parsed."""
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]").removeprefix("::ffff:"))
    except ValueError:
        return host.lower() == "localhost"
    return address.is_loopback


def origins(host: str, port: int) -> list[str]:
    """Where other devices can reach a server that listens on this host, the likeliest first.

    The answer changes when the computer joins another network.
    """
    if is_loopback(host):
        return []
    if host in EVERY_NETWORK:
        return [origin(address, port) for address in own_addresses()]
    return [origin(host, port)]


def own_origin(host: str, port: int) -> str:
    """Where this computer's own browser reaches a server that listens on this host."""
    has_localhost = host in (*EVERY_NETWORK, "127.0.0.1", "::1")
    return origin("localhost" if has_localhost else host, port)


def origin(host: str, port: int) -> str:
    is_ipv6 = ":" in host
    return f"http://[{host}]:{port}" if is_ipv6 else f"http://{host}:{port}"


@cache
def local_name() -> str:
    """The name that the computer answers to on a home network, whatever its address is there."""
    name, _, _ = socket.gethostname().partition(".")
    if sys.platform == "darwin":  # On macOS, the host name may come from the router.
        with suppress(OSError, subprocess.SubprocessError):
            asked = ["scutil", "--get", "LocalHostName"]
            name = subprocess.check_output(asked, text=True, timeout=5).strip()
    return f"{name.lower()}.local"


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses, with the one that a tablet most likely can reach first."""
    default_address = _address_of_default_route()
    ranked = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            address = entry.ip  # ifaddr gives a string for IPv4, and a tuple for IPv6.
            if isinstance(address, str) and not address.startswith(_UNREACHABLE):
                drawbacks = _drawbacks(adapter.nice_name.lower(), entry, default_address)
                ranked.append((drawbacks, address))
    return [address for _, address in sorted(ranked)]


def _address_of_default_route() -> str | None:
    """Connecting a UDP socket sends nothing. It only has the system pick the address to use."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect((_OUTSIDE_ADDRESS, 9))
        address, _ = probe.getsockname()
        return str(address)
    return None


def _drawbacks(
    adapter_name: str, entry: ifaddr.IP, default_address: str | None
) -> tuple[bool, ...]:
    """A sort key, with the worst drawback first."""
    address = str(entry.ip)
    has_no_neighbours = entry.network_prefix == 32
    has_tunnel_word = any(word in adapter_name for word in _TUNNEL_WORDS)
    is_tunnel = has_no_neighbours or has_tunnel_word or adapter_name.startswith(_TUNNELS)
    is_off_default_route = address != default_address
    is_virtual = adapter_name.startswith(_VIRTUAL)
    is_unusual = not address.startswith(_HOME_NETWORKS)
    is_public = not ip_address(address).is_private
    return is_tunnel, is_off_default_route, is_virtual, is_unusual, is_public
