"""Speaks a reply while it is still being written: chunks, saywhat, a Piper voice, a WAV file.

pip install piper-tts huggingface_hub
python examples/piper_voice.py reply.wav
"""

import re
import sys
import wave

from huggingface_hub import hf_hub_download
from piper import PiperVoice

from saywhat import Normalizer

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
REPLY = "**Good news!** Your order ships on Sept. 5. It weighs 2.5kg and costs $14.50. 🎉"


def language_model():
    """Stands in for a model's stream, which cuts wherever it likes."""
    for start in range(0, len(REPLY), 4):
        yield REPLY[start : start + 4]


def sentences(pieces):
    """Piper needs a whole sentence for its intonation. After saywhat, most periods end one."""
    waiting = ""
    for piece in pieces:
        *finished, waiting = re.split(r"(?<=[.!?])\s+", waiting + piece)
        yield from finished
    if waiting.strip():
        yield waiting


def main(path):
    model, config = (
        hf_hub_download("rhasspy/piper-voices", name) for name in (VOICE, f"{VOICE}.json")
    )
    voice = PiperVoice.load(model, config)
    with wave.open(path, "wb") as wav:
        wav.setparams((1, 2, voice.config.sample_rate, 0, "NONE", ""))
        for sentence in sentences(Normalizer().stream(language_model())):
            print(sentence)
            for audio in voice.synthesize(sentence):
                wav.writeframes(audio.audio_int16_bytes)


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "reply.wav")
