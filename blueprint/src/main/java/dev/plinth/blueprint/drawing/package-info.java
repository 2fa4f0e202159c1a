/**
 * Draws graphs as the editor shows them, whether or not they compile.
 *
 * <p>{@code Wording} chooses a node's words, {@code NodeShape} sizes it by them, {@code Placement}
 * says where it stands, and {@code GraphDrawing} writes the SVG. {@link
 * dev.plinth.blueprint.drawing.Drawings} gathers graphs into one picture or one page. All text
 * passes through {@code Markup}. Lengths are in the editor's units, which are pixels at a zoom of
 * 1.
 */
@NullMarked
package dev.plinth.blueprint.drawing;

import org.jspecify.annotations.NullMarked;
