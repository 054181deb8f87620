"""Any sequence of commands keeps each card in one location; an error changes nothing; undo and redo are exact."""

from functools import partial
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from arcano_cli.cards.card import DECK
from arcano_cli.table.state import Table

from ..case_counts import scale_case_count
from ..driver import ArcanoDriver
from ..introspection import iter_commands

names = st.sampled_from(["Ana", "Ana", "Beto", "Beto", "Cira"])
numbers = st.integers(0, 25)
targets = st.sampled_from(["", "--target ogro", "--target lobo", "--target rata"])


def has_every_enemy_attacked(table):
    """Return whether `defend` has made every attack of this round, so that `conflict enemies` has none to make."""
    if not (table.enemies and table.active_players) or table.conflict.is_enemy_turn_over:
        return False
    return all(table.conflict.attackers.count(enemy.name) >= enemy.attacks for enemy in table.enemies)


class TableStateMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.directory = TemporaryDirectory()
        self.arcano = ArcanoDriver(self.directory.name)
        self.tables = [Table()]
        self.undone = []
        self.saved_actions = set()

    def run_line(self, line, is_no_op=False):
        """Run `line`, which must save one move or be refused. If it `is_no_op`, it must succeed and save nothing."""
        before = self.arcano.read_table_bytes()
        result = self.arcano.run(line)
        if is_no_op:
            assert (result.status, result.out, self.arcano.read_table_bytes()) == (0, "", before)
        elif result.status == 0:
            assert self.arcano.read_table_bytes() != before
            self.tables.append(self.arcano.load_table())
            self.undone.clear()
            self.saved_actions.add(self.arcano.get_json("log --last 1")["action"])
        else:
            assert (result.status, result.out, self.arcano.read_table_bytes()) == (2, "", before)

    def pick_cards(self, name, count, pile="may_hold"):
        players = [player for player in self.tables[-1].players if player.name == name]
        return " ".join(str(card) for player in players for card in getattr(player, pile)[:count])

    @initialize(seed=numbers)
    def set_up_table(self, seed):
        stacking = ["multiply", "highest"][seed % 2]
        self.arcano.write_rules(f'stacking = "{stacking}"\n[combos.pair]\ndraw = 2\npotencia = 1')
        self.run_line(f"hand new -p Ana --size 9 --seed {seed}")
        self.run_line(f"hand new -p Beto --seed {seed % 3}")
        self.run_line("conflict start -t 8 --goal ogro=60/2d6 2xrata=4/1d4 --dynamic")

    @rule(name=names, seed=numbers, n=numbers, form=st.sampled_from(range(20)))
    def player_or_hand(self, name, seed, n, form):
        lines = [
            f"hand new -p {name} --seed {seed} --size {n}",
            f"hand new --all --seed {seed}",
            f"hand draw {n} -p {name}",
            "hand end-turn --all",
            f"player set {name} --potencia {n} --seed {seed}",
            f"player damage {name} {n}",
            f"player heal {name} {n}",
            f"player remove {name}",
            f"player set {name} --{'no-' * (n % 2)}own-deck --seed {seed}",
            f"player damage --all {n}d2 --seed {seed}",
            f"player heal Ana Beto {n}",
            f"player boon {name} --bonus {n} --effort-dice 1 --until {['check', 'turn', 'conflict', 'day'][n % 4]}",
            f"player boon {name} --clear",
            f"note {n}",
            f"player set {name} --name {['Ana', 'Beto', 'Cira'][n % 3]}",
            f"player set {name} --{'no-' * (n % 2)}away --seed {seed}",
            f"player set {name} --{'no-' * (n % 2)}own-dice --seed {seed}",
            f"player set {name} --defence {n % 4} --seed {seed}",
            f"player boon --all +1 day --label b{n % 2}",
            f"player boon --all --clear --label b{n % 2}",
        ]
        self.run_line(lines[form])

    @rule(name=names, count=st.integers(1, 2), move=st.sampled_from(["discard", "donate", "donate"]))
    def discard_or_donate(self, name, count, move):
        self.run_line(f"hand {move} {self.pick_cards(name, count)} -p {name}")

    @rule(name=names, seed=numbers, form=st.integers(0, 3))
    def recover_or_redraw(self, name, seed, form):
        cards = self.pick_cards(name, 2, "discard")
        lines = [f"recover {cards}", f"recover {cards} --to hand", "recover --all", "redraw"]
        self.run_line(f"hand {lines[form]} -p {name} --seed {seed}")

    @rule(name=names, seed=numbers, form=st.integers(0, 2))
    def use_donations(self, name, seed, form):
        donated = " ".join(str(card) for card, _ in self.tables[-1].donated[:2])
        lines = [f"-p {name} -c {donated}", "--all --auto max --donated", "-p Ana -p Beto --auto pace --checks 2"]
        self.run_line(f"check {lines[form]} --seed {seed}")

    @rule(name=names, seed=numbers, form=st.integers(0, 3))
    def play_donated_duplicate(self, name, seed, form):
        card = self.pick_cards(name, 1)
        self.run_line(f"player set Dora --own-deck --seed {seed}")
        self.run_line(f"hand donate {card} -p Dora")
        lines = [
            f"check -t 8 --cards {card} {card}",
            f"defend --target ogro --cards {card} {card}",
            "check -t 8 --auto max --donated",
            "check -t 8 --auto pace --checks 2 --donated",
        ]
        self.run_line(f"{lines[form]} -p {name} --seed {seed}")

    @rule(
        name=names,
        count=st.integers(0, 7),
        seed=numbers,
        mode=st.sampled_from(["", "-t 8", "--auto max"]),
        bar=targets,
    )
    def check(self, name, count, seed, mode, bar):
        before = self.tables[-1]
        self.run_line(f"check -p {name} --cards {self.pick_cards(name, count)} --seed {seed} {mode} {bar}")
        for was, now in zip(before.players, self.tables[-1].players, strict=True):
            assert now.life == was.life or (now.name == name and len(now.attacked) > len(was.attacked))

    @rule(name=names, count=st.integers(0, 2), seed=numbers, bar=targets, form=st.integers(0, 2))
    def defend(self, name, count, seed, bar, form):
        before = self.tables[-1]
        lines = [
            f"-p {name} --cards {self.pick_cards(name, count)}",
            "--all --auto success --donated",
            f"-p {name} --damage 9",
        ]
        self.run_line(f"defend {lines[form]} --seed {seed} {bar}")
        after = self.tables[-1]
        assert after.bars == before.bars
        for was, now in zip(before.players, after.players, strict=True):
            assert (now.played, now.checks, now.attacked, now.life <= was.life) == (
                was.played,
                was.checks,
                was.attacked,
                True,
            )

    @rule(n=numbers, bar=targets, form=st.integers(0, 8))
    def conflict(self, n, bar, form):
        lines = [
            "start -t 8 --goal ogro=30/1d8 --dynamic",
            "start --goal 9",
            f"effort {n} {bar}",
            f"set --goal lobo={n}/{n % 3}d6",
            f"effort -{n} {bar} -p Ana",
            "set --remove lobo",
            "set --threat +1",
            "round",
        ]
        self.run_line("conflict " + [*lines, "end --verdict easy"][form])

    @rule(n=numbers, bar=st.sampled_from(["ogro", "rata", "rata 2", "Ana rata"]), form=st.integers(0, 4))
    def packs_and_bars(self, n, bar, form):
        lines = [
            f"conflict set {n % 4}xrata=4/1d4",
            f"damage {bar} --points {n}",
            f"heal {bar} --points {n}",
            f"heal {bar} full",
            f"check --all rata --auto success --seed {n}",
        ]
        self.run_line(lines[form])

    @rule(seed=numbers, mode=st.sampled_from(["", "--auto success", "--auto success --donated"]))
    def enemies(self, seed, mode):
        before = self.tables[-1]
        self.run_line(f"conflict enemies {mode} --seed {seed}", is_no_op=has_every_enemy_attacked(before))
        after = self.tables[-1]
        assert after.bars == before.bars
        for was, now in zip(before.players, after.players, strict=True):
            assert (now.played, now.checks, now.life <= was.life) == (was.played, was.checks, True)
            assert now == was or not (was.out or was.away) or now.discard != was.discard

    @precondition(lambda self: len(self.tables) > 1)
    @rule()
    def undo(self):
        self.arcano("undo")
        self.undone.append(self.tables.pop())
        assert self.arcano.load_table() == self.tables[-1]

    @rule()
    def redo(self):
        assert self.arcano.run("redo").status == (0 if self.undone else 2)
        if self.undone:
            self.tables.append(self.undone.pop())

    @precondition(lambda self: len(self.tables) > 1)
    @rule()
    def undo_then_redo_changes_nothing(self):
        log = self.arcano("log --json")
        self.arcano.run_all("undo", "redo")
        assert self.arcano("log --json") == log

    @invariant()
    def each_card_has_one_location(self):
        assert self.arcano.load_table() == self.tables[-1]
        table = self.tables[-1]
        for player in table.players:
            donated = tuple(card for card, donor in table.donated if donor == player.name)
            assert sorted(player.deck + player.hand + player.discard + donated) == list(DECK)
        assert len({player.name for player in table.players}) == len(table.players)
        assert len({bar.name for bar in table.bars}) == len(table.bars)
        assert all(0 <= bar.left <= bar.size for bar in table.bars)
        assert len(table.donated) <= 3
        assert {donor for _, donor in table.donated} <= {player.name for player in table.players}

    def teardown(self):
        with self.directory:
            while len(self.tables) > 1:
                self.undo()
            assert self.arcano.run("undo").status == 2


