"""Run every check, making the environment on first use: python scripts/check.py [PYTEST ARGS]"""

import os
import sys

import environment

PYTHON = str(environment.PYTHON)
LINT_IMPORTS = "from importlinter.cli import lint_imports_command as lint; lint()"
CHECKS = {
    "ruff": ["-m", "ruff", "check", "."],
    "ruff format": ["-m", "ruff", "format", "--check", "."],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", LINT_IMPORTS],
    "pytest": ["-m", "pytest", "--numprocesses=2", "--dist=loadfile", *sys.argv[1:]],
}

if __name__ == "__main__":
    environment.prepare("requirements.txt", "requirements-dev.txt")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the tests already use every core
    failed = []
    for name, arguments in CHECKS.items():
        environment.say(f"== {name}")
        if environment.call(PYTHON, *arguments, cwd=environment.ROOT):
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
