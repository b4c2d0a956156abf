package dev.ritualist.cli;

import dev.ritualist.protocol.Admitted;
import dev.ritualist.table.Ward;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A session in the first round of the {@link Ward}, with a socket for the GM and for each of four players. */
final class Party {
    final Admitted gmSeat;
    final Map<String, Admitted> seats = new HashMap<>();
    final TestSocket gm;
    final TestSocket lia;
    final TestSocket ari;
    final TestSocket bo;
    final TestSocket cy;

    Party(TestServer server) {
        gmSeat = server.open(Map.of());
        gm = server.connect(gmSeat);
        gm.does(Ward.ADD_RITUAL);
        lia = seat(server, "Lia");
        ari = seat(server, "Ari");
        bo = seat(server, "Bo");
        cy = seat(server, "Cy");
        gm.does(Ward.BEGIN);
        List.of(lia, ari, bo, cy).forEach(TestSocket::catchUp);
    }

    private TestSocket seat(TestServer server, String name) {
        seats.put(name, server.join(gmSeat, name));
        TestSocket socket = server.socket().hello(seats.get(name).token(), 0L);
        socket.does(Ward.addCharacter(name));
        return socket;
    }
}
