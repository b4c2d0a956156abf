package dev.ritualist.systems.starwords;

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
import dev.ritualist.systems.starwords.bargain.Answer;
import dev.ritualist.systems.starwords.bargain.BargainEvent;
import dev.ritualist.systems.starwords.bargain.OfferBargain;
import dev.ritualist.systems.starwords.cast.AbandonSpell;
import dev.ritualist.systems.starwords.cast.CastEvent;
import dev.ritualist.systems.starwords.cast.CastSpell;
import dev.ritualist.systems.starwords.cast.Interrupt;
import dev.ritualist.systems.starwords.cast.RuleOnCast;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.roller.PickSource;
import dev.ritualist.systems.starwords.roller.RollSigns;
import dev.ritualist.systems.starwords.roller.RollSpell;
import dev.ritualist.systems.starwords.roller.RollerEvent;
import dev.ritualist.systems.starwords.sheet.AdventurerSheet;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.sheet.ReadyMade;
import dev.ritualist.systems.starwords.sheet.SheetEvent;
import dev.ritualist.systems.starwords.time.Advance;
import dev.ritualist.systems.starwords.time.ChangePlay;
import dev.ritualist.systems.starwords.time.EndSpell;
import dev.ritualist.systems.starwords.time.Pass;
import dev.ritualist.systems.starwords.time.TimeEvent;
import dev.ritualist.systems.starwords.words.ReplaceWords;
import java.util.List;
import java.util.Map;

/** Spells rolled from two words, after Turret Room's Pirates and Knights. */
public final class StarWords implements GameSystem<Game> {
    private static final Setting SPENT = Setting.toggle(
            "scrollSpentOnSuccess",
            "A success uses up the scroll",
            "The spell goes with it, so that each is cast only once.",
            false);
    private static final Manual<Game> MANUAL =
            new Manual<>("starwords", "Star words", List.of(SPENT), Glossary.RULES, Bot.ORDERS, ReadyMade.PARTY);
    private static final List<Class<?>> COMMANDS = List.of(
            RollSpell.class,
            PickSource.class,
            RollSigns.class,
            CastSpell.class,
            AbandonSpell.class,
            Interrupt.class,
            RuleOnCast.class,
            OfferBargain.class,
            Answer.class,
            Advance.class,
            ChangePlay.class,
            Pass.class,
            EndSpell.class,
            ReplaceWords.class);
    private static final Vocabulary VOCABULARY = new Vocabulary(
            Game.class,
            AdventurerSheet.class,
            Overrides.commandsAfter(COMMANDS),
            List.of(
                    SheetEvent.class,
                    RollerEvent.class,
                    CastEvent.class,
                    BargainEvent.class,
                    TimeEvent.class,
                    ReplaceWords.WordsReplaced.class,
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
        return game.under(settings.isOn(SPENT));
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
        return new ChangePlay(Measure.BOUT);
    }
}
