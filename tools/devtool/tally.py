"""Adds up the results of checks and test runs."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from .project import Command, Failure, start

CLOSING_LINE = re.compile(r"(\d+) passed, (\d+) failed, (\d+) skipped")
CARGO_RESULT = re.compile(r"test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored;.*")


@dataclass
class Tally:
    passed: int = 0
    failed: int = 0
    skipped: int = 0

    def check(self, name: str, action: Callable[[], object]) -> bool:
        """Counts `action` as one test, which fails by raising Failure."""
        began = time.monotonic()
        try:
            action()
        except Failure as failure:
            print(f"{failure}\n{name}: FAILED", flush=True)
            self.failed += 1
            return False
        print(f"{name}: ok ({time.monotonic() - began:.0f} s)", flush=True)
        self.passed += 1
        return True

    def add_run(self, command: Command, totals: re.Pattern[str], env: Mapping[str, str | Path] | None = None) -> None:
        """Runs a test program, showing its output, and adds the lines that match `totals`."""
        process = start(command, env=env, piped=True)
        assert process.stdout is not None
        own = Tally()
        for line in process.stdout:
            if match := totals.fullmatch(line.strip()):
                own.add(Tally(*map(int, match.groups())))
            elif line.strip() not in ("", "running 0 tests"):
                print(line, end="", flush=True)
        if (process.wait() != 0 or own.passed + own.skipped == 0) and own.failed == 0:
            print(f"{Path(command[0]).name} ended with status {process.returncode} after {own.passed} tests: FAILED")
            own.failed = 1
        self.add(own)

    def add(self, other: Tally) -> None:
        self.passed += other.passed
        self.failed += other.failed
        self.skipped += other.skipped

    def close(self) -> int:
        """Prints the closing line and returns the exit status."""
        print(f"{self.passed} passed, {self.failed} failed, {self.skipped} skipped")
        return 1 if self.failed else 0
