package dev.ritualist.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.cli.Games;
import dev.ritualist.exports.Transcript;
import dev.ritualist.journal.Lease;
import dev.ritualist.journal.Pass;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Closing;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.session.Call;
import dev.ritualist.session.Delivery;
import dev.ritualist.session.Link;
import dev.ritualist.session.SocketRequest;
import dev.ritualist.table.Counsel;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.RestoreSession;
import dev.ritualist.table.Table;
import io.vertx.core.buffer.Buffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FrameCodecTest {
    private static final Systems SYSTEMS = new Systems(Games.ALL);
    private static final Link LINK = new Link("relay.ash", 7);
    private static final Pass PASS = new Pass("abc", "s2", 1);
    private static final String TEXT = "a\0 \ud83c\udfb2 \ud83d \"\\";

    private final FrameCodec codec = new FrameCodec(SYSTEMS);

    @Test
    void everyRequestComesThroughBytesUnchanged() {
        JsonNode command = Json.PLAIN.createObjectNode().put("action", "say").put("text", TEXT);
        Table table = Table.bare(SYSTEMS.system("sf1e"));
        List<SocketRequest> relayed = List.of(
                new SocketRequest.Hello(LINK, PASS, null),
                new SocketRequest.Resume(LINK, PASS, 9),
                new SocketRequest.Goodbye(LINK, PASS),
                new SocketRequest.Submit(LINK, PASS, TEXT, command),
                new SocketRequest.Rehearse(LINK, PASS, "k", command),
                new SocketRequest.Rewatch(LINK, PASS, "k", Long.MAX_VALUE),
                new SocketRequest.History(LINK, PASS, "k", 3));
        List<Call> calls = List.of(
                Call.Open.anew(table.game().system(), new OpenSession(TEXT, Map.of("timerSeconds", 5), true, false))
                        .onLease(new Lease("guest", 1, 2)),
                new Call.Open("abc", table, new RestoreSession(), List.of(new Call.Open.Earlier(1, 2, TEXT)), null),
                new Call.Export(PASS, Transcript.named("text"), true),
                new Call.Rolls(PASS),
                new Call.Join(PASS, null, true),
                new Call.IssueLink(PASS, "s3"),
                new Call.Reopen("abc"),
                new Call.Import(PASS),
                new Call.Consult(PASS),
                new Call.Verify(PASS),
                new Call.Rename("abc", TEXT),
                new Call.Delete("abc"));
        assertThat(Stream.concat(relayed.stream(), calls.stream()).<Class<?>>map(Object::getClass))
                .as("a sample of each kind")
                .containsAll(Vocabulary.records(List.of(SocketRequest.class, Call.class)));
        relayed.forEach(request -> assertComesThrough(new Letter.Relayed(request)));
        calls.forEach(call -> assertComesThrough(new Letter.Called(1, call)));
    }

    @Test
    void soDoesEveryReplyAndParcel() {
        Table table = Table.bare(SYSTEMS.system("pf2e"));
        Stream.of(
                        null,
                        Call.DONE,
                        TEXT,
                        new Refusal("full", TEXT),
                        new Admitted("abc", "s2", "token", null),
                        new Call.Consult.Seen(new Counsel(table, "s1"), SYSTEMS.codec("pf2e")))
                .forEach(reply -> assertComesThrough(new Letter.Answered(1, reply)));
        assertComesThrough(new Letter.Post(
                List.of(Delivery.Parcel.of(LINK, TEXT), Delivery.Parcel.closing(LINK, Closing.DELETED))));
    }

    @Test
    void aFrameCannotNameAnyOtherClass() {
        byte[] json = """
                {"from":"ash","before":0,"letters":[["Answered",{"number":1,"reply":["java.util.Date",0]}]]}
                """.getBytes(UTF_8);
        assertThatThrownBy(() -> codec.decodeFromWire(
                        0, Buffer.buffer().appendInt(json.length).appendBytes(json)))
                .hasMessageContaining("Could not resolve type id 'java.util.Date'");
    }

    private void assertComesThrough(Letter letter) {
        Frame frame = new Frame("ash", 3, true, false, List.of(letter));
        Buffer wire = Buffer.buffer("header");
        codec.encodeToWire(wire, frame);
        assertThat(codec.decodeFromWire("header".length(), wire.appendString("more")))
                .isEqualTo(frame);
    }
}
