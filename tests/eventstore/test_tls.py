"""A cluster that speaks TLS, with a certificate for a host name and not for an IP address."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from eventstore import EventStore, Unavailable
from tests.eventstore.logs import append, entry
from tests.support.valkey import Valkey
from tests.support.waiting import eventually, free_port


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """Self-signed, for `localhost`, in one file with its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=localhost")
    unsigned = x509.CertificateBuilder(
        name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1)
    )
    signed = unsigned.add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), False).sign(
        key, hashes.SHA256()
    )
    file = tmp_path_factory.mktemp("tls") / "localhost.pem"
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    file.write_bytes(signed.public_bytes(Encoding.PEM) + private)
    return file


@pytest.fixture(scope="module")
def node(certificate):
    port = free_port()
    options = f"""--tls-port {port} --tls-auth-clients no --tls-cluster yes
        --cluster-enabled yes --cluster-port {free_port()} --cluster-announce-ip 127.0.0.1""".split()
    for file in ("cert", "key", "ca-cert"):
        options += [f"--tls-{file}-file", certificate]
    with Valkey(*options) as server:
        server.tls_port = port
        server.client.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        yield server


def test_members_known_only_by_ip_address_are_refused_with_the_remedy_which_works(node, certificate):
    url = f"rediss://localhost:{node.tls_port}?ssl_ca_certs={certificate}"
    with closing(EventStore(url)) as store:
        with pytest.raises(Unavailable, match=r"TLS certificate is not valid .* `cluster-announce-hostname`"):
            store.ping()

        node.client.config_set("cluster-announce-hostname", "localhost")

        eventually(lambda: store.ping() is None, ignoring=Unavailable)
        append(store, "g", 1)
        assert store.head("g") == entry(1)


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("rediss://localhost:{}", "not trusted: self.signed certificate"),
        ("rediss://localhost:{}?ssl_ca_certs=/no/such/file", "a TLS file cannot be opened"),
        ("redis://localhost:{}", "If it uses TLS, its address is rediss://"),
    ],
)
def test_other_mistakes_with_tls_are_named(node, url, reason):
    with pytest.raises(Unavailable, match=reason):
        EventStore(url.format(node.tls_port)).ping()