def test_invariants_hold_for_any_command_sequence():
    run_state_machine_as_test(
        TableStateMachine, settings=settings(max_examples=scale_case_count(80), stateful_step_count=40)
    )


def test_model_covers_every_move():
    """Run each form of each rule once, since a random run need not reach the rarest moves."""
    evening = TableStateMachine()
    evening.set_up_table(seed=1)
    steps = [
        partial(evening.check, "Ana", 1, 1, "", "--target ogro"),
        partial(evening.defend, "Ana", 1, 1, "--target ogro", 0),
        partial(evening.enemies, 1, ""),
        *(partial(evening.discard_or_donate, "Ana", 2, move) for move in ("discard", "donate")),
        *(partial(evening.recover_or_redraw, "Ana", 1, form) for form in range(4)),
        *(partial(evening.conflict, 3, "--target ogro", form) for form in range(9)),
        *(partial(evening.player_or_hand, "Ana", 1, 3, form) for form in range(20)),
    ]
    for step in steps:
        step()
        evening.each_card_has_one_location()
    moves = {" ".join(path) for path, _ in iter_commands() if len(path) == 2 and path[0] != "rules"}
    every_move = {"check", "defend", "note", *(move for move in moves if not move.endswith(("show", "list")))}
    assert evening.saved_actions == every_move
    evening.teardown()


def test_model_spends_donated_duplicate():
    evening = TableStateMachine()
    evening.set_up_table(seed=1)
    evening.play_donated_duplicate("Beto", seed=1, form=0)
    evening.each_card_has_one_location()
    table = evening.tables[-1]
    assert table.get_player("Dora").discard == table.get_player("Beto").discard != ()
    evening.teardown()


def test_enemies_turn_saves_nothing_after_defend_made_every_attack():
    evening = TableStateMachine()
    evening.set_up_table(seed=1)
    for enemy in ("ogro", "rata1", "rata2"):
        evening.run_line(f"defend -p Ana --target {enemy} --seed 1")
    assert has_every_enemy_attacked(evening.tables[-1])
    move_count = len(evening.tables)
    evening.enemies(seed=1, mode="")
    assert len(evening.tables) == move_count
    evening.undo()
    assert evening.arcano.load_table().conflict.attackers == ("ogro", "rata1")
    evening.teardown()
