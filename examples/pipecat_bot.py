"""A Pipecat pipeline whose voice prints what it is asked to say. Needs the [pipecat] extra.

In a real bot the frames come from a language model, and `Printer` is any of Pipecat's voices.
"""

import asyncio

from pipecat.frames.frames import LLMFullResponseEndFrame, LLMFullResponseStartFrame, LLMTextFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.services.settings import TTSSettings
from pipecat.services.tts_service import TTSService
from pipecat.tests.utils import run_test

from saywhat.pipecat import SaywhatProcessor


class Printer(TTSService):
    async def run_tts(self, text, context_id):
        print(text)
        yield None


tokens = map(LLMTextFrame, ["Your **total** is $1", "4.50. It comes on Oct", ". 3."])
reply = [LLMFullResponseStartFrame(), *tokens, LLMFullResponseEndFrame()]
tts = Printer(settings=TTSSettings(model=None, voice=None, language=None))
pipeline = Pipeline([SaywhatProcessor(tts), tts])
asyncio.run(run_test(pipeline, frames_to_send=reply, start_timeout=30))
