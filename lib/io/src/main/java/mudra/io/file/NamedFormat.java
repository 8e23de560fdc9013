package mudra.io.file;

import java.util.List;
import mudra.api.base.Format;

/** A format whose name and endings are fixed. */
public abstract class NamedFormat implements Format {
    private final String name;
    private final List<String> endings;

    protected NamedFormat(String name, String... endings) {
        this.name = name;
        this.endings = List.of(endings);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final List<String> endings() {
        return endings;
    }
}
