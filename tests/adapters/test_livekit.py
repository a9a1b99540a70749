"""A real session, with a scripted model and a voice that notes what it was asked to say."""

import asyncio

from livekit import rtc
from livekit.agents import Agent, AgentSession, llm
from livekit.agents.voice import io

import saywhat
from saywhat.livekit import text_transform


class Model(llm.LLM):
    def chat(self, **_):
        raise AssertionError("the agent's own node answers")


class Scripted(Agent):
    def __init__(self, replies):
        super().__init__(instructions="")
        self.replies, self.heard, self.is_waiting = iter(replies), [], asyncio.Event()

    async def llm_node(self, *_):
        for token in next(self.replies):
            if token is None:
                self.is_waiting.set()
                await asyncio.Event().wait()
            yield token

    async def tts_node(self, text, _):
        self.heard.append("")
        async for piece in text:
            self.heard[-1] += piece
            yield rtc.AudioFrame(bytes(320), 16000, 1, 160)


class Speaker(io.AudioOutput):
    def __init__(self):
        super().__init__(label="test", capabilities=io.AudioOutputCapabilities(pause=False))
        self.is_playing = False

    async def capture_frame(self, frame):
        await super().capture_frame(frame)
        if not self.is_playing:
            self.is_playing = True
            self.on_playback_started(created_at=0)

    def flush(self):
        super().flush()
        if self.is_playing:
            self.is_playing = False
            self.on_playback_finished(playback_position=0.01, interrupted=False)

    def clear_buffer(self):
        self.flush()


class Captions(io.TextOutput):
    def __init__(self):
        super().__init__(label="test", next_in_chain=None)
        self.text = ""

    async def capture_text(self, text):
        self.text += text

    def flush(self):
        """Nothing is buffered."""


def run(*replies, normalizer=None):
    """What the voice got, the history, and the captions. A reply is interrupted at its None."""

    async def talk():
        agent, captions = Scripted(replies), Captions()
        session = AgentSession(
            llm=Model(),
            vad=None,
            turn_handling={"turn_detection": "manual"},
            tts_text_transforms=[text_transform(normalizer)],
        )
        session.output.audio, session.output.transcription = Speaker(), captions
        await session.start(agent, record=False)
        for reply in replies:
            speech = session.generate_reply(user_input="Go on.")
            if None in reply:
                await agent.is_waiting.wait()
                await asyncio.sleep(0.1)
                await session.interrupt()
            await speech
        messages = [one for one in session.history.messages() if one.role == "assistant"]
        await session.aclose()
        return agent.heard, [one.text_content for one in messages], captions.text

    return asyncio.run(asyncio.wait_for(talk(), 60))


def test_the_voice_gets_one_calls_text_and_the_history_the_written(reply, tokens):
    assert run(tokens(reply)) == ([saywhat.normalize(reply)], [reply], reply)


def test_an_interruption_drops_what_was_held():
    heard, history, _ = run(["It is ", "**$1", "4", None], ["5 left."])
    assert (heard, history[-1]) == (["It is", "five left."], "5 left.")


def test_malformed_ssml_is_said_as_plain_text(tokens, caplog):
    heard, _, _ = run(tokens("<speak>It is <b>$5 & up</speak>"), ["2 more."])
    assert heard == ["It is five dollars and up", "two more."]
    assert "malformed SSML" in caplog.text
