"""A whole fight of each game in Firefox and in WebKit. The other tests use Chromium."""

import json

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.map_import.maps import uvtt
from tests.panel.map_page import on_a_map
from tests.panel.other_browsers import launched_firefox, launched_webkit
from tests.panel.panel_page import PATIENCE_MS, SETTLED, duel
from tests.panel.test_map_files import DROP
from tests.panel.test_map_pictures import PIXELS_ACROSS, png

MOST_MOVES = 150


class SeleniumPage:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(
            driver, PATIENCE_MS / 1000, 0.05, [StaleElementReferenceException]
        ).until

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        found = "[...document.querySelectorAll(arguments[0])]"
        return self.driver.execute_script(
            f"return {found}.map((one) => one.textContent).join(' ')", selector
        )

    def settle(self):
        self.driver.execute_script(f"return ({SETTLED})({PATIENCE_MS})")

    def click(self, element):
        element.click()
        self.settle()

    def press(self, name):
        self.click(self.driver.find_element(By.XPATH, f"//button[normalize-space()='{name}']"))

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        self.settle()

    def open(self, url, fight):
        self.driver.get(url)
        self.settle()
        self.driver.execute_script(
            """localStorage["rulekeeper.panel.system"] = arguments[0];
            localStorage["rulekeeper.panel.fight." + arguments[0]] = arguments[1];""",
            fight["system"],
            json.dumps(fight),
        )
        self.reload()

    def reload(self):
        self.driver.refresh()
        self.settle()


@pytest.fixture(
    scope="module", params=[launched_firefox, launched_webkit], ids=["firefox", "webkit"]
)
def page(request):
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        yield SeleniumPage(driver)


@pytest.mark.parametrize("system", ["shattered-wilds", "3d6"])
def test_a_fight_is_played_to_its_end(page, server_url, system):
    page.open(server_url, duel(system, ann={"rolls": "ask"}))
    page.press("Roll Initiative")
    page.type("1 2 3" if system == "3d6" else "11 12", Keys.ENTER)
    assert ("1 + 2 + 3" if system == "3d6" else "11 and 12") in page.text(".lines")

    reactions = 0
    for _ in range(MOST_MOVES):
        if page.all(".answers"):
            reactions += 1
            page.type("2" if reactions == 1 else "1")
        elif page.all("dialog[open]"):
            page.press("Roll all the rest")
        elif "Last standing" in page.text(".turn-bar h2"):
            break
        elif page.all(".commit .primary[aria-disabled=false]"):
            page.click(page.all(".commit .primary")[0])
        else:
            page.type("n")

    assert reactions > 0
    assert ("Unconscious" if system == "3d6" else "Incapacitated") in page.text(".card.down")
    ending = page.text(".card")
    page.reload()
    assert page.text(".card") == ending
    page.type("u")
    assert page.all(".card.down") == []
    assert page.all("[role=alert]") == []


def test_a_maps_picture_outlasts_a_reload(page, server_url):
    page.open(server_url, duel("3d6"))
    room = json.dumps(uvtt([(1, 0), (1, 1)], image=png(7)))
    page.driver.execute_script(f"({DROP})(arguments[0])", ["room.uvtt", room])
    page.wait(lambda _: page.all("image"))
    page.reload()
    width = f"return ({PIXELS_ACROSS})(document.querySelector('image'))"
    assert page.driver.execute_script(width) == 7


def test_a_token_is_dragged_on_the_map(page, server_url):
    page.open(server_url, on_a_map())
    ann, bo = page.all(".token .disc")
    one_cell = round(bo.rect["x"] - ann.rect["x"])
    ActionChains(page.driver).drag_and_drop_by_offset(ann, -one_cell, 0).perform()
    page.wait(lambda _: "Ann moves 1 hex to B3" in page.text(".lines"))
