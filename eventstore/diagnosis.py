"""Puts a failure of redis-py or of the server into a sentence that names its cause, and no address."""

import logging
import re
import socket
import ssl

import redis
from redis.exceptions import (
    AskError,
    ClusterDownError,
    NoPermissionError,
    OutOfMemoryError,
    ReadOnlyError,
    TryAgainError,
)

log = logging.getLogger(__name__)

WRONG_NAME = (62, 64)
"""OpenSSL's codes for a certificate that is not for this host name, or not for this IP address."""

HUNG_UP = re.compile("closed by server|max number of clients")

REFUSALS = {
    "NOREPLICAS": "The store is not taking writes: it is short of disk space, or of replicas.",
    "MISCONF": "The store is not taking writes: it cannot write to its disk.",
    "BUSY ": "The store is busy with another client's script.",
}


def of_connecting(error: Exception) -> str:
    cause = error.__cause__ or error.__context__
    if isinstance(error, redis.AuthenticationError):
        return "The store refused the user name or password."
    if isinstance(cause, ssl.SSLError):
        return _of_tls(cause)
    if isinstance(cause, socket.gaierror):
        return "The store cannot be reached: its host name is not known."
    if isinstance(error, redis.TimeoutError):
        return "The store cannot be reached: it does not answer. Check that both ends use TLS, or neither."
    if isinstance(cause, FileNotFoundError | PermissionError):
        return f"The store cannot be reached: its socket or a TLS file cannot be opened ({cause.strerror})."
    if isinstance(cause, BrokenPipeError | ConnectionResetError) or HUNG_UP.search(str(error)):
        return (
            "The store cannot be reached: it hangs up at once. It may be down behind a proxy, or at its "
            "`maxclients`. If it uses TLS, its address is rediss://."
        )
    if "protected mode" in str(error):
        return "The store is in protected mode. Give it a password."
    if isinstance(error, redis.ResponseError) and re.search("DB index|SELECT", str(error)):
        return "The store has no database with the number in its address."
    return "The store cannot be reached."


def _of_tls(error: ssl.SSLError) -> str:
    if not isinstance(error, ssl.SSLCertVerificationError):
        reason = (error.reason or "the handshake was cut short").lower().replace("_", " ")
        return f"TLS with the store failed: {reason}."
    if error.verify_code in WRONG_NAME:
        return (
            "The store's TLS certificate is not valid for the address that was used (a mismatch). Use the "
            "name in the certificate, and on a cluster give each node its own as `cluster-announce-hostname`."
        )
    return f"The store's TLS certificate is not trusted: {error.verify_message}. See `ssl_ca_certs`."


def of_refusal(error: Exception) -> str:
    if isinstance(error, OutOfMemoryError):
        return "The store is out of memory."
    if isinstance(error, ReadOnlyError):
        return "The store is not taking writes: it is a replica."
    if isinstance(error, redis.BusyLoadingError):
        return "The store is starting."
    if isinstance(error, ClusterDownError):
        return "The store's cluster is down, or a replica has lost its primary."
    if isinstance(error, AskError | TryAgainError):
        return "The store's cluster is moving this game to another node."
    if known := next((said for start, said in REFUSALS.items() if str(error).startswith(start)), None):
        return known
    log.error("The store refused a request: %s", error)
    if command := re.search(r"no permissions to run the '([\w|]+)' command", str(error)):
        return lacking([f"+{command[1].lower()}"])
    if isinstance(error, NoPermissionError):
        return lacking(["allkeys"])
    return "The store refused the request."


def lacking(rights: list[str]) -> str:
    return f"The store's user lacks a right. Grant it with `ACL SETUSER name {' '.join(rights)}`."
