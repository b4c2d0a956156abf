package dev.ritualist.systems.secondedition.view;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.systems.secondedition.casting.Slots;
import dev.ritualist.systems.secondedition.casting.Way;
import dev.ritualist.systems.secondedition.casting.Ways;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Poise;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.game.Whereabouts;
import dev.ritualist.systems.secondedition.points.Fatigue;
import dev.ritualist.systems.secondedition.points.Reserves;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Known;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The view's {@code caster/<id>} part: all that follows from a sheet. */
public record CasterPart(
        int ac,
        Pool hp,
        Map<String, Integer> skills,
        List<String> conditions,
        Pool focus,
        boolean mayPrepare,
        @Nullable Pool strain,
        List<Reserves.Reserve> reserves,
        List<Spells> sources,
        @Nullable Feat shape,
        @Nullable Integer recycled,
        Whereabouts.@Nullable Bond bond,
        boolean offSite) {
    public record Spells(
            String name,
            Source.Kind kind,
            Tradition tradition,
            int attack,
            int spellDc,
            boolean points,
            int cantrips,
            List<Rank> slots,
            List<AtHand> spells) {}

    public record Rank(int rank, int current, int max) {}

    public record AtHand(
            String spell,
            String name,
            int rank,
            boolean cantrip,
            boolean ready,
            @Nullable Integer left) {}

    static CasterPart of(Game game, Creature who) {
        List<Bonus> carried = Tally.carried(game, who);
        Map<String, Integer> skills = new LinkedHashMap<>();
        Stream.of(List.of(Skills.PERCEPTION), Skills.SAVES, who.skills().keySet())
                .flatMap(Collection::stream)
                .forEach(key -> skills.put(key, Modifier.total(Tally.check(who, key, carried))));
        List<Way> ways = Ways.of(game, who);
        Poise poise = game.scene().poiseOf(who.id());
        Whereabouts where = game.scene().whereaboutsOf(who.id());
        return new CasterPart(
                Tally.ac(game, who),
                Health.hp(game, who),
                skills,
                Health.conditions(game, who),
                Ways.focus(game, who),
                !who.spent().prepared(),
                Fatigue.strain(game, who).orElse(null),
                Reserves.of(game, who),
                Copy.each(who.casting(), source -> spells(game, who, source, ways)),
                poise.shape(),
                poise.recycled() == 0 ? null : poise.recycled(),
                where.bond() == Whereabouts.Bond.IN_REACH ? null : where.bond(),
                where.offSite());
    }

    static List<Rank> ranks(Creature who, Source source) {
        return Copy.each(
                Slots.ranks(who, source),
                rank -> new Rank(rank, Slots.left(who, source, rank), Slots.of(who, source, rank)));
    }

    private static Spells spells(Game game, Creature who, Source source, List<Way> ways) {
        Map<String, AtHand> spells = new LinkedHashMap<>();
        for (Known known : Ways.listed(source)) {
            List<Way> own = Copy.where(
                    ways,
                    way -> way.id().equals(known.spell()) && way.source().name().equals(source.name()));
            Optional<Spell> spell = game.library().spell(known);
            boolean limited = !own.isEmpty() && own.get(0).left() != Way.UNLIMITED;
            spells.putIfAbsent(
                    known.spell(),
                    new AtHand(
                            known.spell(),
                            spell.map(Spell::name).orElseGet(known::title),
                            source.kind() == Source.Kind.INNATE && limited
                                    ? own.get(0).rank()
                                    : spell.map(Spell::rank).orElse(1),
                            spell.filter(Spell::isCantrip).isPresent(),
                            Copy.first(own, Way::isOpen).isPresent(),
                            limited ? own.stream().mapToInt(Way::left).sum() : null));
        }
        return new Spells(
                source.name(),
                source.kind(),
                source.tradition(),
                Modifier.total(Tally.spellAttack(game, who, source)),
                Tally.spellDc(game, who, source),
                Reserves.replaceSlots(game, who, source),
                Slots.of(who, source, 0),
                ranks(who, source),
                List.copyOf(spells.values()));
    }
}
