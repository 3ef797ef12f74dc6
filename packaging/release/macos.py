"""The .app in a disk image, beside a link to Applications."""

import platform
import shutil
from pathlib import Path

from release.product import APP_ID, COMMAND, DIST, LANGUAGES, TITLE, VERSION, emptied, run, tool

OLDEST_MACOS = "14"
"""What Qt's wheels need. An older system says so, instead of failing to load them."""

INFO = {
    "CFBundleDisplayName": TITLE,
    "CFBundleVersion": VERSION,
    # Without these, macOS tells Qt that the player's language is English.
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": ["en", *LANGUAGES],
    "CFBundleURLTypes": [
        {"CFBundleURLName": APP_ID, "CFBundleURLSchemes": [COMMAND], "CFBundleTypeRole": "Viewer"}
    ],
    "LSApplicationCategoryType": "public.app-category.card-games",
    "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
    "NSBonjourServices": [f"_{COMMAND}._tcp"],
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": (
        f"{TITLE} uses your network to find a friend's room, and to let a friend find yours."
    ),
}


def pack(bundle: Path) -> list[Path]:
    advice = "it comes with macOS"
    contents = emptied(bundle.parent / "image")
    app = contents / f"{TITLE}.app"
    run(tool("ditto", advice), bundle.with_name(app.name), app)
    for licence in bundle.glob("*.txt"):
        shutil.copy(licence, app / "Contents" / "Resources")
    # Those files broke PyInstaller's seal, and macOS calls an app with a broken one damaged.
    run(tool("codesign", advice), "--force", "--sign", "-", app)
    run("codesign", "--verify", "--deep", "--strict", app)
    (contents / "Applications").symlink_to("/Applications")
    image = DIST / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg"
    run(
        *(tool("hdiutil", advice), "create", "-ov", "-format", "ULFO", "-fs", "HFS+"),
        *("-volname", f"{TITLE} (macOS {OLDEST_MACOS} or later)", "-srcfolder", contents, image),
    )
    return [image]
