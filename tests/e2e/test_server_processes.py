"""How the server's processes are scheduled, and how a screen learns its size."""
import os


def niceness(pid):
    return os.getpriority(os.PRIO_PROCESS, pid)


def test_relays_and_screens_give_way_to_the_hub(boomd):
    server = boomd()
    for name in 'ann', 'bob':
        server.join(user=name).wait_for(name)
    hub = server.process.pid
    for name in 'boom-relay', 'boom-screen':
        pids = server.family(name)
        assert [niceness(pid) for pid in pids] == 2 * [min(niceness(hub) + 10, 19)]
        (session,) = {os.getsid(pid) for pid in pids}
        assert session != os.getsid(hub)


def test_a_screen_follows_its_window(boomd):
    player = boomd().join(user='ann')
    player.wait_for('ann')
    for size, text in ((20, 5), 'too small'), ((80, 24), 'ann'), ((20, 5), 'too small'):
        player.resize(*size)
        player.wait_for(text)
