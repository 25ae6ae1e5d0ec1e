"""Runs nanobot's own command line, in its own venv, against the stand-in for Telegram."""

import os
import socket
import sys

from nanobot.cli.entry import main
from telegram.ext import ApplicationBuilder

_build, _resolve, _connect = ApplicationBuilder.build, socket.getaddrinfo, socket.socket.connect


def build(builder):
    return _build(builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot"))


def stay_on_loopback(host):
    """An error could be swallowed, and its cost then be measured as nanobot's, so the process ends."""
    if host not in (None, "127.0.0.1", b"127.0.0.1", "localhost"):
        print(f"nanobot was about to reach {host!r}", file=sys.stderr, flush=True)
        os._exit(3)


def resolve(host, *arguments, **options):
    stay_on_loopback(host)
    return _resolve(host, *arguments, **options)


def connect(sock, address):
    if isinstance(address, tuple):
        stay_on_loopback(address[0])
    return _connect(sock, address)


ApplicationBuilder.build, socket.getaddrinfo, socket.socket.connect = build, resolve, connect
sys.exit(main())
