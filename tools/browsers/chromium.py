"""Finding a Chromium to drive. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

SHELL = "chromium-headless-shell"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


def on_path() -> str | None:
    """The headless shell, which is Playwright's own choice too, runs the tests much sooner."""
    return os.environ.get("CHROMIUM") or shutil.which(SHELL) or shutil.which("chromium")


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=on_path(), args=[*QUIET, *flags])


def apt_install(*packages: str) -> bool:
    """Install Debian's packages, where that needs no password."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    return subprocess.run(install, env=quiet, check=False).returncode == 0


def install() -> None:
    with sync_playwright() as playwright:
        if on_path() or Path(playwright.chromium.executable_path).exists():
            return
    if not (apt_install(SHELL, "fonts-liberation") and on_path()):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
