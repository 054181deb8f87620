"""Tab completion in the REPL: the same candidates as in a shell, quoted as the REPL parses them."""

from glob import escape

from ..cli.campaign import expand_path
from ..cli.completion import find_completions
from ..cli.context import Context
from ..cli.parameters import PATH_COMPLETION
from ..cli.parsing.tokenizer import split_prose, strip_program_name


def complete_input(raw_text: str, context: Context) -> list[str]:
    """Return the completions of the text after the last space, which readline replaces even within quotes."""
    # An unclosed quote starts the token at the cursor, which may then hold spaces.
    start = raw_text.rindex('"') if raw_text.count('"') % 2 else raw_text.rfind(" ") + 1
    previous_tokens, current_token = strip_program_name(split_prose(raw_text[:start])), raw_text[start:]
    is_quoted, current_token = current_token.startswith('"'), current_token.removeprefix('"')
    candidates = find_completions(previous_tokens, current_token, context)
    if PATH_COMPLETION in candidates:
        tokens, needs_quotes = _list_paths(current_token), True
    else:
        # A positional name needs no quotes in the REPL, but an option takes only one token.
        tokens, needs_quotes = list(candidates), bool(previous_tokens) and previous_tokens[-1].startswith("-")
    should_quote = is_quoted or (needs_quotes and any(" " in token for token in tokens))
    return [_format_completion(token, should_quote).split(" ", current_token.count(" "))[-1] for token in tokens]


def _format_completion(token: str, should_quote: bool) -> str:
    """Quote `token` and append a space, unless it is a directory or a name such as `ogro=`, which more must follow."""
    quote = '"' if should_quote else ""
    return quote + token if token.endswith(("/", "=")) else f"{quote}{token}{quote} "


def _list_paths(prefix: str) -> list[str]:
    name = prefix.rpartition("/")[2]
    directory = prefix.removesuffix(name)
    paths = sorted(expand_path(directory).glob(f"{escape(name)}*"))
    visible_paths = [path for path in paths if name or not path.name.startswith(".")]
    return [directory + path.name + ("/" if path.is_dir() else "") for path in visible_paths]
