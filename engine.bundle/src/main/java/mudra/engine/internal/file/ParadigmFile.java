package mudra.engine.internal.file;

import java.nio.file.Path;
import java.util.List;
import mudra.api.base.Content;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.engine.internal.plan.Assembly;
import mudra.engine.internal.plan.Plan;

/** A paradigm's definition that is in no bundle yet, with the files beside it for its includes. */
record ParadigmFile(Source source) implements Content {
    static final String ENDING = ".paradigm.json";

    @Override
    public String kind() {
        return "paradigms";
    }

    @Override
    public List<String> files() {
        return List.of(ENDING);
    }

    @Override
    public Source file(String path) {
        if (path.equals(ENDING)) {
            return source;
        }
        Path own = source.path()
                .orElseThrow(() ->
                        new MudraException(source.name(), "it includes " + path, "Check it as a file in its folder."));
        return Source.of(own.resolveSibling(path));
    }

    /** A missing stage is no fault here, since the definition's own bundle may bring it. */
    void check(Plan plan, Notes notes) {
        Assembly tried = plan.tryOut(this);
        tried.fault().ifPresent(fault -> {
            throw new MudraException("", fault, "");
        });
        tried.doubts().forEach(notes::add);
        tried.status().waitingFor().forEach(lack -> notes.add(source.name(), "it needs " + lack));
        if (!source.name().endsWith(ENDING)) {
            notes.add(source.name(), "in a bundle, it is read only if its name ends in " + ENDING);
        }
    }
}
