"""The state of one invocation: its settings, its dice and its streams."""

from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from functools import cache
from sqlite3 import Connection
from typing import Any, Protocol

from ..dice import SeededDice
from ..errors import Refused
from ..i18n import Translator
from ..output.document import Document
from ..output.progress import Progress
from ..output.reply_buffer import ReplyBuffer
from ..output.result_writer import ResultWriter
from ..output.views import JsonData, OutputFormat, View
from ..records import NamedTuple
from ..rules.ruleset import Ruleset
from ..storage.history_store import HistoryStore
from ..storage.memory_store import MemoryStore
from ..storage.migrations import JsonObject
from ..storage.staging_store import StagingStore
from ..system.terminals import is_foreground_terminal
from ..table.conflicts import compute_current_threat
from ..table.log import LogEntry
from ..table.state import Table
from ..text.values import detect_language, parse_choice, parse_language
from .argument_types import NameScope
from .campaign import Campaign, get_default_directory
from .command_spec import Command
from .parsing.invocation import Invocation
from .streams import Streams


class UndoPolicy(Protocol):
    """Restricts which history entries `undo` and `redo` may move."""

    def record_entry(self, entry_id: object, results: list[JsonObject]) -> None: ...
    def undo(self, store: HistoryStore, connection: Connection) -> LogEntry | None: ...
    def redo(self, store: HistoryStore, connection: Connection) -> LogEntry | None: ...


class Settings(NamedTuple):
    """The values of the global options. Each line of a batch or of the REPL starts from its parent's settings."""

    translator: Translator
    campaign: Campaign
    output_format: OutputFormat = OutputFormat()
    brief: bool | None = None  # If None, results are brief only in the REPL.
    no_hand: bool = False
    dry_run: bool = False
    # An atomic batch and a dry run inject a `store`. A batch also sets `check_permissions`, and a bot `undo_policy`.
    store: StagingStore | MemoryStore | None = None
    check_permissions: Callable[[Invocation], None] = lambda _: None
    undo_policy: UndoPolicy | None = None


ResultGroup = tuple[View[Any], Sequence[Any]]


class ReplSession(Protocol):
    """The REPL, as a command that prompts for cards and dice sees it."""

    def read_answer(self, question: str) -> str:
        """Return the user's reply to `question`. Ctrl-D raises EOFError."""

    def match_choices(self, choices: Collection[str], answer: str) -> list[str]:
        """Return those of `choices` that `answer` mentions among other words."""

    def run_nested_command(self, text: str) -> bool:
        """Run `text` if it is a command that was typed in place of an answer, and return whether it was."""

    def open_question(self) -> AbstractContextManager[object]:
        """Enter this while a prompt is open.

        Within it, `undo` reverts only the commands that were typed at that prompt.
        """


