"""Finds a program on PATH, or else installs conda-forge's build of it into the user's cache."""

import asyncio
import fcntl
import logging
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from eventstore.errors import StoreError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Program:
    names: tuple[str, ...]
    oldest_major: int
    package: str
    version: str
    oldest_minor: int = 0

    def path(self, own_cache: Path | None = None) -> Path:
        """`own_cache` is used if the user has no cache folder, as a service's often has not."""
        return self._installed() or self._fetched(_cache(own_cache))

    def _installed(self) -> Path | None:
        found = (shutil.which(name) for name in self.names)
        oldest = (self.oldest_major, self.oldest_minor)
        return next((Path(path) for path in found if path and _version(path) >= oldest), None)

    def _fetched(self, cache: Path) -> Path:
        prefix = cache / f"{self.package}-{self.version}"
        program, complete = prefix / "bin" / self.names[0], prefix / "complete"
        with prefix.with_name(f"{prefix.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (complete.exists() and program.exists()):
                shutil.rmtree(prefix, ignore_errors=True)
                self._fetch(prefix)
                complete.touch()
        return program

    def _fetch(self, prefix: Path) -> None:
        """In a process of its own, which takes the solver's threads and memory with it."""
        log.info("Installing %s %s from conda-forge into %s", self.package, self.version, prefix)
        command = [sys.executable, "-P", "-m", __name__, f"{self.package} {self.version}.*", str(prefix)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode:
            reason = result.stderr.strip().rpartition("\n")[2]
            raise StoreError(
                f"There is no {self.names[0]} {self.oldest_major}.{self.oldest_minor}+ on PATH, and "
                f"installing it from conda-forge failed: {reason}"
            )


VALKEY = Program(("valkey-server", "redis-server"), 7, "valkey-server", "9.1")


def _cache(own: Path | None) -> Path:
    usual = user_cache_path("houserules")
    for folder in filter(None, (usual, own)):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder
    raise StoreError(f"Cannot write to the cache folder {usual}. Set XDG_CACHE_HOME.")


def _version(program: str) -> tuple[int, int]:
    try:
        banner = subprocess.run([program, "--version"], capture_output=True, text=True, check=False).stdout
    except OSError:
        banner = ""
    version = re.search(r"(\d+)\.(\d+)\.\d+", banner)
    return (int(version[1]), int(version[2])) if version else (0, 0)


async def _install(requirement: str, prefix: str) -> None:
    import rattler

    downloads = Path(prefix).with_name("downloads")
    index, machine = rattler.Gateway(downloads / "index"), rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], [requirement], index, virtual_packages=machine)
    await rattler.install(packages, prefix, cache_dir=downloads / "packages", show_progress=False)


if __name__ == "__main__":
    asyncio.run(_install(*sys.argv[1:]))
