"""Loopback servers for the SDK's HTTP clients: one that fails on cue, a forward proxy, and mutual TLS."""

import contextlib
import http.client
import ipaddress
import select
import socket
import ssl
import threading
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import pkcs12

HANG_UP = "hang up"


@dataclass
class Reply:
    status: int = 200
    body: bytes = b"ok"
    headers: dict = field(default_factory=dict)


@dataclass
class Seen:
    method: str
    path: str
    headers: dict
    body: bytes
    client_name: str | None


class Handler(BaseHTTPRequestHandler):
    def __getattr__(self, name):
        if not name.startswith("do_"):
            raise AttributeError(name)
        return lambda: self.server.answer(self)

    def body(self):
        if "chunked" not in self.headers.get("Transfer-Encoding", ""):
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size + 2)[:-2])
        self.rfile.readline()
        return b"".join(chunks)

    def reply(self, reply):
        self.send_response(reply.status)
        for name, value in {**reply.headers, "Content-Length": len(reply.body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(reply.body)

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    scheme = "http"

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.seen = []

    @property
    def url(self):
        return f"{self.scheme}://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class FlakyServer(Server):
    """Plays its script of replies, statuses and hang-ups, and answers 200 once that runs out."""

    def __init__(self, *script):
        super().__init__()
        self.script = list(script)

    def answer(self, request):
        self.seen.append(
            Seen(request.command, request.path, dict(request.headers), request.body(), self.name_of(request))
        )
        step = self.script.pop(0) if self.script else 200
        if step != HANG_UP:
            request.reply(Reply(step) if isinstance(step, int) else step)

    def name_of(self, request):
        return None


class MutualTLSServer(FlakyServer):
    """Talks only to clients whose certificate `authority` signed."""

    scheme = "https"

    def __init__(self, authority, folder, *script):
        super().__init__(*script)
        own = Identity("server", authority)
        (file := folder / "server.pem").write_text(own.certificate_pem + own.key_pem())
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cadata=authority.certificate_pem)
        context.verify_mode = ssl.CERT_REQUIRED
        context.load_cert_chain(file)
        self.socket = context.wrap_socket(self.socket, server_side=True)

    def name_of(self, request):
        return request.connection.getpeercert()["subject"][0][0][1]


class ForwardProxy(Server):
    """Forwards plain requests and tunnels CONNECT, only ever to the servers that it was given."""

    def __init__(self, *targets):
        super().__init__()
        self._allowed = {("127.0.0.1", target.server_port) for target in targets}

    def answer(self, request):
        self.seen.append(Seen(request.command, request.path, dict(request.headers), b"", None))
        target = urlsplit("//" + request.path if request.command == "CONNECT" else request.path)
        if (address := (target.hostname, target.port)) not in self._allowed:
            request.reply(Reply(403))
        elif request.command == "CONNECT":
            self._tunnel(request, address)
        else:
            with contextlib.closing(http.client.HTTPConnection(*address)) as upstream:
                headers = {**request.headers, "Via": "1.1 stand-in"}
                upstream.request(request.command, target.path, request.body(), headers)
                response = upstream.getresponse()
                request.reply(Reply(response.status, response.read()))

    def _tunnel(self, request, address):
        with socket.create_connection(address) as upstream, contextlib.suppress(OSError):
            request.wfile.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
            other = {upstream: request.connection, request.connection: upstream}
            while data := (source := select.select(list(other), [], [])[0][0]).recv(65536):
                other[source].sendall(data)


class Identity:
    """A key and its certificate. With no issuer, it is an authority."""

    def __init__(self, name, issuer=None):
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
        signer, now, day = issuer or self, datetime.now(UTC), timedelta(days=1)
        builder = x509.CertificateBuilder(
            signer.name, self.name, self.key.public_key(), x509.random_serial_number(), now - day, now + day
        )
        for extension, critical in (
            (x509.BasicConstraints(ca=not issuer, path_length=None), True),
            (x509.KeyUsage(True, False, False, False, False, not issuer, False, False, False), True),
            (x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False),
            (x509.SubjectKeyIdentifier.from_public_key(self.key.public_key()), False),
            (x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.key.public_key()), False),
        ):
            builder = builder.add_extension(extension, critical)
        self.certificate = builder.sign(signer.key, hashes.SHA256())
        self.certificate_pem = self.certificate.public_bytes(serialization.Encoding.PEM).decode()

    def key_pem(self, password=None):
        pem, layout = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
        return self.key.private_bytes(pem, layout, _lock(password)).decode()

    def pkcs12(self, password=None):
        return pkcs12.serialize_key_and_certificates(b"id", self.key, self.certificate, None, _lock(password))


def _lock(password):
    return serialization.BestAvailableEncryption(password.encode()) if password else serialization.NoEncryption()
