"""What Windows.bat asks of curl, which Wine lacks."""

import sys
from pathlib import Path
from urllib.request import urlopen

*_, flag, output, url = sys.argv
assert flag == "--output"
Path(output).write_bytes(urlopen(url).read())
