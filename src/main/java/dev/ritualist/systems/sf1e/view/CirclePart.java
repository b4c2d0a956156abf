package dev.ritualist.systems.sf1e.view;

import java.util.List;

/** The view's {@code circle} part: who is taking part, the leader included. */
public record CirclePart(String leader, List<String> present) {}
