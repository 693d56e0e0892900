"""Reading, decoding and writing files."""

import io
import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exports.errors import WriteError
from exports.files import write_file
from importers.decoding import decode, read_text
from importers.errors import ReadError
from importers.files import read_file

TEXT = "2 Zoë’s Café\n1 Mañana\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_gives_the_same_text(encoding, end):
    assert decode(TEXT.replace("\n", end).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("encoding", "named"), [("mac-roman", "Mac Roman"), ("cp1252", "Windows-1252"), ("utf-8", "")]
)
def test_an_encoding_that_is_not_unicode_is_named(encoding, named):
    text, remark = read_text(TEXT.encode(encoding))
    assert text == TEXT and named in remark and bool(remark) == bool(named)


def test_an_accent_is_seen_however_far_down_it_is():
    text = "3 Gold\n" * 50_000 + TEXT
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bytes(range(256)), "binary"),
        (b"abc\x00def ghi jkl", "binary"),
        (b"%PDF-1.4 ...", "pdf"),
        (b"PK\x03\x04...", "zip"),
        (b"{\\rtf1 3 Gold}", "Rich Text"),
        (TEXT.encode("utf-16")[:-1], "cut short"),
    ],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(ReadError, match=cause):
        decode(data)


@given(st.text(st.characters(categories=["L", "N", "P", "Zs"]), max_size=40))
def test_any_text_survives_unicode(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert decode(f"1 {text}".encode(encoding)) == f"1 {text}"


def test_unreadable_files_name_the_cause(tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "big").write_bytes(b"x" * (1024 * 1024 + 1))
    causes = {"gone": "no file", ".": "folder", "empty": "empty", "big": "limit of 1 MB"}
    for name, cause in causes.items():
        with pytest.raises(ReadError, match=cause):
            read_file(tmp_path / name, limit=1024 * 1024)


def test_a_dash_is_standard_input_and_has_the_same_limit(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"3 Gold")))
    assert read_file("-") == b"3 Gold"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"3 Gold")))
    with pytest.raises(ReadError, match="Standard input is larger"):
        read_file("-", limit=5)


def test_a_file_is_overwritten_only_by_force(tmp_path):
    file = tmp_path / "out.txt"
    write_file(file, b"first", force=False, database=None)
    with pytest.raises(WriteError, match="already exists"):
        write_file(file, b"second", force=False, database=None)
    assert file.read_bytes() == b"first"
    write_file(file, b"third", force=True, database=None)
    assert file.read_bytes() == b"third"
    assert [*tmp_path.iterdir()] == [file]


@pytest.mark.parametrize(("terminal", "shown"), [(True, "é?[2J\n"), (False, "é\x1b[2J\n")])
def test_a_terminal_gets_no_escapes_but_a_pipe_gets_every_byte(
    capsys, monkeypatch, terminal, shown
):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    write_file("-", "é\x1b[2J\n".encode(), force=False, database=None)
    assert capsys.readouterr().out == shown


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    file = tmp_path / "out.txt"
    file.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(WriteError, match="No space"):
        write_file(file, b"new", force=True, database=None)
    assert file.read_bytes() == b"old"
    assert [*tmp_path.iterdir()] == [file]


def test_a_file_that_appears_during_the_write_is_kept(tmp_path, monkeypatch):
    file = tmp_path / "out.txt"
    monkeypatch.setattr(os, "fsync", lambda descriptor: file.write_bytes(b"theirs"))
    with pytest.raises(WriteError, match="already exists"):
        write_file(file, b"ours", force=False, database=None)
    assert file.read_bytes() == b"theirs"


@pytest.mark.parametrize("name", ["a.db", "a.db-journal", "a.db-wal", "sub/../a.db", "linked"])
def test_the_database_is_never_written_over(tmp_path, name):
    database = tmp_path / "a.db"
    database.write_bytes(b"data")
    (tmp_path / "sub").mkdir()
    (tmp_path / "linked").hardlink_to(database)
    with pytest.raises(WriteError, match="database in use"):
        write_file(tmp_path / name, b"x", force=True, database=database)
    assert database.read_bytes() == b"data"


@pytest.mark.parametrize(("name", "cause"), [(".", "is a folder"), ("no/out.txt", "no folder")])
def test_a_bad_target_is_named(tmp_path, name, cause):
    with pytest.raises(WriteError, match=cause):
        write_file(tmp_path / name, b"x", force=True, database=None)


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="It needs Linux's /dev/fd.")
@pytest.mark.parametrize("force", [False, True])
def test_a_descriptor_is_never_taken_for_a_new_file(tmp_path, force):
    with (tmp_path / "gone").open("wb") as stream:
        (tmp_path / "gone").unlink()
        with pytest.raises(WriteError, match="device"):
            write_file(f"/dev/fd/{stream.fileno()}", b"deck", force=force, database=None)
    assert list(tmp_path.iterdir()) == []
