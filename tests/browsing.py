"""Chromium for the site and the preview. A console error or a request to another host fails the test."""

import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True}
_PATIENCE = 120_000


@contextmanager
def chromium():
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome", "chrome"))
    expect.set_options(timeout=_PATIENCE / 2)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=next(filter(None, found), None))
        yield browser
        browser.close()


@contextmanager
def visits(browser):
    """Gives `visit(address, **options)`, which opens a page in a window of its own."""
    faults, windows = [], []

    def visit(address, **options):
        def guard(route):
            if urlsplit(route.request.url).netloc == urlsplit(address).netloc:
                return route.continue_()
            faults.append(f"asked for {route.request.url}")
            return route.abort()

        window = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        windows.append(window)
        window.set_default_timeout(_PATIENCE)
        window.route("**/*", guard)
        page = window.new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append("a script ran"), dialog.dismiss()))
        page.goto(address)
        return page

    try:
        yield visit
    finally:
        for window in windows:
            window.close()
    assert not faults, faults


def serious_faults(page):
    """What axe-core finds serious or critical."""
    page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished)).catch(() => {})")
    found = Axe().run(page).response["violations"]
    return [
        (fault["id"], node["html"][:200], node["failureSummary"])
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"][:3]
    ]
