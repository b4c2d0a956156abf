package dev.ritualist.systems.sf1e;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Offering;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.party.RestKind;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.round.DeclareSkill;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.JoinRitual;
import dev.ritualist.systems.sf1e.round.LeaveRitual;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.round.MartyrSelf;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.round.SalvageRitual;
import dev.ritualist.systems.sf1e.step.Pledge;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.systems.sf1e.time.Rest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One character's player, who sends commands from their own seat. */
final class Player {
    final Sheets sheet;
    final String id;
    private final AtTheTable at;

    Player(AtTheTable at, Sheets sheet) {
        this.at = at;
        this.sheet = sheet;
        this.id = Words.id(sheet.name);
    }

    String seat() {
        return at.table.seatOf(id);
    }

    Ritualist now() {
        return at.game().character(id);
    }

    /** Stamina and HP, as "20/30". */
    String pools() {
        return now().stamina().current() + "/" + now().hp().current();
    }

    List<String> conditions() {
        return now().conditions().stream().map(Condition::name).toList();
    }

    Optional<Choice> offered(Class<? extends Action> action) {
        return at.table.glance(seat()).choice(id, action);
    }

    String stakes(Class<? extends Action> action) {
        return offered(action).orElseThrow().stakes();
    }

    void sends(Action action, int... d20s) {
        at.send(seat(), action, d20s);
    }

    void preparesTheArea(int d20) {
        sends(new StepCommand.PrepareTheArea(id, null), d20);
    }

    void gathersPower(int... d20) {
        sends(new StepCommand.GatherPower(id), d20);
    }

    void invokes(int d20) {
        sends(new StepCommand.InvokeEntity(id), d20);
    }

    void shapesPower(int d20) {
        sends(new StepCommand.ShapePower(id), d20);
    }

    void releasesPower(int d20) {
        sends(new StepCommand.ReleasePower(id), d20);
    }

    void sacrifices(Offering... offerings) {
        sends(new StepCommand.Sacrifice(id, offerings.length == 0 ? null : List.of(offerings)));
    }

    void speaks(String name, int... d20) {
        sends(new StepCommand.SpeakTheName(id, name), d20);
    }

    void pledges(long credits, Offering... offerings) {
        sends(new Pledge(id, credits, List.of(offerings)));
    }

    void harmonizes(int... d20) {
        sends(new Harmonize(id), d20);
    }

    void salvages(int... d20) {
        sends(new SalvageRitual(id), d20);
    }

    void martyrs() {
        sends(new MartyrSelf(id));
    }

    void maintains(int... d20) {
        sends(new MaintainRitual(id), d20);
    }

    void joins() {
        sends(new JoinRitual(id));
    }

    void leaves() {
        sends(new LeaveRitual(id));
    }

    void passes() {
        sends(new Pass(id));
    }

    void declares(String skill) {
        sends(new DeclareSkill(id, skill));
    }

    void rests(RestKind kind) {
        sends(new Rest(id, kind));
    }

    void begins(int level, Player... assistants) {
        sends(BeginRitual.of(
                AtTheTable.WARD,
                level,
                id,
                Stream.of(assistants).map(player -> player.id).toList()));
    }
}
