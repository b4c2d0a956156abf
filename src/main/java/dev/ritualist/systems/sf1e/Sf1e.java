package dev.ritualist.systems.sf1e;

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
import dev.ritualist.rules.world.Overrides;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.rules.world.WorldEvent;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.bot.Bot;
import dev.ritualist.systems.sf1e.bot.Foresight;
import dev.ritualist.systems.sf1e.bot.Orders;
import dev.ritualist.systems.sf1e.bot.Strategist;
import dev.ritualist.systems.sf1e.downtime.BeginDowntime;
import dev.ritualist.systems.sf1e.downtime.DowntimeEvent;
import dev.ritualist.systems.sf1e.downtime.LearnRitual;
import dev.ritualist.systems.sf1e.downtime.PracticeRitual;
import dev.ritualist.systems.sf1e.downtime.ScribeSpell;
import dev.ritualist.systems.sf1e.downtime.TeachRitual;
import dev.ritualist.systems.sf1e.downtime.WithdrawPlan;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.HouseRule;
import dev.ritualist.systems.sf1e.gm.GmEvent;
import dev.ritualist.systems.sf1e.gm.Tools;
import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.round.ActionEvent;
import dev.ritualist.systems.sf1e.round.CloseRound;
import dev.ritualist.systems.sf1e.round.DeclareSkill;
import dev.ritualist.systems.sf1e.round.HarmEvent;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.JoinRitual;
import dev.ritualist.systems.sf1e.round.LeaveRitual;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.round.MartyrSelf;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.round.RoundEvent;
import dev.ritualist.systems.sf1e.round.SalvageRitual;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet;
import dev.ritualist.systems.sf1e.sheet.ReadyMade;
import dev.ritualist.systems.sf1e.sheet.SheetWritten;
import dev.ritualist.systems.sf1e.spell.AddToSpellbook;
import dev.ritualist.systems.sf1e.spell.CastSpell;
import dev.ritualist.systems.sf1e.spell.PrepareSpells;
import dev.ritualist.systems.sf1e.spell.SpellEvent;
import dev.ritualist.systems.sf1e.step.AcceptStep;
import dev.ritualist.systems.sf1e.step.Pledge;
import dev.ritualist.systems.sf1e.step.RejectStep;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.systems.sf1e.step.StepEvent;
import dev.ritualist.systems.sf1e.step.WithdrawPledge;
import dev.ritualist.systems.sf1e.time.Rest;
import dev.ritualist.systems.sf1e.time.TimeEvent;
import dev.ritualist.systems.sf1e.view.Outlook;
import dev.ritualist.systems.sf1e.view.Parts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Starfinder's first edition: the rituals and spellcasting variants of Galactic Magic. */
public final class Sf1e implements GameSystem<Game> {
    private static final Manual<Game> MANUAL = new Manual<>(
            "sf1e",
            "Starfinder 1e",
            Copy.with(Stream.of(HouseRule.values()).map(HouseRule::setting).toList(), Sheet.GM_GIVES_RITUALS),
            Glossary.RULES,
            Orders.ALL,
            ReadyMade.PARTY);

    private static final List<Class<?>> MOVES = List.of(
            BeginRitual.class,
            StepCommand.class,
            Harmonize.class,
            SalvageRitual.class,
            MartyrSelf.class,
            MaintainRitual.class,
            JoinRitual.class,
            LeaveRitual.class,
            DeclareSkill.class,
            Pass.class,
            Pledge.class,
            WithdrawPledge.class,
            AbandonRitual.class,
            CloseRound.class,
            AcceptStep.class,
            RejectStep.class,
            PracticeRitual.class,
            LearnRitual.class,
            TeachRitual.class,
            ScribeSpell.class,
            BeginDowntime.class,
            WithdrawPlan.class,
            CastSpell.class,
            PrepareSpells.class,
            AddToSpellbook.class,
            Rest.class);

    private static final Vocabulary VOCABULARY = new Vocabulary(
            Game.class,
            CharacterSheet.class,
            Stream.of(MOVES, Tools.COMMANDS, Overrides.COMMANDS)
                    .flatMap(List::stream)
                    .toList(),
            List.of(
                    SheetWritten.class,
                    RoundEvent.class,
                    ActionEvent.class,
                    StepEvent.class,
                    HarmEvent.class,
                    TimeEvent.class,
                    DowntimeEvent.class,
                    SpellEvent.class,
                    GmEvent.class,
                    WorldEvent.class));

    @Override
    public Manual<Game> manual() {
        return MANUAL;
    }

    @Override
    public Vocabulary vocabulary() {
        return VOCABULARY;
    }

    @Override
    public Game start() {
        return Game.START;
    }

    @Override
    public Game configure(Game game, Settings settings) {
        return game.under(settings);
    }

    @Override
    public Map<String, String> characters(Game game) {
        return Roster.names(game);
    }

    @Override
    public List<Command<Game>> moves(Game game, String character) {
        return Menu.of(game, character);
    }

    @Override
    public List<Command<Game>> gmMoves(Game game) {
        return Menu.ofGm(game);
    }

    @Override
    public List<Drawer<Game>> tools(Game game) {
        return Tools.of(game);
    }

    @Override
    public Map<String, Object> view(Game game, Sight sight) {
        return Panel.parts(panels(game), sight);
    }

    @Override
    public List<Panel> panels(Game game) {
        return Parts.of(game);
    }

    @Override
    public Predicate<String> sameMoves(Game before, Game after) {
        return Menu.untouched(before, after);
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
        return Optional.of(new Strategist(temperament));
    }

    @Override
    public Optional<Forecaster<Game>> forecaster() {
        return Optional.of(new Foresight());
    }

    @Override
    public List<Command<Game>> sample(Game game) {
        return Sample.setUp(game);
    }

    /** Commune opens on a skill check that the whole ritual hangs on, and its invocation can call for a martyr. */
    @Override
    public Command<Game> opening(Game game) {
        return BeginRitual.suggested(
                game,
                game.library().find("commune").orElseThrow(),
                game.party().values().iterator().next());
    }
}
