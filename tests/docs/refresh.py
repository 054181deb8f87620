"""Rewrite all that is made from the product's output: python -m tests.docs.refresh"""

from .examples import PAGES, refresh_page
from .generated import generate_files

for path, text in (generate_files() | {page: refresh_page(page) for page in PAGES if page.stem != "commands"}).items():
    path.write_text(text, "utf-8")
