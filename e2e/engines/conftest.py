"""Each test runs in both browsers, under a sub-path. A missing browser fails, and never skips."""

import pytest

from e2e.engines.player import Player
from hearts.cli.site import site_folder
from tools.browsers.hosting import Host
from tools.browsers.others import firefox, missing, webkit


@pytest.fixture(params=[firefox, webkit])
def player(request):
    if wanted := missing():
        pytest.fail("\n".join(["Install:", *wanted]), pytrace=False)
    with Host(site_folder()) as host, request.param() as driver:
        yield Player(driver, host.url)
