"""A real S3 server for tests: SeaweedFS, from PATH or conda-forge, on loopback."""

import json
import os
import shutil
import signal
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx
from obstore.exceptions import BaseError
from obstore.store import S3Store

from eventstore.embedded.child import Child
from eventstore.embedded.programs import Program
from tests.support.waiting import eventually, free_port

WEED = Program(("weed",), 4, "seaweedfs", "4.18")
BUCKET = "games"
KEY, SECRET = "test-key", "test-secret"
PARTS = ("master", "volume", "filer", "s3")


class Seaweed:
    """It has one bucket. `environment` is all that a client needs, so that none looks anywhere else."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="seaweed-"))
        ports = set()
        while len(ports) < 2 * len(PARTS):
            ports.add(free_port())
        self._ports = {f"{part}.port{kind}": ports.pop() for part in PARTS for kind in ("", ".grpc")}
        self.endpoint = f"http://127.0.0.1:{self._ports['s3.port']}"
        self.environment = {
            "AWS_ACCESS_KEY_ID": KEY,
            "AWS_SECRET_ACCESS_KEY": SECRET,
            "AWS_ENDPOINT_URL": self.endpoint,
            "AWS_ENDPOINT_URL_S3": self.endpoint,
            "AWS_REGION": "us-east-1",
            "NO_PROXY": "127.0.0.1",
        }
        user = {
            "name": "test",
            "credentials": [{"accessKey": KEY, "secretKey": SECRET}],
            "actions": ["Admin"],
        }
        (self.folder / "s3.json").write_text(json.dumps({"identities": [user]}))
        self.launch()
        eventually(self._takes_an_object, seconds=120, ignoring=(httpx.HTTPError, BaseError, OSError))

    def url(self, prefix):
        return f"s3://{BUCKET}/{prefix}"

    def launch(self):
        """For its first 15 seconds, it may keep a write waiting."""
        options = self._ports | {
            "dir": self.folder,
            "ip": "127.0.0.1",
            "ip.bind": "127.0.0.1",
            "master.telemetry": "false",
            "master.peers": "none",
            "master.volumeSizeLimitMB": 64,
            "volume.max": 32,
            "volume.minFreeSpace": "1MiB",
            "filer.localSocket": self.folder / "filer.sock",
            "s3": "true",
            "s3.config": self.folder / "s3.json",
            "s3.localSocket": self.folder / "s3.sock",
            "s3.port.iceberg": 0,
        }
        command = [
            WEED.path(),
            "-logtostderr",
            "server",
            *(f"-{name}={value}" for name, value in options.items()),
        ]
        with (self.folder / "log").open("a") as log:
            home = {"HOME": str(self.folder), "TMPDIR": str(self.folder)}
            self.child = Child(command, cwd=self.folder, env=home, stdout=log, stderr=log)

    def kill(self):
        self.child.kill()

    @contextmanager
    def frozen(self):
        """Connections are accepted, and never answered."""
        os.kill(self.child.process.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.child.process.pid, signal.SIGCONT)

    def _takes_an_object(self):
        assert self.child.running, (self.folder / "log").read_text()
        httpx.post(f"http://127.0.0.1:{self._ports['filer.port']}/buckets/{BUCKET}/", trust_env=False)
        client = S3Store(
            BUCKET,
            endpoint=self.endpoint,
            access_key_id=KEY,
            secret_access_key=SECRET,
            client_options={"allow_http": True, "timeout": "1s"},
            retry_config={"max_retries": 0},
        )
        client.put("ready", b"yes")
        return client.get("ready").bytes() == b"yes"

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        shutil.rmtree(self.folder)
        for part in PARTS:  # No flag moves these sockets.
            Path(f"/tmp/seaweedfs-{part}-grpc-{self._ports[f'{part}.port.grpc']}.sock").unlink(
                missing_ok=True
            )
