"""`train`: corpus files in, a model folder out."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

import regex

from saywhat._errors import SaywhatError, needs_extra
from saywhat._files import StrPath, format_of, read_lines, replacing_folder
from saywhat.puns.corpus.examples import Example, listed
from saywhat.puns.corpus.splits import Split, select
from saywhat.puns.neural.options import Options

ANSWER_FORMATS = (".gold", ".csv", ".tsv")
CARD = "README.md"


def train(
    files: StrPath | Sequence[StrPath],
    output: StrPath,
    *,
    answers: StrPath | Sequence[StrPath] = (),
    prose: StrPath | Sequence[StrPath] = (),
    split: Split = "all",
    leave_out: StrPath | None = None,
    device: str | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Trains on XML with its answers, or on JSON Lines, and writes the folder `output`.

    `prose` names files of ordinary sentences, one a line. `leave_out` names a file of text ids.
    The other options are those of `saywhat train puns`. Gives a summary of the training.
    """
    if unknown := options.keys() - {field.name for field in fields(Options)}:
        raise SaywhatError(f"unknown training option {min(unknown)}")
    chosen = Options(**options)
    if Path(chosen.encoder).is_dir():
        chosen = replace(chosen, encoder=str(Path(chosen.encoder).resolve()))
    with needs_extra("puns"):
        from saywhat.puns.corpus.formats import read_texts
        from saywhat.puns.corpus.labelled import read_labelled

    corpora = [path for path in listed(files) if format_of(path) not in ANSWER_FORMATS]
    answers = [path for path in listed(files) if path not in corpora] + listed(answers)
    if not corpora:
        raise SaywhatError("there are no texts to train on: name an XML or JSON Lines file")
    examples = read_labelled(corpora, answers)
    left_out = set() if leave_out is None else _read_ids(leave_out, examples)
    examples = [example for example in select(examples, split) if example.id not in left_out]
    plain = [replace(e, is_pun=False, pun=None) for p in listed(prose) for e in read_texts(p)]
    with needs_extra("puns"):
        from saywhat.puns.neural import folder
        from saywhat.puns.neural.recipe import learn
        from saywhat.puns.resources.hardware import choose_device

    with replacing_folder(output, marker=folder.MANIFEST) as draft:
        start = time.process_time()
        network, detection, summary = learn(examples, plain, chosen, choose_device(device))
        summary["cpu_seconds"] = round(time.process_time() - start)
        summary["files"] = [Path(path).name for path in (*corpora, *listed(prose))]
        folder.save(draft, network, detection, summary)
        (draft / CARD).write_text(_card(chosen, summary, detection is not None), encoding="utf-8")
    return summary


def _read_ids(path: StrPath, examples: Sequence[Example]) -> set[str]:
    ids = {name for line in read_lines(path) for name in regex.findall(r'[^\s,;"]+', line)}
    if not any(example.id in ids for example in examples):
        raise SaywhatError(f"{path}: none of its ids is a text's, such as {examples[0].id}")
    return ids


def _card(options: Options, summary: dict[str, Any], detects: bool) -> str:
    return (
        f"# A saywhat model that {'detects and locates' if detects else 'locates'} puns\n\n"
        "Use it with `saywhat pun --model FOLDER`. It holds only the weights that training "
        "changed, so it needs its encoder. The licences of its data and encoder apply to it.\n\n"
        f"```json\n{json.dumps({**summary, 'options': asdict(options)}, indent=2)}\n```\n"
    )
