"""The addresses at which other devices reach this computer."""

import socket
from ipaddress import ip_address

import ifaddr

# How the names of network adapters begin.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "hyper-v", "virtualbox", "vmware")
_TUNNELS = ("tun", "tap", "utun", "wg", "ppp", "tailscale")

# How addresses begin.
_HOME_NETWORKS = ("192.168.", "172.20.10.")  # Home routers and phones' hotspots.
_UNREACHABLE = ("127.", "169.254.")  # Loopback, and an adapter that was given no address.

_EVERY_NETWORK = ("", "0.0.0.0", "::")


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
    if host in _EVERY_NETWORK:
        return [origin(address, port) for address in _own_addresses()]
    return [origin(host, port)]


def origin(host: str, port: int) -> str:
    is_ipv6 = ":" in host
    return f"http://[{host}]:{port}" if is_ipv6 else f"http://{host}:{port}"


def local_name() -> str:
    """The name that the computer answers to on a home network, whatever its address is there."""
    name, _, _ = socket.gethostname().partition(".")
    return f"{name.lower()}.local"


def _own_addresses() -> list[str]:
    """This computer's IPv4 addresses, with the one that a tablet most likely can reach first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        adapter_name = adapter.nice_name.lower()
        if adapter_name.startswith(_VIRTUAL):
            continue
        for entry in adapter.ips:
            address = entry.ip  # ifaddr gives a string for IPv4, and a tuple for IPv6.
            if isinstance(address, str) and not address.startswith(_UNREACHABLE):
                ranked.append((_drawbacks(adapter_name, address), address))
    return [address for _, address in sorted(ranked)]


def _drawbacks(adapter_name: str, address: str) -> tuple[bool, ...]:
    """A sort key, with the worst drawback first."""
    is_tunnel = adapter_name.startswith(_TUNNELS)
    is_unusual = not address.startswith(_HOME_NETWORKS)
    is_public = not ip_address(address).is_private
    return is_tunnel, is_unusual, is_public
