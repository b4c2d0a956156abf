package dev.ritualist.systems.secondedition;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.systems.secondedition.casting.AbandonSpell;
import dev.ritualist.systems.secondedition.casting.CastSpell;
import dev.ritualist.systems.secondedition.casting.CompleteSpell;
import dev.ritualist.systems.secondedition.casting.Counterspell;
import dev.ritualist.systems.secondedition.casting.PrepareSpells;
import dev.ritualist.systems.secondedition.casting.Refocus;
import dev.ritualist.systems.secondedition.casting.Rest;
import dev.ritualist.systems.secondedition.casting.SetWilling;
import dev.ritualist.systems.secondedition.casting.Spellshape;
import dev.ritualist.systems.secondedition.casting.Strike;
import dev.ritualist.systems.secondedition.casting.SwapSpell;
import dev.ritualist.systems.secondedition.casting.Way;
import dev.ritualist.systems.secondedition.casting.Ways;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.effect.Disbelieve;
import dev.ritualist.systems.secondedition.effect.Dismiss;
import dev.ritualist.systems.secondedition.effect.EffectMove;
import dev.ritualist.systems.secondedition.effect.IdentifyMagic;
import dev.ritualist.systems.secondedition.effect.RecallKnowledge;
import dev.ritualist.systems.secondedition.effect.Sustain;
import dev.ritualist.systems.secondedition.encounter.CommandMinion;
import dev.ritualist.systems.secondedition.encounter.CreatureCasts;
import dev.ritualist.systems.secondedition.encounter.EndTurn;
import dev.ritualist.systems.secondedition.encounter.LeaveMinion;
import dev.ritualist.systems.secondedition.encounter.Minions;
import dev.ritualist.systems.secondedition.encounter.TakeAction;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.OpenSpell;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.points.Abilities;
import dev.ritualist.systems.secondedition.points.AidSpell;
import dev.ritualist.systems.secondedition.points.ChannelBond;
import dev.ritualist.systems.secondedition.points.Chant;
import dev.ritualist.systems.secondedition.points.ClericAbility;
import dev.ritualist.systems.secondedition.points.Feeding;
import dev.ritualist.systems.secondedition.points.HoldSpell;
import dev.ritualist.systems.secondedition.points.JoinChant;
import dev.ritualist.systems.secondedition.points.ObjectChannel;
import dev.ritualist.systems.secondedition.points.RaiseLimit;
import dev.ritualist.systems.secondedition.points.ReadyChant;
import dev.ritualist.systems.secondedition.points.RecycleEnergy;
import dev.ritualist.systems.secondedition.points.Reserves;
import dev.ritualist.systems.secondedition.points.RitualOfInvocation;
import dev.ritualist.systems.secondedition.points.SorcererAbility;
import dev.ritualist.systems.secondedition.points.VisitSite;
import dev.ritualist.systems.secondedition.reaction.Pass;
import dev.ritualist.systems.secondedition.reaction.ReleaseSpell;
import dev.ritualist.systems.secondedition.ritual.BeginRitual;
import dev.ritualist.systems.secondedition.ritual.Costs;
import dev.ritualist.systems.secondedition.ritual.MissDay;
import dev.ritualist.systems.secondedition.ritual.Pledge;
import dev.ritualist.systems.secondedition.ritual.PrimaryCheck;
import dev.ritualist.systems.secondedition.ritual.SecondaryCheck;
import dev.ritualist.systems.secondedition.ritual.SpendDay;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a character's player would look for now. Those that are barred are shown greyed, so the lists hold nothing else. */
final class Menu {
    private final Game game;
    private final Creature who;
    private final String id;
    private final List<Command<Game>> moves = new ArrayList<>();

    private Menu(Game game, String id) {
        this.game = game;
        this.id = id;
        who = game.member(id);
    }

    static List<Command<Game>> of(Game game, String id) {
        Menu menu = new Menu(game, id);
        menu.fill();
        return menu.moves;
    }

