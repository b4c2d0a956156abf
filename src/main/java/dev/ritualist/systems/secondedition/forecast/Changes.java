package dev.ritualist.systems.secondedition.forecast;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.forecast.Trial;
import dev.ritualist.rules.forecast.WhatIf;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Rite;
import dev.ritualist.systems.secondedition.gm.TeachRitual;
import dev.ritualist.systems.secondedition.ritual.BeginRitual;
import dev.ritualist.systems.secondedition.ritual.Rituals;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What a party could do to better its chance: another primary caster, or one more secondary. */
final class Changes {
    private static final int MOST_TRIED = 6;

    private Changes() {}

    static List<WhatIf<Game>> before(Game game, BeginRitual begin) {
        Ceremony ceremony = Rituals.current(Trial.after(game, begin));
        Rite rite = ceremony.rite();
        Stream<WhatIf<Game>> leaders = game.characters().stream()
                .filter(who -> !who.id().equals(rite.primary()))
                .sorted(Comparator.comparingInt(who -> -who.bonus(rite.skill())))
                .map(who -> who.rituals().contains(begin.ritual())
                        ? new WhatIf<>(WhatIf.Kind.LEADER, who.name() + " leads", game, ledBy(who, ceremony))
                        : new WhatIf<>(
                                WhatIf.Kind.LEARN,
                                who.name() + " learns it first, and leads",
                                Trial.after(game, new TeachRitual(who.id(), begin.ritual(), false)),
                                ledBy(who, ceremony)));
        Stream<WhatIf<Game>> helpers = game.characters().stream()
                .filter(who -> !ceremony.casters().contains(who.id()))
                .map(who -> new WhatIf<>(
                        WhatIf.Kind.ASSISTANT,
                        who.name() + " joins as a secondary caster",
                        game,
                        new BeginRitual(
                                begin.ritual(),
                                rite.primary(),
                                Copy.with(begin.secondaries(), who.id()),
                                rite.rank(),
                                rite.skill(),
                                rite.level())));
        return Stream.of(leaders, helpers)
                .flatMap(changes -> changes.filter(change -> requireNonNull(change.begin())
                                .check(change.game())
                                .isEmpty())
                        .limit(MOST_TRIED))
                .toList();
    }

    private static BeginRitual ledBy(Creature who, Ceremony ceremony) {
        Rite rite = ceremony.rite();
        return new BeginRitual(
                rite.ritual().id(),
                who.id(),
                Copy.without(ceremony.casters(), who.id()),
                rite.rank(),
                null,
                rite.level());
    }
}
