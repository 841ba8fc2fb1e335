"""The Firefox and the WebKitGTK that are installed on this computer, driven by Selenium."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.browsers import need_program


@contextmanager
def launched_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = need_program("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(need_program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def virtual_display():
    """WebKitGTK has no headless mode."""
    command = [need_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def launched_webkit():
    path = need_program("WebKitWebDriver")
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(path, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver
