"""Moving over from NeMo. Each comment is the NeMo call that the line under it replaces.

python examples/from_nemo.py
"""

from saywhat import Normalizer

TEXTS = ["It costs $14.50 on Jan. 5, 2027.", "Learn SQL in 30 mins."]

# normalizer = Normalizer(input_case="cased", lang="en", whitelist="words.tsv", cache_dir="cache")
# There is no grammar to build or cache. A whitelist file works as it is: lexicon="words.tsv".
normalizer = Normalizer(lexicon={"SQL": "sequel"})

# normalizer.normalize(text, punct_pre_process=True, punct_post_process=True)
# Spacing and punctuation are always kept.
print(normalizer(TEXTS[0]))

# normalizer.normalize_list(texts, n_jobs=2)
print(list(normalizer.pipe(TEXTS)))

# normalizer.normalize(text, verbose=True)
for span in normalizer.analyze(TEXTS[0]):
    print(span.kind, span.written, "->", span.spoken)

# normalizer.normalize_manifest(manifest, ..., text_field="text")
# is a command: saywhat normalize -i manifest.jsonl --field text -o spoken.jsonl
