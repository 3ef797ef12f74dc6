"""Checks of the libraries that the game loads late. None of these sends anything anywhere."""

from caribbean_desk.storage.tables.file import parse_table, table_text
from caribbean_desk.study.edges import compute_edge
from caribbean_desk.ui.shell.self_test.bench import Bench, expect
from engine import make_table, strategy_card
from engine.tables.table import CLASSIC

_ROUTER = """<root xmlns="urn:schemas-upnp-org:device-1-0"><device>
<deviceType>urn:schemas-upnp-org:device:InternetGatewayDevice:1</deviceType>
<friendlyName>Router</friendlyName><UDN>uuid:0</UDN></device></root>"""


async def house_edge(bench: Bench) -> str:
    edge = await compute_edge(bench.open_program().store.settings, CLASSIC, lambda _: None)
    expect(round(edge.percent, 3) == 5.207, f"the classic table's came out as {edge.percent} %")
    return f"numpy counts the classic table's {edge.percent:.3f} % in a child process"


async def table_files(bench: Bench) -> str:
    text = table_text(make_table("Café", based_on="vegas", max_payout=3000))
    read = parse_table(text.encode("cp1252"), "")
    expect((read.name, read.max_payout) == ("Café", 300_000), "one did not read back as written")
    return "tomli-w writes one, and Beautiful Soup reads it in Windows-1252"


async def printing(bench: Bench) -> str:
    import PySide6.QtPrintSupport  # noqa: F401

    from caribbean_desk.ui.learn.printing import PrintedCard
    from caribbean_desk.ui.shared.cards.small import SmallCards

    program = bench.open_program()
    sheet = PrintedCard(SmallCards(program.deck), CLASSIC, strategy_card(CLASSIC))
    expect(sheet.pdf().startswith(b"%PDF"), "the strategy card makes no PDF")
    return "the strategy card makes a PDF, and Qt's print support loads"


async def addresses(bench: Bench) -> str:
    import ifaddr

    count = sum(len(adapter.ips) for adapter in ifaddr.get_adapters())
    expect(count, "ifaddr finds none, not even the loopback address")
    return f"ifaddr finds {count}"


async def discovery(bench: Bench) -> str:
    from zeroconf import DNSIncoming, DNSOutgoing, ServiceInfo  # type: ignore[attr-defined]

    from caribbean_desk.room.network.mdns import SERVICE

    record = ServiceInfo(SERVICE, f"room.{SERVICE}", port=1, server="room.local.").dns_service()
    announcement = DNSOutgoing(flags=0x8400)  # An authoritative answer.
    announcement.add_answer_at_time(record, 0)
    heard = DNSIncoming(announcement.packets()[0]).answers()
    expect(heard == [record], "an announcement did not read back as it was written")
    return "zeroconf writes an announcement and reads it back"


async def routers(bench: Bench) -> str:
    from async_upnp_client.client import UpnpRequester
    from async_upnp_client.client_factory import UpnpFactory
    from async_upnp_client.const import HttpRequest, HttpResponse

    class OnPaper(UpnpRequester):
        async def async_http_request(self, http_request: HttpRequest) -> HttpResponse:
            return HttpResponse(200, {}, _ROUTER)

    device = await UpnpFactory(OnPaper(), non_strict=True).async_create_device("http://127.0.0.1/")
    expect(device.friendly_name == "Router", "a router's description was misread")
    return "async-upnp-client reads a router's description"
