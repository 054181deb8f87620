from ...errors import ArcanoError, DiceSyntaxError, SuggestionHeading
from ...i18n import escape_unprintable
from ..document import Document, Span
from . import View, describe_each, map_columns_to_keys

ERROR: View[str] = View(
    "error",
    describe_each(Document.add_line),
    lambda message: {"message": message},
    quiet="message",
    columns=map_columns_to_keys("message"),
)


def describe_error(document: Document, error: ArcanoError) -> None:
    message = error.message(document.translator)
    if document.is_in_repl:
        message = message.replace("`arcano -h`", f"`{document.translator.translate_keyword('help')}`").replace(
            "`arcano ", "`"
        )
    # A path may be copied, so a terminal mustn't break it.
    document.add_line([Span(document.translator("Error:"), "bad"), " ", message], no_wrap="path" in error.facts)
    cause = error.first_cause
    if isinstance(cause, DiceSyntaxError):
        expression, offset = cause.facts["expression"], cause.facts["place"]
        document.add_line(f"  {escape_unprintable(expression)}", no_wrap=True)
        document.add_line(["  " + " " * len(escape_unprintable(expression[:offset])), Span("^", "bad")], no_wrap=True)
    for suggestion in cause.suggestions:
        if isinstance(suggestion, SuggestionHeading):
            document.add_line(suggestion)
        else:
            document.add_line(["  ", Span(escape_unprintable(suggestion), "command")], no_wrap=True)
