"""The play screen's modules, as the one file that a browser gets."""

import subprocess

import pytest

from scorekeeper.web import assets, scripts
from tests.script.node import NODE


@pytest.mark.parametrize("name", ["play", "offline"])
def test_no_two_modules_declare_the_same_name(keeper, name):
    source = keeper.get(f"{assets.blueprint.url_prefix}/{name}.js").response.data
    check = subprocess.run(
        [NODE, "--check", "--input-type=module"], input=source, capture_output=True
    )
    assert check.returncode == 0, check.stderr.decode()
    assert b'from "' not in source


def test_each_module_comes_once_and_after_those_that_it_imports(tmp_path):
    (tmp_path / "inner").mkdir()
    modules = {
        "main.js": 'import {\n  two,\n} from "./inner/two.js";\nimport "./one.js";\nrun(two);\n',
        "inner/two.js": '// Two.\nimport { one } from "../one.js";\nexport const two = one * 2;\n',
        "one.js": "/**\n * One.\n */\nexport const one = 1;\n",
    }
    for name, source in modules.items():
        (tmp_path / name).write_text(source)
    joined = scripts.joined(tmp_path / "main.js")
    assert joined == "const one = 1;\nconst two = one * 2;\nrun(two);\n"
