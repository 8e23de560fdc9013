package mudra.atelier.internal;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.io.text.Text;

/** What a layer can be. The label is its name in a template, and the words are what other artwork calls it. */
enum ArtPart {
    TAIL("tail", "hips", "skin", 50, "skin"),
    BACK("wings?|cape", "upperChest", "skin", 60, "back"),
    HAT_BACK("hat back", "head", "skull", 90, "hat"),
    BACK_HAIR("back hair|hair back|ponytail", "head", "skull", 100, "hair"),
    LEGS("legs?|knee|thigh|shin|foot|feet|shoes?", "hips", "skin", 200, "skin"),
    SHOES("shoes", "hips", "skin", 220, "shoes"),
    TRUNK("trunk|torso|chest|belly", "hips spine chest upperChest", "skin", 300, "skin"),
    NECK("neck", "neck head", "skin", 310, "skin"),
    BOTTOM("trousers|pants|shorts", "hips", "skin", 330, "bottom"),
    SKIRT("skirt", "hips", "skin", 340, "bottom"),
    TOP("shirt|dress|jacket|coat", "hips spine chest upperChest", "skin", 350, "top"),
    FOREARM("forearm|lower arm|lower sleeve", "", "limb", 350, "skin"),
    UPPER_ARM("upper ?arm|upper sleeve|shoulder", "", "limb", 350, "skin"),
    ARM("arm|sleeve", "", "limb", 350, "skin"),
    HAND("hand|paw", "", "", 0, ""),
    EARS("ears?", "head", "skull", 490, "skin"),
    HEAD("head|skull", "head", "outline", 500, "skin"),
    FACE("face|muzzle|blush|cheeks?", "head", "face", 510, ""),
    EYES("eyes?", "head", "face", 521, ""),
    IRISES("iris|pupils?", "head", "face", 522, "eyes"),
    BEARD("beard", "head", "outline", 530, "hair"),
    MOUTH("mouth|lips", "mouth", "face", 544, ""),
    NOSE("nose", "nose", "nose", 560, ""),
    FRONT_HAIR("hair|fringe|bangs", "head", "scalp", 600, "hair"),
    HAT("hat|crown|cap|helmet", "head", "skull", 620, "hat"),
    GLASSES("glasses", "head", "face", 640, "glasses"),
    BROWS("(eye)?brows?", "head", "face", 650, "hair");

    final String moves;
    final int depth;

    /** The pair that it takes on a body, or empty. */
    final String colors;

    private final String bones;
    private final Pattern words;

    ArtPart(String words, String bones, String moves, int depth, String colors) {
        this.words = Pattern.compile("\\b(" + words + ")\\b");
        this.bones = bones;
        this.moves = moves;
        this.depth = depth;
        this.colors = colors;
    }

    String label() {
        return Text.fold(name()).replace('_', '-');
    }

    /** Returns its label, or that of each side if it is sided. */
    Stream<String> labels() {
        return sided() ? JointPlaces.SIDES.stream().map(side -> label() + side) : Stream.of(label());
    }

    List<String> bones() {
        return List.of(bones.split(" "));
    }

    /** Tells whether it is drawn once for each side, as {@code -l} and {@code -r}. */
    boolean sided() {
        return bones.isEmpty();
    }

    boolean isCalled(String phrase) {
        return words.matcher(phrase).find();
    }
}
