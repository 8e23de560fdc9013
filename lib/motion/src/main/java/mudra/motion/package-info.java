/** A clip as one track for each part of the pose, with the sampler and the edits that work on tracks. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.0.0")
package mudra.motion;
