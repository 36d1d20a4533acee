"""The server's parts that skip a wait still notice a kernel that never comes."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from jupyter_client.manager import AsyncKernelManager

from rulebook_widgets import server_waits


def test_a_kernel_that_dies_as_it_starts_is_reported(monkeypatch):
    monkeypatch.setattr(server_waits, "USUAL_START", 0.1)

    async def start():
        manager = AsyncKernelManager(client_factory=server_waits.NoDelayClient)
        manager.kernel_spec.argv = [sys.executable, "-c", ""]
        await manager.start_kernel()
        client = manager.client()
        client.start_channels()
        try:
            await client.wait_for_ready(timeout=60)
        finally:
            client.stop_channels()
            await manager.shutdown_kernel(now=True)

    # Playwright may have a loop running in this thread.
    with pytest.raises(RuntimeError, match="Kernel died"), ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, start()).result()