    private void fill() {
        Reaction reaction = game.scene().reaction();
        Optional<Ceremony> ceremony =
                game.underWay().filter(current -> current.casters().contains(id));
        Optional<OpenSpell> open = game.scene().openBy(id);
        if (reaction != null) {
            reactions(reaction);
        } else if (ceremony.isPresent()) {
            inTheCircle(ceremony.get());
        } else if (game.inEncounter() && !game.scene().isTurnOf(id)) {
            spells(way -> way.spell().reaction());
        } else if (open.filter(OpenSpell::isLong).isPresent()) {
            moves.addAll(List.of(CompleteSpell.suggested(game, id), new AbandonSpell(id)));
        } else {
            open.ifPresentOrElse(
                    this::ownSpell,
                    () -> spells(way -> !(game.inEncounter() && way.spell().isLong())));
            game.scene().open().values().stream()
                    .filter(other -> !other.isLong() && !other.cast().caster().equals(id))
                    .forEach(this::aid);
            effects();
            abilities();
            minions();
            if (game.inEncounter()) {
                turn();
            } else if (open.isEmpty()) {
                downtime();
            }
        }
        if (who.unwilling() || open.filter(own -> !own.aiders().isEmpty()).isPresent()) {
            moves.add(new SetWilling(id, who.unwilling()));
        }
    }

    private void reactions(Reaction reaction) {
        if (reaction.awaited().contains(id)) {
            moves.add(
                    switch (reaction.kind()) {
                        case AID -> new RaiseLimit(id);
                        case CHANT -> new JoinChant(id);
                        case COUNTER -> Counterspell.suggested(game, id);
                    });
            moves.add(new Pass(id));
        } else if (reaction.awaited().isEmpty() && reaction.caster().equals(id)) {
            moves.add(new ReleaseSpell(id));
        }
    }

    private void inTheCircle(Ceremony ceremony) {
        boolean primary = ceremony.rite().primary().equals(id);
        Ceremony.Phase phase = ceremony.phase();
        if (primary) {
            moves.add(phase == Ceremony.Phase.DAYS ? new SpendDay(id) : new PrimaryCheck(id));
        } else if (phase == Ceremony.Phase.SECONDARY && ceremony.free().contains(id)) {
            moves.add(SecondaryCheck.suggested(game, id));
        }
        if (!primary && Costs.price(game) > 0 && who.money() > 0) {
            moves.add(Pledge.suggested(game, id));
        }
        if (phase == Ceremony.Phase.DAYS) {
            moves.add(new MissDay(id));
        }
    }

    /** One choice for each spell at hand, and with spell points one more that leaves the greatest of them open. */
    private void spells(Predicate<Way> listed) {
        List<Way> ways = Copy.where(Ways.of(game, who), listed);
        List<CastSpell> casts = Copy.each(
                new LinkedHashSet<>(Copy.each(ways, Way::id)), spell -> CastSpell.suggested(game, id, spell, false));
        moves.addAll(casts);
        if (game.rules().spellPoints() && casts.stream().noneMatch(CastSpell::open)) {
            ways.stream()
                    .filter(way -> way.price() == Way.Price.POINTS
                            && !way.spell().isLong()
                            && !way.spell().reaction())
                    .sorted(Comparator.comparingInt(way -> -way.rank()))
                    .map(way -> CastSpell.suggested(game, id, way.id(), true))
                    .filter(cast -> cast.isLegal(game))
                    .findFirst()
                    .ifPresent(moves::add);
        }
    }

    private void ownSpell(OpenSpell open) {
        moves.add(CompleteSpell.suggested(game, id));
        moves.add(new HoldSpell(id, Math.min(open.lacks(), Feeding.most(game, who, open)), Map.of()));
        channels(null).forEach(moves::add);
        moves.add(new AbandonSpell(id));
        if (who.has(Feat.EFFORTLESS_CHANNEL)) {
            Ways.of(game, who).stream()
                    .map(Way::id)
                    .distinct()
                    .forEach(spell -> ifLegal(CastSpell.suggested(game, id, spell, false)));
        }
    }

