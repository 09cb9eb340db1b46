"""The addresses at which other devices reach this computer."""

import socket
from ipaddress import ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "hyper-v", "virtualbox", "vmware")
_TUNNELS = ("tun", "tap", "utun", "wg", "ppp", "tailscale")
_HOMELY = ("192.168.", "172.20.10.")  # Home routers and phones' hotspots.


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]").removeprefix("::ffff:"))
    except ValueError:
        return host.lower() == "localhost"
    return address.is_loopback


def origins(host: str, port: int) -> list[str]:
    """For a server that listens there, the likeliest first. It changes with the network."""
    if is_loopback(host):
        return []
    hosts = _own_addresses() if host in ("", "0.0.0.0", "::") else [host]
    return [origin(host, port) for host in hosts]


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def local_name() -> str:
    """What the computer answers to on a home network, whatever its address is there."""
    return f"{socket.gethostname().split('.')[0].lower()}.local"


def _own_addresses() -> list[str]:
    ranked = [
        (name.startswith(_TUNNELS), not ip.startswith(_HOMELY), not ip_address(ip).is_private, ip)
        for adapter in ifaddr.get_adapters()
        if not (name := adapter.nice_name.lower()).startswith(_VIRTUAL)
        for address in adapter.ips
        if isinstance(ip := address.ip, str) and not ip.startswith(("127.", "169.254."))
    ]
    return [ip for *_, ip in sorted(ranked)]
