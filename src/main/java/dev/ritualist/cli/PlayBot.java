package dev.ritualist.cli;

import dev.ritualist.bots.Bot;
import dev.ritualist.bots.Client;
import dev.ritualist.bots.Remote;
import dev.ritualist.protocol.Admitted;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.forecast.Temperament;
import dev.ritualist.table.Seat;
import io.vertx.core.Vertx;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "bot", description = "Joins a table as a headless player, and plays until it is removed or stopped.")
final class PlayBot implements Callable<Integer> {
    @Option(names = "--url", required = true, description = "The server's address.")
    private String url;

    @Option(names = "--invite", required = true, paramLabel = "<code>", description = "The table's invite.")
    private String invite;

    @Option(names = "--name", defaultValue = "Bot", description = "Its seat's name.")
    private String name;

    @Option(
            names = "--temperament",
            defaultValue = "bold",
            paramLabel = "bold|careful",
            description = "Whether it plays to complete a ritual at any cost, or to keep everyone standing too.")
    private Temperament temperament;

    @Override
    public Integer call() {
        Remote remote = new Remote(url);
        Admitted seat = remote.join(invite, name, true);
        if (seat.seat().equals(Seat.SPECTATOR)) {
            throw new Stop("That is the spectators' invite, and a bot needs the players'.");
        }
        Bot bot = new Bot(new Systems(Games.ALL), temperament);
        Client client = new Client(remote, seat, (seated, events) -> {
            Terminal.narrate(events);
            bot.changed(seated, events);
        });
        Vertx vertx = Server.vertx(1);
        Terminal.say(vertx.deployVerticle(client).compose(id -> client.ended()).await());
        vertx.close().await();
        return 0;
    }
}
