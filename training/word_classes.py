"""Classes of words that stand in like places, so that what is learned of one holds for the rest.

They are clusters of BERT's input vectors. Only the lists of words are shipped.
"""

from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from scipy.cluster.vq import kmeans2

SOURCE = "google-bert/bert-base-uncased"
BROAD, NARROW = 60, 10
"""So many broad classes, each parted into so many narrow ones."""
DIMENSIONS = 160


def classes() -> list[list[str]]:
    vocabulary = Path(hf_hub_download(SOURCE, "vocab.txt")).read_text("utf-8").split("\n")
    with safe_open(hf_hub_download(SOURCE, "model.safetensors"), "numpy") as weights:
        vectors = weights.get_tensor("bert.embeddings.word_embeddings.weight")
    places = [at for at, word in enumerate(vocabulary) if word.isascii() and word.isalpha()]
    words, vectors = np.array(vocabulary)[places], vectors[places] - vectors[places].mean(axis=0)
    # The first direction is little more than a word's frequency.
    vectors = vectors @ np.linalg.svd(vectors, full_matrices=False)[2][1:DIMENSIONS].T
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    broad, found = _clusters(vectors, BROAD), []
    for one in range(BROAD):
        own, narrow = words[broad == one], _clusters(vectors[broad == one], NARROW)
        found.append([" ".join(own[narrow == other]) for other in range(NARROW)])
    return found


def _clusters(vectors: np.ndarray, count: int) -> np.ndarray:
    return kmeans2(vectors, count, iter=25, minit="points", rng=0)[1]
