"""Arguments that the pun commands share. Those of one method are None unless given."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

Method = Annotated[Literal["neural", "lesk", "semcor"], Option(help="How to locate the pun.")]
Threshold = Annotated[
    float | None, Option(help="The probability from which a text is a pun. [default: the model's]")
]
Device = Annotated[
    str | None, Option(help="cpu, or a GPU: cuda, cuda:N or mps. [default: cuda if there is one]")
]
Answers = Annotated[
    list[Path] | None,
    Option(help="The gold answers; may be repeated. [default: the file beside the XML]"),
]
Split = Annotated[
    Literal["all", "train", "test"],
    Option(help="A part of SemEval-2017: test is from hom_1807 and het_1434 on."),
]
Published = Annotated[
    bool | None, Option("--published", help="lesk, semcor: the method's published form.")
]
Overlap = Annotated[
    float | None,
    Option(help="lesk --published: under this percentage, guess the last word. [default: 30]"),
]
SenseEncoder = Annotated[str | None, Option(help="semcor: a hub encoder or a folder.")]
Subword = Annotated[
    Literal["first", "mean", "last"] | None,
    Option(help="semcor: the subword that stands for a word. [default: mean]"),
]
Distance = Annotated[
    Literal["cosine", "l2"] | None, Option(help="semcor: how near a sense is. [default: cosine]")
]
Pos = Annotated[
    bool | None, Option("--pos", help="semcor: only senses in the part of speech that spaCy gives.")
]
