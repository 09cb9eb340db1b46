"""What is announced on different networks. The adapters are made up, and nothing listens."""

import ifaddr
import pytest

from scorekeeper import create_app
from scorekeeper.cli import greeting
from scorekeeper.store import keys
from scorekeeper.store.database import Database
from scorekeeper.system import network
from tests.games import table
from tests.web.visitor import Visitor


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**addresses):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


@pytest.fixture
def announced(tmp_path, capsys):
    def announce(public_url=None):
        greeting.announce(Database(tmp_path), public_url, "0.0.0.0", 8052)
        return capsys.readouterr().out

    return announce


def test_with_no_network_it_suggests_a_hotspot_or_playing_here(adapters, announced):
    adapters(lo="127.0.0.1", eth0="169.254.3.4", wlan0=("fe80::1", 0, 3))
    said = announced()
    assert "no network" in said
    assert "hotspot" in said
    assert "http://localhost:8052/?key=" in said
    assert said.count("key=") == 1


def test_on_a_network_it_prints_the_address_with_its_key_and_a_code(adapters, announced, tmp_path):
    adapters(lo="127.0.0.1", wlan0="192.168.1.7")
    said = announced()
    assert f"http://192.168.1.7:8052/?key={keys.entry_key(tmp_path)}" in said
    assert "█" in said


def test_behind_a_proxy_only_the_public_address_is_printed(adapters, announced):
    adapters(wlan0="192.168.1.7")
    said = announced("https://cards.example")
    assert "https://cards.example/?key=" in said
    assert "8052" not in said


@pytest.mark.parametrize("wifi", ["192.168.1.7", "172.20.10.2", "10.0.0.7"])
def test_the_wifi_comes_before_a_vpn(adapters, wifi):
    adapters(tun0="10.8.0.2", tailscale0="100.64.0.2", wlan0=wifi)
    assert network.origins("0.0.0.0", 80)[0] == f"http://{wifi}:80"


WIFI, OTHER = "10.0.0.7", "192.168.64.1"


@pytest.mark.parametrize(
    ("wifi", "other", "default_route"),
    [
        ("en0", "bridge100", WIFI),
        ("en0", "bridge100", None),
        ("en0", "utun4", OTHER),
        ("wlan0", "docker0", WIFI),
        ("wlan0", "eth0", WIFI),
        ("Intel(R) Wi-Fi 6 AX201", "WireGuard Tunnel", OTHER),
        ("Intel(R) Wi-Fi 6 AX201", "OpenVPN Data Channel Offload", OTHER),
        ("Intel(R) Wi-Fi 6 AX201", "PANGP Virtual Ethernet Adapter Secure", OTHER),
        ("wlan0", "nordlynx", OTHER),
        ("wlan0", "cscotun0", OTHER),
        ("Hyper-V Virtual Ethernet Adapter #2", "Hyper-V Virtual Ethernet Adapter", WIFI),
    ],
)
def test_the_default_route_comes_first_unless_it_is_a_tunnel_and_none_is_dropped(
    adapters, monkeypatch, wifi, other, default_route
):
    adapters(**{other: OTHER, wifi: WIFI})
    monkeypatch.setattr(network, "_address_of_default_route", lambda: default_route)
    assert network.origins("0.0.0.0", 80) == [f"http://{WIFI}:80", f"http://{OTHER}:80"]


def test_an_address_that_is_alone_in_its_network_is_a_tunnels(monkeypatch):
    vpn = ifaddr.Adapter("work", "work", [ifaddr.IP(OTHER, 32, "work")])
    wifi = ifaddr.Adapter("en0", "en0", [ifaddr.IP(WIFI, 24, "en0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [vpn, wifi])
    monkeypatch.setattr(network, "_address_of_default_route", lambda: OTHER)
    assert network.own_addresses() == [WIFI, OTHER]


@pytest.mark.parametrize(
    ("peer", "is_device"), [("127.0.0.1", False), (WIFI, False), ("10.0.0.8", True)]
)
def test_this_computer_is_not_taken_for_a_device_that_has_come(adapters, tmp_path, peer, is_device):
    adapters(wlan0=WIFI)
    client = create_app(tmp_path).test_client()
    client.get("http://laptop.local/", environ_base={"REMOTE_ADDR": peer})
    key = keys.entry_key(tmp_path)
    assert client.get(f"/connect/status?key={key}", follow_redirects=True).json == {
        "device_has_come": is_device
    }


def test_the_system_says_which_address_a_route_has():
    assert network._address_of_default_route() == "127.0.0.1"  # See `on_loopback_only`.


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "[::1]", "::ffff:127.0.0.1", "LocalHost"])
def test_these_are_this_computer(host):
    assert network.is_loopback(host)


@pytest.mark.parametrize("host", ["", "0.0.0.0", "localhost.example", "127.0.0.1.example"])
def test_these_are_not(host):
    assert not network.is_loopback(host)


@pytest.mark.parametrize("page", ["/connect", "{game}/watch"])
def test_a_page_with_a_code_offers_the_other_addresses_too(adapters, tmp_path, page):
    adapters(bridge100="192.168.64.1", en0="10.0.0.7")
    laptop = Visitor(create_app(tmp_path), "http://localhost").enter()
    text = laptop.get(page.format(game=laptop.store(table()))).text
    assert "http://192.168.64.1:80/" in text and "http://10.0.0.7:80/" in text
