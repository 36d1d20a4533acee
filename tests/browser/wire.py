"""A loopback proxy between the browser and a server, which a test can cut."""

import contextlib
import socket
import threading


class Wire:
    """Stands in for the server that it leads to."""

    def __init__(self, server):
        self.server, self.home = server, server.home
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.ends, self.is_cut, self.flowing = [], False, threading.Event()
        self.flowing.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def url(self, path):
        return self.server.url(path).replace(self.server.address, self.address)

    def cut(self):
        """Drop every connection, and each new one."""
        self.is_cut = True
        while self.ends:
            _close(self.ends.pop())

    def stall(self):
        """Carry nothing and say nothing, as a dead Wi-Fi does."""
        self.flowing.clear()

    def mend(self):
        self.is_cut = False
        self.flowing.set()

    def close(self):
        self.flowing.set()
        self.cut()
        _close(self.listener)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                self._join(self.listener.accept()[0])

    def _join(self, near):
        try:
            if self.is_cut:
                raise ConnectionRefusedError
            far = socket.create_connection(("127.0.0.1", int(self.server.address.rpartition(":")[2])))
        except OSError:
            return _close(near)
        self.ends += [near, far]
        for ends in ((near, far), (far, near)):
            threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.flowing.wait()
                sink.sendall(data)
        _close(sink)


def _close(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
