package dev.ritualist.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.Test;

class MotionTest extends AtTheTable {
    /** Anything else, or any part of an svg, would be drawn again for every frame of a whole evening. */
    @Test
    void whatNeverStopsIsABoxThatOnlyTurnsGrowsOrFades() {
        Tab gm = gm();
        gm.submit(begin());
        gm.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        gm.page().locator(".halo").waitFor();

        assertThat(gm.page().evaluate("""
                () => document.getAnimations()
                  .filter(({ effect }) => effect.getTiming().iterations === Infinity)
                  .map(({ effect }) => {
                    const { offset, computedOffset, easing, composite, ...moved } = effect.getKeyframes().at(-1);
                    return [effect.target.localName, ...Object.keys(moved).sort()].join(" ");
                  })""")).isEqualTo(List.of("div rotate", "div opacity scale"));
    }
}
