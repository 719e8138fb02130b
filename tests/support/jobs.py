"""Work for a second process, which must be able to import it by name."""

import os
import time


def square(n, first_process, fails):
    """The first process dawdles, so that the second gets some."""
    if os.getpid() == first_process:
        time.sleep(0.01)
    elif fails:
        os._exit(1)
    return n * n, os.getpid()
