package mudra.io.drawing;

import java.util.List;

/** A layer or a group of a {@link Drawing}. */
public interface DrawingLayer {
    String name();

    /** Returns a group's layers from the bottom up. */
    List<? extends DrawingLayer> children();

    boolean visible();

    /** Tells whether it shows only where the nearest unclipped layer below it has paint. */
    boolean clipped();

    void show();

    /** Returns its own pixels, which are decoded at the first call. */
    Cel paint();
}
