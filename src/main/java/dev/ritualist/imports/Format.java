package dev.ritualist.imports;

/**
 * A kind of file, known by its content.
 *
 * @param <T> a JSON object, or text
 */
public interface Format<T> {
    boolean recognises(T content);

    /** Reads what it recognised, or throws {@link Refused} with the cause. */
    Imported read(T content, Hints hints);
}
