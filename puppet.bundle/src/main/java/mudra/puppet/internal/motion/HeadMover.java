package mudra.puppet.internal.motion;

import java.util.function.Consumer;
import mudra.api.base.Side;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.fit.Fit;
import mudra.puppet.internal.fit.LoadedMesh;
import mudra.puppet.internal.fit.Outfit;
import mudra.puppet.internal.format.MeshMotion;
import mudra.puppet.internal.format.MeshSpec;
import mudra.puppet.internal.format.Wearable;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Poses a mesh on the head: first its expression, then the look's changes, the face bones and the head's turn. */
final class HeadMover implements Mover {
    /** The near ear fades in over the head between these sines of the turn. */
    private static final double EAR_FROM = 0.05;

    private static final double EAR_FULL = 0.2;
    /** What is worn over the far ear fades out between these sines of the turn. */
    private static final double WORN_FADES = 0.2;

    private static final double WORN_GONE = 0.3;
    /** A wrinkled nose rises by this many metres. */
    private static final double SNEER = 0.004;

    private final MeshSpec spec;
    private final Fit fit;
    private final FaceFeature feature;
    private final CheekOutline cheeks;
    private final FaceBones faceBones;
    /** Features are written for the artwork of the left side; this is -1 for a mesh that lies on the other. */
    private final int flip;

    HeadMover(LoadedMesh loadedMesh, Outfit outfit) {
        spec = loadedMesh.spec();
        fit = outfit.fit(loadedMesh.wearable(), spec.bone());
        cheeks = new CheekOutline(outfit);
        faceBones = new FaceBones(spec, outfit);
        flip = spec.side().sign();
        Wearable wearable = loadedMesh.wearable();
        feature = switch (spec.motion()) {
            case BROW -> new Brow(wearable.line("brow"), spec.side());
            case EYEBALL, EYE_OPENING, UPPER_LID, LOWER_LID ->
                new Eye(spec.motion(), wearable.line("upperLid"), wearable.line("lowerLid"), spec.side());
            case MOUTH_OPENING,
                    UPPER_LIP,
                    LOWER_LIP,
                    UPPER_TEETH,
                    LOWER_TEETH,
                    TONGUE,
                    TONGUE_OUT,
                    MOUTH_CORNER,
                    CHIN ->
                new Mouth(
                        spec.motion(),
                        wearable.line("lips"),
                        wearable.joint(spec.bone()).y(),
                        spec.side());
            case NOSE ->
                frame -> {
                    double rise =
                            SNEER * (frame.morph("noseSneer", Side.LEFT) + frame.morph("noseSneer", Side.RIGHT)) / 2;
                    return vertex -> vertex.y += rise;
                };
            default -> FaceFeature.STILL;
        };
    }

    @Override
    public void place(Frame frame, LoadedMesh bent, float[] positions) {
        Consumer<Vector3d> expression = feature.at(frame);
        Consumer<Vector3d> jaw = spec.motion() == MeshMotion.OUTLINE ? cheeks.at(frame) : vertex -> {};
        double lift = spec.lift() * fit.scaleX();
        double middleZ = frame.head.middleZ();
        // These bones hold what is spread over the face, and so has no middle.
        boolean spread = spec.bone().equals("head") || spec.bone().equals("cheeks");
        Matrix3x2d animation = faceBones.at(frame.pose);
        double middleX = animation.transformPosition(fit.toX(), fit.toY(), new Vector2d()).x;
        Vector3d place = new Vector3d();
        for (int vertex = 0; vertex < bent.vertexCount(); vertex++) {
            expression.accept(place.set(flip * bent.x(vertex), bent.y(vertex), 0));
            jaw.accept(animation.transform(place.set(fit.x(flip * place.x), fit.y(place.y), 1)));
            switch (spec.motion()) {
                case SCALP -> frame.head.scalp(place.x, place.y, lift, place);
                case OUTLINE -> frame.head.outline(place.x, place.y, lift, place);
                case SKULL -> frame.head.skull(place.x, place.y, lift, place);
                case EAR, NEAR_EAR, OVER_EAR -> frame.head.ear(place.x, place.y, place);
                default -> frame.head.face(place.x, place.y, spread ? place.x : middleX, lift, place);
            }
            double surfaceZ = place.z;
            place.z = middleZ - Frame.BEHIND;
            frame.put(positions, vertex, place, surfaceZ);
        }
    }

    @Override
    public double opacity(Frame frame) {
        return switch (spec.motion()) {
            case NEAR_EAR -> Scalars.smoothstep(EAR_FROM, EAR_FULL, frame.head.towardsViewer(spec.side()));
            case OVER_EAR -> 1 - Scalars.smoothstep(WORN_FADES, WORN_GONE, -frame.head.towardsViewer(spec.side()));
            default -> feature.opacity(frame);
        };
    }

    @Override
    public void slide(Frame frame, Vector3d slide) {
        feature.slide(frame, slide);
        slide.x *= flip;
    }
}
