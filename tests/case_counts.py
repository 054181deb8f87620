"""How many cases to try. ARCANO_TESTS=full tries them all, as CI does once; otherwise about a tenth are."""

import os

import pytest

FULL = os.environ.get("ARCANO_TESTS") == "full"

# For a test that takes seconds, and whose subject a quick one covers too.
only_in_full = pytest.mark.skipif(not FULL, reason="slow; ARCANO_TESTS=full runs it")


def scale_case_count(full_count):
    return full_count if FULL else full_count // 10


def select_variations(all_inputs, every=None):
    """For a slow test that is repeated with other inputs: all of them, or only the first, or one in `every` few."""
    inputs = list(all_inputs)
    return inputs if FULL else inputs[:: every or len(inputs)]
