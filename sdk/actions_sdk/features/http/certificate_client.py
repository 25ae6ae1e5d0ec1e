"""HTTPS with a client certificate, as banks and tax authorities ask for."""

import secrets
import ssl
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Unpack

import httpx

from actions_sdk.core.errors import ActionsSDKError
from actions_sdk.core.types.context import Context
from actions_sdk.features.http.client import HttpClient, RequestOptions


class CertificateError(ActionsSDKError):
    """The certificate, its key or its password cannot be used."""


class CertificateClient(HttpClient):
    """An `HttpClient` with mutual TLS, which raises `httpx.HTTPStatusError` on 4xx and 5xx.

    Args:
        cert_content: PEM text, with or without the key, or the bytes of a PKCS#12 (.pfx, .p12) file.
        key_content: The key as PEM text, when it is not in `cert_content`.
        password: Of the key, or of the PKCS#12 file.
        ca_content: PEM text of the authorities to trust for the server, in place of the public ones.
    """

    def __init__(
        self,
        ctx: Context,
        cert_content: str | bytes,
        key_content: str | bytes | None = None,
        password: str | bytes | None = None,
        ca_content: str | bytes | None = None,
        *,
        base_url: str = "",
        headers: Mapping[str, str] | None = None,
        timeout: float = 30,
        retries: int = 2,
        fixed_ip: bool = False,
    ) -> None:
        super().__init__(ctx, base_url=base_url, headers=headers, timeout=timeout, retries=retries, fixed_ip=fixed_ip)
        # Read at the first request: while a file loads, its secrets are empty.
        self._certificate, self._key, self._authorities = map(_pem, (cert_content, key_content, ca_content))
        self._password = password.encode() if isinstance(password, str) else password

    def request(self, method: str, url: str, **options: Unpack[RequestOptions]) -> httpx.Response:
        response = super().request(method, url, **options)
        return response.raise_for_status() if response.is_error else response

    def _tls(self) -> ssl.SSLContext:
        # `ssl` takes a key only from a file. This one is locked with a password that is never stored.
        lock = secrets.token_hex().encode()
        try:
            chain = _locked_chain(self._certificate, self._key, self._password or None, lock)
            context = (
                ssl.create_default_context(cadata=self._authorities.decode())
                if self._authorities
                else httpx.create_ssl_context()
            )
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, "chain.pem")
                file.write_bytes(chain)
                context.load_cert_chain(file, password=lock)
        except (ValueError, TypeError, ssl.SSLError) as error:
            raise CertificateError(
                "the certificate cannot be used; check that cert_content is PEM text or PKCS#12 bytes, "
                f"that its own key is there or in key_content, and that the password is right ({error})"
            ) from None
        return context


def _pem(content: str | bytes | None) -> bytes:
    # A PEM kept on one line of .env has its line breaks written as \n.
    return content.replace("\\n", "\n").encode() if isinstance(content, str) else content or b""


def _locked_chain(certificate: bytes, key_pem: bytes, password: bytes | None, lock: bytes) -> bytes:
    from cryptography import x509
    from cryptography.hazmat.primitives import serialization
    from cryptography.hazmat.primitives.serialization import pkcs12

    if b"-----BEGIN" in certificate:
        chain = x509.load_pem_x509_certificates(certificate)
        key = serialization.load_pem_private_key(key_pem or certificate, password)
    else:
        bundled_key, own, others = pkcs12.load_key_and_certificates(certificate, password)
        if bundled_key is None or own is None:
            raise ValueError("the PKCS#12 file lacks a key or its certificate")
        key, chain = bundled_key, [own, *others]
    pem = serialization.Encoding.PEM
    locked = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.BestAvailableEncryption(lock))
    return b"".join(each.public_bytes(pem) for each in chain) + locked
