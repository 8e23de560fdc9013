package mudra.io.drawing;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.util.function.Predicate;
import mudra.api.base.Notes;

/** An artist's file, in pixels from the top left corner of its canvas. */
public interface Drawing {
    String file();

    Rectangle canvas();

    /** Returns a group that holds all layers. */
    DrawingLayer root();

    /** Returns the transform from the file's own units, which differ from pixels only in SVG. */
    AffineTransform toPixels();

    /** Flattens the visible layers that pass a test, with their opacity, masks, clipping and blend modes. */
    Cel flatten(Predicate<DrawingLayer> wanted, Notes notes);
}
