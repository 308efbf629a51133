"""`huizhen bench`."""

from typing import Annotated

import typer

from huizhen_server.cli.options import Json
from huizhen_server.cli.output import print_json, print_line

# Each headline figure, and the most that it should be.
_TARGETS = {
    "consult_cpu_vs_echo": 20,
    "emergency_p99_overload_vs_idle": 3,
    "emergencies_shed": 0,
    "worker_resident_mb": 500,
}


def bench(
    *,
    as_json: Json = False,
    seconds: Annotated[float, typer.Option(min=1, max=60, help="How long each server is saturated.")] = 6,
    emergencies: Annotated[int, typer.Option(min=10, max=2000, help="Calls behind each percentile.")] = 200,
) -> None:
    """Measure CPU, latency under overload and memory, on temporary servers. It takes about a minute."""
    import uvloop

    from huizhen_server.bench.run import measure

    measured = uvloop.run(measure(seconds, emergencies, lambda step: typer.echo(step, err=True)))
    figures = {name: round(value, 3) for name, value in measured.items()}
    if as_json:
        print_json(figures)
        return
    for name in dict.fromkeys([*_TARGETS, *figures]):
        target = _TARGETS.get(name)
        verdict = "" if target is None else f"  {'within' if figures[name] <= target else 'OVER'} {target}"
        print_line(f"{name:<32}{figures[name]:>10g}{verdict}")
