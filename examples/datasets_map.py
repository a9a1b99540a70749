"""Adds a spoken column to a speech manifest with Hugging Face Datasets, in two processes.

pip install datasets
python examples/datasets_map.py [MANIFEST.jsonl]
"""

import sys
from pathlib import Path

from datasets import Dataset

from saywhat import Normalizer


def add_spoken(batch, normalizer):
    return {"spoken": list(normalizer.pipe(batch["text"]))}


if __name__ == "__main__":
    manifest = sys.argv[1] if sys.argv[1:] else str(Path(__file__).with_name("manifest.jsonl"))
    clips = Dataset.from_json(manifest)
    clips = clips.map(add_spoken, batched=True, num_proc=2, fn_kwargs={"normalizer": Normalizer()})
    for clip in clips.take(min(5, len(clips))):
        print(clip["audio_filepath"], clip["spoken"], sep="\t")
