/** Turns the description of a sign into a clip, whichever notation it was read from. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.0.0")
package mudra.notation;
