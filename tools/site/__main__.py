import sys

from tools.site.build import site_files, write_site
from tools.site.sources import ROOT, BuildError

try:
    write_site(site_files(), ROOT / "dist")
except BuildError as error:
    sys.exit(str(error))
print("The site is in dist/.")
