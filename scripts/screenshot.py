"""Renews the README's picture of the page. Needs chromium on PATH.

python scripts/screenshot.py
"""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

PICTURE = Path(__file__).parents[1] / "docs/images/page.png"


def prepare_a_text(page: Page) -> None:
    page.get_by_role("button", name="a trip").click()
    page.fill("#add-source", "Nguyen")
    page.fill("#add-output", "Win")
    page.get_by_role("button", name="Add", exact=True).click()
    page.locator(".output .corrected").wait_for()
    page.locator(".output .unsure").last.click()


def main() -> None:
    command = [sys.executable, "-m", "saywhat", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as service:
        try:
            assert service.stderr
            address = service.stderr.readline().removeprefix("listening on ").strip()
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(
                    viewport={"width": 1180, "height": 900}, device_scale_factor=1.5
                )
                page.goto(address)
                prepare_a_text(page)
                page.locator("body").screenshot(path=PICTURE)
        finally:
            service.terminate()


if __name__ == "__main__":
    main()
