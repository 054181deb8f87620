"""Statistics follow the player through renames, and stay with a player who is removed."""

import json
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random

import pytest

from ..case_counts import scale_case_count
from ..storage.test_migrations import load_dump

NAMES = ["Ana", "Beto", "Cira"]


@dataclass
class ModelPlayer:
    name: str
    is_removed: bool = False
    counts: Counter = field(default_factory=Counter)


@dataclass
class Model:
    """Each player is one object for life. `last_holders` has the index of each name's latest holder."""

    players: list = field(default_factory=list)
    last_holders: dict = field(default_factory=dict)

    def apply_random_move(self, rng):
        """Change the model, and return the line that makes the same move."""
        seated = [player for player in self.players if not player.is_removed]
        free_names = [name for name in NAMES if name not in [player.name for player in seated]]
        move = rng.choice(["join", "rename", "remove", "check", "check", "effort"]) if seated else "join"
        if move == "join" and free_names:
            self.players.append(ModelPlayer(rng.choice(free_names)))
            self.last_holders[self.players[-1].name] = len(self.players) - 1
            return f"player set {self.players[-1].name}"
        player = rng.choice(seated)
        if move == "rename" and free_names:
            old_name, player.name = player.name, rng.choice(free_names)
            self.last_holders[player.name] = next(i for i, item in enumerate(self.players) if item is player)
            return f"player set {old_name} --name {player.name}"
        if move == "remove":
            player.is_removed = True
            return f"player remove {player.name.upper()}"
        face = rng.randint(1, 6)
        if move == "effort":
            player.counts.update(effort=face)
            return f"conflict effort {face} {player.name}"
        player.counts.update(checks=1, effort=face)
        return f"check -p {player.name} -t 8 -r 8 --effort-rolls {face}"


def summarize_player(player):
    return player.name, player.is_removed, player.counts["checks"], player.counts["effort"]


def summarize_rows(rows):
    return sorted((row["player"], row["removed"], row["checks"], row["effort"]) for row in rows)


@pytest.mark.parametrize("seed", range(scale_case_count(40)))
def test_statistics_agree_with_model(arcano, seed):
    rng, history, undone, lines = Random(seed), [Model()], [], ["start 8 muro=9999"]
    for _ in range(80):
        if rng.random() < 0.2 and len(history) > 1:
            undone.append(history.pop())
            lines.append("undo")
        elif undone and rng.random() < 0.5:
            history.append(undone.pop())
            lines.append("redo")
        else:
            history.append(deepcopy(history[-1]))
            lines.append(history[-1].apply_random_move(rng))
            undone.clear()
    assert arcano.run("batch -q", stdin="\n".join(lines)).status == 0
    model = history[-1]
    listed = [player for player in model.players if player.counts or not player.is_removed]
    expected = sorted(map(summarize_player, listed))
    assert summarize_rows(arcano.get_json_rows("log --stats")) == expected
    assert summarize_rows(arcano.get_json("log --recap")["players"]) == expected
    for name, index in model.last_holders.items():
        holder = model.players[index]
        expected = [summarize_player(holder)] if holder in listed else []
        assert summarize_rows(arcano.get_json_rows(f"log --stats --player {name}")) == expected
        actions = Counter(entry["action"] for entry in arcano.get_json_rows(f"log --player {name}"))
        assert (actions["check"], actions["player remove"]) == (holder.counts["checks"], holder.is_removed)


def test_removed_player_keeps_own_row_in_every_format(arcano):
    arcano.run_all("player set Ana", "damage Ana 5", "player remove Ana", "player set Ana", "damage Ana 2")
    assert arcano.get_steps("log --stats")[1:] == ["Ana 0 0 0 0 2", "Ana (removed) 0 0 0 0 5"]
    assert arcano.get_steps("recap")[-2:] == ["Ana took 2 damage", "Ana (removed) took 5 damage"]
    assert arcano("log --stats --csv").splitlines()[1:] == ["Ana,0,0,0,0,2,false", "Ana,0,0,0,0,5,true"]


@pytest.mark.parametrize("version", range(1, 8))
def test_statistics_of_earlier_format_stay_with_removed_player(arcano, version):
    load_dump(arcano, version)
    rows = arcano.get_json_rows("log --stats")
    most_active = max((row for row in rows if not row["removed"]), key=lambda row: row["checks"] + row["damage_taken"])
    name = most_active["player"]
    assert most_active["checks"] + most_active["damage_taken"]
    arcano.run_all(["player", "remove", name], ["player", "set", name])
    after = [json.dumps(row) for row in arcano.get_json_rows("log --stats")]
    assert json.dumps(most_active | {"removed": True}) in after
    assert summarize_rows(arcano.get_json_rows(["log", "--stats", "--player", name])) == [(name, False, 0, 0)]
