/** Reads and writes tables as spreadsheets keep them. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.0.0")
package mudra.io.table;
