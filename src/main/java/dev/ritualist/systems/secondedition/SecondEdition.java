package dev.ritualist.systems.secondedition;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Drawer;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Manual;
import dev.ritualist.rules.Panel;
import dev.ritualist.rules.Policy;
import dev.ritualist.rules.Settings;
import dev.ritualist.rules.Sheet;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.rules.Waiting;
import dev.ritualist.rules.forecast.Forecaster;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.rules.world.WorldEvent;
import dev.ritualist.systems.secondedition.bot.Bot;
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
import dev.ritualist.systems.secondedition.effect.Disbelieve;
import dev.ritualist.systems.secondedition.effect.Dismiss;
import dev.ritualist.systems.secondedition.effect.IdentifyMagic;
import dev.ritualist.systems.secondedition.effect.RecallKnowledge;
import dev.ritualist.systems.secondedition.effect.Sustain;
import dev.ritualist.systems.secondedition.effect.TripTrigger;
import dev.ritualist.systems.secondedition.encounter.CommandMinion;
import dev.ritualist.systems.secondedition.encounter.CreatureCasts;
import dev.ritualist.systems.secondedition.encounter.EndEncounter;
import dev.ritualist.systems.secondedition.encounter.EndTurn;
import dev.ritualist.systems.secondedition.encounter.LeaveMinion;
import dev.ritualist.systems.secondedition.encounter.StartEncounter;
import dev.ritualist.systems.secondedition.encounter.TakeAction;
import dev.ritualist.systems.secondedition.forecast.Foresight;
import dev.ritualist.systems.secondedition.forecast.Strategist;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.HouseRules;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Library;
import dev.ritualist.systems.secondedition.game.News;
import dev.ritualist.systems.secondedition.gm.Answer;
import dev.ritualist.systems.secondedition.gm.Tools;
import dev.ritualist.systems.secondedition.points.ClericAbility;
import dev.ritualist.systems.secondedition.points.Feeding;
import dev.ritualist.systems.secondedition.points.JoinChant;
import dev.ritualist.systems.secondedition.points.RaiseLimit;
import dev.ritualist.systems.secondedition.points.ReadyChant;
import dev.ritualist.systems.secondedition.points.RecycleEnergy;
import dev.ritualist.systems.secondedition.points.RitualOfInvocation;
import dev.ritualist.systems.secondedition.points.SorcererAbility;
import dev.ritualist.systems.secondedition.points.VisitSite;
import dev.ritualist.systems.secondedition.reaction.Pass;
import dev.ritualist.systems.secondedition.reaction.ReleaseSpell;
import dev.ritualist.systems.secondedition.ritual.BeginRitual;
import dev.ritualist.systems.secondedition.ritual.MissDay;
import dev.ritualist.systems.secondedition.ritual.Pledge;
import dev.ritualist.systems.secondedition.ritual.PrimaryCheck;
import dev.ritualist.systems.secondedition.ritual.RitualRuling;
import dev.ritualist.systems.secondedition.ritual.SecondaryCheck;
import dev.ritualist.systems.secondedition.ritual.SpendDay;
import dev.ritualist.systems.secondedition.sheet.CharacterSheet;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.view.Outlook;
import dev.ritualist.systems.secondedition.view.Parts;
import dev.ritualist.systems.secondedition.view.Shelf;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starfinder's and Pathfinder's second editions, which share their rules of magic. */
public final class SecondEdition implements GameSystem<Game> {
    private static final List<Class<?>> MOVES = List.of(
            CastSpell.class,
            CompleteSpell.class,
            AbandonSpell.class,
            PrepareSpells.class,
            SwapSpell.class,
            Strike.class,
            Rest.class,
            Refocus.class,
            Spellshape.class,
            SetWilling.class,
            Counterspell.class,
            Sustain.class,
            Dismiss.class,
            Disbelieve.class,
            IdentifyMagic.class,
            RecallKnowledge.class,
            TripTrigger.class,
            StartEncounter.class,
            EndEncounter.class,
            EndTurn.class,
            TakeAction.class,
            CommandMinion.class,
            LeaveMinion.class,
            CreatureCasts.class,
            Pass.class,
            ReleaseSpell.class,
            Feeding.class,
            ReadyChant.class,
            JoinChant.class,
            RaiseLimit.class,
            ClericAbility.class,
            SorcererAbility.class,
            RecycleEnergy.class,
            RitualOfInvocation.class,
            VisitSite.class,
            BeginRitual.class,
            SpendDay.class,
            MissDay.class,
            SecondaryCheck.class,
            PrimaryCheck.class,
            Pledge.class,
            RitualRuling.class,
            Answer.class);
    private static final Vocabulary VOCABULARY = new Vocabulary(
            Game.class,
            CharacterSheet.class,
            Stream.concat(MOVES.stream(), Tools.COMMANDS.stream()).toList(),
            List.of(Ledger.class, News.class, WorldEvent.class));

