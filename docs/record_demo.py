"""Records the README's animation from the real app: `python -m docs.record_demo`."""

import io
from pathlib import Path

from PIL import Image

from benchmarks.browsing import app_page, settle
from sharklab.base import PACKAGE
from tests.browser.driving import drag, press, seek

TARGET = Path(__file__).with_name("demo.gif")
PREVIEW = PACKAGE / "player" / "preview.png"  # what a chat shows for a link
SIZE = (1024, 576)


def main() -> None:
    frames: list[Image.Image] = []
    durations: list[int] = []
    with app_page() as (page, url):

        def capture(milliseconds: int) -> None:
            page.wait_for_timeout(400)
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            frames.append(
                picture.resize(SIZE, Image.Resampling.LANCZOS).quantize(
                    256, Image.Quantize.FASTOCTREE
                )
            )
            durations.append(milliseconds)

        settle(page, url)
        capture(2000)
        settle(page, f"{url}/learn?problem=baby&step=waves")
        for wave in range(5):
            seek(page, wave)
            capture(600)
        settle(page, f"{url}/baby")
        capture(1500)
        preview = Image.open(io.BytesIO(page.locator(".sl-board").screenshot())).convert("RGB")
        preview.quantize(64, Image.Quantize.FASTOCTREE).save(PREVIEW, optimize=True)
        drag(page, 7, (3, 3), (2, 1))
        page.wait_for_timeout(1000)
        capture(1500)
        press(page, "steps")
        for index in range(13):
            seek(page, index)
            capture(300)
        settle(page, f"{url}/adult?follow=1")
        for second in range(7):
            seek(page, second)
            capture(550)
        page.goto(f"{url}/debug")
        press(page, "demo")
        page.get_by_test_id("hints").wait_for()
        capture(3000)
        press(page, "step")
        page.locator(".sl-stepper .sl-running").wait_for()
        for _ in range(8):
            page.keyboard.press("ArrowDown")
            capture(450)
        settle(page, f"{url}/baby?frame=2")
        page.get_by_test_id("share").click()
        capture(2000)
        page.goto(f"{url}/teach")
        page.get_by_test_id("handout").wait_for()
        capture(2000)
    frames[0].save(TARGET, save_all=True, append_images=frames[1:], duration=durations, loop=0)


if __name__ == "__main__":
    main()
