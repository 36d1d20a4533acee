"""Two parts of Jupyter's server, without waits that a player would feel. `launch.py` and Binder put them in."""

from __future__ import annotations

from queue import Empty
from typing import Any

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

USUAL_START = 5
"""Seconds. A kernel that takes longer is waited for in Jupyter's own way."""


class NoDelayConnection(ZMQChannelsWebsocketConnection):
    """A repaint follows the kernel's "busy". TCP would hold it until that is acknowledged, some 40 ms later."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


class NoDelayClient(AsyncKernelClient):
    """Jupyter's own listens to a ready kernel for 0.2 s more, to drop messages that Voilà ignores anyway."""

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        self.kernel_info()
        try:
            await self.get_shell_msg(timeout=USUAL_START)
            await self.get_iopub_msg(timeout=0.2)
        except Empty:  # slow, or dead
            await super().wait_for_ready(timeout)
