package mudra.format.video.internal.sheet;

import java.awt.Color;
import java.awt.Graphics2D;
import mudra.api.draw.Picture;
import mudra.format.video.internal.frames.Region;
import mudra.format.video.internal.text.ShapedText;
import mudra.format.video.internal.text.SystemFonts;
import mudra.format.video.internal.text.TextLine;
import mudra.io.drawing.PictureGraphics;

/** Writes one line along a band of a sheet. */
public final class Lettering {
    private static final SystemFonts FONTS = new SystemFonts();

    /** Sizes in ems. */
    private static final double BAND_HEIGHT = 1.55;

    private static final double BASELINE = 1.13;
    private static final double MARGIN = 0.18;
    private static final double BOLDER = 0.015;

    private final Picture picture;
    private final Region band;

    /** Pixels to the em. */
    private final double size;

    private double written = MARGIN;

    public Lettering(Picture picture, Region band) {
        this.picture = picture;
        this.band = band;
        this.size = band.height() / BAND_HEIGHT;
    }

    public static boolean canDraw(String text) {
        return ShapedText.preferringBuiltIn(text, FONTS).isWhole();
    }

    public boolean fits(String text) {
        return !set(text).cutShort();
    }

    /** Continues the line, cutting short a text that would run past its end. */
    public void write(String text, int ink) {
        TextLine line = set(text).lines().get(0);
        Graphics2D graphics = PictureGraphics.on(picture);
        graphics.clipRect(band.left(), band.top(), band.width(), band.height());
        graphics.setColor(new Color(ink, true));
        double baseline = Math.rint(band.top() + BASELINE * size);
        line.draw(graphics, band.left() + written * size, baseline, size);
        // Small light letters on a dark band are easier to read a little bolder.
        line.draw(graphics, band.left() + (written + BOLDER) * size, baseline, size);
        graphics.dispose();
        written += line.width();
    }

    private ShapedText.Wrapped set(String text) {
        return ShapedText.preferringBuiltIn(text, FONTS).wrap(band.width() / size - written, 1);
    }
}
