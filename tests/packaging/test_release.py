import configparser
import hashlib
import os
import plistlib
import shutil
import struct
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import qVersion
from release import licences, linux, macos, product, trimming, windows

import caribbean_desk
from caribbean_desk.cli.arguments import parse
from caribbean_desk.room.network import mdns
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.invite import Invite

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it packs for Linux")
LINK = str(Invite(RoomCode.random(), (("127.0.0.1", 4000),)))
SCHEME = LINK.partition(":")[0]


def desktop_entry(path):
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(path, encoding="utf-8")
    return entry["Desktop Entry"]


def test_the_version_is_written_only_in_the_package():
    assert caribbean_desk.__version__ == product.VERSION
    files = [path for path in product.PACKAGING.rglob("*") if path.is_file()]
    assert not [path for path in files if f" {product.VERSION}".encode() in path.read_bytes()]


@pytest.mark.parametrize(
    ("version", "numbers"),
    [("1.2.3", (1, 2, 3, 0)), ("2.10rc1", (2, 10, 0, 0)), ("3.1.dev4", (3, 1, 0, 0))],
)
def test_windows_gets_any_version_as_four_numbers(version, numbers):
    assert windows.four_numbers(version) == numbers


@pytest.mark.parametrize(
    ("place", "kept"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/translations/qtbase_fr.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6\\plugins\\imageformats\\qtiff.dll", False),
        ("PySide6\\opengl32sw.dll", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", True),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist", False),
        ("QtQml", False),
        ("caribbean_desk/resources/translations/fr.mo", True),
    ],
)
def test_only_the_parts_of_qt_in_use_are_kept(place, kept):
    assert bool(trimming.trimmed([(place, f"/venv/{place}", "BINARY")])) == kept


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        ("/lib/x86_64-linux-gnu/libstdc++.so.6", False),
        ("/usr/lib/x86_64-linux-gnu/libfontconfig.so.1", False),
        ("/usr/lib/x86_64-linux-gnu/libxcb-cursor.so.0", True),
        ("/usr/lib/x86_64-linux-gnu/libpython3.11.so.1.0", True),
        ("/usr/lib/python3.11/lib-dynload/_ssl.cpython-311-x86_64-linux-gnu.so", True),
    ],
)
def test_libraries_that_must_suit_the_desktop_are_left_to_it(source, kept):
    assert bool(trimming.trimmed([(source.rpartition("/")[2], source, "BINARY")])) == kept


def test_the_notices_hold_the_licences_of_what_is_compiled_into_our_libraries():
    text = licences.notices(["cryptography"], [])
    holders = ("Behdad Esfahbod", "University of Cambridge", "Stefan Krah", "Jonathan Creekmore")
    assert all(words in text for words in (*holders, "pyo3 ", "The FreeType Project LICENSE"))


def test_the_notices_hold_the_licence_of_each_frozen_library_and_no_other():
    text = licences.notices(["spake2.groups", "zeroconf", "PySide6", "json", "engine"], [])
    titles = [section.strip() for section in text.split("=" * 79)[1::2]]
    names = {title.split()[0] for title in titles}
    assert {"LGPL-3.0", "GPL-3.0", "Python", "pyinstaller", "spake2", "zeroconf"} <= names
    assert "numpy" not in names
    assert "GNU LESSER GENERAL PUBLIC LICENSE\n                       Version 3" in text
    assert "Brian Warner" in text
    assert "based in part on the work of the Independent JPEG Group" in text
    assert f"qt-everywhere-src-{qVersion()}.tar.xz" in text


def test_a_checksum_is_written_as_sha256sum_reads_it(tmp_path):
    (tmp_path / "game.deb").write_bytes(b"chips")
    product.write_checksum(tmp_path / "game.deb")
    line = f"{hashlib.sha256(b'chips').hexdigest()}  game.deb\n"
    assert (tmp_path / "game.deb.sha256").read_bytes() == line.encode()


def test_a_missing_tool_is_named_with_what_to_do():
    with pytest.raises(product.BuildFailed, match="no-such-tool is missing: install it"):
        product.tool("no-such-tool", "install it")


def test_macos_is_told_of_the_scheme_and_the_service_that_the_game_uses():
    info = plistlib.loads(plistlib.dumps(macos.INFO))
    assert info["CFBundleURLTypes"][0]["CFBundleURLSchemes"] == [SCHEME]
    assert [f"{service}.local." for service in info["NSBonjourServices"]] == [mdns.SERVICE]
    assert info["NSLocalNetworkUsageDescription"]


def mach_o(*command):
    """A library for arm64 with one load command, given as its 32-bit words."""
    header = (0xFEEDFACF, 0x0100000C, 0, 6, 1, 4 * len(command), 0, 0)
    return struct.pack(f"<{8 + len(command)}I", *header, *command)


def test_the_app_asks_for_the_newest_macos_that_one_of_its_libraries_needs(tmp_path):
    (contents := tmp_path / "Contents").mkdir()
    (contents / "Info.plist").write_bytes(plistlib.dumps(macos.INFO))
    (contents / "old.so").write_bytes(mach_o(0x24, 16, 0x0A0900, 0x0F0000))
    assert macos.state_oldest_macos(tmp_path) == "10.9"
    (contents / "python").write_bytes(mach_o(0x32, 24, 1, 0x0B0000, 0x0F0000, 0))
    (contents / "QtCore").write_bytes(mach_o(0x32, 24, 1, 0x0E0400, 0x0F0000, 0))
    (contents / "untargeted.so").write_bytes(mach_o(0x32, 24, 1, 0x1A0000, 0x1A0000, 0))
    assert macos.state_oldest_macos(tmp_path) == "14.4"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert info == macos.INFO | {"LSMinimumSystemVersion": "14.4"}


@on_linux
def test_the_menu_entry_opens_the_game_with_an_invite_or_without(tmp_path):
    linux.add_desktop_files(tmp_path)
    share = tmp_path / "usr" / "share"
    metadata = ElementTree.parse(next(share.glob("metainfo/*.xml")))
    entry = desktop_entry(share / "applications" / metadata.findtext("launchable"))
    program, *words, placeholder = entry["Exec"].split()
    assert (tmp_path / "usr" / "bin" / program).is_symlink()
    assert placeholder == "%u"
    assert (parse(words).invite, parse([*words, LINK]).invite) == (None, LINK)
    assert entry["MimeType"] == f"x-scheme-handler/{SCHEME};"
    assert (share / "icons/hicolor/256x256/apps" / f"{entry['Icon']}.png").is_file()
    assert metadata.find("releases/release").get("version") == caribbean_desk.__version__


@on_linux
def test_a_portable_copy_adds_itself_to_the_menu_and_takes_itself_off(tmp_path):
    copy, data = tmp_path / "50% of $5 é", tmp_path / "data"
    shutil.copytree(product.ICONS, copy / "_internal/caribbean_desk/resources/icon")
    for name in ("add-to-menu", "caribbean-desk.desktop"):
        shutil.copy(product.PACKAGING / "linux" / name, copy)
    home = {"PATH": os.defpath, "HOME": tmp_path, "XDG_DATA_HOME": data}
    subprocess.run([copy / "add-to-menu"], env=home, check=True)
    entry = desktop_entry(data / "applications" / "caribbean-desk.desktop")
    assert entry["Exec"] == rf'"{tmp_path}/50%% of \\$5 é/caribbean-desk" --invite %u'
    subprocess.run([copy / "add-to-menu", "--remove"], env=home, check=True)
    assert not list(data.rglob("caribbean-desk.*"))