    private void aid(OpenSpell open) {
        String caster = open.cast().caster();
        ifLegal(new AidSpell(id, caster, Feeding.most(game, who, open), Map.of()));
        channels(caster).forEach(this::ifLegal);
    }

    private List<Move> channels(@Nullable String caster) {
        List<Move> channels = new ArrayList<>();
        if (Abilities.isOf(game, who, CasterClass.WIZARD)) {
            channels.add(new ChannelBond(id, caster, 0, Map.of()));
            ObjectChannel.usable(who).stream()
                    .filter(item -> who.has(Feat.OBJECT_CHANNEL))
                    .findFirst()
                    .ifPresent(item -> channels.add(
                            new ObjectChannel(id, caster, item.name(), ObjectChannel.LEAST_CHARGES, 0, Map.of())));
        }
        if (Abilities.isOf(game, who, CasterClass.CLERIC) && who.has(Feat.CHANT)) {
            channels.add(new Chant(id, caster, 0, Map.of()));
        }
        return channels;
    }

    private void effects() {
        Stream.<IntFunction<EffectMove>>of(
                        effect -> new Sustain(id, effect),
                        effect -> new Dismiss(id, effect),
                        effect -> new Disbelieve(id, effect, null),
                        effect -> new IdentifyMagic(id, effect),
                        effect -> Strike.suggested(game, id, effect))
                .forEach(move -> EffectMove.first(game, move).ifPresent(this::ifLegal));
        ifLegal(new RecallKnowledge(id));
    }

    private void abilities() {
        if (game.scene().poiseOf(id).shape() == null) {
            Spellshape.known(who).stream().findFirst().ifPresent(feat -> ifLegal(new Spellshape(id, feat)));
        }
        RecycleEnergy recycle = new RecycleEnergy(id);
        if (recycle.points(game) > 0) {
            ifLegal(recycle);
        }
        if (Reserves.find(game, who, Reserves.SITE)
                .filter(site -> site.current() > 0)
                .isPresent()) {
            moves.add(new VisitSite(id, game.scene().whereaboutsOf(id).offSite()));
        }
        if (isShortOfPoints()) {
            ifLegal(new SorcererAbility.BloodlineRelease(id));
            ifLegal(new ClericAbility.HolyDeed(id, ClericAbility.spare(game, who, who.highestRank())));
        }
    }

    private void minions() {
        for (String minion : game.scene().minionsOf(id)) {
            ifLegal(new CommandMinion(id, minion));
            CreatureCasts.suggested(game, id, game.member(minion)).ifPresent(this::ifLegal);
            ifLegal(new LeaveMinion(id, minion, Minions.role(game, minion).left()));
        }
    }

    private void turn() {
        ifLegal(new SorcererAbility.HeatedBlood(id));
        ifLegal(new ReadyChant(id));

        moves.addAll(List.of(new TakeAction(id, 1, false, false), new EndTurn(id)));
    }

    private void downtime() {
        who.rituals().stream()
                .filter(game.library().rituals()::containsKey)
                .forEach(ritual -> moves.add(BeginRitual.suggested(game, ritual, id)));
        if (!who.spent().prepared() && !who.casting().isEmpty()) {
            moves.add(new PrepareSpells(id, Map.of(), List.of()));
        }
        ifLegal(new Refocus(id));
        SwapSpell.suggested(game, who).ifPresent(moves::add);
        if (isShortOfPoints()) {
            ifLegal(ClericAbility.Pray.suggested(game, who));
            ifLegal(new RitualOfInvocation(id, Proficiency.TRAINED));
        }
        ifLegal(new ClericAbility.LeadService(id, ClericAbility.LEAST_FAITHFUL, "the faithful", false));
        moves.add(new Rest(id));
    }

    private boolean isShortOfPoints() {
        return Reserves.of(game, who).stream()
                .anyMatch(reserve ->
                        reserve.current() < reserve.max() && !reserve.id().equals(Reserves.SITE));
    }

    private void ifLegal(Move move) {
        if (move.isLegal(game)) {
            moves.add(move);
        }
    }
}
