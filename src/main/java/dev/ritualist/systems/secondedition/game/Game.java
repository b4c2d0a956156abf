package dev.ritualist.systems.secondedition.game;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.LastingEffect;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Settings;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Lexicon;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.rules.world.World;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Edition;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of a second edition game.
 *
 * @param before the clock's last reading, so that recovery can count what has passed since
 * @param party everyone whom the rules track: the characters, and the scene's quick targets and minions
 * @param ceremony the ritual under way, or else the last one
 * @param waived by ritual
 */
public record Game(
        Edition edition,
        HouseRules rules,
        Library library,
        long clock,
        long before,
        Map<String, Creature> party,
        Scene scene,
        @Nullable Ceremony ceremony,
        Map<String, List<Waiver>> waived)
        implements World<Game> {

    public static Game start(Edition edition, Library library) {
        return new Game(edition, HouseRules.of(Settings.INITIAL), library, 0, 0, Map.of(), Scene.EMPTY, null, Map.of());
    }

    /** Throws {@link Refused} if there is nobody of that id. */
    @Override
    public Creature member(String id) {
        Refusal.enforce(Roster.has(this, id));
        return requireNonNull(party.get(id));
    }

    public boolean isCharacter(String id) {
        return party.containsKey(id) && !scene.extras().containsKey(id);
    }

    public List<Creature> characters() {
        return Copy.where(party.values(), who -> isCharacter(who.id()));
    }

    public List<String> characterIds() {
        return Copy.where(party.keySet(), this::isCharacter);
    }

    /** A character, or a character's minion. */
    public boolean isOurs(String id) {
        return isCharacter(scene.turnTaker(id));
    }

    /** The quick targets that are nobody's minion, and can still act. */
    public List<Creature> foes() {
        return Copy.where(
                party.values(),
                who -> !isCharacter(who.id()) && scene.masterOf(who.id()).isEmpty() && !Health.isDown(this, who));
    }

    public boolean inEncounter() {
        return scene.encounter() != null;
    }

    public Optional<Ceremony> underWay() {
        return Optional.ofNullable(ceremony).filter(latest -> latest.circle().ending() == null);
    }

    public boolean partyKnowsRitual(String id) {
        return !Copy.where(party.values(), who -> who.rituals().contains(id)).isEmpty();
    }

    public boolean waives(String ritual, Waiver waiver) {
        return waived.getOrDefault(ritual, List.of()).contains(waiver);
    }

    public Game under(HouseRules rules) {
        return new Game(edition, rules, library, clock, before, party, scene, ceremony, waived);
    }

    public Game with(Library library) {
        return new Game(edition, rules, library, clock, before, party, scene, ceremony, waived);
    }

    public Game with(Creature who) {
        return withParty(Copy.with(party, who.id(), who));
    }

    public Game with(Scene scene) {
        return new Game(edition, rules, library, clock, before, party, scene, ceremony, waived);
    }

    public Game with(Ceremony ceremony) {
        return new Game(edition, rules, library, clock, before, party, scene, ceremony, waived);
    }

    /** As if everyone had all their slots and points. Only their own moves and numbers depend on that. */
    public Game unspent() {
        Map<String, Creature> fresh = new LinkedHashMap<>(party);
        fresh.replaceAll((id, who) -> who.withSpent(who.spent().abilitiesOnly()));
        return withParty(Collections.unmodifiableMap(fresh));
    }

    public Game withWaived(Map<String, List<Waiver>> waived) {
        return new Game(edition, rules, library, clock, before, party, scene, ceremony, waived);
    }

    @Override
    public Game at(long now) {
        return new Game(edition, rules, library, now, clock, party, scene, ceremony, waived);
    }

    /** Every effect here has a rank and can be counteracted, so they are kept in the scene and none is plain. */
    @Override
    public List<LastingEffect> effects() {
        return List.of();
    }

    @Override
    public Game withEffects(List<LastingEffect> effects) {
        return this;
    }

    @Override
    public Lexicon lexicon() {
        return Jargon.LEXICON;
    }

    @Override
    public Game withConditions(String id, List<Condition> conditions) {
        return with(member(id).withConditions(conditions));
    }

    @Override
    public Game withModifiers(String id, List<Bonus> modifiers) {
        return with(member(id).withModifiers(modifiers));
    }

    @Override
    public Game without(String id) {
        return withParty(Copy.without(party, id)).with(scene.without(id));
    }

    @Override
    public void damage(Play<Game> play, String id, int amount, @Nullable String type) {
        Health.damage(play, id, amount, type);
        settle(play);
    }

    @Override
    public void heal(Play<Game> play, String id, int amount, String pool) {
        Health.heal(play, id, amount);
        if (play.game().equals(this)) {
            Deed.UNHURT.tell(play, id);
        }
    }

    @Override
    public void afflict(Play<Game> play, String id, Condition condition) {
        Health.afflict(play, id, condition);
        settle(play);
    }

    @Override
    public void lapse(Play<Game> play) {
        Passing.lapse(play);
    }

    @Override
    public void settle(Play<Game> play) {
        Passing.settle(play);
    }

    @Override
    public Optional<Refusal> stillNeeds(String id) {
        return Refusal.unless(scene.reaction() == null, "busy", () -> "Let the reaction window close first.")
                .or(() -> Refusal.unless(!scene.isTurnOf(id), "busy", () -> "End " + name(id) + "'s turn first."));
    }

    private Game withParty(Map<String, Creature> party) {
        return new Game(edition, rules, library, clock, before, party, scene, ceremony, waived);
    }
}
