package mudra.api.draw;

/** Maps a layer that is painted between two colours to two others. */
public record Recolor(Mode mode, ColorPair from, ColorPair to) {
    /** The rule that maps a texel. */
    public enum Mode {
        /** Only texels strictly between the two colours change, on a smoothstep, and the brighter end takes the first. */
        BAND,
        /** Every texel changes, by its place along the line between the two colours. */
        RAMP
    }

    /** Tells whether the layer is left as it is, because one of its own colours has alpha 0. */
    public boolean isOff() {
        return from.first() >>> 24 == 0 || from.second() >>> 24 == 0;
    }
}
