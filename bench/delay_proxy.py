"""usage: delay_proxy.py PORT ROUND_TRIP_MS [JITTER_MS]

A proxy on loopback that delays what passes to and from a port there. Run by itself, it prints its
own port, for playing through by hand. Half of the round trip, and of the jitter either side of it,
falls on each direction. Bytes stay in order, as TCP keeps them.
"""
import asyncio
import contextlib
import random
import sys
from collections.abc import AsyncIterator

LOOPBACK = '127.0.0.1'


async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, seconds: float,
                jitter: float) -> None:
    loop = asyncio.get_running_loop()
    due = 0.0
    with contextlib.suppress(ConnectionError):
        while chunk := await reader.read(65536):
            due = max(due + 1e-6, loop.time() + seconds + random.uniform(-jitter, jitter))
            loop.call_at(due, writer.write, chunk)
    loop.call_at(due + 1e-6, writer.close)


@contextlib.asynccontextmanager
async def delay_proxy(port: int, round_trip_ms: float, jitter_ms: float) -> AsyncIterator[int]:
    """Gives the proxy's port."""
    one_way = round_trip_ms / 2000, jitter_ms / 2000

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(LOOPBACK, port)
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(carry(reader, far_writer, *one_way),
                                 carry(far_reader, writer, *one_way))

    server = await asyncio.start_server(connect, LOOPBACK, 0)
    with contextlib.closing(server):
        yield server.sockets[0].getsockname()[1]


async def serve(port: int, round_trip_ms: int, jitter_ms: int = 20) -> None:
    async with delay_proxy(port, round_trip_ms, jitter_ms) as own_port:
        print(own_port, flush=True)
        await asyncio.Event().wait()


if __name__ == '__main__':
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(serve(*map(int, sys.argv[1:])))
