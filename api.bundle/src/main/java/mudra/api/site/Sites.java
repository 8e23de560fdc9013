package mudra.api.site;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import org.osgi.annotation.versioning.ProviderType;

/** The service that publishes signs on the web. */
@ProviderType
public interface Sites {
    /**
     * Writes a learner's dictionary into a folder, and draws only what is not up to date there. A bad sign is left out.
     *
     * @param inputs folders, files of one or many signs, and CSV manifests, as for a batch, or lexicons with an index
     * @param threads how many signs are drawn at once
     * @param progress counts the films and pictures that need drawing
     * @throws MudraException if the run cannot start or go on
     */
    SiteReport write(List<Path> inputs, Path folder, SiteOptions options, int threads, Notes notes, Progress progress);

    /** Returns {@code embed.js}, the script that defines the element {@code <mudra-sign>}. */
    String element();

    /**
     * Returns the HTML that puts a signer in a page.
     *
     * @param address that of a public server or of a site's folder
     * @param attributes the element's, such as {@code text} or {@code sign}; one such as {@code controls} is empty
     */
    String snippet(String address, Map<String, String> attributes);
}
