import signal
import sys

from config.cli.folder import DataFolder
from config.cli.process import Process, stop_all
from config.cli.supervisor import Watch
from tests.server import wait_for


class Service:
    name = "api"
    alive = False
    starts = 0

    def running(self):
        return self.alive

    def start(self):
        self.starts += 1


def next_delay(watch, now):
    watch.check(now)
    delay = watch.restart_at - now
    starts = watch.service.starts
    watch.check(now + delay / 2)
    assert watch.service.starts == starts
    watch.check(now + delay)
    assert watch.service.starts == starts + 1
    return delay


def test_restarts_back_off_and_recover_after_a_steady_run():
    watch = Watch(Service(), started=0)
    assert [next_delay(watch, watch.started + 1) for _ in range(7)] == [0.25, 0.5, 1, 2, 4, 8, 8]
    assert next_delay(watch, watch.started + 60) == 0.25


def test_a_start_that_fails_is_tried_again(capsys):
    class DiskFull(Service):
        def start(self):
            super().start()
            raise OSError("No space left on device")

    watch = Watch(DiskFull(), started=0)
    assert [next_delay(watch, watch.started + 1) for _ in range(2)] == [0.25, 0.5]
    assert "could not start api: No space left" in capsys.readouterr().err


def test_a_process_that_ignores_the_request_to_stop_is_killed(tmp_path):
    folder = DataFolder(tmp_path)
    folder.create()
    process = Process(folder, "stubborn", stop_seconds=0.1)
    script = "import signal, time; signal.signal(15, signal.SIG_IGN); open('up', 'w'); time.sleep(60)"
    process.start([sys.executable, "-c", script], cwd=tmp_path)
    wait_for((tmp_path / "up").exists, "the process")
    stop_all([process])
    assert process.child.returncode == -signal.SIGKILL
