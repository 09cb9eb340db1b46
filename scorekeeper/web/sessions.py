"""The cookie that lets a device in. It stays valid whatever the server's clock says."""

import datetime

from flask import Flask, Request, Response
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature


class LastingSessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """Flask's own refuses a cookie from the future, as all are once the clock goes back."""
        signer = self.get_signing_serializer(app)
        assert signer, "the app has a secret key"
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        try:
            return self.session_class(signer.loads(cookie))
        except BadSignature:
            return self.session_class()

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        """Without `Vary: Cookie`, which would keep Back from using the cache with no laptop.

        No shared cache can mix up two devices' pages, since they are marked private.
        """
        super().save_session(app, session, response)
        response.vary.discard("cookie")  # Werkzeug finds it only in lower case.

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime.datetime:
        """Browsers cut it down to the most that they keep, by their own clock."""
        return datetime.datetime(2200, 1, 1, tzinfo=datetime.UTC)
