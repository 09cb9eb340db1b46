"""The play screen's modules, as the one file that a browser gets."""

import subprocess

import pytest

from scorekeeper.web import assets, scripts
from tests.script.node import NODE


@pytest.mark.parametrize("name", ["play", "offline", "watch"])
def test_the_joined_script_is_valid(keeper, name):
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


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('import { one as uno } from "./one.js";\n', "one as uno"),
        ('import {\n  one as uno,\n} from "./one.js";\n', "import {"),
        ('import * as all from "./one.js";\n', "as all"),
        ('import one from "./one.js";\n', "import one"),
        ('const later = () => import("./one.js");\n', r"import\("),
        ("const two = 2;\nexport { two };\n", "export {"),
        ("export default 2;\n", "export default"),
        ('import "./one.js";\nfunction one() {}\n', "2 modules declare “one”"),
        ('import "./main.js";\n', "main.js imports itself"),
    ],
)
def test_what_would_not_work_in_one_scope_is_refused(tmp_path, source, cause):
    (tmp_path / "one.js").write_text("export function one() {}\n")
    (tmp_path / "main.js").write_text(source)
    with pytest.raises(scripts.CannotJoin, match=cause):
        scripts.joined(tmp_path / "main.js")
