"""kombu's pgmq transport, made to outlive a database that is away while a worker has its hands full.

kombu counts a task as in hand until its row is deleted. If that fails for as many tasks as a worker may hold,
the worker never reads the queue again, so it never learns that it should reconnect.
"""

from kombu.transport import pgmq


class Channel(pgmq.Channel):
    """A row that could not be deleted comes round again, and a task is harmless twice."""

    def basic_ack(self, delivery_tag: str, multiple: bool = False) -> None:
        try:
            super().basic_ack(delivery_tag, multiple)  # type: ignore[no-untyped-call]
        except Exception:
            self.qos.ack(delivery_tag)
            raise

    def basic_reject(self, delivery_tag: str, requeue: bool = False) -> None:
        try:
            super().basic_reject(delivery_tag, requeue)  # type: ignore[no-untyped-call]
        except Exception:
            self.qos.ack(delivery_tag)
            raise


class Transport(pgmq.Transport):
    Channel = Channel
