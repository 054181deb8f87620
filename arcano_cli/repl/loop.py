"""The read-eval loop: show the prompt, read a line, fill in what it lacks, and invoke its command."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from .. import limits
from ..cli.adventure_progress import find_next_plan
from ..cli.context import Context
from ..cli.dispatch import invoke_command, parse_argv, resolve_with_table
from ..cli.messages import print_error, print_line_to_stderr
from ..cli.parsing.invocation import Invocation
from ..cli.parsing.option_parser import OptionParser, parse_option_name
from ..cli.prompts import PromptCancelled, cancel_prompt
from ..cli.results import show_results
from ..cli.suggestions import generate_corrections
from ..cli.table_access import load_table, open_store, peek_table
from ..errors import ArcanoError, MissingOptionError, PrerequisiteError, Refused, UnknownCardError
from ..output.document import Span
from ..table.player_resolution import resolve_player
from ..table.state import Table, find_by_name
from ..text.normalization import normalize_text
from ..text.values import is_number, match_keyword, parse_number
from .alternative_parses import find_names_with_prefix, list_alternatives, list_shell_parses, split_repl_line
from .completion import complete_input
from .error_recovery import (
    build_error_items,
    build_new_day_item,
    build_parse_items,
    build_prerequisite_item,
    create_menu,
)
from .help import show_repl_help
from .intents.catalog import Intent
from .labels import find_labelled_item
from .line_editor import LineEditor
from .menu import MAX_MENU_ITEMS, Menu, MenuItem
from .menu_prompt import NewLineEntered, format_invocation, prompt_for_item
from .prompt_text import format_prompt_text
from .slot_prompts import extract_answer_entities, prompt_for_empty_slots, prompt_for_missing_option


class _OpenMoveUndone(Exception):
    """`undo` was typed at a prompt that has no nested command to revert."""


class Repl:
    """The REPL. It implements `ReplSession` for the commands that it invokes."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._line_editor = LineEditor(context.streams)
        self._shown_warnings: set[str] = set()
        self._is_in_nested_command = False
        # For each open prompt, innermost last: how many moves that were typed at it can be undone.
        self._nested_move_counts: list[int] = []
        # The context that last showed a check, a defence or an Effort.
        self._last_check_context: Context | None = None

    def run(self) -> None:
        """Process lines until `exit` or the end of input. No error ends the loop, not even a bug."""
        text = self._process_line_safely("status")
        hint = self._context.translator("Enter lists what comes next; `help` explains, and `exit` leaves.")
        print_line_to_stderr(self._context, Span(hint, "notice"))
        while True:
            try:
                if text is None:
                    prompt = f"{format_prompt_text(self._create_context())} › "
                    text = self._line_editor.read_command(
                        prompt, lambda raw_text: complete_input(raw_text, self._create_context())
                    )
                if match_keyword(text, ["exit"]):
                    return
                text = self._process_line_safely(text)
            except (KeyboardInterrupt, EOFError) as interruption:
                text = None
                self._context.streams.err.write("\n")
                if isinstance(interruption, EOFError):
                    return

    def read_answer(self, question: str) -> str:
        return self._line_editor.read_line(question)

    def match_choices(self, choices: Collection[str], answer: str) -> list[str]:
        context = self._create_context()
        entities = extract_answer_entities(
            context, answer, lambda entity: entity.format_label(context.translator) in choices
        )
        # Where a whole pack may be chosen, its name doesn't mean its first member.
        packs = [entity for entity in entities if entity.entity_type == "pack"]
        return [entity.format_label(context.translator) for entity in packs or entities]

    @contextmanager
    def open_question(self) -> Iterator[None]:
        self._nested_move_counts.append(0)
        try:
            yield
        finally:
            move_count = self._nested_move_counts.pop()
            self._count_nested_moves(move_count)

    def _count_nested_moves(self, change: int) -> None:
        if self._nested_move_counts:
            self._nested_move_counts[-1] += change

    def _require_nested_moves(self, count: int) -> None:
        """Raise unless `count` moves were typed at the open prompt. With none, cancel the open move."""
        available_count = self._nested_move_counts[-1]
        if not available_count:
            raise _OpenMoveUndone
        if count > available_count:
            raise Refused("too_few_steps", count=count, found=available_count)

    def run_nested_command(self, text: str) -> bool:
        """Run `text`, which was typed at a prompt, unless it is a check or no command. Return whether it ran."""
        if self._is_in_nested_command:
            return False
        dice = self._context.dice
        was_used, self._is_in_nested_command = dice.used, True
        try:
            is_command = self._is_nested_command(text)
            if is_command:
                self._process_line_safely(text)
            return is_command
        except _OpenMoveUndone:
            cancel_prompt(self._context)
        finally:
            dice.used, self._is_in_nested_command = was_used, False

    def _create_context(self) -> Context:
        return self._context.create_child(repl=self)

    def _is_nested_command(self, text: str) -> bool:
        context = self._create_context()
        if _is_explain_request(text, context):
            return True
        with suppress(ArcanoError):
            parser = parse_argv(split_repl_line(text), context)
            menu = create_menu(context, parser.invocation)
            invocations = list_shell_parses(parser, menu.scope)
            if not invocations and menu.has_verb(parser.tokens):
                invocations = [row.invocations[0] for row in menu.find_matching_items(parser.tokens)[:1]]
            return bool(invocations) and not any(map(_starts_check, invocations))
        return False

    def _process_line_safely(self, text: str) -> str | None:
        """Process `text` and report any error. Return the next line, if one was typed at a menu."""
        context = self._create_context()
        try:
            self._process_line(text, context)
        except NewLineEntered as new_line:
            return str(new_line)
        except PromptCancelled:
            pass
        except ArcanoError as error:
            print_error(context, error)
        except BrokenPipeError, _OpenMoveUndone:
            raise
        except Exception as error:
            print_error(context, Refused("bug", detail=repr(error)))
        return None

    def _process_line(self, text: str, context: Context) -> None:
        if normalize_text(text) in ("", "?"):
            load_table(context)  # An unreadable table must raise here, instead of looking empty.
            menu = _create_full_menu(context, Invocation(context.program), _is_new_day(context))
            self._prompt_and_run(menu.list_next_items(), menu, context, tokens=())
        elif _is_explain_request(text, context):
            self._show_last_steps()
        elif tokens := split_repl_line(text):
            self._process_tokens(tokens)

    def _show_last_steps(self) -> None:
        context = self._last_check_context
        if not (context and context.last_results):
            raise Refused("nothing_to_explain")
        context.update_settings(brief=False)
        show_results(context, *context.last_results)

    def _process_tokens(self, tokens: Sequence[str]) -> None:
        """Run what a shell would run, unless the REPL has other parses of `tokens`. Otherwise show a menu."""
        context = self._create_context()
        parser = parse_argv(tokens, context)
        menu = create_menu(context, parser.invocation)
        invocations, invocation = list_alternatives(parser, menu.scope), None
        try:
            invocation = resolve_with_table(parser, context)
        except Refused as error:
            if not invocations:
                self._recover_from_error(error, parser, None, context)
                return
        # A bare number may be the answer to a menu that is gone.
        if invocation and invocations in ([], [invocation]) and not is_number(" ".join(tokens)):
            self._run_invocation(invocation, parser=parser)
        else:
            self._prompt_and_run(build_parse_items(invocations, menu), menu, context, tokens)

    def _recover_from_error(
        self, error: Refused, parser: OptionParser, rejected: Invocation | None, context: Context
    ) -> None:
        """Show the menu for `error`.

        The error itself is printed for a command, but not for free text that matches an intent.
        """
        menu = _create_full_menu(context, parser.invocation)
        if labelled_item := find_labelled_item(parser.tokens, menu):
            other_items = [
                row for row in menu.find_matching_items(parser.tokens) if row.sentence != labelled_item.sentence
            ]
            self._prompt_and_run([labelled_item, *other_items][:MAX_MENU_ITEMS], menu, context, parser.tokens)
            return
        corrections = list(
            generate_corrections(parser, error, menu.scope, partial(find_names_with_prefix, scope=menu.scope))
        )
        # A single token is too little evidence: `no` may not be short for Nora.
        if len(corrections) == 1 and parser.tokens[1:]:
            self._process_tokens(corrections[0][0].tokens)
            return
        items = build_error_items(error, parser, rejected, menu)
        has_options = any(map(parse_option_name, parser.tokens))
        is_free_text = not (rejected or has_options or isinstance(error, UnknownCardError))
        if not (is_free_text and items):
            print_error(context, error)
        if is_free_text or items:
            self._prompt_and_run(
                items or menu.mark_omitted(parser.tokens, menu.list_next_items()), menu, context, parser.tokens
            )

    def _prompt_and_run(
        self, items: list[MenuItem], menu: Menu, context: Context, tokens: Sequence[str] | None = None
    ) -> None:
        row = prompt_for_item(context, menu, items, tokens)
        for invocation in row.invocations:
            if not self._run_invocation(invocation, row.intent):
                return

    def _run_invocation(
        self, invocation: Invocation, intent: Intent | None = None, parser: OptionParser | None = None
    ) -> bool:
        """Invoke `invocation`, which comes from a menu's `intent` or from `parser`, and return whether it ran."""
        context = self._create_context()
        context.apply_global_options(*map(invocation.get_last_value, ("--lang", "--home", "--rules")))
        if invocation.help and not invocation.command.path:
            show_repl_help(context)
            return True
        if self._is_in_nested_command and _starts_check(invocation):
            raise Refused("question_is_open")
        if self._is_in_nested_command and (step_count := _count_history_steps(invocation)) < 0:
            self._require_nested_moves(-step_count)
        menu = create_menu(context, invocation)
        if intent:
            invocation = prompt_for_empty_slots(invocation, intent, context)
        if not parser:
            self._line_editor.add_to_history(format_invocation(invocation, menu))
        try:
            self._invoke_with_prompts(invocation, intent or menu.find_intent(invocation), menu, context)
        except PrerequisiteError as error:
            print_error(context, error)
            menu = create_menu(context, invocation)
            self._prompt_and_run([build_prerequisite_item(error, invocation, menu)], menu, context)
            return False
        except Refused as error:
            if parser:
                self._recover_from_error(error, parser, invocation, context)
            else:
                print_error(context, error)
            return False
        self._count_nested_moves(_count_history_steps(invocation) or bool(context.saved_move_count))
        if context.is_new_day_due:
            print_line_to_stderr(context, context.translator("A new day begins, with new hands and full life") + ":")
            self._prompt_and_run([build_new_day_item(menu)], menu, context)
        return True

    def _invoke_with_prompts(self, invocation: Invocation, intent: Intent | None, menu: Menu, context: Context) -> None:
        """Invoke the command, prompting for each missing option, until it runs."""
        while True:
            try:
                _require_fighter(invocation, menu.scope.table)
                self._confirm_player_state(invocation, menu, context)
                invoke_command(invocation, context)
                return
            except MissingOptionError as error:
                invocation = prompt_for_missing_option(invocation, error, intent, context)
            finally:
                if context.last_results and context.last_results[0].kind in ("check", "defence", "effort"):
                    self._last_check_context = context

    def _confirm_player_state(self, invocation: Invocation, menu: Menu, context: Context) -> None:
        """Prompt, once, before rolling for a player who is at 0 life or has not been dealt a hand."""
        if invocation.help or not invocation.command.syntax.is_check:
            return
        table = menu.scope.table
        named = [find_by_name(table.players, name) for name in invocation.get_values("--player")]
        players = table.active_players if "--all" in invocation.given_options else filter(None, named)
        for player in players:
            if player.out:
                warning, fix_command = Refused("player_is_out", value=player.name), "player heal"
            elif player.awaits_a_hand and not invocation.given_options & {"--cards", "--play", "--effort-rolls"}:
                warning, fix_command = Refused("not_dealt", value=player.name), "hand new"
            else:
                continue
            if str(warning) not in self._shown_warnings:
                self._shown_warnings.add(str(warning))
                print_line_to_stderr(context, Span(warning.message(context.translator), "notice"))
                items = [
                    menu.describe_invocations(
                        menu.build_invocation(fix_command).add_option("--player", player.name), invocation
                    ),
                    menu.describe_invocations(invocation),
                ]
                for fix in prompt_for_item(context, menu, items).invocations[:-1]:
                    self._run_invocation(fix)


