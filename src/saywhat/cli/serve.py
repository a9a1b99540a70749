"""`saywhat serve`."""

import ipaddress
import os
import signal
import sys
from typing import Annotated

from typer import Option

from saywhat._errors import SaywhatError, needs_extra
from saywhat.cli import options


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
    # Nothing is logged of a request, since its address may hold the token.
    config = uvicorn.Config(app, log_level="warning", access_log=False, ws_max_size=LARGEST_BODY)
    uvicorn.Server(config).run([listener])
