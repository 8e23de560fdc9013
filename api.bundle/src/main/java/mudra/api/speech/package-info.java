/** Turns text into the mouth shapes that say it. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.1.0")
package mudra.api.speech;
