package mudra.engine.internal.osgi;

import java.io.IOException;
import java.util.Dictionary;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import mudra.api.base.MudraException;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.cm.Configuration;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.cm.SynchronousConfigurationListener;

/** The tuned values in Configuration Admin. This class alone uses its package, and loads only when one runs. */
final class StoredTuning {
    static final String PID = "mudra.tuning";

    private final ConfigurationAdmin admin;
    private final Tuner tuner;
    private final ServiceRegistration<?> listening;

    StoredTuning(BundleContext context, Object admin, Tuner tuner) {
        this.admin = (ConfigurationAdmin) admin;
        this.tuner = tuner;
        // Synchronous, so that a job that starts after an update has returned has the new values.
        SynchronousConfigurationListener listener = event -> {
            if (event.getPid().equals(PID)) {
                read(true);
            }
        };
        listening = context.registerService(SynchronousConfigurationListener.class, listener, null);
        read(false);
    }

    void write(Map<String, ?> values) {
        Map<String, String> texts = new TreeMap<>();
        values.forEach((key, value) -> texts.put(key, String.valueOf(value)));
        try {
            admin.getConfiguration(PID, "?").update(FrameworkUtil.asDictionary(texts));
        } catch (IOException e) {
            throw MudraException.ofIo(PID, "write", e);
        }
    }

    void close() {
        listening.unregister();
    }

    /** Reads what is stored now, one thread at a time, so that the last of several updates is the one that serves. */
    private synchronized void read(boolean evenIfAbsent) {
        try {
            Configuration[] found = admin.listConfigurations("(service.pid=" + PID + ")");
            Dictionary<String, Object> stored = found == null ? null : found[0].getProperties();
            Map<String, Object> values = new HashMap<>(stored == null ? Map.of() : FrameworkUtil.asMap(stored));
            values.keySet().removeIf(StoredTuning::isBookkeeping);
            if (stored != null || evenIfAbsent) {
                tuner.configured(values);
            }
        } catch (IOException | InvalidSyntaxException e) {
            System.getLogger(StoredTuning.class.getName()).log(System.Logger.Level.WARNING, "cannot read " + PID, e);
        }
    }

    /** Configuration Admin, File Install and the Configurator add keys of their own. */
    private static boolean isBookkeeping(String key) {
        return !key.contains("/") && (key.startsWith("service.") || key.startsWith("felix.") || key.startsWith(":"));
    }
}
