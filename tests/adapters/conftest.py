import os
import random

import pytest

os.environ |= {"OTEL_SDK_DISABLED": "true", "ORT_DISABLE_TELEMETRY": "1"}

REPLIES = [
    "Dr. Li paid $14.50 on Sept. 5. That is 20% less! Seat 12A is free at 9 AM Pacific.",
    "## Plan\n\n1. **Add** 1 1/2 cups\n2. Bake at 350°F 🎉\n\nSee [the page](https://example.com/a).",
    "Run this:\n\n```python\nprint(1)\n```\n\nIt takes 5 ms. Or this:\n\n```sh\nls -l\n```",
    "<think>Is it 4?</think>It is 2 + 2 = 4.",
]


@pytest.fixture(params=REPLIES, ids=["prose", "list", "code", "thought"])
def reply(request):
    return request.param


@pytest.fixture
def tokens():
    chance = random.Random(0)

    def cut(text):
        ends = sorted({*chance.choices(range(1, len(text)), k=len(text) // 3), len(text)})
        return [text[start:end] for start, end in zip([0, *ends], ends, strict=False)]

    return cut
