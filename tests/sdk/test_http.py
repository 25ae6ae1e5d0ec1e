import socket
import tempfile
from email.utils import formatdate

import httpx
import pytest

from actions_sdk import (
    CertificateClient,
    CertificateError,
    FileManager,
    FileTooLargeError,
    FixedIPError,
    HttpClient,
    TaskContext,
    UnstubbedRequestError,
)
from actions_sdk.core.types.context import Environment
from actions_sdk.testing import FakeBot
from tests.standins.web import HANG_UP, FlakyServer, ForwardProxy, Identity, MutualTLSServer, Reply

AUTHORITY = Identity("authority")
CLIENT = Identity("client", AUTHORITY)
TRUST = {"ca_content": AUTHORITY.certificate_pem}


def online(bot=None, **environment):
    return TaskContext(engine=bot or FakeBot(), environment=Environment(**environment))


@pytest.fixture
def refusing_url():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound.getsockname()[1]}"


@pytest.mark.parametrize(
    ("method", "script", "status", "requests"),
    [
        ("get", [503, HANG_UP], 200, 3),
        ("put", [429], 200, 2),
        ("delete", [500, 502, 504], 504, 3),
        ("head", [404], 404, 1),
        ("post", [503], 503, 1),
        ("patch", [429], 429, 1),
        ("get", [Reply(429, headers={"Retry-After": "3600"})], 429, 1),
    ],
)
def test_only_what_is_safe_to_repeat_is_retried(method, script, status, requests):
    with FlakyServer(*script) as server:
        response = getattr(HttpClient(online(), backoff=0), method)(server.url)
    assert (response.status_code, len(server.seen)) == (status, requests)


def test_waits_grow_and_obey_retry_after(monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    asked = [Reply(429, headers={"Retry-After": when}) for when in ("7", formatdate(0, usegmt=True))]
    with FlakyServer(503, 503, *asked) as server:
        HttpClient(online(), retries=4, backoff=1).get(server.url)
    assert 0.5 <= waits[0] <= 1 <= waits[1] <= 2
    assert waits[2:] == [7, 0]


def test_a_retry_sends_the_same_body():
    with FlakyServer(503) as server:
        HttpClient(online(), backoff=0).put(server.url, content=iter([b"a", b"b"]))
    assert [seen.body for seen in server.seen] == [b"ab", b"ab"]


def test_a_post_is_retried_only_if_it_was_never_sent(refusing_url):
    bot = FakeBot()
    client = HttpClient(online(bot), backoff=0)
    with pytest.raises(httpx.ConnectError):
        client.post(refusing_url + "/pay?key=private")
    assert (bot.trace[0]["name"], len(bot.trace[0]["children"])) == (f"POST {refusing_url}/pay", 2)
    for step in (HANG_UP, Reply(307, headers={"Location": refusing_url})):
        with FlakyServer(step) as server, pytest.raises(httpx.TransportError):
            client.post(server.url, follow_redirects=True)
        assert len(server.seen) == 1


def test_everything_goes_through_the_proxy(tmp_path):
    with FlakyServer() as web, MutualTLSServer(AUTHORITY, tmp_path) as bank, ForwardProxy(web, bank) as proxy:
        ctx = online(egress_proxy=proxy.url)
        HttpClient(ctx).post(web.url, json=[1], fixed_ip=True)
        FileManager(ctx).upload_file(file_url=web.url)
        CertificateClient(ctx, CLIENT.pkcs12(), **TRUST).get(bank.url)
    assert [seen.method for seen in proxy.seen] == ["POST", "GET", "CONNECT"]
    assert (web.seen[0].body, web.seen[0].headers["Via"]) == (b"[1]", "1.1 stand-in")


def test_a_fixed_ip_without_a_proxy_sends_nothing():
    with FlakyServer() as server, pytest.raises(FixedIPError, match="BALCAO_EGRESS_PROXY"):
        HttpClient(online(), fixed_ip=True).get(server.url)
    assert server.seen == []


@pytest.mark.parametrize(
    "identity",
    [
        {"cert_content": CLIENT.key_pem() + CLIENT.certificate_pem},
        {"cert_content": (CLIENT.certificate_pem + CLIENT.key_pem()).replace("\n", "\\n")},
        {"cert_content": CLIENT.certificate_pem, "key_content": CLIENT.key_pem("pw"), "password": "pw"},
        {"cert_content": CLIENT.pkcs12("pw"), "password": "pw"},
    ],
    ids=["one text", "one line", "locked key", "pkcs12"],
)
def test_a_client_certificate_is_presented_and_leaves_no_file(identity, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    with MutualTLSServer(AUTHORITY, tmp_path, 200, 404) as server:
        client = CertificateClient(online(), **identity, **TRUST)
        assert client.post(server.url).text == "ok"
        with pytest.raises(httpx.HTTPStatusError):
            client.get(server.url)
    assert (server.seen[0].client_name, list(scratch.iterdir())) == ("client", [])


def test_neither_side_talks_to_a_stranger(tmp_path):
    stranger = Identity("stranger", Identity("another authority"))
    with MutualTLSServer(AUTHORITY, tmp_path) as server:
        with pytest.raises(httpx.TransportError):
            CertificateClient(online(), stranger.pkcs12(), retries=0, **TRUST).get(server.url)
        with pytest.raises(httpx.ConnectError, match="CERTIFICATE_VERIFY_FAILED"):
            CertificateClient(online(), CLIENT.pkcs12()).get(server.url)
    assert server.seen == []


@pytest.mark.parametrize(
    "content",
    ["", CLIENT.certificate_pem, CLIENT.certificate_pem + AUTHORITY.key_pem(), CLIENT.pkcs12("pw")],
    ids=["empty", "no key", "wrong key", "no password"],
)
def test_an_unusable_certificate_says_what_to_check(content, refusing_url):
    with pytest.raises(CertificateError, match="check that cert_content"):
        CertificateClient(online(), content).get(refusing_url)


def test_a_file_fetched_by_url_is_named_and_capped():
    bot = FakeBot()
    named = Reply(headers={"Content-Disposition": 'attachment; filename="../bill.pdf"'})
    moved, typed = Reply(302, headers={"Location": "/logo"}), Reply(headers={"Content-Type": "image/png"})
    with FlakyServer(named, moved, typed, Reply(body=b"x" * 11), 404) as server:
        files = FileManager(online(bot, max_file_bytes=10))
        names = [files.download_file(files.upload_file(server.url)).name for _ in range(2)]
        for error in (FileTooLargeError, httpx.HTTPStatusError):
            with pytest.raises(error):
                files.upload_file(server.url)
    assert (names, len(bot.files)) == (["bill.pdf", "logo.png"], 2)


def test_stubs_match_by_method_parameters_and_prefix():
    stubs = [
        {"url": "https://shop.example/a?id=1", "body": {"id": 1}},
        {"method": "post", "url": "https://shop.example/*", "status": 201},
    ]
    client = HttpClient(FakeBot(http=stubs).context(), base_url="https://shop.example")
    assert client.get("/a", params={"x": 0, "id": 1}).json() == {"id": 1}
    assert client.post("/b").status_code == 201
    with pytest.raises(UnstubbedRequestError):
        client.get("/a?id=2")
