#!/usr/bin/env python3
"""Checks that lockon reads every sample save and paste as its NAME.expect.json says.

Usage: check_samples.py BIN SAMPLES_DIR
"""

import gzip
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

SUFFIX = ".expect.json"
BAD_INPUT = 1


def differences(expected: object, actual: object, path: str) -> Iterator[str]:
    """Where `actual` fails to contain `expected`. Objects may hold more fields."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            yield from differences(value, actual.get(key, "nothing"), f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for slot, (wanted, found) in enumerate(zip(expected, actual, strict=True), 1):
            yield from differences(wanted, found, f"{path}[{slot}]")
    elif expected != actual:
        yield f"{path}: expected {expected}, got {actual}"


def check(binary: str, expect_file: Path) -> Iterator[str]:
    """The faults in reading the sample that `expect_file` describes."""
    name = expect_file.name.removesuffix(SUFFIX)
    (sample,) = (path for path in expect_file.parent.glob(f"{name}.*") if path != expect_file)
    content = gzip.decompress(sample.read_bytes()) if sample.suffix == ".gz" else sample.read_bytes()
    expected = json.loads(expect_file.read_text(encoding="utf-8"))
    run = subprocess.run([binary, "team", "-", "--json"], input=content, capture_output=True, timeout=60, check=False)
    message = run.stderr.decode().strip()
    if expected.get("supported") is False:
        game = expected["game"].split("-")[0]
        if run.returncode != BAD_INPUT or game not in message.lower():
            yield f"{name}: expected a refusal that names {game}, got exit code {run.returncode}: {message}"
    elif run.returncode != 0:
        yield f"{name}: {message}"
    else:
        yield from differences(expected, json.loads(run.stdout), name)


def main() -> int:
    """Check every sample, and return the exit code."""
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    expect_files = sorted(Path(sys.argv[2]).rglob(f"*{SUFFIX}"))
    if not expect_files:
        sys.exit(f"no samples in {sys.argv[2]}")
    faults = [fault for expect_file in expect_files for fault in check(sys.argv[1], expect_file)]
    print(*faults, f"{len(expect_files)} samples, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
