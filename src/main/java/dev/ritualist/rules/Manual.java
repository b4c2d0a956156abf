package dev.ritualist.rules;

import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * All that is fixed about a game system.
 *
 * @param glossary a rule in a line or two for each action and condition, by its name in the protocol
 * @param standingOrders where several apply, the first listed is carried out
 * @param readyMade characters for anyone to take, who together are the sample party
 */
public record Manual<S>(
        String id,
        String name,
        List<Setting> settings,
        Map<String, String> glossary,
        List<StandingOrder> standingOrders,
        List<Sheet<S>> readyMade) {

    /** For a bot: the first ready-made character whose name is not among these, or any once they all are. */
    public Sheet<S> nextReadyMade(Collection<String> names) {
        return readyMade.stream()
                .filter(sheet -> !names.contains(sheet.name()))
                .findFirst()
                .orElse(readyMade.get(names.size() % readyMade.size()))
                .forBot();
    }
}
