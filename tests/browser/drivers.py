"""Firefox and WebKit under Selenium, since Playwright drives only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.browser.needs import program


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox", package="Debian's firefox-esr")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    # Given a driver's path, Selenium downloads nothing.
    service = webdriver.FirefoxService(program("geckodriver", package="conda-forge's geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK's MiniBrowser, which has Safari's engine and no headless mode."""
    path = program("WebKitWebDriver", package="Debian's webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.accept_insecure_certs = True
    with _virtual_screen() as display:
        service = webdriver.WebKitGTKService(path, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def _virtual_screen():
    xvfb = program("Xvfb", package="Debian's xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
