import pytest

from balcao.model.client import ModelClient
from balcao.settings import load_settings
from tests.standins.model import ModelServer


@pytest.fixture
async def server():
    async with ModelServer() as running:
        yield running
    assert running.refusals == []


@pytest.fixture
async def connect(server, tmp_path):
    """Makes clients of the stand-in, with any further settings."""
    clients = []

    def make(**settings):
        clients.append(ModelClient(load_settings(tmp_path, {**server.env, **settings})))
        return clients[-1]

    yield make
    for client in clients:
        await client.close()


@pytest.fixture
def model(connect):
    return connect()
