"""Run a command, and print its wall time, CPU time and peak memory as JSON.

A child's peak memory starts from its parent's, so this runs as a small process of its own.
"""

import json
import os
import sys
import time


def main(command: list[str]) -> int:
    started = time.perf_counter()
    child = os.posix_spawn(command[0], command, os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, 2, 1)])
    # The usage covers the workers that the child waited for: their times summed, and the largest peak.
    _, status, usage = os.wait4(child, 0)
    wall = time.perf_counter() - started
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps([wall, usage.ru_utime + usage.ru_stime, peak]))
    return os.waitstatus_to_exitcode(status)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
