"""A real sshd, and a link in front of it that can lag, freeze and drop. All on loopback."""

import getpass
import os
import queue
import random
import socket
import subprocess
import threading
import time
from contextlib import suppress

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
    """Carries one connection, with a round trip of `round_trip` give or take `jitter`."""

    def __init__(self, port, round_trip=0.0, jitter=0.0):
        self._delay = lambda: (round_trip + random.uniform(-jitter, jitter)) / 2
        self.flowing = threading.Event()
        self.flowing.set()
        self._sockets = [socket.create_server(("127.0.0.1", 0))]
        self.port = self._sockets[0].getsockname()[1]
        self._start(self._accept, port)

    @staticmethod
    def _start(work, *arguments):
        def quietly():
            with suppress(OSError):
                work(*arguments)

        threading.Thread(target=quietly, daemon=True).start()

    def _accept(self, port):
        ends = [self._sockets[0].accept()[0], socket.create_connection(("127.0.0.1", port))]
        self._sockets += ends
        for source, sink in (ends, ends[::-1]):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            packets = queue.Queue()
            self._start(self._receive, source, packets)
            self._start(self._deliver, sink, packets)

    def _receive(self, source, packets):
        while data := source.recv(65536):
            packets.put((time.monotonic() + self._delay(), data))
        packets.put((0, b""))

    def _deliver(self, sink, packets):
        while (packet := packets.get())[1]:
            time.sleep(max(packet[0] - time.monotonic(), 0))
            self.flowing.wait()
            sink.sendall(packet[1])
        sink.shutdown(socket.SHUT_WR)

    def close(self):
        for end in self._sockets:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
        self.flowing.set()
