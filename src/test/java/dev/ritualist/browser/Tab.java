package dev.ritualist.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.regex.Pattern;

/** One person's tab, in the words of what they see. */
record Tab(Page page) {
    /** The top dialog if one is open, since nothing under it can be reached. */
    Locator front() {
        return page.locator("body:not(:has(dialog)), dialog").last();
    }

    /** The button whose name starts like this. A step of the script is named as its move is, and is left out. */
    Locator button(String name) {
        Pattern start = Pattern.compile("^" + name.replaceAll("[^\\w ]", "."));
        return front().getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(start))
                .and(page.locator(":not(.step-words)"))
                .first();
    }

    Tab tap(String... names) {
        for (String name : names) {
            button(name).click();
        }
        return this;
    }

    Tab unfold(String summary) {
        front().locator("summary", new Locator.LocatorOptions().setHasText(summary))
                .first()
                .click();
        return this;
    }

    Locator field(String label) {
        return front().getByLabel(label, new Locator.GetByLabelOptions().setExact(true))
                .last();
    }

    Tab fill(String label, String text) {
        field(label).fill(text);
        return this;
    }

    Tab flip(String label) {
        front().getByRole(AriaRole.SWITCH, new Locator.GetByRoleOptions().setName(label))
                .click();
        return this;
    }

    /** Waits until these words are on the screen, not counting what only a screen reader is told. */
    Tab sees(String words) {
        assertThat(front().getByText(words)
                        .and(page.locator(":not(.unseen *):visible"))
                        .first())
                .isVisible();
        return this;
    }

    Tab closesDialog() {
        int open = page.locator("dialog").count();
        tap("Close");
        assertThat(page.locator("dialog")).hasCount(open - 1);
        return this;
    }

    Tab hasNoDialog() {
        assertThat(page.locator("dialog")).hasCount(0);
        return this;
    }

    Locator ritualist(String name) {
        return page.locator(".ritualist", new Page.LocatorOptions().setHasText(name));
    }

    Tab seesPool(String name, String pool) {
        assertThat(ritualist(name).getByLabel(pool)).isVisible();
        return this;
    }

    Locator lines() {
        return page.locator(".log .line");
    }

    Locator lines(String words) {
        return lines().filter(new Locator.FilterOptions().setHasText(words));
    }

    Tab reload() {
        page.reload();
        return this;
    }

    /** Another tab in the same browser. */
    Tab beside(String url) {
        Page other = page.context().newPage();
        other.navigate(url);
        return new Tab(other);
    }

    /** Sends commands from this tab's seat without its buttons, to set a scene. */
    void submit(String... commands) {
        page.evaluate("""
                async (commands) => {
                  const { Client } = await import("./client.js");
                  const { token } = JSON.parse(sessionStorage.getItem(`ritualist:${location.pathname}:seat`));
                  const client = new Client(location.href, token);
                  for (const command of commands) await client.submit(JSON.parse(command));
                  client.close();
                }""", List.of(commands));
    }
}
