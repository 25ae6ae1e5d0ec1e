"""Runs the tools that build and install packages."""

import subprocess
import sys
from pathlib import Path

from uv import find_uv_bin

from tests.harness import clean_environment

ROOT = Path(__file__).parents[2]


def run(*command, cwd, typed="", check=True):
    """Nothing in the environment leads back to the checkout."""
    leads_back = ("PYTHONPATH", "MYPYPATH", "VIRTUAL_ENV", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")
    env = {name: value for name, value in clean_environment().items() if name not in leads_back}
    done = subprocess.run(command, cwd=cwd, env=env, input=typed, capture_output=True, encoding="utf-8", timeout=600)
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def uv(*arguments, cwd, check=True):
    return run(find_uv_bin(), *arguments, cwd=cwd, check=check)


def build_wheel(source, out):
    uv("build", "--wheel", "--no-build-isolation", "--offline", "--python", sys.executable, "-o", out, cwd=source)
    (wheel,) = out.glob("*.whl")
    return wheel
