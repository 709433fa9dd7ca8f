"""A real sshd, and a link in front of it that can lag, freeze and drop. All on loopback."""

import getpass
import heapq
import itertools
import os
import random
import selectors
import socket
import subprocess
import threading
import time
from contextlib import ExitStack, suppress

from tests.support.real.terminals import program, until


def new_key(path):
    keygen = program("ssh-keygen", "openssh-client")
    subprocess.run([keygen, "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


def ssh(port, user, key=None, *options):
    identity = ["-i", str(key)] if key else ["-o", "PubkeyAuthentication=no"]
    quiet = ["StrictHostKeyChecking=no", f"UserKnownHostsFile={os.devnull}", "IdentitiesOnly=yes"]
    settings = [word for setting in quiet for word in ("-o", setting)]
    client = program("ssh", "openssh-client")
    return [
        client,
        "-F",
        os.devnull,
        *settings,
        *identity,
        *options,
        "-p",
        str(port),
        "-l",
        user,
        "127.0.0.1",
    ]


class Sshd:
    def __init__(self, home, more_config=""):
        sshd = program("sshd", "openssh-server")
        home.mkdir()
        if os.geteuid() == 0:
            os.makedirs("/run/sshd", exist_ok=True)
        self.key = new_key(home / "client")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        (home / "config").write_text(
            f"ListenAddress 127.0.0.1:{self.port}\nHostKey {new_key(home / 'host')}\n"
            f"AuthorizedKeysFile {home}/client.pub\nStrictModes no\nPidFile none\n"
            f"PasswordAuthentication no\nKbdInteractiveAuthentication no\n{more_config}\n"
        )
        log = home / "log"
        self._process = subprocess.Popen([sshd, "-D", "-f", home / "config", "-E", log])
        until(lambda: log.exists() and "listening" in log.read_text())

    def client(self, *options, port=None):
        return ssh(port or self.port, getpass.getuser(), self.key, *options)

    def close(self):
        self._process.terminate()
        self._process.wait()


class Link:
    """Carries connections to `port`, with a round trip of `round_trip` give or take `jitter`.

    A benchmark passes `multiprocessing.Process` as the `worker`, so that it does not slow the link.
    """

    def __init__(self, port, round_trip=0.0, jitter=0.0, worker=threading.Thread):
        self._far_port, self._round_trip, self._jitter = port, round_trip, jitter
        self.flowing = threading.Event()
        self.flowing.set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._closing, self._closed = socket.socketpair()
        self._packets, self._order = [], itertools.count()
        self._clear_at = {}  # by socket: when its last packet is delivered
        self._worker = worker(target=self._run, daemon=True)
        self._worker.start()

    def close(self):
        if self._closing.fileno() >= 0:
            self._closing.send(b"!")
            self._worker.join()
        for end in (self._closing, self._closed, self._listener):
            end.close()

    def _run(self):
        with selectors.DefaultSelector() as self._selector, ExitStack() as self._sockets:
            for end in (self._listener, self._closed):
                self._selector.register(end, selectors.EVENT_READ)
            while True:
                for key, _ in self._selector.select(self._deliver()):
                    if key.fileobj is self._closed:
                        return
                    self._receive(key.fileobj, key.data) if key.data else self._accept()

    def _accept(self):
        far_end = socket.create_connection(("127.0.0.1", self._far_port))
        ends = [self._listener.accept()[0], far_end]
        for source, sink in (ends, ends[::-1]):
            self._sockets.enter_context(sink).setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._selector.register(source, selectors.EVENT_READ, sink)

    def _receive(self, source, sink):
        data = b""
        with suppress(OSError):
            data = source.recv(65536)
        if not data:
            self._selector.unregister(source)
        delay = (self._round_trip + random.uniform(-self._jitter, self._jitter)) / 2
        self._clear_at[sink] = max(self._clear_at.get(sink, 0), time.monotonic() + delay)
        heapq.heappush(self._packets, (self._clear_at[sink], next(self._order), sink, data))

    def _deliver(self):
        """Send the packets that are due. Return the seconds until the next one, or None."""
        while self._packets:
            if not self.flowing.is_set():
                return 0.01
            if (wait := self._packets[0][0] - time.monotonic()) > 0:
                return wait
            _, _, sink, data = heapq.heappop(self._packets)
            with suppress(OSError):
                sink.sendall(data) if data else sink.shutdown(socket.SHUT_WR)
        return None
