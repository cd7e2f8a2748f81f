"""Times `make play` from a fresh clone, with nothing cached, to the first page."""

import argparse
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]


def seconds_to_first_page(commit: str) -> float:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", CHECKOUT, scratch], check=True)
        subprocess.run(["git", "-C", scratch, "checkout", "--quiet", "--detach", commit], check=True)
        command = ["make", "play", "ARGS=serve --no-browser --port 0 --data data"]
        settings = {**os.environ, "PIP_NO_CACHE_DIR": "1", "PYTHONPATH": ""}
        start = time.perf_counter()
        with subprocess.Popen(
            command, cwd=scratch, env=settings, stdout=subprocess.PIPE, text=True, start_new_session=True
        ) as make:
            try:
                for line in make.stdout or ():
                    if found := re.search(r"Maillot is at (\S+)", line):
                        for path in ("", "api/catalogue"):
                            with urllib.request.urlopen(found[1] + path) as answer:
                                answer.read()
                        return time.perf_counter() - start
                sys.exit("`make play` ended before it served a page.")
            finally:
                os.killpg(make.pid, signal.SIGKILL)  # the compiler in the background too


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commits", nargs="*", default=["HEAD"], help="what to clone, one after the other")
    for commit in parser.parse_args().commits:
        print(f"{commit}: {seconds_to_first_page(commit):.0f} s", flush=True)


if __name__ == "__main__":
    main()
