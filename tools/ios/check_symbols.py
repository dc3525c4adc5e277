"""Checks the iPhone library's symbols, given as a file of `nm --portability` lines."""

import plistlib
import re
import sys
from pathlib import Path

IOS = Path(__file__).resolve().parents[2] / "ios"

# The C functions for which the App Store wants a reason in the privacy manifest.
NEEDS_A_REASON = {
    "NSPrivacyAccessedAPICategoryFileTimestamp": {
        *("stat", "fstat", "fstatat", "lstat"),
        *("getattrlist", "getattrlistbulk", "fgetattrlist", "getattrlistat"),
    },
    "NSPrivacyAccessedAPICategorySystemBootTime": {"mach_absolute_time"},
    "NSPrivacyAccessedAPICategoryDiskSpace": {
        *("statfs", "statvfs", "fstatfs", "fstatvfs"),
        *("getattrlist", "fgetattrlist", "getattrlistat"),
    },
}

symbols = Path(sys.argv[1]).read_text()
exported = set(re.findall(r"^_(\w+) T ", symbols, re.MULTILINE))
imported = set(re.findall(r"^_(\w+) U ", symbols, re.MULTILINE))

header = (IOS / "ReversiKit/Generated/ReversiBindingsFFI/ReversiBindingsFFI.h").read_text()
declared = set(re.findall(r"\b((?:uni)?ffi_\w+)\(", header))
if not declared:
    sys.exit("The generated header declares no function.")
if missing := declared - exported:
    sys.exit(f"The library does not export {', '.join(sorted(missing))}.")

manifest = plistlib.loads((IOS / "App/Resources/PrivacyInfo.xcprivacy").read_bytes())
explained = {entry["NSPrivacyAccessedAPIType"] for entry in manifest["NSPrivacyAccessedAPITypes"]}
for category, functions in NEEDS_A_REASON.items():
    if (used := functions & imported) and category not in explained:
        sys.exit(f"The library calls {min(used)}, so the privacy manifest must list {category}.")

print(f"All {len(declared)} functions of the header are exported, and the privacy manifest fits.")
