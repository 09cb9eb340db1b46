"""The session cookie, which stays valid even if the server's clock is wrong."""

import datetime

from flask import Flask, Request, Response
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature


class LastingSessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """Skip Flask's age check, which rejects every cookie once the clock has been set back."""
        signer = self.get_signing_serializer(app)
        assert signer, "the app has a secret key"
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        try:
            return self.session_class(signer.loads(cookie))
        except BadSignature:
            return self.session_class()

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        """Drop `Vary: Cookie`, which would stop the Back button from using the cache offline.

        No shared cache can mix up two devices' pages, since they are marked private.
        """
        super().save_session(app, session, response)
        response.vary.discard("cookie")  # Werkzeug finds it only in lower case.

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime.datetime:
        """A far-off date. Browsers cap it at their longest cookie lifetime, by their own clock."""
        return datetime.datetime(2200, 1, 1, tzinfo=datetime.UTC)
