import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest

from tests.standins.ports import free_port

CHECKOUT = Path(__file__).parents[2]
MODEL = CHECKOUT / ".cache" / "smollm2-135m-instruct.gguf"


@pytest.fixture(scope="session")
def llama_server(tmp_path_factory):
    """Starts llama.cpp's server on the tiny model, and gives the bot's settings for it."""
    program = shutil.which(os.environ.get("LLAMA_SERVER") or "llama-server")
    if not program:
        pytest.fail("llama-server was not found; put it on PATH, or set LLAMA_SERVER to the program")
    if not MODEL.exists():
        subprocess.run([sys.executable, "-m", "tests.real_model.tiny_model", MODEL], cwd=CHECKOUT, check=True)
    port = free_port()
    log = tmp_path_factory.mktemp("llama") / "server.log"
    # One thread: on a busy machine, several spend their time waiting for each other.
    options = f"--jinja --host 127.0.0.1 --port {port} --ctx-size 8192 --parallel 1 --threads 1"
    with log.open("wb") as output:
        server = subprocess.Popen([program, "--model", MODEL, *options.split()], stdout=output, stderr=output)
    try:
        _wait_until_loaded(server, f"http://127.0.0.1:{port}/health", log)
        yield {
            "OPENAI_BASE_URL": f"http://127.0.0.1:{port}/v1",
            "OPENAI_MODEL": "smollm2",
            "OPENAI_TEMPERATURE": "0",
            "OPENAI_MAX_TOKENS": "80",
            "OPENAI_MAX_TOKENS_FIELD": "max_tokens",
            "OPENAI_TIMEOUT": "300",
        }
    finally:
        server.kill()
        server.wait()


def _wait_until_loaded(server, url, log):
    deadline = time.monotonic() + 180
    while server.poll() is None and time.monotonic() < deadline:
        try:
            if httpx.get(url, trust_env=False).is_success:
                return
        except httpx.TransportError:
            pass
        time.sleep(0.2)
    pytest.fail(f"llama-server did not start:\n{log.read_text(errors='replace')[-3000:]}")
