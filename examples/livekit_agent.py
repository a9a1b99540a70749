"""A LiveKit agent whose voice prints what it is asked to say. Needs the [livekit] extra.

In a real agent the session has a language model and a voice, and a room for its output.
"""

import asyncio

from livekit.agents import Agent, AgentSession, tts
from livekit.agents.voice import io

from saywhat.livekit import text_transform


class Printer(Agent):
    async def tts_node(self, text, model_settings):
        print("".join([piece async for piece in text]))


class Mute(tts.TTS):
    def synthesize(self, text, **_): ...


class Silence(io.AudioOutput):
    async def capture_frame(self, frame): ...
    def flush(self): ...
    def clear_buffer(self): ...


async def main():
    session = AgentSession(
        tts=Mute(capabilities=tts.TTSCapabilities(False), sample_rate=16000, num_channels=1),
        tts_text_transforms=[text_transform()],
        vad=None,
        turn_handling={"turn_detection": "manual"},
    )
    session.output.audio = Silence(label="silence", capabilities=io.AudioOutputCapabilities(False))
    await session.start(Printer(instructions=""), record=False)
    await session.say("Your **total** is $14.50. It comes on Oct. 3.")
    await session.aclose()


asyncio.run(main())
