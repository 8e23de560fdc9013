package mudra.format.pose.internal;

import java.util.List;
import mudra.api.base.Source;
import mudra.api.capture.Recording;
import mudra.api.capture.Retargeter;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipReader;
import mudra.api.clip.ReadContext;
import mudra.api.clip.Sign;
import mudra.io.file.NamedFormat;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Reads a {@code .pose} landmark recording as one sign. */
@Component
public final class PoseReader extends NamedFormat implements ClipReader {
    private final Retargeter retargeter;

    @Activate
    public PoseReader(@Reference Retargeter retargeter) {
        super("landmark recording", ".pose");
        this.retargeter = retargeter;
    }

    @Override
    public boolean recognises(Source source) {
        return Header.starts(source.head());
    }

    /** A recording is one sign, named after its file, so listing it need not retarget it. */
    @Override
    public List<Sign> signs(Source source, ReadContext context) {
        return List.of(new Sign(source.stem(), reading -> read(source, reading).get(0)));
    }

    @Override
    public List<Clip> read(Source source, ReadContext context) {
        Recording recording = PoseFile.read(source, context.limits(), context.notes());
        return List.of(retargeter.retarget(recording, source, context));
    }
}
