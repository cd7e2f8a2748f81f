from playwright.sync_api import expect

from tests.browser.tables import new_table


def test_a_deep_link_shows_its_rule_with_its_origin(screen, axe):
    screen.goto("/rules/etapa#E17")
    rule = screen.locator(".rule.target")
    expect(rule).to_have_id("E17")
    expect(rule).to_be_in_viewport()
    expect(rule).to_contain_text("Our reading")
    axe(screen)


def test_searching_keeps_only_the_rules_with_those_words(desktop):
    desktop.goto("/rules")
    desktop.get_by_label("Find a rule").fill("BROOM wagon")
    expect(desktop.locator("#A21")).to_be_visible()
    expect(desktop.locator("#A1")).to_be_hidden()

    desktop.get_by_label("Find a rule").fill("one-day classics")
    desktop.locator("#A2").get_by_role("link", name="A29").click()
    expect(desktop.locator("#A29")).to_be_in_viewport()


def test_a_table_shows_its_own_numbers_on_the_page_and_in_the_dialog(desktop, axe):
    table = new_table(desktop, rules={"points": {"finish": [77, 33, 11]}})
    desktop.goto(f"/rules/aqlt?table={table}")
    expect(desktop.locator("#A29")).to_contain_text("77")

    desktop.goto("/new")
    desktop.evaluate(
        """async (id) => {
            const { ruleLink } = await import('/pages/rule-dialog.js');
            document.body.prepend(ruleLink({id, game: 'aqlt'}, 'A29'));
        }""",
        table,
    )
    desktop.get_by_role("link", name="Rule A29").click()
    expect(desktop.get_by_role("dialog", name="A29")).to_contain_text("77")
    axe(desktop)
    desktop.keyboard.press("Escape")
    expect(desktop.get_by_role("dialog")).to_have_count(0)
