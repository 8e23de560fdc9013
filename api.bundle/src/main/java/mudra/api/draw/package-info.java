/** Draw lists, and the service that turns them into pixels. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.1.0")
package mudra.api.draw;
