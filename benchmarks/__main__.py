import importlib
import sys

GROUPS = {
    # These need a quiet machine.
    "speed": "launch everything wire growth logs store bots search"
    " hosting blocking matches lag league",
    # These give the same figures on any machine.
    "strength": "ladder snake seats office",
}
SECTIONS = " ".join(GROUPS.values()).split()

wanted = " ".join(GROUPS.get(word, word) for word in sys.argv[1:] or GROUPS).split()
if not set(wanted) <= set(SECTIONS):
    sys.exit(f"choose from: {' '.join([*GROUPS, *SECTIONS])}")
for section in wanted:
    print(f"\n== {section}", flush=True)
    importlib.import_module(f"benchmarks.{section}").run()
