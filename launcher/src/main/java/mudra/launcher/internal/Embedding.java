package mudra.launcher.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.MudraOptions;
import mudra.api.PluginStatus;
import mudra.api.base.Notes;
import mudra.api.batch.Batches;

/** Boots the platform for {@link Mudra#open()}. */
public final class Embedding implements Mudra.Opener {
    @Override
    public Mudra open(MudraOptions options) {
        return new Embedded(new Platform(Needed.forEmbedding(), options));
    }

    private record Embedded(Platform platform) implements Mudra {
        @Override
        public Job job(Notes notes) {
            return platform.service(Mudra.class).job(notes);
        }

        @Override
        public Batches batches() {
            return platform.service(Batches.class);
        }

        @Override
        public Optional<Path> pluginsFolder() {
            return platform.service(Mudra.class).pluginsFolder();
        }

        @Override
        public List<PluginStatus> plugins() {
            return platform.service(Mudra.class).plugins();
        }

        @Override
        public List<String> stuckThreads() {
            return platform.service(Mudra.class).stuckThreads();
        }

        @Override
        public Mudra.Subscription onPluginChange(Consumer<List<PluginStatus>> listener) {
            return platform.service(Mudra.class).onPluginChange(listener);
        }

        @Override
        public void tune(Map<String, ?> values) {
            platform.service(Mudra.class).tune(values);
        }

        @Override
        public void close() {
            platform.close();
        }
    }
}
