from tests.support.gui import dialog, press
from woundbook_gui.features.help.about import AboutDialog


def test_about_gives_qts_copyright_and_both_of_its_licences(make_window):
    make_window().menus.by_id["help.about"].trigger()
    front = dialog(AboutDialog)
    assert "Copyright (C) The Qt Company Ltd. and other contributors" in front.view.toPlainText()
    front.tabs.setFocus()
    headings = []
    for _ in range(front.tabs.count() - 1):
        press("Right")
        headings.append(front.view.toPlainText().strip().partition("\n")[0])
    assert {"GNU LESSER GENERAL PUBLIC LICENSE", "GNU GENERAL PUBLIC LICENSE"} <= set(headings)
