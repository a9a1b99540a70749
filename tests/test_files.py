import pytest

from saywhat import SaywhatError
from saywhat._files import read_chunks, read_lines, replacing_folder, writing


@pytest.mark.parametrize("read", [read_lines, read_chunks])
def test_a_bad_byte_is_found_on_its_line(tmp_path, read):
    (tmp_path / "a").write_bytes("é\n".encode() * 50_000 + b"\xff")
    with pytest.raises(SaywhatError, match="line 50001: not UTF-8"):
        list(read(tmp_path / "a"))


def test_a_replaced_file_keeps_its_link_and_its_mode(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    with writing(tmp_path / "link") as file:
        file.write("new")
    assert (tmp_path / "real").read_text() == "new"
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


def test_the_draft_of_a_private_file_is_private(tmp_path):
    (tmp_path / "a").touch(0o600)
    with writing(tmp_path / "a"):
        assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600] * 2


def test_a_folder_of_other_files_is_never_replaced(tmp_path):
    (tmp_path / "thesis.txt").touch()
    with (
        pytest.raises(SaywhatError, match="holds other"),
        replacing_folder(tmp_path, marker="ours"),
    ):
        pass


def test_a_replaced_folder_keeps_what_the_user_put_there(tmp_path):
    (folder := tmp_path / "model").mkdir()
    (folder / "ours").write_text("old")
    (folder / "notes").write_text("mine")
    with replacing_folder(folder, marker="ours") as draft:
        (draft / "ours").write_text("new")
    assert {path.name: path.read_text() for path in folder.iterdir()} == {
        "ours": "new",
        "notes": "mine",
    }
