"""Writes the browser client's types from the server's models, or checks that they are up to date."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from maillot.server.app import create_api
from maillot.server.http.static import WEB

TYPES = WEB / "api-types.d.ts"
# The generator needs an older TypeScript than the client is checked with, so npx keeps the two apart.
PACKAGES = ("openapi-typescript@7.13.0", "typescript@5.9.3")
HEADER = "// Made from the server's models by `python tools/client_types.py`. Do not edit.\n\n"


def generated() -> str:
    npx = shutil.which("npx") or sys.exit("This needs Node's npx.")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "api.json").write_text(json.dumps(create_api().openapi()), encoding="utf-8")
        command = [npx, "--yes", "--prefer-offline", *(f"--package={package}" for package in PACKAGES)]
        command += ["openapi-typescript", "api.json", "--default-non-nullable=false"]
        made = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return HEADER + made.stdout[made.stdout.index("export ") :]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if they are stale")
    if not parser.parse_args().check:
        TYPES.write_text(generated(), encoding="utf-8", newline="\n")
    elif TYPES.read_text(encoding="utf-8") != generated():
        sys.exit(f"{TYPES.name} is stale. Run `python tools/client_types.py` and commit the result.")


if __name__ == "__main__":
    main()
