import io
import re

from rich.console import Console

from huizhen.v1.consult_pb2 import ConsultRequest
from huizhen_server.cli.view import show
from tests.processes import DISSECTION


def rendered(reply, **options):
    console = Console(file=io.StringIO(), **options)
    show(reply, console)
    return console.file.getvalue()


def test_a_consult_reads_in_order_of_need(server):
    reply = server.client.consult(DISSECTION)
    page = rendered(reply)
    landmarks = [
        "紧急程度",
        "\n不可漏诊",
        "• 主动脉夹层",
        "\n还需了解",
        "\n建议检查",
        "否认：发热",
        reply.notice,
    ]
    places = [page.index(landmark) for landmark in [*landmarks, reply.audit_id]]
    assert places == sorted(places)
    assert "\x1b" not in page


def test_must_not_miss_is_red_and_comes_before_a_likelier_direction(server):
    reply = server.client.consult(ConsultRequest(note={"text": DISSECTION, "language": "LANGUAGE_EN"}))
    reply.directions.insert(0, reply.directions[0])
    reply.directions[0].name, reply.directions[0].must_not_miss = "Something harmless", False
    page = rendered(reply, force_terminal=True, color_system="standard", no_color=False, width=80)
    assert page.lower().index("\x1b[1;31m• aortic dissection") < page.index("\x1b[1m• Something harmless")
    assert max(map(len, re.sub(r"\x1b\[[\d;]*m", "", page).splitlines())) <= 80


def test_an_english_consult_says_what_kind_each_source_is(server):
    reply = server.client.consult("A 60-year-old man with crushing chest pain for 40 minutes and sweating.")
    page = rendered(reply)
    sources = re.findall(r"^    Source: (.*)", page, re.MULTILINE)
    assert page.startswith("Urgency: EMERGENCY")
    assert sources
    assert all(re.search("model-authored|referenced|quoted", source) for source in sources)


def test_a_comparison_and_a_plan_are_shown(server):
    compared = ConsultRequest(note={"text": DISSECTION, "compare": ["主动脉夹层", "肺栓塞"]})
    planned = ConsultRequest(note={"text": DISSECTION, "proposed_tests": ["心电图"]})
    assert re.search(r"\n鉴别\n.*• 肺栓塞", rendered(server.client.consult(compared)), re.DOTALL)
    assert re.search(r"\n检查方案评估\n.*心电图", rendered(server.client.consult(planned)))


def test_a_note_cannot_style_or_steer_the_terminal(server):
    page = rendered(server.client.extract("胸痛 [bold]x[/nope] :smile: \x1b[2J\x9b1m\x07\u202e"))
    assert "[bold]x[/nope] :smile:" in page
    assert not re.search("[\x1b\x9b\x07\u202e]", page)
