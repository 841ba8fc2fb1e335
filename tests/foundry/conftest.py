import pytest

from tests.browsers import UNPAINTED
from tests.foundry.characters import BANDIT, GOBLIN, GUARD, REVIA
from tests.foundry.host import hosted_foundry
from tests.foundry.table import Table

PATIENT = {"serviceSeconds": 60, "promptSeconds": 90}


@pytest.fixture(scope="session")
def foundry_url(server_url):
    with hosted_foundry(server_url) as url:
        yield url


@pytest.fixture(scope="session")
def foundry_page(browser):
    context = browser.new_context(viewport={"width": 1700, "height": 1200})
    context.add_init_script(UNPAINTED)
    yield context.new_page()
    context.close()


@pytest.fixture
def generation():
    """Foundry's. A test of something that differs between 13 and 14 is marked `both`."""
    return 14


@pytest.fixture
def open_table(foundry_page, foundry_url, generation):
    errors = []

    def note(error):
        errors.append(error)

    def opened(system="worldbuilding", **settings):
        foundry_page.goto(f"{foundry_url}/table.html")
        return Table(foundry_page, generation, system, PATIENT | settings)

    foundry_page.on("pageerror", note)
    yield opened
    foundry_page.unroute_all(behavior="ignoreErrors")
    foundry_page.remove_listener("pageerror", note)
    assert errors == []


@pytest.fixture
def wilds(open_table):
    """Shattered Wilds in another system: Ann's Revia, and the GM's bandit."""
    table = open_table()
    table.add_actor("revia", REVIA, owner="ann")
    table.add_actor("bandit", BANDIT)
    return table


@pytest.fixture
def three_d6(open_table):
    """The 3d6 game: Ann's Ada, and three unlinked tokens of one goblin."""
    table = open_table(game="3d6")
    table.add_actor("ada", GUARD, owner="ann")
    table.add_actor("goblin", GOBLIN, tokens=["g1", "g2", "g3"])
    return table
