import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("name", ["pipecat_bot.py", "livekit_agent.py"])
def test_example(name):
    printed = subprocess.check_output([sys.executable, EXAMPLES / name], text=True, timeout=200)
    said = "Your total is fourteen dollars and fifty cents. It comes on October third."
    assert printed.split() == said.split()


def test_a_first_reply_compiles_and_loads_nothing():
    program = """
import re, sys, regex
from saywhat.livekit import text_transform
from saywhat.normalization import normalizer
text_transform()
re.compile = regex.compile = None
sys.addaudithook(lambda event, arguments: event == "open" and print("opened", arguments[0]))
print(*normalizer.Normalizer.stream(normalizer.warmed(None), sys.argv[1], by="sentence"), sep="")
"""
    reply = "Hi! Your **total** is $14.50, due May 3, 2025 at 9:30 AM. Use ID 4821 by 3/4."
    printed = subprocess.check_output([sys.executable, "-c", program, reply], text=True)
    assert printed.startswith("Hi! Your total is fourteen dollars")
