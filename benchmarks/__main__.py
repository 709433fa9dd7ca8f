import importlib
import sys

SECTIONS = (
    "wire",
    "launch",
    "growth",
    "logs",
    "store",
    "bots",
    "search",
    "seats",
    "snake",
    "hosting",
    "blocking",
    "matches",
    "lag",
    "league",
    "office",
)

for section in sys.argv[1:] or SECTIONS:
    if section not in SECTIONS:
        sys.exit(f"choose from: {' '.join(SECTIONS)}")
    print(f"\n== {section}", flush=True)
    importlib.import_module(f"benchmarks.{section}").run()
