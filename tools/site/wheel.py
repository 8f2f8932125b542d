"""Hatchling's build hook: builds the site, and puts it in the wheel as `hearts/site/`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # that serves the checkout's dist/
            return
        sys.path.insert(0, self.root)  # Hatchling loads this file alone, not as part of `tools`
        from tools.site.build import site_files, write_site
        from tools.site.sources import BuildError

        try:
            files = site_files()
        except BuildError as error:
            sys.exit(str(error))  # pip shows this, where an exception would bury it in a traceback
        self._scratch = TemporaryDirectory()  # removed when the build's process ends
        site = Path(self._scratch.name, "site")
        write_site(files, site)
        build_data["force_include"][str(site)] = "hearts/site"
