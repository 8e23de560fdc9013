/** Writes the reports that the commands print and the HTTP API answers with. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.0.0")
package mudra.io.report;
