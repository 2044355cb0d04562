"""usage: slow_link.py [COLUMNSxROWS]...

How old the picture is behind a link of 256 kbit/s with a round trip of 150 ms. The link is a proxy
with a queue of no limit, as a modem's is. The picture's age is the time since the server sent the
newest frame that has wholly arrived, taken every 10 ms from the moment of connecting.

The server holds frames back only while it waits for the terminal's answer to an earlier one. So a
pause counts as age unless it outlasts that answer by a tick. Then the screen was still, and the
pause is left out.
"""
import asyncio
import bisect
import concurrent.futures
import contextlib
import statistics
import sys
import time

import rig

BYTES_A_SECOND = 256_000 / 8
ONE_WAY_SECONDS = 0.075
TICK_SECONDS = 0.05
SECONDS = 60
FRAME_GAP_SECONDS = 0.004  # reads closer together than this are parts of one frame

Passage = tuple[float, float]  # when a frame was sent, and when it arrived


async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter,
                frames: list[Passage]) -> None:
    free_at = 0.0
    while chunk := await reader.read(65536):
        now = time.monotonic()
        free_at = max(free_at, now) + len(chunk) / BYTES_A_SECOND
        asyncio.get_running_loop().call_at(free_at + ONE_WAY_SECONDS, writer.write, chunk)
        if frames and now - frames[-1][0] < FRAME_GAP_SECONDS:
            now = frames.pop()[0]
        frames.append((now, free_at + ONE_WAY_SECONDS))


async def play_through_link(port: int, size: tuple[int, int]) -> list[Passage]:
    frames: list[Passage] = []

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection('127.0.0.1', port)
        with contextlib.suppress(asyncio.CancelledError, ConnectionError):
            await asyncio.gather(carry(reader, far_writer, []), carry(far_reader, writer, frames))

    async with await asyncio.start_server(connect, '127.0.0.1', 0) as proxy:
        with rig.Crowd('roam', proxy.sockets[0].getsockname()[1], 1, size):
            await asyncio.sleep(SECONDS)
    return frames


def true_until(frame: Passage, following: Passage) -> float:
    """The last moment at which a frame is known to have shown the game as it was."""
    sent, arrived = frame
    was_still = following[0] > arrived + ONE_WAY_SECONDS + TICK_SECONDS
    return following[0] - TICK_SECONDS if was_still else sent


def ages_ms(frames: list[Passage]) -> list[float]:
    arrivals = [arrived for _, arrived in frames]
    ages = []
    for step in range(int(100 * arrivals[0]) + 1, int(100 * frames[-1][0])):
        now = step / 100
        shown = bisect.bisect_right(arrivals, now) - 1
        if (age := now - true_until(frames[shown], frames[shown + 1])) > 0:
            ages.append(1000 * age)
    return ages


def measure(window: str) -> str:
    columns, rows = map(int, window.split('x'))
    with rig.boomd('quick-bots=hard', 'quick-seed=1') as server:
        frames = asyncio.run(play_through_link(server.port, (columns, rows)))
    ages = ages_ms(frames)
    return (f'{window:18} {statistics.median(ages):6.0f} {rig.percentile(ages, 0.99):6.0f}'
            f' {max(ages):6.0f} {len(frames) / SECONDS:10.1f}')


def main() -> None:
    windows = sys.argv[1:] or ['80x24', '130x44', '200x60', '400x120']
    print('window    age, ms: median    99%   most   frames/s')
    with concurrent.futures.ProcessPoolExecutor(len(windows)) as pool:
        print(*pool.map(measure, windows), sep='\n')


if __name__ == '__main__':
    main()
