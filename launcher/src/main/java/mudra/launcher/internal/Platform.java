package mudra.launcher.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import mudra.api.Mudra;
import mudra.api.MudraOptions;
import mudra.api.base.MudraException;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;

/** One running Felix with Mudra's bundles, in a storage folder of its own. */
final class Platform implements AutoCloseable {
    private static final long STOP_MILLIS = 10_000;

    private final Storage storage;
    private final Framework framework;

    /** Boots, and starts the bundles whose file names pass a test. */
    Platform(Predicate<String> wanted, MudraOptions options) {
        Map<String, String> properties = pluginProperties(options);
        storage = new Storage();
        properties.putAll(Map.of(
                Constants.FRAMEWORK_STORAGE,
                storage.folder().toString(),
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                Shipment.sharedPackages(),
                // Studios rebuild a plugin without raising its version.
                Constants.FRAMEWORK_BSNVERSION,
                Constants.FRAMEWORK_BSNVERSION_MULTIPLE,
                // Felix would take over the JVM's URL handlers, which an embedding program may own.
                "felix.service.urlhandlers",
                "false",
                "felix.cache.locking",
                "false",
                // Left alone, Jetty would listen at once, on every address. The studio tells it where.
                "org.apache.felix.http.require.config",
                "true",
                "org.ops4j.pax.logging.DefaultServiceLog.level",
                System.getProperty("mudra.web.log", "NONE"),
                "org.ops4j.pax.logging.skipJUL",
                "true",
                "felix.log.level",
                "0"));
        // For so few bundles, handing the resolver's work to threads takes longer than doing it.
        properties.put("felix.resolver.parallelism", "1");
        framework = new FrameworkFactory().newFramework(properties);
        try {
            storage.fill(() -> start(wanted));
            if (options.plugins().isPresent()) {
                // The first use of the engine deploys what is in the folder.
                service(Mudra.class).plugins();
            }
        } catch (CancellationException exiting) {
            throw exiting;
        } catch (BundleException | IOException | RuntimeException e) {
            boolean full = storage.isFull();
            close();
            if (full) {
                throw new MudraException(
                        System.getProperty("java.io.tmpdir"),
                        "the disk of this temporary folder is full",
                        "Make room, or name another with MUDRA_JAVA_OPTS=-Djava.io.tmpdir=FOLDER.",
                        e);
            }
            throw new MudraException(
                    "", "the platform did not start: " + e.getMessage(), "Build or unpack Mudra again.", e);
        }
    }

    private void start(Predicate<String> wanted) throws BundleException, IOException {
        asDaemon(framework::start);
        List<Bundle> bundles = Shipment.install(framework.getBundleContext(), wanted);
        // One pass of the resolver, in place of one for each start. A bundle that fails says why when it starts.
        framework.adapt(FrameworkWiring.class).resolveBundles(bundles);
        for (Bundle bundle : bundles) {
            bundle.start();
        }
    }

    private static Map<String, String> pluginProperties(MudraOptions options) {
        Map<String, String> properties = new HashMap<>();
        if (options.plugins().isPresent()) {
            Path folder = options.plugins().get();
            if (!Files.isDirectory(folder)) {
                throw new MudraException(
                        folder.toString(),
                        Files.exists(folder)
                                ? "it is a file, not a folder of plugins"
                                : "there is no such plugins folder",
                        "Name the folder that holds the plugins' jars.");
            }
            properties.put("mudra.plugins", folder.toAbsolutePath().toString());
            properties.put(
                    "mudra.plugins.timeout",
                    String.valueOf(options.pluginTimeout().toMillis()));
            // A component that fails is in its plugin's status. Declarative Services would print it too.
            properties.put("ds.log.enabled", System.getProperty("ds.log.enabled", "false"));
        }
        return properties;
    }

    /** Felix's threads are daemons only if a daemon starts them. Otherwise a plugin that hangs would keep the JVM alive. */
    private static void asDaemon(Storage.Work transition) throws BundleException {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Thread thread = new Thread(
                () -> {
                    try {
                        transition.run();
                        done.complete(true);
                    } catch (BundleException | IOException | RuntimeException | Error e) {
                        done.completeExceptionally(e);
                    }
                },
                "mudra-framework");
        thread.setDaemon(true);
        thread.start();
        try {
            done.join();
        } catch (CompletionException e) {
            throw new BundleException(e.getMessage(), e);
        }
    }

    /** Returns a service that the started bundles offer. */
    <T> T service(Class<T> type) {
        BundleContext context = framework.getBundleContext();
        if (context == null) {
            throw new IllegalStateException("Mudra is closed");
        }
        ServiceReference<T> reference = context.getServiceReference(type);
        T service = reference == null ? null : context.getService(reference);
        if (service == null) {
            throw new MudraException(
                    "",
                    "no running bundle offers the " + type.getSimpleName() + " service",
                    "Build or unpack Mudra again.");
        }
        return service;
    }

    @Override
    public void close() {
        try {
            asDaemon(framework::stop);
            framework.waitForStop(STOP_MILLIS);
        } catch (BundleException e) {
            System.getLogger(Platform.class.getName())
                    .log(System.Logger.Level.DEBUG, "the framework did not stop cleanly", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            storage.close();
        }
    }
}
