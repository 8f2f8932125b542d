"""Firefox and WebKit, driven by Selenium. Run as a module, it installs what it can of them."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tools.browsers.chromium import apt_install
from tools.site.sources import ROOT

CONDA_PREFIX = ROOT / ".venv/geckodriver"
# Selenium Manager is not run when a driver's path is given. These make sure of it.
OFFLINE = {"SE_OFFLINE": "true", "SE_AVOID_BROWSER_DOWNLOAD": "true", "SE_AVOID_STATS": "true"}
QUIET_FIREFOX: dict[str, str | int | bool] = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # whatever is left cannot find its host; the site is at an IP
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


def _firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def _geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=CONDA_PREFIX / "bin")


def _minibrowser() -> str | None:
    return next(map(str, sorted(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))), None)


def _missing_packages() -> list[str]:
    found = {
        "firefox-esr": _firefox(),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver") and _minibrowser(),
        "xvfb": shutil.which("Xvfb"),
    }
    return [package for package, path in found.items() if not path]


def missing() -> list[str]:
    """What is still to be installed, and how."""
    wanted = [f"{name}: sudo apt-get install {name}" for name in _missing_packages()]
    if not _geckodriver():
        wanted.append("geckodriver: put it on the PATH, or install micromamba, which can fetch it")
    return wanted


def install() -> None:
    if packages := _missing_packages():
        apt_install(*packages, "fonts-liberation")
    if not _geckodriver() and shutil.which("micromamba"):
        create = ["micromamba", "create", "-y", "-q", "-p", str(CONDA_PREFIX)]
        channel = ["--override-channels", "-c", "conda-forge"]
        subprocess.run([*create, *channel, "geckodriver"], check=False)


@contextmanager
def firefox() -> Iterator[WebDriver]:
    os.environ.update(OFFLINE)
    options = webdriver.FirefoxOptions()
    options.binary_location = _firefox() or ""
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver())) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    os.environ.update(OFFLINE)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _minibrowser() or ""
    options.add_argument("--automation")
    with _virtual_display() as display:  # MiniBrowser has no headless mode
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def _virtual_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout and server.stdout.readline().strip()  # printed once it is ready
            if not number:
                raise RuntimeError("Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()


if __name__ == "__main__":
    install()
    if wanted := missing():
        sys.exit("\n  ".join(["The tests in Firefox and WebKit need:", *wanted]))
