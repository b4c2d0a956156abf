package dev.ritualist.session;

import dev.ritualist.journal.Records;
import dev.ritualist.journal.Write;
import java.util.List;

/**
 * An owner's hold on its share of a cluster's sessions.
 *
 * @param fence goes with every write, and fails it once the hold is lost
 * @param alarms those that its sessions had when it took them over
 * @param settledAt nothing automatic happens before this, so that no order is carried out for someone who is only
 *     being handed over
 */
public record Tenure(Write fence, List<Records.Alarm> alarms, long settledAt) {}
