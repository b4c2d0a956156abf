package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.check.Tradition;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The magic and the fighting that are going on.
 *
 * @param open each caster's open spell or long cast
 * @param extras the creatures that are not characters
 * @param resisted saves made against incapacitation spells in the last hour
 * @param mystery the last cast that nobody has identified
 */
public record Scene(
        @Nullable Encounter encounter,
        List<Effect> effects,
        Map<String, OpenSpell> open,
        Map<String, Poise> poise,
        Map<String, Extra> extras,
        @Nullable Reaction reaction,
        List<Question> questions,
        List<Resisted> resisted,
        @Nullable Mystery mystery,
        Map<String, Whereabouts> whereabouts) {
    public static final Scene EMPTY =
            new Scene(null, List.of(), Map.of(), Map.of(), Map.of(), null, List.of(), List.of(), null, Map.of());

    public record Resisted(String target, String caster, String spell, long at) {}

    public record Mystery(String caster, String spell, int rank, Tradition tradition, List<String> tried) {}

    public Optional<Effect> effect(@Nullable Integer id) {
        return id == null ? Optional.empty() : Copy.first(effects, effect -> effect.id() == id);
    }

    /** Throws {@link Refused} if there is none. */
    public Effect existing(int id) {
        return Require.found(effect(id), "not-found", () -> "There is no effect " + id + ".");
    }

    public List<Effect> effectsOn(String id) {
        return Copy.where(effects, effect -> effect.targets().contains(id));
    }

    public Stream<Effect> effectsBy(String id) {
        return effects.stream().filter(effect -> id.equals(effect.magic().caster()));
    }

    public Optional<OpenSpell> openBy(String id) {
        return Optional.ofNullable(open.get(id));
    }

    public Poise poiseOf(String id) {
        return poise.getOrDefault(id, Poise.NONE);
    }

    public Optional<String> masterOf(String id) {
        return Optional.ofNullable(extras.get(id)).map(Extra::master);
    }

    public List<String> minionsOf(String id) {
        return Copy.where(extras.keySet(), extra -> masterOf(extra).equals(Optional.of(id)));
    }

    public List<String> summonedBy(int effect) {
        return extras.entrySet().stream()
                .filter(extra -> Objects.equals(extra.getValue().summons(), effect))
                .map(Map.Entry::getKey)
                .toList();
    }

    public Whereabouts whereaboutsOf(String id) {
        return whereabouts.getOrDefault(id, Whereabouts.USUAL);
    }

    /** On whose turn a creature acts: a minion's master's, or else its own. */
    public String turnTaker(String id) {
        return masterOf(id).orElse(id);
    }

    public boolean isTurnOf(String id) {
        return encounter != null && id.equals(encounter.turn());
    }

    Scene withEncounter(@Nullable Encounter encounter) {
        return new Scene(encounter, effects, open, poise, extras, reaction, questions, resisted, mystery, whereabouts);
    }

    Scene withEffects(List<Effect> effects) {
        return new Scene(encounter, effects, open, poise, extras, reaction, questions, resisted, mystery, whereabouts);
    }

    Scene withOpen(Map<String, OpenSpell> open) {
        return new Scene(encounter, effects, open, poise, extras, reaction, questions, resisted, mystery, whereabouts);
    }

    Scene withPoise(Map<String, Poise> poise) {
        return new Scene(encounter, effects, open, poise, extras, reaction, questions, resisted, mystery, whereabouts);
    }

    Scene withExtras(Map<String, Extra> extras) {
        return new Scene(encounter, effects, open, poise, extras, reaction, questions, resisted, mystery, whereabouts);
    }

    Scene withReaction(@Nullable Reaction reaction) {
        return new Scene(encounter, effects, open, poise, extras, reaction, questions, resisted, mystery, whereabouts);
    }

    Scene withQuestions(List<Question> questions) {
        return new Scene(encounter, effects, open, poise, extras, reaction, questions, resisted, mystery, whereabouts);
    }

    Scene withResisted(List<Resisted> resisted) {
        return new Scene(encounter, effects, open, poise, extras, reaction, questions, resisted, mystery, whereabouts);
    }

    Scene withMystery(@Nullable Mystery mystery) {
        return new Scene(encounter, effects, open, poise, extras, reaction, questions, resisted, mystery, whereabouts);
    }

    Scene withWhereabouts(Map<String, Whereabouts> whereabouts) {
        return new Scene(encounter, effects, open, poise, extras, reaction, questions, resisted, mystery, whereabouts);
    }

    Scene without(String id) {
        return withEncounter(encounter == null ? null : encounter.withOrder(Copy.without(encounter.order(), id)))
                .withEffects(effects.stream()
                        .map(effect -> effect.on(Copy.without(effect.targets(), id)))
                        .toList())
                .withOpen(Copy.without(open, id))
                .withPoise(Copy.without(poise, id))
                .withWhereabouts(Copy.without(whereabouts, id))
                .withExtras(Copy.without(extras, id))
                .withQuestions(questions.stream()
                        .filter(asked -> !asked.character().equals(id))
                        .toList());
    }
}
