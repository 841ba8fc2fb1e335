import pytest

from tests.hosting.programs import AS_ON_WINDOWS
from tests.servers import running_server

pytest.register_assert_rewrite("tests.hosting.wire")


@pytest.fixture(scope="session")
def server():
    with running_server() as running:
        yield running


@pytest.fixture(scope="session")
def waitress():
    with running_server(program=AS_ON_WINDOWS) as running:
        yield running


@pytest.fixture(params=["server", "waitress"])
def either_server(request):
    return request.getfixturevalue(request.param)
