"""Makes a host's certificate, which is new for each game and never written to disk."""

import datetime

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec

from game.net.transport.invite import FINGERPRINT_SIZE


def new_identity() -> tuple[x509.Certificate, ec.EllipticCurvePrivateKey]:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "duckies")])
    today = datetime.datetime.now(datetime.UTC)
    draft = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), today, today + datetime.timedelta(days=365)
    )
    return draft.sign(key, hashes.SHA256()), key


def fingerprint_of(certificate: x509.Certificate) -> bytes:
    return certificate.fingerprint(hashes.SHA256())[:FINGERPRINT_SIZE]
