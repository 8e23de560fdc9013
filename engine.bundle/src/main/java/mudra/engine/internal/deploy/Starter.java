package mudra.engine.internal.deploy;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.xml.Xml;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;

/** Starts a plugin, and says in plain words why it did not start. */
record Starter(ServiceComponentRuntime components, TimedCall guard) {
    private static final Pattern PACKAGE = Pattern.compile("\\(osgi\\.wiring\\.(package|bundle)=([^)]+)\\)");
    private static final Pattern FROM = Pattern.compile("(?<!!)\\((?:bundle-)?version>=([^)]+)\\)");
    private static final Pattern BELOW = Pattern.compile("!\\((?:bundle-)?version>=([^)]+)\\)");
    private static final Pattern JAVA = Pattern.compile("osgi\\.ee=JavaSE\\)\\(version=([^)]+)\\)");

    void start(Plugin plugin) throws InterruptedException {
        guard.call(() -> "its start", () -> {
            try {
                // Transient, or a framework that keeps its cache would start it next time without a probe.
                plugin.bundle().start(Bundle.START_TRANSIENT);
                return true;
            } catch (BundleException e) {
                if (plugin.bundle().getState() == Bundle.INSTALLED) {
                    throw Fault.refusedForNow("it does not resolve: " + lack(String.valueOf(e.getMessage())));
                }
                throw e;
            }
        });
    }

    /** Declarative Services only logs a component that fails, so its bundle starts all the same. */
    void checkComponents(Plugin plugin) throws InterruptedException {
        Collection<ComponentDescriptionDTO> loaded = components.getComponentDescriptionDTOs(plugin.bundle());
        checkDescriptors(plugin.bundle(), loaded.size());
        for (ComponentDescriptionDTO component : loaded) {
            // A missing class leaves no failure in the component's state.
            guard.call(
                    () -> "loading its component " + component.name,
                    () -> plugin.bundle().loadClass(component.implementationClass));
            for (ComponentConfigurationDTO instance : components.getComponentConfigurationDTOs(component)) {
                if (instance.failure != null) {
                    throw Fault.refused(
                            "its component " + component.name + " failed to start: " + rootOf(instance.failure));
                }
                if (instance.state == ComponentConfigurationDTO.UNSATISFIED_REFERENCE) {
                    List<String> lacking = List.of(instance.unsatisfiedReferences).stream()
                            .flatMap(unmet -> List.of(component.references).stream()
                                    .filter(reference -> reference.name.equals(unmet.name)))
                            .map(reference -> reference.interfaceName)
                            .toList();
                    throw Fault.waiting(
                            "its component " + component.name + " needs the service " + String.join(" and ", lacking));
                }
            }
        }
    }

    private static void checkDescriptors(Bundle bundle, int loaded) {
        String header = bundle.getHeaders("").get("Service-Component");
        if (header == null || header.isBlank()) {
            return;
        }
        Set<String> files = new TreeSet<>();
        for (String entry : header.strip().split("\\s*,\\s*", -1)) {
            int slash = entry.lastIndexOf('/');
            Enumeration<URL> found =
                    bundle.findEntries("/" + entry.substring(0, slash + 1), entry.substring(slash + 1), false);
            if (found != null) {
                Collections.list(found).forEach(file -> files.add(wellFormed(file)));
            } else if (!entry.isEmpty() && !entry.contains("*")) {
                throw Fault.refused("its Service-Component header names " + entry + ", which is not in the jar");
            }
        }
        if (loaded < files.size()) {
            throw Fault.refused(
                    "Declarative Services accepts only " + loaded + " of its components " + String.join(", ", files));
        }
    }

    private static String wellFormed(URL descriptor) {
        String name = descriptor.getPath().substring(1);
        try (InputStream bytes = descriptor.openStream()) {
            Xml.read(Source.of(name, bytes), Limits.DEFAULT, Notes.IGNORED);
            return name;
        } catch (IOException | MudraException e) {
            throw Fault.refused("a component's description is broken: " + Fault.words(e));
        }
    }

    private static String rootOf(String stackTrace) {
        return stackTrace
                .lines()
                .filter(line -> line.startsWith("Caused by: "))
                .map(line -> line.substring("Caused by: ".length()))
                .reduce((outer, inner) -> inner)
                .orElseGet(() -> stackTrace.lines().findFirst().orElse(""));
    }

    /** Rewords the resolver's message, whose first unmet requirement is the plugin's own. */
    private static String lack(String message) {
        int start = message.indexOf("missing requirement");
        if (start < 0) {
            return message.lines().findFirst().orElse("");
        }
        String unmet = message.substring(start).replaceAll("(?s) (\\[caused by|Unresolved requirements).*", "");
        Matcher java = JAVA.matcher(unmet);
        if (java.find()) {
            return "it needs Java " + java.group(1) + ", and this is Java "
                    + Runtime.version().feature();
        }
        Matcher name = PACKAGE.matcher(unmet);
        if (!name.find()) {
            return "nothing provides " + unmet.replaceFirst(".*?\\)\\] ", "");
        }
        Matcher from = FROM.matcher(unmet);
        Matcher below = BELOW.matcher(unmet);
        return "it needs the " + name.group(1) + " " + name.group(2)
                + (from.find() ? " from version " + from.group(1) : "")
                + (below.find() ? " to below " + below.group(1) : "") + ", which no running bundle offers";
    }
}
