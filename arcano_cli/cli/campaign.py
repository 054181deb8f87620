"""A campaign's directory and its files. Paths that every command uses are strings, since pathlib loads slowly."""

import os
import sys
from pathlib import Path

from ..config.adventure import load_adventure
from ..config.rules_file import load_rules
from ..errors import Refused, StorageError
from ..records import NamedTuple
from ..rules.ruleset import Ruleset
from ..system import WINDOWS
from ..table.conflicts import PlannedConflict

_RULES_FILE = "rules.toml"


def get_default_directory() -> str:
    """Return the default campaign's directory. A relative XDG_CONFIG_HOME or APPDATA is ignored."""
    variable, parent = ("APPDATA", r"~\AppData\Roaming") if WINDOWS else ("XDG_CONFIG_HOME", "~/.config")
    if sys.platform == "darwin":
        parent = "~/Library/Application Support"
    elif os.path.isabs(os.environ.get(variable, "")):
        parent = os.environ[variable]
    return os.path.join(os.path.expanduser(parent), "arcano")


def expand_path(raw_path: str) -> Path:
    return Path(os.path.expanduser(raw_path))  # Path.expanduser raises on `~nobody-here`.


class Campaign(NamedTuple):
    """`rules_override` is a rules file to use instead of the directory's own.

    If `is_untrusted`, as for a bot's users, its paths and its adventure are never revealed.
    """

    directory: str
    rules_override: Path | None = None
    is_directory_explicit: bool = False
    is_rules_explicit: bool = False
    is_untrusted: bool = False

    def replace_directory(self, directory: str, is_explicit: bool) -> Campaign:
        return self._replace(directory=os.path.expanduser(directory), is_directory_explicit=is_explicit)

    def replace_rules_file(self, file: str, is_explicit: bool) -> Campaign:
        return self._replace(rules_override=expand_path(file), is_rules_explicit=is_explicit)

    @property
    def options(self) -> list[str]:
        """The options that chose this campaign, for a suggested command to repeat."""
        if self.is_untrusted:
            return []
        options = ["--home", str(Path(self.directory))] if self.is_directory_explicit else []
        return [*options, "--rules", str(self.rules_override)] if self.is_rules_explicit else options

    def redact_paths(self, text: str) -> str:
        """Return `text` with the campaign's paths reduced to their last component, if `is_untrusted`."""
        if self.is_untrusted:
            for path in map(str, (self.rules_path, Path(self.directory))):
                text = text.replace(path, os.path.basename(path))  # The name of Path(".") is empty.
        return text

    @property
    def table_path(self) -> str:
        return os.path.join(self.directory, "table.db")

    def get_adventure_path(self, file: str | None = None) -> Path:
        return expand_path(file) if file else Path(self.directory, "adventure.toml")

    @property
    def rules_path(self) -> Path:
        return self.rules_override or Path(self.directory, _RULES_FILE)

    def has_rules_file(self) -> bool:
        """Return whether there is a rules file to read.

        An unreadable directory raises, instead of counting as empty.
        """
        if self.rules_override:
            return True
        try:
            os.lstat(os.path.join(self.directory, _RULES_FILE))
        except FileNotFoundError, NotADirectoryError:
            return False
        except OSError as error:
            raise StorageError("unwritable", path=Path(self.directory), detail=error.strerror) from error
        return True

    def read_rules(self) -> Ruleset:
        if not self.has_rules_file():
            return Ruleset()

        return load_rules(self.rules_path)

    def read_plans(self, rules: Ruleset, file: str | None = None) -> list[PlannedConflict]:
        """Return the conflicts of the adventure in `file`, or else of the directory's own."""
        if self.is_untrusted:
            raise Refused("adventure_is_the_owners")
        if file is None and not os.path.lexists(self.get_adventure_path()):
            raise Refused("no_adventure", path=self.get_adventure_path())

        return load_adventure(self.get_adventure_path(file), rules)