class Context:
    """One invocation, which its command finds in `ctx.obj`.

    It comes from a shell, unless it has a `line_number` in a batch or a `repl`. A bot's has a `reply`.
    """

    def __init__(
        self, program: Command, streams: Streams, settings: Settings | None = None, dice: SeededDice | None = None
    ) -> None:
        self.program = program
        self.streams = streams
        self.settings = settings or Settings(
            Translator(detect_language(streams.environ)), Campaign(get_default_directory())
        )
        self.dice = dice or SeededDice()
        self.read_rules = cache(Campaign.read_rules)
        self.line_number: int | None = None
        self.repl: ReplSession | None = None
        self.reply: ReplyBuffer | None = None
        # ARCANO_HOME and the like. A line of a batch or of the REPL inherits its parent's settings instead.
        self._environ_defaults = {} if settings else streams.environ
        # These are set as the command starts: its name in the log, and its --label.
        self.action = ""
        self._label_keys: JsonData = {}
        # These are set as it runs. All of its moves share one log entry.
        self.saved_move_count = 0
        self.last_entry_id: object = None
        self.is_new_day_due = False
        self.last_results: ResultGroup | None = None

    def create_child(self, line_number: int | None = None, repl: ReplSession | None = None) -> Context:
        """Return the context for one line of a batch or of the REPL, so that its options don't affect later lines.

        It has its own seed, which reveals nothing of later lines, unless this context was given one.
        """
        self.dice.used = False
        child = Context(self.program, self.streams, self.settings, self.dice if self.dice.seed_was_given else None)
        child.line_number, child.repl = line_number, repl
        return child

    def update_settings(self, **settings: Any) -> None:
        self.settings = self.settings._replace(**settings)

    def apply_global_options(self, lang: str | None = None, home: str | None = None, rules: str | None = None) -> None:
        """Apply the language and the campaign from their options, or else from their environment variables."""
        # The language comes first, so that an error in any other option is translated.
        if language := self._get_option_or_variable("--lang", lang):
            self.update_settings(translator=Translator(parse_language("--lang" if lang else "ARCANO_LANG", language)))
        if directory := self._get_option_or_variable("--home", home):
            self.update_settings(campaign=self.campaign.replace_directory(directory, is_explicit=home is not None))
        if rules_file := self._get_option_or_variable("--rules", rules):
            self.update_settings(campaign=self.campaign.replace_rules_file(rules_file, is_explicit=rules is not None))

    def _get_option_or_variable(self, option: str, value: str | None) -> str:
        if value is not None:
            if not value.strip():
                raise Refused("needs_value", name=option)
            return value
        return self._environ_defaults.get(f"ARCANO_{option[2:].upper()}", "").strip()

    def seed_dice(self, seed: int | None) -> SeededDice:
        if seed is not None:
            self.dice = SeededDice(seed)
        return self.dice

    def set_label(self, label: str | None) -> None:
        """Add a `label` key, even a null one, to the results. Only a command that takes --label calls this."""
        self._label_keys = {"label": label}

    def can_prompt(self, ask: bool | None = None, exit_status: bool = False) -> bool:
        """Return whether the command may prompt, in a shell or in the REPL.

        `ask` is --ask or --no-ask, and decides if given.
        """
        if ask and not is_foreground_terminal(self.streams.stdin):
            raise Refused("ask_needs_terminal")
        if ask is not None:
            return ask
        if exit_status or self.line_number or not self.settings.output_format.is_human_readable:
            return False
        is_prompt_visible = self.repl or self.streams.err.is_terminal  # Prompts go to standard error.
        if not (is_prompt_visible and is_foreground_terminal(self.streams.stdin)):
            return False
        return parse_choice("ARCANO_ASK", self.streams.environ.get("ARCANO_ASK") or "1", ("0", "1")) == "1"

    @property
    def campaign(self) -> Campaign:
        return self.settings.campaign

    @property
    def rules(self) -> Ruleset:
        return self.read_rules(self.campaign)

    def create_name_scope(self, table: Table, adventure: str | None = None) -> NameScope:
        """Return the names that positional arguments may refer to at `table`."""

        @cache
        def list_conflict_names() -> list[str]:
            return [plan.name or "" for plan in self.campaign.read_plans(self.rules, adventure)]

        def get_conflict_threat() -> int | None:
            return compute_current_threat(table.conflict, self.rules).value if table.conflict else None

        return NameScope(
            table,
            lambda: self.rules.threats,
            list_conflict_names,
            self.translator,
            self.settings.no_hand,
            get_conflict_threat,
        )

    @property
    def translator(self) -> Translator:
        return self.settings.translator

    @property
    def result_writer(self) -> ResultWriter:
        brief = bool(self.repl) if self.settings.brief is None else self.settings.brief
        return ResultWriter(
            self.streams.out, self.settings.output_format, brief, self.create_document, self.get_run_keys, self.reply
        )

    def create_document(self) -> Document:
        label = self._label_keys.get("label")
        is_public = self.settings.output_format.name == "markdown"
        return Document(
            self.translator,
            lambda: self.rules,
            self.campaign.options,
            label,
            bool(self.repl),
            is_public,
            self._check_deadline,
        )

    def get_logged_keys(self) -> JsonData:
        return self._label_keys | ({"seed": self.dice.seed} if self.dice.used else {})

    def get_run_keys(self) -> JsonData:
        line_number = self.line_number
        return self.get_logged_keys() | ({"line": line_number} if line_number else {})

    def track_progress(self, streaming: bool = False) -> AbstractContextManager[Progress]:
        self._check_deadline()
        return self.streams.track_progress(self.translator("Working..."), streaming)

    def _check_deadline(self) -> None:
        if self.reply:
            self.reply.check_deadline()
