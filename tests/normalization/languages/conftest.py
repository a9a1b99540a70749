"""The service and the adapters are tested on the fixtures and settings of their own folders."""

import tests.adapters.conftest  # noqa: F401
from tests.server.conftest import client, serving  # noqa: F401
