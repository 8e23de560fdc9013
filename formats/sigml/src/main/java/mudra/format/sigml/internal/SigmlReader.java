package mudra.format.sigml.internal;

import java.util.List;
import mudra.api.base.Source;
import mudra.api.clip.ClipReader;
import mudra.api.clip.ReadContext;
import mudra.format.sigml.internal.parse.SigmlFile;
import mudra.format.sigml.internal.parse.SignEntry;
import org.osgi.service.component.annotations.Component;

/** Reads SiGML of both kinds: HamNoSys and gestural. */
@Component(service = ClipReader.class)
public final class SigmlReader extends NotationReader {
    @Override
    public String name() {
        return "SiGML";
    }

    @Override
    public List<String> endings() {
        return List.of(".sigml");
    }

    @Override
    public boolean recognises(Source source) {
        return SigmlFile.recognises(source);
    }

    @Override
    List<SignEntry> entries(Source source, ReadContext context) {
        return SigmlFile.read(source, context.limits(), context.notes());
    }
}
