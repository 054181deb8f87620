"""The command-line framework: parsing, dispatch, the context of an invocation, prompts, help and completion."""
