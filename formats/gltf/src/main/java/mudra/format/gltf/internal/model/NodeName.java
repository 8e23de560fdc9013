package mudra.format.gltf.internal.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import mudra.api.base.Side;
import mudra.io.text.Text;

/**
 * A node's name taken apart, so that {@code mixamorig:LeftForeArm}, {@code DEF-forearm.L} and {@code lForeArm} read
 * alike.
 *
 * @param stem its words run together in lower case, without side marks and numbers
 * @param number the digits that follow the stem's last word, or none
 */
record NodeName(List<String> words, String stem, Optional<Side> side, String number) {
    private static final int LONGEST = 200;
    private static final Pattern WORD = Pattern.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\\d+");
    private static final Pattern GLUED_SIDE = Pattern.compile("(?i)(left|right)");
    private static final Set<String> FILLERS =
            Set.of("def", "bone", "joint", "jnt", "jt", "bind", "bnd", "bend", "skin", "m", "c");
    private static final Set<String> HELPERS = Set.of(
            "ik",
            "fk",
            "mch",
            "ctrl",
            "control",
            "pole",
            "target",
            "tweak",
            "twist",
            "roll",
            "helper",
            "share",
            "socket",
            "collider",
            "corrective",
            "sec",
            "end",
            "leaf",
            "nub",
            "tip",
            "null");
    private static final Pattern ACCESSORY = Pattern.compile(
            "hair|wig|ponytail|glasses|goggle|headwear|facewear|helmet|beard|lash|ribbon|accessor|weapon|sword|backpack");
    private static final Set<String> ACCESSORY_WORDS =
            Set.of("hat", "cap", "tail", "wing", "wings", "horn", "horns", "cape", "halo", "crown");

    static NodeName of(String name) {
        String own = name.substring(Math.max(name.lastIndexOf(':'), name.lastIndexOf('|')) + 1);
        own = GLUED_SIDE
                .matcher(own.substring(0, Math.min(own.length(), LONGEST)))
                .replaceAll(" $1 ");
        List<String> words =
                WORD.matcher(own).results().map(word -> Text.fold(word.group())).toList();
        StringBuilder stem = new StringBuilder();
        StringBuilder number = new StringBuilder();
        Side side = null;
        for (String word : words) {
            if (word.equals("l") || word.equals("left")) {
                side = Side.LEFT;
            } else if (word.equals("r") || word.equals("right")) {
                side = Side.RIGHT;
            } else if (Character.isDigit(word.charAt(0))) {
                number.append(word);
            } else if (!FILLERS.contains(word)) {
                stem.append(word);
                number.setLength(0);
            }
        }
        return new NodeName(words, stem.toString(), Optional.ofNullable(side), number.toString());
    }

    /** Tells whether it marks a control, a twist bone or the end of a chain. */
    boolean isHelper() {
        return words.stream().anyMatch(HELPERS::contains);
    }

    /** Tells whether it names hair, a hat, a tail or the like, and not skin. */
    boolean isAccessory() {
        return ACCESSORY.matcher(stem).find() || words.stream().anyMatch(ACCESSORY_WORDS::contains);
    }

    /** Tells whether it marks one of Rigify's deforming bones, of which other bones are copies. */
    boolean deforms() {
        return words.contains("def");
    }

    /** Tells whether the stem ends in one of some names, whatever prefix it has. */
    boolean is(String... names) {
        return Arrays.stream(names).anyMatch(stem::endsWith);
    }

    boolean mentions(String... names) {
        return Arrays.stream(names).anyMatch(stem::contains);
    }
}
