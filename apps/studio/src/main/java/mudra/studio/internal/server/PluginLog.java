package mudra.studio.internal.server;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import mudra.api.Mudra;
import mudra.api.PluginStatus;
import mudra.api.PluginStatus.State;

/** Prints a line for each change of a plugin's state. */
final class PluginLog {
    private final PrintStream log;
    private List<PluginStatus> known = List.of();

    PluginLog(PrintStream log) {
        this.log = log;
    }

    /** Prints the present states, and then each change until the subscription is closed. */
    static Mudra.Subscription follow(Mudra mudra, PrintStream log) {
        PluginLog plugins = new PluginLog(log);
        Mudra.Subscription changes = mudra.onPluginChange(plugins::print);
        // Under the lock, so that these states cannot be printed after newer ones.
        synchronized (plugins) {
            plugins.print(mudra.plugins());
        }
        return changes;
    }

    synchronized void print(List<PluginStatus> now) {
        List<PluginStatus> added = without(now, known);
        List<PluginStatus> unprinted = new ArrayList<>(added);
        for (PluginStatus status : now) {
            // A rebuild that keeps its version looks the same as before. Only the old build's draining shows the swap.
            boolean swapped = status.state() == State.LIVE && has(added, status, State.DRAINING::equals);
            if (unprinted.remove(status) || swapped) {
                boolean keptOut = status.state() == State.REFUSED || status.state() == State.WAITING;
                log.println("plugin: " + status
                        + (keptOut && has(now, status, State.LIVE::equals) ? ". Its earlier build still serves." : ""));
            }
        }
        for (PluginStatus status : without(known, now)) {
            if (status.state() == State.DRAINING) {
                log.println("plugin: " + status.file() + ": the build of " + status.bundle() + " " + status.version()
                        + " that was draining is unloaded");
            } else if (!has(now, status, any -> true)) {
                log.println("plugin: " + status.file() + ": it is no longer listed");
            } else if (status.state() != State.LIVE && !has(added, status, any -> true)) {
                log.println("plugin: " + status.file() + ": the build that was not live is withdrawn");
            }
        }
        known = now;
    }

    private static boolean has(List<PluginStatus> statuses, PluginStatus sameFile, Predicate<State> state) {
        return statuses.stream().anyMatch(other -> other.file().equals(sameFile.file()) && state.test(other.state()));
    }

    /** Takes each away once, since two builds that drain may look the same. */
    private static List<PluginStatus> without(List<PluginStatus> all, List<PluginStatus> taken) {
        List<PluginStatus> left = new ArrayList<>(all);
        taken.forEach(left::remove);
        return left;
    }
}
