package mudra.api;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** How {@link Mudra#open(MudraOptions)} boots the platform. Immutable. */
@ProviderType
public final class MudraOptions {
    /** No plugins. */
    public static final MudraOptions DEFAULT = new MudraOptions(null, Duration.ofSeconds(10));

    private final @Nullable Path plugins;
    private final Duration pluginTimeout;

    private MudraOptions(@Nullable Path plugins, Duration pluginTimeout) {
        this.plugins = plugins;
        this.pluginTimeout = pluginTimeout;
    }

    /** Returns these options with a folder of plugin jars, which is watched until the platform is closed. */
    public MudraOptions withPlugins(Path folder) {
        return new MudraOptions(folder, pluginTimeout);
    }

    /** Returns these options with another time, of 1 ms or more, after which a call of a plugin has hung. */
    public MudraOptions withPluginTimeout(Duration timeout) {
        if (timeout.toMillis() < 1) {
            throw new IllegalArgumentException("a plugin's timeout must be 1 ms or more, not " + timeout);
        }
        return new MudraOptions(plugins, timeout);
    }

    /** Returns the plugins folder, if there is one. */
    public Optional<Path> plugins() {
        return Optional.ofNullable(plugins);
    }

    /** Returns how long a plugin's start, its probe or one call of its stage may take: 10 seconds unless changed. */
    public Duration pluginTimeout() {
        return pluginTimeout;
    }
}
