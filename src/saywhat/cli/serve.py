"""`saywhat serve`."""

import gc
import ipaddress
import os
import signal
import sys
import threading
from types import FrameType
from typing import Annotated

from typer import Option

from saywhat._errors import SaywhatError, needs_extra
from saywhat.cli import options

GRACE_SECONDS = 20
_RECEIVE_BUFFER = 1 << 15
"""All the messages of one read are parsed at a stretch, on the event loop."""
_SWITCH_SECONDS = 0.0002
"""The event loop waits this long for a busy thread after each system call. Python's own is 5 ms."""


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    model: options.Model = None,
    pun_model: options.Model = None,
) -> None:
    """Serve the API and the page. Where SAYWHAT_TOKEN is set, /v1 asks for it."""
    import socket

    with needs_extra("serve"):
        import uvicorn

        from saywhat.server.app import create_app
        from saywhat.server.guards import LARGEST_BODY

    token = os.environ.get("SAYWHAT_TOKEN") or None
    app = create_app(token=token, model=model, pun_model=pun_model)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise SaywhatError(f"cannot listen on {host}, port {port}: {error.strerror}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER)
    address, port = listener.getsockname()[:2]
    if not token and not ipaddress.ip_address(address).is_loopback:
        print(
            f"warning: anyone who reaches {host} can use this; set SAYWHAT_TOKEN", file=sys.stderr
        )
    print(
        f"listening on http://{f'[{address}]' if ':' in address else address}:{port}",
        file=sys.stderr,
    )
    # uvicorn finishes what is in flight and then raises the signal again, which is no failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    gc.freeze()  # Else each full collection walks the models too, and stops every thread.
    sys.setswitchinterval(_SWITCH_SECONDS)

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            super().handle_exit(sig, frame)
            deadline = threading.Timer(GRACE_SECONDS, _leave)
            deadline.daemon = True
            deadline.start()

    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,  # A request's address may hold the token.
        ws_max_size=LARGEST_BODY,
        ws_per_message_deflate=False,  # One read could unpack to hundreds of megabytes.
    )
    Server(config).run([listener])


def _leave() -> None:
    """A stalled client, or a thread in the middle of its work, would be waited for without end."""
    print(
        f"warning: dropped what was unfinished after {GRACE_SECONDS} s", file=sys.stderr, flush=True
    )
    os._exit(0)
