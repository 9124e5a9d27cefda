package nqueens.pictures.internal.canvas;

import org.jspecify.annotations.Nullable;

/**
 * The words that a picture is to have around it.
 *
 * @param title in place of its own; even a bare picture has this one
 * @param bare whether to leave out its own title, its captions and its legend
 */
public record Lettering(@Nullable String title, boolean bare) {}
