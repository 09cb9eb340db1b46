import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.game.model import name_key
from scorekeeper.sheet.labels import labels, short_names


@pytest.mark.parametrize(
    ("names", "letters", "shown"),
    [
        (["Christopher", "Christoffer", "Ola"], 8, ["Chr…pher", "Chr…ffer", "Ola"]),
        (["Christopher", "Christoffer"], 9, ["Christop…", "Christof…"]),
        (["Aleksandra", "Aleksander"], 7, ["Ale…dra", "Ale…der"]),
        (["Per Arne", "Per Olav", "Tante Gunn"], 6, ["Per A.", "Per O.", "Tante"]),
        (["Anne Marie Kristiansen", "Anne Marie Pedersen"], 9, ["Anne K.", "Anne P."]),
        (["Anne Marie Kristiansen", "Anne Marie Pedersen"], 13, ["Anne Marie K.", "Anne Marie P."]),
        (["Kari", "Kari Nordmann"], 7, ["Kari", "Kari N."]),
        (["Bestefaren", "李明"], 6, ["Beste…", "李明"]),
    ],
)
def test_a_short_name_keeps_the_part_that_differs(names, letters, shown):
    assert short_names(names, letters) == shown


@given(
    st.lists(st.text("abA -", min_size=1, max_size=12), min_size=2, max_size=12, unique_by=name_key)
)
def test_no_label_is_two_players(names):
    own = [{label.lower() for label in forms} for forms in labels(names)]
    assert sum(map(len, own)) == len(set().union(*own))
    assert [forms[0] for forms in labels(names)] == names
