"""A WebKit browser that keeps its cache and storage in a folder, as MiniBrowser will not under
automation. It runs on the system's Python, and asks the given proxy for every host."""

import sys

import gi

gi.require_version("WebKit2", "4.1")
from gi.repository import Gtk, WebKit2  # noqa: E402

folder, proxy = sys.argv[1:]
data = WebKit2.WebsiteDataManager(
    base_data_directory=f"{folder}/data", base_cache_directory=f"{folder}/cache"
)
data.set_network_proxy_settings(
    WebKit2.NetworkProxyMode.CUSTOM, WebKit2.NetworkProxySettings(proxy)
)
data.get_cookie_manager().set_persistent_storage(
    f"{folder}/cookies", WebKit2.CookiePersistentStorage.TEXT
)
context = WebKit2.WebContext(website_data_manager=data)
view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
window = Gtk.Window(default_width=1180, default_height=820, child=view)


def answer(_context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("MiniBrowser")
    session.set_application_info(about)
    session.connect("create-web-view", lambda _: view)


context.set_automation_allowed(True)
context.connect("automation-started", answer)
view.connect("close", Gtk.main_quit)
window.show_all()
Gtk.main()
