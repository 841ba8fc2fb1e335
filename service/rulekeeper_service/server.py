"""Runs the application under gunicorn, or under waitress where gunicorn cannot run."""

import sys
from typing import Any, Final

from flask import Flask

from rulekeeper_service.app import create_app

THREADS: Final = 8


def serve(host: str, port: int, workers: int) -> None:
    run = run_waitress if sys.platform == "win32" else run_gunicorn
    run(create_app(), host, port, workers)


def run_gunicorn(app: Flask, host: str, port: int, workers: int) -> None:
    from gunicorn.app.base import BaseApplication  # noqa: PLC0415 - it cannot load on Windows

    options: dict[str, Any] = {
        "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    Server().run()


def run_waitress(app: Flask, host: str, port: int, workers: int) -> None:
    """Waitress has one process, so `workers` multiplies its threads."""
    import waitress  # noqa: PLC0415 - installed only on Windows

    print(f"Listening at: http://{host}:{port}", file=sys.stderr, flush=True)
    waitress.serve(app, host=host, port=port, threads=THREADS * workers)
