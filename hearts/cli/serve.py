"""Serve the game on this computer, and open it in a browser."""

import argparse
import errno
import sys
import threading
import webbrowser
from functools import partial
from http.server import ThreadingHTTPServer

from hearts.cli.site import SiteHandler, site_folder
from hearts.errors import HeartsError

HOST = "127.0.0.1"
DEFAULT_PORT = 8026  # fixed, since a browser keeps its saves by port
LAST_PORT = 65_535


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port
    request_queue_size = 64  # a page asks for its 52 cards at once


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: argparse.Namespace) -> None:
    with _listen(arguments.port) as server:
        address = f"http://{HOST}:{server.server_port}/"
        print(f"Hearts is at {address} (Ctrl+C stops it)", flush=True)
        if not arguments.no_browser:  # in a thread, since a text browser does not return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _listen(port: int) -> ThreadingHTTPServer:
    if not 0 <= port <= LAST_PORT:
        raise HeartsError(f"There is no port {port}. Ports run up to {LAST_PORT}.")
    handler = partial(SiteHandler, directory=str(site_folder()))
    try:
        return _Server((HOST, port), handler)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise HeartsError(f"Port {port} cannot be used: {error.strerror}.") from error
        raise HeartsError(
            f"Port {port} is busy. If Hearts is already running, open http://{HOST}:{port}/. "
            "Otherwise choose another with --port; each port keeps its own saved game."
        ) from error
