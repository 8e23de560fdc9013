package mudra.format.artwork.internal;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.format.artwork.internal.read.Drawings;
import mudra.io.drawing.ArtLayer;
import mudra.io.drawing.Cel;
import mudra.io.drawing.Drawing;
import mudra.io.drawing.DrawingFiles;
import org.osgi.service.component.annotations.Component;

/** Reads SVG, PNG, PSD and OpenRaster files, and writes templates and folders of artwork. */
@Component
public final class ArtworkFiles implements DrawingFiles {
    @Override
    public List<String> endings() {
        return List.of(".svg", ".png", ".psd", ".psb", ".ora");
    }

    @Override
    public boolean recognises(Source source) {
        return Drawings.recognises(source);
    }

    @Override
    public Drawing read(Source source, Notes notes) {
        return Drawings.read(source, notes);
    }

    @Override
    public void writeTemplate(Cel guide, List<String> layers, Map<String, Point2D> markers, Path path) {
        new TemplateWriter(guide, layers, markers).write(path);
    }

    @Override
    public void writeArtwork(List<ArtLayer> layers, Path folder) throws IOException {
        ArtworkWriter.write(layers, folder);
    }
}
