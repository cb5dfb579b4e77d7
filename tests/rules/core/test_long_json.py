"""Read in parts, a file gives what it would give whole."""

import json
from functools import partial
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core import long_json
from rules.core.errors import BadInput
from rules.core.json_file import read_json
from rules.core.long_json import LongJson, with_lists

KEYS = st.sampled_from(["rows", "more", "Name", "rules", "rows.item"])
LEAVES = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text()
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=8)


def opened(data):
    return LongJson(partial(BytesIO, data), "sample", ("rows", "more"))


@given(VALUES, st.lists(VALUES, max_size=3), st.lists(VALUES, max_size=3), st.integers(1, 40))
def test_it_agrees_with_the_whole_file_wherever_the_chunks_end(head, rows, more, chunk):
    document = json.dumps({"head": head}, indent=1, ensure_ascii=False).encode()
    lines = {key: [json.dumps(item).encode() for item in items] for key, items in (("Rows", rows), ("more", more))}
    data = b"".join(with_lists(document, lines))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(long_json, "CHUNK", chunk)
        file = opened(data)
        assert file.rest() == read_json(data, "sample") | {"rows": [], "more": []}
        assert (list(file.items("rows")), list(file.items("more"))) == (rows, more)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"rows": [1,\n2,]}', r"comma just before a closing bracket \(line 2\)"),
        (b'{"rows": [1]} {}', "not valid JSON"),
        (b'{"rows": [1', "not valid JSON"),
        (b'{"rows": [NaN]}', "not valid JSON"),
        (b'{"name": "\\udc00"}', "not valid JSON"),
        (b'{"name": "caf\xe9"}', "UTF-8"),
        (b'{"rows": [1e99999999999999999999]}', "enormous number"),
        (b'{"rows": [' + b"1" * 5000 + b", 2]}", "enormous number"),
        (b'{"rows": [' + b"[" * 5000 + b"]" * 5000 + b"]}", "too deep"),
        (b'{"rows": [[' + b"0," * 20_000 + b"0]]}", "too many values"),
        (b'{"name": "' + b"x" * 2**21 + b'"}', "a text of over 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named(data, cause, monkeypatch):
    monkeypatch.setattr(long_json, "MOST_HELD", 2**20)
    monkeypatch.setattr(long_json, "LONGEST_TEXT", 2**20)
    file = opened(data)
    with pytest.raises(BadInput, match=cause):
        file.rest()
        list(file.items("rows"))
