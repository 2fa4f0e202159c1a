/** The one statement list that both back ends read. */
@NullMarked
package dev.plinth.blueprint.statement;

import org.jspecify.annotations.NullMarked;
