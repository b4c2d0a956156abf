package dev.ritualist.systems.sf1e.game;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.systems.sf1e.party.Wound;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One ritual round so far.
 *
 * @param acted who has spent their action
 * @param passed who has passed in this phase
 * @param declared the leader's skill, once they have picked it or someone has harmonized with it
 * @param harmony the bonus to the leader's check, once anyone has tried to harmonize
 * @param wound what a missed roll has done
 * @param offer what the GM is to rule on
 */
public record Round(
        int number,
        Phase phase,
        List<String> acted,
        List<String> passed,
        List<String> harmed,
        @Nullable String declared,
        @Nullable Integer harmony,
        @Nullable Wound wound,
        @Nullable Offer offer) {

    public static Round fresh(int number) {
        return new Round(number, Phase.OPEN, List.of(), List.of(), List.of(), null, null, null, null);
    }

    public int harmonyBonus() {
        return requireNonNullElse(harmony, 0);
    }

    /** Those of the able who have not passed. If all have, the last to pass is still spared when possible. */
    public List<String> willing(List<String> able) {
        if (passed.isEmpty()) {
            return able;
        }
        List<String> declined = Copy.where(passed, able::contains);
        if (declined.size() < able.size()) {
            return Copy.where(able, character -> !declined.contains(character));
        }
        return able.size() > 1 ? Copy.without(able, declined.get(declined.size() - 1)) : able;
    }

    /** Whether it differs from an earlier state of itself only in passes, harmony, and actions after the first. */
    public boolean beganAs(Round earlier) {
        return acted.isEmpty() == earlier.acted.isEmpty()
                && (acted.isEmpty() || acted.get(0).equals(earlier.acted.get(0)))
                && acted.containsAll(earlier.acted)
                && equals(new Round(
                        earlier.number,
                        earlier.phase,
                        acted,
                        passed,
                        earlier.harmed,
                        earlier.declared,
                        harmony,
                        earlier.wound,
                        earlier.offer));
    }

    public Round in(Phase phase) {
        return new Round(number, phase, acted, List.of(), harmed, declared, harmony, wound, offer);
    }

    public Round spentBy(String character) {
        return withRoster(Copy.with(acted, character), Copy.without(passed, character), harmed);
    }

    public Round passedBy(String character) {
        return withRoster(acted, Copy.with(Copy.without(passed, character), character), harmed);
    }

    public Round reopenedFor(String character) {
        return withRoster(acted, Copy.without(passed, character), harmed);
    }

    public Round harming(String character) {
        return withRoster(acted, passed, Copy.with(Copy.without(harmed, character), character));
    }

    public Round withSkill(String declared, @Nullable Integer harmony) {
        return new Round(number, phase, acted, passed, harmed, declared, harmony, wound, offer);
    }

    public Round withWound(@Nullable Wound wound) {
        return new Round(number, phase, acted, passed, harmed, declared, harmony, wound, offer);
    }

    public Round withOffer(Offer offer) {
        return new Round(number, phase, acted, passed, harmed, declared, harmony, wound, offer);
    }

    private Round withRoster(List<String> acted, List<String> passed, List<String> harmed) {
        return new Round(number, phase, acted, passed, harmed, declared, harmony, wound, offer);
    }
}
