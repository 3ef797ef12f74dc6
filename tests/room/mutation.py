"""Nearly right input, for Hypothesis."""

import json

from hypothesis import strategies as st

_ODD_VALUES = st.sampled_from(
    [None, True, -1, 0, 1, 2, 2**63, -(2**63) - 1, 10**40, 0.5, "", "As", "1e9", "9" * 40, [], {}]
)


@st.composite
def mutated(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.text(max_size=3)) + text[at + draw(st.integers(0, 3)) :]
    return text


def _slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


@st.composite
def mutated_json(draw, text):
    """One value is dropped, made odd, or swapped for another from the same message."""
    message = json.loads(text)
    slots = list(_slots(message))
    (parent, key), (donor, donor_key) = (slots[draw(st.integers(0, len(slots) - 1))] for _ in "ab")
    if draw(st.integers(0, 9)):
        parent[key] = draw(_ODD_VALUES | st.just(json.loads(json.dumps(donor[donor_key]))))
    else:
        del parent[key]
    return json.dumps(message)
