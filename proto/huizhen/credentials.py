"""What a client shows to a secured server, and how it knows the server."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import grpc

AUTHORITY, TOKEN, CERTIFICATE, PRIVATE_KEY = "ca.pem", "token", "client.pem", "client.key"


@dataclass(frozen=True, slots=True)
class Credentials:
    """All but `token` are PEM. `authority` vouches for the server. The certificate is for mutual TLS."""

    authority: bytes
    token: str = field(default="", repr=False)
    certificate: bytes = b""
    private_key: bytes = field(default=b"", repr=False)

    def __post_init__(self) -> None:
        if bool(self.certificate) != bool(self.private_key):
            raise ValueError("a client certificate and its private key are needed together")
        if not (self.token.isascii() and self.token.isprintable()):
            raise ValueError("a token is one line of ASCII")

    @classmethod
    def load(cls, folder: Path | str) -> Self:
        """From a folder as `huizhen identity issue` writes it. Only `ca.pem` has to be there."""
        token, certificate, private_key = (
            path.read_bytes() if (path := Path(folder, name)).exists() else b""
            for name in (TOKEN, CERTIFICATE, PRIVATE_KEY)
        )
        return cls(Path(folder, AUTHORITY).read_bytes(), token.decode().strip(), certificate, private_key)

    def for_channel(self) -> grpc.ChannelCredentials:
        tls = grpc.ssl_channel_credentials(self.authority, self.private_key or None, self.certificate or None)
        if not self.token:
            return tls
        return grpc.composite_channel_credentials(tls, grpc.access_token_call_credentials(self.token))
