import pytest
import torch

from saywhat.puns.resources import encoder
from saywhat.puns.resources.embedding import SENTENCE_ENCODER
from saywhat.puns.resources.hardware import threads_for


@pytest.fixture
def two_threads():
    threads = torch.get_num_threads()
    torch.set_num_threads(2)
    yield
    torch.set_num_threads(threads)


@pytest.mark.parametrize(("subwords", "threads"), [(20, 1), (1000, 2)])
def test_small_work_takes_one_thread_and_gives_the_others_back(two_threads, subwords, threads):
    with pytest.raises(KeyError), threads_for(subwords):
        assert torch.get_num_threads() == threads
        raise KeyError
    assert torch.get_num_threads() == 2


def test_an_encoder_narrowed_as_it_is_read_has_the_same_weights(monkeypatch):
    monkeypatch.setattr(encoder, "fastest_dtype", lambda _: torch.bfloat16)
    narrow = encoder.Encoder(SENTENCE_ENCODER, answers_on=torch.device("cpu"))
    wide = encoder.Encoder(SENTENCE_ENCODER)
    torch.testing.assert_close(narrow.state_dict(), wide.bfloat16().state_dict(), rtol=0, atol=0)
