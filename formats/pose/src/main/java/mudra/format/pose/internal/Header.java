package mudra.format.pose.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The head of a {@code .pose} file.
 *
 * @param version 0, 1 or 2, for 0.0, 0.1 and 0.2
 * @param points how many points one person has, in all components
 * @param axes how many coordinates the widest component has
 */
record Header(int version, int width, int height, List<Header.Group> groups, int points, int axes) {
    /** Real layouts have up to 586 points. */
    private static final int MOST_POINTS = 65_536;

    private static final Pattern FORMAT = Pattern.compile("XYZ?C");
    private static final Pattern START = Pattern.compile("(?s).{12}.\\x00[ -~]{1,255}[\\x03\\x04]\\x00XYZ?C");
    private static final int LIMB_BYTES = 4;
    private static final int COLOUR_BYTES = 6;

    /** A component: a named list of points with two or three coordinates each. */
    record Group(String name, int axes, List<String> points) {}

    /** Tells whether a file starts as a recording does: sizes, then a component's name and point format. */
    static boolean starts(byte[] head) {
        return START.matcher(new String(head, StandardCharsets.ISO_8859_1)).lookingAt();
    }

    static Header read(ByteInput in) throws IOException {
        float number = in.decimal("the header");
        int version = Math.round(number * 10);
        if (version < 0 || version > 2 || !(Math.abs(number * 10 - version) < 0.005)) {
            throw in.damaged(0, "this is not a .pose version that Mudra reads: " + number);
        }
        int width = in.unsignedShort("the header");
        int height = in.unsignedShort("the header");
        in.skip(Short.BYTES, "the header");
        int count = in.unsignedShort("the header");
        List<Group> groups = new ArrayList<>();
        int points = 0;
        int axes = 0;
        for (int i = 1; i <= count; i++) {
            Group group = group(in, "component " + i + " of the header");
            groups.add(group);
            points += group.points().size();
            axes = Math.max(axes, group.axes());
            if (points > MOST_POINTS) {
                throw in.damaged(in.offset(), "the header lists more than " + MOST_POINTS + " points");
            }
        }
        if (points == 0) {
            throw in.damaged(in.offset() - Short.BYTES, "the header lists no points");
        }
        return new Header(version, width, height, groups, points, axes);
    }

    private static Group group(ByteInput in, String what) throws IOException {
        String name = in.text(what);
        long at = in.offset();
        String format = in.text(what);
        if (!FORMAT.matcher(format).matches()) {
            throw in.damaged(at, "the point format of " + what + " is neither XYC nor XYZC");
        }
        int count = in.unsignedShort(what);
        long limbs = in.unsignedShort(what);
        long colours = in.unsignedShort(what);
        List<String> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            points.add(in.text(what));
        }
        in.skip(limbs * LIMB_BYTES + colours * COLOUR_BYTES, what);
        return new Group(name, format.length() - 1, points);
    }
}
