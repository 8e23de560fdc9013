/** Collections of signs by gloss, and sentences made of them. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.1.0")
package mudra.api.lexicon;
