"""A server on a free loopback port, which only notes what it is asked for."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

from tests.hosts import _serving


@contextmanager
def listener():
    """Yields its address, and the list of paths so far."""
    heard = []

    class Note(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(self.path)
            self.send_response_only(204)
            self.end_headers()

    with _serving(Note) as url:
        yield url, heard
