"""Installed as `sitecustomize` under Wine, whose Python is 3.14. It supplies what arcano uses of Python 3.15."""

import builtins
import sys
import types

builtins.frozendict = lambda items=(): types.MappingProxyType(dict(items))
sys.set_lazy_imports = lambda mode: None
