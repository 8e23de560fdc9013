package mudra.io.report;

import java.nio.IntBuffer;
import java.util.List;
import mudra.api.draw.ColorPair;
import mudra.api.draw.Recolor;
import mudra.api.draw.Texture;

/** Checks a recolouring against the artwork that it is for. */
public final class RecolorWarnings {
    private RecolorWarnings() {}

    /** Returns what an artist would not expect of this recolouring on a texture. */
    public static List<String> of(Recolor recolor, Texture texture) {
        ColorPair from = recolor.from();
        if (recolor.mode() != Recolor.Mode.BAND || recolor.isOff()) {
            return List.of();
        }
        int difference = from.first() ^ from.second();
        if ((difference & 0xFF0000) == 0 || (difference & 0xFF00) == 0 || (difference & 0xFF) == 0) {
            return List.of(
                    "the two painted colours share a channel value, so band changes nothing; move one of them, or use ramp");
        }
        int atEnds = 0;
        for (IntBuffer texels = texture.texels(); texels.hasRemaining(); ) {
            int texel = texels.get();
            if (texel >>> 24 != 0
                    && (((texel ^ from.first()) & 0xFFFFFF) == 0 || ((texel ^ from.second()) & 0xFFFFFF) == 0)) {
                atEnds++;
            }
        }
        return atEnds == 0
                ? List.of()
                : List.of(
                        atEnds
                                + " pixels are exactly at an end of the band, and keep their colour; paint strictly between the two colours, or use ramp");
    }
}