    private final Edition edition;
    private final Function<String, Starter> reader;
    private final Shelf shelf;
    private @Nullable Loaded loaded;

    private record Loaded(Game start, Manual<Game> manual) {}

    /** {@code reader} binds a JSON file under {@code content/}. It is not called until the game is first wanted. */
    public SecondEdition(Edition edition, Function<String, Starter> reader) {
        this.edition = edition;
        this.reader = reader;
        shelf = new Shelf(edition);
    }

    @Override
    public String id() {
        return edition.id();
    }

    @Override
    public Manual<Game> manual() {
        return loaded().manual;
    }

    @Override
    public Vocabulary vocabulary() {
        return VOCABULARY;
    }

    @Override
    public Game start() {
        return loaded().start;
    }

    @Override
    public Game configure(Game game, Settings settings) {
        return game.under(HouseRules.of(settings));
    }

    @Override
    public Map<String, String> characters(Game game) {
        Map<String, String> names = new LinkedHashMap<>(Roster.names(game));
        names.keySet().removeAll(game.scene().extras().keySet());
        return names;
    }

    @Override
    public List<Command<Game>> moves(Game game, String character) {
        return Menu.of(game, character);
    }

    @Override
    public List<Command<Game>> gmMoves(Game game) {
        return GmMenu.of(game);
    }

    @Override
    public List<Drawer<Game>> tools(Game game) {
        return List.of(new Drawer<>(game.unspent(), () -> Tools.of(game)));
    }

    @Override
    public Map<String, Object> view(Game game, Sight sight) {
        return Panel.parts(panels(game), sight);
    }

    @Override
    public List<Panel> panels(Game game) {
        return Parts.of(game, shelf, start().library());
    }

    /** Nobody's moves depend on what is spent in another's turn. */
    @Override
    public Predicate<String> sameMoves(Game before, Game after) {
        if (!before.unspent().equals(after.unspent())) {
            return anyone -> false;
        }
        Set<String> spenders = after.party().values().stream()
                .filter(who -> !who.spent().equals(before.member(who.id()).spent()))
                .map(who -> after.scene().turnTaker(who.id()))
                .collect(Collectors.toSet());
        return character -> !spenders.contains(character);
    }

    @Override
    public Waiting<Game> waiting(Game game) {
        return Outlook.waiting(game);
    }

    @Override
    public Policy bot() {
        return new Bot();
    }

    @Override
    public Optional<Policy> strategist(Temperament temperament) {
        return Optional.of(new Strategist(start(), bot()));
    }

    @Override
    public Optional<Forecaster<Game>> forecaster() {
        return Optional.of(new Foresight());
    }

    /** The first character leads their first ritual, so its deciding roll is theirs. */
    @Override
    public Command<Game> opening(Game game) {
        Creature first = game.characters().get(0);
        return BeginRitual.suggested(game, first.rituals().get(0), first.id());
    }

    private synchronized Loaded loaded() {
        if (loaded == null) {
            Starter shared = reader.apply("orc/spells.json");
            Starter own = reader.apply("orc/" + edition.id() + ".json");
            Library library = Library.EMPTY;
            for (Spell spell : Stream.concat(shared.spells().stream(), own.spells().stream())
                    .toList()) {
                library = library.with(spell);
            }
            for (Ritual ritual : own.rituals()) {
                library = library.with(ritual);
            }
            loaded = new Loaded(
                    Game.start(edition, library),
                    new Manual<>(
                            edition.id(),
                            edition.title(),
                            Copy.with(HouseRules.SETTINGS, Sheet.GM_GIVES_RITUALS),
                            Glossary.RULES,
                            Bot.ORDERS,
                            List.copyOf(own.party())));
        }
        return loaded;
    }
}
