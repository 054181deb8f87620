"""Denies a batch's line by the capabilities that its command and options declare."""

from collections.abc import Iterator, Mapping

from ...errors import Refused
from ..command_spec import get_declared_value_type
from ..parameters import Capability
from ..parsing.invocation import Invocation
from ..typer_adapter import Parameter

# Each maps a denied capability to the reason of its error.
DENIED_IN_BATCH = {Capability.READ_STDIN: "not_in_batch"}
DENIED_IN_DRY_RUN = (
    dict.fromkeys([Capability.OTHER_CAMPAIGN, Capability.REPLACE_TABLE], "not_in_a_draft") | DENIED_IN_BATCH
)
DENIED_IN_ATOMIC_BATCH = {Capability.WRITE_FILE: "not_in_a_draft"} | DENIED_IN_DRY_RUN
DENIED_IN_REPLY = dict.fromkeys(Capability, "not_in_a_reply")


def check_permissions(invocation: Invocation, denied: Mapping[Capability, str]) -> None:
    for name, capability in _iter_capabilities(invocation):
        if capability in denied:
            raise Refused(denied[capability], name=name)


def _iter_capabilities(invocation: Invocation) -> Iterator[tuple[str, Capability]]:
    command = invocation.command
    if command.syntax.capability and not invocation.help:
        yield str(command), command.syntax.capability
    for occurrence in invocation.occurrences:
        option = command.options[occurrence.name]
        if occurrence.name not in option.negative_names:  # --no-ask does none of what --ask does.
            yield from ((occurrence.name, capability) for capability in _iter_parameter_capabilities(option))
    for argument in command.arguments[: len(invocation.arguments)]:
        yield from ((str(command), capability) for capability in _iter_parameter_capabilities(argument))


def _iter_parameter_capabilities(parameter: Parameter) -> Iterator[Capability]:
    if isinstance(parameter.tag, Capability):
        yield parameter.tag
    # So a new `--out FILE` is denied by default.
    if not (parameter.is_flag or get_declared_value_type(parameter)):
        yield Capability.PATH_ARGUMENT
