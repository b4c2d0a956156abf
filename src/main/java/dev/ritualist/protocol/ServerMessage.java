package dev.ritualist.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.table.Log;
import dev.ritualist.table.Origin;
import dev.ritualist.table.Replay;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the server says on a socket. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface ServerMessage {
    @JsonTypeName("welcome")
    record Welcome(
            String session,
            String seat,
            long seq,
            long from,
            long now,
            Map<String, Object> view,
            List<Log.Entry> events)
            implements ServerMessage {}

    /** The view comes last, so that a seat's own parts can be added to the encoded text. */
    @JsonTypeName("update")
    record Update(
            long seq,
            @Nullable Origin by,
            List<Log.Entry> events,
            @JsonSerialize(contentUsing = ByOwnType.class) Map<String, @Nullable Object> view)
            implements ServerMessage {}

    @JsonTypeName("refused")
    record Refused(@Nullable String id, String code, String message) implements ServerMessage {
        public static Refused of(@Nullable String id, Refusal refusal) {
            return new Refused(id, refusal.code(), refusal.message());
        }
    }

    @JsonTypeName("duplicate")
    record Duplicate(String id, long seq) implements ServerMessage {}

    @JsonTypeName("preview")
    record Previewed(
            String id,
            @Nullable Refusal refusal,
            List<Preview.Requirement> checklist,
            @Nullable List<Field> fields,
            @Nullable Object detail)
            implements ServerMessage {}

    @JsonTypeName("history")
    record History(String id, long from, List<Log.Entry> events) implements ServerMessage {}

    @JsonTypeName("replay")
    record Replayed(String id, List<Replay.Frame> frames) implements ServerMessage {}

    @JsonTypeName("presence")
    record Presence(List<String> online, long spectators) implements ServerMessage {}

    @JsonTypeName("pong")
    record Pong() implements ServerMessage {}
}
