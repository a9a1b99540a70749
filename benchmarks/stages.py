"""Where the time goes on real sentences, by sampling the stack.

python benchmarks/stages.py REAL_TEXT
"""

import signal
import sys
from collections import Counter

import real_text

from saywhat import Normalizer

# A sample belongs to the innermost of these functions on its stack.
STAGES = {
    "compiling, indexing and loading at first use": "_compile _find_fitting matcher load",
    "passing over plain words": "is_all_plain Scanner._scan",
    "a token's context": "Scanner._at",
    "matching rules": "Grammar.matches",
    "values and their words": "Style.candidates",
    "sums": "Scanner._parse_sum Sums.opens",
    "features and trees": "SpeechModel.weigh",
    "markup": "Marker.feed",
    "assembling the output": "Pipeline.say",
}
STAGE_OF = {name: stage for stage, names in STAGES.items() for name in names.split()}


def main(folder):
    texts, normalize, counts = real_text.sample(folder, 20_000), Normalizer(), Counter()

    def sample(_, frame):
        while frame and not (stage := _stage(frame.f_code)):
            frame = frame.f_back
        counts[stage] += bool(frame)

    signal.signal(signal.SIGPROF, sample)
    signal.setitimer(signal.ITIMER_PROF, 0.001, 0.001)
    for text in texts:
        normalize(text)
    signal.setitimer(signal.ITIMER_PROF, 0)
    for stage, count in (+counts).most_common():
        print(f"{count / counts.total():4.0%} {stage}")


def _stage(code):
    return STAGE_OF.get(code.co_qualname) or STAGE_OF.get(code.co_name)


if __name__ == "__main__":
    main(*sys.argv[1:])
