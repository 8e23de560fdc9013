/** The description of a sign: what its hands, face and body do. The right hand is the dominant one. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.0.0")
package mudra.notation.sign;
