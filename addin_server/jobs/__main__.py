"""Starts a worker, with the patterns that earlier processes compiled."""

import json
import os
import signal
import sys

from addin_server.starting import begin_importing, end_importing, remembering

for name in {"SIGINT", "SIGTERM", "SIGHUP"} & vars(signal).keys():  # they are for the server, whose end is ours
    signal.signal(getattr(signal, name), signal.SIG_IGN)
begin_importing()
with remembering():
    from addin_server.jobs.pool import FOR_BATCHES, SETTINGS_VARIABLE
    from addin_server.jobs.worker import Worker, warm_up
    from addin_server.settings import Settings

    end_importing()
    if FOR_BATCHES not in sys.argv:
        warm_up()
Worker(Settings(**json.loads(os.environ[SETTINGS_VARIABLE])), for_batches=FOR_BATCHES in sys.argv).run()
