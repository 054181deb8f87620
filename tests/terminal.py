"""A program on a real pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

ESCAPES = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|\][^\x07]*\x07|[=>]|\(B)")


def _set_controlling_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Terminal:
    def __init__(self, command, env, columns=80):
        self.fd, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 50, columns, 0, 0))
        self.process = subprocess.Popen(
            command,
            env=env,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,
            preexec_fn=_set_controlling_terminal,
        )
        os.close(theirs)
        self.raw = b""
        self.seen = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    @property
    def text(self):
        return ESCAPES.sub("", self.raw.decode(errors="ignore")).replace("\r\n", "\n")

    def send(self, keys):
        os.write(self.fd, keys.encode())

    def expect(self, pattern):
        """Wait for `pattern`, after whatever was last expected."""
        while not (match := re.compile(pattern).search(self.text, self.seen)):
            assert self._read(), f"never saw {pattern!r} in:\n{self.text}"
        self.seen = match.end()
        return match

    def send_answer(self, prompt, reply):
        self.expect(prompt)
        self.send(reply + "\n")

    def wait_until_reading(self):
        """Python misses a signal that comes between showing a prompt and waiting for a key. No person is so quick."""
        while Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(") ")[2][0] != "S":
            time.sleep(0.001)

    def close_terminal(self):
        """Close the terminal, as closing its window does. `fd` stays a valid descriptor."""
        with Path(os.devnull).open() as devnull:
            os.dup2(devnull.fileno(), self.fd)

    def finish(self):
        deadline = time.monotonic() + 60
        while self._read() and time.monotonic() < deadline:
            pass
        return self.process.wait(timeout=10)

    def _read(self):
        try:
            chunk = os.read(self.fd, 65536) if select.select([self.fd], [], [], 30)[0] else b""
        except OSError:  # How Linux says that the other side has closed.
            chunk = b""
        self.raw += chunk
        return bool(chunk)
