package mudra.format.gltf.internal.rig;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.DoubleStream;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Puts each point of the head where an adult's face of this layout has it, and then moves it onto the skin. */
record HeadPoints(PointCollector marks, FaceLayout face, SkinSurface skin) {
    /** A line between parted lips would end in the throat, so this share of the head above and below is tried too. */
    private static final double LIP = 0.02;

    /** How far from a guess its skin is looked for first, as a share of the head's height. */
    private static final double REACH = 0.45;

    void add() {
        double skull = face.top() - face.eyes();
        double jaw = face.mouth() - face.chin();
        double depth = face.front() - face.back();
        put("head_top", at(0, face.top(), 0.5), PointCollector.UP);
        put("forehead", at(0, face.eyes() + 0.48 * skull, 0), PointCollector.FORWARD);
        put("nose", at(0, face.nose(), -0.11), PointCollector.FORWARD);
        addMouth();
        put("chin", at(0, face.chin() + 0.25 * jaw, 0.02), PointCollector.FORWARD);
        double chinFront = skin.outermost(at(0, face.chin() + 0.25 * jaw, 0), PointCollector.FORWARD)
                .map(at -> at.z)
                .orElse(face.front());
        put("under_chin", new Vector3d(face.middle(), face.chin(), chinFront - 0.14 * depth), PointCollector.DOWN);
        for (Side side : Side.BOTH) {
            double eye = side.sign() * face.eyeApart();
            double edge = side.sign() * face.halfWidth();
            double brow = face.eyes() + 0.19 * skull;
            double cheek = side.sign() * Math.min(1.5 * face.eyeApart(), 0.62 * face.halfWidth());
            put(side.id("temple"), at(0.92 * edge, brow, 0.26), PointCollector.outward(side));
            put(side.id("brow"), at(1.05 * eye, brow, 0.01), PointCollector.FORWARD);
            put(side.id("eye"), at(eye, face.eyes(), 0.04), PointCollector.FORWARD);
            put(side.id("cheek"), at(cheek, (2 * face.nose() + face.mouth()) / 3, 0.1), PointCollector.FORWARD);
            put(side.id("ear"), at(1.08 * edge, (face.eyes() + face.nose()) / 2, 0.5), PointCollector.outward(side));
        }
    }

    private void addMouth() {
        Vector3d mouth = at(0, face.mouth(), -0.04);
        Optional<Vector3d> lips = DoubleStream.of(-LIP, 0, LIP)
                .mapToObj(share -> skin.outermost(
                        new Vector3d(mouth).fma(share * face.height(), PointCollector.UP), PointCollector.FORWARD))
                .flatMap(Optional::stream)
                .max(Comparator.comparingDouble(at -> at.z));
        marks.estimated("mouth", Bone.HEAD, mouth);
        marks.found("mouth", Bone.HEAD, lips.map(at -> at.setComponent(1, face.mouth())));
    }

    /** {@code behind} is a share of the head's depth, from the forehead back. */
    private Vector3d at(double fromMiddle, double y, double behind) {
        return new Vector3d(face.middle() + fromMiddle, y, face.front() - behind * (face.front() - face.back()));
    }

    /**
     * Skin that is far behind the guess is the other side of the head, seen through a hole. A face that is drawn on a
     * body has no skin under its chin, and gets that point on its front.
     */
    private void put(String name, Vector3dc guess, Vector3dc outward) {
        marks.estimated(name, Bone.HEAD, guess);
        double reach = REACH * face.height();
        marks.found(
                name,
                Bone.HEAD,
                skin.outermost(guess, outward, reach)
                        .or(() -> skin.outermost(guess, outward)
                                .filter(hit -> outward.y() >= 0 && hit.dot(outward) > guess.dot(outward)))
                        .or(() -> skin.outermost(guess, PointCollector.FORWARD)
                                .filter(hit -> hit.z > guess.z() - reach)));
    }
}
