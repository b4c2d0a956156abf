package dev.ritualist.systems.secondedition.view;

import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Stacking;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Circle;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.News;
import dev.ritualist.systems.secondedition.game.Rite;
import dev.ritualist.systems.secondedition.game.Waiver;
import dev.ritualist.systems.secondedition.ritual.Checks;
import dev.ritualist.systems.secondedition.ritual.Costs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The view's {@code ritual} part. */
public record RitualPart(
        Status status,
        Ceremony.Phase phase,
        int day,
        String primary,
        List<String> secondaries,
        List<Place> checks,
        int bonus,
        int drops,
        Map<String, Share> pledges,
        long shortfall,
        List<Waiver> waived,
        @Nullable String ruling,
        @Nullable Result outcome) {
    public enum Status {
        CASTING,
        COMPLETE,
        FAILED
    }

    /** Until there is an outcome, the taker is a suggestion. */
    public record Place(
            @Nullable String taker,
            @Nullable String skill,
            @Nullable Outcome outcome,
            boolean waived) {}

    public record Result(
            String summary,
            @Nullable Outcome degree,
            @Nullable String effect,
            @Nullable Integer saveDc,
            @Nullable Long lastsUntil,
            long seconds,
            Map<String, Share> paid) {}

    static RitualPart of(Game game, Ceremony ceremony, Sight sight) {
        Circle circle = ceremony.circle();
        Circle.Ending ending = circle.ending();
        List<Place> places = new ArrayList<>();
        circle.checks()
                .forEach(task -> places.add(new Place(task.taker(), task.skill(), task.outcome(), task.waived())));
        if (ending == null) {
            Checks.suggested(game, ceremony)
                    .forEach(turn -> places.set(turn.check(), new Place(turn.caster(), turn.skill(), null, false)));
        }
        return new RitualPart(
                ending == null
                        ? Status.CASTING
                        : ending.degree() != null && ending.degree().passed() ? Status.COMPLETE : Status.FAILED,
                ceremony.phase(),
                circle.day(),
                ceremony.rite().primary(),
                circle.secondaries(),
                places,
                Modifier.total(Stacking.of(Checks.results(game, ceremony))),
                Checks.drops(ceremony),
                circle.pledges(),
                ending == null ? Costs.shortfall(game) : 0,
                game.waived().getOrDefault(ceremony.rite().ritual().id(), List.of()),
                circle.trouble() == null ? null : circle.trouble().words(),
                ending == null ? null : result(ceremony.rite(), ending, sight));
    }

    private static Result result(Rite rite, Circle.Ending ending, Sight sight) {
        Outcome degree = ending.degree();
        return new Result(
                new News.RitualEnded(rite.ritual().name(), degree).summary(),
                degree,
                degree == null ? null : Checks.effect(rite, degree).orElse(null),
                degree == null ? null : sight.dc(ending.saveDc()),
                degree != null && degree.passed()
                        ? Expiry.after(ending.at(), rite.ritual().lastsSeconds())
                        : null,
                ending.at() - rite.began(),
                ending.paid());
    }
}
