"""The host's own TLS certificate. Guests trust it by the room code, then by its fingerprint."""

import hashlib
import secrets
import ssl
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.errors import Damaged, typed_errors
from caribbean_desk.storage.records.rooms import RoomRecords


def _make() -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Caribbean Desk")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        # Fixed dates, so that nobody's clock matters.
        not_valid_before=datetime(2000, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(9999, 12, 31, tzinfo=UTC),
    ).sign(key, hashes.SHA256())
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(Encoding.PEM)


def host_tls(store: Store) -> tuple[ssl.SSLContext, bytes]:
    """The context to listen with, and its certificate's fingerprint."""
    pem = RoomRecords(store.database).identity(_make)
    try:
        key = serialization.load_pem_private_key(pem, None)
        certificate = x509.load_pem_x509_certificate(pem)
    except (ValueError, TypeError):
        raise Damaged(store.database.path, "the host's certificate cannot be read") from None
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    # Python loads a key only from a file. Under a password used once, a leftover file is harmless.
    password = secrets.token_hex().encode()
    sealed = key.private_bytes(
        Encoding.PEM, PrivateFormat.PKCS8, serialization.BestAvailableEncryption(password)
    )
    with typed_errors(store.database.path), tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "host.pem")
        path.write_bytes(sealed + certificate.public_bytes(Encoding.PEM))
        context.load_cert_chain(path, password=password)
    return context, hashlib.sha256(certificate.public_bytes(Encoding.DER)).digest()
