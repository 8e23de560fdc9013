package mudra.format.pose.internal;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import mudra.api.base.Side;
import mudra.api.capture.Landmark;

/** Finds the landmarks among a file's components by their names, whichever tracker wrote them. */
final class Layout {
    private static final int OUTLINE_POINTS = 68;
    private static final int OUTLINE_WITH_PUPILS = 70;
    private static final List<String> MEDIAPIPE_DIGITS =
            List.of("thumb", "indexfinger", "middlefinger", "ringfinger", "pinky");

    private final int[] points = new int[Landmark.SLOTS];

    Layout(Header header) {
        Arrays.fill(points, -1);
        int first = 0;
        for (Header.Group group : header.groups()) {
            add(plain(group.name()), group.points().stream().map(Layout::plain).toList(), first);
            first += group.points().size();
        }
    }

    /** Returns a slot's place among a person's points, or −1. */
    int point(int slot) {
        return points[slot];
    }

    boolean isUsable() {
        return Side.BOTH.stream().allMatch(side -> point(Landmark.SHOULDER.slot(side)) >= 0)
                || Side.BOTH.stream().anyMatch(side -> point(Landmark.handSlot(side, 0)) >= 0);
    }

    private void add(String group, List<String> names, int first) {
        for (Side side : Side.BOTH) {
            if (group.contains("hand")) {
                if (group.contains(word(side)) && !group.contains("world")) {
                    addHand(side, names, first);
                }
            } else if (group.contains("face")) {
                addFace(side, names, first);
            } else if (group.contains("world")) {
                put(Landmark.WORLD_SHOULDER.slot(side), first, find(names, side, "shoulder"));
                put(Landmark.WORLD_ELBOW.slot(side), first, find(names, side, "elbow"));
                put(Landmark.WORLD_WRIST.slot(side), first, find(names, side, "wrist"));
            } else {
                addBody(side, names, first);
            }
        }
    }

    private void addBody(Side side, List<String> names, int first) {
        for (Landmark joint : EnumSet.range(Landmark.SHOULDER, Landmark.EAR)) {
            put(joint.slot(side), first, find(names, side, plain(joint.name())));
        }
        put(Landmark.NOSE.slot(), first, names.indexOf("nose"));

        // BODY_135 holds everything in one component, and its hands start at the body's wrists.
        int thumb = find(names, side, "thumb1cmc");
        if (thumb >= 0 && thumb + Landmark.HAND_POINTS - 1 <= names.size()) {
            put(Landmark.handSlot(side, 0), first, find(names, side, "wrist"));
            for (int point = 1; point < Landmark.HAND_POINTS; point++) {
                put(Landmark.handSlot(side, point), first, thumb + point - 1);
            }
        }
        int face = names.indexOf("facecontour0");
        if (face >= 0 && face + OUTLINE_POINTS <= names.size()) {
            addFace(side, names.subList(face, face + OUTLINE_POINTS), first + face);
        }
    }

    /** All trackers list a hand in one order, under names of their own. MediaPipe's may be shuffled or thinned. */
    private void addHand(Side side, List<String> names, int first) {
        boolean named = names.contains("indexfingertip");
        if (!named && names.size() != Landmark.HAND_POINTS) {
            return;
        }
        for (int point = 0; point < Landmark.HAND_POINTS; point++) {
            put(Landmark.handSlot(side, point), first, named ? names.indexOf(mediaPipeName(point)) : point);
        }
    }

    private static String mediaPipeName(int point) {
        if (point == 0) {
            return "wrist";
        }
        int digit = (point - 1) / 4;
        List<String> joints = digit == 0 ? List.of("cmc", "mcp", "ip", "tip") : List.of("mcp", "pip", "dip", "tip");
        return MEDIAPIPE_DIGITS.get(digit) + joints.get((point - 1) % 4);
    }

    /** The mesh's points are named by their numbers, and keep them when the mesh is reduced. */
    private void addFace(Side side, List<String> names, int first) {
        boolean outline = (names.size() == OUTLINE_POINTS || names.size() == OUTLINE_WITH_PUPILS)
                && !names.contains(String.valueOf(Landmark.EYE_CORNER.inMesh(Side.LEFT)));
        for (Landmark point : EnumSet.range(Landmark.FACE_TOP, Landmark.OUTER_BROW)) {
            put(
                    point.slot(side),
                    first,
                    outline ? point.inOutline(side) : names.indexOf(String.valueOf(point.inMesh(side))));
        }
    }

    private void put(int slot, int first, int index) {
        if (index >= 0 && points[slot] < 0) {
            points[slot] = first + index;
        }
    }

    private static int find(List<String> names, Side side, String joint) {
        return Math.max(names.indexOf(word(side) + joint), names.indexOf(side.letter() + joint));
    }

    private static String word(Side side) {
        return plain(side.name());
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }
}