def _create_full_menu(context: Context, invocation: Invocation, is_new_day: bool = False) -> Menu:
    """Return the menu with the adventure's next conflict, which takes a search of the log."""
    plan = find_next_plan(context)
    return create_menu(context, invocation, plan and plan.name, is_new_day)


def _is_new_day(context: Context) -> bool:
    """Return whether the last move dealt a new hand to the whole party."""
    entry = next(open_store(context).iter_newest_first(), None)
    return entry is not None and entry.action == "hand new" and load_table(context).is_whole_party(entry.players)


def _require_fighter(invocation: Invocation, table: Table) -> None:
    """Raise for a check in a fight that names no player, which is more likely an omission than an anonymous check."""
    if invocation.help or not invocation.command.syntax.is_check or invocation.has_player_selector:
        return
    attacks_bar = "--target" in invocation.given_options or "--threat" not in invocation.given_options
    is_in_fight = str(invocation.command) == "defend" or (attacks_bar and table.standing_bars)
    if is_in_fight and table.players and not resolve_player(table, in_fight=True):
        raise MissingOptionError("name_a_player", "--player", choices=tuple(player.name for player in table.party))


def _is_explain_request(text: str, context: Context) -> bool:
    """Return whether `text` is `why` or `¿por qué?`, and not a saved name."""
    normalized = normalize_text(text).strip("¿? ")
    if not match_keyword(normalized.replace(" ", "_"), ["why"]):
        return False
    return normalized not in map(normalize_text, peek_table(context).names)


def _count_history_steps(invocation: Invocation) -> int:
    """Return how many moves `invocation` redoes, or a negative count if it undoes them."""
    direction = 0 if invocation.help else {"undo": -1, "redo": 1}.get(str(invocation.command), 0)
    return direction and direction * parse_number(
        "--count", invocation.get_last_value("--count") or "1", 1, limits.MAX_NUMBER
    )


def _starts_check(invocation: Invocation) -> bool:
    return not invocation.help and str(invocation.command) in ("check", "defend", "conflict enemies", "batch")
