package mudra.atelier.internal;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Places by the names of their markers, such as {@code elbow-l}. */
final class JointPlaces {
    static final List<String> SIDES = List.of("-l", "-r");
    static final List<String> ARM = List.of("shoulder", "elbow", "wrist");
    static final List<String> NAMES = List.of(
            "hips",
            "neck",
            "head",
            "nose",
            "mouth",
            "eye-l",
            "eye-r",
            "brow-l",
            "brow-r",
            "shoulder-l",
            "elbow-l",
            "wrist-l",
            "shoulder-r",
            "elbow-r",
            "wrist-r");
    private static final Map<String, String> PAIRED =
            Map.of("eye", "Eye", "brow", "Brow", "shoulder", "UpperArm", "elbow", "LowerArm", "wrist", "Hand");

    private final Map<String, Point2D> places = new TreeMap<>();

    /** Returns the bone whose pivot a marker is. */
    static String bone(String marker) {
        int dash = marker.indexOf('-');
        return dash < 0 ? marker : (marker.endsWith("-l") ? "left" : "right") + PAIRED.get(marker.substring(0, dash));
    }

    static String otherSide(String name) {
        return name.endsWith("-l") ? name.replaceFirst("l$", "r") : name.replaceFirst("-r$", "-l");
    }

    boolean has(String name) {
        return places.containsKey(name);
    }

    Point2D get(String name) {
        return Objects.requireNonNull(places.get(name), name);
    }

    void put(String name, Point2D place) {
        places.put(name, place);
    }

    /** Gives a place to a joint that has none. */
    void offer(String name, Point2D place) {
        places.putIfAbsent(name, place);
    }

    /** Gives each joint of an arm that has no place the mirror image of the other arm's. */
    void mirrorArms(BodyPlacement placement) {
        for (String joint : ARM) {
            for (String side : SIDES) {
                if (has(joint + side)) {
                    places.putIfAbsent(otherSide(joint + side), placement.mirrored(get(joint + side)));
                }
            }
        }
    }

    Map<String, Point2D> all() {
        return places;
    }
}
