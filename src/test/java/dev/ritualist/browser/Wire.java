package dev.ritualist.browser;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.WebSocketRoute;
import java.util.ArrayList;
import java.util.List;

/** Stands between a tab and the server, to lose what a bad link would lose. */
final class Wire {
    final List<String> sent = new ArrayList<>();

    /** The server's messages are lost, and the socket stays open. */
    boolean deaf;

    /** New sockets are refused. */
    boolean down;

    private final List<WebSocketRoute> open = new ArrayList<>();

    /** Takes effect from the page's next load. */
    Wire(Page page) {
        page.routeWebSocket("**/ws", socket -> {
            if (down) {
                socket.close();
                return;
            }
            WebSocketRoute server = socket.connectToServer();
            open.add(socket);
            socket.onMessage(frame -> {
                sent.add(frame.text());
                server.send(frame.text());
            });
            server.onMessage(frame -> {
                if (!deaf) {
                    socket.send(frame.text());
                }
            });
        });
    }

    void cut() {
        down = true;
        List.copyOf(open).forEach(WebSocketRoute::close);
        open.clear();
    }

    List<String> submits() {
        return sent.stream()
                .filter(message -> message.contains("\"type\":\"submit\""))
                .toList();
    }
}
