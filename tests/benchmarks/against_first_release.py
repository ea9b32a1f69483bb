"""Compares today's engine with the first release's, on one core. The two take turns, and each one's best time counts.

Build the target timed_work first. Arguments choose cases by a part of their names.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CALCLIFE_BUILD", ROOT / "build"))
OLD = BUILD / "first-release"
PATTERNS = "/usr/share/golly/Patterns"
JUMPS = {"HashLife/metapixel-galaxy.mc.gz": 20, "HashLife/metacatacryst.mc": 32, "HashLife/catacryst.mc": 26,
         "HashLife/gotts-dots.mc": 30, "HashLife/mosquito5.mc": 26, "Life/Miscellaneous/twinprimes.rle": 18,
         "Life/Signal-Circuitry/Turing-Machine-3-state.rle": 24, "WireWorld/primes.mc": 22}
# The arguments of timed_work, and the ratio to reach. The first release does a census's search alone.
CASES = [("plane /2/3 512 512 500", 3.5), ("plane 2a34/2-i3/4 256 256 256", 18), ("torus Revisited 234 226 5000", 2),
         ("torus Bosco 234 226 5000", 0.95), ("plane Life 2048 2048 300", 1), ("search 5000", 1), ("census 5000", 1.3),
         *((f"jump {PATTERNS}/{name} {exponent}", 0.95) for name, exponent in JUMPS.items())]


def build_old_program():
    subprocess.run([ROOT / "tests" / "first-release", "calclife_analysis"], check=True)
    libraries = [next(OLD.rglob(f"libcalclife_{name}.a")) for name in ("analysis", "formats", "engine")]
    subprocess.run(["c++", "-std=c++20", "-O1", "-DFIRST_RELEASE", f"-I{OLD}/source/src", "-o", OLD / "timed_work",
                    Path(__file__).with_name("timed_work.cpp"), *libraries, "-lz"], check=True)
    return OLD / "timed_work"


def main():
    programs = build_old_program(), BUILD / "tests" / "benchmarks" / "timed_work"
    for work, target in CASES:
        if sys.argv[1:] and not any(part in work for part in sys.argv[1:]):
            continue
        turns = [[subprocess.check_output([program, *work.split()], text=True).split() for program in programs]
                 for _ in range(7)]
        old, new = (min(float(turn[side][0]) for turn in turns) for side in (0, 1))
        if len({result for turn in turns for _, result in turn}) > 1:
            sys.exit(f"{work}: the results differ")
        print(f"{work.replace(PATTERNS, ''):60} {old:7.3f} s, now {new:7.3f} s: {old / new:5.2f}x (target {target}x)")


if __name__ == "__main__":
    main()
