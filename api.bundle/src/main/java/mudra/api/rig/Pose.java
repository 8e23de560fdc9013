package mudra.api.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One decoded frame, in a buffer that the caller owns and may reuse. Not for use by two threads at once. The views that
 * it returns change when it is decoded into again.
 */
@ProviderType
public final class Pose {
    private final Rig rig;
    private final Joints joints;
    private final double[] values;
    private final List<String> dimensionIds;
    private final List<String> morphNames;
    private final Map<String, Integer> morphIndex = new HashMap<>();
    private final double[] morphs;
    private final Map<FaceBone, FaceBone.Shift> shifts = new EnumMap<>(FaceBone.class);
    private final List<String> notes = new ArrayList<>();
    private double time;

    /** Makes the rest pose, with values that are known by index alone. */
    public Pose(Rig rig, int dimensionCount, List<String> morphNames) {
        this(rig, dimensionCount, List.of(), morphNames);
    }

    /** Makes the rest pose. */
    public Pose(Rig rig, List<String> dimensionIds, List<String> morphNames) {
        this(rig, dimensionIds.size(), dimensionIds, morphNames);
    }

    private Pose(Rig rig, int dimensionCount, List<String> dimensionIds, List<String> morphNames) {
        this.rig = rig;
        this.dimensionIds = List.copyOf(dimensionIds);
        this.values = new double[dimensionCount];
        this.morphNames = List.copyOf(morphNames);
        this.morphs = new double[morphNames.size()];
        morphNames.forEach(name -> morphIndex.put(name, morphIndex.size()));
        joints = new Joints(rig.skeleton());
    }

    /** Returns a pose like this one, without its notes, that can be changed on its own. */
    public Pose copy() {
        Pose copy = new Pose(rig, values.length, dimensionIds, morphNames);
        copy.time = time;
        System.arraycopy(values, 0, copy.values, 0, values.length);
        System.arraycopy(morphs, 0, copy.morphs, 0, morphs.length);
        copy.shifts.putAll(shifts);
        Bone.ALL.forEach(bone -> copy.deferLocalRotation(bone, localRotation(bone)));
        copy.settle();
        return copy;
    }

    /** Goes back to the rest pose, for a new frame at a time in seconds. */
    public void reset(double frameTime) {
        time = frameTime;
        joints.reset();
        Arrays.fill(morphs, 0);
        shifts.clear();
        notes.clear();
    }

    public Rig rig() {
        return rig;
    }

    /** Returns the clip's time, in seconds. */
    public double time() {
        return time;
    }

    /** Returns a bone's rotation from its parent. */
    public Quaterniondc localRotation(Bone bone) {
        return joints.localRotation(bone.ordinal());
    }

    /** Returns a bone's rotation from the rest pose, in the avatar's frame. */
    public Quaterniondc rotation(Bone bone) {
        return joints.rotation(bone.ordinal());
    }

    /** Returns a joint's position in the avatar's frame. */
    public Vector3dc position(Bone bone) {
        return joints.position(bone.ordinal());
    }

    /** Puts a point's position in the avatar's frame into {@code dest}, and returns it. */
    public Vector3d position(RigPoint point, Vector3d dest) {
        return joints.position(point.bone().ordinal(), point.offset(), dest);
    }

    /** Returns the position of a point that the rig has. */
    public Vector3d position(String point) {
        return position(rig.point(point), new Vector3d());
    }

    /** Turns a bone from its parent. Bones below it follow at the next {@link #updateBelow}. */
    public void setLocalRotation(Bone bone, Quaterniondc rotation) {
        joints.setLocal(bone.ordinal(), rotation);
    }

    /** Turns a bone in the avatar's frame. Bones below it follow at the next {@link #updateBelow}. */
    public void setRotation(Bone bone, Quaterniondc rotation) {
        joints.setWorld(bone.ordinal(), rotation);
    }

    /** Carries a bone's turn to all bones below it. */
    public void updateBelow(Bone bone) {
        joints.updateBelow(bone.ordinal());
    }

    /**
     * Turns a bone from its parent, with all that it carries. Each of those moves only when it is next asked for, so
     * that several turns cost one update. A view that was taken earlier is out of date until {@link #settle}.
     */
    public void deferLocalRotation(Bone bone, Quaterniondc rotation) {
        joints.deferLocal(bone.ordinal(), rotation);
    }

    /** Turns a bone in the avatar's frame, in the manner of {@link #deferLocalRotation}. */
    public void deferRotation(Bone bone, Quaterniondc rotation) {
        joints.deferWorld(bone.ordinal(), rotation);
    }

    /** Carries out all deferred turns. A decoder does so after the last stage. */
    public void settle() {
        joints.settle();
    }

    /** Returns a dimension's value after affect and clamping, by its index in the paradigm. */
    public double value(int dimension) {
        return values[dimension];
    }

    /** Returns a dimension's value, or 0 if the paradigm has no such dimension. */
    public double value(String dimensionId) {
        int index = dimensionIds.indexOf(dimensionId);
        return index < 0 ? 0 : value(index);
    }

    public void setValue(int dimension, double value) {
        values[dimension] = value;
    }

    /** Returns the paradigm's morphs, in the order of their indices. */
    public List<String> morphNames() {
        return morphNames;
    }

    /** Returns a morph's weight, from 0 to 1. */
    public double morph(int index) {
        return Math.max(0, Math.min(1, morphs[index]));
    }

    /** Returns a morph's weight, or 0 if the paradigm has no such morph. */
    public double morph(String name) {
        Integer index = morphIndex.get(name);
        return index == null ? 0 : morph(index);
    }

    public void addMorph(int index, double weight) {
        morphs[index] += weight;
    }

    /** Returns how far a face bone has been moved, besides what the morphs do to it. */
    public FaceBone.Shift shift(FaceBone bone) {
        return shifts.getOrDefault(bone, FaceBone.Shift.REST);
    }

    public void setShift(FaceBone bone, FaceBone.Shift shift) {
        shifts.put(bone, shift);
    }

    /** Puts the three cheek-outline bones back at rest, whether a shift or the morphs of a puff had moved them. */
    public void resetCheekOutline() {
        FaceBone.CHEEK_OUTLINE.forEach(shifts::remove);
        for (String name : List.of("cheekPuff", "cheekSuck")) {
            Integer index = morphIndex.get(name);
            if (index != null) {
                morphs[index] = 0;
            }
        }
    }

    /** Returns what the stages say of this frame. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    public void addNote(String note) {
        notes.add(note);
    }
}
