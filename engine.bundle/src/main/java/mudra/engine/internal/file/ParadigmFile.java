package mudra.engine.internal.file;

import java.util.List;
import java.util.Optional;
import mudra.api.base.Content;
import mudra.api.base.Format;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.engine.internal.plan.Defined;
import mudra.engine.internal.plan.Plan;
import mudra.io.json.Json;

/** Checks a paradigm's definition before it is put into a bundle. */
final class ParadigmFile implements Format {
    private static final String ENDING = ".paradigm.json";

    /** The definition, with the files beside it for its includes. */
    private record Loose(Source source) implements Content {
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
            return path.equals(ENDING)
                    ? source
                    : Source.of(source.path()
                            .orElseThrow(() -> new MudraException(
                                    source.name(), "it includes " + path, "Check it as a file in its folder."))
                            .resolveSibling(path));
        }
    }

    @Override
    public String name() {
        return "paradigm definition";
    }

    @Override
    public List<String> endings() {
        return List.of(ENDING);
    }

    @Override
    public boolean recognises(Source source) {
        return Json.formatOf(source).equals(Optional.of("mudra-paradigm"));
    }

    /** A missing stage is no fault here, since the definition's own bundle may bring it. */
    void check(Source source, Plan plan, Notes notes) {
        Defined defined = plan.tryOut(new Loose(source));
        defined.fault().ifPresent(fault -> {
            throw new MudraException("", fault, "");
        });
        defined.doubts().forEach(notes::add);
        defined.status().waitingFor().forEach(lack -> notes.add(source.name(), "it needs " + lack));
        if (!source.name().endsWith(ENDING)) {
            notes.add(source.name(), "in a bundle, it is read only if its name ends in " + ENDING);
        }
    }
}
