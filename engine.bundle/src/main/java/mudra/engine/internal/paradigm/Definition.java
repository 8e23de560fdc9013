package mudra.engine.internal.paradigm;

import java.util.List;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.paradigm.Paradigm;
import mudra.io.json.JsonValue;
import org.osgi.framework.Version;
import org.osgi.framework.VersionRange;

/**
 * A paradigm's data, and the services that it wants.
 *
 * @param orders what its files say of the order of the stages
 * @param doubts what looks like a slip in its files, but may be meant
 */
public record Definition(
        Paradigm paradigm,
        String description,
        Wanted calibrator,
        List<Wanted> stages,
        List<Order> orders,
        List<Note> doubts) {
    /** One stage must run before another. {@code place} is where that is asked for. */
    public record Order(String first, String second, String place) {}

    /**
     * A service by its id.
     *
     * @param bundle the symbolic name of the bundle that must supply it; empty if any may
     * @param versions of that bundle
     */
    public record Wanted(String id, String bundle, VersionRange versions) {
        static Wanted of(JsonValue json) {
            try {
                return new Wanted(
                        json.get("id").text(),
                        json.find("bundle").map(JsonValue::text).orElse(""),
                        new VersionRange(
                                json.find("version").map(JsonValue::text).orElse("0")));
            } catch (IllegalArgumentException e) {
                throw new MudraException(json.place(), "the version is not a range", "Write it as \"[1.0,2.0)\".", e);
            }
        }

        public boolean accepts(String symbolicName, Version version) {
            return (bundle.isEmpty() || bundle.equals(symbolicName)) && versions.includes(version);
        }

        @Override
        public String toString() {
            return id + " from " + (bundle.isEmpty() ? "any bundle" : bundle) + " " + versions;
        }
    }
}
