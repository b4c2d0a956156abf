package dev.ritualist.browser;

import java.util.Map;
import org.junit.jupiter.api.Test;

class GuestTest extends AtTheTable {
    @Test
    void aGuestStartsASessionIsToldWhenItExpiresAndCanDeleteIt() {
        server.withRealDice()
                .with("openMode", Map.of("enabled", true, "sessionsPerAddress", 1))
                .restart();
        Tab guest = phone("").sees("deleted after 7 days").tap("New session");
        guest.fill("Name", "Friday").tap("Set the table").sees("This session expires on");
        guest.tap("Dismiss", "Table").sees("To keep it, save it as a file");
        guest.sees("Only the GM gives out");
        audit(guest.tap("All sessions").sees("Expires"));
        guest.tap("Try it now").sees("may have 1 session here");
        guest.tap("Dismiss", "Delete Friday", "Delete the session").hasNoDialog();
        guest.tap("Try it now").sees("A first ritual");
    }
}
