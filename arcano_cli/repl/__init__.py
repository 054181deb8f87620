"""The REPL, `arcano play`. Only the list of commands refers to this package, so it can be deleted.

`loop` reads each line, and runs it or shows a menu. `menu` builds those menus from `intents`, without side effects.
"""
