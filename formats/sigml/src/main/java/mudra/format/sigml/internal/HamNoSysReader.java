package mudra.format.sigml.internal;

import java.util.List;
import mudra.api.base.Source;
import mudra.api.clip.ClipReader;
import mudra.api.clip.ReadContext;
import mudra.format.sigml.internal.parse.HamNoSysText;
import mudra.format.sigml.internal.parse.SignEntry;
import org.osgi.service.component.annotations.Component;

/** Reads HamNoSys 4 as Unicode text. */
@Component(service = ClipReader.class)
public final class HamNoSysReader extends NotationReader {
    @Override
    public String name() {
        return "HamNoSys text";
    }

    @Override
    public List<String> endings() {
        return List.of(".hamnosys", ".hns");
    }

    @Override
    public boolean recognises(Source source) {
        return HamNoSysText.recognises(source);
    }

    @Override
    List<SignEntry> entries(Source source, ReadContext context) {
        return HamNoSysText.read(source, context.limits(), context.notes());
    }
}
