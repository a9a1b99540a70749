"""A real pipeline, with a voice that gives silence and notes what it was asked to say."""

import asyncio

import pytest
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMAssistantAggregator
from pipecat.services.settings import TTSSettings
from pipecat.services.tts_service import TextAggregationMode, TTSService
from pipecat.tests.utils import SleepFrame, run_test

import saywhat
from saywhat.pipecat import SaywhatProcessor


class Voice(TTSService):
    def __init__(self, mode, has_timestamps):
        super().__init__(
            text_aggregation_mode=TextAggregationMode(mode),
            push_text_frames=not has_timestamps,
            push_start_frame=True,
            push_stop_frames=True,
            sample_rate=16000,
            settings=TTSSettings(model=None, voice=None, language=None),
        )
        self.has_timestamps, self.heard = has_timestamps, []

    async def run_tts(self, text, context_id):
        self.heard.append(text)
        yield frames.TTSAudioRawFrame(bytes(320), 16000, 1, context_id=context_id)
        if self.has_timestamps:
            await self.add_word_timestamps([(word, 0.0) for word in text.split()], context_id)


@pytest.fixture(
    params=[(mode, has) for mode in ("sentence", "token") for has in (False, True)], ids=str
)
def voice(request):
    return Voice(*request.param)


def answer(tokens):
    texts = map(frames.LLMTextFrame, tokens)
    return [frames.LLMFullResponseStartFrame(), *texts, frames.LLMFullResponseEndFrame()]


def run(voice, sent, normalizer=None):
    """The history, and the captions."""
    context = LLMContext()
    before = Pipeline([SaywhatProcessor(voice, normalizer), voice])
    captions = []

    @before.event_handler("on_after_push_frame")
    def note(_, frame):
        if type(frame) is frames.AggregatedTextFrame:
            captions.append(frame.text)

    pipeline = Pipeline([before, LLMAssistantAggregator(context)])
    _, up = asyncio.run(run_test(pipeline, frames_to_send=sent, start_timeout=30))
    assert not [frame for frame in up if isinstance(frame, frames.ErrorFrame)]
    return [message["content"] for message in context.get_messages()], " ".join(captions)


def test_the_voice_gets_one_calls_text_and_the_history_the_written(voice, reply, tokens):
    history, _ = run(voice, answer(tokens(reply)))
    assert "".join(voice.heard).split() == saywhat.normalize(reply).split()
    assert [message.split() for message in history] == [reply.split()]


def test_captions_are_written(voice, tokens):
    _, captions = run(voice, answer(tokens("It is $5. Come at 9:30 on Oct. 3.")))
    assert captions.split() == "It is $5. Come at 9:30 on Oct. 3.".split()


def test_an_interruption_drops_what_was_held(voice):
    cut_off = [
        *answer(["**$1", "4"])[:-1],
        SleepFrame(0.1),
        frames.InterruptionFrame(),
        SleepFrame(0.1),
    ]
    history, _ = run(voice, [*cut_off, *answer(["5 left."])])
    assert ("".join(voice.heard), history) == ("five left.", ["5 left."])


def test_malformed_ssml_is_said_as_plain_text(voice, tokens, caplog):
    run(voice, [*answer(tokens("<speak>It is <b>$5 & up</speak>")), *answer(["2 more."])])
    assert "".join(voice.heard) == "It is five dollars and uptwo more."
    assert "malformed SSML" in caplog.text


def test_a_fixed_line_gets_the_reading_of_one_call(voice):
    british = saywhat.Normalizer(locale="en-GB")
    history, _ = run(voice, [frames.TTSSpeakFrame("It is 105 m.")], british)
    assert (voice.heard, history) == (["It is one hundred and five metres."], ["It is 105 m."])
