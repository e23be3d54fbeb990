"""Functions for workers. They are apart from the tests so that a worker imports little."""

import os
import signal
import time

from kgrag.core.errors import InputError


def stamped(seconds):
    time.sleep(seconds)
    return seconds, os.getpid()


def refusing(number):
    if number == 2:
        raise InputError("Not two.")
    return number


def bulky(number):
    return bytes(5_000_000)


def deadly(parent, number):
    if number == 2 and os.getpid() != parent:
        os.kill(os.getpid(), signal.SIGKILL)
    return number
