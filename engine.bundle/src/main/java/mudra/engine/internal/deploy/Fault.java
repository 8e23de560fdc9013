package mudra.engine.internal.deploy;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import mudra.api.PluginStatus;
import mudra.api.base.MudraException;
import mudra.api.paradigm.ParadigmStatus;

/** Why a plugin is not live. It holds words alone: a cause or a stack trace would pin the plugin's classes. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    final PluginStatus.State state;
    final String reason;

    /** Whether a change in other bundles may cure it. */
    final boolean curable;

    /** The plugin's paradigms that are not ready. */
    final transient List<ParadigmStatus> unready;

    private Fault(PluginStatus.State state, String reason, boolean curable, List<ParadigmStatus> unready) {
        super(reason, null, false, false);
        this.state = state;
        this.reason = reason;
        this.curable = curable;
        this.unready = unready;
    }

    static Fault refused(String reason) {
        return new Fault(PluginStatus.State.REFUSED, reason, false, List.of());
    }

    static Fault hung(String reason, List<ParadigmStatus> unready) {
        return new Fault(PluginStatus.State.REFUSED, "in a job, " + reason, false, unready);
    }

    static Fault refusedForNow(String reason) {
        return new Fault(PluginStatus.State.REFUSED, reason, true, List.of());
    }

    static Fault waiting(String reason) {
        return waiting(reason, List.of());
    }

    static Fault waiting(String reason, List<ParadigmStatus> unready) {
        return new Fault(PluginStatus.State.WAITING, reason, true, unready);
    }

    /** Returns the deepest cause in words, since the framework wraps what a plugin throws. */
    static String words(Throwable failure) {
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Throwable root = failure;
        while (!(root instanceof MudraException) && root.getCause() != null && seen.add(root)) {
            root = root.getCause();
        }
        return root instanceof MudraException ? String.valueOf(root.getMessage()) : root.toString();
    }
}
