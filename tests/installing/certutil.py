"""What Windows.bat asks of certutil, which under Wine does nothing."""

import hashlib
import sys
from pathlib import Path

_, flag, name, algorithm = sys.argv
assert flag == "-hashfile"
print(f"{algorithm} hash of file:")
print(hashlib.new(algorithm.lower(), Path(name).read_bytes()).hexdigest())
print("CertUtil: -hashfile command completed successfully.")
