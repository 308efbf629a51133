"""Whether the ports are secured, and with what. A server that would be unsafe does not start."""

import logging
import ssl
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

import grpc

from huizhen_server.errors import Misconfigured
from huizhen_server.folder import DataFolder
from huizhen_server.orchestration.certificates import AUTHORITY, SERVER, read_certificate
from huizhen_server.settings import Settings

_log = logging.getLogger(__name__)
_NOTICE = timedelta(days=30)
_RENEW = "Run `huizhen init --renew`, or replace it."


@dataclass(frozen=True, slots=True)
class Tls:
    grpc: grpc.ServerCredentials
    http: ssl.SSLContext
    expires_at: datetime


def open_tls(settings: Settings, *, has_identities: bool) -> Tls | None:
    """None for a data folder that was never secured, which is then served on loopback in the clear."""
    folder = DataFolder(settings.data_dir).tls
    secured = folder.exists()
    if has_identities and not secured:
        raise Misconfigured(
            f"Identities have been issued, but {folder} is gone. Restore it, or run `huizhen init`."
        )
    if not (has_identities or ip_address(settings.host).is_loopback):
        raise Misconfigured(
            "HUIZHEN_HOST: without TLS and identities the server binds a loopback address only. "
            "Run `huizhen init`, then `huizhen identity issue`."
        )
    if settings.mutual_tls and not secured:
        raise Misconfigured("HUIZHEN_MUTUAL_TLS: there are no certificates. Run `huizhen init`.")
    return _load(folder, mutual=settings.mutual_tls) if secured else None


def _load(folder: Path, *, mutual: bool) -> Tls:
    chain, key, authority = folder / f"{SERVER}.pem", folder / f"{SERVER}.key", folder / f"{AUTHORITY}.pem"
    expires_at = read_certificate(folder, SERVER).not_valid_after_utc
    if expires_at <= datetime.now(UTC):
        raise Misconfigured(f"The certificate {chain} expired on {expires_at:%Y-%m-%d}. {_RENEW}")
    if expires_at <= datetime.now(UTC) + _NOTICE:
        _log.warning("The certificate %s expires on %s. %s", chain, expires_at.date(), _RENEW)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_2
    try:
        context.load_cert_chain(chain, key, password="")
    except OSError:
        raise Misconfigured(f"{key} is not the unencrypted key of {chain}. {_RENEW}") from None
    if mutual:
        read_certificate(folder, AUTHORITY)
        context.load_verify_locations(authority)
        # A readiness probe has no certificate. The door asks for one on every other route.
        context.verify_mode = ssl.CERT_OPTIONAL
    credentials = grpc.ssl_server_credentials(
        [(key.read_bytes(), chain.read_bytes())],
        root_certificates=authority.read_bytes() if mutual else None,
        require_client_auth=mutual,
    )
    return Tls(credentials, context, expires_at)
