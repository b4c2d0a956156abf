package dev.ritualist.systems.shadowdark;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Drawer;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Manual;
import dev.ritualist.rules.Policy;
import dev.ritualist.rules.Setting;
import dev.ritualist.rules.Settings;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.rules.Waiting;
import dev.ritualist.rules.world.Overrides;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.rules.world.WorldEvent;
import dev.ritualist.systems.shadowdark.cast.CastEvent;
import dev.ritualist.systems.shadowdark.cast.CastSpell;
import dev.ritualist.systems.shadowdark.cast.Distract;
import dev.ritualist.systems.shadowdark.cast.DoubleEffect;
import dev.ritualist.systems.shadowdark.cast.DropFocus;
import dev.ritualist.systems.shadowdark.cast.EndSpell;
import dev.ritualist.systems.shadowdark.cast.FocusCheck;
import dev.ritualist.systems.shadowdark.cast.RollSave;
import dev.ritualist.systems.shadowdark.cast.Wounds;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.gm.AddSpell;
import dev.ritualist.systems.shadowdark.gm.GmEvent;
import dev.ritualist.systems.shadowdark.gm.ReplaceMishaps;
import dev.ritualist.systems.shadowdark.gm.RuleOnCheck;
import dev.ritualist.systems.shadowdark.gm.SetSpell;
import dev.ritualist.systems.shadowdark.penance.JudgePenance;
import dev.ritualist.systems.shadowdark.penance.OfferPenance;
import dev.ritualist.systems.shadowdark.penance.PenanceEvent;
import dev.ritualist.systems.shadowdark.penance.SetPenance;
import dev.ritualist.systems.shadowdark.sheet.CrawlerSheet;
import dev.ritualist.systems.shadowdark.sheet.ReadyMade;
import dev.ritualist.systems.shadowdark.sheet.SheetWritten;
import dev.ritualist.systems.shadowdark.turn.EndRounds;
import dev.ritualist.systems.shadowdark.turn.NextRound;
import dev.ritualist.systems.shadowdark.turn.Pass;
import dev.ritualist.systems.shadowdark.turn.Rest;
import dev.ritualist.systems.shadowdark.turn.TurnEvent;
import java.util.List;
import java.util.Map;

/** The spellcasting of Shadowdark RPG. */
public final class Shadowdark implements GameSystem<Game> {
    private static final Setting SAVES = Setting.toggle(
            "savesAgainstCastingRoll",
            "Saves are against the casting roll",
            "When this is off, a save uses the spell's own DC, or the GM's.",
            true);
    private static final Manual<Game> MANUAL =
            new Manual<>("shadowdark", "Shadowdark", List.of(SAVES), Glossary.RULES, Bot.ORDERS, ReadyMade.PARTY);
    private static final List<Class<?>> COMMANDS = List.of(
            CastSpell.class,
            FocusCheck.class,
            DropFocus.class,
            DoubleEffect.class,
            RollSave.class,
            Distract.class,
            EndSpell.class,
            Pass.class,
            NextRound.class,
            EndRounds.class,
            Rest.class,
            SetPenance.class,
            OfferPenance.class,
            JudgePenance.class,
            RuleOnCheck.class,
            SetSpell.class,
            AddSpell.class,
            ReplaceMishaps.class);
    private static final Vocabulary VOCABULARY = new Vocabulary(
            Game.class,
            CrawlerSheet.class,
            Overrides.commandsAfter(COMMANDS),
            List.of(
                    SheetWritten.class,
                    CastEvent.class,
                    Wounds.Wounded.class,
                    Wounds.Healed.class,
                    TurnEvent.class,
                    PenanceEvent.class,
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
        return game.under(settings.isOn(SAVES));
    }

    @Override
    public Map<String, String> characters(Game game) {
        return Roster.names(game);
    }

    @Override
    public List<Command<Game>> moves(Game game, String character) {
        return Menu.of(game, game.member(character));
    }

    @Override
    public List<Command<Game>> gmMoves(Game game) {
        return Menu.ofGm(game);
    }

    @Override
    public List<Drawer<Game>> tools(Game game) {
        return List.of(new Drawer<>(game, () -> Menu.tools(game)));
    }

    @Override
    public Map<String, Object> view(Game game, Sight sight) {
        return Parts.of(game, sight);
    }

    @Override
    public Waiting<Game> waiting(Game game) {
        return Menu.waiting(game);
    }

    @Override
    public Policy bot() {
        return new Bot();
    }

    @Override
    public Command<Game> opening(Game game) {
        return new NextRound();
    }
}
