package mudra.engine.internal.job;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import mudra.api.base.MudraException;
import mudra.engine.internal.body.SharedPuppets;
import mudra.engine.internal.plan.Plan;
import mudra.engine.internal.plan.Plans;
import org.jspecify.annotations.Nullable;

/** How long a job lasts: its hold on a plan, and what it shares with its parts until it ends. */
final class Lifetime {
    private final Plans.Lease lease;
    private final @Nullable Lifetime parent;
    private final SharedPuppets puppets;
    private volatile boolean cancelled;
    private volatile boolean closed;

    Lifetime(Plans.Lease lease) {
        this(lease, null, new SharedPuppets());
    }

    private Lifetime(Plans.Lease lease, @Nullable Lifetime parent, SharedPuppets puppets) {
        this.lease = lease;
        this.parent = parent;
        this.puppets = puppets;
    }

    /** Starts a part, which ends with this at the latest. */
    Lifetime fork() {
        return new Lifetime(lease, this, puppets);
    }

    /** Returns the plan, unless the job is cancelled or closed. */
    Plan plan() {
        if (cancelled) {
            throw new CancellationException("the job was cancelled");
        }
        if (closed) {
            throw new IllegalStateException("the job is closed");
        }
        return parent == null ? lease.plan() : parent.plan();
    }

    /** Only parts share puppets. A whole job dresses anew each time, and so sees a change to a look's files. */
    @Nullable
    SharedPuppets puppets() {
        return parent == null ? null : puppets;
    }

    Optional<MudraException> hang() {
        return lease.hang();
    }

    void cancel() {
        cancelled = true;
    }

    void close() {
        closed = true;
        if (parent == null) {
            puppets.clear();
            lease.close();
        }
    }
}
