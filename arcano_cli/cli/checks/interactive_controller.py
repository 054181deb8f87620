"""Runs a check in the book's order: the player sees the d8, and then chooses the cards."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from ...cards.card import DECK, RANKS, Cards
from ...cards.notation import CardSpec
from ...dice.detection import has_dice
from ...dice.roller import Roll
from ...errors import ArcanoError, Refused
from ...output.formatting import format_cards, get_headline_name
from ...output.views.play_menu import PlayMenu, describe_play_menu, format_enemy_attack, format_failure
from ...rules.check import D8_FACES, Attempt, Outcome
from ...rules.check_effects import compute_check_effects
from ...rules.effort import Effort, EffortPool
from ...rules.solver.play_optimizer import PlayOptimizer
from ...table.check_records import CheckRequest
from ...table.check_setup import build_check_setup
from ...table.hand_matching import AvailableCards, score_attempt
from ...table.hands import require_held, require_playable
from ...table.named_combos import declare_named_combos
from ...table.state import Player, Table
from ...text.normalization import normalize_text
from ...text.values import parse_number
from ..card_prompts import parse_card_answer
from ..context import Context
from ..messages import print_line_to_stderr, print_to_stderr
from ..prompts import prompt_for_choice, prompt_user
from .controller import CheckController, PlayOptions
from .die_answers import split_die_answer
from .enemy_prompts import prompt_for_damage
from .play_menu import build_play_menu, has_useful_play
from .prompts import prompt_for_effort
from .request_resolution import get_available_cards


class InteractiveCheckController(CheckController):
    """Prompts for real dice, and for cards unless the invocation names them or has --auto.

    `d8_answer` is the d8, and any cards, if they were typed at an earlier prompt.
    """

    def __init__(
        self,
        context: Context,
        get_table: Callable[[], Table],
        request: CheckRequest,
        play_options: PlayOptions,
        d8_answer: str = "",
    ) -> None:
        self._d8_answer = d8_answer
        self._get_table = get_table
        self._request = request
        self._face: int | None = None
        self._revealed_face: int | None = None
        self._outcome_from_d8_answer: Outcome | None = None
        setup = build_check_setup(get_table(), context.rules, request)
        player = setup.player
        self._uses_whole_hand = bool(player and request.is_choosing and request.cards is None)
        self._has_real_deck = bool(self._uses_whole_hand and player and player.own_deck)
        needs_card_choice = self._has_real_deck or (self._uses_whole_hand and not play_options.auto)
        self._prompts_for_cards = play_options.force_prompts or needs_card_choice
        self._own_dice = bool(player and player.own_dice)
        super().__init__(
            context,
            setup,
            play_options._replace(force_prompts=True, auto=None) if self._prompts_for_cards else play_options,
        )
        self._prompts_for_d6 = self._own_dice or play_options.force_prompts

    @contextmanager
    def report_d8_on_failure(self) -> Iterator[None]:
        """If the block raises after the d8 was revealed and before the check is saved, print the options that reuse
        that d8.
        """
        context, moves_before = self.context, self.context.saved_move_count
        try:
            yield
        except (Exception, KeyboardInterrupt) as error:
            if not self._revealed_face or context.saved_move_count > moves_before:
                raise
            attack = f" --threat {self.setup.attempt.threat}" if self.setup.defending else ""
            options = context.translator.translate_command(f"--roll {self._revealed_face}{attack}")
            if isinstance(error, ArcanoError):
                raise Refused("not_saved", cause=error, kept=options) from error
            print_line_to_stderr(context, context.translator("Keep your die with {options}.", options=options))
            raise

    def roll_d8(self) -> int:
        if self.play_options.roll or not (self.setup.player and (self._own_dice or self._d8_answer)):
            return super().roll_d8()
        translator, name = self.context.translator, get_headline_name(self.setup.player.name)
        if self.setup.defending and not self._d8_answer:
            print_line_to_stderr(self.context, format_enemy_attack(translator, self.setup))
        question = (
            translator("{name}'s d8 (Enter rolls it):", name=name) if name else translator("Your d8 (Enter rolls it):")
        )
        face = prompt_user(self.context, question, self._parse_d8_answer, first_answer=self._d8_answer)
        if face is None:
            return super().roll_d8()
        self.real_d8, self._revealed_face = True, face
        return face

    def _parse_d8_answer(self, answer: str) -> int | None:
        """Return the face that `answer` gives, or None if it is empty. It may continue with cards, as `6 KK` does."""
        if not answer:
            return None
        assert self.setup.player
        if not (parts := split_die_answer(answer, self.setup.player.name)):
            raise Refused("die_comes_first", value=answer)
        number, cards = parts
        face = parse_number("d8", number, D8_FACES[0], D8_FACES[-1])
        if cards and not self._prompts_for_cards:
            raise Refused("cards_are_settled")
        if cards:
            self._outcome_from_d8_answer = self._parse_play_answer(cards, face)
        return face

    def choose_cards(self, face: int) -> Outcome:
        self._face = face
        if not self._prompts_for_cards:
            return super().choose_cards(face)
        if self._outcome_from_d8_answer:
            return self._outcome_from_d8_answer
        menu = self._build_menu(face)
        if not has_useful_play(self.context, menu, self.setup.defending):
            return self._play_cards(CardSpec(), (), face)
        self._revealed_face = face
        self._show_menu(menu)

        def parse_answer(answer: str) -> Outcome:
            if (number := normalize_text(answer)) in map(str, menu.outcomes_by_row):
                return self._choose_row(int(number), menu.outcomes_by_row, face)
            return self._parse_play_answer(answer, face)

        def refresh_menu() -> None:
            """Show the plays again, since another command, such as a donation, may have changed them."""
            nonlocal menu
            self.setup = build_check_setup(
                self._get_table(), self.context.rules, self._request._replace(target=self.setup.opponent)
            )
            menu = self._build_menu(face)
            self._show_menu(menu)

        return prompt_user(self.context, self.context.translator("Play:"), parse_answer, on_nested_command=refresh_menu)

    def _choose_row(self, number: int, outcomes_by_row: Mapping[int, Outcome], face: int) -> Outcome:
        """Return the outcome that the answer `number` means. Ask if it may also mean one card of that rank."""
        rows = {
            row: format_cards(outcome.cards)
            for row, outcome in outcomes_by_row.items()
            if row == number or [card.rank for card in outcome.cards] == [number]
        }
        if self._has_real_deck and number in RANKS:
            rows[len(outcomes_by_row) + 1] = self.context.translator("the card {rank}", rank=number)
        row = prompt_for_choice(self.context, self.context.translator("Which row:"), rows) if len(rows) > 1 else number
        return outcomes_by_row.get(row) or self._parse_play_answer(str(number), face)

    def roll_effort(self, pool: EffortPool) -> Effort:
        """Roll or prompt for the Effort. A player who chose the cards also chooses any rerolls."""
        if self.play_options.effort_faces is not None or not (self._prompts_for_d6 or self._prompts_for_cards):
            return super().roll_effort(pool)
        self._revealed_face = self._face
        effort, self.real_d6 = prompt_for_effort(self.context, pool, real_dice=self._prompts_for_d6)
        return effort

    def prompt_for_real_damage(self, outcome: Outcome) -> Roll | None:
        """Return the GM's roll for the damage of `outcome`, or None if arcano rolls it or there is none."""
        setup = self.setup
        takes_damage = compute_check_effects(outcome, self.context.rules, defending=setup.defending).takes_damage
        if not (takes_damage and setup.damage and has_dice(setup.damage) and self._get_table().has_real_enemy_dice):
            return None
        self._revealed_face = self._face
        print_line_to_stderr(self.context, format_failure(self.context.translator, setup, outcome))
        return prompt_for_damage(self.context, setup.opponent, setup.damage)

    def _build_menu(self, face: int) -> PlayMenu:
        return build_play_menu(self.context, self._get_table(), self.setup, face, self._uses_whole_hand)

    def _show_menu(self, menu: PlayMenu) -> None:
        document = self.context.create_document()
        describe_play_menu(document, menu, self.setup)
        print_to_stderr(self.context, document)

    def _parse_play_answer(self, answer: str, face: int) -> Outcome:
        available_cards = AvailableCards(self.setup.attempt.cards)
        if self.setup.player and self._uses_whole_hand:
            # Another shell may have donated a card since the check began.
            available_cards = get_available_cards(self._get_table(), self.setup.player)
            self.setup = self.setup._replace(attempt=self.setup.attempt._replace(donated=available_cards.donated))

        def score(card_spec: CardSpec, cards: Cards) -> float:
            return score_attempt(self._build_attempt(card_spec, cards, face), self.context.rules, face)

        return self._play_cards(*parse_card_answer(self.context, answer, available_cards, score), face)

    def _play_cards(self, card_spec: CardSpec, cards: Cards, face: int) -> Outcome:
        attempt = self.setup.attempt
        if self._request.cards is not None:
            require_held(Player("", deck=tuple(set(DECK) - set(attempt.cards)), hand=attempt.cards), cards)
        elif self.setup.player:
            require_playable(self._get_table(), self.setup.player, cards)
        return PlayOptimizer(self._build_attempt(card_spec, cards, face), self.context.rules)(face)

    def _build_attempt(self, card_spec: CardSpec, cards: Cards, face: int) -> Attempt:
        return declare_named_combos(self.setup.attempt._replace(cards=cards), card_spec, self.context.rules, face)
