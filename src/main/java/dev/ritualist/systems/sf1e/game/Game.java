package dev.ritualist.systems.sf1e.game;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.LastingEffect;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Settings;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Lexicon;
import dev.ritualist.rules.world.World;
import dev.ritualist.systems.sf1e.gm.Interventions;
import dev.ritualist.systems.sf1e.magic.Magic;
import dev.ritualist.systems.sf1e.magic.SpellLibrary;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Vitals;
import dev.ritualist.systems.sf1e.party.Wording;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.round.Misses;
import dev.ritualist.systems.sf1e.time.TimeEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The state of a Starfinder table.
 *
 * @param clock game time in seconds; during a ritual, the start of its round
 * @param latest the ritual under way, or the last to have ended
 * @param plans what each character has agreed to do in the next downtime
 */
public record Game(
        long clock,
        List<HouseRule> houseRules,
        Map<String, Ritualist> party,
        Library library,
        List<LastingEffect> effects,
        @Nullable Casting latest,
        @OrEmpty Map<String, Pursuit> plans)
        implements World<Game> {

    public static final Game START =
            new Game(0, HouseRule.inForce(Settings.INITIAL), Map.of(), Library.PUBLISHED, List.of(), null, Map.of());

    public boolean plays(HouseRule rule) {
        return houseRules.contains(rule);
    }

    public Ritualist character(String id) {
        return requireNonNull(party.get(id), id);
    }

    public boolean isCasting() {
        return latest != null && latest.ledger().end() == null;
    }

    public boolean isIn(Phase phase) {
        return isCasting() && round().phase() == phase;
    }

    public Casting casting() {
        return requireNonNull(latest);
    }

    public Round round() {
        return casting().round();
    }

    public Ritualist leader() {
        return character(casting().leader());
    }

    /** Whether any character holds this ritual's script or has learned it. Until then, players hear nothing of it. */
    public boolean partyKnows(String ritual) {
        return party.values().stream().anyMatch(who -> who.knowledge(ritual).highest() > 0);
    }

    public boolean waives(String ritual, Waiver requirement) {
        return library.waived(ritual).contains(requirement);
    }

    /** Whether a requirement is waived for the ritual under way. */
    public boolean waives(Waiver requirement) {
        return waives(casting().rite().id(), requirement);
    }

    @Override
    public Game at(long clock) {
        return new Game(clock, houseRules, party, library, effects, latest, plans);
    }

    public Game under(Settings settings) {
        return new Game(clock, HouseRule.inForce(settings), party, library, effects, latest, plans);
    }

    public Game withParty(Map<String, Ritualist> party) {
        return new Game(clock, houseRules, party, library, effects, latest, plans);
    }

    public Game withLibrary(Library library) {
        return new Game(clock, houseRules, party, library, effects, latest, plans);
    }

    @Override
    public Game withEffects(List<LastingEffect> effects) {
        return new Game(clock, houseRules, party, library, effects, latest, plans);
    }

    public Game withCasting(@Nullable Casting casting) {
        return new Game(clock, houseRules, party, library, effects, casting, plans);
    }

    /** All but the clock and the ritual, and so what most moves leave as it was. */
    public Game backdrop() {
        return withCasting(null).at(0);
    }

    public Game withPlans(Map<String, Pursuit> plans) {
        return new Game(clock, houseRules, party, library, effects, latest, plans);
    }

    public SpellLibrary spells() {
        return library.spells();
    }

    public Game changingMagic(String id, UnaryOperator<Magic> change) {
        return changing(id, who -> who.changingMagic(change));
    }

    public Game withRound(Round round) {
        return withCasting(casting().withRound(round));
    }

    public Game withVitals(String id, Vitals vitals) {
        return changing(id, character -> character.withVitals(vitals));
    }

    public Game changing(String id, UnaryOperator<Ritualist> change) {
        return withParty(Copy.with(party, id, change.apply(character(id))));
    }

    public Game recording(UnaryOperator<Ledger> entry) {
        return withCasting(casting().withLedger(entry.apply(casting().ledger())));
    }

    /** Harm from any source counts as this round's. */
    public Game wounded(Wound wound) {
        Game next = withVitals(wound.victim(), wound.after());
        return isCasting() && wound.harm().hurts() ? next.withRound(round().harming(wound.victim())) : next;
    }

    @Override
    public Lexicon lexicon() {
        return Wording.of(party.values());
    }

    @Override
    public Game withConditions(String id, List<Condition> conditions) {
        return withVitals(id, character(id).vitals().withConditions(conditions));
    }

    @Override
    public Game withModifiers(String id, List<Bonus> modifiers) {
        return changing(id, who -> who.withModifiers(modifiers));
    }

    @Override
    public Game without(String id) {
        Game next = isCasting() ? withCasting(casting().leftBy(id, clock)) : this;
        return next.withParty(Copy.without(party, id)).withPlans(Copy.without(plans, id));
    }

    @Override
    public void damage(Play<Game> play, String id, int amount, @Nullable String type) {
        Interventions.damage(play, id, amount, type);
    }

    @Override
    public void heal(Play<Game> play, String id, int amount, String pool) {
        Interventions.heal(play, id, amount, pool);
    }

    @Override
    public void afflict(Play<Game> play, String id, Condition condition) {
        Interventions.afflict(play, id, condition);
    }

    @Override
    public void lapse(Play<Game> play) {
        party.forEach((id, who) -> who.practice().forEach((ritual, until) -> {
            if (Expiry.reached(until, clock)) {
                play.happen(new TimeEvent.PracticeLapsed(id, ritual));
            }
        }));
    }

    @Override
    public void settle(Play<Game> play) {
        Misses.settle(play);
    }

    @Override
    public Optional<Refusal> stillNeeds(String id) {
        return isCasting() ? Interventions.neededInRitual(this, id) : Optional.empty();
    }
}
