"""Node.js and npm packages, fetched into the user's cache where the machine has none."""

import fcntl
import hashlib
import os
import shutil
import subprocess
from pathlib import Path

from platformdirs import user_cache_path

from eventstore.embedded.programs import Program

NODE = Program(("node",), 22, "nodejs", "22", oldest_minor=18)
NPM = Program(("npm",), 9, "nodejs", "22")


def run_node(*arguments, cwd=None, check=True):
    """Run `node ARGUMENTS` to its end. A package's programs are scripts in `node_modules/.bin`."""
    node = NODE.path()
    environment = os.environ | {"PATH": os.pathsep.join([str(node.parent), os.environ["PATH"]])}
    command = [node, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done


def node_modules(manifest: Path) -> Path:
    """The packages that this `package.json` lists, installed once for each version of it."""
    name = f"npm-{hashlib.sha256(manifest.read_bytes()).hexdigest()[:12]}"
    folder = user_cache_path("houserules", ensure_exists=True) / name
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "complete").exists():
            folder.mkdir(exist_ok=True)
            shutil.copy(manifest, folder / "package.json")
            run_node(
                NPM.path().resolve(), "install", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder
            )
            (folder / "complete").touch()
    return folder / "node_modules"
