package dev.ritualist.systems.secondedition;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.ritualist.cli.Games;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.points.Reserves;
import dev.ritualist.table.Seat;
import dev.ritualist.table.Submission;
import dev.ritualist.table.TestTable;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A second edition table for tests. Commands are written as on the wire, with lighter quoting. */
final class Play2e {
    private static final ObjectMapper LOOSE = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();
    static final Systems SYSTEMS = new Systems(Games.ALL);

    final TestTable table;
    private final Codec codec;

    Play2e(String system, String... settingsOn) {
        codec = SYSTEMS.codec(system);
        table = new TestTable(
                codec.system(), Stream.of(settingsOn).collect(Collectors.toMap(name -> name, name -> (Object) true)));
    }

    static Play2e slots() {
        return new Play2e("pf2e");
    }

    static Play2e points() {
        return new Play2e("pf2e", "spellPoints");
    }

    /** Seats a player with a character of this id. */
    Play2e add(String id, int level, String sheet) {
        String character = "character:{id:'%s',name:'%s',level:%d%s}"
                .formatted(id, Words.title(id), level, sheet.isEmpty() ? "" : "," + sheet);
        table.send(table.join(id), submission("addCharacter", character));
        return this;
    }

    /** A caster with +4 in their attribute. A spell's id may be followed by more of its entry, after a slash. */
    Play2e caster(String id, String casterClass, int level, String spells, String sheet) {
        String kind = casterClass.matches("wizard|cleric") ? "prepared" : "spontaneous";
        String font = casterClass.equals("cleric")
                ? ",{name:'Font',kind:'font',tradition:'divine',spells:[{spell:'heal'}]}"
                : "";
        String source = "{name:'Class',kind:'%s',casterClass:'%s',tradition:'%s',spells:%s}"
                .formatted(kind, casterClass, font.isEmpty() ? "arcane" : "divine", known(spells));
        String attributes = "attributes:{intelligence:4,wisdom:4,charisma:%d}".formatted(font.isEmpty() ? 4 : 3);
        return add(id, level, attributes + ",casting:[" + source + font + "]" + (sheet.isEmpty() ? "" : "," + sheet));
    }

    static String known(String spells) {
        return Stream.of(spells.split(" "))
                .map(spell -> "{spell:'" + (spell.contains("/") ? spell.replace("/", "',") : spell + "'") + "}")
                .collect(Collectors.joining(",", "[", "]"));
    }

    /** Adds a spell that takes 2 actions and does only what is given. */
    Play2e spell(String name, int rank, String entries) {
        return gm(
                "addSpell",
                "spell:{name:'%s',rank:%d%s}".formatted(name, rank, entries.isEmpty() ? "" : "," + entries));
    }

    Play2e foe(String name, int level) {
        return gm(
                "addTarget",
                "name:'%s',level:%d,hp:500,ac:20,fortitude:0,reflex:0,will:0,spellDc:20".formatted(name, level));
    }

    Play2e gm(String action, String fields, int... dice) {
        return send(Seat.GM, action, fields, dice);
    }

    /** The character's own player sends it, and it must roll exactly these dice. */
    Play2e does(String actor, String action, String fields, int... dice) {
        return send(
                table.seatOf(actor), action, "actor:'" + actor + "'" + (fields.isEmpty() ? "" : "," + fields), dice);
    }

    Play2e casts(String actor, String spell, String fields, int... dice) {
        return does(actor, "castSpell", "spell:'" + spell + "'" + (fields.isEmpty() ? "" : "," + fields), dice);
    }

    Play2e endsTurns(int count) {
        IntStream.range(0, count).forEach(turn -> gm("endTurn", ""));
        return this;
    }

    Play2e waits(int minutes) {
        return gm("passTime", "seconds:" + minutes * 60);
    }

    Play2e has(String id, String pool, int points) {
        return gm("setPoints", "character:'%s',pool:'%s',points:%d".formatted(id, pool, points));
    }

    /** The code of the refusal. */
    String refused(String action, String fields) {
        return table.refusal(Seat.GM, submission(action, fields)).code();
    }

    String cannotCast(String actor, String spell, String fields) {
        return refused(
                "castSpell", "actor:'%s',spell:'%s'%s".formatted(actor, spell, fields.isEmpty() ? "" : "," + fields));
    }

    Game game() {
        return table.game(Game.class);
    }

    JsonNode part(String name) {
        return part(Seat.GM, name);
    }

    JsonNode part(String seat, String name) {
        return json(codec.write(table.view(seat))).path(name);
    }

    int reserve(String id, String reserve) {
        return Reserves.find(game(), game().member(id), reserve).orElseThrow().current();
    }

    int damage(String id) {
        return game().member(id).hp().max() - game().member(id).hp().current();
    }

    List<String> conditions(String id) {
        return Health.conditions(game(), game().member(id));
    }

    List<String> effects() {
        return game().scene().effects().stream()
                .map(effect -> effect.magic().name())
                .toList();
    }

    List<String> questions() {
        return part("questions").findValuesAsText("kind");
    }

    List<String> actions(String id) {
        return table.choices(table.seatOf(id)).stream()
                .map(choice -> Vocabulary.nameOf(choice.command().getClass()))
                .toList();
    }

    String log() {
        return String.join("\n", table.log(Seat.GM));
    }

    int lastRank() {
        return table.lines(Seat.GM).stream()
                .filter(line -> line.containsKey("rank"))
                .map(line -> (int) requireNonNull(line.get("rank")))
                .reduce((one, next) -> next)
                .orElse(0);
    }

    static int[] ones(int count) {
        return IntStream.generate(() -> 1).limit(count).toArray();
    }

    private Play2e send(String seat, String action, String fields, int... dice) {
        table.dice.willShow(dice);
        table.send(seat, submission(action, fields));
        assertThat(table.dice.unused()).as("dice left over").isEmpty();
        return this;
    }

    private Submission submission(String action, String fields) {
        return codec.submission(json("{action:'" + action + "'" + (fields.isEmpty() ? "" : "," + fields) + "}"));
    }

    private static JsonNode json(String text) {
        try {
            return LOOSE.readTree(text);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
