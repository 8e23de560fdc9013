/** Bodies and poses. Positions are in metres: +x is the avatar's left, +y up, +z towards the viewer. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.2.0")
package mudra.api.rig;
