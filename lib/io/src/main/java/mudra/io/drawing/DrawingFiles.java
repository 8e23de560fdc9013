package mudra.io.drawing;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mudra.api.base.Notes;
import mudra.api.base.Source;

/** The service that reads and writes files of layered drawings. */
public interface DrawingFiles {
    /** Returns the endings of the files that it reads. */
    List<String> endings();

    boolean recognises(Source source);

    Drawing read(Source source, Notes notes);

    /**
     * Writes a drawing for an artist to fill in, in the format that the path's ending picks.
     *
     * @param guide the lowest layer, which covers the canvas
     * @param layers the names of the empty layers, from the bottom up
     * @param markers the places of the joint markers, by name
     */
    void writeTemplate(Cel guide, List<String> layers, Map<String, Point2D> markers, Path path);

    /** Writes layers and their index into a folder that exists, as the artwork of an item or a body. */
    void writeArtwork(List<ArtLayer> layers, Path folder) throws IOException;
}
