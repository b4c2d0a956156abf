package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Offering;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What someone brings to a step: the name that they speak, or the things that they offer. */
public record Offer(String actor, @Nullable String name, List<Offering> offerings) {}
