package mudra.format.artwork.internal.read;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.util.function.Predicate;
import mudra.api.base.Notes;
import mudra.io.drawing.Cel;
import mudra.io.drawing.Drawing;
import mudra.io.drawing.DrawingLayer;

/** A drawing as a reader found it in a file. */
public record FileDrawing(String file, Rectangle canvas, FileLayer root, AffineTransform toPixels) implements Drawing {
    @Override
    public Cel flatten(Predicate<DrawingLayer> wanted, Notes notes) {
        return new Compositor(this, wanted, notes).flatten();
    }

    public static FileDrawing flat(String file, Cel picture) {
        FileLayer root = new FileLayer("");
        FileLayer layer = new FileLayer("picture");
        layer.source = picture::trimmed;
        root.children.add(layer);
        return new FileDrawing(file, picture.area(), root, new AffineTransform());
    }
}
