import pytest

from balcao.settings import load_settings
from balcao.store.connect import open_database
from tests.standins.postgres import PostgresCluster, find_postgres


@pytest.fixture(scope="session")
def postgres():
    if not find_postgres():
        pytest.skip("PostgreSQL's server is not installed")
    cluster = PostgresCluster()
    yield cluster
    cluster.remove()


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """DATABASE_URL for an empty database of each kind; blank for the workspace's own SQLite."""
    return request.getfixturevalue("postgres").new_database() if request.param == "postgres" else ""


@pytest.fixture
async def db(tmp_path, database_url):
    database = await open_database(load_settings(tmp_path, {"DATABASE_URL": database_url}))
    yield database
    await database.close()
