package mudra.api.puppet;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import mudra.api.base.Side;
import mudra.api.draw.Box;
import mudra.api.draw.DrawList;
import mudra.api.draw.Mesh;
import mudra.api.draw.Perspective;
import mudra.api.draw.View;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import org.joml.Vector3d;
import org.osgi.annotation.versioning.ConsumerType;

/** A dressed body. Immutable. */
@ConsumerType
public interface Puppet {
    /** Returns its skeleton and points as they are drawn. */
    Anatomy anatomy();

    /** Returns the same puppet in another view. The two share their artwork. A puppet starts in the front view. */
    Puppet seenFrom(View view);

    /** Returns the same puppet for an editor. It draws each wrist where it is posed, so a dragged hand follows the pointer. */
    default Puppet forPosing() {
        return this;
    }

    Perspective perspective();

    /** Returns what a framing must show of the body at rest, with a margin. The engine adds room for the hands. */
    Box bounds(Framing framing);

    /** Returns the same, grown to hold what swings or loops where a pose has carried it. */
    default Box bounds(Framing framing, Pose pose) {
        return bounds(framing);
    }

    /**
     * Returns a decoded pose as it is drawn, which may be the same object. A puppet may turn or slide a hand, so that its
     * shape and its forearm show. A {@link Performance} does this itself.
     */
    default Pose shown(Pose pose) {
        return pose;
    }

    /** Returns where an elbow of a {@link #shown} pose is in the picture, which may be away from its joint. */
    default Vector3d elbow(Pose shown, Side side) {
        return perspective().apply(new Vector3d(shown.position(Bone.lowerArm(side))));
    }

    /** Returns the meshes of the item that is worn in a slot; none if it is empty. */
    List<Mesh> meshes(String slot);

    /** Returns the files on disk that it is made from, artwork included. Unless this is overridden, there are none. */
    default List<Path> files() {
        return List.of();
    }

    /** Prepares to draw a clip that is decoded on {@link #anatomy()}. */
    Performance perform(Decoder decoder);

    /**
     * Prepares to draw poses that come one by one, in the order of their times, on one thread at a time. Its memory must not
     * grow. Unless this is overridden, nothing swings.
     *
     * @param rest a clip with no keys, on the rig of the poses
     */
    default Function<Pose, DrawList> follow(Decoder rest) {
        return perform(rest)::draw;
    }

    /** A puppet playing one clip. A frame depends on its time alone. Safe to share between threads. */
    @ConsumerType
    interface Performance {
        /** Returns the frame at a time in seconds. */
        DrawList at(double time);

        /** Returns the frame of a pose that the caller has decoded and changed. Springs and loops go by its time. */
        DrawList draw(Pose pose);
    }
}
