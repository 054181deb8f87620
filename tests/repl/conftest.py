"""A `table` for the tests of a file that has a `TABLE`: the lines of a batch, which is run only once."""

import pytest

from ..driver import ArcanoDriver


@pytest.fixture(scope="module")
def saved(request, tmp_path_factory):
    arcano = ArcanoDriver(tmp_path_factory.mktemp("table"))
    arcano("batch -q --seed 1", stdin=request.module.TABLE)
    return arcano.read_table_bytes()


@pytest.fixture
def table(arcano, saved, wide_terminal):
    arcano.home.mkdir()
    arcano.table_file.write_bytes(saved)
    return arcano
