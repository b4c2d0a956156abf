package dev.ritualist.systems.secondedition.casting;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Play;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.secondedition.encounter.Minions;
import dev.ritualist.systems.secondedition.game.Aim;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Magic;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.Spent;
import dev.ritualist.systems.secondedition.spell.Affliction;
import dev.ritualist.systems.secondedition.spell.Lasting;
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.spell.WallPath;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a spell leaves behind it. */
final class Aftermath {
    private Aftermath() {}

    /** Begins the spell's duration, if it has one. A recast on the same targets takes the earlier one's place. */
    static void linger(Play<Game> play, Cast cast, Aim aim, List<String> affected) {
        Spell spell = cast.spell();
        Lasting lasting = cast.version().duration();
        Map<Boolean, List<Affliction>> bound = spell.conditions().stream()
                .collect(Collectors.partitioningBy(affliction -> lasting != null && affliction.seconds() == null));
        affected.forEach(target -> afflict(play, cast, target, requireNonNull(bound.get(false))));
        if (spell.has("shaped")) {
            aim.said()
                    .ifPresent(path -> Deed.NOTED.tell(
                            play,
                            null,
                            Words.title(cast.shownName()),
                            "it fills " + Words.count(WallPath.squares(path), "square") + ", running " + path));
        }
        if (lasting == null) {
            return;
        }
        Effects.endAll(
                play,
                earlier -> !affected.isEmpty()
                        && !spell.has("summon")
                        && earlier.targets().equals(affected)
                        && earlier.magic().name().equals(spell.name())
                        && earlier.magic().rank() <= cast.rank()
                        && cast.caster().equals(earlier.magic().caster()));
        Game game = play.game();
        Magic magic = new Magic(
                spell.name(),
                cast.caster(),
                cast.slotted() ? new Spent.Use(cast.source().name(), cast.id(), cast.rank()) : null,
                cast.rank(),
                Tally.spellDc(game, game.member(cast.caster()), cast.source()),
                cast.source().tradition(),
                spell.traits(),
                lasting,
                cast.version().modifiers(),
                requireNonNull(bound.get(true)).stream().map(Affliction::name).toList(),
                cast.version().form(),
                aim.said().orElse(null),
                spell.disbelief(),
                spell.watches(),
                affected.isEmpty() ? null : cast.version().targets());
        Effect effect = Effects.begin(play, magic, List.copyOf(affected), cast.known());
        Deed.EFFECT_BEGAN.tell(
                play, null, Effects.words(game, effect), cast.known() ? " (" + lasting.words() + ")" : "");
        if (spell.has("summon")) {
            Minions.summon(
                    play, effect, cast.caster(), aim.said().orElse(spell.name().replaceFirst("^Summon ", "")));
        }
    }

    /** A timed condition runs out on the caster's turn, but is not magical and cannot be counteracted. */
    static void afflict(Play<Game> play, Cast cast, String target, List<Affliction> afflictions) {
        for (Affliction affliction : afflictions) {
            Long seconds = affliction.seconds();
            if (seconds == null) {
                Health.afflict(play, target, new Condition(affliction.name(), null));
            } else {
                Effects.begin(play, Magic.lingering(affliction.name(), cast.caster(), seconds), List.of(target), true);
                Deed.SUFFERED.tell(play, target, affliction.name(), Lasting.length(seconds));
            }
        }
    }
}
