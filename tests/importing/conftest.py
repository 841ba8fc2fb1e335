import pytest


@pytest.fixture
def imported(client):
    return lambda **body: client.post("/v1/shattered-wilds/import", json=body).json
