"""`huizhen demo`."""

import os
import re
import subprocess
import sys
import tempfile

from huizhen_server.cli.output import print_line
from huizhen_server.errors import HuizhenError

_NOTES = (
    "男，58岁，突发撕裂样胸背痛1小时，大汗，高血压10年，无发热",
    (
        "A 27-year-old woman with sudden right lower abdominal pain for 3 hours and vaginal spotting. "
        "Her last period was 7 weeks ago. Dizzy on standing. No fever or diarrhoea. BP 92/58, HR 112."
    ),
)
_UNSECURED = {"HUIZHEN_HOST": "127.0.0.1", "HUIZHEN_MUTUAL_TLS": "false"}
_COMMAND = (sys.executable, "-m", "huizhen_server")


def demo() -> None:
    """Start a server on a temporary data folder, consult it twice, and verify its audit record."""
    from huizhen.client import Client
    from huizhen_server.cli.view import show

    with tempfile.TemporaryDirectory(prefix="huizhen-demo-") as folder:
        environment = {**os.environ, "HUIZHEN_DATA_DIR": folder, **_UNSECURED}
        serve = [*_COMMAND, "serve", "--grpc-port", "0", "--http-port", "0"]
        print_line("Starting a server. The first start compiles the knowledge pack.")
        with subprocess.Popen(serve, env=environment, stdout=subprocess.PIPE, text=True) as server:  # noqa: S603
            try:
                announcement = server.stdout.readline() if server.stdout else ""
                if not (address := re.search(r"gRPC on (\S+)", announcement)):
                    raise HuizhenError("The server did not start.")
                print_line(announcement)
                with Client(address[1]) as client:
                    for note in _NOTES:
                        print_line(f"> {note}\n")
                        show(client.consult(note))
                        print_line("")
                if subprocess.call([*_COMMAND, "audit", "verify"], env=environment):  # noqa: S603
                    raise HuizhenError("The audit record did not verify.")
            finally:
                server.terminate()
