package mudra.engine.internal.deploy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import mudra.engine.internal.plan.Plans;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.hooks.resolver.ResolverHook;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;

/** Puts plugins into the framework, and takes them out. */
final class Bundles {
    private static final String LOCATION = "mudra-plugin:";

    private final BundleContext context;
    private final FrameworkWiring wiring;
    private final Plans plans;

    /** The plugins that a new bundle may be wired to. The resolver would else prefer one that is on its way out. */
    private final Set<Long> offered = ConcurrentHashMap.newKeySet();

    Bundles(BundleContext context, Plans plans) {
        this.context = context;
        this.plans = plans;
        wiring = context.getBundle(Constants.SYSTEM_BUNDLE_LOCATION).adapt(FrameworkWiring.class);
        context.registerService(ResolverHookFactory.class, triggers -> new OnlyOffered(), null);
        for (Bundle left :
                Stream.of(context.getBundles()).filter(Bundles::isPlugin).toList()) {
            plans.withhold(left.getBundleId());
            // An active bundle still serves an earlier engine's jobs. Any other is left over in the framework's cache.
            if (left.getState() != Bundle.ACTIVE) {
                TimedCall.spawn("mudra-plugin-removal", () -> remove(left));
            }
        }
    }

    Plugin install(Jar jar) {
        if (jar.bundle().startsWith("mudra.")
                && Stream.of(context.getBundles())
                        .anyMatch(other -> !isPlugin(other) && jar.bundle().equals(other.getSymbolicName()))) {
            throw Fault.refused("it has the name of a built-in bundle. Give it a Bundle-SymbolicName of its own");
        }
        try (InputStream bytes = Files.newInputStream(jar.copy())) {
            Bundle bundle = context.installBundle(LOCATION + UUID.randomUUID() + "/" + jar.file(), bytes);
            plans.withhold(bundle.getBundleId());
            return new Plugin(jar, bundle);
        } catch (BundleException | IOException e) {
            boolean twin =
                    e instanceof BundleException refusal && refusal.getType() == BundleException.DUPLICATE_BUNDLE_ERROR;
            throw Fault.refused(
                    twin
                            ? "this version is installed already. Set the framework property "
                                    + Constants.FRAMEWORK_BSNVERSION + "=multiple"
                            : "it cannot be installed: " + Fault.words(e));
        }
    }

    void offerOnly(Collection<Plugin> plugins) {
        Set<Long> ids = Plugin.ids(plugins);
        offered.retainAll(ids);
        offered.addAll(ids);
    }

    /** Stops, uninstalls and refreshes. It runs the plugin's code, and so may hang. */
    void remove(Bundle bundle) {
        try {
            // Uninstalling stops it first, and goes on if that throws.
            bundle.uninstall();
            plans.forget(bundle.getBundleId());
            for (Bundle pending : wiring.getRemovalPendingBundles()) {
                // A refresh would restart any bundle that is still wired to this one, or wait for one that hangs.
                if (isPlugin(pending)
                        && wiring.getDependencyClosure(List.of(pending)).stream()
                                .allMatch(user -> user.getState() == Bundle.UNINSTALLED)) {
                    wiring.refreshBundles(List.of(pending));
                }
            }
        } catch (BundleException | IllegalStateException e) {
            System.getLogger(Bundles.class.getName()).log(System.Logger.Level.DEBUG, "cannot uninstall " + bundle, e);
        }
    }

    private static boolean isPlugin(Bundle bundle) {
        return bundle.getLocation().startsWith(LOCATION);
    }

    private final class OnlyOffered implements ResolverHook {
        @Override
        public void filterMatches(BundleRequirement requirement, Collection<BundleCapability> candidates) {
            candidates.removeIf(candidate -> {
                Bundle provider = candidate.getRevision().getBundle();
                return isPlugin(provider)
                        && !offered.contains(provider.getBundleId())
                        && !provider.equals(requirement.getRevision().getBundle());
            });
        }

        @Override
        public void filterSingletonCollisions(BundleCapability singleton, Collection<BundleCapability> rivals) {
            if (isPlugin(singleton.getRevision().getBundle())) {
                rivals.clear();
            }
        }

        @Override
        public void filterResolvable(Collection<BundleRevision> candidates) {}

        @Override
        public void end() {}
    }
}
