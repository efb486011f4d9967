"""Where the built program begins."""

import io
import multiprocessing
import os
import sys

if __name__ == "__main__":
    # A program with no console has no standard streams on Windows.
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout, sys.stderr = (stream or open(os.devnull, "w", encoding="utf-8") for stream in (sys.stdout, sys.stderr))  # noqa: PTH123, SIM115
    if sys.platform == "linux":  # PyInstaller set this, and it would break the file manager and other programs we start
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that a copy which we start sets it again for itself
    multiprocessing.freeze_support()
    if sys.argv[1:2] == ["-c"] and sys.argv[2:]:  # the game starts its child processes as `sys.executable -c CODE`
        code, sys.argv = sys.argv[2], [sys.executable, *sys.argv[3:]]
        exec(code, {"__name__": "__main__"})
    else:
        from game.cli import main

        sys.exit(main())
