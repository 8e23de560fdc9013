package mudra.studio.internal.server;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.PluginStatus;
import mudra.api.base.Notes;
import mudra.api.batch.Batches;
import mudra.studio.internal.http.Attempt;

/** The platform as the routes get it. Each job that they open is tied to their {@link Attempt}, so none is forgotten. */
record AttemptedMudra(Mudra platform) implements Mudra {
    @Override
    public Job job(Notes notes) {
        Job job = Attempt.uses(platform.job(notes));
        // An open job would keep its plugins installed for good.
        Attempt.ifGivenUp(job::close);
        return job;
    }

    @Override
    public Batches batches() {
        return platform.batches();
    }

    @Override
    public Optional<Path> pluginsFolder() {
        return platform.pluginsFolder();
    }

    @Override
    public List<PluginStatus> plugins() {
        return platform.plugins();
    }

    @Override
    public List<String> stuckThreads() {
        return platform.stuckThreads();
    }

    @Override
    public Mudra.Subscription onPluginChange(Consumer<List<PluginStatus>> listener) {
        return platform.onPluginChange(listener);
    }

    @Override
    public void tune(Map<String, ?> values) {
        platform.tune(values);
    }

    @Override
    public void close() {
        platform.close();
    }
}
