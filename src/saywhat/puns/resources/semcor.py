"""SemCor's sense-tagged sentences, indexed by lemma and part of speech."""

from collections import defaultdict
from functools import cache
from xml.etree.ElementTree import fromstring

from nltk.corpus.reader import CorpusReader

from saywhat._progress import track
from saywhat.puns.resources.loading import find_corpus
from saywhat.puns.resources.words import Tokens

Use = tuple[Tokens, int]  # A sentence, and the place of the tagged word in it.
Index = dict[tuple[str, str], dict[str, list[Use]]]

_POS_OF_SENSE_TYPE = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_QUOTES = {"``": '"', "''": '"'}


@cache
def load_semcor() -> Index:
    """(lemma, part of speech) -> sense key -> uses.

    The keys are WordNet 3.0's. Sense keys are made to outlast versions, so a key maps to the same
    key in 3.1, and the few that 3.1 has dropped are never asked for.
    """
    # NLTK's own SemCor reader builds a tree for each word, which takes many times longer.
    corpus = CorpusReader(find_corpus("semcor"), r"brown./tagfiles/br-.*\.xml")
    index: Index = defaultdict(lambda: defaultdict(list))
    for name in track(corpus.fileids(), "reading SemCor", len(corpus.fileids())):
        with corpus.open(name) as file:
            root = fromstring(file.read())
        for sentence in root.iter("s"):
            tokens: list[str] = []
            for word in sentence:
                lemma, senses = word.get("lemma", "").lower(), word.get("lexsn", "")
                # A name is tagged as "person" or "group", which says nothing of those words.
                if lemma and senses[:1] in _POS_OF_SENSE_TYPE and "pn" not in word.attrib:
                    for sense in senses.split(";"):
                        key = f"{lemma}%{sense.replace('(a)', '').replace('(p)', '')}"
                        index[lemma, _POS_OF_SENSE_TYPE[senses[0]]][key].append(
                            (tokens, len(tokens))
                        )
                text = word.text or ""
                tokens += _QUOTES.get(text, text).split("_")
    return {lemma: dict(senses) for lemma, senses in index.items()}
