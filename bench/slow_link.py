"""usage: slow_link.py [COLUMNSxROWS]...

How old the picture is behind a link of 256 kbit/s with a round trip of 150 ms. The link is a proxy
with a queue of no limit, as a modem's is. The picture's age is the time since the server sent the
newest frame that has wholly arrived, taken every 10 ms while a newer one is on its way.
"""
import asyncio
import bisect
import statistics
import sys
import time

import rig

BYTES_A_SECOND = 256_000 / 8
ONE_WAY_SECONDS = 0.075
WARM_UP_SECONDS = 8
SECONDS = 40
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
        await asyncio.gather(carry(reader, far_writer, []), carry(far_reader, writer, frames),
                             return_exceptions=True)

    async with await asyncio.start_server(connect, '127.0.0.1', 0) as proxy:
        with rig.Crowd('play', proxy.sockets[0].getsockname()[1], 1, size):
            await asyncio.sleep(WARM_UP_SECONDS + SECONDS)
    return frames


def ages_ms(frames: list[Passage]) -> list[float]:
    arrivals = [arrived for _, arrived in frames]
    ages = []
    for step in range(SECONDS * 100):
        now = frames[0][0] + WARM_UP_SECONDS + step / 100
        shown = bisect.bisect_right(arrivals, now) - 1
        if shown + 1 < len(frames) and frames[shown + 1][0] <= now:
            # After a still spell the picture was true until just before the next frame was sent.
            ages.append(1000 * (now - max(frames[shown][0], frames[shown + 1][0] - 0.5)))
    return ages


def main() -> None:
    print('window    age, ms: median    99%   to the delay   frames/s')
    for word in sys.argv[1:] or ['80x24', '130x44', '240x70']:
        columns, rows = map(int, word.split('x'))
        with rig.boomd() as server:
            frames = asyncio.run(play_through_link(server.port, (columns, rows)))
        ages = ages_ms(frames)
        median = statistics.median(ages)
        print(f'{word:18} {median:6.0f} {rig.percentile(ages, 0.99):6.0f}'
              f' {median / 1000 / ONE_WAY_SECONDS:14.1f}'
              f' {len(frames) / (WARM_UP_SECONDS + SECONDS):10.1f}', flush=True)


if __name__ == '__main__':
    main()
