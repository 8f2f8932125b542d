"""Changing device."""

from playwright.sync_api import expect

from hearts.session.table import Phase
from tests.tab import Tab


def test_one_file_carries_everything_to_another_device(newcomer, tmp_path):
    tab = Tab("?game=4&to=50").play_to(Phase.GAME_OVER).do("setting", "table=blue")
    old = newcomer().open("?pace=instant", stored=tab.do("new-game").move().wait().storage)
    with old.page.expect_download() as download:
        old.press("menu", "export")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)

    def choose(content):
        file.write_bytes(content)
        with new.page.expect_file_chooser() as chooser:
            new.press("import")
        chooser.value.set_files(file)

    new, exported = newcomer().open().press("menu"), file.read_text()
    choose(b"")
    expect(new.page.get_by_role("alert")).to_contain_text("It is empty")
    expect(new.page.get_by_role("alert")).to_be_in_viewport()
    choose(bytes(30_000_000))
    expect(new.page.get_by_role("alert")).to_contain_text("larger than the limit")
    choose(exported.encode("utf-16"))  # its codec must have survived the cutting of the library
    expect(new.page.locator("dialog")).to_contain_text("It will replace game 1")
    assert new.press("take-import").reload().table() == old.press("close").table()
    lists = [each.press("menu", "games").page.inner_text(".rows") for each in (new, old)]
    assert lists[0] == lists[1] and "Game 4" in lists[0]
    expect(new.page.locator("html")).to_have_attribute("data-table", "blue")
