package mudra.format.gltf.internal.model;

import java.util.regex.Pattern;
import mudra.io.text.Text;

/** A part of the face that gives itself away by the morphs that move it. */
public enum FacePart {
    /** The lids, which a blink moves. */
    EYES,
    /** The lips, which a pucker or the vowel U moves without the jaw. */
    LIPS;

    private static final Pattern BLINK = Pattern.compile("blink|eyes?_?close|^close$|まばたき");
    private static final Pattern PUCKER = Pattern.compile("pucker|kiss|(^|[._])(u|ou|uw)($|[._])|^う$");

    boolean isMovedBy(String morph) {
        return (this == EYES ? BLINK : PUCKER).matcher(Text.fold(morph)).find();
    }
}
