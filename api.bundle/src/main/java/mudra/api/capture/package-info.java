/** A person's tracked landmarks, and the service that turns them into a clip. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.0.0")
package mudra.api.capture;
