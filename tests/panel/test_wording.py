"""Forms and errors use a GM's words, and not the API's."""

from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel, in_encounter


def test_labels_options_and_errors_are_in_a_gms_words(open_panel):
    panel = open_panel(in_encounter(duel(WILDS)))
    panel.press("House rules")
    expect(panel.field("Shifts").locator("option").first).to_have_text("As the edition")
    expect(panel.field("Initiative ties")).to_contain_text("Who was added first")
    expect(panel.dialog).not_to_contain_text("_")
    panel.press("Cancel")
    panel.press("Heal or adjust")
    panel.press("Apply")
    expect(panel.alert).to_contain_text("Type at least one amount.")
    panel.press("Cancel")
    fault = {"pointer": "/commands/0/command/push_to", "detail": "Not with `threatened_by`."}
    problem = {"code": "invalid", "detail": fault["detail"], "errors": [fault]}
    panel.page.route("**/play", lambda route: route.fulfill(status=422, json=problem))
    panel.press("End turn")
    expect(panel.alert).to_contain_text(
        'Action, Cell to push to: Not with "Who can make an Opportunity Attack".'
    )
