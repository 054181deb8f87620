import pytest


def test_scale_lists_criticals(arcano):
    scale = [(row["level"], row["threat"]) for row in arcano.get_json_rows("threat")]
    levels = ["facil", "dificil", "severo", "brutal", "extremo", "fatal", "imposible"]
    assert scale == list(zip(levels, [6, 8, 9, 11, 12, 14, 16], strict=True))
    assert "Severo 9 18 27 36" in arcano.get_steps("threat")


@pytest.mark.parametrize("level", ["DIFÎCIL", "DIFÍCIL", "dificil", "difi\u0301cil", "' hard '", "8"])
def test_level_name_variants(arcano, level):
    assert arcano(f"threat --level {level} -q") == "8\n"


@pytest.mark.parametrize(
    ("options", "threat", "reasons"),
    [
        ("6 --effort 9", 6, []),
        ("6 --effort 10", 8, ["effort"]),
        ("6 --effort 19", 8, ["effort"]),
        ("6 --effort 20", 6, ["rise_over"]),
        ("6 --effort 35", 6, ["rise_over"]),
        ("9 --wounded", 8, ["wounded"]),
        ("9 --wounded --effort 20", 8, ["rise_over", "wounded"]),
        ("10 --effort 10", 11, ["effort"]),
        ("10 --wounded", 9, ["wounded"]),
        ("10 --wounded --effort 10", 10, ["effort", "wounded"]),
        ("16 --effort 10", 16, ["effort"]),
        ("16 --effort 10 --wounded", 16, ["effort", "wounded"]),
        ("6 --wounded", 6, ["wounded"]),
        ("30 --wounded", 16, ["wounded"]),
        ("9 --previous easy", 11, ["previous_easy"]),
        ("9 --previous Difícil", 8, ["previous_hard"]),
        ("9 --previous fair", 9, []),
        ("9 --previous facil --effort 10", 12, ["previous_easy", "effort"]),
    ],
)
def test_changes_adjust_threat(arcano, options, threat, reasons):
    matches = arcano.get_json(f"threat --level {options}")
    assert (matches["threat"], [change["reason"] for change in matches["changes"]]) == (threat, reasons)


@pytest.mark.parametrize(
    ("options", "marked"),
    [("9 --effort 10", False), ("9 --wounded", False), ("9 --wounded --effort 20", True), ("10 --effort 10", True)],
)
def test_house_rule_cases_are_marked(arcano, options, marked):
    assert ("* house rule" in arcano(f"threat --level {options}")) == marked


@pytest.mark.parametrize(
    ("level", "expected_text"),
    [("sevro", "  arcano threat --level severo\n"), ("0", "from 1 to 1000"), ("''", "facil")],
)
def test_invalid_threat_is_refused(arcano, level, expected_text):
    assert expected_text in arcano.expect_error(f"threat --level {level}")


def test_shows_critical_totals_and_step_sizes(arcano):
    matches = arcano.get_json("threat 9 --previous hard --effort 10 --wounded")
    assert ([change["steps"] for change in matches["changes"]], matches["crit_at"]) == (
        [-1, 1, -1],
        {"2": 16, "3": 24, "4": 32},
    )
    assert [change["steps"] for change in arcano.get_json("threat 9 --effort 20")["changes"]] == [0]
