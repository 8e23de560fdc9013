package mudra.engine.internal.osgi;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.base.Content;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.engine.internal.plan.Plans;
import mudra.engine.internal.plan.Supplied;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.util.tracker.BundleTracker;

/** Follows the folders that active bundles name in their {@code Mudra-Content} header. */
final class ContentTracker extends BundleTracker<List<Supplied<Content>>> {
    private final Plans plans;

    ContentTracker(BundleContext context, Plans plans) {
        super(context, Bundle.ACTIVE, null);
        this.plans = plans;
    }

    @Override
    public @Nullable List<Supplied<Content>> addingBundle(Bundle bundle, @Nullable BundleEvent event) {
        String header = bundle.getHeaders("").get("Mudra-Content");
        if (header == null) {
            return null;
        }
        List<Supplied<Content>> folders = Stream.of(header.split(","))
                .map(kind -> PartTracker.from(bundle, list(bundle, kind.strip())))
                .toList();
        folders.forEach(plans::add);
        return folders;
    }

    @Override
    public void removedBundle(Bundle bundle, @Nullable BundleEvent event, List<Supplied<Content>> folders) {
        folders.forEach(plans::remove);
    }

    /** Lists a folder once: dressing a puppet asks for each layer, and an active bundle's files do not change. */
    private static Content list(Bundle bundle, String kind) {
        Enumeration<URL> entries = bundle.findEntries(kind, "*", true);
        List<URL> found = entries == null ? List.of() : Collections.list(entries);
        List<String> files = found.stream()
                .map(entry -> entry.getPath().substring(kind.length() + 2))
                .filter(path -> !path.endsWith("/"))
                .sorted()
                .toList();
        return new BundleContent(bundle, kind, files);
    }

    private record BundleContent(Bundle bundle, String kind, List<String> files) implements Content {
        @Override
        public Source file(String path) {
            String name = bundle.getSymbolicName() + "/" + kind + "/" + path;
            URL entry = bundle.getEntry(kind + "/" + path);
            if (entry == null) {
                throw new MudraException(
                        name, "the bundle has no such file", "Check the name, and rebuild the bundle.");
            }
            try (InputStream stream = entry.openStream()) {
                return Source.of(name, stream);
            } catch (IOException e) {
                throw MudraException.ofIo(name, "read", e);
            }
        }
    }
}
