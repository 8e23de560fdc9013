package mudra.api;

import java.util.Locale;

/**
 * What has become of one jar in the plugins folder. During a swap, or after a refused one, a file has two statuses.
 *
 * @param file the jar's file name
 * @param bundle its symbolic name; empty if it could not be read
 * @param version its version; empty if it could not be read
 * @param state whether it serves
 * @param reason why it is not live, in plain words; empty if it is
 */
public record PluginStatus(String file, String bundle, String version, State state, String reason) {
    /** Whether a plugin serves. */
    public enum State {
        /** New jobs get it. */
        LIVE,
        /** It is half copied, or lacks something that another bundle may bring. */
        WAITING,
        /** It failed a check or hung, and no new job gets it. */
        REFUSED,
        /** It was replaced or deleted, and stays until the jobs that began with it have ended. */
        DRAINING
    }

    /** Returns one line for a user, such as {@code acme.jar: the plugin is refused: it is not a jar}. */
    @Override
    public String toString() {
        return file + ": the plugin " + (bundle.isEmpty() ? "" : bundle + " " + version + " ") + "is "
                + state.name().toLowerCase(Locale.ROOT) + (reason.isEmpty() ? "" : ": " + reason);
    }
}
