package mudra.format.artwork.internal.read;

import java.awt.Rectangle;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.io.drawing.Cel;

/** Bounds the pixels that one file may ask for, before they are allocated. */
public final class PixelBudget {
    /** All layers together may hold so many of the largest pictures. */
    private static final int PICTURES = 4;

    private final String file;
    private long kept;

    public PixelBudget(String file) {
        this.file = file;
    }

    Rectangle area(long left, long top, long width, long height) {
        long most = Limits.DEFAULT.pixels();
        if (width < 0 || height < 0 || Math.abs(left) > most || Math.abs(top) > most) {
            throw new MudraException(file, "a layer has an impossible size or place", "Save the file again.");
        }
        if (width > most || height > most || width * height > most) {
            throw new MudraException(
                    file, "the picture has more than the limit of " + most + " pixels", "Scale it down.");
        }
        return new Rectangle((int) left, (int) top, (int) width, (int) height);
    }

    Cel keep(Cel cel) {
        kept += cel.pixels().length;
        if (kept > PICTURES * Limits.DEFAULT.pixels()) {
            throw new MudraException(
                    file,
                    "the layers hold more than the limit of " + PICTURES * Limits.DEFAULT.pixels() + " pixels",
                    "Merge some, or scale the picture down.");
        }
        return cel;
    }
}
