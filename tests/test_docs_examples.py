import re
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_python_pages_examples_run_and_their_assertions_hold():
    blocks = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    assert len(blocks) == 7
    exec(compile("\n".join(blocks), PAGE.name, "exec"), {})
