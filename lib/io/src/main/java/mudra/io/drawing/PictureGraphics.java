package mudra.io.drawing;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.Raster;
import mudra.api.draw.Picture;

/** Lets Java 2D draw smooth shapes straight into a picture. */
public final class PictureGraphics {
    private static final int[] MASKS = {0xFF0000, 0xFF00, 0xFF, 0xFF000000};

    private PictureGraphics() {}

    public static Graphics2D on(Picture picture) {
        Graphics2D graphics = image(picture).createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return graphics;
    }

    public static BufferedImage image(Picture picture) {
        DataBufferInt pixels = new DataBufferInt(picture.pixels(), picture.pixels().length);
        return new BufferedImage(
                ColorModel.getRGBdefault(),
                Raster.createPackedRaster(pixels, picture.width(), picture.height(), picture.width(), MASKS, null),
                false,
                null);
    }

    /** Copies a picture into another, with no blending. */
    public static void paste(Picture picture, Picture dest, int left, int top) {
        image(dest).getRaster().setDataElements(left, top, picture.width(), picture.height(), picture.pixels());
    }
}
